"""Codex as a runner."""

import json
import re
from pathlib import Path

from actual_rules.runners.answers import json_objects
from actual_rules.runners.backend import Completion, ModelRequest
from actual_rules.runners.clients.base import ClientBackend
from actual_rules.runners.clients.codex_home import read_connection, setting, skills_off
from actual_rules.runners.clients.process import Finished
from actual_rules.runners.protocol import RunnerApiError, Usage

# Codex has no switch for "no tools", so the read-only sandbox guards the two that remain.
_ISOLATION = (
    *("--ephemeral", "--skip-git-repo-check", "--ignore-user-config", "--ignore-rules"),
    *("--sandbox", "read-only"),
)
# As settings, since `--disable` fails on a feature that another version of Codex lacks.
_DISABLED = ("hooks", "plugins", "apps", "shell_tool", "view_image", "goals", "sleep_tool")
_SETTINGS = (
    *(f"features.{feature}=false" for feature in _DISABLED),
    "agents.enabled=false",
    "analytics.enabled=false",
    'web_search="disabled"',
    "project_doc_max_bytes=0",
    "include_environment_context=false",
    "include_permissions_instructions=false",
    "skills.bundled.enabled=false",
    "skills.include_instructions=false",
)
_STATUS = re.compile(r"\bstatus:? (\d{3})\b")


class CodexCli(ClientBackend):
    name = "codex-cli"
    summary = "Codex, with its own sign-in or an OpenAI key"
    known_models = ("gpt-6.3-astra", "gpt-5.5", "gpt-5.2")
    programs = ("codex",)
    program_variable = "CODEX_BINARY"
    provider = "openai"
    client_key_variable = "CODEX_API_KEY"
    status_arguments = ("login", "status")
    install_fix = "Install Codex: `npm install -g @openai/codex`."
    sign_in_fix = "Run `codex login`, or set a valid OPENAI_API_KEY."

    def is_logged_in(self, status: Finished) -> bool:
        return status.code == 0 or read_connection().has_own_sign_in

    def converse(self, request: ModelRequest, folder: Path) -> Completion:
        schema_file, system_file = folder / "schema.json", folder / "system.txt"
        schema_file.write_text(json.dumps(request.schema), encoding="utf-8")
        # It replaces Codex's own instructions, which are about coding, and cannot be empty.
        system_file.write_text(request.system or "Answer the question.", encoding="utf-8")
        connection = read_connection()
        instructions = setting("model_instructions_file", str(system_file))
        settings = (*_SETTINGS, instructions, skills_off(), *connection.settings)
        arguments = [
            *("exec", *_ISOLATION, "--output-schema", str(schema_file), "--json"),
            *(part for text in settings for part in ("-c", text)),
            *(("--model", self.model) if self.model else ()),
            "-",
        ]
        done = self.run(arguments, request.prompt, folder, request.deadline, connection.secrets)
        return self._completion(done)

    def _completion(self, done: Finished) -> Completion:
        events = json_objects(done.out)
        last = {event.get("type"): event for event in events}
        if failed := last.get("turn.failed"):
            return self._failed_turn(str((failed.get("error") or {}).get("message")))
        if done.code:
            raise self.crashed(done)
        items = [event["item"] for event in events if event.get("type") == "item.completed"]
        texts = [item["text"] for item in items if item.get("type") == "agent_message"]
        counts = last.get("turn.completed", {}).get("usage") or {}
        usage = Usage(counts.get("input_tokens", 0), counts.get("output_tokens", 0))
        return Completion(texts[-1] if texts else "", usage)

    def _failed_turn(self, detail: str) -> Completion:
        """A turn fails only on the provider's side, and Codex seldom passes the status on."""
        if detail.startswith("Incomplete response"):
            return Completion("", Usage(), f"it was cut short ({detail})")
        if status := _STATUS.search(detail):
            raise self.failure(detail, int(status[1]))
        raise RunnerApiError(f"{self.name} failed: {self.quoted(detail)}")
