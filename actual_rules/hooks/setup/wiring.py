"""Where each host keeps its hooks, and which of its events call `actual hook`."""

import re
from typing import Any, NamedTuple

# A cold index of thousands of documents fits the first, and a judge's round the second.
_QUICK_SECONDS = 30
_GATE_SECONDS = 180
# Ours, also with a launcher, a path or variables added. A command that does more is the user's.
_OUR_COMMAND = re.compile(
    r"""(command\ -v\ \S+\ >\S+\ &&\ )?  (\w+=\S*\ )*  ((uv|poetry|pipx)\ run\ )?
    ( (\S*[/\\])?actual(\.exe)? | ["'][^"']*[/\\]actual(\.exe)?["'] )
    \ hook\ \w+  (\ --\S+)*  (\ 2>\S+)?  (\ \|\|\ true)?""",
    re.VERBOSE,
)


class Subscription(NamedTuple):
    event: str
    matcher: str | None = None
    seconds: int = _QUICK_SECONDS


class Wiring(NamedTuple):
    host: str
    title: str
    files: tuple[str, ...]  # The first is the one that a team commits.
    subscriptions: tuple[Subscription, ...]
    signs: tuple[str, ...]  # One of these exists in a repository that uses the host.
    program: str
    trust_step: str
    ticks_per_second: int = 1
    is_flat: bool = False  # Handlers stand in an event's list themselves, not in groups.

    def entry(self, subscription: Subscription, prefix: str = "") -> dict[str, Any]:
        """What goes in an event's list. It does nothing, silently, where `actual` is missing."""
        handler = {
            "command": f"command -v actual >/dev/null && {prefix}actual hook {self.host} || true",
            "timeout": subscription.seconds * self.ticks_per_second,
        }
        matcher = {"matcher": subscription.matcher} if subscription.matcher else {}
        if self.is_flat:
            return {**handler, **matcher}
        return {**matcher, "hooks": [{"type": "command", **handler}]}


def is_ours(handler: object) -> bool:
    command = handler.get("command") if isinstance(handler, dict) else None
    return bool(_OUR_COMMAND.fullmatch(str(command).strip()))


CLAUDE_LOCAL_FILE = ".claude/settings.local.json"
GEMINI_FILE = ".gemini/settings.json"

# Context that is added before a tool reaches the model with the tool's result in any case, so
# each host is asked once, afterwards, when a written file can be checked as well.
_WIRINGS = (
    Wiring(
        "claude",
        "Claude Code",
        # Started in a subfolder, Claude Code runs the hooks of the local file alone.
        (".claude/settings.json", CLAUDE_LOCAL_FILE),
        (
            Subscription("SessionStart"),
            Subscription("UserPromptSubmit"),
            Subscription("PreToolUse", "ExitPlanMode", _GATE_SECONDS),
            Subscription("PostToolUse", "Read|Grep|Bash|Edit|MultiEdit|Write|NotebookEdit"),
            Subscription("PostToolUseFailure", "Bash"),
            Subscription("Stop", None, _GATE_SECONDS),
        ),
        (".claude", "CLAUDE.md"),
        "claude",
        "trust the folder when asked, and restart any session that is open",
    ),
    Wiring(
        "codex",
        "Codex",
        (".codex/hooks.json",),
        (
            Subscription("SessionStart"),
            Subscription("UserPromptSubmit"),
            Subscription("PostToolUse", "Bash|apply_patch"),
            Subscription("Stop", None, _GATE_SECONDS),
        ),
        (".codex",),
        "codex",
        "trust the project, then approve the hooks in /hooks; until then they are skipped silently",
    ),
    Wiring(
        "gemini",
        "Gemini CLI",
        (GEMINI_FILE,),
        (
            Subscription("SessionStart"),
            Subscription("PreCompress", "manual"),
            Subscription("BeforeAgent"),
            Subscription("BeforeTool", "exit_plan_mode", _GATE_SECONDS),
            Subscription("AfterTool", "read_file|grep_search|run_shell_command|write_file|replace"),
            Subscription("AfterAgent", None, _GATE_SECONDS),
        ),
        (".gemini", "GEMINI.md"),
        "gemini",
        "trust the folder when asked, and start it at the top of the repository",
        ticks_per_second=1000,
    ),
    Wiring(
        "cursor",
        "Cursor",
        (".cursor/hooks.json",),
        (
            Subscription("sessionStart"),
            Subscription("preCompact"),
            Subscription("beforeSubmitPrompt"),
            Subscription("postToolUse", "Read|Grep|Shell|Write"),
            Subscription("stop", None, _GATE_SECONDS),
        ),
        (".cursor", ".cursorrules"),
        "cursor-agent",
        "trust the workspace (this follows Cursor's documentation, and is untried)",
        is_flat=True,
    ),
)
WIRINGS = {wiring.host: wiring for wiring in _WIRINGS}
