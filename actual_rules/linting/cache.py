"""Caches a result for each document, so that an edit costs one document's work."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import chain
from typing import Any

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.system.cache import keep, recall


def for_each_document(
    rules: RuleSet, topic: str, version: object, compute: Callable[[Document], Any]
) -> dict[str, Any]:
    """Plain data by document path, computed again when a document or `version` has changed."""
    name = "\0".join([topic, rules.root, *(folder.location for folder in rules.folders)])
    state = [folder.digest for folder in rules.folders]
    earlier: tuple[object, dict[str, str], dict[str, Any]] | None = recall(name, version)
    old_state, old_digests, results = earlier or (None, {}, {})
    if old_state != state:
        digests = dict(chain.from_iterable(folder.digests().items() for folder in rules.folders))
        changed = [path for path in digests if old_digests.get(path) != digests[path]]
        documents = filter(None, map(rules.document, changed)) if old_digests else rules.documents
        results |= {document.path: compute(document) for document in documents}
        results = {path: results[path] for path in digests}
        keep(name, (state, digests, results), version)
    return results


def documents_where(
    rules: RuleSet, topic: str, holds: Callable[[Document], bool]
) -> list[Document]:
    """Those of which something holds. No other is loaded."""
    held = for_each_document(rules, topic, None, holds)
    return list(filter(None, (rules.document(path) for path in held if held[path])))


def documents_sharing(
    rules: RuleSet, topic: str, keys_of: Callable[[Document], Collection[str | int]]
) -> list[Document]:
    """Those that have a key in common with another. No other is loaded."""
    keys = for_each_document(rules, topic, None, keys_of)
    counts = Counter(chain.from_iterable(keys.values()))
    shared = {key for key, count in counts.items() if count > 1}
    paths = (path for path in keys if not shared.isdisjoint(keys[path]))
    return list(filter(None, map(rules.document, paths)))
