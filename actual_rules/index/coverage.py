"""Which of a repository's files each scope covers, and so which folders are governed."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document, Glob, Scope
from actual_rules.system.repository import folders_above

_MOST_SCOPES_KEPT = 128  # Each may hold every file.


class FileIndex:
    """Matches many globs against many files. `files` must be sorted."""

    def __init__(self, files: Sequence[str]) -> None:
        self._files = files
        self._matches: dict[str, frozenset[str]] = {}
        self._recent: dict[object, frozenset[str]] = {}

    def under(self, path: str) -> list[str]:
        """The files below a folder, or the file of that name."""
        files = self._files
        if not path:
            return list(files)
        itself = files[bisect_left(files, path) : bisect_left(files, f"{path}\0")]
        # `0` is the character after `/`.
        return [*itself, *files[bisect_left(files, f"{path}/") : bisect_left(files, f"{path}0")]]

    def matching(self, glob: Glob) -> frozenset[str]:
        if glob.text not in self._matches:
            self._matches[glob.text] = frozenset(glob.among(self.under(glob.prefix)))
        return self._matches[glob.text]

    def covered(self, scope: Scope) -> frozenset[str]:
        """The files for which `scope.covers` holds."""
        key = _meaning(scope)
        if key not in self._recent:
            if len(self._recent) == _MOST_SCOPES_KEPT:
                self._recent.clear()
            self._recent[key] = self._covered(scope)
        return self._recent[key]

    def _covered(self, scope: Scope) -> frozenset[str]:
        files = frozenset().union(*map(self.matching, scope.includes))
        for glob in scope.excludes:
            files -= self.matching(glob)
        if scope.endings:
            return frozenset(filter(scope._replace(root="", excludes=()).admits, files))
        return files


def _meaning(scope: Scope) -> object:
    """What scopes that cover the same files share, wherever they were written."""
    globs = (frozenset(glob.text for glob in each) for each in (scope.includes, scope.excludes))
    return (*globs, scope.endings)


class FolderCoverage(NamedTuple):
    """A folder with all that is below it. Only declared scopes are counted here."""

    path: str
    files: int
    covered: int  # Its files that at least one declared scope covers.
    documents: int  # Those that cover any of its files.
    rules: int
    folders: "tuple[FolderCoverage, ...]"


class Coverage(NamedTuple):
    """The governing documents by their kind of scope, and where the declared ones reach.

    Repository-wide documents cover every file. Inferred ones cover none for certain: the selector
    decides from each file's text.
    """

    tree: FolderCoverage
    declared: tuple[Document, ...]
    repository_wide: tuple[Document, ...]
    inferred: tuple[Document, ...]


def coverage(rules: RuleSet, folder: str = "") -> Coverage:
    """The coverage of a repository-relative folder, or of the whole repository."""
    governing = [document for document in rules.active if document.rules]
    declared, repository_wide, inferred = (
        tuple(document for document in governing if document.scope.kind == kind)
        for kind in ("declared", "repository", "inferred")
    )
    files = [file for file in FileIndex(rules.files).under(folder) if "/.actual/" not in f"/{file}"]
    return Coverage(_tree(folder, files, declared), declared, repository_wide, inferred)


def _tree(top: str, files: list[str], declared: Sequence[Document]) -> FolderCoverage:
    index, parent = FileIndex(files), {file: file.rpartition("/")[0] for file in files}
    totals = with_ancestors(parent.values())
    covered: set[str] = set()
    documents: Counter[str] = Counter()
    rules: Counter[str] = Counter()
    for group in _by_scope(declared):
        reached = index.covered(group[0].scope)
        covered |= reached
        count = sum(len(document.rules) for document in group)
        for folder in _and_ancestors(set(map(parent.__getitem__, reached))):
            documents[folder] += len(group)
            rules[folder] += count
    hits = with_ancestors(map(parent.__getitem__, covered))
    # Backwards, so that each folder is finished before its parent needs it.
    children: dict[str, list[FolderCoverage]] = {}
    for path in sorted({*totals, top}, reverse=True):
        below = tuple(reversed(children.pop(path, ())))
        node = FolderCoverage(path, totals[path], hits[path], documents[path], rules[path], below)
        if path == top:
            break
        children.setdefault(path.rpartition("/")[0], []).append(node)
    return node


def _by_scope(documents: Sequence[Document]) -> Iterable[list[Document]]:
    groups: dict[object, list[Document]] = {}
    for document in documents:
        groups.setdefault(_meaning(document.scope), []).append(document)
    return groups.values()


def with_ancestors(folders: Iterable[str]) -> Counter[str]:
    """How often each folder occurs, counting the folders below it too."""
    totals: Counter[str] = Counter()
    for folder, count in Counter(folders).items():
        for above in {*folders_above(folder), folder}:
            totals[above] += count
    return totals


def _and_ancestors(folders: set[str]) -> set[str]:
    newest = folders
    while newest := {folder.rpartition("/")[0] for folder in newest} - folders:
        folders |= newest
    return folders
