"""Finding the files that could be followed as sources."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from actual_rules.extraction.places import (
    MARKDOWN,
    OTHER_MARKUP,
    is_adr_path,
    is_template,
    may_hold_contracts,
    place_of,
)
from actual_rules.graph.file_roles import is_product
from actual_rules.index.followed import may_be_source
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.model.errors import ActualError, FileError, UsageError
from actual_rules.parsing.globs import literal
from actual_rules.system.files import decode
from actual_rules.system.repository import FOREIGN_FOLDERS, RULES_FOLDER, locate, relative_to

_CONTRACT = re.compile(rb"\[\s*(?:tool\.importlinter|importlinter:contract)")


class NamedSources(NamedTuple):
    files: list[str]  # Named one by one, and so read whatever they hold.
    in_folders: list[str]
    globs: list[str]  # For the folders that hold plain Markdown.
    globbed: set[str]  # What those cover.


def find_sources(rules: RuleSet) -> list[str]:
    """Every file that a known tool loads, every ADR, and import-linter's contracts."""
    loaded = (path for path in rules.files if place_of(path) and may_be_source(path))
    contracts = (path for path in rules.files if _has_contracts(rules, path))
    found = sorted({*loaded, *contracts, *adr_paths(rules)})
    return [path for path in found if os.path.lexists(f"{rules.root}/{path}")]


def _has_contracts(rules: RuleSet, path: str) -> bool:
    """Those of a test's sample project are not the team's."""
    if not (may_hold_contracts(path) and may_be_source(path) and is_product(path)):
        return False
    with suppress(ActualError, OSError):
        return _CONTRACT.search(rules.tree.read(path) or b"") is not None
    return False


def unfollowed_sources(rules: RuleSet) -> dict[str, int]:
    """How many there are in each folder for rules or records, or 1 for a file that lies alone."""
    paths = (path for path in find_sources(rules) if not rules.is_followed(path))
    groups = defaultdict(list)
    for path in sorted(paths, key=lambda path: path.count("/")):
        place = place_of(path)
        groups[path if place and place.kind == "context" else posixpath.dirname(path)].append(path)
    return {f"{at}/" if paths[1:] else paths[0]: len(paths) for at, paths in groups.items()}


def adr_paths(rules: RuleSet) -> list[str]:
    """The files that lie where records are kept, less indexes, templates and test data."""
    named: tuple[str, ...] = ()
    with suppress(ActualError, OSError):  # adr-tools keeps its folder's name in this file.
        if name := decode(rules.tree.read(".adr-dir") or b"").strip():
            named = (f"{posixpath.normpath(name)}/",)
    return [path for path in rules.files if is_adr_path(path, named) and may_be_source(path)]


def named_sources(rules: RuleSet, paths: Sequence[StrPath]) -> NamedSources:
    """A named file is always read. A folder gives its known sources, or else all its prose."""
    named = NamedSources([], [], [], set())
    for typed in paths:
        path = _relative(rules, os.fspath(typed))
        if f"/{RULES_FOLDER}/" in f"/{path}/":
            raise UsageError(f"{typed} holds rule documents already")
        if os.path.isdir(os.path.join(rules.root, path)):
            _add_folder(rules, path, named)
        else:
            named.files.append(path)
    return named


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


def _add_folder(rules: RuleSet, folder: str, named: NamedSources) -> None:
    prefix = f"{folder}/".lstrip("/")
    known = [path for path in find_sources(rules) if path.startswith(prefix)]
    named.in_folders.extend(known)
    if known or not folder:
        return
    listed = set(rules.files)
    for parent, inner, names in os.walk(os.path.join(rules.root, folder)):
        inner[:] = sorted(set(inner) - FOREIGN_FOLDERS)
        for name in sorted(names):
            path = posixpath.join(relative_to(parent, rules.root) or "", name)
            ending = posixpath.splitext(name)[1]
            if ending.lower() not in (*MARKDOWN, *OTHER_MARKUP) or is_template(path):
                continue
            if path in listed and may_be_source(path):
                named.in_folders.append(path)
                named.globs.append(f"{literal(folder)}/**/*{ending}")
                named.globbed.add(path)
            else:  # No wildcard reaches a file that git ignores.
                named.files.append(path)
