"""Choosing the few conventions with the strongest support, and proving that they hold."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.conventions.convention import Convention
from actual_rules.adoption.conventions.cycles import find_cycle_free
from actual_rules.adoption.conventions.features import find_features
from actual_rules.adoption.conventions.gateways import find_gateways
from actual_rules.adoption.conventions.layers import find_layers, find_orders
from actual_rules.adoption.conventions.project_graph import ProjectGraph, project_graphs
from actual_rules.adoption.scoping import literal
from actual_rules.adoption.trial import try_checks
from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.validation import check_problems
from actual_rules.extraction.result import slugify
from actual_rules.graph.file_roles import NOT_PRODUCT
from actual_rules.graph.languages import names_read_as
from actual_rules.graph.paths import is_under
from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.model.errors import ParseError
from actual_rules.model.languages import languages_of
from actual_rules.system.repository import folders_above

SUGGESTED = "suggested"
# A new kind of convention is one entry. An earlier one may make a later one needless.
_MINERS = {
    "gateway": find_gateways,
    "order": find_orders,
    "layer": find_layers,
    "independent": find_features,
    "cycle": find_cycle_free,
}
_MOST_OF_A_KIND = 3
_MOST_TRIED = 8
_ALWAYS_ENOUGH_SUPPORT = 8

# A convention's project, the languages of its files, and its fields as plain data.
_Found = tuple[str, tuple[str, ...], tuple[Any, ...]]


def mine(
    workspace: Workspace, projects: Sequence[Project], chosen: Sequence[Project]
) -> list[Candidate]:
    """Conventions of the `chosen` projects, each with checks that pass today."""
    found = workspace.cached("conventions", lambda: _find(workspace, projects))
    workspace.forget_graph()
    wanted = {project.path for project in chosen}
    # What is architecture in a small repository is a detail in a large one.
    enough = min(sum(project.size for project in chosen) / 100, _ALWAYS_ENOUGH_SUPPORT)
    candidates: list[Candidate] = []
    taken: set[str] = set()
    for kind in _MINERS:
        ranked = ((Convention(*each), names) for path, names, each in found[kind] if path in wanted)
        strong = (each for each in islice(ranked, _MOST_TRIED) if each[0].support >= enough)
        drafted = ((c, _candidate(c, names, projects)) for c, names in strong if c.key not in taken)
        holding = (each for each in drafted if _holds(workspace, each[1]))
        for convention, candidate in islice(holding, _MOST_OF_A_KIND):
            candidates.append(candidate)
            taken.update((convention.key, *convention.implies))
    return candidates


def _find(workspace: Workspace, projects: Sequence[Project]) -> dict[str, list[_Found]]:
    own_names = {name for project in projects for name in project.names}
    found: dict[str, list[_Found]] = {kind: [] for kind in _MINERS}
    for graph in project_graphs(workspace, projects):
        # A sibling package is no library.
        for module in [each for each in graph.importers if _is_among(each, own_names)]:
            del graph.importers[module]
        for kind, miner in _MINERS.items():
            found[kind] += [(graph.project.path, _languages(graph), tuple(c)) for c in miner(graph)]
    return {kind: sorted(each, key=_rank) for kind, each in found.items()}


def _languages(graph: ProjectGraph) -> tuple[str, ...]:
    """The names for a scope. TypeScript and JavaScript are always named together."""
    present = {name for path in graph.files for name in languages_of(path[path.rfind(".") :])}
    wanted = {*present, "typescript", graph.language.name} - {"tsx", "jsx"}
    return tuple(name for name in names_read_as(graph.language) if name in wanted)


def _is_among(module: str, names: set[str]) -> bool:
    return not names.isdisjoint(folders_above(f"{module}/"))


def _rank(found: _Found) -> tuple[float, str]:
    convention = Convention(*found[2])
    return -convention.support, convention.key


def _candidate(
    convention: Convention, languages: tuple[str, ...], projects: Sequence[Project]
) -> Candidate:
    kind, _, place = convention.key.partition("/")
    rule = f"R-{kind.upper()}-001"
    draft = DocumentDraft(
        convention.title,
        (DraftRule("MUST_NOT", convention.statement, rule),),
        f"When this was proposed: {convention.evidence}",
        convention.within,
        (convention.paths, *_excludes(convention, languages, projects), f"!{NOT_PRODUCT}"),
        languages,
        SUGGESTED,
        convention.key,
        checks=tuple({"rule": rule, **check} for check in convention.checks),
    )
    slug = slugify("-".join([*place.split("/")[-2:], kind]))
    return Candidate(convention.key, "convention", kind, slug, draft, convention.evidence)


def _excludes(
    convention: Convention, languages: Sequence[str], projects: Sequence[Project]
) -> Iterator[str]:
    """Its own exceptions, and the projects inside its folder, which gave no evidence."""
    within, place = convention.within, convention.key.partition("/")[2]
    reach = within if convention.paths == "**" else place
    inside = [
        project.path
        for project in projects
        if project.path != within
        and is_under(project.path, reach)
        and not project.languages.keys().isdisjoint(languages)
    ]
    outermost = (each for each in inside if set(inside).isdisjoint(folders_above(each)))
    return (f"!{literal(place, within)}" for place in (*convention.apart_from, *outermost))


def _holds(workspace: Workspace, candidate: Candidate) -> bool:
    try:
        document = candidate.document()
    except ParseError:
        return False  # A folder's name cannot be written as a scope.
    if document.warnings or check_problems(document):
        return False
    probes = [ScopedCheck(check, document.scope) for check in document.checks]
    return all(faults.files and not faults.lines for faults in try_checks(workspace, probes))
