"""`actual config set`"""

import sys

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import ActualError
from actual_rules.system.repository import find_root


# Unknown options pass so that a negative number is a value.
@click.command("set", context_settings={"ignore_unknown_options": True})
@click.argument("key")
@click.argument("value")
@click.option("--repo", is_flag=True, help="Set `rules_min_score` for this repository only.")
@options.as_json
def command(key: str, value: str, repo: bool, as_json: bool) -> None:
    """Change one setting.

    An empty VALUE unsets it. `-` reads the value from standard input, which keeps an API key out
    of your shell's history.
    """
    from actual_rules.config.user_settings import set_setting

    if value == "-":
        value = _read_value(key)
    if key in ("model", "cursor_model") and value.strip():
        _check_model(value.strip())
    shown = set_setting(key, value, find_root() if repo else None)
    if as_json:
        output.as_json({"key": key, "value": shown})
        return
    typed = shown if isinstance(shown, str) else value.strip()
    action = f"Unset {key}" if shown is None else f"Set {key} = {typed}"
    output.line(action, " for this repository" if repo else "")


def _read_value(key: str) -> str:
    if sys.stdin.isatty():
        value: str = click.prompt(key, hide_input=True)
    else:
        with output.waiting_on_stdin():
            value = sys.stdin.readline()
    if not value.strip():
        raise ActualError("standard input held no value, so nothing was changed")
    return value


def _check_model(model: str) -> None:
    from actual_rules.runners.model_names import checked_model, runners_for

    if not runners_for(checked_model(model)):
        output.warning(f"unknown model `{model}`: it works only with a runner that you name")
