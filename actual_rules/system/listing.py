"""The files of a repository."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from actual_rules.system.git import GitError, git, output_of, start_git
from actual_rules.system.repository import FOREIGN_FOLDERS, folders_above


def list_files(root: str, meanwhile: Callable[[], object] = lambda: None) -> list[str]:
    """Tracked files and unignored new ones; outside git, every file that is not a dependency's.

    A tracked file that was deleted but not yet staged is still listed. `meanwhile` runs while git
    walks the tree, which in a large repository is most of a query's time.
    """
    output = b""
    with suppress(GitError):
        process = start_git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        try:
            meanwhile()
        finally:
            output = output_of(process)
    # Git also lists nothing for a folder that an enclosing repository ignores.
    names = os.fsdecode(output).split("\0")[:-1] or _walk(root)
    # It names a file with a merge conflict once for each side.
    return [name for name, _ in groupby(sorted(names))]


def ignored(root: str, paths: Sequence[str]) -> set[str]:
    """Those that git ignores and does not track. They need not exist."""
    asked = os.fsencode("".join(f"{path}\0" for path in paths if not _is_behind_link(root, path)))
    with suppress(GitError):  # Git also fails when it ignores none.
        found = git(root, "check-ignore", "-z", "--stdin", stdin=asked) if asked else b""
        return set(os.fsdecode(found).split("\0")[:-1])
    return set()


def _is_behind_link(root: str, path: str) -> bool:
    return any(os.path.islink(f"{root}/{folder}") for folder in folders_above(path)[1:])


def outside_sparse_checkout(root: str) -> list[str]:
    """The tracked files that a sparse checkout leaves off the disk."""
    own = f"{root}/.git"
    if os.path.isfile(f"{own}/HEAD") and not os.path.exists(f"{own}/info/sparse-checkout"):
        return []
    try:
        if git(root, "config", "--bool", "core.sparseCheckout").strip() != b"true":
            return []
        entries = os.fsdecode(git(root, "ls-files", "-z", "-t")).split("\0")
    except GitError:
        return []
    skipped = (entry[2:] for entry in entries if entry.startswith("S "))
    return [path for path in skipped if not os.path.lexists(os.path.join(root, path))]


def _walk(root: str) -> Iterator[str]:
    for folder, subfolders, names in os.walk(root):
        prefix = folder[len(root) :].strip(os.sep).replace(os.sep, "/")
        subfolders[:] = [name for name in subfolders if name not in FOREIGN_FOLDERS]
        yield from (f"{prefix}/{name}" if prefix else name for name in names)
