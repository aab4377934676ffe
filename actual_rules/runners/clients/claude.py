"""Claude Code as a runner."""

import json
from pathlib import Path
from typing import Any

from actual_rules.runners.answers import json_objects
from actual_rules.runners.backend import Completion, ModelRequest
from actual_rules.runners.clients.base import ClientBackend
from actual_rules.runners.clients.process import Finished
from actual_rules.runners.protocol import BudgetExceededError, RunnerError, Usage

# No tools, hooks, plugins, MCP servers, context files, project settings or saved session.
_ISOLATION = (
    *("--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"),
    *("--no-session-persistence", "--setting-sources", "user"),
)
_ENVIRONMENT = {
    # Otherwise `@path` in a prompt pulls that file in.
    "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "CLAUDE_CODE_MAX_RETRIES": "3",
}
# A prompt that opens with `/` would be taken for a command.
_OPENING = "Answer the following.\n\n"
_FAULTS = {
    "error_max_structured_output_retries": "it missed the schema on every try",
    "error_max_turns": "it did not fit the schema within `max_turns`",
}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class ClaudeCli(ClientBackend):
    name = "claude-cli"
    summary = "Claude Code, with its own sign-in"
    known_models = ("sonnet", "opus", "haiku")
    default_model = "sonnet"
    reports_cost = True
    programs = ("claude",)
    program_variable = "CLAUDE_BINARY"
    provider = "anthropic"
    client_key_variable = "ANTHROPIC_API_KEY"
    status_arguments = ("auth", "status", "--json")
    install_fix = "Install Claude Code: `npm install -g @anthropic-ai/claude-code`."
    sign_in_fix = "Run `claude auth login`, or set a valid ANTHROPIC_API_KEY."

    def is_logged_in(self, status: Finished) -> bool:
        return status.code == 0 and all(s.get("loggedIn", True) for s in json_objects(status.out))

    def converse(self, request: ModelRequest, folder: Path) -> Completion:
        system_file = folder / "system.txt"
        system_file.write_text(request.system, encoding="utf-8")
        arguments = [
            *("-p", *_ISOLATION, "--model", str(self.model), "--output-format", "json"),
            *("--system-prompt-file", str(system_file), "--max-turns", str(self.config.max_turns)),
            *("--json-schema", json.dumps(request.schema)),
        ]
        if budget := request.budget_usd or self.config.max_budget_usd:
            arguments += ["--max-budget-usd", repr(budget)]
        prompt = _OPENING + request.prompt
        done = self.run(arguments, prompt, folder, request.deadline, _ENVIRONMENT)
        results = [event for event in json_objects(done.out) if event.get("type") == "result"]
        if not results:
            raise self.crashed(done)
        return self._completion(results[-1])

    def _completion(self, result: dict[str, Any]) -> Completion:
        counts = result.get("usage") or {}
        usage = Usage(
            sum(counts.get(name) or 0 for name in _INPUT_COUNTS),
            counts.get("output_tokens") or 0,
            result.get("total_cost_usd"),
        )
        if fault := _FAULTS.get(result.get("subtype", "")):
            return Completion("", usage, fault)
        if result.get("is_error"):
            error = self._error(result)
            error.usage = usage
            raise error
        answer = result.get("structured_output")
        return Completion(json.dumps(answer) if answer is not None else _said(result), usage)

    def _error(self, result: dict[str, Any]) -> RunnerError:
        if result.get("subtype") == "error_max_budget_usd":
            return BudgetExceededError(f"{self.name} reached its budget", "Raise the budget.")
        detail = _said(result) or str(result.get("subtype"))
        return self.failure(detail, result.get("api_error_status"))


def _said(result: dict[str, Any]) -> str:
    return str(result.get("result") or "; ".join(result.get("errors") or ()))
