"""A stand-in for a host, which sends `actual hook` the envelopes that the real one does."""

import json
from dataclasses import dataclass, replace

from tests.gates.support import asked_rules, model_answer
from tests.support.repo import Repo
from tests.support.scripted_model import Turn

_EVENTS = {
    "gemini": {
        "PreToolUse": "BeforeTool",
        "PostToolUse": "AfterTool",
        "UserPromptSubmit": "BeforeAgent",
        "Stop": "AfterAgent",
    },
    "cursor": {
        "SessionStart": "sessionStart",
        "PreToolUse": "preToolUse",
        "PostToolUse": "postToolUse",
        "UserPromptSubmit": "beforeSubmitPrompt",
        "Stop": "stop",
    },
    "copilot": {
        "SessionStart": "sessionStart",
        "PreToolUse": "preToolUse",
        "PostToolUse": "postToolUse",
        "UserPromptSubmit": "userPromptSubmitted",
        "Stop": "agentStop",
    },
    "opencode": {
        "SessionStart": "session.created",
        "PreToolUse": "tool.execute.before",
        "PostToolUse": "tool.execute.after",
        "UserPromptSubmit": "chat.message",
        "Stop": "session.idle",
    },
}
_TOOLS = {
    "gemini": {"Read": "read_file", "Write": "write_file", "Bash": "run_shell_command"},
    "cursor": {"Bash": "Shell"},
    "copilot": {"Read": "view", "Write": "create", "Bash": "bash"},
    "opencode": {"Read": "read", "Write": "write", "Bash": "bash"},
}
HOSTS = ("claude", "codex", "gemini", "cursor", "copilot", "opencode")
_COPILOT_FIELDS = {"session_id": "sessionId", "tool_name": "toolName", "tool_input": "toolArgs"}
RETRIES = "Give every job a retry limit."
NO_SLEEP = '\n### Checks\n\n```yaml\n- rule: R-2\n  forbid: {text: "sleep\\\\("}\n```\n'


def add_job_rules(repo):
    """One rule that only a judge can decide, and one with a check."""
    rules = (f"MUST: {RETRIES}", "MUST NOT: Sleep in a job.")
    repo.rule("jobs", "Jobs", *rules, paths=["jobs/**"], more=NO_SLEEP)
    repo.write({"jobs/old.py": "def run():\n    pass\n", "web/page.py": "page = 1\n"})
    repo.commit()


def add_refusals(repo):
    """A forbidden command, and files that may be added and never changed."""
    checks = (
        '- {rule: R-1, forbid: {command: "git commit --no-verify"}}\n'
        '- {rule: R-2, forbid: {path: "migrations/**", change: [edited, deleted]}}\n'
    )
    rules = ("MUST NOT: Skip the commit hooks.", "MUST NOT: Change a migration.")
    repo.rule(
        "habits", "Habits", *rules, paths=["**"], more=f"\n### Checks\n\n```yaml\n{checks}```\n"
    )
    repo.write({"migrations/001.sql": "select 1;\n", "migrations/LOCK": "1\n"})
    repo.commit()


def judge_objecting_to(span):
    """A scripted judge that finds a conflict wherever `span` is in what it is shown."""

    def answer(request):
        if not request.schema:
            return Turn("Done.")
        numbers = list(asked_rules(request))
        fault = {"rules": numbers, "kind": "clear", "quote": span, "reason": "It retries for ever."}
        objects = span in request.text
        return Turn(answer=model_answer([fault], []) if objects else model_answer([], numbers))

    return answer


def context_of(reply):
    specific = reply.get("hookSpecificOutput", {})
    flat = reply.get("additional_context") or reply.get("additionalContext") or reply.get("context")
    return specific.get("additionalContext") or flat or ""


def block_of(reply):
    fields = reply | reply.get("hookSpecificOutput", {})
    keys = ("reason", "followup_message", "block", "permissionDecisionReason", "user_message")
    return next(filter(None, map(fields.get, keys)), "")


@dataclass
class Agent:
    repo: Repo
    host: str = "claude"
    session: str | None = "s-1"
    cwd: str = "."
    agent_id: str | None = None

    def but(self, **changes):
        return replace(self, **changes)

    def envelope(self, event, **fields):
        cwd = str((self.repo.root / self.cwd).resolve())
        common = {"session_id": self.session, "cwd": cwd, "agent_id": self.agent_id}
        if self.host == "cursor":
            common = {"conversation_id": self.session, "cwd": "", "workspace_roots": [cwd]}
            common["cursor_version"] = "3.0"
        if self.host == "copilot":
            return json.dumps({_COPILOT_FIELDS.get(k, k): v for k, v in (common | fields).items()})
        name = _EVENTS.get(self.host, {}).get(event, event)
        return json.dumps({**common, "hook_event_name": name, **fields})

    def send(self, event, *, to=None, **fields):
        named = [_EVENTS["copilot"][event]] if self.host == "copilot" else []
        result = self.repo.run(
            "hook", to or self.host, *named, stdin=self.envelope(event, **fields)
        )
        assert (result.code, result.err) == (0, "")
        return json.loads(result.out or "{}")

    def use(self, tool, tool_input, event="PostToolUse", **fields):
        name = _TOOLS.get(self.host, {}).get(tool, tool)
        return self.send(event, tool_name=name, tool_input=tool_input, **fields)

    def shell(self, command, **fields):
        return context_of(self.use("Bash", {"command": command}, **fields))

    def read(self, path, **fields):
        if self.host == "codex":
            return self.shell(f"cat '{self.repo.root / path}'", **fields)
        return context_of(self.use("Read", {"file_path": str(self.repo.root / path)}, **fields))

    def write(self, path, text):
        self.repo.write({path: text})
        if self.host == "codex":
            patch = f"*** Begin Patch\n*** Add File: {path}\n+{text}\n*** End Patch\n"
            return context_of(self.use("apply_patch", {"command": patch}))
        return context_of(self.use("Write", {"file_path": str(self.repo.root / path)}))
