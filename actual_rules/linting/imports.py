"""What keeps a check over the import graph from seeing all that it should."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import for_each_document
from actual_rules.model.records import Problem
from actual_rules.system.git import GitError, git

if TYPE_CHECKING:
    from actual_rules.graph.graph import ImportGraph


def unresolved_imports(rules: RuleSet) -> Iterator[Problem]:
    """Only in the files that such a check reads. Also bad manifests, and parts with no file."""
    if not any(for_each_document(rules, "has checks", None, lambda d: bool(d.checks)).values()):
        return
    from actual_rules.checks.architecture.matcher import GraphMatcher
    from actual_rules.checks.architecture.overview import graph_checks, working_graph
    from actual_rules.graph.parts import Parts

    if not (checks := list(graph_checks(rules))):
        return
    graph, read = working_graph(rules), set[str]()
    for document, compiled in checks:
        check, matcher = compiled.check, compiled.matcher
        assert isinstance(matcher, GraphMatcher)
        covered = list(filter(matcher.covers, set(graph.paths) - read))
        read.update(graph.paths if check.watches_all else covered)
        file = document.file_of(check.rule)
        # Another tool's contracts may name optional layers.
        for patterns in () if file == document.source_path else matcher.named_parts():
            parts = Parts(patterns, document.scope.root)
            if not any(parts.holding(path, graph.sources) for path in graph.paths):
                detail = f"{check.rule}: `{patterns[0]}` names no source file or folder of them"
                yield Problem(file, check.line_of(check.kind), "unmatched_part", detail)
    graph.sources.prefetch(paths := sorted(read))
    yield from _missing(rules.root, graph, paths)
    for path, problem in graph.sources.problems.items():
        yield Problem(path, 1, "unreadable_manifest", f"imports cannot be resolved: {problem}")


def _missing(root: str, graph: "ImportGraph", paths: list[str]) -> Iterator[Problem]:
    """One finding for each missing module, at its first import."""
    importers: dict[tuple[str, str], dict[str, int]] = {}
    for path in paths:
        for each in (each for each in graph.dependencies(path) if each.is_missing):
            importers.setdefault((each.place, each.found.module), {})[path] = each.found.line
    ignored = _ignored(root, [place for place, _ in importers if place])
    for (place, module), lines in importers.items():
        if place not in ignored:
            more = f", here and in {len(lines) - 1:,} more" * (len(lines) > 1)
            detail = f"`{module}` looks like the repository's own, but leads to no file{more}"
            yield Problem(*next(iter(lines.items())), "unresolved_import", detail)


def _ignored(root: str, places: list[str]) -> set[str]:
    """What git ignores is built, and is absent on purpose."""
    asked = {f"{place}{end}": place for place in places for end in ("", "/", ".ts", ".js", ".py")}
    with suppress(GitError):  # Git also fails when it ignores none of them.
        names = os.fsencode("\0".join(f"./{name}" for name in asked if "\0" not in name))
        answer = git(root, "check-ignore", "-z", "--stdin", stdin=names) if asked else b""
        return {asked[name[2:]] for name in os.fsdecode(answer).split("\0") if name[2:] in asked}
    return set()
