"""A model's earlier answers, so that a second round pays only for the files that changed."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from actual_rules.judge.evidence import Passage
from actual_rules.judge.questions import Claim, Question
from actual_rules.system.cache import keep, recall


class VerdictCache:
    """One entry for each judge and set of hunks, which holds the answer for each rule."""

    def __init__(self, identity: str) -> None:
        self._identity = identity
        self._entry = cache(self._read)

    def get(self, question: Question) -> list[Claim] | None:
        stored = self._entry(question.passages).get(question.digest)
        return [Claim(*each) for each in stored] if stored else None

    def put(self, answers: Mapping[Question, Sequence[Claim]]) -> None:
        for question, claims in answers.items():
            self._entry(question.passages)[question.digest] = list(map(tuple, claims))
        for passages in {question.passages for question in answers}:
            keep(self._name(passages), self._entry(passages))

    def _read(self, passages: Sequence[Passage]) -> dict[str, Any]:
        return recall(self._name(passages)) or {}

    def _name(self, passages: Sequence[Passage]) -> str:
        """A digest, since a server's address may hold a password."""
        parts = " ".join([self._identity, *(passage.digest for passage in passages)])
        return f"verdicts {hashlib.sha256(parts.encode()).hexdigest()}"
