"""`path` checks: a glob over the names of changed files."""

from collections.abc import Iterator

from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check
from actual_rules.parsing.globs import compile_globs


class PathMatcher:
    def __init__(self, check: Check, root: str, top: str | None) -> None:
        if check.pattern.lstrip().startswith("!"):
            raise CheckError("a `path` pattern cannot be negated", "Use `require` or `except`.")
        try:
            self._globs = compile_globs(check.pattern, root)
        except ParseError as error:
            raise CheckError(error.message) from None

    def reads(self, source: Source) -> bool:
        return True

    def find(self, source: Source) -> Iterator[Match]:
        if any(glob.matches(source.path) for glob in self._globs):
            yield Match(1, 1, source.path, source.path)
