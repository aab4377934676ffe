"""`actual packs update`"""

import click

from actual_rules.cli import options
from actual_rules.cli.adoption import pack_report


@click.command("update")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@pack_report.ref
@options.dry_run
@options.repo
@options.as_json
def command(
    names: tuple[str, ...], ref: str | None, dry_run: bool, repo: str | None, as_json: bool
) -> None:
    """Fetch packs again and show the diff. Local edits are kept."""
    from actual_rules.adoption.packs.team import update_packs
    from actual_rules.index.ruleset import load

    result = update_packs(load(repo), names, ref, dry_run=dry_run)
    pack_report.show(result, "pinned at", dry_run=dry_run, as_json=as_json, diff=True)
