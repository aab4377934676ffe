"""A tool call's answer: what a write has broken, then the rules that are new for its files."""

import os

from actual_rules.briefing.briefer import SessionBriefer
from actual_rules.briefing.session import Session
from actual_rules.hooks.dialects import Dialect, Reply
from actual_rules.hooks.environment import brief_limits, briefs_are_off, debug, max_session_chars
from actual_rules.hooks.event import Event, Placed
from actual_rules.hooks.touched import touched_files

# Without one of these, no host has loaded a rule, and finding out which need not be imported.
_CONTEXT_FILES = (
    *("CLAUDE.md", "AGENTS.md", "GEMINI.md"),
    *(".claude/CLAUDE.md", ".claude/rules", ".cursor/rules"),
)
_SEPARATOR = "\n\n"
_NO_ROOM = "(The rules for more of these files did not fit. See: actual rules brief --file <path>)"


def on_tool_call(event: Event) -> None:
    if event.moment == "before-tool" and not event.dialect.takes_context_before_tool:
        return
    files, written = _files_under_rules(event)
    if not files:
        debug(f"{event.tool} touched no file that has a rules folder")
        return
    with Session(event.session_id) as session:
        reply = Reply()
        if session.claim(event.identity, event.origin):
            is_elsewhere = any(rules.root not in session.checkouts for rules, _ in files)
            if written or (session.checkouts and is_elsewhere):
                from actual_rules.hooks.gating import follow_work

                reply.context = follow_work(event, session, files, written)
            if not briefs_are_off():
                reader = _reader(event, session, files)
                reply.context = _with_briefs(reply.context, reader, files, event.dialect)
                session.lines[event.identity] = "\n".join(reader.lines)
        if event.is_from_plugin and event.dialect.name == "claude":
            reply.notice = session.lines.pop(event.identity, "")
        event.answer(reply)
        session.save()


def _files_under_rules(event: Event) -> tuple[list[Placed], list[Placed]]:
    """The files that the call touches, and those of them that it has written by now."""
    files, written = [], []
    for location, is_written in touched_files(event).items():
        rules, path = event.place(location)
        if path and rules.folders_for([path]):
            files.append((rules, path))
            if is_written and event.moment == "after-tool":
                written.append((rules, path))
    return files, written


def _reader(event: Event, session: Session, files: list[Placed]) -> SessionBriefer:
    """The agent, with all that it has in its context by now."""
    root = event.rules.root
    if event.dialect.name == "gemini":
        from actual_rules.hooks.gemini_transcript import forget_if_compressed

        forget_if_compressed(session, event.text("transcript_path"))
    reader = SessionBriefer(
        session, event.agent, event.rules, brief_limits(root), max_session_chars()
    )
    if any(os.path.lexists(f"{root}/{name}") for name in _CONTEXT_FILES):
        from actual_rules.hooks.loaded import LoadedFiles

        loaded = LoadedFiles(event, session.started_ns)
        known = [pair for rules, path in files for pair in loaded.knowledge(rules, path)]
        reader.mark_seen((rule for rule, _ in known), (decision for _, decision in known))
    return reader


def _with_briefs(text: str, reader: SessionBriefer, files: list[Placed], dialect: Dialect) -> str:
    room = dialect.max_context - (len(_SEPARATOR + _NO_ROOM) if files[1:] else 0)
    is_crowded = False
    for rules, path in files:
        opening = text + _SEPARATOR if text else ""
        found = reader.brief(rules, path, room - dialect.size(opening), dialect.size)
        debug(f"{path}: {found.silence or 'briefed'}")
        text = opening + found.text if found.text else text
        is_crowded = is_crowded or found.silence == "nothing-to-show"
    is_worth_saying = is_crowded and text and files[1:] and not reader.is_capped
    return text + _SEPARATOR + _NO_ROOM if is_worth_saying else text
