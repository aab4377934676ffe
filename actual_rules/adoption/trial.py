"""Where candidate checks fail in the repository as it is today."""

from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.runner import CheckResult
from actual_rules.gates.whole_tree import scan_tree
from actual_rules.index.ruleset import RuleSet


class Violations(NamedTuple):
    files: int  # How many the check reads.
    lines: dict[str, list[int]]  # Where it fails.

    @property
    def total(self) -> int:
        return sum(map(len, self.lines.values()))


def try_checks(workspace: Workspace, checks: Sequence[ScopedCheck]) -> list[Violations]:
    rules = RuleSet(workspace.root)
    rules.files = workspace.files
    return list(map(_violations, scan_tree(rules, checks).results))


def _violations(result: CheckResult) -> Violations:
    lines: dict[str, list[int]] = {}
    for finding in result.findings:
        lines.setdefault(finding.path, []).append(finding.line)
    return Violations(result.files, lines)
