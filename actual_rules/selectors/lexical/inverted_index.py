"""The retrieval engine: for each term, the numbered texts that have it, and how strongly.

Decisions for selection, decisions for the advisor and the repository's files are all indexed
with it. Each caller says what a term's strength in a text is, from 0 to 1.
"""

import marshal
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any
from zlib import crc32

# A posting is one 32-bit integer: the text's number, and below it the strength.
_STRENGTH_BITS = 12
_FULL = (1 << _STRENGTH_BITS) - 1
MAX_TEXTS = 1 << (32 - _STRENGTH_BITS)
_TERMS_PER_SHARD = 16
_MOST_SHARDS = 4096


class IndexBuilder:
    def __init__(self) -> None:
        self._postings: dict[str, array[int]] = defaultdict(partial(array, "I"))

    def add(self, number: int, strengths: Mapping[str, float]) -> None:
        """Texts are added in order of their numbers."""
        postings, text = self._postings, number << _STRENGTH_BITS
        for term, strength in strengths.items():
            postings[term].append(text | (round(strength * _FULL) or 1))

    def __len__(self) -> int:
        """The number of distinct terms."""
        return len(self._postings)

    def table(self, shards: int | None = None) -> dict[str, Any]:
        """The index as a table for the cache, in shards that are decoded only when asked for."""
        count = min(shards or len(self._postings) // _TERMS_PER_SHARD + 1, _MOST_SHARDS)
        parts: list[dict[str, bytes]] = [{} for _ in range(count)]
        for term, postings in self._postings.items():
            parts[_hash(term) % count][term] = postings.tobytes()
        return {"": count, **{str(n): marshal.dumps(shard) for n, shard in enumerate(parts)}}


class InvertedIndex:
    def __init__(self, read: Callable[[str], Any]) -> None:
        """`read` gives an entry of the table that `IndexBuilder` made."""
        self._read = read
        self._shards: list[dict[str, bytes] | None] = [None] * read("")

    def count(self, term: str, without: Collection[int] = ()) -> int:
        """How many texts have a term."""
        postings = self._postings(term)
        if not (postings and without):
            return len(postings)
        # Postings are in order of their numbers.
        places = ((bisect_left(postings, n << _STRENGTH_BITS), n) for n in without)
        gone = sum(at < len(postings) and postings[at] >> _STRENGTH_BITS == n for at, n in places)
        return len(postings) - gone

    def strengths(self, term: str) -> dict[int, float]:
        """The texts that have a term, by number."""
        return {each >> _STRENGTH_BITS: (each & _FULL) / _FULL for each in self._postings(term)}

    def scores(self, weights: Mapping[str, float]) -> dict[int, float]:
        """For each text with any of the terms, the sum of their weights times their strengths."""
        scores: dict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            step = weight / _FULL
            for each in self._postings(term):
                scores[each >> _STRENGTH_BITS] += step * (each & _FULL)
        return scores

    def _postings(self, term: str) -> Sequence[int]:
        number = _hash(term) % len(self._shards)
        if (shard := self._shards[number]) is None:
            shard = self._shards[number] = marshal.loads(self._read(str(number)))
        return memoryview(shard[term]).cast("I") if term in shard else ()


def _hash(term: str) -> int:
    """A pair of words lies in its first word's shard, which a query has decoded already."""
    return crc32(term.partition(" ")[0].encode(errors="surrogatepass"))
