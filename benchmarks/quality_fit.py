"""Fits selection's weights to labelled cases by logistic regression."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sklearn.linear_model import LogisticRegression

from actual_rules.selectors.by_file import opening_of
from actual_rules.selectors.evaluation import GoldenCase
from actual_rules.selectors.file_signals import file_signals
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.plan_signals import PlanQuery
from actual_rules.selectors.weights import PRIOR, WEIGHTS, Weights

if TYPE_CHECKING:
    from benchmarks.quality import Bench

_RIDGE = 0.3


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


def _examples(bench: "Bench", case: GoldenCase) -> Iterator[Example]:
    rules = bench.rules
    if case.plan:
        reading = PlanQuery(rules, case.plan, case.paths)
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
    if not examples:
        return {}
    names = [name for name in names if name != PRIOR]
    rows = [[each.signals.get(name, 0.0) for name in names] for each in examples]
    model = LogisticRegression(C=1 / _RIDGE, solver="newton-cholesky")
    model.fit(rows, [each.governs for each in examples])
    fitted = {PRIOR: model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}
    return {name: round(float(weight), 1) for name, weight in fitted.items()}
