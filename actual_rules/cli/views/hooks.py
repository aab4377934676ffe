"""What `hooks install` and `hooks uninstall` share."""

from typing import TYPE_CHECKING

import click

from actual_rules.agents import all_agents
from actual_rules.cli import output
from actual_rules.system.changes import WorkTree

if TYPE_CHECKING:
    from actual_rules.hooks.setup.install import HookPlan

hosts = click.option(
    "--host",
    "hosts",
    multiple=True,
    type=click.Choice(list(all_agents()), case_sensitive=False),
    help="Only this host. Repeatable.",
)
_STYLES = {"create": "green", "update": "yellow", "remove": "red", "keep": "dim"}


def carry_out(root: str, plan: "HookPlan", *, dry_run: bool, as_json: bool) -> None:
    if not dry_run:
        WorkTree(root).apply(plan.changes)
    if as_json:
        changes = [{"path": change.path, "action": change.action} for change in plan.changes]
        output.as_json({**plan._asdict(), "changes": changes, "written": not dry_run})
        return
    if dry_run:
        output.diff(plan.changes)
    show_hooks(plan)
    if dry_run:
        output.line("Nothing was written.")


def show_hooks(plan: "HookPlan") -> None:
    for change in plan.changes:
        output.line((f"{change.action:<7}", _STYLES[change.action]), change.path)
    if plan.notices:
        output.line()
    for notice in plan.notices:
        output.line(notice)
