"""Every job. Those with no target are here, so that a slow one cannot go unnoticed.

`login`, `mint-token` and `auth create-token` are left out: their time is a server's.
"""

import json

from benchmarks.fixtures import ours, peers
from benchmarks.fixtures.content import Decision
from benchmarks.job import LARGE, SMALL, Job, Run
from benchmarks.jobs import agents, authoring, checks, enforcing, graph, turns
from benchmarks.jobs.agents import PLAN, READ
from benchmarks.jobs.steps import FROM_NOTHING, break_a_rule, ran, wrote
from benchmarks.workspace import Workspace

_GOLDEN = json.dumps([{"name": "one", "plan": PLAN, "expected": [Decision(0).slug]}])
_INSTALL = "actual hooks install --host claude"
_ADD = "actual packs add python"
_IMPORTED = {"fixture": peers.claude_rules, "writes": (".actual/config.yaml", ".claude/rules/")}
_BROKEN = {"fixture": ours.checked, "once": (break_a_rule,)}

_WHATEVER_THE_RULES = {
    "--help": Run("actual --help", "sync"),
    "version": Run("actual version", "actual"),
    "rules schema": Run("actual rules schema header", "adr_id"),
    "runners": Run("actual runners", "claude-cli"),
    "models": Run("actual models --no-fetch", "claude"),
    "config path": Run("actual config path", "config.yaml"),
    "config set": Run("actual config set runner openai-api", "openai-api"),
    "config show": Run(
        "actual config show", "openai", once=(ran("actual config set runner openai-api"),)
    ),
    "cache clear": Run("actual cache clear", each=(ran("actual rules index"),)),
    "auth, no client": Run("actual auth", "claude", exit_code=2),
    "whoami, signed out": Run("actual whoami", "login", exit_code=2),
    "logout, signed out": Run("actual logout"),
    "stats": Run("actual stats"),
    "check-override --list": Run("actual check-override --list --session $session"),
    "packs list": Run("actual packs list", "python"),
    "packs add": Run(_ADD, writes=(".actual/packs.lock", "python"), each=FROM_NOTHING),
    "packs update": Run("actual packs update", "python", once=(ran(_ADD),)),
    "packs remove": Run("actual packs remove python", "python", each=(ran(_ADD),)),
    "hooks install": Run(
        _INSTALL, writes=(".claude/settings.json", "hook claude"), each=FROM_NOTHING
    ),
    "hooks uninstall": Run("actual hooks uninstall --host claude", each=(ran(_INSTALL),)),
}
_BY_SIZE = {
    "rules ls": Run("actual rules ls", "$last"),
    "rules ls --json": Run("actual rules ls --json", "$lastCall"),
    "rules index": Run("actual rules index --json", '"cached"', once=(ran("actual rules index"),)),
    "rules index --rebuild": Run("actual rules index --rebuild --json", '"documents": $documents'),
    "rules brief": Run("actual rules brief --file $probe", "$answer"),
    "rules eval": Run(
        "actual rules eval --golden golden.json --json",
        '"true_positives": 1',
        once=(wrote("golden.json", _GOLDEN),),
    ),
    "rules new": Run(
        "actual rules new 'Keep it short' --path 'packages/**' --rule 'MUST: Be brief.'",
        writes=(".actual/rules/*short*.md", "Be brief."),
        each=(Workspace.restore,),
    ),
    "sync --dry-run": Run("actual sync --dry-run", "$lastCall"),
    "status": Run("actual status", "current", once=(ran("actual sync"),)),
    "doctor": Run("actual doctor", "$documents"),
    "plan-check --no-judge": Run(f"actual plan-check --no-judge --json '{PLAN}'", "not_checked"),
    "session summary": Run(
        "actual session summary --session $session --json",
        "added to context",
        each=(ran("actual hook claude", READ),),
    ),
    "advisor --local": Run("actual advisor --local 'Why is $answer retired?'", "$answerCall"),
    "API load": Run("client api load", "$last"),
    "API select": Run(f"client api select '{PLAN}'", "$answer"),
    "API brief": Run("client api brief $probe", "$answer"),
    "API check_diff": Run("client api check_diff", "conflicting", **_BROKEN),
    "API check_plan": Run(f"client api check_plan '{PLAN}'", "$answer-0000::"),
    "API import_rules": Run("client api import_rules", **_IMPORTED),
    "API validate": Run("client api validate", "documents=$documents"),
    "API sync": Run("client api sync", writes=(".cursor/rules/*.mdc", "$lastCall")),
    "MCP start": Run("client mcp", "brief"),
    "MCP select": Run(f"client mcp select 'plan={PLAN}'", "$answer"),
    "MCP brief": Run("client mcp brief file=$probe", "$answer"),
    "MCP check": Run("client mcp check", "conflicting", **_BROKEN),
    "MCP validate": Run("client mcp validate", "$documents"),
    "MCP ask": Run("client mcp ask 'question=Why is $answer retired?'", "$answerCall"),
}

JOBS = (
    *authoring.JOBS,
    *agents.JOBS,
    *turns.JOBS,
    *checks.JOBS,
    *graph.JOBS,
    *enforcing.JOBS,
    *(Job(name, run, sizes=(SMALL,)) for name, run in _WHATEVER_THE_RULES.items()),
    *(Job(name, run, sizes=(SMALL, LARGE)) for name, run in _BY_SIZE.items()),
)
