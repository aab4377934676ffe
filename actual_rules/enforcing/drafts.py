"""A check that has been drafted for a rule, and is yet to be proved."""

from typing import Any, Literal, NamedTuple

from actual_rules.model.records import Check, Document, Rule

# A check as the Checks section spells it, without `rule`.
Entry = dict[str, Any]
Drafter = Literal["offline", "model", "agent"]
# How surely the check means what the rule does. Only a sure one may block. A guess holds only
# if the code has no match, and a plausible one if it has next to none.
Confidence = Literal["guess", "plausible", "likely", "sure"]
CONFIDENCES: tuple[Confidence, ...] = ("guess", "plausible", "likely", "sure")
UNSURE = CONFIDENCES[:2]


class Target(NamedTuple):
    """A rule in its document."""

    document: Document
    rule: Rule

    @property
    def key(self) -> str:
        return self.document.rule_key(self.rule)

    @property
    def place(self) -> str:
        return f"{self.document.file}:{self.rule.line}"

    @property
    def checks(self) -> list[Check]:
        return [check for check in self.document.checks if check.rule == self.rule.id]

    @property
    def is_reworded(self) -> bool:
        return any(check.wording not in (None, self.rule.digest) for check in self.checks)

    @property
    def rejection(self) -> str:
        """What `rejected` in the team's config lists when its checks were turned down."""
        return f"check/{self.key}"


class Draft(NamedTuple):
    target: Target
    entry: Entry
    drafter: Drafter
    basis: str  # What it was drafted from, for the reviewer.
    confidence: Confidence = "sure"
    # What the rule says to use instead. A file that defines one of these may need what is banned.
    alternatives: tuple[str, ...] = ()
    replaces: bool = False  # Whether the checks that the rule has go, if this one is accepted.
    # A check that finds every place where the rule applies, if those are few.
    places: Entry | None = None
    is_common_rule: bool = False  # It is from the catalogue, and so known to mean the rule.


def lowest(*confidences: Confidence) -> Confidence:
    return min(confidences, key=CONFIDENCES.index)
