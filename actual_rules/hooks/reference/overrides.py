"""`check-override --claude-hook`: an override that the user typed into the reference plugin."""

import re

from actual_rules.agents.common.event import text_at
from actual_rules.gates.turn.outcome import REASON_CODES
from actual_rules.gates.turn.overrides import (
    OverrideReason,
    all_keys,
    blocking_now,
    grant,
    keys_named,
    refuse_agents,
)
from actual_rules.gates.turn.session import Session
from actual_rules.hooks.call import read_envelope, write_reply
from actual_rules.hooks.reference.escaping import escape_for_plugin
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError

_COMMAND = re.compile(r"\s*/(?:actual-cli:)?override(?:\s+|$)(.*)", re.DOTALL)


def answer_override(rules: RuleSet, via: str, gate: str, *, list_blocking: bool) -> None:
    """Any other prompt gets no reply."""
    try:
        envelope = read_envelope()
    except ValueError:
        return
    session = Session(rules, text_at(envelope, "session_id"))
    if list_blocking:
        write_reply({"blocking": blocking_now(session.read(), gate)})
        return
    typed = _COMMAND.fullmatch(text_at(envelope, "prompt"))
    if not typed or envelope.get("hook_event_name", "UserPromptSubmit") != "UserPromptSubmit":
        return
    refuse_agents(in_plugin=True)
    try:
        keys = _override(
            rules, session, typed[1], OverrideReason(source=f"session_{via}", gate=gate)
        )
        ids = ", ".join(key.partition("::")[2] for key in keys)
        _reply(f"The user has overridden {ids} for this session.", overridden=keys)
    except ActualError as error:
        _reply(f"No override was recorded: {error.message}. Tell the user so.")


def _override(
    rules: RuleSet, session: Session, arguments: str, reason: OverrideReason
) -> list[str]:
    if not session.id or not (words := arguments.split()):
        raise ActualError("it takes a session, and a rule's id or `all`")
    name, *words = words
    code = words.pop(0).lower() if words and words[0].lower() in REASON_CODES else None
    keys = blocking = blocking_now(session.read(), reason.gate)
    if name.lower() != "all":
        keys = keys_named(name, blocking) or keys_named(name, all_keys(rules))
        if len(keys) != 1:
            raise ActualError(f"`{name}` names {'several rules' if keys else 'no rule'}")
    if not keys:
        raise ActualError("no rule is blocking")
    return grant(rules, session, keys, reason._replace(reason=" ".join(words), code=code))


def _reply(context: str, **more: object) -> None:
    specific = {
        "hookEventName": "UserPromptSubmit",
        "additionalContext": escape_for_plugin(context),
    }
    write_reply({"hookSpecificOutput": specific, **more})
