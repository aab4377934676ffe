"""A judge that asks a model."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from actual_rules.model.verdicts import Case, Judge, Opinion
from actual_rules.runners.protocol import Deadline, Runner, RunnerError, Usage
from actual_rules.templates.engine import bundled_source, render

_TEMPLATE = "judge.md.j2"


class JudgeSession(NamedTuple):
    """A judge that is ready. Opinions are cached only under an `identity`."""

    judge: Judge
    concurrency: int = 10
    name: str | None = None
    identity: str | None = None
    usages: list[Usage] | None = None


class ModelJudge:
    """Looks for its runner only when there is something to judge.

    All calls together get `seconds`, or else the user's `invocation_timeout_secs`.
    """

    def __init__(self, choose: Callable[[], Runner], seconds: float | None = None) -> None:
        self._choose = choose
        self._seconds = seconds

    @contextmanager
    def judge_session(self) -> Iterator[JudgeSession]:
        """Raises `RunnerUnavailableError`. Leaving the block ends every call that is under way."""
        from actual_rules.config.user import load_user_config

        runner, config = self._choose(), load_user_config()
        identity = json.dumps([runner.name, runner.model, bundled_source(_TEMPLATE)])
        usages: list[Usage] = []
        seconds = config.invocation_timeout_secs
        with Deadline(min(self._seconds or seconds, seconds)) as deadline:

            def judge(case: Case) -> list[Opinion]:
                return _ask(runner, case, deadline, usages)

            yield JudgeSession(judge, config.concurrency, runner.name, identity, usages)


def _ask(runner: Runner, case: Case, deadline: Deadline, usages: list[Usage]) -> list[Opinion]:
    from actual_rules.judge.answer import JudgeAnswer

    system = render(_TEMPLATE, subject=case.subject, partial=case.partial)
    try:
        reply = runner.ask(system, _prompt(case), JudgeAnswer, deadline)
    except RunnerError as error:
        usages.append(error.usage)
        raise
    usages.append(reply.usage)
    return [verdict.opinion() for verdict in reply.answer.verdicts]


def _prompt(case: Case) -> str:
    """No text can close its own block, since the tags carry that text's digest."""
    rules = "\n".join(json.dumps(rule._asdict(), ensure_ascii=False) for rule in case.rules)
    blocks = []
    # The long part comes first, where a provider can reuse it from one batch to the next.
    for name, text in ((case.subject, case.text), ("rules", rules)):
        code = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        blocks.append(f"<{name}-{code}>\n{text}\n</{name}-{code}>")
    return "\n\n".join([f"Judge this {case.subject} by each of the rules.", *blocks])
