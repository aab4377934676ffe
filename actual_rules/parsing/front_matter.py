"""The `---` block at the top of a Markdown file, and its entries as other tools write them."""

import re
from typing import NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.model.text import one_line
from actual_rules.parsing.globs import split_patterns

# People put blank lines, a title or a comment above the header. Directly under plain text, `---`
# underlines a heading.
_OPENING = re.compile(
    r"(?P<above>(?:[ \t\r]*+(?:#[ \t][^\n]*+)?\n"
    r"|<!--(?:(?!-->).)*+-->[ \t\r]*\n|\w[^\n]*+\n[ \t\r]*\n)*+)"
    r"[ \t]*-{3,}[ \t\r]*\n",
    re.DOTALL,
)
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t\r]*$", re.MULTILINE)
_HEADING = re.compile(r"^#{1,6}[ \t]", re.MULTILINE)
_FIRST_ENTRY = re.compile(r"""(?:[ \t\r]*(?:#[^\n]*)?\n)*+[ \t]*(?:\{|["']?[\w.$-]+["']?[ \t]*:)""")
_KEY = re.compile(r"""([ \t]*)["']?([A-Za-z_][\w-]*)["']?[ \t]*:(.*)""")
_COMMENT = re.compile(r"(?:^|[ \t])#(?:[ \t].*)?$|^[ \t]*#.*", re.MULTILINE)
_ITEM = re.compile(r"^[ \t]*-(?:[ \t]+|$)", re.MULTILINE)
_BLOCK_MARK = re.compile(r"\A[>|][+-]?[ \t]*\n")
_QUOTED = r""""[^"]*"|'[^']*'"""


class FrontMatter(NamedTuple):
    header: str | None
    header_line: int
    body: str  # The whole text with the header's lines blanked, so line numbers still hold.


def split_front_matter(text: str) -> FrontMatter:
    """Split text with `\\n` line ends. A horizontal rule is not taken for a header."""
    span = _find(text)
    if not span:
        return FrontMatter(None, 1, text)
    opening, closing = span
    above, header = opening["above"], text[opening.end() : closing.start()]
    blanks = "\n" * (header.count("\n") + 1)
    return FrontMatter(header, above.count("\n") + 2, above + blanks + text[closing.end() :])


def without_front_matter(text: str) -> str:
    """The text less its header, with every other character kept, whatever the line ends."""
    bare = text.removeprefix("\ufeff")
    span = _find(bare)
    if not span:
        return text
    opening, closing = span
    return opening["above"] + bare[closing.end() + 1 :]


def _find(text: str) -> tuple[re.Match[str], re.Match[str]] | None:
    """The header's opening and closing lines."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    above, start = opening["above"], opening.end()
    closing = _CLOSING.search(text, start)
    header = text[start : closing.start()] if closing else text[start:]
    has_entry = _FIRST_ENTRY.match(header)
    if above.strip():
        is_header = bool(has_entry and closing and not header.startswith(("\n", "\r")))
    else:
        is_header = bool(has_entry or (closing and not _HEADING.search(header)))
    if not is_header:
        return None
    if not closing:
        line = above.count("\n") + 1
        fix = "End the header with a line that holds only `---`."
        raise ParseError("malformed_frontmatter", line, "the header is never closed", fix)
    return opening, closing


class HeaderEntry(NamedTuple):
    """An entry of another tool's header, which looks like YAML and often is not."""

    written: str  # All that follows the colon, continuation lines included.
    line: int

    @property
    def text(self) -> str:
        value = self._as_yaml()
        return one_line(value if isinstance(value, str) else _unquoted(self._bare()))

    @property
    def patterns(self) -> list[str]:
        """A list in either YAML style, or one comma-separated string, quoted or not."""
        value = self._as_yaml()
        items = [value] if isinstance(value, str) else value
        if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
            items = _ITEM.sub("", _without_brackets(self._bare())).split("\n")
            items = [re.sub(_QUOTED, lambda found: found[0][1:-1], item) for item in items]
        return [
            pattern
            for item in items
            for line in item.split("\n")
            for pattern in split_patterns(line)
        ]

    def _as_yaml(self) -> object:
        # An edit to a document's body is compiled without loading YAML.
        from actual_rules.parsing.data.yaml_text import parse_yaml

        try:
            value = parse_yaml(f"key: {self.written}\n", "").value["key"]
        except ParseError:
            return None
        return "" if value is None else value

    def _bare(self) -> str:
        return _BLOCK_MARK.sub("", _COMMENT.sub("", self.written).strip())


class ToolFile(NamedTuple):
    entries: dict[str, HeaderEntry]  # By lower-case key.
    body: str  # With the header's lines blanked.

    def text(self, key: str) -> str:
        return self.entries[key].text if key in self.entries else ""


def parse_tool_file(text: str) -> ToolFile:
    """Each top-level entry is read alone, so that one odd value spoils no other."""
    front = split_front_matter(text)
    found: dict[str, tuple[list[str], int]] = {}
    lines: list[str] = []
    indent = None
    for number, line in enumerate((front.header or "").split("\n"), front.header_line):
        key = _KEY.fullmatch(line)
        if key and (indent is None or len(key[1]) <= indent):
            indent, lines = len(key[1]), [key[3]]
            found[key[2].lower()] = (lines, number)
        else:
            lines.append(line)
    entries = {key: HeaderEntry("\n".join(lines), line) for key, (lines, line) in found.items()}
    return ToolFile(entries, front.body)


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def _without_brackets(text: str) -> str:
    """`[a, b]` is a list, but `[Tt]est/*.[ch]` is a glob."""
    is_list = text[:1] + text[-1:] == "[]" and not re.match(r"\[[^\[]*\].", text)
    return text[1:-1] if is_list else text
