"""What an import did, or would do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from actual_rules.importing.sources.conversion import Remark
from actual_rules.model.records import Document, Problem
from actual_rules.system.changes import Change

Outcome = Literal["create", "update", "keep", "skip", "fail"]


class Imported(NamedTuple):
    """One source's document. A file with the reference CLI's ADR sections gives several."""

    source: str
    outcome: Outcome
    kind: str = ""  # cursor, claude, copilot, context, adr, activation, managed or markdown.
    document: Document | None = None
    remarks: Sequence[Remark] = ()
    notes_lines: int = 0  # Lines of prose and examples that were kept, though not as rules.
    problem: Problem | None = None  # Why it failed.


class ImportPlan(NamedTuple):
    changes: tuple[Change, ...]
    report: tuple[Imported, ...]
    moved: tuple[str, ...] = ()  # The sources whose text the changes remove.

    @property
    def failures(self) -> list[Problem]:
        return [entry.problem for entry in self.report if entry.problem]
