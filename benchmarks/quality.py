"""Fits selection's weights and prints its quality. docs/selection.md gives the method.

python -m benchmarks.quality [--checkouts DIR] [--write] [--ablate]
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.selectors.evaluation import (
    CaseResult,
    Evaluation,
    GoldenCase,
    evaluate,
    evaluate_filename_scan,
)
from actual_rules.selectors.weights import FITTED, WEIGHTS, Weights, signal_names, without
from benchmarks.quality_sets import CORPUS, Bench, benches

if TYPE_CHECKING:
    from benchmarks.quality_fit import Trainer

Scored = Sequence[tuple[Bench, Sequence[CaseResult]]]


class Measure(NamedTuple):
    title: str
    kind: str
    takes: Callable[[GoldenCase], bool]
    figure: Callable[[Evaluation], float]


def _micro_f1(evaluation: Evaluation) -> float:
    return evaluation.micro.f1


def _every(_: GoldenCase) -> bool:
    return True


MEASURES = (
    *(
        measure
        for kind in ("generated", "hinted")
        for measure in (
            Measure(f"{kind}, plans: micro F1", kind, lambda case: bool(case.plan), _micro_f1),
            Measure(f"{kind}, files: micro F1", kind, lambda case: not case.plan, _micro_f1),
            Measure(f"{kind}, ungoverned: silence", kind, _every, lambda each: each.silence),
        )
    ),
    Measure("imported, plans: mean F1", "imported", _every, lambda each: each.macro("f1")),
    Measure("invented, plans: micro F1", "invented", _every, _micro_f1),
)


def results_of(bench: Bench, weights: Weights = WEIGHTS) -> Sequence[CaseResult]:
    return evaluate(bench.rules, bench.cases, limit=bench.limit, weights=weights).outcomes


def figures(scored: Scored) -> dict[str, float]:
    values = {}
    for title, kind, takes, figure in MEASURES:
        results = (each for bench, found in scored if bench.kind == kind for each in found)
        if taken := [each for each in results if takes(each.case)]:
            values[title] = figure(Evaluation("", taken))
    return values


def _print(title: str, scored: Scored) -> None:
    values = figures(scored)
    cells = (f"{values[m.title]:6.3f}" if m.title in values else " " * 6 for m in MEASURES)
    print(f"{title:<30}", *cells, flush=True)


def _held_out(trainer: "Trainer", ready: Sequence[Bench], shape: Weights = WEIGHTS) -> Scored:
    fits = {name: trainer.fit(name, shape) for name in {bench.name for bench in ready}}
    return [(bench, results_of(bench, fits[bench.name])) for bench in ready]


def _report(trainer: "Trainer", ready: Sequence[Bench], shipped: Weights, *, ablate: bool) -> None:
    for column, measure in enumerate(MEASURES, 1):
        print(f"column {column}: {measure.title}")
    scans = [(b, evaluate_filename_scan(b.rules, b.cases, b.limit).outcomes) for b in ready]
    _print("File names only", scans)
    _print("Shipped weights", [(bench, results_of(bench, shipped)) for bench in ready])
    held_out = _held_out(trainer, ready)
    _print("Each repository held out", held_out)
    for name in dict.fromkeys(bench.name for bench in ready):
        _print(f"  {name}", [each for each in held_out if each[0].name == name])
    for signal in signal_names() if ablate else ():
        # The imported sets take longest, and few signals bear on them.
        affected = [b for b in ready if b.kind != "imported" or signal in FITTED["scoped plan"]]
        _print(f"Held out, without {signal}", _held_out(trainer, affected, without([signal])))


def main() -> None:
    from benchmarks.quality_fit import Trainer, write_weights

    parser = argparse.ArgumentParser(description="Fit and score selection on the labelled sets.")
    parser.add_argument("--checkouts", type=Path, help="a folder with each repository, by name")
    parser.add_argument("--write", action="store_true", help="ship the weights that fit every set")
    parser.add_argument("--ablate", action="store_true", help="also fit without each signal")
    arguments = parser.parse_args()
    if arguments.write and not (arguments.checkouts and CORPUS.is_dir()):
        parser.error(f"--write needs --checkouts, and the corpus at {CORPUS}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ACTUAL_CACHE_DIR"] = f"{folder}/cache"
        ready = list(benches(Path(folder), {each.kind for each in MEASURES}, arguments.checkouts))
        names = {bench.name for bench in ready if bench.kind != "invented" and arguments.checkouts}
        if missing := sorted(name for name in names if not (arguments.checkouts / name).is_dir()):
            parser.error(f"{arguments.checkouts} lacks {', '.join(missing)}")
        trainer = Trainer(ready)
        shipped = trainer.fit() if arguments.write else WEIGHTS
        _report(trainer, ready, shipped, ablate=arguments.ablate)
    if arguments.write:
        write_weights(shipped)


if __name__ == "__main__":
    main()
