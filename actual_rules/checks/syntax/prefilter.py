"""What a file must contain to have a match, so that most files are never parsed."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

_MAX_CHOICES = 32
_CLASS_OR_ANCHOR = re.compile(r"\\[Az]|[$^]|(\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\])")


class Needs(NamedTuple):
    """One way for a file to have a match."""

    words: frozenset[str] = frozenset()
    # The first words of a qualified name. With a relative import they are only in the path.
    qualifiers: frozenset[str] = frozenset()
    expression: str = ""  # An RE2 expression that its text must match.

    def are_met(self, path: str, text: str) -> bool:
        has_words = all(word in text for word in self.words)
        return has_words and all(word in text or word in path for word in self.qualifiers)


Prefilter = Sequence[Needs]
ANY_FILE = (Needs(),)


def for_expression(expression: str) -> Prefilter:
    """An expression for a node's text also matches the file's, once its anchors are gone."""
    has_literal_text = "\\Q" in expression
    unanchored = _CLASS_OR_ANCHOR.sub(lambda found: found[1] or "(?:)", expression)
    return ANY_FILE if has_literal_text else [Needs(expression=unanchored)]


def for_all(prefilters: Iterable[Prefilter]) -> Prefilter:
    together: Prefilter = ANY_FILE
    for each in prefilters:
        if len(together) == 1 or len(together) * len(each) <= _MAX_CHOICES:
            together = [_both(*pair) for pair in product(together, each)]
    return together


def word_lists(prefilter: Prefilter) -> list[list[str]]:
    """A file with a match has every word of one list. There are none if any file may have one."""
    lists = sorted({tuple(sorted(each.words)) for each in prefilter})
    return [] if () in lists else list(map(list, lists))


def expression_of(prefilter: Prefilter) -> str | None:
    """What the text of a file with a match must match, where some choice has no words."""
    choices = [
        re.escape(max(each.words, key=len, default="")) or each.expression for each in prefilter
    ]
    is_useful = choices and all(choices) and not word_lists(prefilter)
    return "|".join(f"(?:{each})" for each in dict.fromkeys(choices)) if is_useful else None


def _both(first: Needs, second: Needs) -> Needs:
    expression = max(first.expression, second.expression, key=len)
    return Needs(first.words | second.words, first.qualifiers | second.qualifiers, expression)
