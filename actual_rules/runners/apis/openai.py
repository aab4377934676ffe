"""OpenAI's Responses and Chat Completions APIs as a runner."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from actual_rules.runners.apis.base import ApiBackend
from actual_rules.runners.backend import Completion, ModelRequest
from actual_rules.runners.protocol import RunnerApiError, Usage

if TYPE_CHECKING:
    from openai import OpenAI
    from openai.types.responses import Response

_NO_SUCH_ENDPOINT = (404, 405, 501)
_CHAT_FAULTS = {"length": "it was cut short", "content_filter": "the server filtered it"}


class OpenAiApi(ApiBackend):
    name = "openai-api"
    summary = "OpenAI's API, or a server that speaks Chat Completions or Responses"
    provider = "openai"
    known_models = ("gpt-5.2", "gpt-5.4", "gpt-5.4-mini", "gpt-5.5", "gpt-6.3-astra")
    default_model = "gpt-5.2"
    sign_in_fix = "Set a valid OPENAI_API_KEY, or `actual config set openai_api_key KEY`."
    _has_chat = True

    def sdk(self) -> Any:
        import openai

        return openai

    def connect(self, base_url: str | None, **options: Any) -> Any:
        address = base_url or "https://api.openai.com"
        path, is_azure = urlsplit(address).path, "api-version" in options["default_query"]
        # People write it with the API's version or without; the SDK needs it with.
        if not re.search(r"/v\d", path) and not (is_azure and path):
            address += "/v1"
        if is_azure:
            options["default_headers"] = {"api-key": options["api_key"]}
        client = self.sdk().OpenAI(base_url=address, **options)
        _ = client.responses, client.chat.completions
        return client

    def send(self, client: "OpenAI", request: ModelRequest) -> Completion:
        """Other servers often lack the Responses API, or ignore a schema there."""
        if self.server and self._has_chat:
            try:
                return self._chat(client, request)
            except self.sdk().APIStatusError as error:
                if error.status_code not in _NO_SUCH_ENDPOINT and "responses" not in error.message:
                    raise
                self._has_chat = False
        return self._respond(client, request)

    def _chat(self, client: "OpenAI", request: ModelRequest) -> Completion:
        # A local server holds the answer to the schema, but does not show it to the model.
        create = partial(
            client.chat.completions.create,
            model=str(self.model),
            messages=[
                {"role": "system", "content": request.system_with_schema},
                {"role": "user", "content": request.prompt},
            ],
        )
        try:
            form = {"name": "answer", "schema": request.schema, "strict": True}
            reply = create(response_format={"type": "json_schema", "json_schema": form})
        except self.sdk().BadRequestError as error:
            if not re.search("response_format|json_schema", error.message):
                raise
            reply = create()
        choice, counts = reply.choices[0], reply.usage
        usage = (
            Usage(counts.prompt_tokens or 0, counts.completion_tokens or 0) if counts else Usage()
        )
        refusal = choice.message.refusal and f"the model refused: {choice.message.refusal}"
        fault = refusal or _CHAT_FAULTS.get(choice.finish_reason)
        return Completion(choice.message.content or "", usage, fault)

    def _respond(self, client: "OpenAI", request: ModelRequest) -> Completion:
        response = client.responses.create(
            model=str(self.model),
            instructions=request.system,
            input=[{"role": "user", "content": request.prompt}],
            text={
                "format": {
                    "type": "json_schema",
                    "name": "answer",
                    "schema": request.schema,
                    "strict": True,
                }
            },
            store=False,
        )
        if response.error:
            raise RunnerApiError(f"{self.name} failed: {self.quoted(response.error.message)}")
        counts = response.usage
        usage = Usage(counts.input_tokens or 0, counts.output_tokens or 0) if counts else Usage()
        return Completion(response.output_text, usage, _fault(response))


def _fault(response: "Response") -> str | None:
    if response.status == "incomplete":
        details = response.incomplete_details
        return f"it was cut short ({details.reason})" if details else "it was cut short"
    parts = (part for item in response.output if item.type == "message" for part in item.content)
    return next((f"the model refused: {p.refusal}" for p in parts if p.type == "refusal"), None)
