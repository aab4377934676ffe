"""The part of a change that a rule is judged on: the files in its scope, less any secret."""

from collections.abc import Collection, Sequence
from functools import cache

from actual_rules.checks.exemptions import lifts
from actual_rules.checks.revision import Revision, by_path, revisions_of
from actual_rules.judge.batches import JudgeItem
from actual_rules.judge.evidence import Evidence, diff_evidence
from actual_rules.model.diffs import FileChange, Hunk
from actual_rules.model.records import Document, Rule
from actual_rules.model.text import listed
from actual_rules.model.verdicts import Exemption, Gap
from actual_rules.system.secrets import looks_like_secret


class ScopedDiff:
    """Rules that see the same lines get the same `Evidence` object, and so can share a call."""

    def __init__(self, revisions: Sequence[Revision], void: Collection[Exemption]) -> None:
        self.withheld: set[str] = set()
        self._index = by_path(revisions)
        self._void = void
        self.unseen = cache(self._unseen)
        self._secrets = {r: _stand_in(r.change) for r in revisions if _holds_secret(r.change)}
        self._scopes: dict[tuple[str, ...], tuple[tuple[Revision, ...], list[Exemption]]] = {}
        self._evidence: dict[object, Evidence] = {}

    def item(self, document: Document, rule: Rule, files: tuple[str, ...]) -> JudgeItem | None:
        """`None` if every file in the rule's scope is withheld."""
        shown, exemptions = self._in_scope(files)
        if not shown:
            return None
        lifting = (each for each in exemptions if lifts(each, document.rule_key(rule)))
        hidden = frozenset((e.path, line) for e in lifting for line in e.lines)
        if (shown, hidden) not in self._evidence:
            self._evidence[shown, hidden] = diff_evidence((r.change for r in shown), hidden)
        return JudgeItem(document, rule, self._evidence[shown, hidden])

    def _unseen(self, files: tuple[str, ...]) -> Gap | None:
        """The changed files that the judge is not shown, so that it cannot pass the rule."""
        reasons = [
            f"{each.path} was not judged: {why}"
            for each in revisions_of(sorted(files), self._index)
            if (why := "it looks like a secret" if each in self._secrets else _why_unshown(each))
        ]
        return Gap(listed(reasons, "; ")) if reasons else None

    def _in_scope(self, files: tuple[str, ...]) -> tuple[tuple[Revision, ...], list[Exemption]]:
        if files not in self._scopes:
            revisions = revisions_of(sorted(files), self._index)
            self.withheld.update(each.path for each in revisions if each in self._secrets)
            shown = tuple(filter(None, (self._secrets.get(each, each) for each in revisions)))
            exemptions = [e for each in shown for e in each.exemptions if e not in self._void]
            self._scopes[files] = shown, exemptions
        return self._scopes[files]


def _stand_in(file: FileChange) -> Revision | None:
    """The judge is told of a private key in an ordinary file, since a rule may forbid that."""
    if any(map(looks_like_secret, file.paths)):
        return None
    had, has = (looks_like_secret("", text or "") for text in (file.before, file.after))
    sign = " " if had == has else "+" if has else "-"
    hunk = Hunk(1, 1, (f"{sign}[this file holds a private key, so its text is withheld]",))
    return Revision(FileChange(file.old_path, file.new_path, hunks=(hunk,)))


def _why_unshown(revision: Revision) -> str | None:
    return revision.change.unread if revision.change.unread and not revision.change.hunks else None


def _holds_secret(file: FileChange) -> bool:
    shown = "\n".join(line[1:] for hunk in file.hunks for line in hunk.lines)
    texts = (file.before or "", file.after or "", shown)
    paths = filter(None, (file.old_path, file.new_path))
    return any(looks_like_secret(path, text) for path in paths for text in texts)
