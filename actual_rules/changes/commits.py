"""Recent commits, each with what it changed and the tree that it left."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from actual_rules.changes.contents import MAX_TEXT_BYTES, TOO_LARGE, as_text, why_unread
from actual_rules.changes.snapshots import TreeDifference, parse_differences
from actual_rules.model.diffs import FileChange
from actual_rules.model.errors import UsageError
from actual_rules.system.file_tree import FileTree
from actual_rules.system.git import BlobReader, GitError, git

_DIFF = ("diff-tree", "-r", "--root", "--relative", "--no-commit-id", "--raw", "-z", "-M", "-l3000")


class Commit(NamedTuple):
    id: str
    date: str
    subject: str


def recent_commits(root: str, count: int) -> list[Commit]:
    """The newest first. Merges are left out, and so is a commit whose parent was not fetched."""
    try:
        state = git(root, "rev-parse", "--is-shallow-repository", "--revs-only", "HEAD").split()
    except GitError:
        raise UsageError(f"{root} is not in a git repository, so it has no history") from None
    if len(state) < 2:  # There is no commit yet.
        return []
    parents = ("--max-parents=1", f"--min-parents={int(state[0] == b'true')}")
    listing = ("--no-commit-header", "--format=%H %cs %s", f"--max-count={count}", *parents)
    lines = git(root, "rev-list", *listing, "HEAD").decode(errors="replace").split("\n")[:-1]
    return [Commit(*line.split(" ", 2)) for line in lines]


class CommitTree(FileTree):
    root: str

    def __init__(self, root: str, commit: str, blobs: BlobReader) -> None:
        super().__init__()
        self.root = root
        self._commit = commit
        self._blobs = blobs

    def read(self, path: str) -> bytes | None:
        blob = self._entries.get(path)
        data = self._blobs.read(blob, MAX_TEXT_BYTES) if blob else None
        return data if data is None or len(data) <= MAX_TEXT_BYTES else None

    def version(self, path: str) -> str | None:
        return self._entries.get(path)

    def differences(self) -> list[TreeDifference]:
        """From the commit's parent."""
        return parse_differences(git(self.root, *_DIFF, self._commit))

    def file_change(self, found: TreeDifference) -> FileChange:
        old, new = found.old, found.new
        before, after = (
            self._blobs.read(e.blob, MAX_TEXT_BYTES) if e.is_file else None for e in (old, new)
        )
        paths = (found.old_path if old.exists else None, found.new_path if new.exists else None)
        if any(len(side or b"") > MAX_TEXT_BYTES for side in (before, after)):
            return FileChange(*paths, unread=TOO_LARGE)
        if (old.is_file and before is None) or (new.is_file and after is None):
            return FileChange(*paths, unread="git does not have its content")
        unread = why_unread(found.new_path, after or b"")
        return FileChange(*paths, as_text(before), as_text(after), unread=unread)

    @cached_property
    def _entries(self) -> dict[str, str]:
        """Each regular file's blob."""
        lines = os.fsdecode(git(self.root, "ls-tree", "-r", "-z", self._commit)).split("\0")
        files = (line.partition("\t") for line in lines if line.startswith("100"))
        return {path: entry.rpartition(" ")[2] for entry, _, path in files}

    def _list(self) -> Sequence[str]:
        return sorted(self._entries)
