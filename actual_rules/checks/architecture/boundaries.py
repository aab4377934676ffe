"""Checks that forbid each part of a repository certain imports, perhaps through other files."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from actual_rules.checks.architecture.matcher import (
    BadImport,
    GraphMatcher,
    Step,
    identity,
    pattern_errors,
    reached,
    shown,
)
from actual_rules.checks.matcher import Key
from actual_rules.checks.scope import FileMasks
from actual_rules.checks.source import Match
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.parts import as_list
from actual_rules.graph.search import shortest_chain
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.globs import compile_globs

TRANSITIVE = {
    "transitive": Key(bool, "`true` also follows imports through other files."),
    "through": Key(list[str], "With `transitive`, globs of the only files to follow."),
}


_Part = TypeVar("_Part", bound=Hashable)


class BoundaryMatcher(GraphMatcher, Generic[_Part]):
    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self.is_transitive = self.watches_all(check.options)
        with pattern_errors("through"):
            through = as_list(check.options.get("through", ()))
            self._through = [glob for each in through for glob in compile_globs(each, scope.root)]

    @classmethod
    def watches_all(cls, options: Mapping[str, Any]) -> bool:
        return bool(options.get("transitive"))

    def part_of(self, graph: ImportGraph, path: str) -> _Part | None:
        """The part whose limits hold for a file, if any do."""
        raise NotImplementedError

    def objection(self, graph: ImportGraph, part: _Part, step: Step) -> str | None:
        """Why a part may not depend on what is imported, as it would follow the module's name."""
        raise NotImplementedError

    def matches(self, graph: ImportGraph, path: str) -> list[Match]:
        """In a whole tree each chain is reported once, where it starts."""
        return [] if self._limited_part(graph, path) is None else super().matches(graph, path)

    def faults(
        self, graph: ImportGraph, path: str, imports: list[Dependency]
    ) -> Iterator[BadImport]:
        part = self._limited_part(graph, path)
        if part is None and not (self.is_transitive and self._is_followed(path)):
            return
        for step in (Step(path, each) for each in imports):
            if part is not None:
                chains = [(part, self._onwards(graph, part, step))]
            else:
                chains = [(each, self._passing(graph, each, step)) for each in self._parts(graph)]
            for each, chain in (pair for pair in chains if pair[1]):
                reason = f"{reached(chain)}{self.objection(graph, each, chain[-1])}{shown(chain)}"
                yield BadImport(step.dependency, reason, (each, identity(step.dependency)))

    def _limited_part(self, graph: ImportGraph, path: str) -> _Part | None:
        return graph.sources.memo(self._work_out_part, graph, path)

    def _work_out_part(self, graph: ImportGraph, path: str) -> _Part | None:
        return self.part_of(graph, path) if self.covers(path) else None

    def _parts(self, graph: ImportGraph) -> dict[_Part, list[str]]:
        return graph.sources.memo(self._group_files, graph)

    def _group_files(self, graph: ImportGraph) -> dict[_Part, list[str]]:
        parts: dict[_Part, list[str]] = {}
        masks = FileMasks(graph.paths)
        for path in masks.paths_in(masks.covered(self.check, self.scope)):
            if (part := self.part_of(graph, path)) is not None:
                parts.setdefault(part, []).append(path)
        return parts

    def _onwards(self, graph: ImportGraph, part: _Part, step: Step) -> list[Step]:
        """The chain from an import to one that the part may not depend on, if there is one."""
        if self.objection(graph, part, step) is not None:
            return [step]
        if not self.is_transitive:
            return []
        harmless: set[str] = graph.sources.memo(self._no_files, part)
        starts = [file for file in self._between(graph, step) if file not in harmless]
        rest = self._search(
            graph, starts, lambda each: self.objection(graph, part, each) is not None, harmless
        )
        return [step, *rest] if rest else []

    def _passing(self, graph: ImportGraph, part: _Part, step: Step) -> list[Step]:
        """The chain from a part's files, through an import elsewhere, to what it may not reach."""
        if not (rest := self._onwards(graph, part, step)):
            return []
        start = graph.sources.memo(self._way_to, graph, part, step.path)
        return [*start, *rest] if start else []

    def _way_to(self, graph: ImportGraph, part: _Part, path: str) -> list[Step]:
        def arrives(step: Step) -> bool:
            return path in step.dependency.files and self.objection(graph, part, step) is None

        files = self._parts(graph)[part]
        graph.sources.prefetch(files)
        return self._search(graph, files, arrives, set(), part)

    def _no_files(self, part: _Part) -> set[str]:
        return set()

    def _between(self, graph: ImportGraph, step: Step) -> Iterator[str]:
        """The imported files that a chain may pass through. One with limits answers for itself."""
        for file in step.dependency.files:
            if self._limited_part(graph, file) is None and self._is_followed(file):
                yield file

    def _is_followed(self, path: str) -> bool:
        is_named = not self._through or any(glob.matches(path) for glob in self._through)
        return is_named and not self.is_left_out(path)

    def _search(
        self,
        graph: ImportGraph,
        starts: Sequence[str],
        is_end: Callable[[Step], bool],
        dead_ends: set[str],
        part: _Part | None = None,
    ) -> list[Step]:
        def steps(path: str) -> Iterator[Step]:
            return (Step(path, each) for each in self.imports(graph, path))

        def onwards(step: Step) -> Iterator[str]:
            # What lies beyond a forbidden import adds no fault to that one.
            is_open = part is None or self.objection(graph, part, step) is None
            return self._between(graph, step) if is_open else iter(())

        is_blocked = partial(self.is_exempt, graph)
        return shortest_chain(starts, steps, onwards, is_end, is_blocked, dead_ends)
