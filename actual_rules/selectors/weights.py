"""How signals become a score. docs/selection.md explains each signal."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

PRIOR = "prior"
# In a table for decisions with a hint: the weight of the log-odds that they would have without.
UNHINTED = "unhinted"

Weights = Mapping[str, Mapping[str, float]]

# What each signal adds to the log-odds that a decision governs. "scoped plan" takes over from
# "plan" for declared scopes, as more of the decisions declare theirs.
# `python -m benchmarks.quality --checkouts DIR --write` writes these numbers.
FITTED: Weights = {
    "file": {
        "prior": -3.0,
        "name": 3.0,
        "phrase": 2.4,
        "folder": 2.8,
        "path": 2.2,
        "title": 3.0,
        "kind": 1.3,
        "content": 3.3,
        "length": -3.0,
        "role": -2.0,
        "language": -2.4,
    },
    "hinted file": {
        "prior": -1.8,
        "unhinted": 0.9,
        "hint-path": 4.4,
        "hint-text": 0.6,
        "length": -1.0,
    },
    "plan": {"prior": -4.3, "words": 6.7, "lead": 9.5, "title": 2.4, "lone": -1.5},
    "hinted plan": {"prior": -2.6, "unhinted": 0.8, "hint-words": 4.7, "hint-path": 2.6},
    "scoped plan": {"prior": -3.9, "lead": 2.8, "tree": 6.9, "named": 3.7},
}

# What an author states must hold whatever the fit says. One of these signals raises the log-odds
# to at least its number or, if that is negative, lowers them to at most that.
BOUNDS: Weights = {
    "file bounds": {
        "scope": 2,
        "verify": 0.5,
        "imports": 0,
        "file-kind": 0,
        "outside": -1.5,
        "not-code": -1.5,
    },
    "plan bounds": {
        "scope": 2,
        "verify": 0.5,
        "subject": 0,
        "held": 0,
        "hint-lead": 0,
        "hint-file": 0,
        "outside": -1.5,
    },
}

WEIGHTS: Weights = {**FITTED, **BOUNDS}

# The reference CLI's five fields, as signals. Here a slug's words count as its document's.
FIELDS = {
    "path": ("path", "verify"),
    "scope": ("scope",),
    "path-terms": ("name", "phrase", "folder"),
    "title": ("title",),
    "slug": (),
}


class Formula(NamedTuple):
    """What scores one kind of decision against one kind of query."""

    weights: Mapping[str, float]
    bounds: Mapping[str, float]


def formulas_for(query: str, weights: Weights) -> list[tuple[Formula, ...]]:
    """For a `file` or a `plan`, the formulas for none, one or both of a hint's two parts.

    The weights for hints expect both parts, so half a hint may raise a score but not lower it.
    """
    plain, hinted = weights[query], dict(weights[f"hinted {query}"])
    factor = hinted.pop(UNHINTED)
    without_hint = Formula(plain, weights[f"{query} bounds"])
    with_hint = without_hint._replace(weights=mixed((plain, factor), (hinted, 1)))
    return [(without_hint,), (without_hint, with_hint), (with_hint,)]


def mixed(*parts: tuple[Mapping[str, float], float]) -> dict[str, float]:
    """The sum of some tables, each times a factor."""
    names = dict.fromkeys(name for table, _ in parts for name in table)
    return {name: sum(table.get(name, 0) * factor for table, factor in parts) for name in names}


def without(names: Collection[str], weights: Weights = WEIGHTS) -> Weights:
    """The weights, less some signals or fields."""
    signals = {signal for name in names for signal in FIELDS.get(name, (name,))}
    return {
        model: {name: weight for name, weight in table.items() if name not in signals}
        for model, table in weights.items()
    }


def signal_names() -> list[str]:
    names = dict.fromkeys(name for table in WEIGHTS.values() for name in table)
    return [name for name in names if name not in (PRIOR, UNHINTED)]


def by_field(weights: Weights) -> dict[str, float]:
    """Each field's heaviest signal for a file, under the name that JSON gives the field."""
    table = {**weights["file bounds"], **weights["file"]}
    return {
        field.replace("-", "_"): max((table.get(signal, 0.0) for signal in signals), default=0.0)
        for field, signals in FIELDS.items()
    }
