"""A syntax node in a normal form, in which the everyday spellings of one thing are alike.

Grammars name their nodes by common conventions, so one set of tables serves every language.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

from ast_grep_py import SgNode

# Kinds that differ only by a detail or by where they stand. Any other kind is its own role.
_ROLES = {
    "name": r"(simple_|type_|shorthand_property_|namespace_|package_)?identifier|constant|name"
    r"|(predefined|primitive)_type",
    "member": r"(null_aware_)?member_expression|(nullsafe_)?member_access_expression"
    r"|(conditional|element)_access_expression|field_access|selector_expression|python:attribute"
    r"|(scoped|nested)(_type)?_identifier|qualified_(name|type)|navigation_expression",
    "call": r"call|call_expression|(nullsafe_member|member|scoped)_call_expression"
    r"|method_invocation|invocation_expression|type_conversion_expression",
    "index": r"element_binding_expression|bracketed_argument_list",
    "generic": r"python:subscript|generic_type|instantiation_expression",
    "annotation": r"decorator|(marker_)?annotation|attribute_(group|item|declaration|specifier)"
    r"|csharp:attribute_list|swift:attribute",
    "method": r"method_declaration|local_function_statement|php:function_definition",
    "function": r"(typescript|tsx):function_(declaration|signature)",
    "block": r"do_block",
    "class": r"(abstract_)?class_declaration",
    "variable": r"(local_variable|field)_declaration|local_declaration_statement"
    r"|c(pp)?:declaration",
    "parameter": r"(typed_)?default_parameter|(required|optional)_parameter",
    "tag": r"jsx_(opening|self_closing)_element",
}
_TRAITS = {
    "comment": r".*comment|line_continuation|empty_statement",
    # A pattern may leave these out anywhere.
    "detail": r"(type|template)_(argument|parameter)(s|_list)|type_annotation"
    r"|(marker_)?annotation|decorator|use_site_target|(csharp|php|cpp|swift):attribute"
    r"|attribute_(list|group|item|declaration|specifier)",
    # A pattern may leave out the arguments of these.
    "annotation": r"(marker_)?annotation|decorator|(csharp|php|cpp|swift|rust):attribute",
    # A pattern may leave these out of a declaration.
    "modifier": r".*modifiers?|(storage_class|mutable)_specifier|type_qualifier|type_parameter"
    r"|async|static|abstract|readonly|declare|override|move|virtual|inline|\?|!",
    "declaration": r".*(declaration|declarator|definition|signature|_item|_spec|parameter)"
    r"|.*function(_expression|_statement)?|(lambda|closure)_expression|class|python:assignment"
    r"|python:(for|with)_statement|catch_clause",
    # Their children stand directly in the parent.
    "group": r"modifiers|statement_list|statements|block_body|class_heritage|python:type_parameter"
    r"|(call|navigation)_suffix|member_binding_expression|optional_chain|import_spec_list",
    "arguments": r".*argument(s|_list)|token_tree|generator_expression",
    # Their brackets may be left out, as a lambda's or a Ruby call's are.
    "bracketed": r"parenthesized_\w+|.*parameter(s|_list)|argument_list"
    r"|value_arguments|generator_expression|token_tree",
    # A pattern for one of these must account for every child, up to the last.
    "closed": r".*_list|block|body_statement|comparison_operator|concatenated_string",
    "string": r".*string.*|.*quote_scalar",
    "semicolons": r"for_.*|array_.*",
    # Only their first part matters: the rest is its type, its value or another name for it.
    "first part": r"as_pattern|aliased_import|(im|ex)port_specifier|use_as_clause"
    r"|typed_parameter|kotlin:(variable_declaration|parameter)"
    r"|rust:(parameter|attribute)",
    "postfix": r"non_null_expression|postfix(_unary)?_expression|null_assertion_\w+",
}
# A pattern's token, on the right, also stands for the one on the left.
PLAIN_TOKENS = {"?.": ".", "&.": ".", "?->": "->", "/>": ">", "do": "{", "end": "}"}
OPENING_BRACKETS = ("(", "[", "{")
SEPARATORS = frozenset((".", "?.", "&.", "::", "->", "?->"))
# What a pattern may also leave out of a node with this role.
_OPTIONAL_PARTS = {
    "member": ("?", "\\"),
    "call": ("?", "?."),
    "subscript_expression": ("?.",),
    "enum_declaration": ("const",),
    "for_in_statement": ("const", "let", "var"),
    "using_directive": ("global",),
    "import_statement": ("dotted_name", "aliased_import"),
    "import_from_statement": ("(", ")", "dotted_name", "aliased_import"),
    "import_declaration": ("(", ")", "import_spec"),
    "named_imports": ("import_specifier",),
    "import_clause": ("identifier", "named_imports", "namespace_import"),
}
_QUOTED = re.compile(r"""([A-Za-z$@]{0,3})#*("{3}|'{3}|["'`])(.*)\2#*""", re.DOTALL)


@cache
def _role(grammar: str, kind: str) -> str:
    return next((role for role, kinds in _ROLES.items() if _is(kinds, grammar, kind)), kind)


def has_one_kind(role: str) -> bool:
    """Whether only the grammar's kind of the same name has this role."""
    return role not in _ROLES and role != "macro_argument"


@cache
def _traits(grammar: str, kind: str) -> frozenset[str]:
    return frozenset(trait for trait, kinds in _TRAITS.items() if _is(kinds, grammar, kind))


@cache
def _is(kinds: str, grammar: str, kind: str) -> bool:
    return bool(re.fullmatch(rf"(?:\w+:)?(?:{kinds})", f"{grammar}:{kind}"))


class SyntaxNode:
    """`children` are the grammar's own, which rules refer to. Patterns compare `parts`."""

    __slots__ = (
        *("_children", "_reached", "_parts", "_span", "grammar", "is_optional"),
        *("kind", "native", "parent", "source"),
    )

    def __init__(
        self, native: SgNode, parent: "SyntaxNode | None", grammar: str, source: str
    ) -> None:
        self.native = native
        self.parent = parent
        self.grammar = grammar
        self.source = source
        self.kind = native.kind()
        self.is_optional = False  # Whether a pattern may leave it out. Set by the parent's `parts`.
        self._span: tuple[int, int] | None = None
        self._children: list[SyntaxNode] | None = None
        # The children that were asked for one by one.
        self._reached: dict[SgNode, SyntaxNode] | None = None
        self._parts: list[SyntaxNode] | None = None

    @property
    def span(self) -> tuple[int, int]:
        if self._span is None:
            place = self.native.range()
            self._span = place.start.index, place.end.index
        return self._span

    @property
    def text(self) -> str:
        start, end = self.span
        return self.source[start:end]

    @property
    def role(self) -> str:
        return _role(self.grammar, self.kind)

    @property
    def traits(self) -> frozenset[str]:
        return _traits(self.grammar, self.kind)

    @property
    def is_named(self) -> bool:
        return self.native.is_named()

    @property
    def children(self) -> "list[SyntaxNode]":
        if self._children is None:
            grammar, source, natives = self.grammar, self.source, self.native.children()
            if self._reached:
                self._children = list(map(self.child_for, natives))
            else:
                self._children = [SyntaxNode(each, self, grammar, source) for each in natives]
        return self._children

    def children_at(self, offsets: Sequence[int]) -> "Iterator[tuple[SyntaxNode, Sequence[int]]]":
        """Each child that holds some of the sorted offsets, with those. No other is looked at."""
        natives, position, first = self.native.children(), 0, 0
        while first < len(offsets):
            position = bisect_right(natives, offsets[first], position, key=_end_of)
            if position == len(natives):
                return
            child = self.child_for(natives[position])
            start, end = child.span
            inside = bisect_left(offsets, start, first)
            first = bisect_left(offsets, end, inside)
            if inside < first:
                yield child, offsets[inside:first]

    def child_for(self, native: SgNode) -> "SyntaxNode":
        if self._reached is None:
            self._reached = {child.native: child for child in self._children or ()}
        if (child := self._reached.get(native)) is None:
            child = self._reached[native] = SyntaxNode(native, self, self.grammar, self.source)
        return child

    @property
    def parts(self) -> "list[SyntaxNode]":
        """The children without comments and separators, grouped alike in every grammar."""
        if self._parts is None:
            self._parts = (
                []
                if self.role == "name" or self.quoted
                else _regrouped(self, list(_significant(self)))
            )
            _mark_optional(self, self._parts)
        return self._parts

    @property
    def token(self) -> str | None:
        """The text of a leaf, with its spaces made regular."""
        return None if self.parts else " ".join(self.text.split())

    @property
    def quoted(self) -> re.Match[str] | None:
        """A string literal's prefix, quote and content."""
        return _QUOTED.fullmatch(self.source, *self.span) if "string" in self.traits else None

    def is_one_of(self, kinds: str) -> bool:
        """`kinds` is a regular expression, in which a kind may follow `grammar:`."""
        return _is(kinds, self.grammar, self.kind)

    def field(self, name: str) -> "list[SyntaxNode]":
        spans = [each.range() for each in self.native.field_children(name)]
        wanted = {(each.start.index, each.end.index) for each in spans}
        return [child for child in self.children if child.span in wanted] if wanted else []

    def ancestors(self) -> "Iterator[SyntaxNode]":
        node = self
        while node.parent:
            node = node.parent
            yield node

    def layers(self) -> "Iterator[SyntaxNode]":
        """The node, then what it wraps, and so on: `(a!)` gives itself, `a!` and `a`."""
        node = self
        while True:
            yield node
            inner = [part for part in node.unbracketed() if not part.is_optional]
            if len(inner) != 1 or inner[0] is node:
                return
            node = inner[0]

    def innermost(self) -> "SyntaxNode":
        *_, node = self.layers()
        return node

    def unbracketed(self) -> "list[SyntaxNode]":
        """The parts, less brackets that may be left out."""
        parts = self.parts
        is_bracketed = "bracketed" in self.traits and parts and parts[0].kind in OPENING_BRACKETS
        return parts[1:-1] if is_bracketed else parts

    def readings(self) -> "list[SyntaxNode]":
        """The node, and any part of it that the grammar gave no node of its own."""
        if self.role != "call":
            return [self]
        readings = [self]
        for node in readings:
            readings += [part for part in node.parts if part.native is self.native]
        return readings

    def release(self) -> None:
        """Drop the links to all nodes below, so that their memory is freed at once."""
        pending = [self]
        for node in pending:
            pending += node._children or (node._reached or {}).values()
            node._children = node._reached = node._parts = None

    def made_of(self, kind: str, parts: "list[SyntaxNode]") -> "SyntaxNode":
        """A node for some of this one's parts."""
        node = self.excerpt(parts[0].span[0], parts[-1].span[1])
        node.kind, node._parts, node._children = kind, parts, parts
        return node

    def excerpt(self, start: int, end: int) -> "SyntaxNode":
        """A leaf for a piece of this node's text."""
        node = SyntaxNode(self.native, self, self.grammar, self.source)
        node._span, node._parts, node._children = (start, end), [], []
        return node


def _end_of(native: SgNode) -> int:
    return native.range().end.index


def _significant(node: SyntaxNode) -> Iterator[SyntaxNode]:
    for child in node.children:
        kind, traits = child.kind, child.traits
        if "comment" in traits or kind.isspace() or (kind == "," and node.kind != "token_tree"):
            continue
        if kind == ";" and "semicolons" not in node.traits:
            continue
        if "group" in traits and not (kind == "type_parameter" and "declaration" in node.traits):
            for part in _significant(child):
                part.is_optional = kind == "modifiers"
                yield part
        elif not (kind in ("jsx_text", "block", "text") and not child.text.strip()):
            yield child


def _regrouped(node: SyntaxNode, parts: list[SyntaxNode]) -> list[SyntaxNode]:
    """Give every call one callee and one argument list, and each macro argument one node."""
    if node.kind == "token_tree":
        return [*parts[:1], *_between_commas(node, parts[1:-1]), *parts[1:][-1:]]
    if node.role != "call" or len(parts) < 2:
        return parts
    if node.kind == "type_conversion_expression":
        return [parts[0], node.made_of("argument_list", parts[1:])]
    if parts[0].kind in ("await_expression", "unary_expression") and node.grammar != "rust":
        # TypeScript's grammar takes `await f<T>()` for a call of `await f`.
        *prefix, callee = parts[0].parts
        call = node.made_of(node.kind, [callee, *parts[1:]])
        _mark_optional(call, call.parts)
        return [node.made_of(parts[0].kind, [*prefix, call])]
    end = next((n for n, part in enumerate(parts) if _ends_callee(part)), len(parts))
    if end > 2 and parts[1].kind in SEPARATORS:
        callee = node.made_of("member_expression", parts[:end])
        _mark_optional(callee, callee.parts)
        return [callee, *parts[end:]]
    return parts


def _ends_callee(part: SyntaxNode) -> bool:
    is_arguments = "arguments" in part.traits and "detail" not in part.traits
    return is_arguments or part.kind in ("block", "do_block")


def _between_commas(node: SyntaxNode, tokens: list[SyntaxNode]) -> Iterator[SyntaxNode]:
    run: list[SyntaxNode] = []
    for token in (*tokens, None):
        if token and token.kind != ",":
            run.append(token)
        elif run:
            yield run[0] if len(run) == 1 else node.made_of("macro_argument", run)
            run = []


def _mark_optional(node: SyntaxNode, parts: list[SyntaxNode]) -> None:
    is_declaration = "declaration" in node.traits
    is_call = node.role == "call" or node.kind == "constructor_invocation"
    is_annotation = "annotation" in (node.parent if is_call and node.parent else node).traits
    for position, part in enumerate(parts):
        kind, traits = part.kind, part.traits
        is_typed = position + 1 < len(parts) and parts[position + 1].kind == "type_arguments"
        part.is_optional = (
            part.is_optional
            or "detail" in traits
            or (is_declaration and "modifier" in traits)
            or kind in _OPTIONAL_PARTS.get(node.role, ())
            or (is_annotation and "arguments" in traits)
            or (kind == "::" and is_typed)
            or (position > 0 and _only_qualifies(node, part))
        )


def _only_qualifies(node: SyntaxNode, part: SyntaxNode) -> bool:
    """Whether a part after the first only adds a type, or asserts that a value is not null."""
    if node.kind == "index_expression":  # Go's `f[T](x)`
        return node.grammar == "go" and node.parent is not None and node.parent.role == "call"
    if "first part" in node.traits:
        return True
    if node.kind == "catch_declaration":  # The variable in C#'s `catch (Exception e)`
        return part in node.field("name")
    return "postfix" in node.traits and part.text in ("!", "!!")
