"""Having a model answer from the retrieved passages, and keeping only what they bear out."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from actual_rules.advisor.citations import locate
from actual_rules.advisor.records import Citation, CitedStatement, DecisionPassage, RecordedDecision
from actual_rules.model.text import one_line
from actual_rules.runners.protocol import Deadline, Runner
from actual_rules.system.secrets import masked
from actual_rules.templates.engine import render

DEADLINE_SECONDS = 180

Readings = Mapping[RecordedDecision, Sequence[DecisionPassage]]


class Quotation(BaseModel):
    path: str
    quote: str


class ModelStatement(BaseModel):
    text: str
    citations: list[Quotation]


class AdvisorAnswer(BaseModel):
    covered: bool
    statements: list[ModelStatement]


class Consultation(NamedTuple):
    covered: bool
    points: tuple[CitedStatement, ...] = ()
    withheld: int = 0  # Statements that cited nothing, or something that is not there.


def consult(runner: Runner, question: str, readings: Readings) -> Consultation:
    decisions = [_described(subject, passages) for subject, passages in readings.items()]
    prompt = json.dumps({"question": question, "decisions": decisions}, ensure_ascii=False)
    system = render("advisor.md.j2")
    answer = runner.ask(system, prompt, AdvisorAnswer, Deadline(DEADLINE_SECONDS)).answer
    if not answer.covered:
        return Consultation(False)
    points = tuple(filter(None, (_checked(each, readings) for each in answer.statements)))
    return Consultation(True, points, len(answer.statements) - len(points))


def _described(subject: RecordedDecision, passages: Sequence[DecisionPassage]) -> dict[str, object]:
    return {
        "title": subject.title,
        "status": subject.standing,
        "in_force": subject.in_force,
        "excerpts": [
            {"path": path, "section": section, "text": masked("\n\n".join(p.text for p in group))}
            for (path, section), group in groupby(passages, lambda each: (each.path, each.section))
        ],
    }


def _checked(statement: ModelStatement, readings: Readings) -> CitedStatement | None:
    """One invented quotation discredits a statement, whatever else it cites."""
    citations = [_citation(quotation, readings) for quotation in statement.citations]
    if not (citations and all(citations) and statement.text.strip()):
        return None
    return CitedStatement(one_line(statement.text), tuple(dict.fromkeys(filter(None, citations))))


def _citation(quotation: Quotation, readings: Readings) -> Citation | None:
    for subject, passages in readings.items():
        named = [passage for passage in passages if passage.path == quotation.path]
        if passage := locate(quotation.quote, named):
            return Citation(subject, passage)
    return None
