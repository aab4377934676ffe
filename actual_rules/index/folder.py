"""One rules folder, compiled and cached. Opening it always reflects the files as they are now.

The repository's own folder also holds the documents of the sources that the config follows.
"""

import marshal
import os
import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Literal
from zlib import adler32, crc32

from actual_rules.index.followed import Followed, Listing
from actual_rules.index.scan import FolderPlace, Planned, scan_folder, stamps_of
from actual_rules.model.packing import unpack_document, unpack_scope
from actual_rules.model.records import Document, Problem, Scope
from actual_rules.system.cache import DamagedCacheError, TableFile, open_tables, save_tables
from actual_rules.system.files import is_within
from actual_rules.system.repository import RULES_FOLDER, folders_above, relative_to

CacheUse = Literal["cached", "built", "rebuilt"]
_PLANNED_STAMP = (0, 0, 0, 0)


class RulesFolder:
    """The documents of one folder, whose scopes are confined to the folder `package`."""

    def __init__(
        self,
        root: str,
        location: str,
        package: str,
        planned: Planned,
        listing: Listing,
        *,
        rebuild: bool = False,
    ) -> None:
        self.location = location
        self.package = package
        self.path = relative_to(location, root) or location
        self.origin: CacheUse = "cached"
        self.place = FolderPlace(root, location, self.path, package, planned)
        self._listing = listing
        self._name = f"rules\0{root}\0{location}\0{package}"
        self._scopes: dict[str, list[tuple[Scope, list[str]]]] = {}
        self._noticed: set[str] = set()
        self._started_ns = time.time_ns()
        self._scan = scan_folder(
            location, self.path, root if is_within(location, root) else location
        )
        for path, content in planned.items():
            self._plan(path, content)
        previous = None if rebuild else open_tables(self._name)
        if previous and (summary := self._summary_if_current(previous)):
            self._file, self._summary = previous, summary
        else:
            self._compile(previous)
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
        """The files that are not rule documents, and the amendments whose source is gone."""
        return sorted([*self._scan.skipped, *map(Problem._make, self._summary["skipped"])])

    @cached_property
    def followed(self) -> Followed:
        globs, named = self._summary["followed"]
        return Followed(unpack_scope(globs), named)

    def passed_over(self) -> dict[str, str]:
        """Why each followed source that has text gives no document."""
        return dict(self._read("entries", "passed over"))

    @property
    def names(self) -> list[str]:
        """Its Markdown files, by their path within it."""
        return list(self._scan.stamps)

    def kinds(self) -> dict[str, str]:
        """Whose file each followed source is, by its document's path."""
        return {path: kind for path, (kind, _) in self._read("entries", "sources").items()}

    def source_slugs(self) -> list[str]:
        return [slug for _, slug in self._read("entries", "sources").values()]

    def copies(self) -> dict[str, list[str]]:
        """The linked copies that version 1.0 made of each source, and that are not trimmed yet."""
        return dict(self._read("entries", "copies"))

    def count(self, kind: Literal["active", "inferred"]) -> int:
        return int(self._summary[kind])

    def documents(self) -> list[Document]:
        """Every document that loaded, inactive ones included, by path."""
        packed = self._read("documents")
        return [unpack_document(marshal.loads(packed[path])) for path in sorted(packed)]

    def digests(self) -> dict[str, str]:
        """The digest of every document that loaded, by path, without unpacking any."""
        return dict(self._read("entries", "digests"))

    def document(self, path: str) -> Document | None:
        packed = self._read("documents", path)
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

    def notice_in(self, folders: Iterable[str]) -> None:
        """Take in a source that has appeared in one of these folders, such as an AGENTS.md."""
        if names := self.followed.names_at_any_depth:
            unseen = set(folders) - self._noticed
            self._noticed |= unseen
            paths = (f"{folder}/{name}".lstrip("/") for folder in unseen for name in names)
            self._watch([path for path in paths if os.path.lexists(f"{self.place.root}/{path}")])

    def notice_among(self, files: Sequence[str]) -> None:
        """Take in the sources that have appeared anywhere, given the repository's files."""
        self._watch(self.followed.among(files, known=self._file.version[1]))

    def _watch(self, paths: Sequence[str]) -> None:
        if new := [path for path in paths if path not in self._file.version[1]]:
            self._compile(self._file, new)

    def _plan(self, path: str, content: bytes | None) -> None:
        name = path.removeprefix(f"{self.path}/")
        if name == path or not name.lower().endswith(".md"):
            return
        if content is None:
            self._scan.stamps.pop(name, None)
        else:
            self._scan.stamps[name] = _PLANNED_STAMP

    def _summary_if_current(self, file: TableFile) -> dict[str, Any] | None:
        watched = stamps_of(self.place.root, file.version[1])
        try:
            summary = file.get("summary", "") if file.version == self._version(watched) else None
        except DamagedCacheError:
            return None
        return summary if summary and not summary["unsettled"] else None

    def _version(self, watched: object) -> tuple[object, ...]:
        planned = self.place.planned.items()
        sums = {path: data and (crc32(data), adler32(data)) for path, data in planned}
        return self._scan.stamps, watched, sums

    def _read(self, table: str, key: str | None = None) -> Any:
        """One entry, or the whole table."""
        try:
            return self._file.table(table) if key is None else self._file.get(table, key)
        except DamagedCacheError:
            self._compile(None)
            return self._read(table, key)

    def _scopes_at(self, prefix: str) -> list[tuple[Scope, list[str]]]:
        if prefix not in self._scopes:
            packed = self._read("scopes", prefix) or ()
            self._scopes[prefix] = [(unpack_scope(scope), paths) for scope, paths in packed]
        return self._scopes[prefix]

    def _compile(self, previous: TableFile | None, noticed: Sequence[str] = ()) -> None:
        from actual_rules.index.compiler import Compiler

        compiler = Compiler(self.place, self._listing, previous, self._started_ns)
        content = compiler.tables(self._scan.stamps, noticed, self.path == RULES_FOLDER)
        self._file = save_tables(self._name, self._version(compiler.watched), content)
        self._summary = content["summary"][""]
        self._scopes.clear()
        if self.digest != compiler.old_digest:
            self.origin = "built"
