"""Whether a repository follows a rule, judged by the rule's checks."""

from collections.abc import Sequence

from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.scoping import literal, with_exceptions
from actual_rules.adoption.trial import Violations

MOST_STRAGGLERS = 3
_MOST_SHARE = 0.1


def is_followed(failing: int, relevant: int) -> bool:
    """A few stragglers among many files leave a rule standing."""
    return failing <= min(MOST_STRAGGLERS, _MOST_SHARE * relevant)


def followed_part(
    candidate: Candidate, faults: Sequence[Violations], relevant: int | None = None
) -> Candidate | None:
    """The candidate without the rules that the repository does not follow, if any is left.

    Stragglers are listed under `except`, so every check that is adopted passes today.
    `relevant` is how many files a rule could concern, if that is fewer than its check covers.
    """
    draft = candidate.draft
    broken = {
        check["rule"]
        for check, found in zip(draft.checks, faults, strict=True)
        if not is_followed(len(found.lines), min(found.files, relevant or found.files))
    }
    stragglers = [[literal(path, draft.root) for path in found.lines] for found in faults]
    draft = with_exceptions(draft, stragglers)
    draft = draft._replace(
        rules=tuple(rule for rule in draft.rules if rule.id not in broken),
        checks=tuple(check for check in draft.checks if check["rule"] not in broken),
    )
    return candidate._replace(draft=draft) if draft.rules else None
