"""Turns a report into a hook's answer. Hosts may retry for ever, so the rounds are counted here."""

import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from actual_rules.gates.reports import logs, messages
from actual_rules.gates.turn.outcome import Caller, Gate, Outcome
from actual_rules.gates.turn.session import Rounds, Session, rules_dir_of
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import FileError
from actual_rules.model.text import counted, listed
from actual_rules.model.verdicts import NO_JUDGE, OVER_HOOK_BUDGET, Report, Subject, Verdict

DEFAULT_MAX_ROUNDS = 3
# A judge that objects to a different rule each time would otherwise never run out of rounds.
_DENIALS_PER_ROUND = 5
_MOST_LINES = 30
_SUBJECTS: dict[Gate, Subject] = {"plan": "plan", "impl": "diff"}
_INSTRUCTIONS = {
    "plan": "Revise the plan to keep these rules, or explain to the user why it cannot.",
    "impl": "Change the code to keep these rules, or explain to the user why it cannot.",
}
OVERRIDE_LINE = "Only the user can override a rule"


class Round(NamedTuple):
    gate: Gate
    report: Report
    caller: Caller
    rules: RuleSet
    overridden: tuple[str, ...]

    def finish(self, session: Session | None) -> Outcome:
        blocking, why_passed = self.report.blocking, "the round limit is reached"
        denied = [] if self.caller.is_retry else blocking
        try:
            denied = self._count(session, blocking) if session else denied
        except (OSError, FileError) as error:  # A denial that is not counted might never end.
            denied, why_passed = [], f"the rounds cannot be counted ({messages.cause(error)})"
        if not self.report.idle:
            keys = [verdict.key for verdict in denied]
            logs.record_round(self.report, self.gate, self.rules.root, self.caller.session_id, keys)
        if denied:
            return Outcome("deny", "\n".join(self._reason(denied)))
        notice = "\n".join(self._notice(blocking, why_passed))
        if notice and not self._says_nothing_new(session):
            return Outcome("notice", "\n".join([f"actual: {notice}", *self._omissions()]))
        return (
            Outcome("idle", f"actual: {self.report.idle}") if self.report.idle else Outcome("pass")
        )

    def _says_nothing_new(self, session: Session | None) -> bool:
        """With many rules most turns are over the judge's budget, so that is said only once."""
        gaps = tuple(gap for gap in self.report.gaps if gap.reason != OVER_HOOK_BUDGET.reason)
        if not session or gaps == self.report.gaps:
            return False
        rest = self._replace(report=self.report._replace(gaps=gaps))
        with suppress(OSError, FileError), session.changing() as state:
            is_known, state.was_over_budget = state.was_over_budget, True
            return is_known and not any(rest._notice(self.report.blocking, ""))
        return False

    def _count(self, session: Session, blocking: list[Verdict]) -> list[Verdict]:
        """Count this round, and return the verdicts that may still block."""
        limit = self._max_rounds()
        with session.changing() as state:
            rounds = state.rounds_of(self.gate)
            rounds.rounds += 1
            state.turn.is_checked |= self.gate == "impl"
            keys = list(dict.fromkeys(v.key for v in blocking if v.key not in state.overrides))
            spent = _count_denial(rounds, keys, limit)
            entry = {"session_id": session.id, "rules_dir": session.rules_dir}
            logs.append(logs.AUDIT_LOG, self._audit(entry, rounds.rounds, spent, limit))
        return [verdict for verdict in blocking if verdict.key in rounds.blocking]

    def _audit(
        self, entry: dict[str, str], number: int, spent: list[str], limit: int
    ) -> Iterator[dict[str, object]]:
        common = {**entry, "round": number, "gate": self.gate}
        for key in spent:
            reason = f"still in conflict after {counted(limit, 'round')}"
            yield {**common, "kind": "round_limit", "key": key, "reason": reason}
        if undecided_reasons := list(messages.undecided_reasons(self._without_chosen_gaps)):
            counts = {"judged": len(self.report.verdicts), "total": self.report.total}
            reason = listed(undecided_reasons)
            yield {**common, "kind": "partial_coverage", "key": "", "reason": reason, **counts}

    def _max_rounds(self) -> int:
        written = os.environ.get(f"ACTUAL_{self.gate.upper()}_CHECK_MAX_ROUNDS", "").strip()
        from_environment = int(written) if written.isdecimal() else 0
        return self.caller.max_rounds or from_environment or DEFAULT_MAX_ROUNDS

    @property
    def _without_chosen_gaps(self) -> Report:
        """A team that has switched the judge off need not hear of it on every turn."""
        gaps = tuple(gap for gap in self.report.gaps if gap.reason != NO_JUDGE.reason)
        return self.report._replace(gaps=gaps)

    def _reason(self, denied: list[Verdict]) -> Iterator[str]:
        yield from verdict_lines(denied, _SUBJECTS[self.gate])
        yield from self._notes()
        yield from self._omissions()
        yield _INSTRUCTIONS[self.gate]
        if session_id := self.caller.session_id:
            hint = f" {self.caller.override_hint}" if self.caller.override_hint else ""
            where = f"in a terminal of their own: `{self._override_command(session_id)}`.{hint}"
            yield f"Session: {session_id}. {OVERRIDE_LINE}, {where}"

    def _override_command(self, session_id: str) -> str:
        """It names the repository, since the agent may be in a worktree and the user not."""
        words = ["actual", "check-override", "--repo", self.rules.root]
        if not (folder := rules_dir_of(self.rules)).startswith(f"{self.rules.root}/.actual/"):
            words += ["--rules-dir", folder]
        return shlex.join([*words, "--session", session_id, "--rule", "RULE-ID"])

    def _notice(self, blocking: list[Verdict], why_passed: str) -> Iterator[str]:
        subject = _SUBJECTS[self.gate]
        if blocking:
            yield f"{why_passed}, so this passes although it still breaks:"
            yield from verdict_lines(blocking, subject)
        if advice := self.report.advisories:
            yield "advice, which does not block:"
            yield from verdict_lines(advice, subject)
        yield from self._notes()

    def _omissions(self) -> Iterator[str]:
        """These come with any message, but are no reason for one."""
        return (f"Note: {each}" for each in messages.omissions(self.report))

    def _notes(self) -> Iterator[str]:
        report = self.report
        if undecided_reasons := list(messages.undecided_reasons(self._without_chosen_gaps)):
            counts = f"{messages.coverage(report)}. " if report.total else ""
            yield f"Partial coverage: {counts}{listed(undecided_reasons)}"
        if remarks := list(messages.remarks(report)):
            yield from (f"Note: {remark}" for remark in remarks[-_MOST_LINES:])
        if report.exemptions or report.rule_edits:
            yield "Exemptions and rule edits made in this turn apply from the user's next prompt."
        if self.overridden and not report.idle:
            ids = [key.partition("::")[2] for key in self.overridden]
            yield f"Overridden by the user for this session: {listed(ids)}."


def verdict_lines(verdicts: list[Verdict], subject: Subject) -> list[str]:
    lines = list(dict.fromkeys(messages.verdict_line(verdict, subject) for verdict in verdicts))
    more = [f"({counted(len(lines) - _MOST_LINES, 'more rule')})"] if lines[_MOST_LINES:] else []
    return lines[:_MOST_LINES] + more


def _count_denial(rounds: Rounds, keys: list[str], limit: int) -> list[str]:
    """Set `rounds.blocking`, and return the rules whose rounds have just run out."""
    is_exhausted = rounds.denials >= limit * _DENIALS_PER_ROUND
    spent = []
    for key in keys:
        count = rounds.deny_counts.get(key, 0)
        rounds.deny_counts[key] = max(count, limit) + 1 if is_exhausted else count + 1
        if count <= limit < rounds.deny_counts[key]:
            spent.append(key)
    rounds.blocking = [key for key in keys if rounds.deny_counts[key] <= limit]
    rounds.denials += bool(rounds.blocking)
    return spent
