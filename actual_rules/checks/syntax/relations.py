"""The conditions that a rule puts on the nodes around a node."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.checks.syntax.conditions import ALWAYS, NEVER, Condition, is_code, where
from actual_rules.checks.syntax.matching import Captures, Search
from actual_rules.checks.syntax.nodes import SyntaxNode


def is_related(relation: str, other: Condition, field: str | None, stop: Condition) -> Condition:
    """`relation` is `inside`, `has`, `follows` or `precedes`."""
    related = _Relation(relation, other, field, stop)
    condition = where(related.holds) if other.predicate else Condition(related.test)
    return condition._replace(offsets=related.offsets, prefilter=other.prefilter)


class _Relation(NamedTuple):
    name: str
    other: Condition
    field: str | None
    stop: Condition

    def test(self, search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        other = self.other
        for each in self._related(search, node, captures):
            search.tree.check_time()
            if not other.kinds or each.kind in other.kinds:
                yield from other.test(search, each, captures)

    def holds(self, search: Search, node: SyntaxNode, captures: Captures) -> bool:
        for each in self._related(search, node, captures):
            search.tree.check_time()
            if self.other.holds(search, each, captures):
                return True
        return False

    def offsets(self, search: Search) -> Sequence[int] | None:
        found = self.other.offsets(search)
        if self.name == "has" or not found:
            return found
        if self.stop is not ALWAYS:
            return None
        others = self.other.candidates(search, found)
        return sorted({each.span[0] for other in others for each in self._next_to(other)})

    def _next_to(self, other: SyntaxNode) -> Iterable[SyntaxNode]:
        """The nodes that stand directly inside, after or before another."""
        if self.name == "inside":
            return other.field(self.field) if self.field else other.children
        return _up_to_code(_siblings(other, after=self.name == "follows"))

    def _related(self, search: Search, node: SyntaxNode, found: Captures) -> Iterator[SyntaxNode]:
        if self.name == "has":
            return self._below(search, node, found)
        if self.name == "inside":
            return self._above(search, node, found)
        return self._beside(search, node, found)

    def _below(self, search: Search, node: SyntaxNode, found: Captures) -> Iterator[SyntaxNode]:
        kinds = self.other.kinds
        # A name that was captured can only be met again where it is written.
        captured = "".join(each.text for each in found.get(self.other.placeholder, ()))
        word = captured if captured.isidentifier() else ""
        pending = (node.field(self.field) if self.field else node.children)[::-1]
        while pending:
            each = pending.pop()
            if word and each.source.find(word, *each.span) < 0:
                continue
            yield each
            if self._stops(search, each, found):
                continue
            if not kinds or search.tree.may_have_below(each, kinds):
                pending += each.children[::-1]

    def _above(self, search: Search, node: SyntaxNode, found: Captures) -> Iterator[SyntaxNode]:
        while parent := node.parent:
            if not self.field or node in parent.field(self.field):
                yield parent
            if self._stops(search, parent, found):
                return
            node = parent

    def _beside(self, search: Search, node: SyntaxNode, found: Captures) -> Iterator[SyntaxNode]:
        siblings = _siblings(node, after=self.name == "precedes")
        if self.stop is ALWAYS:
            yield from _up_to_code(siblings)
            return
        for each in siblings:
            yield each
            if self._stops(search, each, found):
                return

    def _stops(self, search: Search, node: SyntaxNode, found: Captures) -> bool:
        stop = self.stop
        return stop is ALWAYS or (stop is not NEVER and stop.holds(search, node, found))


def _siblings(node: SyntaxNode, *, after: bool) -> Iterable[SyntaxNode]:
    """Those on one side of a node, the nearest first."""
    siblings = node.parent.children if node.parent else []
    position = siblings.index(node) if node in siblings else 0
    return siblings[position + 1 :] if after else reversed(siblings[:position])


def _up_to_code(nodes: Iterable[SyntaxNode]) -> Iterator[SyntaxNode]:
    """The next neighbour is the next piece of code, past any comment or punctuation."""
    for node in nodes:
        yield node
        if is_code(node):
            return
