"""Disposable key-value tables in the user's cache folder, read a few entries at a time.

A file holds a directory and then buckets of entries, each with a checksum. It is only ever
replaced whole, so readers need no lock. Anything missing, outdated or damaged is built again,
and a cache that cannot be written only costs time.
"""

import marshal
import mmap
import os
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any
from zlib import adler32, crc32

from actual_rules.system.files import write_private
from actual_rules.system.locations import cached_data_folder

FORMAT_VERSION = 2
_ENTRIES_PER_BUCKET = 8
_PREAMBLE_BYTES = 8
_KEPT_DAYS = 30
# Nothing cached depends on these folders, and a hook pays for each file that it looks at.
_NEVER_CACHED = ("__pycache__", "cli", "platform")

# Table name to key to plain data: whatever `marshal` takes.
Content = Mapping[str, Mapping[str, Any]]


class DamagedCacheError(Exception):
    """A checksum failed."""


class TableFile:
    """The encoded tables, on disk or in memory."""

    def __init__(self, data: bytes | mmap.mmap) -> None:
        self._data = data
        size, checksum = int.from_bytes(data[:4]), int.from_bytes(data[4:_PREAMBLE_BYTES])
        self._start = _PREAMBLE_BYTES
        self.identity, self.version, self._buckets = self._load(0, size, checksum)
        self._start += size

    def get(self, table: str, key: str) -> Any:
        buckets = self._buckets.get(table)
        return self._load(*buckets[_hash(key) % len(buckets)]).get(key) if buckets else None

    def table(self, table: str) -> dict[str, Any]:
        """Every entry, in no particular order."""
        entries: dict[str, Any] = {}
        for bucket in self._buckets.get(table, ()):
            entries.update(self._load(*bucket))
        return entries

    def _load(self, offset: int, size: int, checksum: int) -> Any:
        block = self._data[self._start + offset : self._start + offset + size]
        if not block or crc32(block) != checksum:
            raise DamagedCacheError
        return marshal.loads(block)


class Tables:
    """Tables that build themselves unless `file` holds them, undamaged, for this `version`."""

    def __init__(
        self, name: str, version: object, build: Callable[[], Content], file: TableFile | None
    ) -> None:
        self._rebuild: Callable[[], TableFile] = lambda: save_tables(name, version, build())
        self._file = file if file and file.version == version else self._rebuild()

    def get(self, table: str, key: str) -> Any:
        try:
            return self._file.get(table, key)
        except DamagedCacheError:
            self._file = self._rebuild()
            return self._file.get(table, key)

    def table(self, table: str) -> dict[str, Any]:
        try:
            return self._file.table(table)
        except DamagedCacheError:
            self._file = self._rebuild()
            return self._file.table(table)


def cached_tables(name: str, version: object, build: Callable[[], Content]) -> Tables:
    """`name` says what the tables are, such as a kind and a folder; each name has one file.

    `version` is any plain data that changes whenever the content would.
    """
    return Tables(name, version, build, open_tables(name))


def cached(name: str, version: object, compute: Callable[[], Any]) -> Any:
    """One cached value."""
    return cached_tables(name, version, lambda: {"": {"": compute()}}).get("", "")


def recall(name: str, version: object = None) -> Any:
    """The value that `keep` stored under this name and version, or `None`."""
    file = open_tables(name)
    try:
        return file.get("", "") if file and file.version == version else None
    except DamagedCacheError:
        return None


def keep(name: str, value: object, version: object = None) -> None:
    save_tables(name, version, {"": {"": value}})


def open_tables(name: str) -> TableFile | None:
    """Whatever version the cache holds under `name`."""
    try:
        with open(_file_of(name), "rb", buffering=0) as file:
            found = TableFile(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError, DamagedCacheError):
        return None
    return found if found.identity == (name, _build()) else None


def save_tables(name: str, version: object, content: Content) -> TableFile:
    blocks: list[bytes] = []
    directory: dict[str, list[tuple[int, int, int]]] = {}
    offset = 0
    for table, entries in content.items():
        buckets: list[dict[str, Any]] = [{} for _ in range(len(entries) // _ENTRIES_PER_BUCKET + 1)]
        for key, value in entries.items():
            buckets[_hash(key) % len(buckets)][key] = value
        directory[table] = []
        for block in map(marshal.dumps, buckets):
            directory[table].append((offset, len(block), crc32(block)))
            blocks.append(block)
            offset += len(block)
    plain: Any = ((name, _build()), version, directory)
    head = marshal.dumps(plain)
    data = b"".join([len(head).to_bytes(4), crc32(head).to_bytes(4), head, *blocks])
    _store(name, data)
    return TableFile(data)


def _store(name: str, data: bytes) -> None:
    """Old tables go, for their repository may be gone; one that is not builds them again."""
    from actual_rules.system.pruning import prune_daily

    prune_daily(cached_data_folder(), _KEPT_DAYS)
    try:  # noqa: SIM105 - contextlib would be one more import for a hook
        write_private(_file_of(name), data)
    except OSError:
        pass


def clear_cache() -> tuple[int, int]:
    """Delete everything that is cached, and return the number of files and of bytes."""
    import shutil

    top = cached_data_folder()
    if os.path.islink(top) or not os.path.isdir(top):
        return 0, 0
    paths = (os.path.join(folder, file) for folder, _, files in os.walk(top) for file in files)
    sizes = [os.lstat(path).st_size for path in paths]
    shutil.rmtree(top)
    return len(sizes), sum(sizes)


@cache
def _build() -> tuple[int, int, int]:
    """Changes with any file of this package, so no code reads what other code computed."""
    package = os.path.dirname(os.path.dirname(__file__))
    return FORMAT_VERSION, marshal.version, _sum_of_times(package)


def _sum_of_times(folder: str) -> int:
    total = 0
    for entry in os.scandir(folder):
        if not entry.is_dir():
            total += entry.stat().st_mtime_ns
        elif entry.name not in _NEVER_CACHED:
            total += _sum_of_times(entry.path)
    return total


def _hash(key: str) -> int:
    return crc32(key.encode(errors="surrogatepass"))


def _file_of(name: str) -> str:
    # The file repeats the whole name, so two names with one hash cost a rebuild and no more.
    return os.path.join(cached_data_folder(), f"{_hash(name):08x}{adler32(os.fsencode(name)):08x}")
