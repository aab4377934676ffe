"""Gemini CLI. It has no target of its own: installing its hooks points it at AGENTS.md."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from actual_rules.agents.common.agent import SYSTEM_SHELL, Agent, Caveat
from actual_rules.agents.common.context import (
    AGENTS_FILE,
    ContextFiles,
    files_above,
)
from actual_rules.agents.common.event import Event, EventKind, Json, ToolKind
from actual_rules.agents.common.installer import Installer
from actual_rules.agents.common.settings import JsonInstaller, our_handlers, read_settings
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document
from actual_rules.parsing.data.json_edit import JsonText
from actual_rules.system.files import read_text

_SETTINGS = ".gemini/settings.json"
_CONTEXT_FILE = "GEMINI.md"
_CONTEXT_NAMES = ("context", "fileName")
# Uninstalling must tell a name that we added from one that the team did.
_ADDED_NAME = f"Installing this added {AGENTS_FILE} to context.fileName; uninstalling removes it."
_USER_TEXT = b'"type":"user","content":[{"text"'
_SUMMARY = b"<state_snapshot>"


class Gemini(Agent):
    name = program = "gemini"
    title = "Gemini CLI"
    signs = (".gemini", _CONTEXT_FILE)
    hook_files = (_SETTINGS,)
    trust_step = "trust the folder when asked, and start it at the top of the repository"
    events: ClassVar[Mapping[str, EventKind]] = {
        "SessionStart": "start",
        "PreCompress": "compaction",
        "BeforeAgent": "prompt",
        "BeforeTool": "before-tool",
        "AfterTool": "after-tool",
        "AfterAgent": "stop",
    }
    tools: ClassVar[Mapping[str, ToolKind]] = {
        "read_file": "read",
        "grep_search": "search",
        "run_shell_command": SYSTEM_SHELL,
        "write_file": "write",
        "replace": "write",
        "exit_plan_mode": "plan",
    }
    max_context = 20_000

    def read_event(self, envelope: Json) -> Event:
        """`PreCompress` comes before every request, whether or not anything is compressed."""
        event = super().read_event(envelope)
        if event.kind == "compaction" and event.text("trigger") != "manual":
            event.kind = None
        return event

    def denial(self, event: Event, reason: str) -> Json:
        return {"decision": "deny", "reason": reason}

    def plan_of(self, event: Event) -> str:
        name = event.argument("plan_filename", "plan_path")
        path = os.path.join(event.text("cwd"), os.environ.get("GEMINI_PLANS_DIR", ""), name)
        if (plan := read_text(path) if os.path.isfile(path) else event.argument("plan")).strip():
            return plan
        raise ActualError("the hook's input holds no plan")

    def compacted_since(self, event: Event, position: int) -> tuple[bool, int]:
        try:
            with open(event.text("transcript_path"), "rb") as file:
                file.seek(position)
                summaries = [line for line in file if _SUMMARY in line and _USER_TEXT in line]
                return bool(summaries), file.tell()
        except OSError:
            return False, position

    def loaded_at_start(self, event: Event, context: ContextFiles) -> dict[str, str]:
        return {path: context.text(path) for path in context.with_imports(_names_in(context))}

    def loaded_for(
        self, event: Event, context: ContextFiles, path: str, document: Document
    ) -> Iterable[str]:
        is_needed = event.tool == "read" and document.source_path
        return files_above(path, _names_in(context)) if is_needed else ()

    def matcher(self, kind: EventKind) -> str | None:
        return "manual" if kind == "compaction" else super().matcher(kind)

    def hook_entry(self, event: str, commands: Mapping[str, str]) -> Json:
        entry = super().hook_entry(event, commands)
        entry["hooks"][0]["timeout"] *= 1000
        return entry

    def installer(self) -> Installer:
        return _GeminiInstaller(self)

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        if AGENTS_FILE not in _context_names(read_settings(os.path.join(root, _SETTINGS))):
            yield "warning", f"it does not read {AGENTS_FILE}", self.install_fix
        message = "started in a subfolder, or in a folder that is not trusted, it runs no hooks"
        yield "note", message, "Start it at the top of the repository."


class _GeminiInstaller(JsonInstaller):
    def add(self, settings: JsonText) -> None:
        super().add(settings)
        if AGENTS_FILE not in (names := _context_names(settings)):
            settings.put(_CONTEXT_NAMES, [*names, AGENTS_FILE])
            settings.put((*our_handlers(settings)[0], "description"), _ADDED_NAME)

    def remove(self, settings: JsonText) -> None:
        descriptions = [settings.get(*at, "description") for at in our_handlers(settings)]
        super().remove(settings)
        if _ADDED_NAME in descriptions and AGENTS_FILE in (names := _context_names(settings)):
            if set(names) <= {_CONTEXT_FILE, AGENTS_FILE}:
                settings.remove(_CONTEXT_NAMES)
            else:
                settings.remove((*_CONTEXT_NAMES, names.index(AGENTS_FILE)))


def _names_in(context: ContextFiles) -> list[str]:
    """The context file names that the session began with."""
    try:
        return _context_names(JsonText(context.text(_SETTINGS)))
    except ParseError:
        return []


def _context_names(settings: JsonText) -> list[str]:
    name = settings.container(_CONTEXT_NAMES[:1], dict).get(_CONTEXT_NAMES[1])
    if isinstance(name, str):
        return [name]
    return list(map(str, settings.container(_CONTEXT_NAMES, list))) or [_CONTEXT_FILE]


AGENT = Gemini()
