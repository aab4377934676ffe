"""The options of every command that can ask a model."""

import click

from actual_rules.model.runners import RUNNERS

runner = click.option(
    "--runner",
    type=click.Choice(RUNNERS, case_sensitive=False),
    metavar="NAME",
    help="The only runner to try; `actual runners` lists them.",
)
model = click.option(
    "--model", metavar="NAME", help="The model to ask. Without a runner, it also picks one."
)
