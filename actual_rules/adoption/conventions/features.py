"""Sibling folders of which none imports another."""

from collections.abc import Iterator

from actual_rules.adoption.conventions.convention import Convention, glob_of, listed, shown
from actual_rules.adoption.conventions.project_graph import ProjectGraph
from actual_rules.graph.paths import name_of

# Folders of these names are meant to hold separate parts, so less evidence will do.
_MEANT_AS_PARTS = frozenset(
    {"adapters", "backends", "connectors", "contexts", "domains", "drivers", "extensions"}
    | {"features", "integrations", "modules", "plugins", "providers", "services", "slices"}
)
_MIN_NAMED_PARTS, _MIN_OTHER_PARTS = 3, 4
_MIN_FILES = 2
_MIN_SHARE_OF_PROJECT = 0.1
_MOST_LISTED = 3


def find_features(graph: ProjectGraph) -> Iterator[Convention]:
    for parent, folders in graph.siblings(1).items():
        parts = [folder for folder in folders if len(graph.under[folder]) >= _MIN_FILES]
        if graph.share(*parts) < _MIN_SHARE_OF_PROJECT or any(graph.uses(folders).values()):
            continue
        # Folders that nothing imports, such as a framework's routes, are apart by nature.
        used = [part for part in parts if graph.users[part].difference(graph.under[part])]
        if name_of(parent) in _MEANT_AS_PARTS:
            is_supported = len(parts) >= _MIN_NAMED_PARTS
        else:
            is_supported = len(used) >= max(_MIN_OTHER_PARTS, len(parts) / 2)
        if is_supported and any(graph.edges[path] for path in graph.under[parent]):
            yield _convention(graph, parent, folders)


def _convention(graph: ProjectGraph, parent: str, folders: list[str]) -> Convention:
    largest = sorted(folders, key=lambda folder: -len(graph.under[folder]))[:_MOST_LISTED]
    files = sum(len(graph.under[folder]) for folder in folders)
    return Convention(
        f"independent/{parent}",
        files - len(graph.under[largest[0]]),
        f"The Folders in `{shown(parent)}` Are Independent",
        f"Import from one folder of `{shown(parent)}` in another. Move what they share elsewhere.",
        f"None of the {files} files in its {len(folders)} folders, among them "
        f"{listed([name_of(each) for each in largest])}, imports from another of them.",
        ({"require": {"independent": glob_of(graph, parent, "*")}},),
        graph.project.path,
        glob_of(graph, parent, "**"),
    )
