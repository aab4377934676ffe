"""Running many checks on every file of a tree, as if each were new.

A file is read and parsed once for all the checks. Results are remembered by its content, so a later
scan reads only the files that have changed, and those that a new check covers.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple

from actual_rules.checks.check_set import CheckSet, Reader, ScopedCheck
from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.comparison import Comparison, why_unread
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.runner import CheckResult, unexempted
from actual_rules.checks.scope import FileMasks
from actual_rules.checks.source import CheckError
from actual_rules.model.diffs import FileChange
from actual_rules.model.verdicts import Exemption, Finding
from actual_rules.system.cache import keep, recall
from actual_rules.system.file_tree import FileTree, blob_id
from actual_rules.system.parallel import Progress, map_on_all_cores

# Results are also kept for checks that this scan does not run, up to this many in all.
_MOST_IDLE_RESULTS = 20_000
_NOT_ITS_BUSINESS = ""

# Gives a file as if it were new, or `None` if it is gone.
ReadFile = Callable[[str], FileChange | None]
# One check's result in one file: its findings as plain tuples, or why it could not decide.
_Outcome = list[tuple[Any, ...]] | str


class ScanResult(NamedTuple):
    results: list[CheckResult]  # One for each check, in their order.
    exemptions: list[Exemption]  # All those in the files that the checks read.


class _FileState(NamedTuple):
    version: str | None
    blob: str
    changed_in: int  # The number of the scan that first saw this content.
    skipped: dict[Reader, str]  # The checks that do not read it, and why they should have.
    exemptions: list[tuple[Any, ...]]


def scan(
    tree: FileTree,
    paths: Sequence[str],
    read: ReadFile,
    checks: Sequence[ScopedCheck],
    progress: Progress | None = None,
) -> ScanResult:
    """`paths` are the files to check, sorted. `progress` is told how many have been read."""
    return _Scanner(tree, paths, read, CheckSet(checks, TreeChange((), tree))).run(progress)


class _Scanner:
    def __init__(self, tree: FileTree, paths: Sequence[str], read: ReadFile, checks: CheckSet):
        self._tree, self._paths, self._read, self._checks = tree, paths, read, checks
        self._masks = FileMasks(paths)
        self._covered = [self._masks.covered(check, scope) for check, scope, _ in checks.checks]
        self._reading = [n for n, profile in enumerate(checks.profiles) if profile.needs_text]
        self._cache_name = f"scan\0{tree.root}"
        stored: Any = recall(self._cache_name) or (0, {}, {})
        last_scan, files, known = stored
        self._scan_number: int = last_scan + 1
        self._files: dict[str, _FileState] = {
            path: _FileState._make(files[path]) for path in paths if path in files
        }
        # By a check's digest: the last scan that ran it, and its outcome in each file that has one.
        self._known: dict[str, tuple[int, dict[str, _Outcome]]] = known
        self._last_run = {n: known.get(checks.digests[n], (0,))[0] for n in self._reading}
        self._flags = {n: self._masks.flags(self._covered[n]) for n in self._reading}
        self._readers: dict[Reader, list[int]] = {}
        for number in self._reading:
            self._readers.setdefault(checks.checks[number].reader, []).append(number)
        self._reader_flags = {r: self._flags_of(each) for r, each in self._readers.items()}

    def run(self, progress: Progress | None) -> ScanResult:
        if jobs := list(self._due_files()):
            self._remember(jobs, map_on_all_cores(self._examine, jobs, progress=progress))
        read = self._masks.paths_in(self._union(self._reading))
        exemptions = [Exemption(*each) for path in read for each in self._files[path].exemptions]
        skipped = {reader: self._skipped_by(reader) for reader in self._readers}
        results = [
            self._result(number, skipped.get(each.reader, {}))
            for number, each in enumerate(self._checks.checks)
        ]
        return ScanResult(results, exemptions)

    def _union(self, numbers: Sequence[int]) -> int:
        return reduce(or_, (self._covered[number] for number in numbers), 0)

    def _flags_of(self, numbers: Sequence[int]) -> bytes:
        return self._masks.flags(self._union(numbers))

    def _due_files(self) -> Iterator[tuple[int, str | None]]:
        """The position and version of each file that some check has not seen as it is now."""
        by_last_run: dict[int, list[int]] = {}
        for number, last_run in self._last_run.items():
            by_last_run.setdefault(last_run, []).append(number)
        groups = [
            (last_run, self._flags_of(each)) for last_run, each in sorted(by_last_run.items())
        ]
        for position, path in enumerate(self._paths):
            for last_run, flags in groups:
                if flags[position]:
                    version, state = self._tree.version(path), self._files.get(path)
                    if not state or state.version != version or state.changed_in > last_run:
                        yield position, version
                    break

    def _examine(self, job: tuple[int, str | None]) -> tuple[_FileState, dict[int, _Outcome]]:
        position, version = job
        path = self._paths[position]
        revision = Revision(self._read(path) or FileChange(None, path))
        source, change = revision.after, revision.change
        assert source
        blob = change.unread or ("" if change.after is None else blob_id(source.data))
        state = self._files.get(path)
        if state is None or state.blob != blob:
            state = _FileState(
                None, blob, self._scan_number, {}, list(map(tuple, revision.exemptions))
            )
        skips, checks = self._skips(position, revision), self._checks
        outcomes: dict[int, _Outcome] = {}
        for number in checks.may_fail(source):
            if self._flags[number][position] and self._last_run[number] < state.changed_in:
                why = skips.get(checks.checks[number].reader)
                outcomes[number] = self._outcome(number, revision) if why is None else why
        for reader in skips:
            if checks.is_decided_by_words(self._readers[reader][0], revision):
                skips[reader] = _NOT_ITS_BUSINESS
        revision.release()
        return state._replace(version=version, skipped=state.skipped | skips), outcomes

    def _skips(self, position: int, revision: Revision) -> dict[Reader, str]:
        skips = {}
        for reader, (first, *_) in self._readers.items():
            if self._reader_flags[reader][position]:
                compiled, is_text = self._checks.compiled(first), revision.change.after is not None
                if reason := why_unread(compiled, revision):
                    skips[reader] = reason
                elif not (is_text and revision.after and compiled.matcher.reads(revision.after)):
                    skips[reader] = _NOT_ITS_BUSINESS
        return skips

    def _outcome(self, number: int, revision: Revision) -> _Outcome:
        comparison = Comparison(self._checks.compiled(number), self._checks.checks[number].rule_key)
        comparison.add(revision)
        findings = list(map(tuple, comparison.findings([])))
        return next((error.message for error in comparison.failures.values()), findings)

    def _remember(
        self,
        jobs: list[tuple[int, str | None]],
        examined: list[tuple[_FileState, dict[int, _Outcome]]],
    ) -> None:
        digests = self._checks.digests
        for (position, _), (state, _) in zip(jobs, examined, strict=True):
            self._files[self._paths[position]] = state
        current = {digests[n]: self._still_valid(n) for n in self._reading}
        for (position, _), (_, outcomes) in zip(jobs, examined, strict=True):
            for number, outcome in outcomes.items():
                if outcome:
                    current[digests[number]][self._paths[position]] = outcome
        idle = [each for each in reversed(self._known.items()) if each[0] not in current]
        sizes = accumulate(1 + sum(map(len, outcomes.values())) for _, (_, outcomes) in idle)
        kept = [each for each, size in zip(idle, sizes, strict=True) if size <= _MOST_IDLE_RESULTS]
        self._known = dict(reversed(kept))
        self._known |= {digest: (self._scan_number, each) for digest, each in current.items()}
        files = {path: tuple(state) for path, state in self._files.items()}
        keep(self._cache_name, (self._scan_number, files, self._known))

    def _still_valid(self, number: int) -> dict[str, _Outcome]:
        last_run, outcomes = self._known.get(self._checks.digests[number], (0, {}))
        return {
            path: outcome
            for path, outcome in outcomes.items()
            if path in self._files and self._files[path].changed_in <= last_run
        }

    def _skipped_by(self, reader: Reader) -> dict[int, str]:
        states = enumerate(map(self._files.get, self._paths))
        return {n: s.skipped[reader] for n, s in states if s and reader in s.skipped}

    def _result(self, number: int, skipped: dict[int, str]) -> CheckResult:
        profile = self._checks.profiles[number]
        if not self._covered[number] or profile.error:
            return CheckResult(error=profile.error)
        flags = self._masks.flags(self._covered[number])
        left_out = {self._paths[n]: reason for n, reason in skipped.items() if flags[n]}
        findings: list[Finding] = []
        if profile.needs_tree and profile.flags_existing:
            paths = [p for p in self._masks.paths_in(self._covered[number]) if p not in left_out]
            try:
                findings = self._tree_findings(number, paths)
            except CheckError as error:
                return CheckResult(error=error)
        _, outcomes = self._known.get(self._checks.digests[number], (0, {}))
        for path in sorted(outcomes.keys() & self._files.keys()):
            if isinstance(outcome := outcomes[path], str):
                left_out[path] = outcome
            else:
                findings += map(Finding._make, outcome)
        unread = {path: why for path, why in left_out.items() if why != _NOT_ITS_BUSINESS}
        return CheckResult(findings, flags.count(1) - len(left_out), unread)

    def _tree_findings(self, number: int, paths: list[str]) -> list[Finding]:
        """Only the files with a fault are read here, for their exemptions."""
        compiled, key = self._checks.compiled(number), self._checks.checks[number].rule_key
        found = compiled.scan(self._tree, paths)
        if compiled.matcher.wants_match:
            lacking = self._revisions([path for path in paths if path not in found])
            return [each for r in lacking for each in Comparison(compiled, key).run([r])]
        faults = ((r, match) for r in self._revisions(sorted(found)) for match in found[r.path])
        return unexempted(compiled, key, faults)

    def _revisions(self, paths: list[str]) -> Iterator[Revision]:
        return (Revision(file) for file in map(self._read, paths) if file)
