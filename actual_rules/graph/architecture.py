"""An import graph as people look at it: by folder, and drawn in several formats."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from actual_rules.graph.graph import Edge
from actual_rules.graph.paths import folder_of, is_under, name_of, upwards
from actual_rules.graph.search import ordered
from actual_rules.model.text import one_line, printable

# A folder with this much of the code is shown opened, or the picture would be one box.
_SHARE_TO_OPEN = 0.4
_MOST_FILES_SHOWN = 12
_BROKEN_COLOUR = "#d1242f"


class Unresolved(NamedTuple):
    """An import that looks like the repository's own, and leads to no file."""

    path: str
    line: int
    module: str


class FolderEdge(NamedTuple):
    """The edges between two boxes. A box is `folder/`, `folder/*` for loose files, or a file."""

    importer: str
    imported: str
    edges: int
    broken: int
    rules: tuple[str, ...]

    @property
    def label(self) -> str:
        rules = ", ".join(key.rpartition("::")[2] for key in self.rules)
        return f"{self.edges} ({self.broken} against {rules})" if self.broken else str(self.edges)


class Architecture(NamedTuple):
    folder: str
    edges: Sequence[Edge]  # From the files in `folder`.
    broken: Mapping[tuple[str, str], tuple[str, ...]]  # The keys of the rules that an edge breaks.
    unresolved: Sequence[Unresolved]
    problems: Mapping[str, str]  # Manifests that could not be read, and why.

    def by_folder(self) -> list[FolderEdge]:
        """Importers come first, so that the list reads from the top layer down."""
        box = _Boxes(self).of
        grouped = defaultdict(list)
        for importer, imported, *_ in self.edges:
            grouped[box(importer), box(imported)].append(self.broken.get((importer, imported), ()))
        weights: dict[str, dict[str, int]] = defaultdict(dict)
        for (upper, lower), edges in grouped.items():
            weights[upper][lower] = len(edges)
        rank = {name: number for number, name in enumerate(ordered(weights))}
        found = (
            FolderEdge(*pair, len(each), sum(map(bool, each)), tuple(sorted(set().union(*each))))
            for pair, each in grouped.items()
        )
        # A rule can also be broken inside one box.
        shown = (each for each in found if each.importer != each.imported or each.broken)
        return sorted(shown, key=lambda each: (rank[each.importer], rank[each.imported]))

    def as_data(self) -> dict[str, Any]:
        return {
            "edges": [
                {"from": importer, "to": imported, "line": line, "types_only": types_only}
                for importer, imported, line, types_only in self.edges
            ],
            "violations": [
                {"from": importer, "to": imported, "line": line, "rules": list(rules)}
                for importer, imported, line, _ in self.edges
                if (rules := self.broken.get((importer, imported)))
            ],
            "unresolved": [each._asdict() for each in self.unresolved],
        }

    def as_mermaid(self) -> str:
        edges = self.by_folder()
        ids = _numbered(edges)
        lines = [f'  n{number}["{_for_mermaid(name)}"]' for name, number in ids.items()]
        lines += (
            f'  n{ids[each.importer]} -->|"{_for_mermaid(each.label)}"| n{ids[each.imported]}'
            for each in edges
        )
        if broken := ",".join(str(number) for number, each in enumerate(edges) if each.broken):
            lines.append(f"  linkStyle {broken} stroke:{_BROKEN_COLOUR},stroke-width:3px")
        return "\n".join(["flowchart TD", *lines])

    def as_dot(self) -> str:
        lines = ["digraph imports {", "  node [shape=box, style=rounded]"]
        for each in self.by_folder():
            mark = f', color="{_BROKEN_COLOUR}", fontcolor="{_BROKEN_COLOUR}", penwidth=2'
            ends = f"{_for_dot(each.importer)} -> {_for_dot(each.imported)}"
            lines.append(f"  {ends} [label={_for_dot(each.label)}{mark * bool(each.broken)}]")
        return "\n".join([*lines, "}"])

    def as_html(self) -> str:
        """One page that needs nothing else, and opens a folder on a click."""
        from actual_rules.templates.engine import bundled_source

        ids = _numbered(self.edges)
        edges = [
            (ids[importer], ids[imported], line, self.broken.get((importer, imported), ()))
            for importer, imported, line, _ in self.edges
        ]
        data = json.dumps(
            {"folder": self.folder, "files": list(ids), "edges": edges}, separators=(",", ":")
        )
        return bundled_source("graph.html").replace("GRAPH_DATA", data.replace("<", "\\u003c"))


class _Boxes:
    """Which box of the picture each file is in."""

    def __init__(self, architecture: Architecture) -> None:
        top = architecture.folder
        files = {path for edge in architecture.edges for path in edge[:2] if is_under(path, top)}
        self._loose = Counter(map(folder_of, files))
        sizes = Counter[str]()
        for folder, count in self._loose.items():
            sizes.update(dict.fromkeys(upwards(folder), count))
        self._open = {*upwards(top), *(f for f in sizes if sizes[f] > _SHARE_TO_OPEN * len(files))}
        # Opening a folder that holds only files shows no folders, which are what is asked for.
        if len(self._loose) > 1:
            self._open &= {*map(folder_of, sizes), *upwards(top)}
        self.of = cache(self._box)

    def _box(self, path: str) -> str:
        folder = folder_of(path)
        if closed := next((f for f in reversed(upwards(folder)) if f not in self._open), None):
            return f"{closed}/"
        is_shown = 0 < self._loose[folder] <= _MOST_FILES_SHOWN or len(self._loose) == 1
        return path if is_shown else f"{path.removesuffix(name_of(path))}*"


def _numbered(edges: Sequence[Edge | FolderEdge]) -> dict[str, int]:
    names = dict.fromkeys(name for edge in edges for name in (edge.importer, edge.imported))
    return {name: number for number, name in enumerate(names)}


def _for_mermaid(text: str) -> str:
    return "".join(c if c.isalnum() or c in " /.,-_()*" else f"#{ord(c)};" for c in printable(text))


def _for_dot(text: str) -> str:
    return json.dumps(one_line(printable(text)), ensure_ascii=False)
