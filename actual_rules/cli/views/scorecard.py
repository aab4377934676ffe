"""Who decides the rules, as a table."""

from actual_rules.cli import output
from actual_rules.enforcing.scorecard import DECIDERS, Scorecard

_DECIDERS = {
    "checks": "Checks",
    "other_tools": "Other tools",
    "judge": "The judge",
    "nobody": "Nobody",
}


def show_scorecard(card: Scorecard) -> None:
    checked = card.by("checks")
    blocking, in_part = sum(each.blocks for each in checked), sum(each.in_part for each in checked)
    notes = {
        "checks": (
            f"{blocking} block, {len(checked) - blocking} advise; {in_part} cover part of a rule"
        )
        if checked
        else "",
        "other_tools": "your linters and tests",
        "judge": "a model, if a runner is set up",
        "nobody": "agents are only told these",
    }
    rows: list[list[output.Span]] = []
    for decider in DECIDERS:
        faults = card.old_faults(decider)
        count = f"{len(card.by(decider)):,}"
        rows.append(
            [
                _DECIDERS[decider],
                count,
                "-" if faults is None else f"{faults:,}",
                (notes[decider], "dim"),
            ]
        )
    output.line()
    output.table(("Decided by", "Rules", "Old faults", ""), rows)
    for target in (each.target for each in card.rules if each.target.is_reworded):
        output.warning(f"{target.place}: {target.rule.id} was reworded; look at its check again")
