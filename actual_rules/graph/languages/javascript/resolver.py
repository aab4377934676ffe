"""Resolving a specifier as tsc and bundlers do, but to source files and with nothing installed."""

import re
from collections.abc import Iterable, Iterator

from actual_rules.graph.imports import Dependency, Import
from actual_rules.graph.languages import Resolver
from actual_rules.graph.languages.javascript.packages import Packages, best_pattern, mapped, split
from actual_rules.graph.languages.javascript.tsconfig import Configs
from actual_rules.graph.manifests import strings, table
from actual_rules.graph.paths import folder_of, is_under, joined
from actual_rules.graph.sources import Sources

_CODE = (".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".cts", ".mjs", ".cjs")
_PLATFORMS = tuple(f".{p}{e}" for p in ("native", "web", "ios", "android") for e in _CODE[:4])
_ENDINGS = (*_CODE, ".json", ".vue", ".svelte", ".astro", *_PLATFORMS)
_COMPILED_FROM = {
    "js": (".ts", ".tsx", ".js", ".jsx", ".d.ts"),
    "jsx": (".tsx", ".jsx"),
    "mjs": (".mts", ".mjs", ".d.mts"),
    "cjs": (".cts", ".cjs", ".d.cts"),
}
# A loader or a scheme before the name, and a query or a fragment after it.
_BUNDLER_MARKS = re.compile(r"^(?:.*!|[a-z][\w-]*+:(?=[.@~]*+/(?!/))|npm:)|(?<=.)[?#].*")
_BUILT_FOLDER = re.compile(r"(?:dist|build|lib|out|es|esm|cjs|types)(?:/(?:esm?|cjs|types|src))*/")
_BUILT_ENDING = re.compile(r"(?:\.(?:esm?|cjs|umd|min|d))*\.[cm]?[jt]sx?$")
# These are often declared only in a bundler's settings, which are a program.
_CUSTOMARY = {"@": ("src", ".", "app"), "~": ("src", "app", "."), "~~": (".",), "@@": (".",)}
_CUSTOMARY |= {"$lib": ("src/lib",), "": (".", "public")}
# SvelteKit and React Router write these while they build.
_GENERATED = re.compile(r"/\$types|/\+types/")
# Node's modules win over a folder or a package of the same name.
_BUILT_IN = frozenset(
    """
    assert buffer child_process cluster console constants crypto dns domain events fs http https
    module net os path process querystring readline stream timers tls url util v8 vm zlib
    """.split()  # noqa: SIM905 - as a list it would fill a page
)

_Target = tuple[str, tuple[str, ...], str, bool]  # The fields of a `Dependency`, from its name on.


class ScriptResolver(Resolver):
    def __init__(self, sources: Sources) -> None:
        super().__init__(sources)
        self._packages = Packages(sources)
        self._configs = Configs(sources, self._packages)

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        folder, config = folder_of(path), self._configs.governing(path)
        package = next(iter(self._packages.above(folder)), "")
        for found in imports:
            specifier = _BUNDLER_MARKS.sub("", found.module).removeprefix("node:")
            if specifier.partition("/")[0] in (".", ".."):
                target = self._relative(path, config, specifier)
            elif found.module.startswith("node:"):
                target = specifier, (), "", False
            else:
                target = self.sources.memo(self._named, config, package, specifier)
            yield Dependency(found, specifier, *target)

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterator[str]:
        """A file of another package also goes by that package's name."""
        place = dependency.files[0] if dependency.files else dependency.place
        for package in (
            self.sources.memo(self._packages.above, folder_of(place))[:1] if place else ()
        ):
            if not is_under(path, package):
                inside = place[len(package) :].lstrip("/")
                for name in strings(self._packages.manifest(package).get("name")):
                    yield from (f"{name}/{each}" for each in (inside, inside.removeprefix("src/")))

    def _relative(self, path: str, config: str | None, specifier: str) -> _Target:
        if (place := joined(folder_of(path), specifier)) is None or "node_modules" in place:
            return specifier, (), "", False
        is_folder = specifier.endswith(("/", "/.", "/..")) or specifier in (".", "..")
        file = self._index(place) if is_folder else self._file(place)
        if path.endswith((".js", ".mjs", ".cjs")) and place in self.sources.files:
            file = place
        if not file:
            roots = self._configs.load(config).root_folders if config else []
            insides = (place[len(root) :] for root in roots if is_under(place, root))
            merged = (f"{root}/{i.lstrip('/')}".lstrip("/") for i in insides for root in roots)
            file = self._first(merged) or self._source_of(place)
        return place, (file,) if file else (), place, not (file or _GENERATED.search(place))

    def _named(self, config: str | None, package: str, specifier: str) -> _Target:
        aliased, searched = self._aliased(config, specifier)
        file = self._first((*aliased, *searched))
        places = [] if file else self._in_packages(package, specifier)
        file = file or self._first(places) or self._unbuilt((*places, *aliased))
        if file:
            return specifier, (file,), file, False
        # A library may have an alias's name, or be what the alias stands for.
        is_library = not places and self._packages.is_declared(package, specifier)
        own = [] if is_library else [p for p in (*aliased, *places) if "node_modules" not in p]
        return specifier, (), next(iter(own), ""), bool(own)

    def _aliased(self, config: str | None, specifier: str) -> tuple[list[str], list[str]]:
        """The places that an alias names, and those where any name at all is looked for."""
        if not config:
            return [], []
        settings = self._configs.load(config)
        pattern, rest = best_pattern(settings.paths, specifier) or ("*", "")
        targets = (joined("", t.replace("*", rest, 1)) for t in settings.paths.get(pattern, ()))
        places = [place for place in targets if place is not None]
        base = None if settings.base is None else joined(settings.base, specifier)
        searched = [base] if base else []
        first = joined(settings.base, split(specifier)[0]) if settings.base is not None else None
        if pattern == "*":
            is_own = (
                first in self.sources.folders and "/" in specifier and _is_no_builtin(specifier)
            )
            return (searched if is_own and not places else []), [*places, *searched]
        return places, searched

    def _in_packages(self, package: str, specifier: str) -> list[str]:
        """The places that a name stands for by way of a `package.json`, or by custom."""
        first, _, rest = specifier.partition("/")
        if specifier.startswith("#"):
            imports = table(self._packages.manifest(package), "imports")
            targets = list(mapped(imports, specifier))
            own = [joined(package, each) for each in targets if each.startswith(".")]
            named = (each for each in targets if not each.startswith((".", "#")))
            others = [place for each in named for place in self._in_packages(package, each)]
            return [*filter(None, own), *others]
        if (first in _CUSTOMARY and rest) or first == "$lib":
            folders = _CUSTOMARY[first]
            return list(filter(None, (joined(package, f"{f}/{rest}") for f in folders)))
        name, subpath = split(specifier)
        member = self._packages.find(package, name)
        if member is None or not (
            _is_no_builtin(name) or self._packages.is_declared(package, name)
        ):
            return []
        plain = (joined(member, each) for each in (subpath, f"src/{subpath}"))
        return [*self._packages.targets(member, subpath), *(p for p in plain if p is not None)]

    def _unbuilt(self, places: Iterable[str]) -> str | None:
        return next(filter(None, map(self._source_of, places)), None)

    def _source_of(self, place: str) -> str | None:
        """The file that a build would compile to this place."""
        package = next(iter(self._packages.above(folder_of(place))), "")
        stem = _BUILT_ENDING.sub("", place)
        configs = map(self._configs.load, self.sources.memo(self._configs.in_folder, package))
        guesses = [
            (root, stem[len(output) :])
            for config in configs
            for output in config.output
            if output and is_under(stem, output)
            for root in config.source or (f"{package}/src", package)
        ]
        inside = stem[len(package) :].lstrip("/")
        if built := _BUILT_FOLDER.match(f"{inside}/"):
            guesses += ((root, inside[built.end() :]) for root in (f"{package}/src", package))
        return self._first(f"{root}/{rest.lstrip('/')}".strip("/") for root, rest in guesses)

    def _first(self, places: Iterable[str]) -> str | None:
        return next(filter(None, map(self._file, places)), None)

    def _file(self, place: str) -> str | None:
        return self._plain_file(place) or self._index(place)

    def _plain_file(self, place: str) -> str | None:
        files = self.sources.files
        stem, _, ending = place.rpartition(".")
        for source in _COMPILED_FROM.get(ending, ()):
            if stem + source in files:
                return stem + source
        if place in files and "/" not in ending and stem:
            return place
        for source in _ENDINGS:
            if place + source in files:
                return place + source
        return None

    def _index(self, folder: str) -> str | None:
        if folder not in self.sources.folders:
            return None
        is_package = f"{folder}/package.json".lstrip("/") in self.sources.files
        entries = self._packages.targets(folder, ".") if is_package else []
        places = (*entries, f"{folder}/index".lstrip("/"))
        return next(filter(None, map(self._plain_file, places)), None)


def _is_no_builtin(specifier: str) -> bool:
    return specifier.partition("/")[0] not in _BUILT_IN
