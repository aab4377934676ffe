"""`actual sync`"""

import sys
from typing import TYPE_CHECKING

import click

from actual_rules.agents import all_targets
from actual_rules.cli import options, output
from actual_rules.cli.views.sync import show_sync
from actual_rules.model.errors import UsageError

if TYPE_CHECKING:
    from actual_rules.renderers.sync import SyncPlan


@click.command("sync")
@click.option(
    "--output-format",
    "targets",
    multiple=True,
    type=click.Choice(list(all_targets()), case_sensitive=False),
    help="Write only this target. Repeatable.",
)
@options.dry_run
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if anything is out of date.")
@click.option("--remove", is_flag=True, help="Take away everything that sync wrote.")
@options.repo
@options.rules_dir
@options.as_json
def command(
    targets: tuple[str, ...],
    dry_run: bool,
    check: bool,
    remove: bool,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Write CLAUDE.md, AGENTS.md and the other agents' rule files from the rule documents."""
    from actual_rules.cli.loading import load_rules
    from actual_rules.renderers.sync import sync

    if check and remove:
        raise UsageError("--check and --remove cannot be used together")
    written = not (dry_run or check)
    plan = sync(load_rules(repo, rules_dir), targets, dry_run=not written, remove=remove)
    if check:
        plan = plan.without_ignored()
    if as_json:
        output.as_json(_report(plan, written, with_diff=dry_run))
    else:
        if dry_run:
            output.diff(plan.changes)
        show_sync(plan, written=written)
    if check and plan.changes:
        sys.exit(1)


def _report(plan: "SyncPlan", written: bool, with_diff: bool) -> dict[str, object]:
    return {
        "targets": plan.targets,
        "written": written,
        "changes": [
            {
                "path": change.path,
                "action": change.action,
                **({"diff": "\n".join(change.diff())} if with_diff else {}),
            }
            for change in plan.changes
        ],
        "unchanged": [file.path for file in plan.files if file.state == "current"],
        "notices": plan.notices,
    }
