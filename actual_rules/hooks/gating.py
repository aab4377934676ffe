"""The gates at a host's events: a prompt, a plan, a write and the end of a turn."""

import os

from actual_rules.briefing.session import Session
from actual_rules.briefing.worked_folders import note_plan
from actual_rules.gates.turn import loop
from actual_rules.gates.turn.outcome import Caller, Outcome
from actual_rules.hooks.claude_plans import plan_of
from actual_rules.hooks.dialects import Reply
from actual_rules.hooks.environment import debug
from actual_rules.hooks.event import Event, Placed
from actual_rules.model.errors import ActualError
from actual_rules.model.text import printable

_MORE_FINDINGS = "(There are more. See all: actual impl-check --no-judge)"


def on_gate(event: Event) -> None:
    # The session is closed before a judge is asked, so that briefs never wait for one.
    with Session(event.session_id, create=event.has_rules) as session:
        is_ours = session.claim(event.identity, event.origin)
        written = [root for root, was_written in session.checkouts.items() if was_written]
        if event.moment == "prompt":
            here = {event.rules.root: False} if event.has_rules else {}
            session.checkouts = here | dict.fromkeys(written, True)
        session.save()
    if not is_ours:
        debug("another copy of this hook answers the event")
    elif event.moment == "stop":
        _end_turn(event, written, had_rules=event.rules.root in session.checkouts)
    elif event.has_rules and event.moment == "prompt":
        loop.start_turn(event.rules, event.session_id, event.text("prompt"))
    elif event.has_rules:
        _answer(event, [_gate_plan(event)])


def follow_work(event: Event, session: Session, files: list[Placed], written: list[Placed]) -> str:
    """Note the worktrees that a turn enters, and say what its writes have just broken."""
    findings = []
    for root, rules in {rules.root: rules for rules, _ in files}.items():
        paths = [path for owner, path in written if owner.root == root]
        if paths:
            findings += loop.check_written(rules, paths, event.session_id).message.splitlines()
        elif root not in session.checkouts:
            loop.start_turn(rules, event.session_id)
        session.checkouts[root] = bool(paths) or session.checkouts.get(root, False)
    # Half of the host's room is left for the brief.
    while event.dialect.size("\n".join(findings)) > event.dialect.max_context // 2:
        findings[-2:] = [_MORE_FINDINGS]
    return printable("\n".join(findings))


def _gate_plan(event: Event) -> Outcome:
    envelope = event.envelope
    if name := event.text("tool_input", "plan_filename") or event.text("tool_input", "plan_path"):
        file = os.path.join(os.environ.get("GEMINI_PLANS_DIR", ""), name)
        envelope = {**envelope, "tool_input": {"planFilePath": file}}
    try:
        plan = plan_of(envelope)
        note_plan(event.rules, event.session_id, plan)
    except (ActualError, OSError) as error:
        return loop.failure_notice("plan", error)
    return loop.gate_plan(event.rules, plan, _caller(event))


def _end_turn(event: Event, written: list[str], *, had_rules: bool) -> None:
    """A worktree that the turn only read is left alone: another agent may be at work there."""
    if event.text("status") in ("aborted", "error"):  # Cursor stops for these too.
        return
    checkouts = [event.rules] if had_rules or event.has_rules else []
    others = (root for root in written if root != event.rules.root and os.path.isdir(root))
    checkouts += (event.place(os.path.join(root, ".git"))[0] for root in others)
    outcomes = [loop.gate_turn(rules, _caller(event)) for rules in checkouts]
    _answer(event, outcomes)
    if written and all(outcome.kind != "deny" for outcome in outcomes):
        with Session(event.session_id) as session:
            session.checkouts = dict.fromkeys(session.checkouts, False)
            session.save()


def _caller(event: Event) -> Caller:
    is_retry = bool(event.envelope.get("stop_hook_active") or event.envelope.get("loop_count"))
    return Caller(event.dialect.name, event.session_id or None, is_retry)


def _answer(event: Event, outcomes: list[Outcome]) -> None:
    def said(kind: str) -> str:
        return printable("\n".join(each.message for each in outcomes if each.kind == kind))

    debug(f"outcomes: {outcomes}")
    event.answer(Reply(block=said("deny"), notice=said("notice")))
