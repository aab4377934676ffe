"""`text` checks: RE2 expressions, which cannot backtrack."""

from collections.abc import Iterator
from typing import Any

import re2  # type: ignore[import-untyped]

from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.prefilter import Trigger
from actual_rules.checks.source import GRAMMARS, MAX_QUOTED, CheckError, Match, Source
from actual_rules.model.languages import LANGUAGE_NAMES, languages_of
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.scripts import may_hold

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.never_capture = True


class TextMatcher(Matcher):
    keys = {"text": Key(str, "An RE2 regular expression.")}
    reason = "has forbidden text"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self._regex = compile_expression(check.pattern, "text")

    def reads(self, source: Source) -> bool:
        """A notebook or component is not all in one language, and `LICENSE` is in none."""
        language = LANGUAGE_NAMES.get(self.check.language or "")
        if not language or language in languages_of(source.path):
            return True
        if not may_hold(source.path, language):
            return True  # A data file, which is in scope for its format.
        return source.grammar is not None and source.grammar == GRAMMARS.get(language)

    def trigger(self) -> Trigger:
        return Trigger(expression=_multiline(self.check.pattern))

    def excuses(self, allowed: Match, match: Match) -> bool:
        """Either expression may be the longer one, so it is enough that they overlap."""
        assert allowed.span and match.span
        return allowed.span[0] < match.span[1] and match.span[0] < allowed.span[1]

    def find(self, source: Source) -> Iterator[Match]:
        for found in self._regex.finditer(source.data):
            if not (matched := found[0]):
                continue
            # `^\s*x` starts on the blank lines above the one that its author means.
            core = matched.strip(b"\n") if matched.isspace() else matched.strip()
            start = found.start() + matched.find(core)
            text = core[:MAX_QUOTED].decode(errors="replace")
            line = source.line_at(start)
            yield Match(line, line + core.count(b"\n"), text, text, found.span())


def compile_expression(pattern: str, key: str) -> Any:
    """An expression for bytes. `key` is the one that gave it."""
    try:
        return re2.compile(_multiline(pattern).encode(errors="replace"), _OPTIONS)
    except re2.error as error:
        why = error.args[0].decode(errors="replace").replace("(?m)", "", 1)
        fix = "Escape literal `(`, `[` and `*`. RE2 has no lookaround or backreferences."
        raise CheckError(f"the expression is not valid: {why}", fix, (key,)) from None


def _multiline(pattern: str) -> str:
    # A YAML block scalar ends in a line break that its author did not mean.
    return "(?m)" + pattern.removesuffix("\n")


MATCHER = TextMatcher
