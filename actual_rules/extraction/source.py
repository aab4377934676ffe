"""A source file's bytes, to the documents that it states."""

import hashlib
import posixpath
import re

from actual_rules.extraction.activation import from_activation
from actual_rules.extraction.places import Place, may_hold_contracts, place_of
from actual_rules.extraction.prose.links import with_inline_links
from actual_rules.extraction.result import Extracted as Extracted
from actual_rules.extraction.tools import Files, from_tool_file
from actual_rules.model.errors import ParseError
from actual_rules.parsing.own_text import OwnText, own_text
from actual_rules.system.files import decode

_SUFFIXES = {".mdc": "cursor", ".instructions.md": "copilot"}


def extract(data: bytes, path: str, files: Files = tuple) -> list[Extracted]:
    """The documents of the source at `path`. Raises `ParseError` if it cannot be read.

    `files` lists the repository, sorted without regard to letter case. It is called only for the
    few kinds of source that need it.
    """
    if (position := data.find(b"\0")) >= 0:
        line = data.count(b"\n", 0, position) + 1
        raise ParseError("not_utf8", line, "the text holds a NUL byte", "Save it as UTF-8.")
    digest = hashlib.sha256(data).hexdigest()
    return [
        each._replace(document=each.document._replace(slug=each.slugs[0], digest=digest))
        for each in _read(own_text(decode(data)), path, files)
    ]


def _read(source: OwnText, path: str, files: Files) -> list[Extracted]:
    if may_hold_contracts(path):
        from actual_rules.extraction.contracts import from_contracts  # It needs pydantic.

        return from_contracts(source.text, path, files())
    place = place_of(path) or _loose_place(path)
    if activation := from_activation(source.text, path, place):
        return [activation]
    text = with_inline_links(source.text)
    if place.kind == "markdown":
        # Most sources are agents' files, and a hook that reads one need not load these.
        from actual_rules.extraction.adrs import from_adr, is_record
        from actual_rules.parsing.adr.markup import as_markdown
        from actual_rules.parsing.adr.record import parse_adr

        if text.strip() and is_record(adr := parse_adr(text, path)):
            return [from_adr(adr, text)]
        text = as_markdown(text, path)
    return list(from_tool_file(source._replace(text=text), path, place, files))


def _loose_place(path: str) -> Place:
    """A file that lies where no tool would look."""
    kind = next((kind for suffix, kind in _SUFFIXES.items() if path.endswith(suffix)), "markdown")
    return Place(kind, "", re.sub(r"(\.instructions)?\.\w+$", "", posixpath.basename(path)))
