"""Leaving only the agent's own work between a turn's two snapshots.

What a pull, merge, rebase or checkout brought in is merged into the first. Commits that the agent
left on another branch are merged into the second.
"""

import os
import tempfile
from collections.abc import Sequence

from actual_rules.changes.reflog import History, Move
from actual_rules.changes.snapshots import Difference, Entry, SnapshotRepo
from actual_rules.system.git import GitError


def agent_changes(store: SnapshotRepo, history: History, start: str, now: str) -> tuple[str, str]:
    """The two trees to compare. A file that is as it was needs no correction."""
    if left := history.left_behind():
        files = store.differences(store.empty_tree(), now, renames=False)
        entries = {each.new_path: each.new for each in files}
        absent = Entry("000000", "0" * len(now))
        for each in _differences(store, left):
            entries[each.new_path] = _merged(store, entries.get(each.new_path, absent), each)
        now = store.tree_with(now, entries)
    if start != now and (arrived := _differences(store, list(history.arrivals()))):
        changed = store.differences(start, now, renames=False)
        entries = {each.new_path: each.old for each in changed}
        for each in (each for each in arrived if each.new_path in entries):
            entries[each.new_path] = _merged(store, entries[each.new_path], each)
        start = store.tree_with(start, entries)
    return start, now


def _differences(store: SnapshotRepo, moves: Sequence[Move]) -> list[Difference]:
    return [each for old, new in moves for each in store.differences(old, new, renames=False)]


def _merged(store: SnapshotRepo, ours: Entry, arrival: Difference) -> Entry:
    """Where the two conflict, both sides are kept, since neither is the agent's."""
    if ours in (arrival.old, arrival.new) or not ours.exists:
        return arrival.new if ours.exists or not arrival.old.exists else ours
    if not (ours.is_file and arrival.new.is_file):
        return ours if ours.is_file else arrival.new
    blobs = (ours.blob, arrival.old.blob, arrival.new.blob)
    contents = store.blobs(blobs)
    try:
        text = _union(store, [contents.get(blob, b"") for blob in blobs])
    except GitError:  # One of them is binary.
        return arrival.new
    return Entry(ours.mode, store.name("hash-object", "-w", "--stdin", stdin=text))


def _union(store: SnapshotRepo, versions: Sequence[bytes]) -> bytes:
    with tempfile.TemporaryDirectory(dir=store.folder) as folder:
        paths = [os.path.join(folder, name) for name in ("ours", "base", "theirs")]
        for path, content in zip(paths, versions, strict=True):
            with open(path, "wb") as file:
                file.write(content)
        return store.run("merge-file", "--stdout", "--union", *paths)
