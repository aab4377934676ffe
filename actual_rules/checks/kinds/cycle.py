"""`cycle` checks: no import may close a cycle among files (`src/**`) or folders (`src/*`)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from actual_rules.checks.architecture.matcher import (
    TYPES,
    BadImport,
    GraphMatcher,
    Step,
    one_a_line,
    pattern_errors,
    reached,
    shown,
)
from actual_rules.checks.matcher import Key
from actual_rules.checks.source import Match
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.parts import Parts, as_list
from actual_rules.graph.search import ordered, shortest_chain
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.globs import compile_globs
from actual_rules.system.file_tree import FileTree


class CycleMatcher(GraphMatcher):
    keys = {"cycle": Key(list[str], "`src/**` for files, or `src/*` for those folders."), **TYPES}
    modes = ("forbid",)

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self._patterns = [each.strip().rstrip("/") for each in as_list(check.value)]
        with pattern_errors("cycle"):
            self._within = Parts(self._patterns, scope.root)
        # One folder alone can only hold cycles among its files.
        globs = self._within.globs
        is_one = len(globs) == 1 and globs[0].prefix == globs[0].text
        self._is_by_file = is_one or any("**" in each for each in self._patterns)
        self._files = [glob for each in self._patterns for glob in compile_globs(each, scope.root)]

    @classmethod
    def watches_all(cls, options: Mapping[str, Any]) -> bool:
        return True

    def faults(
        self, graph: ImportGraph, path: str, imports: list[Dependency]
    ) -> Iterator[BadImport]:
        if (own := self._node(graph, path)) is None:
            return
        dead_ends: set[str] = set()
        for step in (Step(path, each) for each in imports):
            for other in self._targets(graph, step):
                if rest := self._way_back(graph, other, own, dead_ends):
                    if any(self.covers(each.path) for each in (step, *rest)):
                        yield BadImport(step.dependency, self._reason([step, *rest]), (own, other))
                    break

    def is_old(self, before: ImportGraph, fault: BadImport) -> bool:
        """One more import between two folders that were in a cycle already makes no new one."""
        assert isinstance(fault.identity, tuple)
        own, other = fault.identity
        is_joined = any(other in self._targets(before, step) for step in self._steps(before, own))
        return (
            is_joined and not self._is_by_file and bool(self._way_back(before, other, own, set()))
        )

    def scan(self, tree: FileTree, paths: Sequence[str]) -> list[tuple[str, Match]]:
        """Not every import in a cycle, but a small set whose removal would leave none."""
        graph = ImportGraph.of(tree)
        graph.sources.prefetch(paths)
        nodes = {path: node for path in paths if (node := self._node(graph, path)) is not None}
        weights = {
            node: Counter(
                t for step in self._steps(graph, node) for t in self._targets(graph, step)
            )
            for node in set(nodes.values())
        }
        rank = {node: number for number, node in enumerate(ordered(weights)) if node in weights}
        found = []
        for path, node in nodes.items():
            backwards = [
                each
                for each in self.imports(graph, path)
                if any(rank.get(t, -1) < rank[node] for t in self._targets(graph, Step(path, each)))
            ]
            found += [(path, each) for each in one_a_line(self.faults(graph, path, backwards))]
        return self.unless_unresolvable(graph, paths, found)

    def _node(self, graph: ImportGraph, path: str) -> str | None:
        return graph.sources.memo(self._work_out_node, graph, path)

    def _work_out_node(self, graph: ImportGraph, path: str) -> str | None:
        if self.is_left_out(path):
            return None
        if self._is_by_file:
            return path if any(glob.matches(path) for glob in self._files) else None
        return self._within.holding(path, graph.sources)

    def _targets(self, graph: ImportGraph, step: Step) -> list[str]:
        own = self._node(graph, step.path)
        nodes = dict.fromkeys(self._node(graph, file) for file in step.dependency.files)
        return [node for node in nodes if node is not None and node != own]

    def _steps(self, graph: ImportGraph, node: str) -> list[Step]:
        return graph.sources.memo(self._steps_from, graph, node)

    def _steps_from(self, graph: ImportGraph, node: str) -> list[Step]:
        files = [node]
        if not self._is_by_file:
            files = [p for p in graph.paths if p.startswith(node) and self._node(graph, p) == node]
            graph.sources.prefetch(files)
        return [Step(f, each) for f in files for each in self.imports(graph, f) if each.files]

    def _way_back(self, graph: ImportGraph, start: str, end: str, dead: set[str]) -> list[Step]:
        targets = partial(self._targets, graph)
        return shortest_chain(
            [start],
            partial(self._steps, graph),
            targets,
            lambda step: end in targets(step),
            partial(self.is_exempt, graph),
            dead,
        )

    def _reason(self, chain: list[Step]) -> str:
        if self._is_by_file:
            return f"closes a cycle{shown(chain)}"
        return "closes a cycle of folders: " + "; ".join(
            f"{step.path}:{step.dependency.found.line} {reached([step])}" for step in chain
        )


MATCHER = CycleMatcher
