"""A repository's files as analysis reads them, and results that are kept until one changes."""

import gc
import hashlib
import marshal
import os
import re
import stat
from collections.abc import Callable
from functools import cached_property
from sys import intern
from typing import Any

from actual_rules.graph.file_roles import is_own
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.languages import language_of
from actual_rules.index.coverage import FileIndex
from actual_rules.model.errors import ActualError
from actual_rules.system.cache import cached
from actual_rules.system.changes import WorkTree
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.files import MEBIBYTE

MAX_SOURCE_BYTES = MEBIBYTE
_WRITTEN_BY_US = (".md", ".mdc", ".actual/config.yaml", ".actual/packs.lock")

_UNSPELLABLE = re.compile(r"[\\*?]")

Stamp = tuple[int, int, int]


class Workspace:
    def __init__(self, root: str, files: list[str]) -> None:
        self.root = root
        self.tree = WorkTree(root)
        self.stamps = _stamps(root, files)  # Of regular files only: no link is ever followed.
        self.files = list(self.stamps)
        self.index = FileIndex(self.files)

    @cached_property
    def version(self) -> bytes:
        """Changes with any file but those that a run of ours writes."""
        stamps = [each for each in self.stamps.items() if not each[0].endswith(_WRITTEN_BY_US)]
        return hashlib.sha256(marshal.dumps(stamps, 2)).digest()

    @cached_property
    def graph(self) -> ImportGraph:
        return ImportGraph(DiskTree(self.root, lambda: self.files))

    @cached_property
    def imports(self) -> dict[str, tuple[str, ...]]:
        """What each of the team's own source files imports, with `/` between a name's parts."""
        graph = self.graph
        paths = [path for path in self.files if language_of(path) and is_own(path)]
        graph.sources.prefetch(paths)
        written = (path for path in paths if not graph.sources.is_generated(path))
        return {path: _imported_names(graph, path) for path in written}

    def forget_graph(self) -> None:
        """It takes more memory than all else, and its parts refer to each other."""
        if vars(self).pop("graph", None):
            gc.collect()

    def read(self, path: str) -> bytes:
        return read_source(self.tree, path)

    def cached(self, name: str, compute: Callable[[], Any]) -> Any:
        """Plain data that depends on the repository's files alone."""
        return cached(f"adoption\0{name}\0{self.root}", self.version, compute)


def read_source(tree: WorkTree, path: str) -> bytes:
    """Nothing for a file that is too large, unreadable or outside the repository."""
    try:
        return tree.read(path, MAX_SOURCE_BYTES) or b""
    except (ActualError, OSError):
        return b""


def _imported_names(graph: ImportGraph, path: str) -> tuple[str, ...]:
    separator = language.separator if (language := graph.language(path)) else "/"
    found = (each for each in graph.dependencies(path) if each.found.form != "mention")
    return tuple(dict.fromkeys(intern(each.written.replace(separator, "/")) for each in found))


def _stamps(root: str, files: list[str]) -> dict[str, Stamp]:
    stamps = {}
    # No scope could name a path with a backslash, a wildcard or an unprintable character.
    for path in (p for p in files if p.isprintable() and not _UNSPELLABLE.search(p)):
        try:
            status = os.lstat(f"{root}/{path}")
        except OSError:
            continue
        if stat.S_ISREG(status.st_mode):
            stamps[path] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return stamps
