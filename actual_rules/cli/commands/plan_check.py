"""`actual plan-check`"""

from typing import Any

import click

from actual_rules.cli import gate_options, selection_options
from actual_rules.model.errors import ParseError


@click.command("plan-check")
@click.argument("words", nargs=-1, metavar="[PLAN]...")
@click.option("--plan-file", metavar="FILE", help="Read the plan from this file.")
@gate_options.shared
@click.option("--claude-hook", is_flag=True, help="Answer Claude Code's ExitPlanMode hook.")
def command(words: tuple[str, ...], plan_file: str | None, claude_hook: bool, **rest: Any) -> None:
    """Check a plan against the rules that govern it. Exits 1 on a conflict.

    The plan is the arguments, else --plan-file, else stdin.
    """
    given = gate_options.GateFlags(**rest)
    if claude_hook:
        given.answer_hook("plan")
        return
    from actual_rules.cli.views.gates import conclude
    from actual_rules.gates.plans import check_plan

    rules = given.load()
    plan = " ".join(words) or _read_plan(plan_file)
    may_rank = not (given.no_rank or given.no_judge)
    ranker = selection_options.model_ranker(given.runner, given.model) if may_rank else None
    with gate_options.progress() as progress:
        report = check_plan(
            rules,
            plan,
            judge=given.judge(),
            limit=given.limit,
            ranker=ranker,
            candidates=given.candidates,
            progress=progress,
        )
    conclude(report, "plan", rules.root, given)


def _read_plan(path: str | None) -> str:
    from actual_rules.gates.plans import MAX_PLAN_BYTES
    from actual_rules.system.files import decode

    try:
        return decode(gate_options.read_input(path, MAX_PLAN_BYTES))
    except ParseError as error:
        raise error.in_file(path or "stdin") from None
