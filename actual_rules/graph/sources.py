"""What resolvers may ask of one version of a repository: its files, outlines and manifests."""

import codecs
import marshal
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from sys import intern
from typing import Any, TypeVar

from actual_rules.graph import manifests
from actual_rules.graph.file_roles import is_marked_generated
from actual_rules.graph.imports import Import, Outline
from actual_rules.graph.manifests import Manifest
from actual_rules.graph.paths import folder_of, upwards
from actual_rules.system.cache import keep, recall
from actual_rules.system.file_tree import FileTree
from actual_rules.system.parallel import Progress, map_on_all_cores

# A file's version, its packed imports, its declarations, and whether it is generated.
_Entry = tuple[str | None, bytes, Any, bool]
_Value = TypeVar("_Value")
_INSTALLED = ("node_modules/", "site-packages/")
# Reading a few files again costs less than writing the cache.
_WORTH_SAVING = 16
_FILES_PER_WORKER = 500


class _Outlines:
    """Each file's outline, packed, by its path and version. They outlast the process."""

    def __init__(self, root: str | None) -> None:
        self._name = root and f"outlines\0{root}"
        self.entries: dict[str, _Entry] = {}
        self.unsaved = 0
        if self._name:
            self.entries = recall(self._name) or {}

    def save(self, files: frozenset[str]) -> None:
        if self._name and self.unsaved >= _WORTH_SAVING:
            keep(self._name, {path: entry for path, entry in self.entries.items() if path in files})
            self.unsaved = 0


class Folders(Mapping[str, list[str]]):
    """Every folder, with the files that lie directly in it. `paths` must be sorted."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = paths
        self._known: dict[str, list[str]] = {}

    def __contains__(self, folder: object) -> bool:
        return bool(self._range(str(folder)))

    def __getitem__(self, folder: str) -> list[str]:
        if folder not in self._known:
            if not (inside := self._range(folder)):
                raise KeyError(folder)
            below, start = self._paths[inside.start : inside.stop], len(folder) + bool(folder)
            self._known[folder] = [path for path in below if path.find("/", start) < 0]
        return self._known[folder]

    def __iter__(self) -> Iterator[str]:
        direct = dict.fromkeys(map(folder_of, self._paths))
        return iter(dict.fromkeys(above for folder in direct for above in upwards(folder)))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _range(self, folder: str) -> range:
        if not folder:
            return range(len(self._paths))
        # `0` is the character after `/`.
        return range(bisect_left(self._paths, f"{folder}/"), bisect_left(self._paths, f"{folder}0"))


class Sources:
    """`outline_of` reads a file's text, and `is_source` tells by a name whether that is of use."""

    def __init__(
        self,
        tree: FileTree,
        outline_of: Callable[[str, str], Outline],
        is_source: Callable[[str], bool],
    ) -> None:
        self.tree = tree
        self._outline_of, self._is_source = outline_of, is_source
        self.problems: dict[str, str] = {}  # Why a file that was needed could not be used.
        self._memos: dict[object, Any] = {}
        self._current: dict[str, _Entry] = {}

    @cached_property
    def paths(self) -> list[str]:
        first, second = _INSTALLED
        return [path for path in self.tree.paths if first not in path and second not in path]

    @cached_property
    def files(self) -> frozenset[str]:
        return frozenset(self.paths)

    @cached_property
    def folders(self) -> "Folders":
        return Folders(self.paths)

    def named(self, name: str) -> list[str]:
        """The files of one name, in any folder."""
        return [f"{folder}/{name}".lstrip("/") for folder in self.folders_before(f"{name}\0")]

    def folders_before(self, text: str) -> list[str]:
        """The folders that `text` follows in some path. A NUL in it stands for the path's end."""
        listing, found = self._listing, dict[str, None]()
        start = listing.find(text := f"/{text}")
        while start >= 0:
            found[listing[listing.rfind("\0", 0, start) + 2 : start]] = None
            start = listing.find(text, start + 1)
        return list(found)

    @cached_property
    def _listing(self) -> str:
        """One text is searched far faster than each path in turn."""
        return "\0/" + "\0/".join(self.paths) + "\0"

    def memo(self, compute: Callable[..., _Value], *arguments: object) -> _Value:
        """A result that is worked out once for this version of the repository."""
        key = (compute, arguments)
        if key not in self._memos:
            self._memos[key] = compute(*arguments)
        value: _Value = self._memos[key]
        return value

    def outline(self, path: str) -> Outline:
        _, packed, declarations, _ = self._entry(path)
        imports, language, problem = marshal.loads(packed)
        if problem:
            self.problems[path] = problem
        return Outline(list(map(Import._make, imports)), declarations, language, problem)

    def declarations(self, path: str) -> Sequence[tuple[str, str]]:
        declarations: Sequence[tuple[str, str]] = self._entry(path)[2]
        return declarations

    def is_generated(self, path: str) -> bool:
        return self._entry(path)[3]

    def read_all(self, *endings: str) -> list[str]:
        """The files with these endings, with their outlines at hand."""
        paths = [path for path in self.paths if path.lower().endswith(endings)]
        self.prefetch(paths)
        return paths

    def prefetch(self, paths: Sequence[str], progress: Progress | None = None) -> None:
        """Read, on all cores, those of the files that are not in the cache."""
        stale = [path for path in paths if self._is_source(path) and not self._recalled(path)]
        entries = map_on_all_cores(self._read, stale, _FILES_PER_WORKER, progress)
        for path, entry in zip(stale, entries, strict=True):
            self._store(path, entry)
        self.save()

    def save(self) -> None:
        if self._outlines.unsaved:
            self._outlines.save(self.files)

    def text(self, path: str) -> str:
        return _decoded((self.tree.read(path) or b"") if path in self.files else b"")

    def json(self, path: str) -> dict[str, Any]:
        return self.memo(self._parsed, path, manifests.json_with_comments) or {}

    def toml(self, path: str) -> dict[str, Any]:
        return self.memo(self._parsed, path, manifests.toml) or {}

    def manifest(self, path: str) -> Manifest:
        found = manifests.reader_of(path)
        return (found and self.memo(self._parsed, path, found[1].read)) or Manifest()

    def manifests_in(self, folder: str) -> list[Manifest]:
        return self.memo(self._manifests_in, folder)

    def is_declared(self, folder: str, module: str) -> bool:
        """Whether a project at or above a folder depends on a library of this name."""
        declared = (each for above in upwards(folder) for each in self.manifests_in(above))
        return any(manifests.declares(each.dependencies, module) for each in declared)

    def _manifests_in(self, folder: str) -> list[Manifest]:
        nested = self.folders.get(f"{folder}/requirements".lstrip("/"), ())
        files = (*self.folders.get(folder, ()), *nested)
        return [self.manifest(file) for file in files if manifests.reader_of(file)]

    def _parsed(self, path: str, parse: Callable[[str], _Value]) -> _Value | None:
        try:
            return parse(self.text(path))
        except (ValueError, RecursionError) as error:
            self.problems[path] = str(error)
            return None

    def _entry(self, path: str) -> _Entry:
        if not self._recalled(path):
            self._store(path, self._read(path))
        return self._current[path]

    def _read(self, path: str) -> _Entry:
        version, data = self.tree.version(path), self.tree.read(path) or b""
        outline = self._outline_of(path, _decoded(data))
        imports = list(map(_interned, outline.imports))
        packed = marshal.dumps((imports, outline.language, outline.problem))
        return version, packed, tuple(map(tuple, outline.declarations)), is_marked_generated(data)

    def _recalled(self, path: str) -> bool:
        if path not in self._current and path not in self.tree.replaced:
            entry = self._outlines.entries.get(path)
            if entry and entry[0] == self.tree.version(path):
                self._current[path] = entry
        return path in self._current

    def _store(self, path: str, entry: _Entry) -> None:
        self._current[path] = entry
        if path not in self.tree.replaced:
            self._outlines.entries[path] = entry
            self._outlines.unsaved += 1

    @cached_property
    def _outlines(self) -> _Outlines:
        """The two sides of a change share those of the tree below them."""
        tree = self.tree
        while tree.base:
            tree = tree.base
        return tree.shared(_Outlines, lambda: _Outlines(tree.root))


def _interned(found: Import) -> tuple[object, ...]:
    """`marshal` interns such names again as it loads them, so that all files share one copy."""
    module, line, last_line, bindings, *rest = found
    bindings = tuple([(intern(member), intern(local)) for member, local in bindings])
    return intern(module), line, last_line, bindings, *rest


def _decoded(data: bytes) -> str:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
