"""Reads the word index: which decisions use a term, and how alike a text is to each."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.packing import unpack_scope
from actual_rules.model.records import Document, Glob
from actual_rules.selectors.hints.reading import hints_version, read_hints
from actual_rules.selectors.lexical.inverted_index import InvertedIndex
from actual_rules.selectors.lexical.units import (
    HINT_MARK,
    SUBJECT_MARK,
    Mention,
    Unit,
    count_of,
    rarity_of,
)
from actual_rules.selectors.lexical.words import TOPIC_MARK, Bag
from actual_rules.selectors.signals import Signals
from actual_rules.system.cache import Content, Tables, cached_tables
from actual_rules.system.repository import folders_above

TESTING = f"{TOPIC_MARK}testing"
_TOPIC_WEIGHT = 0.5
_CLEAR_SUBJECT = 0.55  # One of three names in the sentence, if no other decision uses it.


class TermUse(NamedTuple):
    """How the decisions use a term, a pair of terms or a topic."""

    rarity: float
    counts: dict[int, float]  # By unit, for each of its documents.


_UNUSED = TermUse(0, {})


class WordIndex:
    def __init__(
        self, rules: RuleSet, folders: Sequence[RulesFolder], *, inferred_only: bool
    ) -> None:
        def build() -> Content:
            from actual_rules.selectors.lexical.word_tables import build_tables

            active = (each for folder in folders for each in folder.documents() if each.active)
            documents = (d for d in active if not (inferred_only and d.scope.includes))
            return build_tables(documents, read_hints(rules))

        is_all = all(folder.count("active") == folder.count("inferred") for folder in folders)
        kind = "inferred terms" if inferred_only or is_all else "terms"
        name = "\0".join([kind, rules.root, *(folder.location for folder in folders)])
        version = ([folder.digest for folder in folders], hints_version(rules))
        self._tables = (
            Tables(name, version, build, None)
            if rules.rebuild
            else cached_tables(name, version, build)
        )
        self._rules = rules
        self._terms = InvertedIndex(partial(self._tables.get, "terms"))
        self._documents: dict[int, Document] = {}
        self._uses: dict[str, TermUse] = {}
        self.units = [Unit._make(unit) for unit in self._tables.get("units", "")]
        self.has_hints = any(unit.hinted for unit in self.units)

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

    def use_of(self, key: str) -> TermUse:
        if (use := self._uses.get(key)) is None:
            use = _UNUSED
            if self._terms.count(key):
                counts = {n: count_of(each) for n, each in self._terms.strengths(key).items()}
                use = TermUse(rarity_of(key, counts.values(), len(self.units)), counts)
            self._uses[key] = use
        return use

    def mentions(self, segment: str) -> Sequence[Mention]:
        """The mentioned paths that have this segment."""
        return self._tables.get("paths", segment) or ()

    def hinted_for(self, file: str) -> Iterator[tuple[int, Glob]]:
        """The units whose hint has a glob that covers a file, each with the glob."""
        for prefix in (*folders_above(file), file) if self.has_hints else ():
            for unit, packed in self._tables.get("hinted paths", prefix) or ():
                if (scope := unpack_scope(packed)).covers(file):
                    yield unit, scope.includes[0]

    def found_in(self, bag: Bag, mark: str = "") -> Iterator[tuple[str, int, TermUse]]:
        """The terms, names and pairs that a text shares with the index, each with its count."""
        for key, count in bag.keys.items():
            if (use := self.use_of(key + mark)).counts:
                yield key, count, use

    def topics_of(self, bag: Bag) -> dict[str, tuple[str, int]]:
        """A text's topics, each with a key that raises it and the count of all such keys."""
        topics: dict[str, tuple[str, int]] = {}
        for key, count in bag.keys.items():
            for topic in self._topics.get(key, ()):
                first, so_far = topics.get(topic, (key, 0))
                topics[topic] = (first, so_far + count)
        return topics

    def compare(self, bag: Bag, signals: Signals, signal: str, scale: float = 1.0) -> None:
        """Add the cosine between a text and each unit. Pairs and topics count on top of terms."""
        length = math.sqrt(sum(_damped(count) ** 2 for count in bag.terms.values()))
        for key, count, use in self.found_in(bag):
            self._add(use, scale * _damped(count) / length, signals, signal, key)
        for topic, (key, count) in self.topics_of(bag).items():
            weight = scale * _TOPIC_WEIGHT * _damped(count) / length
            self._add(self.use_of(topic), weight, signals, signal, f"{key} {topic}")

    def compare_hints(self, bag: Bag, signals: Signals, signal: str) -> None:
        """Add the rarity of each hinted word that a text has."""
        for key, count, use in self.found_in(bag, HINT_MARK) if self.has_hints else ():
            signals.add(signal, dict.fromkeys(use.counts, use.rarity * _damped(count)), (key,))

    def compare_titles(self, signals: Signals) -> None:
        """Add the share of each title that the query holds, for the units that have a signal."""
        for number in signals.units():
            title = self.units[number].title
            for term in (term for term in title if any(term in bag.terms for bag in signals.bags)):
                signals.add("title", {number: title[term] / sum(title.values())}, (term,))

    def subjects_in(self, bag: Bag) -> Iterator[tuple[str, int]]:
        """Each term or name that a unit's scope sentence has as one of few subjects."""
        for key in bag.names | bag.terms:
            if (rarity := self.use_of(key).rarity) >= _CLEAR_SUBJECT:
                parts = self.use_of(key + SUBJECT_MARK).counts
                yield from ((key, n) for n in parts if rarity * parts[n] ** 0.5 >= _CLEAR_SUBJECT)

    @cached_property
    def _topics(self) -> dict[str, list[str]]:
        return self._tables.get("topics", "")  # type: ignore[no-any-return]

    def _add(self, use: TermUse, weight: float, signals: Signals, signal: str, key: str) -> None:
        weight *= use.rarity
        units = self.units
        shares = {n: weight * math.sqrt(c) / units[n].length for n, c in use.counts.items()}
        signals.add(signal, shares, (key,))


def _damped(count: int) -> float:
    return 1 + math.log(count)
