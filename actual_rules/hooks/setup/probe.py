"""Proving that a hook works, by starting it as its agent does, with a sample event.

The command is the one that `hooks install` writes, never text from the repository, and it runs in
a scratch repository with a config and a cache of its own.
"""

import json
import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from actual_rules.agents.common.agent import Agent, Launch
from actual_rules.agents.common.event import Json
from actual_rules.hooks.last_call import last_call

_SECONDS = 30
_STATEMENT = "Run the sample command."
_COMMAND = "sample-command --forbidden"
_FILES = {
    ".git": "",  # So that no repository above the scratch folder is taken for its top.
    "sample/a.py": "",
    ".actual/config.yaml": "gates: {judge: 'off'}\n",
    ".actual/rules/sample.md": f"""\
---
version: 2
metadata: {{scope: {{paths: ["sample/**"]}}}}
---
# Sample

### Rules

- **R-1** MUST NOT: {_STATEMENT}

### Checks

```yaml
- rule: R-1
  forbid: {{command: "{_COMMAND}"}}
```
""",
}
# These would point a hook at the user's real rules or files, or pass it off as another agent's.
_DROPPED_VARIABLES = ("ACTUAL_", "CLAUDE_", "COPILOT_CLI", "GIT_")


class Probe:
    """`scratch` is an empty folder. Every hook shares it, so the rules are compiled once."""

    def __init__(self, scratch: str) -> None:
        self._scratch = os.path.realpath(scratch)
        self._root = os.path.join(self._scratch, "repository")
        for name, text in _FILES.items():
            Path(self._root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(self._root, name).write_text(text, encoding="utf-8")

    def failures(self, agent: Agent, events: Sequence[str]) -> dict[str, str]:
        """What went wrong, for each of these events whose hook does not work."""
        failure = partial(self._failure, agent)
        with ThreadPoolExecutor() as pool:
            found = [failure(events[0]), *pool.map(failure, events[1:])]
        return {event: reason for event, reason in zip(events, found, strict=True) if reason}

    def _failure(self, agent: Agent, event: str) -> str | None:
        envelope = json.dumps(agent.untranslated(_sample(agent, event, self._root)))
        for launch in agent.launches(event, envelope):
            config = mkdtemp(dir=self._scratch)
            try:
                done = self._run(launch, config)
            except OSError as error:
                return str(error)
            except subprocess.TimeoutExpired:
                return "it did not answer in time"
            if done.returncode or not last_call(agent.name, self._root, config):
                said = done.stderr.strip().rpartition("\n")[2]
                return f"`actual` did not take the event{f' ({said})' if said else ''}"
            if "tool" in agent.events[event] and _STATEMENT not in done.stdout:
                return "its reply lacks the sample rule"
        return None

    def _run(self, launch: Launch, config: str) -> "subprocess.CompletedProcess[str]":
        kept = (name for name in os.environ if not name.startswith(_DROPPED_VARIABLES))
        own = {
            "ACTUAL_CONFIG_DIR": config,
            "ACTUAL_CACHE_DIR": os.path.join(self._scratch, "cache"),
        }
        return subprocess.run(
            launch[0],
            input=launch[1],
            cwd=self._root,
            env={name: os.environ[name] for name in kept} | own,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS,
        )


def _sample(agent: Agent, event: str, root: str) -> Json:
    """A command that reads a governed file, or before a tool, one that is forbidden."""
    fields: Json = {"hook_event_name": event, "session_id": "sample", "cwd": root}
    kind = agent.events[event]
    if "tool" not in kind:
        return fields | {"trigger": "manual"}
    shell = next((name for name, tool in agent.tools.items() if tool.endswith("shell")), "")
    command = _COMMAND if kind == "before-tool" else "cat sample/a.py"
    return fields | {"tool_name": shell, "tool_input": {"command": command}}
