"""JSON, YAML, TOML and XML as one tree of keys, each with its line. Values stay text."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.model.languages import ENDINGS

MAX_DEPTH = 100
MAX_VALUES = 1_000_000

_MORE_ENDINGS = {
    "json": ".json5 .webmanifest .code-workspace /.babelrc /.swcrc /.eslintrc /composer.lock "
    "/pipfile.lock /bun.lock /deno.lock",
    "yaml": "/.prettierrc /.clang-format /.clang-tidy /pubspec.lock",
    "toml": "/pipfile /cargo.lock /poetry.lock /uv.lock",
    "xml": ".csproj .fsproj .vbproj .vcxproj .props .targets .slnx .nuspec .resx .xaml .plist .pom "
    ".xsd .runsettings /app.config /web.config /nuget.config /packages.config",
}
_ENDINGS = {name: (*ENDINGS[name], *more.split()) for name, more in _MORE_ENDINGS.items()}
DATA_FORMATS = tuple(_ENDINGS)
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_JSON_TOKEN = rf"(?:\s|//.*|/\*(?s:.*?)(?:\*/|\Z))*+({_STRING}|[\w$.+-]++|.|\Z)"
_TOML_TOKEN = (
    r'(?:\s|#.*)*+("""(?s:[^\\]|\\.)*?"{3,5}|' + r"'''(?s:.*?)'{3,5}|"
    rf"{_STRING}|[\w.:+-]++(?: \d\d:[\w.:+-]++)?|.|\Z)"
)


class DataNode(NamedTuple):
    """A key with its text, or else with what it holds. The items of a list have numbers as keys."""

    key: str | int
    line: int
    text: str | None
    children: "list[DataNode]"
    is_attribute: bool = False


def format_of(path: str) -> str | None:
    lowered = f"/{path}".lower()
    return next((name for name, endings in _ENDINGS.items() if lowered.endswith(endings)), None)


def parse_data(data_format: str, text: str) -> list[DataNode]:
    """The top-level keys; in YAML, those of every document. Raises `ParseError`."""
    return _PARSERS[data_format](text)


def _invalid(data_format: str, line: int) -> ParseError:
    return ParseError("bad_data", line, f"it is not valid {data_format.upper()} at line {line}")


def _check_depth(depth: int, line: int) -> None:
    if depth > MAX_DEPTH:
        raise ParseError("bad_data", line, f"it is nested more than {MAX_DEPTH} deep")


class _JsonReader:
    """The standard parsers give no lines. This one also takes comments and trailing commas."""

    name, token_pattern, separator = "json", _JSON_TOKEN, ":"

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = re.finditer(self.token_pattern, text)
        self._position, self.line, self.token = 0, 1, ""
        self.take()

    def document(self) -> list[DataNode]:
        nodes = self.value("", 1, 0).children if self.token else []
        if self.token:
            raise _invalid(self.name, self.line)
        return nodes

    def take(self, expected: str | None = None) -> str:
        if expected not in (None, taken := self.token):
            raise _invalid(self.name, self.line)
        found = next(self._tokens, None)
        start = found.start(1) if found else self._position
        self.line += self._text.count("\n", self._position, start)
        self._position, self.token = start, found[1] if found else ""
        return taken

    def value(self, key: str | int, line: int, depth: int) -> DataNode:
        _check_depth(depth, line)
        if not (closing := {"{": "}", "[": "]"}.get(self.token)):
            return DataNode(key, line, self.scalar(), [])
        self.take()
        children: list[DataNode] = []
        while self.token != closing:
            if closing == "]":
                children.append(self.value(len(children), self.line, depth + 1))
            else:
                self.pair(children, depth + 1)
            if self.token != closing:
                self.take(",")
        self.take()
        return DataNode(key, line, None, children)

    def pair(self, siblings: list[DataNode], depth: int) -> None:
        line, key = self.line, self.scalar()
        self.take(self.separator)
        siblings.append(self.value(key, line, depth))

    def scalar(self) -> str:
        if len(self.token) < 2 and not (self.token.isalnum() or self.token in ("_", "-", "$")):
            raise _invalid(self.name, self.line)
        token = self.take()
        if token[0] == '"' and "\\" in token:
            with suppress(ValueError):
                return str(json.loads(token, strict=False))
        return token[1:-1] if token[0] in "\"'" else token


class _TomlReader(_JsonReader):
    """For text that `tomllib` has accepted."""

    name, token_pattern, separator = "toml", _TOML_TOKEN, "="

    def document(self) -> list[DataNode]:
        self._tables: dict[tuple[int, str], DataNode] = {}
        top: list[DataNode] = []
        table = top
        while self.token:
            if self.token != "[":
                self.pair(table, 0)
                continue
            line = self.line
            self.take()
            is_list = self.token == "[" and self.take()
            table = self._table(top, self._dotted_key(), line, into_last_item=not is_list)
            self.take("]")
            if is_list and self.take("]"):
                table.append(DataNode(len(table), line, None, []))
                table = table[-1].children
        return top

    def pair(self, siblings: list[DataNode], depth: int) -> None:
        line = self.line
        *above, key = self._dotted_key()
        self.take(self.separator)
        self._table(siblings, above, line).append(self.value(key, line, depth + len(above)))

    def scalar(self) -> str:
        is_long = self.token.startswith(('"""', "'''"))
        return self.take()[3:-3].removeprefix("\n") if is_long else super().scalar()

    def _dotted_key(self) -> list[str]:
        keys = []
        while self.token not in ("=", "]", ""):
            is_quoted = self.token[0] in "\"'"
            keys += [self.scalar()] if is_quoted else list(filter(None, self.take().split(".")))
        _check_depth(len(keys), self.line)
        return keys

    def _table(
        self, table: list[DataNode], keys: list[str], line: int, into_last_item: bool = True
    ) -> list[DataNode]:
        """The table at a dotted key, which is made if it is new."""
        for position, key in enumerate(keys, 1):
            if (place := (id(table), key)) not in self._tables:
                self._tables[place] = DataNode(key, line, None, [])
                table.append(self._tables[place])
            table = self._tables[place].children
            if table and table[0].key == 0 and (into_last_item or position < len(keys)):
                table = table[-1].children
        return table


def _toml(text: str) -> list[DataNode]:
    import tomllib

    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise _invalid("toml", int(line[1]) if line else text.count("\n") + 1) from None
    return _TomlReader(text).document()


class _YamlReader:
    """Works from events, so that limits apply before anything grows."""

    def __init__(self, text: str) -> None:
        import yaml

        self._yaml = yaml
        self._events: Any = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._anchors: dict[str, tuple[DataNode, int]] = {}
        self._count = 0

    def document(self) -> list[DataNode]:
        starts = (event for event in self._events if isinstance(event, self._yaml.NodeEvent))
        try:
            return [node for event in starts for node in self._value(event, 0).children]
        except self._yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            raise _invalid("yaml", mark.line + 1 if mark else 1) from None

    def _value(self, event: Any, depth: int) -> DataNode:
        yaml, line, before = self._yaml, event.start_mark.line + 1, self._count
        _check_depth(depth, line)
        self._count += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _invalid("yaml", line)
            node, size = self._anchors[event.anchor]
            self._count += size
            if self._count > MAX_VALUES:
                raise ParseError("bad_data", line, f"it expands to over {MAX_VALUES:,} values")
            return node._replace(line=line)
        if isinstance(event, yaml.ScalarEvent):
            node = DataNode("", line, event.value, [])
        else:
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self._value(inner, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                node = DataNode("", line, None, _merged(items[::2], items[1::2]))
            else:
                node = DataNode("", line, None, [v._replace(key=n) for n, v in enumerate(items)])
        if event.anchor:
            self._anchors[event.anchor] = (node, self._count - before)
        return node


def _merged(keys: list[DataNode], values: list[DataNode]) -> list[DataNode]:
    """A mapping's entries, with those that `<<` brings in."""
    pairs = zip(keys, values, strict=True)
    entries = [value._replace(key=key.text or "", line=key.line) for key, value in pairs]
    taken: dict[str | int, DataNode] = {}
    for merge in (entry for entry in entries if entry.key == "<<"):
        is_list = merge.children and merge.children[0].key == 0
        for mapping in reversed(merge.children if is_list else [merge]):
            taken |= {entry.key: entry for entry in mapping.children}
    own = {entry.key for entry in entries}
    return [each for each in entries if each.key != "<<"] + [
        taken[k] for k in taken if k not in own
    ]


def _xml(text: str) -> list[DataNode]:
    from xml.parsers import expat

    parser = expat.ParserCreate()
    open_elements: list[tuple[DataNode, list[str]]] = [(DataNode("", 1, None, []), [])]

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        _check_depth(len(open_elements), line)
        children = [DataNode(key, line, value, [], True) for key, value in attributes.items()]
        open_elements.append((DataNode(name, line, None, children), []))

    def end(_name: str) -> None:
        node, pieces = open_elements.pop()
        open_elements[-1][0].children.append(node._replace(text="".join(pieces).strip()))

    def refuse_entity(*_: object) -> None:
        raise ParseError("bad_data", parser.CurrentLineNumber, "it declares an XML entity")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda piece: open_elements[-1][1].append(piece)
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise _invalid("xml", error.lineno) from None
    return open_elements[0][0].children


_PARSERS: dict[str, Callable[[str], list[DataNode]]] = {
    "json": lambda text: _JsonReader(text).document(),
    "yaml": lambda text: _YamlReader(text).document(),
    "toml": _toml,
    "xml": _xml,
}
