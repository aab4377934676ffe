"""`actual runners`"""

import click

from actual_rules.cli import options, output


@click.command("runners")
@options.as_json
def command(as_json: bool) -> None:
    """List the ways to reach a model, and which are set up."""
    from actual_rules.config.user import load_user_config
    from actual_rules.runners.readiness import survey

    runners = survey(load_user_config())
    if as_json:
        output.as_json({"runners": [runner._asdict() for runner in runners]})
        return
    for runner in runners:
        selected = " (selected)" if runner.selected else ""
        output.line((runner.runner, "bold"), (selected, "green"), f": {runner.summary}")
        state = ("ready", "green") if runner.ready else ("not ready", "yellow")
        output.line("  ", state, f": {runner.detail}. {runner.fix or ''}".rstrip())
    output.line("\nChoose one with --runner, or with `actual config set runner NAME`.")
