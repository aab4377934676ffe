"""Reading a pack's files from a folder or from git. Nothing is checked out, run or followed."""

import os
import posixpath
import re
import stat
import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from actual_rules.adoption.packs.download import Download
from actual_rules.adoption.packs.lock import PackSource
from actual_rules.adoption.packs.pack import MANIFEST
from actual_rules.model.errors import ActualError, FileError, UsageError
from actual_rules.system.files import MEBIBYTE, is_within, read_bytes
from actual_rules.system.git import BlobReader, GitError, git
from actual_rules.system.repository import RULES_FOLDER, is_checkout

MAX_DOCUMENTS = 1_000
MAX_BYTES = 16 * MEBIBYTE
_RULES_FOLDERS = (RULES_FOLDER, "rules", "")
_SSH_SHORTHAND = re.compile(r"(?:\w[\w.-]*@)?\w[\w.-]+:(?![:/]/?)[^:]|\w[\w.-]*@\w[\w.-]+:/")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class FetchedPack(NamedTuple):
    files: dict[str, bytes]  # The manifest, and the documents by their path in the rules folder.
    commit: str | None


class _PackFile(NamedTuple):
    size: int
    is_plain: bool  # Not a link, pipe or device.
    handle: str  # A location on disk, or an object's id.


def is_url(source: str) -> bool:
    return "://" in source or "::" in source or bool(_SSH_SHORTHAND.match(source))


def fetch(source: PackSource, root: str) -> FetchedPack:
    """A folder is read as it is on disk, unless a ref is named. It is relative to `root`."""
    folder = posixpath.normpath(source.folder or ".").strip("/")
    if ".." in folder.split("/"):
        raise UsageError(f"the folder `{source.folder}` leaves the pack's source")
    if is_url(source.source):
        return _from_git(source.source, _protocol(source.source), source.ref, folder)
    location = os.path.realpath(os.path.join(root, source.source))
    if not os.path.isdir(location):
        fix = "Name a git URL, a folder, or a bundled pack from `actual packs list`."
        raise FileError(f"{source.source} is not a folder", fix)
    if source.ref or os.path.isdir(os.path.join(location, "objects", "pack")):
        return _from_git(location, "file", source.ref, folder)
    top = os.path.realpath(os.path.join(location, folder))
    entries = dict(_on_disk(top)) if is_within(top, location) else {}
    return FetchedPack(_read(entries, lambda paths: list(map(read_bytes, paths))), _head(location))


def _protocol(url: str) -> str:
    """The one transport that git may use. Others, such as `ext`, start programs."""
    if _SSH_SHORTHAND.match(url):
        return "ssh"
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise UsageError(f"the pack's URL is not valid: {error}") from None
    if parts.password or (parts.username and parts.scheme != "ssh"):
        fix = "Leave them out, and let a git credential helper or SSH supply them."
        raise UsageError("the URL holds credentials, and the lock file is committed", fix)
    is_local = parts.scheme in ("http", "git") and parts.hostname in _LOOPBACK
    if not (parts.scheme in ("https", "ssh", "file") or is_local) or "://" not in url:
        raise UsageError(f"a pack cannot come from `{url}`", "Use an https, ssh or file URL.")
    return parts.scheme


def _from_git(url: str, protocol: str, ref: str | None, folder: str) -> FetchedPack:
    if ref and not re.fullmatch(r"\w[\w./@-]*", ref):
        raise UsageError(f"`{ref}` is not a branch, tag or commit")
    with tempfile.TemporaryDirectory(prefix="actual-pack-", ignore_cleanup_errors=True) as store:
        download = Download(store, protocol)
        try:
            commit = download.fetch(url, ref or "HEAD")
        except GitError as error:
            fix = "Check the URL and the ref; a commit needs its whole hash."
            raise ActualError(f"{url} cannot be fetched: {error.message}", fix) from None
        entries = dict(_in_listing(download.listing(commit), folder))
        return FetchedPack(_read(entries, lambda ids: _blobs(store, ids)), commit)


def _in_listing(lines: list[bytes], folder: str) -> Iterator[tuple[str, _PackFile]]:
    prefix = "" if folder == "." else f"{folder}/"
    for line in lines:
        details, _, path = line.decode(errors="replace").partition("\t")
        mode, kind, blob, size = details.split()
        if kind == "blob" and path.startswith(prefix):
            yield path.removeprefix(prefix), _PackFile(int(size), mode != "120000", blob)


def _blobs(store: str, ids: list[str]) -> list[bytes]:
    with BlobReader(store) as blobs:
        return [blobs.read(blob) or b"" for blob in ids]


def _on_disk(top: str) -> Iterator[tuple[str, _PackFile]]:
    for rules in _RULES_FOLDERS:
        start = os.path.join(top, rules).rstrip(os.sep)
        for folder, subfolders, names in os.walk(start) if os.path.realpath(start) == start else ():
            subfolders[:] = subfolders if rules else []
            for location in (os.path.join(folder, name) for name in names):
                status = os.lstat(location)
                entry = _PackFile(status.st_size, stat.S_ISREG(status.st_mode), location)
                yield os.path.relpath(location, top).replace(os.sep, "/"), entry


def _head(location: str) -> str | None:
    if is_checkout(location):
        with suppress(GitError):
            return git(location, "rev-parse", "--verify", "HEAD").decode().strip()
    return None


def _read(
    entries: dict[str, _PackFile], read: Callable[[list[str]], list[bytes]]
) -> dict[str, bytes]:
    wanted = {name: entries[path] for name, path in _pack_files(entries).items()}
    if len(wanted) > MAX_DOCUMENTS or sum(each.size for each in wanted.values()) > MAX_BYTES:
        raise ActualError(f"a pack may have {MAX_DOCUMENTS:,} documents and 16 MiB at most")
    for name, entry in wanted.items():
        if not entry.is_plain or entry.size > MEBIBYTE:
            fault = "is over 1 MiB" if entry.is_plain else "is a symbolic link or special file"
            raise ActualError(f"the pack's {name} {fault}", "A pack holds small, plain files.")
    return dict(zip(wanted, read([each.handle for each in wanted.values()]), strict=True))


def _pack_files(paths: Collection[str]) -> dict[str, str]:
    """Each file's name in the pack, and its path. The first rules folder with Markdown counts."""
    markdown = [path for path in paths if path.lower().endswith(".md")]
    layouts = (
        {path.removeprefix(f"{rules}/"): path for path in markdown if _lies_in(path, rules)}
        for rules in _RULES_FOLDERS
    )
    manifest = next((path for path in (MANIFEST, "pack.yml") if path in paths), None)
    return next(filter(None, layouts), {}) | ({MANIFEST: manifest} if manifest else {})


def _lies_in(path: str, rules: str) -> bool:
    return path.startswith(f"{rules}/") if rules else "/" not in path
