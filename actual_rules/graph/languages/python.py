"""Python's imports."""

import re
from bisect import bisect
from collections.abc import Iterator

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    WHOLE,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language

_LONG_STRING = r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:""")?'
_NOT_CODE = re.compile(
    "|".join(
        (r"#.*|\\\n", _LONG_STRING, _LONG_STRING.replace('"', "'"), DOUBLE_QUOTED, SINGLE_QUOTED)
    )
)
_STATEMENT = re.compile(
    r"\b(?:from\b(?P<module>[\w. \t]{1,300}?))?\bimport\b[ \t]*+"
    r"(?:\((?P<listed>[\w\s,]*+)\)?|(?P<names>[\w \t,.*]++))"
)
_CALL = re.compile(r'(?:import_module|__import__)\(\s*+(?:name\s*=\s*)?"( ++)"\s*+[,)]')
_MODULE = re.compile(r"[\w.]+")
_TYPE_CHECKING = re.compile(
    r"^([ \t]*+)(?:el)?if[ \t(]++(?:\w++\.)?TYPE_CHECKING\b(?:[ \t)]*+| and [^:\n]*+):"
    r".*+(?:\n(?:\1[ \t].*+|[ \t]*+(?:\).*+)?$))*+",
    re.MULTILINE,
)
_LONGEST_STATEMENT = 50_000


def _read(path: str, text: str) -> Outline:
    code = blanked(text[: _end_of_imports(text)], _NOT_CODE)
    blocks = _TYPE_CHECKING.finditer(code) if "TYPE_CHECKING" in code else ()
    bounds = [offset for block in blocks for offset in block.span()]
    lines = Lines(text)
    imports = [
        Import(module, *lines.of(match), bindings, bisect(bounds, match.start()) % 2 == 1)
        for match in _STATEMENT.finditer(code)
        for module, bindings in _imported(match)
    ]
    imports += (
        Import(module, *lines.of(call), form="call")
        for call in _CALL.finditer(code)
        if _MODULE.fullmatch(module := text[call.start(1) : call.end(1)])
    )
    return Outline(imports)


def _end_of_imports(text: str) -> int:
    """Most files import only at the top, and the rest of them need not be scanned."""
    last = text.rfind("import")
    end = text.find("\n", last) + 1
    if last < 0:
        return 0
    is_complete = end and not any(mark in text[last:end] for mark in "(\\")
    return end if is_complete else last + _LONGEST_STATEMENT


def _imported(match: re.Match[str]) -> Iterator[tuple[str, tuple[tuple[str, str], ...]]]:
    items = (item.split() for item in (match["listed"] or match["names"] or "").split(","))
    pairs = [(words[0], words[-1]) for words in items if words]
    if match["module"] is None:
        yield from ((module, ((WHOLE, local),)) for module, local in pairs)
    elif module := "".join(match["module"].split()):
        yield module, tuple((name, "" if name == EVERY_MEMBER else local) for name, local in pairs)


LANGUAGE = Language("python", ".", "import {}", _read)
