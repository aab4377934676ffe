"""What the runners that call a provider's API through its SDK share."""

import re
import threading
from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

from actual_rules.runners.backend import Backend, Completion, ModelRequest, SignIn
from actual_rules.runners.base_urls import find_base_url
from actual_rules.runners.protocol import (
    POLL_SECONDS,
    Deadline,
    PromptTooLongError,
    RunnerApiError,
    RunnerError,
    RunnerUnavailableError,
)

Result = TypeVar("Result")

_RETRIES = 3
_LONGEST_PAUSE_SECONDS = 60
# The SDKs insist on a key, and a local server ignores it.
_NO_KEY = "none"
# The SDKs import parts of themselves on first use, which is not safe from several threads.
_IMPORTING = threading.Lock()
# No context is this small, so a lower count is a placeholder.
_LEAST_CONTEXT_TOKENS = 250
_MOST_CHARS_PER_TOKEN, _FEWEST_CHARS_PER_TOKEN = 6, 2
_CONTEXT_STEP = 1024
_WORD = re.compile(r"[^\W_]+")


class ApiBackend(Backend):
    """The SDK retries; this class holds it to the deadline and translates its errors."""

    @abstractmethod
    def sdk(self) -> Any:
        """The SDK's module, imported only now because that takes seconds."""

    @abstractmethod
    def connect(self, base_url: str | None, **options: Any) -> Any:
        """The SDK's client, with the resources that `send` uses already loaded."""

    @abstractmethod
    def send(self, client: Any, request: ModelRequest) -> Completion: ...

    def sign_in(self) -> SignIn:
        try:
            base_url = self.base_url()
        except RunnerError as error:
            return SignIn(False, error.message, error.fix)
        if base_url:
            return SignIn(True, f"uses the server at {urlsplit(base_url).hostname}")
        if self.key:
            return SignIn(True, "has an API key")
        return SignIn(False, f"{self.key_variable} is not set", self.sign_in_fix)

    def complete(self, request: ModelRequest) -> Completion:
        done = self._call(lambda client: self.send(client, request), request.deadline)
        tokens = done.usage.input_tokens
        if self.server and _was_cut(request.system + request.prompt, tokens):
            message = f"the server cut the prompt to {tokens:,} tokens, so its answer was discarded"
            error = PromptTooLongError(message, tokens)
            error.usage = done.usage
            raise error
        return done

    def list_models(self, deadline: Deadline) -> list[str]:
        return self._call(lambda client: [model.id for model in client.models.list()], deadline)

    def base_url(self) -> str | None:
        """The server that stands in for the provider, if the user named one."""
        found = find_base_url(self.provider, self.config)
        return found.checked(with_key=bool(self.key or self.token)) if found else None

    @property
    def token(self) -> str | None:
        """A gateway's bearer token, where the provider has a variable for one."""
        return None

    def _call(self, call: Callable[[Any], Result], deadline: Deadline) -> Result:
        """An SDK's timeout is per read and per try, so the request runs in a thread we can leave.

        Closing its client then keeps an abandoned request from being tried again.
        """
        outcome: Future[Result] = Future()
        with ExitStack() as open_clients:

            def attempt() -> None:
                try:
                    client = open_clients.enter_context(self._client(deadline))
                    if deadline.remaining():
                        outcome.set_result(call(client))
                except Exception as error:
                    outcome.set_exception(error)

            threading.Thread(target=attempt, daemon=True).start()
            while not wait([outcome], POLL_SECONDS).done:
                if not deadline.remaining():
                    raise self.timed_out(deadline)
        try:
            return outcome.result()
        except RunnerError:
            raise
        except Exception as error:
            raise self._translated(error, deadline) from None

    def _client(self, deadline: Deadline) -> Any:
        base_url, key = self.base_url(), self.key or _NO_KEY
        for name, secret in ((self.key_variable, key), ("the token", self.token or "")):
            if not (secret.isascii() and secret.isprintable()):
                message = f"{name} holds a character that no key has"
                raise RunnerUnavailableError(message, self.sign_in_fix)
        # The SDKs append a path to the whole URL, so its query goes to them apart.
        address, _, query = (base_url or "").partition("?")
        with _IMPORTING:
            # A redirect would carry the key and the prompt to a server that nobody chose.
            http = self.sdk().DefaultHttpxClient(
                follow_redirects=False,
                event_hooks={"response": [partial(_refuse_long_pause, deadline)]},
            )
            return self.connect(
                address.rstrip("/") or None,
                default_query=dict(parse_qsl(query, keep_blank_values=True)),
                api_key=key,
                http_client=http,
                max_retries=_RETRIES,
                timeout=deadline.remaining(),
            )

    def _translated(self, error: Exception, deadline: Deadline) -> RunnerError:
        sdk = self.sdk()
        if isinstance(error, sdk.APIStatusError):
            return self.failure(_message_in(error.body) or error.message, error.status_code)
        if isinstance(error, sdk.APITimeoutError):
            return self.timed_out(deadline)
        if isinstance(error, sdk.APIConnectionError):
            detail = self.quoted(str(error.__cause__ or error))
            return RunnerApiError(f"{self.name} cannot reach {error.request.url.host}: {detail}")
        # The SDKs do not check a reply's shape, so a stranger's page fails in any number of ways.
        return RunnerApiError(
            f"{self.name} cannot read the server's reply: {self.quoted(str(error))}",
            "Check the base URL.",
        )


def _was_cut(text: str, tokens: int) -> bool:
    """Some servers drop what does not fit their context, and only their count of tokens shows it.

    It is fewer than any tokenizer would make, or just the size of a context.
    """
    if tokens < _LEAST_CONTEXT_TOKENS:
        return False
    fewest = min(len(_WORD.findall(text)), len(text) // _MOST_CHARS_PER_TOKEN)
    fills_a_context = tokens % _CONTEXT_STEP in (0, _CONTEXT_STEP - 1)
    return tokens < fewest or (fills_a_context and tokens * _FEWEST_CHARS_PER_TOKEN < len(text))


def _refuse_long_pause(deadline: Deadline, response: Any) -> None:
    """Report a rate limit now, rather than sleep through the deadline and report a timeout."""
    pause = response.headers.get("retry-after", "")
    if pause.isdecimal() and int(pause) > min(deadline.remaining(), _LONGEST_PAUSE_SECONDS):
        response.headers["x-should-retry"] = "false"


def _message_in(body: object) -> str:
    while isinstance(body, dict):
        body = body.get("message") or body.get("error")
    return str(body or "")
