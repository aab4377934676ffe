"""Finding the renames that git does not: past its limit, or in files that were also reformatted."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nsmallest
from itertools import pairwise
from zlib import crc32

from actual_rules.model.diffs import FileChange

_SAMPLE_SIZE = 32
_MOST_FILES_PER_FEATURE = 16
_MOST_CANDIDATES = 5
_ALIKE = 0.5


def with_renames(files: Sequence[FileChange]) -> list[FileChange]:
    """The files, with each deleted one joined to the new one that has most of its words.

    Candidates come from an index, so the time grows with the number of files and not its square.
    """
    deleted = [file for file in files if not file.new_path and not file.unread]
    added = [file for file in files if not file.old_path and not file.unread]
    if not (deleted and added):
        return list(files)
    samples = {file: _sample(file.before) for file in deleted}
    holders: dict[object, list[FileChange]] = defaultdict(list)
    for file, sample in samples.items():
        for feature in (*sample, *_endings(file.path)):
            holders[feature].append(file)
    ranked = []
    for file in added:
        sample = _sample(file.after)
        shared = (holders.get(feature, ()) for feature in (*sample, *_endings(file.path)))
        votes = Counter(
            old for some in shared if len(some) <= _MOST_FILES_PER_FEATURE for old in some
        )
        for old, count in votes.most_common(_MOST_CANDIDATES):
            if (likeness := _likeness(samples[old], sample)) >= _ALIKE:
                ranked.append((likeness, count, old, file))
    joined: dict[FileChange, FileChange | None] = {}
    for _, _, old, new in sorted(ranked, key=lambda each: each[:2], reverse=True):
        if old not in joined and new not in joined:
            hunks = (*old.hunks, *new.hunks)
            joined[new] = new.replace(old_path=old.old_path, before=old.before, hunks=hunks)
            joined[old] = None
    return [kept for file in files if (kept := joined.get(file, file))]


def _sample(text: str | None) -> list[int]:
    """The smallest hashes of the text's pairs of words, which are a fair sample of them all."""
    words = re.findall(rb"\w+", (text or "").encode(errors="replace"))
    return nsmallest(_SAMPLE_SIZE, set(map(crc32, map(b" ".join, pairwise(words)))))


def _likeness(one: list[int], other: list[int]) -> float:
    """An estimate of the share of word pairs that two texts have in common."""
    union = nsmallest(_SAMPLE_SIZE, {*one, *other})
    shared = len(set(union).intersection(one, other))
    return 2 * shared / (len(union) + shared) if union else 0


def _endings(path: str) -> list[str]:
    """`a/b/c.py` ends in `c.py`, `b/c.py` and `a/b/c.py`, which a moved package keeps."""
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]
