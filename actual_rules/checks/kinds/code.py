"""`code` checks: patterns and rules over syntax, so never over a comment or a string."""

from collections.abc import Iterator
from typing import Any

from actual_rules.checks.matcher import Key
from actual_rules.checks.source import GRAMMARS, CheckError
from actual_rules.checks.syntax.matcher import Found, SyntaxMatcher
from actual_rules.checks.syntax.names import NameResolver
from actual_rules.checks.syntax.rules import SyntaxRule
from actual_rules.model.records import Check, Scope

# Files of one language may need either grammar: TypeScript's for JSX, or C++'s for a C header.
_OTHER_GRAMMAR = {"typescript": "tsx", "c": "cpp"}


class CodeMatcher(SyntaxMatcher):
    keys = {
        "code": Key(str | dict[str, Any], "A pattern, or a rule in ast-grep's format."),
        "language": Key(str, "The pattern's language.", required=True),
    }
    reason = "has forbidden code"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if not (grammar := GRAMMARS.get(self.language or "")):
            fix = f"Use a `text` check, or one of: {', '.join(sorted(GRAMMARS))}."
            raise CheckError(f"`code` checks cannot parse `{check.language}`", fix, ("language",))
        other = _OTHER_GRAMMAR.get(grammar, grammar)
        pairs = {grammar: other, other: grammar}.items()
        self._rules = {first: SyntaxRule(check.value, first, second) for first, second in pairs}
        self.set_prefilters({grammar: rule.prefilter for grammar, rule in self._rules.items()})

    def search(self, names: NameResolver) -> Iterator[Found]:
        return (Found(*node.span) for node in self._rules[names.tree.grammar].find(names))


MATCHER = CodeMatcher
