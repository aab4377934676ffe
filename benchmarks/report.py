"""Results as Markdown tables."""

from collections.abc import Mapping, Sequence

from benchmarks.fixtures.content import Size
from benchmarks.job import LARGE, MEDIUM, SMALL, Job, Results, Timing, Verdict

_HEADING = """\
| Job | Size | ms | Starts | MB | Peers: ms (starts, MB) | Targets |
|---|---|--:|--:|--:|---|---|"""
_SHORT_HEADING = """\
| Job | 10 | 425 | 4,250 | Other sizes |
|---|--:|--:|--:|---|"""
_OUTCOMES = {True: "met", False: "**missed**", None: "not measured"}


def verdicts(job: Job, size: Size, results: Results) -> list[Verdict]:
    ours = results[job.name, size].ours
    if isinstance(ours, str) or ours.timed_out:
        return [Verdict("a right answer in time", False)]
    return [target.judge(job.name, ours, results) for target in job.targets if target.size == size]


def tables(jobs: Sequence[Job], results: Results) -> str:
    """Jobs with a peer or a target get a row for each size, and the others one row each."""
    compared, real, others = [], [], []
    for job in jobs:
        sizes = [size for size in job.sizes if (job.name, size) in results]
        failed = any(isinstance(results[job.name, size].ours, str) for size in sizes)
        if any(size.checkout for size in sizes):
            real += (row(job, size, results) for size in sizes)
        elif job.peers or job.targets or failed:
            compared += (row(job, size, results) for size in sizes)
        elif sizes:
            others.append(_short_row(job.name, {s: results[job.name, s].ours for s in sizes}))
    sections = (
        ("Beside peers and targets", _HEADING, compared),
        ("On real repositories", _HEADING, real),
        ("Everything else", _SHORT_HEADING, others),
    )
    return "\n\n".join(
        "\n".join([f"## {title}\n", heading, *rows]) for title, heading, rows in sections if rows
    )


def _short_row(name: str, timings: Mapping[Size, Timing]) -> str:
    texts = {size: "{0} ({2})".format(*_figures(each, 1)) for size, each in timings.items()}
    usual = [texts.pop(size, "") for size in (SMALL, MEDIUM, LARGE)]
    rest = "; ".join(f"{size}: {text}" for size, text in texts.items())
    return f"| {' | '.join([name, *usual, rest])} |"


def row(job: Job, size: Size, results: Results) -> str:
    bare, ours, peers = results[job.name, size]
    if isinstance(ours, str):
        figures, fault = ["", "", ""], ours
    else:
        figures, fault = _figures(ours, bare), ""
    outcomes = [f"{each.target}: {_OUTCOMES[each.met]}" for each in verdicts(job, size, results)]
    cells = [
        job.name,
        str(size),
        *figures,
        "; ".join(f"{name} {_peer(timing, bare)}" for name, timing in peers.items()),
        "; ".join(filter(None, [*outcomes, fault])),
    ]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _figures(timing: Timing, bare: float) -> list[str]:
    if timing.timed_out:
        return [f"over {timing.seconds * 1000:,.0f}", "", ""]
    return [
        _rounded(timing.seconds * 1000),
        _rounded(timing.seconds / bare),
        f"{timing.megabytes:.0f}",
    ]


def _peer(timing: Timing | str, bare: float) -> str:
    if isinstance(timing, str):
        return timing
    time, starts, megabytes = _figures(timing, bare)
    return time if timing.timed_out else f"{time} ({starts}, {megabytes})"


def _rounded(number: float) -> str:
    return f"{number:,.1f}" if number < 10 else f"{number:,.0f}"
