"""What a job is: who runs what, how to tell that they did it, and what must come of it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from benchmarks.fixtures import ours
from benchmarks.fixtures.content import Size
from benchmarks.workspace import Fixture, Workspace

Step = Callable[[Workspace], object]

SMALL, MEDIUM, LARGE = Size(10, 10), Size(425, 425), Size(4250, 4250)
MEDIUM_TREE, LARGE_TREE = Size(425, 20_000), Size(4250, 100_000)


class Run(NamedTuple):
    """One command. Its texts may hold the `$names` of `Workspace.fill`."""

    command: str  # The first word names a tool.
    shows: str = ""  # What its output must hold.
    fixture: Fixture = ours.scoped
    exit_code: int = 0
    writes: tuple[str, str] | None = None  # A glob, and text that one of its files must then hold.
    stdin: str = ""
    once: tuple[Step, ...] = ()  # Untimed, before the first run.
    each: tuple[Step, ...] = ()  # Untimed, before every run.
    max_files: int = 100_000  # A peer that would take minutes on more is left out.

    @property
    def tool(self) -> str:
        return self.command.split()[0]


class Timing(NamedTuple):
    seconds: float  # The median.
    megabytes: float  # The highest peak of any one process.
    timed_out: bool = False  # Then `seconds` is only a lower bound.


class Result(NamedTuple):
    """One job at one size. A text in place of a timing says why there is none."""

    bare: float  # Seconds for an interpreter that does nothing, taken between the same runs.
    ours: Timing | str
    peers: Mapping[str, Timing | str]


class Verdict(NamedTuple):
    target: str
    met: bool | None  # `None` when what it needs was not measured.


Results = Mapping[tuple[str, Size], Result]


class Target(Protocol):
    @property
    def size(self) -> Size: ...

    def judge(self, job: str, ours: Timing, results: Results) -> Verdict: ...


class Job(NamedTuple):
    name: str
    ours: Run
    peers: tuple[Run, ...] = ()
    sizes: tuple[Size, ...] = (SMALL, MEDIUM, LARGE)
    targets: tuple[Target, ...] = ()
