"""Recent commits, each with what it changed and the tree that it left."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from actual_rules.changes.contents import MAX_TEXT_BYTES
from actual_rules.changes.renames import with_renames
from actual_rules.changes.snapshots import parse_differences
from actual_rules.changes.working_tree import read_change
from actual_rules.model.diffs import FileChange
from actual_rules.model.errors import UsageError
from actual_rules.system.file_tree import FileTree
from actual_rules.system.git import BlobReader, GitError, git

_DIFF = ("diff-tree", "-r", "--root", "--relative", "--no-commit-id", "--raw", "-z")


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

    def file_changes(self) -> list[FileChange]:
        """From the commit's parent."""
        try:
            listing = git(self.root, *_DIFF, "-M", "-l500", self._commit)
        except GitError:  # Git reads files to find renames, and a partial clone may lack some.
            listing = git(self.root, *_DIFF, "--no-renames", self._commit)
        return with_renames([read_change(each, self._blobs) for each in parse_differences(listing)])

    @cached_property
    def _entries(self) -> dict[str, str]:
        """Each regular file's blob."""
        lines = os.fsdecode(git(self.root, "ls-tree", "-r", "-z", self._commit)).split("\0")
        files = (line.partition("\t") for line in lines if line.startswith("100"))
        return {path: entry.rpartition(" ")[2] for entry, _, path in files}

    def _list(self) -> Sequence[str]:
        return sorted(self._entries)
