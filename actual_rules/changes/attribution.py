"""Separating an author's own changes from those that git brought in.

What a pull, merge, rebase or checkout brought in is merged into the earlier snapshot. Commits that
the agent left on another branch are merged into the later one.
"""

import os
import tempfile
from collections.abc import Iterable, Sequence

from actual_rules.changes.reflog import History, Move
from actual_rules.changes.snapshots import SnapshotRepo, TreeDifference, TreeEntry
from actual_rules.system.git import GitError


def agent_changes(repo: SnapshotRepo, history: History, start: str, now: str) -> tuple[str, str]:
    """The two trees that differ only by the agent's work."""
    if left := history.left_behind():
        files = repo.differences(repo.empty_tree(), now, renames=False)
        entries = {each.new_path: each.new for each in files}
        absent = TreeEntry("000000", "0" * len(now))
        for each in _differences(repo, left):
            entries[each.new_path] = _merged(repo, entries.get(each.new_path, absent), each)
        now = repo.tree_with(now, entries)
    return with_incoming(repo, start, now, history.incoming()), now


def with_incoming(repo: SnapshotRepo, start: str, now: str, moves: Iterable[Move]) -> str:
    """`start` with the moves merged in. A file that is the same `now` needs no correction."""
    if start == now or not (incoming := _differences(repo, moves)):
        return start
    entries = {each.new_path: each.old for each in repo.differences(start, now, renames=False)}
    for each in (each for each in incoming if each.new_path in entries):
        entries[each.new_path] = _merged(repo, entries[each.new_path], each)
    return repo.tree_with(start, entries)


def _differences(repo: SnapshotRepo, moves: Iterable[Move]) -> list[TreeDifference]:
    return [each for old, new in moves for each in repo.differences(old, new, renames=False)]


def _merged(repo: SnapshotRepo, ours: TreeEntry, incoming: TreeDifference) -> TreeEntry:
    """Where the two conflict, both sides are kept, since neither is the agent's."""
    if ours in (incoming.old, incoming.new) or not ours.exists:
        return incoming.new if ours.exists or not incoming.old.exists else ours
    if not (ours.is_file and incoming.new.is_file):
        return ours if ours.is_file else incoming.new
    with repo.blobs() as blobs:
        versions = [blobs.read(each.blob) or b"" for each in (ours, incoming.old, incoming.new)]
    try:
        text = _union(repo, versions)
    except GitError:  # One of them is binary.
        return incoming.new
    return TreeEntry(ours.mode, repo.object_id("hash-object", "-w", "--stdin", stdin=text))


def _union(repo: SnapshotRepo, versions: Sequence[bytes]) -> bytes:
    with tempfile.TemporaryDirectory(dir=repo.folder) as folder:
        paths = [os.path.join(folder, name) for name in ("ours", "base", "theirs")]
        for path, content in zip(paths, versions, strict=True):
            with open(path, "wb") as file:
                file.write(content)
        return repo.run("merge-file", "--stdout", "--union", *paths)
