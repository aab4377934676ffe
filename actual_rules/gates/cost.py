"""Estimating what the judge will cost at the end of each turn, from recent commits."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import mean, median
from typing import NamedTuple

from actual_rules.changes.commits import Commit, recent_commits
from actual_rules.changes.snapshots import Snapshot
from actual_rules.changes.working_tree import changes_between, temporary_repo
from actual_rules.gates.diffs import check_diff
from actual_rules.gates.reports.builder import HookPolicy
from actual_rules.index.ruleset import RuleSet
from actual_rules.judge.batches import Batch
from actual_rules.judge.model_judge import Claims, JudgeSession, ModelJudge
from actual_rules.judge.prompt import instructions, prompt
from actual_rules.model.diffs import Diff
from actual_rules.model.errors import UsageError
from actual_rules.model.text import counted
from actual_rules.system.git import GitError

_COMMITS = 10
_MOST_FILES = 200  # A larger commit is no agent's turn, and would make the estimate slow.
_CHARS_PER_TOKEN = 3.5


class TurnCost(NamedTuple):
    commits: int
    median_calls: int
    most_calls: int
    mean_tokens: int

    def __str__(self) -> str:
        commits = counted(self.commits, "recent commit")
        if not self.most_calls:
            return f"The judge would have needed no call for {commits}."
        calls = counted(self.median_calls, "call")
        if self.most_calls > self.median_calls:
            calls += f" (at most {self.most_calls})"
        return (
            f"The judge needs about {calls} and {self.mean_tokens:,} input tokens a turn, "
            f"going by {commits}."
        )


class DryJudge(ModelJudge):
    """Keeps the text of each call that a model would get, and decides nothing."""

    def __init__(self) -> None:
        self.calls: list[str] = []

    @contextmanager
    def session(self) -> Iterator[JudgeSession]:
        yield JudgeSession(self._record, self.call_chars)

    def _record(self, batch: Batch) -> Claims:
        self.calls.append(instructions(batch) + prompt(batch))
        return ()


def turn_cost(rules: RuleSet) -> TurnCost | None:
    """Takes each recent commit for a turn. No model is called. `None` if there is no history."""
    try:
        commits = recent_commits(rules.root, _COMMITS)
    except UsageError:  # The folder is no repository.
        return None
    turns = []
    for commit in commits:
        if diff := commit_diff(rules.root, commit, _MOST_FILES):
            judge = DryJudge()
            check_diff(rules, diff, judge=judge, hook=HookPolicy())
            turns.append(judge.calls)
    if not turns:
        return None
    calls = [len(each) for each in turns]
    tokens = mean(sum(map(len, each)) for each in turns) / _CHARS_PER_TOKEN
    return TurnCost(len(turns), int(median(calls) + 0.5), max(calls), int(round(tokens, -2)))


def commit_diff(root: str, commit: Commit, most_files: float = math.inf) -> Diff | None:
    """`None` if it changes more files, or if a partial clone lacks their content."""
    with temporary_repo(root) as repo, suppress(GitError):
        parent = repo.run("rev-parse", f"{commit.id}^@").decode().strip() or repo.empty_tree()
        if len(repo.differences(parent, commit.id, renames=False)) <= most_files:
            return changes_between(repo, Snapshot(parent, {}), Snapshot(commit.id, {}))
    return None
