"""Numbered ids for the rules of a new document."""

import re
from collections.abc import Iterable, Sequence
from itertools import count

from actual_rules.importing.writing.draft import DraftRule

_FILLER = frozenset({"a", "an", "and", "adr", "for", "in", "of", "the", "to", "use", "we"})
_NUMBERED = re.compile(r"(.*\D)(\d{1,9})")


def id_prefix(slug: str) -> str:
    """`0007-use-postgres` gives `R-POSTGRES-`."""
    words = [word for word in re.findall(r"\b[a-z][a-z0-9]+", slug.lower()) if word not in _FILLER]
    return f"R-{words[0][:12].upper()}-" if words else "R-"


def highest_number(ids: Iterable[str | None]) -> int:
    numbered = filter(None, (_NUMBERED.fullmatch(each or "") for each in ids))
    return max((int(found[2]) for found in numbered), default=0)


def with_ids(rules: Sequence[DraftRule], prefix: str, issued: int = 0) -> tuple[DraftRule, ...]:
    """Number the rules that lack an id of their own, after every number used so far."""
    numbers = count(max(issued, highest_number(rule.id for rule in rules)) + 1)
    named: dict[str, DraftRule] = {}
    for rule in rules:
        own = rule.id if rule.id and re.fullmatch(r"\w[\w.-]*", rule.id) else None
        name = own if own and own not in named else f"{prefix}{next(numbers):03}"
        named[name] = rule._replace(id=name)
    return tuple(named.values())
