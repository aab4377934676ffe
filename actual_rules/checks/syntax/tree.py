"""A file's syntax tree, searched from the places where a word stands and not node by node."""

import math
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress

from ast_grep_py import SgNode, SgRoot

from actual_rules.checks.syntax.nodes import SyntaxNode

# By grammar, the kinds that any tree was searched for. The next tree will be searched for the same,
# and one walk for them all costs little more than a walk for one.
_wanted_kinds: dict[str, frozenset[str]] = {}


class SyntaxTree:
    def __init__(self, text: str, grammar: str) -> None:
        self.text = text
        self.grammar = grammar
        self.root = SyntaxNode(SgRoot(text, grammar).root(), None, grammar, text)
        self._give_up = math.inf
        self.count = cache(text.count)
        self._by_kind: dict[str, list[SgNode]] = {}
        self._spans: dict[str, list[tuple[int, int]]] = {}
        self._starts: dict[frozenset[str], list[int]] = {}
        self._nodes = {self.root.native: self.root}

    def allow_seconds(self, seconds: float) -> None:
        """Start a search, which raises `TimeoutError` if it takes longer."""
        self._give_up = time.monotonic() + seconds

    def check_time(self) -> None:
        if time.monotonic() > self._give_up:
            raise TimeoutError

    def offsets_of(self, words: Iterable[str], *, whole: bool = False) -> list[int]:
        """Where these words stand in the text. Unless `whole`, also as part of a longer one."""
        return sorted(at for word in words for at in find_word(self.text, word, whole=whole))

    @property
    def is_searched(self) -> bool:
        """Whether it was searched for kinds. The next such search is then likely to be free."""
        return bool(self._by_kind)

    def starts_of(self, kinds: frozenset[str]) -> list[int]:
        """Where the nodes of these kinds start."""
        if kinds not in self._starts:
            self._starts[kinds] = sorted([at for kind in kinds for at, _ in self._spans_of(kind)])
        return self._starts[kinds]

    def nodes_of(self, kinds: frozenset[str], offsets: Sequence[int]) -> Iterator[SyntaxNode]:
        """The nodes of these kinds that hold or end at any of the sorted offsets."""
        for kind in kinds:
            holding = [
                start < end and bisect_left(offsets, start) < bisect_right(offsets, end)
                for start, end in self._spans_of(kind)
            ]
            yield from map(self._node_for, compress(self._by_kind[kind], holding))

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

    def _spans_of(self, kind: str) -> list[tuple[int, int]]:
        if kind not in self._spans:
            if kind not in self._by_kind:
                self._find_kinds(kind)
            places = [each.range() for each in self._by_kind[kind]]
            self._spans[kind] = [(each.start.index, each.end.index) for each in places]
        return self._spans[kind]

    def _find_kinds(self, kind: str) -> None:
        wanted = _wanted_kinds.get(self.grammar, frozenset()) | {kind}
        found: dict[str, list[SgNode]] = {each: [] for each in wanted.difference(self._by_kind)}
        for native in self.root.native.find_all(kind=", ".join(found)):
            if (same := found.get(native.kind())) is not None:
                same.append(native)
        self._by_kind |= found
        _wanted_kinds[self.grammar] = wanted

    def _node_for(self, native: SgNode) -> SyntaxNode:
        self.check_time()
        unknown = []
        while (node := self._nodes.get(native)) is None:
            self.check_time()
            unknown.append(native)
            native = native.parent() or self.root.native
        for each in reversed(unknown):
            node = self._nodes[each] = node.child_for(each)
        return node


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
