"""Compiles a rules folder into the index's tables, parsing only the files that changed."""

import hashlib
import marshal
import os
from typing import Any

from actual_rules.index.scan import Stamp
from actual_rules.model.errors import ParseError
from actual_rules.model.packing import Packed, pack, unpack_document, unpack_scope
from actual_rules.model.records import Glob, Problem, Scope
from actual_rules.system.cache import Content, DamagedCacheError, TableFile
from actual_rules.system.files import read_bytes
from actual_rules.system.parallel import map_on_all_cores

_SECOND_NS = 1_000_000_000
_CLOCK_TICK_NS = 20_000_000
_NOT_RULES = ("missing_rules_section", "empty")

# What is kept of each file: its digest; then its problem, or else whether it is active, the scope
# that it declares and its parsed header. The last two stay marshalled until they are needed.
Entry = tuple[str, Packed | None, bool, bytes | None, bytes | None]


def compile_folder(
    location: str,
    shown_as: str,
    package: str,
    stamps: dict[str, Stamp],
    started_ns: int,
    previous: TableFile | None,
) -> tuple[Content, bool]:
    """The tables, and whether they say anything other than `previous` did."""
    old_stamps, old_entries, old_documents, old_scopes, old_digest = _reusable(previous)
    entries: dict[str, Entry] = {}
    documents: dict[str, bytes] = {}
    to_parse = []
    for name in sorted(stamps):
        path, file = f"{shown_as}/{name}", f"{location}{os.sep}{name}"
        old = old_entries.get(path)
        if old and (old_stamps.get(name) == stamps[name] or old[0] == _digest_now(file)):
            entries[path] = old
            if path in old_documents:
                documents[path] = old_documents[path]
        else:
            to_parse.append((file, path, package, old[4] if old else None))
    for (_, path, _, _), (entry, document) in zip(
        to_parse, map_on_all_cores(_compile_file, to_parse), strict=True
    ):
        entries[path] = entry
        if document:
            documents[path] = document
    summary = _summary(dict(sorted(entries.items())))
    summary["unsettled"] = [name for name in stamps if _is_recent(stamps[name], started_ns)]
    scopes = _active_scopes(entries)
    is_same = scopes == _active_scopes(old_entries)
    content: Content = {
        "summary": {"": summary},
        "entries": {"": entries},
        "documents": documents,
        "scopes": old_scopes if is_same else _scopes_by_prefix(scopes),
    }
    return content, summary["digest"] != old_digest


def _is_recent(stamp: Stamp, now_ns: int) -> bool:
    """Whether the file could be edited again without its stamp changing.

    Such a file is compared by content until it has aged, as git does with its own index.
    """
    changed_ns = stamp[0] if os.name == "posix" else stamp[1]
    tick = _CLOCK_TICK_NS if changed_ns % _SECOND_NS else 2 * _SECOND_NS
    return changed_ns > now_ns - tick


def _reusable(
    previous: TableFile | None,
) -> tuple[dict[str, Stamp], dict[str, Entry], dict[str, bytes], dict[str, Any], str | None]:
    if previous:
        try:
            summary = previous.get("summary", "")
            stamps = previous.version | dict.fromkeys(summary["unsettled"])
            entries, documents = previous.get("entries", ""), previous.table("documents")
            scopes = previous.table("scopes")
        except DamagedCacheError:
            pass
        else:
            return stamps, entries, documents, scopes, summary["digest"]
    return {}, {}, {}, {}, None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_now(file: str) -> str | None:
    try:
        return _digest(read_bytes(file))
    except (OSError, ParseError):
        return None


def _compile_file(job: tuple[str, str, str, bytes | None]) -> tuple[Entry, bytes | None]:
    from actual_rules.parsing.document import as_problem, parse_document

    file, path, package, kept = job
    heads = {header: unpack_document(head) for header, head in marshal.loads(kept)} if kept else {}
    digest = ""
    try:
        data = read_bytes(file)
        digest = _digest(data)
        document = parse_document(data, path, package, heads)
    except ParseError as error:
        return (digest, pack(as_problem(error, path)), False, None, None), None
    except OSError as error:
        return (digest, pack(Problem(path, 1, "io", str(error.strerror))), False, None, None), None
    newest = marshal.dumps(pack((heads.popitem(),)))
    entry = (digest, None, document.active, _bare(document.scope), newest)
    return entry, marshal.dumps(pack(document))


def _bare(scope: Scope) -> bytes | None:
    """Without what only authors care about, equal scopes are stored and matched once."""
    bare = scope._replace(
        includes=tuple(glob._replace(written="", line=0) for glob in scope.includes),
        excludes=tuple(glob._replace(written="", line=0) for glob in scope.excludes),
    )
    # In marshal's version 2, equal values are equal bytes.
    return marshal.dumps(pack(bare), 2) if bare.includes else None


def _summary(entries: dict[str, Entry]) -> dict[str, Any]:
    errors, skipped = [], []
    for path, (_, problem, _, _, _) in entries.items():
        if not problem:
            continue
        if path.lower().endswith("/readme.md") and Problem._make(problem).kind in _NOT_RULES:
            skipped.append(pack(Problem(path, 1, "ignored_file", "a README with no rules")))
        else:
            errors.append(problem)
    active = [scope for _, _, is_active, scope, _ in entries.values() if is_active]
    listing = "".join(f"{path}\0{entry[0]}\0" for path, entry in entries.items())
    return {
        "digest": _digest(os.fsencode(listing)),
        "errors": errors,
        "skipped": skipped,
        "active": len(active),
        "inferred": active.count(None),
    }


def _active_scopes(entries: dict[str, Entry]) -> dict[str, bytes]:
    return {path: scope for path, (_, _, active, scope, _) in entries.items() if active and scope}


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
