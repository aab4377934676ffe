"""Orders a decision's own documents or rules by their bearing on one file or plan.

A brief for declared scopes uses this too, so it needs no stemmer and no index.
"""

import math
from collections import Counter
from collections.abc import Sequence

from actual_rules.model.text import blanking
from actual_rules.selectors.by_file import TEXT_CHARS

_PUNCTUATION = blanking("`*\"'.,;:()[]{}<>/=!?")


def plain_words(text: str) -> list[str]:
    return text.casefold().translate(_PUNCTUATION).split()


def closeness(texts: Sequence[str], subject: str) -> list[float]:
    """For each text, how much of what sets it apart from the others occurs in `subject`."""
    subject = subject[:TEXT_CHARS].casefold()
    # Without their last letters, most words match their other forms.
    roots = [{w[: max(5, len(w) - 3)] for w in plain_words(text) if len(w) > 3} for text in texts]
    holders = Counter(root for found in roots for root in found)
    weights = {root: math.log(len(texts) / n) for root, n in holders.items() if root in subject}
    return [
        math.fsum(weights.get(root, 0) for root in found) / math.sqrt(len(found) + 1)
        for found in roots
    ]
