"""Fits selection's weights to labelled cases by logistic regression."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.selectors.by_file import opening_of
from actual_rules.selectors.evaluation import Case
from actual_rules.selectors.file_signals import file_signals
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.plan_signals import PlanReading
from actual_rules.selectors.weights import PRIOR, WEIGHTS, Weights

if TYPE_CHECKING:
    from benchmarks.quality import Bench

_RIDGE = 0.3
_STEPS = 8


class Example(NamedTuple):
    repository: str
    table: str
    signals: dict[str, float]
    governs: bool


class Trainer:
    def __init__(self, benches: Sequence["Bench"]) -> None:
        self._examples = [each for b in benches for case in b.cases for each in _examples(b, case)]

    def fit(self, held_out: str | None) -> Weights:
        """Weights that have seen every repository but one."""
        seen = [each for each in self._examples if each.repository != held_out]
        return {
            table: _fitted(list(shipped), [each for each in seen if each.table == table]) or shipped
            for table, shipped in WEIGHTS.items()
        }


def _examples(bench: "Bench", case: Case) -> Iterator[Example]:
    rules = bench.rules
    if case.plan:
        reading = PlanReading(rules, case.plan, case.paths)
        index, signals = reading.index, reading.signals(WEIGHTS["file"])
        table = "scoped plan" if bench.kind == "imported" else "plan"
    else:
        index, file = WordIndex(rules, rules.folders, inferred_only=True), case.paths[0]
        signals, table = file_signals(index, file, opening_of(rules, file)), "file"
    for number in signals.units():
        unit = index.units[number]
        labels = {case.label_of(each) for each in map(rules.document, unit.paths) if each}
        if labels.isdisjoint(case.optional) and unit.kind != "repository":
            values = {PRIOR: 1.0, **signals.of(number)}
            yield Example(bench.name, table, values, not labels.isdisjoint(case.wanted))


def _fitted(names: list[str], examples: list[Example]) -> dict[str, float]:
    """Newton's method, with a ridge on every weight but the prior."""
    if not examples:
        return {}
    rows = Counter(
        (
            tuple((i, round(e.signals[n], 2)) for i, n in enumerate(names) if n in e.signals),
            e.governs,
        )
        for e in examples
    )
    size = len(names)
    ridge = [0 if name == PRIOR else _RIDGE for name in names]
    weights = [0.0] * size
    for _ in range(_STEPS):
        system = [
            [ridge[i] * (i == j) for j in range(size)] + [ridge[i] * weights[i]]
            for i in range(size)
        ]
        for (row, governs), count in rows.items():
            chance = 1 / (1 + math.exp(-sum(weights[i] * value for i, value in row)))
            for i, value in row:
                system[i][size] += count * (chance - governs) * value
                for j, other in row:
                    system[i][j] += count * chance * (1 - chance) * value * other
        weights = [weight - step for weight, step in zip(weights, _solved(system), strict=True)]
    return {name: round(weight, 1) for name, weight in zip(names, weights, strict=True)}


def _solved(system: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination; a positive definite matrix needs no pivoting."""
    for i in range(len(system)):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]
