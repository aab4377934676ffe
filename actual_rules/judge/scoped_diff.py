"""The part of a change that a rule is judged on: the files in its scope, less any secret."""

from collections.abc import Collection, Sequence
from functools import cache

from actual_rules.checks.comparing.exemptions import lifts
from actual_rules.checks.comparing.revision import Revision, by_path, revisions_of
from actual_rules.judge.evidence import MAX_CHARS, Passage
from actual_rules.judge.hunks import file_passage, summary, summary_kind
from actual_rules.judge.questions import JudgeItem
from actual_rules.judge.relevance import OTHER_LANGUAGE, files_in_language
from actual_rules.model.diffs import FileChange, Hunk
from actual_rules.model.records import Document, Rule
from actual_rules.model.text import listed
from actual_rules.model.verdicts import Exemption, Gap
from actual_rules.system.secrets import looks_like_secret


class ScopedDiff:
    """Rules that see the same lines of a file share one `Passage`, so that it is sent once."""

    def __init__(
        self,
        revisions: Sequence[Revision],
        void: Collection[Exemption],
        documents: Sequence[Document],
    ) -> None:
        self.withheld: set[str] = set()
        self.summarised: set[str] = set()
        self._index = by_path(revisions)
        self._void = void
        # A scope that singles out a kind of file, as `data/*.json` does, is about its text.
        globs = {glob for document in documents for glob in document.scope.includes}
        self._particular = [glob for glob in globs if "/" in glob.text.removeprefix("**/")]
        self._secrets = {r: _stand_in(r.change) for r in revisions if _holds_secret(r.change)}
        self._room = MAX_CHARS
        self._fits = cache(self._take_room)
        self._scope = cache(self._read_scope)
        self._passage = cache(self._read_passage)

    def item(self, document: Document, rule: Rule, files: tuple[str, ...]) -> JudgeItem | Gap:
        """What the rule is judged on, or why it cannot apply."""
        if not (files := files_in_language(rule, files)):
            return OTHER_LANGUAGE
        shown, exemptions, unseen = self._scope(files)
        lifting = [each for each in exemptions if lifts(each, document.rule_key(rule))]
        exempt = frozenset((each.path, line) for each in lifting for line in each.lines)
        passages = tuple(
            self._passage(each, frozenset(line for path, line in exempt if path == each.path))
            for each in shown
        )
        return JudgeItem(document, rule, passages, exempt, unseen)

    def _read_scope(
        self, files: tuple[str, ...]
    ) -> tuple[list[Revision], list[Exemption], Gap | None]:
        revisions = revisions_of(sorted(files), self._index)
        self.withheld.update(each.path for each in revisions if each in self._secrets)
        fitting = filter(self._fits, revisions)
        shown = list(filter(None, (self._secrets.get(each, each) for each in fitting)))
        exemptions = [
            exemption
            for each in shown
            for exemption in each.exemptions
            if exemption not in self._void and _covers_an_added_line(exemption, each.change)
        ]
        reasons = [
            f"{each.path} was not judged: {why}"
            for each in revisions
            if (why := self._why_unshown(each))
        ]
        return shown, exemptions, Gap(listed(reasons, "; ")) if reasons else None

    def _why_unshown(self, revision: Revision) -> str | None:
        if revision in self._secrets:
            return "it looks like a secret"
        if not self._fits(revision):
            return "the change is too large for a judge"
        return None if revision.change.hunks else revision.change.unread

    def _take_room(self, revision: Revision) -> bool:
        """A passage takes several times its text's memory, so none is made past the limit."""
        if summary_kind(revision.change):
            return True
        self._room -= sum(len(line) for hunk in revision.change.hunks for line in hunk.lines)
        return self._room >= 0

    def _read_passage(self, revision: Revision, exempt: frozenset[int]) -> Passage:
        passage, kind = file_passage(revision.change, exempt), summary_kind(revision.change)
        if not kind or (kind == "data" and self._is_singled_out(revision.path)):
            return passage
        self.summarised.add(revision.path)
        return summary(passage, kind)

    def _is_singled_out(self, path: str) -> bool:
        return any(not glob.text.endswith("*") and glob.matches(path) for glob in self._particular)


def _covers_an_added_line(exemption: Exemption, file: FileChange) -> bool:
    return any(
        line[0] == "+" and number in exemption.lines
        for hunk in file.hunks
        for number, line in enumerate((x for x in hunk.lines if x[0] != "-"), hunk.new_start)
    )


def _stand_in(file: FileChange) -> Revision | None:
    """The judge is told of a private key in an ordinary file, since a rule may forbid that."""
    if any(map(looks_like_secret, file.paths)):
        return None
    had, has = (looks_like_secret("", text or "") for text in (file.before, file.after))
    sign = " " if had == has else "+" if has else "-"
    hunk = Hunk(1, 1, (f"{sign}[this file holds a private key, so its text is withheld]",))
    return Revision(FileChange(file.old_path, file.new_path, hunks=(hunk,)))


def _holds_secret(file: FileChange) -> bool:
    shown = "\n".join(line[1:] for hunk in file.hunks for line in hunk.lines)
    texts = (file.before or "", file.after or "", shown)
    paths = filter(None, (file.old_path, file.new_path))
    return any(looks_like_secret(path, text) for path in paths for text in texts)
