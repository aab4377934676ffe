"""Reading a source file, and telling from its path which tool it belongs to."""

import re
from typing import NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.parsing.own_text import OwnText, own_text
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE, decode

MARKDOWN = (".md", ".markdown", ".mdx", ".mdc")


class Place(NamedTuple):
    """`folder` is what the file's scope starts from; `name` is its path below the tool's folder."""

    kind: str
    folder: str
    name: str


_DOT_RULES = re.compile(r"(?:^|[/\\])\.\w*rules$")
_IN_FOLDER = r"(?:(?P<folder>.*?)/)??"
_PLACES = {
    "cursor": r"\.cursor/rules/(?P<name>.+?)(?:/RULE\.mdc?|\.mdc)",
    "claude": r"\.claude/rules/(?P<name>.+)\.md",
    "copilot": r"\.github/instructions/(?P<name>.+)\.instructions\.md",
    "context": r"(?:\.claude/(?=CLAUDE)|\.github/(?=copilot)|\.(?=\w+rules$))?"
    r"(?P<name>(?:AGENTS|CLAUDE|GEMINI|(?<=\.github/)copilot-instructions)(?=\.md$)"
    r"|(?<=\.)(?:cursor|windsurf)rules$)(?:\.md)?",
}
_PATTERNS = {kind: re.compile(_IN_FOLDER + place) for kind, place in _PLACES.items()}


def place_of(path: str) -> Place | None:
    """Nothing for a file that no tool would load from where it lies."""
    if not path.endswith((".md", ".mdc", "rules")):
        return None
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(path):
            return Place(kind, found["folder"] or "", found["name"])
    return None


def is_readable(path: str) -> bool:
    """Whether the name is that of Markdown, or of a tool's `.rules` file."""
    return path.lower().endswith(MARKDOWN) or _DOT_RULES.search(path) is not None


def read_source(tree: WorkTree, path: str) -> OwnText | None:
    """What people wrote in a file, or nothing if it does not exist. May raise `ParseError`."""
    # Neither a link nor a document's header may have a file such as `.env` copied into the rules.
    if not is_readable(tree.resolve(path)):
        raise ParseError("io", 1, "only Markdown is read")
    data = tree.read(path, MEBIBYTE)
    if data is None:
        return None
    if (position := data.find(b"\0")) >= 0:
        line = data.count(b"\n", 0, position) + 1
        raise ParseError("not_utf8", line, "the text holds a NUL byte", "Save it as UTF-8.")
    return own_text(decode(data))
