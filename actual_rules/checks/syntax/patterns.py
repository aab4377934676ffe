"""Parsing a code pattern, such as `pool.query($$$)`, to a tree of parts."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from actual_rules.checks.syntax.dotted import Words, dotted_name, is_name
from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.tree import SyntaxTree, descendants

_MAX_FILLINGS = 64
_PLACEHOLDER = re.compile(r"\\\$|\$\$\$[A-Z_0-9]*|\$\$?[A-Z_][A-Z_0-9]*")
_FILLED = re.compile(r"[zZ]q(\d+)q")
_ONLY_FILLED = re.compile(r'[zZ]q(\d+)q;?|"zq(\d+)qq"')
# A language's own variables, which look like placeholders.
_VARIABLES = {
    "php": r"\$(GLOBALS|_(GET|POST|REQUEST|SERVER|SESSION|COOKIE|FILES|ENV))",
    "bash": r"\$(HOME|PATH|PWD|OLDPWD|USER|E?UID|SHELL|IFS|RANDOM|TMPDIR|HOSTNAME|BASH\w*)",
    "ruby": r"\$(LOAD_PATH|LOADED_FEATURES|PROGRAM_NAME|DEBUG|VERBOSE|ERROR_INFO|CHILD_STATUS)",
}
_MEMBER = "class C { @ }"
_SCRIPT = ("@", "try {} @", _MEMBER, "x = { @ }", "x = @", "@ class C {}", "<x @ />", "@</x>")
_TYPED = (*_SCRIPT, "let x: @", "switch (x) { @ }")
_METHOD = ("@", "@;", "class C { void f() { x = @; } }", "@ class C {}", _MEMBER, "try {} @")
# What a pattern is parsed inside, tried in order; `@` is its place. Alone, Go's `fmt.Println(x)`
# reads as a conversion, and C's `gets(x)` as a declaration.
_CONTEXTS = {
    "go": ("func f() {\n@\n}", "@\n", "var x @\n", "var x = X{@}\n"),
    "c": ("void f() { @; }", "@\n"),
    "cpp": ("void f() { @; }", "@\n", "class C { @ };", "@ x;", "void f() { try {} @ }"),
    "java": (*_METHOD, "class C { @ x; }"),
    "csharp": (*_METHOD, "class C { @ x; }"),
    "kotlin": ("@", "@ fun f() {}", "try {} @", "val x: @", "f(@)", "class C {\n@\n}"),
    "swift": ("@", "@ func f() {}", "do {} @"),
    "dart": ("void f() { @; }", "@", _MEMBER, "@ class C {}"),
    "rust": ("@", "@;", "type X = @;", "fn f() { match x { @ } }", "struct X { @ }"),
    "python": ("@", "@\ndef f(): pass", "try: pass\n@", "f(@)", "{@}"),
    "ruby": ("@", "begin\n@\nend", "f(@)"),
    "solidity": ("contract C { function f() { @; } }", "contract C { @ }", "@"),
    "zig": ("fn f() void { @; }", "@"),
    "css": ("a { @ }", "@"),
    "json": ("@", "{@}"),
    "php": ("<?php @;", "<?php class C { @ }", "<?php @ class C {}", "<?php try {} @"),
    "javascript": _SCRIPT,
    "typescript": _TYPED,
    "tsx": _TYPED,
}
# A pattern may stop before a body: `class $A extends B`.
_BRACES = " {}"
_BODIES = {"python": ": pass", "ruby": "\nend"}
# `a=b` or `a: b` parses as a statement, though its author may well mean an argument or a property.
_AMBIGUOUS = ("labeled_statement", "statement_block", "collection_expression")
_LISTS = r".*argument(s|_list)|import_clause"  # One item does not stand for these.
_ALSO_MEANT = ("keyword_argument", "jsx_attribute", "pair", "object", "attribute_list")


class Placeholder(NamedTuple):
    """`$A` stands for one node, `$$A` also for a token, and `$$$A` for any number of nodes."""

    dollars: int
    name: str  # Empty if what it stands for is not kept.


class Part(NamedTuple):
    """A placeholder, a leaf, or a node with parts of its own."""

    kind: str = ""
    role: str = ""
    traits: frozenset[str] = frozenset()
    parts: "tuple[Part, ...]" = ()
    placeholder: Placeholder | None = None
    # A leaf's text, or a string's content. Placeholders inside it stand for any characters.
    text: tuple[str | Placeholder, ...] = ()
    quoting: str | None = None  # Of a string: whether and how it interpolates.
    name: Words = ()  # Of a dotted name, which code may spell through an import.
    is_named: bool = True
    is_optional: bool = False
    is_open: bool = False  # Whether the code may go on after the last part.
    follows_header: bool = False  # Whether a return type or base class may come before it.
    shorter: "Part | None" = None  # The same without an argument list of `$$$`.

    def walk(self) -> "Iterator[Part]":
        yield self
        for part in self.parts:
            yield from part.walk()

    def placeholder_names(self) -> set[str]:
        inside = (each for part in self.walk() for each in (part.placeholder, *part.text))
        return {each.name for each in inside if isinstance(each, Placeholder)}

    @property
    def is_many(self) -> bool:
        return self.placeholder is not None and self.placeholder.dollars == 3


def contexts_of(grammar: str) -> list[tuple[str, str]]:
    """What a fragment of code may need before and after it, to parse as its author means."""
    pairs = (context.partition("@") for context in _CONTEXTS.get(grammar, ("@", "@;")))
    return [(before, after) for before, _, after in pairs]


def quoting_of(prefix: str, quote: str) -> str:
    return "".join(mark for mark in "f$`" if mark in prefix.lower() + quote)


@cache
def parse_pattern(pattern: str, grammar: str, selector: str | None = None) -> tuple[Part, ...]:
    """The pattern's readings, or none if it is not one piece of code.

    With a `selector`, the pattern is the first node of that kind in the text.
    """
    if re.fullmatch(r"\s*\${3}\w*\s*", pattern):
        return ()
    template = _Template(pattern.strip(), grammar)
    readings: list[Part] = []
    for body in ("", _BODIES.get(grammar, _BRACES)):
        for before, after in _likeliest_first(contexts_of(grammar), pattern, grammar):
            root = template.parsed_in(before, body + after, selector, bool(body))
            if root and (not readings or root.kind in _ALSO_MEANT):
                readings.append(root)
                if not _is_ambiguous(root, pattern):
                    return tuple(readings)
        if readings:
            break
    return tuple(readings)


def _likeliest_first(
    contexts: list[tuple[str, str]], pattern: str, grammar: str
) -> list[tuple[str, str]]:
    """In the wrong context, `catch` parses as a name and a C function as a variable."""
    if re.match(r"\s*(catch|finally|except|rescue|ensure)\b", pattern):
        return sorted(contexts, key=lambda each: not re.search("try|begin|do", each[0]))
    if grammar in ("c", "cpp") and re.match(r"[^(]+\s[^(]+\(.*\}\s*\Z", pattern, re.DOTALL):
        return sorted(contexts, key=lambda each: bool(each[0]))
    return contexts


def _is_ambiguous(root: Part, pattern: str) -> bool:
    is_attribute = re.match(r"\s*[\w$:-]+=[^=\s]", pattern)
    return bool(is_attribute) or root.kind in _AMBIGUOUS


class _Template:
    """A pattern, cut at its placeholders so that they can be filled with code that parses."""

    def __init__(self, pattern: str, grammar: str) -> None:
        self._grammar = grammar
        self._pieces = [""]
        self._placeholders: list[Placeholder] = []
        position = 0
        for found in _PLACEHOLDER.finditer(pattern):
            self._pieces[-1] += pattern[position : found.start()]
            position, text = found.end(), found[0]
            if text == "\\$" or re.fullmatch(_VARIABLES.get(grammar, ""), text):
                self._pieces[-1] += text.removeprefix("\\")
            else:
                name = text.lstrip("$")
                kept = "" if name.startswith("_") else name
                self._placeholders.append(Placeholder(len(text) - len(name), kept))
                self._pieces.append("")
        self._pieces[-1] += pattern[position:]

    def parsed_in(
        self, before: str, after: str, selector: str | None, lacks_body: bool
    ) -> Part | None:
        for fillings in self._fillings():
            code, gaps = self._filled(fillings, before)
            tree = SyntaxTree(code + after, self._grammar)
            if tree.root.native.find(kind="ERROR") or _lacks_a_token(tree.root):
                continue
            builder = _Builder(self._placeholders, gaps, len(code))
            if selector:
                inside = (each for each in descendants(tree.root) if each.span[0] >= len(before))
                node = next((each for each in inside if each.kind == selector), None)
            else:
                node = _smallest_node(tree, len(before), len(code), lacks_body)
            root = node and builder.part(node, is_root=True)
            if root and not root.is_many and (selector or not builder.gaps):
                return root
        return None

    def _fillings(self) -> list[tuple[str, ...]]:
        """Stand-ins for the placeholders, the likeliest first."""
        choices = [self._choices(number) for number in range(len(self._placeholders))]
        usual = tuple(each[0] for each in choices)
        one_other = [
            (*usual[:n], other, *usual[n + 1 :]) for n, each in enumerate(choices) for other in each
        ]
        alike = list(zip(*choices, strict=True))
        ranked = dict.fromkeys([usual, *one_other, *alike, *islice(product(*choices), 16)])
        return list(ranked)[:_MAX_FILLINGS]

    def _choices(self, number: int) -> tuple[str, ...]:
        name = f"zq{number}q"
        variable = f"${name}" if self._grammar == "php" else f"{name};"
        if self._placeholders[number].dollars < 3:
            return name, f'"{name}q"', name.capitalize(), variable
        # Where a list's items are not expressions, only an empty one is sure to parse.
        is_in_list = self._pieces[number].rstrip().endswith(("(", "[", "{", ",", ";"))
        is_quoted = any("".join(self._pieces[: number + 1]).count(quote) % 2 for quote in "\"'`")
        first, second = ("", name) if is_in_list and not is_quoted else (name, "")
        return first, second, variable, f'"{name}q"'

    def _filled(self, fillings: Sequence[str], before: str) -> tuple[str, dict[int, Placeholder]]:
        """The code, and the offset of each placeholder that was filled with nothing."""
        code, gaps = before + self._pieces[0], {}
        for filling, placeholder, piece in zip(
            fillings, self._placeholders, self._pieces[1:], strict=True
        ):
            if not filling:
                gaps[len(code)] = placeholder
                piece = " " + re.sub(r"\A\s*[,;]", "", piece)
                if piece.lstrip().startswith(")"):
                    code = re.sub(r",(?=\s*\Z)", " ", code)
            code += filling + piece
        return code.rstrip(), gaps


def _lacks_a_token(root: SyntaxNode) -> bool:
    """The parser makes up a missing token with no width. Only a `;` may be missing."""
    leaves = (node for node in descendants(root) if not node.children)
    return any(not leaf.text and leaf.kind not in (";", "string_content") for leaf in leaves)


def _smallest_node(tree: SyntaxTree, start: int, end: int, lacks_body: bool) -> SyntaxNode | None:
    """The innermost node that is the whole pattern."""
    nodes = tree.nodes_at([start])
    whole = [
        n for n in nodes if n.parent and n.is_named and n.span[0] == start and n.span[1] >= end
    ]
    if not whole or "group" in whole[-1].traits or whole[-1].kind == "type_arguments":
        return None
    rest = tree.text[end : whole[-1].span[1]].strip()
    is_body = lacks_body and rest == _BODIES.get(tree.grammar, _BRACES).strip()
    return whole[-1] if rest in ("", ";") or is_body else None


class _Builder:
    """Turns the nodes of a filled pattern into parts, and puts the placeholders back."""

    def __init__(self, placeholders: Sequence[Placeholder], gaps: dict[int, Placeholder], end: int):
        self._placeholders = placeholders
        self.gaps = gaps
        self._end = end

    def part(self, node: SyntaxNode, is_root: bool = False) -> Part:
        base = Part(node.kind, node.role, node.traits, is_named=node.is_named)
        base = base._replace(is_optional=node.is_optional)
        text = node.text.strip()
        if found := _ONLY_FILLED.fullmatch(text.removeprefix("$" * (node.grammar == "php"))):
            return base._replace(placeholder=self._placeholders[int(found[1] or found[2])])
        if quoted := node.quoted:
            quoting = quoting_of(quoted[1], quoted[2])
            return base._replace(text=self._text(quoted[3]), quoting=quoting)
        dotted = dotted_name(node) if is_name(node) and not _FILLED.search(text) else None
        name = dotted.words if dotted and not dotted.starts_with_import else ()
        if not node.parts and not self._gaps_in(node):
            return base._replace(text=self._text(node.token or ""), name=name)
        if not (parts := self._parts(node)):
            return base
        inner = parts[1:-1] if node.kind.startswith("parenthesized_") else parts
        if len(inner) == 1 and not is_root and not node.is_one_of(_LISTS):
            return inner[0]._replace(is_optional=node.is_optional)
        is_cut = node.span[1] > self._end and node.source[self._end : node.span[1]].strip(" ;\n")
        is_open = bool(is_cut) or (parts[-1].is_named and "closed" not in node.traits)
        whole = base._replace(parts=parts, is_open=is_open)
        is_plain = not any(part.is_optional for part in whole.walk() if part is not whole)
        return whole._replace(name=name if is_plain else (), shorter=_shorter(whole, node))

    def _parts(self, node: SyntaxNode) -> tuple[Part, ...]:
        inside = [each for each in node.parts if each.span[0] < self._end]
        placed = [(each.span[0], self.part(each)) for each in inside]
        placed += [(gap, Part(placeholder=self.gaps.pop(gap))) for gap in self._gaps_in(node)]
        parts = [part for _, part in sorted(placed, key=lambda pair: pair[0])]
        if "declaration" in node.traits:
            for position in range(1, len(parts)):
                before = parts[position - 1]
                if (before.is_named or before.kind == ")") and _starts_body(parts[position:]):
                    parts[position] = parts[position]._replace(follows_header=True)
                    break
        return tuple(parts)

    def _gaps_in(self, node: SyntaxNode) -> list[int]:
        return [gap for gap in self.gaps if node.span[0] < gap < node.span[1]]

    def _text(self, text: str) -> tuple[str | Placeholder, ...]:
        pieces = enumerate(_FILLED.split(text))
        return tuple(self._placeholders[int(each)] if n % 2 else each for n, each in pieces)


def _starts_body(rest: Sequence[Part]) -> bool:
    first = rest[0]
    if first.kind == ":":
        return len(rest) == 2
    return (first.parts[0] if first.parts else first).kind in ("{", "=", "=>")


def _shorter(whole: Part, node: SyntaxNode) -> Part | None:
    """`@Input($$$)` is also meant to find `@Input`, and `new Date($$$)` to find `new Date`."""
    *rest, last = whole.parts
    is_any = [part.is_many for part in last.parts if part.is_named] == [True]
    if not ("arguments" in last.traits and is_any and rest):
        return None
    is_ruby_method = node.grammar == "ruby" and rest[0].role == "member"
    if not (last.is_optional or is_ruby_method or node.kind == "new_expression"):
        return None
    return rest[0] if len(rest) == 1 else whole._replace(parts=tuple(rest))
