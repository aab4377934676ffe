"""What a host loads by itself, from the files that documents were imported from."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Sequence

from actual_rules.importing.refresh import source_state
from actual_rules.importing.sources.files import place_of
from actual_rules.model.records import Document, Glob, Scope
from actual_rules.renderers.layout import Placement
from actual_rules.system.changes import WorkTree

# Teams keep one text under several of these names, one for each host.
_CONTEXT_FILES = ("AGENTS.md", "CLAUDE.md", ".github/copilot-instructions.md", ".cursorrules")


def not_yet_loaded(
    documents: Sequence[Document], placement: Placement, tree: WorkTree
) -> list[Document]:
    """The documents that the host needs from us, less the rules that its own files repeat."""
    others: list[Document] = []
    loaded_for: dict[str, list[Scope]] = defaultdict(list)
    for document in documents:
        if document.source_path and _is_loaded(document, placement, tree):
            for rule in document.rules:
                loaded_for[rule.statement].append(document.scope)
        else:
            others.append(document)
    needed = (_without_repeats(document, loaded_for) for document in others)
    return [document for document in needed if document]


def _is_loaded(document: Document, placement: Placement, tree: WorkTree) -> bool:
    """Whether the host reads the document's source, or a copy of it."""
    source = document.source_path or ""
    real, root_file = (
        os.path.realpath(os.path.join(tree.root, path))
        for path in (source, placement.root_file.path)
    )
    if real == root_file or placement.loads(source):
        return os.path.exists(real)
    home = place_of(source)
    if not home or home.kind != "context":
        return False
    copies = filter(placement.loads, (posixpath.join(home.folder, name) for name in _CONTEXT_FILES))
    return any(source_state(tree, path)[0] == document.source_digest for path in copies)


def _without_repeats(document: Document, loaded_for: dict[str, list[Scope]]) -> Document | None:
    """Teams also mirror one rule file into each tool's folder."""
    if not (document.source_path and document.rules):
        return document
    rules = tuple(
        rule
        for rule in document.rules
        if not any(_spans(scope, document.scope) for scope in loaded_for.get(rule.statement, ()))
    )
    return document._replace(rules=rules) if rules else None


def _spans(outer: Scope, inner: Scope) -> bool:
    if outer.kind == "repository":
        return True
    includes_all = _unanchored(outer.includes) >= _unanchored(inner.includes)
    return includes_all and _unanchored(outer.excludes) <= _unanchored(inner.excludes)


def _unanchored(globs: Sequence[Glob]) -> set[str]:
    """Tools disagree on whether `api/**` is anchored, and a mirror has the same words for each."""
    return {glob.text.removeprefix("**/") for glob in globs}
