"""C#'s global `using` directives, which open a namespace for every file of a project.

Results are remembered by a check and a file's text, so the directives become part of the check.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.graph.imports import Import
from actual_rules.graph.languages import imports_of
from actual_rules.model.records import Check
from actual_rules.system.repository import folders_above

# For each folder, a namespace or type with its binding: `[module, member, local]`.
GlobalUsings = Mapping[str, Sequence[Sequence[str]]]

_OPTION = "global_usings"
_PROJECT = ".csproj"
# Reading every C# file would be too slow for a hook, so only the usual places are read.
_HOLDER = re.compile(r"(\.csproj|directory\.build\.props|(usings?|imports|globals)\.cs)$", re.I)


def global_usings_of(change: TreeChange) -> GlobalUsings:
    if change.revisions and not any(path.endswith(".cs") for path in change.paths):
        return {}
    tree = change.after
    holders = [
        p for p in tree.paths if p.endswith((".cs", _PROJECT, ".props")) and _HOLDER.search(p)
    ]
    projects = {posixpath.dirname(path) for path in holders if path.endswith(_PROJECT)}
    usings: dict[str, list[list[str]]] = defaultdict(list)
    for path in holders:
        is_code, above = path.endswith(".cs"), folders_above(path)
        folder = max(projects.intersection(above), default="") if is_code else above[-1]
        text = (tree.read(path) or b"").decode(errors="replace")
        for each in imports_of(path if is_code else _PROJECT, text):
            if each.form == "global":
                usings[folder] += [[each.module, *binding] for binding in each.bindings]
    return usings


def with_global_usings(check: Check, usings: GlobalUsings) -> Check:
    return check.with_options({**check.options, _OPTION: usings}) if usings else check


def has_global_usings(options: Mapping[str, GlobalUsings]) -> bool:
    return _OPTION in options


def global_imports(options: Mapping[str, GlobalUsings], path: str) -> list[Import]:
    """Those of a check's global directives that hold for a file."""
    if not (path.endswith(".cs") and (usings := options.get(_OPTION))):
        return []
    found = (each for folder in folders_above(path) for each in usings.get(folder, ()))
    return [Import(module, 1, 1, ((member, local),)) for module, member, local in found]
