"""A change to a repository, file by file."""

import marshal
import zlib
from typing import Any, NamedTuple, cast


class Hunk(NamedTuple):
    """Each of `lines` starts with a space, `+` or `-`."""

    old_start: int
    new_start: int
    lines: tuple[str, ...]

    @property
    def old_lines(self) -> list[str]:
        return [line[1:] for line in self.lines if line[0] != "+"]

    @property
    def new_lines(self) -> list[str]:
        return [line[1:] for line in self.lines if line[0] != "-"]


class FileChange:
    """One changed file. `old_path` is `None` for a new file, and `new_path` for a deleted one.

    A side that is absent or is not text (a binary, a link, a submodule) has `None` for its text.
    `unread` says why text that exists could not be had. With `compress`, texts and hunks are
    unpacked on each use, so that a change of thousands of files stays small in memory.
    """

    __slots__ = ("_compress", "_contents", "new_path", "old_path", "unread")

    def __init__(
        self,
        old_path: str | None,
        new_path: str | None,
        before: str | None = None,
        after: str | None = None,
        hunks: tuple[Hunk, ...] = (),
        unread: str | None = None,
        *,
        compress: bool = False,
    ) -> None:
        self.old_path, self.new_path, self.unread = old_path, new_path, unread
        self._compress = compress
        contents: Any = (before, after, tuple(map(tuple, hunks)))
        self._contents = [
            zlib.compress(marshal.dumps(each), 1) if compress and each else each
            for each in contents
        ]

    @property
    def path(self) -> str:
        return self.new_path or self.old_path or ""

    @property
    def paths(self) -> list[str]:
        """One, or both of a renamed file's."""
        return list(dict.fromkeys(filter(None, (self.old_path, self.new_path))))

    @property
    def before(self) -> str | None:
        return cast("str | None", self._content(0))

    @property
    def after(self) -> str | None:
        return cast("str | None", self._content(1))

    @property
    def hunks(self) -> tuple[Hunk, ...]:
        return tuple(map(Hunk._make, self._content(2)))

    def replace(self, **changed: Any) -> "FileChange":
        names = ("old_path", "new_path", "before", "after", "hunks", "unread")
        kept = {name: getattr(self, name) for name in names if name not in changed}
        return FileChange(**kept, **changed, compress=self._compress)

    def _content(self, index: int) -> Any:
        stored = self._contents[index]
        return marshal.loads(zlib.decompress(stored)) if isinstance(stored, bytes) else stored


class Diff(NamedTuple):
    """`faults` say why `files` may not be the whole change."""

    files: tuple[FileChange, ...]
    faults: tuple[str, ...] = ()
    only_staged: tuple[str, ...] = ()  # Files whose change is in the index but no longer on disk.
