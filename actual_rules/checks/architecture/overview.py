"""The working tree's whole import graph, with the imports that break a rule."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from actual_rules.checks.architecture.matcher import GraphMatcher, Step
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.kinds import matcher_type
from actual_rules.checks.source import CheckError
from actual_rules.graph.architecture import Architecture, Unresolved
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.paths import is_under
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.model.errors import FileError
from actual_rules.model.records import Document
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.parallel import Progress


def import_graph(
    rules: RuleSet, folder: StrPath | None = None, *, progress: Progress | None = None
) -> Architecture:
    """The imports of the files in a folder, or in the whole repository."""
    inside = rules.relative(folder) if folder else ""
    graph = working_graph(rules)
    if inside and inside not in graph.sources.folders:
        raise FileError(f"{folder} is not a folder with files of the repository")
    paths = [path for path in graph.paths if is_under(path, inside)]
    graph.sources.prefetch(paths, progress)
    broken = defaultdict(list)
    for document, check in graph_checks(rules):
        with suppress(CheckError):  # The broken manifest is among the problems.
            for edge in set(_breaking_edges(graph, check, paths)):
                broken[edge].append(f"{document.slug}::{check.check.rule}")
    return Architecture(
        inside,
        [edge for path in paths for edge in graph.edges_from(path)],
        {edge: tuple(dict.fromkeys(keys)) for edge, keys in broken.items()},
        list(unresolved_in(graph, paths)),
        dict(graph.sources.problems),
    )


def working_graph(rules: RuleSet) -> ImportGraph:
    """Git still lists a file whose removal is not staged, but no import leads to it."""
    files = [path for path in rules.files if os.path.lexists(f"{rules.root}/{path}")]
    return ImportGraph.of(DiskTree(rules.root, lambda: files))


def graph_checks(rules: RuleSet) -> Iterator[tuple[Document, CompiledCheck]]:
    """The active checks that read the graph, less those that cannot work."""
    for document in rules.active:
        for check in document.checks:
            if issubclass(matcher_type(check.kind), GraphMatcher):
                with suppress(CheckError):
                    yield document, CompiledCheck(check, document.scope)


def unresolved_in(graph: ImportGraph, paths: list[str]) -> Iterator[Unresolved]:
    for path in paths:
        missing = (each.found for each in graph.dependencies(path) if each.is_missing)
        yield from dict.fromkeys(Unresolved(path, each.line, each.module) for each in missing)


def _breaking_edges(
    graph: ImportGraph, check: CompiledCheck, paths: list[str]
) -> Iterator[tuple[str, str]]:
    matcher = check.matcher
    assert isinstance(matcher, GraphMatcher)
    covered = [] if matcher.wants_match else list(filter(matcher.covers, paths))
    for path, matches in check.scan(graph.sources.tree, covered).items():
        # A line may import several files, of which only some break the rule.
        lines = {match.line for match in matches}
        imports = [each for each in matcher.imports(graph, path) if each.found.line in lines]
        for dependency, *_ in matcher.faults(graph, path, imports):
            if not matcher.is_exempt(graph, Step(path, dependency)):
                yield from ((path, file) for file in dependency.files if file != path)
