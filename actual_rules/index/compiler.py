"""Compiles a rules folder and its sources into the index's tables, reading only what changed."""

import marshal
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from actual_rules.config.team import followed_globs
from actual_rules.index.file_compiler import (
    Compiled,
    CompiledDocument,
    CompiledFile,
    Identity,
    SourceJob,
    compile_rule_file,
    compile_source,
    compiled_document,
    digest_of,
    read_rule_file,
    read_source,
)
from actual_rules.index.followed import Followed, Listing
from actual_rules.index.scan import FolderPlace, Stamp, stamps_of
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.packing import Packed, pack, unpack_document, unpack_scope
from actual_rules.model.records import Glob, Problem
from actual_rules.system.cache import Content, DamagedCacheError, TableFile
from actual_rules.system.changes import WorkTree
from actual_rules.system.parallel import map_on_all_cores
from actual_rules.system.repository import SETTINGS_FILE, relative_to

_SECOND_NS = 1_000_000_000
_CLOCK_TICK_NS = 20_000_000
_NOT_RULES = ("missing_rules_section", "empty")
_DOCUMENTS_PER_WORKER = 150
_SOURCES_PER_WORKER = 20
_Job = TypeVar("_Job")


class Compiler:
    def __init__(
        self, place: FolderPlace, listing: Listing, previous: TableFile | None, started_ns: int
    ) -> None:
        self.watched: dict[str, Stamp | None] = {}  # What lies outside the folder, and matters.
        self._place = place
        self._listing = listing
        self._tree = WorkTree(place.root, place.planned)
        self._started_ns = started_ns
        self._old = _Previous(previous, place)
        self.old_digest = self._old.digest
        self._files: dict[str, CompiledFile] = {}
        self._documents: dict[str, CompiledDocument] = {}
        self._unused: set[str] = set()  # The documents that others stand in for.
        self._passed_over: dict[str, str] = {}
        self._sources: dict[str, tuple[str, str]] = {}  # Each followed document's kind and slug.
        self._copies: dict[str, list[str]] = {}  # Version 1.0's, by source.
        self._errors: list[Problem] = []
        self._skipped: list[Problem] = []

    def tables(self, stamps: Mapping[str, Stamp], noticed: Sequence[str], is_top: bool) -> Content:
        """`stamps` are the folder's files'. Only the repository's own folder follows the config."""
        own = {f"{self._place.path}/{name}": stamps[name] for name in sorted(stamps)}
        self._compile_rule_files(own)
        noticed = [*noticed, *(p for p in self._old.noticed if os.path.lexists(self._at(p)))]
        followed = self._follow(self._globs() if is_top else Followed(), noticed)
        self._sort_problems()
        stamped = (*own.items(), *self.watched.items())
        used = {p: self._documents[p] for p in sorted(self._documents) if p not in self._unused}
        scopes = _active_scopes(used)
        listing = "".join(f"{path}\0{file.digest}\0" for path, file in self._files.items())
        summary = {
            "digest": digest_of(os.fsencode(f"{listing}{sorted(self._passed_over)}")),
            "errors": pack(tuple(self._errors)),
            "skipped": pack(tuple(self._skipped)),
            "active": sum(each.is_active for each in used.values()),
            "inferred": sum(each.is_active and not each.scope for each in used.values()),
            "followed": pack(followed._replace(named=frozenset(followed.named))),
            "unsettled": [path for path, stamp in stamped if stamp and self._is_recent(stamp)],
        }
        entries = {
            "files": {path: tuple(file) for path, file in self._files.items()},
            "documents": {path: each[:-1] for path, each in self._documents.items()},
            "digests": {path: each.digest for path, each in used.items()},
            "passed over": self._passed_over,
            "sources": self._sources,
            "copies": self._copies,
            "noticed": noticed,
            "scopes": scopes,
        }
        is_same = scopes == self._old.active_scopes
        return {
            "summary": {"": summary},
            "entries": entries,
            "documents": {path: each.data for path, each in used.items()},
            "unused": {path: self._documents[path].data for path in self._unused},
            "scopes": self._old.scopes if is_same else _scopes_by_prefix(scopes),
        }

    def _compile_rule_files(self, stamps: Mapping[str, Stamp]) -> None:
        jobs = {}
        for path, stamp in stamps.items():
            if not self._reuse(path, stamp, partial(read_rule_file, self._place)):
                old = self._old.files.get(path)
                jobs[path] = (self._place, path, old.header if old else None)
        self._run(compile_rule_file, jobs, _DOCUMENTS_PER_WORKER)
        self._files = {path: self._files[path] for path in stamps}

    def _globs(self) -> Followed:
        self.watched |= stamps_of(self._place.root, [SETTINGS_FILE])
        try:
            return Followed(followed_globs(self._tree))
        except ActualError as error:
            line = error.line if isinstance(error, ParseError) else 1
            self._errors.append(
                Problem(SETTINGS_FILE, line, "bad_config", error.message, error.fix)
            )
            return Followed()

    def _follow(self, followed: Followed, noticed: Sequence[str]) -> Followed:
        """Compile the sources that the config and the amendments name."""
        own = dict(self._files)
        named = {file.source for file in own.values() if file.role in ("amends", "copies")}
        if not (named or followed.globs.includes):
            return followed
        # A file that is added while git lists the tree must change a stamp that we have taken.
        watched = [*noticed, *followed.folders_to_watch(self._place.root, ())]
        self.watched |= stamps_of(self._place.root, watched)
        files = self._listing.files(fresh=bool(followed.globs.includes))
        spelt_out = {path for path in followed.spelt_out if not os.path.isdir(self._at(path))}
        found = followed.among([*files, *self._place.planned, *spelt_out])
        watched = [*found, *named, *followed.folders_to_watch(self._place.root, found)]
        self.watched = stamps_of(self._place.root, watched) | self.watched
        read_as, targets = self._one_name_each([*sorted(named), *found])
        amendments = defaultdict(list)
        for path, file in own.items():
            if file.role != "replaces" and file.source in read_as:
                amendments[read_as[file.source]].append((path, file.digest))
        sources = sorted(set(read_as.values()))
        self._compile_sources({path: tuple(amendments[path]) for path in sources}, files)
        self._relate(own, sources, named | spelt_out)
        return followed._replace(named=named | targets)

    def _one_name_each(self, paths: Sequence[str]) -> tuple[dict[str, str], set[str]]:
        """The name that each file is read under, its own if it has one; and the links' targets."""
        reals = {path: self._real(path) for path in paths}
        names: dict[str, str] = {}
        for path in sorted(reals, key=lambda path: reals[path] != path):
            if (first := names.setdefault(reals[path], path)) != path:
                self._passed_over[path] = f"it is the same file as {first}"
        return {path: names[real] for path, real in reals.items()}, names.keys() - reals.keys()

    def _real(self, path: str) -> str:
        try:
            return relative_to(self._tree.resolve(path), self._place.root) or path
        except (ActualError, ValueError):
            return path

    def _compile_sources(
        self, sources: Mapping[str, tuple[tuple[str, str], ...]], files: Sequence[str]
    ) -> None:
        jobs = {}
        for path, amendments in sources.items():
            old = self._old.files.get(path)
            stamp = None if self._real(path) in self._old.planned else self.watched[path]
            is_alike = old and old.amendments == amendments
            if not (is_alike and self._reuse(path, stamp, partial(read_source, self._tree))):
                jobs[path] = SourceJob(self._place, path, amendments, files)
        self._run(compile_source, jobs, _SOURCES_PER_WORKER)
        self._files |= {path: self._files.pop(path) for path in sources}

    def _relate(self, own: dict[str, CompiledFile], sources: list[str], named: set[str]) -> None:
        from actual_rules.index.relations import Exclusions, names_for

        applied = {name for path in sources for name in self._files[path].applied}
        self._skipped += self._orphans(own, applied)
        for path in sources:
            if copies := [each for each in self._files[path].applied if own[each].role == "copies"]:
                self._copies[path] = copies
        for path in applied:
            self._unused.update(_document_paths(own.pop(path)))
        exclusions, identities = Exclusions(own, named), []
        for path in sources:
            for each in map(Identity._make, self._files[path].identities):
                if reason := not self._files[path].applied and exclusions.reason(path, each):
                    self._passed_over[path] = reason
                    self._unused.update(each.paths)
                else:
                    identities.append(each)
        slugs = (Identity._make(each).slugs[0] for f in own.values() for each in f.identities)
        names = names_for(identities, slugs)
        self._sources = {
            each.paths[0]: (each.kind, names[each.paths[0]].slug) for each in identities
        }
        for path in sources:
            self._rename(path, names)

    def _orphans(self, own: Mapping[str, CompiledFile], applied: set[str]) -> Iterator[Problem]:
        for path, file in own.items():
            if file.role in ("amends", "copies") and path not in applied:
                effect = "changes nothing" if file.role == "amends" else "governs in its place"
                detail = f"its source {file.source} is gone or unreadable, so this file {effect}"
                yield Problem(path, 1, "missing_source", detail)

    def _rename(self, path: str, names: Mapping[str, Packed]) -> None:
        file = self._files[path]
        identities = list(map(Identity._make, file.identities))
        extracted = tuple((each.slugs[0], each.adr_id, each.status) for each in identities)
        new = tuple(
            tuple(names.get(each.paths[0], old))
            for each, old in zip(identities, extracted, strict=True)
        )
        if new == (file.names or extracted):
            return
        self._files[path] = file = file._replace(names=() if new == extracted else new)
        for each, (slug, adr_id, status) in zip(identities, new, strict=True):
            for name in each.paths:
                document = unpack_document(marshal.loads(self._documents[name].data))
                document = document._replace(
                    slug=slug, adr_id=adr_id, status=status, digest=file.version
                )
                self._documents[name] = compiled_document(document)

    def _reuse(self, path: str, stamp: Stamp | None, read: Callable[[str], bytes]) -> bool:
        old = self._old.files.get(path)
        if not old:
            return False
        try:
            is_unchanged = stamp and self._old.stamps.get(path) == stamp
            if not is_unchanged and old.digest != digest_of(read(path)):
                return False
        except (OSError, ParseError):
            return False
        self._files[path] = old
        self._documents |= {name: self._old.documents[name] for name in _document_paths(old)}
        return True

    def _run(
        self, function: Callable[[_Job], Compiled], jobs: dict[str, _Job], per_worker: int
    ) -> None:
        results = map_on_all_cores(function, list(jobs.values()), per_worker)
        for path, (file, documents) in zip(jobs, results, strict=True):
            self._files[path] = file
            self._documents |= documents

    def _sort_problems(self) -> None:
        for problem in (Problem._make(f.problem) for f in self._files.values() if f.problem):
            if problem.path.lower().endswith("/readme.md") and problem.kind in _NOT_RULES:
                detail = "a README with no rules"
                self._skipped.append(Problem(problem.path, 1, "ignored_file", detail))
            else:
                self._errors.append(problem)

    def _is_recent(self, stamp: Stamp) -> bool:
        """Whether the file could be edited again without its stamp changing.

        Such a file is compared by content until it has aged, as git does with its own index.
        """
        changed_ns = stamp[0] if os.name == "posix" else stamp[1]
        tick = _CLOCK_TICK_NS if changed_ns % _SECOND_NS else 2 * _SECOND_NS
        return changed_ns > self._started_ns - tick

    def _at(self, path: str) -> str:
        return f"{self._place.root}/{path}"


class _Previous:
    """What the last compilation left that can be used again."""

    def __init__(self, file: TableFile | None, place: FolderPlace) -> None:
        try:
            self._read(file, place)
        except DamagedCacheError:
            self._read(None, place)

    def _read(self, file: TableFile | None, place: FolderPlace) -> None:
        entries: dict[str, Any] = file.table("entries") if file else {}
        summary: dict[str, Any] = file.get("summary", "") if file else {}
        own, watched, planned = file.version if file else ({}, {}, {})
        data = file.table("documents") | file.table("unused") if file else {}
        self.digest: str | None = summary.get("digest")
        self.planned = {*planned, *place.planned}  # Then or now: their stamps say nothing.
        self.stamps = {f"{place.path}/{name}": stamp for name, stamp in own.items()} | watched
        self.stamps |= dict.fromkeys([*summary.get("unsettled", ()), *self.planned])
        self.files = {p: CompiledFile._make(each) for p, each in entries.get("files", {}).items()}
        self.documents = {
            path: CompiledDocument._make((*each, data[path]))
            for path, each in entries.get("documents", {}).items()
        }
        self.noticed: list[str] = entries.get("noticed", [])
        self.active_scopes = entries.get("scopes")
        self.scopes = file.table("scopes") if file else {}


def _document_paths(file: CompiledFile) -> list[str]:
    return [path for identity in file.identities for path in identity[0]]


def _active_scopes(documents: Mapping[str, CompiledDocument]) -> dict[str, bytes]:
    return {path: each.scope for path, each in documents.items() if each.is_active and each.scope}


def _scopes_by_prefix(scopes: dict[str, bytes]) -> dict[str, list[tuple[Packed, list[str]]]]:
    """A query for a file then reads only the globs whose literal prefix it has."""
    paths_by_scope: dict[bytes, list[str]] = {}
    for path, scope in scopes.items():
        paths_by_scope.setdefault(scope, []).append(path)
    table: dict[str, list[tuple[Packed, list[str]]]] = {}
    for scope, paths in paths_by_scope.items():
        unpacked = unpack_scope(marshal.loads(scope))
        by_prefix: dict[str, list[Glob]] = {}
        for glob in unpacked.includes:
            by_prefix.setdefault(glob.prefix, []).append(glob)
        for prefix, globs in by_prefix.items():
            narrowed = unpacked._replace(includes=tuple(globs))
            table.setdefault(prefix, []).append((pack(narrowed), paths))
    return table
