"""Which rules can apply to a change, and which of them it touches most."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from actual_rules.judge.evidence import Passage
from actual_rules.judge.questions import JudgeItem, Question
from actual_rules.model.languages import languages_of
from actual_rules.model.records import Rule
from actual_rules.model.verdicts import Gap
from actual_rules.selectors.file_kinds import family_of_language
from actual_rules.selectors.lexical.units import EVERYDAY
from actual_rules.selectors.lexical.words import terms

OTHER_LANGUAGE = Gap("about other languages", is_fault=False)
_COMMANDS = Gap("about commands that the change does not name", is_fault=False)
_UNTOUCHED_ADVICE = Gap("advice on other subjects", is_fault=False)

# These are also written inside programs.
_EMBEDDED = frozenset({"css", "scss", "html", "sql", "graphql"})
_CODE_SPAN = re.compile(r"`([^`]+)`")
_IDENTIFIER = re.compile(r"[A-Za-z_]\w+")
_BASE_SCORE, _NAMED_WEIGHT, _NARROW_SCOPE_WEIGHT, _ADVICE_WEIGHT = 0.1, 0.5, 0.125, 0.7
_SIZE_POWER = 0.25
_LEAST_SHARE = 0.4  # Of a piece of advice's words, for the change to touch its subject.


def files_in_language(rule: Rule, files: tuple[str, ...]) -> tuple[str, ...]:
    """The files that a rule about certain languages can govern."""
    if not rule.languages:
        return files
    return tuple(f for f in files if _may_hold(f, rule.languages) or _mentions(rule.statement, f))


def _may_hold(path: str, languages: tuple[str, ...]) -> bool:
    found = _families(tuple(languages_of(path)))
    if not found or found & _families(languages):
        return True
    return not _EMBEDDED.isdisjoint(languages) and any(map(family_of_language, found))


@cache
def _families(languages: tuple[str, ...]) -> frozenset[str]:
    return frozenset(family_of_language(language) or language for language in languages)


def _mentions(statement: str, path: str) -> bool:
    """A rule for Python may still be about `pyproject.toml`."""
    return "." + path.rpartition(".")[2] in statement or path.rpartition("/")[2] in statement


class Choice(NamedTuple):
    asked: list[Question]
    left_out: list[tuple[JudgeItem, Gap]]  # They cannot apply, or only advise.
    unsent: list[Question]  # They are binding, but there is no room for them.


def choose(questions: Sequence[Question], chars: int | None) -> Choice:
    """Every rule that can apply, or with a limit in `chars`, those that the change touches most."""
    relevance = _Relevance(questions)
    reasons = {each: relevance.why_left_out(each, all_advice=chars is None) for each in questions}
    possible = [each for each in questions if not reasons[each]]
    chosen = set(possible if chars is None else relevance.best(possible, chars))
    unsent = [each for each in possible if each not in chosen]
    reasons |= {each: _UNTOUCHED_ADVICE for each in unsent if not each.rule.binding}
    return Choice(
        [each for each in possible if each in chosen],
        [(item, why) for question, why in reasons.items() if why for item in question.items],
        [each for each in unsent if each.rule.binding],
    )


class _Relevance:
    """Compares rules with the changed lines and the paths of the files that they govern."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        self._vocabulary = cache(_Vocabulary)
        self._terms = cache(lambda question: set(terms(question.rule.statement)) - EVERYDAY)

    def why_left_out(self, question: Question, *, all_advice: bool) -> Gap | None:
        if question.rule.about == "commands" and not question.passages[0].is_plan:
            text = self._vocabulary(question.passages).text
            if not any(span in text for span in _CODE_SPAN.findall(question.rule.statement)):
                return _COMMANDS
        if all_advice or question.rule.binding:
            return None
        is_touched = self._named(question) >= 1 or self._share(question) >= _LEAST_SHARE
        return None if is_touched and question.rule.level != "MAY" else _UNTOUCHED_ADVICE

    def best(self, questions: Sequence[Question], chars: int) -> Iterator[Question]:
        """Those that the change touches most, as many as fit."""
        contexts = set()
        for question in sorted(questions, key=self._score, reverse=True):
            size = question.size + len(question.context) * (question.context not in contexts)
            if size <= chars:
                chars -= size
                contexts.add(question.context)
                yield question

    def _score(self, question: Question) -> float:
        """Higher for a rule that is likelier to be broken, and cheaper to send."""
        is_narrow = question.document.scope.kind == "declared"
        touch = self._share(question) + _NAMED_WEIGHT * self._named(question)
        touch += _NARROW_SCOPE_WEIGHT * is_narrow + _BASE_SCORE
        weight = 1 if question.rule.binding else _ADVICE_WEIGHT
        return touch * weight / math.pow(question.size, _SIZE_POWER)

    def _named(self, question: Question) -> float:
        """The largest share of one code span's identifiers that the change has."""
        present = self._vocabulary(question.passages).identifiers
        spans = (set(_IDENTIFIER.findall(s)) for s in _CODE_SPAN.findall(question.rule.statement))
        return max((len(names & present) / len(names) for names in spans if names), default=0)

    def _share(self, question: Question) -> float:
        """How much of what sets the rule apart from the others occurs in the change."""
        present = self._vocabulary(question.passages).terms
        weights = {term: self._rarity[term] for term in self._terms(question)}
        shared = math.fsum(weight for term, weight in weights.items() if term in present)
        return shared / (math.fsum(weights.values()) or 1)

    @cached_property
    def _rarity(self) -> dict[str, float]:
        holders = Counter(term for question in self._questions for term in self._terms(question))
        return {term: math.log(1 + len(self._questions) / n) for term, n in holders.items()}


class _Vocabulary:
    def __init__(self, passages: Sequence[Passage]) -> None:
        changed = (line.text for each in passages for line in each.lines if line.sign in "+-")
        self.text = "\n".join([*(each.path for each in passages), *changed])

    @cached_property
    def identifiers(self) -> set[str]:
        return set(_IDENTIFIER.findall(self.text))

    @cached_property
    def terms(self) -> set[str]:
        return set(terms(" ".join(set(self.text.split()))))
