"""`name` checks: any use of a qualified name, however the file imports or abbreviates it."""

from collections.abc import Iterator

from actual_rules.checks.matcher import Key
from actual_rules.checks.source import GRAMMARS, CheckError
from actual_rules.checks.syntax.matcher import Found, SyntaxMatcher
from actual_rules.checks.syntax.name_globs import NameGlob
from actual_rules.checks.syntax.names import NameResolver
from actual_rules.checks.syntax.namespaces import NAMESPACES
from actual_rules.model.records import Check, Scope


class NameMatcher(SyntaxMatcher):
    keys = {"name": Key(str, "A qualified name, such as `os.path.join`, or a glob of names.")}
    reason = "uses a forbidden name"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if self.language and GRAMMARS.get(self.language) not in NAMESPACES:
            fix = f"Use a `code` check, or one of: {', '.join(NAMESPACES)}."
            raise CheckError(f"`name` checks cannot read `{check.language}`", fix, ("language",))
        self._glob = NameGlob(check.pattern, ("name",))
        self.set_prefilters({grammar: self._glob.prefilter(grammar) for grammar in NAMESPACES})

    def search(self, names: NameResolver) -> Iterator[Found]:
        for use in names.uses_of(self._glob.anchors):
            if meaning := next(filter(self._glob.covers, names.meanings(use)), None):
                yield Found(use.start, use.end, ".".join(meaning.words))


MATCHER = NameMatcher
