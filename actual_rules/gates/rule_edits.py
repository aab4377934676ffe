"""The rules as they were before a change that also edits them.

The change itself holds the earlier texts, so one mechanism serves a branch, a piped diff and an
agent's turn, for rule documents, followed sources and the team's config alike.
"""

import posixpath
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.comparing.revision import EarlierChecks
from actual_rules.checks.scope import covers
from actual_rules.gates.applicable import ApplicableDocument, applicable_to
from actual_rules.index.links import rule_links
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import Diff, FileChange
from actual_rules.model.records import Check, Document, Rule, Scope
from actual_rules.model.verdicts import Finding, Verdict
from actual_rules.system.changes import Change
from actual_rules.system.git import BlobReader
from actual_rules.system.listing import outside_sparse_checkout


class RuleEdits(NamedTuple):
    """`earlier` has each governing document that the change edits or removes, as it was."""

    paths: tuple[str, ...]  # The edited files.
    rules: RuleSet  # All the rules, as they were.
    earlier: dict[str, Document]
    current: list[Document]  # The governing documents that the change edits or adds.

    @property
    def earlier_checks(self) -> EarlierChecks:
        checks: dict[str, list[tuple[Check, Scope]]] = {}
        for document in self.earlier.values():
            for check in document.checks:
                checks.setdefault(f"{document.slug}::{check.rule}", []).append(
                    (check, document.scope)
                )
        return checks

    def for_plan(self, selected: Sequence[Document], limit: int) -> list[Document]:
        """The selected documents, with the earlier ones in place of those that were edited."""
        kept = {each.path: self.earlier.get(each.path, each) for each in selected}
        return [*kept.values(), *[d for d in self.earlier.values() if d.path not in kept][:limit]]

    def for_files(
        self, documents: Sequence[ApplicableDocument], files: Sequence[str], limit: int
    ) -> list[ApplicableDocument]:
        """As `for_plan`, for changed files."""
        kept = [each for each in documents if each.document.path not in self.earlier]
        return [*kept, *_applicable(self.earlier.values(), files, limit)]

    def weakened(self, files: Sequence[str], limit: int) -> list[ApplicableDocument]:
        """The earlier documents, with only the binding rules that are no longer as they were."""
        kept = {_meaning(each, rule) for each in self.current for rule in each.rules}
        documents = []
        for each in self.earlier.values():
            if rules := [r for r in each.rules if r.binding and _meaning(each, r) not in kept]:
                checks = (check for rule in rules for check in each.checks_of(rule))
                documents.append(each._replace(rules=tuple(rules), checks=tuple(checks)))
        return _applicable(documents, files, limit)


def rule_edits(rules: RuleSet, diff: Diff, outside: Sequence[FileChange] = ()) -> RuleEdits | None:
    """`None` unless a file that states rules is edited, in the diff or `outside` the repository."""
    links = rule_links(rules.root, rules.location) if diff.files else {}
    files = [*diff.files, *(each for file in diff.files for each in _through(links, file))]
    edited = [*outside, *(file for file in files if any(map(rules.states_rules, file.paths)))]
    if not edited:
        return None
    earlier = rules.with_changes(_undone(edited))
    # An earlier config may have followed files that the present one does not.
    others = (file for file in diff.files if not any(map(rules.states_rules, file.paths)))
    if more := [file for file in others if any(map(earlier.is_followed, file.paths))]:
        earlier = rules.with_changes(_undone([*edited, *more]))
    paths = [path for file in diff.files for path in file.paths]
    old, new = (_governing(each, paths) for each in (earlier, rules))
    changed = {path: each for path, each in old.items() if each != new.get(path)}
    current = [each for path, each in new.items() if each != old.get(path)]
    # Most edits to a followed file, such as `sync`'s own, change no rule.
    named = (
        p
        for f in (*edited, *more)
        for p in f.paths
        if changed or current or not rules.is_followed(p)
    )
    return RuleEdits(tuple(sorted(named)), earlier, changed, current)


def with_hidden_rules(rules: RuleSet) -> RuleSet:
    """In a sparse checkout, the rule files that are not on disk are read from git's index."""
    hidden = outside_sparse_checkout(rules.root)
    read: list[Change] = []
    with BlobReader(rules.root) as blobs:
        # The config may be among them, and name more.
        for complete in (False, True) if hidden else ():
            known = rules.with_changes(read) if complete else rules
            read = [Change(p, None, blobs.read(f":./{p}")) for p in hidden if known.states_rules(p)]
    return rules.with_changes(read) if read else rules


def as_decision(verdict: Verdict) -> Verdict:
    """A conflict with a weakened rule is for a person to settle, since the rule is going too."""
    why = "and this change also removes or weakens the rule"
    findings = tuple(each._replace(reason=f"{each.reason}, {why}") for each in verdict.findings)
    reason = f"{verdict.reason.removesuffix('.')}, {why}"
    return verdict._replace(ruling="requires_decision", reason=reason, findings=findings)


def emptied_scopes(
    rules: RuleSet,
    files: Sequence[FileChange],
    documents: Iterable[Document],
    edits: RuleEdits | None,
) -> Iterator[Verdict]:
    """A verdict for each binding rule with a check whose last files the change moves away."""
    if not (moves := _moves(files)):
        return
    gone = {file.old_path for file in files}
    present = [file.new_path for file in files if file.new_path]
    earlier = edits.earlier if edits else {}
    for document in {**{each.path: each for each in documents}, **earlier}.values():
        successors = edits.current if edits and document.path in earlier else [document]
        for rule in (rule for rule in document.rules if rule.binding):
            for check in filter(_reads_files, document.checks_of(rule)):
                left = [(old, new) for old, new in moves if covers(check, document.scope, old)]
                now = [
                    (c, d.scope)
                    for d in successors
                    for c in d.checks
                    if (c.rule, c.kind) == (check.rule, check.kind)
                    and (d is not document or c is check)
                ]
                remaining = (path for path in rules.files if path not in gone) if left else ()
                if left and not any(
                    covers(*each, p) for p in chain(present, remaining) for each in now
                ):
                    yield _scope_emptied(document, rule, *left[0])
                    break


def _scope_emptied(document: Document, rule: Rule, old: str, new: str) -> Verdict:
    reason = f"was moved here from {old}, which leaves the rule's check with no files"
    findings = (Finding(new, 1, "", reason),)
    return Verdict(document, rule, "requires_decision", "check", new, f"{new} {reason}", findings)


def _reads_files(check: Check) -> bool:
    return (
        check.kind not in ("path", "command") and check.mode != "elsewhere" and not check.advisory
    )


def _moves(files: Sequence[FileChange]) -> list[tuple[str, str]]:
    """Renames, and files that were rewritten as they moved but kept their name."""
    added = {posixpath.basename(file.path): file.path for file in files if not file.old_path}
    ends = ((f.old_path, f.new_path or added.get(posixpath.basename(f.path))) for f in files)
    return [(old, new) for old, new in ends if old and new and old != new]


def _through(links: Mapping[str, str], file: FileChange) -> Iterator[FileChange]:
    """The same change, under the name that a link gives the file in the rules folder."""
    for target, link in links.items():
        old, new = (
            link + path[len(target) :] if path and f"{path}/".startswith(f"{target}/") else None
            for path in (file.old_path, file.new_path)
        )
        if old or new:
            yield file.replace(old_path=old, new_path=new)


def _undone(files: Sequence[FileChange]) -> list[Change]:
    texts: dict[str, bytes | None] = {file.new_path: None for file in files if file.new_path}
    for file in files:
        if file.old_path and file.before is not None:
            texts[file.old_path] = file.before.encode(errors="replace")
        elif file.old_path:  # A link, or a file that the diff does not fit, stays as it is.
            texts.pop(file.old_path, None)
    return [Change(path, None, text) for path, text in texts.items()]


def _governing(rules: RuleSet, paths: Sequence[str]) -> dict[str, Document]:
    documents = (each for folder in rules.folders_for(paths) for each in folder.documents())
    return {each.path: each for each in documents if each.active and not each.is_reference}


def _applicable(
    documents: Iterable[Document], files: Sequence[str], limit: int
) -> list[ApplicableDocument]:
    """The selector cannot score what is gone, so an inferred scope is taken at its widest."""
    found = []
    for position, document in enumerate(documents):
        scope = document.scope
        governs = scope.covers if scope.includes else scope.admits
        selected = list(filter(governs, files)) if scope.includes or position < limit else []
        found.append(applicable_to(document, files, selected))
    return [each for each in found if each.judged_files or each.checked_files]


def _meaning(document: Document, rule: Rule) -> object:
    """All that decides a rule's verdict. Its lines and its examples do not."""
    scope = document.scope
    globs = tuple(tuple(glob.text for glob in each) for each in (scope.includes, scope.excludes))
    checks = (
        (ScopedCheck(check, scope).digest(), check.advisory, check.partial)
        for check in document.checks_of(rule)
    )
    return rule.level, rule.statement, scope.root, scope.endings, globs, tuple(checks)
