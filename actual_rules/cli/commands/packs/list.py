"""`actual packs list`"""

from collections import Counter
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.cli.adoption.pack_report import pin_of

if TYPE_CHECKING:
    from actual_rules.adoption.packs.team import ListedPack


@click.command("list")
@options.repo
@options.as_json
def command(repo: str | None, as_json: bool) -> None:
    """List this repository's packs and the bundled ones. No source is contacted."""
    from actual_rules.adoption.packs.pack import bundled_names, bundled_pack
    from actual_rules.adoption.packs.team import list_packs
    from actual_rules.index.ruleset import load

    installed = list_packs(load(repo))
    packs = {name: bundled_pack(name) for name in bundled_names()}
    bundled = [
        {"name": name, "decisions": len(pack.documents), "description": pack.manifest.description}
        for name, pack in packs.items()
    ]
    if as_json:
        own = [{"name": e.name, **e.locked.model_dump(), "states": e.states} for e in installed]
        output.as_json({"installed": own, "bundled": bundled})
        return
    if installed:
        output.table(("Installed", "Pinned at", "Documents", "Source"), [*map(_row, installed)])
        output.line()
    output.table(("Bundled", "Decisions", "For"), [[*map(str, each.values())] for each in bundled])


def _row(pack: "ListedPack") -> tuple[str, ...]:
    states = Counter(pack.states.values()) + Counter({"not applicable": len(pack.locked.unused)})
    documents = ", ".join(f"{count} {state}" for state, count in states.items())
    return pack.name, pin_of(pack.locked), documents, pack.locked.source
