"""What a source's document depends on other files for: its slug, its id and its status."""

import posixpath
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from actual_rules.extraction.adrs import number_of, superseded
from actual_rules.extraction.places import is_adr_path, is_template, place_of
from actual_rules.index.file_compiler import CompiledFile, Identity
from actual_rules.system.repository import folders_above

# On a disk that ignores case, an agent would load `claude.md` as its own context file.
_CONTEXT_NAMES = ("agents", "claude", "gemini")
_SHORTEST_GENERATED_ID = 31  # A number is shared by unrelated records; a generated id is not.


class Names(NamedTuple):
    slug: str
    adr_id: str | None
    status: str | None


def free_slug(wanted: Sequence[str], taken: Container[str]) -> str:
    """The first wanted slug that is free, else the last with a number. `taken` is lower-case."""
    wanted = [f"{slug}-md" if slug.lower() in _CONTEXT_NAMES else slug for slug in wanted]
    numbered = (f"{wanted[-1]}-{number}" for number in count(2))
    return next(slug for slug in chain(wanted, numbered) if slug.lower() not in taken)


def names_for(identities: Sequence[Identity], taken: Iterable[str]) -> dict[str, Names]:
    """By each identity's first path. `taken` are the slugs of the team's own documents."""
    records = {each.paths[0]: each for each in identities if each.kind == "adr"}
    replaced = superseded(
        (path, each.adr_id or "", each.status, each.supersedes) for path, each in records.items()
    )
    ids = _distinct_ids({path: each.adr_id or "" for path, each in records.items()})
    used = {"readme", *map(str.lower, taken)}
    names = {}
    for each in sorted(identities, key=lambda each: not each.is_named):
        path, slug = each.paths[0], each.slugs[0] if each.is_named else free_slug(each.slugs, used)
        used.add(slug.lower())
        status = "superseded" if path in replaced else each.status
        names[path] = Names(slug, ids.get(path) or each.adr_id, status)
    return names


def _distinct_ids(ids: Mapping[str, str]) -> dict[str, str]:
    """Each folder numbers its own records, so all but the shallowest add their folder."""
    owners: dict[str, str] = {}
    distinct = {}
    for path in sorted(ids, key=lambda path: path.count("/")):
        folder = posixpath.dirname(path)
        is_first = owners.setdefault(number_of(ids[path]), folder) == folder
        distinct[path] = ids[path] if is_first else f"{folder}/{ids[path]}"
    return distinct


def records_folder(path: str) -> str | None:
    """The outermost folder above a file that is named as one for decision records."""
    return next((folder for folder in folders_above(path) if is_adr_path(f"{folder}/x.md")), None)


class Exclusions:
    """Tells why a file that a glob covers gives no document."""

    def __init__(self, own: Mapping[str, CompiledFile], spelt_out: Container[str]) -> None:
        self._spelt_out = spelt_out
        self._holders: dict[object, str] = {}
        for path, file in own.items():
            for each in map(Identity._make, file.identities if file.role != "copies" else ()):
                self._holders[file.source if file.role == "replaces" else None] = path
                self._holders["id", each.adr_id, each.root] = path
                # A generated v1 document has its record's title, and its id's start ends the slug.
                self._holders["title", each.title, each.slugs[0].rpartition("-")[2][:4]] = path

    def reason(self, path: str, each: Identity) -> str | None:
        adr_id, keys = each.adr_id or "", list[object]()
        if len(adr_id) >= _SHORTEST_GENERATED_ID or each.paths[0] != path:
            keys.append(("id", adr_id, each.root))
        if each.kind == "adr":
            keys += [path, ("title", each.title, adr_id[:4])]
        if holder := next(filter(None, map(self._holders.get, keys)), None):
            return f"{holder} holds its rules already"
        if path in self._spelt_out or place_of(path):
            return None
        is_record = each.kind == "adr" and is_adr_path(path)
        if is_template(path) or (not is_record and records_folder(path)):
            return "it states no decision; name the file to follow it all the same"
        return None
