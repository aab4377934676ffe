"""Briefing one agent through a session: each rule once, within the session's budget."""

import os
from collections.abc import Callable, Iterable

from actual_rules.briefing.brief import Brief, BriefLimits, brief
from actual_rules.briefing.session import Session
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.text import counted, one_line, printable

MAX_SESSION_CHARS = 48_000
_REASONS = {"already-briefed": "already in context", "nothing-to-show": "no room in the budget"}


class SessionBriefer:
    """Briefs one context window, the main agent's or a subagent's, on one repository's rules."""

    def __init__(
        self,
        session: Session,
        agent: str,
        rules: RuleSet,
        limits: BriefLimits,
        max_session_chars: int = MAX_SESSION_CHARS,
    ) -> None:
        self._session = session
        self._key = f"{agent}:{rules.location}"
        self.limits = limits
        self._max_session_chars = max_session_chars
        self.known = session.known.setdefault(self._key, [])
        self.withheld: set[str] = set()  # Treated as known in this call, and not remembered.
        self.lines: list[str] = []  # For the user: what became of each governed file.

    @property
    def is_capped(self) -> bool:
        return self._key in self._session.capped

    def mark_seen(self, known: Iterable[str], decisions: Iterable[str]) -> None:
        """Record what has reached the agent, from us or from a file that its host loaded."""
        self.known[:] = dict.fromkeys([*self.known, *known])
        self._session.decisions = list(dict.fromkeys([*self._session.decisions, *decisions]))

    def brief(
        self, rules: RuleSet, path: str, room: int | None = None, size: Callable[[str], int] = len
    ) -> Brief:
        """What is new for a file, within `room` as the host's `size` measures it."""
        left = self._max_session_chars - self._session.spent.get(self._key, 0)
        budget = min(self.limits.max_chars, self.limits.max_chars if room is None else room)
        found = self._within(rules, path, 0 if self.is_capped else min(budget, left))
        while room is not None and found.text and size(found.text) > room:
            found = self._within(rules, path, len(found.text) * room // size(found.text))
        self._note(found)
        notice = _cap_notice(self._max_session_chars)
        is_spent = found.silence == "nothing-to-show" and left < budget
        if not is_spent or self.is_capped or (room is not None and room < len(notice)):
            return found
        self._session.capped.append(self._key)
        return found._replace(text=notice, silence=None)

    def _within(self, rules: RuleSet, path: str, max_chars: int) -> Brief:
        limits = self.limits._replace(max_chars=max_chars)
        known = {*self.known, *self.withheld}
        return brief(rules, os.path.join(rules.root, path), limits, known=known)

    def _note(self, found: Brief) -> None:
        """Record in the session what was shown for a file, or why nothing was."""
        session = self._session
        self.mark_seen(found.fingerprints, (section.key for section in found.sections))
        session.spent[self._key] = session.spent.get(self._key, 0) + len(found.text)
        if found.file:
            session.files[found.file] = bool(found.governing)
        if found.file and found.governing:
            name = printable(one_line(found.file))
            self.lines.append(f"{_outcome(found)}  {name.rpartition('/')[2]}")
            session.record.append(f"{_outcome(found)}  {name}")


def _outcome(found: Brief) -> str:
    if found.silence:
        return f"NO CHANGE · {_REASONS.get(found.silence, found.silence)}"
    rules = f"{len(found.shown)} of {counted(found.total_rules, 'rule')}"
    return f"BRIEFED {counted(len(found.sections), 'ADR')} · {rules}"


def _cap_notice(limit: int) -> str:
    return (
        f"Rule briefs have reached this session's cap of {limit:,} characters, and stop here. "
        "Before you change a file, run: actual rules brief --file <path>"
    )
