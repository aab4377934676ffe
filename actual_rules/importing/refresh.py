"""Keeping linked documents in step with their sources.

`sync` and `validate` call this on every run, so the readers are imported only once a source has
changed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.importing.sources.files import place_of, read_source
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError
from actual_rules.model.records import Document, Problem
from actual_rules.system.changes import Change, WorkTree

_LINK = "metadata.actual.source"


class Refresh(NamedTuple):
    changes: tuple[Change, ...] = ()
    documents: tuple[Document, ...] = ()  # As they will be once the changes are applied.
    conflicts: tuple[Problem, ...] = ()  # Documents that are stale, and are left as they are.


def plan_refresh(rules: RuleSet) -> Refresh:
    """The changes that bring each linked document up to date. Nothing is written."""
    problems = stale_sources(rules)
    stale = {problem.path for problem in problems if problem.kind == "stale_import"}
    lost = tuple(problem for problem in problems if problem.path not in stale)
    if not stale:
        return Refresh(conflicts=lost)
    from actual_rules.importing.copies import refresh_documents

    unread = {problem.path for problem in lost}
    linked = [document for document in linked_documents(rules) if document.path not in unread]
    # A changed record may now supersede one that has not changed.
    records = {document.path for document in linked if not place_of(document.source_path or "")}
    chosen = stale | records if stale & records else stale
    refresh = refresh_documents(rules, [each for each in linked if each.path in chosen])
    return refresh._replace(conflicts=(*lost, *refresh.conflicts))


def stale_sources(rules: RuleSet) -> list[Problem]:
    """A `stale_import` for each source that has changed, and a `missing_source` for each lost."""
    linked = linked_documents(rules)
    return list(_stale(WorkTree(rules.root), linked)) if linked else []


def linked_documents(rules: RuleSet) -> list[Document]:
    """The reference CLI also records sources, in its own way; those are not ours to refresh."""
    return [
        document
        for document in rules.documents
        if document.source_path
        and document.source_path.isprintable()
        and f"{_LINK}.imported" in dict(document.header_lines)
    ]


def link_line(document: Document) -> int:
    return dict(document.header_lines).get(f"{_LINK}.path", 1)


def _stale(tree: WorkTree, linked: Sequence[Document]) -> Iterator[Problem]:
    sources = {each.source_path or "" for each in linked}
    states = {path: source_state(tree, path) for path in sources}
    for document in linked:
        source = document.source_path or ""
        digest, fault = states[source]
        if fault:
            fix = (
                "Restore the source or delete this document. `actual rules import` follows a "
                "renamed source, and with `--move` keeps the document without one."
            )
            yield Problem(document.path, link_line(document), "missing_source", fault, fix)
        elif digest != document.source_digest:
            detail = f"its source {source} has changed since it was imported"
            yield Problem(
                document.path, link_line(document), "stale_import", detail, "Run `actual sync`."
            )


def source_state(tree: WorkTree, path: str) -> tuple[str, str]:
    """A source's digest, or why it has none."""
    try:
        source = read_source(tree, path)
    except (ActualError, OSError) as error:
        return "", f"its source {path} cannot be read: {getattr(error, 'strerror', error)}"
    return (source.digest, "") if source else ("", f"its source {path} is gone")
