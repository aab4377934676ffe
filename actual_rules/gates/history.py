"""Replaying checks on recent commits, to see which of them they would have stopped."""

from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.changes.commits import Commit, CommitTree, recent_commits
from actual_rules.checks.check_set import CheckSet, ScopedCheck
from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.runner import CheckResult, run_on_change
from actual_rules.gates.own_files import OwnFiles
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.verdicts import Finding
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.git import BlobReader
from actual_rules.system.parallel import Progress, map_on_all_cores

_COMMITS_PER_WORKER = 10


class StoppedCommit(NamedTuple):
    commit: Commit
    findings: Sequence[Finding]


class Replay(NamedTuple):
    """How one check would have treated some commits, the newest first."""

    commits: int  # How many were replayed.
    in_scope: int  # Those that changed a file that the check covers.
    stopped: Sequence[StoppedCommit]
    undecided: Sequence[Commit]  # It found nothing in these, but could not read all of them.


def replay(
    rules: RuleSet, checks: Sequence[ScopedCheck], count: int, *, progress: Progress | None = None
) -> list[Replay]:
    """Run any number of checks on each of the last `count` commits, as the gate would have."""
    commits, own = recent_commits(rules.root, count), OwnFiles(rules)
    check_set = CheckSet(checks, TreeChange((), DiskTree(rules.root, lambda: rules.files)))

    def results_for(commit: Commit) -> dict[int, CheckResult]:
        with BlobReader(rules.root) as blobs:
            tree = CommitTree(rules.root, commit.id, blobs)
            changed = (each for each in tree.file_changes() if not own.holds_rules(each.path))
            revisions = [Revision(own.without_rule_text(each)) for each in changed]
            check_set.change = TreeChange(revisions, tree)
            return {
                number: each for number, each in enumerate(run_on_change(check_set)) if any(each)
            }

    results = map_on_all_cores(results_for, commits, _COMMITS_PER_WORKER, progress)
    by_check: list[list[tuple[Commit, CheckResult]]] = [[] for _ in checks]
    for commit, found in zip(commits, results, strict=True):
        for number, result in found.items():
            by_check[number].append((commit, result))
    return [_replay(len(commits), each) for each in by_check]


def _replay(commits: int, results: list[tuple[Commit, CheckResult]]) -> Replay:
    stopped = [StoppedCommit(commit, each.findings) for commit, each in results if each.findings]
    undecided = [c for c, each in results if not each.findings and (each.unread or each.error)]
    return Replay(commits, len(results), stopped, undecided)
