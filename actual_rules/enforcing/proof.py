"""The proof that every draft must pass: its examples, the tree as it is, and recent history."""

import json
import posixpath
import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from actual_rules.changes.commits import Commit, recent_commits
from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.runner import CheckResult
from actual_rules.checks.test_code import is_test_file
from actual_rules.checks.validation import check_faults, fails_example
from actual_rules.enforcing.area import Area, Repository
from actual_rules.enforcing.drafts import UNSURE, Draft, Entry, Target, lowest
from actual_rules.enforcing.excused import excused_files
from actual_rules.enforcing.offline.limits import places_named
from actual_rules.enforcing.targets import all_targets
from actual_rules.gates.history import replay
from actual_rules.gates.whole_tree import scan_tree
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES, languages_of
from actual_rules.model.records import Check
from actual_rules.model.text import counted
from actual_rules.model.verdicts import Finding
from actual_rules.parsing.checks import check_of

# "blocks" and "advises" are proven. "unfollowed" is a sound check of a rule that the code ignores.
Grade = Literal["blocks", "advises", "doubtful", "unfollowed", "failed"]

# Shares of the files that a check reads, and of the commits that are replayed.
_BLOCKING_FILES, _MOST_BLOCKING_FILES = 0.01, 10
_STRAY_FILES, _MOST_STRAY_FILES = 0.005, 5
_ADVISING_FILES, _MOST_ADVISING_MATCHES = 0.2, 200
_ADVISING_COMMITS = 0.1
_BLOCKED_SHARE = 0.02  # By all the new checks together.
_COMMITS_THAT_PROVE = 30
_MOST_UNMET = 0.2  # Of the places that must meet a requirement.
_MOST_EXCEPTIONS = 6
_LEAST_FILES_OF_A_HABIT = 3
_MOST_EQUAL_CHECKS = 2
_FOR_NEW_CODE = re.compile(
    r"(?i)\b(?:in|for) new code\b|\b(?:add|introduce|write) (?:a |any )?new\b"
    r"|\b(?:is|are) (?:legacy|deprecated|being phased out)\b"
)
_NO_FILE_FIX = "Check its `paths` and `language`. Rule files are never checked."
_TOO_OFTEN = "it matches too often to mean what the rule does"


class Proof(NamedTuple):
    draft: Draft  # As it would be recorded.
    grade: Grade
    reason: str
    findings: Sequence[Finding] = ()  # In the tree as it is.
    files: int = 0  # Those that the check reads.
    commits: int = 0  # Those that were replayed.
    stopped: Sequence[tuple[Commit, Sequence[Finding]]] = ()

    @property
    def is_proven(self) -> bool:
        return self.grade in ("blocks", "advises")

    @property
    def digest(self) -> str:
        """The same as that of the check once it is recorded."""
        return _scoped(self.draft._replace(entry=_as_read(self.draft.entry))).digest()

    @property
    def failing_files(self) -> int:
        return len({each.path for each in self.findings})

    @property
    def evidence(self) -> str:
        matches = counted(len(self.findings), "match", "matches")
        where = f"{self.failing_files:,} of " if self.findings else ""
        tree = [f"{matches} today in {where}{counted(self.files, 'file')}"] if self.files else []
        history = (
            f"would have stopped {len(self.stopped)} of the last {counted(self.commits, 'commit')}"
        )
        return "; ".join([*tree, history] if self.commits else tree)


def fault_in(target: Target, entry: Entry) -> str | None:
    """Why an entry does not load, cannot fire, or does not tell its examples apart."""
    try:
        fault = next(iter(check_faults(_check(target, entry), target.document.scope)), None)
    except ParseError as error:
        return " ".join(filter(None, (f"{error.message}.", error.fix)))
    return " ".join(filter(None, (f"{fault.message}.", fault.fix))) if fault else None


def counts_existing(check: Check) -> bool:
    """Whether its matches in the tree are faults. A file that must not change may well exist."""
    if check.kind == "path" and check.mode == "forbid":
        return set(check.options.get("change", ["edited"])) == {"added"}
    return check.kind not in ("command", "changed", "elsewhere")


class Prover(NamedTuple):
    rules: RuleSet
    repository: Repository
    progress: Callable[[str], None]

    def prove(self, drafts: Sequence[Draft], history: int = 0) -> list[Proof]:
        """One proof for each draft. The tree and each commit are read once for all of them."""
        faults = [_fault_in_draft(each) for each in drafts]
        sound = [draft for draft, fault in zip(drafts, faults, strict=True) if not fault]
        proofs = iter(self._on_history(self._on_tree(sound), history) if sound else ())
        return [
            Proof(d, "failed", f) if f else next(proofs)
            for d, f in zip(drafts, faults, strict=True)
        ]

    def _on_tree(self, drafts: Sequence[Draft]) -> list[Proof]:
        progress = self._counting(f"Trying {counted(len(drafts), 'check')} on the files")
        places = [each._replace(entry=each.places) for each in drafts if each.places]
        checks = list(map(_scoped, [*drafts, *places]))
        results = scan_tree(self.rules, checks, progress=progress).results
        governed = (each.findings for each in results[len(drafts) :])
        return [
            _with_tree(draft, result, next(governed) if draft.places else None, self.repository)
            for draft, result in zip(drafts, results, strict=False)
        ]

    def _on_history(self, proofs: list[Proof], history: int) -> list[Proof]:
        asked = [n for n, p in enumerate(proofs) if p.is_proven and _reads_changes(p.draft.entry)]
        if not (history := self._replayable(history) if asked and history else 0):
            return proofs
        checks = [_scoped(proofs[number].draft) for number in asked]
        replays = replay(self.rules, checks, history, progress=self._counting("Replaying commits"))
        for number, result in zip(asked, replays, strict=True):
            proof = proofs[number]._replace(commits=result.commits, stopped=result.stopped)
            is_kept_lately = result.in_scope >= _COMMITS_THAT_PROVE and not result.stopped
            proofs[number] = _graded(proof, is_kept_lately=is_kept_lately)
        return proofs

    def _replayable(self, most: int) -> int:
        """A first commit brings in all the code at once, so it says no more than the tree does."""
        try:
            return len(recent_commits(self.rules.root, most + 1)[:-1])
        except UsageError:  # Outside git there is no history.
            return 0

    def _counting(self, task: str) -> Callable[[int, int], None]:
        return lambda done, total: self.progress(f"{task}: {done:,} of {total:,}")


def within_budget(proofs: Sequence[Proof]) -> list[Proof]:
    """Many checks that each stop a commit now and then would together stop too many.

    Each old match was once part of a commit, so the tree foretells this as history does.
    """
    stopped: set[Commit] = set()
    failing: set[str] = set()
    most_failing = max([_MOST_BLOCKING_FILES, *(_BLOCKED_SHARE * each.files for each in proofs)])
    demoted = set()
    for number, proof in sorted(
        enumerate(proofs), key=lambda e: (len(e[1].stopped), e[1].failing_files)
    ):
        if proof.grade == "blocks" and proof.draft.target.rule.binding:
            commits = stopped | {commit for commit, _ in proof.stopped}
            files = failing | {each.path for each in proof.findings}
            stops_more = proof.stopped and len(commits) > _BLOCKED_SHARE * proof.commits
            if stops_more or len(files) > most_failing:
                demoted.add(number)
            else:
                stopped, failing = commits, files
    reason = "together with the other checks, it would stop too many commits"
    return [
        p._replace(grade="advises", reason=reason) if n in demoted else p
        for n, p in enumerate(proofs)
    ]


def without_repeats(proofs: Sequence[Proof], rules: RuleSet, repository: Repository) -> list[Proof]:
    """Rules that nearly say the same would each get the same check, and report each fault again."""
    covering: dict[str, list[int]] = {}

    def is_repeat(check: Check, target: Target) -> bool:
        files = repository.masks.covered(check, target.document.scope)
        others = covering.setdefault(repr((check.mode, _as_read(check.options))), [])
        if sum(not files & ~each for each in others) >= _MOST_EQUAL_CHECKS:
            return True
        others.append(files)
        return False

    for target in all_targets(rules):
        for check in () if target.is_reworded else target.checks:
            is_repeat(check, target)
    drafted = (p for p in proofs if p.is_proven and _reads_changes(p.draft.entry))
    repeats = {
        id(each)
        for each in sorted(drafted, key=lambda p: not p.draft.target.rule.binding)
        if is_repeat(_check(each.draft.target, each.draft.entry), each.draft.target)
        and each.draft.drafter == "offline"
    }
    reason = "other rules have the same check for these files."
    return [p._replace(grade="failed", reason=reason) if id(p) in repeats else p for p in proofs]


def _as_read(entry: Entry) -> Entry:
    """A Checks section is read with its keys in lower case, and its scalars as text."""

    def read(value: object) -> object:
        if isinstance(value, dict):
            return {key.lower(): read(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return list(map(read, value))
        return json.dumps(value) if isinstance(value, int | float) else value

    return {key.lower(): read(each) for key, each in entry.items()}


def _check(target: Target, entry: Entry) -> Check:
    return check_of({**entry, "rule": target.rule.id}, target.document)


def _scoped(draft: Draft) -> ScopedCheck:
    document = draft.target.document
    return ScopedCheck(_check(draft.target, draft.entry), document.scope, document.slug)


def _fault_in_draft(draft: Draft) -> str | None:
    target, entry = draft.target, draft.entry
    if fault := fault_in(target, entry):
        return fault
    check = _check(target, entry)
    needs_examples = draft.drafter != "offline" and check.kind in ("code", "name", "text", "key")
    if needs_examples and not (check.bad and check.good):
        return "it needs a `bad` and a `good` example."
    if (
        check.mode != "forbid"
        or check.kind not in ("code", "name", "text")
        or draft.drafter != "offline"
    ):
        return None
    compiled = CompiledCheck(check, target.document.scope)
    own = [each for each in target.rule.examples if _may_be_in(each.language, check.language)]
    failed = [each.good for each in own if fails_example(compiled, each.code)]
    # A good example may break one rule to show another, but then a bad one should break it too.
    return "it fails the rule's own good example." if failed and all(failed) else None


def _may_be_in(shown: str | None, language: str | None) -> bool:
    """Whether an example, by the language that its fence names, is one that a check can read."""
    name = LANGUAGE_NAMES.get(shown or "")
    return not (name and language) or language in languages_of(f"a{ENDINGS[name][0]}")


def _with_tree(
    draft: Draft, result: CheckResult, places: Sequence[Finding] | None, repository: Repository
) -> Proof:
    """`places` are all that the rule governs, if a check can find them."""
    if result.error:
        return Proof(draft, "failed", f"{result.error.message}.")
    check = _check(draft.target, draft.entry)
    if not counts_existing(check) and draft.confidence == "guess":
        return Proof(draft, "doubtful", "the rule has a condition, and the code cannot show it")
    if not counts_existing(check):
        return _graded(Proof(draft, "blocks", ""))
    if not (result.files or check.kind == "path" or _will_have_files(draft, repository)):
        return Proof(draft, "failed", f"it reads no file. {_NO_FILE_FIX}")
    if places is not None and len(places) <= len(result.findings):
        return Proof(draft, "failed", "nothing in the code does what it requires.")
    files = len({each.path for each in places}) if places else result.files
    proof = Proof(draft, "blocks", "", result.findings, files)
    if places and len(result.findings) > _MOST_UNMET * len(places):
        return proof._replace(grade="doubtful", reason=_TOO_OFTEN)
    area = repository.area(draft.target.document.scope)
    return _graded(_narrowed(_within_topic(proof, area), area))


def _will_have_files(draft: Draft, repository: Repository) -> bool:
    """A rule may be written before any of the code that it governs."""
    return not repository.area(draft.target.document.scope).files


def _within_topic(proof: Proof, area: Area) -> Proof:
    """Under the heading "Views", a ban that the views keep and other code does not is for them."""
    draft, failing = proof.draft, {each.path for each in proof.findings}
    is_open = "forbid" in draft.entry and "paths" not in draft.entry and not draft.places
    if not (is_open and draft.drafter == "offline" and len(failing) >= _LEAST_FILES_OF_A_HABIT):
        return proof
    endings = tuple({posixpath.splitext(path)[1] for path in failing})
    for heading in reversed(draft.target.rule.headings):
        globs = places_named(heading, area)
        files = {path for glob in globs for path in area.matching(glob) if path.endswith(endings)}
        # With so many files, the other code's habit would show in them too.
        is_telling = len(files) * len(failing) >= proof.files
        if files and is_telling and not files & failing:
            entry, confidence = draft.entry | {"paths": globs}, lowest(draft.confidence, "likely")
            draft = draft._replace(entry=entry, confidence=confidence)
            if not fault_in(draft.target, entry):
                return proof._replace(draft=draft, findings=(), files=len(files))
    return proof


def _narrowed(proof: Proof, area: Area) -> Proof:
    """Leave out the files that the team plainly does not hold to the rule."""
    draft, entry = proof.draft, proof.draft.entry
    failing = sorted({each.path for each in proof.findings})
    excused = (
        dict(excused_files(failing, draft, area))
        if "forbid" in entry and draft.drafter == "offline"
        else {}
    )
    globs = list(dict.fromkeys(filter(None, excused.values())))
    if not excused or len(globs) > _MOST_EXCEPTIONS or len(excused) >= proof.files:
        return proof
    if globs:
        entry = entry | {"except": [*entry.get("except", ()), *globs]}
    if None in excused.values():
        entry = entry | {"tests": False}
    if fault_in(draft.target, entry):
        return proof
    findings = [
        each
        for each in proof.findings
        if each.path not in excused and (entry.get("tests", True) or not is_test_file(each.path))
    ]
    return proof._replace(draft=draft._replace(entry=entry), findings=findings)


def _reads_changes(entry: Entry) -> bool:
    return "elsewhere" not in entry and "command" not in entry.get("forbid", ())


def _graded(proof: Proof, *, is_kept_lately: bool = False) -> Proof:
    grade, reason = _grade(proof, is_kept_lately)
    return proof._replace(grade=grade, reason=reason)


def _grade(proof: Proof, is_kept_lately: bool) -> tuple[Grade, str]:
    failing, files, stops = proof.failing_files, proof.files, len(proof.stopped)
    confidence = proof.draft.confidence
    is_rare = failing <= min(_MOST_BLOCKING_FILES, max(_BLOCKING_FILES * files, min(2, files // 2)))
    # Old matches say nothing against a rule for new code, and one match is no habit.
    is_for_new_code = _FOR_NEW_CODE.search(proof.draft.target.rule.own_words)
    is_common = not (is_rare or is_for_new_code or len(proof.findings) == 1) and (
        failing > _ADVISING_FILES * files
        or (len(proof.findings) > _MOST_ADVISING_MATCHES and not proof.draft.is_common_rule)
    )
    is_common |= stops > max(2, _ADVISING_COMMITS * proof.commits)
    if confidence in UNSURE:
        strays = min(_MOST_STRAY_FILES, _STRAY_FILES * files) if confidence == "plausible" else 0
        if failing > strays or stops:
            return "doubtful", "the rule bans this only in some cases, and the code has such uses"
        return "advises", "the rule has a condition that the check cannot see"
    if is_common:
        if confidence == "sure":
            return "unfollowed", "the code does not follow this rule, or the check misreads it"
        return "doubtful", _TOO_OFTEN
    if confidence == "likely" or proof.draft.entry.get("advisory"):
        return "advises", "the rule leaves room for judgement"
    if stops > _BLOCKED_SHARE * proof.commits:
        return "advises", "it would have stopped merged commits"
    if not (is_rare or is_kept_lately):
        return "advises", "the code has more than a few old matches"
    return "blocks", "the code follows it" if is_rare else "recent commits added no match"
