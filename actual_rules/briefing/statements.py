"""Telling when two rules say the same thing."""

from collections.abc import Mapping

from actual_rules.extraction.twins import twin_digest
from actual_rules.model.records import LEVEL_RANK, Rule
from actual_rules.model.text import blanking

_MARKUP = blanking("`\"',;:()")
_FILLER = frozenset(
    {
        "a",
        "an",
        "the",
        "all",
        "any",
        "every",
        "each",
        "always",
        "be",
        "that",
        "must",
        "should",
        "may",
    }
)
# Words that negate, narrow or widen a statement.
_QUALIFIERS = frozenset(
    {
        "not",
        "no",
        "never",
        "t",
        "avoid",
        "except",
        "unless",
        "only",
        "without",
        "if",
        "when",
        "or",
        "and",
    }
)
_MOSTLY = 0.8


def fingerprint(rule: Rule) -> str:
    """Equal for twins of one strength, whatever their keys and the files that state them."""
    return f"{LEVEL_RANK[rule.level]}{rule.twin_digest or twin_digest(rule)}"


class NormalizedRule:
    """A rule's words, without filler and plurals."""

    def __init__(self, rule: Rule) -> None:
        text = f"{rule.statement} ".casefold().translate(_MARKUP).replace(". ", " ")
        self._rule = rule
        self._all = text.replace("-", " ").replace("/", " ").split()
        self._order = [word.removesuffix("s") for word in self._all if word not in _FILLER]
        self._words = set(self._order)

    def repeats(self, said: "NormalizedRule") -> bool:
        """Whether this is `said` again, no stronger, with at most a few words more or less.

        A changed word, number, identifier or condition makes another rule.
        """
        is_stronger = LEVEL_RANK[self._rule.level] < LEVEL_RANK[said._rule.level]
        if is_stronger or self._shape != said._shape:
            return False
        shorter, longer = sorted((self._order, said._order), key=len)
        rest = iter(longer)
        return len(shorter) >= _MOSTLY * len(longer) and all(word in rest for word in shorter)

    def resembling(self, said: Mapping[str, "NormalizedRule"]) -> list[str]:
        """The keys of those with which over half of the words in either rule are in both."""
        words = self._words
        return [
            key
            for key, other in said.items()
            if 3 * len(words & other._words) > len(words) + len(other._words)
        ]

    @property
    def _shape(self) -> tuple[bool, int, set[str]]:
        qualifiers = {word for word in self._all if word in _QUALIFIERS or not word.isalpha()}
        return self._rule.level.endswith("NOT"), self._rule.statement.count(","), qualifiers
