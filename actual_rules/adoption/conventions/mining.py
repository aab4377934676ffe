"""Choosing the few conventions with the strongest support, and proving that they hold."""

from collections.abc import Iterator, Sequence
from itertools import islice

from actual_rules.adoption.analysis.graph import graphs, is_under
from actual_rules.adoption.analysis.import_scan import FAMILIES
from actual_rules.adoption.analysis.kinds import NOT_PRODUCT
from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.conventions.convention import Convention, import_statement
from actual_rules.adoption.conventions.gateways import find_gateways
from actual_rules.adoption.conventions.layers import find_layers
from actual_rules.adoption.scoping import literal
from actual_rules.adoption.trial import try_checks
from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.validation import check_problems
from actual_rules.extraction.result import slugify
from actual_rules.importing.draft import Draft, DraftRule
from actual_rules.model.errors import ParseError
from actual_rules.system.repository import folders_above

SUGGESTED = "suggested"
_MINERS = {"gateway": find_gateways, "layer": find_layers}
_MOST_OF_A_KIND = 3
_MOST_TRIED = 8
_ALWAYS_ENOUGH_SUPPORT = 8


def mine(
    workspace: Workspace, projects: Sequence[Project], chosen: Sequence[Project]
) -> list[Candidate]:
    """Conventions of the `chosen` projects, each with an `import` check that passes today."""
    found = workspace.cached("conventions", lambda: _find(workspace, projects))
    wanted = {project.path for project in chosen}
    # What is architecture in a small repository is a detail in a large one.
    enough = min(sum(project.size for project in chosen) / 100, _ALWAYS_ENOUGH_SUPPORT)
    candidates: list[Candidate] = []
    for kind in _MINERS:
        ranked = (Convention(*each) for path, each in found[kind] if path in wanted)
        strong = (each for each in islice(ranked, _MOST_TRIED) if each.support >= enough)
        drafted = (_candidate(each, projects) for each in strong)
        candidates += islice((each for each in drafted if _holds(workspace, each)), _MOST_OF_A_KIND)
    return candidates


def _find(
    workspace: Workspace, projects: Sequence[Project]
) -> dict[str, list[tuple[str, tuple[object, ...]]]]:
    own_names = {name for project in projects for name in project.names}
    found: dict[str, list[tuple[str, Convention]]] = {kind: [] for kind in _MINERS}
    for graph in graphs(workspace, projects):
        # A sibling package is no library.
        for module in [each for each in graph.importers if _is_among(each, own_names)]:
            del graph.importers[module]
        for kind, miner in _MINERS.items():
            found[kind] += [(graph.project.path, each) for each in miner(graph)]
    return {
        kind: [(path, tuple(each)) for path, each in sorted(pairs, key=_rank)]
        for kind, pairs in found.items()
    }


def _is_among(module: str, names: set[str]) -> bool:
    return not names.isdisjoint(folders_above(f"{module}/"))


def _rank(pair: tuple[str, Convention]) -> tuple[float, str]:
    return -pair[1].support, pair[1].key


def _candidate(convention: Convention, projects: Sequence[Project]) -> Candidate:
    kind, _, place = convention.key.partition("/")
    rule = f"R-{kind.upper()}-001"
    checks = tuple(
        {
            "rule": rule,
            "forbid": {"import": module},
            "bad": import_statement(convention.family, module),
            "good": import_statement(convention.family, convention.allowed),
        }
        for module in convention.forbidden
    )
    draft = Draft(
        convention.title,
        (DraftRule("MUST_NOT", convention.statement, rule),),
        f"When this was proposed: {convention.evidence}",
        convention.within,
        ("**", *_excludes(convention, projects), f"!{NOT_PRODUCT}"),
        FAMILIES[convention.family].languages,
        SUGGESTED,
        convention.key,
        checks=checks,
    )
    slug = slugify("-".join([*place.split("/")[-2:], kind]))
    return Candidate(convention.key, "convention", kind, slug, draft, convention.evidence)


def _excludes(convention: Convention, projects: Sequence[Project]) -> Iterator[str]:
    """Its own exceptions, and the projects inside its folder, which gave no evidence."""
    within, languages = convention.within, set(FAMILIES[convention.family].languages)
    inside = [
        project.path
        for project in projects
        if project.path != within
        and is_under(project.path, within)
        and not languages.isdisjoint(project.languages)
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
    checks = list(document.checks)
    if "rust" in document.scope.languages:
        # Rust reaches a module by its full path, with no `use` for an `import` check to see.
        checks += [each._replace(kind="text", pattern=rf"\b{each.pattern}::") for each in checks]
    probes = [ScopedCheck(check, document.scope) for check in checks]
    return all(faults.files and not faults.lines for faults in try_checks(workspace, probes))
