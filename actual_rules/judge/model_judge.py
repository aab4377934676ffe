"""A model, or a caller's own function, as a judge that is ready to be asked."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.model.verdicts import Judge
from actual_rules.runners.protocol import (
    BadAnswerError,
    Deadline,
    Runner,
    RunnerError,
    Usage,
)

if TYPE_CHECKING:
    from actual_rules.judge.batches import Batch
    from actual_rules.judge.questions import Claim, Question

Claims = Iterable[tuple["Question", "Claim"]]


class JudgeSession(NamedTuple):
    """Answers are cached only under an `identity`."""

    ask: Callable[["Batch"], Claims]
    call_chars: int  # The most rules and text in one call, until a server refuses that much.
    by_scope: bool = False  # Whether each call must hold only files that all its rules govern.
    concurrency: int = 10
    name: str | None = None
    identity: str | None = None
    usages: list[Usage] | None = None


class ModelJudge:
    """Looks for its runner only when there is something to judge.

    All calls together get `seconds`, or else the user's `invocation_timeout_secs`.
    """

    # With the instructions and the answer, this fits a context of 128,000 tokens.
    call_chars = 300_000

    def __init__(self, choose: Callable[[], Runner], seconds: float | None = None) -> None:
        self._choose = choose
        self._seconds = seconds

    @contextmanager
    def session(self) -> Iterator[JudgeSession]:
        """Raises `RunnerUnavailableError`. Leaving the block ends every call that is under way."""
        runner = self._choose()
        from actual_rules.config.user import load_user_config

        config = load_user_config()
        usages: list[Usage] = []
        seconds = config.invocation_timeout_secs
        with Deadline(min(self._seconds or seconds, seconds)) as deadline:
            yield JudgeSession(
                lambda batch: _ask(runner, batch, deadline, usages),
                self.call_chars,
                concurrency=config.concurrency,
                name=runner.name,
                identity=ascii((runner.name, runner.model, runner.server)),
                usages=usages,
            )


def own_session(judge: Judge) -> JudgeSession:
    """A `Case` has no place for each rule's files, so it holds the rules of one scope."""
    from actual_rules.judge.questions import claims_in

    return JudgeSession(
        lambda batch: claims_in(judge(batch.case()), batch.questions), 100_000, by_scope=True
    )


def _ask(runner: Runner, batch: "Batch", deadline: Deadline, usages: list[Usage]) -> Claims:
    from actual_rules.judge.answer import JudgeAnswer
    from actual_rules.judge.prompt import CHECK_WORD, instructions, prompt

    try:
        answer, usage = runner.ask(instructions(batch), prompt(batch), JudgeAnswer, deadline)
    except RunnerError as error:
        usages.append(error.usage)
        raise
    usages.append(usage)
    if (answer.faults or answer.unbroken) and CHECK_WORD not in answer.check_word.lower():
        raise BadAnswerError(
            f"{runner.name}'s answer shows that the model did not read the start of the prompt",
            "Give the server a longer context, or use a more capable model.",
        )
    return answer.claims(batch.questions)
