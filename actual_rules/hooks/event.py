"""One hook call: the host's envelope, the rules where it happened, and the way to answer."""

import os
from functools import cached_property
from typing import Any

from actual_rules.hooks.dialects import DIALECTS, Reply
from actual_rules.hooks.environment import named_rules_dir
from actual_rules.hooks.wire import text_at, write_reply
from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet, load
from actual_rules.system.files import is_within
from actual_rules.system.repository import find_root

# The rules that govern a file, and its path under their root.
Placed = tuple[RuleSet, str]


class Event:
    def __init__(self, host: str, envelope: dict[str, Any]) -> None:
        self.envelope = envelope
        # Cursor runs the hooks in Claude Code's settings too, with envelopes of its own.
        self.dialect = DIALECTS["cursor" if "cursor_version" in envelope else host]
        self.is_from_plugin = os.environ.get("ACTUAL_HOOK_ORIGIN") == "plugin"
        self.origin = "plugin" if self.is_from_plugin else host
        self.name = self.text("hook_event_name")
        self.moment = self.dialect.moments.get(self.name)
        self.session_id = self.text("conversation_id") or self.text("session_id")
        self.agent = self.text("agent_id")
        self.tool = self.text("tool_name")
        self.has_failed = self.name == "PostToolUseFailure"

    def text(self, *keys: str) -> str:
        """The string at a path in the envelope, or an empty one."""
        value: Any = self.envelope
        for key in keys[:-1]:
            value = value.get(key) if isinstance(value, dict) else None
        return text_at(value, keys[-1])

    @property
    def identity(self) -> str:
        """What two deliveries of one event share."""
        keys = ("prompt_id", "turn_id", "generation_id", "tool_use_id")
        return " ".join([self.dialect.name, str(self.moment), *filter(None, map(self.text, keys))])

    @cached_property
    def cwd(self) -> str:
        """Of a Cursor workspace's several roots, it is the one that holds the tool's file."""
        listed, file = self.envelope.get("workspace_roots"), self.text("tool_input", "file_path")
        roots = list(map(str, listed if isinstance(listed, list) else ()))
        named = [*(root for root in roots if is_within(file, root)), self.text("cwd"), *roots]
        return os.path.realpath(next(filter(os.path.isdir, named), "."))

    @cached_property
    def rules(self) -> RuleSet:
        """The rules where the agent stands; if it has stepped out, those where it started."""
        rules = _rules_around(self.cwd)
        start = os.environ.get("CLAUDE_PROJECT_DIR", "")
        is_nowhere = not any(os.path.lexists(f"{rules.root}/{n}") for n in (".git", ".actual"))
        return _rules_around(start) if is_nowhere and os.path.isdir(start) else rules

    @cached_property
    def has_rules(self) -> bool:
        """Finding a package's rules folder takes git, so the usual place is tried first."""
        rules = self.rules
        if _hold_rules(rules.folders_for([])):
            return True
        return os.path.lexists(f"{rules.root}/.git") and _hold_rules(rules.folders)

    def place(self, path: str) -> tuple[RuleSet, str | None]:
        """The rules of the checkout that holds a file, and its path there."""
        rules, relative = self.rules.place(path)
        if relative is not None:
            return rules, relative
        from actual_rules.hooks.worktrees import rules_of_worktree

        return rules_of_worktree(rules, path).place(path)

    def answer(self, reply: Reply) -> None:
        if message := self.dialect.message(self.name, reply):
            write_reply(message)


def _hold_rules(folders: list[RulesFolder]) -> bool:
    return any(folder.digests() or folder.errors for folder in folders)


def _rules_around(folder: str) -> RuleSet:
    # A folder that `load` is given can count as a repository itself; the current one cannot.
    os.chdir(folder)
    named = named_rules_dir()
    return load(rules_dir=os.path.join(find_root(), named) if named else None)
