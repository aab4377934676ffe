"""Cursor."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from actual_rules.agents.claude import Claude
from actual_rules.agents.common.agent import (
    POWERSHELL,
    SYSTEM_SHELL,
    Agent,
    Caveat,
    Launch,
)
from actual_rules.agents.common.context import (
    AGENTS_FILE,
    ContextFiles,
)
from actual_rules.agents.common.event import Event, EventKind, Json, Reply, ToolKind
from actual_rules.agents.common.installer import Installer
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Document, Scope

_ALWAYS = "---\ndescription: actual.ai ADR policies for this project\nalwaysApply: true\n---\n"


def _front_matter(scope: Scope) -> str:
    """Cursor's header is not YAML: the globs go without quotes."""
    from actual_rules.agents.common.globs import plain_globs

    globs = ",".join(plain_globs(scope, bare=True))
    description = "description: Architecture rules for these files"
    return f"---\n{description}\nglobs: {globs}\nalwaysApply: false\n---\n"


TARGET = Target(
    "cursor-rules",
    RootFile(".cursor/rules/actual-policies.mdc", _ALWAYS),
    scoped=[ScopedFormat(".cursor/rules", ".mdc", _front_matter)],
    signs=(".cursor/rules", ".cursorrules"),
    own_sources=rf"(.*/)?\.cursor/rules/.*|\.cursorrules|{ANY_AGENTS_FILE}",
    context_names=(AGENTS_FILE, ".cursorrules"),
)


class Cursor(Agent):
    """It has no message for the user alone."""

    name = "cursor"
    title = "Cursor"
    program = "cursor-agent"
    signs = (".cursor", ".cursorrules")
    hook_files = (".cursor/hooks.json",)
    trust_step = "trust the workspace, and open it at the top of the repository"
    runner = "cursor-cli"
    events: ClassVar[Mapping[str, EventKind]] = {
        "sessionStart": "start",
        "preCompact": "compaction",
        "beforeSubmitPrompt": "prompt",
        "preToolUse": "before-tool",
        "postToolUse": "after-tool",
        "postToolUseFailure": "tool-failure",
        "stop": "stop",
    }
    other_events = Claude.events
    tools: ClassVar[Mapping[str, ToolKind]] = {
        "Read": "read",
        "Grep": "search",
        "Shell": SYSTEM_SHELL,
        "Write": "write",
        "Delete": "delete",
    }
    context_files = (AGENTS_FILE, TARGET.root_files[0].path)

    def translated(self, envelope: Json) -> Json:
        output = envelope.get("tool_output", envelope.get("tool_response"))
        with suppress(TypeError, ValueError):
            output = json.loads(output)  # type: ignore[arg-type]
        return envelope | {
            "session_id": envelope.get("conversation_id") or envelope.get("session_id"),
            "stop_hook_active": envelope.get("loop_count") or envelope.get("stop_hook_active"),
            "tool_response": output,
        }

    def untranslated(self, envelope: Json) -> Json:
        own = {"conversation_id": envelope["session_id"], "workspace_roots": [envelope["cwd"]]}
        return envelope | own | {"cwd": "", "cursor_version": "sample"}

    def occurrence(self, event: Event) -> str:
        call = event.text("tool_use_id") or event.text("generation_id")
        return call and f"{call} {event.envelope.get('loop_count')} {event.input_digest}"

    def read_event(self, envelope: Json) -> Event:
        """A turn that the user or an error has cut short is not gated."""
        event = super().read_event(envelope)
        if event.kind == "stop" and event.text("status") in ("aborted", "error"):
            event.kind = None
        return event

    def message(self, event: Event, reply: Reply) -> Json:
        if not reply.block:
            return {"additional_context": reply.context} if reply.context else {}
        if event.kind == "stop":
            return {"followup_message": reply.block}
        # The manual gives the model the first, and the SDK's executor gives it the second.
        return {"permission": "deny", "agent_message": reply.block, "user_message": reply.block}

    def loaded_for(
        self, event: Event, context: ContextFiles, path: str, document: Document
    ) -> Iterable[str]:
        """Only a rule file that always applies: Cursor does not say when it attaches another."""
        source = document.source_path or ""
        is_rule_file = source.startswith(".cursor/rules/")
        return [source] if is_rule_file and "\nalwaysApply: true" in context.header(source) else []

    def hook_entry(self, event: str, commands: Mapping[str, str]) -> Json:
        kind = self.events[event]
        return {**commands, "timeout": self.timeout_seconds(kind), **self.matcher_field(kind)}

    def launches(self, event: str, envelope: str) -> list[Launch]:
        """Cursor pipes the event in, or else writes it into the command."""
        command = self.hook_commands(event)["command"]
        if os.name == "nt":
            text = f"@'\n{envelope}\n'@"
            forms = (f"{text} | & {{ $input | {command} }}", f"{text} | & {command}")
            return [([*POWERSHELL, form], "") for form in forms]
        shell = [os.environ.get("SHELL") or "/bin/sh", "-c"]
        return [([*shell, command], envelope), ([*shell, f"{command} <<'E'\n{envelope}\nE"], "")]

    def installer(self) -> Installer:
        from actual_rules.agents.common.settings import JsonInstaller

        return JsonInstaller(self, {"version": 1})

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        message = "opened on a subfolder, it does not read the repository's hooks"
        yield "note", message, "Open the top of the repository."


AGENT = Cursor()
