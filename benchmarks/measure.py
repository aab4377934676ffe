"""Timing a job's commands by turns, so that a busy moment slows them all alike."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.fixtures.content import Size
from benchmarks.job import Job, Result, Run, Timing
from benchmarks.tools import command_of, offline_prefix, variable_of
from benchmarks.workspace import Fixture, Workspace

TIMEOUT_SECONDS = 120
_SECONDS_FOR_EACH = (
    3  # A slow command gets fewer runs, its untimed steps counted, and at least one.
)
_BARE = Run("python -c pass")
_LAUNCHER = str(Path(__file__).with_name("launcher.py"))
# The last line of `client.py`, which times a call from the inside.
_OWN_TIMING = re.compile(r"\nseconds (\S+)\n\Z")


class WrongResultError(Exception):
    """A command did not do its job, so its time means nothing."""


def measure(
    job: Job, size: Size, workspace_of: Callable[[Fixture, Size], Workspace], runs: int
) -> Result:
    commands = (job.ours, *(peer for peer in job.peers if size.files <= peer.max_files))
    ours, *peers = (_Series(run, workspace_of(run.fixture, size)) for run in commands)
    bare = _Series(_BARE, ours.workspace)
    # A peer may share our workspace, so all are reset before any cache is warmed.
    for series in (ours, *peers):
        series.workspace.restore()
        series.workspace.forget()
    for series in (ours, *peers):
        series.warm_up()
    for _ in range(runs):
        for series in (bare, ours, *peers):
            series.sample()
    seconds = median(timing.seconds for timing in bare.timings)
    return Result(seconds, ours.summary(), {peer.run.tool: peer.summary() for peer in peers})


class _Series:
    """The timings of one command."""

    def __init__(self, run: Run, workspace: Workspace) -> None:
        self.run, self.workspace = run, workspace
        self.timings: list[Timing] = []
        self._spent = 0.0
        self._ending: Timing | str | None = None
        if command_of(run.tool) is None:
            self._ending = f"skipped: not on PATH, and {variable_of(run.tool)} names no program"

    def warm_up(self) -> None:
        if self._ending is None:
            self._attempt(first=True)

    def sample(self) -> None:
        if self._ending is None and self._spent < _SECONDS_FOR_EACH:
            started = time.perf_counter()
            self.timings += filter(None, [self._attempt()])
            self._spent += time.perf_counter() - started

    def summary(self) -> Timing | str:
        return self._ending or self.timings[-1]._replace(
            seconds=median(timing.seconds for timing in self.timings),
            megabytes=max(timing.megabytes for timing in self.timings),
        )

    def _attempt(self, *, first: bool = False) -> Timing | None:
        self.workspace.session += 1
        try:
            for step in (*(self.run.once if first else ()), *self.run.each):
                step(self.workspace)
            return execute(self.run, self.workspace)
        except WrongResultError as error:
            self._ending = f"FAILED: {error}"
        except subprocess.TimeoutExpired:
            self._ending = Timing(TIMEOUT_SECONDS, 0, timed_out=True)
        return None


def execute(run: Run, workspace: Workspace) -> Timing:
    """Run a command once, and make sure that it did its job."""
    report = workspace.root.with_name("timing")
    arguments = [workspace.fill(word) for word in shlex.split(run.command)[1:]]
    launch = [*offline_prefix(), sys.executable, "-I", "-S", _LAUNCHER, str(report)]
    out, err = _output([*launch, *(command_of(run.tool) or ()), *arguments], run, workspace)
    code, seconds, kilobytes = report.read_text().split()
    if fault := _fault(run, workspace, int(code), out + err):
        said = " ".join((err or out).split())[:200]
        raise WrongResultError(f"`{run.command}` {fault}: {said}")
    own = _OWN_TIMING.search(out) if run.tool == "client" else None
    return Timing(float(own[1] if own else seconds), int(kilobytes) / 1024)


def _output(command: list[str], run: Run, workspace: Workspace) -> tuple[str, str]:
    with subprocess.Popen(
        command,
        cwd=workspace.root,
        env=workspace.environment,
        stdin=subprocess.PIPE if run.stdin else subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            return process.communicate(workspace.fill(run.stdin) or None, TIMEOUT_SECONDS)
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)
            raise


def _fault(run: Run, workspace: Workspace, code: int, output: str) -> str | None:
    if code != run.exit_code:
        return f"exited {code}"
    if workspace.fill(run.shows).lower() not in output.lower():
        return f"did not show `{workspace.fill(run.shows)}`"
    if run.writes and not workspace.holds(*map(workspace.fill, run.writes)):
        return f"did not write {run.writes[0]}"
    return None
