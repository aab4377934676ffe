"""Checking a change against the rules that govern it: by their checks, else by a judge."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from actual_rules.checks.pairing import added_exemptions
from actual_rules.checks.revision import Revision
from actual_rules.gates.applicable import (
    ApplicableDocument,
    duty_of,
    inferred_with_checks,
    lost_checks,
)
from actual_rules.gates.checking import Checked, run_checks
from actual_rules.gates.own_files import OwnFiles, without_synced_text
from actual_rules.gates.report_builder import GateOptions, ReportBuilder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.model.records import Document, Rule
from actual_rules.model.verdicts import Gap, Judge, Report
from actual_rules.selectors.selection import Selection, governing

if TYPE_CHECKING:
    from actual_rules.judge.scoped_diff import ScopedDiff


def check_diff(
    rules: RuleSet,
    diff: str | None = None,
    *,
    base: str | None = None,
    judge: Judge | None = None,
    limit: int = 20,
) -> Report:
    """Check a unified diff, or else the working tree against HEAD or the branch `base`.

    Rules with no check go to `judge`, or are only counted. `limit` caps the documents with
    inferred scope.
    """
    changes = changes_of(rules, diff, base, hunks=judge is not None)
    return decide_diff(rules, changes, GateOptions(judge, limit))


def changes_of(
    rules: RuleSet, diff: str | None, base: str | None, *, hunks: bool, name: str = "diff"
) -> Diff:
    """`name` says where `diff` came from."""
    if diff is None:
        from actual_rules.changes.working_tree import working_changes

        return working_changes(rules.root, base, hunks=hunks)
    if base is not None:
        raise UsageError("give a diff or a base, not both")
    from actual_rules.changes.diff_input import supplied_changes

    try:
        return supplied_changes(rules.root, diff)
    except ParseError as error:
        raise error.in_file(name) from None


def decide_diff(rules: RuleSet, diff: Diff, terms: GateOptions) -> Report:
    own = OwnFiles(rules)
    files = [without_synced_text(file) for file in diff.files if not own.holds_rules(file.path)]
    revisions = [Revision(file) for file in files]
    paths = sorted({path for file in files for path in (file.old_path, file.new_path) if path})
    selection = _selection(rules, paths, revisions, terms)
    builder = ReportBuilder(terms, selection)
    in_force = duties_for(rules, paths, selection, builder)
    governed = {
        path
        for applicable in in_force
        for path in (*applicable.judged_files, *applicable.checked_files)
    }
    added = added_exemptions([revision for revision in revisions if revision.path in governed])
    void = set(added) if terms.in_hook else set()
    scoped_diff = None
    if terms.judge is not None:
        from actual_rules.judge.scoped_diff import ScopedDiff

        scoped_diff = ScopedDiff(revisions, void)
    decide_duties(in_force, run_checks(rules.root, in_force, revisions, void), builder, scoped_diff)
    for fault in diff.faults:
        builder.note(Gap(fault))
    builder.judge(reuse=not rules.rebuild)
    report = builder.report(
        "no rule governs the changed files" if diff.files else "nothing changed"
    )
    return report._replace(
        files=tuple(file.path for file in diff.files),
        exemptions=tuple(added),
        rule_edits=tuple(sorted({*own.edited(diff.files), *report.rule_edits})),
        withheld=tuple(sorted(scoped_diff.withheld)) if scoped_diff else (),
    )


def duties_for(
    rules: RuleSet, paths: Sequence[str], selection: Selection, builder: ReportBuilder
) -> list[ApplicableDocument]:
    found = {m.document.path: duty_of(m.document, paths, m.files) for m in selection.matches}
    for document in inferred_with_checks(rules, paths) if paths else ():
        # Nobody can say which files a check that did not load would have covered.
        builder.lose(lost_checks(document))
        if document.path not in found:
            found[document.path] = duty_of(document, paths, ())
    in_force = list(found.values())
    if edits := builder.terms.edits:
        in_force = edits.for_files(in_force, paths, builder.terms.limit)
    return [
        applicable for applicable in in_force if applicable.judged_files or applicable.checked_files
    ]


def decide_duties(
    in_force: Sequence[ApplicableDocument],
    checked: Checked,
    builder: ReportBuilder,
    scoped_diff: "ScopedDiff | None",
) -> None:
    for document, judged_files, _ in in_force:
        with_checks = {check.rule for check in document.checks}
        for rule in builder.open(document):
            if rule.id in with_checks:
                builder.record(document, rule, checked.outcome(document, rule))
            elif judged_files and builder.is_judged(document, rule) and scoped_diff:
                _submit(document, rule, judged_files, builder, scoped_diff)


def _submit(
    document: Document,
    rule: Rule,
    files: tuple[str, ...],
    builder: ReportBuilder,
    scoped_diff: "ScopedDiff",
) -> None:
    matter = scoped_diff.matter(document, rule, files)
    if isinstance(matter, Gap):
        builder.record(document, rule, matter)
        return
    builder.matters.append(matter)
    for gap in scoped_diff.unread(files):
        builder.note(gap)


def _selection(
    rules: RuleSet, paths: list[str], revisions: list[Revision], terms: GateOptions
) -> Selection:
    texts = {each.path: each.change.after or each.change.before or "" for each in revisions}
    return governing(
        rules,
        files=paths,
        limit=terms.limit,
        min_score=terms.min_score,
        content_of=lambda path: texts.get(path, ""),
    )
