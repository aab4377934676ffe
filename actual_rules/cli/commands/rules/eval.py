"""`actual rules eval`"""

from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output, runner_options, selection_options
from actual_rules.selectors.weights import FIELDS, by_field, signal_names, without

if TYPE_CHECKING:
    from actual_rules.selectors.evaluation import Evaluation, Scores

_MEASURES = ("precision", "recall", "f1")
_ABLATIONS = list(dict.fromkeys([*signal_names(), *FIELDS]))


@click.command("eval")
@click.option("--golden", metavar="FILE", required=True, help="The labelled cases, as JSON.")
@options.repo
@options.rules_dir
@selection_options.count("--limit", 5, "The most documents, or decisions, for each case.")
@options.min_score
@click.option(
    "--ablate",
    type=click.Choice(_ABLATIONS),
    multiple=True,
    metavar="SIGNAL",
    help=f"Score without a signal: {', '.join(_ABLATIONS)}.",
)
@click.option("--rank", is_flag=True, help="Also score with a model's second stage.")
@selection_options.candidates
@runner_options.runner
@runner_options.model
@options.rebuild
@options.as_json
def command(
    golden: str,
    repo: str | None,
    rules_dir: str | None,
    limit: int,
    min_score: float | None,
    ablate: tuple[str, ...],
    rank: bool,
    candidates: int,
    runner: str | None,
    model: str | None,
    rebuild: bool,
    as_json: bool,
) -> None:
    """Score selection against cases whose right answers you know."""
    from functools import partial

    from actual_rules.index.ruleset import load
    from actual_rules.selectors import evaluation
    from actual_rules.selectors.hints.reading import unused_hints
    from actual_rules.selectors.matches import DEFAULT_MIN_SCORE

    cases = evaluation.read_cases(golden)
    rules = load(repo, rules_dir=rules_dir, rebuild=rebuild)
    weights = without(ablate)
    if "slug" in ablate:
        output.warning("--ablate slug changes nothing: a slug's words count as its document's")
    run = partial(
        evaluation.evaluate, rules, cases, limit=limit, min_score=min_score, weights=weights
    )
    reports = {
        "scope_index": run(),
        "filename_scan": evaluation.evaluate_filename_scan(rules, cases, limit),
    }
    if rank:
        ranker = selection_options.model_ranker(runner, model, required=True)
        reports["two_stage"] = run(ranker=ranker, candidates=candidates)
        for fault in reports["two_stage"].faults:
            output.warning(f"{fault}; scored without the model")
    output.unloaded(rules.errors)
    for problem in unused_hints(rules):
        output.warning(str(problem))
    for name, label in evaluation.unknown_labels(rules, cases):
        output.warning(f"{name}: no active document or decision is called `{label}`")
    if as_json:
        floor = DEFAULT_MIN_SCORE if min_score is None else min_score
        head = {"limit": limit, "min_score": floor, "cases": len(cases)}
        scored = {key: _as_data(report) for key, report in reports.items()}
        output.as_json({**head, "weights": by_field(weights), "signals": weights, **scored})
    else:
        _show_mistakes(reports.get("two_stage") or reports["scope_index"])
        headings = ("Selector", "Precision", "Recall", "F1", "Mean F1", "Rightly silent")
        output.table(headings, [_row(report) for report in reports.values()])


def _show_mistakes(report: "Evaluation") -> None:
    for outcome in report.outcomes:
        if outcome.missed or outcome.wrong:
            output.line((outcome.case.name, "bold"))
            for label in outcome.missed:
                output.line(("  missed  ", "yellow"), label)
            for label in outcome.wrong:
                output.line(("  wrong   ", "red"), label)
            output.line()


def _row(report: "Evaluation") -> list[output.Span]:
    values = [*(getattr(report.micro, name) for name in _MEASURES), report.macro("f1")]
    has_empty = any(not outcome.case.wanted for outcome in report.outcomes)
    silence = f"{report.silence:.2f}" if has_empty else "-"
    return [(report.selector, "bold"), *(f"{value:.2f}" for value in values), silence]


def _scores(scores: "Scores") -> dict[str, object]:
    return scores._asdict() | {name: getattr(scores, name) for name in _MEASURES}


def _as_data(report: "Evaluation") -> dict[str, object]:
    cases = [
        {
            "name": outcome.case.name,
            "selected": outcome.selected,
            "expected": outcome.case.wanted,
            "scores": _scores(outcome.scores),
        }
        for outcome in report.outcomes
    ]
    return {
        "selector": report.selector,
        "cases": cases,
        "micro": _scores(report.micro),
        **{f"macro_{name}": report.macro(name) for name in _MEASURES},
        "silence": report.silence,
    }
