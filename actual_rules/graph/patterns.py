"""The pattern of an `import` check, and of `allow`."""

import posixpath
import re
from collections.abc import Iterator

from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.parts import anchored
from actual_rules.graph.paths import upwards

_SCRIPT_ENDING = re.compile(r"(?:\.d)?\.[cm]?[jt]sx?$")
# Globs have no `..`, so relative imports and patterns are both spelt with these.
_UP, _HERE = "%up", "%here"
_DOTS = re.compile(r"(?<![^/{,])\.\.?(?![^/},])")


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
        self._by_place: dict[str, str | None] = {}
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
        for place in places:
            if place not in self._by_place:
                self._by_place[place] = next(self._covered_paths(place), None)
        found = [self._by_place[place] for place in places]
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
