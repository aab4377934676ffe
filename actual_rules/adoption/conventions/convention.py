"""A mined convention, and the parts of a rule that every kind needs."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from actual_rules.adoption.conventions.project_graph import ProjectGraph
from actual_rules.adoption.scoping import literal

_PACKAGE_ROOT = re.compile(r"^(?:.*/)?src/\w+/(?:java|kotlin)/|\.(?:java|kt)$")


class Convention(NamedTuple):
    """A rule that holds today for the files in `within`, other than those in `apart_from`."""

    key: str
    support: float  # What ranks it among its kind.
    title: str
    statement: str
    evidence: str
    checks: tuple[dict[str, Any], ...]  # Their globs start at `within`.
    within: str
    paths: str = "**"
    apart_from: tuple[str, ...] = ()  # Folders or files.
    implies: tuple[str, ...] = ()  # The keys of the conventions that it makes needless.


def glob_of(graph: ProjectGraph, folder: str, ending: str = "") -> str:
    """A glob from the project's folder."""
    inside = "" if folder == graph.project.path else literal(folder, graph.project.path)
    return f"{inside}/{ending}".strip("/")


def shown(place: str) -> str:
    """A place as people say it: in Java and Kotlin, as a package or class."""
    name = _PACKAGE_ROOT.sub("", place)
    return name.replace("/", ".") if not place.startswith(name) else place or "."


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    quoted = [f"`{name}`" for name in names]
    return f" {conjunction} ".join(filter(None, (", ".join(quoted[:-1]), quoted[-1])))
