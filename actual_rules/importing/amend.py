"""`rules amend`: change one rule's level or scope, or switch it off."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.extraction.twins import PlacedRule, twin_key
from actual_rules.importing.editing import RuleEdit, plan_edits
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Document, Rule
from actual_rules.parsing.body.rules import split_level
from actual_rules.parsing.spelling import nearest
from actual_rules.system.changes import Change

_MOST_LISTED = 5


class Amended(NamedTuple):
    changes: tuple[Change, ...]
    rules: tuple[PlacedRule, ...]  # As they now are: the rule that was named, then its twins.
    unchanged_twins: tuple[PlacedRule, ...]  # Those that also govern other files.


def amend(
    rules: RuleSet,
    rule: str,
    *,
    level: str | None = None,
    paths: Sequence[str] | None = None,
    off: bool | None = None,
    dry_run: bool = False,
) -> Amended:
    """Change a rule, named by its id, its key or `FILE:LINE`. What is `None` stays as it is.

    `paths` are globs from the repository's top; an empty list restores the document's scope.
    The rule's twins in other sources change with it, unless they govern more than it does.
    """
    leveled = split_level(level.strip()) if level is not None else None
    if level is not None and (not leveled or leveled[1]):
        raise UsageError(f"`{level}` is not a level", "Use MUST, SHOULD or MAY.")
    document, found = find_rule(rules, rule)
    twins = [
        each for each in twins_of(rules).get((document.path, found.id), ()) if each[0].is_followed
    ]
    same = [each for each in twins if _is_same_rule(document, each[0])]
    edits = [
        RuleEdit(*placed, leveled and leveled[0], paths, off)
        for placed in [(document, found), *same]
    ]
    changes = plan_edits(rules, edits)
    future = rules.with_changes(changes)
    amended = tuple(find_rule(future, edit.document.rule_key(edit.rule)) for edit in edits)
    if not dry_run:
        rules.tree.apply(changes)
    others = (each for each in twins if each not in same and each[0].scope.spans(document.scope))
    return Amended(tuple(changes), amended, tuple(others))


def twins_of(rules: RuleSet) -> dict[tuple[str, str], list[PlacedRule]]:
    """By a document's path and a rule's id, the rules of other files that say the same."""
    groups = defaultdict(list)
    for document in rules.active:
        for rule in (*document.rules, *document.disabled):
            groups[twin_key(rule)].append((document, rule))
    return {
        (document.path, rule.id): [each for each in group if each[0].file != document.file]
        for group in groups.values()
        if group[1:]
        for document, rule in group
    }


def find_rule(rules: RuleSet, name: str) -> PlacedRule:
    """The one rule, in force or not, that an id, a `slug::id` key or a `FILE:LINE` names."""
    placed = [(each, rule) for each in rules.documents for rule in (*each.rules, *each.disabled)]
    file, _, line = name.strip().rpartition(":")
    if line.isdecimal() and file and not file.endswith(":"):
        path = rules.relative(file)
        found = [each for each in placed if _lies_at(*each, path, int(line))]
    else:
        found = [each for each in placed if name.strip("[] ").casefold() in _names(*each)]
    if len(found) == 1:
        return found[0]
    if found:
        keys = ", ".join(document.rule_key(rule) for document, rule in found[:_MOST_LISTED])
        raise UsageError(f"{name} names {len(found)} rules", f"Give one's whole key: {keys}.")
    meant = nearest(name.upper(), [rule.id for _, rule in placed])
    fix = (
        f"Did you mean {meant}?" if meant else "Give an id from a brief or a finding, or FILE:LINE."
    )
    raise UsageError(f"there is no rule {name}", fix)


def _names(document: Document, rule: Rule) -> list[str]:
    names = (rule.id, document.rule_key(rule), f"{document.slug}/{rule.id}")
    return [name.casefold() for name in names]


def _lies_at(document: Document, rule: Rule, path: str, line: int) -> bool:
    return document.file == path and rule.line <= line <= max(rule.last_line, rule.line)


def _is_same_rule(named: Document, twin: Document) -> bool:
    """A twin with a scope of its own was given it along with the named rule."""
    is_inside = named.scope.spans(twin.scope) and named.scope.root == twin.scope.root
    return is_inside or twin.scope.kind == "inferred"
