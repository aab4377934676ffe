"""Showing what a sync did or would do."""

from typing import TYPE_CHECKING

from actual_rules.cli import output
from actual_rules.model.text import counted

if TYPE_CHECKING:
    from actual_rules.renderers.sync import SyncPlan

_STYLES = {"create": "green", "update": "yellow", "remove": "red"}


def show_sync(plan: "SyncPlan", *, written: bool) -> None:
    for change in plan.changes:
        verb = f"{change.action}d" if written else f"would {change.action}"
        output.line((verb, _STYLES[change.action]), f" {change.path}")
    for notice in plan.notices:
        output.note(notice)
    current = counted(sum(file.state == "current" for file in plan.files), "file")
    changed = counted(len(plan.changes), "file")
    if not plan.changes:
        output.line((f"Nothing to change; {current} up to date.", "dim"))
    elif written:
        output.line((f"Changed {changed}.", "dim"))
    else:
        output.line((f"{changed} to change; `actual sync` writes the changes.", "dim"))
