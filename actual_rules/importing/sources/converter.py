"""Chooses how a source is read, from where it lies and what it holds."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from actual_rules.importing.sources.adrs import read_adrs
from actual_rules.importing.sources.conversion import Conversion
from actual_rules.importing.sources.files import Place, place_of
from actual_rules.importing.sources.from_activation import ACTIVATION, from_activation
from actual_rules.importing.sources.from_adr import from_adr
from actual_rules.importing.sources.from_tools import from_tool_file
from actual_rules.index.ruleset import RuleSet
from actual_rules.parsing.adr.record import Adr
from actual_rules.parsing.own_text import OwnText

_SUFFIXES = {".mdc": "cursor", ".instructions.md": "copilot"}


class Converter:
    def __init__(self, rules: RuleSet, paths: Iterable[str]) -> None:
        self._rules = rules
        self._loose = [path for path in paths if not place_of(path)]

    def convert(self, path: str, source: OwnText) -> list[Conversion]:
        """Raises `ParseError` for a source that cannot be expressed."""
        place = place_of(path) or _loose_place(path)
        if ACTIVATION.match(source.text):
            return [from_activation(source.text, place)]
        if place.kind == "markdown" and path in self.adrs:
            return [from_adr(self.adrs[path], source.text)]
        return list(from_tool_file(source, path, place, self._files_in_any_case))

    @cached_property
    def _files_in_any_case(self) -> list[str]:
        return sorted(self._rules.files, key=str.lower)

    @cached_property
    def adrs(self) -> dict[str, Adr]:
        """All of the repository's, since any one may supersede another."""
        return {adr.path: adr for adr in read_adrs(self._rules, self._loose)}


def _loose_place(path: str) -> Place:
    """A file that was named by the user, and lies where no tool would look."""
    kind = next((kind for suffix, kind in _SUFFIXES.items() if path.endswith(suffix)), "markdown")
    return Place(kind, "", re.sub(r"(\.instructions)?\.\w+$", "", posixpath.basename(path)))
