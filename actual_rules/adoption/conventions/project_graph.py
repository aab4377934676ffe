"""The part of the import graph that is one project's own code in one language."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from actual_rules.adoption.analysis.projects import Project, files_by_project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.graph.file_roles import is_product
from actual_rules.graph.graph import Edge
from actual_rules.graph.languages import Language, language_of
from actual_rules.graph.paths import folder_of, upwards


class ProjectGraph:
    """A place is a folder, or a file without its ending."""

    def __init__(
        self, workspace: Workspace, project: Project, language: Language, files: list[str]
    ) -> None:
        self.project = project
        self.language = language
        self.files = files
        self.edges: dict[str, list[Edge]] = {}
        self.under: dict[str, list[str]] = defaultdict(list)  # The files at or below each place.
        self.users: dict[str, set[str]] = defaultdict(set)  # Who imports from each place.
        self.importers: dict[str, set[str]] = defaultdict(set)  # Who imports each outside module.
        own = set(files)
        for path in files:
            for place in _places(path):
                self.under[place].append(path)
            self.edges[path] = [e for e in workspace.graph.edges_from(path) if e.imported in own]
            for edge in self.edges[path]:
                for place in _places(edge.imported):
                    self.users[place].add(path)
            for each in workspace.graph.dependencies(path):
                if not (each.files or each.place or each.is_missing):
                    self.importers[each.name.replace(language.separator, "/")].add(path)

    def siblings(self, least_files: int) -> dict[str, list[str]]:
        """For each folder, those directly inside it that have enough files."""
        found = defaultdict(list)
        for place, files in sorted(self.under.items()):
            is_folder = any(path.startswith(f"{place}/") for path in files[:2])
            if is_folder and len(files) >= least_files and len(place) > len(self.project.path):
                found[folder_of(place)].append(place)
        return found

    def uses(self, folders: Sequence[str]) -> dict[str, Counter[str]]:
        """`uses[a][b]` is how many files of the folder `a` import from the folder `b`."""
        owner = {path: folder for folder in folders for path in self.under[folder]}
        counts = {folder: Counter[str]() for folder in folders}
        for folder in folders:
            for path in self.users[folder] & owner.keys():
                if owner[path] != folder:
                    counts[owner[path]][folder] += 1
        return counts

    def share(self, *places: str) -> float:
        """How much of the project the places are."""
        return sum(len(self.under[place]) for place in places) / len(self.files)

    def spelt(self, name: str) -> str:
        return name.replace("/", self.language.separator)


def project_graphs(workspace: Workspace, projects: Sequence[Project]) -> Iterator[ProjectGraph]:
    product = filter(is_product, workspace.imports)
    owned = files_by_project(product, (project.path for project in projects))
    for project in projects:
        by_language = defaultdict(list)
        for path in owned[project.path]:
            by_language[language_of(path)].append(path)
        for language, files in by_language.items():
            if language:
                yield ProjectGraph(workspace, project, language, files)


def _places(path: str) -> tuple[str, ...]:
    return (*upwards(folder_of(path)), posixpath.splitext(path)[0])
