"""Testing a pack's conditions against a repository's projects and files."""

import re
from collections.abc import Sequence

from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.packs.pack import StackCondition
from actual_rules.adoption.scoping import files_matching
from actual_rules.checks.check_set import ScopedCheck
from actual_rules.index.coverage import FileIndex
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope


def is_about_projects(conditions: Sequence[StackCondition]) -> bool:
    return any(each.languages or each.frameworks or each.imports for each in conditions)


def has_files(conditions: Sequence[StackCondition], index: FileIndex) -> bool:
    return all(files_matching(each.files, "", index) for each in conditions if each.files)


def mention_probe(conditions: Sequence[StackCondition], scope: Scope) -> ScopedCheck | None:
    """A check that matches the files in scope that mention the document's subject."""
    if not (words := [word for each in conditions for word in each.mentions]):
        return None
    pattern = "|".join(map(re.escape, words))
    return ScopedCheck(Check("", "forbid", "text", pattern, None, (), (), None, None, 1), scope)


def matching(conditions: Sequence[StackCondition], projects: Sequence[Project]) -> list[Project]:
    return [each for each in projects if all(_holds(when, each) for when in conditions)]


def importing_files(conditions: Sequence[StackCondition], project: Project) -> int:
    """How many of a project's files import the commonest of the modules named."""
    modules = (module for each in conditions for module in each.imports)
    return max((_importers(module, project) for module in modules), default=0)


def _holds(when: StackCondition, project: Project) -> bool:
    tests = (
        [LANGUAGE_NAMES.get(name.lower()) in project.languages for name in when.languages],
        [name.lower() in project.frameworks for name in when.frameworks],
        [_importers(module, project) > 0 for module in when.imports],
    )
    return all(any(results) for results in tests if results)


def _importers(module: str, project: Project) -> int:
    return project.modules.get(module) or project.modules.get(re.sub(r"\.|::", "/", module), 0)
