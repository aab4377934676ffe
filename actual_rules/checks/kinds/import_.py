"""`import` checks: a glob over imported modules, by name or by the path that they resolve to."""

from collections.abc import Iterable, Sequence

from actual_rules.checks.architecture.boundaries import TRANSITIVE, BoundaryMatcher
from actual_rules.checks.architecture.matcher import (
    TYPES,
    Step,
    added_imports,
    pattern_errors,
)
from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.exemptions import MARKER
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.patterns import ImportPattern
from actual_rules.model.records import Check, Scope


class ImportMatcher(BoundaryMatcher[str]):
    keys = {
        "import": Key(str, "A glob over imported modules' names, or the paths they resolve to."),
        **TRANSITIVE,
        **TYPES,
    }
    reason = "imports a forbidden module"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self.wants_match = check.mode == "require"
        if check.pattern.lstrip().startswith("!"):
            raise CheckError("an `import` pattern cannot be negated", "Use `allow`.", ("import",))
        if self.is_transitive and check.mode == "require":
            raise CheckError("only a forbidden import can be `transitive`", at=("transitive",))
        with pattern_errors("import"):
            self._pattern = ImportPattern(check.pattern, scope.root)

    def part_of(self, graph: ImportGraph, path: str) -> str:
        return ""

    def objection(self, graph: ImportGraph, part: str, step: Step) -> str | None:
        return ", which is forbidden" if self._pattern.covering(graph, *step) else None

    def named_parts(self) -> list[list[str]]:
        return []

    def example_files(self, example: str) -> list[Source]:
        return Matcher.example_files(self, example)

    def added(
        self, change: TreeChange, covered: Sequence[Revision]
    ) -> Iterable[tuple[Revision, Match]] | None:
        """Direct imports are compared as any other match is, if the change touches any."""
        if self.is_transitive:
            return super().added(change, covered)
        return None if self.wants_match or any(_may_add(change, r) for r in covered) else ()

    def matches(self, graph: ImportGraph, path: str) -> list[Match]:
        if self.is_transitive:
            return super().matches(graph, path)
        matches: dict[tuple[int, str], Match] = {}
        seen = set()
        for dependency in self.imports(graph, path):
            found = dependency.found
            if not (covered := self._pattern.covering(graph, path, dependency)):
                continue
            # A module that is used without an import counts once for the file.
            is_use = found.form in ("path", "mention")
            if (is_use and covered in seen) or _stays_inside(covered, path, dependency):
                continue
            seen.add(covered)
            # `from db import a, b` is one fault, and importing `c` as well adds none.
            name = covered if is_use or not _names_a_file(graph, path) else _name(dependency)
            match = Match(found.line, found.last_line, dependency.written, name)
            matches.setdefault((found.line, covered), match)
        return list(matches.values())


def _may_add(change: TreeChange, revision: Revision) -> bool:
    file = revision.change
    if file.old_path != file.new_path or MARKER in (file.before or ""):
        return True
    return change.after.shared(
        (added_imports, file.path), lambda: _has_new_imports(change, file.path)
    )


def _has_new_imports(change: TreeChange, path: str) -> bool:
    before, after = ImportGraph.of(change.before), ImportGraph.of(change.after)
    return bool(added_imports(before, after, path) or path in after.sources.problems)


def _stays_inside(covered: str, path: str, dependency: Dependency) -> bool:
    """A file does not import the package that it is in by naming one of its types."""
    found = dependency.found
    package = dependency.name.removesuffix(found.module)
    is_near = found.form == "mention" and bool(package) and f"{found.within}.".startswith(package)
    own = f"/{found.within.replace('.', '/')}/"
    return is_near and (own.startswith(f"/{covered}/") or f"/{covered}/" in f"/{path}")


def _names_a_file(graph: ImportGraph, path: str) -> bool:
    language = graph.language(path)
    return language is not None and language.separator == "/"


def _name(dependency: Dependency) -> str:
    return dependency.place or dependency.name


MATCHER = ImportMatcher
