"""`import` checks: a glob over the names of imported modules."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache

from actual_rules.checks.matcher import Key, TreeMatcher
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.graph.extraction import DIALECTS, Import, dialect_of
from actual_rules.model.errors import ParseError
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Glob, Scope
from actual_rules.parsing.globs import compile_globs
from actual_rules.system.file_tree import FileTree
from actual_rules.system.repository import folders_above

_SCRIPT_ENDING = re.compile(r"\.[cm]?[jt]sx?$")
_PYTHON_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg")


class ImportMatcher(TreeMatcher):
    keys = {"import": Key(str, "A glob over imported module names.")}
    reason = "imports a forbidden module"
    pairing = "name"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if check.language and LANGUAGE_NAMES.get(check.language) not in (*DIALECTS, "jsx"):
            fix = f"Use a `text` check, or one of: {', '.join(DIALECTS)}."
            raise CheckError(f"`import` checks cannot read `{check.language}`", fix)
        if check.pattern.lstrip().startswith((".", "!")):
            fix = "Name the module from the repository's top, such as `src/db` or `app.db`."
            raise CheckError("an `import` pattern cannot be relative or negated", fix)
        self._pattern = check.pattern.strip()
        self._root = scope.root
        self._top: str | None = None
        _globs(self._pattern, "/")

    def reads(self, source: Source) -> bool:
        return dialect_of(source.path) is not None

    def scan(self, tree: FileTree, paths: Sequence[str]) -> Iterator[tuple[str, Match]]:
        self._top = tree.root
        for path in filter(dialect_of, paths):
            text = (tree.read(path) or b"").decode("utf-8-sig", errors="replace")
            yield from ((path, match) for match in self.find(Source(path, text)))

    def find(self, source: Source) -> Iterator[Match]:
        dialect = dialect_of(source.path)
        assert dialect
        globs = _globs(self._pattern, dialect.separator)
        if not any(_may_import(source, glob) for glob in globs):
            return
        reported = set()
        for found in source.imports:
            names = self._spellings(found, dialect.separator, source.path)
            covered = _shortest_covered(names, globs)
            # `from db import a, b` is one fault, and importing `c` as well adds none.
            if covered and (found.line, covered) not in reported:
                reported.add((found.line, covered))
                name = covered if dialect.separator != "/" else found.name
                yield Match(found.line, found.last_line, found.written, name)

    def _spellings(self, found: Import, separator: str, path: str) -> list[str]:
        """Every name that the module goes by, with `/` between its parts."""
        name = found.name.replace(separator, "/").removeprefix("node:")
        if not found.is_relative or separator == "::":
            return [name, _SCRIPT_ENDING.sub("", name)] if "/" in name else [name]
        if separator == ".":
            roots = [self._root, *self._python_roots(path)]
        else:
            # A pattern of one word names a package, not a file that happens to be called so.
            roots = [self._root] if "/" in self._pattern else []
        names = [name, *(name.removeprefix(f"{root}/") for root in roots)]
        return [*names, *(_SCRIPT_ENDING.sub("", name) for name in names)]

    def _python_roots(self, path: str) -> Iterator[str]:
        """The folders above a file that absolute imports may start from."""
        for folder in folders_above(path):
            if folder and self._holds(folder, "__init__.py"):
                yield folder.rpartition("/")[0]
                return
            is_source_folder = folder.rpartition("/")[2] in ("src", "lib")
            if is_source_folder or any(self._holds(folder, n) for n in _PYTHON_PROJECT_FILES):
                yield folder

    def _holds(self, folder: str, name: str) -> bool:
        return self._top is not None and os.path.lexists(os.path.join(self._top, folder, name))


MATCHER = ImportMatcher


@cache
def _globs(pattern: str, separator: str) -> list[Glob]:
    slashed = pattern.replace(separator, "/").removeprefix("node:").removesuffix("/**")
    try:
        return compile_globs(f"/{slashed.rstrip('/')}")
    except ParseError as error:
        raise CheckError(error.message.replace("`/", "`", 1)) from None


def _may_import(source: Source, glob: Glob) -> bool:
    """Each part of a name is spelt in the import or in the importing file's own path."""
    parts = [part for part in glob.needle.split("/") if part != "crate"]
    return all(part in source.text or part in source.path for part in parts)


def _shortest_covered(names: list[str], globs: list[Glob]) -> str | None:
    """A glob that covers a module covers those inside it."""
    enclosing = (part for name in names for part in (*folders_above(name)[1:], name))
    return next((part for part in enclosing if any(glob.matches(part) for glob in globs)), None)
