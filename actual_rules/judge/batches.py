"""Fitting rules and files into as few calls as a model's context allows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from actual_rules.judge.evidence import Passage
from actual_rules.judge.questions import Question
from actual_rules.model.verdicts import Case, Subject
from actual_rules.selectors.file_kinds import is_inert

Item = TypeVar("Item")


class Batch(NamedTuple):
    """One call. `is_partial` says that its rules govern more than it shows."""

    questions: Sequence[Question]
    passages: Sequence[Passage]
    is_partial: bool

    @property
    def subject(self) -> Subject:
        return "plan" if self.passages[0].is_plan else "diff"

    @property
    def size(self) -> int:
        return size_of(self.questions) + sum(each.size for each in self.passages)

    def case(self) -> Case:
        text = "\n".join(passage.plain() for passage in self.passages)
        return Case(self.subject, text, tuple(q.asked for q in self.questions), self.is_partial)


def batches_of(questions: Iterable[Question], limit: int, *, by_scope: bool) -> list[Batch]:
    """Calls of at most `limit` characters. With `by_scope`, a call's rules share all its files."""
    groups: dict[object, list[Question]] = {}
    for question in questions:
        groups.setdefault(question.passages if by_scope else question.exempt, []).append(question)
    parts = (_distinct_names(group) if by_scope else [group] for group in groups.values())
    return [batch for some in parts for group in some for batch in _fitted(group, limit)]


def size_of(questions: Sequence[Question]) -> int:
    return sum(map(len, {q.context for q in questions})) + sum(q.size for q in questions)


def _fitted(questions: Sequence[Question], limit: int) -> Iterator[Batch]:
    """Files are split before rules are, since each part of the rules needs all the files again."""
    rule_room = max(limit - sum(each.size for each in _passages_of(questions)), limit // 2)
    sizes, context = {}, None
    for question in questions:
        sizes[question] = question.size + len(question.context) * (question.context != context)
        context = question.context
    for some in _filled(questions, rule_room, sizes.__getitem__):
        room = max(limit - size_of(some), limit // 4)
        # A hook may stop before the last call, so the first is filled, with code and small files.
        passages = sorted(_passages_of(some), key=lambda each: (is_inert(each.path), each.size))
        parts = (
            p for each in passages for p in each.parts(room // 4 if each.size > room else room)
        )
        pieces = list(_filled(parts, room, lambda part: part.size))
        for piece in pieces:
            piece.sort(key=lambda part: (is_inert(part.path), part.path))
            paths = {part.path for part in piece}
            asked = [q for q in some if any(each.path in paths for each in q.passages)]
            yield Batch(asked, piece, len(pieces) > 1)


def _passages_of(questions: Iterable[Question]) -> list[Passage]:
    passages = {each for scope in {q.passages for q in questions} for each in scope}
    return sorted(passages, key=lambda passage: passage.path)


def _filled(items: Iterable[Item], room: int, size: Callable[[Item], int]) -> Iterator[list[Item]]:
    group: list[Item] = []
    used = 0
    for item in items:
        if group and used + size(item) > room:
            yield group
            group, used = [], 0
        group.append(item)
        used += size(item)
    yield group


def _distinct_names(questions: Iterable[Question]) -> list[list[Question]]:
    """Two packages may use one slug and id, and an `Opinion` could not tell those apart."""
    groups: list[dict[tuple[str, str], Question]] = []
    for question in questions:
        name = question.document.slug, question.rule.id
        group = next((each for each in groups if name not in each), None)
        if group is None:
            groups.append(group := {})
        group[name] = question
    return [list(group.values()) for group in groups]
