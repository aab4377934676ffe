"""Prints selection's quality table. docs/selection.md gives the method and the latest figures.

python -m benchmarks.quality [--ablate] [--sources DIR]
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from actual_rules import RuleSet, load
from actual_rules.selectors.evaluation import (
    CaseResult,
    Evaluation,
    GoldenCase,
    evaluate,
    evaluate_filename_scan,
)
from actual_rules.selectors.weights import WEIGHTS, Weights, signal_names, without
from benchmarks.quality_sets import labelled_sets


class Bench(NamedTuple):
    """A repository that is ready to be scored."""

    kind: str
    name: str
    rules: RuleSet
    cases: list[GoldenCase]

    @property
    def limit(self) -> int:
        """Decisions are selected with the default of `rules select --by-adr`, documents with 5."""
        return 10 if self.cases[0].by_decision else 5


class Measure(NamedTuple):
    title: str
    kind: str
    takes: Callable[[GoldenCase], bool]
    figure: Callable[[Evaluation], float]


def _micro_f1(report: Evaluation) -> float:
    return report.micro.f1


def _empty(report: Evaluation) -> float:
    return sum(not outcome.selected for outcome in report.outcomes) / len(report.outcomes)


def _every(_: GoldenCase) -> bool:
    return True


MEASURES = (
    Measure("Generated, plans: micro F1", "generated", lambda c: bool(c.plan), _micro_f1),
    Measure("Generated, files: micro F1", "generated", lambda c: not c.plan, _micro_f1),
    Measure("Generated, ungoverned: silence", "generated", _every, lambda r: r.silence),
    Measure("Generated, ungoverned: no pick at all", "generated", lambda c: not c.wanted, _empty),
    Measure("Imported, plans: mean F1", "imported", _every, lambda r: r.macro("f1")),
    Measure("Invented, plans: micro F1", "invented", _every, _micro_f1),
    Measure("With sources, files: micro F1", "sources", _every, _micro_f1),
)


def benches(folder: Path, kinds: Sequence[str], sources: Path | None = None) -> Iterator[Bench]:
    for labelled in labelled_sets():
        if labelled.kind in kinds:
            root = folder / labelled.name
            root.mkdir()
            cases = [GoldenCase(**case) for case in labelled.build(root)]
            yield Bench(labelled.kind, labelled.name, load(root), cases)
            if sources and (sources / labelled.name).is_dir():
                full = shutil.copytree(sources / labelled.name, folder / f"{labelled.name}-full")
                file_cases = [case for case in cases if not case.plan]
                yield Bench("sources", labelled.name, load(full), file_cases)


def outcomes_of(bench: Bench, weights: Weights = WEIGHTS) -> Sequence[CaseResult]:
    return evaluate(bench.rules, bench.cases, limit=bench.limit, weights=weights).outcomes


def figures(scored: Sequence[tuple[Bench, Sequence[CaseResult]]]) -> dict[str, float]:
    reports = {
        measure: [
            o
            for b, found in scored
            if b.kind == measure.kind
            for o in found
            if measure.takes(o.case)
        ]
        for measure in MEASURES
    }
    return {m.title: m.figure(Evaluation("", found)) for m, found in reports.items() if found}


def _print(title: str, values: dict[str, float]) -> None:
    print(
        f"{title:<36}",
        *(f"{values[m.title]:6.3f}" if m.title in values else " " * 6 for m in MEASURES),
    )


def main() -> None:
    from benchmarks.quality_fit import Trainer

    parser = argparse.ArgumentParser(description="Score selection on the labelled sets.")
    parser.add_argument("--ablate", action="store_true", help="also score without each signal")
    parser.add_argument("--sources", type=Path, help="checkouts, each named as its set is")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ACTUAL_CACHE_DIR"] = f"{folder}/cache"
        ready = list(benches(Path(folder), [m.kind for m in MEASURES], arguments.sources))
        for column, measure in enumerate(MEASURES, 1):
            print(f"column {column}: {measure.title}")
        scans = [(b, evaluate_filename_scan(b.rules, b.cases, b.limit).outcomes) for b in ready]
        _print("File names only", figures(scans))
        _print("Shipped weights", figures([(bench, outcomes_of(bench)) for bench in ready]))
        trainer = Trainer(ready)
        held_out = [(bench, outcomes_of(bench, trainer.fit(bench.name))) for bench in ready]
        _print("Each repository held out", figures(held_out))
        for name in dict.fromkeys(bench.name for bench in ready):
            _print(f"  {name}", figures([each for each in held_out if each[0].name == name]))
        for signal in signal_names() if arguments.ablate else ():
            scored = [(bench, outcomes_of(bench, without([signal]))) for bench in ready]
            _print(f"Without {signal}", figures(scored))
        print("Fitted to every repository:", trainer.fit(None))


if __name__ == "__main__":
    main()
