"""Running every check on every file, as if each were new."""

from itertools import islice

from actual_rules.changes.contents import on_disk
from actual_rules.checks.comparison import AT_FORBIDDEN_PATH
from actual_rules.checks.revision import Revision
from actual_rules.gates.applicable import ApplicableDocument, applicable_to, lost_checks
from actual_rules.gates.checking import Checked, run_checks
from actual_rules.gates.diffs import decide_rules
from actual_rules.gates.own_files import OwnFiles, without_synced_text
from actual_rules.gates.report_builder import GateOptions, ReportBuilder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.verdicts import Exemption, Report, Verdict
from actual_rules.selectors.by_file import covering
from actual_rules.system.changes import WorkTree
from actual_rules.system.parallel import map_on_all_cores

# Files are read a share at a time, so memory does not grow with the repository.
_FILES_PER_SHARE = 200
_SHARES_PER_WORKER = 5


def audit(rules: RuleSet) -> Report:
    """No judge is asked. The report lists every exemption in a checked file."""
    own = OwnFiles(rules)
    paths = [path for path in rules.files if not own.holds_rules(path)]
    builder = ReportBuilder(GateOptions())
    builder.add_load_errors(rules.errors)
    documents = _applicable(rules, paths, builder)
    checked, exemptions = Checked({}, {}), []
    jobs = [(rules.root, share) for share in _shares(documents)]
    for part, found in map_on_all_cores(_check_share, jobs, _SHARES_PER_WORKER):
        checked.add(part)
        exemptions += found
    decide_rules(documents, checked, builder, None)
    report = builder.report("no rule governs any file")
    verdicts = tuple(map(_for_unchanged_files, report.verdicts))
    return report._replace(verdicts=verdicts, files=tuple(paths), exemptions=tuple(exemptions))


def _for_unchanged_files(verdict: Verdict) -> Verdict:
    """A forbidden path may be one that must exist and never change, so here it cannot block."""
    reasons = {finding.reason for finding in verdict.findings}
    return verdict._replace(only_advises=True) if reasons == {AT_FORBIDDEN_PATH} else verdict


def _applicable(
    rules: RuleSet, paths: list[str], builder: ReportBuilder
) -> list[ApplicableDocument]:
    documents = [
        applicable_to(match.document, paths, match.files) for match in covering(rules, paths)
    ]
    if any(folder.count("inferred") for folder in rules.folders):
        for document in (each for each in rules.active if each.scope.kind == "inferred"):
            builder.add_load_errors(lost_checks(document))
            # One file is enough to have its other rules counted as undecided.
            some = list(islice(filter(document.scope.admits, paths), 1))
            documents.append(applicable_to(document, paths, some))
    governing = (applicable for applicable in documents if not applicable.document.is_reference)
    return [applicable for applicable in governing if applicable.judged_files]


def _shares(documents: list[ApplicableDocument]) -> list[list[ApplicableDocument]]:
    paths = sorted(
        {
            path
            for applicable in documents
            if applicable.document.checks
            for path in applicable.checked_files
        }
    )
    share_of = {path: position // _FILES_PER_SHARE for position, path in enumerate(paths)}
    shares: dict[int, list[ApplicableDocument]] = {}
    for applicable in (applicable for applicable in documents if applicable.document.checks):
        document, files = _checks_only(applicable.document), dict[int, list[str]]()
        for path in applicable.checked_files:
            files.setdefault(share_of[path], []).append(path)
        for number, some in files.items():
            shares.setdefault(number, []).append(ApplicableDocument(document, (), tuple(some)))
    return [shares[number] for number in sorted(shares)]


def _checks_only(document: Document) -> Document:
    """Workers are sent no more than they need."""
    return Document(document.path, document.slug, "", "", document.scope, (), document.checks)


def _check_share(job: tuple[str, list[ApplicableDocument]]) -> tuple[Checked, list[Exemption]]:
    root, documents = job
    tree = WorkTree(root)
    paths = sorted({path for applicable in documents for path in applicable.checked_files})
    files = filter(None, (on_disk(tree, path) for path in paths))
    revisions = [Revision(without_synced_text(file)) for file in files]
    exemptions = [exemption for revision in revisions for exemption in revision.exemptions]
    return run_checks(root, documents, revisions, ()), exemptions
