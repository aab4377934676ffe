"""Many calls to one model, side by side and within a budget."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from actual_rules.config.user import load_user_config
from actual_rules.model.user_config import UserConfig
from actual_rules.runners.choose import choose_runner
from actual_rules.runners.protocol import (
    Answer,
    BudgetExceededError,
    Deadline,
    Runner,
    RunnerError,
    Usage,
)


class ModelCalls:
    """A failed call costs only its own answer, and is listed in `failures`."""

    def __init__(self, runner: Runner, config: UserConfig, budget_usd: float | None = None) -> None:
        self.runner = runner
        self.config = config
        self.budget_usd = budget_usd
        self.usages: list[Usage] = []
        self.failures: list[str] = []

    @property
    def cost_usd(self) -> float:
        return sum(usage.cost_usd or 0 for usage in self.usages)

    def ask_each(
        self, system: str, prompts: Sequence[str], answer_type: type[Answer]
    ) -> Iterator[Answer | None]:
        """The answers in the prompts' order, with `None` for a call that failed."""
        # A call's cost is known only when it ends, so under a budget the calls take turns.
        is_capped = self.budget_usd is not None and self.runner.reports_cost
        workers = 1 if is_capped else self.config.concurrency
        with ThreadPoolExecutor(workers) as pool, Deadline(math.inf) as deadline:
            yield from pool.map(
                lambda each: self._ask(system, each, answer_type, deadline), prompts
            )

    def _ask(
        self, system: str, prompt: str, answer_type: type[Answer], deadline: Deadline
    ) -> Answer | None:
        left = None if self.budget_usd is None else self.budget_usd - self.cost_usd
        try:
            if left is not None and left <= 0:
                raise BudgetExceededError(f"the budget of ${self.budget_usd:g} is spent")
            reply = self.runner.ask(system, prompt, answer_type, deadline, left)
        except RunnerError as error:
            self.usages.append(error.usage)
            self.failures.append(error.message)
            return None
        self.usages.append(reply.usage)
        return reply.answer


def model_calls(
    runner: str | None = None, model: str | None = None, budget_usd: float | None = None
) -> ModelCalls:
    """The runner that is named, else the first that is ready. Raises if none is."""
    config = load_user_config()
    budget_usd = config.max_budget_usd if budget_usd is None else budget_usd
    return ModelCalls(choose_runner(runner, model), config, budget_usd)
