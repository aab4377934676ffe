"""Telling when two rules say the same thing."""

from actual_rules.extraction.twins import twin_digest
from actual_rules.model.records import LEVEL_RANK, Rule

_MARKUP = str.maketrans(dict.fromkeys("`\"',;:()", " "))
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
        words = " ".join(_words(rule)).replace("-", " ").replace("/", " ").split()
        self._level = rule.level
        self._order = [word.removesuffix("s") for word in words if word not in _FILLER]
        self._words = set(self._order)
        qualifiers = {word for word in words if word in _QUALIFIERS or not word.isalpha()}
        self._shape = (rule.level.endswith("NOT"), rule.statement.count(","), qualifiers)

    def repeats(self, said: "NormalizedRule") -> bool:
        """Whether this is `said` again, no stronger, with at most a few words more or less.

        A changed word, number, identifier or condition makes another rule.
        """
        if self._shape != said._shape or LEVEL_RANK[self._level] < LEVEL_RANK[said._level]:
            return False
        shorter, longer = sorted((self._order, said._order), key=len)
        rest = iter(longer)
        return len(shorter) >= _MOSTLY * len(longer) and all(word in rest for word in shorter)

    def resembles(self, said: "NormalizedRule") -> bool:
        """Whether over half of the words in either are in both."""
        return 3 * len(self._words & said._words) > len(self._words) + len(said._words)


def _words(rule: Rule) -> list[str]:
    words = rule.statement.casefold().translate(_MARKUP).split()
    return [word.rstrip(".") for word in words]
