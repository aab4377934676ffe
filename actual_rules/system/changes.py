"""The one way that files in a repository are written: plan every change, then apply them."""

import contextlib
import os
import stat
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from actual_rules.model.errors import ActualError, FileError, ParseError
from actual_rules.system.files import MEBIBYTE, STAGED_NAME, is_within, read_bytes, stage
from actual_rules.system.locking import lock_descriptor

MAX_FILE_BYTES = 16 * MEBIBYTE


class Change(NamedTuple):
    """A file's content before and after, where `None` means that it does not exist."""

    path: str
    before: bytes | None
    after: bytes | None

    @classmethod
    def of_text(cls, path: str, before: bytes | None, text: str) -> "Change":
        """A change to text with `\\n` line ends, which keeps the file's own."""
        newline = "\r\n" if b"\r\n" in (before or b"") else "\n"
        return cls(path, before, text.replace("\n", newline).encode())

    @property
    def action(self) -> Literal["create", "update", "remove", "keep"]:
        if self.before == self.after:
            return "keep"
        if self.before is None:
            return "create"
        return "remove" if self.after is None else "update"

    def diff(self) -> Iterator[str]:
        """The lines of a unified diff, without line ends."""
        import difflib

        old, new = (
            (side or b"").decode(errors="replace").splitlines()
            for side in (self.before, self.after)
        )
        old_name = "/dev/null" if self.before is None else f"a/{self.path}"
        new_name = "/dev/null" if self.after is None else f"b/{self.path}"
        return difflib.unified_diff(old, new, old_name, new_name, lineterm="")


def combined(*plans: Iterable[Change]) -> list[Change]:
    """One change for each file, from plans that each start where the one before ended."""
    changes: dict[str, Change] = {}
    for change in (change for plan in plans for change in plan):
        changes[change.path] = changes.get(change.path, change)._replace(after=change.after)
    return [change for change in changes.values() if change.action != "keep"]


class WorkTree:
    """A repository's files, reached only through paths that stay inside it.

    `planned` gives the content that some files are read with instead; `None` means absent.
    """

    def __init__(self, root: str, planned: Mapping[str, bytes | None] | None = None) -> None:
        self.root = root
        self.planned = planned or {}
        self._real_folders: dict[str, str] = {}

    def resolve(self, path: str) -> str:
        """The absolute location of a repository-relative path, with links followed."""
        folder, name = os.path.split(path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(os.path.join(self.root, folder))
        real = os.path.join(self._real_folders[folder], name)
        if name in (".", "..") or os.path.islink(real):
            real = os.path.realpath(real)
        if not is_within(real, self.root) or ".git" in real[len(self.root) :].lower().split(os.sep):
            raise ActualError(
                f"{path} leads outside the repository's working tree",
                "Replace the link with a file or folder inside the repository.",
            )
        return real

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> bytes | None:
        """The file's bytes, or `None` if it does not exist."""
        if path in self.planned:
            return self.planned[path]
        try:
            return read_bytes(self.resolve(path), limit)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ParseError as error:
            raise error.in_file(path) from None

    def names_in(self, folder: str) -> list[str]:
        """Nothing for a folder that does not exist, or that lies outside."""
        try:
            return sorted(os.listdir(self.resolve(folder)))
        except (ActualError, FileNotFoundError, NotADirectoryError):
            return []

    def plan(self, path: str, content: bytes | None) -> Change:
        return Change(path, self.read(path), content)

    def apply(self, changes: Sequence[Change]) -> None:
        """Apply the changes. All new content reaches the disk before any file is replaced."""
        pending = [(c, self.resolve(c.path)) for c in changes if c.action != "keep"]
        if not pending:
            return
        folders = {os.path.dirname(real) for _, real in pending}
        with _one_writer(self.root):
            _remove_staged(folders)  # A killed run's.
            try:
                self._write(pending)
            except BaseException:
                _remove_staged(folders)
                raise
            finally:
                for folder in folders:
                    self._remove_if_empty(folder)

    def _write(self, pending: Sequence[tuple[Change, str]]) -> None:
        """Removals come last, so that text which is being moved always has a copy."""
        staged = {real: _stage(c, real, c.after) for c, real in pending if c.after is not None}
        for change, _ in pending:
            if self.read(change.path) not in (change.before, change.after):
                raise FileError(f"{change.path} was changed meanwhile", "Run this again.")
        for real, temporary in staged.items():
            os.replace(temporary, real)
        for change, real in pending:
            if change.after is None and os.path.exists(real):
                os.unlink(real)

    def _remove_if_empty(self, folder: str) -> None:
        with contextlib.suppress(OSError):
            while folder != self.root:
                os.rmdir(folder)
                folder = os.path.dirname(folder)


@contextlib.contextmanager
def _one_writer(root: str) -> Iterator[None]:
    """Locking the folder itself needs no file, so a kill leaves none behind."""
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):  # Windows cannot open a folder.
            descriptor = os.open(root, os.O_RDONLY)
            held.callback(os.close, descriptor)
            lock_descriptor(descriptor)
        yield


def _remove_staged(folders: Iterable[str]) -> None:
    from glob import glob

    for folder in folders:
        for name in glob(STAGED_NAME.format("[0-9a-f]" * 12), root_dir=folder):
            with contextlib.suppress(OSError):
                os.unlink(os.path.join(folder, name))


def _stage(change: Change, real: str, content: bytes) -> str:
    try:
        if change.before is not None:
            return stage(real, content, stat.S_IMODE(os.stat(real).st_mode), durable=True)
        if not os.path.isdir(folder := os.path.dirname(real)):
            os.makedirs(folder, exist_ok=True)
        return stage(real, content)
    except OSError as error:
        message = f"cannot write {change.path}: {error.strerror}; no file was changed"
        raise FileError(message) from None
