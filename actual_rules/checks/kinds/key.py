"""`key` checks: a dotted glob into JSON, YAML, TOML or XML."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from actual_rules.checks.kinds.text import compile_expression
from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import MAX_QUOTED, CheckError, Match, Source
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.data.keys import DataNode, format_of, parse_data
from actual_rules.parsing.globs import expand_braces

_LETTERS = re.compile(r"\[(?:[A-Za-z]-[A-Za-z])+\]")
_PART = re.compile(rf"""\[(\*|\d*)\]|"([^"]*)"|((?:[^.\["]|{_LETTERS.pattern})+)""")

# What is left to match of each of a pattern's alternatives, as lists of its dotted parts.
_Remainders = set[tuple[str, ...]]

_parsed = lru_cache(maxsize=2)(parse_data)


class KeyMatcher(Matcher):
    keys = {
        "key": Key(str, "A dotted glob into JSON, YAML, TOML or XML."),
        "value": Key(str, "An RE2 expression that the key's value must match."),
    }
    pairing = "name"
    takes_globs = True

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if check.language and not format_of(f"example.{check.language}"):
            raise CheckError("`key` checks read JSON, YAML, TOML and XML", at=("language",))
        try:
            self._patterns = {_parts(each) for each in expand_braces(check.pattern.strip())}
        except ValueError as error:
            raise CheckError(f"the key is not valid: {error}", at=("key",)) from None
        value = check.options.get("value")
        self._value = None if value is None else compile_expression(value, "value")
        literal = (_LETTERS.sub(" ", " ".join(parts)) for parts in self._patterns)
        self.words = [re.findall(r"[A-Za-z]+", text) for text in literal]

    def reads(self, source: Source) -> bool:
        return format_of(source.path) is not None

    def find(self, source: Source) -> Iterator[Match]:
        try:
            nodes = _parsed(format_of(source.path) or "", source.text)
        except ParseError as error:
            raise CheckError(error.message) from None
        seen = set()
        for node, place in self._walk(nodes, self._patterns, ()):
            # Items are told apart by their values, since their positions shift.
            has_value = self._value is not None or isinstance(node.key, int)
            dotted = ".".join(each.key for each in place if isinstance(each.key, str))
            name = f"{dotted}={node.text}" if has_value else dotted
            if (route := tuple(each.key for each in place), node.line, name) not in seen:
                seen.add((route, node.line, name))
                text = source.lines[min(node.line, len(source.lines)) - 1][:MAX_QUOTED].strip()
                what = "has a forbidden value at" if self._value else "has the forbidden key"
                yield Match(node.line, node.line, text, name, None, f"{what} `{dotted}`")

    def excuses(self, allowed: Match, match: Match) -> bool:
        return (allowed.line, allowed.name) == (match.line, match.name)

    def example_files(self, example: str) -> list[Source]:
        """An example is read as the first format in which it is valid and has keys."""
        for name in ("json", "xml", "toml", "yaml"):
            for text in (example, f"{{{example}}}") if name == "json" else (example,):
                try:
                    if parse_data(name, text):
                        return [Source(f"example.{name}", text)]
                except ParseError:
                    continue
        raise CheckError("an example is not valid JSON, YAML, TOML or XML")

    def _walk(
        self, nodes: Sequence[DataNode], wanted: _Remainders, above: tuple[DataNode, ...]
    ) -> Iterator[tuple[DataNode, tuple[DataNode, ...]]]:
        for node in nodes:
            left = {rest for parts in wanted for rest in _after(node, parts)}
            if () in left and self._has_value(node):
                yield node, (*above, node)
                left.remove(())
            if isinstance(node.key, int):  # A pattern may leave out a list's positions.
                left |= wanted
                if () in wanted and self._has_value(node):
                    yield node, (*above, node)
            if left and node.children:
                yield from self._walk(node.children, left, (*above, node))

    def _has_value(self, node: DataNode) -> bool:
        if self._value is None:
            return True
        return node.text is not None and bool(
            self._value.search(node.text.encode(errors="replace"))
        )


def _parts(pattern: str) -> tuple[str, ...]:
    """`steps[*].uses` is `steps.*.uses`, and a quoted part is one key."""
    parts = tuple(
        found[0] or found[1] or found[2] or "*"
        for found in _PART.findall(pattern.removeprefix("$."))
    )
    if any("]" in _LETTERS.sub("", part) for part in parts):
        raise ValueError("square brackets may hold only a position, `*` or a range such as `A-Z`")
    if not parts:
        raise ValueError("it names no key")
    return parts


def _after(node: DataNode, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """What may be left of a pattern after a key. A key with dots takes up to as many parts."""
    if parts[:1] == ("**",):
        yield from (parts, parts[1:])
        yield from _after(node, parts[1:])
        return
    key = str(node.key)
    for length in range(1, min(key.count(".") + 1, len(parts)) + 1):
        glob = ".".join(parts[:length])
        is_open_ended = length > 1 and glob.startswith("*.")
        if not is_open_ended and fnmatchcase(
            key, glob.removeprefix("@") if node.is_attribute else glob
        ):
            yield parts[length:]


MATCHER = KeyMatcher
