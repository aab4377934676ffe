"""What `rules index` and `--explain` report: the index's counts, and a baseline to compare with."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.selectors.lexical.content_index import ContentIndex
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.lexical.words import terms
from actual_rules.system.cache import FORMAT_VERSION


class IndexStats(NamedTuple):
    source: str
    content_digest: str
    format_version: int
    documents: int
    inactive_documents: int
    path_globs: int
    documents_with_declared_paths: int
    documents_with_derived_paths: int
    distinct_terms: int
    documents_without_globs: int
    ubiquitous_terms: list[str]


def index_stats(rules: RuleSet) -> IndexStats:
    """Compile the whole index, and count what it holds."""
    folders, active = rules.folders, rules.active
    words = WordIndex(rules, folders, inferred_only=False)
    distinct_terms, ubiquitous, derived = words.summary()
    if any(folder.count("inferred") for folder in folders):
        # Built now, so that the first brief does not wait for it.
        WordIndex(rules, rules.folders_for([]), inferred_only=True)
    if words.has_hints or any(document.scope.kind == "declared" for document in active):
        ContentIndex(rules)  # And this, so that the first plan does not.
    origins = {folder.origin for folder in folders}
    declared = sum(bool(document.scope.includes) for document in active)
    return IndexStats(
        source="rebuilt" if rules.rebuild else "cached" if origins == {"cached"} else "built",
        content_digest=hashlib.sha256("".join(f.digest for f in folders).encode()).hexdigest(),
        format_version=FORMAT_VERSION,
        documents=len(active),
        inactive_documents=len(rules.documents) - len(active),
        path_globs=sum(len(document.scope.includes) for document in active),
        documents_with_declared_paths=declared,
        documents_with_derived_paths=derived,
        distinct_terms=distinct_terms,
        documents_without_globs=len(active) - declared - derived,
        ubiquitous_terms=ubiquitous,
    )


def filename_scan(
    rules: RuleSet, plan: str, files: Sequence[str]
) -> list[tuple[Document, list[str]]]:
    """The baseline: the documents whose slug shares terms with the query, the most first."""
    asked = set(terms(" ".join([plan, *files])))
    shared = [(each, sorted(asked.intersection(terms(each.slug)))) for each in rules.active]
    return sorted((each for each in shared if each[1]), key=lambda each: -len(each[1]))
