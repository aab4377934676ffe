"""Selection, briefs, gates and the hooks that deliver them."""

import json

from benchmarks.fixtures import ours, peers
from benchmarks.fixtures.content import PROBE, Decision
from benchmarks.job import LARGE, LARGE_TREE, MEDIUM, MEDIUM_TREE, SMALL, Job, Run
from benchmarks.jobs.steps import COLD_CACHE, break_a_rule, ran, touch_every_package, wrote
from benchmarks.targets import FasterThan, WithinMegabytes, WithinSeconds, WithinStarts
from benchmarks.workspace import Workspace

PLAN = "Reconnect the $answer client when it drops, and stop using $answerCall in module0.ts"
_VIOLATION = Decision(0).checked_rule
_ALL = (SMALL, MEDIUM, LARGE)


def envelope(event: str, tool: str | None = None, tool_input: object = None, **more: object) -> str:
    fields = {"session_id": "$session", "cwd": "$root", "hook_event_name": event, **more}
    return json.dumps(fields | ({"tool_name": tool, "tool_input": tool_input} if tool else {}))


_FILE = {"file_path": "$root/$probe"}
_SHELL = {"command": "sed -n 1,40p $probe | head -20"}
READ = envelope("PostToolUse", "Read", _FILE)
SHELL_READ = envelope("PostToolUse", "Bash", _SHELL)
_CURSOR = {"conversation_id": "$session", "workspace_roots": ["$root"], "cursor_version": "2"}
_COPILOT_READ = json.dumps(
    {"sessionId": "$session", "cwd": "$root", "toolName": "view", "toolArgs": {"path": "$probe"}}
)
_BEFORE_SHELL = envelope("PreToolUse", "Bash", _SHELL)
PROMPT = envelope("UserPromptSubmit", prompt="Tidy up.")
STOP = envelope("Stop")
_EXIT_PLAN = envelope("PreToolUse", "ExitPlanMode", {"plan": PLAN})
_A_BAD_TURN = (Workspace.restore, ran("actual hook claude", PROMPT), break_a_rule)

_HOOK = Run("actual hook claude", "$answer", stdin=READ)
_SHELL_HOOK = _HOOK._replace(stdin=SHELL_READ)
_POMMEL = Run("pommel", "$answerCall", peers.pommel, stdin=envelope("PreToolUse", "Read", _FILE))
_SELECT = Run(f"actual rules select --no-rank '{PLAN}'", "$answer")
_CHECK = Run("actual impl-check --no-judge", _VIOLATION, ours.checked, 1, once=(break_a_rule,))
_ARCHGATE = Run("archgate check", "$answerCall", peers.archgate, 1, once=(break_a_rule,))
_EVERYWHERE = (break_a_rule, touch_every_package)
_FOUR_STARTS = tuple(WithinStarts(4, size) for size in (SMALL, MEDIUM))
_PLAN_QUERY = (WithinStarts(15, MEDIUM_TREE), WithinStarts(40, LARGE_TREE))


def _hook(name: str, run: Run) -> Job:
    return Job(f"hook, {name}", run, sizes=(SMALL, LARGE))


JOBS = (
    Job("select a plan", _SELECT, targets=(WithinStarts(10, MEDIUM), WithinMegabytes(300, LARGE))),
    Job("select a plan, large tree", _SELECT, (), (MEDIUM_TREE, LARGE_TREE), _PLAN_QUERY),
    Job(
        "select a plan, after an edit",
        _SELECT._replace(each=(wrote(PROBE, "export const run = $session;\n"),)),
        sizes=(MEDIUM_TREE,),
    ),
    Job("select a plan, no cache", _SELECT._replace(each=COLD_CACHE), sizes=(MEDIUM_TREE,)),
    Job(
        "select a plan, header-less",
        _SELECT._replace(fixture=ours.generated),
        sizes=(SMALL, MEDIUM_TREE, LARGE_TREE),
        targets=_PLAN_QUERY,
    ),
    Job(
        "select a file",
        Run("actual rules select --file $probe", "$answer"),
        (
            Run(
                "archgate review-context --verbose",
                "$answerCall",
                peers.archgate,
                once=(break_a_rule,),
            ),
        ),
        targets=(WithinStarts(10, MEDIUM),),
    ),
    Job(
        "hook, first read",
        _HOOK,
        (_POMMEL,),
        targets=(
            FasterThan("pommel", 2, MEDIUM),
            FasterThan("pommel", 8, LARGE),
            *map(WithinStarts, (2.8, 3.0, 4.4), _ALL),
        ),
    ),
    Job("hook, shell read", _SHELL_HOOK, targets=(WithinStarts(4, MEDIUM),)),
    Job("hook, followed sources", _HOOK._replace(fixture=peers.followed)),
    Job("hook, header-less", _HOOK._replace(fixture=ours.generated), targets=_FOUR_STARTS),
    Job(
        "hook, header-less, large tree",
        _HOOK._replace(fixture=ours.generated),
        sizes=(MEDIUM_TREE, LARGE_TREE),
        targets=(WithinStarts(4, MEDIUM_TREE),),
    ),
    _hook("repeat read", _HOOK._replace(shows="", each=(ran(_HOOK.command, READ),))),
    _hook("Codex", _SHELL_HOOK._replace(command="actual hook codex")),
    _hook(
        "Gemini",
        Run("actual hook gemini", "$answer", stdin=envelope("AfterTool", "read_file", _FILE)),
    ),
    _hook(
        "Cursor",
        Run(
            "actual hook cursor", "$answer", stdin=envelope("postToolUse", "Read", _FILE, **_CURSOR)
        ),
    ),
    _hook("Copilot", Run("actual hook copilot postToolUse", "$answer", stdin=_COPILOT_READ)),
    _hook(
        "OpenCode",
        Run("actual hook opencode", "$answer", stdin=envelope("tool.execute.after", "read", _FILE)),
    ),
    _hook(
        "before a shell command",
        Run("actual hook claude --no-brief", fixture=ours.checked, stdin=_BEFORE_SHELL),
    ),
    _hook("session start", Run(_HOOK.command, stdin=envelope("SessionStart", source="compact"))),
    _hook("prompt", Run(_HOOK.command, fixture=ours.checked, stdin=PROMPT)),
    _hook("plan, no judge", Run(_HOOK.command, stdin=_EXIT_PLAN)),
    _hook(
        "edit that breaks a check",
        Run(
            _HOOK.command,
            "$answerCall(",
            ours.checked,
            stdin=envelope("PostToolUse", "Edit", _FILE),
            each=_A_BAD_TURN,
        ),
    ),
    _hook(
        "end of a turn that breaks a check",
        Run(_HOOK.command, '"block"', ours.checked, stdin=STOP, each=_A_BAD_TURN),
    ),
    Job(
        "hook, the reference's spelling, cold cache",
        Run("actual rules brief --claude-hook", "$answer", stdin=READ, each=COLD_CACHE),
        targets=(WithinSeconds(2, MEDIUM),),
    ),
    Job(
        "check one file",
        _CHECK,
        (_ARCHGATE._replace(command="archgate check $probe"),),
        targets=(FasterThan("archgate", 2, MEDIUM), FasterThan("archgate", 10, LARGE)),
    ),
    Job(
        "check everything",
        _CHECK._replace(command="actual impl-check --no-judge --all", once=_EVERYWHERE),
        (_ARCHGATE._replace(once=_EVERYWHERE),),
        targets=(FasterThan("archgate", 2, MEDIUM), FasterThan("archgate", 2, LARGE)),
    ),
    Job("check a change in every package", _CHECK._replace(once=_EVERYWHERE)),
    Job("check one file, large tree", _CHECK, sizes=(MEDIUM_TREE,)),
)
