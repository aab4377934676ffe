"""An override lets one session break one rule, in both gates. Only a person can grant one."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.gates.reports import logs
from actual_rules.gates.turn.session import Session, State
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, UsageError
from actual_rules.parsing.spelling import nearest

# Set in the shell that an agent runs commands in.
_AGENT_SHELL = ("CLAUDECODE", "CODEX_THREAD_ID", "CODEX_SESSION_ID", "GEMINI_CLI", "CURSOR_AGENT")
# Also set where a plugin's own dialog runs.
_AGENT_PROCESS = ("CLAUDE_CODE_ENTRYPOINT",)


class OverrideReason(NamedTuple):
    """Why and where a person asked. `source`: `terminal`, `session_prompt` or `session_dialog`."""

    reason: str = ""
    code: str | None = None
    source: str = "terminal"
    gate: str = "both"


def refuse_agents(*, in_plugin: bool = False) -> None:
    names = _AGENT_SHELL if in_plugin else (*_AGENT_SHELL, *_AGENT_PROCESS)
    if found := next((name for name in names if name in os.environ), None):
        message = f"only a person can override a rule, and {found} marks this as an agent's shell"
        raise UsageError(message, "Run the command in a terminal of your own.")


def blocking_now(state: State, gate: str = "both") -> list[str]:
    gates = ("plan", "impl") if gate == "both" else (gate,)
    keys = dict.fromkeys(key for name in gates for key in state.rounds_of(name).blocking)
    return [key for key in keys if key not in state.overrides]


def keys_named(name: str, keys: Sequence[str]) -> list[str]:
    """Those of `keys` that `name` is, or is the id of."""
    wanted = name.casefold()
    return [key for key in keys if wanted in (key.casefold(), key.partition("::")[2].casefold())]


def all_keys(rules: RuleSet) -> list[str]:
    return list(dict.fromkeys(each.rule_key(rule) for each in rules.active for rule in each.rules))


def grant(rules: RuleSet, session: Session, names: Sequence[str], why: OverrideReason) -> list[str]:
    """Override every named rule, or none. A bare id will do for a rule that has blocked."""
    state = session.read()
    denied = list({*blocking_now(state), *state.plan.deny_counts, *state.impl.deny_counts})
    known = list(dict.fromkeys([*all_keys(rules), *denied]))
    keys = list(dict.fromkeys(key for name in names for key in _resolved(name, known, denied)))
    with session.changing() as state:
        _log(session, state, keys, "override", why)
        state.overrides |= dict.fromkeys(keys, why.reason or why.code or "")
    return keys


def revoke(session: Session, names: Sequence[str], why: OverrideReason) -> list[str]:
    with session.changing() as state:
        found = {name: keys_named(name, list(state.overrides)) for name in names}
        if missing := next((name for name, keys in found.items() if not keys), None):
            fix = "`actual check-override --list` shows the overrides in force."
            raise ActualError(f"`{missing}` is not overridden in this session", fix)
        keys = list(dict.fromkeys(key for keys in found.values() for key in keys))
        _log(session, state, keys, "revoke", why)
        state.overrides = {key: why for key, why in state.overrides.items() if key not in keys}
    return keys


def _resolved(name: str, known: list[str], denied: list[str]) -> list[str]:
    if name in known:
        return [name]
    if len(keys := keys_named(name, denied)) == 1:
        return keys
    if meant := keys or keys_named(name, known):
        raise ActualError(f"`{name}` is not a rule's whole key", f"Use {' or '.join(meant[:8])}.")
    close = nearest(name, known)
    fix = f"Did you mean `{close}`?" if close else "A key is `<file name>::<rule id>`."
    raise ActualError(f"there is no rule `{name}`", fix)


def _log(session: Session, state: State, keys: list[str], kind: str, why: OverrideReason) -> None:
    """The log is written first, so that no override can exist without its line."""
    entry = {
        "session_id": session.id,
        "rules_dir": session.rules_dir,
        "reason": why.reason,
        "round": max(state.plan.rounds, state.impl.rounds),
        "kind": kind,
        "source": why.source,
        "gate": why.gate,
        "reason_code": why.code or ("other" if why.reason else None),
    }
    logs.append(logs.AUDIT_LOG, ({**entry, "key": key} for key in keys), durable=True)
