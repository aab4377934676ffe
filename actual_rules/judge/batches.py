"""Grouping rules into a judge's calls."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.judge.evidence import Evidence
from actual_rules.model.records import Document, Rule
from actual_rules.model.text import one_line, shortened
from actual_rules.model.verdicts import AskedRule, Case

# A model's time grows with the rules in a call, and its cost with the calls.
FEWEST_PER_CALL = 4
MOST_PER_CALL = 20
_CONTEXT_CHARS = 400
_MOST_CONTEXTS = 3


class JudgeItem(NamedTuple):
    """A rule, and what it is to be judged on."""

    document: Document
    rule: Rule
    evidence: Evidence


class Question:
    """The rules that say the same about the same evidence, which are asked once."""

    def __init__(self, matters: Sequence[JudgeItem]) -> None:
        self.matters = matters
        document, rule, self.evidence = matters[0]
        contexts = list(dict.fromkeys(_context(matter.document) for matter in matters))
        context = " / ".join(contexts[:_MOST_CONTEXTS])
        self.asked = AskedRule(document.slug, rule.id, rule.label, rule.statement, context)

    @property
    def name(self) -> tuple[str, str]:
        return self.asked.doc_slug, self.asked.rule_id


class Batch(NamedTuple):
    questions: tuple[Question, ...]
    case: Case


def questions_of(matters: Iterable[JudgeItem]) -> list[Question]:
    groups: dict[object, list[JudgeItem]] = {}
    for matter in matters:
        said = one_line(matter.rule.statement).removesuffix(".")
        groups.setdefault((matter.rule.level, said, matter.evidence), []).append(matter)
    return [Question(group) for group in groups.values()]


def batches_of(questions: Sequence[Question], concurrency: int) -> list[Batch]:
    """As many batches as can run at once. The rules of one batch share their evidence."""
    calls = sum(len(question.evidence.pieces) for question in questions)
    size = min(max(-(-calls // concurrency), FEWEST_PER_CALL), MOST_PER_CALL)
    groups: dict[Evidence, list[Question]] = {}
    for question in questions:
        groups.setdefault(question.evidence, []).append(question)
    batches = [
        Batch(some, Case(each.subject, text, tuple(q.asked for q in some), len(each.pieces) > 1))
        for each, group in groups.items()
        for some in _chunks(group, size)
        for text in each.pieces
    ]
    # The slowest start first, and the quick ones fill the gaps.
    return sorted(batches, key=lambda batch: -len(batch.questions))


def _chunks(questions: Iterable[Question], size: int) -> Iterator[tuple[Question, ...]]:
    """Two packages may use one slug and id, and an answer could not tell those apart."""
    chunk: dict[tuple[str, str], Question] = {}
    for question in questions:
        if len(chunk) == size or question.name in chunk:
            yield tuple(chunk.values())
            chunk = {}
        chunk[question.name] = question
    yield tuple(chunk.values())


def _context(document: Document) -> str:
    return shortened(f"{document.title}. {document.lead}".strip(), _CONTEXT_CHARS)
