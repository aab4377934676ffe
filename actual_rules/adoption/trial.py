"""Running checks over the repository as it is today."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.adoption.analysis.workspace import Workspace, read_source
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.scope import covers
from actual_rules.checks.source import CheckError, Source
from actual_rules.model.records import Check, Document, Scope
from actual_rules.system.changes import WorkTree
from actual_rules.system.parallel import map_on_all_cores


class Probe(NamedTuple):
    check: Check
    scope: Scope

    @property
    def key(self) -> str:
        """All that the result depends on, apart from the files."""
        check, scope = self
        sets = (scope.includes, scope.excludes, check.paths, check.exceptions)
        globs = [[glob.text for glob in each] for each in sets]
        return repr((check[1:5], scope.root, scope.endings, globs))


class Violations(NamedTuple):
    files: int  # How many the check applies to.
    lines: dict[str, list[int]]  # Where it fails.

    @property
    def total(self) -> int:
        return sum(map(len, self.lines.values()))


def probes_of(document: Document) -> list[Probe]:
    return [Probe(check, document.scope) for check in document.checks]


def try_checks(workspace: Workspace, probes: Sequence[Probe]) -> list[Violations]:
    """Each probe's faults. A file is read once for all of them, and results are cached."""
    known = workspace.recall("trials", workspace.version)
    if new := {probe.key: probe for probe in probes if probe.key not in known}:
        known |= zip(new, _run(workspace, list(new.values())), strict=True)
        workspace.keep("trials", known, workspace.version)
    return [Violations(*known[probe.key]) for probe in probes]


def _run(workspace: Workspace, probes: list[Probe]) -> list[tuple[int, dict[str, list[int]]]]:
    reached = [_narrowed(_in_scope(workspace, scope), check) for check, scope in probes]
    asked = defaultdict(list)
    for number, paths in enumerate(reached):
        for path in paths:
            asked[path].append(number)
    jobs = sorted(asked.items())
    faults: list[dict[str, list[int]]] = [{} for _ in probes]
    results = map_on_all_cores(_Examiner(workspace.tree, probes), jobs)
    for (path, _), found in zip(jobs, results, strict=True):
        for number, lines in found:
            faults[number][path] = lines
    return list(zip(map(len, reached), faults, strict=True))


def _in_scope(workspace: Workspace, scope: Scope) -> frozenset[str]:
    if scope.kind == "inferred":
        return frozenset(filter(scope.admits, workspace.files))
    return workspace.index.covered(scope)


def _narrowed(paths: frozenset[str], check: Check) -> frozenset[str]:
    if not (check.paths or check.exceptions or check.language):
        return paths
    return frozenset(path for path in paths if covers(check, Scope(), path))


class _Examiner:
    def __init__(self, tree: WorkTree, probes: list[Probe]) -> None:
        self._tree = tree
        self._probes = probes
        self._compiled: dict[int, CompiledCheck] = {}

    def __call__(self, job: tuple[str, list[int]]) -> list[tuple[int, list[int]]]:
        path, numbers = job
        source = Source(path, read_source(self._tree, path).decode("utf-8-sig", errors="replace"))
        return [(number, lines) for number in numbers if (lines := self._faults(number, source))]

    def _faults(self, number: int, source: Source) -> list[int]:
        check, scope = self._probes[number]
        if number not in self._compiled:
            self._compiled[number] = CompiledCheck(check, scope)
        if not self._compiled[number].matcher.reads(source):
            return []
        try:
            lines = [match.line for match in self._compiled[number].find(source)]
        except CheckError:
            return [1]  # A gate could not pass this file either.
        if check.mode == "require":
            return [] if lines else [1]
        return lines
