"""Finding a model's quotation in the document that it names."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from actual_rules.advisor.records import DecisionPassage
from actual_rules.model.text import one_line

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\n\n")
_GAP = "\n\n"
# Fewer words than this are found in any text, and so show nothing.
_MIN_WORDS = 3


def locate(quote: str, passages: Sequence[DecisionPassage]) -> DecisionPassage | None:
    """The sentences that hold the quotation's words, in its order and with none between.

    Case, spacing and markup may differ. The result is the document's own text in whole
    sentences, so that a quotation which starts after a "not" cannot mislead.
    """
    words = _WORD.findall(quote)
    if not words:
        return None
    text = _GAP.join(passage.text for passage in passages)
    pattern = r"(?<![^\W_])" + r"[\W_]++".join(map(re.escape, words)) + r"(?![^\W_])"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        start, end = _sentences_around(text, *found.span())
        if len(words) >= min(_MIN_WORDS, len(_WORD.findall(text, start, end))):
            return _placed(passages, start, one_line(text[start:end]))
    return None


def _sentences_around(text: str, start: int, end: int) -> tuple[int, int]:
    before = [gap.end() for gap in _SENTENCE_END.finditer(text, 0, start + 1)]
    after = _SENTENCE_END.search(text, end)
    return before[-1] if before else 0, after.start() if after else len(text)


def _placed(passages: Sequence[DecisionPassage], offset: int, text: str) -> DecisionPassage:
    starts = [0, *accumulate(len(passage.text) + len(_GAP) for passage in passages)]
    index = bisect_right(starts, offset) - 1
    passage = passages[index]
    line = passage.line + passage.text.count("\n", 0, offset - starts[index])
    return passage._replace(line=line, text=text)
