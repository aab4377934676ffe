"""Rust's `use` declarations, modules, and paths that are used without `use`."""

import re
from collections.abc import Iterator

from actual_rules.graph.imports import (
    EVERY_MEMBER,
    WHOLE,
    Blocks,
    Declaration,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language

_COMMENT = r"/\*(?:[^*/]++|\*(?!/)|/(?!\*)|{})*+(?:\*/)?"
_NOT_CODE = re.compile(
    rf"//.*|{_COMMENT.format(_COMMENT.format(_COMMENT.format('/')))}"
    r"""|\b[bc]?r(#{0,255}+)"[\s\S]*?(?:"\1|\Z)|"(?:[^"\\]++|\\[\s\S])*+"?"""
    r"|'(?:[^'\\\n]|\\.[\w{}]{0,10})'"
)
_ITEM = re.compile(
    r"\b(?:use\s++(?P<tree>[\w\s:{},*#$]++);?"
    r"|extern\s++crate\s++(?P<crate>\w++(?:\s++as\s++\w++)?)"
    r"|mod\s++(?:r#)?(?P<module>\w++)\s*+(?P<body>[;{])"
    r'|path\s*+=\s*+"(?P<file> ++)"\s*+\]'
    r"|(?<![\w>]::)(?<!\(in )(?<!\.)(?P<path>[a-z_]\w*+(?:::(?:r#)?\w++)++))"
)
_INLINE_MODULE = r"\bmod\s++(?:r#)?(\w++)\s*+\{"
_USE_TOKEN = re.compile(r"[{},]|[^{},]++")
_MAX_NESTING = 32


def _read(path: str, text: str) -> Outline:
    code = blanked(text, _NOT_CODE)
    lines, blocks = Lines(text), Blocks(code, _INLINE_MODULE, "::")
    imports, modules, file = [], [], ""
    paths: dict[tuple[str, str], Import] = {}
    for item in _ITEM.finditer(code):
        within = blocks.at(item.start())
        if item["file"]:
            file = text[item.start("file") : item.end("file")]
        elif item["module"]:
            name = f"{within}::{item['module']}".removeprefix("::")
            modules.append(Declaration(name, file if item["body"] == ";" else _INLINE))
            file = ""
        elif used := (item["path"] or "").replace("r#", ""):
            found = Import(used, *lines.of(item), form="path", within=within)
            paths.setdefault((used, within), found)
        else:
            place = lines.of(item)
            for module, binding in _unfolded(item["tree"] or item["crate"]):
                imports.append(Import(module, *place, (binding,), within=within))
    return Outline([*imports, *paths.values()], tuple(modules))


_INLINE = "."


def _unfolded(tree: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """`a::{b, c::*}` gives `a::b` and `a::c`, each with its binding."""
    prefixes: list[list[str]] = [[]]
    parts: list[str] = []
    alias = None
    for token in (*_USE_TOKEN.findall(tree.replace("r#", "").replace("$", "")), ","):
        if token not in "{},":
            parts = token.replace("::", " ").split()
            parts, alias = (parts[:-2], parts[-1]) if parts[-2:-1] == ["as"] else (parts, None)
            continue
        whole = [*prefixes[-1], *parts]
        if token == "{" and len(prefixes) < _MAX_NESTING:
            prefixes.append(whole[:_MAX_NESTING])
        elif parts and parts[-1] == EVERY_MEMBER:
            yield "::".join(whole[:-1]), (EVERY_MEMBER, "")
        elif parts:
            whole = whole[:-1] if parts == ["self"] and whole[1:] else whole
            yield "::".join(whole), (WHOLE, alias or whole[-1])
        if token == "}" and len(prefixes) > 1:
            prefixes.pop()
        parts = []


LANGUAGE = Language("rust", "::", "use {};", _read)
