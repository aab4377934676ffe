"""Finding the `---` block at the top of a Markdown file."""

import re
from typing import NamedTuple

from actual_rules.model.errors import ParseError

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
