"""What a team runs on its own repository, with the rules that it already had."""

from benchmarks.fixtures.checkouts import ENFORCED, IMPORTED, IMPORTED_BY_1_0, UNTOUCHED
from benchmarks.fixtures.content import Size
from benchmarks.job import Job, Run
from benchmarks.jobs.agents import PROMPT, READ, SHELL_READ, STOP
from benchmarks.jobs.steps import FROM_NOTHING, ran, settled
from benchmarks.workspace import Workspace

_HOOK = "actual hook claude"
_EARLIER_HOOK = "actual-1.0 hook claude"
# The rules of a file that Claude Code loads by itself are not briefed, so a read may be silent.
_READ = Run(_HOOK, fixture=IMPORTED, stdin=READ)


def _edit(workspace: Workspace) -> None:
    workspace.write(workspace.probe, f"\nreviewed = {workspace.session}\n", "a")


def _turn(command: str, run: Run) -> Run:
    return run._replace(command=command, stdin=STOP, each=(ran(command, PROMPT), _edit))


def jobs_on(sizes: tuple[Size, ...]) -> tuple[Job, ...]:
    earlier = Run(_EARLIER_HOOK, fixture=IMPORTED_BY_1_0)
    runs = {
        "hook, first read": (_READ, earlier._replace(stdin=READ)),
        "hook, shell read": (_READ._replace(stdin=SHELL_READ), earlier._replace(stdin=SHELL_READ)),
        "hook, prompt": (
            _READ._replace(stdin=PROMPT, once=(settled,)),
            earlier._replace(stdin=PROMPT),
        ),
        "hook, end of a turn": (_turn(_HOOK, _READ), _turn(_EARLIER_HOOK, earlier)),
        "import": (Run("actual rules import", "read in place", UNTOUCHED, each=FROM_NOTHING),),
        "rules enforce": (
            Run("actual rules enforce --no-model --dry-run --history 20", "rules", IMPORTED),
        ),
        "rules try": (Run("actual rules try 'forbid: {text: TODO}'", "TODO", IMPORTED),),
        "check one file": (Run("actual impl-check --no-judge", fixture=ENFORCED, each=(_edit,)),),
    }
    return tuple(
        Job(f"{name}, real repository", ours, tuple(peers), sizes)
        for name, (ours, *peers) in runs.items()
    )
