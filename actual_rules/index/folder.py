"""One rules folder, compiled and cached. Opening it always reflects the files as they are now."""

import marshal
import os
import time
from typing import Any, Literal

from actual_rules.index.scan import scan_folder
from actual_rules.model.packing import unpack_document, unpack_scope
from actual_rules.model.records import Document, Problem, Scope
from actual_rules.system.cache import Content, DamagedCacheError, TableFile, Tables, open_tables
from actual_rules.system.files import is_within
from actual_rules.system.repository import folders_above, relative_to

Origin = Literal["cached", "built", "rebuilt"]


class RulesFolder:
    """The documents of one folder, whose scopes are confined to the folder `package`."""

    def __init__(self, root: str, location: str, package: str, *, rebuild: bool = False) -> None:
        self.location = location
        self.package = package
        self.path = relative_to(location, root) or location
        self.origin: Origin = "cached"
        self._scopes: dict[str, list[tuple[Scope, list[str]]]] = {}
        boundary = root if is_within(location, root) else location
        self._started_ns = time.time_ns()
        self._scan = scan_folder(location, self.path, boundary)
        name = f"rules\0{root}\0{location}\0{package}"
        self._previous = None if rebuild else open_tables(name)
        trusted = self._previous if self._previous and _is_settled(self._previous) else None
        self._tables = Tables(name, self._scan.stamps, self._compile, trusted)
        self._summary: dict[str, Any] = self._tables.get("summary", "")
        if rebuild:
            self.origin = "rebuilt"

    @property
    def digest(self) -> str:
        """Changes exactly when a file's name or content does."""
        return str(self._summary["digest"])

    @property
    def errors(self) -> list[Problem]:
        """The files that govern nothing because they could not be read."""
        return sorted([*self._scan.errors, *map(Problem._make, self._summary["errors"])])

    @property
    def skipped(self) -> list[Problem]:
        """The files that are not rule documents."""
        return sorted([*self._scan.skipped, *map(Problem._make, self._summary["skipped"])])

    def count(self, kind: Literal["active", "inferred"]) -> int:
        return int(self._summary[kind])

    def documents(self) -> list[Document]:
        """Every document that loaded, inactive ones included, by path."""
        packed = self._tables.table("documents")
        return [unpack_document(marshal.loads(packed[path])) for path in sorted(packed)]

    def digests(self) -> dict[str, str]:
        """The digest of every document that loaded, by path, without unpacking any."""
        entries = self._tables.get("entries", "")
        return {path: entries[path][0] for path in sorted(entries) if not entries[path][1]}

    def document(self, path: str) -> Document | None:
        packed = self._tables.get("documents", path)
        return unpack_document(marshal.loads(packed)) if packed else None

    def covering(self, file: str) -> list[str]:
        """The paths of the active documents whose header covers a file."""
        covering = {
            path
            for prefix in (*folders_above(file), file)
            for scope, paths in self._scopes_at(prefix)
            if scope.covers(file)
            for path in paths
        }
        return sorted(covering)

    def _scopes_at(self, prefix: str) -> list[tuple[Scope, list[str]]]:
        if prefix not in self._scopes:
            packed = self._tables.get("scopes", prefix) or ()
            self._scopes[prefix] = [(unpack_scope(scope), paths) for scope, paths in packed]
        return self._scopes[prefix]

    def _compile(self) -> Content:
        from actual_rules.index.compiler import compile_folder

        content, changed = compile_folder(
            os.path.realpath(self.location),
            self.path,
            self.package,
            self._scan.stamps,
            self._started_ns,
            self._previous,
        )
        if changed:
            self.origin = "built"
        return content


def _is_settled(file: TableFile) -> bool:
    try:
        return not file.get("summary", "")["unsettled"]
    except DamagedCacheError:
        return False
