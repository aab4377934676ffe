"""Running the governing documents' checks on changed files."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from actual_rules.checks.change import TreeChange
from actual_rules.checks.comparison import Comparison
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.revision import Revision, by_path, revisions_of
from actual_rules.checks.scope import covers
from actual_rules.checks.source import CheckError
from actual_rules.gates.applicable import ApplicableDocument
from actual_rules.model.records import Check, Document, Rule
from actual_rules.model.text import counted
from actual_rules.model.verdicts import Exemption, Finding, Gap, Verdict
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.listing import list_files

RuleName = tuple[str, str]  # A document's path and a rule's id.


class Checked(NamedTuple):
    """By rule: what its checks found, and why one of them could not be run."""

    findings: dict[RuleName, list[Finding]]
    failures: dict[RuleName, Gap]

    def add(self, other: "Checked") -> None:
        for name, findings in other.findings.items():
            self.findings.setdefault(name, []).extend(findings)
        self.failures.update(other.failures)

    def outcome(self, document: Document, rule: Rule) -> Verdict | Gap:
        """A fault that was found stands, even where another file could not be read."""
        name = (document.path, rule.id)
        if findings := sorted(self.findings.get(name, ())):
            first, more = findings[0], len(findings) - 1
            reason = f"{first.path}:{first.line} {first.reason}"
            reason += f" (and {counted(more, 'more place')})" if more else ""
            span = first.text or first.path
            return Verdict(document, rule, "conflicting", "check", span, reason, tuple(findings))
        return self.failures.get(name) or Verdict(document, rule, "conforming", "check")


def run_checks(
    root: str,
    documents: Iterable[ApplicableDocument],
    revisions: Iterable[Revision],
    void: Collection[Exemption],
) -> Checked:
    """Exemptions in `void` lift nothing."""
    change = TreeChange(list(revisions), DiskTree(root, lambda: list_files(root)))
    checked, index = Checked({}, {}), by_path(change.revisions)
    for document, _, files in documents:
        covered = revisions_of(files, index) if document.checks else []
        for check in document.checks if covered else ():
            name = (document.path, check.rule)
            findings, gap = _run_check(change, document, check, covered, void)
            checked.findings.setdefault(name, []).extend(findings)
            if gap:
                checked.failures[name] = gap
    return checked


def _run_check(
    change: TreeChange,
    document: Document,
    check: Check,
    revisions: list[Revision],
    void: Collection[Exemption],
) -> tuple[list[Finding], Gap | None]:
    try:
        compiled = CompiledCheck(check, document.scope, change)
    except CheckError as error:
        return [], _failure(document, check, error)
    comparison = Comparison(compiled, f"{document.slug}::{check.rule}", void)
    needs_text = check.kind != "path"
    findings = comparison.findings([r for r in revisions if not (needs_text and r.change.unread)])
    for each in revisions if needs_text else ():
        if each.change.unread and covers(check, document.scope, each.path):
            return findings, Gap(f"{each.path} was not checked: {each.change.unread}")
    gaps = (_failure(document, check, error) for error in comparison.failures.values())
    return findings, next(gaps, None)


def _failure(document: Document, check: Check, error: CheckError) -> Gap:
    return Gap(f"{document.path}:{check.line}: {error.message}", fix=error.fix)
