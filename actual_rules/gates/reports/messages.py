"""The sentences that all report formats share."""

from collections.abc import Iterator

from actual_rules.model.errors import ActualError
from actual_rules.model.text import counted, listed, one_line, shortened
from actual_rules.model.verdicts import Report, Subject, Verdict

_QUOTED_CHARS = 240


def label(verdict: Verdict) -> str:
    if verdict.advises:
        return "ADVICE"
    return "CONFLICT" if verdict.ruling == "conflicting" else "DECISION"


def verdict_line(verdict: Verdict, subject: Subject) -> str:
    """One line for an agent. It holds no slug, so the agent cannot assemble an override."""
    rule, reason, span = verdict.rule, verdict.reason, verdict.span
    places = [f"{finding.path}:{finding.line}" for finding in verdict.findings]
    if verdict.decided_by == "check":
        first = verdict.findings[0]
        reason, span = f"{places[0]} {first.reason}", first.text or first.path
        reason += f", as at {listed(places[1:])}" if places[1:] else ""
    elif subject == "diff" and places:
        reason = f"{reason} ({places[0]})"
    statement, span = (shortened(text, _QUOTED_CHARS) for text in (rule.statement, span))
    head = f"{label(verdict)} {rule.id} ({rule.label})"
    return one_line(f'{head}: {reason} — rule: "{statement}" — {subject}: "{span}"')


def coverage(report: Report) -> str:
    """`12 of 40 rules decided (3 by checks, 9 by the judge); 1 blocking`."""
    counts = {"by checks": report.checked, "by the judge": len(report.verdicts) - report.checked}
    how = ", ".join(f"{count} {way}" for way, count in counts.items() if count)
    text = f"{len(report.verdicts)} of {counted(report.total, 'rule')} decided"
    found = {"blocking": len(report.blocking), "advisory": len(report.advisories)}
    endings = "".join(f"; {count} {kind}" for kind, count in found.items() if count)
    return text + (f" ({how})" if how else "") + endings


def outcome(report: Report) -> str:
    """What follows the status. `not_checked` alone would read as a failure."""
    passed = report.status == "not_checked" and not report.fails(strict=True)
    return report.idle or coverage(report) + ("; nothing blocks" if passed else "")


def undecided_reasons(report: Report) -> Iterator[str]:
    """One line for each reason why something was not decided."""
    for gap in report.gaps:
        subject = f"{counted(len(gap.rules), 'rule')}: " if gap.rules else ""
        yield one_line(
            f"{subject}{gap.reason}" + (f". {gap.fix.removesuffix('.')}" if gap.fix else "")
        )
    for problem in report.unloaded:
        yield one_line(f"could not load {problem}")


def detail(report: Report) -> str | None:
    reasons = [report.idle, *undecided_reasons(report)]
    if report.undecided:
        reasons.insert(0, coverage(report))
    return "; ".join(filter(None, reasons)) or None


def omissions(report: Report) -> Iterator[str]:
    """What the judge had no need to see."""
    if report.left_out:
        total = counted(sum(len(each.rules) for each in report.left_out), "rule")
        reasons = ", ".join(f"{len(each.rules)} {each.reason}" for each in report.left_out)
        yield f"{total} left out: {reasons}"
    if report.summarised:
        yield f"the judge saw only a summary of {listed(report.summarised)}"


def remarks(report: Report) -> Iterator[str]:
    """What a reviewer should know, although it decides nothing."""
    for each in report.exemptions:
        yield one_line(f"{each.path}:{each.line} has an exemption from {each.rule}: {each.reason}")
    if report.rule_edits:
        yield f"the rules themselves changed: {listed(report.rule_edits, most=3)}"
    if report.only_staged:
        yield f"checked as staged, although undone on disk: {listed(report.only_staged)}"
    if report.withheld:
        yield f"kept from the judge as likely secrets: {listed(report.withheld)}"


def cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return one_line(": ".join(map(str, filter(None, (error.filename, error.strerror)))))
    named = f"{type(error).__name__}: {error}"
    return one_line(error.message if isinstance(error, ActualError) else named)
