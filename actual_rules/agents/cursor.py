"""Cursor."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from actual_rules.agents.claude import Claude
from actual_rules.agents.common.agent import Agent, Caveat, Installer
from actual_rules.agents.common.context import (
    AGENTS_FILE,
)
from actual_rules.agents.common.event import Event, EventKind, Json, Reply, ToolKind
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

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
    scoped=ScopedFormat(".cursor/rules", ".mdc", _front_matter),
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
        "postToolUse": "after-tool",
        "stop": "stop",
    }
    other_events = {**Claude.events, "preToolUse": "before-tool"}  # noqa: RUF012
    tools: ClassVar[Mapping[str, ToolKind]] = {
        "Read": "read",
        "Grep": "search",
        "Shell": "shell",
        "Write": "write",
    }
    # Scoped files do not count, since Cursor does not say when it has attached one.
    context_files = (AGENTS_FILE, TARGET.root_files[0].path)

    def translated(self, envelope: Json) -> Json:
        session = envelope.get("conversation_id") or envelope.get("session_id")
        return {**envelope, "session_id": session, "stop_hook_active": envelope.get("loop_count")}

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
        return {"permission": "deny", "agent_message": reply.block}

    def hook_entry(self, event: str, command: str) -> Json:
        kind = self.events[event]
        handler = {"command": command, "timeout": self.timeout_seconds(kind)}
        return handler | self.matcher_field(kind)

    def installer(self) -> Installer:
        from actual_rules.agents.common.settings import JsonInstaller

        return JsonInstaller(self, {"version": 1})

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        message = "opened on a subfolder, it does not read the repository's hooks"
        yield "note", message, "Open the top of the repository."


AGENT = Cursor()
