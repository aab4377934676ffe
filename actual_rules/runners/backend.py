"""What all runners share: keys, validating an answer, and naming a failure."""

import json
import os
import re
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from actual_rules.model.text import one_line, shortened
from actual_rules.runners.answers import read_answer, strict_schema
from actual_rules.runners.base_urls import find_base_url
from actual_rules.runners.protocol import (
    Answer,
    BadAnswerError,
    BudgetExceededError,
    Deadline,
    ModelReply,
    PromptTooLongError,
    RunnerApiError,
    RunnerError,
    RunnerTimeoutError,
    RunnerUnavailableError,
    Usage,
)

if TYPE_CHECKING:
    from pydantic import SecretStr

    from actual_rules.model.user_config import UserConfig

_DETAIL_CHARACTERS = 400
# Anything shorter is a stand-in for a local server, and hiding it would garble messages.
_SHORTEST_KEY = 8
# Servers refuse a long prompt with the status of any other bad request, so only the words tell.
_TOO_LONG = re.compile(r"(?i)(?:prompt|input) is too long|(?:exceed|maximum).{0,40}\bcontext\b")
_CONTEXT_SIZE = re.compile(r"context (?:size|length|window)\D{0,12}(\d+)|> (\d+) maximum")


class ModelRequest(NamedTuple):
    system: str
    prompt: str
    schema: dict[str, Any]
    deadline: Deadline
    budget_usd: float | None

    @property
    def system_with_schema(self) -> str:
        """For a model that is shown the schema in no other way."""
        schema = json.dumps(self.schema, separators=(",", ":"))
        return f"{self.system}\n\nAnswer with one JSON object that fits this schema: {schema}"


class Completion(NamedTuple):
    """An answer that is not yet validated. `fault` says why the model did not finish it."""

    text: str
    usage: Usage
    fault: str | None = None


class SignIn(NamedTuple):
    """Whether a runner can be used: `detail` says how, or why not."""

    ready: bool
    detail: str
    fix: str | None = None


class Backend(ABC):
    """The base of the built-in runners. A subclass says how to sign in and how to ask."""

    name: ClassVar[str]
    summary: ClassVar[str]
    provider: ClassVar[str]
    sign_in_fix: ClassVar[str]
    known_models: ClassVar[tuple[str, ...]]
    default_model: ClassVar[str | None] = None
    reports_cost: ClassVar[bool] = False

    def __init__(self, config: "UserConfig", model: str | None = None) -> None:
        self.config = config
        self.model = model or self.default_model

    @abstractmethod
    def sign_in(self) -> SignIn:
        """Whether the runner is set up. No model is called."""

    @abstractmethod
    def complete(self, request: ModelRequest) -> Completion: ...

    def ask(
        self,
        system: str,
        prompt: str,
        answer_type: type[Answer],
        deadline: Deadline,
        budget_usd: float | None = None,
    ) -> ModelReply[Answer]:
        deadline = Deadline(self.config.invocation_timeout_secs, within=deadline)
        if not deadline.remaining():
            raise self.timed_out(deadline)
        if budget_usd is not None and budget_usd <= 0:
            raise BudgetExceededError(f"{self.name} has no budget left")
        schema = strict_schema(answer_type)
        done = self.complete(
            ModelRequest(_valid(system), _valid(prompt), schema, deadline, budget_usd)
        )
        try:
            if done.fault:
                raise ValueError(done.fault)
            return ModelReply(read_answer(done.text, answer_type), done.usage)
        except ValueError as fault:
            error = BadAnswerError(f"{self.name} gave no usable answer: {self.quoted(str(fault))}")
            error.usage = done.usage
            raise error from None

    @property
    def server(self) -> str | None:
        found = find_base_url(self.provider, self.config)
        return found.url if found else None

    @property
    def key_variable(self) -> str:
        return f"{self.provider.upper()}_API_KEY"

    @property
    def key(self) -> str | None:
        """The environment's key, else the config's key of the same name."""
        stored: SecretStr | None = getattr(self.config, self.key_variable.lower(), None)
        key = os.environ.get(self.key_variable, "").strip()
        return key or (stored.get_secret_value().strip() if stored else None)

    def timed_out(self, deadline: Deadline) -> RunnerError:
        return RunnerTimeoutError(f"{self.name} timed out after {round(deadline.seconds, 1):g} s")

    def failure(self, detail: str, status: int | None = None) -> RunnerError:
        """The error for a failed call, by the provider's HTTP status if there was one."""
        detail = self.quoted(detail)
        if status == 413 or (status in (None, 400, 422, 500) and _TOO_LONG.search(detail)):
            size = _CONTEXT_SIZE.search(detail)
            message = f"the prompt is too long for {self.name}: {detail}"
            return PromptTooLongError(message, int(size[1] or size[2]) if size else None)
        if status is None:
            return RunnerError(f"{self.name} failed: {detail}")
        if status == 401:
            message = f"{self.name} was refused (HTTP 401): {detail}"
            return RunnerUnavailableError(message, self.sign_in_fix)
        suspects = "the base URL and the model's name" if self.server else "the model's name"
        fix = f"Check {suspects}; `actual models` lists some." if status == 404 else None
        return RunnerApiError(f"{self.name} failed (HTTP {status}): {detail}", fix)

    def quoted(self, text: str) -> str:
        """Someone else's message, fit to show: servers do echo the key that they refuse."""
        in_environment = (v for n, v in os.environ.items() if n.endswith(("_KEY", "_TOKEN")))
        for key in (self.key or "", *in_environment):
            if len(key) >= _SHORTEST_KEY:
                text = text.replace(key, "[redacted]")
        return shortened(one_line(text), _DETAIL_CHARACTERS)


def _valid(text: str) -> str:
    """A file name that is not UTF-8 leaves surrogates in a prompt, which nothing can send."""
    return text.encode(errors="replace").decode()
