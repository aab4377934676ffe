"""A tailor that asks a model, in concurrent batches, and never twice about the same thing."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from actual_rules.adoption.tailoring.protocol import (
    DecisionToTailor,
    TailorAnswer,
    TailoredDecision,
    TailorRequest,
)
from actual_rules.model.text import counted
from actual_rules.model.user_config import UserConfig
from actual_rules.runners.protocol import BudgetExceededError, Deadline, Runner, RunnerError, Usage
from actual_rules.system.cache import keep, recall
from actual_rules.templates.engine import render

MOST_EXISTING_PER_RUN = 60


class ModelTailor:
    """A failed batch costs only its own decisions, and is listed in `failures`."""

    def __init__(
        self,
        runner: Runner,
        config: UserConfig,
        budget_usd: float | None = None,
        progress: Callable[[str], None] = lambda _message: None,
    ) -> None:
        self.runner = runner
        self.budget_usd = budget_usd
        self.usages: list[Usage] = []
        self.failures: list[str] = []
        self.notices: list[str] = []
        self._config = config
        self._progress = progress
        self._system = render("tailor.md.j2")

    @property
    def cost_usd(self) -> float:
        return sum(usage.cost_usd or 0 for usage in self.usages)

    def __call__(self, request: TailorRequest) -> TailorAnswer:
        names = {each.key: self._cache_name(request, each) for each in request.decisions}
        answers = {key: answer for key, name in names.items() if (answer := _recall(name))}
        asked = self._within_limit([each for each in request.decisions if each.key not in answers])
        size = self._config.batch_size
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
        # A call's cost is known only when it ends, so under a budget the calls take turns.
        is_capped = self.budget_usd is not None and self.runner.reports_cost
        workers = 1 if is_capped else self._config.concurrency
        with ThreadPoolExecutor(workers) as pool, Deadline(math.inf) as deadline:
            replies = [pool.submit(self._ask, batch, deadline) for batch in batches]
            for number, reply in enumerate(replies, 1):
                self._progress(
                    f"Tailoring with {self.runner.name}: batch {number} of {len(replies)}"
                )
                yield from reply.result()

    def _ask(self, batch: TailorRequest, deadline: Deadline) -> list[TailoredDecision]:
        left = None if self.budget_usd is None else self.budget_usd - self.cost_usd
        try:
            if left is not None and left <= 0:
                raise BudgetExceededError(f"the budget of ${self.budget_usd:g} is spent")
            prompt = json.dumps(batch.model_dump(), indent=1, ensure_ascii=False)
            reply = self.runner.ask(self._system, prompt, TailorAnswer, deadline, left)
        except RunnerError as error:
            self.usages.append(error.usage)
            self.failures.append(error.message)
            return []
        self.usages.append(reply.usage)
        given = {each.key: each for each in reply.answer.decisions}
        # Silence about a decision is an answer too: leave it as it is.
        return [given.get(each.key, TailoredDecision(key=each.key)) for each in batch.decisions]

    def _cache_name(self, request: TailorRequest, decision: DecisionToTailor) -> str:
        # Accepting a scope for an existing decision changes these, and is no reason to ask again.
        ignored = {"paths", "excerpts"} if decision.existing else None
        projects = [project.model_dump() for project in request.projects]
        question = (self.runner.name, self.runner.model, self._system, projects)
        text = repr((question, decision.model_dump(exclude=ignored)))
        return f"tailoring\0{hashlib.sha256(text.encode()).hexdigest()}"


def _recall(name: str) -> TailoredDecision | None:
    stored = recall(name)
    return TailoredDecision.model_validate_json(stored) if stored else None
