"""The options of every command that can ask a model."""

import math
from typing import TYPE_CHECKING

import click

from actual_rules.model.runners import RUNNERS

if TYPE_CHECKING:
    from actual_rules.runners.calls import ModelCalls


def _amount(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value < math.inf:
        raise click.BadParameter("must be a finite number, 0 or more")
    return value


runner = click.option(
    "--runner",
    type=click.Choice(RUNNERS, case_sensitive=False),
    metavar="NAME",
    help="The only runner to try; `actual runners` lists them.",
)
model = click.option(
    "--model", metavar="NAME", help="The model to ask. Without a runner, it also picks one."
)
max_budget_usd = click.option(
    "--max-budget-usd", type=float, callback=_amount, help="Stop calling the model at this cost."
)


def ready_model(
    runner: str | None, model: str | None, budget_usd: float | None
) -> "ModelCalls | None":
    """Having no runner is an error only when the flags name one."""
    from actual_rules import model_calls
    from actual_rules.runners.protocol import RunnerUnavailableError

    try:
        return model_calls(runner, model, budget_usd)
    except RunnerUnavailableError:
        if runner or model:
            raise
        return None
