"""GitHub Copilot: its command-line client, and the cloud agent that shares its hooks."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from actual_rules.agents import claude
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
    files_above,
)
from actual_rules.agents.common.event import Event, EventKind, Json, Reply, ToolKind, text_at
from actual_rules.agents.common.installer import Installer
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Document, Scope

_ROOT_FILE = ".github/copilot-instructions.md"
_CONTEXT_NAMES = (AGENTS_FILE, "CLAUDE.md", "GEMINI.md")
_ANCHORED = r"""[\s"'\[,]/"""
_FIELDS = {
    "sessionId": "session_id",
    "agentId": "agent_id",
    "agentType": "agent_type",
    "parentAgentId": "parent_agent_id",
    "toolName": "tool_name",
    "toolArgs": "tool_input",
    "toolResult": "tool_response",
    "tool_result": "tool_response",
}
# What its tools are called when it runs the hooks in Claude Code's settings.
_CLAUDE_TOOLS = {
    "Read": "view",
    "Grep": "grep",
    "Bash": "bash" if SYSTEM_SHELL == "shell" else "powershell",
    "Write": "create",
    "Edit": "edit",
}


def _front_matter(scope: Scope) -> str:
    from actual_rules.agents.common.globs import plain_globs, quoted

    return f"---\napplyTo: {quoted(','.join(plain_globs(scope)))}\n---\n"


RULE_FILES = ScopedFormat(".github/instructions", ".instructions.md", _front_matter)
TARGET = Target(
    "copilot",
    RootFile(_ROOT_FILE),
    scoped=[RULE_FILES],
    signs=(_ROOT_FILE, ".github/instructions"),
    own_sources=rf"\.github/(copilot-instructions\.md|instructions/.*)|{ANY_AGENTS_FILE}",
    context_names=(AGENTS_FILE, _ROOT_FILE),
)


class Copilot(Agent):
    name = program = "copilot"
    title = "Copilot"
    hook_files = (".github/hooks/actual.json",)
    signs = (*TARGET.signs, *hook_files)
    trust_step = "trust the folder when asked; until then the hooks are skipped silently"
    events: ClassVar[Mapping[str, EventKind]] = {
        "sessionStart": "start",
        "preCompact": "compaction",
        "userPromptSubmitted": "prompt",
        "preToolUse": "before-tool",
        "postToolUse": "after-tool",
        "agentStop": "stop",
    }
    other_events = claude.Claude.events
    tools: ClassVar[Mapping[str, ToolKind]] = {
        "view": "read",
        "grep": "search",
        "rg": "search",
        "bash": "shell",
        "powershell": "powershell",
        **dict.fromkeys(("create", "edit", "str_replace_editor"), "write"),
        "apply_patch": "patch",
    }
    max_context = 9_600  # It cuts at about 10,000 bytes.

    def translated(self, envelope: Json) -> Json:
        fields = {_FIELDS.get(key, key): value for key, value in envelope.items()}
        tool, arguments = text_at(fields, "tool_name"), fields.get("tool_input")
        tool = _CLAUDE_TOOLS.get(tool, tool)
        if isinstance(arguments, str):
            with suppress(ValueError):
                arguments = json.loads(arguments)
        patch = arguments if isinstance(arguments, str) else text_at(arguments, "input")
        if tool in ("edit", "apply_patch") and patch:
            tool, arguments = "apply_patch", {"command": patch}
        elif tool in ("edit", "str_replace_editor") and text_at(arguments, "command") == "view":
            tool = "view"
        elif isinstance(arguments, dict) and (paths := arguments.get("paths")):
            arguments = arguments | {"path": paths[0] if isinstance(paths, list) else paths}
        session = fields.get("parent_agent_id") or fields.get("session_id")
        return fields | {"session_id": session, "tool_name": tool, "tool_input": arguments}

    def read_event(self, envelope: Json) -> Event:
        """A subagent has prompts and stops too, but it works within its parent's turn."""
        event = super().read_event(envelope)
        if event.text("parent_agent_id") and event.kind in ("start", "prompt", "stop"):
            event.kind = None
        return event

    def untranslated(self, envelope: Json) -> Json:
        names = {ours: theirs for theirs, ours in reversed(_FIELDS.items())}
        fields = {names.get(key, key): value for key, value in envelope.items()}
        return {key: value for key, value in fields.items() if key != "hook_event_name"}

    def occurrence(self, event: Event) -> str:
        """There is no id, but every delivery has the event's time, as milliseconds or as text."""
        time = event.envelope.get("timestamp")
        if isinstance(time, str):
            from datetime import datetime

            with suppress(ValueError):
                time = round(datetime.fromisoformat(time).timestamp() * 1000)
        return f"{time} {event.input_digest}" if time else ""

    def size(self, text: str) -> int:
        return len(text.encode(errors="replace"))

    def message(self, event: Event, reply: Reply) -> Json:
        if reply.block and event.kind == "stop":
            return {"decision": "block", "reason": reply.block}
        if reply.block:
            return {"permissionDecision": "deny", "permissionDecisionReason": reply.block}
        if reply.context:
            return {"additionalContext": reply.context}
        return {"type": "progress", "message": reply.notice} if reply.notice else {}

    def loaded_at_start(self, event: Event, context: ContextFiles) -> dict[str, str]:
        if event.text("agent_type") not in ("", "general-purpose"):  # The only ones tried.
            return {}
        paths = (_ROOT_FILE, *_CONTEXT_NAMES, claude.TARGET.root_files[-1].path)
        return {path: context.text(path) for path in context.with_imports(paths)}

    def loaded_for(
        self, event: Event, context: ContextFiles, path: str, document: Document
    ) -> Iterable[str]:
        """It reads Claude Code's rule files too, but matches no pattern that starts with `/`."""
        if event.tool != "read":
            return () if event.subagent else claude.unscoped_source(context, document)
        claudes = claude.RULE_FILES.files_for(document)
        unanchored = (each for each in claudes if not re.search(_ANCHORED, context.header(each)))
        return [
            *RULE_FILES.files_for(document),
            *unanchored,
            *files_above(path, _CONTEXT_NAMES[:2]),
        ]

    def hook_arguments(self, event: str) -> str:
        """Its envelopes do not name their event."""
        return f"{self.name} {event}"

    def hook_commands(self, event: str, *flags: str) -> dict[str, str]:
        from actual_rules.agents.common.command import for_powershell, for_sh

        arguments = self.hook_arguments(event)
        return {"bash": for_sh(arguments), "powershell": for_powershell(arguments)}

    def hook_entry(self, event: str, commands: Mapping[str, str]) -> Json:
        kind = self.events[event]
        timeout = {"timeoutSec": self.timeout_seconds(kind)}
        return {"type": "command", **self.matcher_field(kind), **commands, **timeout}

    def launches(self, event: str, envelope: str) -> list[Launch]:
        commands = self.hook_commands(event)
        if os.name == "nt":
            return [([*POWERSHELL, commands["powershell"]], envelope)]
        return [(["bash", "-c", commands["bash"]], envelope)]

    def installer(self) -> Installer:
        from actual_rules.agents.common.settings import JsonInstaller

        return JsonInstaller(self, {"version": 1})

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        yield "note", "in a folder that is not trusted, it runs no hooks", "Trust it when asked."


AGENT = Copilot()
