"""Anthropic's Messages API as a runner."""

import os
from functools import partial
from typing import TYPE_CHECKING, Any

from actual_rules.runners.answers import joined_answers
from actual_rules.runners.apis.base import ApiBackend
from actual_rules.runners.backend import Completion, ModelRequest
from actual_rules.runners.protocol import Usage

if TYPE_CHECKING:
    from anthropic import Anthropic
    from anthropic.types import Message, ToolParam

# Claude Code's short names, which the API does not know.
_ALIASES = {"sonnet": "claude-sonnet-4-6", "opus": "claude-opus-4-6", "haiku": "claude-haiku-4-5"}
_TOOL = "return_result"
_TOOL_USE = "Give your answer by calling this tool, exactly once."
_FAULTS = {
    "max_tokens": "it was cut short; raise `max_tokens` with `actual config set`",
    "model_context_window_exceeded": "it was cut short by the model's context window",
    "refusal": "the model refused",
}


class AnthropicApi(ApiBackend):
    name = "anthropic-api"
    summary = "Anthropic's Messages API, or a server that speaks it"
    provider = "anthropic"
    known_models = (*_ALIASES.values(), "claude-sonnet-5-6", "claude-opus-5-6", "claude-haiku-5-5")
    default_model = _ALIASES["sonnet"]
    sign_in_fix = "Set a valid ANTHROPIC_API_KEY, or `actual config set anthropic_api_key KEY`."

    def sdk(self) -> Any:
        import anthropic

        return anthropic

    @property
    def token(self) -> str | None:
        """It belongs to a gateway, so Anthropic itself is never sent it."""
        return os.environ.get("ANTHROPIC_AUTH_TOKEN", "").strip() or None if self.server else None

    def connect(self, base_url: str | None, **options: Any) -> Any:
        if base_url:
            # Some servers look only for the one header, and some only for the other.
            key = self.key or self.token or options["api_key"]
            bearer = f"Bearer {self.token or key}"
            options["default_headers"] = {"x-api-key": key, "Authorization": bearer}
        # This SDK adds the `/v1` itself.
        base_url = (base_url or "https://api.anthropic.com").removesuffix("/v1")
        client = self.sdk().Anthropic(base_url=base_url, open_telemetry=False, **options)
        _ = client.messages
        return client

    def send(self, client: "Anthropic", request: ModelRequest) -> Completion:
        message = self._create(client, request)
        calls = [block.input for block in message.content if block.type == "tool_use"]
        # A local model may ignore the tool and write the object as text.
        text = "".join(block.text for block in message.content if block.type == "text")
        answer = joined_answers(calls, request.schema) if calls else text
        return Completion(answer, _usage(message), _FAULTS.get(str(message.stop_reason)))

    def _create(self, client: "Anthropic", request: ModelRequest) -> "Message":
        model = str(self.model).removesuffix("[1m]")  # Claude Code's mark for a long context.
        create = partial(
            client.messages.create,
            model=_ALIASES.get(model.lower(), model),
            max_tokens=self.config.max_tokens,
            system=request.system,
            messages=[{"role": "user", "content": request.prompt}],
        )
        tool: ToolParam = {"name": _TOOL, "description": _TOOL_USE, "input_schema": request.schema}
        try:
            return create(tools=[tool], tool_choice={"type": "tool", "name": _TOOL})
        except self.sdk().BadRequestError as error:
            # Some models cannot be forced to call a tool, only asked to, and some have no tools.
            if "tool_choice" in error.message:
                return create(tools=[tool], tool_choice={"type": "auto"})
            if "support tools" in error.message:
                return create(system=request.system_with_schema)
            raise


def _usage(message: "Message") -> Usage:
    """Tokens that the server had cached are counted apart, but were read like the others."""
    if not (counts := message.usage):
        return Usage()
    read = (counts.input_tokens, counts.cache_read_input_tokens, counts.cache_creation_input_tokens)
    return Usage(sum(filter(None, read)), counts.output_tokens or 0)
