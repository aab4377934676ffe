"""Which files an import reads."""

import os
import posixpath
from collections.abc import Sequence

from actual_rules.importing.sources.adrs import adr_paths, is_template
from actual_rules.importing.sources.files import MARKDOWN, place_of
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.model.errors import FileError, UsageError
from actual_rules.system.repository import FOREIGN_FOLDERS, RULES_FOLDER, locate, relative_to


def find_sources(rules: RuleSet) -> list[str]:
    """Every file that a known tool loads, and every ADR."""
    loaded = (path for path in rules.files if place_of(path) and _is_ours_to_read(path))
    return _existing(rules, sorted({*loaded, *adr_paths(rules)}))


def named_sources(rules: RuleSet, paths: Sequence[StrPath]) -> list[str]:
    """A named file is always read. A folder gives its known sources, or else all its Markdown."""
    found: list[str] = []
    for typed in paths:
        path = _relative(rules, os.fspath(typed))
        if f"/{RULES_FOLDER}/" in f"/{path}/":
            raise UsageError(f"{typed} holds rule documents already")
        found += (
            _in_folder(rules, path) if os.path.isdir(os.path.join(rules.root, path)) else [path]
        )
    return list(dict.fromkeys(found))


def _relative(rules: RuleSet, typed: str) -> str:
    """A link keeps its own name, which says whose file it is."""
    folder, name = os.path.split(typed)
    real = locate(typed, rules.root, rules.base)
    if os.path.isfile(real) and os.path.islink(
        link := os.path.join(locate(folder, rules.root, rules.base), name)
    ):
        real = link
    path = relative_to(real, rules.root)
    if path is None:
        raise UsageError(f"{typed} is outside the repository", "Copy it into the repository first.")
    if not os.path.lexists(real) and all(each.source_path != path for each in rules.documents):
        raise FileError(f"{typed} does not exist")
    return path


def _in_folder(rules: RuleSet, folder: str) -> list[str]:
    prefix = f"{folder}/".lstrip("/")
    known = [path for path in find_sources(rules) if path.startswith(prefix)]
    if known or not folder:
        return known
    # The folder may be one that git ignores.
    walked = (
        posixpath.join(relative_to(parent, rules.root) or "", name)
        for parent, _, names in os.walk(os.path.join(rules.root, folder))
        for name in names
    )
    return sorted(
        path
        for path in walked
        if path.lower().endswith(MARKDOWN)
        and _is_ours_to_read(path[len(prefix) :])
        and (place_of(path) or not is_template(path))
    )


def _is_ours_to_read(path: str) -> bool:
    is_copy = ".claude/worktrees/" in path or f"/{RULES_FOLDER}/" in f"/{path}"
    return not is_copy and FOREIGN_FOLDERS.isdisjoint(path.split("/"))


def _existing(rules: RuleSet, paths: Sequence[str]) -> list[str]:
    return [path for path in paths if os.path.lexists(os.path.join(rules.root, path))]
