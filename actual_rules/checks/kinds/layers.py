"""`layers` checks: folders in order, top first. A layer imports only from those below it."""

from actual_rules.checks.architecture.boundaries import TRANSITIVE, BoundaryMatcher
from actual_rules.checks.architecture.matcher import TYPES, Step, pattern_errors
from actual_rules.checks.matcher import Key
from actual_rules.checks.source import CheckError
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.parts import Layer, LayerOrder
from actual_rules.graph.patterns import targets_of
from actual_rules.model.records import Check, Scope


class LayersMatcher(BoundaryMatcher[Layer]):
    keys = {
        "layers": Key(list[str], "Globs of folders, top first. `a | b` are independent peers."),
        "containers": Key(list[str], "Globs of folders that each have these layers."),
        **TRANSITIVE,
        **TYPES,
    }
    modes = ("require",)

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        with pattern_errors("layers"):
            self._order = LayerOrder(check.options, scope.root)
        names = [layer.name for layer in self._order.layers]
        if len(set(names) - {""}) < max(len(names), 2):
            raise CheckError("`layers` needs two or more layers, each named once", at=("layers",))

    def named_parts(self) -> list[list[str]]:
        return list(self._order.patterns.values())

    def part_of(self, graph: ImportGraph, path: str) -> Layer | None:
        return graph.sources.memo(self._order.layer_of, path, graph.sources)

    def objection(self, graph: ImportGraph, part: Layer, step: Step) -> str | None:
        other = None
        for target in targets_of(step.dependency):
            if (other := self.part_of(graph, target)) is None or part.may_import(other):
                return None
        if other is None:
            return None
        relation = "above" if other.rank < part.rank else "beside"
        return f", but the layer {other.name} is {relation} {part.name}"


MATCHER = LayersMatcher
