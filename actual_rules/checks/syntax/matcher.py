"""What the `code` and `name` kinds share: which files they read, and how they report a match."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from actual_rules.checks.matcher import Matcher
from actual_rules.checks.source import (
    GRAMMARS,
    MAX_QUOTED,
    MAX_SECONDS_PER_FILE,
    CheckError,
    Match,
    Source,
)
from actual_rules.checks.syntax.names import Names
from actual_rules.checks.syntax.patterns import contexts_of
from actual_rules.checks.syntax.prefilter import Prefilter, expression_of, word_lists
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.parsing.scripts import Script

# A check for one of these languages also reads those beside it.
_ALSO_READS = {"typescript": ("tsx",), "jsx": ("javascript",), "c": ("cpp",)}


class Found(NamedTuple):
    """Offsets into a file's code, and a name by which to pair the match if not by its text."""

    start: int
    end: int
    name: str = ""


class SyntaxMatcher(Matcher):
    pairing = "syntax"

    @property
    def language(self) -> str | None:
        return LANGUAGE_NAMES.get(self.check.language or "")

    def set_prefilters(self, prefilters: Mapping[str, Prefilter]) -> None:
        """Name the grammars that the check reads, each with what a file needs for a match."""
        self._prefilters = prefilters
        any_prefilter = [needs for each in prefilters.values() for needs in each]
        self.words = word_lists(any_prefilter)
        self.expression = expression_of(any_prefilter)

    def search(self, names: Names) -> Iterator[Found]:
        """The matches in the tree of `names`."""
        raise NotImplementedError

    def reads(self, source: Source) -> bool:
        return bool(self.language) or source.grammar in self._prefilters or source.embeds_code

    def find(self, source: Source) -> Iterator[Match]:
        if not (script := source.script) or not self._is_worth_parsing(script, source):
            return
        line, position = 1, 0
        for start, end, name in self._search_in_time(source):
            line, position = line + script.text.count("\n", position, start), start
            last_line = line + script.text.count("\n", start, max(start, end - 1))
            text = script.text[start : min(end, start + MAX_QUOTED)]
            lines = script.file_line(line), script.file_line(last_line)
            yield Match(*lines, text, name or text, (start, end))

    def example_files(self, example: str) -> list[Source]:
        """An example may be a fragment, and is then read in the first context that suits it."""
        files = []
        for file in super().example_files(example):
            contexts = contexts_of(file.grammar or "")
            tried = (Source(file.path, before + example + after) for before, after in contexts)
            sound = (each for each in tried if each.grammar and not each.tree.find(kind="ERROR"))
            files.append(next(sound, file))
        return files

    def _is_worth_parsing(self, script: Script, source: Source) -> bool:
        wanted = self.language or script.language
        if script.language not in (wanted, *_ALSO_READS.get(wanted, ())):
            return False
        return _may_match(self._prefilters.get(GRAMMARS.get(script.language, ""), ()), source)

    def _search_in_time(self, source: Source) -> list[Found]:
        try:
            found = self._search(source)
            # Rust's grammar leaves a macro's arguments unparsed, so they are parsed a second way.
            if macros := self._macro_arguments(source):
                inside = self._search(source.macros_as_calls).items()
                found = {at: each for at, each in inside if _is_in(at, macros)} | found
        except TimeoutError:
            message = f"the pattern needs over {MAX_SECONDS_PER_FILE} s for {source.path}"
            raise CheckError(message) from None
        return sorted(found.values())

    def _search(self, source: Source) -> dict[tuple[int, int], Found]:
        source.syntax.allow_seconds(MAX_SECONDS_PER_FILE)
        return {(each.start, each.end): each for each in self.search(source.names)}

    def _macro_arguments(self, source: Source) -> list[tuple[int, int]]:
        """Where the macro arguments are that may hold a match, in order and not nested."""
        if source.grammar != "rust":
            return []
        words = {min(each, key=source.text.count) for each in self.words}
        nodes = source.syntax.nodes_at(source.names.offsets_of(words) if words else None)
        trees = (node for node in nodes if node.kind == "token_tree")
        return [
            node.span for node in trees if node.parent and node.parent.kind == "macro_invocation"
        ]


def _may_match(prefilter: Prefilter, source: Source) -> bool:
    return any(needs.are_met(source.path, source.text) for needs in prefilter)


def _is_in(span: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    before = bisect_left(others, (span[0], 0))
    return before > 0 and span[1] < others[before - 1][1]
