"""Reads the word index: which decisions use a term, and how alike a text is to each."""

import marshal
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.selectors.lexical.units import SUBJECT_MARK, Mention, Unit
from actual_rules.selectors.lexical.words import TOPIC_MARK, Bag
from actual_rules.selectors.signals import Signals
from actual_rules.system.cache import Content

TESTING = f"{TOPIC_MARK}testing"
_TOPIC_WEIGHT = 0.5


class TermEntry(NamedTuple):
    """A term, a pair of terms or a topic."""

    rarity: float
    postings: Sequence[tuple[int, float, float]]  # A unit, its count, the share of its documents.
    topics: Sequence[str]
    pairs: dict[str, bytes]


_ABSENT = TermEntry(0, (), (), {})


class WordIndex:
    def __init__(
        self, rules: RuleSet, folders: Sequence[RulesFolder], *, inferred_only: bool
    ) -> None:
        def build() -> Content:
            from actual_rules.selectors.lexical.word_tables import build_tables

            active = (each for folder in folders for each in folder.documents() if each.active)
            return build_tables(d for d in active if not (inferred_only and d.scope.includes))

        is_all = all(folder.count("active") == folder.count("inferred") for folder in folders)
        name = "inferred terms" if inferred_only or is_all else "terms"
        self._tables = rules.derived(name, folders, build)
        self._rules = rules
        self._documents: dict[int, Document] = {}
        self._entries: dict[str, TermEntry] = {}
        self.units = [Unit._make(unit) for unit in self._tables.get("units", "")]

    def document(self, unit: int) -> Document:
        """The first of a unit's documents."""
        if unit not in self._documents:
            document = self._rules.document(self.units[unit].paths[0])
            assert document, "the index is built from these documents"
            self._documents[unit] = document
        return self._documents[unit]

    def about(self, topic: str) -> list[int]:
        """The units whose title has a topic."""
        return [number for number, unit in enumerate(self.units) if topic in unit.topics]

    def summary(self) -> tuple[int, list[str], int]:
        """The count of terms, those that every unit has, and the count of documents with paths."""
        return self._tables.get("summary", "")  # type: ignore[no-any-return]

    def entry(self, term: str) -> TermEntry:
        if term not in self._entries:
            self._entries[term] = _decoded(self._tables.get("terms", term))
        return self._entries[term]

    def pair(self, first: str, second: str) -> TermEntry:
        return _decoded(self.entry(first).pairs.get(second))

    def mentions(self, segment: str) -> Sequence[Mention]:
        """The mentioned paths that have this segment."""
        return self._tables.get("paths", segment) or ()

    def found_in(self, bag: Bag) -> Iterator[tuple[tuple[str, ...], int, TermEntry]]:
        """The terms, names and pairs that a text shares with the index, each with its count."""
        for term, count in (bag.names | bag.terms).items():
            if (entry := self.entry(term)) is not _ABSENT:
                yield (term,), count, entry
        for pair, count in bag.pairs.items():
            if (entry := self.pair(*pair)) is not _ABSENT:
                yield pair, count, entry

    def topics_of(self, bag: Bag) -> dict[str, tuple[str, ...]]:
        """A text's topics, each with a term that raises it."""
        return {topic: key for key, _, entry in self.found_in(bag) for topic in entry.topics}

    def compare(self, bag: Bag, signals: Signals, signal: str, scale: float = 1.0) -> None:
        """Add the cosine between a text and each unit. Pairs and topics count on top of terms."""
        length = math.sqrt(sum(_damped(count) ** 2 for count in bag.terms.values()))
        topics: dict[str, tuple[tuple[str, ...], int]] = {}
        for key, count, entry in self.found_in(bag):
            self._add(entry, scale * _damped(count) / length, signals, signal, key)
            for topic in entry.topics:
                first, so_far = topics.get(topic, (key, 0))
                topics[topic] = (first, so_far + count)
        for topic, (key, count) in topics.items():
            weight = scale * _TOPIC_WEIGHT * _damped(count) / length
            self._add(self.entry(topic), weight, signals, signal, (*key, topic))

    def compare_titles(self, signals: Signals) -> None:
        """Add the share of each title that the query holds, for the units that have a signal."""
        for number in signals.units():
            title = self.units[number].title
            for term in (term for term in title if any(term in bag.terms for bag in signals.bags)):
                signals.add("title", {number: title[term] / sum(title.values())}, (term,))

    def compare_subjects(self, keys: Iterable[str], signals: Signals, signal: str) -> None:
        """Add how surely a term or name is one that a unit's scope sentence calls its subject."""
        for key in keys:
            if postings := self.entry(SUBJECT_MARK + key).postings:
                rarity = self.entry(key).rarity
                signals.raise_to(signal, {n: rarity * part for n, part, _ in postings}, (key,))

    def _add(
        self, entry: TermEntry, weight: float, signals: Signals, signal: str, key: tuple[str, ...]
    ) -> None:
        weight *= entry.rarity
        units = self.units
        shares = {n: weight * math.sqrt(count) / units[n].length for n, count, _ in entry.postings}
        signals.add(signal, shares, key)


def _decoded(data: bytes | None) -> TermEntry:
    return TermEntry._make(marshal.loads(data)) if data else _ABSENT


def _damped(count: int) -> float:
    return 1 + math.log(count)
