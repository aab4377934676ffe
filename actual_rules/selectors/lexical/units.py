"""What the word index stores, for the code that builds it and the code that reads it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from actual_rules.selectors.lexical.words import terms

# Added to a key: a name that a scope sentence calls its subject, and a word of a hint.
SUBJECT_MARK = " @"
HINT_MARK = " !"
# Words of any rule and any plan, which a small set of rules would make look rare.
EVERYDAY = frozenset(
    terms(
        """add always apply avoid change code codebase create ensure every everything existing file
        fix follow include instead js keep lib make match module need never new project py
        repository rule shared src ts update use work write"""
    )
)
_AMPLE_UNITS = 25  # With this many, the counts alone tell which words are common.
_MOST_COUNT = 64

# A path, its unit, its strength, and whether it gives the signals `scope` and `verify`.
Mention = tuple[str, int, float, bool, bool]


class Unit(NamedTuple):
    """The documents of one decision that share a scope, which are scored as one."""

    paths: tuple[str, ...]
    kind: str
    scope: int  # Equal for units with equal scopes.
    hinted: int  # How many of a hint's two parts, paths and words, it has.
    is_confined: bool  # Whether every document's scope sentence names folders.
    rules: int
    length: float  # Of its vector of terms.
    title: dict[str, float]  # Each term's rarity.
    topics: tuple[str, ...]  # Of the title.
    kinds: dict[str, float]  # Of files, with the share of its documents that name each.


def strength_of(count: float) -> float:
    """A key's count for each of a unit's documents, on the index's scale."""
    return math.sqrt(min(count, _MOST_COUNT) / _MOST_COUNT)


def count_of(strength: float) -> float:
    return strength * strength * _MOST_COUNT


def rarity_of(key: str, counts: Iterable[float], units: int) -> float:
    """1 for what one unit has, falling to 0 for what all have. A passing mention counts less."""
    holders = sum([count if count < 1 else 1 for count in counts])
    rarity = math.log((units + 1) / (holders + 0.5)) / math.log((units + 1) / 1.5)
    return min(rarity, (units / _AMPLE_UNITS) ** 2) if key in EVERYDAY else rarity
