"""The rules that a judge is to decide, and what it answers about them."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from actual_rules.extraction.twins import twin_key
from actual_rules.judge.evidence import Passage
from actual_rules.model.records import LEVEL_RANK, Document, Example, Rule
from actual_rules.model.text import one_line, shortened
from actual_rules.model.verdicts import AskedRule, Gap, Opinion, Ruling

_CONTEXT_CHARS = 300
_EXAMPLE_CHARS = 200
_RULE_OVERHEAD = 12  # Its number and its level.


class JudgeItem(NamedTuple):
    """A rule, and what it is to be judged on."""

    document: Document
    rule: Rule
    passages: tuple[Passage, ...]
    exempt: frozenset[tuple[str, int]] = frozenset()  # The lines hidden from this rule.
    unseen: Gap | None = None  # With files in its scope not shown, it can fail but cannot pass.


class Claim(NamedTuple):
    """What a judge says of a rule. A conflict counts once `span` is found in the change."""

    ruling: Ruling
    span: str = ""
    reason: str = ""
    path: str = ""
    line: int = 0
    is_doubtful: bool = False
    rank: int | None = None  # Of the rule among those that a fault breaks. An `Opinion` has none.


class Question:
    """Rules that say the same, which are asked as one."""

    def __init__(self, items: Sequence[JudgeItem]) -> None:
        self.items = sorted(items, key=lambda i: (LEVEL_RANK[i.rule.level], -len(i.passages)))
        self.document, self.rule, _, self.exempt, _ = self.items[0]
        self.passages = tuple(dict.fromkeys(each for item in items for each in item.passages))

    @property
    def asked(self) -> AskedRule:
        rule = self.rule
        return AskedRule(self.document.slug, rule.id, rule.label, rule.statement, self.context)

    @cached_property
    def context(self) -> str:
        """What the rule's document says that it is about."""
        return shortened(one_line(f"{self.document.title}. {self.document.lead}"), _CONTEXT_CHARS)

    @cached_property
    def examples(self) -> list[Example]:
        """One short good example and one short bad one, if the rule has them."""
        short = (e for e in reversed(self.rule.examples) if len(e.code) <= _EXAMPLE_CHARS)
        return list({example.good: example for example in short}.values())

    @cached_property
    def size(self) -> int:
        """About how many characters it adds to a prompt, apart from its context."""
        return len(self.rule.statement) + sum(len(e.code) for e in self.examples) + _RULE_OVERHEAD

    @cached_property
    def digest(self) -> str:
        said = ascii((self.rule.wording, self.context, self.examples))
        return hashlib.sha256(said.encode()).hexdigest()


def questions_of(items: Iterable[JudgeItem]) -> list[Question]:
    groups: dict[object, list[JudgeItem]] = {}
    for item in items:
        groups.setdefault((twin_key(item.rule), item.exempt), []).append(item)
    return [Question(group) for group in groups.values()]


def claims_in(
    opinions: Iterable[Opinion], questions: Iterable[Question]
) -> Iterator[tuple[Question, Claim]]:
    """An opinion names its rule. A name that two of the questions have decides neither."""
    named: dict[tuple[str, str], set[Question]] = {}
    for question in questions:
        for item in question.items:
            named.setdefault((item.document.slug, item.rule.id), set()).add(question)
    for slug, rule_id, ruling, span, reason in opinions:
        if len(found := named.get((slug, rule_id), set())) == 1:
            yield next(iter(found)), Claim(ruling, span, reason)
