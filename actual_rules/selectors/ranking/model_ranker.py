"""A ranker that asks a model."""

from collections.abc import Callable, Sequence

from actual_rules.model.errors import ActualError
from actual_rules.model.records import Document
from actual_rules.runners.protocol import Runner, RunnerUnavailableError
from actual_rules.selectors.ranking.stage import RankerUnavailableError, RankOpinion

DEADLINE_SECONDS = 90


class ModelRanker:
    """Looks for its runner only when it is first asked, which most selections never do."""

    def __init__(self, choose: Callable[[], Runner], seconds: float = DEADLINE_SECONDS) -> None:
        self.runner: Runner | None = None
        self._choose = choose
        self._seconds = seconds

    def __call__(
        self, plan: str, files: Sequence[str], documents: Sequence[Document]
    ) -> dict[str, RankOpinion]:
        try:
            self.runner = self.runner or self._choose()
        except ActualError as error:
            raise RankerUnavailableError(error.message, error.fix) from None
        from actual_rules.selectors.ranking.prompt import ask_for_ranking

        try:
            return ask_for_ranking(self.runner, plan, files, documents, self._seconds)
        except RunnerUnavailableError as error:
            raise RankerUnavailableError(error.message, error.fix) from None
