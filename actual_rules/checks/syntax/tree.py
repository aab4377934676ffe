"""A file's syntax tree, searched from the places where a word stands and not node by node."""

import math
import re
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from ast_grep_py import SgRoot

from actual_rules.checks.syntax.nodes import Node


class SyntaxTree:
    def __init__(self, text: str, grammar: str) -> None:
        self.text = text
        self.grammar = grammar
        self.root = Node(SgRoot(text, grammar).root(), None, grammar, text)
        self._give_up = math.inf

    def allow_seconds(self, seconds: float) -> None:
        """Start a search, which raises `TimeoutError` if it takes longer."""
        self._give_up = time.monotonic() + seconds

    def check_time(self) -> None:
        if time.monotonic() > self._give_up:
            raise TimeoutError

    def offsets_of(self, words: Iterable[str]) -> list[int]:
        """Where these words stand in the text, also as part of a longer one."""
        return sorted(
            found.start() for word in words for found in re.finditer(re.escape(word), self.text)
        )

    def nodes_at(self, offsets: Sequence[int] | None) -> Iterator[Node]:
        """The nodes that hold any of the sorted offsets, outermost first. `None` gives all."""
        if offsets is None:
            offsets = range(len(self.text))
        pending = [(self.root, 0, len(offsets))] if offsets else []
        while pending:
            self.check_time()
            node, first, stop = pending.pop()
            yield node
            pending += reversed(list(_children_at(node, offsets, first, stop)))

    def leaves_at(self, offsets: Sequence[int]) -> Iterator[Node]:
        return (node for node in self.nodes_at(offsets) if not node.children)


def descendants(node: Node) -> Iterator[Node]:
    pending = node.children[::-1]
    while pending:
        node = pending.pop()
        yield node
        pending += node.children[::-1]


def _children_at(
    node: Node, offsets: Sequence[int], first: int, stop: int
) -> Iterator[tuple[Node, int, int]]:
    """Each child that holds some of `offsets[first:stop]`, with the range of those."""
    children, position = node.children, 0
    while first < stop:
        position = bisect_right(children, offsets[first], position, key=lambda each: each.span[1])
        if position == len(children):
            return
        start, end = children[position].span
        inside = bisect_left(offsets, start, first, stop)
        first = bisect_left(offsets, end, inside, stop)
        if inside < first:
            yield children[position], inside, first
