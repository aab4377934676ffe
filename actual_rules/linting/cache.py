"""Caches a result for each document, so that an edit costs one document's work."""

from collections.abc import Callable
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
