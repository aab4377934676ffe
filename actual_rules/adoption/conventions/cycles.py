"""The largest folders whose files, or else whose subfolders, import one another in no cycle."""

import posixpath
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from actual_rules.adoption.conventions.convention import Convention, glob_of, shown
from actual_rules.adoption.conventions.project_graph import ProjectGraph
from actual_rules.graph.paths import folder_of, is_under

_MIN_FILE_EDGES = 10
_MIN_FOLDER_EDGES = 5
_MIN_DEPTH = 3  # With shorter chains there was little chance of a cycle.
_MIN_SHARE_OF_PROJECT = 0.25


def find_cycle_free(graph: ProjectGraph) -> Iterator[Convention]:
    if graph.language.name == "go":
        return  # Its compiler refuses cycles.
    siblings = graph.siblings(1)
    pending = [posixpath.commonpath(list(map(folder_of, graph.files)))]
    while pending:
        folder = pending.pop()
        if graph.share(folder) < _MIN_SHARE_OF_PROJECT:
            continue
        inside = siblings.get(folder, [])
        if found := _among_files(graph, folder) or _among_folders(graph, folder, inside):
            yield found
        else:
            pending += inside


def _among_files(graph: ProjectGraph, folder: str) -> Convention | None:
    for counts_types in (True, False):
        imports = {
            path: {
                edge.imported: 1
                for edge in graph.edges[path]
                if is_under(edge.imported, folder) and (counts_types or not edge.types_only)
            }
            for path in graph.under[folder]
        }
        if (edges := _edges_without_cycle(imports)) >= _MIN_FILE_EDGES:
            check = {"cycle": glob_of(graph, folder, "**")}
            options = check if counts_types else {**check, "types": False}
            return _convention(graph, folder, "files", len(imports), edges, options)
    return None


def _among_folders(graph: ProjectGraph, folder: str, inside: list[str]) -> Convention | None:
    if (edges := _edges_without_cycle(graph.uses(inside))) < _MIN_FOLDER_EDGES:
        return None
    options = {"cycle": glob_of(graph, folder, "*")}
    return _convention(graph, folder, "folders", len(inside), edges, options)


def _edges_without_cycle(imports: Mapping[str, Mapping[str, int]]) -> int:
    """How many edges there are, or 0 if they form a cycle or only short chains."""
    depths: dict[str, int] = {}
    try:
        for node in TopologicalSorter(imports).static_order():
            depths[node] = 1 + max((depths[each] for each in imports[node]), default=0)
    except CycleError:
        return 0
    return sum(map(len, imports.values())) if max(depths.values(), default=0) >= _MIN_DEPTH else 0


def _convention(
    graph: ProjectGraph, folder: str, parts: str, count: int, edges: int, options: dict[str, Any]
) -> Convention:
    name = f"`{shown(folder)}`" if folder else "the project"
    aside = ", other than by importing only types" if "types" in options else ""
    return Convention(
        f"cycle/{folder}",
        edges,
        f"No Import Cycles Among the {parts.title()} of {name if folder else 'the Project'}",
        f"Close an import cycle among the {parts} of {name}{aside}. Move what both sides need "
        "to a place that imports neither.",
        f"Its {count} {parts} have {edges} dependencies on one another, and no cycle{aside}.",
        ({"forbid": options},),
        graph.project.path,
        glob_of(graph, folder, "**"),
    )
