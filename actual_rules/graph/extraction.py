"""The modules that a file imports. A new language is one entry here and one file in `queries`."""

import os
import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from actual_rules.model.languages import ENDINGS


class Import(NamedTuple):
    """`name` is in the language's own spelling, and resolved if `written` is relative.

    A resolved name starts at the repository's top, or in Rust at `crate`. It includes the member
    that is imported: `from a import b` gives `a.b`.
    """

    name: str
    written: str
    line: int
    last_line: int
    is_relative: bool


class _Found(NamedTuple):
    node: Node
    written: str


class Dialect(NamedTuple):
    grammar: str  # The grammar's package and function.
    queries: tuple[str, ...]
    separator: str
    unfold: Callable[[Node, Node | None], Iterator[_Found]]
    resolve: Callable[[_Found, str], str | None]


def imports_of(path: str, data: bytes) -> list[Import]:
    """The imports of the file at a repository-relative path; none for an unknown language."""
    if not (dialect := dialect_of(path)):
        return []
    language, query = _compiled(dialect)
    tree = Parser(language).parse(data)
    imports = []
    for _, captures in QueryCursor(query).matches(tree.root_node):
        module, member = captures["module"][0], captures.get("member", [None])[0]
        for found in dialect.unfold(module, member):
            resolved = dialect.resolve(found, path)
            name = found.written if resolved is None else resolved
            lines = (module.start_point.row + 1, found.node.end_point.row + 1)
            imports.append(Import(name, found.written, *lines, resolved is not None))
    return sorted(dict.fromkeys(imports), key=lambda found: found.line)


def dialect_of(path: str) -> Dialect | None:
    return _BY_ENDING.get(posixpath.splitext(path)[1].lower())


@cache
def _compiled(dialect: Dialect) -> tuple[Language, Query]:
    package, function = dialect.grammar.split(":")
    language = Language(getattr(import_module(package), function)())
    return language, Query(language, "\n".join(map(_query_text, dialect.queries)))


def _query_text(name: str) -> str:
    path = os.path.join(os.path.dirname(__file__), "queries", f"{name}.scm")
    with open(path, encoding="utf-8") as file:
        return file.read()


def _text(node: Node) -> str:
    return "".join((node.text or b"").decode(errors="replace").replace("\\\n", "").split())


def _with_member(module: Node, member: Node | None) -> Iterator[_Found]:
    name = _text(module)
    if member:
        name += ("" if name.endswith(".") else ".") + _text(member)
    yield _Found(member or module, name)


def _use_tree(tree: Node, _member: Node | None) -> Iterator[_Found]:
    pending: list[tuple[Node, tuple[str, ...]]] = [(tree, ())]
    while pending:
        node, prefix = pending.pop()
        path = node.child_by_field_name("path")
        if node.type == "use_list":
            pending += [(child, prefix) for child in reversed(node.named_children)]
        elif branches := node.child_by_field_name("list"):
            pending.append((branches, (*prefix, _text(path)) if path else prefix))
        elif not node.is_extra:
            leaf = _text(path if path and node.type == "use_as_clause" else node)
            yield _Found(node, "::".join((*prefix, leaf)).removeprefix("::").removesuffix("::self"))


def _from_folder(found: _Found, path: str) -> str | None:
    if found.written.partition("/")[0] not in (".", ".."):
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), found.written))


def _from_package(found: _Found, path: str) -> str | None:
    rest = found.written.lstrip(".")
    dots = len(found.written) - len(rest)
    return ".".join(filter(None, [*path.split("/")[:-dots], rest])) if dots else None


def _from_module(found: _Found, path: str) -> str | None:
    segments = found.written.split("::")
    if segments[0] not in ("self", "super"):
        return None
    module = [*_rust_module(path), *_inline_modules(found.node)]
    for segment in segments:
        if segment == "super":
            module = module[:-1]
        elif segment != "self":
            module.append(segment)
    return "::".join(["crate", *module])


def _rust_module(path: str) -> list[str]:
    _, in_crate, inside = f"/{path}".rpartition("/src/")
    module = (inside if in_crate else path).removesuffix(".rs").split("/")
    return module[:-1] if module[-1] == "mod" or module in (["lib"], ["main"]) else module


def _inline_modules(node: Node) -> list[str]:
    names = []
    while parent := node.parent:
        if parent.type == "mod_item" and (name := parent.child_by_field_name("name")):
            names.append(_text(name))
        node = parent
    return names[::-1]


def _never_relative(found: _Found, path: str) -> None:
    return None


_SCRIPT = ("/", _with_member, _from_folder)
_TYPED = ("javascript", "typescript")
DIALECTS = {
    "python": Dialect("tree_sitter_python:language", ("python",), ".", _with_member, _from_package),
    "javascript": Dialect("tree_sitter_javascript:language", ("javascript",), *_SCRIPT),
    "typescript": Dialect("tree_sitter_typescript:language_typescript", _TYPED, *_SCRIPT),
    "tsx": Dialect("tree_sitter_typescript:language_tsx", _TYPED, *_SCRIPT),
    "go": Dialect("tree_sitter_go:language", ("go",), *_SCRIPT),
    "rust": Dialect("tree_sitter_rust:language", ("rust",), "::", _use_tree, _from_module),
    "java": Dialect("tree_sitter_java:language", ("java",), ".", _with_member, _never_relative),
}
_BY_ENDING = {ending: dialect for name, dialect in DIALECTS.items() for ending in ENDINGS[name]}
