"""`actual rules select`"""

import click

from actual_rules.cli import options, output, runner_options, selection_options
from actual_rules.model.errors import UsageError

_RANK_OPTIONS = ("candidates", "runner", "model")


@click.command("select")
@click.argument("words", nargs=-1, metavar="[PLAN]...")
@click.option("--file", "files", metavar="PATH", multiple=True, help="A file in the change.")
@options.repo
@options.rules_dir
@selection_options.count("--limit", 10, "The most documents to select.")
@options.min_score
@click.option("--by-adr", is_flag=True, help="Select whole decisions, and count those. Offline.")
@selection_options.candidates
@runner_options.runner
@runner_options.model
@click.option("--no-rank", is_flag=True, help="Never ask a model.")
@click.option("--explain", is_flag=True, help="Show the evidence behind each score.")
@options.rebuild
@options.as_json
def command(
    words: tuple[str, ...],
    files: tuple[str, ...],
    repo: str | None,
    rules_dir: str | None,
    limit: int,
    min_score: float | None,
    by_adr: bool,
    candidates: int,
    runner: str | None,
    model: str | None,
    no_rank: bool,
    explain: bool,
    rebuild: bool,
    as_json: bool,
) -> None:
    """Find the rules that govern a plan, some files, or both."""
    from actual_rules.cli.loading import load_rules
    from actual_rules.cli.views.selection import SelectionView
    from actual_rules.config.min_score import configured_min_score
    from actual_rules.selectors.selection import select

    if by_adr:
        _refuse_rank_options()
    plan = " ".join(words)
    rules = load_rules(repo, rules_dir, rebuild=rebuild)
    ranker = None if no_rank or by_adr else selection_options.model_ranker(runner, model)
    selection = select(
        rules,
        plan,
        files,
        limit=limit,
        min_score=configured_min_score(rules.root) if min_score is None else min_score,
        by_decision=by_adr,
        ranker=ranker,
        candidates=candidates,
    )
    output.unloaded(selection.errors)
    view = SelectionView(rules, plan, selection, limit, by_adr, explain)
    if as_json:
        output.as_json(view.as_data(ranker.runner.name if ranker and ranker.runner else None))
    else:
        view.show()


def _refuse_rank_options() -> None:
    context = click.get_current_context()
    for name in _RANK_OPTIONS:
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            raise UsageError(f"--by-adr asks no model, so it cannot be used with --{name}")
