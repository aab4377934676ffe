"""A rule's proved drafts as one thing to accept or reject, and the edit that accepting makes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.proof import Grade, Proof
from actual_rules.importing.editing import RuleEdit
from actual_rules.model.records import Level
from actual_rules.parsing.checks import entry_of

# "advice" lowers the rule's level and accepts its checks. "skipped" is offered again next time.
Choice = Literal["accepted", "advice", "rejected", "skipped"]
_GRADES: tuple[Grade, ...] = ("blocks", "advises", "unfollowed", "doubtful", "failed")
_KEY_ORDER = (
    "forbid",
    "require",
    "elsewhere",
    "paths",
    "except",
    "allow",
    "tests",
    "advisory",
    "partial",
    "wording",
    "bad",
    "good",
)


class CheckProposal(NamedTuple):
    target: Target
    proofs: Sequence[Proof]  # The best first.

    @property
    def grade(self) -> Grade:
        return self.proofs[0].grade

    @property
    def offered(self) -> list[Proof]:
        """The proven checks, or if there is none, the best of the others."""
        return [p for p in self.proofs if p.is_proven or (p.grade == self.grade != "failed")]

    @property
    def entries(self) -> list[Entry]:
        """The offered checks, as they would be recorded."""
        offered = self.offered
        drafters = {each.draft.drafter for each in offered}
        is_part = any(p not in offered and p.draft.drafter in drafters for p in self.proofs)
        # The team's linter has the last word, and knows its own comments that turn a rule off.
        has_linter = any("elsewhere" in each.draft.entry for each in offered)
        return [self._entry(each, has_linter, is_part=is_part) for each in offered]

    @property
    def unattended(self) -> Choice:
        """With nobody to ask. Only a person or their agent can say what a new wording means."""
        is_open = not self.target.is_reworded or self.proofs[0].draft.drafter == "agent"
        return "accepted" if self.proofs[0].is_proven and is_open else "skipped"

    def edit(self, choice: Choice) -> RuleEdit | None:
        """`None` if the rule has just these checks already.

        A check takes the place of an earlier one that looks for the same thing in the same files.
        """
        document, rule = self.target
        level: Level | None = "SHOULD" if choice == "advice" and rule.binding else None
        earlier = [
            {k: v for k, v in entry_of(c).items() if k != "rule"} for c in self.target.checks
        ]
        new = [each for each in self.entries if _plain(each) not in map(_plain, earlier)]
        if self.target.is_reworded or any(each.draft.replaces for each in self.offered):
            is_same = not new and len(earlier) == len(self.entries)
            return (
                None
                if is_same and not level
                else RuleEdit(document, rule, level, checks=self.entries)
            )
        kept = [each for each in earlier if _subject(each) not in map(_subject, new)]
        if len(kept) < len(earlier):
            return RuleEdit(document, rule, level, checks=[*kept, *new])
        return (
            RuleEdit(document, rule, level, checks=new, keep_checks=True) if new or level else None
        )

    def _entry(self, proof: Proof, has_linter: bool, *, is_part: bool) -> Entry:
        entry = proof.draft.entry | {"wording": self.target.rule.digest}
        is_check = "elsewhere" not in entry
        if is_check and (proof.grade != "blocks" or has_linter):
            entry["advisory"] = True
        if is_part:
            entry["partial"] = True
        # The catalogue's examples are tested where they stand, and would only lengthen the change.
        left_out = ("bad", "good") if proof.draft.is_common_rule else ()
        return {key: entry[key] for key in _KEY_ORDER if key in entry and key not in left_out}


# What becomes of each proposal, by its rule's key. One that is left out is skipped.
CheckReview = Callable[[Sequence[CheckProposal]], Mapping[str, Choice]]


def proposals_of(proofs: Iterable[Proof]) -> list[CheckProposal]:
    by_rule: dict[tuple[str, str], list[Proof]] = {}
    for proof in proofs:
        document, rule = proof.draft.target
        by_rule.setdefault((document.path, rule.id), []).append(proof)
    return [
        CheckProposal(
            group[0].draft.target, sorted(_credible(group), key=lambda p: _GRADES.index(p.grade))
        )
        for group in by_rule.values()
    ]


def _credible(proofs: list[Proof]) -> list[Proof]:
    """A linter's config may name a rule that nobody runs. Faults in the tree give that away."""
    if any(each.grade in ("unfollowed", "doubtful") for each in proofs):
        return [each for each in proofs if "elsewhere" not in each.draft.entry]
    return proofs


def _subject(entry: Entry) -> object:
    return _plain([entry.get(key) for key in ("forbid", "require", "elsewhere", "paths")])


def _plain(value: object) -> object:
    """YAML gives text for every scalar, takes keys in any case, and one item for a list of it."""
    if isinstance(value, dict):
        return {
            str(key).lower(): _plain(each) for key, each in value.items() if each not in (None, [])
        }
    if isinstance(value, list):
        return _plain(value[0]) if len(value) == 1 else list(map(_plain, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
