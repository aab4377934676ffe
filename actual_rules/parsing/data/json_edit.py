"""Edits to a JSON settings file that leave every other byte, comments included, as it was."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from actual_rules.model.errors import ParseError

# Object keys and array indexes, from the top.
Location = Sequence[str | int]

_STRING_OR_IGNORED = re.compile(r'("(?:[^"\\\n]|\\.)*+")|//[^\r\n]*|/\*.*?\*/|\A\ufeff', re.DOTALL)
_SEPARATORS = re.compile(r"[\s,:]*")
_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)
_DECODER = json.JSONDecoder()


class _Item(NamedTuple):
    key: str | int
    start: int
    value_start: int
    end: int


class JsonText:
    """A JSON object's text. Blank text stands for an empty object."""

    def __init__(self, text: str) -> None:
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._indent = found[0] if (found := _INDENT.search(text)) else "  "
        self._load(text if text.strip("\ufeff \t\r\n") else "{}" + self._newline)
        if not isinstance(self._value, dict):
            raise ParseError("bad_json", 1, "expected a JSON object")

    def get(self, *location: str | int) -> Any:
        """The value at a location, or `None`."""
        value = self._value
        for key in location:
            if isinstance(value, dict):
                value = value.get(key)
            elif isinstance(value, list) and isinstance(key, int) and key < len(value):
                value = value[key]
            else:
                return None
        return value

    def container(self, location: Location, kind: type) -> Any:
        """The list or dict at a location, or an empty one. Any other value is a `ParseError`."""
        value = self.get(*location)
        if value is not None and not isinstance(value, kind):
            expected = "an object" if kind is dict else "a list"
            message = f"`{'.'.join(map(str, location))}` must be {expected}"
            raise ParseError("bad_json", self.line_of(location), message)
        return value or kind()

    def line_of(self, location: Location) -> int:
        return self.text.count("\n", 0, self._find(location).start) + 1

    def put(self, location: Location, value: object) -> None:
        """Set a value, making what is missing above it. An array's length appends to it."""
        *above, key = location
        if self.get(*above) is None:
            self.put(above, [value] if isinstance(key, int) else {key: value})
            return
        parent = self._find(above)
        items = self._items(parent)
        text = self._formatted(value, len(location))
        if old := next((item for item in reversed(items) if item.key == key), None):
            self._splice(old.value_start, old.end, text)
            return
        label = "" if isinstance(key, int) else f"{json.dumps(key)}: "
        entry = self._line_start(len(location)) + label + text
        # After any comment that follows the last item, so that it stays on that item's line.
        end = parent.start + len(self.text[parent.start : parent.end - 1].rstrip())
        if items:
            self._splice(items[-1].end, end, f",{self.text[items[-1].end : end]}{entry}")
        else:
            self._splice(end, parent.end - 1, entry + self._line_start(len(above)))

    def remove(self, location: Location) -> None:
        """Remove a value, and every container that this leaves with nothing in it."""
        *above, _ = location
        item, parent = self._find(location), self._find(above)
        items = self._items(parent)
        position = items.index(item)
        text, start = self.text, len(self.text[: item.start].rstrip())
        if len(items) > 1:
            comma = self._plain.index(",", items[min(position, len(items) - 2)].end)
            text = text[:comma] + "\0" + text[comma + 1 :]
        if self._plain[start - 1] == " " and self._plain[item.end :].split("\n")[0].strip(", \r"):
            start = item.start  # The line break ends a comment, and more follows on this line.
        self._load((text[:start] + text[item.end :]).replace("\0", ""))
        parent = self._find(above)
        if above and not self.text[parent.value_start + 1 : parent.end - 1].strip():
            self.remove(above)

    def _load(self, text: str) -> None:
        self.text = text
        self._plain = _STRING_OR_IGNORED.sub(_blanked, text)
        try:
            self._value = json.loads(self._plain)
        except json.JSONDecodeError as error:
            raise ParseError("bad_json", error.lineno, f"invalid JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise ParseError("bad_json", 1, "the JSON is too deep, or a number too long") from None

    def _find(self, location: Location) -> _Item:
        start = self._plain.index("{")
        item = _Item("", start, start, len(self._plain.rstrip()))
        for key in location:
            item = {child.key: child for child in self._items(item)}[key]
        return item

    def _items(self, container: _Item) -> list[_Item]:
        items: list[_Item] = []
        start = self._next(container.value_start + 1)
        while start < container.end - 1:
            key, value_start = len(items), start
            if self._plain[container.value_start] == "{":
                key, key_end = _DECODER.raw_decode(self._plain, start)
                value_start = self._next(key_end)
            end = _DECODER.raw_decode(self._plain, value_start)[1]
            items.append(_Item(key, start, value_start, end))
            start = self._next(end)
        return items

    def _next(self, position: int) -> int:
        found = _SEPARATORS.match(self._plain, position)
        return found.end() if found else position

    def _formatted(self, value: object, depth: int) -> str:
        text = json.dumps(value, indent=self._indent, ensure_ascii=False)
        return text.replace("\n", self._line_start(depth))

    def _line_start(self, depth: int) -> str:
        return self._newline + self._indent * depth

    def _splice(self, start: int, end: int, text: str) -> None:
        self._load(self.text[:start] + text + self.text[end:])


def _blanked(found: re.Match[str]) -> str:
    """Spaces for a comment, so that positions and line numbers hold."""
    return found[1] or re.sub(r"[^\n]", " ", found[0])
