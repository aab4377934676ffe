"""One project's imports in one family of languages: which lead to its own files, and which out."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from actual_rules.adoption.analysis.import_scan import ABSOLUTE, FAMILIES, family_of
from actual_rules.adoption.analysis.kinds import is_product
from actual_rules.adoption.analysis.projects import Project, files_by_project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.system.repository import folders_above

_SCRIPT_ENDING = re.compile(r"\.[cm]?[jt]sx?$")


class Root(NamedTuple):
    """Imports that start with `prefix` name something in `folder`."""

    prefix: str
    folder: str


class Graph:
    """A place is a folder, or a file without its ending."""

    def __init__(self, workspace: Workspace, project: Project, family: str, files: list[str]):
        self.project = project
        self.family = family
        self.files = files
        self.under: dict[str, list[str]] = defaultdict(list)  # The files at or below each place.
        for path in files:
            for place in (*folders_above(path), posixpath.splitext(path)[0]):
                self.under[place].append(path)
        self._roots = sorted(set(_ROOTS[family](project, files)), key=lambda r: (-len(r[0]), r))
        self.users: dict[str, set[str]] = defaultdict(set)  # Who imports from each place.
        self.importers: dict[str, set[str]] = defaultdict(set)  # Who imports each other module.
        reached = cache(self._reached)
        for path in files:
            for name in workspace.imports[path]:
                for place in (places := reached(name)):
                    self.users[place].add(path)
                if not places and not name.startswith(ABSOLUTE):
                    self.importers[name].add(path)

    def spellings(self, folder: str) -> list[str]:
        """The names under which an `import` check meets a folder."""
        names = [
            "/".join(filter(None, (root.prefix, folder[len(root.folder) :].strip("/"))))
            for root in self._roots
            if is_under(folder, root.folder)
        ]
        if self.family == "script":
            names.append(folder if "/" in folder else f"{folder}/**")  # For relative imports.
        return [self.spelt(name) for name in dict.fromkeys(filter(None, names))]

    def name_of(self, place: str) -> str:
        return next(iter(self.spellings(place)), self.spelt(place))

    def spelt(self, name: str) -> str:
        return name.replace("/", FAMILIES[self.family].separator)

    def _reached(self, name: str) -> list[str]:
        """The place that an import names, and the folders above it."""
        if self.family == "script":
            name = _SCRIPT_ENDING.sub("", name)
        for prefix, folder in (Root("", ""),) if name.startswith(ABSOLUTE) else self._roots:
            if is_under(name, prefix):
                path = posixpath.join(folder, name[len(prefix) :].strip("/")).rstrip("/")
                steps = [step for step in folders_above(f"{path}/") if step in self.under]
                # Without a prefix, `org/junit/Test` must not pass for our own `org`.
                is_certain = prefix or name.startswith(ABSOLUTE)
                is_close = steps[-1].count("/") + 2 > path.count("/") and steps[-1] > folder
                if is_certain or is_close:
                    return steps
        return []


def graphs(workspace: Workspace, projects: Sequence[Project]) -> Iterator[Graph]:
    product = filter(is_product, workspace.imports)
    owned = files_by_project(product, (project.path for project in projects))
    for project in projects:
        for family in FAMILIES:
            if files := [path for path in owned[project.path] if family_of(path) == family]:
                yield Graph(workspace, project, family, files)


def is_under(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(f"{folder}/")


def _python_roots(project: Project, files: list[str]) -> Iterator[Root]:
    packages = {posixpath.dirname(path) for path in files if path.endswith("/__init__.py")}
    outermost = (each for each in packages if packages.isdisjoint(folders_above(each)))
    # Anything deeper is more likely a package inside a folder that lacks `__init__.py`.
    folders = {posixpath.dirname(each) for each in outermost} | {_source_folder(project)}
    near = (each for each in folders if posixpath.dirname(each) == project.path)
    return (Root("", folder) for folder in (project.path, *near))


def _script_roots(project: Project, files: list[str]) -> Iterator[Root]:
    yield from map(Root._make, project.aliases)
    # These two are often declared only in a bundler's settings, which are a program.
    source = _source_folder(project)
    folder = source if any(is_under(path, source) for path in files) else project.path
    for alias in {"@", "~"} - {alias for alias, _ in project.aliases}:
        if any(module == alias for module in project.modules):
            yield Root(alias, folder)


def _java_roots(project: Project, files: list[str]) -> Iterator[Root]:
    for path in files:
        above, marker, _ = f"/{path}".partition("/java/")
        yield Root("", (above + marker).strip("/") if marker else _source_folder(project))


def _source_folder(project: Project) -> str:
    return posixpath.join(project.path, "src")


_ROOTS: dict[str, Callable[[Project, list[str]], Iterator[Root]]] = {
    "python": _python_roots,
    "script": _script_roots,
    "go": lambda project, _: (Root(name, project.path) for name in project.names),
    "rust": lambda project, _: iter([Root("crate", _source_folder(project))]),
    "java": _java_roots,
}
