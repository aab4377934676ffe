"""Untimed steps that put a workspace in the state that a job starts from."""

import time

from benchmarks.fixtures.content import PER_PACKAGE, PROBE, Decision, module_of
from benchmarks.job import Run, Step
from benchmarks.measure import execute
from benchmarks.workspace import Workspace

FROM_NOTHING = (Workspace.restore, Workspace.forget)
COLD_CACHE = (Workspace.forget,)


def ran(command: str, stdin: str = "") -> Step:
    return lambda workspace: execute(Run(command, stdin=stdin), workspace)


def wrote(name: str, text: str) -> Step:
    return lambda workspace: workspace.write(name, workspace.fill(text))


def edited(name: str, old: str, new: str) -> Step:
    """A change that differs in every run. `new` must hold `old`, and may hold `$session`."""

    def edit(workspace: Workspace) -> None:
        text = (workspace.root / name).read_text(encoding="utf-8")
        workspace.write(name, text.replace(old, workspace.fill(new), 1))

    return edit


def settled(_workspace: Workspace) -> None:
    """Caches distrust a file for two seconds after it is written, and a fixture is all new."""
    time.sleep(2.1)


def break_a_rule(workspace: Workspace) -> None:
    workspace.write(PROBE, f"{Decision(0).banned_call}();\n", "a")


def touch_every_package(workspace: Workspace) -> None:
    """A tool that skips untouched scopes must then run every check."""
    for number in range(0, workspace.size.documents, PER_PACKAGE):
        workspace.write(module_of(number), "// Reviewed.\n", "a")
