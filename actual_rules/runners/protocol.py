"""What every runner offers: a question goes in and a validated object comes out."""

import time
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from actual_rules.model.errors import ActualError, ApiError, UsageError

if TYPE_CHECKING:
    from pydantic import BaseModel

Answer = TypeVar("Answer", bound="BaseModel")

POLL_SECONDS = 0.05  # How often a waiting call looks at its deadline.


class Usage(NamedTuple):
    """What a call used. The cost is `None` unless the runner reports one."""

    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None


class ModelReply(NamedTuple, Generic[Answer]):
    answer: Answer
    usage: Usage = Usage()


class Deadline:
    """A moment by which calls must end, retries included. Concurrent calls may share one.

    Leaving its `with` block ends it at once, so that Ctrl-C does not wait for workers:
    `with ThreadPoolExecutor() as pool, Deadline(150) as deadline: ...`
    """

    def __init__(self, seconds: float, within: "Deadline | None" = None) -> None:
        self.seconds = min(seconds, within.remaining()) if within else seconds
        self._end = time.monotonic() + self.seconds
        self._within = within

    def remaining(self) -> float:
        if self._within and not self._within.remaining():
            return 0.0
        return max(0.0, self._end - time.monotonic())

    def __enter__(self) -> "Deadline":
        return self

    def __exit__(self, *_: object) -> None:
        self._end = time.monotonic()


class Runner(Protocol):
    """A model behind a client or an API. Several threads may call `ask` at once."""

    @property
    def name(self) -> str: ...

    @property
    def model(self) -> str | None:
        """`None` when the client picks its own."""

    @property
    def server(self) -> str | None:
        """The address that the user has put in the provider's place."""

    @property
    def reports_cost(self) -> bool:
        """Whether replies carry a cost, and so whether `budget_usd` is enforced."""

    def ask(
        self,
        system: str,
        prompt: str,
        answer_type: type[Answer],
        deadline: Deadline,
        budget_usd: float | None = None,
    ) -> ModelReply[Answer]:
        """Return the model's answer, or raise a `RunnerError`.

        Strict back ends require every field, so `answer_type` holds no free-form dicts.
        """


class RunnerError(ActualError):
    """A runner failed. `usage` is what the call used all the same."""

    usage = Usage()


class RunnerUnavailableError(RunnerError, UsageError):
    """Not installed, signed out, or without a key that works."""


class RunnerApiError(RunnerError, ApiError):
    """The provider refused or failed: a rate limit, no credit, an unknown model."""


class RunnerTimeoutError(RunnerError):
    """The deadline passed."""


class BadAnswerError(RunnerError):
    """The model answered with prose, was cut short, or missed the schema."""


class PromptTooLongError(RunnerApiError):
    """The server refused the prompt for its length, or dropped a part of it."""

    def __init__(self, message: str, context_tokens: int | None) -> None:
        super().__init__(
            message, "Give the server a longer context (Ollama: OLLAMA_CONTEXT_LENGTH)."
        )
        self.context_tokens = context_tokens


class BudgetExceededError(RunnerError):
    """The call reached its spending cap."""
