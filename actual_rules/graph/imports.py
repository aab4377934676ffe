"""The records that reading a file's imports gives, and the text scanning that languages share.

No file is parsed. Comments and strings are blanked in one linear pass, and import statements are
read from what is left. That is many times faster than a parser, and new syntax cannot upset it.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from typing import NamedTuple

WHOLE, EVERY_MEMBER = "", "*"
# Each of these also ends where the text does, so that no failed match is tried again.
SLASH_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
DOUBLE_QUOTED = r'"(?:[^"\\\n]++|\\[\s\S])*+"?'
SINGLE_QUOTED = r"'(?:[^'\\\n]++|\\[\s\S])*+'?"
TRIPLE_QUOTED = r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+(?:"{3,})?'
_BRACE = re.compile("[{}]")
_MAX_BLOCK_DEPTH = 64


class Import(NamedTuple):
    """One imported module, as the file spells it.

    Each binding is a member of the module and the name that the file gives it. The member is
    `WHOLE` for the module itself, and `EVERY_MEMBER` for a wildcard. `form` is one of:

    - `statement`, or `global` for one that holds for a whole project;
    - `call`, for a function that imports at run time;
    - `path`, for a qualified name that is used with no import;
    - `mention`, for a bare name that may be a type of the same package.
    """

    module: str
    line: int
    last_line: int
    bindings: tuple[tuple[str, str], ...] = ()
    types_only: bool = False
    form: str = "statement"
    within: str = ""  # The package, namespace or inline module that it stands in.


class Declaration(NamedTuple):
    """A name by which other files can import this one, or for Rust a module that it declares."""

    name: str
    file: str = ""  # Where that module is, if the declaration says so.


class Outline(NamedTuple):
    """All that the graph needs from one file."""

    imports: list[Import]
    declarations: tuple[Declaration, ...] = ()
    language: str = ""
    problem: str = ""  # Why the file's imports are unknown.


class Dependency(NamedTuple):
    """An import, or one member of it, and where it leads."""

    found: Import
    written: str  # With the member: `from ..a import b` gives `..a.b`.
    name: str  # The same in full, whatever alias or relative form it was written in.
    files: tuple[str, ...] = ()  # Several for a Go package or a whole namespace.
    place: str = ""  # The path that it points to, even if no file is there.
    is_missing: bool = False  # It looks like the repository's own, and leads to no file.


class Lines:
    """Line numbers for offsets, which is quick when they are asked for in order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset, self._line = 0, 1

    def at(self, offset: int) -> int:
        count = self._text.count
        self._line += count("\n", self._offset, offset) - count("\n", offset, self._offset)
        self._offset = offset
        return self._line

    def of(self, match: re.Match[str]) -> tuple[int, int]:
        return self.at(match.start()), self.at(match.end())


def blanked(text: str, comments_and_strings: re.Pattern[str]) -> str:
    """The text with spaces for each match. Offsets stay, and a string keeps a `"` at each end."""
    return comments_and_strings.sub(lambda match: blank(match[0]), text)


def blank(token: str) -> str:
    if token[0] in "\"'`" and len(token) > 1:
        return f'"{" " * (len(token) - 2)}"'
    return " " * len(token)


def at_depth(code: str, matches: Iterable[re.Match[str]]) -> Iterator[tuple[re.Match[str], int]]:
    """Each match, with the number of braces that are open where it starts."""
    depth = offset = 0
    for match in matches:
        depth += code.count("{", offset, match.start()) - code.count("}", offset, match.start())
        offset = match.start()
        yield match, depth


class Blocks:
    """The named blocks, such as namespaces, that enclose each offset.

    `opening` captures a name and ends at the block's brace.
    """

    def __init__(self, code: str, opening: re.Pattern[str], separator: str) -> None:
        self._offsets, self._names = [0], [""]
        named = {match.end(): match[1] for match in opening.finditer(code)}
        depth, stack = 0, [(0, "")]
        for brace in _BRACE.finditer(code) if named else ():
            depth += 1 if brace[0] == "{" else -1
            if brace.end() in named and len(stack) < _MAX_BLOCK_DEPTH:
                name = f"{stack[-1][1]}{separator}{named[brace.end()]}".removeprefix(separator)
                stack.append((depth, name))
            elif len(stack) > 1 and depth < stack[-1][0]:
                stack.pop()
            else:
                continue
            self._offsets.append(brace.end())
            self._names.append(stack[-1][1])

    def at(self, offset: int) -> str:
        return self._names[bisect(self._offsets, offset) - 1]
