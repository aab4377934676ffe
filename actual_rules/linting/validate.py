"""Runs every lint over a repository's rules."""

import os
from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import for_each_document
from actual_rules.linting.hidden_text import hidden_characters
from actual_rules.linting.lints import LINTS, diagnostic_of
from actual_rules.model.diagnostics import Diagnostic, Severity
from actual_rules.model.packing import Packed, pack
from actual_rules.model.records import Document, Problem
from actual_rules.system.files import read_text


class Validation(NamedTuple):
    diagnostics: tuple[Diagnostic, ...]  # By path and line.
    documents: int  # Those that loaded.
    rules: int

    def count(self, severity: Severity) -> int:
        return sum(diagnostic.severity == severity for diagnostic in self.diagnostics)

    def passed(self, *, strict: bool = False) -> bool:
        return not self.count("error") and not (strict and self.count("warning"))

    def as_data(self) -> dict[str, object]:
        counts = {"errors": self.count("error"), "warnings": self.count("warning")}
        return {
            "summary": {"documents": self.documents, "rules": self.rules, **counts},
            "findings": [
                {"kind" if key == "title" else key: value for key, value in each._asdict().items()}
                for each in self.diagnostics
            ],
        }


def validate(rules: RuleSet) -> Validation:
    """Lint every rule file and the team's settings."""
    linted = for_each_document(rules, "lints", tuple(LINTS), lambda each: _lint(rules.root, each))
    problems = [Problem._make(each) for found, _ in linted.values() for each in found]
    for lint in LINTS.values():
        if lint.in_repository:
            problems += lint.in_repository(rules)
    diagnostics = [
        *(diagnostic_of(error, fatal=True) for error in rules.errors),
        *map(diagnostic_of, dict.fromkeys(problems).keys() - set(rules.errors)),
    ]
    diagnostics.sort(key=lambda each: (each.path, each.line, each.code, each.message))
    return Validation(tuple(diagnostics), len(linted), sum(count for _, count in linted.values()))


def _lint(root: str, document: Document) -> Packed:
    """The document's own problems, and its number of rules."""
    text = read_text(os.path.join(root, document.file))
    problems = list(document.warnings)
    for lint in LINTS.values():
        if lint.in_document:
            problems += lint.in_document(document, text)
    for _, path, _ in (each for each in document.amendments if not each[0]):
        amendment = document._replace(path=path, part="")
        problems += hidden_characters(amendment, read_text(os.path.join(root, path)))
    return pack((tuple(problems), len(document.rules)))
