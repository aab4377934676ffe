"""Reads the hints. A hook needs only the file's bytes, so the parsers are imported to parse."""

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from actual_rules.index.ruleset import HINTS_FILE, RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document, Glob, Problem, Scope
from actual_rules.system.cache import cached
from actual_rules.system.files import MEBIBYTE, decode, is_within, read_bytes

if TYPE_CHECKING:
    from actual_rules.parsing.data.yaml_text import YamlText

MAX_BYTES = 4 * MEBIBYTE
MAX_PATHS = 50
MAX_WORDS = 200
MAX_VALUES = 200_000
KIND = "bad_hint"
_FIELDS = ("paths", "words")


class Hint(NamedTuple):
    title: str  # As the file spells it.
    line: int
    scope: Scope  # The files that the decision is likely to govern.
    words: tuple[str, ...]


class Hints(NamedTuple):
    """An entry with a fault is left out and the others stand. `problems` says which and why."""

    by_key: dict[str, Hint]
    problems: tuple[Problem, ...] = ()

    def of(self, document: Document) -> Hint | None:
        """An entry may name a document by its whole title or its slug, or else its decision."""
        names = (document.title, document.slug, document.decision_title) if self.by_key else ()
        return next(filter(None, (self.by_key.get(key_of(name)) for name in names)), None)


def key_of(title: str) -> str:
    """A title without its case, spacing and markup, which people retype differently."""
    return " ".join(re.findall(r"[^\W_]+[+#]*", title.casefold())) or title


def _data(rules: RuleSet) -> bytes:
    """The file's bytes; none if it is missing. Raises a `ParseError` if it cannot be read."""
    if HINTS_FILE in rules.planned:
        return rules.planned[HINTS_FILE] or b""
    path = os.path.join(rules.root, HINTS_FILE)
    if not os.path.lexists(path):
        return b""
    if not is_within(os.path.realpath(path), rules.root):
        raise ParseError(KIND, 1, "it leads outside the repository")
    try:
        return read_bytes(path, MAX_BYTES)
    except OSError as error:
        raise ParseError(KIND, 1, f"it cannot be read: {error.strerror}") from None


def hints_version(rules: RuleSet) -> object:
    """Changes with the file, for what is cached from it."""
    try:
        data = _data(rules)
    except ParseError as error:
        return error.message
    return len(data), crc32(data)


def read_hints(rules: RuleSet) -> Hints:
    try:
        return parse_hints(_data(rules))
    except ParseError as error:
        return Hints({}, (_problem(error, "no hint is used"),))


def unused_hints(rules: RuleSet) -> list[Problem]:
    """The file's faults, cached so that a command can name them without parsing it."""
    if not os.path.lexists(os.path.join(rules.root, HINTS_FILE)):
        return []
    name, version = f"hint faults\0{rules.root}", hints_version(rules)
    packed = cached(name, version, lambda: list(map(tuple, read_hints(rules).problems)))
    return list(map(Problem._make, packed))


def parse_hints(data: bytes) -> Hints:
    """Raises a `ParseError` for a fault that is not within one entry."""
    if not data:
        return Hints({})
    from actual_rules.parsing.data.yaml_text import parse_yaml

    parsed = parse_yaml(decode(data), KIND, max_values=MAX_VALUES)
    top = _fields(parsed, parsed.value, ("version", "decisions"))
    if "version" in top and parsed.value[top["version"]] not in ("1", "1.0"):
        message, fix = "`version` is not 1", "Write `version: 1`, or upgrade actual."
        raise ParseError(KIND, parsed.line_of(top["version"]), message, fix)
    section = top.get("decisions", "")
    entries = (parsed.value[section] if section else None) or {}
    if not isinstance(entries, dict):
        raise ParseError(KIND, parsed.line_of(section), "`decisions` must map titles to hints")
    hints: dict[str, Hint] = {}
    problems = []
    for title, entry in entries.items():
        try:
            if first := hints.get(key_of(title)):
                message = f"this decision already has a hint on line {first.line}"
                raise ParseError(KIND, parsed.line_of(section, title), message)
            hints[key_of(title)] = _hint(parsed, entry, section, title)
        except ParseError as error:
            problems.append(_problem(error, "this hint is not used"))
    return Hints(hints, tuple(problems))


def _hint(parsed: "YamlText", entry: dict[str, object], section: str, title: str) -> Hint:
    from actual_rules.parsing.globs import compile_globs

    fields = _fields(parsed, entry, _FIELDS, section, title)

    def items(field: str, most: int) -> list[tuple[str, int]]:
        if field not in fields:
            return []
        place = (section, title, fields[field])
        found = list(_items(parsed, entry[fields[field]], *place))
        if len(found) > most:
            raise ParseError(KIND, parsed.line_of(*place), f"`{field}` has over {most} entries")
        return found

    includes: list[Glob] = []
    excludes: list[Glob] = []
    for pattern, line in items("paths", MAX_PATHS):
        (excludes if pattern.startswith("!") else includes).extend(compile_globs(pattern, "", line))
    words = tuple(word for word, _ in items("words", MAX_WORDS))
    scope = Scope(includes=tuple(includes), excludes=tuple(excludes))
    return Hint(title, parsed.line_of(section, title), scope, words)


def _fields(parsed: "YamlText", value: object, known: tuple[str, ...], *at: str) -> dict[str, str]:
    """How a mapping spells each of its keys."""
    expected = " and ".join(f"`{name}:`" for name in known)
    if not isinstance(value, dict | None):
        raise ParseError(KIND, parsed.line_of(*at), f"expected {expected}")
    spellings: dict[str, str] = {}
    for key in value or ():
        if key.lower() not in known or key.lower() in spellings:
            message = f"expected {expected}, each once, but found `{key[:80]}:`"
            raise ParseError(KIND, parsed.line_of(*at, key), message)
        spellings[key.lower()] = key
    return spellings


def _items(parsed: "YamlText", value: object, *at: str) -> Iterator[tuple[str, int]]:
    """The entries of a list, or of a text that parts them by commas or lines, with their lines."""
    from actual_rules.parsing.globs import split_patterns

    for number, item in enumerate(value if isinstance(value, list) else [value]):
        line = parsed.line_of(*at, number)
        if not isinstance(item, str | None):
            raise ParseError(KIND, line, f"`{at[-1]}` must be a list of text")
        for part in split_patterns((item or "").replace("\n", ",")):
            yield part, line


def _problem(error: ParseError, outcome: str) -> Problem:
    return Problem(HINTS_FILE, error.line, KIND, f"{error.message} ({outcome})", error.fix)
