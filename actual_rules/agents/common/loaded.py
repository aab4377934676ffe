"""The rules that an agent loads by itself, from the files that documents were imported from."""

from collections import defaultdict
from collections.abc import Sequence

from actual_rules.agents.common.context import ContextFiles
from actual_rules.agents.common.target import Placement, Target
from actual_rules.model.records import Document, Glob, Scope


def not_yet_loaded(
    documents: Sequence[Document], target: Target, placement: Placement, context: ContextFiles
) -> list[Document]:
    """The documents that the agent needs from us, less the rules that its own files repeat."""

    def is_loaded(source: str) -> bool:
        loaded = filter(placement.loads, target.possible_copies(source))
        return context.any_holds([*loaded, placement.root_file.path], source)

    others: list[Document] = []
    loaded_for: dict[str, list[Scope]] = defaultdict(list)
    for document in documents:
        if document.source_path and is_loaded(document.source_path):
            for rule in document.rules:
                loaded_for[rule.statement].append(document.scope)
        else:
            others.append(document)
    needed = (_without_repeats(document, loaded_for) for document in others)
    return [document for document in needed if document]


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
