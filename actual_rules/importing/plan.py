"""`rules import`: one plan of every change, which a dry run and the real run share."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence

from actual_rules.importing.discovery import find_sources, named_sources
from actual_rules.importing.following import (
    CONTEXT_GLOBS,
    entries_for,
    plan_bare_amendments,
    plan_following,
)
from actual_rules.importing.report import Imported, ImportPlan, Outcome, Remark
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.parsing.globs import literal
from actual_rules.system.changes import combined


def import_rules(
    rules: RuleSet, paths: Sequence[StrPath] = (), *, move: bool = False, dry_run: bool = False
) -> ImportPlan:
    """Follow the named files and folders, or every source that can be found.

    A source that fails is reported and affects no other. `move` makes a rule document of each
    source instead, and removes the source.
    """
    plan = plan_import(rules, paths)
    if move:
        from actual_rules.importing.moving import plan_move

        plan = plan_move(rules, plan, [rules.relative(path) for path in paths])
    if not dry_run:
        rules.tree.apply(plan.changes)
    return plan


def plan_import(rules: RuleSet, paths: Sequence[StrPath] = ()) -> ImportPlan:
    """The change to the config that follows these sources. Nothing is written."""
    if not paths:
        followed = (each.file for each in rules.documents if each.is_followed)
        found = [path for path in find_sources(rules) if not rules.is_excluded(path)]
        sources = sorted({*found, *followed})
        entries = entries_for(rules, {path for path in found if not rules.is_followed(path)})
        usual = [glob for glob in CONTEXT_GLOBS[:2] if entries]
        return plan_sources(rules, sources, [*entries, *usual])
    named = named_sources(rules, paths)
    governing = {each.file for each in rules.documents if each.is_followed}
    files = [path for path in named.files if path not in governing]
    in_folders = {path for path in named.in_folders if not rules.is_followed(path)}
    entries = [*map(literal, files), *named.globs, *entries_for(rules, in_folders - named.globbed)]
    sources = sorted({*named.files, *named.in_folders})
    return plan_sources(rules, sources, entries, named.files)


def plan_sources(
    rules: RuleSet, sources: Sequence[str], entries: Sequence[str], named: Sequence[str] = ()
) -> ImportPlan:
    """Add `entries` to the config, less the sources that fail, and report on `sources`."""
    excludes = [f"!{literal(path)}" for path in named]
    if rules.follows_config:
        changes = plan_following(rules, entries, removed=excludes)
    else:
        changes = plan_bare_amendments(rules, sources)
    future = rules.with_changes(changes)
    report = list(_report(rules, future, sources, named))
    if not any(entry.outcome == "create" or entry.source in named for entry in report):
        changes = []
    failed = [each.source for each in report if each.problem and not rules.is_followed(each.source)]
    if changes and failed:
        # Left in, each would count as a rule file that failed to load, in every command.
        if rules.follows_config:
            wanted = [entry for entry in entries if entry not in map(literal, failed)]
            changes = plan_following(rules, wanted, removed=excludes)
            future = rules.with_changes(changes)
            left_out = [f"!{_as_glob(path)}" for path in failed if future.is_followed(path)]
            changes = combined(changes, plan_following(future, left_out))
        else:
            changes = plan_bare_amendments(rules, [path for path in sources if path not in failed])
    return ImportPlan(tuple(changes), tuple(report))


def _report(
    rules: RuleSet, future: RuleSet, sources: Sequence[str], named: Sequence[str]
) -> Iterator[Imported]:
    documents = defaultdict(list)
    kinds = {path: kind for folder in future.folders for path, kind in folder.kinds().items()}
    for path in kinds:
        if document := future.document(path):
            documents[document.file].append(document)
    errors = {error.path: error for error in future.errors}
    passed_over, earlier = _passed_over(future), {p for f in rules.folders for p in f.kinds()}
    for path in sources:
        for each in documents[path]:
            remarks = [Remark(w.line, w.detail) for w in each.warnings if w.path == path]
            outcome: Outcome = "keep" if each.path in earlier else "create"
            yield Imported(path, outcome, kinds[each.path], each, remarks)
        if documents[path]:
            continue
        if path in errors:
            yield Imported(path, "fail", problem=errors[path])
        elif reason := passed_over.get(path) or (path in named and _why_empty(future, path)):
            yield Imported(path, "skip", remarks=[Remark(1, reason)])


def _passed_over(rules: RuleSet) -> dict[str, str]:
    return {path: why for folder in rules.folders for path, why in folder.passed_over().items()}


def _why_empty(rules: RuleSet, path: str) -> str:
    if not os.path.exists(os.path.join(rules.root, path)):
        return "the link leads nowhere"
    if rules.is_followed(path):
        return "it holds nothing but generated text, or nothing at all"
    return "an entry of `sources` in the config excludes it, or it is not prose"


def _as_glob(path: str) -> str:
    """No glob can spell a hidden character."""
    return "".join(each if each.isprintable() else "?" for each in literal(path))
