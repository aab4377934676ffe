"""What HEAD did during a turn. Its reflog tells the agent's commits from pulls and checkouts."""

from collections.abc import Iterator
from functools import cached_property

from actual_rules.changes.snapshots import SnapshotRepo
from actual_rules.system.git import GitError

_MARK_ENTRIES = 3
_MOST_ENTRIES = 2_000
_OWN = (
    *("commit:", "commit (amend)", "commit (initial)", "commit (cherry-pick)"),
    *("cherry-pick:", "revert:", "am:"),
)
Move = tuple[str, str]  # From one commit to another.


def reflog_mark(repo: SnapshotRepo) -> list[str]:
    """The newest entries, by which `History` finds the turn's start again."""
    return _reflog(repo, _MARK_ENTRIES)


class History:
    """Since HEAD was `head`, which is empty before the first commit, and its reflog was `mark`."""

    def __init__(self, repo: SnapshotRepo, head: str, mark: list[str]) -> None:
        self._repo = repo
        self._head = head or repo.empty_tree()
        steps = _steps_since(repo, mark)
        self._steps = self._guessed_steps() if steps is None else steps
        self._own = {commit for commit, action in self._steps if action.startswith(_OWN)}

    def incoming(self) -> Iterator[Move]:
        """A run of moves counts as one, so commits that a rebase replays stay the agent's."""
        settled = at = self._head
        for commit, action in self._steps:
            is_merge = action.startswith("commit (merge)")
            # After `reset --soft HEAD~3` the work of those commits is still there.
            is_rewind = action.startswith("reset:") and self._fork(at, commit) == commit
            if is_merge or is_rewind or action.startswith(_OWN):
                yield from self._incoming_move(settled, at)
                yield from self._merging(at, f"{commit}^2") if is_merge else []
                settled = commit
            at = commit
        yield from self._incoming_move(settled, at)
        yield from self._merging(at, "MERGE_HEAD") if self._repo.is_merging else []

    def left_behind(self) -> list[Move]:
        """The turn's commits on branches that are no longer checked out, oldest first."""
        return [(parent, commit) for commit, parent in reversed(self._elsewhere.items())]

    @cached_property
    def _elsewhere(self) -> dict[str, str]:
        return self._own_among("--branches", "--not", "HEAD") if self._repo.head else {}

    def _incoming_move(self, old: str, new: str) -> Iterator[Move]:
        """The move, and then the way back over any of the turn's own commits that it brings."""
        if old != new:
            while old in self._elsewhere:
                old = self._elsewhere[old]
            yield old, new
            yield from self._own_among(new, f"^{old}").items()

    def _merging(self, ours: str, theirs: str) -> Iterator[Move]:
        if fork := self._fork(ours, theirs):
            yield from self._incoming_move(fork, theirs)

    def _own_among(self, *revisions: str) -> dict[str, str]:
        """Each to its parent, newest first."""
        command = ("rev-list", "--topo-order", "--parents", *revisions, "--")
        lines = map(str.split, self._repo.object_id(*command).splitlines() if self._own else ())
        return {commit: rest[0] for commit, *rest in lines if commit in self._own and rest}

    def _guessed_steps(self) -> list[tuple[str, str]]:
        """With no reflog, commits on top of the turn's start are taken for the agent's."""
        now = self._repo.head
        is_ahead = self._head in (self._repo.empty_tree(), self._fork(self._head, "HEAD"))
        return [(now, "checkout")] if now and not is_ahead else []

    def _fork(self, one: str, other: str) -> str | None:
        try:
            return self._repo.object_id("merge-base", one, other)
        except GitError:
            return None


def _steps_since(repo: SnapshotRepo, mark: list[str]) -> list[tuple[str, str]] | None:
    """Each commit that HEAD went to and why, oldest first; `None` if the reflog cannot say."""
    entries = _reflog(repo, _MOST_ENTRIES)
    places = (at for at in range(len(entries)) if entries[at : at + len(mark)] == mark)
    start = next(places, None) if mark else len(entries) or None
    if start is None:
        return None
    fields = (entry.split(" ", 2) for entry in reversed(entries[:start]))
    return [(commit, "".join(action)) for commit, _, *action in fields]


def _reflog(repo: SnapshotRepo, count: int) -> list[str]:
    if not repo.head:
        return []
    options = ("--no-show-signature", "--date=unix", "--format=%H %gd %gs", f"-{count}")
    output = repo.run("log", "--walk-reflogs", *options, "HEAD", "--")
    return output.decode(errors="replace").split("\n")[:-1]
