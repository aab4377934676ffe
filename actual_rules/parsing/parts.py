"""A rule document's text as parts that can be replaced singly, with all else left as typed."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

from actual_rules.parsing.body.dialect import parse_blocks
from actual_rules.parsing.data.yaml_entries import YamlEntries, dump_yaml
from actual_rules.parsing.data.yaml_text import parse_yaml
from actual_rules.parsing.front_matter import split_front_matter

SECTION_LEVEL = 3
_KIND = "malformed_frontmatter"
_ORDER = ("head", "rules", "checks", "verify", "notes")


class Parts:
    """`sections` holds `head` (the title and lead), the named sections, and any others."""

    def __init__(self, text: str) -> None:
        front = split_front_matter(text)
        self._header = front.header or ""
        self._values = parse_yaml(self._header, _KIND, fold_keys=True).value
        self.sections = _sections(front.body)

    def value(self, *location: str) -> Any:
        found = self._values
        for key in location:
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def set_value(self, location: Sequence[str], value: object) -> None:
        """An empty value removes the entry."""
        if (self.value(*location) or None) != (value or None):
            self._header = _with_value(self._header, location, value or None)

    def set_section(self, name: str, text: str) -> None:
        entries = list(self.sections.items())
        if name not in self.sections:
            later = _ORDER[_ORDER.index(name) :]
            position = next((n for n, (key, _) in enumerate(entries) if key in later), len(entries))
            entries.insert(position, (name, text))
        self.sections = {**dict(entries), name: text}

    def text(self) -> str:
        body = "\n\n".join(filter(None, self.sections.values()))
        return f"---\n{self._header}---\n\n{body}\n"


def _sections(body: str) -> dict[str, str]:
    starts, has_title = {"head": 0}, False
    for block in parse_blocks(body):
        name = block.text.strip("*_: ").lower()
        if block.kind != "heading" or (block.level > SECTION_LEVEL and name != "checks"):
            continue
        if block.level == 1 and not has_title and len(starts) == 1:
            has_title = True
        else:
            starts[name if name not in starts else f"{name} {block.line}"] = block.line - 1
    lines, ends = body.split("\n"), [*list(starts.values())[1:], None]
    return {
        name: "\n".join(lines[start:end]).strip("\n")
        for (name, start), end in zip(starts.items(), ends, strict=True)
    }


def _with_value(text: str, location: Sequence[str], value: object) -> str:
    """YAML text with one nested entry changed. The other entries keep their comments."""
    key, *deeper = location
    entries = YamlEntries(text, _KIND)
    key = next((k for k in parse_yaml(text, _KIND).value or () if k.lower() == key), key)
    old = entries.only([key]) if key in entries else ""
    found = re.search(
        rf"^\W?{key}\W?:(?P<inline>.*)\n(?P<below>(?:\n*[ -].*\n|\n*#.*\n(?= ))*)", old, re.M
    )
    if deeper:
        inline = found["inline"].strip() if found else ""
        below = textwrap.dedent(found["below"]) if found else ""
        is_block = not inline or inline.startswith("#")
        inner = _with_value(below if is_block else f"{inline}\n{below}", deeper, value)
        opening = f"{key}: {inline}".rstrip() if is_block else f"{key}:"
        new = f"{opening}\n{textwrap.indent(inner, '  ')}" if inner.strip() else ""
    else:
        new = "" if value is None else dump_yaml({key: value})
    placeholder = dump_yaml({key: "\0"})
    return entries.replaced(key, "\0").replace(placeholder, new)
