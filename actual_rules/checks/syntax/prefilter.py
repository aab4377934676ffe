"""What a file must contain to have a match, so that most files are never parsed."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from actual_rules.checks.kinds.text import compile_expression
from actual_rules.checks.syntax.tree import find_word, has_word
from actual_rules.graph.languages import imports_of
from actual_rules.model.languages import ENDINGS
from actual_rules.parsing.scripts import FileCode

_MAX_CHOICES = 32
_NO_ARGUMENTS = re.compile(r"""[ \t]*(?:[\w$,;=}-]|:(?!:)|\.\w|["'](?!\s*\]))""")
_CLASS_OR_ANCHOR = re.compile(r"\\[Az]|[$^]|(\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\])")


class Needs(NamedTuple):
    """One way for a file to have a match."""

    words: frozenset[str] = frozenset()
    # The first words of a qualified name. With a relative import they are only in the path.
    qualifiers: frozenset[str] = frozenset()
    expressions: frozenset[str] = frozenset()  # RE2 expressions that its text must match.
    whole_words: frozenset[str] = frozenset()  # Those of either that no letter may touch.
    callees: frozenset[str] = frozenset()  # Those of `whole_words` that must be called.

    def are_met(self, script: FileCode, around: str) -> bool:
        """`around` is the file's path, and the modules that its project imports for it."""
        if not any(self):
            return True
        text, path = script.text, f"code{ENDINGS[script.language][0]}"
        return (
            all(word in text for word in self.words)
            and all(has_word(text, word) for word in self.whole_words & self.words)
            and all(word in text or word in around for word in self.qualifiers)
            and all(
                _compiled(each).search(text.encode(errors="replace")) for each in self.expressions
            )
            and all(_may_be_called(word, path, text) for word in self.callees)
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


def _may_be_called(word: str, path: str, text: str) -> bool:
    """Whether a word stands before what may be arguments, or in an import that may rename it."""
    if not all(_NO_ARGUMENTS.match(text, at + len(word)) for at in find_word(text, word)):
        return True
    imports = imports_of(path, text)
    return any(word in f"{each.module} {name}" for each in imports for name, _ in each.bindings)


def _both(first: Needs, second: Needs) -> Needs:
    return Needs(*(a | b for a, b in zip(first, second, strict=True)))


@cache
def _compiled(expression: str) -> Any:
    return compile_expression(expression, "regex")
