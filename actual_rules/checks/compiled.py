"""A check, ready to run on a file."""

import time
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Protocol

from actual_rules.checks.source import MAX_SECONDS_PER_FILE, CheckError, Match, Source
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope

# Imported on first use, since each brings a native library of its own.
_MATCHERS = {
    "code": "code.CodeMatcher",
    "import": "modules.ImportMatcher",
    "text": "text.TextMatcher",
    "path": "paths.PathMatcher",
}


class Matcher(Protocol):
    """One kind of check. `root` is the scope's, and `top` the repository's place on disk."""

    def __init__(self, check: Check, root: str, top: str | None) -> None:
        """Raises `CheckError` for a pattern that cannot work."""

    def reads(self, source: Source) -> bool:
        """Whether this kind of check means anything for such a file."""

    def find(self, source: Source) -> Iterator[Match]: ...


class CompiledCheck:
    def __init__(self, check: Check, scope: Scope, top: str | None = None) -> None:
        if check.language and check.language not in LANGUAGE_NAMES:
            raise CheckError(f"unknown language `{check.language}`")
        self.check = check
        self._scope = scope
        self._matcher = _matcher_type(check.kind)(check, scope.root, top)

    def applies_to(self, source: Source) -> bool:
        return covers(self.check, self._scope, source.path) and self.reads(source)

    def reads(self, source: Source) -> bool:
        return self._matcher.reads(source)

    def find(self, source: Source) -> list[Match]:
        """Each search is linear, but a pattern can ask for a search at every character."""
        give_up = time.monotonic() + MAX_SECONDS_PER_FILE
        matches = []
        for match in self._matcher.find(source):
            if time.monotonic() > give_up:
                message = f"the pattern needs over {MAX_SECONDS_PER_FILE} s for {source.path}"
                raise CheckError(message)
            matches.append(match)
        return matches


def covers(check: Check, scope: Scope, path: str) -> bool:
    """Whether a file is in a check's scope. An inferred scope leaves that to the check."""
    if not (scope.admits(path) if scope.kind == "inferred" else scope.covers(path)):
        return False
    if check.paths and not any(glob.matches(path) for glob in check.paths):
        return False
    language = LANGUAGE_NAMES.get(check.language or "")
    if language and not f"/{path}".lower().endswith(ENDINGS[language]):
        return False
    return not any(glob.matches(path) for glob in check.exceptions)


@cache
def _matcher_type(kind: str) -> type[Matcher]:
    module, name = _MATCHERS[kind].split(".")
    found: type[Matcher] = getattr(import_module(f"{__package__}.kinds.{module}"), name)
    return found
