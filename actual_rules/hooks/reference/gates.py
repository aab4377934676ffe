"""`plan-check --claude-hook` and `impl-check --claude-hook`, as the reference plugin calls them."""

import os
from collections.abc import Callable

from actual_rules.agents.claude import AGENT as CLAUDE
from actual_rules.agents.common.event import text_at
from actual_rules.briefing.worked_folders import note_plan
from actual_rules.gates.turn import loop
from actual_rules.gates.turn.outcome import Caller, Outcome
from actual_rules.hooks.call import read_envelope, write_reply
from actual_rules.hooks.reference.escaping import escape_for_plugin
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError

# The plugin opens its dialog only for a denial that names this command.
_OVERRIDE_HINT = "With the plugin, they can also type /actual-cli:override RULE-ID."


def answer_gate(gate: str, load: Callable[[], RuleSet], caller: Caller) -> None:
    """Write one reply or none. The script makes a Stop reply of the PreToolUse shape itself."""
    try:
        outcome = _outcome(gate, load, caller)
    except Exception as error:
        outcome = loop.failure_notice(gate, error)
    event, message = {"hookEventName": "PreToolUse"}, escape_for_plugin(outcome.message)
    if outcome.kind == "deny":
        denial = {"permissionDecision": "deny", "permissionDecisionReason": message}
        write_reply({"hookSpecificOutput": event | denial})
    elif outcome.kind != "pass":
        notice = {"systemMessage": message}
        write_reply({"hookSpecificOutput": event | notice, **notice})


def _outcome(gate: str, load: Callable[[], RuleSet], caller: Caller) -> Outcome:
    try:
        envelope = read_envelope()
    except ValueError:
        raise ActualError("the hook's input is not a JSON object") from None
    if os.environ.get("ACTUAL_CLI_SUBPROCESS") == "1":  # A judge's own client must not be judged.
        return Outcome("pass")
    caller = caller._replace(
        session_id=text_at(envelope, "session_id") or None,
        is_retry=envelope.get("stop_hook_active") is True,
        override_hint=_OVERRIDE_HINT,
    )
    if gate == "plan":
        rules, plan = load(), CLAUDE.plan_of(CLAUDE.read_event(envelope))
        note_plan(rules, caller.session_id, plan)
        return loop.gate_plan(rules, plan, caller)
    if envelope.get("hook_event_name") == "UserPromptSubmit":
        loop.start_turn(load(), caller.session_id, text_at(envelope, "prompt"))
        return Outcome("pass")
    return loop.gate_turn(load(), caller)
