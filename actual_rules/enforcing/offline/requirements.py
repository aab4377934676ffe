"""Drafts for what a rule requires: "every X has Y", and where a name must come from.

The words give a mark and some populations that it may be asked of. The code chooses among them: a
reading is kept if nearly all of its members have the mark. So none is sure by itself.
"""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area, language_of_ending
from actual_rules.enforcing.drafts import Confidence, Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import SCRIPTS, endings_for, literal
from actual_rules.enforcing.offline.demands import Demand, demands_in
from actual_rules.enforcing.offline.limits import has_condition, limits_of, path_globs
from actual_rules.enforcing.offline.pairing import Pairing, Requirement
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.enforcing.proof import fault_in

_TAKEN_FROM = re.compile(
    rf"(?i:\b(?:use|import)) (?:the )?(?P<names>{CODE}(?:(?:, |,? and |/){CODE})*)(?: \w+)?"
    rf" (?:only )?from (?:the )?(?P<module>{CODE})"
)


def requirement_drafts(
    target: Target, area: Area, clauses: Sequence[Clause], earlier: Sequence[Draft]
) -> Iterator[Draft]:
    """`earlier` are the drafts that the rule has from other readings."""
    for clause in clauses:
        demands = [
            each
            for each in demands_in(target, area, clauses, clause)
            if not any(_asks_for(draft, each) for draft in earlier)
        ]
        sources = [] if earlier else list(_sources(target, area, clause))
        if not (demands or sources):
            continue
        limits = limits_of(target, area, clauses, clause, "").doubted("likely")
        for entry, *_ in sources:
            doubted = limits.doubted("guess" if has_condition(clause) else "likely")
            yield from _draft(target, Requirement(limits.applied_to(entry)), doubted.confidence)
        # The code has weighed any condition on these.
        for each in Pairing(target, area, clauses, clause).requirements(demands):
            yield from _draft(target, each, "likely")


def _asks_for(draft: Draft, demand: Demand) -> bool:
    """Whether a check is about this very mark already."""
    mark = demand.mark
    if mark.part == "name" and "bad" in draft.entry:
        return not demand.is_direct and mark.words[0] in str(draft.entry.get("forbid"))
    good = str(draft.entry.get("good", ""))
    is_added = all(each in good and each not in str(draft.entry.get("bad")) for each in mark.words)
    return draft.is_common_rule and is_added and mark.part == "parameter"


def _draft(target: Target, found: Requirement, confidence: Confidence) -> Iterator[Draft]:
    entry = found.entry | {"partial": True}
    if not fault_in(target, entry):
        yield Draft(target, entry, "offline", "what it requires", confidence, places=found.places)


def _sources(target: Target, area: Area, clause: Clause) -> Iterator[Requirement]:
    if clause.role != "ask" or clause.is_example:
        return
    if found := _TAKEN_FROM.search(masked(clause.text)):
        names, (module,) = (
            code_in(clause.text[slice(*found.span(e))]) for e in ("names", "module")
        )
        spelt_in = SCRIPTS if re.search("[@/-]", module) else ["python"] if "." in module else []
        for language in area.among(spelt_in)[:1] or _languages(module, target, area, names)[:1]:
            yield from _source(names, module, language, area)


def _languages(term: str, target: Target, area: Area, terms: list[str]) -> list[str]:
    endings = endings_for(term, target, area, terms)
    return area.among(filter(None, map(language_of_ending, endings)))[:3]


def _source(names: list[str], module: str, language: str, area: Area) -> Iterator[Requirement]:
    """The same names from another package. The team's own modules may well pass them on."""
    names = [name for each in names if (name := each.strip("<>()/ ")).isidentifier()]
    top = re.match(r"[@~#$]?[\w-]*", module)
    if not (names and top and top[0] and re.fullmatch(r"[\w@~#$./-]+", module)):
        return
    name, package = f"(?:{'|'.join(names)})" if names[1:] else names[0], literal(top[0])
    if language == "python":
        kind, bad = "import_from_statement", f"from other import {names[0]}"
        imported, own = rf"(?s)\bimport\b.*\b{name}\b", rf"^from (?:\.|{package}\b)"
    elif language in ("typescript", "javascript"):
        kind, bad = "import_statement", f'import {{ {names[0]} }} from "other";'
        imported = rf"(?s)^import (?:.*[{{,]\s*)?{name}(?:,|\s*\}}| from)"
        own = rf"""from ["'](?:\.|[@~#]/|{package}[/"'])"""
    else:
        return
    code = {"kind": kind, "regex": imported, "not": {"regex": own}}
    entry: Entry = {"forbid": {"code": code, "language": language}, "bad": bad}
    yield Requirement(entry | ({"except": globs} if (globs := path_globs(module, area)) else {}))
