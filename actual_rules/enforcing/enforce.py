"""`enforce`: from rules in prose to checks that are drafted, proved, reviewed and recorded."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from actual_rules.config.team_edit import plan_rejections
from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import Draft, Target
from actual_rules.enforcing.offline.drafter import OfflineDrafter
from actual_rules.enforcing.proof import Prover, within_budget, without_repeats
from actual_rules.enforcing.proposals import CheckProposal, CheckReview, Choice, proposals_of
from actual_rules.enforcing.report import proof_data, scorecard_data
from actual_rules.enforcing.scorecard import Scorecard, scorecard
from actual_rules.enforcing.targets import decidable, open_targets
from actual_rules.enforcing.written_drafts import draft_of, drafts_of
from actual_rules.importing.editing import plan_edits
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.parsing.checks import entry_of
from actual_rules.system.changes import Change, combined

if TYPE_CHECKING:
    from actual_rules.runners.calls import ModelCalls

# Is told the least and the most calls that a model would get, and says whether to make them.
Consent = Callable[[int, int], bool]
Hints = Sequence[Mapping[str, Any]]


class Enforcement(NamedTuple):
    """What a run did, or with `dry_run` would do."""

    decided: Sequence[tuple[CheckProposal, Choice]]
    changes: Sequence[Change]
    scorecard: Scorecard  # With the changes made.
    notices: Sequence[str]

    def as_data(self) -> dict[str, Any]:
        proposals = [
            {
                "rule": proposal.target.key,
                "place": proposal.target.place,
                "says": proposal.target.rule.wording,
                "grade": proposal.grade,
                "choice": choice,
                "binding": proposal.target.rule.binding,
                "checks": proposal.entries if choice in ("accepted", "advice") else [],
                "proofs": list(map(proof_data, proposal.proofs)),
            }
            for proposal, choice in self.decided
        ]
        return {
            "proposals": proposals,
            "changes": [{"path": each.path, "action": each.action} for each in self.changes],
            "scorecard": scorecard_data(self.scorecard),
            "notices": list(self.notices),
        }


def enforce(
    rules: RuleSet,
    only: Sequence[str] = (),
    *,
    documents: Sequence[Document] | None = None,
    drafts: Sequence[Mapping[str, Any]] | None = None,
    hints: Hints = (),
    model: "ModelCalls | None" = None,
    consent: Consent = lambda _least, _most: True,
    review: CheckReview | None = None,
    history: int = 100,
    dry_run: bool = False,
    progress: Callable[[str], None] = lambda _message: None,
) -> Enforcement:
    """Draft checks for the rules that lack one, prove them, and record those that are accepted.

    `only` names rules, and `documents` limits them. With `drafts`, those are proved and nothing
    else is drafted. With no `review`, the proven checks are accepted.
    """
    prover = Prover(rules, Repository.of(rules), progress)
    notices: list[str] = []
    if drafts is None:
        progress("Drafting checks from the rules' words")
        targets = open_targets(rules, prover.repository, only, documents)
        drafter = OfflineDrafter(prover.repository)
        drafted = [each for target in targets for each in _drafts(drafter, target, notices)]
        if model:
            drafted, hints = _with_model(model, consent, prover, targets, drafted, not only)
    else:
        drafted = drafts_of(drafts, rules, notices)
    proofs = without_repeats(prover.prove(drafted, history), rules, prover.repository)
    decided = list(_decide(proposals_of(within_budget(proofs)), review))
    changes = _changes(rules, decided, hints, notices)
    progress("Counting the old faults")
    card = scorecard(rules.with_changes(changes), proofs)
    if not dry_run:
        rules.tree.apply(changes)
    return Enforcement(decided, changes, card, notices)


def _drafts(drafter: OfflineDrafter, target: Target, notices: list[str]) -> list[Draft]:
    """A rule can be worded in any way, and one that trips the drafter must not stop the rest."""
    try:
        return drafter(target) or _earlier(target)
    except (LookupError, ValueError, re.error) as error:
        notices.append(f"{target.place}: no check was drafted, through a bug of ours: {error!r}")
        return []


def _earlier(target: Target) -> list[Draft]:
    """A reworded rule's checks, offered again when its new words suggest none."""
    basis = "the check that it had before it was reworded"
    return [draft_of(target, entry_of(c), "offline")._replace(basis=basis) for c in target.checks]


def _with_model(
    model: "ModelCalls",
    consent: Consent,
    prover: Prover,
    targets: Sequence[Target],
    offline: list[Draft],
    wants_hints: bool,
) -> tuple[list[Draft], Hints]:
    """A model's drafts take the place of offline ones that do not wholly decide their rule."""
    from actual_rules.enforcing import hints
    from actual_rules.enforcing.model_drafter import MOST_ROUNDS, ModelDrafter
    from actual_rules.selectors.hints.writing import hint_requests

    proven = (each for each in proposals_of(prover.prove(offline)) if each.proofs[0].is_proven)
    done = {each.target.key for each in proven if not all(e.get("partial") for e in each.entries)}
    drafter = ModelDrafter(
        model, prover, [each for each in decidable(targets) if each.key not in done]
    )
    requests = hint_requests(prover.rules) if wants_hints else []
    drafting, hinting = drafter.first_calls, hints.hint_calls(requests)
    if drafting + hinting and not consent(drafting + hinting, drafting * MOST_ROUNDS + hinting):
        return offline, ()
    drafted = drafter.drafts()
    better = {each.draft.target.key for each in prover.prove(drafted) if each.is_proven}
    kept = [each for each in offline if each.target.key not in better]
    return [*kept, *drafted], hints.ask_for_hints(model, prover.rules, requests, prover.progress)


def _decide(
    proposals: Sequence[CheckProposal], review: CheckReview | None
) -> Iterator[tuple[CheckProposal, Choice]]:
    offered = [each for each in proposals if each.offered]
    choices = review(offered) if review and offered else {}
    for proposal in proposals:
        yield (
            proposal,
            choices.get(proposal.target.key, "skipped" if review else proposal.unattended),
        )


def _changes(
    rules: RuleSet,
    decided: Sequence[tuple[CheckProposal, Choice]],
    hints: Hints,
    notices: list[str],
) -> list[Change]:
    accepted = (each.edit(choice) for each, choice in decided if choice in ("accepted", "advice"))
    edits = list(filter(None, accepted))
    changes = plan_edits(rules, edits) if edits else []
    earlier = rules.settings.rejected
    rejected = {
        *earlier,
        *(each.target.rejection for each, choice in decided if choice == "rejected"),
    }
    changes = combined(
        changes, plan_rejections(rules.with_changes(changes).tree, earlier, rejected)
    )
    if hints:
        from actual_rules.enforcing.hints import hint_changes

        changes = combined(changes, hint_changes(rules, hints, notices))
    return [each for each in changes if each.action != "keep"]
