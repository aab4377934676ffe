"""From a rule's words to its check: by command, by the API and by MCP."""

from benchmarks.fixtures import ours, peers
from benchmarks.fixtures.content import Decision, Size, application
from benchmarks.fixtures.layered import layered_typescript
from benchmarks.job import MEDIUM, SMALL, Job, Run
from benchmarks.jobs.steps import break_a_rule, wrote
from benchmarks.workspace import Workspace

_RULE = Decision(0).checked_rule
_BAN = "- Never use `console.log`.\n"
_WITH_A_BAN = (Workspace.restore, wrote("AGENTS.md", f"# Rules\n\n{_BAN}"))
_PROSE = {"fixture": peers.followed, "each": _WITH_A_BAN}
_BROKEN = {"fixture": ours.checked, "once": (break_a_rule,)}
_AMENDED = {"fixture": peers.followed, "each": (Workspace.restore,)}
_AMENDMENT = ".actual/rules/**/*.md"

_BY_SIZE = {
    "rules enforce": Run(
        "actual rules enforce --force --no-model", writes=(_AMENDMENT, "console"), **_PROSE
    ),
    "rules enforce --todo": Run("actual rules enforce --todo --json", "$answer", **_PROSE),
    "rules try": Run(f"actual rules try {_RULE}", "$probe", **_BROKEN),
    "rules try --history": Run(f"actual rules try {_RULE} --history 20", "$probe", **_BROKEN),
    "rules amend": Run(
        f"actual rules amend {_RULE} --level should", writes=(_AMENDMENT, "SHOULD"), **_AMENDED
    ),
    "API enforce": Run("client api enforce dry_run=true", "console", **_PROSE),
    "API unchecked_rules": Run("client api unchecked_rules", "$answer", **_PROSE),
    "API scorecard": Run("client api scorecard", "Scorecard", **_BROKEN),
    "API try_check": Run(f"client api try_check {_RULE}", "$probe", **_BROKEN),
    "API check_tree": Run("client api check_tree", "conflicting", **_BROKEN),
    "API amend": Run(f"client api amend {_RULE} off=true dry_run=true", _RULE, **_AMENDED),
    "MCP enforce": Run("client mcp enforce dry_run=true", "console", **_PROSE),
    "MCP unchecked_rules": Run("client mcp unchecked_rules", "instructions", **_PROSE),
    "MCP try_check": Run(f"client mcp try_check check={_RULE}", "$probe", **_BROKEN),
}
_BY_FILES = {
    "API import_graph": Run("client api import_graph", "src/store/", layered_typescript),
    "MCP graph": Run("client mcp graph", "src/store", layered_typescript),
    "API adopt": Run("client api adopt dry_run=true", "fastapi", application),
}

JOBS = (
    *(Job(name, run, sizes=(SMALL, MEDIUM)) for name, run in _BY_SIZE.items()),
    *(Job(name, run, sizes=(Size(0, 3_040),)) for name, run in _BY_FILES.items()),
)
