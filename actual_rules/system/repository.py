"""Finding a repository's top, and a path's place in it, without starting git."""

import os
from contextlib import suppress

from actual_rules.model.errors import FileError, UsageError
from actual_rules.system.files import MAX_PATH_CHARS, is_path, is_within

RULES_FOLDER = ".actual/rules"
SETTINGS_FILE = ".actual/config.yaml"
# What lies below these was written by someone else, its rules included.
FOREIGN_FOLDERS = frozenset(
    {".git", ".venv", "venv", "node_modules", "site-packages", "vendor", "__pycache__"}
)


def find_root(start: str | None = None) -> str:
    """The top of the repository or worktree around `start`, or around the current folder.

    A folder that is named explicitly and holds the outermost `.actual` is a repository itself.
    Outside git, the outermost folder with an `.actual` is the top.
    """
    folder = _as_on_disk(os.path.realpath(start)) if start else os.path.realpath(".")
    if not os.path.isdir(folder):
        raise FileError(f"{start} is not a folder")
    outermost = None
    for candidate in _upwards(folder):
        has_rules = os.path.isdir(os.path.join(candidate, ".actual"))
        if has_rules:
            outermost = candidate
        if is_checkout(candidate) and (has_rules or not _is_submodule(candidate)):
            return folder if start and outermost == folder else candidate
    return outermost or folder


def is_checkout(folder: str) -> bool:
    """Like git, this looks past an empty `.git` folder, which Codex's sandbox makes."""
    marker = os.path.join(folder, ".git")
    return os.path.lexists(os.path.join(marker, "HEAD")) or os.path.isfile(marker)


def root_of_file(path: str, root: str) -> str:
    """The root that governs a resolved path: a worktree nested in `root` has its own rules."""
    for folder in _upwards(os.path.dirname(path)):
        if folder == root or not is_within(folder, root):
            break
        if is_checkout(folder):
            return max(find_root(folder), root, key=len)
    return root


def locate(path: str, root: str, base: str) -> str:
    """Resolve a path as a person typed it: relative to `base`, or else to the root.

    The file need not exist, so the reading under which more of it exists wins.
    """
    if path and not is_path(path):
        raise UsageError(f"a path has at most {MAX_PATH_CHARS - 1:,} characters, and no NUL")
    if not os.path.lexists(os.path.join(base, path)):
        path = path.replace("\\", "/")
    joined = dict.fromkeys(os.path.join(folder, path) for folder in (base, root))
    first, *other = map(os.path.realpath, joined)
    real = min(first, *other, key=_missing_segments) if other else first
    ignores_case = os.path.lexists(f"{root}/.ACTUAL") or os.path.lexists(f"{root}/.GIT")
    return _as_on_disk(real) if ignores_case else real


def _as_on_disk(path: str) -> str:
    """A resolved path in its files' own letter case, where the file system ignores case."""
    spelt, *places = reversed(_upwards(path))
    for name in map(os.path.basename, places):
        spellings = {os.path.join(spelt, each) for each in (name.swapcase(), name)}
        if len(spellings) == 2 and all(map(os.path.lexists, spellings)):
            with suppress(OSError):
                names = os.listdir(spelt)
                same = (each for each in names if each.casefold() == name.casefold())
                name = name if name in names else next(same, name)
        spelt = os.path.join(spelt, name)
    return spelt


def relative_to(path: str, root: str) -> str | None:
    """A resolved path in the repository's own spelling, or `None` if it lies outside."""
    if not is_within(path, root):
        return None
    return path[len(root) :].lstrip(os.sep).replace(os.sep, "/")


def folders_above(path: str) -> list[str]:
    """`a/b/c.py` gives `""`, `a` and `a/b`."""
    segments = path.split("/")
    return ["/".join(segments[:depth]) for depth in range(len(segments))]


def _upwards(folder: str) -> list[str]:
    folders = [folder]
    while (parent := os.path.dirname(folders[-1])) != folders[-1]:
        folders.append(parent)
    return folders


def _missing_segments(path: str) -> int:
    return next((n for n, part in enumerate(_upwards(path)) if os.path.lexists(part)), 0)


def _is_submodule(folder: str) -> bool:
    marker = os.path.join(folder, ".git")
    if not os.path.isfile(marker):
        return False
    with open(marker, "rb") as file:
        git_folder = file.read(4096).strip().split(b"/")
    return b"modules" in git_folder and git_folder[-2] != b"worktrees"
