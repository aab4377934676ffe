"""What a tailor is given and returns. Paths and globs start at the repository's top."""

from collections.abc import Callable

from pydantic import BaseModel

from actual_rules.model.records import Level


class TailoredRule(BaseModel):
    id: str
    level: Level
    statement: str


class Excerpt(BaseModel):
    path: str
    text: str


class ProjectSummary(BaseModel):
    path: str
    name: str
    languages: list[str]
    frameworks: list[str]
    folders: list[str]


class DecisionToTailor(BaseModel):
    """An `existing` decision is the team's own: only a scope can be added to it."""

    key: str
    existing: bool
    title: str
    reason: str
    paths: list[str]  # Empty while its scope is inferred.
    rules: list[TailoredRule]
    checked_rules: list[str]
    excerpts: list[Excerpt]


class TailorRequest(BaseModel):
    projects: list[ProjectSummary]
    decisions: list[DecisionToTailor]


class TailoredDecision(BaseModel):
    """An empty list leaves that part as it is."""

    key: str
    applies: bool = True
    reason: str = ""
    paths: list[str] = []
    rules: list[TailoredRule] = []


class TailorAnswer(BaseModel):
    """A decision that is left out is used as it is."""

    decisions: list[TailoredDecision]


Tailor = Callable[[TailorRequest], TailorAnswer]
