"""Recognising a common rule in words that its expressions do not foresee.

A clause of the right polarity that has an entry's key terms, in any order and inflection, and says
little else, most likely states that rule. The terms come from `key_terms.yaml`, and from the
entry's own wordings.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from actual_rules.enforcing.drafts import CONFIDENCES, Confidence, lowest
from actual_rules.enforcing.offline.catalogue import (
    OTHER_VERB,
    CommonRule,
    Recognised,
    common_rules,
)
from actual_rules.enforcing.offline.clauses import Clause, clauses_of, code_in, masked
from actual_rules.enforcing.offline.key_terms import Reading, readings_of, terms_of
from actual_rules.enforcing.offline.limits import QUALIFIER
from actual_rules.model.records import Rule
from actual_rules.system.cache import cached

_FILE = os.path.join(os.path.dirname(__file__), "key_terms.yaml")
# A term weighs this much, and more the fewer entries have it.
_ANY_TERM, _TELLING = 0.2, 0.7
_MOST_OTHER_TERMS, _MOST_TERMS_BY_A_NAME = 2, 4
# "Put A before B" has the same terms as its opposite.
_ORDER_MATTERS = re.compile(r"(?i)\b(?:before|after|first|then|into)\b")
_TURNS_AROUND = re.compile(
    r"(?i)not?|never|without|none|nothing|avoid\w*|omit\w*|optional|un\w+ed|unnecessary|non|fewer"
    r"|less|sparingly|over|than|replac\w+|remov\w+|disabl\w+|skip\w*|off|out|missing|allowed|fine"
)
_NAME = re.compile(r"\b[A-Za-z]?[a-z]+(?:[A-Z_]\w+)\b")  # Of several words, so that it is no prose.
_ITEM_ENDS = re.compile(r"[,:/]| (?:or|and|nor) ")
# These may be key terms, but beside others they change nothing.
_NEUTRAL = """style form feature pattern approach convention practice instead attribute only case
way value name logic source library production application app module file function real single"""


class Part(NamedTuple):
    """What one clause must have: one stem of each group."""

    role: str
    groups: tuple[tuple[str, ...], ...]
    ordered: tuple[str, ...] = ()  # The stems that must keep their order.


class Key(NamedTuple):
    entry: int
    parts: tuple[Part, ...]  # The first says most about the check.
    is_stated: bool  # It was written as key terms, and so bears more words around them.
    is_named: bool = False  # It is the name of what to use, which says enough in any words.


def recognise_paraphrases(statement: str, clauses: Sequence[Clause]) -> Iterator[Recognised]:
    readings = list(readings_of(statement, clauses))
    stems = sorted({stem for each in readings for stem in each.stems})
    found: dict[int, list[Recognised]] = {}
    for key in dict.fromkeys(key for stem in stems for key in _keys().get(stem, ())):
        if all(any(_has(each, part) for each in readings) for part in key.parts):
            tried = (_recognised(key, each) for each in readings if _has(each, key.parts[0]))
            found.setdefault(key.entry, []).extend(filter(None, tried))
    for number in sorted(found):
        if found[number] and not common_rules()[number].search("unless", statement):
            yield max(found[number], key=lambda each: CONFIDENCES.index(each.common.confidence))


def read_key_terms() -> dict[str, list[str]]:
    """The lines of terms, by the entry that they are for."""
    import yaml

    lines: dict[str, list[str]] = {}
    with open(_FILE, encoding="utf-8") as file:
        for group in yaml.load(file, yaml.CSafeLoader):
            for name in group["rules"].split():
                lines.setdefault(name, []).extend(group["terms"])
    return lines


@cache
def _learnt() -> tuple[list[Key], dict[int, set[str]]]:
    """The keys, and for each entry the terms that add nothing to its meaning."""
    keys, vocabularies = cached("key terms", None, _learn)
    return [Key(n, tuple(Part(*e) for e in parts), *more) for n, parts, *more in keys], vocabularies


@cache
def _keys() -> dict[str, list[Key]]:
    keys: dict[str, list[Key]] = {}
    for key in _learnt()[0]:
        for stem in min(key.parts[0].groups, key=len):
            keys.setdefault(stem, []).append(key)
    return keys


def _learn() -> tuple[list[Any], dict[int, set[str]]]:
    stated, keys, vocabularies = read_key_terms(), list[Key](), {}
    for number, common in enumerate(common_rules()):
        lines = stated.get(common.id, [])
        for line in (*lines, *_names_asked_for(common)):
            parts = tuple(map(_stated_part, line.split(" / ")))
            keys.append(Key(number, parts, True, bool(re.fullmatch(r"`\w+`", line))))
        if common.checks and not common.topics and "<number>" not in str(common.checks):
            keys += [Key(number, parts, False) for e in common.wordings if (parts := _parts(e))]
        texts = (_NEUTRAL, common.id, *common.wordings, *(e.replace("|", ", ") for e in lines))
        vocabularies[number] = {each.stem for text in texts for each in terms_of(text)}
    entries = Counter(stem for each in vocabularies.values() for stem in each)
    entries.subtract({each.stem: len(vocabularies) - 5 for each in terms_of(_NEUTRAL)})

    def is_telling(key: Key) -> bool:
        """A few terms that many rules have, such as "error" and "type", tell no rule."""
        first, stems = key.parts[0], {group[0] for part in key.parts for group in part.groups}
        weight = sum(1 / (entries[each] or 1) + _ANY_TERM for each in stems)
        return weight >= _TELLING and len(stems) > 1 and len(first.groups + first.ordered) > 1

    kept = (each for each in keys if each.is_stated or is_telling(each))
    return [(e.entry, [tuple(part) for part in e.parts], *e[2:]) for e in kept], vocabularies


def _names_asked_for(common: CommonRule) -> set[str]:
    """The names that an entry's wordings ask for and its good examples call, and no bad one."""
    rules = (Rule("", "MUST", each, 1) for each in common.wordings if "`" in each)
    asked = (each.text for rule in rules for each in clauses_of(rule) if each.role == "ask")
    names = {name for text in asked for code in code_in(text) for name in _NAME.findall(code)}
    good, bad = (" ".join(e.get(key, "") for e in common.checks) for key in ("good", "bad"))
    return {
        f"`{each}`"
        for each in names
        if each not in bad and re.search(rf"{each}[(<]|\.{each}", good)
    }


def _stated_part(line: str) -> Part:
    words = line.removeprefix("no ").split()
    groups = (tuple(terms_of(word)[0].stem for word in each.split("|")) for each in words)
    return Part("ban" if line.startswith("no ") else "ask", tuple(groups))


def _parts(wording: str) -> tuple[Part, ...]:
    readings = list(readings_of(wording, clauses_of(Rule("", "MUST", wording, 1))))
    # A set of terms cannot stand for "no components inside other components".
    is_plain = all(0 < len(e.terms) == len({term.stem for term in e.terms}) for e in readings)
    if " that " in wording or not is_plain:
        return ()
    return tuple(sorted(map(_part, readings), key=lambda each: each.role != "ban"))


def _part(reading: Reading) -> Part:
    is_ordered = _ORDER_MATTERS.search(masked(reading.clause.text))
    ordered = tuple(each.stem for each in reading.terms if each.is_code or is_ordered)
    return Part(reading.clause.role, tuple((each,) for each in sorted(reading.stems)), ordered)


def _has(reading: Reading, part: Part) -> bool:
    if reading.clause.role != part.role or any(map(reading.stems.isdisjoint, part.groups)):
        return False
    own = list(dict.fromkeys(each.stem for each in reading.terms if each.stem in part.ordered))
    return own == [each for each in part.ordered if each in own]


def _recognised(key: Key, reading: Reading) -> Recognised | None:
    clause, blanked, groups = reading.clause, masked(reading.clause.text), key.parts[0].groups
    firsts = (next((e for e in reading.terms if e.stem in group), None) for group in groups)
    if not (own := [each for each in firsts if each]):
        return None
    stems = {stem for group in groups for stem in group}
    known = _learnt()[1][key.entry] | stems
    others = [each for each in reading.terms if each.stem not in known]
    first, last = min(each.start for each in own), max(each.end for each in own)
    # The item of a list that holds the terms, up to any place or condition after them.
    start = max((each.end() for each in _ITEM_ENDS.finditer(blanked, 0, first)), default=0)
    ends = (each.search(blanked, last) for each in (_ITEM_ENDS, QUALIFIER))
    end = min((each.start() for each in ends if each), default=len(blanked))
    near = [each for each in others if start <= each.start < end]
    is_ask, is_whole = clause.role == "ask", len(own) == len(groups)
    extra = (e for e in reading.terms if e.stem not in stems and start <= e.start < end)
    if (
        len(near) > _most_other_terms(key, len(own))
        or (near and _ITEM_ENDS.search(blanked, first, last))
        # `console.log` is one name, and no two terms.
        or (key.is_stated and re.fullmatch(r"\w+\.\w+", clause.text[first:last]))
        or any(_TURNS_AROUND.fullmatch(blanked[each.start : each.end]) for each in extra)
        or (OTHER_VERB.match(clause.text) and reading.terms[0].stem not in known)
        # A heading stands above many rules, and only completes one that says nothing else.
        or (others and (": " in blanked[end:] or not (is_whole or clause.subject)))
        # "Use A or B" is kept by either.
        or (is_ask and others and " or " in (blanked[:start][-4:], blanked[end:][:4]))
    ):
        return None
    rest = clause.text[end:] if any(each.start >= end for each in others) else ""
    is_narrowed = near or (is_ask and QUALIFIER.match(rest))
    confidence: Confidence = "plausible" if key.is_stated else "guess"
    common = common_rules()[key.entry]
    confidence = lowest(common.confidence, confidence if is_narrowed else "likely")
    if all(each.stem in (known - {"test"}) | stems for each in terms_of(clause.subject)):
        clause = clause._replace(subject="")
    words = clause.text[start:end].replace("`", "")
    return Recognised(common.model_copy(update={"confidence": confidence}), clause, words, rest, "")


def _most_other_terms(key: Key, own: int) -> int:
    """A ban with more words is narrower, which the tree shows. An order is about something else."""
    if key.parts[0].role == "ask" and not key.is_stated:
        return 0
    return _MOST_TERMS_BY_A_NAME if key.is_named else min(_MOST_OTHER_TERMS, own - 1)
