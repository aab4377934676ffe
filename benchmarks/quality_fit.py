"""Fits selection's weights to labelled cases by logistic regression."""

import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.linear_model import LogisticRegression

from actual_rules.selectors import weights as weights_module
from actual_rules.selectors.by_file import opening_of
from actual_rules.selectors.evaluation import GoldenCase
from actual_rules.selectors.file_signals import file_signals
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.plan_signals import PlanQuery
from actual_rules.selectors.signals import Signals
from actual_rules.selectors.weights import FITTED, PRIOR, UNHINTED, WEIGHTS, Weights
from benchmarks.quality_sets import Bench

_RIDGE = 0.3
# An irrelevant rule costs more than a missed guess, since it teaches people to ignore the rest.
_COSTS = {False: 1.25, True: 1}
# The kinds of set from which each table is fitted. Later tables build on earlier ones.
_FITTED_FROM = {
    "file": ("generated",),
    "hinted file": ("hinted",),
    "plan": ("generated", "invented"),
    "hinted plan": ("hinted",),
    "scoped plan": ("imported",),
}


class Example(NamedTuple):
    signals: Mapping[str, float]
    governs: bool


class Trainer:
    """Computes each case's signals once, however many fits use them."""

    def __init__(self, benches: Sequence[Bench]) -> None:
        self._benches = benches
        self._known: dict[object, list[Example]] = {}

    def fit(self, held_out: str | None = None, shape: Weights = WEIGHTS) -> Weights:
        """Weights for the signals in `shape`, from every repository but one.

        A table for which there is no set keeps its weights.
        """
        fitted = dict(shape)
        for table, kinds in _FITTED_FROM.items():
            plain = table.rpartition(" ")[2]
            examples = [
                example
                for bench in self._benches
                if bench.kind in kinds and bench.name != held_out
                for example in self._examples(bench, plain)
            ]
            if UNHINTED in shape[table]:
                examples = [_with_unhinted(example, fitted[plain]) for example in examples]
            if examples:
                fitted[table] = _fitted([name for name in shape[table] if name != PRIOR], examples)
        return fitted

    def _examples(self, bench: Bench, query: str) -> list[Example]:
        key = (bench.kind, bench.name, query)
        if key not in self._known:
            cases = [case for case in bench.cases if bool(case.plan) == (query == "plan")]
            self._known[key] = [
                example
                for case in cases
                for index, signals in _signals_of(bench, case)
                for example in _labelled(bench, case, index, signals)
            ]
        return self._known[key]


def write_weights(weights: Weights) -> None:
    path = Path(weights_module.__file__)
    tables = "".join(f"    {table!r}: {weights[table]!r},\n" for table in FITTED)
    block = re.compile(r"^FITTED: Weights = \{\n.*?^\}", re.MULTILINE | re.DOTALL)
    text = block.sub(f"FITTED: Weights = {{\n{tables}}}", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)


def _signals_of(bench: Bench, case: GoldenCase) -> Iterator[tuple[WordIndex, Signals]]:
    if case.plan:
        query = PlanQuery(bench.rules, case.plan, case.paths)
        yield query.index, query.signals()
        return
    index, file = WordIndex(bench.rules, bench.rules.folders, inferred_only=True), case.paths[0]
    # A file is also asked about before it has any text.
    for text in dict.fromkeys((opening_of(bench.rules, file), "")):
        yield index, file_signals(index, file, text)


def _labelled(
    bench: Bench, case: GoldenCase, index: WordIndex, signals: Signals
) -> Iterator[Example]:
    for number in signals.units():
        unit = index.units[number]
        labels = {case.label_of(each) for each in map(bench.rules.document, unit.paths) if each}
        is_fitted = (
            unit.kind == "declared" if bench.kind == "imported" else unit.kind != "repository"
        )
        if is_fitted and labels.isdisjoint(case.optional):
            yield Example(signals.of(number), not labels.isdisjoint(case.wanted))


def _with_unhinted(example: Example, plain: Mapping[str, float]) -> Example:
    odds = plain[PRIOR] + sum(plain.get(name, 0) * value for name, value in example.signals.items())
    return example._replace(signals={**example.signals, UNHINTED: odds})


def _fitted(names: list[str], examples: list[Example]) -> dict[str, float]:
    rows = [[each.signals.get(name, 0.0) for name in names] for each in examples]
    model = LogisticRegression(C=1 / _RIDGE, class_weight=_COSTS, solver="newton-cholesky")
    model.fit(rows, [each.governs for each in examples])
    fitted = {PRIOR: model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}
    return {name: round(float(weight), 1) for name, weight in fitted.items()}
