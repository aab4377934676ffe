"""Running many checks on a change."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from actual_rules.checks.check_set import CheckSet, Reader
from actual_rules.checks.comparing.comparison import Comparison, finding_of, why_unread
from actual_rules.checks.comparing.exemptions import lifts
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.scope import FileMasks
from actual_rules.checks.source import CheckError, Match
from actual_rules.model.verdicts import Exemption, Finding


class CheckResult(NamedTuple):
    """What one check found. `error` says why it could not run at all."""

    findings: Sequence[Finding] = ()
    files: int = 0  # How many it read.
    unread: Mapping[str, str] = {}  # The files that it should have read, each with the reason.
    error: CheckError | None = None


def run_on_change(checks: CheckSet, void: Collection[Exemption] = ()) -> list[CheckResult]:
    """The faults that `checks.change` adds, for each check. Exemptions in `void` lift nothing."""
    return _ChangeRun(checks, void).results()


def unexempted(
    compiled: CompiledCheck,
    rule_key: str,
    faults: Iterable[tuple[Revision, Match]],
    void: Collection[Exemption] = (),
) -> list[Finding]:
    """The findings for faults that a kind has worked out by itself."""
    findings, matcher = [], compiled.matcher
    for revision, match in faults:
        lifting = (e for e in revision.exemptions if lifts(e, rule_key) and e not in void)
        lines = range(match.line, match.last_line + 1)
        if not any(not matcher.needs_text or set(lines) & set(each.lines) for each in lifting):
            source = revision.source(is_new=revision.after is not None)
            finding = finding_of(source, match, matcher.reason)
            findings.append(finding._replace(path=revision.path))
        revision.release()
    return findings


class _ChangeRun:
    def __init__(self, checks: CheckSet, void: Collection[Exemption]) -> None:
        self._checks = checks
        self._void = void
        masks = FileMasks(sorted(checks.change.paths))
        self._position = {path: position for position, path in enumerate(masks.paths)}
        covered = (masks.covered(check, scope) for check, scope, _ in checks.checks)
        self._flags = {number: masks.flags(mask) for number, mask in enumerate(covered) if mask}
        self._reading = [number for number in self._flags if checks.profiles[number].needs_text]
        self._comparisons: dict[int, Comparison] = {}
        self._unread: dict[int, dict[str, str]] = {}

    def results(self) -> list[CheckResult]:
        for revision in self._checks.change.revisions:
            self._read(revision)
            revision.release()
        return [self._result(number) for number in range(len(self._checks.checks))]

    def _covering(self, numbers: Iterable[int], revision: Revision) -> list[int]:
        old, new = (
            self._position[p] for p in (revision.change.old_path or revision.path, revision.path)
        )
        return [
            number for number in numbers if self._flags[number][old] or self._flags[number][new]
        ]

    def _read(self, revision: Revision) -> None:
        checks, covering = self._checks, self._covering(self._reading, revision)
        if not covering:
            return
        source = revision.after if any(map(checks.is_per_file, covering)) else None
        may_fail = checks.may_fail(source) if source else set()
        reasons: dict[Reader, str | None] = {}
        for number in covering:
            if (reader := checks.checks[number].reader) not in reasons:
                # A check with a language reads any text that it covers, and need not be compiled.
                is_read = checks.checks[number].check.language and not revision.change.unread
                reasons[reader] = None if is_read else why_unread(checks.compiled(number), revision)
            if not (reason := reasons[reader]):
                if number in may_fail:
                    self._comparison(number).add(revision)
            elif self._flags[number][self._position[revision.path]] and (
                number in may_fail or not checks.is_decided_by_words(number, revision)
            ):
                self._unread.setdefault(number, {})[revision.path] = reason

    def _result(self, number: int) -> CheckResult:
        checks, (check, _, _) = self._checks, self._checks.checks[number]
        if number not in self._flags and not check.watches_all:
            return CheckResult()
        if error := checks.profiles[number].error:
            return CheckResult(error=error)
        unread = self._unread.get(number, {})
        files = self._flags.get(number, b"").count(1) - len(unread)
        if checks.is_per_file(number) and number not in self._comparisons:
            return CheckResult((), files, unread)
        try:
            return CheckResult(self._findings(number, unread), files, unread)
        except CheckError as error:
            return CheckResult(error=error)

    def _findings(self, number: int, unread: dict[str, str]) -> list[Finding]:
        compiled, key = self._checks.compiled(number), self._checks.checks[number].rule_key
        change = self._checks.change
        revisions = change.revisions
        if compiled.matcher.needs_text:
            covered = (
                r for r in revisions if number in self._flags and self._covering([number], r)
            )
            revisions = [each for each in covered if each.path not in unread]
        if (added := compiled.added(change, revisions)) is not None:
            return unexempted(compiled, key, added, self._void)
        comparison = self._comparison(number)
        is_fed = self._checks.is_per_file(number)
        findings = comparison.findings(revisions) if is_fed else comparison.run(revisions)
        unread |= {path: error.message for path, error in comparison.failures.items()}
        return findings

    def _comparison(self, number: int) -> Comparison:
        if number not in self._comparisons:
            compiled, key = self._checks.compiled(number), self._checks.checks[number].rule_key
            self._comparisons[number] = Comparison(compiled, key, self._void)
        return self._comparisons[number]
