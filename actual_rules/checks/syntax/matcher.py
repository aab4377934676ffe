"""What the `code` and `name` kinds share: which files they read, and how they report a match."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from actual_rules.checks.matcher import Matcher
from actual_rules.checks.prefilter import Trigger
from actual_rules.checks.source import (
    GRAMMARS,
    MAX_QUOTED,
    MAX_SECONDS_PER_FILE,
    CheckError,
    Match,
    Source,
)
from actual_rules.checks.syntax.global_usings import global_imports, has_global_usings
from actual_rules.checks.syntax.names import NameResolver
from actual_rules.checks.syntax.patterns import contexts_of
from actual_rules.checks.syntax.prefilter import Prefilter, expression_of, word_lists
from actual_rules.graph.imports import Import
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.parsing.scripts import FileCode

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
        self._options = (check := self.check).options
        self._key = check.kind, check.language, check.pattern, check.options_json
        self.words = word_lists([needs for each in prefilters.values() for needs in each])

    def trigger(self) -> Trigger:
        choices = [needs for each in self._prefilters.values() for needs in each]
        if not self.words:
            return Trigger(expression=expression_of(choices))
        # A qualifier may come from a project's global imports, and is then not in the file.
        is_alone = not has_global_usings(self._options)
        lists = {needs.words | needs.qualifiers if is_alone else needs.words for needs in choices}
        partial = {
            w for needs in choices for w in (needs.words | needs.qualifiers) - needs.whole_words
        }
        return Trigger(sorted(map(sorted, lists)), sorted(set().union(*lists) - partial))

    def search(self, names: NameResolver) -> Iterator[Found]:
        """The matches in the tree of `names`."""
        raise NotImplementedError

    def reads(self, source: Source) -> bool:
        try:
            return source.script is not None and self._has_language(source.script)
        except CheckError:
            return True  # `find` then says what is wrong with the file.

    def find(self, source: Source) -> list[Match]:
        if self._key not in source.matches:
            source.matches[self._key] = list(self._matches(source))
        return source.matches[self._key]

    def _matches(self, source: Source) -> Iterator[Match]:
        if not (script := source.script):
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

    def _has_language(self, script: FileCode) -> bool:
        wanted = self.language or script.language
        is_wanted = script.language in (wanted, *_ALSO_READS.get(wanted, ()))
        return is_wanted and GRAMMARS.get(script.language) in self._prefilters

    def may_match(self, source: Source) -> bool:
        if self._key not in source.may_match:
            source.may_match[self._key] = self._has_needs(source)
        return source.may_match[self._key]

    def _has_needs(self, source: Source) -> bool:
        if not (script := source.script):
            return False
        prefilter = (
            self._prefilters[GRAMMARS[script.language]] if self._has_language(script) else ()
        )
        around = " ".join([source.path, *(each.module for each in self._shared_imports(source))])
        return any(needs.are_met(script, around) for needs in prefilter)

    def _shared_imports(self, source: Source) -> list[Import]:
        return global_imports(self._options, source.path)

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
        except RecursionError:
            raise CheckError(f"the pattern is too long to match in {source.path}") from None
        return sorted(found.values())

    def _search(self, source: Source) -> dict[tuple[int, int], Found]:
        source.syntax.allow_seconds(MAX_SECONDS_PER_FILE)
        shared = self._shared_imports(source)
        names = NameResolver(source.syntax, source.path, shared) if shared else source.names
        return {(each.start, each.end): each for each in self.search(names)}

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


def _is_in(span: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    before = bisect_left(others, (span[0], 0))
    return before > 0 and span[1] < others[before - 1][1]
