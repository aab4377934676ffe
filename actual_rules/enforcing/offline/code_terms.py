"""Checks for a piece of code that a rule bans, chosen by the code's shape."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from actual_rules.enforcing.area import Area, endings_of, language_of_ending
from actual_rules.enforcing.drafts import Entry

_SCRIPTS = ("typescript", "javascript")
# The languages whose calls and names a plain pattern finds. The rest get a `text` check.
_PARSED = ("python", *_SCRIPTS, "rust", "csharp", "java", "kotlin", "go", "ruby")
# Syntax that only some languages have.
_SIGNS = (
    (r"\w::", ("rust", "cpp", "ruby", "php")),
    (r"\w!(?:\(|$)|^#!?\[", ("rust", "ruby")),
    (r"^\[[A-Z]", ("csharp",)),
    (r"^</?\w", (*_SCRIPTS, "html", "vue", "svelte", "astro")),
    (r"^(?:from \S+ import |def |except\b)|\b(?:True|False|None|self\.|__\w+__)", ("python",)),
    (r"^(?:const|export|function|import .* from) |===|!==", _SCRIPTS),
)
_NAME = r"[A-Za-z_$][\w$]*"
_CALL = re.compile(
    rf"(?P<new>new )?(?P<dot>\.)?(?P<name>{_NAME}(?:"
    rf"(?:\.|::){_NAME})*!?)(?P<call>\((?:\.\.\.|…)?\))?;?"
)
_TAG = re.compile(r"<(\w[\w.-]*)(?: ?/?>|>(?:\.\.\.|…)</\1>)")
_IN_COMMENT = re.compile(
    r"#|//|/\*|<!--|@ts-|eslint-|biome-|(?:type|pyright): |noqa|nolint|TODO|FIXME"
)
_GENERIC = re.compile(r"(?<=\w)(?:<[A-Z]\w?(?:, ?[A-Z]\w?)*>|<\.\.\.>|\[(?:[A-Z]\w?|\.\.\.)\])$")
# Where the author means "anything".
_GAP = re.compile(r"\.\.\.|…|<[a-z_ -]+>|#{3,}|\b(?:foo|bar|baz|xxx|Foo|Bar|Xxx|[A-Z]|[xy])\b|\*")
# A method of the same name as one of these functions is another thing.
_BUILT_INS = frozenset(
    [
        "print",
        "eval",
        "exec",
        "open",
        "input",
        "fetch",
        "alert",
        "confirm",
        "prompt",
        "require",
        "setTimeout",
        "setInterval",
        "getattr",
        "setattr",
        "hasattr",
        "isinstance",
        "type",
        "len",
        "map",
        "filter",
        "format",
        "cast",
        "dict",
        "list",
        "str",
        "int",
        "id",
        "any",
        "exit",
        "quit",
        "compile",
        "globals",
        "locals",
        "vars",
        "breakpoint",
        "parseInt",
        "escape",
        "panic",
    ]
)
# Alone, these words say too little about what is meant.
_TOO_COMMON = frozenset(
    [
        "if",
        "else",
        "for",
        "while",
        "return",
        "true",
        "false",
        "null",
        "none",
        "undefined",
        "this",
        "self",
        "new",
        "class",
        "def",
        "fn",
        "function",
        "import",
        "from",
        "in",
        "is",
        "not",
        "and",
        "or",
        "as",
        "async",
        "await",
        "const",
        "let",
        "public",
        "private",
        "static",
        "string",
        "str",
        "int",
        "bool",
        "main",
        "master",
        "src",
        "test",
        "tests",
        "name",
        "type",
        "id",
        "data",
        "value",
        "error",
        "get",
        "set",
        "default",
        "try",
        "use",
        "pub",
    ]
)
# The start of a line, up to a match that no comment holds.
_NOT_IN_COMMENT = r"^[ \t]*(?:[^#/*\s].*)?"
_PROSE = re.compile(r"(?:\b[a-z]+ ){4}")
_CONFIG_ENDINGS = (".yaml", ".yml", ".toml")
_MOST_LANGUAGES = 3
_MOST_CHARS = 120


def entries_for(
    term: str, area: Area, languages: Sequence[str], context: Sequence[str]
) -> Iterator[list[Entry]]:
    """For each kind of file that the term may occur in, the checks to try, the best first.

    `context` is the other code that the rule names, which tells what kind of file it is about.
    """
    term = _GENERIC.sub("", term.strip())
    if (
        term.lower() in _TOO_COMMON
        or len(term) > _MOST_CHARS
        or not re.search(r"[A-Za-z]{2}", term)
    ):
        return
    if _PROSE.search(term):
        return
    endings = _endings_for(term, area, languages, context)
    unparsed = []
    by_language: dict[str, list[str]] = {}
    for ending in endings:
        language = language_of_ending(ending)
        if language in _PARSED and _patterns(term, language):
            by_language.setdefault(language, []).append(ending)
        else:
            unparsed.append(ending)
    for language in area.among(by_language)[:_MOST_LANGUAGES]:
        patterns = _patterns(term, language)
        code: Any = (
            patterns[0] if len(patterns) == 1 else {"any": [{"pattern": p} for p in patterns]}
        )
        as_code = {"forbid": {"code": code, "language": language}, "bad": _example(term, language)}
        yield [as_code, _as_text(term, by_language[language])]
    if unparsed:
        yield [_as_text(term, unparsed)]


def any_depth(endings: Sequence[str]) -> str:
    names = ",".join(ending.lstrip(".") for ending in sorted(endings))
    return f"*.{{{names}}}" if len(endings) > 1 else f"*.{names}"


def _endings_for(
    term: str, area: Area, languages: Sequence[str], context: Sequence[str]
) -> Sequence[str]:
    endings = area.code_endings
    for allowed in (languages, *(names for sign, names in _SIGNS if re.search(sign, term))):
        endings = [each for each in endings if each in endings_of(allowed)] or endings
    if len({language_of_ending(each) for each in endings}) < 2:
        return endings
    words = [re.split(r"[(<\[ ]", each.lstrip(".@<["))[0] for each in (term, *context)]
    is_setting = re.fullmatch(r"[\w.-]+ ?[:=] .*", term) is not None
    likely = [each for each in endings if (each in _CONFIG_ENDINGS) == is_setting] or endings
    used = area.endings_using([word for word in words if len(word) > 3], endings) or likely[:2]
    # TSX goes with TypeScript, whichever of the two the sample happened to show.
    chosen = {language_of_ending(each) or each for each in used}
    return [each for each in endings if (language_of_ending(each) or each) in chosen]


def _patterns(term: str, language: str) -> list[str]:
    """The `code` patterns for a term. None where only its text can be sought."""
    found = _CALL.fullmatch(term)
    if not found:
        is_code = re.search(r"\w\(.*\)$|[=!]=", term) and not re.search(r"['\"<#@\[]", term)
        return [_GAP.sub(_placeholder, term)] if is_code else []
    name = found["name"]
    if found["new"]:
        return [f"new {name}({'' if found['call'] == '()' and name == 'Date' else '$$$'})"]
    call = "($$$)" if found["call"] or name.endswith("!") else ""
    if found["dot"]:
        return [f"$_.{name}{call}"]
    if "$" in name or name.isupper():
        return []  # Capitals are as often a string, such as the name of an environment variable.
    if re.search(r"[.:!]", name) or name in _BUILT_INS:
        return [name + ("($$$)" if name in _BUILT_INS else call)]
    return [name + call, f"$_.{name}{call}"]


def _placeholder(gap: re.Match[str]) -> str:
    return "$$$" if gap[0] in ("...", "…") else "$_"


def _example(term: str, language: str) -> str:
    code = _GAP.sub("item", term) if not _CALL.fullmatch(term) else re.sub(r"\.\.\.|…", "", term)
    if code.rstrip(";") in _BUILT_INS or code.endswith("!") or re.fullmatch(r"new [\w.]+", code):
        code += "()"
    return f"item{code}" if code.startswith(".") else code


def _as_text(term: str, endings: Sequence[str]) -> Entry:
    if tag := _TAG.fullmatch(term):
        expression, example = rf"<{re.escape(tag[1])}(?:[\s/>]|$)", f"<{tag[1]}>"
    else:
        open_ended = re.sub(r"\((?:\.\.\.|…)?\);?$", "(", term)
        open_ended = re.sub(r"^(\[\w+)\]$", r"\1", open_ended)
        pieces = (_literal(piece) for piece in _GAP.split(open_ended))
        expression, example = r".*?".join(pieces).removesuffix(".*?"), _GAP.sub("item", term)
        # A hyphen joins words in class names and flags, so it is no boundary there.
        is_word, edge = term[0].isalnum(), r"[^\w-]" if "-" in term else r"\W"
        expression = (r"\b" if is_word else "") + expression
        expression += rf"(?:{edge}|$)" if re.search(r"[a-z0-9]$|[A-Z]{2}$", open_ended) else ""
    prefix = "" if _IN_COMMENT.match(term) else _NOT_IN_COMMENT
    return {"forbid": {"text": prefix + expression}, "paths": [any_depth(endings)], "bad": example}


def _literal(text: str) -> str:
    """Text as an expression that leaves the spacing and the kind of quote to the formatter."""
    escaped = re.sub(r"[^\w\s'\"/:=<>@#!,;-]", r"\\\g<0>", text)
    spaced = re.sub(r"(?<=\w)\s+(?=\w)", r"\\s+", escaped)
    return re.sub(r"['\"]", "['\"]", re.sub(r"\s+", r"\\s*", spaced))
