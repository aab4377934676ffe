"""Decisions that might be adopted."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.writer import write_document
from actual_rules.model.records import Document, Glob, Scope
from actual_rules.parsing.checks import entry_of
from actual_rules.parsing.document import parse_document
from actual_rules.system.repository import RULES_FOLDER

Origin = Literal["import", "convention", "pack", "team-pack", "bank", "amendment"]


class Candidate(NamedTuple):
    key: str  # Stable. It is the document's `adr_id`, and what `rejected` lists.
    origin: Origin
    source: str  # Which pack, or other source, it is from.
    slug: str
    draft: DocumentDraft
    evidence: str
    modules: tuple[str, ...] = ()  # Files that import these are good examples of its subject.

    def document(self) -> Document:
        """As it would load. Raises `ParseError` if it would not."""
        text = write_document(self.draft, self.slug)
        return parse_document(text.encode(), f"{RULES_FOLDER}/{self.slug}.md")


class Omitted(NamedTuple):
    """A decision that is not proposed, and why."""

    key: str
    title: str
    reason: str


def draft_of(document: Document) -> DocumentDraft:
    return DocumentDraft(
        document.title,
        tuple(DraftRule(rule.level, rule.statement, rule.id) for rule in document.rules),
        document.lead,
        document.scope.root,
        tuple(written_paths(document.scope)),
        document.scope.languages,
        adr_id=document.adr_id,
        checks=tuple(map(entry_of, document.checks)),
    )


def written_paths(scope: Scope) -> list[str]:
    return [*as_written(scope.includes), *as_written(scope.excludes)]


def as_written(globs: Iterable[Glob]) -> Iterator[str]:
    return iter(dict.fromkeys(glob.written for glob in globs))
