"""A tool call's answer: before it, a refusal; after it, what it broke and the new rules."""

import os

from actual_rules import RuleSet
from actual_rules.agents.common.agent import Agent
from actual_rules.agents.common.event import Reply
from actual_rules.briefing.briefer import SessionBriefer
from actual_rules.briefing.session import Session
from actual_rules.hooks.call import GovernedFile, HookCall
from actual_rules.hooks.environment import brief_limits, debug, max_session_chars
from actual_rules.hooks.loaded import LoadedRules
from actual_rules.hooks.touched import shell_command, touched_files, touches
from actual_rules.model.text import printable

_SEPARATOR = "\n\n"
_NO_ROOM = "(The rules for more of these files did not fit. See: actual rules brief --file <path>)"


def on_tool_call(call: HookCall) -> None:
    if call.event.kind == "before-tool":
        if refusal := _refusal(call):
            call.answer(Reply(block=printable(refusal)))
        if refusal or not (call.may_brief and call.agent.takes_context_before_tool):
            return
    files, written = _files_under_rules(call)
    if not files:
        debug("the tool touched no file that has a rules folder")
        return
    with Session(call.event.session_id) as session:
        reply = Reply()
        if call.is_first_delivery(session):
            is_elsewhere = any(rules.root not in session.checkouts for rules, _ in files)
            if written or (session.checkouts and is_elsewhere):
                from actual_rules.hooks.gating import follow_work

                reply.context = follow_work(call, session, files, written)
            if call.may_brief:
                briefer = _briefer(call, session, files)
                reply.context = _with_briefs(reply.context, briefer, files, call.agent)
                session.lines[call.identity] = "\n".join(briefer.lines)
        if call.is_from_plugin and call.agent.shows_plugin_notices:
            reply.notice = session.lines.pop(call.identity, "")
        call.answer(reply)
        session.save()


def _refusal(call: HookCall) -> str | None:
    """Why a command or a write must not happen. Every delivery of the event says so."""
    event = call.event
    if event.tool in ("read", "search") or event.envelope.get("tool_target_is_remote"):
        return None
    from actual_rules.gates.refusals import has_refusals, refuse_command, refuse_write

    session_id = event.session_id or None
    if event.tool in ("shell", "powershell"):
        command, cwd = shell_command(call)
        rules, inside = call.place(os.path.join(cwd, "_"))
        folder = (inside or "").rpartition("/")[0]
        if not has_refusals(rules, command, folder):
            return None
        if refusal := refuse_command(rules, command, folder, session_id):
            return refusal
    checkouts: dict[str, tuple[RuleSet, list[str], list[str]]] = {}
    for use, location in touches(call):
        rules, path = call.place(location, follow=use != "delete")
        if path and use != "read":
            _, written, deleted = checkouts.setdefault(rules.root, (rules, [], []))
            (written if use == "write" else deleted).append(path)
    refusals = (refuse_write(*each, session_id) for each in checkouts.values())
    return next(filter(None, refusals), None)


def _files_under_rules(call: HookCall) -> tuple[list[GovernedFile], list[GovernedFile]]:
    """The files that the call touches, and those of them that it has written by now."""
    files, written = [], []
    for location, is_written in touched_files(call).items():
        rules, path = call.place(location)
        if path and rules.folders_for([path]):
            files.append((rules, path))
            if is_written and call.event.kind != "before-tool":
                written.append((rules, path))
    return files, written


def _briefer(call: HookCall, session: Session, files: list[GovernedFile]) -> SessionBriefer:
    """One that knows all that the agent has in its context by now."""
    event, limits = call.event, brief_limits(call.rules.root)
    compacted, session.transcript_bytes = call.agent.compacted_since(
        event, session.transcript_bytes
    )
    if compacted:
        session.forget()
    briefer = SessionBriefer(session, event.subagent, call.rules, limits, max_session_chars())
    loaded = LoadedRules(call, session.started_ns)
    known = [pair for rules, path in files for pair in loaded.for_file(rules, path)]
    briefer.mark_seen((rule for rule, _ in known), (decision for _, decision in known))
    return briefer


def _with_briefs(
    text: str, briefer: SessionBriefer, files: list[GovernedFile], agent: Agent
) -> str:
    room = agent.max_context - (len(_SEPARATOR + _NO_ROOM) if files[1:] else 0)
    is_crowded = False
    for rules, path in files:
        opening = text + _SEPARATOR if text else ""
        found = briefer.brief(rules, path, room - agent.size(opening), agent.size)
        debug(f"{path}: {found.silence or 'briefed'}")
        text = opening + found.text if found.text else text
        is_crowded = is_crowded or found.silence == "nothing-to-show"
    is_worth_saying = is_crowded and text and files[1:] and not briefer.is_capped
    return text + _SEPARATOR + _NO_ROOM if is_worth_saying else text
