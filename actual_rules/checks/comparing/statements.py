"""The statement and the function around a place in a file, however its lines are wrapped."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.checks.source import GRAMMARS, CheckError, Source

if TYPE_CHECKING:
    from ast_grep_py import SgNode

Position = tuple[int, int]  # A line from 1, and a column from 0.

# The nodes whose children are statements. Grammars agree well enough on how they name them.
_BLOCK = re.compile(
    r"block|\w+_block|\w+_body|body(?:_statement)?|statements|compound_statement|then|else|do_group"
    r"|(?:statement|declaration|import|import_spec|field_declaration)_list|switch_(?:case|default)"
    r"|switch_section|switch_block_statement_group|\w+_case|jsx_element"
)
_WRAPPED_FIELDS = ("declaration", "definition", "value")
_COMMENT_KINDS = ("comment", "line_comment", "block_comment", "multiline_comment")
_ERRORS = frozenset(["ERROR"])
_DATA_GRAMMARS = ("json", "yaml", "html")


class Statement(NamedTuple):
    """Of a compound statement, such as a function or an `if`, this is the head without the body."""

    first_line: int
    last_line: int
    code: str  # Without comments.
    function: str  # The name of the innermost function or class around it, or its own.


class StatementFinder:
    """Finds statements by position. In a file with no parser, each line is a statement."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._children: dict[object, list[SgNode]] = {}

    def statement_at(self, position: Position) -> Statement:
        line, nodes = position[0], self._nodes_at(position)
        function = next(filter(None, map(_function_name, reversed(nodes))), "")
        node = _statement_among(nodes)
        if node is None or nodes[-1].kind() in _COMMENT_KINDS:
            return Statement(line, line, self._source.lines[line - 1], function)
        code, body = node.text(), _body_of(node)
        first, last = _start(node)[0], _start(node)[0] + code.rstrip().count("\n")
        if body and position < _start(body):
            code = code[: body.range().start.index - node.range().start.index].rstrip()
            last = first + code.count("\n")
        elif body:
            first = last = line  # A later clause, such as `except`, goes by the whole statement.
        for comment in comments_in(node):
            code = code.replace(comment.text(), "", 1)
        return Statement(first, last, code, function)

    def expressions_at(self, position: Position) -> Iterator[str]:
        """The code of each node that holds the position, from the innermost to its statement."""
        nodes = self._nodes_at(position)
        statement = _statement_among(nodes)
        for node in reversed(nodes if statement else ()):
            if node is statement:
                break
            yield node.text()
        yield self.statement_at(position).code

    def is_unparsed(self, position: Position) -> bool:
        """Whether the parser could make nothing of the code here."""
        kinds = [node.kind() for node in self._nodes_at(position)[-2:]]
        return "ERROR" in kinds and kinds[-1] not in _COMMENT_KINDS

    @cached_property
    def has_errors(self) -> bool:
        return bool(self.root and self._source.syntax.starts_of(_ERRORS))

    @property
    def is_known_to_parse(self) -> bool:
        """Whether a search that was made anyway has found no errors."""
        return not self.root or (self._source.syntax.is_searched and not self.has_errors)

    @cached_property
    def root(self) -> "SgNode | None":
        """`None` unless there is a parse tree whose lines are the file's."""
        with suppress(CheckError):
            script = self._source.script
            if script and script.language in GRAMMARS and not script.file_lines:
                return self._source.tree
        return None

    def _nodes_at(self, position: Position) -> "list[SgNode]":
        """From the root inwards."""
        nodes, node = [], self.root
        if node and self._source.grammar in _DATA_GRAMMARS:
            return []
        while node:
            nodes.append(node)
            key = (len(nodes), _start(node))
            if key not in self._children:
                self._children[key] = node.children()
            children = self._children[key]
            # A position costs as much as its line is long, so few are asked for.
            index = bisect_right(children, position, key=_start) - 1
            node = children[index] if index >= 0 and position < _end(children[index]) else None
        return nodes


def comments_in(node: "SgNode") -> "Iterator[SgNode]":
    for kind in _COMMENT_KINDS:
        with suppress(RuntimeError):  # This grammar has no such kind.
            yield from node.find_all(kind=kind)


def _statement_among(nodes: "list[SgNode]") -> "SgNode | None":
    found = (
        child
        for parent, child in pairwise(nodes)
        if (parent is nodes[0] or _BLOCK.fullmatch(parent.kind())) and child.is_named()
    )
    return next(reversed(list(found)), None)


def _body_of(node: "SgNode") -> "SgNode | None":
    """The block of a compound statement, also behind `export`, a decorator or `const f =`."""
    if node.kind() == "jsx_element":
        return node.child(1)
    inner = [node.field(name) for name in ("body", "consequence")] + node.children()
    if body := next((each for each in inner if each and _is_body(each)), None):
        return body
    wrapped = [node.field(name) for name in _WRAPPED_FIELDS]
    wrapped += [each for each in node.children() if each.kind() == "variable_declarator"]
    return next(filter(None, map(_body_of, filter(None, wrapped))), None)


def _is_body(node: "SgNode") -> bool:
    return bool(_BLOCK.fullmatch(node.kind())) and node.is_named() and node.kind() != "jsx_element"


def _function_name(node: "SgNode") -> str:
    name = node.field("name") or node.field("declarator") or node.field("key")
    return name.text() if name and _body_of(node) else ""


def _start(node: "SgNode") -> Position:
    start = node.range().start
    return start.line + 1, start.column


def _end(node: "SgNode") -> Position:
    end = node.range().end
    return end.line + 1, end.column
