"""Checking the files that an agent has just written, so that it hears of a fault at once."""

from collections.abc import Sequence

from actual_rules.changes.contents import on_disk
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.kinds import matcher_type
from actual_rules.gates.applicable import applicable_to, inferred_with_checks
from actual_rules.gates.checking import run_checks
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.verdicts import Report, Verdict
from actual_rules.selectors.by_file import covering
from actual_rules.system.changes import WorkTree


def due_in(report: Report, paths: Sequence[str]) -> list[Verdict]:
    """The verdicts that block and then those that advise, with their findings in these files."""
    found = (*report.blocking, *report.advisories)
    here = (verdict.at(paths) for verdict in found if _is_due(verdict))
    return [verdict for verdict in here if verdict.findings]


def may_fail(rules: RuleSet, paths: Sequence[str]) -> bool:
    """Whether the files have any fault at all, old or new. Most have none, and git is spared."""
    documents = [
        applicable_to(match.document, paths, match.files) for match in covering(rules, paths)
    ]
    documents += [
        applicable_to(document, paths, ()) for document in inferred_with_checks(rules, paths)
    ]
    if not any(applicable.document.checks and applicable.checked_files for applicable in documents):
        return False
    tree = WorkTree(rules.root)
    revisions = [Revision(file) for path in paths if (file := on_disk(tree, path))]
    exemptions = {exemption for revision in revisions for exemption in revision.exemptions}
    checked = run_checks(rules.root, documents, revisions, exemptions)
    conflicts = (checked.conflict(d, rule) for d, _, _ in documents if d.checks for rule in d.rules)
    return any(_is_due(verdict) for verdict in conflicts if verdict)


def _is_due(verdict: Verdict) -> bool:
    """A file that must change with this one may well be written next."""
    checks = verdict.document.checks_of(verdict.rule)
    return not any(matcher_type(check.kind).needs_finished_work for check in checks)
