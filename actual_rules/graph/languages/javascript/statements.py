"""Reading `import`, `export from` and `require`."""

import re
from collections.abc import Iterator

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    WHOLE,
    Import,
    Lines,
    Outline,
    blank,
)

_TOKEN = re.compile(r"""["'`/]""")
_TOKEN_OR_BRACE = re.compile(r"""["'`/{}]""")
_COMMENT_OR_STRING = re.compile(f"{SLASH_COMMENT}|{DOUBLE_QUOTED}|{SINGLE_QUOTED}")
_TEMPLATE_TEXT = re.compile(r".(?:[^`\\$]++|\\.|\$(?!\{))*+(`|\$\{)?", re.DOTALL)
_REGEX_LITERAL = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}+\]){1,2000}+/")
_BEFORE_OPERAND = (*"(,=:[!&|?{;+-*%~^", "=>")
_KEYWORDS = frozenset(
    {"from", "import", "return", "case", "typeof", "in", "of", "else", "default", "yield", "await"}
)
_LAST_WORD = re.compile(r"[\w$]*\Z")

_SIGNS = tuple(map(re.compile, (r"import\b", r"require\s*+[(<]", r"""from\s*+["'/]""")))
_AFTER_LAST_SIGN = 1000
_KEYWORD = re.compile("import|export|require")
_NAME = r"[\w$]++"
_STATIC = re.compile(
    rf"""(?<![\w$.])(?:import\s*+(?=")|(?:im|ex)port\b\s*+
        (?:(?P<types>type(?:of)?\b)\s*+(?!from\s*+"|,)|defer\b\s*+)?
        (?:(?P<default>{_NAME})\s*+,?\s*+)?
        (?:(?P<star>\*)\s*+(?:as\s*+(?P<whole>{_NAME}|"\ *+"))?|\{{(?P<names>[^{{}}]*+)\}})?
        \s*+from\s*+
    )"(?P<module>\ ++)" """,
    re.VERBOSE,
)
_CALL = re.compile(
    r'(?:(?<![\w$.])|(?<=\.\.\.))(?:import|require)\s*+\(\s*+"(?P<module> ++)"\s*+(?:,|\)'
    rf"(?:\s*+\.(?P<member>{_NAME}))?(?P<goes_on>[ \t]*+[(.])?)"
)
_ASSIGNED = re.compile(
    rf"(?:(?P<types>\bimport\s+type\s+)?(?<![\w$.])(?P<whole>{_NAME})|\{{(?P<names>[^{{}}]*+)\}})"
    r"\s*+=\s*+(?:await\s++)?\Z"
)
_LONGEST_ASSIGNMENT = 400
_PROMISE_MEMBERS = (None, "then", "catch", "finally")


def read(path: str, text: str) -> Outline:
    # Most files import only at the top, and the rest of them need not be scanned.
    last = max((match.end() for sign in _SIGNS for match in sign.finditer(text)), default=None)
    code = "" if last is None else _blanked(text[: last + _AFTER_LAST_SIGN])
    lines, imports = Lines(text), []
    for keyword in _KEYWORD.finditer(code):
        start = keyword.start()
        if match := _STATIC.match(code, start) or _CALL.match(code, start):
            module = text[match.start("module") : match.end("module")]
            details = _static(match) if match.re is _STATIC else _call(match)
            imports.append(Import(module, lines.at(start), lines.at(match.end("module")), *details))
    return Outline(imports)


def _static(match: re.Match[str]) -> tuple[tuple[tuple[str, str], ...], bool, str]:
    """The bindings, whether only types are imported, and the form."""
    items = [words for item in (match["names"] or "").split(",") if (words := item.split())]
    is_typed = [words[0] == "type" and len(words) % 2 == 0 for words in items]
    bindings = [(words[typed], words[-1]) for words, typed in zip(items, is_typed, strict=True)]
    if match["star"]:
        bindings.append((WHOLE, match["whole"]) if match["whole"] else (EVERY_MEMBER, ""))
    if match["default"]:
        bindings.insert(0, ("default", match["default"]))
    if match[0].startswith("export"):
        bindings = [(member, "") for member, _ in bindings if member != EVERY_MEMBER]
    types_only = bool(match["types"] or (items and all(is_typed) and not match["default"]))
    return tuple(bindings), types_only, "statement"


def _call(match: re.Match[str]) -> tuple[tuple[tuple[str, str], ...], bool, str]:
    start, member = match.start(), match["member"]
    before = match.string[max(0, start - _LONGEST_ASSIGNMENT) : start].rstrip()
    is_import = match[0].startswith("import")
    # A promise has no other members, so `import("a").B` can only be a type.
    if is_import and (before.endswith("typeof") or member not in _PROMISE_MEMBERS):
        return (), True, "call"
    is_value = before.endswith("await" if is_import else "=") and not match["goes_on"]
    if not (assigned := is_value and _ASSIGNED.search(f"{before} ")):
        return (), False, "call"
    if assigned["whole"]:
        return ((member or WHOLE, assigned["whole"]),), bool(assigned["types"]), "call"
    return tuple(_destructured(assigned["names"], member)), False, "call"


def _destructured(names: str, member: str | None) -> Iterator[tuple[str, str]]:
    for item in names.split(","):
        words = item.partition("=")[0].replace(":", " ").split()
        if words and not words[0].startswith("..."):
            yield f"{member}.{words[0]}" if member else words[0], words[-1]


def _blanked(text: str) -> str:
    """As `imports.blanked`, for a syntax in which templates nest and `/` has three meanings."""
    pieces: list[str] = []
    copied = offset = 0
    braces: list[bool] = []  # Those open inside templates, and whether each began with `${`.
    while found := (_TOKEN_OR_BRACE if braces else _TOKEN).search(text, offset):
        start, offset = found.span()
        if found[0] == "{":
            braces.append(False)
        elif found[0] != "}" or braces.pop():
            if not (token := _token_at(text, start)):
                continue
            is_open = token.re is _TEMPLATE_TEXT and token[1] == "${"
            braces += [True] * is_open
            is_piece = is_open or found[0] == "}" or token.re is _REGEX_LITERAL
            pieces += text[copied:start], "#" * len(token[0]) if is_piece else blank(token[0])
            copied = offset = token.end()
    return "".join(pieces) + text[copied:]


def _token_at(text: str, start: int) -> re.Match[str] | None:
    """The comment, string, piece of a template or regular expression that starts here."""
    if text[start] in "`}":
        return _TEMPLATE_TEXT.match(text, start)
    if text[start] == "/" and not text.startswith(("//", "/*"), start):
        before = text[max(0, start - 80) : start].rstrip()
        is_operand = not before or before.endswith(_BEFORE_OPERAND) or _ends_in_keyword(before)
        return _REGEX_LITERAL.match(text, start) if is_operand else None
    # The text between JSX tags holds the likes of `don't` and `image/*`.
    if start and text[start - 1].isalnum() and not text.startswith("//", start):
        is_comment = text[start] == "/" and "*/" in text[start : start + 200].partition("\n")[0]
        if not (is_comment or _ends_in_keyword(text[max(0, start - 10) : start])):
            return None
    return _COMMENT_OR_STRING.match(text, start)


def _ends_in_keyword(text: str) -> bool:
    word = _LAST_WORD.search(text[-10:])
    return word is not None and word[0] in _KEYWORDS
