"""Folders that import one another in one direction only: whole orders, and single base layers."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from actual_rules.adoption.conventions.convention import Convention, glob_of, listed, shown
from actual_rules.adoption.conventions.project_graph import ProjectGraph
from actual_rules.adoption.scoping import literal
from actual_rules.graph.paths import folder_of, name_of
from actual_rules.graph.search import ordered

_MIN_FILES = 5
_MIN_SHARE_OF_UPPER = 0.3  # Of a neighbour's files, those that must import the folder.
_MIN_SHARE_OF_PROJECT = 0.15  # The layers together; anything less is a detail, not architecture.
_MIN_SHARE_OF_USERS = 0.02
_MOST_UPPERS = 4
_MIN_LAYERS = 3
_MIN_FILES_IN_AN_ORDER = 3  # Several layers in a row are evidence for each other.
_MIN_SHARE_IN_AN_ORDER = 0.1
_MOST_SIBLINGS = 60

_Uses = dict[str, Counter[str]]


def find_orders(graph: ProjectGraph) -> Iterator[Convention]:
    """The longest run of sibling folders in which each builds on the next and none imports up."""
    for parent, folders in graph.siblings(_MIN_FILES_IN_AN_ORDER).items():
        if graph.share(parent) < _MIN_SHARE_OF_PROJECT or len(folders) > _MOST_SIBLINGS:
            continue
        uses = graph.uses(folders)
        runs: list[list[str]] = []
        for lower in ordered(uses):
            above = (run for run in runs if _continues(graph, uses, run, lower))
            runs.append([*max(above, key=lambda run: _worth(graph, run), default=[]), lower])
        layers = max(runs, key=lambda run: _worth(graph, run))
        is_needed = not _compiler_forbids(graph, *layers)
        if (
            len(layers) >= _MIN_LAYERS
            and graph.share(*layers) >= _MIN_SHARE_OF_PROJECT
            and is_needed
        ):
            yield _order(graph, parent, layers, uses)


def _continues(graph: ProjectGraph, uses: _Uses, run: list[str], lower: str) -> bool:
    needed = max(_MIN_FILES_IN_AN_ORDER, _MIN_SHARE_IN_AN_ORDER * len(graph.under[run[-1]]))
    return uses[run[-1]][lower] >= needed and uses[lower].keys().isdisjoint(run)


def _worth(graph: ProjectGraph, run: list[str]) -> tuple[int, float]:
    return len(run), graph.share(*run)


def _order(graph: ProjectGraph, parent: str, layers: list[str], uses: _Uses) -> Convention:
    names = [name_of(layer) for layer in layers]
    steps = [
        f"{uses[upper][lower]} of the {len(graph.under[upper])} files in `{name_of(upper)}` "
        f"import `{name_of(lower)}`"
        for upper, lower in pairwise(layers)
    ]
    return Convention(
        f"order/{parent}",
        sum(uses[upper][lower] for upper, lower in pairwise(layers)),
        f"`{shown(parent)}` Is Layered as {listed(names)}",
        f"Import upwards through the layers of `{shown(parent)}`, which from the top are "
        f"{listed(names)}. Pass in what a lower layer needs, or move the shared part down.",
        f"{'; '.join(steps)}. No file imports from a layer above its own.",
        ({"require": {"layers": [glob_of(graph, layer) for layer in layers]}},),
        graph.project.path,
        glob_of(graph, parent, "**"),
        implies=tuple(f"layer/{layer}" for layer in layers),
    )


def find_layers(graph: ProjectGraph) -> Iterator[Convention]:
    """A folder that its neighbours build on, and that never imports them back."""
    for parent, folders in graph.siblings(_MIN_FILES).items():
        if graph.share(parent) < _MIN_SHARE_OF_PROJECT:
            continue
        uses = graph.uses(folders)
        for lower in folders:
            users = {upper: uses[upper][lower] for upper in folders if lower in uses[upper]}
            uppers = {
                upper: count
                for upper, count in users.items()
                if upper not in uses[lower]
                and count >= max(_MIN_FILES, _MIN_SHARE_OF_UPPER * len(graph.under[upper]))
                and not _compiler_forbids(graph, lower, upper)
            }
            is_used = sum(uppers.values()) > _MIN_SHARE_OF_USERS * len(graph.files)
            # A folder that is in a cycle with most of its users spares the others by chance.
            is_tangled = len(users.keys() & uses[lower].keys()) > len(uppers)
            if is_used and not is_tangled and graph.share(lower, *uppers) >= _MIN_SHARE_OF_PROJECT:
                yield _base_layer(graph, lower, uppers)


def _compiler_forbids(graph: ProjectGraph, *folders: str) -> bool:
    """Go refuses a cycle among packages, so a rule about single packages would add nothing."""
    packages = {folder_of(path) for each in folders for path in graph.under[each]}
    return graph.language.name == "go" and len(packages) == len(folders)


def _base_layer(graph: ProjectGraph, lower: str, counts: dict[str, int]) -> Convention:
    uppers = sorted(counts, key=lambda upper: (-counts[upper], upper))[:_MOST_UPPERS]
    own, users = len(graph.under[lower]), sum(counts[upper] for upper in uppers)
    total = sum(len(graph.under[upper]) for upper in uppers)
    name, names = shown(lower), [name_of(upper) for upper in uppers]
    return Convention(
        f"layer/{lower}",
        # With few files the absence may be chance, and with few users so may the direction.
        min(own, users),
        f"`{name}` Does Not Depend on {listed(names, 'or')}",
        f"Import from {listed([shown(upper) for upper in uppers], 'or')} in `{name}`. "
        "Pass in what it needs, or move the shared part down.",
        f"{users} of the {total} files in {listed(names)} import `{name_of(lower)}`, "
        f"and none of its {own} files imports back.",
        tuple({"forbid": {"import": f"{literal(upper)}/**"}} for upper in uppers),
        lower,
    )
