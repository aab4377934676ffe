"""The verdicts, as one set of changes that includes the sync they call for."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from actual_rules.adoption.packs.installing import installed_as
from actual_rules.adoption.packs.lock import plan_lock, read_lock
from actual_rules.adoption.proposals import Proposal, Verdict
from actual_rules.importing.copies import plan_copy
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.renderers.sync import SyncPlan, plan_sync
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import decode

Decided = Sequence[tuple[Proposal, Verdict]]


def document_changes(decided: Decided, refreshed: Sequence[Change]) -> list[Change]:
    changes = {change.path: change for change in refreshed}
    for proposal, verdict in decided:
        path = proposal.change.path
        if verdict == "suggested" and proposal.suggestion:
            changes[path] = proposal.suggestion
        elif verdict == "rejected" and proposal.withdrawal:
            changes[path] = proposal.withdrawal
        elif verdict == "accepted" and (path in changes or not proposal.amends_new_import):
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


def sync_after(
    rules: RuleSet, changes: Sequence[Change], targets: Sequence[str], decided: Decided = ()
) -> SyncPlan:
    """The sync that these changes to documents will call for. Raises if it would be blocked."""
    documents = {document.path: document for document in rules.documents}
    parsed = {proposal.change: proposal.document for proposal, _ in decided}
    for change in changes:
        if change.after is None:
            del documents[change.path]
        else:
            documents[change.path] = (
                parsed.get(change) or plan_copy(rules, change.path, decode(change.after)).document
            )
    future = RuleSet(rules.root, rules.base, rules.rules_dir)
    future.folders = rules.folders
    future.files = sorted({*rules.files, *documents}) if changes else rules.files
    future.documents = sorted(documents.values(), key=_load_order)
    plan = plan_sync(future, targets)
    plan.raise_if_blocked()
    return plan


def _load_order(document: Document) -> tuple[str, str]:
    return f"/{document.path}".partition("/.actual/")[0], document.path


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
