"""The conditions that a rule puts on a node, and the ways to combine them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from actual_rules.checks.syntax.dotted import dotted_name, is_name
from actual_rules.checks.syntax.matching import Captures, Constraint, Search
from actual_rules.checks.syntax.name_globs import NameGlob
from actual_rules.checks.syntax.namespaces import NAMESPACES, implicit_words
from actual_rules.checks.syntax.nodes import SyntaxNode, has_one_kind
from actual_rules.checks.syntax.patterns import Part
from actual_rules.checks.syntax.prefilter import ANY_FILE, Needs, Prefilter, for_all, for_expression

Offsets = Callable[[Search], Sequence[int] | None]
Predicate = Callable[[Search, SyntaxNode, Captures], bool]
# Testing this many nodes costs less than looking for a way to rule some out.
_FEW_NODES = 3


class Condition(NamedTuple):
    test: Constraint
    # Offsets, one of which lies in every node that passes. `None` if any node might.
    offsets: Offsets = lambda _: None
    prefilter: Prefilter = ANY_FILE
    selects: bool = False  # Whether it says what the node itself is.
    is_common: bool = False  # Whether most of a file's words pass, so that it is no place to start.
    kinds: frozenset[str] = frozenset()  # If there are any, a node that passes has one of them.
    predicate: Predicate | None = None  # The same as `test` but quicker, if it captures nothing.
    placeholder: str = ""  # The name that a node which passes is captured under, as a whole.

    def holds(self, search: Search, node: SyntaxNode, captures: Captures) -> bool:
        if self.kinds and node.kind not in self.kinds:
            return False
        if self.predicate:
            return self.predicate(search, node, captures)
        return next(self.test(search, node, captures), None) is not None

    def candidates(self, search: Search, offsets: Sequence[int] | None) -> Iterator[SyntaxNode]:
        """Every node that passes, among others, given the condition's `offsets`."""
        if self.kinds and offsets and (len(offsets) > _FEW_NODES or not self.has_words):
            return search.tree.nodes_of(self.kinds, offsets)
        return search.tree.nodes_at(offsets)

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

    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        for each in conditions:  # noqa: SIM110 - a generator would double the time
            if not each.holds(search, node, captures):
                return False
        return True

    prefilter = for_all(each.prefilter for each in conditions)
    selects = any(each.selects for each in conditions)
    kinds = next((each.kinds for each in conditions if each.kinds), frozenset())
    joined = where(holds) if all(each.predicate for each in conditions) else Condition(test)
    return joined._replace(
        offsets=_fewest_offsets(conditions),
        prefilter=prefilter,
        selects=selects,
        kinds=kinds,
        placeholder=next((each.placeholder for each in conditions if each.placeholder), ""),
    )


def _fewest_offsets(conditions: Sequence[Condition]) -> Offsets:
    # Words are found in the text, which is quicker than any walk of the tree.
    by_cost = sorted(conditions, key=lambda each: (not each.has_words, each.is_common))
    has_words = any(each.has_words for each in conditions)

    def offsets(search: Search) -> Sequence[int] | None:
        fewest = None
        for condition in by_cost:
            found = condition.offsets(search)
            if found is not None and (fewest is None or len(found) < len(fewest)):
                fewest = found
                if has_words or len(found) <= _FEW_NODES:
                    break
        return fewest

    return offsets


def any_of(conditions: Sequence[Condition]) -> Condition:
    if len(conditions) == 1:
        return conditions[0]

    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        return (found for each in conditions for found in each.test(search, node, captures))

    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        return any(each.holds(search, node, captures) for each in conditions)

    def offsets(search: Search) -> list[int] | None:
        each = [condition.offsets(search) for condition in conditions]
        return None if None in each else sorted({at for found in each for at in found or ()})

    has_kinds = all(each.kinds or each is NEVER for each in conditions)
    joined = where(holds) if all(each.predicate for each in conditions) else Condition(test)
    return joined._replace(
        offsets=offsets,
        prefilter=[needs for each in conditions for needs in each.prefilter],
        selects=all(each.selects for each in conditions),
        is_common=any(each.is_common for each in conditions),
        kinds=frozenset(kind for each in conditions if has_kinds for kind in each.kinds),
    )


def where(holds: Predicate) -> Condition:
    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        return iter([captures] if holds(search, node, captures) else [])

    return Condition(test, predicate=holds)


ALWAYS, NEVER = all_of([]), any_of([])


def negated(condition: Condition) -> Condition:
    return where(lambda search, node, captures: not condition.holds(search, node, captures))


def matches_pattern(pattern: Part, grammar: str, constraints: Sequence[Condition]) -> Condition:
    """`constraints` are those on the pattern's placeholders. Matching applies them."""
    required = dict(_required_tokens(pattern))
    callee, roles = _callee_word(pattern), _roles_for(pattern)
    is_plain_call = bool(callee and pattern.parts[0].name[-1:] == (callee,))

    def test(search: Search, node: SyntaxNode, captures: Captures) -> Iterator[Captures]:
        if roles and node.role not in roles:
            return iter(())
        if callee and not _may_call(node, search.names.spellings_of((callee,), whole=True)):
            return iter(())
        return search.whole(pattern, node, captures)

    def offsets(search: Search) -> list[int] | None:
        if not (rarest := min(required, key=search.tree.count, default=None)):
            return None
        return search.names.offsets_of([rarest], whole=required[rarest])

    words = frozenset(word for token in required for word in re.findall(r"\w+", token))
    qualifiers = {word for part in pattern.walk() for word in part.name} - implicit_words(grammar)
    whole = [token for token, is_whole in required.items() if is_whole]
    whole_words = frozenset([*whole, *filter(str.isidentifier, qualifiers - words)])
    callees = frozenset([callee] if callee and is_plain_call and grammar in NAMESPACES else [])
    needs = Needs(words, frozenset(qualifiers), whole_words=whole_words, callees=callees)
    own = Condition(test, offsets, [needs], selects=not pattern.placeholder)
    # A placeholder may stand for what is no node of the grammar's, so only words can locate it.
    narrowing = [each for each in constraints if each.has_words or not required]
    is_one_kind = roles == {pattern.kind} and pattern.is_named and has_one_kind(pattern.role)
    kinds = frozenset([pattern.kind] if is_one_kind else [])
    placeholder = (pattern.placeholder and pattern.placeholder.name) or ""
    joined = all_of([own, *constraints])._replace(placeholder=placeholder)
    return joined._replace(test=test, offsets=_fewest_offsets([own, *narrowing]), kinds=kinds)


def has_kind(kind: str) -> Condition:
    """`kind` may also be one of ast-grep's selectors, such as `argument_list > string`."""
    if not kind.isidentifier():
        return _matches_selector(kind)
    kinds = frozenset([kind])
    return where(lambda _, node, __: node.kind == kind and node.is_named)._replace(
        offsets=lambda search: search.tree.starts_of(kinds),
        selects=True,
        is_common=kind == "identifier",
        kinds=kinds,
    )


def _matches_selector(selector: str) -> Condition:
    def offsets(search: Search) -> list[int]:
        found = search.tree.root.native.find_all(kind=selector)
        return sorted(each.range().start.index for each in found)

    matches = where(lambda _, node, __: node.native.matches(kind=selector))
    return matches._replace(offsets=offsets, selects=True)


def has_text(expression: Any) -> Condition:
    """`expression` is RE2's, compiled for bytes."""

    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        return bool(expression.search(node.text.encode(errors="replace")))

    return where(holds)._replace(prefilter=for_expression(expression.pattern.decode()))


def has_name(glob: NameGlob, grammar: str) -> Condition:
    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        names = (dotted_name(each) for each in node.readings() if is_name(each))
        return any(any(map(glob.names, search.names.meanings(name))) for name in names if name)

    def offsets(search: Search) -> list[int]:
        return search.names.offsets_of(glob.anchors)

    return where(holds)._replace(offsets=offsets, prefilter=glob.prefilter(grammar), selects=True)


def is_child(position: int, among: Condition, from_end: bool) -> Condition:
    def holds(search: Search, node: SyntaxNode, captures: Captures) -> bool:
        siblings = node.parent.children[:: -1 if from_end else 1] if node.parent else ()
        counted = (
            each for each in siblings if is_code(each) and among.holds(search, each, captures)
        )
        return next(islice(counted, position - 1, None), None) is node

    return where(holds)


def is_code(node: SyntaxNode) -> bool:
    return node.is_named and "comment" not in node.traits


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
    """The last word of what a pattern calls, if it is a call."""
    is_call = pattern.role == "call" and pattern.parts and not pattern.shorter
    tokens = _required_tokens(pattern.parts[0]) if is_call else ()
    return next(reversed([token for token, is_word in tokens if is_word]), None)


def _may_call(node: SyntaxNode, spellings: Iterable[str]) -> bool:
    """A quick test, since most of the calls around a word only have it among their arguments."""
    arguments = node.native.field("arguments")
    end = arguments.range().start.index if arguments else node.span[1]
    return any(node.source.find(each, node.span[0], end) >= 0 for each in spellings)
