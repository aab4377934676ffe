"""What has changed in the working tree, or in the index, since a commit or a snapshot."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from actual_rules.changes.attribution import with_incoming
from actual_rules.changes.contents import (
    IN_NESTED_REPOSITORY,
    MAX_TEXT_BYTES,
    as_text,
    on_disk,
    why_unread,
)
from actual_rules.changes.renames import with_renames
from actual_rules.changes.snapshots import Snapshot, SnapshotRepo, TreeDifference
from actual_rules.model.diffs import Diff, FileChange, Hunk
from actual_rules.model.errors import ActualError, UsageError
from actual_rules.system.changes import WorkTree
from actual_rules.system.git import BlobReader, GitError
from actual_rules.system.listing import list_files


@contextmanager
def temporary_repo(root: str) -> Iterator[SnapshotRepo]:
    import tempfile  # A hook has a folder of its own, and saves this import.

    with tempfile.TemporaryDirectory(prefix="actual-") as folder:
        yield SnapshotRepo(root, folder)


def working_changes(
    root: str, base: str | None = None, *, staged: bool = False, hunks: bool = True
) -> Diff:
    """Committed, uncommitted and untracked work since HEAD, or since HEAD left `base`.

    With `staged`, the index stands in for the working tree.
    """
    with temporary_repo(root) as repo:
        start = repo.head_or_empty() if base is None else _fork_point(repo, base)
        entries = {each.new_path: each.new for each in repo.staged()}
        now = Snapshot(repo.head_or_empty(), {}) if staged else repo.snapshot()
        if entries and not staged:
            # The next commit has what is staged, even if the working tree no longer does.
            edited = repo.differences(repo.head_or_empty(), now.tree, renames=False)
            skipped = set() if repo.commit_index else {each.new_path for each in edited}
            entries = {p: each for p, each in entries.items() if each.exists and p not in skipped}
        now = now._replace(tree=repo.tree_with(now.tree, entries))
        if repo.is_merging and base is None and (fork := repo.merge_base("HEAD", "MERGE_HEAD")):
            start = with_incoming(repo, start, now.tree, [(fork, "MERGE_HEAD")])
        diff = changes_between(repo, Snapshot(start, {}), now, hunks=hunks)
        return diff._replace(only_staged=() if staged or repo.commit_index else tuple(entries))


def changes_between(
    repo: SnapshotRepo, old: Snapshot, new: Snapshot, *, hunks: bool = True
) -> Diff:
    """Only a judge needs `hunks`."""
    tree, differences = WorkTree(repo.root), repo.differences(old.tree, new.tree)
    with repo.blobs() as blobs:
        files = [_working_change(each, blobs, tree) for each in differences]
    if hunks and files:
        files = _with_hunks(files, repo.patches(old.tree, new.tree))
    files = [file for file in with_renames(files) if file.path not in new.left_out]
    left_out = [path for path, _ in new.left_out.items() - old.left_out.items()]
    for path in [
        *left_out,
        *(f"{each.new_path}/" for each in differences if each.new.is_repository),
    ]:
        is_nested = path.endswith("/")
        files += nested_files(tree, path) if is_nested else filter(None, [on_disk(tree, path)])
    return Diff(tuple(sorted(files, key=lambda file: file.path)))


def _fork_point(repo: SnapshotRepo, base: str) -> str:
    fetch = "In CI, fetch the branch and its history (`fetch-depth: 0`)."
    try:
        commit = repo.object_id("rev-parse", "--verify", "--end-of-options", f"{base}^{{commit}}")
    except GitError:
        raise UsageError(f"`{base}` is not a branch, tag or commit here", fetch) from None
    if fork := repo.merge_base(commit, "HEAD"):
        return fork
    raise ActualError(f"`{base}` and HEAD have no commit in common", fetch)


def read_change(found: TreeDifference, blobs: BlobReader) -> FileChange:
    """Both texts of a changed file, from git."""
    old, new, path = found.old, found.new, found.new_path
    before, after = (blobs.read(e.blob, MAX_TEXT_BYTES) if e.is_file else None for e in (old, new))
    text, unread = as_text(after), why_unread(path, after or b"")
    if (old.is_file and before is None) or (new.is_file and after is None):
        unread = "git does not have its content"
    elif text is not None and len(before or b"") > MAX_TEXT_BYTES:
        unread = why_unread(path, before or b"")
    paths = (found.old_path if old.exists else None, path if new.exists else None)
    return FileChange(*paths, as_text(before), text, unread=unread, compress=True)


def _working_change(found: TreeDifference, blobs: BlobReader, tree: WorkTree) -> FileChange:
    """Git stores what a filter such as LFS makes of a file, so the disk says if it is text."""
    file = read_change(found, blobs)
    if found.new.is_repository and not _is_submodule(tree, file.path):
        return file.replace(unread=IN_NESTED_REPOSITORY)
    if not found.new.is_file or file.after is not None or not (working := on_disk(tree, file.path)):
        return file
    if working.after is None and not working.unread:
        return file.replace(unread=None)
    return file.replace(unread=file.unread or working.unread or "git stores it in another form")


def nested_files(tree: WorkTree, folder: str) -> list[FileChange]:
    """A submodule is someone else's code, and a linked worktree is checked on its own."""
    location = os.path.join(tree.root, folder)
    if not os.path.isdir(os.path.join(location, ".git")) or _is_submodule(tree, folder[:-1]):
        return []
    paths = (folder + path for path in list_files(location))
    return [FileChange(None, path, unread=IN_NESTED_REPOSITORY) for path in paths]


def _is_submodule(tree: WorkTree, path: str) -> bool:
    declared = (file.after if (file := on_disk(tree, ".gitmodules")) else None) or ""
    return re.search(rf'(?m)^\s*path\s*=\s*"?{re.escape(path)}"?\s*$', declared) is not None


def _with_hunks(files: list[FileChange], patches: Iterable[str]) -> list[FileChange]:
    from actual_rules.changes.unified_diff import parse_diff

    by_names = {(file.old_path, file.new_path): file for file in files}
    for patch in (patch for text in patches for patch in parse_diff(text)):
        names = patch.old_path, patch.new_path
        if names in by_names and not by_names[names].unread:
            by_names[names] = by_names[names].replace(hunks=patch.hunks)
    return [file if file.hunks else with_own_hunks(file) for file in by_names.values()]


def with_own_hunks(file: FileChange) -> FileChange:
    """A `-diff` attribute makes git call text binary, which must not hide it from the judge."""
    if file.before == file.after or file.unread:
        return file
    old, new = ((text or "").splitlines() for text in (file.before, file.after))
    kept = set(old) & set(new)
    removed = [f"-{line}" for line in old if line not in kept]
    lines = [*removed, *(f" {line}" if line in kept else f"+{line}" for line in new)]
    return file.replace(hunks=(Hunk(1, 1, tuple(lines)),))
