"""The start of a session, and the loss of its context."""

import time

from actual_rules import brief
from actual_rules.agents.common.event import Event, Reply
from actual_rules.briefing.session import Session, prune_sessions
from actual_rules.hooks.call import HookCall
from actual_rules.model.text import counted

_FORGETFUL_SOURCES = ("compact", "clear")


def on_new_context(call: HookCall) -> None:
    has_rules = call.event.kind == "start" and call.has_rules
    with Session(call.event.session_id, create=has_rules) as session:
        if call.event.kind == "compaction" or forgets(call.event):
            session.forget()
        if has_rules:
            session.started_ns = time.time_ns()
        is_ours = has_rules and call.is_first_delivery(session)
        session.save()
    if is_ours and call.event.text("source") != "compact":
        prune_sessions()
        # Any file will do: this compiles the index now, so that the first read need not.
        brief(call.rules, "README.md")
        _report_unloaded(call)


def forgets(event: Event) -> bool:
    """Whether a session starts without what it was told before."""
    return event.text("source") in _FORGETFUL_SOURCES


def _report_unloaded(call: HookCall) -> None:
    if errors := call.rules.errors:
        files = counted(len(errors), "rule file")
        notice = f"actual cannot load {files}, so run `actual rules validate`: {errors[0]}"
        call.answer(Reply(notice=notice))
