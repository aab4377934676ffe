"""Claude Code."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from actual_rules.agents.common.agent import Agent, Caveat, Launch
from actual_rules.agents.common.context import (
    AGENTS_FILE,
    ContextFiles,
    files_above,
    governed_folder,
)
from actual_rules.agents.common.event import Event, EventKind, Json, ToolKind, text_at
from actual_rules.agents.common.target import Placement, RootFile, ScopedFormat, Target
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document, Scope
from actual_rules.system.files import read_text

_CONTEXT_NAMES = ("CLAUDE.md", ".claude/CLAUDE.md")
_PERSONAL_CONTEXT = "CLAUDE.local.md"
# Other subagents, such as Explore, start without the root files.
_SUBAGENTS_WITH_ROOT_FILES = ("", "general-purpose")
# The shell commands that Claude Code was seen to treat as a read: one file, and no pipe.
_PLAIN_READ = (
    r"""(cat( -n)?|(head|tail)( -n \d+| -\d+)?|sed -n (['"]?)\d+(,\d+)?p\5)"""
    r""" +(['"]?)\w[\w./-]*\7"""
)
_LOCAL_SETTINGS = ".claude/settings.local.json"
_HIDES_AGENTS_FILE = (
    "CLAUDE.md holds only our block, and keeps Claude Code from reading what you wrote in "
    "AGENTS.md; delete it, or add an `@` line for each such file, as in `@AGENTS.md`"
)


def _front_matter(scope: Scope) -> str:
    from actual_rules.agents.common.globs import gitignore_globs, yaml_list

    return f"---\npaths:\n{yaml_list(gitignore_globs(scope))}---\n"


def _in_rules_folder(source: str) -> str:
    """Where a link to another tool's rule file would be."""
    name = posixpath.basename(source).partition(".")[0]
    return posixpath.join(governed_folder(source), RULE_FILES.folder, name + RULE_FILES.suffix)


class _ClaudeTarget(Target):
    def possible_copies(self, source: str) -> list[str]:
        return [*super().possible_copies(source), _in_rules_folder(source)]

    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """Claude Code reads AGENTS.md files only while there is no CLAUDE.md, or through one."""
        usual, tucked_away, always_loaded_rule = self.root_files
        existing = [file for file in (usual, tucked_away) if context.exists(file.path)]
        nested = (path for path in files if path.endswith(f"/{AGENTS_FILE}"))
        would_hide = any(map(context.exists, nested)) or (
            context.exists(AGENTS_FILE) and not context.is_generated(AGENTS_FILE)
        )
        falls_back = not existing and would_hide

        def loads(path: str) -> bool:
            if self.loads(path) or (falls_back and posixpath.basename(path) == AGENTS_FILE):
                return True
            beside = posixpath.join(posixpath.dirname(path), usual.path)
            return path in context.with_imports([beside, *_CONTEXT_NAMES])

        we_hide = would_hide and existing == [usual] and context.is_generated(usual.path)
        is_linked = any(context.is_link_to(name, AGENTS_FILE) for name in _CONTEXT_NAMES)
        return Placement(
            always_loaded_rule if falls_back else next(iter(existing), usual),
            loads,
            RULE_FILES,
            reads_agents_file=is_linked or loads(AGENTS_FILE),
            notices=[_HIDES_AGENTS_FILE] if we_hide and not is_linked else [],
        )


RULE_FILES = ScopedFormat(".claude/rules", ".md", _front_matter)
TARGET = _ClaudeTarget(
    "claude-md",
    *map(RootFile, (*_CONTEXT_NAMES, ".claude/rules/actual-policies.md")),
    scoped=[RULE_FILES],
    signs=(*_CONTEXT_NAMES, ".claude/rules"),
    own_sources=r"(.*/)?(CLAUDE\.md|\.claude/rules/.*)",
    context_names=(*_CONTEXT_NAMES, AGENTS_FILE),
)


class Claude(Agent):
    name = program = "claude"
    title = "Claude Code"
    signs = (".claude", "CLAUDE.md")
    # Started in a subfolder, Claude Code runs the hooks of the local file alone.
    hook_files = (".claude/settings.json", _LOCAL_SETTINGS)
    trust_step = "trust the folder when asked, and restart any session that is open"
    runner = "claude-cli"
    events: ClassVar[Mapping[str, EventKind]] = {
        "SessionStart": "start",
        "UserPromptSubmit": "prompt",
        "PreToolUse": "before-tool",
        "PostToolUse": "after-tool",
        "PostToolUseFailure": "tool-failure",
        "Stop": "stop",
    }
    other_events: ClassVar[Mapping[str, EventKind]] = {"PostCompact": "compaction"}
    tools: ClassVar[Mapping[str, ToolKind]] = {
        "Read": "read",
        "Grep": "search",
        "Bash": "shell",
        "PowerShell": "powershell",
        **dict.fromkeys(("Edit", "MultiEdit", "Write", "NotebookEdit"), "write"),
        "ExitPlanMode": "plan",
    }
    takes_context_before_tool = True
    shows_plugin_notices = True

    def sender_of(self, envelope: Json) -> str:
        """Cursor and Copilot run the hooks in Claude Code's settings too."""
        if "cursor_version" in envelope:
            return "cursor"
        # Started from Copilot's shell, Claude Code inherits its variable.
        is_own = os.environ.get("CLAUDE_CODE_SESSION_ID", "") == envelope.get("session_id")
        return "copilot" if os.environ.get("COPILOT_CLI") and not is_own else self.name

    def plan_of(self, event: Event) -> str:
        """The first that is not blank of: the plan itself, its file, the transcript's plan file."""
        if (plan := event.argument("plan")).strip():
            return plan
        for path in filter(None, _plan_files(event)):
            location = os.path.join(event.text("cwd"), path)
            if os.path.isfile(location) and (plan := read_text(location)).strip():
                return plan
        raise ActualError("the hook's input holds no plan")

    def cwd_follows_cd(self, event: Event) -> bool:
        return event.kind != "before-tool"

    def start_folder(self) -> str:
        return os.environ.get("CLAUDE_PROJECT_DIR", "")

    def loaded_at_start(self, event: Event, context: ContextFiles) -> dict[str, str]:
        if event.text("agent_type") not in _SUBAGENTS_WITH_ROOT_FILES:
            return {}
        paths = [file.path for file in TARGET.root_files]
        paths += [AGENTS_FILE] if _falls_back(context) else []
        return {path: context.text(path) for path in context.with_imports(paths)}

    def loaded_for(
        self, event: Event, context: ContextFiles, path: str, document: Document
    ) -> Iterable[str]:
        command = event.argument("command").strip().replace(f"{context.root}/", "")
        is_plain_read = event.tool == "shell" and re.fullmatch(_PLAIN_READ, command)
        if not (event.tool in ("read", "write") or is_plain_read):
            has_root_files = event.text("agent_type") in _SUBAGENTS_WITH_ROOT_FILES
            return unscoped_source(context, document) if has_root_files else ()
        paths = RULE_FILES.files_for(document)
        if source := document.source_path:
            names = ("CLAUDE.md", AGENTS_FILE) if _falls_back(context) else ("CLAUDE.md",)
            paths += [_in_rules_folder(source), *context.with_imports(files_above(path, names))]
        return paths

    def launches(self, event: str, envelope: str) -> list[Launch]:
        """On Windows it uses Git Bash where there is one."""
        import shutil

        git = shutil.which("git") if os.name == "nt" else None
        if git and os.path.isfile(bash := os.path.join(git, "../../bin/bash.exe")):
            return [([bash, "-c", self.hook_commands(event)["command"]], envelope)]
        return super().launches(event, envelope)

    def enabled_plugins(self, root: str) -> set[str]:
        enabled: dict[str, Any] = {}
        for each in self._settings(root, "enabledPlugins"):
            enabled.update(each if isinstance(each, dict) else {})
        return {name.partition("@")[0] for name in enabled if enabled[name]}

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        plugins = self.enabled_plugins(root)
        if _LOCAL_SETTINGS not in hooked and "actual" not in plugins:
            message = f"started in a subfolder, it runs only the hooks in {_LOCAL_SETTINGS}"
            yield "warning", message, self.install_fix
        if "actual-cli" in plugins:
            message = "the actual-cli plugin is enabled too, so each gate runs twice"
            yield "warning", message, "Disable that plugin, or run `actual hooks uninstall`."
        if self._settings(root, "disableAllHooks")[-1:] == [True]:
            yield "warning", "`disableAllHooks` is set", "Remove it from the settings."

    def _settings(self, root: str, key: str) -> list[Any]:
        """A key's values in the user's, the project's and the local file; the last one wins."""
        from actual_rules.agents.common.settings import read_settings

        home = os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")
        values = []
        for path in (os.path.join(home, "settings.json"), *self.hook_files):
            try:
                values.append(read_settings(os.path.join(root, path)).get(key))
            except ParseError as error:
                raise error.in_file(path) from None
        return [value for value in values if value is not None]


def unscoped_source(context: ContextFiles, document: Document) -> list[str]:
    """The document's source, if it is a rule file without `paths`, which is always loaded."""
    source = document.source_path or ""
    is_rule_file = source.startswith(f"{RULE_FILES.folder}/")
    return [source] if is_rule_file and "paths" not in context.header(source) else []


def _falls_back(context: ContextFiles) -> bool:
    """Whether Claude Code reads AGENTS.md files, for want of its own."""
    return not any(map(context.exists, (*_CONTEXT_NAMES, _PERSONAL_CONTEXT)))


def _plan_files(event: Event) -> Iterator[str]:
    yield event.argument("planFilePath")
    if os.path.isfile(transcript := event.text("transcript_path")):
        yield _plan_file_in(transcript, event.text("prompt_id"))


def _plan_file_in(transcript: str, prompt_id: str) -> str:
    """The plan file attached after this prompt, or else the last one."""
    from actual_rules.parsing.data.json_lines import objects_in

    last, follows_prompt = "", False
    with open(transcript, "rb") as lines:
        for entry in objects_in(x for x in lines if b'"plan_mode"' in x or b'"promptId"' in x):
            attachment = entry.get("attachment")
            if entry.get("type") == "user" and text_at(entry, "promptId"):
                follows_prompt = entry["promptId"] == prompt_id
            elif entry.get("type") == "attachment" and text_at(attachment, "type") == "plan_mode":
                exists = entry["attachment"].get("planExists") is not False
                if exists and (file := text_at(attachment, "planFilePath")):
                    if follows_prompt:
                        return file
                    last = file
    return last


AGENT = Claude()
