"""`python -m benchmarks`"""

import os
import platform
import signal
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median

import click

from benchmarks import report
from benchmarks.fixtures.checkouts import sizes_in
from benchmarks.fixtures.content import Size
from benchmarks.job import Job, Result, Results
from benchmarks.jobs.real import jobs_on
from benchmarks.jobs.table import JOBS
from benchmarks.measure import measure
from benchmarks.targets import TimesThatOf
from benchmarks.workspace import Fixture, Workspace


@click.command()
@click.argument("words", nargs=-1, metavar="[JOB]...")
@click.option("--size", "counts", type=int, multiple=True, help="Only this many documents.")
@click.option("--max-files", type=int, default=100_000, help="Skip larger repositories.")
@click.option(
    "--targets/--no-targets", default=None, help="Only what has a target, or only what has none."
)
@click.option(
    "--checkouts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Also time clones of the git checkouts in this folder.",
)
@click.option("--runs", type=click.IntRange(min=1), default=15, help="Runs of a quick command.")
@click.option("--list", "only_list", is_flag=True, help="Name the jobs and time nothing.")
def main(
    words: Sequence[str],
    counts: Sequence[int],
    max_files: int,
    targets: bool | None,
    checkouts: Path | None,
    runs: int,
    only_list: bool,
) -> None:
    """Time every job whose name holds one of the JOB words, or all of them, beside the peers.

    Each result goes to stderr as it comes, and the tables to stdout at the end. A peer is found on
    PATH, or by a command line in BENCH_<NAME>, such as BENCH_POMMEL. Exits 1 when a target is
    missed or a command of ours gives a wrong result.
    """
    jobs = (*JOBS, *jobs_on(tuple(sizes_in(checkouts) if checkouts else ())))
    chosen = [
        (job, size)
        for job in jobs
        if not words or any(word.lower() in job.name.lower() for word in words)
        for size in job.sizes
        if size.files <= max_files and (not counts or size.documents in counts)
        if size.checkout or targets in (None, _is_needed(job, size))
    ]
    if not chosen:
        raise click.UsageError("no job fits; --list names them")
    if only_list:
        print("\n".join(f"{job.name} ({size}): {job.ours.command}" for job, size in chosen))
        return
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the fixtures are removed.
    with tempfile.TemporaryDirectory(prefix="actual-benchmarks-") as folder:
        results = _run(chosen, Path(folder).resolve(), runs)
    start = median(result.bare for result in results.values()) * 1000
    machine = f"{os.cpu_count()} {platform.machine()} cores"
    print(f"Python {platform.python_version()}, {machine}. A start takes {start:.1f} ms.\n")
    print(report.tables(jobs, results))
    outcomes = [each.met for job, size in chosen for each in report.verdicts(job, size, results)]
    met, missed, unmeasured = map(outcomes.count, (True, False, None))
    print(f"\nTargets: {met} met, {missed} missed, {unmeasured} not measured.")
    sys.exit(1 if missed else 0)


def _is_needed(job: Job, size: Size) -> bool:
    """Whether a target is set at this size, or compares with it."""
    compared = (each.other_size for each in job.targets if isinstance(each, TimesThatOf))
    return size in (*(each.size for each in job.targets), *compared)


def _run(chosen: Sequence[tuple[Job, Size]], folder: Path, runs: int) -> Results:
    @cache
    def workspace(fixture: Fixture, size: Size) -> Workspace:
        return Workspace(Path(tempfile.mkdtemp(dir=folder)), fixture, size)

    results: dict[tuple[str, Size], Result] = {}
    for job, size in chosen:
        results[job.name, size] = measure(job, size, workspace, runs)
        print(report.row(job, size, results), file=sys.stderr, flush=True)
    return results


main(prog_name="python -m benchmarks")
