"""Rules that give no order: "Handlers return `Result`", "We use `a`, not `b`", "Max 300 lines".

A convention and a description have the same grammar. What sets the convention apart is that it
speaks of a whole class of code, and says how that is written or what it keeps away from.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from actual_rules.extraction.prose.vocabulary import PARTS
from actual_rules.extraction.prose.wording import sentences, word_count
from actual_rules.parsing.body.examples import CROSSES

MAX_WORDS = 35  # A longer sentence that commands nothing explains something.
MAX_SENTENCES = 3  # A convention further down is a remark in a description.
MAX_SUBJECT = 5  # Words.
MAX_TITLE = 7  # Words of a sentence that only leads up to the rule.

# The patterns read a clause in lower case, in which each name from the code is one `X`.
_CODE = re.compile(r"``[^`]+``|`[^`]*`")
_LABEL = re.compile(r"[^:.]{1,40}: ")
_CLAUSE_END = re.compile(r"; |, so | ?[\u2013\u2014] ?| --? ")
_PLACE = re.compile(r"(?:in|inside|within|under|for|outside|without|by|apart from) [^,]{1,40}, ")

_WORD = r"[\w/#+.'-]++"
# These open a sentence about one particular thing, or about people, or a clause of another kind.
_PARTICULAR = re.compile(
    r"(?:the|this|that|these|those|it|its|they|their|there|some|many|most|several|both|other|two"
    r"|three|four|if|when|while|since|because|as|so|you|your|we|users?|admins?|customers?|people"
    r"|existing|old|older|legacy|example|see)\b"
)
_EVERY = ("all", "every", "each", "any", "a", "an")
_WHOLES = ("anything", "code", "access", "logic", "sql", "logging", "validation")
# What narrows a subject: `that use the pool`, `in X`.
_WHICH = (
    rf"(?:\([^()]*\) |(?:that|which|in|on|of|under|for|from|inside|outside) (?:{_WORD} ){{1,7}}?)?"
)
_TEAM = r"(?:we|(?:this|the|our) (?:project|repo|repository|codebase|team|workspace|monorepo))"
_THING = rf"(?!(?:it|they|this|that|these|those|if|when|you)\b)(?:{_WORD},? ){{1,6}}?"
_NAMES = rf"(?:an? |the |bare |raw |direct |plain )*X(?:(?:,| /| and| or)+ X)* (?:{_WORD} )??"
_BE = "(?:is|are)"
_NOT = r"(?:do not|does not|don't|doesn't|never|cannot|can't)(?: \w+ly)?"
_REACHES = (
    r"(?:imports?|depends? on|references?|talks? to|reach(?:es)? (?:up )?into|knows? about)\b"
)
_DOES = (
    r"(?:use|call|access|touch|throw|raise|panic|print|log|contain|build|construct|instantiate"
    r"|query|fetch|read|write|mutate|hold|expose|export|return|sleep|block|go|live|inherit"
    r"|swallow|import|X)(?:e?s)?\b"
)
_DONE = (
    r"(?:used|imported|called|accessed|edited|modified|changed|logged|committed|thrown|raised|read"
    r"|exported|exposed|hard-?coded|mocked|instantiated|constructed|written|declared|defined)\b"
)
_THROUGH = (
    rf"(?:go|goes|{_BE} (?:accessed|read|done|made|imported|created|called|routed))"
    r" (?:only |always )?(?:through|via)\b"
)
_IS_WRITTEN = (
    r"(?:uses?|returns?|takes?|extends?|inherits?|implements?|derives?|throws?|raises?"
    r"|(?:starts?|begins?|ends?) (?:with|in)|carr(?:y|ies)|imports?|exports?|declares?|follows?"
    r"|includes? an?(?= X)|comes? from|(?:lives?|go|goes|belongs?|sits?) (?:in|under|at)"
    rf"|{_BE}(?: always)?(?: an?)?(?= X)|{_BE}(?: always)? (?:named|called|marked|prefixed|suffixed"
    r"|declared|defined|typed|annotated|decorated|wrapped|imported|exported|placed|kept"
    rf"|co-?located|validated|set once)|{_THROUGH})\b"
)
_INSTEAD = r"(?:(?:,|\(| and| but) ?(?:not|never|no)|instead of|rather than)\b"
_CASE = r"(?:camel|pascal|snake|kebab|upper|lower|title|sentence)[ _-]?case"
_SIZE = r"\d+ (?:lines|char\w*|columns|param\w*|arg\w*|levels|props|statements)\b"


def _forms(*forms: str, after: str = "") -> str:
    """Not compiled, since a file of plain orders never needs them. `re` keeps what it compiles."""
    return f"{after}(?:{'|'.join(forms)})"


# These rule something out, which a description seldom has reason to do.
_RESTRICTS = _forms(
    _forms(
        rf"{_NOT} {_DOES}|(?:only \w+|(?!are)\w+ only|\w+ exclusively) ",
        rf"(?:use|write|import|name|keep|put|return)s? .*{_INSTEAD}",
        after=f"{_TEAM} ",
    ),
    _forms(
        rf"{_NOT} (?:\w+ or )?(?:{_REACHES}|belong)|knows? nothing|depends? only on",
        r"(?:has|have) (?:no|zero) (?:\w+ )?(?:dependenc|place\b|imports)",
        rf"(?:may |can )?(?:only {_REACHES}|{_REACHES} (?:only|nothing))",
        rf"(?:may|can) (?:import|depend|use)\b.*{_INSTEAD}",
        rf"{_BE} (?:(?:only|always) {_DONE}|(?:used|read|called|imported|accessed) only) .*X",
        rf"(?:may|can) only be {_DONE} .*X|{_BE} {_DONE} .*X.* (?:rather than|instead of) ",
        rf"{_BE} (?:off[- ]limits|a no-go|not ok(?:ay)?|unacceptable)\b",
        after=_THING,
    ),
    _forms(
        r"(?:can't|cannot) be (?:used|committed)\b",
        rf"{_BE} (?:deprecated|legacy|obsolete|(?:only|reserved) for|tolerated only)\b",
        rf"{_BE} (?:wrong|unsafe|broken) (?:in|on|for)\b",
        rf"{_BE} (?:fine|ok|okay)\b.*(?: only\b|\b(?:is|are|but) not\b)",
        after=_NAMES,
    ),
    r".*\b(?:will|would) (?:not be (?:merged|accepted|approved)|be rejected in review)",
    r"(?:prs?|pull requests?) .* rejected\b",
    rf"(?:nothing|nobody|no one|only) (?:{_WORD} ){{0,4}}?"
    r"(?:imports|calls|uses|touches|accesses|depends on|talks to|may (?:import|call|use))\b",
    rf"(?:{_WORD} ){{0,3}}\(?X(?:(?:,| /| and| or)+ X)*\)? only (?:in|inside|under) X",
    r"(?:it's|it is) (?:not ok|not okay|never ok|an error|a bug|wrong|a mistake) to\b",
    rf"there {_BE} no .* in (?:this|the|our) (?:project|repo|repository|codebase)\b",
    rf"there {_BE} no X.* in this (?:package|crate)\b",
    rf"(?:.*: )?nothing {_BE} imported from X",
    r"(?:calling|using|importing) X (?:directly|anywhere else) ",
    rf"(?:no|zero) X(?![^,;]*\b(?:{_BE}|remains?|exists?|found|needed|required)\b)",
    r"zero (?:\w+ )?dependencies\b",
    r"(?:always )?X(?: (?:for|in) \w+)?,? \(?(?:not|never|instead of|rather than|over) (?:\w+ )?X",
    r"X [^;\u2013\u2014]*[;\u2013\u2014] ?use X",
    r"(?:instead of|rather than) X, \w+ ",
)
_RESTRICTS_PARTS = _forms(
    rf"{_NOT} {_DOES}",
    rf"{_IS_WRITTEN}.*X.*{_INSTEAD}(?: \w+){{0,3}} X",
    rf"(?:{_BE} (?:not|never)|isn't|aren't) {_DONE}",
    rf"{_BE} (?:append-only|immutable|frozen)\b",
    after=_WHICH,
)
_ALL_GO_THROUGH = rf"(?:all|every) (?:{_WORD} ){{1,5}}?{_THROUGH}"

_PRESCRIBES = _forms(
    rf"{_NAMES}(?:go|goes) through .*X|(?:an?|any) X has to \w+",
    rf"{_TEAM} (?:use|write|follow)s? .*(?:X.*\bfor\b|\bfor (?:all|every)\b)",
    r"we (?:use X|(?:name|keep|put|place|wrap|prefix|import|return|mark|annotate|require|ban) )",
    r"(?:using|calling|importing|adding) X.* (?:breaks|is (?:wrong|a bug|a mistake|unsafe))\b",
    r"(?:use|usage)s? of X (?:needs?|requires?) ",
)
_PRESCRIBES_PARTS = _forms(
    rf"{_IS_WRITTEN}.*(?:X|{_CASE}|{_INSTEAD}|\b(?:licen[sc]e|copyright) (?:header|notice))",
    rf"(?:{_BE}|uses?) (?:always |in |named |all )*(?:\w+[ _])?{_CASE}",
    rf"(?:needs?|has|have) to\b|{_BE} (?:expected|meant|supposed) to\b|{_THROUGH}",
    rf"(?:needs?|requires?|has|have|gets?|carr(?:y|ies)) (?:{_WORD} ){{0,3}}?"
    r"(?:X|doc ?(?:string|comment)|jsdoc|documentation|comment|type (?:hint|annotation)|tests?\b)",
    rf"{_BE} (?:always|never|\w+, never) |.*, so (?:they|it) needs? .*X",
    rf"{_BE} (?:a?sync(?:hronous)?|sealed|static|pure|stateless|records|readonly|private|internal"
    r"|in english)(?:$|[.,]| by default)",
    r"(?:mirrors?|(?:lives?|sits?|go|goes) (?:next to|beside|alongside|at the top)) ",
    after=_WHICH,
)
# These have no verb, as is usual in a style guide's bullets.
_ABBREVIATES = _forms(
    rf"(?:[\w ]{{1,20}}: )?(?:max(?:imum)?|at most|no more than|line (?:length|width))\b.*{_SIZE}",
    rf"(?:{_WORD} ){{1,2}}(?:(?:under|below|at most|<=?|\u2264) ?{_SIZE}|over {_WORD}(?: \w+)?$)",
    r"(?:type (?:hints|annotations)|strict \w+|(?:named|absolute|relative|function(?:al)?|server"
    r"|single|double|file-scoped) (?:exports|imports|components|quotes|namespaces))"
    r"(?: everywhere| throughout| only| for \w+|, no \w+)\b",
    r"one [\w ]{1,30} per (?:file|module)\b",
    rf"X for .*, X for |\w*{_CASE} for ",
    r"(?:\w+ ){0,2}(?:naming|file ?names?): (?:X|\w+[ _-]?case)",
    r"(?:(?:important|critical|note|rule|(?:\w+ )?convention): "
    r"|(?:in|inside|under) [^,:]{1,40}[,:] )no (?!need|longer)",
)
_CROSSED_OUT = re.compile(rf"`[.,;]? [{CROSSES}]\ufe0f? ?`")
_NARRATES = re.compile(
    r"\b(?:automatically|auto-\w+|currently|yet|still|available|provides?|supports?|was|were"
    r"|at runtime|may also|can also|for example)\b"
)


@lru_cache(maxsize=64)
def restricts(text: str) -> bool:
    """Whether it rules something out so plainly that it is a rule even among descriptions."""
    if _CROSSED_OUT.search(text):
        return True
    for sentence in _opening(text):
        for clause in _bare(sentence, *_CLAUSE_END.split(sentence)[1:]):
            if re.match(_RESTRICTS, clause) or re.match(_ALL_GO_THROUGH, clause):
                return True
            if any(re.match(_RESTRICTS_PARTS, each) for each in _said_of_parts(clause)):
                return True
    return False


def states_convention(text: str, *, is_bullet: bool) -> bool:
    """Whether it opens by saying how a class of code is written."""
    for sentence in _opening(text):
        if is_bullet and re.match(_ABBREVIATES, sentence):
            return True
        for clause in _bare(sentence):
            if re.match(_PRESCRIBES, clause):
                return True
            if any(re.match(_PRESCRIBES_PARTS, each) for each in _said_of_parts(clause)):
                return True
    return False


def names_parts(word: str) -> bool:
    """Whether it is the plural of something that code is made of."""
    singulars = {word[:-1], word.removesuffix("es"), f"{word[:-3]}y"} - {word}
    return word.endswith("s") and not PARTS.isdisjoint(singulars)


def _said_of_parts(clause: str) -> Iterator[str]:
    """What follows a subject that is all the parts of one kind: `Test files`, `Every handler`."""
    words = clause.split(" ", MAX_SUBJECT)
    for position, word in enumerate(words[:-1] if not _PARTICULAR.match(clause) else (), 1):
        is_every = words[0] in _EVERY and (word in PARTS or words[:2] == ["every", "X"])
        if names_parts(word) or word in _WHOLES or is_every:
            yield " ".join(words[position:])
        if word.endswith(":") or (word == "X" and words[0] not in _EVERY):
            return


@lru_cache(maxsize=64)
def _opening(text: str) -> tuple[str, ...]:
    """The first sentence as the patterns read it, and the next while these are only titles."""
    found = []
    for sentence in sentences(text)[:MAX_SENTENCES]:
        words = _CODE.sub("X", sentence.lower()).replace("*", "").replace("\u2019", "'")
        is_short = word_count(words) <= MAX_WORDS and len(words) <= 10 * MAX_WORDS
        if not is_short or words.endswith("?") or _NARRATES.search(words):
            break
        found.append(words)
        if word_count(words) > MAX_TITLE:
            break
    return tuple(found)


def _bare(*clauses: str) -> Iterator[str]:
    """Each clause, then without the label and the place that open it."""
    for clause in clauses:
        yield clause
        start = 0
        for opening in (_LABEL, _PLACE):
            if before := opening.match(clause, start):
                start = before.end()
                yield clause[start:]
