"""The benchmark harness tells a right answer from a wrong one. Nothing here is timed."""

import subprocess
import sys

import pytest

from benchmarks.fixtures import ours
from benchmarks.fixtures.checkouts import Checkout, sizes_in
from benchmarks.job import SMALL, Result, Run, Timing
from benchmarks.measure import WrongResultError, execute
from benchmarks.targets import FasterThan
from benchmarks.workspace import Workspace
from tests.support.repo import PROJECT


@pytest.mark.parametrize(
    ("run", "fault"),
    [
        (Run("actual rules ls", exit_code=1), "exited 0"),
        (Run("actual rules ls", "absent"), "did not show"),
        (Run("actual rules ls", writes=("CLAUDE.md", "$answer")), "did not write"),
    ],
)
def test_a_command_that_did_not_do_its_job_has_no_time(tmp_path, run, fault):
    with pytest.raises(WrongResultError, match=fault):
        execute(run, Workspace(tmp_path, ours.scoped, SMALL))


@pytest.mark.parametrize(
    ("peer", "met"), [(Timing(2.5, 0), True), (Timing(1.5, 0), False), ("skipped", None)]
)
def test_a_target_beside_a_peer(peer, met):
    results = {("job", SMALL): Result(0.01, Timing(1, 0), {"peer": peer})}
    assert FasterThan("peer", 2, SMALL).judge("job", Timing(1, 0), results).met is met


def test_a_missing_peer_is_skipped_with_the_reason(monkeypatch):
    monkeypatch.setenv("BENCH_RULER", "no-such-program")
    command = [sys.executable, "-m", "benchmarks", "sync, nothing", "--size", "10", "--runs", "1"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)
    assert "ruler skipped: not on PATH" in done.stdout
    assert "0 met, 0 missed, 1 not measured" in done.stdout


def test_a_checkout_is_cloned_and_its_typical_file_is_the_probe(tmp_path):
    original = Workspace(tmp_path / "checkouts", ours.scoped, SMALL)
    (size,) = sizes_in(tmp_path / "checkouts")
    clone = Workspace(tmp_path / "clone", Checkout(("actual sync",)), size)
    assert str(size) == "repo, 21 files"
    assert clone.fill("$probe").endswith(".ts")
    assert clone.holds("AGENTS.md", "Retire")
    assert not (original.root / "AGENTS.md").exists()
