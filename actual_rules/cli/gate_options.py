"""What `plan-check` and `impl-check` share: their options, their input and their judge."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from actual_rules.cli import options, output, runner_options, selection_options
from actual_rules.model.errors import ActualError

if TYPE_CHECKING:
    from actual_rules.index.ruleset import RuleSet
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.judge.run import Progress

_SHARED = (
    options.repo,
    options.rules_dir,
    click.option("--no-judge", is_flag=True, help="Ask no model."),
    click.option(
        "--strict",
        is_flag=True,
        help="Also exit 1 when a person must decide, or a rule file, check or judge failed.",
    ),
    selection_options.count("--limit", 20, "The most documents with inferred scope."),
    selection_options.candidates,
    click.option("--no-rank", is_flag=True, help="Never ask a model to rank documents."),
    runner_options.runner,
    runner_options.model,
    click.option("--rebuild", is_flag=True, help="Use no cached index or verdict."),
    click.option(
        "--format", "form", type=options.REPORT_FORMATS, default="text", help="How to report."
    ),
    options.as_json,
    click.option(
        "--max-rounds",
        type=click.IntRange(min=1),
        metavar="N",
        help="With --claude-hook, how often one rule may block.  [default: 3]",
    ),
)


class GateFlags(NamedTuple):
    repo: str | None
    rules_dir: str | None
    no_judge: bool
    strict: bool
    limit: int
    candidates: int
    no_rank: bool
    runner: str | None
    model: str | None
    rebuild: bool
    form: str
    as_json: bool
    max_rounds: int | None

    def load(self) -> "RuleSet":
        from actual_rules.cli.loading import load_rules

        return load_rules(self.repo, self.rules_dir, rebuild=self.rebuild)

    def answer_hook(self, gate: str) -> None:
        """Read the reference plugin's envelope and write its reply."""
        from actual_rules.gates.turn.outcome import Caller
        from actual_rules.hooks.reference.gates import answer_gate
        from actual_rules.index.ruleset import load

        caller = Caller(
            "claude",
            max_rounds=self.max_rounds,
            may_judge=not self.no_judge,
            limit=self.limit,
            runner=self.runner,
            model=self.model,
        )
        rules = partial(load, self.repo, rules_dir=self.rules_dir, rebuild=self.rebuild)
        answer_gate(gate, rules, caller)

    def judge(self) -> "ModelJudge | None":
        if self.no_judge:
            return None
        from actual_rules.judge.model_judge import ModelJudge

        def choose() -> Any:
            from actual_rules.runners.choose import choose_runner

            return choose_runner(self.runner, self.model)

        return ModelJudge(choose)


def shared(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that `GateFlags` holds."""
    for option in reversed(_SHARED):
        command = option(command)
    return command


def read_input(path: str | None, limit: int) -> bytes:
    """A file, or stdin unless that is a terminal."""
    if path and path != "-":
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    else:
        is_given = sys.stdin is not None and (path == "-" or not sys.stdin.isatty())
        data = _read_stdin(limit + 1) if is_given else b""
    if len(data) > limit:
        raise ActualError(f"{path or 'stdin'} holds more than the limit of {limit >> 20} MiB")
    return data


def _read_stdin(size: int) -> bytes:
    with output.waiting_on_stdin():
        first = sys.stdin.buffer.read(1)
    return first + sys.stdin.buffer.read(size - 1) if first else b""


@contextmanager
def progress() -> Iterator["Progress | None"]:
    if not sys.stderr.isatty():
        yield None
        return
    with output.console(sys.stderr).status("Checking") as status:
        yield lambda done, total: status.update(f"Judging: {done} of {total} rules")
