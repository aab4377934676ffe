"""Python's imports, from several source roots and with namespace packages."""

import re
import sys
from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    WHOLE,
    Dependency,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language, Resolver
from actual_rules.graph.manifests import strings, table
from actual_rules.graph.paths import folder_of, joined, name_of, nearest, upwards

_LONG_STRING = r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:""")?'
_NOT_CODE = re.compile(
    "|".join(
        (r"#.*|\\\n", _LONG_STRING, _LONG_STRING.replace('"', "'"), DOUBLE_QUOTED, SINGLE_QUOTED)
    )
)
# With a letter first, and not `\b`, the search skips most of the text.
_STATEMENT = re.compile(
    r"(?:f(?<!\wf)rom\b(?P<module>[\w. \t]{1,300}?)\bi|i(?<!\wi))mport\b[ \t]*+"
    r"(?:\((?P<listed>[\w\s,]*+)\)?|(?P<names>[\w \t,.*]++))"
)
_CALL = re.compile(r'(?:import_module|__import__)\(\s*+(?:name\s*=\s*)?"( ++)"\s*+[,)]')
_MODULE = re.compile(r"[\w.]+")
_TYPE_CHECKING = re.compile(
    r"^([ \t]*+)(?:el)?if[ \t(]++(?:\w++\.)?TYPE_CHECKING\b(?:[ \t)]*+| and [^:\n]*+):"
    r".*+(?:\n(?:\1[ \t].*+|[ \t]*+(?:\).*+)?$))*+",
    re.MULTILINE,
)
_DEFINITION = re.compile(r"\n *+(?:def|class) ")

_ENDINGS = ("/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx")
_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "manage.py")
_NOT_INSTALLED = re.compile(r"/(?:fixtures|testdata|examples?|_?vendor|third_party|tests?/[^/]+)/")
_SOURCE_SETTINGS = (
    ("setuptools", "package-dir", ""),
    ("setuptools", "packages", "find", "where"),
    ("pytest", "ini_options", "pythonpath"),
    ("pytest", "pythonpath"),
    ("maturin", "python-source"),
    ("pdm", "build", "package-dir"),
    ("uv", "build-backend", "module-root"),
)


def _read(path: str, text: str) -> Outline:
    code = blanked(text[: _end_of_imports(text)], _NOT_CODE)
    blocks = _TYPE_CHECKING.finditer(code) if "TYPE_CHECKING" in code else ()
    bounds = [offset for block in blocks for offset in block.span()]
    lines = Lines(text)
    imports = [
        Import(module, *lines.of(match), bindings, bisect(bounds, match.start()) % 2 == 1)
        for match in _STATEMENT.finditer(code)
        for module, bindings in _imported(match)
    ]
    imports += (
        Import(module, *lines.of(call), form="call")
        for call in _CALL.finditer(code)
        if _MODULE.fullmatch(module := text[call.start(1) : call.end(1)])
    )
    return Outline(imports)


def _end_of_imports(text: str) -> int:
    """Most files import only at the top, and the rest of them need not be scanned."""
    last = text.rfind("import")
    definition = _DEFINITION.search(text, last) if last >= 0 else None
    return definition.start() if definition else len(text) * (last >= 0)


def _imported(match: re.Match[str]) -> Iterator[tuple[str, tuple[tuple[str, str], ...]]]:
    items = (item.split() for item in (match["listed"] or match["names"] or "").split(","))
    pairs = [(words[0], words[-1]) for words in items if words]
    if match["module"] is None:
        yield from ((module, ((WHOLE, local),)) for module, local in pairs)
    elif module := "".join(match["module"].split()):
        yield module, tuple((name, "" if name == EVERY_MEMBER else local) for name, local in pairs)


class _Resolver(Resolver):
    """Imports are looked up from every folder that may be on `sys.path`, the likeliest first."""

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        for found in imports:
            members = [member for member, _ in found.bindings] or [WHOLE]
            for member in members:
                dot = "." if member and not found.module.endswith(".") else ""
                written = f"{found.module}{dot}{member}"
                name, files, place, is_missing = self._target(path, found, member)
                written, name, place = map(sys.intern, (written, name, place))
                yield Dependency(found, written, name, files, place, is_missing)

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterator[str]:
        if place := dependency.place:
            for root in self.sources.memo(self._outside_packages, folder_of(place)):
                if loosely or self.sources.memo(self._is_root, root):
                    yield place[len(root) :].lstrip("/").replace("/", ".")

    def _target(
        self, path: str, found: Import, member: str
    ) -> tuple[str, tuple[str, ...], str, bool]:
        """The fields of a `Dependency`, from its name on."""
        module = found.module.lstrip(".")
        dots, inside = len(found.module) - len(module), module.replace(".", "/")
        root = joined(path, "../" * dots) if dots else self._root_for(path, inside, member)
        if root is None:
            return f"{module}.{member}".rstrip("."), (), "", False
        package = f"{root}/{inside}".strip("/")
        place = f"{package}/{member}".strip("/")
        file = self._file(place) or self._file(package)
        is_folder = (package if member == EVERY_MEMBER else place) in self.sources.folders
        is_missing = not (file or is_folder) and found.form != "call"
        name = place if dots else f"{inside}/{member}".rstrip("/")
        return name.replace("/", "."), (file,) if file else (), place, is_missing

    def _file(self, place: str) -> str | None:
        files = self.sources.files
        return next((f for end in _ENDINGS if (f := f"{place}{end}".lstrip("/")) in files), None)

    def _root_for(self, path: str, module: str, member: str) -> str | None:
        """The folder that an absolute import starts from, or `None` for a library."""
        top = module.partition("/")[0]
        if top in sys.stdlib_module_names:
            return None
        # Most imports stay in their own package, and no manifest need be read for those.
        home = self.sources.memo(self._outermost_package, folder_of(path))
        if name_of(home) == top and self._file(f"{folder_of(home)}/{module}") not in (None, path):
            return folder_of(home)
        if not self.sources.memo(self._holders, top):
            return None
        roots = self.sources.memo(self._roots_of, folder_of(path), top)
        for root in roots:
            place = f"{root}/{module}".lstrip("/")
            if (self._file(f"{place}/{member}") or self._file(place)) not in (None, path):
                return root
        # Nothing is there, so it is ours only if its package is.
        package = module if member else folder_of(module)
        for root in filter(self._is_certain, roots):
            is_shared = (
                package == top or f"{root}/{package}".lstrip("/") not in self.sources.folders
            )
            if self._is_package(f"{root}/{top}".lstrip("/")) or not is_shared:
                return root
        return None

    def _roots_of(self, folder: str, top: str) -> list[str]:
        """Where `top` may come from, for a file in a folder."""
        holders, above = self.sources.memo(self._holders, top), self._outside_packages(folder)
        is_library = self.sources.is_declared(folder, top)
        # A script also sees the files beside it, unless a library has taken the name.
        own = [
            root for root in above if root in holders and (self._is_root(root) or not is_library)
        ]
        own.sort(key=lambda root: root != folder and not self._is_root(root))
        others = [r for r in holders.difference(above) if self._offers(r, top, is_library)]
        if is_library:
            own = [root for root in own if self._file(f"{root}/{top}") or root in self._configured]
        return [*own, *nearest(folder, others)]

    def _offers(self, root: str, top: str, is_library: bool) -> bool:
        """Whether another part of the repository can import `top` from this root."""
        place = f"{root}/{top}".lstrip("/")
        if root in self._configured:
            return not is_library or self._is_package(place) or self._is_project_named(root, top)
        if _NOT_INSTALLED.search(f"/{place}/"):
            return False
        if is_library:
            return self._is_project_named(root, top)
        return self._is_package(place) or (place in self.sources.folders and self._is_root(root))

    def _is_project_named(self, root: str, top: str) -> bool:
        """A member of a workspace is declared as a dependency, just as a library is."""
        names = (
            each.name or ""
            for folder in (root, folder_of(root))
            for each in self.sources.manifests_in(folder)
        )
        return any(top.lower() in re.sub(r"[-.]", "_", name.lower()) for name in names)

    def _is_package(self, folder: str) -> bool:
        return bool(folder) and f"{folder}/__init__.py" in self.sources.files

    def _outermost_package(self, folder: str) -> str:
        return next(filter(self._is_package, reversed(upwards(folder))), "")

    def _outside_packages(self, folder: str) -> list[str]:
        """A folder and those above it, nearest first, less those that are packages."""
        return [f for f in upwards(folder) if not self._is_package(f) or f in self._projects]

    def _is_certain(self, root: str) -> bool:
        """A package deep among plain folders may just be named after the library that it tests."""
        return "/" not in root or root in self._projects or root in self._configured

    def _is_root(self, folder: str) -> bool:
        if not folder or folder in self._projects or folder in self._configured:
            return True
        holds_packages = name_of(folder) in ("src", "lib") or folder in self._above_packages
        return holds_packages and not any(map(self._is_package, upwards(folder)))

    @cached_property
    def _above_packages(self) -> set[str]:
        return set(map(folder_of, self.sources.folders_before("__init__.py\0")))

    @cached_property
    def _projects(self) -> set[str]:
        return {folder_of(file) for name in _PROJECT_FILES for file in self.sources.named(name)}

    @cached_property
    def _configured(self) -> set[str]:
        """The source folders that projects name, and each project's `src`."""
        roots = {f"{folder}/src".lstrip("/") for folder in ("", *self._projects)}
        for file in self.sources.named("pyproject.toml"):
            for folder in _source_folders(self.sources.toml(file)):
                roots.add(joined(folder_of(file), folder) or "")
        return roots

    def _holders(self, name: str) -> set[str]:
        """The folders outside packages that hold a module or a folder of this name."""
        spellings = (f"{name}/", f"{name}.py")
        folders = (each for text in spellings for each in self.sources.folders_before(text))
        return {each for each in folders if not self._is_package(each) or self._is_root(each)}


def _source_folders(pyproject: dict[str, Any]) -> Iterator[str]:
    tool = table(pyproject, "tool")
    for *keys, last in _SOURCE_SETTINGS:
        yield from strings(table(tool, *keys).get(last))
    packages = table(tool, "poetry").get("packages")
    for package in packages if isinstance(packages, list) else ():
        yield from strings(table(package).get("from"))
    wheel = table(tool, "hatch", "build", "targets", "wheel")
    yield from map(folder_of, strings(wheel.get("packages")))


LANGUAGE = Language("python", ".", "import {}", _read, _Resolver)
