"""Gathers signals for each unit of the word index, and weighs them into a score."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from actual_rules.selectors.lexical.words import Bag
from actual_rules.selectors.matches import CERTAIN, Contribution
from actual_rules.selectors.weights import PRIOR, Formula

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

    def rescale(self, signal: str, function: Callable[[float], float]) -> None:
        values = self.values[signal]
        values.update({unit: function(value) for unit, value in values.items()})

    def units(self) -> list[int]:
        """The units that have any signal."""
        return sorted(
            {n for values in self.values.values() for n, value in values.items() if value}
        )

    def of(self, unit: int) -> dict[str, float]:
        return {name: values[unit] for name, values in self.values.items() if values.get(unit)}

    def score(self, unit: int, formulas: Iterable[Formula]) -> float:
        """The best score that one of the formulas gives, or 0 if nothing speaks for the unit."""
        prior, terms = self._best_terms(unit, formulas)
        return as_score(prior + sum(terms.values())) if max(terms.values(), default=0) > 0 else 0

    def evidence(
        self, unit: int, formulas: Iterable[Formula], score: float
    ) -> tuple[Contribution, ...]:
        """Each signal's points, which add up to `score`: gains share what losses take from."""
        prior, terms = self._best_terms(unit, formulas)
        gains = sum(term for term in terms.values() if term > 0)
        losses = gains - sum(terms.values())
        unhindered = score * as_score(prior + gains) / as_score(prior + gains - losses)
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

    def _best_terms(self, unit: int, formulas: Iterable[Formula]) -> tuple[float, dict[str, float]]:
        values = self.of(unit)
        sums = [(formula.weights[PRIOR], _terms(values, formula)) for formula in formulas]
        return max(sums, key=lambda each: each[0] + sum(each[1].values()))

    def _matched(self, signal: str, unit: int) -> tuple[str, ...]:
        found = [(part[unit], cause) for part, cause in self._causes[signal] if part.get(unit)]
        found.sort(key=lambda each: -each[0])
        weighty = [each for each in found[:_CAUSES_SHOWN] if each[0] > found[0][0] / 5]
        spelt = (self._spelt(cause) for _, cause in weighty if cause)
        return tuple(dict.fromkeys(spelt))

    def _spelt(self, cause: Cause) -> str:
        if isinstance(cause, str):
            return cause
        return " ".join(map(self._spelt_key, " ".join(cause).split()))

    def _spelt_key(self, key: str) -> str:
        spellings = (bag.spelling(key) for bag in self.bags if key in bag.terms or key in bag.names)
        return next(spellings, key if key[0].isalnum() else f"({key[1:]})")


def _terms(values: Mapping[str, float], formula: Formula) -> dict[str, float]:
    """What each signal adds to the log-odds. Of the bounds that apply, the highest holds."""
    weights, bounds = formula
    terms = {name: weights[name] * value for name, value in values.items() if weights.get(name)}
    if name := max(filter(values.get, bounds), key=bounds.__getitem__, default=None):
        others, gap = sum(terms.values()), bounds[name] - weights[PRIOR]
        if bounds[name] >= 0:
            terms[name] = gap - min(others, 0)
        elif others > gap:
            terms[name] = gap - others
    return terms


def as_score(log_odds: float) -> float:
    """A chance, on the scale of scores."""
    return CERTAIN / (1 + math.exp(-max(log_odds, -50)))
