"""What has changed in the working tree since a commit or a snapshot."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from actual_rules.changes.contents import TOO_LARGE, as_text, on_disk, why_unread
from actual_rules.changes.snapshots import Snapshot, SnapshotRepo, TreeDifference
from actual_rules.model.diffs import Diff, FileChange, Hunk
from actual_rules.model.errors import ActualError, UsageError
from actual_rules.system.changes import WorkTree
from actual_rules.system.git import GitError


@contextmanager
def temporary_repo(root: str) -> Iterator[SnapshotRepo]:
    with tempfile.TemporaryDirectory(prefix="actual-") as folder:
        yield SnapshotRepo(root, folder)


def working_changes(root: str, base: str | None = None, *, hunks: bool = True) -> Diff:
    """Committed, uncommitted and untracked work since HEAD, or since HEAD left `base`."""
    with temporary_repo(root) as repo:
        start = repo.head_or_empty() if base is None else _fork_point(repo, base)
        return changes_between(repo, Snapshot(start, {}), repo.snapshot(), hunks=hunks)


def changes_between(
    repo: SnapshotRepo, old: Snapshot, new: Snapshot, *, hunks: bool = True
) -> Diff:
    """Only a judge needs `hunks`."""
    differences = repo.differences(old.tree, new.tree)
    sides = (side for each in differences for side in (each.old, each.new))
    contents = repo.blobs(side.blob for side in sides if side.is_file)
    tree = WorkTree(repo.root)
    files = [_change(each, contents, tree) for each in differences]
    if hunks and files:
        files = _with_hunks(files, repo.patch(old.tree, new.tree))
    files = [file for file in files if file.path not in new.left_out]
    for path in dict(new.left_out.items() - old.left_out.items()):
        files += filter(None, [on_disk(tree, path)])
    return Diff(tuple(sorted(files, key=lambda file: file.path)))


def _fork_point(repo: SnapshotRepo, base: str) -> str:
    fetch = "In CI, fetch the branch and its history (`fetch-depth: 0`)."
    try:
        commit = repo.object_id("rev-parse", "--verify", "--end-of-options", f"{base}^{{commit}}")
    except GitError:
        raise UsageError(f"`{base}` is not a branch, tag or commit here", fetch) from None
    try:
        return repo.object_id("merge-base", commit, "HEAD")
    except GitError:
        raise ActualError(f"`{base}` and HEAD have no commit in common", fetch) from None


def _change(found: TreeDifference, contents: Mapping[str, bytes], tree: WorkTree) -> FileChange:
    old, new = found.old, found.new
    before, after = (as_text(contents.get(e.blob)) if e.is_file else None for e in (old, new))
    unread = why_unread(found.new_path, contents.get(new.blob, b""))
    if new.is_file and new.blob not in contents:
        current = on_disk(tree, found.new_path)
        unread = current.unread if current else TOO_LARGE
    elif after is not None and old.is_file and old.blob not in contents:
        unread = TOO_LARGE
    paths = (found.old_path if old.exists else None, found.new_path if new.exists else None)
    return FileChange(*paths, before, after, unread=unread)


def _with_hunks(files: list[FileChange], patch: str) -> list[FileChange]:
    from actual_rules.changes.unified_diff import parse_diff

    hunks = {(each.old_path, each.new_path): each.hunks for each in parse_diff(patch)}
    files = [file._replace(hunks=hunks.get((file.old_path, file.new_path), ())) for file in files]
    return [file if file.hunks else _with_own_hunks(file) for file in files]


def _with_own_hunks(file: FileChange) -> FileChange:
    """A `-diff` attribute makes git call text binary, which must not hide it from the judge."""
    if file.before == file.after or file.unread:
        return file
    old, new = ((text or "").splitlines() for text in (file.before, file.after))
    kept = set(old) & set(new)
    removed = [f"-{line}" for line in old if line not in kept]
    lines = [*removed, *(f" {line}" if line in kept else f"+{line}" for line in new)]
    return file._replace(hunks=(Hunk(1, 1, tuple(lines)),))
