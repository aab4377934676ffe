"""What an import did, or would do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from actual_rules.model.records import Document, Problem
from actual_rules.system.changes import Change

Outcome = Literal["create", "update", "keep", "skip", "fail"]


class Remark(NamedTuple):
    """Something in a source that its document does not express."""

    line: int
    detail: str


class Imported(NamedTuple):
    """One source's document. A file with the reference CLI's ADR sections gives several."""

    source: str
    outcome: Outcome  # `create` if it is followed from now on, and `keep` if it was already.
    kind: str = ""  # The tool whose file it is, or `context`, `adr`, `markdown` and the like.
    document: Document | None = None
    remarks: Sequence[Remark] = ()
    notes_lines: int = 0  # After a move: lines of prose and examples that were kept as notes.
    problem: Problem | None = None  # Why it failed.


class ImportPlan(NamedTuple):
    changes: tuple[Change, ...]
    report: tuple[Imported, ...]
    moved: tuple[str, ...] = ()  # The sources whose text the changes remove.

    @property
    def failures(self) -> list[Problem]:
        return [entry.problem for entry in self.report if entry.problem]
