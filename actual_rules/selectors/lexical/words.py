"""Prose, paths and code as comparable terms: identifiers split, lower-cased and stemmed."""

import os
import re
from collections import Counter
from functools import cache
from itertools import pairwise

from Stemmer import Stemmer

# A short name with digits (`s3`, `i18n`), a word, or an acronym. A plural acronym leaves its `s`
# behind, since the stemmer would keep that of `JWTs`.
_WORD = re.compile(
    r"[A-Za-z]\d+[a-z]?(?![a-z])|[A-Z]?[a-z]+|[A-Z]{2,}(?=s(?![a-z]))|[A-Z]+(?![a-z])",
)
_STOP_WORDS = frozenset(
    """about after all also an and any are as at be because been before being both but by can
    could did do does each for from had has have how if in into is it its ll may me more must my
    no nor not now of on only or other our over shall should so some such than that the their
    them then there these they this those through to too under until up us ve was we were what
    when where whether which while who why will with within without would you your""".split()  # noqa: SIM905
)
# The stemmer would merge these with `local`, `author`, `contain`, `organ`, `set` and `atom`.
_KEPT_APART = {
    start + ending: term
    for term, starts, endings in (
        ("locale", ("local",), ("e", "es")),
        ("locale", ("localiz", "localis"), ("e", "es", "ed", "ing", "ation")),
        ("authorize", ("authoriz", "authoris"), ("e", "es", "ed", "ing", "ation")),
        ("organization", ("organiz", "organis"), ("ation", "ations")),
        ("container", ("container",), ("", "s")),
        ("settings", ("settings",), ("",)),
        ("atomic", ("atomic",), ("", "ally", "ity")),
    )
    for start in starts
    for ending in endings
}
_ENGLISH = Stemmer("english", 0)
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{3,}")

TOPIC_MARK = "#"


def words(text: str) -> list[str]:
    """The meaningful words of a text, in order: `parseHTTPHeader` gives three."""
    if text.isascii():
        found = _WORD.findall(text)
    else:
        from actual_rules.selectors.lexical.unicode_tokens import split_any_script

        found = split_any_script(text, _WORD.findall)
    lowered = map(str.lower, found)
    return [w for w in lowered if (len(w) > 1 or not w.isascii()) and w not in _STOP_WORDS]


def stems(found: list[str]) -> list[str]:
    english: list[str] = _ENGLISH.stemWords(found)
    stemmed = list(map(_KEPT_APART.get, found, english))
    if all(map(str.isascii, found)):
        return stemmed
    from actual_rules.selectors.lexical.unicode_tokens import stem_any_script

    return [word if word.isascii() else stem_any_script(word) for word in stemmed]


def stem(word: str) -> str:
    return stems([word])[0]


def terms(text: str) -> list[str]:
    """The stems of `words(text)`."""
    return stems(words(text))


class Bag:
    """`terms` are stems, `pairs` two with a space, and `names` compound identifiers as one stem.

    A name shares its key with the plain word, so `WebSocket` finds `websocket`.
    """

    def __init__(self, text: str) -> None:
        found = words(text)
        self.sequence = stems(found)
        self.terms = Counter(self.sequence)
        self.pairs = Counter(map(" ".join, pairwise(self.sequence)))
        compounds = [name for name in _NAME.findall(text) if _is_compound(name)]
        keys = stems([squashed(name) for name in compounds])
        self.names = Counter(keys)
        self.keys = {**self.names, **self.terms, **self.pairs}
        self._spellings = ((keys, compounds), (self.sequence, found))

    def spelling(self, key: str) -> str:
        """How the text first spelt a term or a name."""
        return next((said[keys.index(key)] for keys, said in self._spellings if key in keys), key)


def squashed(name: str) -> str:
    """What `LocalData`, `local_data` and `local-data` share."""
    return name.replace("_", "").replace("-", "").lower()


def _is_compound(name: str) -> bool:
    if "_" in name or "-" in name:
        return not name.strip("_-").isalnum()
    return not (name[1:].islower() or name.isupper())


@cache
def topics_by_key() -> dict[str, list[str]]:
    """The topics in `topics.txt` that each term or pair belongs to."""
    topics: dict[str, list[str]] = {}
    with open(os.path.join(os.path.dirname(__file__), "topics.txt"), encoding="utf-8") as file:
        lines = [line.partition(":") for line in file if not line.startswith("#")]
    for name, _, members in lines:
        for key in dict.fromkeys(" ".join(terms(word)[:2]) for word in members.split()):
            topics.setdefault(key, []).append(TOPIC_MARK + name)
    return topics
