"""`actual packs remove`"""

import click

from actual_rules.cli import options
from actual_rules.cli.adoption import pack_report


@click.command("remove")
@click.argument("name")
@options.dry_run
@options.repo
@options.as_json
def command(name: str, dry_run: bool, repo: str | None, as_json: bool) -> None:
    """Remove a pack's documents, except those with local edits."""
    from actual_rules.adoption.packs.team import remove_pack
    from actual_rules.index.ruleset import load

    result = remove_pack(load(repo), name, dry_run=dry_run)
    pack_report.show(result, "removed; it was at", dry_run=dry_run, as_json=as_json, diff=False)
