"""The two sorts of pattern in architecture checks: for parts of a repository, and for imports."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.paths import folder_of, name_of, upwards
from actual_rules.graph.sources import Sources
from actual_rules.model.records import Glob
from actual_rules.parsing.globs import compile_globs

# These speak for their folder, and are no part beside its other files.
_FOLDER_FILES = ("__init__", "index", "mod")
_SCRIPT_ENDING = re.compile(r"(?:\.d)?\.[cm]?[jt]sx?$")
# Globs have no `..`, so relative imports and patterns are both spelt with these.
_UP, _HERE = "%up", "%here"
_DOTS = re.compile(r"(?<![^/{,])\.\.?(?![^/},])")


def anchored(pattern: str, root: str = "") -> list[Glob]:
    """Globs that start at `root`, and name folders rather than all that is in them."""
    return compile_globs(f"/{pattern.strip().rstrip('/').removesuffix('/**')}", root)


class Parts:
    """The folders, or files, that some globs name. Raises `ParseError` for a bad glob.

    A name may leave out a file's ending. `features/*` names folders, or files if there are none.
    """

    def __init__(self, patterns: Sequence[str], root: str) -> None:
        self.globs = [glob for pattern in patterns for glob in anchored(pattern, root)]
        self._by_folder: dict[str, str | None] = {}

    def holding(self, path: str, sources: Sources) -> str | None:
        """The part that a file, or a place without one, belongs to."""
        if part := self._outermost(folder_of(path)):
            return part
        stem = posixpath.splitext(path)[0]
        for glob in self.globs:
            if not (glob.matches(stem) or glob.matches(path)):
                continue
            # Rust keeps a module's own code in `a.rs`, beside its folder `a`.
            if stem in sources.folders or not name_of(glob.text).endswith("*"):
                return stem
            if name_of(stem) not in _FOLDER_FILES and not sources.memo(
                _names_folder, sources, glob
            ):
                return stem
        return None

    def _outermost(self, folder: str) -> str | None:
        if folder not in self._by_folder:
            above = reversed(upwards(folder)[:-1])
            named = (each for each in above if any(glob.matches(each) for glob in self.globs))
            self._by_folder[folder] = next(named, None)
        return self._by_folder[folder]


def _names_folder(sources: Sources, glob: Glob) -> bool:
    return any(map(glob.matches, sources.folders))


class ImportPattern:
    """A glob over an import's name as written, its name in full, and the path that it leads to.

    It covers a module and all inside it. Raises `ParseError` for a bad glob.
    """

    def __init__(self, pattern: str, root: str) -> None:
        self.pattern = pattern.strip().removeprefix("node:")
        self._root = root
        self._globs = {mark: anchored(_slashed(self.pattern, mark)) for mark in ("/", ".", "::")}
        # One word names a package, not any file that happens to be called so.
        self._is_long = any(mark in self.pattern for mark in ("/", ".", "::"))
        self._known: dict[tuple[str, str], str | None] = {}

    def covering(self, graph: ImportGraph, path: str, dependency: Dependency) -> str | None:
        """The outermost module or folder that the pattern covers and the import lies in."""
        language = graph.language(path)
        assert language
        mark = language.separator
        for name in (dependency.written, dependency.name):
            if covered := self._covered(name, mark):
                return covered
        others = graph.other_names(path, dependency, loosely=self._is_long)
        if covered := next(filter(None, (self._covered(name, mark) for name in others)), None):
            return covered
        if not (places := targets_of(dependency)) or ("/" not in self.pattern and mark != "/"):
            return None
        found = [next(self._covered_paths(place), None) for place in places]
        return found[0] if all(found) else None

    def _covered_paths(self, place: str) -> Iterator[str]:
        inside = place.removeprefix(f"{self._root}/") if "/" in self.pattern else place
        for path in dict.fromkeys((place, inside)):
            for name in (path, posixpath.splitext(path)[0]):
                if covered := self._covered(name, "/"):
                    yield covered

    def _covered(self, name: str, mark: str) -> str | None:
        if (name, mark) not in self._known:
            slashed, globs = _slashed(name, mark), self._globs[mark]
            covered = None
            if any(glob.needle in slashed for glob in globs):
                bare = [_SCRIPT_ENDING.sub("", slashed)] if "/" in slashed else []
                outwards = (*reversed(upwards(slashed)[:-1]), *bare)
                covered = next((n for n in outwards if any(g.matches(n) for g in globs)), None)
            self._known[name, mark] = covered
        return self._known[name, mark]


def targets_of(dependency: Dependency) -> tuple[str, ...]:
    """The files that an import leads to, or else the place where one would be."""
    return dependency.files or ((dependency.place,) if dependency.place else ())


def _slashed(name: str, mark: str) -> str:
    """A module's name with `/` between its parts."""
    if mark == "." and "/" not in name:
        rest = name.lstrip(".")
        dots = len(name) - len(rest)
        name = ("./" if dots == 1 else "../" * (dots - 1)) + rest.replace(".", "/")
    elif mark != ".":
        name = name.replace(mark, "/")
    if "." not in name:
        return name
    name = name[2:] if name.startswith("./../") else name
    return _DOTS.sub(lambda dots: _UP if dots[0] == ".." else _HERE, name)
