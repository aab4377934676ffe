"""What a model or an agent needs to draft checks: the rules, their scopes and some real code."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from actual_rules.enforcing.area import PROSE_ENDINGS, Area, Repository
from actual_rules.enforcing.drafts import Target
from actual_rules.enforcing.hints import wanted_hints
from actual_rules.enforcing.offline.clauses import code_in
from actual_rules.enforcing.targets import decidable, open_targets
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.text import shortened
from actual_rules.parsing.checks import entry_of
from actual_rules.system.secrets import looks_like_secret, masked
from actual_rules.templates.engine import render

_NAME = re.compile(r"[A-Za-z_]\w{3,}")
_MOST_NAMES = 4
_LINES_PER_NAME = 2
_LINE_CHARS = 160
_EXAMPLE_CHARS = 700
_MOST_FOLDERS = 12


def unchecked_rules(
    rules: RuleSet, only: Sequence[str] = (), *, page: slice = slice(None)
) -> dict[str, Any]:
    """The rules that lack a check, with all that an agent needs to draft one, as plain data."""
    repository = Repository.of(rules)
    targets = decidable(open_targets(rules, repository, only))
    return {
        "instructions": render("enforce.md.j2", by_runner=False),
        "count": len(targets),
        "documents": describe(targets[page], repository),
        "hints": None if only else wanted_hints(rules, page),
    }


def describe(targets: Sequence[Target], repository: Repository) -> list[dict[str, Any]]:
    """The rules' documents, each with those of its rules."""
    uses = _Uses(targets, repository)
    described: dict[str, dict[str, Any]] = {}
    for target in targets:
        document = target.document
        if document.path not in described:
            described[document.path] = _document(document, repository.area(document.scope))
        described[document.path]["rules"].append(_rule(target, uses))
    return list(described.values())


def _document(document: Document, area: Area) -> dict[str, Any]:
    files = [path for ending in area.code_endings for path in area.by_ending[ending]]
    relative = (posixpath.dirname(path)[len(area.root) :].strip("/") for path in files)
    folders = Counter("/".join(each.split("/")[:3]) or "." for each in relative)
    return {
        "title": document.title,
        "file": document.file,
        "root": document.scope.root,
        "scope": _scope(document),
        "files": {ending: len(each) for ending, each in list(area.by_ending.items())[:8] if ending},
        "folders": sorted(folder for folder, _ in folders.most_common(_MOST_FOLDERS)),
        "rules": [],
    }


def _scope(document: Document) -> list[str]:
    """Its globs from the root. With none declared, a check may cover any file."""
    scope = document.scope
    return list(dict.fromkeys(each.written for each in (*scope.includes, *scope.excludes))) or [
        "**"
    ]


def _rule(target: Target, uses: "_Uses") -> dict[str, Any]:
    rule = target.rule
    examples = [
        {"good" if each.good else "bad": masked(shortened(each.code, _EXAMPLE_CHARS))}
        for each in rule.examples[:4]
    ]
    described = {
        "rule": target.key,
        "line": rule.line,
        "under": " > ".join(rule.headings[-2:]),
        "says": masked(rule.wording),
        "examples": examples,
        "uses": uses.of(target),
        "checks_before_rewording": list(map(entry_of, target.checks)),
    }
    return {key: value for key, value in described.items() if value}


def _names(target: Target) -> list[str]:
    """The longest word of each piece of code in a rule, which is the likeliest to be its own."""
    words = (
        max(_NAME.findall(code), key=len, default="") for code in code_in(target.rule.statement)
    )
    return list(dict.fromkeys(filter(None, words)))[:_MOST_NAMES]


class _Uses:
    """Where the rules' names occur. Each source file is read once for all of them."""

    def __init__(self, targets: Sequence[Target], repository: Repository) -> None:
        self._repository = repository
        self._files: dict[str, list[str]] = defaultdict(list)
        wanted = {name for target in targets for name in _names(target)}
        areas = {repository.area(each.document.scope) for each in targets if _names(each)}
        paths = {p for a in areas for ending in a.code_endings for p in a.by_ending[ending]}
        for path in sorted(paths):
            if not (path.endswith(PROSE_ENDINGS) or looks_like_secret(path)):
                for name in wanted.intersection(_NAME.findall(repository.text_of(path))):
                    self._files[name].append(path)

    def of(self, target: Target) -> dict[str, Any]:
        scope = target.document.scope
        holds = scope.admits if scope.kind == "inferred" else scope.covers
        uses = {}
        for name in _names(target):
            files = [path for path in self._files[name] if holds(path)]
            spread = files[:: len(files) // _LINES_PER_NAME or 1][:_LINES_PER_NAME]
            lines = [line for path in spread if (line := self._line(path, name))]
            uses[name] = {"files": len(files), "lines": lines} if files else {"files": 0}
        return uses

    def _line(self, path: str, name: str) -> str | None:
        """The last use, since the first is usually an import."""
        text = self._repository.text_of(path)
        if looks_like_secret(path, text):
            return None
        lines = masked(text, path).split("\n")
        found = (line for line in reversed(lines) if name in line and name in _NAME.findall(line))
        return next((f"{path}: {shortened(line.strip(), _LINE_CHARS)}" for line in found), None)
