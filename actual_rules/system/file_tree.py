"""One version of a repository's files: the working tree, a commit, or either with some edits."""

import os
import stat
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from hashlib import sha1
from typing import Any, TypeVar

from actual_rules.model.errors import ActualError
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE, SETTLED_NANOSECONDS

MAX_FILE_BYTES = 8 * MEBIBYTE

_Value = TypeVar("_Value")


class FileTree:
    """The files of `base`, or none, with some added, replaced or (as `None`) removed."""

    def __init__(
        self, replaced: Mapping[str, bytes | None] | None = None, base: "FileTree | None" = None
    ) -> None:
        self.replaced = replaced or {}
        self.base = base
        self.root: str | None = base.root if base else None  # The repository's place on disk.
        self._shared: dict[object, Any] = {}

    @cached_property
    def paths(self) -> Sequence[str]:
        """Every file, sorted."""
        return self._list()

    def __contains__(self, path: str) -> bool:
        return path in self.shared("paths", lambda: frozenset(self.paths))

    def read(self, path: str) -> bytes | None:
        """`None` for a file that is missing, a link, unreadable or over `MAX_FILE_BYTES`."""
        if self.base and path not in self.replaced:
            return self.base.read(path)
        return self.replaced.get(path)

    def version(self, path: str) -> str | None:
        """Text that changes whenever the file's content does. `None` if there is no such file."""
        if self.base and path not in self.replaced:
            return self.base.version(path)
        data = self.replaced.get(path)
        return None if data is None else blob_id(data)

    def shared(self, name: object, build: Callable[[], _Value]) -> _Value:
        """Something computed from this tree, at most once."""
        if name not in self._shared:
            self._shared[name] = build()
        value: _Value = self._shared[name]
        return value

    def _list(self) -> Sequence[str]:
        kept = [path for path in self.base.paths if path not in self.replaced] if self.base else []
        return sorted([*kept, *(path for path, data in self.replaced.items() if data is not None)])


class DiskTree(FileTree):
    """The working tree. `list_files` is called only if the whole list is needed."""

    root: str

    def __init__(self, root: str, list_files: Callable[[], Sequence[str]]) -> None:
        super().__init__()
        self.root = root
        self.work_tree = WorkTree(root)
        self._list_files = list_files
        self._settled = time.time_ns() - SETTLED_NANOSECONDS

    def read(self, path: str) -> bytes | None:
        try:
            is_link = os.path.islink(f"{self.root}/{path}")
            return None if is_link else self.work_tree.read(path, MAX_FILE_BYTES)
        except (ActualError, OSError):
            return None

    def version(self, path: str) -> str | None:
        try:
            status = os.lstat(f"{self.root}/{path}")
        except OSError:
            return None
        if status.st_ctime_ns > self._settled and stat.S_ISREG(status.st_mode):
            return f"{status.st_ctime_ns}:{blob_id(self.read(path) or b'')}"
        return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"

    def _list(self) -> Sequence[str]:
        return self._list_files()


def blob_id(data: bytes) -> str:
    """The id that git gives this content."""
    return sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()
