"""`actual hook`. The executable reaches `run_hook` directly; this gives it its place in help."""

import sys

import click


@click.command("hook", context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, metavar="AGENT [EVENT] [--no-brief] [--plugin]")
def command(arguments: tuple[str, ...]) -> None:
    """Answer one of an agent's hook events, read from stdin.

    Agents call this themselves once `actual hooks install` has been run. EVENT is for an agent
    whose events do not name themselves, and --plugin marks a call from the plugin.
    """
    from actual_rules.hooks.hook import run_hook

    sys.exit(run_hook(arguments))
