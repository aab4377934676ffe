"""`independent` checks: folders of which none imports another."""

from actual_rules.checks.architecture.boundaries import TRANSITIVE, BoundaryMatcher
from actual_rules.checks.architecture.matcher import (
    TYPES,
    Step,
    pattern_errors,
)
from actual_rules.checks.matcher import Key
from actual_rules.checks.source import CheckError
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.parts import Parts, as_list
from actual_rules.graph.patterns import targets_of
from actual_rules.model.records import Check, Scope


class IndependentMatcher(BoundaryMatcher[str]):
    keys = {
        "independent": Key(list[str], "One or more globs of folders, such as `src/features/*`."),
        **TRANSITIVE,
        **TYPES,
    }
    modes = ("require",)

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self._patterns = as_list(check.value)
        with pattern_errors("independent"):
            self._folders = Parts(self._patterns, scope.root)
        globs = self._folders.globs
        if len(globs) < 2 and all(glob.prefix == glob.text for glob in globs):
            fix = "List them, or end the glob in `/*`."
            raise CheckError("`independent` needs two or more folders", fix, ("independent",))

    def part_of(self, graph: ImportGraph, path: str) -> str | None:
        return self._folders.holding(path, graph.sources)

    def objection(self, graph: ImportGraph, part: str, step: Step) -> str | None:
        others = [self.part_of(graph, target) for target in targets_of(step.dependency)]
        if not others or any(other in (None, part) for other in others):
            return None
        return f", but {part} must be independent of {others[0]}"


MATCHER = IndependentMatcher
