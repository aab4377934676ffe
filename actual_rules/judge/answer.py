"""The form of a model's verdicts."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from actual_rules.model.verdicts import Opinion


def _usual_spelling(value: object) -> object:
    word = value.strip().lower() if isinstance(value, str) else value
    return "conforming" if word == "followed" else word


_Text = Annotated[str, BeforeValidator(lambda value: value or "")]


class RuleAnswer(BaseModel):
    doc_slug: str
    rule_id: str
    verdict: Annotated[
        Literal["conforming", "conflicting", "requires_decision", "not_applicable"],
        BeforeValidator(_usual_spelling),
    ]
    span: _Text = ""
    reason: _Text = ""

    def opinion(self) -> Opinion:
        ruling = "conforming" if self.verdict == "not_applicable" else self.verdict
        return Opinion(self.doc_slug, self.rule_id, ruling, self.span, self.reason)


class JudgeAnswer(BaseModel):
    verdicts: list[RuleAnswer]
