"""The two ends of an agent's turn, which each walk the whole working tree."""

from benchmarks.fixtures import ours
from benchmarks.job import MEDIUM_TREE, Job, Run
from benchmarks.jobs.agents import PROMPT, STOP
from benchmarks.jobs.steps import break_a_rule, ran, settled
from benchmarks.targets import WithinStarts
from benchmarks.workspace import Workspace


def _undo(workspace: Workspace) -> None:
    workspace.git("checkout", "-q", "--", workspace.probe)


_HOOK = "actual hook claude"
_BAD_TURN = (_undo, ran(_HOOK, PROMPT), break_a_rule)


def _job(name: str, run: Run, starts: int) -> Job:
    return Job(name, run, sizes=(MEDIUM_TREE,), targets=(WithinStarts(starts, MEDIUM_TREE),))


JOBS = (
    _job(
        "hook, prompt, large tree",
        Run(_HOOK, fixture=ours.checked, stdin=PROMPT, once=(settled,)),
        6,
    ),
    _job(
        "hook, end of a turn, large tree",
        Run(_HOOK, '"block"', ours.checked, stdin=STOP, each=_BAD_TURN),
        10,
    ),
)
