"""Checks that a rule implies, though it has neither their names nor the catalogue's words.

None of them blocks, and the tree decides whether a doubtful one is kept.
"""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Draft, Target
from actual_rules.enforcing.offline.capabilities import recognise_capabilities
from actual_rules.enforcing.offline.catalogue import basis_of, drafts_for
from actual_rules.enforcing.offline.clauses import Clause, code_in
from actual_rules.enforcing.offline.limits import limits_of
from actual_rules.enforcing.offline.paraphrases import recognise_paraphrases
from actual_rules.enforcing.offline.rivals import rival_entries
from actual_rules.enforcing.proof import fault_in


def implied_drafts(
    target: Target, area: Area, clauses: Sequence[Clause], drafted: Sequence[Draft]
) -> list[Draft]:
    """Those that add something to the drafts that the rule has."""
    added: list[Draft] = []
    if target.rule.about == "conduct":
        return added
    for draft in (*_common(target, area, clauses, drafted), *_rivals(target, area, clauses)):
        if "command" in draft.entry.get("forbid", ()) or _is_against_the_rule(draft, clauses):
            continue
        if not any(_stands_for(each, draft) for each in (*drafted, *added)):
            added.append(draft._replace(entry=draft.entry | {"partial": True}))
    return added


def _is_against_the_rule(draft: Draft, clauses: Sequence[Clause]) -> bool:
    """Whether what the rule prefers is just what sets the check's bad example from its good one."""
    bad, good = (set(re.findall(r"\w+", draft.entry.get(key, ""))) for key in ("bad", "good"))
    wishes = (e.text for e in clauses if e.role == "ask" and re.match("(?i)use|prefer", e.text))
    return bool(good) and any(code_in(each)[:1] == [*(bad - good)] != [] for each in wishes)


def _common(
    target: Target, area: Area, clauses: Sequence[Clause], drafted: Sequence[Draft]
) -> Iterator[Draft]:
    statement, known = target.rule.statement, {each.basis for each in drafted}
    for recognise in (recognise_capabilities, recognise_paraphrases):
        for found in recognise(statement, clauses):
            if basis_of(found.common) not in known and found.common.fits(area):
                yield from drafts_for(target, area, clauses, found)


def _rivals(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Draft]:
    for clause, entry, confidence in rival_entries(target.rule.statement, area, clauses):
        limits = limits_of(target, area, clauses, clause, "").doubted(confidence)
        limited = entry if "paths" in entry else limits.applied_to(entry)
        yield Draft(target, limited, "offline", "the library that it chooses", limits.confidence)


def _stands_for(earlier: Draft, draft: Draft) -> bool:
    """Whether an earlier draft finds what this one does, going by its bad example."""
    old, new = earlier.entry.get("forbid"), draft.entry.get("forbid")
    if not (old and new) or old == new:
        return bool(old) and old == new
    languages = {each.get("language") for each in (old, new)} - {None}
    if "bad" not in draft.entry or len(languages) > 1 or old.keys() & {"command", "path", "key"}:
        return False
    if earlier.entry.get("paths") not in (None, draft.entry.get("paths")):
        return False
    in_language = old | {"language": languages.pop()} if languages else old
    return not fault_in(draft.target, {"forbid": in_language, "bad": draft.entry["bad"]})
