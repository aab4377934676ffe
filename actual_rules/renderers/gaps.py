"""What one agent needs from `sync`: the team's documents, and the gaps that other tools' fill."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from actual_rules.agents.common.context import ContextFiles
from actual_rules.agents.common.target import Placement, Target
from actual_rules.extraction.places import place_of
from actual_rules.extraction.twin_pairs import find_twins
from actual_rules.extraction.twins import twin_key
from actual_rules.importing.stale_names import stale_names
from actual_rules.index.rule_ids import find_quoted
from actual_rules.model.records import LEVEL_RANK, Document, Rule

_RuleName = tuple[str, str]  # A document's path, and a rule's id.
_NAMES_AN_AGENT = re.compile(r"\b(?:Claude|Codex|Copilot|Cursor|Gemini|Windsurf|Kiro|Cline)\b")
_LINES_AROUND_RULES = 14  # In a scoped file: its front matter, markers and headings.
_MOST_MIRRORS = 4


class Gaps:
    def __init__(
        self, documents: Sequence[Document], context: ContextFiles, files: Sequence[str]
    ) -> None:
        self._documents = documents
        self._context = context
        self._files = files

    def needed_by(self, target: Target, placement: Placement) -> list[Document]:
        """The documents that the agent does not load, less the rules that it must not be given.

        Of another tool's file, that is each rule which the agent has in any wording, which is in
        dispute or out of date, or which is addressed to one agent.
        """
        if not any(each.source_path for each in self._documents):
            return list(self._documents)
        sources = self._loaded_sources(target, placement)
        others = [each for each in self._documents if each.source_path not in sources]
        has = _Stated(each for each in self._documents if each.source_path in sources)
        for document in others:
            if not document.is_followed:
                has.add(document, is_loaded=False)
        needed = {each.path: each for each in others if not (each.is_followed and each.rules)}
        # A wider scope comes first, since its rule stands for a narrower one's twin.
        for document in sorted(others, key=lambda each: each.scope.kind != "repository"):
            if document.path not in needed and (rules := self._gaps_in(document, has)):
                needed[document.path] = document._replace(rules=rules)
                has.add(needed[document.path], is_loaded=False)
        return [needed[each.path] for each in others if each.path in needed]

    def _gaps_in(self, document: Document, has: "_Stated") -> tuple[Rule, ...]:
        return tuple(
            rule
            for rule in has.lacking(document)
            if (document.path, rule.id) not in self._withheld
            and (rule.about == "code" or not _NAMES_AN_AGENT.search(rule.statement))
        )

    @cached_property
    def _withheld(self) -> set[_RuleName]:
        disputed = (
            each for twin in find_twins(self._documents) if not twin.agree for each in twin[:2]
        )
        shared = (each for each in self._documents if each.is_followed and each.scope.includes)
        stale = (each[:2] for each in stale_names(self._context.root, self._files, shared))
        return {(document.path, rule.id) for document, rule in (*disputed, *stale)}

    def _loaded_sources(self, target: Target, placement: Placement) -> set[str]:
        """Those that the agent reads itself, also through a link, an import or a copy."""
        linked = {real for path, real in self._links if placement.loads(path)}
        form = placement.scoped
        folder = f"{self._real(form.folder)}{os.sep}" if form else None

        def is_loaded(source: str) -> bool:
            real = self._real(source)
            if real in linked or (
                form and folder and real.startswith(folder) and real.endswith(form.suffix)
            ):
                return True
            copies = filter(placement.loads, target.possible_copies(source))
            return self._context.any_holds([*copies, placement.root_file.path], source)

        return set(
            filter(is_loaded, {each.source_path for each in self._documents if each.source_path})
        )

    @cached_property
    def _links(self) -> list[tuple[str, str]]:
        paths = (path for path in self._files if place_of(path))
        return [
            (path, self._real(path))
            for path in paths
            if os.path.islink(f"{self._context.root}/{path}")
        ]

    def _real(self, path: str) -> str:
        return os.path.realpath(os.path.join(self._context.root, path))


class _Stated:
    """The rules that an agent has so far."""

    def __init__(self, loaded: Iterable[Document]) -> None:
        self._by_key: dict[str, list[tuple[Document, Rule, bool]]] = defaultdict(list)
        self._everywhere: list[Document] = []
        for document in loaded:
            self.add(document)

    def add(self, document: Document, *, is_loaded: bool = True) -> None:
        for rule in (*document.rules, *document.disabled):
            self._by_key[twin_key(rule)].append((document, rule, is_loaded))
        if document.scope.kind == "repository":
            self._everywhere.append(document)

    def lacking(self, document: Document) -> Iterator[Rule]:
        """Teams mirror a file for each tool, and then edit the copies' globs and words apart."""
        twins = {
            rule.id: self._by_key.get(twin_key(rule), [])[: _MOST_MIRRORS * 8]
            for rule in document.rules
        }
        shared = Counter(each.path for its in twins.values() for each, _, _ in its)
        by_path = {each.path: each for its in twins.values() for each, _, _ in its}
        mirrors = [
            by_path[path]
            for path, count in shared.most_common(_MOST_MIRRORS)
            if count > 1 and 2 * count >= len(document.rules)
        ]
        rest = [
            rule
            for rule in document.rules
            if not any(
                (each in mirrors or each.scope.spans(document.scope))
                and (is_loaded or LEVEL_RANK[twin.level] <= LEVEL_RANK[rule.level])
                for each, twin, is_loaded in twins[rule.id]
            )
        ]
        near = [
            *mirrors,
            *(self._everywhere[:_MOST_MIRRORS] if document.scope.kind == "repository" else ()),
        ]
        stated = [rule for each in near for rule in each.rules]
        reworded = (
            find_quoted([("", rule.statement) for rule in rest], stated)
            if stated
            else [None] * len(rest)
        )
        return (
            rule
            for rule, other in zip(rest, reworded, strict=True)
            if not other or LEVEL_RANK[other.level] > LEVEL_RANK[rule.level]
        )


def within_budget(documents: Sequence[Document], max_lines: int) -> tuple[list[Document], int]:
    """The documents for scoped files, and how many of other tools' rules did not fit.

    The team's own are all kept. Of the others, advice goes first, and then the longest documents.
    """
    relayed = [each for each in documents if each.is_followed]
    total = sum(len(each.rules) for each in relayed)
    if total + _LINES_AROUND_RULES * len(relayed) <= max_lines:
        return list(documents), 0
    binding = (d._replace(rules=tuple(r for r in d.rules if r.binding)) for d in relayed)
    kept: dict[str, Document] = {}
    for document in sorted(binding, key=lambda each: (len(each.rules), each.path)):
        if (
            document.rules
            and (max_lines := max_lines - len(document.rules) - _LINES_AROUND_RULES) >= 0
        ):
            kept[document.path] = document
    fitting = [
        kept.get(each.path, each) for each in documents if each.path in kept or not each.is_followed
    ]
    return fitting, total - sum(len(each.rules) for each in kept.values())
