"""The import graph of one version of a repository.

Only what a question needs is read and resolved. Outlines are cached, and are resolved afresh in
each run, so that no edit to a manifest can leave a stale edge behind.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from actual_rules.graph.imports import Dependency
from actual_rules.graph.languages import (
    Language,
    Resolver,
    language_named,
    may_have_imports,
    outline_of,
)
from actual_rules.graph.sources import Sources
from actual_rules.system.file_tree import FileTree
from actual_rules.system.parallel import Progress


class Edge(NamedTuple):
    """One file imports another, first at `line`. `types_only` holds for all its imports of it."""

    importer: str
    imported: str
    line: int
    types_only: bool


class ImportGraph:
    def __init__(self, tree: FileTree) -> None:
        self.sources = Sources(tree, outline_of, may_have_imports)
        self._resolvers: dict[str, Resolver] = {}
        self._resolved: dict[str, tuple[Language | None, list[Dependency]]] = {}

    @staticmethod
    def of(tree: FileTree) -> "ImportGraph":
        """The graph that every check of this tree shares."""
        return tree.shared(ImportGraph, lambda: ImportGraph(tree))

    @cached_property
    def paths(self) -> list[str]:
        """The files that may import something."""
        return list(filter(may_have_imports, self.sources.paths))

    def language(self, path: str) -> Language | None:
        return self._resolve(path)[0]

    def dependencies(self, path: str) -> list[Dependency]:
        """What a file imports, libraries included, in order of line."""
        return self._resolve(path)[1]

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterable[str]:
        language = self.language(path)
        assert language
        return self._resolvers[language.name].other_names(path, dependency, loosely=loosely)

    def edges_from(self, path: str) -> list[Edge]:
        edges: dict[str, Edge] = {}
        for dependency in self.dependencies(path):
            found = dependency.found
            for file in dependency.files:
                if file not in edges or (edges[file].types_only and not found.types_only):
                    edges[file] = Edge(path, file, found.line, found.types_only)
        edges.pop(path, None)
        return list(edges.values())

    def edges(self, progress: Progress | None = None) -> Iterator[Edge]:
        self.sources.prefetch(self.paths, progress)
        return (edge for path in self.paths for edge in self.edges_from(path))

    def _resolve(self, path: str) -> tuple[Language | None, list[Dependency]]:
        if path not in self._resolved:
            outline = self.sources.outline(path) if may_have_imports(path) else None
            self._resolved[path] = None, []
            if outline and outline.imports:
                language = language_named(outline.language)
                if language.name not in self._resolvers:
                    self._resolvers[language.name] = language.resolver(self.sources)
                resolved = self._resolvers[language.name].resolve(path, outline.imports)
                self._resolved[path] = language, sorted(resolved, key=lambda each: each.found.line)
        return self._resolved[path]
