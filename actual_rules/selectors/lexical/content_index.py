"""Finds the repository's files whose path and text are most like a query, by BM25.

Reading every file takes seconds, so the index has two segments: a large one that is built rarely,
and a small one for the files that have changed since. Results are the same however the files are
divided between them.
"""

import heapq
import math
import os
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING
from zlib import adler32, crc32

from actual_rules.index.ruleset import RuleSet
from actual_rules.selectors.file_kinds import is_inert
from actual_rules.selectors.lexical.inverted_index import MAX_TEXTS, IndexBuilder, InvertedIndex
from actual_rules.selectors.lexical.words import Bag, squashed, stem, terms
from actual_rules.system.cache import Content, Tables, cached, cached_tables
from actual_rules.system.files import stamp_of
from actual_rules.system.git import GitError, git

if TYPE_CHECKING:
    from actual_rules.system.file_tree import DiskTree

FILE_BYTES = 60_000
# Past this many files, less of each is read, so that the index builds in bounded time.
_MANY_FILES = 30_000
_OPENING_BYTES = 4_000
_MOST_RECENT = 300  # Changed files, before the large segment is built again.
_RESULTS = 50
_QUERY_TERMS = 80
_OPENING_TERMS = 10  # A plan, like a commit message, says first what it is about.
# A term that more files have than both of these costs the most time, and tells the least.
_COMMON_SHARE, _COMMON_FILES = 0.3, 1000

# BM25's constants. A fixed usual length keeps each file's postings independent of the others.
_K1, _B, _USUAL_TOKENS = 1.2, 0.75, 280
_NAME_COUNT = 3  # A term of the file's name counts as this many in its text.
_NAME_SHARE = 1 / 3
_SIZE_POWER = 0.04  # Long files change more often.
_INERT_WEIGHT = 0.87  # Prose and data speak of many things that they do not implement.

_TOKEN_BYTES = 64
_SEPARATORS = re.sub(rb"[^\w\x80-\xff-]", b" ", bytes(range(256)))


def searchable(files: Iterable[str]) -> list[str]:
    """Rule files are named after their subject, and no plan about that subject edits them."""
    return [file for file in files if ".actual/" not in file]


def checksum(data: bytes) -> tuple[int, int]:
    return crc32(data), adler32(data)


class ContentIndex:
    def __init__(self, rules: RuleSet) -> None:
        self._root = rules.root
        self._files = searchable(rules.files)[:MAX_TEXTS]
        self._limit = FILE_BYTES if len(self._files) <= _MANY_FILES else _OPENING_BYTES
        self._versions = _FileVersions(rules, self._files)
        self._older_paths = self._files
        self._open(rebuild=rules.rebuild)
        if self._recent.get("summary", "is_too_large"):
            self._older_paths = self._files
            self._open(rebuild=True)

    def search(self, query: Bag, without: Container[str] = ()) -> dict[str, float]:
        """The best files, in order, with their scores."""
        paths, outdated = self._recent.get("summary", "paths"), self._recent.get("summary", "stale")
        older, recent = (
            InvertedIndex(partial(t.get, "terms")) for t in (self._older, self._recent)
        )
        size = len(self._files)
        weights = {}
        for term, emphasis in _emphases(query).items():
            holders = older.count(term, without=outdated) + recent.count(term)
            if 0 < holders <= max(_COMMON_SHARE * size, _COMMON_FILES):
                weights[term] = emphasis * math.log(1 + (size - holders + 0.5) / (holders + 0.5))
        scored = [(-s, paths[number]) for number, s in recent.scores(weights).items()]
        names = self._older_paths
        scored += [(-s, names[n]) for n, s in older.scores(weights).items() if n not in outdated]
        kept = (each for each in scored if each[1] not in without)
        return {path: -score for score, path in heapq.nsmallest(_RESULTS, kept)}

    def _open(self, *, rebuild: bool) -> None:
        name = f"contents\0{self._root}"
        if rebuild:
            self._older = Tables(name, self._limit, self._build_older, None)
        else:
            self._older = cached_tables(name, self._limit, self._build_older)
        self._older_paths = self._older.get("paths", "")
        version = (self._older.get("checksum", ""), self._limit, self._versions.summary)
        self._recent: Tables = cached_tables(f"recent {name}", version, self._build_recent)

    def _build_older(self) -> Content:
        """A segment found damaged during a search is built again for the same paths."""
        paths = self._older_paths
        versions = list(map(self._versions.of, paths))
        return {
            "paths": {"": paths},
            "versions": {"": versions},
            "checksum": {"": checksum(os.fsencode("\0".join([*paths, *versions])))},
            "terms": self._terms_of(paths),
        }

    def _build_recent(self) -> Content:
        now = {path: self._versions.of(path) for path in self._files}
        then = dict(zip(self._older_paths, self._older.get("versions", ""), strict=True))
        paths = [path for path in now if now[path] != then.get(path)]
        stale = {number for number, path in enumerate(then) if then[path] != now.get(path)}
        if max(len(paths), len(stale)) > _MOST_RECENT:
            return {"summary": {"is_too_large": True}}
        return {"summary": {"paths": paths, "stale": stale}, "terms": self._terms_of(paths)}

    def _terms_of(self, paths: Sequence[str]) -> Mapping[str, object]:
        from actual_rules.system.secrets import looks_like_secret

        builder, tree = IndexBuilder(), _disk_tree(self._root)
        keys_of = lru_cache(maxsize=1 << 17)(_keys_of)
        for number, path in enumerate(paths):
            text = b"" if looks_like_secret(path) else (tree.read(path) or b"")[: self._limit]
            builder.add(number, _strengths(path, b"" if b"\0" in text else text, keys_of))
        return builder.table(shards=len(paths) + 1)


class _FileVersions:
    """Git's id for each file that is as it was staged, and the size and time of any other."""

    def __init__(self, rules: RuleSet, files: list[str]) -> None:
        self._root = root = rules.root
        # Listing what is staged takes long in a large repository, and git's index seldom changes.
        index = stamp_of(f"{root}/.git/index")
        staged = cached(f"staged\0{root}", index, self._checksum) if index else self._checksum()
        listed = (staged, checksum(os.fsencode("\0".join(files))))
        untracked = cached(f"untracked\0{root}", listed, lambda: sorted({*files} - {*self._blobs}))
        others = searchable([*untracked, *_edited_files(rules)])
        self._stamps: dict[str, str] = {}
        if others:
            tree = _disk_tree(root)
            self._stamps = {path: tree.version(path) or "" for path in others}
        self.summary = (listed, checksum(os.fsencode(repr(self._stamps))))

    def of(self, path: str) -> str:
        return self._stamps[path] if path in self._stamps else self._blobs.get(path, "")

    def _checksum(self) -> tuple[int, int]:
        return checksum(self._staged)

    @cached_property
    def _staged(self) -> bytes:
        return _output(self._root, "ls-files", "-z", "--stage")

    @cached_property
    def _blobs(self) -> dict[str, str]:
        entries = (each.partition("\t") for each in os.fsdecode(self._staged).split("\0"))
        return {path: blob for blob, _, path in entries}


def look_for_edits(rules: RuleSet) -> None:
    """Git's walks for new files and for edited ones are most of a query, so they run together."""

    def look() -> None:
        # Where every scope is inferred, the files' contents are seldom asked for.
        if any(each.count("active") > each.count("inferred") for each in rules.folders_for([])):
            _edited_files(rules)

    rules.while_listing(look)


@lru_cache(maxsize=1)
def _edited_files(rules: RuleSet) -> list[str]:
    options = ("-z", "--name-only", "--relative", "--ignore-submodules")
    return os.fsdecode(_output(rules.root, "diff-files", *options)).split("\0")[:-1]


def _output(root: str, *arguments: str) -> bytes:
    """Nothing outside git, where every file counts as untracked."""
    try:
        return git(root, *arguments)
    except GitError:
        return b""


def _disk_tree(root: str) -> "DiskTree":
    """A query in a clean working tree reads no file, and saves this import."""
    from actual_rules.system.file_tree import DiskTree

    return DiskTree(root, list)


def _emphases(query: Bag) -> dict[str, float]:
    opening = query.sequence[:_OPENING_TERMS]
    first = dict(islice(query.terms.items(), _QUERY_TERMS))
    first |= {_as_name(key): n for key, n in islice(query.names.items(), _QUERY_TERMS)}
    return {key: 1 + math.log(count) / 2 + (key in opening) for key, count in first.items()}


def _as_name(key: str) -> str:
    return f"={key}"


def _keys_of(token: bytes) -> tuple[str, ...]:
    """The terms of an identifier and, if it has several, the whole of it as a name."""
    text = token[:_TOKEN_BYTES].decode(errors="ignore")
    found = terms(text)
    if len(found) > 1 and text.isascii():
        found.append(_as_name(stem(squashed(text))))
    return tuple(found)


def _strengths(
    path: str, text: bytes, keys_of: Callable[[bytes], tuple[str, ...]]
) -> dict[str, float]:
    """A term's strength is its saturated count, and a share more if it is in the file's name."""
    counts: dict[str, float] = {}
    tokens = text.translate(_SEPARATORS).split()
    for token, count in Counter(tokens).items():
        for key in keys_of(token):
            counts[key] = counts.get(key, 0) + count
    damping = _K1 * (1 - _B + _B * len(tokens) / _USUAL_TOKENS)
    folder, _, name = os.fsencode(path).rpartition(b"/")
    in_folder, in_name = (
        {key for token in part.translate(_SEPARATORS).split() for key in keys_of(token)}
        for part in (folder, name)
    )
    for key in in_folder | in_name:
        extra = (key in in_folder) + _NAME_COUNT * (key in in_name)
        counts[key] = counts.get(key, 0) + extra * damping
    size = ((len(tokens) + 35) / FILE_BYTES) ** _SIZE_POWER
    prior = size * (_INERT_WEIGHT if is_inert(path) else 1)
    most = prior * (1 - _NAME_SHARE)
    strengths = {key: most * count / (count + damping) for key, count in counts.items()}
    for key in in_name:
        strengths[key] += prior * _NAME_SHARE
    return strengths
