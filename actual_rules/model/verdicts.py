"""What a gate decides, and what it asks a judge. Standard library only, like `records`."""

from collections.abc import Collection, Iterable
from operator import add
from typing import Any, Literal, NamedTuple, Protocol

from actual_rules.model.records import Document, Problem, Rule

Status = Literal["conforming", "conflicting", "requires_decision", "not_checked"]
Ruling = Literal["conforming", "conflicting", "requires_decision"]
Subject = Literal["plan", "diff"]


class Finding(NamedTuple):
    """A place that breaks a rule. `text` is what stands there, and `reason` what is wrong."""

    path: str
    line: int
    text: str
    reason: str


class Exemption(NamedTuple):
    """A comment that lifts one rule from a statement. `line` is the comment's own."""

    path: str
    line: int
    last_line: int
    rule: str
    reason: str
    first_line: int

    @property
    def lines(self) -> range:
        return range(self.first_line, self.last_line + 1)


class Verdict(NamedTuple):
    document: Document
    rule: Rule
    ruling: Ruling
    decided_by: Literal["check", "judge", "elsewhere"]
    span: str = ""
    reason: str = ""
    findings: tuple[Finding, ...] = ()
    only_advises: bool = False  # Whatever the rule's level.
    repeats: str | None = None  # The key of the rule under which the same fault is reported.

    @property
    def key(self) -> str:
        return self.document.rule_key(self.rule)

    @property
    def is_reported(self) -> bool:
        return self.ruling != "conforming" and not self.repeats

    @property
    def blocks(self) -> bool:
        return self.is_reported and self.rule.binding and not self.only_advises

    @property
    def advises(self) -> bool:
        return self.is_reported and not self.blocks

    def at(self, paths: Collection[str]) -> "Verdict":
        """The same verdict, with only the findings in these files."""
        return self._replace(findings=tuple(each for each in self.findings if each.path in paths))


class Gap(NamedTuple):
    """Something left undecided, with the keys of its rules where they are known.

    `is_fault` is false where the caller chose it, as with `--no-judge`.
    """

    reason: str
    rules: tuple[str, ...] = ()
    is_fault: bool = True
    fix: str | None = None


NO_JUDGE = Gap("no judge was asked", is_fault=False)
OVER_HOOK_BUDGET = Gap(
    "a hook sends the judge only the rules closest to the work",
    is_fault=False,
    fix="`actual impl-check` and `actual plan-check` judge them all.",
)


class JudgeUse(NamedTuple):
    """What judging took. `cached` counts rules; the cost is `None` unless the runner gives one."""

    runner: str | None = None
    calls: int = 0
    cached: int = 0
    seconds: float = 0.0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None

    def plus(self, other: "JudgeUse") -> "JudgeUse":
        counts: Any = map(add, self[1:-1], other[1:-1])
        costs = [use.cost_usd for use in (self, other) if use.cost_usd is not None]
        cost = sum(costs) if costs else None
        return JudgeUse(self.runner or other.runner, *counts)._replace(cost_usd=cost)


class Report(NamedTuple):
    """The outcome of checking a plan or a diff. `idle` says why there was nothing to decide."""

    verdicts: tuple[Verdict, ...] = ()
    gaps: tuple[Gap, ...] = ()
    unloaded: tuple[Problem, ...] = ()  # Rule files, or parts of them, that could not be used.
    documents: int = 0
    files: tuple[str, ...] = ()
    exemptions: tuple[Exemption, ...] = ()  # Those that the change adds.
    rule_edits: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()  # Files kept from the judge because they look like secrets.
    judge: JudgeUse = JudgeUse()
    idle: str | None = None
    only_staged: tuple[str, ...] = ()  # Checked as the index has them, and not as on disk.
    left_out: tuple[Gap, ...] = ()  # Rules that cannot apply, and so were not sent to the judge.
    summarised: tuple[str, ...] = ()  # Files of which the judge saw only a summary.

    @property
    def blocking(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.blocks]

    @property
    def advisories(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.advises]

    @property
    def checked(self) -> int:
        """How many rules their checks decided."""
        return sum(verdict.decided_by != "judge" for verdict in self.verdicts)

    @property
    def undecided(self) -> int:
        return sum(len(gap.rules) for gap in self.gaps)

    @property
    def total(self) -> int:
        return len(self.verdicts) + self.undecided

    @property
    def status(self) -> Status:
        rulings = {verdict.ruling for verdict in self.blocking}
        if rulings:
            return "conflicting" if "conflicting" in rulings else "requires_decision"
        return "not_checked" if self.gaps or self.unloaded or self.idle else "conforming"

    @property
    def has_faults(self) -> bool:
        """Whether something that should have been decided was not."""
        return bool(self.unloaded) or any(gap.is_fault for gap in self.gaps)

    def fails(self, *, strict: bool = False) -> bool:
        if strict:
            return bool(self.blocking) or self.has_faults
        return self.status == "conflicting"


class AskedRule(NamedTuple):
    """`context` is what the rule's document says it is about."""

    doc_slug: str
    rule_id: str
    level: str
    statement: str
    context: str


class Case(NamedTuple):
    """A plan, or the hunks in these rules' scope. `partial` marks one piece of a long text."""

    subject: Subject
    text: str
    rules: tuple[AskedRule, ...]
    partial: bool = False


class Opinion(NamedTuple):
    """A judge's answer for one rule. A conflict counts only if `span` is really in the case."""

    doc_slug: str
    rule_id: str
    ruling: Ruling
    span: str = ""
    reason: str = ""


class Judge(Protocol):
    def __call__(self, case: Case, /) -> Iterable[Opinion]:
        """Called from several threads. An `ActualError` leaves the case's rules undecided."""
