"""The gates at an agent's events: a prompt, a plan, a write and the end of a turn."""

import os

from actual_rules.agents.common.event import Reply
from actual_rules.briefing.session import Session
from actual_rules.briefing.worked_folders import note_plan
from actual_rules.gates.turn import loop
from actual_rules.gates.turn.outcome import Caller, Outcome
from actual_rules.hooks.call import GovernedFile, HookCall
from actual_rules.hooks.environment import debug
from actual_rules.model.errors import ActualError
from actual_rules.model.text import printable

_MORE_FINDINGS = "(There are more. See all: actual impl-check --no-judge)"


def on_gate(call: HookCall) -> None:
    # The session is closed before a judge is asked, so that briefs never wait for one.
    with Session(call.event.session_id, create=call.has_rules) as session:
        is_ours = call.is_first_delivery(session)
        written = [root for root, was_written in session.checkouts.items() if was_written]
        if call.event.kind == "prompt":
            here = {call.rules.root: False} if call.has_rules else {}
            session.checkouts = here | dict.fromkeys(written, True)
        session.save()
    if not is_ours:
        debug("another copy of this hook answers the event")
    elif call.event.kind == "stop":
        _end_turn(call, written, had_rules=call.rules.root in session.checkouts)
    elif call.has_rules and call.event.kind == "prompt":
        loop.start_turn(call.rules, call.event.session_id, call.event.text("prompt"))
    elif call.has_rules:
        _answer(call, [_gate_plan(call)])


def follow_work(
    call: HookCall, session: Session, files: list[GovernedFile], written: list[GovernedFile]
) -> str:
    """Note the worktrees that a turn enters, and say what its writes have just broken."""
    findings = []
    for root, rules in {rules.root: rules for rules, _ in files}.items():
        paths = [path for owner, path in written if owner.root == root]
        if paths:
            findings += loop.check_written(rules, paths, call.event.session_id).message.splitlines()
        elif root not in session.checkouts:
            loop.start_turn(rules, call.event.session_id)
        session.checkouts[root] = bool(paths) or session.checkouts.get(root, False)
    # Half of the agent's room is left for the brief.
    while call.agent.size("\n".join(findings)) > call.agent.max_context // 2:
        findings[-2:] = [_MORE_FINDINGS]
    return printable("\n".join(findings))


def _gate_plan(call: HookCall) -> Outcome:
    try:
        plan = call.agent.plan_of(call.event)
        note_plan(call.rules, call.event.session_id, plan)
    except (ActualError, OSError) as error:
        return loop.failure_notice("plan", error)
    return loop.gate_plan(call.rules, plan, _caller(call))


def _end_turn(call: HookCall, written: list[str], *, had_rules: bool) -> None:
    """A worktree that the turn only read is left alone: another agent may be at work there."""
    checkouts = [call.rules] if had_rules or call.has_rules else []
    others = (root for root in written if root != call.rules.root and os.path.isdir(root))
    checkouts += (call.place(os.path.join(root, ".git"))[0] for root in others)
    outcomes = [loop.gate_turn(rules, _caller(call)) for rules in checkouts]
    _answer(call, outcomes)
    if written and all(outcome.kind != "deny" for outcome in outcomes):
        with Session(call.event.session_id) as session:
            session.checkouts = dict.fromkeys(session.checkouts, False)
            session.save()


def _caller(call: HookCall) -> Caller:
    is_retry = bool(call.event.envelope.get("stop_hook_active"))
    return Caller(call.agent.name, call.event.session_id or None, is_retry)


def _answer(call: HookCall, outcomes: list[Outcome]) -> None:
    def said(kind: str) -> str:
        return printable("\n".join(each.message for each in outcomes if each.kind == kind))

    debug(f"outcomes: {outcomes}")
    call.answer(Reply(block=said("deny"), notice=said("notice")))
