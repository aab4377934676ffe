"""Running the governing documents' checks, and turning their results into verdicts."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from actual_rules.checks.check_set import CheckSet, scoped_checks
from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.runner import CheckResult, run_on_change
from actual_rules.gates.applicable import ApplicableDocument
from actual_rules.model.records import Check, Document, Rule
from actual_rules.model.text import counted
from actual_rules.model.verdicts import Exemption, Finding, Gap, Verdict
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.listing import list_files

_MOST_NAMED_FILES = 5


class Checked:
    """The results of some documents' checks, which are given in the documents' order."""

    def __init__(self, documents: Sequence[Document], results: Iterable[CheckResult]) -> None:
        self._results: dict[tuple[str, str], list[tuple[Check, CheckResult]]] = {}
        checks = ((document.path, check) for document in documents for check in document.checks)
        for (path, check), result in zip(checks, results, strict=True):
            self._results.setdefault((path, check.rule), []).append((check, result))

    def conflict(self, document: Document, rule: Rule) -> Verdict | None:
        """The findings of an advisory check are given only if the others have none."""
        results = self._results.get((document.path, rule.id), ())
        for is_advice in (False, True):
            found: list[Finding] = []
            for result in (each for check, each in results if check.advisory == is_advice):
                # Two checks of one rule often match the same code.
                seen = {(each.path, each.line) for each in found}
                found += (each for each in result.findings if (each.path, each.line) not in seen)
            if found:
                return _conflict(document, rule, sorted(found), is_advice)
        return None

    def gaps(self, document: Document, rule: Rule) -> Iterator[Gap]:
        """Why a check of the rule did not run, or not on every file."""
        for check, result in self._results.get((document.path, rule.id), ()):
            if error := result.error:
                place = f"{document.file_of(rule.id)}:{check.line_of(*error.at)}"
                yield Gap(f"{place}: {error.message}", fix=error.fix)
            if result.unread:
                yield Gap(_not_checked(sorted(result.unread.items())))


def run_checks(
    root: str,
    documents: Iterable[ApplicableDocument],
    revisions: Sequence[Revision],
    void: Collection[Exemption],
) -> Checked:
    """Exemptions in `void` lift nothing."""
    checked = [each.document for each in documents if each.document.checks and each.checked_files]
    if not checked:
        return Checked((), ())
    change = TreeChange(revisions, DiskTree(root, lambda: list_files(root)))
    return Checked(checked, run_on_change(CheckSet(scoped_checks(checked), change), void))


def _conflict(document: Document, rule: Rule, findings: list[Finding], is_advice: bool) -> Verdict:
    first, more = findings[0], len(findings) - 1
    reason = f"{first.path}:{first.line} {first.reason}"
    reason += f" (and {counted(more, 'more place')})" if more else ""
    span = first.text or first.path
    return Verdict(document, rule, "conflicting", "check", span, reason, tuple(findings), is_advice)


def _not_checked(unread: list[tuple[str, str]]) -> str:
    named = "; ".join(f"{path} was not checked: {why}" for path, why in unread[:_MOST_NAMED_FILES])
    more = len(unread) - _MOST_NAMED_FILES
    return f"{named} (and {counted(more, 'more file')})" if more > 0 else named
