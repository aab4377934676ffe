"""The conditions that a rule puts on a node, and the ways to combine them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from actual_rules.checks.syntax.dotted import dotted_name, is_name
from actual_rules.checks.syntax.matching import Captures, Constraint, Search
from actual_rules.checks.syntax.name_globs import NameGlob
from actual_rules.checks.syntax.namespaces import NAMESPACES, implicit_words
from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.patterns import Part
from actual_rules.checks.syntax.prefilter import ANY_FILE, Needs, Prefilter, for_all, for_expression


class Condition(NamedTuple):
    test: Constraint
    # Offsets, one of which lies in every node that passes. `None` if any node might.
    offsets: Callable[[Search], Sequence[int] | None] = lambda _: None
    prefilter: Prefilter = ANY_FILE
    selects: bool = False  # Whether it says what the node itself is.
    is_common: bool = False  # Whether most of a file's words pass, so that it is no place to start.
    kinds: frozenset[str] = frozenset()  # If there are any, a node that passes has one of them.

    def holds(self, search: Search, node: SyntaxNode, captures: Captures) -> bool:
        if self.kinds and node.kind not in self.kinds:
            return False
        return next(self.test(search, node, captures), None) is not None

    @property
    def has_words(self) -> bool:
        return all(needs.words for needs in self.prefilter)


def all_of(conditions: Sequence[Condition]) -> Condition:
    if len(conditions) == 1:
        return conditions[0]

    def test(
        search: Search, node: SyntaxNode, captures: Captures, at: int = 0
    ) -> Iterator[Captures]:
        if at == len(conditions):
            yield captures
            return
        previous = None
        for found in conditions[at].test(search, node, captures):
            if found is not previous:
                yield from test(search, node, previous := found, at + 1)

    # Words are found in the text, which is quicker than any walk of the tree.
    by_cost = sorted(conditions, key=lambda each: (not each.has_words, each.is_common))

    def offsets(search: Search) -> Sequence[int] | None:
        each = (condition.offsets(search) for condition in by_cost)
        return next((found for found in each if found is not None), None)

    prefilter = for_all(each.prefilter for each in conditions)
    selects = any(each.selects for each in conditions)
    kinds = next((each.kinds for each in conditions if each.kinds), frozenset())
    return Condition(test, offsets, prefilter, selects, kinds=kinds)


def any_of(conditions: Sequence[Condition]) -> Condition:
    if len(conditions) == 1:
        return conditions[0]

    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        return (found for each in conditions for found in each.test(search, node, captures))

    possible = [each for each in conditions if each is not NEVER]
    has_kinds = all(each.kinds for each in possible)
    kinds = frozenset(kind for each in possible if has_kinds for kind in each.kinds)
    goes_by_kind = kinds and not any(each.has_words for each in possible)

    def offsets(search: Search) -> list[int] | None:
        if goes_by_kind:
            return search.tree.starts_of(kinds)
        each = [condition.offsets(search) for condition in conditions]
        return None if None in each else sorted({at for found in each for at in found or ()})

    prefilter = [needs for each in conditions for needs in each.prefilter]
    selects = all(each.selects for each in conditions)
    is_common = any(each.is_common for each in conditions)
    return Condition(test, offsets, prefilter, selects, is_common, kinds)


ALWAYS, NEVER = all_of([]), any_of([])


def negated(condition: Condition) -> Condition:
    return _where(lambda search, node, captures: not condition.holds(search, node, captures))


def matches_pattern(pattern: Part, grammar: str, constraints: Sequence[Condition]) -> Condition:
    """`constraints` are those on the pattern's placeholders. Matching applies them."""
    required = dict(_required_tokens(pattern))
    callee, roles = _callee_word(pattern), _roles_for(pattern)

    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        if roles and node.role not in roles:
            return iter(())
        if callee and not _may_call(node, search.names.spellings_of((callee,), whole=True)):
            return iter(())
        return search.whole(pattern, node, captures)

    def offsets(search: Search) -> list[int] | None:
        if not (rarest := min(required, key=search.tree.text.count, default=None)):
            return None
        return search.names.offsets_of([rarest], whole=required[rarest])

    words = frozenset(word for token in required for word in re.findall(r"\w+", token))
    qualifiers = {word for part in pattern.walk() for word in part.name} - implicit_words(grammar)
    whole = [token for token, is_whole in required.items() if is_whole]
    whole_words = frozenset([*whole, *filter(str.isidentifier, qualifiers - words)])
    callees = frozenset([callee] if callee and grammar in NAMESPACES else [])
    needs = Needs(words, frozenset(qualifiers), whole_words=whole_words, callees=callees)
    own = Condition(test, offsets, [needs], selects=not pattern.placeholder)
    return all_of([own, *constraints])._replace(test=own.test, kinds=own.kinds)


def has_kind(kind: str) -> Condition:
    """`kind` may also be one of ast-grep's selectors, such as `argument_list > string`."""
    is_selector = not kind.isidentifier()

    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        return (
            node.native.matches(kind=kind) if is_selector else node.kind == kind and node.is_named
        )

    def offsets(search: Search) -> list[int]:
        return search.tree.starts_of(frozenset([kind]))

    kinds = frozenset([] if is_selector else [kind])
    return Condition(_where(holds).test, offsets, ANY_FILE, True, kind == "identifier", kinds)


def has_text(expression: Any) -> Condition:
    """`expression` is RE2's, compiled for bytes."""

    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        return bool(expression.search(node.text.encode(errors="replace")))

    return _where(holds)._replace(prefilter=for_expression(expression.pattern.decode()))


def has_name(glob: NameGlob, grammar: str) -> Condition:
    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        names = (dotted_name(each) for each in node.readings() if is_name(each))
        return any(any(map(glob.names, search.names.meanings(name))) for name in names if name)

    def offsets(search: Search) -> list[int]:
        return search.names.offsets_of(glob.anchors)

    return Condition(_where(holds).test, offsets, glob.prefilter(grammar), selects=True)


def is_child(position: int, among: Condition, from_end: bool) -> Condition:
    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        siblings = node.parent.children[:: -1 if from_end else 1] if node.parent else ()
        counted = (
            each for each in siblings if _is_code(each) and among.holds(search, each, captures)
        )
        return next(islice(counted, position - 1, None), None) is node

    return _where(holds)


def is_related(relation: str, other: Condition, field: str | None, stop: Condition) -> Condition:
    """`relation` is `inside`, `has`, `follows` or `precedes`."""

    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        def stops(each: SyntaxNode) -> bool:
            return stop is ALWAYS or (stop is not NEVER and stop.holds(search, each, captures))

        def is_dead_end(each: SyntaxNode) -> bool:
            kinds = other.kinds
            return stops(each) or (bool(kinds) and not search.tree.may_have_below(each, kinds))

        if relation == "has":
            related = _below(node, field, is_dead_end)
        elif relation == "inside":
            related = _above(node, field, stops)
        else:
            related = _beside(node, relation == "precedes", stop is ALWAYS, stops)
        for each in related:
            search.tree.check_time()
            if not other.kinds or each.kind in other.kinds:
                yield from other.test(search, each, captures)

    def children(search: Search) -> list[int] | None:
        if (offsets := other.offsets(search)) is None:
            return None
        parents = search.tree.nodes_at(offsets)
        below = (each.field(field) if field else each.children for each in parents)
        return sorted({child.span[0] for each in below for child in each})

    if relation == "inside" and stop is ALWAYS:
        return Condition(test, children, other.prefilter)
    return Condition(test, other.offsets if relation == "has" else ALWAYS.offsets, other.prefilter)


def _below(
    node: SyntaxNode, field: str | None, stops: Callable[[SyntaxNode], bool]
) -> Iterator[SyntaxNode]:
    pending = (node.field(field) if field else node.children)[::-1]
    while pending:
        yield (other := pending.pop())
        pending += () if stops(other) else other.children[::-1]


def _above(
    node: SyntaxNode, field: str | None, stops: Callable[[SyntaxNode], bool]
) -> Iterator[SyntaxNode]:
    for other in node.ancestors():
        if not field or node in other.field(field):
            yield other
        if stops(other):
            return
        node = other


def _beside(
    node: SyntaxNode, after: bool, is_next: bool, stops: Callable[[SyntaxNode], bool]
) -> Iterator[SyntaxNode]:
    """The next neighbour is the next piece of code, past any comment or punctuation."""
    siblings = node.parent.children if node.parent else []
    position = siblings.index(node) if node in siblings else 0
    others: Iterable[SyntaxNode] = (
        siblings[position + 1 :] if after else reversed(siblings[:position])
    )
    for other in others:
        yield other
        if _is_code(other) if is_next else stops(other):
            return


def _is_code(node: SyntaxNode) -> bool:
    return node.is_named and "comment" not in node.traits


def _where(holds: Callable[[Search, SyntaxNode, Captures], bool]) -> Condition:
    return Condition(
        lambda search, node, found: iter([found] if holds(search, node, found) else [])
    )


def _required_tokens(pattern: Part) -> Iterator[tuple[str, bool]]:
    """Text that stands inside every match, and whether as a whole word.

    An import may stand in for a name's first words.
    """
    if pattern.name:
        yield pattern.name[-1], pattern.name[-1].isidentifier()
    elif pattern.parts:
        is_bracketed = "bracketed" in pattern.traits
        for part in (pattern.shorter,) if pattern.shorter else pattern.parts:
            if not (part.kind in ("{", "}") or (is_bracketed and part.kind in "()[]")):
                yield from _required_tokens(part)
    else:
        words = (word for each in pattern.text if isinstance(each, str) for word in each.split())
        yield from ((word, len(pattern.text) == 1 and word.isidentifier()) for word in words)


def _roles_for(pattern: Part) -> set[str] | None:
    """The roles of the nodes that a whole pattern can match, or `None` for any."""
    if pattern.placeholder or pattern.name or pattern.quoting is not None:
        return None
    if (shorter := _roles_for(pattern.shorter) if pattern.shorter else set()) is None:
        return None
    # These may also be read from a part of a call.
    is_in_call = pattern.role in ("member", "await_expression", "unary_expression", "argument_list")
    return {pattern.role, *shorter, *(["call"] if is_in_call else [])}


def _callee_word(pattern: Part) -> str | None:
    """The last word of the name that a pattern calls, if it is a plain call."""
    is_call = pattern.role == "call" and pattern.parts and not pattern.shorter
    word = pattern.parts[0].name[-1:] if is_call else ()
    return word[0] if word and word[0].isidentifier() else None


def _may_call(node: SyntaxNode, spellings: Iterable[str]) -> bool:
    """A quick test, since most of the calls around a word only have it among their arguments."""
    arguments = node.native.field("arguments")
    end = arguments.range().start.index if arguments else node.span[1]
    return any(node.source.find(each, node.span[0], end) >= 0 for each in spellings)
