"""`actual hook`. The executable reaches `run_hook` directly; this gives it its place in help."""

import sys

import click


@click.command("hook", context_settings={"ignore_unknown_options": True})
@click.argument("host", nargs=-1, metavar="AGENT")
def command(host: tuple[str, ...]) -> None:
    """Answer one of an agent's hook events, read from stdin.

    Agents call this themselves once `actual hooks install` has been run.
    """
    from actual_rules.hooks.hook import run_hook

    sys.exit(run_hook(host))
