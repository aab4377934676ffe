"""The advisor's answers, as a person reads them."""

from typing import TYPE_CHECKING

from actual_rules.advisor.records import Answer, RecordedDecision, RelevantDecision
from actual_rules.cli import output
from actual_rules.model.text import counted, one_line, shortened

if TYPE_CHECKING:
    from actual_rules.advisor.hosted import HostedAnswer

_WORDS_CHARS = 200


def show_local(answer: Answer) -> None:
    if answer.outcome == "answered":
        _show_cited(answer)
    elif answer.outcome == "not_covered":
        _show_gap(answer)
    else:
        if not any(finding.subject.in_force for finding in answer.findings):
            output.line(("No decision in force covers this question.\n", "bold"))
        output.line(("Relevant decisions:", "bold"))
        for finding in answer.findings:
            _show_finding(finding)
        if answer.unknown_words:
            words = shortened(", ".join(answer.unknown_words), _WORDS_CHARS)
            output.line(f"\nNo decision mentions: {words}")


def show_hosted(answer: "HostedAnswer") -> None:
    output.line(answer.summary)
    if answer.related:
        output.line(("\nRelated ADRs:", "bold"))
    for adr in answer.related:
        title = one_line(adr.title)
        output.line("  • ", (title, "bold"), f" ({adr.scope}, confidence {adr.confidence:.0%})")
        if adr.url:
            output.line("    ", (adr.url, "cyan"))


def _show_cited(answer: Answer) -> None:
    output.line(answer.text)
    output.line(("\nSources:", "bold"))
    for (subject, passage), number in answer.citations.items():
        place = f"{passage.path}:{passage.line}"
        section = f" > {passage.section}" if passage.section else ""
        output.line(f"[{number}] ", (place, "cyan"), "  ", *_named(subject), (section, "dim"))
        output.line(f'    "{passage.text}"')


def _show_gap(answer: Answer) -> None:
    output.line(("Nothing in this repository's decisions covers this question.", "bold"))
    if not answer.searched:
        output.line("It has no ADRs and no rule documents; `actual adr-bot` proposes some.")
    else:
        output.line(f"Searched {counted(answer.searched, 'decision')}.")
    if answer.nearest:
        output.line("\nThese only share some of its words:")
    for subject in answer.nearest:
        output.line("  ", *_named(subject), "  ", (subject.paths[0], "cyan"))


def _show_finding(finding: RelevantDecision) -> None:
    output.line("\n", *_named(finding.subject))
    for path, line, section, text in finding.passages:
        output.line("  ", (f"{path}:{line}", "cyan"), (f"  {section}".rstrip(), "dim"))
        output.line("    ", text)
    if finding.rules_left_out:
        output.line((f"  ({counted(finding.rules_left_out, 'more rule')} not shown)", "dim"))


def _named(subject: RecordedDecision) -> list[output.Span]:
    standing = "" if subject.in_force else f" [{subject.standing}]"
    return [(subject.title, "bold"), (standing, "bold yellow")]
