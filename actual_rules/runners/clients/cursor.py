"""Cursor's agent as a runner, written from its documentation and tested with a stand-in."""

import json
from pathlib import Path

from actual_rules.runners.answers import json_objects
from actual_rules.runners.backend import Completion, ModelRequest
from actual_rules.runners.clients.base import ClientBackend
from actual_rules.runners.clients.process import Finished
from actual_rules.runners.protocol import Usage

# Ask mode already forbids changes; these also keep it from reading the user's files.
_PERMISSIONS = {"permissions": {"allow": [], "deny": ["Shell(*)", "Read(**)", "Write(**)"]}}
_SIGNED_OUT = ("not logged in", "not authenticated")


class CursorCli(ClientBackend):
    name = "cursor-cli"
    summary = "Cursor's agent, with its own sign-in or a Cursor key"
    known_models = ("auto",)
    programs = ("cursor-agent", "agent")
    program_variable = "CURSOR_BINARY"
    provider = "cursor"
    client_key_variable = "CURSOR_API_KEY"
    status_arguments = ("status",)
    install_fix = "Install Cursor's command-line agent: see https://cursor.com/cli."
    sign_in_fix = "Run `cursor-agent login`, or set a valid CURSOR_API_KEY."

    def is_logged_in(self, status: Finished) -> bool:
        said = (status.out + status.err).lower()
        return status.code == 0 and not any(phrase in said for phrase in _SIGNED_OUT)

    def converse(self, request: ModelRequest, folder: Path) -> Completion:
        (folder / ".cursor").mkdir()
        (folder / ".cursor/cli.json").write_text(json.dumps(_PERMISSIONS), encoding="utf-8")
        arguments = ["-p", "--output-format", "json", "--mode", "ask", "--trust"]
        arguments += ["--workspace", str(folder), *(("--model", self.model) if self.model else ())]
        # The client takes no schema, so the prompt carries it.
        prompt = (
            f"{request.system}\n\n{request.prompt}\n\nUse no tools. Answer with one JSON object"
            f" and nothing else. It must fit this JSON Schema:\n{json.dumps(request.schema)}\n"
        )
        done = self.run(arguments, prompt, folder, request.deadline)
        results = [event for event in json_objects(done.out) if "result" in event]
        if not results:
            raise self.crashed(done)
        if results[-1].get("is_error"):
            raise self.failure(str(results[-1]["result"]))
        return Completion(str(results[-1]["result"]), Usage())
