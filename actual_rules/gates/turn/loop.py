"""The gates as hooks call them, for any host. Nothing here raises: a fault of ours never blocks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from actual_rules.changes.contents import on_disk
from actual_rules.checks.kinds import matcher_type
from actual_rules.checks.revision import Revision
from actual_rules.config.team import load_settings
from actual_rules.gates.applicable import applicable_to, inferred_with_checks
from actual_rules.gates.checking import run_checks
from actual_rules.gates.diffs import check_diff
from actual_rules.gates.messages import cause
from actual_rules.gates.report_builder import HookPolicy
from actual_rules.gates.turn.outcome import Caller, Gate, Outcome
from actual_rules.gates.turn.rounds import OVERRIDE_LINE, Round, verdict_lines
from actual_rules.gates.turn.session import Session, State
from actual_rules.gates.turn.turns import begin_turn, rule_edits, turn_changes
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError
from actual_rules.model.verdicts import Gap, Report, Verdict
from actual_rules.selectors.by_file import covering
from actual_rules.system.changes import WorkTree

if TYPE_CHECKING:
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.runners.protocol import Runner

# Hosts give a gate 180 s, and drop its answer after that.
JUDGE_SECONDS = 150
_Decide = Callable[[Session | None, State, "ModelJudge | None"], Report]


def start_turn(rules: RuleSet, session_id: str | None, prompt: str = "") -> None:
    """Take the snapshot that the turn is measured from.

    Some hosts hand a denial back as a prompt, and that is no new turn.
    """
    if session_id and f"Session: {session_id}. {OVERRIDE_LINE}" not in prompt:
        with suppress(Exception):
            begin_turn(rules, Session(rules, session_id))


def gate_plan(rules: RuleSet, plan: str, caller: Caller) -> Outcome:
    from actual_rules.gates.plans import check_plan

    def decide(session: Session | None, state: State, judge: "ModelJudge | None") -> Report:
        hook = _policy(rules, session, state)
        return check_plan(rules, plan, judge=judge, limit=caller.limit, hook=hook)

    return _gate("plan", rules, caller, decide)


def gate_turn(rules: RuleSet, caller: Caller) -> Outcome:
    """Check what the agent has changed since `start_turn`."""

    def decide(session: Session | None, state: State, judge: "ModelJudge | None") -> Report:
        changes = turn_changes(rules, session, state.turn, hunks=judge is not None)
        hook = _policy(rules, session, state)
        return check_diff(rules, changes, judge=judge, limit=caller.limit, hook=hook)

    return _gate("impl", rules, caller, decide)


def check_written(rules: RuleSet, paths: Sequence[str], session_id: str | None) -> Outcome:
    """Run the checks on repository-relative files that were just written. No round is used.

    The outcome is `pass`, or a `deny` whose message is for the agent's context.
    """
    try:
        verdicts = _faults_in(rules, paths, session_id) if _may_fail(rules, paths) else []
    except Exception:
        return Outcome("pass")  # The gate at the turn's end reports what went wrong.
    if not verdicts:
        return Outcome("pass")
    opening = "This edit breaks the repository's rules. Fix it before you end your turn."
    return Outcome("deny", "\n".join([opening, *verdicts]))


def failure_notice(gate: str, error: Exception) -> Outcome:
    what = "plan" if gate == "plan" else "change"
    return Outcome("notice", f"actual: this {what} was not checked: {cause(error)}")


def _gate(gate: Gate, rules: RuleSet, caller: Caller, decide: _Decide) -> Outcome:
    try:
        session, state = _open(rules, caller.session_id)
        mode, faults = _judge_mode(rules, state)
        judge = _judge(caller) if caller.may_judge and mode != "off" else None
        report = decide(session, state, judge)
        if gate == "impl" and not (report.files or report.rule_edits):
            report = Report(idle=report.idle)  # A turn that only talked has nothing to hear of.
        else:
            verdicts = _as_advice(report.verdicts) if mode == "advise" else report.verdicts
            report = report._replace(verdicts=verdicts, gaps=(*report.gaps, *faults))
        return Round(gate, report, caller, rules, tuple(state.overrides)).finish(session)
    except Exception as error:
        return failure_notice(gate, error)


def _open(rules: RuleSet, session_id: str | None) -> tuple[Session | None, State]:
    session = Session(rules, session_id) if session_id else None
    return session, session.read() if session else State()


def _as_advice(verdicts: Sequence[Verdict]) -> tuple[Verdict, ...]:
    return tuple(each._replace(only_advises=each.decided_by == "judge") for each in verdicts)


def _policy(rules: RuleSet, session: Session | None, state: State) -> HookPolicy:
    return HookPolicy(state.overrides, rule_edits(rules, session, state.turn))


def _judge_mode(rules: RuleSet, state: State) -> tuple[str, tuple[Gap, ...]]:
    """Settings that cannot be read may have said `off`, so then no model is called."""
    try:
        return state.turn.judge or load_settings(rules.root).gates.judge, ()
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


def _may_fail(rules: RuleSet, paths: Sequence[str]) -> bool:
    """Whether the files have any fault at all, old or new. Most have none, and git is spared."""
    documents = [
        applicable_to(match.document, paths, match.files) for match in covering(rules, paths)
    ]
    documents += [
        applicable_to(document, paths, ()) for document in inferred_with_checks(rules, paths)
    ]
    if not any(applicable.document.checks and applicable.checked_files for applicable in documents):
        return False
    tree = WorkTree(rules.root)
    revisions = [Revision(file) for path in paths if (file := on_disk(tree, path))]
    exemptions = {exemption for revision in revisions for exemption in revision.exemptions}
    checked = run_checks(rules.root, documents, revisions, exemptions)
    conflicts = (checked.conflict(d, rule) for d, _, _ in documents if d.checks for rule in d.rules)
    return any(verdict.blocks and _is_due(verdict) for verdict in conflicts if verdict)


def _is_due(verdict: Verdict) -> bool:
    """A file that must change with this one may well be written next."""
    checks = verdict.document.checks_of(verdict.rule)
    return not any(matcher_type(check.kind).needs_finished_work for check in checks)


def _faults_in(rules: RuleSet, paths: Sequence[str], session_id: str | None) -> list[str]:
    """The whole turn is compared, since a fault may only have moved here from another file."""
    session, state = _open(rules, session_id)
    changes = turn_changes(rules, session, state.turn, hunks=False)
    report = check_diff(rules, changes, hook=_policy(rules, session, state))
    here = (verdict.at(paths) for verdict in report.blocking if _is_due(verdict))
    return verdict_lines([verdict for verdict in here if verdict.findings], "diff")
