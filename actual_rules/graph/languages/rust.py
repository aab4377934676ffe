"""Rust's `use` declarations, modules, and paths that are used without `use`."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from actual_rules.graph.imports import (
    EVERY_MEMBER,
    WHOLE,
    Blocks,
    Declaration,
    Dependency,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language, Resolver, spelling
from actual_rules.graph.manifests import table
from actual_rules.graph.paths import folder_of, joined, name_of, nearest, upwards

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

_COMMENT = r"/\*(?:[^*/]++|\*(?!/)|/(?!\*)|{})*+(?:\*/)?"
_NOT_CODE = re.compile(
    rf"//.*|{_COMMENT.format(_COMMENT.format(_COMMENT.format('/')))}"
    r"""|\b[bc]?r(#{0,255}+)"[\s\S]*?(?:"\1|\Z)|"(?:[^"\\]++|\\[\s\S])*+"?"""
    r"|'(?:[^'\\\n]|\\.[\w{}]{0,10})'"
)
_ITEM = re.compile(
    r"\b(?:use\s++(?P<tree>[\w\s:{},*#$]++);?"
    r"|extern\s++crate\s++(?P<crate>\w++(?:\s++as\s++\w++)?)"
    r"|mod\s++(?:r#)?(?P<module>\w++)\s*+(?P<body>[;{])"
    r'|path\s*+=\s*+"(?P<file> ++)"\s*+\]'
    r"|(?<![\w>]::)(?<!\(in )(?<!\.)(?P<path>[a-z_]\w*+(?:::(?:r#)?\w++)++))"
)
_INLINE_MODULE = re.compile(r"mod(?<!\wmod)\s++(?:r#)?(\w++)\s*+\{")
_USE_TOKEN = re.compile(r"[{},]|[^{},]++")
_MAX_NESTING = 32
_INLINE = "."  # In place of a file, for a module whose body follows its name.
_ROOT_NAMES = ("lib.rs", "main.rs")
_TARGET_KINDS = ("bin", "test", "example", "bench")
_TARGET_FILE = re.compile(
    r"build\.rs|src/main\.rs|(?:src/bin|tests|examples|benches)/[^/]+(?:/main)?\.rs"
)


def _read(path: str, text: str) -> Outline:
    code = blanked(text, _NOT_CODE)
    lines, blocks = Lines(text), Blocks(code, _INLINE_MODULE, "::")
    imports, modules, file = [], [], ""
    paths: dict[tuple[str, str], Import] = {}
    for item in _ITEM.finditer(code):
        within = blocks.at(item.start())
        if item["file"]:
            file = text[item.start("file") : item.end("file")]
        elif item["module"]:
            name = f"{within}::{item['module']}".removeprefix("::")
            modules.append(Declaration(name, file if item["body"] == ";" else _INLINE))
            file = ""
        elif used := (item["path"] or "").replace("r#", ""):
            found = Import(used, *lines.of(item), form="path", within=within)
            paths.setdefault((used, within), found)
        else:
            place = lines.of(item)
            for module, binding in _unfolded(item["tree"] or item["crate"]):
                imports.append(Import(module, *place, (binding,), within=within))
    return Outline([*imports, *paths.values()], tuple(modules))


def _unfolded(tree: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """`a::{b, c::*}` gives `a::b` and `a::c`, each with its binding."""
    prefixes: list[list[str]] = [[]]
    parts: list[str] = []
    alias = None
    for token in (*_USE_TOKEN.findall(tree.replace("r#", "").replace("$", "")), ","):
        if token not in "{},":
            parts = token.replace("::", " ").split()
            parts, alias = (parts[:-2], parts[-1]) if parts[-2:-1] == ["as"] else (parts, None)
            continue
        whole = [*prefixes[-1], *parts]
        if token == "{" and len(prefixes) < _MAX_NESTING:
            prefixes.append(whole[:_MAX_NESTING])
        elif parts and parts[-1] == EVERY_MEMBER:
            yield "::".join(whole[:-1]), (EVERY_MEMBER, "")
        elif parts:
            whole = whole[:-1] if parts == ["self"] and whole[1:] else whole
            yield "::".join(whole), (WHOLE, alias or whole[-1])
        if token == "}" and len(prefixes) > 1:
            prefixes.pop()
        parts = []


class _Module(NamedTuple):
    crate: str  # The crate's root file.
    path: tuple[str, ...] = ()

    def child(self, *names: str) -> "_Module":
        return _Module(self.crate, (*self.path, *filter(None, names)))


class _Resolver(Resolver):
    """A path leads to the file of the innermost module that it names."""

    def __init__(self, sources: "Sources") -> None:
        super().__init__(sources)
        self._files: dict[_Module, str] = {}
        self._modules: dict[str, _Module] = {}
        paths = sources.read_all(".rs")
        for root in self._crate_roots(paths):
            if root not in self._modules or name_of(root) not in _ROOT_NAMES:
                self._add(root, _Module(root))
        # A file that nothing declares yet is taken to be where its name puts it.
        for path in paths:
            if path not in self._modules:
                self._add(path, self._by_layout(path))

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        home = self._modules.get(path) or self._by_layout(path)
        bound = {
            (found.within, local): found.module for found in imports for _, local in found.bindings
        }
        for found in imports:
            first, separator, rest = found.module.partition("::")
            used = bound.get((found.within, first)) or bound.get(("", first), first)
            is_own_binding = used == found.module or used.startswith(f"{first}::")
            full = found.module if is_own_binding else f"{used}{separator}{rest}"
            yield self._dependency(path, home.child(*found.within.split("::")), found, full)

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterator[str]:
        first, _, rest = dependency.name.partition("::")
        if first == "crate" and (name := self._library_name(self._package_of(path))):
            yield f"{name}::{rest}"

    def _dependency(self, path: str, module: _Module, found: Import, full: str) -> Dependency:
        written, parts = spelling(found, "::"), full.split("::")
        crates = self.sources.memo(self._crates_for, self._package_of(path))
        name, library = crates.get(parts[0], (parts[0], None))
        if parts[0] in ("crate", "self", "super") or module.child(parts[0]) in self._files:
            name, target = "crate", _followed(module, parts)
        elif library:
            target = _Module(library, tuple(parts[1:]))
        else:
            return Dependency(found, written, "::".join((name, *parts[1:])))
        depth = len(target.path)
        while depth and _Module(target.crate, target.path[:depth]) not in self._files:
            depth -= 1
        file = self._files.get(_Module(target.crate, target.path[:depth]))
        name = "::".join((name, *target.path))
        is_missing = not file or self._lacks_module(file, target.path[depth:])
        files = (file,) if file and not is_missing else ()
        return Dependency(found, written, name, files, is_missing=is_missing)

    def _lacks_module(self, file: str, rest: tuple[str, ...]) -> bool:
        """Whether the path goes on through a module that the file neither has nor re-exports."""
        if len(rest) < 2 or not rest[0].islower():
            return False
        outline = self.sources.outline(file)
        names = {local for found in outline.imports for _, local in found.bindings}
        return names.isdisjoint((rest[0], "")) and "!" not in self.sources.text(file)

    def _add(self, path: str, module: _Module) -> None:
        """Records a file's module, and the modules below it."""
        pending = [(path, module, not module.path)]
        while pending:
            path, module, owns_folder = pending.pop()
            self._files.setdefault(module, path)
            if self._modules.setdefault(path, module) != module:
                continue
            folder = folder_of(path) if owns_folder or path.endswith("/mod.rs") else path[:-3]
            for name, given in self.sources.declarations(path):
                child = module.child(*name.split("::"))
                place = f"{folder}/{name.replace('::', '/')}".lstrip("/")
                places = [f"{place}.rs", f"{place}/mod.rs"]
                if given == _INLINE:
                    self._files.setdefault(child, path)
                elif given:
                    places = [joined(folder_of(place if "::" in name else path), given) or ""]
                file = next(filter(self.sources.files.__contains__, places), None)
                if file and given != _INLINE and len(child.path) < _MAX_NESTING:
                    pending.append((file, child, bool(given)))

    def _by_layout(self, path: str) -> _Module:
        folders = upwards(folder_of(path))
        roots = (f"{folder}/{name}".lstrip("/") for folder in folders for name in _ROOT_NAMES)
        source = next((f for f in folders if name_of(f) == "src"), self._package_of(path))
        root = next(filter(self.sources.files.__contains__, roots), f"{source}/lib.rs".lstrip("/"))
        parts = path[len(folder_of(root)) :].lstrip("/")[:-3].split("/")
        return _Module(root, tuple(parts[:-1] if parts[-1] == "mod" or path == root else parts))

    def _crate_roots(self, paths: Sequence[str]) -> Iterator[str]:
        """Libraries come first, since a file that a test also includes is the library's."""
        libraries = map(self._library, self._packages)
        yield from filter(self.sources.files.__contains__, libraries)
        yield from (path for path in paths if name_of(path) == "lib.rs")
        for package, manifest in self._packages.items():
            for target in (t for kind in _TARGET_KINDS for t in _tables(manifest.get(kind))):
                if (file := joined(package, str(target.get("path")))) in self.sources.files:
                    yield str(file)
        for path in paths:
            if _TARGET_FILE.fullmatch(path[len(self._package_of(path)) :].lstrip("/")):
                yield path
        yield from (path for path in paths if name_of(path) == "main.rs")

    def _crates_for(self, package: str) -> dict[str, tuple[str, str | None]]:
        """By the name that a package uses: a crate's own name, and its root if it is here."""
        crates = {
            self._library_name(each): each for each in reversed(nearest(package, self._packages))
        }
        known: dict[str, tuple[str, str | None]] = {
            name: (name, self._library(folder)) for name, folder in crates.items()
        }
        for key, spec, base in self._declared(package):
            folder = joined(base, spec["path"]) if isinstance(spec.get("path"), str) else None
            local = key.replace("-", "_")
            if folder is not None and folder in self._packages:
                name = self._library_name(folder)
                known[local if "package" in spec else name] = name, self._library(folder)
            else:
                known[local] = str(spec.get("package", key)).replace("-", "_"), None
        return known

    def _declared(self, package: str) -> Iterator[tuple[str, dict[str, Any], str]]:
        """Each dependency's key and details, and the folder that its `path` starts from."""
        manifest = self._packages.get(package, {})
        top = next(
            (f for f in upwards(package) if "workspace" in self._packages.get(f, ())), package
        )
        shared = table(self._packages.get(top), "workspace", "dependencies")
        patched = table(self._packages.get(top), "patch", "crates-io")
        for section in (manifest, *table(manifest, "target").values()):
            for kind in ("dev-dependencies", "build-dependencies", "dependencies"):
                for key, spec in table(section, kind).items():
                    if key in patched or table(spec).get("workspace"):
                        yield key, table(patched.get(key) or shared.get(key)), top
                    else:
                        yield key, table(spec), package

    def _library(self, package: str) -> str:
        path = table(self._packages[package], "lib").get("path", "src/lib.rs")
        return joined(package, str(path)) or ""

    def _library_name(self, package: str) -> str:
        names = (table(self._packages.get(package), key).get("name") for key in ("lib", "package"))
        return str(next(filter(None, names), "")).replace("-", "_")

    def _package_of(self, path: str) -> str:
        return next((folder for folder in upwards(folder_of(path)) if folder in self._packages), "")

    @cached_property
    def _packages(self) -> dict[str, dict[str, Any]]:
        files = self.sources.named("Cargo.toml")
        return {folder_of(file): self.sources.toml(file) for file in files}


def _followed(module: _Module, parts: list[str]) -> _Module:
    path = list(module.path)
    for part in parts[:_MAX_NESTING]:
        if part in ("crate", "super"):
            del path[0 if part == "crate" else -1 :]
        elif part != "self":
            path.append(part)
    return _Module(module.crate, tuple(path))


def _tables(value: object) -> list[dict[str, Any]]:
    return list(map(table, value)) if isinstance(value, list) else []


LANGUAGE = Language("rust", "::", "use {};", _read, _Resolver)
