"""Asking a model or an agent for hints, which help to select decisions that declare no scope."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from actual_rules.index.ruleset import RuleSet
from actual_rules.runners.calls import ModelCalls
from actual_rules.selectors.hints.writing import (
    HintAnswer,
    HintAnswers,
    HintRequest,
    folder_outline,
    hint_instructions,
    hint_requests,
    plan_hints,
)
from actual_rules.system.changes import Change

_DECISIONS_PER_CALL = 12


def wanted_hints(rules: RuleSet, page: slice) -> dict[str, Any] | None:
    """What an agent needs to write the missing hints, if any are."""
    requests = hint_requests(rules)[page]
    return {"instructions": hint_instructions(), **_question(rules, requests)} if requests else None


def hint_calls(requests: Sequence[HintRequest]) -> int:
    return math.ceil(len(requests) / _DECISIONS_PER_CALL)


def ask_for_hints(
    model: ModelCalls,
    rules: RuleSet,
    requests: Sequence[HintRequest],
    progress: Callable[[str], None],
) -> list[dict[str, Any]]:
    progress(f"Writing hints with {model.runner.name}")
    starts = range(0, len(requests), _DECISIONS_PER_CALL)
    prompts = [json.dumps(_question(rules, requests[n : n + _DECISIONS_PER_CALL])) for n in starts]
    replies = filter(None, model.ask_each(hint_instructions(), prompts, HintAnswers))
    return [hint.model_dump() for reply in replies for hint in reply.hints]


def hint_changes(
    rules: RuleSet, hints: Sequence[Mapping[str, Any]], notices: list[str]
) -> list[Change]:
    answers = []
    for number, hint in enumerate(hints, 1):
        try:
            answers.append(HintAnswer.model_validate(hint))
        except ValidationError:
            notices.append(f"hint {number} was not used: give its `decision`, `paths` and `words`")
    planned = plan_hints(rules, answers)
    notices += planned.faults
    return [planned.change]


def _question(rules: RuleSet, requests: Sequence[HintRequest]) -> dict[str, Any]:
    return {"folders": folder_outline(rules), "decisions": [each.model_dump() for each in requests]}
