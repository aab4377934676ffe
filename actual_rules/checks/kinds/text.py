"""`text` checks: RE2 expressions, which cannot backtrack."""

from collections.abc import Iterator

import re2  # type: ignore[import-untyped]

from actual_rules.checks.source import MAX_QUOTED, CheckError, Match, Source
from actual_rules.model.records import Check

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.never_capture = True


class TextMatcher:
    def __init__(self, check: Check, root: str, top: str | None) -> None:
        # A YAML block scalar ends in a line break that its author did not mean.
        pattern = check.pattern.removesuffix("\n")
        try:
            self._expression = re2.compile(f"(?m){pattern}".encode(errors="replace"), _OPTIONS)
        except re2.error as error:
            why = error.args[0].decode(errors="replace").replace("(?m)", "", 1)
            fix = "Escape literal `(`, `[` and `*`. RE2 has no lookaround or backreferences."
            raise CheckError(f"the expression is not valid: {why}", fix) from None

    def reads(self, source: Source) -> bool:
        return True

    def find(self, source: Source) -> Iterator[Match]:
        for found in self._expression.finditer(source.data):
            if not (matched := found[0]):
                continue
            # `^\s*x` starts on the blank lines above the one that its author means.
            core = matched.strip(b"\n") if matched.isspace() else matched.strip()
            start = found.start() + matched.find(core)
            text = core[:MAX_QUOTED].decode(errors="replace")
            line = source.line_at(start)
            yield Match(line, line + core.count(b"\n"), text, text)
