"""C#'s namespaces, `using` directives, the types that a file names, and project references."""

import re
from collections.abc import Iterator

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    WHOLE,
    Blocks,
    Declaration,
    Import,
    Lines,
    Outline,
    at_depth,
    blanked,
)
from actual_rules.graph.languages import Language

_NOT_CODE = re.compile(
    rf'{SLASH_COMMENT}|#.*|("{{3,}}+)[\s\S]*?(?:\1|\Z)|@\$?"(?:[^"]++|"")*+"?'
    f"|{DOUBLE_QUOTED}|{SINGLE_QUOTED}"
)
_USING = re.compile(
    r"\b(?P<global>global\s++)?using\s++(?:static\s++)?(?:(?P<alias>\w++)\s*+=\s*+)?"
    r"(?:global::)?(?P<name>[\w.]++)\s*+(?:;|(?(alias)<|;))"
)
_FILE_NAMESPACE = re.compile(r"\bnamespace\s++([\w.]++)\s*+;")
_BLOCK_NAMESPACE = r"\bnamespace\s++([\w.]++)\s*+\{"
_DECLARED = re.compile(
    r"\b(?:namespace\s++[\w.]++\s*+(?P<block>\{)"
    r"|(?:class|struct|interface|enum|record|delegate\s++[\w.<>?\[\]]++)\s++(?P<type>[A-Z]\w*+))"
)
# What is declared or assigned under a name, which a type elsewhere may happen to share.
_MEMBER = re.compile(
    r"\b([A-Z]\w*+)\s*+(?:\{\s*+(?:get|set|init)\b|=(?!=))"
    r"|[\w>?\]](?<!\bnew)(?<!\bis)(?<!\bas) ([A-Z]\w*+)[(;,)]"
)
_NOT_TYPES = re.compile(r"\benum\s[^{};]{1,200}+\{[^{}]*+|\bnamespace\s++[\w.]++")
_NAME = re.compile(
    r"(?<![\w.])(?P<new>new\s++)?(?P<name>[A-Z]\w*+(?:\.[A-Z]\w*+){0,12}+)"
    r"(?=(?P<declares>[?\[\]>]*+ (?!is\b|as\b|switch\b|with\b)\w|>|<[A-Za-z])|(?P<call>\()|)"
)
_XML_COMMENT = re.compile(r"<!--[\s\S]*?(?:-->|\Z)")
_PROJECT_ITEM = re.compile(
    r"""<(ProjectReference|Using)\s(?:[^<>]*?\s)?Include\s*+=\s*+["']([^"'<>]++)""", re.IGNORECASE
)
_PROJECT = ".csproj"


def _read(path: str, text: str) -> Outline:
    if path.lower().endswith(_PROJECT):
        return Outline(list(_project_items(text)))
    code = blanked(text, _NOT_CODE)
    lines, imports = Lines(text), []
    for using, within in _in_namespaces(code, _USING):
        binding = (WHOLE, using["alias"]) if using["alias"] else (EVERY_MEMBER, "")
        form = "global" if using["global"] else "statement"
        imports.append(Import(using["name"], *lines.of(using), (binding,), False, form, within))
    known = {local for each in imports for _, local in each.bindings}
    declared, top = [], 0
    matches = dict(_in_namespaces(code, _DECLARED))
    for match, depth in at_depth(code, matches):
        top = depth + 1 if match["block"] else min(top, depth)
        known.add(match["type"])
        if match["type"] and depth == top:
            declared.append(Declaration(f"{matches[match]}.{match['type']}".removeprefix(".")))
    return Outline([*imports, *_mentions(code, lines, known)], tuple(dict.fromkeys(declared)))


def _in_namespaces(code: str, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], str]]:
    whole_file, blocks = _FILE_NAMESPACE.search(code), Blocks(code, _BLOCK_NAMESPACE, ".")
    for match in pattern.finditer(code):
        is_inside = whole_file and match.start() > whole_file.start()
        yield match, whole_file[1] if whole_file and is_inside else blocks.at(match.start())


def _mentions(code: str, lines: Lines, declared: set[str]) -> Iterator[Import]:
    members = {first or second for first, second in _MEMBER.findall(code)}
    skipped = [match.span() for pattern in (_NOT_TYPES, _USING) for match in pattern.finditer(code)]
    skipped.sort(reverse=True)
    seen = set()
    for match, within in _in_namespaces(code, _NAME):
        while skipped and skipped[-1][1] <= match.start():
            skipped.pop()
        name, first = match["name"], match["name"].partition(".")[0]
        if name in seen or first in declared or (skipped and skipped[-1][0] <= match.start()):
            continue
        is_call = match["call"] and name == first and code[match.start() - 1] != "["
        if match["new"] or match["declares"] or not (is_call or first in members):
            seen.add(name)
            yield Import(name, *lines.of(match), form="mention", within=within)


def _project_items(text: str) -> Iterator[Import]:
    lines = Lines(text)
    for item in _PROJECT_ITEM.finditer(blanked(text, _XML_COMMENT)):
        if item[1].lower() == "using":
            yield Import(item[2], *lines.of(item), ((EVERY_MEMBER, ""),), form="global")
        else:
            yield Import(item[2].replace("\\", "/"), *lines.of(item))


LANGUAGE = Language("csharp", ".", "using {};", _read)
