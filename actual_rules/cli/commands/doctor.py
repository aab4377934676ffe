"""`actual doctor`"""

import sys
from collections import Counter

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted

_STYLES = {"ok": "green", "note": "cyan", "warning": "bold yellow", "error": "bold red"}


@click.command("doctor")
@options.repo
@options.rules_dir
@options.as_json
def command(repo: str | None, rules_dir: str | None, as_json: bool) -> None:
    """Check config, runners, rules, context files and hooks. Exits 1 on an error."""
    from actual_rules.hooks.setup.doctor import examine
    from actual_rules.index.ruleset import load

    areas = examine(load(repo, rules_dir=rules_dir))
    counts = Counter(each.status for found in areas.values() for each in found)
    if as_json:
        checks = [{"area": area, **each._asdict()} for area in areas for each in areas[area]]
        output.as_json({"errors": counts["error"], "warnings": counts["warning"], "checks": checks})
    else:
        for area, found in areas.items():
            output.line((area.capitalize(), "bold"))
            for status, message, fix in found:
                output.line((f"  {status:<9}", _STYLES[status]), message)
                if fix:
                    output.line((f"{'':<11}Fix: {fix}", "dim"))
        faults = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
        output.line((f"\n{', '.join(faults) or 'No faults'}.", "bold"))
    sys.exit(1 if counts["error"] else 0)
