"""Go's imports."""

import re

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    WHOLE,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language

_NOT_CODE = re.compile(f"{SLASH_COMMENT}|{DOUBLE_QUOTED}|{SINGLE_QUOTED}|`[^`]*+`?")
_STATEMENT = re.compile(r'\bimport\b\s*+(\([^()]*+|[\w.]*+\s*+" *+")')
_SPEC = re.compile(r'(?:(\b\w++|\.)[ \t]*+)?"( ++)"')
# By custom a package is named after its path's last part, less a version and `go-`.
_PACKAGE_NAME = re.compile(r"(?:^|/)(?:go-)?(\w++)[^/]*+(?:/v\d++)?$")


def _read(path: str, text: str) -> Outline:
    end = text.find(")", text.rfind("import"))
    code = blanked(text if end < 0 else text[: end + 20_000], _NOT_CODE)
    lines, imports = Lines(text), []
    for statement in _STATEMENT.finditer(code):
        for spec in _SPEC.finditer(code, *statement.span(1)):
            module = text[spec.start(2) : spec.end(2)]
            imports.append(Import(module, *lines.of(spec), _bindings(module, spec[1])))
    return Outline(imports)


def _bindings(module: str, alias: str | None) -> tuple[tuple[str, str], ...]:
    if alias:
        return {"_": (), ".": ((EVERY_MEMBER, ""),)}.get(alias, ((WHOLE, alias),))
    name = _PACKAGE_NAME.search(module)
    return ((WHOLE, name[1]),) if name else ()


LANGUAGE = Language("go", "/", 'import "{}"', _read)
