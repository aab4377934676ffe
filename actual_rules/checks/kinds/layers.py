"""`layers` checks: folders in order, top first. A layer imports only from those below it."""

from actual_rules.checks.architecture.boundaries import TRANSITIVE, BoundaryMatcher
from actual_rules.checks.architecture.matcher import (
    TYPES,
    Step,
    pattern_errors,
)
from actual_rules.checks.matcher import Key
from actual_rules.checks.source import CheckError
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.manifests import strings
from actual_rules.graph.patterns import Parts, targets_of
from actual_rules.model.records import Check, Scope


class LayersMatcher(BoundaryMatcher):
    keys = {
        "layers": Key(list[str], "Globs of folders, the top layer first."),
        **TRANSITIVE,
        **TYPES,
    }
    modes = ("require",)

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self._names = strings(check.value)
        if len(set(self._names)) < max(len(self._names), 2):
            raise CheckError("`layers` needs two or more layers, each named once", at=("layers",))
        self._layers: dict[str, Parts] = {}
        for position, name in enumerate(self._names):
            with pattern_errors("layers", position):
                self._layers[name] = Parts([name], scope.root)

    def parts(self) -> list[Parts]:
        return list(self._layers.values())

    def part_of(self, graph: ImportGraph, path: str) -> str | None:
        return graph.sources.memo(self._innermost_layer, graph, path)

    def objection(self, graph: ImportGraph, part: str, step: Step) -> str | None:
        above = self._names[: self._names.index(part)]
        layers = [self.part_of(graph, target) for target in targets_of(step.dependency)]
        if not layers or not all(layer in above for layer in layers):
            return None
        return f", but the layer {layers[0]} is above {part}"

    def describe(self, graph: ImportGraph, path: str) -> str | None:
        if (layer := self.part_of(graph, path)) is None:
            return None
        position = self._names.index(layer)
        above, below = ", ".join(self._names[:position]), ", ".join(self._names[position + 1 :])
        return ", but ".join(filter(None, (below, above and f"not {above}")))

    def _innermost_layer(self, graph: ImportGraph, path: str) -> str | None:
        """One layer's folder may lie inside another's."""
        found = {name: each.holding(path, graph.sources) for name, each in self._layers.items()}
        layer = max(found, key=lambda name: len(found[name] or ""))
        return layer if found[layer] else None


MATCHER = LayersMatcher
