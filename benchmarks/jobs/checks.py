"""Every check on every file of a real tree, beside ast-grep and semgrep."""

from functools import partial

from benchmarks.fixtures.content import Size
from benchmarks.fixtures.installed import PROBE, installed_source
from benchmarks.job import Job, Run
from benchmarks.jobs.agents import envelope
from benchmarks.jobs.steps import COLD_CACHE, ran, settled, wrote
from benchmarks.targets import FasterThan, TimesThatOf, WithinMegabytes
from benchmarks.workspace import Workspace

_FEW = Size(5, 10)
_MEDIUM, _LARGE, _MANY_CHECKS = Size(5, 3_000), Size(5, 13_000), Size(80, 13_000)


def _edit(workspace: Workspace) -> None:
    workspace.write(PROBE, f"print({workspace.session})\n", "a")


_run = partial(Run, shows=PROBE, fixture=installed_source)
_ALL = _run("actual impl-check --all --json", exit_code=1)
_AST_GREP = _run("ast-grep scan -r ast-grep.yml --json=stream code")
_WRITE = envelope("PostToolUse", "Write", {"file_path": "$root/code/new.py"})
_SEMGREP = _run("semgrep scan --metrics=off --disable-version-check -q --json -c semgrep.yml code")

JOBS = (
    Job(
        "impl-check --all, real tree, cold cache",
        _ALL._replace(each=COLD_CACHE),
        (_AST_GREP, _SEMGREP),
        sizes=(_MEDIUM, _LARGE, _MANY_CHECKS),
        targets=(
            FasterThan("ast-grep", 1, _MEDIUM),
            FasterThan("ast-grep", 2, _LARGE),
            WithinMegabytes(250, _LARGE),
        ),
    ),
    Job(
        "impl-check --all, real tree, after one edit",
        _ALL._replace(once=(settled,), each=(_edit,)),
        (_AST_GREP,),
        sizes=(_MEDIUM, _LARGE, _MANY_CHECKS),
        targets=(FasterThan("ast-grep", 10, _LARGE),),
    ),
    Job(
        "rules try, real tree, cold cache",
        _run("actual rules try call-0::R-1 --json", each=(*COLD_CACHE, ran("actual rules index"))),
        sizes=(_MEDIUM, _LARGE),
    ),
    Job(
        "hook after a write, as checks grow",
        _run(
            "actual hook claude",
            shows="",
            stdin=_WRITE.replace("$session", "one"),
            once=(wrote("code/new.py", "total = sum(range(9))\n" * 200),),
        ),
        sizes=(_FEW, Size(80, 10), Size(1_000, 10)),
        targets=(TimesThatOf(1.25, "hook after a write, as checks grow", _FEW, Size(80, 10)),),
    ),
)
