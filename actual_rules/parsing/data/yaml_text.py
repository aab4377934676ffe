"""YAML as people mean it: scalars stay text, keys are unique, and every value has a line."""

from typing import TYPE_CHECKING, Any, NamedTuple

import yaml

from actual_rules.model.errors import ParseError

if TYPE_CHECKING:
    from pydantic import ValidationError

MAX_VALUES = 20_000
MAX_DEPTH = 32
_NULLS = ("", "~", "null", "Null", "NULL")

Location = tuple[str | int, ...]


class YamlText(NamedTuple):
    """Dicts, lists, strings and `None`; pydantic turns the strings into numbers where due."""

    value: Any
    lines: dict[Location, int]

    def line_of(self, *location: str | int) -> int:
        """The line of a value, or of the nearest value around it."""
        while location not in self.lines:
            location = location[:-1]
        return self.lines[location]

    def invalid(self, error: "ValidationError", kind: str, at: Location = ()) -> ParseError:
        """Pydantic's first complaint about the value `at` a location, with its line."""
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"] if isinstance(part, str))
        message = first["msg"].removeprefix("Value error, ")
        if first["type"] in ("model_type", "dict_type", "named_tuple_type"):
            message = "expected `key: value` lines"
        elif first["type"] == "extra_forbidden":
            message = "no such key"
        detail = f"`{place}`: {message}" if place else message
        return ParseError(kind, self.line_of(*at, *first["loc"]), detail)


def parse_yaml(
    text: str,
    kind: str,
    first_line: int = 1,
    *,
    fold_keys: bool = False,
    max_values: int = MAX_VALUES,
) -> YamlText:
    """Read one YAML document that starts at `first_line` of its file.

    Faults raise a `ParseError` of `kind`. `fold_keys` lower-cases the keys.
    """
    reader = _EventReader(text, kind, first_line, fold_keys, max_values)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed lines later than it was opened.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        line = first_line + (mark.line if mark else 0)
        message = " ".join(filter(None, ("invalid YAML:", error.problem, error.context)))
        fix = "Close every bracket, indent with spaces, and quote values that hold `*` or `: `."
        raise ParseError(kind, line, message, fix) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.encode().count(b"\n", 0, error.position)
        raise ParseError(kind, line, f"invalid YAML: {error.reason}") from None


class _EventReader:
    """Builds values from parser events, so that limits apply before anything grows."""

    def __init__(
        self, text: str, kind: str, first_line: int, fold_keys: bool, max_values: int
    ) -> None:
        self._events = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._kind = kind
        self._first_line = first_line
        self._fold_keys = fold_keys
        self._max_values = max_values
        self._lines: dict[Location, int] = {(): first_line}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> YamlText:
        values: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if values:
                    raise self._fault(event, "a second YAML document starts here")
                values.append(self._value(event, ()))
        return YamlText(values[0] if values else None, self._lines)

    def _value(self, event: Any, location: Location) -> Any:
        self._lines.setdefault(location, self._first_line + event.start_mark.line)
        before = self._count
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, "a value that starts with `*` must be quoted")
            value, size = self._anchors[event.anchor]
            self._grow(event, size, location)
            return value
        self._grow(event, 1, location)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._fault(event, "a value that starts with `!` must be quoted")
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*location, len(value))))
        else:
            value = self._mapping(location)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fault(event, "a key must be text; quote a value that starts with `{`")
            key = event.value.lower() if self._fold_keys else event.value
            place = (*location, key)
            if key in mapping:
                first = self._lines[place]
                raise self._fault(event, f"duplicate key `{key}`, first given on line {first}")
            self._lines[place] = self._line(event)
            mapping[key] = self._value(next(self._events), place)
        return mapping

    def _grow(self, event: Any, size: int, location: Location) -> None:
        self._count += size
        if self._count > self._max_values:
            raise self._fault(event, f"the YAML expands to more than {self._max_values:,} values")
        if len(location) > MAX_DEPTH:
            raise self._fault(event, f"the YAML is nested more than {MAX_DEPTH} deep")

    def _line(self, event: Any) -> int:
        return self._first_line + int(event.start_mark.line)

    def _fault(self, event: Any, message: str) -> ParseError:
        return ParseError(self._kind, self._line(event), message)
