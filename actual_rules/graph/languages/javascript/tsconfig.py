"""The tsconfig or jsconfig that governs a file, with all that it extends."""

import posixpath
import re
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from actual_rules.graph.languages.javascript.packages import Packages, split
from actual_rules.graph.manifests import strings, table
from actual_rules.graph.paths import folder_of, is_under, joined, name_of, upwards
from actual_rules.graph.sources import Sources

_MAIN_NAMES = ("tsconfig.json", "jsconfig.json")
_OTHER_NAME = re.compile(r"tsconfig\..+\.json")
_OWN_FOLDER = "${configDir}"
_MAX_CONFIGS = 64


class Config(NamedTuple):
    """Every path starts at the repository's top."""

    paths: dict[str, list[str]]
    base: str | None
    root_folders: list[str]
    output: list[str]
    source: list[str]
    included: list[str]
    excluded: list[str]
    references: list[str]

    def includes(self, path: str) -> bool:
        return _matches(path, self.included) and not _matches(path, self.excluded)


class Configs:
    def __init__(self, sources: Sources, packages: Packages) -> None:
        self._sources = sources
        self._packages = packages

    def governing(self, path: str) -> str | None:
        """As an editor chooses: the nearest config that includes the file, or else the nearest."""
        candidates = self._sources.memo(self._candidates, folder_of(path))
        including = (each for each in candidates if self.load(each).includes(path))
        with_aliases = (each for each in candidates if self.load(each).paths)
        return next(including, None) or next(with_aliases, None) or next(iter(candidates), None)

    def in_folder(self, folder: str) -> list[str]:
        """A folder's main config, the projects that it refers to, and its other configs."""
        files = self._sources.folders.get(folder, ())
        configs = [f for name in _MAIN_NAMES for f in files if name_of(f) == name][:1]
        for config in configs:
            if len(configs) < _MAX_CONFIGS:
                configs += [each for each in self.load(config).references if each not in configs]
        return [*configs, *(f for f in files if _OTHER_NAME.fullmatch(name_of(f)))]

    def load(self, file: str) -> Config:
        return self._sources.memo(self._load, file)

    def _candidates(self, folder: str) -> list[str]:
        memo = self._sources.memo
        return [config for above in upwards(folder) for config in memo(self.in_folder, above)]

    def _load(self, file: str) -> Config:
        # Each setting, and the folder of the config that gave it.
        settings: dict[str, tuple[Any, str]] = {}
        for each in self._with_parents(file):
            data = self._sources.json(each)
            if each in self._sources.problems:
                self._sources.problems.setdefault(file, f"{each}, which it extends, is broken")
            for key, value in (*table(data, "compilerOptions").items(), *data.items()):
                settings.setdefault(key, (value, folder_of(each)))

        def places(value: Any, folder: str) -> list[str]:
            found = (
                joined(folder_of(file), each.replace(_OWN_FOLDER, ".", 1))
                if each.startswith(_OWN_FOLDER)
                else joined(folder, each)
                for each in strings(value)
            )
            return [place for place in found if place is not None]

        def setting(*keys: str) -> list[str]:
            return [place for key in keys for place in places(*settings.get(key, (None, "")))]

        base = next(iter(setting("baseUrl")), None)
        aliases, folder = settings.get("paths", (None, ""))
        start = folder if base is None else base
        is_listed = "include" in settings or "files" in settings
        return Config(
            {alias: places(targets, start) for alias, targets in table(aliases).items()},
            base,
            setting("rootDirs"),
            setting("outDir", "declarationDir"),
            setting("rootDir"),
            setting("include", "files") if is_listed else [folder_of(file)],
            setting("exclude"),
            self._references(file),
        )

    def _with_parents(self, file: str) -> list[str]:
        """A config and all that it extends, those that override the others first."""
        found: list[str] = []
        pending = [file]
        while pending and len(found) < _MAX_CONFIGS:
            if (each := pending.pop()) not in found:
                found.append(each)
                names = strings(self._sources.json(each).get("extends"))
                pending += filter(None, (self._parent(folder_of(each), name) for name in names))
        return found

    def _parent(self, folder: str, written: str) -> str | None:
        before, marker, installed = written.replace("\\", "/").rpartition("node_modules/")
        if installed.startswith(".") and not marker:
            return self._config_at(joined(folder, before + installed))
        name, subpath = split(installed)
        if (package := self._packages.find(folder, name)) is None:
            return None
        exported = (each for each in self._packages.targets(package, subpath) if ".json" in each)
        named = strings(self._packages.manifest(package).get("tsconfig")) if subpath == "." else ()
        places = (*exported, *(joined(package, each) for each in (*named, subpath)))
        return next(filter(None, map(self._config_at, places)), None)

    def _references(self, file: str) -> list[str]:
        listed = self._sources.json(file).get("references")
        written = (table(each).get("path") for each in listed) if isinstance(listed, list) else ()
        places = (joined(folder_of(file), path) for path in strings(list(written)))
        return list(filter(None, map(self._config_at, places)))

    def _config_at(self, place: str | None) -> str | None:
        if place is None:
            return None
        spellings = (place, f"{place}.json", posixpath.join(place, _MAIN_NAMES[0]))
        return next((each for each in spellings if each in self._sources.files), None)


def _matches(path: str, patterns: list[str]) -> bool:
    """`*` may cross folders here. That errs only between configs that lie side by side."""
    for pattern in patterns:
        if "*" not in pattern:
            if is_under(path, pattern):
                return True
        elif fnmatchcase(path, pattern.replace("[", "[[]").replace("**/", "*")):
            return True
    return False
