"""A repository's architecture decision records: where they are, and which are in force."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from actual_rules.importing.sources.files import MARKDOWN, read_source
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError
from actual_rules.parsing.adr.record import Adr, parse_adr
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import decode
from actual_rules.system.repository import FOREIGN_FOLDERS

_PLACE = re.compile(
    r"(?:^|/)(?:[._]?(?:adrs?|madr|agdrs?|decisions|(?:[\w-]+[-_])?decision[-_]?(?:records?|logs?)"
    r"|(?:architectur\w+|arch|design|tech\w*)[-_](?:decisions?|adrs?))/.*|adr[-_]?\d[^/]*)"
    r"\.(?:md|markdown|mdx|adoc|rst)$",
    re.IGNORECASE,
)
_NOT_A_RECORD = re.compile(
    r"(?:^|/)(?:readme|_?index|toc|summary|agents|claude|(?:[\dx]+[-_]|adr[-_\dx]*|_)?template[\w-]*)\.\w+$"
    r"|(?:^|/)(?:\.actual|templates?|fixtures?|testdata|(?:[\w-]+[-_])?tests?|__\w+__)/",
    re.IGNORECASE,
)


def adr_paths(rules: RuleSet) -> list[str]:
    """The files that lie where records are kept, less indexes, templates and test data."""
    named = tuple(_named_folders(rules))
    return [
        path
        for path in rules.files
        if path.endswith((*MARKDOWN, ".MD", ".adoc", ".rst"))
        and (_PLACE.search(path) or path.startswith(named))
        and not _NOT_A_RECORD.search(path)
        and FOREIGN_FOLDERS.isdisjoint(path.split("/"))
    ]


def read_adrs(rules: RuleSet, also: Iterable[str] = ()) -> list[Adr]:
    """Every readable record, by path, with distinct ids and with supersession resolved.

    A record is superseded when it says so, or when one in force says that it replaces it.
    """
    tree, adrs = WorkTree(rules.root), []
    for path in sorted({*adr_paths(rules), *also}):
        with suppress(ActualError, OSError):
            source = read_source(tree, path)
            adr = parse_adr(source.text, path) if source and source.text.strip() else None
            if adr and (adr.has_record_shape or _is_filed(adr)):
                adrs.append(adr)
    return _with_distinct_ids(_with_supersession(adrs))


def is_template(path: str) -> bool:
    return _NOT_A_RECORD.search(posixpath.basename(path)) is not None


def _is_filed(adr: Adr) -> bool:
    """A file among the records is one if it has a number or a status, whatever its headings."""
    return bool(_PLACE.search(adr.path) and (adr.stated_status or _number(adr.id)[:1].isdigit()))


def _named_folders(rules: RuleSet) -> Iterable[str]:
    """adr-tools keeps its folder's name in `.adr-dir`."""
    with suppress(ActualError, OSError):
        if name := decode(WorkTree(rules.root).read(".adr-dir") or b"").strip():
            yield f"{posixpath.normpath(name)}/"


def _number(name: str) -> str:
    """`ADR-0012` and `12` are the same id."""
    return re.sub(r"^(?:[a-z]{2,5}[ _-]?)?#?0*(?=\d+$)", "", name.lower())


def _with_supersession(adrs: Sequence[Adr]) -> list[Adr]:
    by_name: dict[str, list[str]] = defaultdict(list)
    for adr in adrs:
        folder = posixpath.dirname(adr.path)
        for name in {
            adr.path,
            posixpath.splitext(adr.path)[0],
            posixpath.join(folder, _number(adr.id)),
        }:
            by_name[name].append(adr.path)

    def resolved(adr: Adr, names: Sequence[str]) -> tuple[str, ...]:
        folder, paths = posixpath.dirname(adr.path), []
        for name in names:
            spellings = (name, posixpath.basename(name), _number(name))
            found = (by_name.get(posixpath.normpath(posixpath.join(folder, s))) for s in spellings)
            # A number that two records share names neither for certain.
            paths.append(next((each[0] for each in found if each and len(each) == 1), name))
        return tuple(path for path in dict.fromkeys(paths) if path != adr.path)

    adrs = [
        adr._replace(
            supersedes=resolved(adr, adr.supersedes), superseded_by=resolved(adr, adr.superseded_by)
        )
        for adr in adrs
    ]
    successors: dict[str, list[str]] = defaultdict(list)
    for adr in adrs:
        for path in (
            adr.supersedes if adr.status in ("accepted", "superseded", "deprecated") else ()
        ):
            successors[path].append(adr.path)
    return [
        adr._replace(status="superseded", superseded_by=tuple(successors[adr.path]))
        if adr.path in successors
        else adr
        for adr in adrs
    ]


def _with_distinct_ids(adrs: Sequence[Adr]) -> list[Adr]:
    """Each folder numbers its own records, so all but the shallowest add their folder."""
    owners: dict[str, str] = {}
    for adr in sorted(adrs, key=lambda adr: adr.path.count("/")):
        owners.setdefault(_number(adr.id), posixpath.dirname(adr.path))
    return [
        adr
        if owners[_number(adr.id)] == (folder := posixpath.dirname(adr.path))
        else adr._replace(id=f"{folder}/{adr.id}")
        for adr in adrs
    ]
