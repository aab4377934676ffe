"""What HEAD did during a turn. Its reflog tells the agent's commits from pulls and checkouts."""

import re
import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from actual_rules.changes.snapshots import SnapshotRepo
from actual_rules.system.git import GitError, output_of

_MARK_ENTRIES = 3
_MOST_ENTRIES = 2_000
_OWN = (
    *("commit:", "commit (amend)", "commit (initial)", "commit (cherry-pick)"),
    *("cherry-pick:", "revert:", "am:"),
)
_LOCAL_MOVES = ("merge ", "commit (merge)", "rebase", "reset:", "checkout:")
_REBASE_STEP = re.compile(r"(?:rebase|pull)[^:]*\((\w+)\):")
_REFLOG = ("log", "--walk-reflogs", "--no-show-signature", "--date=unix", "--format=%H %gd %gs")
Move = tuple[str, str]  # From one commit to another.


class Mark:
    """A moment in the repository's history. `head` is empty before the first commit."""

    def __init__(
        self,
        head: str = "",
        reflog: Iterable[str] = (),
        branches: Iterable[str] = (),
        seconds: int = 0,
    ) -> None:
        self.head = head
        self.reflog = list(reflog)  # The newest entries.
        self.branches = list(branches)  # Their commits.
        self.seconds = seconds


def mark_of(repo: SnapshotRepo) -> Mark:
    branches = repo.start("rev-parse", "--branches")
    entries = _reflog(repo, _MARK_ENTRIES)
    return Mark(repo.head or "", entries, output_of(branches).decode().split(), int(time.time()))


class _Step(NamedTuple):
    """HEAD went to `commit`. `resolves` marks a commit with which a stopped rebase went on."""

    commit: str
    action: str
    resolves: bool = False

    @property
    def is_own(self) -> bool:
        return self.action.startswith(_OWN) and not self.resolves

    @property
    def creates_its_commit(self) -> bool:
        stage = _REBASE_STEP.match(self.action)
        return stage[1] not in ("start", "finish") if stage else self.action.startswith(_OWN)


class History:
    """The moves of HEAD since a mark."""

    def __init__(self, repo: SnapshotRepo, mark: Mark) -> None:
        self._repo = repo
        self._mark = mark
        self._head = mark.head or repo.empty_tree()
        steps = _steps_since(repo, mark.reflog)
        self._steps = self._guessed_steps() if steps is None else steps
        self._own = {step.commit for step in self._steps if step.is_own} | self._made_elsewhere()

    def incoming(self) -> Iterator[Move]:
        """A run of moves counts as one, so commits that a rebase replays stay the agent's."""
        settled = at = self._head
        resolved: list[str] = []
        for step in self._steps:
            commit, action, resolves = step
            is_merge = action.startswith("commit (merge)")
            # After `reset --soft HEAD~3` the work of those commits is still there.
            is_rewind = action.startswith("reset:") and self._repo.merge_base(at, commit) == commit
            # A conflict from before the turn is in its snapshot, with both of its sides.
            if is_merge or is_rewind or step.is_own or (resolves and step is self._steps[0]):
                yield from self._run(settled, at, resolved)
                yield from self._merging(at, f"{commit}^2") if is_merge else []
                settled, resolved = commit, []
            elif resolves:
                resolved.append(commit)
            at = commit
        yield from self._run(settled, at, resolved)
        yield from self._merging(at, "MERGE_HEAD") if self._repo.is_merging else []
        yield from self._replayed(self._repo.commit_being_rebased) if self._steps else []

    def left_behind(self) -> list[Move]:
        """The turn's commits on branches that are no longer checked out, oldest first."""
        return [(parent, commit) for commit, parent in reversed(self._elsewhere.items())]

    @cached_property
    def _elsewhere(self) -> dict[str, str]:
        return self._own_among("--branches", "--not", "HEAD") if self._repo.head else {}

    def _run(self, old: str, new: str, resolved: list[str]) -> Iterator[Move]:
        """Of a commit whose conflicts the agent resolved, only its original change came in."""
        yield from self._bringing(old, new)
        for commit in resolved:
            (written,) = self._log("%at %ae %s", "-1", commit)
            earlier = (each.partition(" ") for each in self._log("%H %at %ae %s", old, f"^{new}"))
            if original := next((id_ for id_, _, rest in earlier if rest == written), None):
                yield commit, f"{commit}^"
                yield from self._replayed(original)

    def _replayed(self, commit: str | None) -> list[Move]:
        has_parent = commit and any(self._log("%P", "-1", commit))
        return [(f"{commit}^", commit)] if commit and has_parent and commit not in self._own else []

    def _bringing(self, old: str, new: str) -> Iterator[Move]:
        """The move, and then the way back over any of the turn's own commits that it brings."""
        if old != new:
            while old in self._elsewhere:
                old = self._elsewhere[old]
            yield old, new
            yield from self._own_among(new, f"^{old}").items()

    def _merging(self, ours: str, theirs: str) -> Iterator[Move]:
        if fork := self._repo.merge_base(ours, theirs):
            yield from self._bringing(fork, theirs)

    def _own_among(self, *revisions: str) -> dict[str, str]:
        """Each to its parent, newest first."""
        lines = map(str.split, self._log("%H %P", "--topo-order", *revisions) if self._own else ())
        return {commit: rest[0] for commit, *rest in lines if commit in self._own and rest}

    def _made_elsewhere(self) -> set[str]:
        """The commits that the user's identity made in another worktree, and then brought here.

        That worktree's reflog goes with it, so they are known by being new and not fetched.
        """
        moves = {each.commit for each in self._steps if each.action.startswith(_LOCAL_MOVES)}
        if not (moves and self._mark.head):
            return set()
        pulls = [each.commit for each in self._steps if each.action.startswith("pull")]
        try:
            known = (self._mark.head, *self._mark.branches, *pulls, *self._fetched())
            identity = self._repo.object_id("var", "GIT_COMMITTER_IDENT").partition(">")[0]
            excluded = "".join(f"^{commit}\n" for commit in known)
            new = self._log("%H %ct %cn <%ce", "--no-merges", "--stdin", *moves, stdin=excluded)
        except GitError:
            return set()
        made_here = {step.commit for step in self._steps if step.creates_its_commit}
        rows = (line.split(" ", 2) for line in new)
        mine = {id_ for id_, at, who in rows if who == identity and int(at) >= self._mark.seconds}
        return mine - made_here

    def _fetched(self) -> list[str]:
        """What the last fetch got, and the remote branches but for those that were pushed."""
        remote = self._repo.object_id("rev-parse", "--remotes").split()
        updates = self._log("%H %gs", "--walk-reflogs", "-100", "--remotes") if remote else []
        pushed = {line.partition(" ")[0] for line in updates if line.endswith("update by push")}
        got = [line.partition(" ")[0] for line in updates if not line.endswith("update by push")]
        last = re.findall(r"(?m)^[0-9a-f]{40,}", self._repo.state_file("FETCH_HEAD"))
        return [commit for commit in (*remote, *got, *last) if commit not in pushed]

    def _guessed_steps(self) -> list[_Step]:
        """With no reflog, commits on top of the turn's start are taken for the agent's."""
        now = self._repo.head
        starts = (self._repo.empty_tree(), self._repo.merge_base(self._head, "HEAD"))
        return [_Step(now, "checkout")] if now and self._head not in starts else []

    def _log(self, form: str, *revisions: str, stdin: str = "") -> list[str]:
        command = ("log", "--no-show-signature", "--ignore-missing", f"--format={form}")
        output = self._repo.run(*command, *revisions, "--", stdin=stdin.encode())
        return output.decode(errors="replace").split("\n")[:-1]


def _steps_since(repo: SnapshotRepo, newest: list[str]) -> list[_Step] | None:
    """Oldest first, or `None` if the reflog cannot say. `newest` were its entries at the mark."""
    if newest and _reflog(repo, len(newest)) == newest:
        return []
    entries = _reflog(repo, _MOST_ENTRIES)
    places = (at for at in range(len(entries)) if entries[at : at + len(newest)] == newest)
    start = next(places, None) if newest else len(entries) or None
    if start is None:
        return None
    steps, is_rebasing = [], False
    for entry in reversed(entries[:start]):
        commit, _, action = f"{entry} ".split(" ", 2)
        stage = found[1] if (found := _REBASE_STEP.match(action)) else None
        resolves = stage == "continue" or (is_rebasing and action.startswith("commit:"))
        is_rebasing = stage not in ("finish", "abort", "edit") if stage else is_rebasing
        steps.append(_Step(commit, action, resolves))
    return steps


def _reflog(repo: SnapshotRepo, count: int) -> list[str]:
    output = repo.run(*_REFLOG, f"-{count}", "HEAD", "--") if repo.head else b""
    return output.decode(errors="replace").split("\n")[:-1]
