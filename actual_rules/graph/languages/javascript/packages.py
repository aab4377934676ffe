"""The repository's own npm packages, and what their `exports` and `imports` point to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from actual_rules.graph.manifests import DEPENDENCY_TABLES, strings, table
from actual_rules.graph.paths import folder_of, joined, nearest, upwards
from actual_rules.graph.sources import Sources

_ENTRY_FIELDS = ("source", "types", "typings", "module", "main", "svelte", "browser")
_PACKAGE_NAME = re.compile(r"(?:@[^/]*+/)?[^/]*+")
_NOT_INSTALLED = re.compile(r"/(?:_*fixtures?_*|testdata|__mocks__|templates?)/")
_RELEASE = re.compile(r"[\^~=v]*+((?:0\.){0,2}\d+)")
_MAX_CONDITION_DEPTH = 8


class Packages:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def manifest(self, package: str) -> dict[str, Any]:
        return self._sources.json(f"{package}/package.json".lstrip("/"))

    def above(self, folder: str) -> list[str]:
        """The packages that hold a folder, nearest first."""
        return [each for each in upwards(folder) if each in self._folders]

    def is_declared(self, folder: str, specifier: str) -> bool:
        return self._wanted(folder, split(specifier)[0]) is not None

    def find(self, folder: str, name: str) -> str | None:
        """The package that a name means to a file in `folder`, if it is in the repository."""
        holder, wanted = self._wanted(folder, name) or ("", "")
        protocol, _, place = wanted.partition(":")
        if protocol in ("file", "link", "portal", "workspace") and place.startswith("."):
            return package if (package := joined(holder, place)) in self._folders else None
        if protocol == "workspace" and "@" in place[1:]:
            name = place.rpartition("@")[0]
        for package in nearest(folder, self._by_name.get(name, ())):
            manifest = self.manifest(package)
            if package in upwards(folder) and "exports" in manifest and not wanted:
                return package
            if not _NOT_INSTALLED.search(f"/{package}/") and _fits(wanted, manifest):
                return package
        return None

    def targets(self, package: str, subpath: str) -> list[str]:
        """Where the manifest says that `.` or `./x` is, the likeliest first."""
        manifest = self.manifest(package)
        exports = manifest.get("exports")
        if not any(key.startswith(".") for key in table(exports)):
            exports = {".": exports}
        targets = list(mapped(table(exports), subpath))
        if subpath == ".":
            targets += (each for field in _ENTRY_FIELDS for each in strings(manifest.get(field)))
        return [place for target in targets if (place := joined(package, target)) is not None]

    def _wanted(self, folder: str, name: str) -> tuple[str, str] | None:
        """The nearest package that depends on a name, and the version that it asks for."""
        for package in self.above(folder):
            for key in DEPENDENCY_TABLES:
                if name in (versions := table(self.manifest(package), key)):
                    return package, str(versions[name])
        return None

    @cached_property
    def _folders(self) -> set[str]:
        return set(map(folder_of, self._sources.named("package.json")))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        packages = defaultdict(list)
        for package in self._folders:
            for name in strings(self.manifest(package).get("name")):
                packages[name].append(package)
        return packages


def split(specifier: str) -> tuple[str, str]:
    """A package's name, and the subpath as `exports` spells it."""
    name = _PACKAGE_NAME.match(specifier)
    assert name
    return name[0], f".{specifier[name.end() :]}".rstrip("/")


def best_pattern(patterns: Iterable[str], specifier: str) -> tuple[str, str] | None:
    """The pattern that tsc and Node would choose, and what its `*` stands for."""
    best, longest = None, (-1, 0)
    for pattern in patterns:
        prefix, star, suffix = pattern.partition("*")
        if not star and pattern == specifier:
            return pattern, ""
        rest = specifier[len(prefix) :]
        is_match = star and specifier.startswith(prefix) and rest.endswith(suffix)
        if is_match and (len(prefix), len(suffix)) > longest:
            best, longest = (pattern, rest.removesuffix(suffix)), (len(prefix), len(suffix))
    return best


def mapped(mapping: dict[str, Any], specifier: str) -> Iterator[str]:
    """The targets under every condition, since any build may be the one that is meant."""
    if found := best_pattern(mapping, specifier):
        yield from (target.replace("*", found[1]) for target in _leaves(mapping[found[0]]))


def _leaves(value: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list) and depth < _MAX_CONDITION_DEPTH:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(each, depth + 1)


def _fits(wanted: str, manifest: dict[str, Any]) -> bool:
    """A package manager links a member of the workspace unless another release is asked for."""
    if wanted.startswith(("npm:", "git", "http")):
        return False
    asked, own = _RELEASE.match(wanted), _RELEASE.match(str(manifest.get("version", "")))
    return not (asked and own) or own[1] in (asked[1], "0.0.0")
