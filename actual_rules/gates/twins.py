"""Deciding a rule once, although a team states it in several tools' files."""

from collections import defaultdict
from collections.abc import Sequence

from actual_rules.extraction.twins import twin_key
from actual_rules.gates.applicable import ApplicableDocument
from actual_rules.model.records import LEVEL_RANK, Glob, Rule, Scope

_Copy = tuple[ApplicableDocument, Rule]


def without_twins(documents: Sequence[ApplicableDocument]) -> list[ApplicableDocument]:
    """The same documents, less each source's rule that a twin decides for all of its files."""
    if len(documents) < 2 or not any(each.document.is_followed for each in documents):
        return list(documents)
    groups: dict[str, list[_Copy]] = defaultdict(list)
    for each in documents:
        for rule in each.document.rules:
            groups[twin_key(rule)].append((each, rule))
    # A change that edits a rule brings two versions of its document, under one path.
    dropped: dict[int, set[str]] = defaultdict(set)
    for group in (group for group in groups.values() if group[1:]):
        kept: list[_Copy] = []
        for copy in sorted(group, key=_precedence):
            if any(_decides(other, copy) for other in kept):
                dropped[id(copy[0])].add(copy[1].id)
            else:
                kept.append(copy)
    return [_without(each, dropped[id(each)]) for each in documents]


def _precedence(copy: _Copy) -> tuple[object, ...]:
    """It does not depend on the change, so an override goes on naming the copy that is kept."""
    (document, _, _), rule = copy
    is_narrow = document.scope.kind != "repository"
    has_checks = bool(document.checks_of(rule))
    return LEVEL_RANK[rule.level], not has_checks, is_narrow, document.is_followed, document.path


def _decides(twin: _Copy, copy: _Copy) -> bool:
    (document, judged_files, _), rule = copy
    if not (document.is_followed or twin[0].document.is_followed):
        return False
    if checks := _checks(copy):
        return _is_as_wide(twin[0].document.scope, document.scope) and checks <= _checks(twin)
    return rule.languages == twin[1].languages and set(judged_files) <= set(twin[0].judged_files)


def _is_as_wide(one: Scope, other: Scope) -> bool:
    """Stricter than `Scope.spans`, since a check that is left out here never runs."""
    meanings = {(s.root, s.languages, _texts(s.includes, s.excludes)) for s in (one, other)}
    return one.kind == "repository" or len(meanings) == 1


def _checks(copy: _Copy) -> set[object]:
    """What the rule's checks do, wherever they were written."""
    return {
        (
            check._replace(rule="", line=0, key_lines=(), wording=None, paths=(), exceptions=()),
            _texts(check.paths, check.exceptions),
        )
        for check in copy[0].document.checks_of(copy[1])
    }


def _texts(*groups: Sequence[Glob]) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(glob.text for glob in globs) for globs in groups)


def _without(applicable: ApplicableDocument, ids: set[str]) -> ApplicableDocument:
    document = applicable.document
    rules = tuple(rule for rule in document.rules if rule.id not in ids)
    return applicable._replace(document=document._replace(rules=rules)) if ids else applicable
