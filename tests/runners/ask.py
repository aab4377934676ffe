"""Asks one question in a process of its own: `ask.py RUNNER-OR-HOST [SECONDS] < prompt`."""

import json
import sys
from typing import Literal

from pydantic import BaseModel

from actual_rules.model.runners import RUNNERS
from actual_rules.runners.choose import choose_runner, runner_for_hook
from actual_rules.runners.protocol import Deadline, RunnerError

SYSTEM = "You judge changes."


class Verdict(BaseModel):
    rule: str
    verdict: Literal["followed", "conflicting"]
    span: str | None = None


class Verdicts(BaseModel):
    verdicts: list[Verdict]


ANSWER = {"verdicts": [{"rule": "R-1", "verdict": "conflicting", "span": "float(café)"}]}


def main(name, seconds=60, budget=None):
    try:
        runner = choose_runner(name) if name in RUNNERS else runner_for_hook(name)
        deadline = Deadline(float(seconds))
        reply = runner.ask(SYSTEM, sys.stdin.read(), Verdicts, deadline, budget and float(budget))
    except RunnerError as error:
        return {"error": type(error).__name__, "message": error.message, **error.usage._asdict()}
    return {"answer": reply.answer.model_dump(), **reply.usage._asdict()}


if __name__ == "__main__":
    json.dump(main(*sys.argv[1:]), sys.stdout)
