"""Comparing a pattern with code. The code may have details that the pattern leaves out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import re2  # type: ignore[import-untyped]

from actual_rules.checks.syntax.dotted import is_name
from actual_rules.checks.syntax.names import NameResolver
from actual_rules.checks.syntax.nodes import OPENING_BRACKETS, PLAIN_TOKENS, SyntaxNode
from actual_rules.checks.syntax.patterns import Part, Placeholder, quoting_of

# What each placeholder stands for.
Captures = Mapping[str, Sequence[SyntaxNode]]
Constraint = Callable[["Search", SyntaxNode, Captures], Iterator[Captures]]


class Search:
    """One rule's search of one tree. Each method yields the captures of every way to match."""

    def __init__(self, names: NameResolver, constraints: Mapping[str, Constraint]) -> None:
        self.tree = names.tree
        self.names = names
        self._constraints = constraints

    def whole(self, pattern: Part, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        """Match a whole pattern. Unlike a part of one, it is not looked for inside a wrapper."""
        if pattern.placeholder:
            yield from self._capture(pattern.placeholder, [node], captures) if node.is_named else ()
            return
        for reading in node.readings():
            may_be_name = pattern.name and is_name(reading)
            if may_be_name and self.names.is_written_as(reading, pattern.name):
                yield captures
            elif reading.role == pattern.role or pattern.quoting is not None:
                yield from self._layer(pattern, reading, captures)
        if pattern.shorter:
            yield from self.whole(pattern.shorter, node, captures)

    def _part(self, pattern: Part, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        if placeholder := pattern.placeholder:
            is_detail = (node.is_optional or "modifier" in node.traits) and not pattern.is_optional
            if (node.is_named and not is_detail) or placeholder.dollars == 2:
                yield from self._capture(placeholder, [node], captures)
            return
        if pattern.name and self.names.is_written_as(node, pattern.name):
            yield captures
            return
        for layer in node.layers():
            yield from self._layer(pattern, layer, captures)
        if "bracketed" in pattern.traits and pattern.role != node.role:
            yield from self._without_brackets(pattern, node, captures)
        if pattern.shorter:
            yield from self._part(pattern.shorter, node, captures)

    def _layer(self, pattern: Part, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        if not pattern.parts:
            yield from self._leaf(pattern, node, captures)
        elif pattern.role == node.role:
            is_open = pattern.is_open and (
                pattern.kind == node.kind or "declaration" in node.traits
            )
            if "bracketed" in pattern.traits:
                yield from self._sequence(
                    _unbracketed(pattern), node.unbracketed(), False, captures
                )
            else:
                yield from self._sequence(pattern.parts, node.parts, is_open, captures)

    def _without_brackets(
        self, pattern: Part, node: SyntaxNode, captures: Captures
    ) -> Iterator[Captures]:
        """`($X) => 1` finds `x => 1`, and `sum($X)` finds `sum(x for x in y)`."""
        if node.is_named and not node.is_optional:
            is_list = "bracketed" in node.traits and node.kind != "generator_expression"
            items = node.unbracketed() if is_list else [node]
            yield from self._sequence(_unbracketed(pattern), items, False, captures)

    def _leaf(self, pattern: Part, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        has_placeholders = len(pattern.text) > 1
        if pattern.quoting is None:
            if node.parts or node.quoted:
                return
            token, span = node.token or "", node.span
        elif quoted := node.quoted:
            if has_placeholders and pattern.quoting != quoting_of(quoted[1], quoted[2]):
                return
            token, span = quoted[3], quoted.span(3)
        else:
            return
        if has_placeholders:
            yield from self._fill(pattern.text, node, span, captures)
        elif pattern.text[0] in (token, PLAIN_TOKENS.get(token)):
            yield captures

    def _fill(
        self,
        text: tuple[str | Placeholder, ...],
        node: SyntaxNode,
        span: tuple[int, int],
        captures: Captures,
    ) -> Iterator[Captures]:
        """Match a word or a string that has placeholders inside it."""
        if not (found := _expression(text).fullmatch(node.source[span[0] : span[1]])):
            return
        ways = [captures]
        for number, placeholder in enumerate(text[1::2], 1):
            assert isinstance(placeholder, Placeholder)
            piece = node.excerpt(span[0] + found.start(number), span[0] + found.end(number))
            ways = [new for old in ways for new in self._capture(placeholder, [piece], old)]
        yield from ways

    def _sequence(
        self,
        patterns: Sequence[Part],
        nodes: Sequence[SyntaxNode],
        is_open: bool,
        captures: Captures,
        at: int = 0,
    ) -> Iterator[Captures]:
        """Match `patterns` with the nodes from `at` on."""
        if not patterns:
            if is_open or all(nodes[n].is_optional for n in range(at, len(nodes))):
                yield captures
            return
        pattern, rest = patterns[0], patterns[1:]
        if pattern.placeholder and pattern.is_many:
            for stop in range(at if rest else len(nodes), len(nodes) + 1):
                self.tree.check_time()
                if not pattern.placeholder.name:
                    yield from self._sequence(rest, nodes, is_open, captures, stop)
                    continue
                for later in self._sequence(rest, nodes, is_open, captures, stop):
                    yield from self._capture(pattern.placeholder, nodes[at:stop], later)
            return
        # Modifiers and annotations may stand in any order. Decorators apply in theirs.
        is_unordered = pattern.is_optional and pattern.kind != "decorator"
        for position in range(at, len(nodes)):
            for found in self._part(pattern, nodes[position], captures):
                resume = at if is_unordered and nodes[position].is_optional else position + 1
                yield from self._sequence(rest, nodes, is_open, found, resume)
            if not (nodes[position].is_optional or pattern.follows_header):
                return

    def _capture(
        self, placeholder: Placeholder, nodes: Sequence[SyntaxNode], captures: Captures
    ) -> Iterator[Captures]:
        if not (name := placeholder.name):
            yield captures
        elif name in captures:
            if _tokens(captures[name]) == _tokens(nodes):
                yield captures
        elif constraint := self._constraints.get(name):
            for node in nodes:
                yield from constraint(self, _unwrapped(node), {**captures, name: nodes})
        else:
            yield {**captures, name: nodes}


def _unbracketed(pattern: Part) -> Sequence[Part]:
    return pattern.parts[1:-1] if pattern.parts[0].kind in OPENING_BRACKETS else pattern.parts


def _unwrapped(node: SyntaxNode) -> SyntaxNode:
    """Some grammars wrap each argument in a node of its own, which no author thinks of."""
    while True:
        inner = node.unbracketed() if node.kind.startswith("parenthesized_") else node.parts
        if len(inner) != 1 or not inner[0].is_named or node.kind == "block":
            return node
        node = inner[0]


def _tokens(nodes: Sequence[SyntaxNode]) -> str:
    return "".join("".join(_unwrapped(node).text.split()) for node in nodes)


@cache
def _expression(text: tuple[str | Placeholder, ...]) -> Any:
    pieces = (re2.escape(each) if isinstance(each, str) else "(.*?)" for each in text)
    return re2.compile("(?s)" + "".join(pieces))
