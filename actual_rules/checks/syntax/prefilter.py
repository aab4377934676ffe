"""What a file must contain to have a match, so that most files are never parsed."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from actual_rules.checks.kinds.text import compile_expression
from actual_rules.checks.syntax.tree import has_word

_MAX_CHOICES = 32
_CLASS_OR_ANCHOR = re.compile(r"\\[Az]|[$^]|(\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\])")


class Needs(NamedTuple):
    """One way for a file to have a match."""

    words: frozenset[str] = frozenset()
    # The first words of a qualified name. With a relative import they are only in the path.
    qualifiers: frozenset[str] = frozenset()
    expressions: frozenset[str] = frozenset()  # RE2 expressions that its text must match.
    whole_words: frozenset[str] = frozenset()  # Those of `words` that no letter may touch.

    def are_met(self, path: str, text: str) -> bool:
        return (
            all(word in text for word in self.words)
            and all(has_word(text, word) for word in self.whole_words)
            and all(word in text or word in path for word in self.qualifiers)
            and all(
                _compiled(each).search(text.encode(errors="replace")) for each in self.expressions
            )
        )


Prefilter = Sequence[Needs]
ANY_FILE = (Needs(),)


def for_expression(expression: str) -> Prefilter:
    """An expression for a node's text also matches the file's, once its anchors are gone."""
    has_literal_text = "\\Q" in expression
    unanchored = _CLASS_OR_ANCHOR.sub(lambda found: found[1] or "(?:)", expression)
    return ANY_FILE if has_literal_text else [Needs(expressions=frozenset([unanchored]))]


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
        re.escape(max(each.words, key=len, default=""))
        or max(each.expressions, key=len, default="")
        for each in prefilter
    ]
    is_useful = choices and all(choices) and not word_lists(prefilter)
    return "|".join(f"(?:{each})" for each in dict.fromkeys(choices)) if is_useful else None


def _both(first: Needs, second: Needs) -> Needs:
    return Needs(*(a | b for a, b in zip(first, second, strict=True)))


@cache
def _compiled(expression: str) -> Any:
    return compile_expression(expression, "regex")
