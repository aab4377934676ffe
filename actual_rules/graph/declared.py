"""Finding files by the dotted names that they declare, as Java, Kotlin and C# do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from actual_rules.graph.imports import EVERY_MEMBER

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

_MAX_PARTS = 32


class DeclaredNames:
    def __init__(self, sources: "Sources", paths: Iterable[str]) -> None:
        self._files: dict[str, list[str]] = defaultdict(list)
        self._members: dict[str, dict[str, None]] = defaultdict(dict)
        for path in paths:
            for name, _ in sources.declarations(path):
                if not name.endswith(EVERY_MEMBER):
                    self._files[name].append(path)
                    self._members[name.rpartition(".")[0]][path] = None
        self.namespaces = {outer for name in self._members for outer in _prefixes(name)}
        self.parts = {name.rpartition(".")[2] for name in (*self._files, *self.namespaces)}

    def files_of(self, name: str) -> Sequence[str]:
        return self._files.get(name, ())

    def files_in(self, namespace: str) -> Sequence[str]:
        return tuple(self._members.get(namespace, ()))

    def innermost(self, name: str, longer_than: int = 0) -> Sequence[str]:
        """The files that declare a name, or the type that it is a member of."""
        known = (p for p in _prefixes(name) if len(p) > longer_than and p in self._files)
        return self.files_of(next(known, ""))


def _prefixes(name: str) -> list[str]:
    parts = name.split(".", _MAX_PARTS)
    return [".".join(parts[:count]) for count in range(len(parts), 0, -1)]
