"""Which decisions bear on a question, and whether any does.

A decision's score is the share of the question that it accounts for, from 0 to 1. Rare words
weigh most. A word that no decision has counts against them all, since it is the best sign that
the question is about something else.
"""

import math
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from actual_rules.advisor.decision_index import DecisionIndex
from actual_rules.advisor.records import RecordedDecision
from actual_rules.advisor.vocabulary import QuestionWord, document_terms, question_words
from actual_rules.index.ruleset import RuleSet

_FRAMING_WEIGHT = 0.1
_FOCUS_WEIGHT = 2
# The strength of a word in a title, or all over a text.
_PLAINLY = 0.7
# Keeps a question of framing words alone from being "wholly" accounted for.
_LEAST_WEIGHT = math.log(2)
_LEAST_SURPRISE = 0.4
_AMPLE_VOCABULARY = 1500
_MAX_HITS = 12
# `ADR 12`, `R-DB-001` or `src/db.py`.
_NAME = re.compile(
    r"\bADR[ _#-]*+\d+\b|(?<![\w@\[\]./])[./]*+[\w@\[\]]++(?:[/.-]++[\w@\[\]]++)+", re.IGNORECASE
)


class QueryTerm(NamedTuple):
    """A term or a name from the question, and how strongly each decision has it."""

    term: str
    weight: float
    strengths: dict[int, float]
    unknown_word: str | None = None


class ScoredDecision(NamedTuple):
    subject: RecordedDecision
    score: float


class QuestionSearch:
    def __init__(self, rules: RuleSet, index: DecisionIndex, question: str) -> None:
        self._rules = rules
        self._index = index
        self._query_terms = {each.term: each for each in self._terms_in(question)}
        self._total = max(sum(each.weight for each in self._query_terms.values()), _LEAST_WEIGHT)

    @property
    def unknown_words(self) -> tuple[str, ...]:
        words = (each.unknown_word for each in self._query_terms.values())
        return tuple(dict.fromkeys(filter(None, words)))

    def hits(self) -> list[ScoredDecision]:
        scores: dict[int, float] = defaultdict(float)
        for each in self._query_terms.values():
            for number, strength in each.strengths.items():
                scores[number] += each.weight * strength / self._total
        best = sorted(scores, key=lambda number: (-scores[number], number))[:_MAX_HITS]
        return [ScoredDecision(self._index.subject(number), scores[number]) for number in best]

    def share_in(self, text: str) -> float:
        """How much of the question one passage accounts for."""
        found = {*document_terms(text), *map(str.lower, _NAME.findall(text))}
        return (
            sum(each.weight for term, each in self._query_terms.items() if term in found)
            / self._total
        )

    def _terms_in(self, question: str) -> Iterator[QueryTerm]:
        for name in dict.fromkeys(_NAME.findall(question)):
            if numbers := self._index.named(name) or self._governing(name):
                question = question.replace(name, " ")
                yield QueryTerm(name.lower(), self._idf(0), dict.fromkeys(numbers, 1.0))
        for word in question_words(question):
            known = len(word.parts) < 2 or any(map(self._index.terms.count, word.whole))
            for term in word.whole if known else word.parts:
                yield self._query_term(word, term)

    def _query_term(self, word: QuestionWord, term: str) -> QueryTerm:
        strengths = self._index.terms.strengths(term)
        weight = self._idf(len(strengths)) * (_FOCUS_WEIGHT if word.is_focus else 1)
        unknown = None if strengths else word.text
        if word.only_frames:
            return QueryTerm(term, weight * _FRAMING_WEIGHT, strengths)
        # Related words stand in only while no decision is plainly about the word itself.
        for topic in word.topics if max(strengths.values(), default=0) < _PLAINLY else ():
            for number, strength in self._index.terms.strengths(topic).items():
                strengths[number] = max(strength, strengths.get(number, 0))
        if strengths:
            return QueryTerm(term, weight, strengths, unknown)
        # A few short documents lack most words, so there a missing one says little.
        surprise = min(_LEAST_SURPRISE + self._index.vocabulary_size / _AMPLE_VOCABULARY, 1)
        return QueryTerm(term, weight * surprise, {}, unknown)

    def _idf(self, holders: int) -> float:
        return math.log(2 + self._index.size / (holders + 1))

    def _governing(self, name: str) -> list[int]:
        """The decisions whose header names a file that the question mentions."""
        if "/" not in name and not os.path.isfile(os.path.join(self._rules.base, name)):
            return []
        rules, file = self._rules.place(name)
        covering = rules.covering(file) if file else []
        declared = (document for document in covering if document.scope.kind == "declared")
        return [number for document in declared for number in self._index.named(document.path)]
