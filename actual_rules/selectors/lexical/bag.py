"""A text as the counts that the word index compares."""

import re
from collections import Counter
from itertools import pairwise

from actual_rules.selectors.lexical.words import stems, words

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{3,}")


class Bag:
    """`terms` are stems, `pairs` adjacent stems, and `names` compound identifiers as one stem.

    A name shares its key with the plain word, so `WebSocket` finds `websocket`.
    """

    def __init__(self, text: str) -> None:
        found = words(text)
        self.sequence = stems(found)
        self.terms = Counter(self.sequence)
        self.pairs = Counter(pairwise(self.sequence))
        compounds = [name for name in _NAME.findall(text) if _is_compound(name)]
        keys = stems([squashed(name) for name in compounds])
        self.names = Counter(keys)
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
