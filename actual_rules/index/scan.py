"""The files of one rules folder, with a stamp that changes when a file does."""

import os
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from actual_rules.model.records import Problem
from actual_rules.system.files import is_within

# Change time in nanoseconds, modification time, size and inode.
Stamp = tuple[int, int, int, int]
_stamp: Callable[[os.stat_result], Stamp] = attrgetter(
    "st_ctime_ns", "st_mtime_ns", "st_size", "st_ino"
)
_EDITOR_LITTER = (".#", "._")
# By path, the content that some files are to be taken to have. `None` means that one is absent.
Planned = Mapping[str, bytes | None]


class FolderPlace(NamedTuple):
    root: str
    location: str
    path: str  # From the repository's top, if it lies inside.
    package: str
    planned: Planned


class Scan:
    def __init__(self) -> None:
        self.stamps: dict[str, Stamp] = {}  # By path within the folder.
        self.errors: list[Problem] = []
        self.skipped: list[Problem] = []


def scan_folder(folder: str, shown_as: str, boundary: str) -> Scan:
    """Find the Markdown files under `folder`, following links that stay inside `boundary`."""
    scan = Scan()
    real = os.path.realpath(folder)
    if not is_within(real, boundary):
        scan.errors.append(_leaves(shown_as))
    elif os.path.lexists(folder):
        _Scanner(scan, shown_as, boundary, [real]).visit(real, "")
    return scan


class _Scanner:
    def __init__(self, scan: Scan, shown_as: str, boundary: str, reached: list[str]) -> None:
        self._scan = scan
        self._shown_as = shown_as
        self._boundary = boundary
        self._reached = reached

    def visit(self, folder: str, prefix: str) -> None:
        stamps, others, descriptor = self._scan.stamps, [], None
        try:
            # Through a descriptor, no `stat` walks the whole path again.
            if os.scandir in os.supports_fd:
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            for entry in os.scandir(folder if descriptor is None else descriptor):
                name = entry.name
                if name.endswith(".md") and name[0] != "." and entry.is_file(follow_symlinks=False):
                    stamps[prefix + name] = _stamp(entry.stat())
                else:
                    others.append(name)
        except OSError as error:
            self._fail(prefix, error)
        finally:
            if descriptor is not None:
                os.close(descriptor)
        for name in sorted(others):
            if not name.startswith(_EDITOR_LITTER):
                self._visit_other(os.path.join(folder, name), prefix + name)

    def _visit_other(self, path: str, name: str) -> None:
        hidden = os.path.basename(path).startswith(".")
        is_markdown = name.lower().endswith(".md")
        if not (is_markdown or (os.path.isdir(path) and not hidden)):
            if not hidden:
                detail = "not read, because rule files end in `.md`"
                self._scan.skipped.append(Problem(self._shown(name), 1, "ignored_file", detail))
        elif not os.path.islink(path) or self._may_follow(path := os.path.realpath(path), name):
            if os.path.isdir(path):
                self.visit(path, f"{name}/")
                return
            try:
                self._scan.stamps[name] = _stamp(os.stat(path))
            except OSError as error:
                self._fail(name, error)

    def _may_follow(self, target: str, name: str) -> bool:
        """Each file is read once, however many links lead to it."""
        if not is_within(target, self._boundary):
            self._scan.errors.append(_leaves(self._shown(name)))
            return False
        if any(is_within(folder, target) and folder != target for folder in self._reached[:1]):
            detail = "the link leads to a folder that holds the rules folder itself"
            self._scan.errors.append(Problem(self._shown(name), 1, "io", detail))
            return False
        if os.path.exists(target) and any(is_within(target, folder) for folder in self._reached):
            return False
        self._reached.append(target)
        return True

    def _fail(self, name: str, error: OSError) -> None:
        self._scan.errors.append(Problem(self._shown(name), 1, "io", str(error.strerror)))

    def _shown(self, name: str) -> str:
        return f"{self._shown_as}/{name}".rstrip("/")


def stamps_of(root: str, paths: Iterable[str]) -> dict[str, Stamp | None]:
    """The stamps of some files and folders, with `None` for those that do not exist."""
    stamps: dict[str, Stamp | None] = {}
    for path in paths:
        try:
            stamps[path] = _stamp(os.stat(f"{root}/{path}"))
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def _leaves(path: str) -> Problem:
    fix = "Copy the rules into the repository."
    return Problem(path, 1, "io", "the link leads outside the repository", fix)
