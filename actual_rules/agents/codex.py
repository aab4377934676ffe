"""Codex. Its target, AGENTS.md, is read by most other agents too."""

import os
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from actual_rules.agents.common.agent import SYSTEM_SHELL, Agent, Caveat
from actual_rules.agents.common.context import (
    AGENTS_FILE,
    ContextFiles,
)
from actual_rules.agents.common.event import Event, EventKind, ToolKind
from actual_rules.agents.common.target import ANY_AGENTS_FILE, Placement, RootFile, Target
from actual_rules.model.errors import ActualError
from actual_rules.system.repository import folders_above

MAX_CONTEXT_FILE_BYTES = 32_768
_OVERRIDE_FILE = "AGENTS.override.md"
_SEPARATOR_BYTES = 2
_OVERRIDDEN = f"Codex reads {_OVERRIDE_FILE} in place of AGENTS.md, and so misses our block"


class _AgentsTarget(Target):
    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """Codex cuts off the AGENTS.md files from the root to its working folder at one limit."""
        nested = {
            posixpath.dirname(path): os.path.getsize(location) + _SEPARATOR_BYTES
            for name in (AGENTS_FILE, _OVERRIDE_FILE)
            for path in files
            if path.endswith(f"/{name}")
            and os.path.isfile(location := os.path.join(context.root, path))
        }
        chains = (sum(nested.get(above, 0) for above in folders_above(f"{at}/")) for at in nested)
        return Placement(
            self.root_files[0],
            self.loads,
            None,
            reads_agents_file=False,
            max_bytes=MAX_CONTEXT_FILE_BYTES - max(chains, default=0),
            limit=f"the {MAX_CONTEXT_FILE_BYTES:,} bytes that Codex reads of {AGENTS_FILE} files",
            notices=[_OVERRIDDEN] if context.exists(_OVERRIDE_FILE) else [],
        )


TARGET = _AgentsTarget(
    "agents-md", RootFile(AGENTS_FILE), signs=(AGENTS_FILE,), own_sources=ANY_AGENTS_FILE
)


class Codex(Agent):
    name = program = "codex"
    title = "Codex"
    signs = (".codex",)
    hook_files = (".codex/hooks.json",)
    trust_step = (
        "trust the project, then approve the hooks in /hooks; until then they are skipped silently"
    )
    runner = "codex-cli"
    events: ClassVar[Mapping[str, EventKind]] = {
        "SessionStart": "start",
        "UserPromptSubmit": "prompt",
        "PreToolUse": "before-tool",
        "PostToolUse": "after-tool",
        "Stop": "stop",
    }
    other_events: ClassVar[Mapping[str, EventKind]] = {"PostCompact": "compaction"}
    tools: ClassVar[Mapping[str, ToolKind]] = {"Bash": SYSTEM_SHELL, "apply_patch": "patch"}
    max_context = 9_600  # It cuts at about 10,000 bytes.
    takes_context_before_tool = True

    def size(self, text: str) -> int:
        return len(text.encode(errors="replace"))

    def loaded_at_start(self, event: Event, context: ContextFiles) -> dict[str, str]:
        whole = "" if context.exists(_OVERRIDE_FILE) else context.text(AGENTS_FILE)
        return {AGENTS_FILE: whole.encode()[:MAX_CONTEXT_FILE_BYTES].decode(errors="ignore")}

    def enabled_plugins(self, root: str) -> set[str]:
        plugins = _table(read_config(), "plugins")
        return {name.partition("@")[0] for name in plugins if _table(plugins, name).get("enabled")}

    def caveats(self, root: str, hooked: Sequence[str]) -> Iterator[Caveat]:
        project = _table(_table(read_config(), "projects"), root)
        if hooked and project.get("trust_level") != "trusted":
            message = "the project is not trusted, so its hooks are skipped silently"
            yield "warning", message, "Start codex here, trust it, and approve them in /hooks."
        else:
            yield "note", "each hook runs only once approved", "Check them in /hooks."


def home_folder() -> str:
    return os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex")


def read_config() -> dict[str, Any]:
    """The user's own Codex settings."""
    import tomllib

    path = os.path.join(home_folder(), "config.toml")
    try:
        with open(path, encoding="utf-8-sig") as file:
            return tomllib.loads(file.read())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise ActualError(f"cannot read {path}: {error}", "Repair that file.") from None


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    value = parent.get(key)
    return value if isinstance(value, dict) else {}


AGENT = Codex()
