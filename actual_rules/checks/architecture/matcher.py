"""The base of every kind of check over the import graph: its options, and before and after."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.exemptions import MARKER, exemptions_in
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.matcher import Key, TreeMatcher
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.checks.test_code import is_test_file
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency, Import
from actual_rules.graph.languages import has_no_ending, language_of, outline_of, readable_names
from actual_rules.graph.parts import Parts, as_list
from actual_rules.graph.paths import folder_of, is_under
from actual_rules.graph.patterns import ImportPattern, targets_of
from actual_rules.model.errors import ParseError
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope
from actual_rules.model.verdicts import Exemption
from actual_rules.system.file_tree import FileTree

TYPES = {"types": Key(bool, "`false` leaves out imports that are only for type checking.")}
_ARROW = " -> "
_Found = TypeVar("_Found")


class Step(NamedTuple):
    """One import in a chain."""

    path: str
    dependency: Dependency


class BadImport(NamedTuple):
    """An import that breaks a check. Faults with one `identity` may have moved between files."""

    dependency: Dependency
    reason: str
    identity: Hashable

    def match(self) -> Match:
        found, written = self.dependency.found, self.dependency.written
        return Match(found.line, found.last_line, written, self.dependency.name, None, self.reason)


class GraphMatcher(TreeMatcher):
    """A kind that judges each import of a file by where it leads."""

    handles_allow = True
    takes_globs = True
    pairing = "name"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if check.language and LANGUAGE_NAMES.get(check.language) not in readable_names():
            fix = f"Use a `text` check, or one of: {', '.join(readable_names())}."
            raise CheckError(f"`{check.kind}` checks cannot read `{check.language}`", fix)
        self.wants_match = False
        self._counts_types = check.options.get("types", True)
        self._allowed: list[tuple[Parts | None, ImportPattern]] = []
        for position, allowed in enumerate(check.allowed()):
            with pattern_errors("allow", position):
                self._allowed += map(self._allowance, as_list(allowed.value))

    def faults(
        self, graph: ImportGraph, path: str, imports: list[Dependency]
    ) -> Iterable[BadImport]:
        """Which of these imports of a file break the check."""
        raise NotImplementedError

    def named_parts(self) -> list[list[str]]:
        """Lists of globs, each of which should name something in the repository."""
        return [[pattern] for pattern in as_list(self.check.value)]

    def reads(self, source: Source) -> bool:
        if has_no_ending(source.path):
            return bool(outline_of(source.path, source.text).language)
        return language_of(source.path) is not None

    def example_files(self, example: str) -> list[Source]:
        fix = "Remove `bad` and `good`, and use `actual rules try`."
        raise CheckError(f"one file cannot be an example of a `{self.check.kind}` check", fix)

    def scan(self, tree: FileTree, paths: Sequence[str]) -> list[tuple[str, Match]]:
        graph = ImportGraph.of(tree)
        graph.sources.prefetch(paths)
        found = [(path, match) for path in paths for match in self.matches(graph, path)]
        return self.unless_unresolvable(graph, paths, found)

    def matches(self, graph: ImportGraph, path: str) -> list[Match]:
        return one_a_line(self.faults(graph, path, self.imports(graph, path)))

    def added(
        self, change: TreeChange, covered: Sequence[Revision]
    ) -> Iterable[tuple[Revision, Match]] | None:
        revisions = change.revisions if self.watches_all(self.check.options) else covered
        difference = _Difference(self, change)
        faults = [(each, difference.new_faults(each)) for each in revisions if each.change.new_path]
        if any(found for _, found in faults):
            gone = Counter(fault.identity for each in revisions for fault in difference.gone(each))
            faults = [(each, _unpaid(found, gone)) for each, found in faults]
        added = [(each, match) for each, found in faults for match in one_a_line(found)]
        return self.unless_unresolvable(difference.after, [each.path for each in covered], added)

    def is_old(self, before: ImportGraph, fault: BadImport) -> bool:
        """Whether the fault was there before, though this import was not."""
        return False

    def imports(self, graph: ImportGraph, path: str) -> list[Dependency]:
        """A file's imports, less those that `types` and `allow` leave out."""
        found = graph.dependencies(path)
        if not self._counts_types:
            found = [each for each in found if not each.found.types_only]
        for importers, pattern in self._allowed:
            if importers is None or importers.holding(path, graph.sources):
                found = [each for each in found if not pattern.covering(graph, path, each)]
        return found

    def is_left_out(self, path: str) -> bool:
        """Whether `except` or `tests: false` takes a file out of every chain."""
        is_excepted = any(glob.matches(path) for glob in self.check.exceptions)
        return is_excepted or (not self.check.tests and is_test_file(path))

    def is_exempt(self, graph: ImportGraph, step: Step) -> bool:
        """Whether a comment lifts the rule from an import in the middle of a chain."""
        text = graph.sources.memo(graph.sources.text, step.path)
        return MARKER in text and any(
            each.rule.rpartition("::")[2].casefold() == self.check.rule.casefold()
            and step.dependency.found.line in each.lines
            for each in graph.sources.memo(_exemptions, step.path, text)
        )

    def _allowance(self, pattern: str) -> tuple[Parts | None, ImportPattern]:
        importer, arrow, imported = pattern.rpartition(_ARROW)
        importers = Parts([importer], self.scope.root) if arrow else None
        return importers, ImportPattern(imported, self.scope.root)

    def unless_unresolvable(
        self, graph: ImportGraph, paths: Sequence[str], found: list[_Found]
    ) -> list[_Found]:
        """A broken manifest hides edges, so finding no fault then decides nothing."""
        graph.sources.save()
        for file, problem in () if found else graph.sources.problems.items():
            is_source = file.endswith(".ipynb")
            if any(
                path == file if is_source else is_under(path, folder_of(file)) for path in paths
            ):
                raise CheckError(f"imports cannot be resolved, as {file} is not valid: {problem}")
        return found


class _Difference:
    """Which of a changed file's faults it did not have before."""

    def __init__(self, matcher: GraphMatcher, change: TreeChange) -> None:
        self._matcher = matcher
        self.before, self.after = ImportGraph.of(change.before), ImportGraph.of(change.after)
        files = (each.change for each in change.revisions)
        self._old_paths = {
            file.new_path: file.old_path
            for file in files
            if file.old_path and file.new_path and file.old_path != file.new_path
        }

    def new_faults(self, revision: Revision) -> list[BadImport]:
        matcher, path = self._matcher, revision.path
        # Most edits add no import, and then nothing is resolved.
        spelt = None if self._old_paths else added_imports(self.before, self.after, path)
        if spelt is not None and not spelt:
            return []
        imports = matcher.imports(self.after, path)
        added = [each for each in imports if spelt is None or each.found in spelt]
        faults = matcher.faults(self.after, path, added)
        return [fault for fault in faults if self._is_new(revision, fault)]

    def _is_new(self, revision: Revision, fault: BadImport) -> bool:
        names = set(self._names(fault.dependency))
        old = self._imports(self.before, revision.change.old_path)
        twins = [each for each in old if not names.isdisjoint(self._names(each))]
        # An old import can come to break the check when either of its ends moves.
        is_moved = not self._old_paths.keys().isdisjoint((revision.path, *fault.dependency.files))
        if twins and (not is_moved or self._old_faults(revision, twins)):
            return False
        return not self._matcher.is_old(self.before, fault)

    def gone(self, revision: Revision) -> list[BadImport]:
        """The faults whose imports the change takes out of a file."""
        now = self._imports(self.after, revision.change.new_path)
        kept = {name for each in now for name in self._names(each)}
        old = self._imports(self.before, revision.change.old_path)
        return self._old_faults(revision, [e for e in old if kept.isdisjoint(self._names(e))])

    def _old_faults(self, revision: Revision, imports: list[Dependency]) -> list[BadImport]:
        path = revision.change.old_path
        return list(self._matcher.faults(self.before, path, imports)) if path and imports else []

    def _imports(self, graph: ImportGraph, path: str | None) -> list[Dependency]:
        return self._matcher.imports(graph, path) if path else []

    def _names(self, dependency: Dependency) -> list[str]:
        """An import is the same as an earlier one if they share one of these."""
        files = [self._old_paths.get(file, file) for file in dependency.files]
        return [*files, dependency.written, dependency.name] if files else [dependency.found.module]


def added_imports(before: ImportGraph, after: ImportGraph, path: str) -> set[Import]:
    """The imports that a file did not have as they are now written. Nothing is resolved."""

    def spelt(found: Import) -> Import:
        return found._replace(line=0, last_line=0)

    old = Counter(map(spelt, before.sources.outline(path).imports))
    imports = after.sources.outline(path).imports
    added = Counter(map(spelt, imports)) - old
    return {each for each in imports if spelt(each) in added}


@contextmanager
def pattern_errors(*key: str | int) -> Iterator[None]:
    """Turns a bad glob into a fault of the check, at one of its keys."""
    try:
        yield
    except ParseError as error:
        raise CheckError(error.message.replace("`/", "`", 1), at=key) from None


def identity(dependency: Dependency) -> Hashable:
    return dependency.files or dependency.found.module


def reached(chain: Sequence[Step]) -> str:
    return f"{'reaches' if chain[1:] else 'imports'} {_target(chain[-1].dependency)}"


def shown(chain: Sequence[Step]) -> str:
    """A chain of several imports, to follow a reason."""
    places = [f"{path}:{dependency.found.line}" for path, dependency in chain]
    return f": {_ARROW.join([*places, _target(chain[-1].dependency)])}" if chain[1:] else ""


def _target(dependency: Dependency) -> str:
    targets = targets_of(dependency)
    return targets[0] if len(targets) == 1 else dependency.name


def _exemptions(path: str, text: str) -> list[Exemption]:
    return exemptions_in(Source(path, text.replace("\r\n", "\n")))


def one_a_line(faults: Iterable[BadImport]) -> list[Match]:
    """`from db import a, b` is one fault."""
    first: dict[int, BadImport] = {}
    for fault in faults:
        first.setdefault(fault.dependency.found.line, fault)
    return [fault.match() for fault in first.values()]


def _unpaid(faults: list[BadImport], gone: Counter[Hashable]) -> list[BadImport]:
    """A fault that left one file and came to another has only moved."""
    unpaid = []
    for fault in faults:
        gone[fault.identity] -= 1
        unpaid += [fault] * (gone[fault.identity] < 0)
    return unpaid
