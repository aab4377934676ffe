"""Git's plumbing, with an index and an object folder of our own.

The user's index and objects are only read, so a snapshot leaves no untracked secret in `.git`.
"""

import os
import shutil
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from actual_rules.changes.contents import MAX_TEXT_BYTES
from actual_rules.model.errors import UsageError
from actual_rules.system.git import BlobReader, GitError, git

_SETTINGS = {
    "core.splitIndex": "false",  # A shared index would be written into `.git`.
    "core.hooksPath": os.devnull,  # Writing any index runs `post-index-change`.
    "core.safecrlf": "false",
    "core.looseCompression": "1",
    "core.fsync": "none",
}
_OPTIONS = tuple(part for key, value in _SETTINGS.items() for part in ("-c", f"{key}={value}"))
_DIFF = ("diff-tree", "-r", "--relative", "--ignore-submodules=none")
_RENAMES = ("-M", "-l3000")


class TreeEntry(NamedTuple):
    mode: str
    blob: str

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")

    @property
    def exists(self) -> bool:
        return self.mode != "000000"


class TreeDifference(NamedTuple):
    old_path: str
    new_path: str
    old: TreeEntry
    new: TreeEntry


class Snapshot(NamedTuple):
    """`left_out` holds the size and time of each changed file too large, or closed, to store."""

    tree: str
    left_out: dict[str, str]


class SnapshotRepo:
    """`folder` keeps the objects that this store writes. Several processes may share it."""

    def __init__(self, root: str, folder: str) -> None:
        self.root = root
        self.folder = folder
        places = ("--git-path", "objects", "--git-path", "index", "--show-prefix")
        try:
            output = git(root, "rev-parse", *places, "--revs-only", "HEAD")
        except GitError as error:
            if "not a git repository" not in error.message:
                raise
            fix = "Give a diff with --diff-file, or check every file with --all."
            raise UsageError(f"{root} is not in a git repository", fix) from None
        objects, index, self.prefix, head, *_ = os.fsdecode(output).split("\n")
        self.head = head or None  # A repository may have no commit yet.
        self._user_index = os.path.join(root, index)
        os.makedirs(folder, mode=0o700, exist_ok=True)
        shared = os.path.join(root, objects).replace("\\", "\\\\").replace('"', '\\"')
        self._index = os.path.join(folder, f"index-{os.urandom(6).hex()}")
        self._environment = {
            "GIT_OBJECT_DIRECTORY": folder,
            "GIT_ALTERNATE_OBJECT_DIRECTORIES": f'"{shared}"',
            "GIT_INDEX_FILE": self._index,
        }

    def run(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return git(self.root, *_OPTIONS, *arguments, stdin=stdin, env=self._environment)

    def object_id(self, *arguments: str, stdin: bytes = b"") -> str:
        """Run a command that prints one object's id."""
        return self.run(*arguments, stdin=stdin).decode().strip()

    def empty_tree(self) -> str:
        return self.object_id("hash-object", "-t", "tree", "--stdin")

    def head_or_empty(self) -> str:
        return self.head or self.empty_tree()

    @property
    def is_merging(self) -> bool:
        return os.path.exists(os.path.join(os.path.dirname(self._user_index), "MERGE_HEAD"))

    def snapshot(self) -> Snapshot:
        """The working tree as it is now, with untracked files that are not ignored."""
        if os.path.exists(self._user_index):
            shutil.copy2(self._user_index, self._index)  # Git relies on the index's own time.
        listed = self.run("ls-files", "-z", "--modified", "--others", "--exclude-standard")
        paths = _to_update(self.root, _names(listed))
        left_out = {path: stamp for path in paths if (stamp := self._unstorable(path))}
        if stored := [path for path in paths if path not in left_out]:
            update = ("update-index", "--add", "--remove", "--replace", "-z", "--stdin")
            self.run(*update, stdin=_joined(stored))
        return Snapshot(self._write_tree(), left_out)

    def tree_with(self, tree: str, entries: Mapping[str, TreeEntry]) -> str:
        """A tree with some files replaced, added or removed."""
        self.run("read-tree", tree)
        lines = (f"{mode} {blob}\t{self.prefix}{path}" for path, (mode, blob) in entries.items())
        self.run("update-index", "--replace", "-z", "--index-info", stdin=_joined(lines))
        return self._write_tree()

    def differences(self, old: str, new: str, *, renames: bool = True) -> list[TreeDifference]:
        options = _RENAMES if renames else ("--no-renames",)
        return parse_differences(self.run(*_DIFF, *options, "--raw", "-z", old, new))

    def patch(self, old: str, new: str) -> str:
        plain = ("--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short")
        prefixes = ("--src-prefix=a/", "--dst-prefix=b/")
        output = self.run(*_DIFF, *_RENAMES, "-p", *plain, *prefixes, old, new)
        return output.decode(errors="surrogateescape")

    def blobs(self, names: Iterable[str]) -> dict[str, bytes]:
        """The content of each name that is a blob, unless it is too large to read."""
        with BlobReader(self.root, self._environment) as reader:
            read = ((name, reader.read(name, MAX_TEXT_BYTES)) for name in dict.fromkeys(names))
            return {n: data for n, data in read if data is not None and len(data) <= MAX_TEXT_BYTES}

    def _write_tree(self) -> str:
        tree = self.object_id("write-tree", "--missing-ok")
        if os.path.exists(self._index):
            os.unlink(self._index)
        return tree

    def _unstorable(self, path: str) -> str | None:
        location = os.path.join(self.root, path)
        if os.path.islink(location) or not os.path.isfile(location):
            return None
        status = os.stat(location)
        is_storable = status.st_size <= MAX_TEXT_BYTES and os.access(location, os.R_OK)
        return None if is_storable else f"{status.st_size}:{status.st_mtime_ns}"


def parse_differences(output: bytes) -> list[TreeDifference]:
    """Read what `git diff-tree --raw -z` prints."""
    fields, found = iter(_names(output)), []
    for header in fields:
        old_mode, new_mode, old_blob, new_blob, status = header[1:].split()
        old_path = next(fields)
        new_path = next(fields) if status.startswith("R") else old_path
        entries = TreeEntry(old_mode, old_blob), TreeEntry(new_mode, new_blob)
        found.append(TreeDifference(old_path, new_path, *entries))
    return found


def _to_update(root: str, listed: list[str]) -> list[str]:
    """In sorted order, a file that became a folder leaves before the folder's files come."""
    # A name that ends in `/` is another repository.
    paths = sorted({path for path in listed if not path.endswith("/")})
    # Git refuses paths beyond a link, and drops them anyway when the link replaces their folder.
    links = tuple(f"{path}/" for path in paths if os.path.islink(os.path.join(root, path)))
    return [path for path in paths if not path.startswith(links)]


def _names(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]


def _joined(names: Iterable[str], end: str = "\0") -> bytes:
    return os.fsencode("".join(name + end for name in names))
