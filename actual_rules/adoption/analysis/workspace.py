"""A repository's files as analysis reads them, and results that are kept until one changes."""

import hashlib
import marshal
import os
import re
import stat
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from actual_rules.adoption.analysis.import_scan import family_of, scan_imports
from actual_rules.adoption.analysis.kinds import is_marked_generated, is_own
from actual_rules.index.coverage import FileIndex
from actual_rules.model.errors import ActualError
from actual_rules.system.cache import cached, keep, recall
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE
from actual_rules.system.parallel import map_on_all_cores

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
    def imports(self) -> dict[str, tuple[str, ...]]:
        """What each of the team's own source files imports. Only changed files are read."""
        known = self.recall("imports")
        paths = [path for path in self.files if family_of(path) and is_own(path)]
        stale = [path for path in paths if known.get(path, (None,))[0] != self.stamps[path]]
        sketches = map_on_all_cores(partial(_sketch, self.tree), stale)
        known |= {p: (self.stamps[p], names) for p, names in zip(stale, sketches, strict=True)}
        if stale:
            self.keep("imports", {path: known[path] for path in paths})
        return {path: names for path in paths if (names := known[path][1]) is not None}

    def read(self, path: str) -> bytes:
        return read_source(self.tree, path)

    def cached(self, name: str, compute: Callable[[], Any]) -> Any:
        """Plain data that depends on the repository's files alone."""
        return cached(f"adoption\0{name}\0{self.root}", self.version, compute)

    def recall(self, name: str, version: object = None) -> dict[str, Any]:
        """The entries that `keep` stored under this name and version, if any."""
        return recall(f"adoption\0{name}\0{self.root}", version) or {}

    def keep(self, name: str, entries: dict[str, Any], version: object = None) -> None:
        keep(f"adoption\0{name}\0{self.root}", entries, version)


def read_source(tree: WorkTree, path: str) -> bytes:
    """Nothing for a file that is too large, unreadable or outside the repository."""
    try:
        return tree.read(path, MAX_SOURCE_BYTES) or b""
    except (ActualError, OSError):
        return b""


def _sketch(tree: WorkTree, path: str) -> tuple[str, ...] | None:
    data = read_source(tree, path)
    return None if is_marked_generated(data) else scan_imports(path, data)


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
