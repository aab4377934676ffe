"""What goes into a rule document that is yet to be written."""

from collections.abc import Mapping
from typing import NamedTuple

from actual_rules.model.records import CodeBlock, Level


class DraftRule(NamedTuple):
    level: Level
    statement: str
    id: str | None = None  # The writer numbers a rule that has none.


class DocumentDraft(NamedTuple):
    """A draft with no rules is written as a reference decision."""

    title: str
    rules: tuple[DraftRule, ...] = ()
    lead: str = ""
    root: str = ""
    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    status: str | None = None
    adr_id: str | None = None
    candidate_group_id: str | None = None
    moved_from: str | None = None
    checks: tuple[Mapping[str, object], ...] = ()  # Entries of the Checks section, as plain data.
    verify: tuple[CodeBlock, ...] = ()
    accept_when: tuple[str, ...] = ()
    enforcement: str | None = None
    notes: str = ""  # Markdown that is kept for readers and means nothing to the parser.
