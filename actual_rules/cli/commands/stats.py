"""`actual stats`"""

import re
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules.gates.reports.stats import JudgeTotals, Stats

_UNIT_SECONDS = {"m": 60, "h": 3_600, "d": 86_400, "w": 604_800}


def _seconds(period: str) -> int | None:
    if period == "all":
        return None
    if not (found := re.fullmatch(r"(\d{1,6}) ?([mhdw])", period)):
        raise click.BadParameter("write it as 12h, 7d, 4w or all", param_hint="--since")
    return int(found[1]) * _UNIT_SECONDS[found[2]]


@click.command("stats")
@click.option("--since", default="7d", show_default=True, help="A period, such as 12h, or `all`.")
@click.option(
    "--repo",
    metavar="[DIR]",
    is_flag=False,
    flag_value=".",
    help="Only this repository. Default: every one.",
)
@options.as_json
def command(since: str, repo: str | None, as_json: bool) -> None:
    """Show which rules are denied and overridden most, and what the judge has cost."""
    from actual_rules.gates.reports.stats import gather
    from actual_rules.system.repository import find_root

    since, root = since.strip().lower(), find_root(repo) if repo else None
    stats = gather(_seconds(since), root)
    if as_json:
        data = stats._asdict() | {"judge": stats.judge._asdict()}
        output.as_json({"since": since, "repo": root, **data})
    else:
        period = "All time" if since == "all" else f"The last {since}"
        output.line((f"{period}, in {root or 'every repository'}", "bold"))
        _show(stats)


def _show(stats: "Stats") -> None:
    statuses = ", ".join(f"{count} {status}" for status, count in stats.statuses.items())
    rounds = f"{counted(stats.rounds, 'round')} in {counted(stats.sessions, 'session')}"
    output.line(rounds + (f": {statuses}" if statuses else ""))
    output.line(
        f"{counted(stats.denials, 'denial')}, {counted(stats.overrides, 'override')} "
        f"({stats.revocations} revoked), {counted(stats.round_limits, 'round limit')} reached, "
        f"{counted(stats.partial_coverage, 'round')} with partial coverage"
    )
    if stats.judge.runs:
        output.line(_judge_line(stats.judge))
    tables = {
        "Most denied": stats.most_denied,
        "Most overridden": stats.most_overridden,
        "Reason for overriding": stats.override_reasons,
        "Often found broken by the judge": stats.enforce_candidates,
    }
    for heading, counts in tables.items():
        if counts:
            output.line()
            output.table([heading, "Times"], [[one_line(k), str(n)] for k, n in counts.items()])
    if stats.enforce_candidates:
        output.line("`actual rules enforce RULE` drafts a check, which then needs no model.")


def _judge_line(judge: "JudgeTotals") -> str:
    cost = "no cost reported" if judge.cost_usd is None else f"${judge.cost_usd:.2f}"
    return (
        f"Judge: {counted(judge.calls, 'call')} in {judge.seconds:.1f} s (median "
        f"{judge.median_seconds:.1f} s a round, longest {judge.longest_seconds:.1f} s), "
        f"{judge.input_tokens:,} tokens in and {judge.output_tokens:,} out, {cost}"
    )
