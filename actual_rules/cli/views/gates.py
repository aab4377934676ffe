"""Showing a gate's report, in each format."""

import sys
from collections.abc import Iterator

from actual_rules.cli import output
from actual_rules.cli.gate_options import GateFlags
from actual_rules.gates.reports import messages
from actual_rules.gates.reports.data import report_data
from actual_rules.model.diagnostics import Diagnostic, Severity
from actual_rules.model.text import counted, one_line
from actual_rules.model.verdicts import Report, Subject, Verdict

_STATUS_STYLES = {"conforming": "bold green", "conflicting": "bold red"}
_DECIDERS = {"check": "its check", "judge": "the judge"}
_PLACES_SHOWN = 20


def conclude(report: Report, subject: Subject, root: str, given: GateFlags) -> None:
    """Show the report and exit with its code."""
    if report.judge.calls:
        from actual_rules.gates.reports.logs import record_round

        record_round(report, "plan" if subject == "plan" else "impl", root)
    _show(report, subject, root, given)
    sys.exit(1 if report.fails(strict=given.strict) else 0)


def _show(report: Report, subject: Subject, root: str, given: GateFlags) -> None:
    if given.as_json or given.form == "json":
        output.as_json(report_data(report, subject))
    elif given.form == "sarif":
        from actual_rules.cli.views.sarif import sarif_log

        output.as_json(sarif_log(list(_diagnostics(report, subject)), root))
        output.note(f"{report.status}: {messages.detail(report) or messages.coverage(report)}")
    elif given.form == "github":
        _show_on_github(report, subject, root)
        _show_summary(report)
    else:
        for verdict in (*report.advisories, *report.blocking):
            _show_verdict(verdict)
        _show_summary(report)


def _show_on_github(report: Report, subject: Subject, root: str) -> None:
    from actual_rules.cli.views import github

    diagnostics = list(_diagnostics(report, subject))
    github.print_annotations(diagnostics, root)
    for gap in (gap for gap in report.gaps if gap.is_fault):
        github.print_warning(f"undecided: {one_line(gap.reason)}")
    notes = [
        *messages.remarks(report),
        *messages.omissions(report),
        *(f"undecided: {r}" for r in messages.undecided_reasons(report)),
    ]
    heading = f"actual: {report.status}: {messages.outcome(report)}"
    github.write_summary(heading, diagnostics, notes, root)


def _show_verdict(verdict: Verdict) -> None:
    rule, style = verdict.rule, "bold red" if verdict.blocks else "bold yellow"
    heading = f" {rule.id} ({rule.label}): {one_line(rule.statement)}"
    output.line((messages.label(verdict), style), heading)
    for finding in verdict.findings[:_PLACES_SHOWN]:
        quoted = f": {finding.text}" if finding.text not in ("", finding.path) else ""
        place = f"  {one_line(finding.path)}:{finding.line}: "
        if verdict.decided_by == "check":
            output.line((place, "bold"), finding.reason, (quoted, "cyan"))
        else:
            output.line((place, "bold"), (finding.text, "cyan"))
    if hidden := len(verdict.findings[_PLACES_SHOWN:]):
        output.line((f"  and {counted(hidden, 'more place')}; --json lists them", "dim"))
    if verdict.decided_by == "judge" and verdict.reason:
        output.line(f"  {verdict.reason}")
    source = f"{one_line(verdict.document.file)}:{rule.line}"
    output.line((f"  {source}, decided by {_DECIDERS[verdict.decided_by]}", "dim"))
    output.line()


def _show_summary(report: Report) -> None:
    for remark in (*messages.remarks(report), *messages.omissions(report)):
        output.line(("note: ", "bold cyan"), remark)
    for reason in messages.undecided_reasons(report):
        output.line(("undecided: ", "bold yellow"), reason)
    style = _STATUS_STYLES.get(report.status, "bold yellow")
    output.line((report.status, style), f": {messages.outcome(report)}")


def _diagnostics(report: Report, subject: Subject) -> Iterator[Diagnostic]:
    for verdict in (*report.blocking, *report.advisories):
        rule = verdict.rule
        severity: Severity = "error" if verdict.blocks else "warning"
        title = f"{rule.wording}"
        # A plan is not a file of the repository, so its faults are shown at the rule.
        places = [(f.path, f.line, f.reason, f.text) for f in verdict.findings if subject == "diff"]
        at_rule = (verdict.document.file, rule.line, verdict.reason, verdict.span)
        for path, line, reason, text in places or [at_rule]:
            message = f"{rule.id} {title}\n{reason}" + (f": {text}" if text else "")
            yield Diagnostic(path, line, severity, verdict.key, title, message)
    for each in report.exemptions:
        message = f"{each.rule} is exempted here: {each.reason}"
        yield Diagnostic(each.path, each.line, "note", "exemption", "An exemption", message)
    for path, line, _, detail, fix in report.unloaded:
        yield Diagnostic(path, line, "warning", "unloaded", "A rule was not loaded", detail, fix)
