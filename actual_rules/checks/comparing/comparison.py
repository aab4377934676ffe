"""Running a check on a change. Whole files are compared, so old faults never block new work."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from actual_rules.checks.comparing.exemptions import MARKER, lifts
from actual_rules.checks.comparing.pairing import Occurrence, Pairing, occurrences
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.model.languages import is_program
from actual_rules.model.text import one_line, shortened
from actual_rules.model.verdicts import Exemption, Finding
from actual_rules.system.secrets import masked

_QUOTED_CHARS = 240
# How far above a secret its name may stand.
_CONTEXT_LINES_IN_CODE = 4
_CONTEXT_LINES_IN_DATA = 20
_FEW_PLACES = 4
_PYTHON_FILE = Source("example.py", "")


class Comparison:
    """One rule's check, over the changed files. Exemptions in `void` lift nothing.

    Files are given one at a time, so that each can be released once every check has read it.
    """

    def __init__(self, check: CompiledCheck, rule_key: str, void: Collection[Exemption] = ()):
        self._compiled = check
        self._rule_key = rule_key
        self._void = void
        self._by_name = check.matcher.pairing == "name"
        self._parses = check.matcher.pairing == "syntax"
        self._earlier: list[CompiledCheck] | None = None
        self._compared: set[Revision] = set()
        self._gone: list[Occurrence] = []
        self._added: dict[Occurrence, Finding] = {}
        self._findings: list[Finding] = []
        # By path, the files that the pattern could not be run on. They hide no other file's faults.
        self.failures: dict[str, CheckError] = {}

    def run(self, revisions: Sequence[Revision]) -> list[Finding]:
        """`add` each file, and return the findings."""
        for revision in revisions:
            self.add(revision)
            revision.release()
        return self.findings(revisions)

    def add(self, revision: Revision) -> None:
        """Compare one file. A `forbid` check needs only the files that may match it now."""
        if revision.change.unread and self._compiled.matcher.needs_text:
            return
        try:
            if self._compiled.check.mode == "require":
                self._findings += self._missing(revision)
            else:
                self._compare(revision)
        except CheckError as error:
            self.failures[revision.path] = error

    def findings(self, covered: Iterable[Revision]) -> list[Finding]:
        """The new faults in the files that were added. Old ones may have moved from `covered`."""
        if not self._added:
            return list(self._findings)
        for revision in covered:
            if revision.change.old_path and revision not in self._compared:
                with suppress(CheckError):
                    self._gone += self._unexempt(self._old(revision))
                revision.release()
        pairing = Pairing(self._gone, list(self._added), self._by_name)
        if self._gone:
            pairing.between_files()
        return [*self._findings, *(self._added[each] for each in pairing.new)]

    def _compare(self, revision: Revision) -> None:
        if not (revision.after and self._compiled.matcher.may_match(revision.after)):
            return
        matches = self._find(revision.after)
        if (
            matches is not None
            and self._parses
            and (line := self._unparsed_line(revision, matches))
        ):
            self.failures[revision.path] = CheckError(f"line {line} cannot be parsed")
        if not (new := _occurrences(revision, True, matches)):
            return
        self._compared.add(revision)
        pairing = Pairing(self._old(revision), new, self._by_name)
        pairing.within_file()
        added = self._unexempt(pairing.new)
        if added and self._parses and revision.before and revision.outline(False).has_errors:
            # A match that the parser missed before is no newer for being seen now.
            added = [each for each in added if revision.adds(each.text.join(each.surroundings))]
        if self._drops_exemptions(revision, pairing.new):
            exposed = (new for old, new in pairing.pairs if not self._unexempt([old]))
            self._findings += map(self._finding, self._unexempt(exposed))
        self._gone += self._unexempt(pairing.old)
        self._added |= {each: self._finding(each) for each in added}

    def _unparsed_line(self, revision: Revision, matches: Sequence[Match]) -> int | None:
        """A new line that has the pattern's words, but that the parser failed on."""
        source = revision.source(True)
        lists = [each for each in self._compiled.matcher.words if each and each[0] in source.text]
        if not lists or (outline := revision.outline(True)).is_known_to_parse:
            return None
        matched = {line for each in matches for line in range(each.line, each.last_line + 1)}
        places = [
            (number, line.index(words[0]))
            for words in lists
            for number, line in enumerate(source.lines, 1)
            if words[0] in line and number not in matched and all(w in line for w in words)
        ]
        # Searching the whole tree for errors costs as much as looking at a few places in it.
        if len(places) > _FEW_PLACES and not outline.has_errors:
            return None
        unparsed = (number for number, column in places if outline.is_unparsed((number, column)))
        return next((n for n in unparsed if revision.adds(source.lines[n - 1])), None)

    def _drops_exemptions(self, revision: Revision, new: Sequence[Occurrence]) -> bool:
        """Whether an exemption was removed or put on new code. A formatter only displaces it."""
        kept = (e for e in self._in_effect(revision) if not any(_covers(e, o.match) for o in new))
        return len(self._lifting(revision.old_exemptions)) > len(list(kept))

    def _find(self, source: Source | None) -> list[Match] | None:
        """`None` for a version that the check does not apply to."""
        return self._compiled.find(source) if source and self._compiled.applies_to(source) else None

    def _find_before(self, revision: Revision) -> list[Match] | None:
        """If a package is renamed together with its rule, the earlier check has the old names."""
        if not (source := revision.before):
            return None
        found = self._find(source)
        for earlier in self._earlier_checks(revision):
            if not found and earlier.applies_to(source):
                found = self._compiled.find(source) or earlier.find(source)
        return found

    def _earlier_checks(self, revision: Revision) -> list[CompiledCheck]:
        if self._earlier is None:
            self._earlier, now = [], self._compiled.check
            for check, scope in revision.earlier_checks.get(self._rule_key, ()):
                if (check.mode, check.kind) == (now.mode, now.kind):
                    with suppress(CheckError):
                        self._earlier.append(CompiledCheck(check, scope, self._compiled.change))
        return self._earlier

    def _old(self, revision: Revision) -> list[Occurrence]:
        return _occurrences(revision, False, self._find_before(revision))

    def _lifting(self, exemptions: Iterable[Exemption]) -> list[Exemption]:
        return [each for each in exemptions if lifts(each, self._rule_key)]

    def _in_effect(self, revision: Revision) -> list[Exemption]:
        return [each for each in self._lifting(revision.exemptions) if each not in self._void]

    def _unexempt(self, found: Iterable[Occurrence]) -> list[Occurrence]:
        def is_exempt(each: Occurrence) -> bool:
            file = each.revision
            lifting = self._in_effect(file) if each.is_new else self._lifting(file.old_exemptions)
            return any(_covers(exemption, each.match) for exemption in lifting)

        return [each for each in found if not is_exempt(each)]

    def _missing(self, revision: Revision) -> Iterator[Finding]:
        check = self._compiled.check
        wanted = f"the required {check.kind} `{_quoted(check.pattern)}`"
        if self._compiled.matcher.needs_text and revision.change.after is None:
            return
        if self._find(revision.after) != [] or self._in_effect(revision):
            return
        if had := self._find_before(revision):
            quoted = _shown(revision.source(False), had[-1])
            yield Finding(revision.path, 1, quoted, f"no longer has {wanted}")
        elif had is None or self._lifting(revision.old_exemptions):
            yield Finding(revision.path, 1, "", f"lacks {wanted}")

    def _finding(self, found: Occurrence) -> Finding:
        return finding_of(found.revision.source(True), found.match, self._compiled.matcher.reason)


def finding_of(source: Source, match: Match, reason: str) -> Finding:
    """`reason` is used unless the match has its own."""
    is_name = match.text.endswith(source.path.rpartition("/")[2]) and match.text not in source.text
    quoted = _quoted(match.text) if is_name else _shown(source, match)
    return Finding(source.path, match.line, quoted, match.reason or reason)


def why_unread(check: CompiledCheck, revision: Revision) -> str | None:
    """Why a check cannot read a changed file in its scope, if that file is its business.

    A check that reads code should read every program, but not a README or a style sheet.
    """
    matcher, source = check.matcher, revision.after
    if not (matcher.needs_text and source):
        return None
    if matcher.reads(source):
        return revision.change.unread
    if check.check.language or not matcher.reads(_PYTHON_FILE):
        return None
    is_its_business = is_program(source.path, source.text)
    return f"`{check.check.kind}` checks cannot read its language" if is_its_business else None


def _occurrences(revision: Revision, is_new: bool, matches: list[Match] | None) -> list[Occurrence]:
    if not matches:
        return []
    lines = revision.source(is_new).lines
    in_code = (each for each in matches if not _only_in_exemption(lines[each.line - 1], each))
    return occurrences(revision, is_new, in_code)


def _only_in_exemption(line: str, match: Match) -> bool:
    """An exemption's reason may well name the thing that is forbidden."""
    code, marker, comment = line.partition(MARKER)
    return bool(marker) and match.text in comment and match.text not in code


def _covers(exemption: Exemption, match: Match) -> bool:
    return match.line in exemption.lines or match.last_line in exemption.lines


def _shown(source: Source, match: Match) -> str:
    """Reports reach CI logs and an agent's context, so secrets are masked."""
    if source.is_secret:
        return "[not shown: the file looks like a secret]"
    context = _CONTEXT_LINES_IN_CODE if is_program(source.path) else _CONTEXT_LINES_IN_DATA
    above = "\n".join([*source.lines[max(match.line - context, 0) : match.line - 1], ""])
    rest = "\n".join(source.lines[match.line - 1 : match.last_line + 1])
    if (start := rest.find(match.text)) < 0:
        return _quoted(masked(match.text, source.path))
    text, start = above + rest, len(above) + start
    first, end = max(start - 4_000, 0), start + len(match.text)
    return _quoted(
        masked(text[first : end + 4_000], source.path, within=(start - first, end - first))
    )


def _quoted(text: str) -> str:
    return shortened(one_line(text), _QUOTED_CHARS)
