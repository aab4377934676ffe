"""Trying a check before it is committed: what it matches today, and what it would have stopped."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from actual_rules.checks.check_set import ScopedCheck
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.kinds import kind_names, matcher_type
from actual_rules.checks.validation import check_faults
from actual_rules.gates.applicable import lost_checks
from actual_rules.gates.history import Replay, replay
from actual_rules.gates.whole_tree import scan_tree
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.model.records import Check, Document, Rule, Scope
from actual_rules.model.text import listed
from actual_rules.model.verdicts import Finding
from actual_rules.parsing.checks import check_of, entry_of
from actual_rules.parsing.data.yaml_text import YamlText, parse_yaml
from actual_rules.parsing.spelling import nearest
from actual_rules.system.parallel import Progress

MAX_HISTORY = 10_000
_FOLDERS_SHOWN = 12
_MODES = ("forbid", "require", "elsewhere")
_INLINE = Document("", "", "", "", Scope(), (Rule("TRY", "MUST", "", 1),))


class CheckTrial(NamedTuple):
    """What one check finds in the working tree and, if asked for, in history."""

    check: Check
    document: str  # The path of the document that gives it its scope, if any does.
    files: int  # How many it read.
    findings: Sequence[Finding]
    unread: Mapping[str, str]  # The files that it should have read, each with the reason.
    problems: Sequence[str]  # What `validate` would say of it.
    history: Replay | None
    reads_tree: bool  # False if only a change or a command can break it.

    @property
    def by_folder(self) -> dict[str, int]:
        """The findings' counts, the largest first, at the deepest level that makes a short list."""
        folders = [finding.path.split("/")[:-1] for finding in self.findings]
        best: Counter[str] = Counter()
        for depth in range(1, max(map(len, folders), default=0) + 2):
            counts = Counter("/".join(parts[:depth]) or "." for parts in folders)
            if len(best) > 1 and len(counts) > _FOLDERS_SHOWN:
                break
            best = counts
        return dict(sorted(best.items(), key=lambda item: (-item[1], item[0])))

    def as_data(self, limit: int | None = None) -> dict[str, Any]:
        """`limit` caps each list, but no count."""
        entry = entry_of(self.check)
        return {
            "check": entry if self.document else {k: v for k, v in entry.items() if k != "rule"},
            "document": self.document or None,
            "files_read": self.files,
            "count": len(self.findings),
            "by_folder": self.by_folder,
            "matches": [finding._asdict() for finding in self.findings[:limit]],
            "unread": dict(list(self.unread.items())[:limit]),
            "problems": list(self.problems),
            "history": self.history and _history_data(self.history, limit),
        }


def try_check(
    rules: RuleSet,
    check: str | Mapping[str, Any],
    *,
    history: int = 0,
    progress: Progress | None = None,
) -> list[CheckTrial]:
    """Run a rule's checks, given its id or key, or else an entry of a Checks section.

    An entry is YAML or a mapping. It covers the whole repository, unless it names a `rule`.
    `history` is how many recent commits to replay. Nothing is written.
    """
    if not 0 <= history <= MAX_HISTORY:
        raise UsageError(f"history can be replayed for up to {MAX_HISTORY:,} commits")
    found = _named_checks(rules, check) if _is_rule_name(check) else _inline_checks(rules, check)
    scoped = [ScopedCheck(each, document.scope, document.slug) for document, each in found]
    results = scan_tree(rules, scoped, progress=progress).results
    for (document, each), result in zip(found, results, strict=True):
        if error := result.error:
            place = (
                f"{document.file_of(each.rule)}:{each.line_of(*error.at)}: "
                if _is_rule_name(check)
                else ""
            )
            raise UsageError(f"{place}{error.message}", error.fix)
    replays = replay(rules, scoped, history, progress=progress) if history else [None] * len(found)
    return [
        CheckTrial(
            *(each, document.file, result.files, result.findings, result.unread),
            problems=[fault.message for fault in check_faults(each, document.scope)],
            history=replayed,
            reads_tree=CompiledCheck(each, document.scope).matcher.flags_existing,
        )
        for (document, each), result, replayed in zip(found, results, replays, strict=True)
    ]


def _is_rule_name(check: str | Mapping[str, Any]) -> bool:
    return isinstance(check, str) and len(check.split()) == 1 and set(check).isdisjoint("{[")


def _named_checks(rules: RuleSet, name: Any) -> list[tuple[Document, Check]]:
    document, rule = _rule_named(rules, name.strip())
    if checks := document.checks_of(rule):
        return [(document, check) for check in checks]
    if lost := lost_checks(document):
        raise UsageError(str(lost[0]), lost[0].fix)
    fix = f"Give one inline, such as '{{rule: {rule.id}, forbid: {{text: TODO}}}}'."
    raise UsageError(f"{rule.id} has no check", fix)


def _rule_named(rules: RuleSet, name: str) -> tuple[Document, Rule]:
    every = [(document, rule) for document in rules.documents for rule in document.rules]
    found = [
        (d, r) for d, r in every if name.casefold() in (r.id.casefold(), d.rule_key(r).casefold())
    ]
    if len(found) > 1:
        keys = [document.rule_key(rule) for document, rule in found]
        raise UsageError(f"several rules are called {name}", f"Name one: {listed(keys)}.")
    if not found:
        meant = nearest(name, {rule.id for _, rule in every})
        fix = f"Did you mean {meant}?" if meant else "`actual rules ls` lists the rules."
        raise UsageError(f"no rule is called {name}", fix)
    return found[0]


def _inline_checks(rules: RuleSet, check: str | Mapping[str, Any]) -> list[tuple[Document, Check]]:
    try:
        yaml = parse_yaml(check, "bad_check", fold_keys=True) if isinstance(check, str) else None
        value = yaml.value if yaml else check
        if isinstance(value, list) and value and yaml:
            return [_inline_check(rules, each, _item(yaml, n)) for n, each in enumerate(value)]
        return [_inline_check(rules, value, yaml)]
    except ParseError as error:
        is_long = isinstance(check, str) and "\n" in check.strip()
        place = f"line {error.line} of the check" if is_long else "the check"
        raise UsageError(f"{place}: {error.message}", error.fix) from None


def _item(yaml: YamlText, position: int) -> YamlText:
    lines = {at[1:]: line for at, line in yaml.lines.items() if at[:1] == (position,)}
    return YamlText(yaml.value[position], lines)


def _inline_check(rules: RuleSet, entry: Any, yaml: YamlText | None) -> tuple[Document, Check]:
    if not isinstance(entry, Mapping):
        fix = "Give a rule's id, or YAML such as 'forbid: {text: TODO}'."
        raise UsageError("that is neither a rule's id nor a check", fix)
    if entry.keys().isdisjoint(_MODES) and (kinds := entry.keys() & kind_names()):
        matcher = matcher_type(min(kinds))
        options = {key: entry[key] for key in entry if key in (*matcher.keys, *kinds, "language")}
        entry = {matcher.modes[0]: options, **{k: entry[k] for k in entry if k not in options}}
    document, rule = _INLINE, _INLINE.rules[0]
    if entry.get("rule"):
        document, rule = _rule_named(rules, str(entry["rule"]))
    return document, check_of({**entry, "rule": rule.id}, document, yaml)


def _history_data(history: Replay, limit: int | None) -> dict[str, Any]:
    return {
        "commits": history.commits,
        "in_scope": history.in_scope,
        "stopped_count": len(history.stopped),
        "stopped": [
            {**commit._asdict(), "findings": [finding._asdict() for finding in findings[:limit]]}
            for commit, findings in history.stopped[:limit]
        ],
        "undecided": [commit._asdict() for commit in history.undecided[:limit]],
    }
