"""Recognising a common rule in words that its expressions do not foresee.

Each of an entry's wordings gives its key terms. A clause of the same polarity that has them all,
in any order and inflection, and says little else, most likely states that rule.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from actual_rules.enforcing.drafts import Confidence, lowest
from actual_rules.enforcing.offline.catalogue import CommonRule, Recognised, common_rules
from actual_rules.enforcing.offline.clauses import Clause, clauses_of, masked
from actual_rules.enforcing.offline.key_terms import Term, terms_of
from actual_rules.enforcing.offline.limits import QUALIFIER
from actual_rules.model.records import Rule
from actual_rules.system.cache import cached

_MOST_CHARS = 300
# A term weighs this much, and more the fewer entries have it.
_ANY_TERM, _TELLING = 0.2, 0.7
_REMOVES = re.compile(
    r"(?i)(?:^|(?<=: ))(?:always )?(?:remove|delete|eliminate|minimi[sz]e|get rid of|strip) "
)
# "Prefer A to B" has the same terms as its opposite.
_ORDER_MATTERS = re.compile(r"(?i)\bprefer\b.* to |\b(?:over|before|after|first|then|into)\b")
_TURNS_AROUND = re.compile(
    r"(?i)\b(?:not?|never|without|none|nothing|avoid\w*|omit\w*|optional|un\w+ed|unnecessary|non"
    r"|fewer|less|sparingly|only|over|than|instead|replac\w+|remov\w+|disabl\w+|off|out|missing)\b"
)
_NEUTRAL = "style form feature pattern approach convention practice instead"
_ITEM_ENDS = re.compile(r"[,:/]| (?:or|and|nor) ")


class Part(NamedTuple):
    """One clause of a wording."""

    role: str
    stems: tuple[str, ...]
    ordered: tuple[str, ...]  # Those that must keep their order.
    is_list: bool


class Reading(NamedTuple):
    clause: Clause
    terms: list[Term]
    stems: set[str]  # Also those of its subject and label.


def recognise_paraphrases(statement: str, clauses: Sequence[Clause]) -> Iterator[Recognised]:
    readings = list(_readings(clauses))
    stems = {stem for each in readings for stem in each.stems}
    best: dict[int, Recognised] = {}
    for number, parts in (key for stem in sorted(stems) for key in _keys().get(stem, ())):
        common = common_rules()[number]
        if not all(any(_has(each, part) for each in readings) for part in parts):
            continue
        for reading in (each for each in readings if _has(each, parts[0])):
            found = _recognised(common, reading, parts[0])
            if found and (number not in best or found.common.confidence != "guess"):
                best[number] = found
    return (each for each in best.values() if not each.common.search("unless", statement))


def _readings(clauses: Sequence[Clause]) -> Iterator[Reading]:
    for clause in clauses:
        if clause.role not in ("ask", "ban") or clause.is_example:
            continue
        if clause.role == "ask" and (removes := _REMOVES.search(clause.text)):
            clause = Clause("ban", clause.text[removes.end() :])
        terms = terms_of(clause.text[:_MOST_CHARS])
        label = clause.before[-_MOST_CHARS:].rpartition(": ")[2]
        context = [] if clause.is_contrast else terms_of(label)
        yield Reading(clause, terms, {each.stem for each in (*terms, *context)})


@cache
def _keys() -> dict[str, list[tuple[int, list[Part]]]]:
    """Each wording's parts, with the number of its entry, under one of its terms."""
    keys: dict[str, list[tuple[int, list[Part]]]] = {}
    for number, parts in cached("key terms", None, _read_keys):
        keys.setdefault(max(parts[0][1], key=len), []).append((number, [Part(*e) for e in parts]))
    return keys


def _read_keys() -> list[tuple[int, list[tuple[Any, ...]]]]:
    keys = [
        (number, parts)
        for number, common in enumerate(common_rules())
        if common.checks and not common.topics and "<number>" not in str(common.checks)
        for wording in (*common.wordings, *common.paraphrases)
        if (parts := _parts(wording))
    ]
    entries = Counter(stem for stem, _ in {(s, n) for n, e in keys for p in e for s in p.stems})
    stated = {repr(_parts(each)) for common in common_rules() for each in common.paraphrases}

    def is_telling(parts: list[Part]) -> bool:
        """A few terms that many rules have, such as "error" and "type", tell no rule."""
        stems = {stem for each in parts for stem in each.stems}
        return len(stems) > 1 and sum(1 / entries[each] + _ANY_TERM for each in stems) >= _TELLING

    return [
        (number, [tuple(each) for each in parts])
        for number, parts in keys
        if is_telling(parts) or repr(parts) in stated
    ]


def _parts(wording: str) -> list[Part]:
    """What a rule bans comes first, since it says most about the check."""
    readings = list(_readings(clauses_of(Rule("", "MUST", wording, 1))))
    # A set of terms cannot stand for "no components inside other components".
    is_plain = all(0 < len(e.terms) == len({term.stem for term in e.terms}) for e in readings)
    parts = [_part(each) for each in readings] if is_plain else []
    return sorted(parts, key=lambda each: each.role != "ban")


def _part(reading: Reading) -> Part:
    blanked = masked(reading.clause.text)
    ordered = (e.stem for e in reading.terms if e.is_code or _ORDER_MATTERS.search(blanked))
    is_list = _ITEM_ENDS.search(blanked) is not None
    stems = tuple(sorted(reading.stems))
    return Part(reading.clause.role, stems, tuple(dict.fromkeys(ordered)), is_list)


def _has(reading: Reading, part: Part) -> bool:
    if reading.clause.role != part.role or not reading.stems.issuperset(part.stems):
        return False
    own = list(dict.fromkeys(each.stem for each in reading.terms if each.stem in part.ordered))
    return own == [each for each in part.ordered if each in own]


def _recognised(common: CommonRule, reading: Reading, part: Part) -> Recognised | None:
    clause, blanked = reading.clause, masked(reading.clause.text)
    firsts = {each.stem: each for each in reversed(reading.terms) if each.stem in part.stems}
    if not firsts:
        return None
    start, end = min(e.start for e in firsts.values()), max(e.end for e in firsts.values())
    if not part.is_list and _ITEM_ENDS.search(re.sub(r":|\band\b", " ", blanked[start:end])):
        return None
    # The item of a list that holds the terms, up to any place or condition after them.
    start = max((each.end() for each in _ITEM_ENDS.finditer(blanked, 0, start)), default=0)
    ends = (each.search(blanked, end) for each in (_ITEM_ENDS, QUALIFIER))
    end = min((each.start() for each in ends if each), default=len(blanked))
    known = _vocabulary(common.id) | set(part.stems)
    others = [each for each in reading.terms if each.stem not in known]
    near = [each for each in others if start <= each.start < end]
    extra = (e for e in reading.terms if e.stem not in part.stems and e.start < end)
    if any(_TURNS_AROUND.fullmatch(blanked[each.start : each.end]) for each in extra):
        return None
    is_whole = len(firsts) == len(part.stems)
    if len(near) > max(0, min(2, len(firsts) - 2 + (clause.role == "ban"))):
        return None
    # A heading stands above many rules, and only completes one that says nothing else.
    if others and not (is_whole and ": " not in blanked[end:]):
        return None
    # "Use A or B" is kept by either.
    if clause.role == "ask" and (blanked[:start].endswith(" or ") or blanked[end:][:4] == " or "):
        return None
    rest = clause.text[end:] if any(each.start >= end for each in others) else ""
    is_narrowed = near or (clause.role == "ask" and QUALIFIER.match(rest))
    confidence: Confidence = "guess" if is_narrowed else "likely"
    if all(each.stem in known for each in terms_of(clause.subject)):
        clause = clause._replace(subject="")
    doubted = common.model_copy(update={"confidence": lowest(common.confidence, confidence)})
    return Recognised(doubted, clause, clause.text[start:end].replace("`", ""), rest, "")


@cache
def _vocabulary(name: str) -> frozenset[str]:
    """The terms of all of an entry's wordings, which add nothing to its meaning."""
    common = next(each for each in common_rules() if each.id == name)
    texts = (_NEUTRAL, name, *common.wordings, *common.paraphrases)
    return frozenset(each.stem for text in texts for each in terms_of(text))
