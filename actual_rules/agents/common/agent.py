"""What an agent with hooks is. The defaults are the hook format that Claude Code began."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from actual_rules.agents.common.context import ContextFiles
from actual_rules.agents.common.event import Event, EventKind, Json, Reply, ToolKind
from actual_rules.model.records import Document

if TYPE_CHECKING:
    from actual_rules.agents.common.installer import Installer

# For `doctor`: a status, what was found, and what to do about it.
Caveat = tuple[Literal["note", "warning"], str, str]
# How an agent starts a hook: the program with its arguments, and the text on stdin.
Launch = tuple[list[str], str]

# For a shell tool that has one name on every system.
SYSTEM_SHELL: ToolKind = "powershell" if os.name == "nt" else "shell"
POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
# A cold index of thousands of documents fits the first, and a judge's round the second.
_QUICK_SECONDS = 30
_GATE_SECONDS = 180
_SHELLS = ("shell", "powershell")
_CHANGING = (*_SHELLS, "write", "patch", "delete")
_TOOLS_AT = {
    "before-tool": (*_CHANGING, "plan"),
    "after-tool": ("read", "search", *_CHANGING),
    "tool-failure": _SHELLS,
}


class Agent:
    name: str
    title: str
    program: str  # Its executable. With that on PATH, or with one of `signs`, it is in use.
    signs: Sequence[str]
    hook_files: Sequence[str]  # The first is the one that a team commits.
    trust_step: str  # What the user does after installing.
    runner: str | None = None  # The runner that judges through the agent's own client.

    events: ClassVar[Mapping[str, EventKind]]  # Those that `hooks install` subscribes to.
    other_events: ClassVar[Mapping[str, EventKind]] = {}  # Those that are answered if they come.
    tools: ClassVar[Mapping[str, ToolKind]]
    max_context = 10_000
    takes_context_before_tool = False
    shows_plugin_notices = False
    context_files: Sequence[str] = ()  # Those that it loads at the start.

    # Events and replies.

    def sender_of(self, envelope: Json) -> str:
        """The name of the agent that really called. Some run another agent's hooks."""
        return self.name

    def translated(self, envelope: Json) -> Json:
        """The envelope with Claude Code's field names."""
        return envelope

    def untranslated(self, envelope: Json) -> Json:
        """The reverse, for the sample events of `doctor`."""
        return envelope

    def occurrence(self, event: Event) -> str:
        """For an agent that delivers an event several times: what tells it from the next one."""
        return ""

    def read_event(self, envelope: Json) -> Event:
        event = Event(self.translated(envelope), None)
        kind = self.events.get(event.name) or self.other_events.get(event.name)
        return Event(event.envelope, kind, self.tools.get(event.text("tool_name")))

    def size(self, text: str) -> int:
        """Text as it is measured against `max_context`. JavaScript counts UTF-16 units."""
        return len(text) + sum(each > "\uffff" for each in ("" if text.isascii() else text))

    def message(self, event: Event, reply: Reply) -> Json:
        """What to print. Nothing is printed for an empty message."""
        message: Json = {}
        if reply.block and event.kind == "stop":
            message = {"decision": "block", "reason": reply.block}
        elif reply.block:
            message = self.denial(event, reply.block)
        elif reply.context:
            specific = {"hookEventName": event.name, "additionalContext": reply.context}
            message = {"hookSpecificOutput": specific}
        return {**message, "systemMessage": reply.notice} if reply.notice else message

    def denial(self, event: Event, reason: str) -> Json:
        denial = {"permissionDecision": "deny", "permissionDecisionReason": reason}
        return {"hookSpecificOutput": {"hookEventName": event.name, **denial}}

    def plan_of(self, event: Event) -> str:
        """The plan that a tool of the kind `plan` puts up for approval. May raise `ActualError`."""
        return event.argument("plan")

    def cwd_follows_cd(self, event: Event) -> bool:
        """Whether the envelope's `cwd` may be where the command ended, and not where it began."""
        return False

    def compacted_since(self, event: Event, position: int) -> tuple[bool, int]:
        """For an agent with no event for it: whether its transcript shows one, and its length."""
        return False, position

    # What it loads by itself. When in doubt a file counts as not loaded: a repeat costs tokens,
    # and a gap costs a violation.

    def start_folder(self) -> str:
        """Where the session began, if the agent says so."""
        return ""

    def loaded_at_start(self, event: Event, context: ContextFiles) -> dict[str, str]:
        """The text that the model has of each context file."""
        return {path: context.text(path) for path in self.context_files}

    def loaded_for(
        self, event: Event, context: ContextFiles, path: str, document: Document
    ) -> Iterable[str]:
        """The other files that may hold `document`, and that it has after this use of `path`."""
        return ()

    # Installation.

    def matcher(self, kind: EventKind) -> str | None:
        wanted = _TOOLS_AT.get(kind, ())
        return "|".join(name for name, tool in self.tools.items() if tool in wanted) or None

    def timeout_seconds(self, kind: EventKind) -> int:
        gates_plans = kind == "before-tool" and "plan" in self.tools.values()
        return _GATE_SECONDS if kind == "stop" or gates_plans else _QUICK_SECONDS

    def hook_arguments(self, event: str) -> str:
        """What follows `actual hook`. A brief waits until the tool has run and shown its files."""
        waits = self.events[event] == "before-tool" and self.takes_context_before_tool
        return f"{self.name} --no-brief" if waits else self.name

    def hook_commands(self, event: str, *flags: str) -> dict[str, str]:
        """The fields of a handler that hold its command."""
        from actual_rules.agents.common.command import for_any_shell

        return {"command": for_any_shell(" ".join([self.hook_arguments(event), *flags]))}

    def hook_entry(self, event: str, commands: Mapping[str, str]) -> Json:
        """What goes in an event's list in the hook file."""
        kind = self.events[event]
        handler = {"type": "command", **commands, "timeout": self.timeout_seconds(kind)}
        return {**self.matcher_field(kind), "hooks": [handler]}

    def launches(self, event: str, envelope: str) -> list[Launch]:
        """Each way in which the agent starts this event's hook on this system."""
        shell = POWERSHELL if os.name == "nt" else ("/bin/sh", "-c")
        return [([*shell, self.hook_commands(event)["command"]], envelope)]

    def matcher_field(self, kind: EventKind) -> Json:
        return {"matcher": matcher} if (matcher := self.matcher(kind)) else {}

    def installer(self) -> "Installer":
        from actual_rules.agents.common.settings import JsonInstaller

        return JsonInstaller(self)

    def enabled_plugins(self, root: str) -> set[str]:
        return set()

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterable[Caveat]:
        """What could keep the agent from running the hooks in the files `hooked`."""
        return ()

    @property
    def install_fix(self) -> str:
        return f"Run `actual hooks install --host {self.name}`."
