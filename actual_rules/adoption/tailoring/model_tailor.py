"""A tailor that asks a model, in concurrent batches, and never twice about the same thing."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence

from actual_rules.adoption.tailoring.protocol import (
    DecisionToTailor,
    TailorAnswer,
    TailoredDecision,
    TailorRequest,
)
from actual_rules.model.text import counted
from actual_rules.runners.calls import ModelCalls
from actual_rules.system.cache import keep, recall
from actual_rules.templates.engine import render

MOST_EXISTING_PER_RUN = 60


class ModelTailor:
    def __init__(
        self, calls: ModelCalls, progress: Callable[[str], None] = lambda _message: None
    ) -> None:
        self.calls = calls
        self.notices: list[str] = []
        self._progress = progress
        self._system = render("tailor.md.j2")

    def __call__(self, request: TailorRequest) -> TailorAnswer:
        names = {each.key: self._cache_name(request, each) for each in request.decisions}
        answers = {key: answer for key, name in names.items() if (answer := _recall(name))}
        asked = self._within_limit([each for each in request.decisions if each.key not in answers])
        size = self.calls.config.batch_size
        batches = [
            request.model_copy(update={"decisions": asked[start : start + size]})
            for start in range(0, len(asked), size)
        ]
        for answer in self._answers(batches):
            answers[answer.key] = answer
            keep(names[answer.key], answer.model_dump_json())
        if unanswered := sum(each.key not in answers for each in asked):
            self.notices.append(f"{counted(unanswered, 'decision')} got no answer from the model")
        return TailorAnswer(decisions=[answers[key] for key in names if key in answers])

    def _within_limit(self, decisions: Sequence[DecisionToTailor]) -> list[DecisionToTailor]:
        existing = [each for each in decisions if each.existing]
        if (left := len(existing) - MOST_EXISTING_PER_RUN) > 0:
            self.notices.append(
                f"{counted(left, 'more document')} of yours will be asked about next run"
            )
        return [each for each in decisions if not each.existing] + existing[:MOST_EXISTING_PER_RUN]

    def _answers(self, batches: Sequence[TailorRequest]) -> Iterator[TailoredDecision]:
        prompts = [json.dumps(each.model_dump(), indent=1, ensure_ascii=False) for each in batches]
        self._progress(f"Tailoring with {self.calls.runner.name}: {counted(len(batches), 'call')}")
        replies = self.calls.ask_each(self._system, prompts, TailorAnswer)
        for batch, reply in zip(batches, replies, strict=True):
            if reply:
                given = {each.key: each for each in reply.decisions}
                # Silence about a decision is an answer too: leave it as it is.
                yield from (given.get(e.key, TailoredDecision(key=e.key)) for e in batch.decisions)

    def _cache_name(self, request: TailorRequest, decision: DecisionToTailor) -> str:
        # Accepting a scope for an existing decision changes these, and is no reason to ask again.
        ignored = {"paths", "excerpts"} if decision.existing else None
        projects = [project.model_dump() for project in request.projects]
        question = (self.calls.runner.name, self.calls.runner.model, self._system, projects)
        text = repr((question, decision.model_dump(exclude=ignored)))
        return f"tailoring\0{hashlib.sha256(text.encode()).hexdigest()}"


def _recall(name: str) -> TailoredDecision | None:
    stored = recall(name)
    return TailoredDecision.model_validate_json(stored) if stored else None
