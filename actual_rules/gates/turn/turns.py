"""A turn: everything that happens between two of the user's prompts."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

from actual_rules.changes.reflog import History, mark_of
from actual_rules.changes.snapshots import Snapshot, SnapshotRepo
from actual_rules.gates.turn.session import Session, Turn, sessions_folder
from actual_rules.index.links import rule_links
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff, FileChange
from actual_rules.model.errors import ActualError
from actual_rules.system.files import read_text
from actual_rules.system.repository import relative_to

# After this long, what lies in the working tree is more likely the user's work than the agent's.
_INTERRUPTED_SECONDS = 4 * 3_600


def begin_turn(rules: RuleSet, session: Session, *, goes_on: bool) -> None:
    """Take a new snapshot, and give every rule its rounds again.

    With `goes_on`, a turn that was interrupted before its gate keeps its snapshot, so that its
    work is checked at the end of this one.
    """
    turn = session.read().turn
    is_recent = time.time() - turn.mark.seconds < _INTERRUPTED_SECONDS
    if not (goes_on and is_recent and not turn.is_checked and has_snapshot(session, turn)):
        turn = Turn()
        with suppress(ActualError):  # With no snapshot, the turn is measured from HEAD.
            turn = _snapshot(rules, session)
    with session.changing() as state:
        state.turn = turn
        state.plan.start_again()
        state.impl.start_again()


def has_snapshot(session: Session | None, turn: Turn) -> bool:
    return bool(session and turn.tree and os.path.isdir(session.objects))


def turn_changes(
    rules: RuleSet,
    session: Session | None,
    turn: Turn,
    *,
    hunks: bool,
    meanwhile: Callable[[], object] = lambda: None,
) -> Diff:
    """The agent's own work, or without a snapshot all that is not committed.

    `meanwhile` runs while git walks the working tree.
    """
    if not (session and has_snapshot(session, turn)):
        from actual_rules.changes.working_tree import working_changes

        return working_changes(rules.root, hunks=hunks)
    repo = SnapshotRepo(rules.root, session.objects)
    now = repo.snapshot(forced=_rule_places(rules), meanwhile=meanwhile)
    history = History(repo, turn.mark)
    if now == (turn.tree, turn.left_out) and not history.left_behind():
        return Diff(())
    from actual_rules.changes.attribution import agent_changes
    from actual_rules.changes.working_tree import changes_between

    start, end = agent_changes(repo, history, turn.tree, now.tree)
    return changes_between(
        repo, Snapshot(start, turn.left_out), now._replace(tree=end), hunks=hunks
    )


def _rule_places(rules: RuleSet) -> list[str]:
    """An edit to the rules must show in a snapshot, even where git ignores them."""
    named = None if rules.follows_config else relative_to(rules.location, rules.root)
    return [".actual", *filter(None, [named]), *rule_links(rules.root, rules.location)]


def outside_edits(rules: RuleSet, turn: Turn) -> list[FileChange]:
    """The turn's edits to a rules folder outside the repository, by absolute path."""
    old, new = turn.outside_rules, _outside_rules(rules)
    return [
        FileChange(path if path in old else None, path if path in new else None, *texts)
        for path in sorted({*old, *new})
        if len(set(texts := (old.get(path), new.get(path)))) > 1
    ]


def _outside_rules(rules: RuleSet) -> dict[str, str]:
    texts = {}
    folders = () if rules.follows_config else rules.folders_for([])
    for folder in (each for each in folders if os.path.isabs(each.path)):
        for path in (f"{folder.path}/{name}" for name in folder.names):
            with suppress(OSError, ActualError):  # A file that cannot be read governs nothing.
                texts[path] = read_text(path)
    return texts


def _snapshot(rules: RuleSet, session: Session) -> Turn:
    os.makedirs(sessions_folder(), mode=0o700, exist_ok=True)
    repo, turn = SnapshotRepo(rules.root, session.objects), Turn()
    turn.outside_rules = _outside_rules(rules)

    def note_history() -> None:
        turn.mark = mark_of(repo)

    turn.tree, turn.left_out = repo.snapshot(forced=_rule_places(rules), meanwhile=note_history)
    return turn
