"""The verdicts, as one set of changes that includes the sync they call for."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from actual_rules.adoption.packs.installing import installed_as
from actual_rules.adoption.packs.lock import plan_lock, read_lock
from actual_rules.adoption.proposals import Proposal, Verdict
from actual_rules.index.ruleset import RuleSet
from actual_rules.renderers.sync import SyncPlan, plan_sync
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import decode

Decided = Sequence[tuple[Proposal, Verdict]]


def accepted_sources(decided: Decided) -> set[str]:
    return {each.source for each, said in decided if each.origin == "import" and said == "accepted"}


def document_changes(decided: Decided) -> list[Change]:
    changes, allowed = {}, {None, *accepted_sources(decided)}
    for proposal, verdict in decided:
        path = proposal.change.path
        if verdict == "suggested" and proposal.suggestion:
            changes[path] = proposal.suggestion
        elif verdict == "rejected" and proposal.withdrawal:
            changes[path] = proposal.withdrawal
        elif verdict == "accepted" and proposal.needs in allowed:
            changes[path] = proposal.change
    return [change for change in changes.values() if change.action != "keep"]


def lock_changes(tree: WorkTree, decided: Decided) -> list[Change]:
    lock = read_lock(tree)
    for proposal, verdict in decided:
        if proposal.origin == "team-pack" and verdict == "accepted":
            locked, name = lock[proposal.source], proposal.key.split("/", 2)[2]
            installed = installed_as(proposal.change.path, decode(proposal.change.after or b""))
            documents = {**locked.documents, name: installed}
            unused = [each for each in locked.unused if each != name]
            update = {"documents": documents, "unused": unused}
            lock[proposal.source] = locked.model_copy(update=update)
    return plan_lock(tree, lock)


def sync_after(rules: RuleSet, changes: Sequence[Change], targets: Sequence[str]) -> SyncPlan:
    """The sync that these changes will call for. Raises if it would be blocked."""
    plan = plan_sync(rules.with_changes(changes), targets)
    plan.raise_if_blocked()
    return plan


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C and a polite kill back until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    handlers = [signal.signal(each, lambda number, _: held.append(number)) for each in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, handlers, strict=True):
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
