"""The rules that a host has put in the agent's context by itself, from context files.

When in doubt a rule counts as not loaded: a repeat costs tokens, and a gap costs a violation.
"""

import os
import re
from collections.abc import Iterator
from functools import cache

from actual_rules.agents import all_targets
from actual_rules.agents.common.context import AGENTS_FILE, ContextFiles
from actual_rules.briefing.statements import fingerprint
from actual_rules.hooks.event import Event
from actual_rules.hooks.touched import is_file_tool
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document, Rule
from actual_rules.system.files import is_within, read_text
from actual_rules.system.repository import find_root

_CLAUDE = all_targets()["claude-md"]
_CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md")
# Other subagents, such as Explore, start without the root files.
_CLAUDE_AGENTS_WITH_ROOT_FILES = ("", "general-purpose")
# The shell commands that Claude Code was seen to treat as a read: one file, and no pipe.
_PLAIN_READ = (
    r"""(cat( -n)?|(head|tail)( -n \d+| -\d+)?|sed -n (['"]?)\d+(,\d+)?p\5)"""
    r""" +(['"]?)\w[\w./-]*\7"""
)


class LoadedFiles:
    """`since_ns` is when the host read its context files; it has not seen later edits."""

    def __init__(self, event: Event, since_ns: int) -> None:
        self._event = event
        self._start = self._root = event.rules.root
        start = os.environ.get("CLAUDE_PROJECT_DIR", "") if event.dialect.name == "claude" else ""
        if os.path.isdir(start):
            self._start = os.path.realpath(start)
            if not is_within(self._start, self._root):  # The agent has moved into a worktree.
                self._root = find_root(start)
        self._since_ns = since_ns
        self._text = cache(self._read)
        self._at_start = {
            "claude": self._claude_files,
            "codex": self._codex_files,
            "gemini": self._gemini_files,
            "cursor": self._cursor_files,
        }[event.dialect.name]()

    def knowledge(self, rules: RuleSet, path: str) -> Iterator[tuple[str, str]]:
        """For each loaded rule of a file: what `brief` knows it by, and its decision's key."""
        loads_scoped = self._loads_scoped_files(rules, path)
        for document in rules.covering(path):
            texts = list(self._at_start.values())
            if loads_scoped and _CLAUDE.scoped and document.scope.kind == "declared":
                texts.append(self._text(_CLAUDE.scoped.path_for(document.scope)))
            has_source = self._has_source(document, loads_scoped)
            for rule in document.rules:
                if has_source or any(_states(text, rule) for text in texts):
                    yield fingerprint(rule), document.decision_key

    def _has_source(self, document: Document, loads_scoped: bool) -> bool:
        """Whether the host has the file that a document was imported from."""
        source = document.source_path or ""
        if self._at_start.get(source):
            return True
        return loads_scoped and _CLAUDE.loads(source) and bool(self._text(source))

    def _loads_scoped_files(self, rules: RuleSet, path: str) -> bool:
        """Only Claude Code does, and only for files below the folder where it started."""
        event = self._event
        if event.dialect.name != "claude" or rules.root != self._root:
            return False
        command = event.text("tool_input", "command").strip().replace(f"{self._root}/", "")
        is_read = is_file_tool(event) or bool(command and re.fullmatch(_PLAIN_READ, command))
        is_within_start = is_within(os.path.join(self._root, path), self._start)
        return is_read and is_within_start and not event.has_failed

    def _claude_files(self) -> dict[str, str]:
        if self._event.text("agent_type") not in _CLAUDE_AGENTS_WITH_ROOT_FILES:
            return {}
        texts = {file.path: self._text(file.path) for file in _CLAUDE.root_files}
        if not any(map(self._exists, _CLAUDE_FILES)) or self._claude_imports_agents_file(texts):
            texts[AGENTS_FILE] = self._text(AGENTS_FILE)
        return texts

    def _claude_imports_agents_file(self, texts: dict[str, str]) -> bool:
        if not any("@" in text and AGENTS_FILE in text for text in texts.values()):
            return False
        is_hidden = self._exists("CLAUDE.local.md") and not any(map(texts.get, _CLAUDE_FILES))
        return not is_hidden and _CLAUDE.place(ContextFiles(self._root), []).reads_agents_file

    def _codex_files(self) -> dict[str, str]:
        from actual_rules.agents.codex import MAX_CONTEXT_FILE_BYTES

        whole = "" if self._exists("AGENTS.override.md") else self._text(AGENTS_FILE)
        return {AGENTS_FILE: whole.encode()[:MAX_CONTEXT_FILE_BYTES].decode(errors="ignore")}

    def _gemini_files(self) -> dict[str, str]:
        from actual_rules.hooks.setup.settings_file import context_names
        from actual_rules.hooks.setup.wiring import GEMINI_FILE
        from actual_rules.parsing.json_edit import JsonText

        try:
            names = context_names(JsonText(self._text(GEMINI_FILE)))
        except ParseError:
            return {}
        return {name: self._text(name) for name in ("GEMINI.md", AGENTS_FILE) if name in names}

    def _cursor_files(self) -> dict[str, str]:
        paths = (AGENTS_FILE, all_targets()["cursor-rules"].root_files[0].path)
        return {path: self._text(path) for path in paths}

    def _exists(self, path: str) -> bool:
        return os.path.exists(os.path.join(self._root, path))

    def _read(self, path: str) -> str:
        location = os.path.join(self._root, path)
        try:
            is_newer = 0 < self._since_ns < os.stat(location).st_mtime_ns
            is_inside = not is_newer and is_within(os.path.realpath(location), self._root)
            return read_text(location) if is_inside else ""
        except (OSError, ActualError):
            return ""


def _states(text: str, rule: Rule) -> bool:
    """A stale file, or one that a budget cut short, lacks the rule as it reads today."""
    statement = rule.statement
    if f"** {rule.keyword}: {statement}\n" in text:
        return True
    if f"**{rule.id}**" not in text:
        return False
    from actual_rules.renderers.escaping import escape_markdown

    return f"** {rule.keyword}: {escape_markdown(statement)}\n" in text
