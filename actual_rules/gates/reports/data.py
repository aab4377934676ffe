"""A report as the plain data that `--json` prints."""

import posixpath

from actual_rules.gates.reports import messages
from actual_rules.model.verdicts import Report, Subject, Verdict


def report_data(report: Report, subject: Subject) -> dict[str, object]:
    decided = len(report.verdicts)
    folders = sorted({posixpath.dirname(file) or "." for file in report.files})
    data = {
        "status": report.status,
        "detail": messages.detail(report),
        "runner": report.judge.runner,
        "documents_selected": report.documents,
        "verdicts": list(map(_verdict, report.verdicts)) or None,
        "partial": {"judged": decided, "total": report.total} if report.undecided else None,
        "folders": folders if subject == "plan" else None,
        "counts": {
            "rules": report.total,
            "checked": report.checked,
            "judged": decided - report.checked,
            "undecided": report.undecided,
            "left_out": sum(len(each.rules) for each in report.left_out),
            "blocking": len(report.blocking),
            "advisory": len(report.advisories),
            "files": len(report.files),
        },
        "undecided": [{"reason": gap.reason, "rules": gap.rules} for gap in report.gaps],
        "left_out": [{"reason": each.reason, "rules": each.rules} for each in report.left_out],
        "summarised": report.summarised,
        "unloaded": [problem._asdict() for problem in report.unloaded],
        "exemptions": [exemption._asdict() for exemption in report.exemptions],
        "rule_edits": report.rule_edits,
        "withheld": report.withheld,
        "judge": report.judge._asdict() if report.judge.runner else None,
    }
    return {key: value for key, value in data.items() if value is not None}


def _verdict(verdict: Verdict) -> dict[str, object]:
    repeats = {"repeats": verdict.repeats} if verdict.repeats else {}
    return {
        "doc_slug": verdict.document.slug,
        "rule_id": verdict.rule.id,
        "level": verdict.rule.level,
        "statement": verdict.rule.statement,
        "verdict": verdict.ruling,
        "span": verdict.span,
        "reason": verdict.reason,
        "blocking": verdict.blocks,
        "decided_by": verdict.decided_by,
        "findings": [finding._asdict() for finding in verdict.findings],
        **repeats,
    }
