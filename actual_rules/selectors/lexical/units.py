"""The records that the word index stores."""

from typing import NamedTuple

SUBJECT_MARK = "@"

# A path, its unit, its strength, and whether it gives the signals `scope` and `verify`.
Mention = tuple[str, int, float, bool, bool]


class Unit(NamedTuple):
    """The documents of one decision that share a scope, which are scored as one."""

    paths: tuple[str, ...]
    kind: str
    scope: int  # Equal for units with equal scopes.
    literals: tuple[tuple[str, str], ...]  # Each glob's prefix and needle.
    is_confined: bool  # Whether every document's scope sentence names folders.
    rules: int
    length: float  # Of its vector of terms.
    title: dict[str, float]  # Each term's rarity.
    topics: tuple[str, ...]  # Of the title.
    kinds: dict[str, float]  # Of files, with the share of its documents that name each.
