"""Layers and cycles, beside dependency-cruiser, tach and import-linter.

The sizes are those of sqlfluff, Chia and langfuse's web application, and of a large monorepo.
"""

from functools import partial

from benchmarks.fixtures.content import Size
from benchmarks.fixtures.layered import layered_python, layered_typescript, module
from benchmarks.job import Job, Run, Step
from benchmarks.jobs.steps import COLD_CACHE, ran, settled
from benchmarks.targets import FasterThan, WithinMegabytes, WithinStarts
from benchmarks.workspace import Workspace

_SMALL, _MEDIUM, _WEB, _LARGE = (Size(0, files) for files in (270, 940, 3_040, 13_000))


def _adds_import(path: str, statement: str, separator: str) -> Step:
    """The new import is allowed, so the search for a cycle must visit all that it reaches."""

    def edit(workspace: Workspace) -> None:
        workspace.git("checkout", "-q", ".")
        target = module(workspace.size.files // 4 + workspace.session, workspace.size)
        text = statement.format(target.replace("/", separator))
        workspace.write(path.format(module(0, workspace.size)), text, "a")

    return edit


_python = partial(
    Run, fixture=layered_python, each=(_adds_import("app/{}.py", "import app.{}\n", "."),)
)
_typescript = partial(
    Run, fixture=layered_typescript, each=(_adds_import("src/{}.ts", 'import "@/{}";\n', "/"),)
)
_GATE, _ALL = "actual impl-check --no-judge --strict", "actual impl-check --all --strict"
_PASSES = {"shows": "conforming", "once": (settled, ran(_ALL))}
_depcruise = partial(_typescript, shows="no dependency violations", max_files=_WEB.files)

JOBS = (
    Job(
        "layers and cycles in Python, after one edit",
        _python(_GATE, **_PASSES),
        (_python("tach check"), _python("lint-imports", "1 kept")),
        sizes=(_SMALL, _MEDIUM, _LARGE),
        targets=(
            FasterThan("lint-imports", 1, _SMALL),
            FasterThan("tach", 2, _MEDIUM),
            WithinStarts(50, _LARGE),
        ),
    ),
    Job(
        "layers and cycles in TypeScript, after one edit",
        _typescript(_GATE, **_PASSES),
        (_depcruise("depcruise src --cache --cache-strategy content"),),
        sizes=(_WEB, _LARGE),
        targets=(FasterThan("depcruise", 10, _WEB), WithinStarts(50, _LARGE)),
    ),
    Job(
        "layers and cycles in Python, every file, cold cache",
        _python(_ALL, "conforming", each=COLD_CACHE),
        (_python("tach check", each=()), _python("lint-imports --no-cache", "1 kept", each=())),
        sizes=(_MEDIUM, _LARGE),
    ),
    Job(
        "layers and cycles in TypeScript, every file, cold cache",
        _typescript(_ALL, "conforming", each=COLD_CACHE),
        (_depcruise("depcruise src", each=()),),
        sizes=(_WEB, _LARGE),
        targets=(FasterThan("depcruise", 2, _WEB), WithinMegabytes(400, _LARGE)),
    ),
    Job("graph", _typescript("actual graph", "src/store/", each=()), sizes=(_WEB, _LARGE)),
)
