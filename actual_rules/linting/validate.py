"""Everything that is wrong with a repository's rules."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple
from zlib import adler32, crc32

from actual_rules.config.team import SETTINGS_FILE, read_settings
from actual_rules.importing.refresh import stale_sources
from actual_rules.index.coverage import FileIndex
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.codes import diagnostic_of
from actual_rules.linting.duplicates import claims, duplicates
from actual_rules.linting.hidden_text import hidden_characters
from actual_rules.linting.memo import for_each_document
from actual_rules.linting.rules import (
    bad_checks,
    duplicate_ids,
    swallowed_rules,
    too_large_to_brief,
)
from actual_rules.linting.scopes import ScopeLinter
from actual_rules.linting.wording import contradictory_levels
from actual_rules.model.diagnostics import Diagnostic, Severity
from actual_rules.model.errors import ParseError
from actual_rules.model.packing import Packed, pack
from actual_rules.model.records import Document, Problem
from actual_rules.system.files import read_text

# Each sees one document and its text, and nothing else, so its findings can be cached.
_DOCUMENT_LINTS: tuple[Callable[[Document, str], Iterable[Problem]], ...] = (
    lambda document, _text: document.warnings,
    hidden_characters,
    duplicate_ids,
    swallowed_rules,
    contradictory_levels,
    too_large_to_brief,
    bad_checks,
)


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


class _Linted(NamedTuple):
    """What is kept of a linted document."""

    problems: Packed
    claims: list[str]
    rules: int
    source_path: str | None


def validate(rules: RuleSet) -> Validation:
    """Lint every rule file and the team's settings."""
    packed = for_each_document(rules, "lints", None, lambda each: _lint(rules.root, each))
    linted = dict(zip(packed, map(_Linted._make, packed.values()), strict=True))
    files = FileIndex(rules.files)
    problems = [
        *(Problem._make(each) for kept in linted.values() for each in kept.problems),
        *_unread_files(rules),
        *_scope_problems(rules, files),
        *duplicates(_documents(rules, _with_shared_claims(linted)), files),
        *_settings_problems(rules.root),
    ]
    if sources := {path: kept.source_path for path, kept in linted.items() if kept.source_path}:
        problems = [*(_naming_source(each, sources) for each in problems), *stale_sources(rules)]
    diagnostics = [
        *(diagnostic_of(error, fatal=True) for error in rules.errors),
        *map(diagnostic_of, problems),
    ]
    diagnostics.sort(key=lambda each: (each.path, each.line, each.code))
    return Validation(tuple(diagnostics), len(linted), sum(kept.rules for kept in linted.values()))


def _lint(root: str, document: Document) -> Packed:
    text = read_text(os.path.join(root, document.path))
    problems = tuple(problem for lint in _DOCUMENT_LINTS for problem in lint(document, text))
    return pack(_Linted(problems, claims(document), len(document.rules), document.source_path))


def _scope_problems(rules: RuleSet, files: FileIndex) -> Iterator[Problem]:
    """Only a clean result is cached: the others also depend on files that git does not list."""
    linter = ScopeLinter(rules.root, files)
    listing = os.fsencode("\0".join(rules.files))
    version = (crc32(listing), adler32(listing))
    faulty = for_each_document(rules, "scopes", version, lambda each: any(linter.problems(each)))
    for document in _documents(rules, [path for path in faulty if faulty[path]]):
        yield from linter.problems(document)


def _with_shared_claims(linted: dict[str, _Linted]) -> list[str]:
    counts = Counter(chain.from_iterable(kept.claims for kept in linted.values()))
    shared = {claim for claim, count in counts.items() if count > 1}
    return [path for path, kept in linted.items() if not shared.isdisjoint(kept.claims)]


def _documents(rules: RuleSet, paths: list[str]) -> list[Document]:
    return list(filter(None, map(rules.document, paths)))


def _unread_files(rules: RuleSet) -> Iterator[Problem]:
    skipped = (problem for folder in rules.folders for problem in folder.skipped)
    return (problem for problem in skipped if not problem.path.lower().endswith("/readme.md"))


def _naming_source(problem: Problem, sources: dict[str, str]) -> Problem:
    """The source is the file that people edit."""
    source = sources.get(problem.path)
    return problem._replace(detail=f"{problem.detail} (from {source})") if source else problem


def _settings_problems(root: str) -> Iterator[Problem]:
    try:
        read_settings(root)
    except ParseError as error:
        yield Problem(SETTINGS_FILE, error.line, "bad_config", error.message, error.fix)
