"""Checking a change against the rules that govern it: by their checks, else by a judge."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from actual_rules.changes.working_tree import working_changes
from actual_rules.checks.comparing.pairing import added_exemptions
from actual_rules.checks.comparing.revision import Revision
from actual_rules.gates.applicable import (
    ApplicableDocument,
    applicable_to,
    inferred_with_checks,
    lost_checks,
)
from actual_rules.gates.checking import Checked, run_checks
from actual_rules.gates.named_bans import named_bans
from actual_rules.gates.own_files import OwnFiles
from actual_rules.gates.reports.builder import GateOptions, HookPolicy, ReportBuilder
from actual_rules.gates.rule_edits import as_decision, emptied_scopes, rule_edits, with_hidden_rules
from actual_rules.gates.twins import without_twins
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Document, Rule
from actual_rules.model.verdicts import Gap, Judge, Report, Verdict
from actual_rules.selectors.selection import Selection, governing
from actual_rules.system.repository import relative_to

if TYPE_CHECKING:
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.judge.run import Progress
    from actual_rules.judge.scoped_diff import ScopedDiff


def check_diff(
    rules: RuleSet,
    diff: str | Diff | None = None,
    *,
    base: str | None = None,
    staged: bool = False,
    judge: "Judge | ModelJudge | None" = None,
    limit: int = 20,
    progress: "Progress | None" = None,
    hook: HookPolicy | None = None,
) -> Report:
    """Check a unified diff, or else the working tree against HEAD or the branch `base`.

    With `staged`, the index stands in for the working tree.
    Rules with no check go to `judge`, or are only counted. `limit` caps the documents with
    inferred scope. `progress` is told how many rules have been judged, and of how many.
    """
    if not isinstance(diff, Diff):
        diff = _read_change(rules, diff, base, staged, hunks=judge is not None)
    return _decide(with_hidden_rules(rules), diff, GateOptions(judge, limit, progress, hook))


def _read_change(
    rules: RuleSet, diff: str | None, base: str | None, staged: bool, *, hunks: bool
) -> Diff:
    if diff is None:
        return working_changes(rules.root, base, staged=staged, hunks=hunks)
    if base is not None or staged:
        raise UsageError("a diff cannot be combined with a base, or with what is staged")
    from actual_rules.changes.diff_input import supplied_changes

    return supplied_changes(rules.root, diff, relative_to(rules.base, rules.root) or "")


def _decide(rules: RuleSet, diff: Diff, options: GateOptions) -> Report:
    edits = options.hook.edits if options.hook else rule_edits(rules, diff)
    own, earlier_checks = OwnFiles(rules), edits and edits.earlier_checks
    files = [own.without_rule_text(file) for file in diff.files if not own.holds_rules(file.path)]
    revisions = [Revision(file, earlier_checks) for file in files]
    paths = sorted({path for file in files for path in file.paths})
    selection = _selection(rules, paths, revisions, options)
    builder = ReportBuilder(options, selection)
    documents = applicable_documents(rules, paths, selection, builder, revisions)
    for fault in diff.faults:
        builder.add_gap(Gap(fault))
    report = _report(rules, documents, revisions, builder)
    decisions = list(emptied_scopes(rules, files, (each.document for each in documents), edits))
    # In a hook the earlier rules have decided already.
    if edits and not options.hook and (weakened := edits.weakened(paths, options.limit)):
        earlier = _report(rules, weakened, revisions, ReportBuilder(options))
        decisions += map(as_decision, earlier.blocking)
        report = report._replace(judge=report.judge.plus(earlier.judge))
    overridden = options.hook.overridden if options.hook else ()
    report = _with_decisions(report, [each for each in decisions if each.key not in overridden])
    return report._replace(
        files=tuple(file.path for file in diff.files),
        idle=report.idle if diff.files else "nothing changed",
        only_staged=diff.only_staged,
        rule_edits=edits.paths if edits else (),
    )


def _report(
    rules: RuleSet,
    documents: Sequence[ApplicableDocument],
    revisions: Sequence[Revision],
    builder: ReportBuilder,
) -> Report:
    governed = {path for each in documents for path in (*each.judged_files, *each.checked_files)}
    added = added_exemptions(revision for revision in revisions if revision.path in governed)
    void = set(added) if builder.options.hook else set()
    scoped_diff = None
    if builder.options.judge is not None and any(_needs_a_judge(each) for each in documents):
        from actual_rules.judge.scoped_diff import ScopedDiff

        scoped_diff = ScopedDiff(revisions, void, [each.document for each in documents])
    checked = run_checks(rules.root, documents, revisions, void)
    decide_rules(documents, checked, builder, scoped_diff)
    builder.judge(reuse=not rules.rebuild)
    report = builder.report("no rule governs the changed files")._replace(exemptions=tuple(added))
    if not scoped_diff:
        return report
    return report._replace(
        withheld=tuple(sorted(scoped_diff.withheld)),
        summarised=tuple(sorted(scoped_diff.summarised)),
    )


def _needs_a_judge(applicable: ApplicableDocument) -> bool:
    checks = map(applicable.document.checks_of, applicable.document.rules)
    return any(not each or any(check.partial for check in each) for each in checks)


def _with_decisions(report: Report, decisions: Sequence[Verdict]) -> Report:
    """Each takes the place of its rule's verdict, unless the change is blocked for that anyway."""
    blocked = {each.key for each in report.blocking}
    places = {finding[:3] for each in report.blocking for finding in each.findings}
    added = {
        each.key: each
        for each in decisions
        if each.key not in blocked
        and not (each.findings and places.issuperset(f[:3] for f in each.findings))
    }
    if not added:
        return report
    verdicts = (*(each for each in report.verdicts if each.key not in added), *added.values())
    return report._replace(verdicts=verdicts, idle=None)


def applicable_documents(
    rules: RuleSet,
    paths: Sequence[str],
    selection: Selection,
    builder: ReportBuilder,
    revisions: Sequence[Revision] = (),
) -> list[ApplicableDocument]:
    found = {m.document.path: applicable_to(m.document, paths, m.files) for m in selection.matches}
    for document in inferred_with_checks(rules, paths) if paths else ():
        # Nobody can say which files a check that did not load would have covered.
        builder.add_load_errors(lost_checks(document))
        if document.path not in found:
            found[document.path] = applicable_to(document, paths, ())
    for document, ids, files in named_bans(rules, revisions) if builder.options.judge else ():
        if not (document.path in found and found[document.path].judged_files):
            wanted = (rule for rule in document.rules if rule.id in ids or document.checks_of(rule))
            narrowed = document._replace(rules=tuple(wanted))
            found[document.path] = applicable_to(narrowed, paths, files)
    documents = list(found.values())
    if edits := builder.options.hook and builder.options.hook.edits:
        documents = edits.for_files(documents, paths, builder.options.limit)
    return [
        applicable
        for applicable in documents
        if applicable.judged_files or applicable.checked_files
    ]


def decide_rules(
    documents: Sequence[ApplicableDocument],
    checked: Checked,
    builder: ReportBuilder,
    scoped_diff: "ScopedDiff | None",
) -> None:
    for document, judged_files, _ in without_twins(documents):
        for rule in builder.add_document(document):
            if _decide_by_checks(document, rule, checked, builder):
                continue
            if judged_files and builder.is_judged(document, rule) and scoped_diff:
                item = scoped_diff.item(document, rule, judged_files)
                if isinstance(item, Gap):
                    builder.leave_out(document, rule, item)
                else:
                    builder.add_judged(item)


def _decide_by_checks(
    document: Document, rule: Rule, checked: Checked, builder: ReportBuilder
) -> bool:
    """Record what a rule's checks say, and tell whether that settles it."""
    checks = document.checks_of(rule)
    conflict, gaps = checked.conflict(document, rule), list(checked.gaps(document, rule))
    if not conflict and not gaps and (not checks or any(check.partial for check in checks)):
        return False
    if conflict or gaps:
        builder.record(document, rule, conflict or gaps.pop(0))
    elif not builder.is_left_to_a_tool(document, rule):
        builder.record(document, rule, Verdict(document, rule, "conforming", "check"))
    for gap in gaps:
        builder.add_gap(gap)
    return True


def _selection(
    rules: RuleSet, paths: list[str], revisions: list[Revision], options: GateOptions
) -> Selection:
    files = {each.path: each.change for each in revisions}

    def content_of(path: str) -> str:
        return (files[path].after or files[path].before or "") if path in files else ""

    return governing(
        rules,
        files=paths,
        limit=options.limit,
        min_score=options.min_score(rules.root),
        content_of=content_of,
    )
