"""Running checks on every file, as if each were new."""

from collections.abc import Sequence

from actual_rules.changes.contents import has_binary_name, on_disk
from actual_rules.changes.working_tree import nested_files
from actual_rules.checks.check_set import ScopedCheck, scoped_checks
from actual_rules.checks.scan import ScanResult, scan
from actual_rules.checks.scope import FileMasks
from actual_rules.gates.applicable import ApplicableDocument, lost_checks
from actual_rules.gates.checking import Checked
from actual_rules.gates.diffs import decide_rules
from actual_rules.gates.own_files import OwnFiles
from actual_rules.gates.reports.builder import GateOptions, ReportBuilder
from actual_rules.gates.rule_edits import with_hidden_rules
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import FileChange
from actual_rules.model.records import Document
from actual_rules.model.verdicts import Report
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.listing import outside_sparse_checkout
from actual_rules.system.parallel import Progress


def check_tree(rules: RuleSet, *, progress: Progress | None = None) -> Report:
    """Run every check on every file. No judge is asked, and the report lists every exemption."""
    rules = with_hidden_rules(rules)
    paths = checked_paths(rules)
    builder, masks, governing = ReportBuilder(GateOptions()), FileMasks(paths), []
    builder.add_load_errors(rules.errors)
    for document in rules.active:
        if document.scope.kind == "inferred":
            builder.add_load_errors(lost_checks(document))
        # One file is enough to have the rules without a check counted as undecided.
        if not document.is_reference and (first := masks.first_in(masks.in_scope(document.scope))):
            governing.append(ApplicableDocument(_with_paths_advisory(document), (first,), (first,)))
    documents = [each.document for each in governing]
    results, exemptions = scan_tree(rules, scoped_checks(documents), progress=progress)
    decide_rules(governing, Checked(documents, results), builder, None)
    report = builder.report("no rule governs any file")
    return report._replace(files=tuple(paths), exemptions=tuple(exemptions))


def scan_tree(
    rules: RuleSet, checks: Sequence[ScopedCheck], *, progress: Progress | None = None
) -> ScanResult:
    """What each of any number of checks finds in the working tree, in one pass over it."""
    tree = DiskTree(rules.root, lambda: rules.files)

    own, hidden = OwnFiles(rules), set(outside_sparse_checkout(rules.root))
    folders = (path for path in rules.files if path.endswith("/"))
    nested = {file.path: file for each in folders for file in nested_files(tree.work_tree, each)}

    def read(path: str) -> FileChange | None:
        if path in hidden and not has_binary_name(path):
            return FileChange(None, path, unread="it is outside the sparse checkout")
        file = nested.get(path) or on_disk(tree.work_tree, path)
        return file and own.without_rule_text(file)

    return scan(tree, sorted([*checked_paths(rules), *nested]), read, checks, progress)


def checked_paths(rules: RuleSet) -> list[str]:
    """The repository's files, but for those that state the rules."""
    own = OwnFiles(rules)
    return [path for path in rules.files if not own.holds_rules(path)]


def _with_paths_advisory(document: Document) -> Document:
    """A forbidden path may be one that must exist and never change, so here it cannot block."""
    checks = (
        check._replace(advisory=True) if (check.mode, check.kind) == ("forbid", "path") else check
        for check in document.checks
    )
    return document._replace(checks=tuple(checks))
