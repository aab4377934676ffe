"""`actual packs add`"""

import click

from actual_rules.cli import options
from actual_rules.cli.adoption import pack_report


@click.command("add")
@click.argument("source")
@pack_report.ref
@click.option("--folder", metavar="PATH", help="Where the pack lies inside SOURCE.")
@click.option("--name", help="What to call it. Default: its own name, or its source's.")
@options.dry_run
@options.repo
@options.as_json
def command(
    source: str,
    ref: str | None,
    folder: str | None,
    name: str | None,
    dry_run: bool,
    repo: str | None,
    as_json: bool,
) -> None:
    """Install and pin a pack. SOURCE is a git URL, a folder or a bundled pack's name."""
    from actual_rules.adoption.packs.lock import PackSource
    from actual_rules.adoption.packs.team import add_pack
    from actual_rules.index.ruleset import load

    wanted = PackSource(source=source, ref=ref, folder=folder)
    result = add_pack(load(repo), wanted, name, dry_run=dry_run)
    pack_report.show(result, "pinned at", dry_run=dry_run, as_json=as_json, diff=False)
