"""Gathers signals for each unit of the word index, and weighs them into a score."""

import math
from collections import defaultdict
from collections.abc import Mapping

from actual_rules.selectors.lexical.words import Bag
from actual_rules.selectors.matches import CERTAIN, Contribution
from actual_rules.selectors.weights import PRIOR

_CAUSES_SHOWN = 5

# Text that a reader can look for; or the stems, and perhaps the topic, that a query's words gave.
Cause = str | tuple[str, ...]


class Signals:
    def __init__(self) -> None:
        self.values: dict[str, dict[int, float]] = defaultdict(dict)
        self.bags: list[Bag] = []  # The query's texts, which know how a stem was spelt.
        self._causes: dict[str, list[tuple[Mapping[int, float], Cause]]] = defaultdict(list)

    def add(self, signal: str, amounts: Mapping[int, float], cause: Cause = "") -> None:
        values = self.values[signal]
        for unit, amount in amounts.items():
            values[unit] = values.get(unit, 0.0) + amount
        self._causes[signal].append((amounts, cause))

    def raise_to(self, signal: str, amounts: Mapping[int, float], cause: Cause = "") -> None:
        values = self.values[signal]
        for unit, amount in amounts.items():
            values[unit] = max(values.get(unit, 0.0), amount)
        self._causes[signal].append((amounts, cause))

    def units(self) -> list[int]:
        """The units that have any signal."""
        return self.favoured(dict.fromkeys(self.values, 1))

    def favoured(self, weights: Mapping[str, float]) -> list[int]:
        """The units that have a signal in their favour."""
        gains = (values for name, values in self.values.items() if weights.get(name, 0) > 0)
        return sorted({unit for values in gains for unit, value in values.items() if value})

    def of(self, unit: int) -> dict[str, float]:
        return {name: values[unit] for name, values in self.values.items() if values.get(unit)}

    def log_odds(self, unit: int, weights: Mapping[str, float]) -> float:
        return weights[PRIOR] + sum(self._terms(unit, weights).values())

    def evidence(
        self, unit: int, weights: Mapping[str, float], score: float
    ) -> tuple[Contribution, ...]:
        """Each signal's points, which add up to `score`: gains share what losses take from."""
        terms = self._terms(unit, weights)
        gains = sum(term for term in terms.values() if term > 0)
        losses = gains - sum(terms.values())
        unhindered = (
            score * as_score(weights[PRIOR] + gains) / as_score(self.log_odds(unit, weights))
        )
        evidence = [
            Contribution(
                name,
                self.values[name][unit],
                term / gains * unhindered if term > 0 else term / losses * (unhindered - score),
                self._matched(name, unit),
            )
            for name, term in terms.items()
        ]
        return tuple(sorted(evidence, key=lambda each: -each.points))

    def _terms(self, unit: int, weights: Mapping[str, float]) -> dict[str, float]:
        return {name: weights[name] * v for name, v in self.of(unit).items() if weights.get(name)}

    def _matched(self, signal: str, unit: int) -> tuple[str, ...]:
        found = [(part[unit], cause) for part, cause in self._causes[signal] if part.get(unit)]
        found.sort(key=lambda each: -each[0])
        weighty = [each for each in found[:_CAUSES_SHOWN] if each[0] > found[0][0] / 5]
        spelt = (self._spelt(cause) for _, cause in weighty if cause)
        return tuple(dict.fromkeys(spelt))

    def _spelt(self, cause: Cause) -> str:
        if isinstance(cause, str):
            return cause
        return " ".join(map(self._spelt_key, cause))

    def _spelt_key(self, key: str) -> str:
        spellings = (bag.spelling(key) for bag in self.bags if key in bag.terms or key in bag.names)
        return next(spellings, key if key[0].isalnum() else f"({key[1:]})")


def as_score(log_odds: float) -> float:
    """A chance, on the scale of scores."""
    return CERTAIN / (1 + math.exp(-max(log_odds, -50)))
