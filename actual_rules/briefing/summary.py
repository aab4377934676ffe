"""A session in one line, as plugins show it above the prompt."""

from typing import NamedTuple

from actual_rules.briefing.session import Session
from actual_rules.briefing.worked_folders import areas
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.text import counted


class Summary(NamedTuple):
    """`x` of the `y` decisions that have a binding rule have reached the agent."""

    x: int
    y: int
    decisions: list[str]
    gaps: int
    areas_without_adr: list[str]
    line: str | None

    @property
    def is_trivial(self) -> bool:
        return not (self.x or self.gaps)


def summarize(rules: RuleSet, session: Session) -> Summary:
    binding = {
        document.decision_key
        for document in rules.active
        if not document.is_reference and any(rule.binding for rule in document.rules)
    }
    briefed = sorted(binding.intersection(session.decisions))
    folders = areas(session.files)
    gaps = [folder for folder, is_governed in folders.items() if not is_governed]
    line = _line(len(briefed), len(binding), len(gaps), len(folders)) if binding else None
    return Summary(len(briefed), len(binding), briefed, len(gaps), gaps, line)


def _line(briefed: int, total: int, gaps: int, folders: int) -> str:
    if not briefed and gaps and gaps == folders:
        where = "area" if gaps == 1 else f"{gaps} areas"
        return f"Actual AI: no ADR covers the {where} you worked in"
    without = f" · {counted(gaps, 'area')} with no ADR" if gaps else ""
    return f"Actual AI: {briefed} of {counted(total, 'ADR')} added to context{without}"
