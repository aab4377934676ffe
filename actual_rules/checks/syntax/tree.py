"""A file's syntax tree, searched from the places where a word stands and not node by node."""

import math
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from ast_grep_py import SgRoot

from actual_rules.checks.syntax.nodes import SyntaxNode


class SyntaxTree:
    def __init__(self, text: str, grammar: str) -> None:
        self.text = text
        self.grammar = grammar
        self.root = SyntaxNode(SgRoot(text, grammar).root(), None, grammar, text)
        self._give_up = math.inf
        self._starts: dict[frozenset[str], list[int]] = {}

    def allow_seconds(self, seconds: float) -> None:
        """Start a search, which raises `TimeoutError` if it takes longer."""
        self._give_up = time.monotonic() + seconds

    def check_time(self) -> None:
        if time.monotonic() > self._give_up:
            raise TimeoutError

    def offsets_of(self, words: Iterable[str], *, whole: bool = False) -> list[int]:
        """Where these words stand in the text. Unless `whole`, also as part of a longer one."""
        return sorted(at for word in words for at in find_word(self.text, word, whole=whole))

    def starts_of(self, kinds: frozenset[str]) -> list[int]:
        """Where the nodes of these kinds start. One walk of the tree finds them all."""
        if kinds not in self._starts:
            found = self.root.native.find_all(any=[{"kind": kind} for kind in kinds])
            self._starts[kinds] = sorted([each.range().start.index for each in found])
        return self._starts[kinds]

    def may_have_below(self, node: SyntaxNode, kinds: frozenset[str]) -> bool:
        starts, (start, end) = self.starts_of(kinds), node.span
        return bisect_left(starts, start) < bisect_right(starts, end)

    def nodes_at(self, offsets: Sequence[int] | None) -> Iterator[SyntaxNode]:
        """The nodes that hold any of the sorted offsets, outermost first. `None` gives all."""
        if offsets is None:
            offsets = range(len(self.text))
        pending = [(self.root, offsets)] if offsets else []
        while pending:
            self.check_time()
            node, inside = pending.pop()
            yield node
            pending += reversed(list(node.children_at(inside)))

    def leaves_at(self, offsets: Sequence[int]) -> Iterator[SyntaxNode]:
        return (node for node in self.nodes_at(offsets) if node.native.is_leaf())


def has_word(text: str, word: str, *, whole: bool = True) -> bool:
    return word in text and next(find_word(text, word, whole=whole), None) is not None


def find_word(text: str, word: str, *, whole: bool = True) -> Iterator[int]:
    start = text.find(word)
    while start >= 0:
        end = start + len(word)
        if not whole or not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            yield start
        start = text.find(word, end)


def descendants(node: SyntaxNode) -> Iterator[SyntaxNode]:
    pending = node.children[::-1]
    while pending:
        node = pending.pop()
        yield node
        pending += node.children[::-1]
