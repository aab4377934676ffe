"""What the advisor is asked, and what it finds and answers."""

from typing import Any, Literal, NamedTuple

from actual_rules.model.errors import ActualError, UsageError
from actual_rules.model.records import Problem
from actual_rules.system.secrets import masked

MAX_QUESTION_CHARS = 10_000

# `retrieved`: there are relevant decisions, but no model's answer.
AnswerStatus = Literal["answered", "retrieved", "not_covered"]


class RecordedDecision(NamedTuple):
    """One decision: an ADR with any rule documents made from it, or a group of rule documents."""

    title: str
    status: str
    in_force: bool
    adr: str | None
    paths: tuple[str, ...]  # Its files, the ADR first.
    documents: tuple[str, ...]  # The paths of its rule documents, of which a file may have several.
    superseded_by: tuple[str, ...] = ()  # Paths, or ids that lead to no file.
    decision_line: int = 0  # Where the ADR says what was decided.

    @property
    def standing(self) -> str:
        if self.superseded_by:
            return f"superseded by {', '.join(self.superseded_by)}"
        return self.status if self.in_force else f"{self.status}, not in force"


class DecisionPassage(NamedTuple):
    """A document's own words. `section` is the headings above them, outermost first."""

    path: str
    line: int
    section: str
    text: str


class RelevantDecision(NamedTuple):
    """A decision that bears on the question, with the passages to read first."""

    subject: RecordedDecision
    score: float
    passages: tuple[DecisionPassage, ...]
    rules_left_out: int = 0


class Citation(NamedTuple):
    subject: RecordedDecision
    passage: DecisionPassage


class CitedStatement(NamedTuple):
    """A statement of the answer, and the passages that were found to be as it quoted them."""

    text: str
    citations: tuple[Citation, ...]


class Answer(NamedTuple):
    question: str
    outcome: AnswerStatus
    searched: int  # How many decisions there are.
    findings: tuple[RelevantDecision, ...] = ()
    nearest: tuple[RecordedDecision, ...] = ()  # If none covers it: those that share its words.
    unknown_words: tuple[str, ...] = ()  # Words of the question that no decision has.
    points: tuple[CitedStatement, ...] = ()
    runner: str | None = None
    notices: tuple[str, ...] = ()
    failure: ActualError | None = None  # Why the runner gave no answer.
    errors: tuple[Problem, ...] = ()  # Files that could not be read, and so were not searched.

    @property
    def citations(self) -> dict[Citation, int]:
        """Each citation once, with its number."""
        cited = dict.fromkeys(each for point in self.points for each in point.citations)
        return {citation: number for number, citation in enumerate(cited, 1)}

    @property
    def text(self) -> str:
        """The model's statements, each followed by the numbers of its citations."""
        numbers = self.citations
        return "\n\n".join(_cited(point, numbers) for point in self.points)

    def as_data(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        return {
            "source": "local",
            "question": self.question,
            "status": self.outcome,
            "answer": self.text or None,
            "citations": [
                {"number": number, **_described(citation.subject), **citation.passage._asdict()}
                for citation, number in self.citations.items()
            ],
            "decisions": [
                _described(finding.subject)
                | {
                    "score": round(finding.score, 2),
                    "passages": [passage._asdict() for passage in finding.passages],
                    "rules_left_out": finding.rules_left_out,
                }
                for finding in self.findings
            ],
            "nearest": list(map(_described, self.nearest)),
            "unknown_words": list(self.unknown_words),
            "searched": self.searched,
            "runner": self.runner,
            "notices": [*self.notices, *([self.failure.message] if self.failure else [])],
            "errors": list(map(str, self.errors)),
        }


def checked_question(question: str) -> str:
    if not question.strip():
        raise UsageError("there is no question", 'Try `actual advisor "How do we store money?"`.')
    if len(question) > MAX_QUESTION_CHARS:
        message = f"the question is longer than the limit of {MAX_QUESTION_CHARS:,} characters"
        raise UsageError(message, "To test a whole plan, use `actual plan-check`.")
    # Bytes from a shell in another encoding could not be sent or printed.
    return masked(question.strip().encode(errors="replace").decode())


def _cited(point: CitedStatement, numbers: dict[Citation, int]) -> str:
    return f"{point.text} " + "".join(f"[{numbers[each]}]" for each in point.citations)


def _described(subject: RecordedDecision) -> dict[str, Any]:
    return {
        "title": subject.title,
        "path": subject.paths[0],
        "status": subject.status,
        "in_force": subject.in_force,
        "superseded_by": list(subject.superseded_by),
    }
