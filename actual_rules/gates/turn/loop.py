"""The gates as hooks call them, for any agent. Nothing here raises: a fault of ours never blocks.

A prompt needs only a snapshot, so the gates themselves are imported where they are used.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from actual_rules.gates.reports.messages import cause
from actual_rules.gates.turn.outcome import Caller, Gate, Outcome
from actual_rules.gates.turn.rounds import OVERRIDE_LINE, Round, verdict_lines
from actual_rules.gates.turn.session import Session, State
from actual_rules.gates.turn.turns import begin_turn, has_snapshot, outside_edits, turn_changes
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff
from actual_rules.model.errors import ActualError
from actual_rules.model.verdicts import Gap, Report

if TYPE_CHECKING:
    from actual_rules.gates.reports.builder import HookPolicy
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.runners.protocol import Runner

# Hosts give a gate 180 s, and drop its answer after that.
JUDGE_SECONDS = 150


def start_turn(rules: RuleSet, session_id: str | None, prompt: str | None = None) -> None:
    """Take the snapshot that the turn is measured from, at a prompt or on entering a worktree.

    Some agents hand a denial back as a prompt, and that is no new turn.
    """
    if session_id and f"Session: {session_id}. {OVERRIDE_LINE}" not in (prompt or ""):
        with suppress(Exception):
            begin_turn(rules, Session(rules, session_id), goes_on=prompt is not None)


def gate_plan(rules: RuleSet, plan: str, caller: Caller) -> Outcome:
    from actual_rules.gates.plans import check_plan

    try:
        turn = _CurrentTurn(rules, caller.session_id)
        # Only rule edits matter here, and only a snapshot shows whose they are.
        changes = turn.changes(hunks=False) if turn.has_snapshot else Diff(())
        check = partial(check_plan, rules, plan, limit=caller.limit)
        return turn.finish("plan", turn.report(check, changes, caller), caller)
    except Exception as error:
        return failure_notice("plan", error)


def gate_turn(rules: RuleSet, caller: Caller) -> Outcome:
    """Check what the agent has changed since `start_turn`."""
    try:
        turn, report = _CurrentTurn(rules, caller.session_id), Report(idle="nothing changed")
        if (changes := turn.changes(hunks=caller.may_judge)).files:
            from actual_rules.gates.diffs import check_diff

            check = partial(check_diff, rules, changes, limit=caller.limit)
            report = turn.report(check, changes, caller)
        return turn.finish("impl", report, caller)
    except Exception as error:
        return failure_notice("impl", error)


def check_written(rules: RuleSet, paths: Sequence[str], session_id: str | None) -> Outcome:
    """Run the checks on repository-relative files that were just written. No round is used.

    The outcome is `pass`, or a `deny` whose message is for the agent's context. That holds advice
    too, which at the end of the turn reaches only the user.
    """
    from actual_rules.gates.turn.writes import due_in, may_fail

    try:
        if not may_fail(rules, paths):
            return Outcome("pass")
        from actual_rules.gates.diffs import check_diff

        # The whole turn is compared, since a fault may only have moved here from another file.
        turn = _CurrentTurn(rules, session_id)
        changes = turn.changes(hunks=False)
        verdicts = due_in(check_diff(rules, changes, hook=turn.policy(changes)), paths)
    except Exception:
        return Outcome("pass")  # The gate at the turn's end reports what went wrong.
    opening = "This edit goes against the repository's advice. Follow it unless you have a reason."
    if any(verdict.blocks for verdict in verdicts):
        opening = "This edit breaks the repository's rules. Fix it before you end your turn."
    lines = verdict_lines(verdicts, "diff")
    return Outcome("deny", "\n".join([opening, *lines])) if lines else Outcome("pass")


def failure_notice(gate: str, error: Exception) -> Outcome:
    what = "plan" if gate == "plan" else "change"
    return Outcome("notice", f"actual: this {what} was not checked: {cause(error)}")


class _CurrentTurn:
    def __init__(self, rules: RuleSet, session_id: str | None) -> None:
        self._rules = rules
        self._session = Session(rules, session_id) if session_id else None
        self._state = self._session.read() if self._session else State()
        self.has_snapshot = has_snapshot(self._session, self._state.turn)

    def changes(self, *, hunks: bool) -> Diff:
        load_gate = partial(import_module, "actual_rules.gates.diffs")
        turn = self._state.turn
        return turn_changes(self._rules, self._session, turn, hunks=hunks, meanwhile=load_gate)

    def policy(self, changes: Diff) -> "HookPolicy":
        """Rules that a pull or a checkout brought in apply at once; the agent's edits do not."""
        from actual_rules.gates.reports.builder import HookPolicy
        from actual_rules.gates.rule_edits import rule_edits

        if not self.has_snapshot:
            return HookPolicy(self._state.overrides)
        outside = outside_edits(self._rules, self._state.turn)
        return HookPolicy(self._state.overrides, rule_edits(self._rules, changes, outside))

    def report(self, check: Callable[..., Report], changes: Diff, caller: Caller) -> Report:
        """Run a gate, with the part for the judge that the settings gave it before the turn."""
        hook = self.policy(changes)
        mode, faults = _judge_mode(hook.edits.rules if hook.edits else self._rules)
        judge = _judge(caller) if caller.may_judge and mode != "off" else None
        report = check(judge=judge, hook=hook)
        verdicts = (
            each._replace(only_advises=True)
            if (mode, each.decided_by) == ("advise", "judge")
            else each
            for each in report.verdicts
        )
        return report._replace(verdicts=tuple(verdicts), gaps=(*report.gaps, *faults))

    def finish(self, gate: Gate, report: Report, caller: Caller) -> Outcome:
        overridden = tuple(self._state.overrides)
        return Round(gate, report, caller, self._rules, overridden).finish(self._session)


def _judge_mode(rules: RuleSet) -> tuple[str, tuple[Gap, ...]]:
    """Settings that cannot be read may have said `off`, so then no model is called."""
    try:
        return rules.settings.gates.judge, ()
    except ActualError as error:
        return "off", (Gap(error.message, fix=error.fix),)


def _judge(caller: Caller) -> "ModelJudge":
    from actual_rules.judge.model_judge import ModelJudge

    def choose() -> "Runner":
        from actual_rules.runners.choose import runner_for_hook
        from actual_rules.runners.protocol import RunnerUnavailableError

        try:
            return runner_for_hook(caller.host, caller.runner, caller.model)
        except ActualError as error:  # The checks' findings stand, whatever is wrong with this.
            raise RunnerUnavailableError(error.message, error.fix) from None

    return ModelJudge(choose, JUDGE_SECONDS)
