"""Who decides each rule, and how many old faults there are under each."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from actual_rules.checks.check_set import ScopedCheck
from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import Target
from actual_rules.enforcing.proof import Proof, counts_existing
from actual_rules.enforcing.targets import distinct_targets
from actual_rules.gates.whole_tree import scan_tree
from actual_rules.index.ruleset import RuleSet

Decider = Literal["checks", "other_tools", "judge", "nobody"]
DECIDERS: tuple[Decider, ...] = ("checks", "other_tools", "judge", "nobody")


class Standing(NamedTuple):
    """One rule. `old_faults` is `None` where no check can count them."""

    target: Target
    decider: Decider
    blocks: bool = False
    in_part: bool = False  # The judge decides what its checks do not.
    old_faults: int | None = None


class Scorecard(NamedTuple):
    """The same rule in several files counts once."""

    rules: Sequence[Standing]

    def by(self, decider: Decider) -> list[Standing]:
        return [each for each in self.rules if each.decider == decider]

    def old_faults(self, decider: Decider) -> int | None:
        counts = [each.old_faults for each in self.by(decider) if each.old_faults is not None]
        return sum(counts) if counts else None


def scorecard(rules: RuleSet, proofs: Sequence[Proof] = ()) -> Scorecard:
    """Count the rules by who decides them, and their checks' old faults.

    A check that one of `proofs` has just run is not run again.
    """
    targets = distinct_targets(rules, Repository.of(rules))
    counting = [
        (number, ScopedCheck(check, target.document.scope, target.document.slug))
        for number, target in enumerate(targets)
        for check in filter(counts_existing, target.checks)
    ]
    findings = {each.digest: each.findings for each in proofs if each.grade != "failed"}
    if unknown := [check for _, check in counting if check.digest() not in findings]:
        results = zip(unknown, scan_tree(rules, unknown).results, strict=True)
        findings |= {check.digest(): result.findings for check, result in results}
    faults: dict[int, set[tuple[str, int]]] = {}
    for number, check in counting:
        faults.setdefault(number, set()).update((f.path, f.line) for f in findings[check.digest()])
    has_judge = rules.settings.gates.judge != "off"
    return Scorecard(
        [
            _standing(target, has_judge)._replace(
                old_faults=len(faults[n]) if n in faults else None
            )
            for n, target in enumerate(targets)
        ]
    )


def _standing(target: Target, has_judge: bool) -> Standing:
    checks, rule = target.checks, target.rule
    if not checks:
        is_judged = has_judge and rule.about == "code" and rule.level != "MAY"
        return Standing(target, "judge" if is_judged else "nobody")
    in_part = all(check.partial for check in checks)
    if any(check.mode == "elsewhere" for check in checks):
        return Standing(target, "other_tools", in_part=in_part)
    return Standing(target, "checks", rule.binding and not all(c.advisory for c in checks), in_part)
