"""Which files a check covers: its document's scope, narrowed by the check's own keys."""

from actual_rules.checks.test_code import is_test_file
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope


def covers(check: Check, scope: Scope, path: str) -> bool:
    """An inferred scope names no files, and so leaves the choice to the check."""
    if not (scope.admits(path) if scope.kind == "inferred" else scope.covers(path)):
        return False
    if check.paths and not any(glob.matches(path) for glob in check.paths):
        return False
    if not _may_be_in(check.language, path) or (not check.tests and is_test_file(path)):
        return False
    return not any(glob.matches(path) for glob in check.exceptions)


def _may_be_in(language: str | None, path: str) -> bool:
    name = LANGUAGE_NAMES.get(language or "")
    return not name or f"/{path}".lower().endswith(ENDINGS[name])
