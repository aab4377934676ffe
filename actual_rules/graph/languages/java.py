"""Java's and Kotlin's packages, imports, and the types that a file names without importing."""

import re

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    TRIPLE_QUOTED,
    WHOLE,
    Declaration,
    Import,
    Lines,
    Outline,
    at_depth,
    blanked,
)
from actual_rules.graph.languages import Language

_NOT_JAVA = re.compile(f"{SLASH_COMMENT}|{TRIPLE_QUOTED}|{DOUBLE_QUOTED}|{SINGLE_QUOTED}")
# Kotlin's long strings have no escapes, and a name in backticks may be a sentence.
_NOT_KOTLIN = re.compile(
    rf'{SLASH_COMMENT}|"""[\s\S]*?(?:"{{3,}}|\Z)|{DOUBLE_QUOTED}|{SINGLE_QUOTED}|`\w++ [^`\n]*+`?'
)
_HEADER = re.compile(
    r"(?<![\w.`])(?P<keyword>package|import)\s++(?:static\s++)?"
    r"(?P<name>[\w`$]++(?:\s*+\.\s*+[\w`$]++)*+)(?P<all>\s*+\.\s*+\*)?"
    r"(?:[ \t]++as[ \t]++`?(?P<alias>\w++))?"
)
_DECLARED = re.compile(
    r"(?<![\w.:])(?:(?:class|interface|enum(?!\s++class\b)|record|object|typealias)\s++"
    r"(?P<type>[A-Z][\w$]*+)"
    r"|(?:fun(?!\s++interface\b)|va[lr])\s++(?:<[^\n(=]{1,200}?>\s++)?"
    r"(?:[\w.<>?*, ]{1,200}\.)?(?P<member>\w++))"
)
_TYPE_NAME = re.compile(r"(?<![\w.$])(?P<package>(?:[a-z]\w*+\.){2,20}+)?[A-Z][\w$]*+")


def _read(path: str, text: str) -> Outline:
    is_kotlin = not path.lower().endswith(".java")
    code = blanked(text, _NOT_KOTLIN if is_kotlin else _NOT_JAVA)
    lines, imports, package, body = Lines(text), [], "", 0
    for match, depth in at_depth(code, _HEADER.finditer(code)):
        name = "".join(match["name"].replace("`", "").split())
        if depth:
            continue
        if match["keyword"] == "package":
            package = name
        else:
            local = match["alias"] or name.rpartition(".")[2]
            binding = (EVERY_MEMBER, "") if match["all"] else (WHOLE, local)
            imports.append(Import(name, *lines.of(match), (binding,), within=package))
        body = match.end()
    known = {local for each in imports for _, local in each.bindings}
    declared = []
    for match, depth in at_depth(code, _DECLARED.finditer(code)):
        known.add(match["type"])
        if not depth and (match["type"] or (is_kotlin and _starts_a_line(match))):
            name = match["type"] or match["member"]
            declared.append(Declaration(f"{package}.{name}".removeprefix(".")))
    for match in _TYPE_NAME.finditer(code, body):
        if match[0] not in known:
            known.add(match[0])
            form = "path" if match["package"] else "mention"
            imports.append(Import(match[0], *lines.of(match), form=form, within=package))
    return Outline(imports, tuple(dict.fromkeys(declared)))


def _starts_a_line(match: re.Match[str]) -> bool:
    """Tells a top-level function or property from a constructor's parameter."""
    before = match.string[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
    return not before[:1].isspace() and "(" not in before


LANGUAGE = Language("java", ".", "import {}.*;", _read)
