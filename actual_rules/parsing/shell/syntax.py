"""A shell command's syntax tree, and the parts of it that the grammar puts in odd places."""

import re
import time
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

MAX_COMMAND_BYTES = 1 << 20
_CHUNK_BYTES = 512
_PLAIN_WORD = r"""[\w./,:@%+*-]+|'[^']*'|"[^"$`\\\n]*\""""
_MAX_PLAIN_CHARS = 400


def plain_commands(command: str) -> list[list[str]] | None:
    """The words of each command in a line that has only words, `|`, `&&` and `;`, else `None`.

    Most of what agents run is like this, and is spared loading the grammar.
    """
    if len(command) > _MAX_PLAIN_CHARS or not command.isascii():
        return None
    commands: list[list[str]] = [[]]
    for word, separator, other in re.findall(
        rf"({_PLAIN_WORD})(?![^ |&;])|(\||&&|;)|([^ ])", command
    ):
        if other:
            return None
        if separator:
            commands.append([])
        else:
            commands[-1].append(word[1:-1] if word[0] in "'\"" else word)
    return commands if all(commands) else None


def parse(command: str, deadline: float) -> "Node":
    """The text counts as ending at its size limit, or when `time.monotonic` is at `deadline`.

    The parser takes quadratic time over some syntax errors.
    """
    source = command.encode(errors="replace")[:MAX_COMMAND_BYTES]
    end = len(source)

    def read(offset: int, _point: object) -> bytes:
        nonlocal end
        if is_parsing and time.monotonic() > deadline:
            end = min(end, offset)
        return source[offset : min(offset + _CHUNK_BYTES, end)]

    is_parsing = True
    tree = _parser().parse(read)
    is_parsing, end = False, len(source)  # A node's text comes through `read` too.
    return tree.root_node


def text_of(node: "Node") -> str:
    return (node.text or b"").decode(errors="replace")


def words_of(command: "Node") -> "list[Node]":
    """The name and arguments. The grammar gives those that follow a redirection to that."""
    nodes = command.children_by_field_name("name") + command.children_by_field_name("argument")
    for redirection in _redirections(command):
        nodes += redirection.children_by_field_name("destination")[1:]
        nodes += redirection.children_by_field_name("argument")
    return nodes


def input_of(command: "Node") -> "Node | None":
    """The here-document or here-string that a command is fed."""
    for redirection in _redirections(command):
        for part in redirection.named_children:
            if part.type == "heredoc_body" or redirection.type == "herestring_redirect":
                return part
    return None


def _redirections(command: "Node") -> "Iterator[Node]":
    """Those of the last command in a list or a pipeline are given to the whole."""
    yield from command.children_by_field_name("redirect")
    node = command
    while (parent := node.parent) and parent.end_byte == node.end_byte:
        if parent.type not in ("list", "pipeline", "negated_command"):
            break
        node = parent
    if parent and parent.type == "redirected_statement":
        yield from parent.children_by_field_name("redirect")


@cache
def _parser() -> "Parser":
    import tree_sitter_bash  # It takes most of an interpreter start to import.
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_bash.language()))
