"""What a rule is about, from its words. In doubt it is about code in any language.

Rules about commands and conduct are kept from the judge, so only clear signs count.
"""

import re
from collections.abc import Iterable

from actual_rules.model.records import About

MAX_READ = 600  # Characters of a rule; its subject is in its first words.

_PROGRAMS = (
    "git|gh|npm|npx|pnpm|yarn|bunx?|deno|node|uvx?|pip3?|pipx|poetry|python3?|pytest|ruff|mypy|tox"
    "|make|just|cargo|go|gradle|mvn|bazel|dotnet|docker|kubectl|helm|terraform|rake|rails|bundle"
    r"|pwsh|bash|sh|rm|sudo|curl|turbo|nx|pre-commit|(?:\./|bin/)[\w./-]+"
)
_SHELL = re.compile(rf"`(?:(?:{_PROGRAMS})(?: [\w-][^`]*)?|--(?:no-verify|force|amend))`")
# By itself, such a name may as well be a library's or a language's.
_ALSO_A_NAME = re.compile(
    r"`(?:node|python3?|pytest|ruff|mypy|make|go|rails|bash|sh|pwsh|terraform)`"
)
_CODE = re.compile(r"`[^`]*`")
_START = (
    r"(?:^|[:,] )(?:(?:always|never|do not|don't|avoid|only|please|first|also|then"
    r"|(?:you|agents?) (?:must|should|may)(?: not| never)?),? )*+"
)
_COMMANDS = re.compile(
    rf"{_START}(?:(?:re-?)?run(?:ning)?(?! .*\b(?:thread|executor|loop|parallel"
    rf"|background|through)\b)"
    r"|push(?=$|[.,]| (?:to|directly|without|changes|commits|tags|code to|unless"
    r"|until|your)\b)|rebase|squash|amend|stash|cherry-pick"
    r"|(?:commit|merge) (?:directly|to|into|on|without|unless|after|before|often|early|with)"
    r"|(?:create|make|open|use|name) (?:an? |new |feature |draft )*(?:branch(?:es)?"
    r"|commits?|prs?|pull requests?)"
    r"|(?:start|restart|kill) (?:\w+ ){0,3}server)\b"
    r"|\b(?:commit (?:message|subject|title)s?|conventional commits?|branch nam(?:es?|ing)"
    r"|force[- ]push\w*)\b"
)
_CONDUCT = re.compile(
    rf"{_START}(?:ask|apologi[sz]e|think|guess|speculate|hallucinate|brainstorm|consult|discuss"
    r"|be (?:\w+ly )?(?:honest|polite|proactive|skeptical|friendly)"
    r"|(?:tell|inform|wait for|confirm with|check with|explain to) (?:me|the (?:user|human))"
    r"|explain your|(?:respond|reply|answer) (?:to the user|in english|concisely|briefly)"
    r"|(?:read|review|study|understand|search|research|look at) .{0,90}\b(?:before|first))\b"
    r"|\b(?:(?:pr|pull request|issue) (?:description|title|body|template)s?|sub-?agents?"
    r"|your (?:response|answer|reply)s?|clarifying questions?)\b"
)
# These put a command or a habit into a file, where a diff shows it.
_IN_A_FILE = re.compile(
    r"\b(?:dockerfiles?|workflows?|scripts?|makefiles?|hooks?|ci|jobs?|containers?|functions?"
    r"|methods?|class(?:es)?|imports?|comments?|docstrings?|components?|secrets?|quer(?:y|ies)"
    r"|transactions?|dialogs?|config\w*|default|frontmatter|tests? (?:must|should))\b"
)
# "Ask before adding `unsafe`" is about code too, where "Ask before using `a.md`" is not.
_CHOOSES_CODE = re.compile(
    r"(?:\b(?:never|not|no|avoid|instead of)(?: use| call| import)?|\b(?:adding|introducing))"
    r" `(?![^`]*(?:\.md|/`| --))[^`]+`"
)
_RUNS_IT = re.compile(rf"{_START}(?:re-?)?run (?:`|(?:\w+ ){{0,3}}(?:tests?|lint\w*|build)\b)")

# Languages that are often embedded in others, such as SQL and CSS, never narrow a rule.
_LANGUAGES = {
    **{name: (name,) for name in ("python", "rust", "java", "kotlin", "swift", "ruby", "php")},
    **{name: (name,) for name in ("typescript", "scala", "elixir", "dart", "powershell", "go")},
    "javascript": ("javascript", "typescript"),
    "golang": ("go",),
    "c#": ("csharp",),
    "c++": ("cpp",),
}
_NAME = "|".join(map(re.escape, sorted(_LANGUAGES, key=len, reverse=True)))
_NAMES = rf"(?:{_NAME})(?:(?: ?[/&,] ?| and | or )(?:{_NAME}))*"
_TOPIC = (
    r"(?:[ -](?:code|coding|files?|rules?|style|guide(?:line)?s?|standards?|conventions?|specific"
    r"|best|practices|patterns|instructions|development|tests?|testing))*"
)
_LANGUAGE_HEADING = re.compile(rf"\W*(?:[\w ]+ \()?({_NAMES}){_TOPIC}\)?\W*")
_LANGUAGE_OPENING = re.compile(
    rf"(?:in|for) ({_NAMES})(?: code| files?)?,|({_NAMES}){_TOPIC}:"
    rf"|(?:all )?({_NAMES}) (?:code|files?) (?:must|should)\b"
)
_OWN_BAN = re.compile(
    r"(?:^|: )\W*(?:never|do not|don't|no|avoid)\b(?!-)"
    r"|^(?:(?!\b(?:that|which|who|when|where|if|unless|because)\b)[^.;])*"
    r"\b(?:(?:must|shall|should|may)(?:[ _]not|n't| never)|(?:is|are) (?:forbidden|prohibited))\b"
)


def about_of(words: str) -> About:
    lowered = words[:MAX_READ].lower().replace("\u2019", "'")
    prose = _CODE.sub("`", lowered)
    first = prose.partition(". ")[0]
    if _RUNS_IT.search(first):
        return "commands"
    if _IN_A_FILE.search(prose):
        return "code"
    if _COMMANDS.search(first):
        return "commands"
    spans = _CODE.findall(lowered)
    if all(map(_SHELL.fullmatch, spans)) and not all(map(_ALSO_A_NAME.fullmatch, spans)):
        return "commands"
    is_conduct = _CONDUCT.search(first.partition(" unless ")[0])
    return "conduct" if is_conduct and not _CHOOSES_CODE.search(lowered) else "code"


def languages_of_rule(words: str, headings: Iterable[str]) -> tuple[str, ...]:
    """Those that open the rule, or else that the nearest of its headings is named after."""
    found = _LANGUAGE_OPENING.match(words[:80].lower())
    for heading in reversed(list(headings)):
        found = found or _LANGUAGE_HEADING.fullmatch(heading[:80].lower())
    if not found:
        return ()
    names = re.findall(_NAME, next(filter(None, found.groups())))
    return tuple(sorted({language for name in names for language in _LANGUAGES[name]}))


def states_ban(words: str) -> bool:
    """Whether the words forbid by themselves, so that `MUST NOT` before them would undo it."""
    return (
        _OWN_BAN.search(_CODE.sub("`", words[:MAX_READ]).lower().replace("\u2019", "'")) is not None
    )
