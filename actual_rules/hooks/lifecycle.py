"""The start of a session, and the loss of its context."""

import time

from actual_rules.briefing.brief import brief
from actual_rules.briefing.session import Session, prune_sessions
from actual_rules.hooks.dialects import Reply
from actual_rules.hooks.event import Event
from actual_rules.model.text import counted

_FORGETFUL_SOURCES = ("compact", "clear")


def on_new_context(event: Event) -> None:
    # Gemini sends this before every request, whether or not it then compresses.
    if event.name == "PreCompress" and event.text("trigger") != "manual":
        return
    has_rules = event.moment == "start" and event.has_rules
    with Session(event.session_id, create=has_rules) as session:
        if event.moment == "compaction" or forgets(event):
            session.forget()
        if has_rules:
            session.started_ns = time.time_ns()
        is_ours = has_rules and session.claim(event.identity, event.origin)
        session.save()
    if is_ours and event.text("source") != "compact":
        prune_sessions()
        # Any file will do: this compiles the index now, so that the first read need not.
        brief(event.rules, "README.md")
        _report_unloaded(event)


def forgets(event: Event) -> bool:
    """Whether a session starts without what it was told before."""
    return event.text("source") in _FORGETFUL_SOURCES


def _report_unloaded(event: Event) -> None:
    if errors := event.rules.errors:
        files = counted(len(errors), "rule file")
        notice = f"actual cannot load {files}, so run `actual rules validate`: {errors[0]}"
        event.answer(Reply(notice=notice))
