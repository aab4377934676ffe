"""The form of a model's answer, and what it says of each rule."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator
from pydantic.json_schema import SkipJsonSchema

from actual_rules.judge.questions import Claim, Question, claims_in
from actual_rules.model.verdicts import Opinion

_RANGE = re.compile(r"(\d{1,6})(?:\s*[-\u2013]\s*(\d{1,6}))?")


def _usual_spelling(value: object) -> object:
    word = value.strip().lower() if isinstance(value, str) else value
    return "conforming" if word in ("followed", "not_applicable") else word


def _as_ranges(value: object) -> list[str]:
    parts = value if isinstance(value, list) else [value or ""]
    return [each.strip() for part in parts for each in str(part).split(",") if each.strip()]


_Text = Annotated[str, BeforeValidator(lambda value: value or "")]


class Fault(BaseModel):
    path: _Text = ""
    line: Annotated[int, BeforeValidator(lambda value: value or 0)] = 0
    quote: _Text = ""
    reason: _Text = ""
    rules: list[int]
    kind: Annotated[Literal["clear", "doubtful", "decision"], BeforeValidator(_usual_spelling)]

    def claim(self, rank: int, is_contradicted: bool) -> Claim:
        """A model too weak to judge can still copy some text, so a muddled fault never blocks."""
        is_muddled = is_contradicted or len(self.quote.strip()) < 2 or len(self.reason.split()) < 2
        is_doubtful = is_muddled or self.kind == "doubtful"
        ruling: Literal["requires_decision", "conflicting"]
        ruling = "requires_decision" if self.kind == "decision" else "conflicting"
        return Claim(ruling, self.quote, self.reason, self.path, self.line, is_doubtful, rank)


class RuleAnswer(BaseModel):
    doc_slug: str
    rule_id: str
    verdict: Annotated[
        Literal["conforming", "conflicting", "requires_decision"], BeforeValidator(_usual_spelling)
    ]
    span: _Text = ""
    reason: _Text = ""


# A docstring here would be sent to the model. It is not asked for `verdicts`, which scripts and
# servers that know the rules by name may give instead.
class JudgeAnswer(BaseModel):
    check_word: _Text = ""
    faults: list[Fault] = []
    unbroken: Annotated[list[str], BeforeValidator(_as_ranges)] = []
    verdicts: SkipJsonSchema[list[RuleAnswer]] = []

    def claims(self, questions: Sequence[Question]) -> Iterator[tuple[Question, Claim]]:
        numbered = dict(enumerate(questions, 1))
        unbroken = _numbers(self.unbroken, len(questions))
        for fault in self.faults:
            is_contradicted = any(n in unbroken or n not in numbered for n in fault.rules)
            for rank, number in enumerate(n for n in fault.rules if n in numbered):
                yield numbered[number], fault.claim(rank, is_contradicted)
        for number in unbroken:
            yield numbered[number], Claim("conforming")
        opinions = (Opinion(*each.model_dump().values()) for each in self.verdicts)
        yield from claims_in(opinions, questions)


def _numbers(ranges: Iterable[str], count: int) -> set[int]:
    """Anything but numbers and ranges, such as `1-9 except 4`, stands for no rule."""
    numbers: set[int] = set()
    for each in map(_RANGE.fullmatch, ranges):
        if not each:
            return set()
        numbers.update(range(max(int(each[1]), 1), min(int(each[2] or each[1]), count) + 1))
    return numbers
