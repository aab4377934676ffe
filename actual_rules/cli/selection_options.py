"""The options of the commands that select rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from actual_rules.runners.protocol import Runner
    from actual_rules.selectors.ranking.model_ranker import ModelRanker


def count(name: str, default: int, help: str) -> Callable[[Any], Any]:
    return click.option(
        name, type=click.IntRange(min=1), default=default, show_default=True, metavar="N", help=help
    )


candidates = count("--candidates", 30, "How many documents a model may rank.")


def model_ranker(runner: str | None, model: str | None, *, required: bool = False) -> "ModelRanker":
    """The ranker that `--runner` and `--model` ask for. A wrong name is always an error."""
    from actual_rules.selectors.ranking.model_ranker import ModelRanker

    def choose() -> "Runner":
        from actual_rules.runners.choose import choose_runner

        return choose_runner(runner, model)

    if required:
        chosen = choose()
        return ModelRanker(lambda: chosen)
    if model:
        from actual_rules.config.user import load_user_config
        from actual_rules.runners.choose import candidates

        candidates(load_user_config(), runner, model)
    return ModelRanker(choose)
