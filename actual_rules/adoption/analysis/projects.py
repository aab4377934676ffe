"""A repository's projects: each folder with a manifest and source files of its own.

That covers the members of every kind of workspace, and packages that no workspace lists.
"""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from actual_rules.adoption.analysis.frameworks import FRAMEWORKS
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.graph.file_roles import is_own, is_product
from actual_rules.graph.languages import language_of
from actual_rules.graph.manifests import Manifest, reader_of
from actual_rules.graph.paths import upwards
from actual_rules.model.languages import languages_of
from actual_rules.system.repository import folders_above

_UNREAD_LANGUAGES = frozenset({"c", "cpp", "dart", "elixir", "php", "ruby", "scala", "swift"})
_MODULE_DEPTH = 4


class Project(NamedTuple):
    """Tests, examples, scripts, and vendored or generated files count towards none of this."""

    path: str
    name: str
    languages: dict[str, int]  # Files in each, the commonest first.
    frameworks: tuple[str, ...]  # Those that are both declared and imported.
    modules: dict[str, int]  # The files that import each module, or anything inside it.
    names: tuple[str, ...]  # What its manifests call it.
    dependencies: frozenset[str]

    @property
    def shown_path(self) -> str:
        return self.path or "."

    @property
    def size(self) -> int:
        return sum(self.languages.values())


class Analysis(NamedTuple):
    projects: tuple[Project, ...]
    notices: tuple[str, ...] = ()


def analyse(workspace: Workspace) -> Analysis:
    projects, notices = workspace.cached("projects", lambda: _analyse(workspace))
    return Analysis(tuple(map(Project._make, projects)), tuple(notices))


def files_by_project(files: Iterable[str], projects: Iterable[str]) -> dict[str, list[str]]:
    """Each file belongs to the deepest project above it, or else to the top."""
    folders = {"", *projects}

    @cache
    def owner(folder: str) -> str:
        return folder if folder in folders else owner(folder.rpartition("/")[0])

    grouped = defaultdict(list)
    for path in files:
        grouped[owner(path.rpartition("/")[0])].append(path)
    return grouped


def _analyse(workspace: Workspace) -> tuple[list[tuple[object, ...]], list[str]]:
    files = [path for path in workspace.files if is_own(path) and is_product(path)]
    notices: list[str] = []
    manifests, folders = _manifests(workspace, files, notices)
    sources = (p for p in files if _language(p) and (p in workspace.imports or not language_of(p)))
    grouped = sorted(files_by_project(sources, folders).items())
    return [tuple(_project(workspace, *each, manifests)) for each in grouped], notices


def _manifests(
    workspace: Workspace, files: Iterable[str], notices: list[str]
) -> tuple[dict[str, list[Manifest]], set[str]]:
    """Each folder's manifests, and the folders that they make a project of."""
    manifests, projects = defaultdict(list), set()
    for path in files:
        if not (found := reader_of(path)):
            continue
        folder, reader = found
        if reader.marks_project:
            projects.add(folder)
        manifests[folder].append(workspace.graph.sources.manifest(path))
        if problem := workspace.graph.sources.problems.get(path):
            notices.append(f"{path} cannot be read, so it declares nothing: {problem}")
    return manifests, projects


def _project(
    workspace: Workspace, path: str, files: list[str], manifests: Mapping[str, list[Manifest]]
) -> Project:
    # Workspaces declare dependencies once, above their members.
    above = [each for folder in upwards(path) for each in manifests.get(folder, ())]
    declared = frozenset(name for each in above for name in each.dependencies)
    modules = Counter(
        module
        for file in files
        for module in set().union(*map(_enclosing, workspace.imports.get(file, ())))
    )
    frameworks = (
        name
        for name, each in FRAMEWORKS.items()
        if each.module in modules and each.is_declared_in(declared)
    )
    names = tuple(each.name for each in manifests.get(path, ()) if each.name)
    return Project(
        path,
        names[0] if names else posixpath.basename(path or workspace.root),
        dict(Counter(filter(None, map(_language, files))).most_common()),
        tuple(frameworks),
        dict(modules),
        names,
        declared,
    )


@cache
def _enclosing(module: str) -> tuple[str, ...]:
    """`a/b/c` gives `a`, `a/b` and itself. A relative import names no library."""
    if module.startswith((".", "/")):
        return ()
    return tuple(folders_above(f"{module}/")[1 : _MODULE_DEPTH + 1])


def _language(path: str) -> str | None:
    if path.endswith(".gradle.kts"):
        return None  # A build script makes no project a Kotlin one.
    return _language_of_ending(posixpath.splitext(path)[1])


@cache
def _language_of_ending(ending: str) -> str | None:
    languages = [name for name in languages_of(ending) if name not in ("tsx", "jsx")]
    known = (name for name in languages if language_of(ending) or name in _UNREAD_LANGUAGES)
    return next(known, None)
