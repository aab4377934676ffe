"""A turn: everything that happens between two of the user's prompts."""

import os
from contextlib import suppress

from actual_rules.changes.attribution import agent_changes
from actual_rules.changes.reflog import History, mark_of
from actual_rules.changes.snapshots import Snapshot, SnapshotRepo
from actual_rules.changes.working_tree import changes_between, working_changes
from actual_rules.config.team import load_settings
from actual_rules.gates.turn.rules import RuleEdits, edits_since, keep_rules
from actual_rules.gates.turn.session import Session, Turn, sessions_folder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff
from actual_rules.model.errors import ActualError


def begin_turn(rules: RuleSet, session: Session) -> None:
    """Take a new snapshot, and give every rule its rounds again."""
    turn = Turn()
    # Whatever fails is then read as it is at the turn's end.
    with suppress(ActualError):
        turn = _snapshot(rules, session)
    with suppress(ActualError):
        turn.judge = load_settings(rules.root).gates.judge
    turn.rules = keep_rules(rules, sessions_folder())
    with session.changing() as state:
        state.turn = turn
        state.plan.start_again()
        state.impl.start_again()


def turn_changes(rules: RuleSet, session: Session | None, turn: Turn, *, hunks: bool) -> Diff:
    """The agent's own work; without a snapshot, all that is not committed."""
    if not (repo := _snapshots_of(rules, session, turn)):
        return working_changes(rules.root, hunks=hunks)
    now = repo.snapshot()
    start, end = agent_changes(repo, History(repo, turn.mark), turn.tree, now.tree)
    trees = Snapshot(start, turn.left_out), now._replace(tree=end)
    return changes_between(repo, *trees, hunks=hunks)


def rule_edits(rules: RuleSet, session: Session | None, turn: Turn) -> RuleEdits | None:
    """The agent's edits. Rules that a pull or a checkout brought in apply at once."""
    edits = edits_since(rules, turn.rules, sessions_folder())
    if not (edits and (repo := _snapshots_of(rules, session, turn))):
        return edits
    now = repo.snapshot().tree
    start, end = agent_changes(repo, History(repo, turn.mark), turn.tree, now)
    changed, by_agent = (
        {each.new_path for each in repo.differences(*trees, renames=False)}
        for trees in ((turn.tree, now), (start, end))
    )
    return edits.without(changed - by_agent)


def _snapshots_of(rules: RuleSet, session: Session | None, turn: Turn) -> SnapshotRepo | None:
    if session and turn.tree and os.path.isdir(session.objects):
        return SnapshotRepo(rules.root, session.objects)
    return None


def _snapshot(rules: RuleSet, session: Session) -> Turn:
    os.makedirs(sessions_folder(), mode=0o700, exist_ok=True)
    repo = SnapshotRepo(rules.root, session.objects)
    tree, left_out = repo.snapshot()
    return Turn(tree, left_out, mark_of(repo))
