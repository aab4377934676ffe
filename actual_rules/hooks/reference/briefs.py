"""Briefs and the summary as the reference plugin asks for them. A failure is silence."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from actual_rules.agents.claude import AGENT as CLAUDE
from actual_rules.agents.common.event import Reply
from actual_rules.briefing.brief import Brief, BriefLimits, brief
from actual_rules.briefing.briefer import SessionBriefer
from actual_rules.briefing.session import Session, prune_sessions
from actual_rules.briefing.statements import fingerprint
from actual_rules.briefing.summary import summarize
from actual_rules.hooks.call import HookCall, read_envelope
from actual_rules.hooks.environment import debug_failure
from actual_rules.hooks.lifecycle import forgets
from actual_rules.hooks.reference.escaping import escape_for_plugin
from actual_rules.index.ruleset import RuleSet, load
from actual_rules.model.errors import ActualError
from actual_rules.model.text import one_line, printable
from actual_rules.system.files import is_path

_ANSWERED = (("PostToolUse", "Read"), ("PreToolUse", "Edit"), ("PreToolUse", "Write"))


def answer_brief(
    repo: str | None,
    rules_dir: str | None,
    limits_for: Callable[[RuleSet], BriefLimits],
    max_session_chars: int,
) -> None:
    with _silence_on_failure():
        call = HookCall(CLAUDE, read_envelope())
        file = call.event.text("tool_input", "file_path")
        if (call.event.name, call.event.text("tool_name")) not in _ANSWERED or not is_path(file):
            return
        try:
            rules = _rules(call, repo, rules_dir)
            with Session(call.event.session_id) as session:
                briefer = SessionBriefer(
                    session, call.event.subagent, rules, limits_for(rules), max_session_chars
                )
                found = _each_decision_once(briefer, rules, os.path.join(call.cwd, file))
                call.answer(Reply(escape_for_plugin(found.text)))
                session.save()
        except ActualError:
            found = Brief(None, silence="no-rules")
        if found.silence:
            sys.stderr.write(silence_line(found, file) + "\n")
        prune_sessions()


def silence_line(found: Brief, file: str) -> str:
    return printable(one_line(f"actual rules brief: no-brief={found.silence} {found.file or file}"))


def answer_session_start() -> None:
    with _silence_on_failure():
        call = HookCall(CLAUDE, read_envelope())
        if forgets(call.event):
            with Session(call.event.session_id, create=False) as session:
                session.forget()
                session.save()


def answer_summary(repo: str | None, rules_dir: str | None) -> None:
    with _silence_on_failure():
        call = HookCall(CLAUDE, read_envelope())
        with Session(call.event.session_id, create=False) as session:
            summary = summarize(_rules(call, repo, rules_dir), session)
            if summary.line and not summary.is_trivial and summary.line != session.last_summary:
                call.answer(Reply(notice=summary.line))
                session.last_summary = summary.line
                session.save()


def _each_decision_once(briefer: SessionBriefer, rules: RuleSet, file: str) -> Brief:
    """That plugin expects a file's top decisions once each, and never a runner-up after them."""
    limits, known = briefer.limits, set(briefer.known)
    uncut = limits._replace(rules_per_decision=sys.maxsize, max_chars=sys.maxsize)
    top = brief(rules, file, uncut).sections
    pending = {
        section.key
        for section in top
        if section.key not in known and any(fingerprint(t.rule) not in known for t in section.shown)
    }
    if len(pending) < len(top):
        every = brief(rules, file, uncut._replace(decisions=sys.maxsize)).sections
        briefer.withheld = {t.document.path for s in every if s.key not in pending for t in s.shown}
    found = briefer.brief(rules, file)
    whole = (s for s in found.sections if len(s.shown) == min(s.total, limits.rules_per_decision))
    briefer.mark_seen((section.key for section in whole), ())
    return found


def _rules(call: HookCall, repo: str | None, rules_dir: str | None) -> RuleSet:
    folder = rules_dir and os.path.abspath(rules_dir)
    if not repo:
        os.chdir(call.cwd)
    return load(repo, rules_dir=folder)


@contextmanager
def _silence_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception:
        debug_failure()
