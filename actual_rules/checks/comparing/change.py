"""A change to a repository, for the checks that need more than one file."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.source import Source
from actual_rules.model.diffs import FileChange
from actual_rules.system.file_tree import FileTree


class TreeChange:
    """Every changed file, and the whole repository on each side.

    `tree` supplies the files that did not change, so it may be from before or after.
    """

    def __init__(self, revisions: Sequence[Revision], tree: FileTree | None = None) -> None:
        self.revisions = revisions
        self.root = tree.root if tree else None
        self._tree = tree

    @cached_property
    def before(self) -> FileTree:
        return FileTree(_Side(self, is_new=False), self._tree)

    @cached_property
    def after(self) -> FileTree:
        if self._tree and not self.revisions:
            return self._tree
        return FileTree(_Side(self, is_new=True), self._tree)

    @cached_property
    def paths(self) -> frozenset[str]:
        """The changed files. A renamed one is here under both its names."""
        sides = ((each.change.old_path, each.change.new_path) for each in self.revisions)
        return frozenset(path for side in sides for path in side if path)

    def tree_of(self, source: Source) -> FileTree:
        """The side of the change that one version of a file belongs to."""
        revision = self._by_old_path.get(source.path)
        return self.before if revision and revision.before is source else self.after

    @cached_property
    def _by_old_path(self) -> dict[str | None, Revision]:
        return {each.change.old_path: each for each in self.revisions}


class _Side(Mapping[str, bytes | None]):
    """The changed files' bytes on one side, made on demand so that they are not all held."""

    def __init__(self, change: TreeChange, *, is_new: bool) -> None:
        self._is_new = is_new
        self._files: dict[str, FileChange | None] = dict.fromkeys(change.paths)
        for file in (revision.change for revision in change.revisions):
            if path := file.new_path if is_new else file.old_path:
                self._files[path] = file

    def __getitem__(self, path: str) -> bytes | None:
        if (file := self._files[path]) is None:
            return None
        return ((file.after if self._is_new else file.before) or "").encode(errors="replace")

    def __contains__(self, path: object) -> bool:
        return path in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)
