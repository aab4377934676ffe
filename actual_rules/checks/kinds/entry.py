"""`entry` checks: the only files of a folder that may be imported from outside it."""

from collections.abc import Iterator

from actual_rules.checks.architecture.matcher import (
    TYPES,
    BadImport,
    GraphMatcher,
    Step,
    identity,
    pattern_errors,
    reached,
)
from actual_rules.checks.matcher import Key
from actual_rules.checks.source import CheckError
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.imports import Dependency
from actual_rules.graph.parts import anchored, as_list
from actual_rules.graph.paths import folder_of, is_under, name_of, upwards
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.globs import compile_globs


class EntryMatcher(GraphMatcher):
    keys = {"entry": Key(list[str], "Globs of entry files, such as `src/*/index.ts`."), **TYPES}
    modes = ("require",)

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        self._patterns = as_list(check.value)
        with pattern_errors("entry"):
            self._entries = [g for each in self._patterns for g in anchored(each, scope.root)]
            folders = dict.fromkeys(folder_of(glob.text) for glob in self._entries)
            self._folders = [glob for each in folders for glob in compile_globs(f"/{each}")]
        if "" in folders or scope.root in folders:
            fix = "Write the folder too, as in `src/features/*/index.ts`."
            raise CheckError("an `entry` must be a file inside a folder", fix, ("entry",))

    def faults(
        self, graph: ImportGraph, path: str, imports: list[Dependency]
    ) -> Iterator[BadImport]:
        for dependency in imports if self.covers(path) else ():
            folders = [self._entered(graph, path, file) for file in dependency.files]
            # A Go package is imported whole, so one entry among its files will do.
            if folders and all(folders):
                ways = ", ".join(self._entries_of(graph, folders[0])) or "its entry"
                reason = f"{reached([Step(path, dependency)])}, but {folders[0]} may be imported"
                yield BadImport(dependency, f"{reason} only through {ways}", identity(dependency))

    def _entered(self, graph: ImportGraph, importer: str, file: str) -> str:
        """The guarded folder that an import enters by another file than its entry, if any."""
        for folder in graph.sources.memo(self._guarded_above, graph, folder_of(file)):
            # Rust keeps a module's own code in `a.rs`, beside its folder `a`.
            if not is_under(importer, folder) and importer != f"{folder}.rs":
                return "" if self._is_entry(file) else folder
        return ""

    def _guarded_above(self, graph: ImportGraph, folder: str) -> list[str]:
        """Outermost first. `**` guards only the folders that have an entry."""
        return [
            each
            for each in reversed(upwards(folder)[:-1])
            for glob in self._folders
            if glob.matches(f"{each}/x" if glob.text.endswith("**") else each)
            and (
                self._entries_of(graph, each)
                if "**" in glob.text
                else glob.text.count("/") == each.count("/")
            )
        ]

    def _entries_of(self, graph: ImportGraph, folder: str) -> list[str]:
        return [name_of(f) for f in graph.sources.folders.get(folder, ()) if self._is_entry(f)]

    def _is_entry(self, file: str) -> bool:
        names = (file, file.rpartition(".")[0])
        return any(glob.matches(name) for glob in self._entries for name in names)


MATCHER = EntryMatcher
