"""Snapshots of the working tree as git trees, made with an index and an object folder of our own.

The user's index and objects are only read, so a snapshot leaves no untracked secret in `.git`.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from subprocess import Popen
from typing import NamedTuple

from actual_rules.changes.contents import MAX_TEXT_BYTES
from actual_rules.model.errors import UsageError
from actual_rules.system.files import stamp_of, write_private
from actual_rules.system.git import BlobReader, GitError, git, output_of, start_git

_SETTINGS = {
    "core.splitIndex": "false",  # A shared index would be written into `.git`.
    "core.hooksPath": os.devnull,  # Writing any index runs `post-index-change`.
    "core.ignoreStat": "false",  # It would mark each file that we store as unchanged.
    "core.safecrlf": "false",
    "core.looseCompression": "1",
    "core.fsync": "none",
}
_OPTIONS = tuple(part for key, value in _SETTINGS.items() for part in ("-c", f"{key}={value}"))
_DIFF = ("diff-tree", "-r", "--relative", "--ignore-submodules=none")
# Git compares every deleted file with every new one. Past this many, `renames.py` takes over.
_RENAMES = ("-M", "-l500")
_TAGGED = ("ls-files", "-z", "-v", "--cached", "--others", "--exclude-standard")
_IGNORED_TOO = ("--literal-pathspecs", "ls-files", "-z", "--others", "--")
_MODIFIED = ("diff-files", "-z", "--name-only", "--relative", "--ignore-submodules=dirty")
_LAST_SNAPSHOT = "last-snapshot"


class TreeEntry(NamedTuple):
    mode: str
    blob: str

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")

    @property
    def is_repository(self) -> bool:
        return self.mode == "160000"

    @property
    def exists(self) -> bool:
        return self.mode != "000000"


class TreeDifference(NamedTuple):
    old_path: str
    new_path: str
    old: TreeEntry
    new: TreeEntry


class Snapshot(NamedTuple):
    """`left_out` has the size and time of what git cannot store.

    That is a file that is too large or unreadable, or a nested repository, whose name ends in `/`.
    """

    tree: str
    left_out: dict[str, str]


class SnapshotRepo:
    """The repository at `root`, with new objects written to `folder`, which may be shared."""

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
        self.git_folder = os.path.dirname(os.path.realpath(self._user_index))
        os.makedirs(folder, mode=0o700, exist_ok=True)
        shared = os.path.join(root, objects).replace("\\", "\\\\").replace('"', '\\"')
        self._index = os.path.join(folder, f"index-{os.urandom(6).hex()}")
        self._environment = {
            "GIT_OBJECT_DIRECTORY": folder,
            "GIT_ALTERNATE_OBJECT_DIRECTORIES": f'"{shared}"',
            "GIT_INDEX_FILE": self._index,
        }

    def start(self, *arguments: str) -> "Popen[bytes]":
        return start_git(self.root, *_OPTIONS, *arguments, env=self._environment)

    def run(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return output_of(self.start(*arguments), stdin)

    def object_id(self, *arguments: str, stdin: bytes = b"") -> str:
        """Run a command that prints one object's id."""
        return self.run(*arguments, stdin=stdin).decode().strip()

    def blobs(self) -> BlobReader:
        return BlobReader(self.root, self._environment)

    def empty_tree(self) -> str:
        return self.object_id("hash-object", "-t", "tree", "--stdin")

    def head_or_empty(self) -> str:
        return self.head or self.empty_tree()

    def merge_base(self, one: str, other: str) -> str | None:
        try:
            return self.object_id("merge-base", one, other)
        except GitError:
            return None

    def state_file(self, name: str) -> str:
        """The text of a file such as `MERGE_HEAD`, which is empty if there is none."""
        return _text_of(os.path.join(self.git_folder, name))

    @property
    def is_merging(self) -> bool:
        return bool(self.state_file("MERGE_HEAD"))

    @property
    def commit_being_rebased(self) -> str | None:
        """The commit at whose conflicts a rebase has stopped."""
        is_stopped = self.state_file("rebase-merge/stopped-sha") and not self.state_file(
            "rebase-merge/amend"
        )
        return self.state_file("REBASE_HEAD") if is_stopped else None

    @property
    def commit_index(self) -> str | None:
        """In one of this repository's commit hooks, the index that git is about to commit."""
        index = os.path.realpath(os.environ.get("GIT_INDEX_FILE") or os.devnull)
        return index if os.path.dirname(index) == self.git_folder else None

    def snapshot(
        self, *, forced: Sequence[str] = (), meanwhile: Callable[[], object] = lambda: None
    ) -> Snapshot:
        """The working tree as it is now, with untracked files that are not ignored.

        Files in `forced` count even if they are ignored. `meanwhile` runs while git walks the
        tree, which is most of the time that a snapshot takes.
        """
        index = stamp_of(self._user_index)
        self._copy_index(self._user_index)
        # A pattern can take in a folder at the top, and only deeper ones need another listing.
        top = [f"-x!/{path}{below}" for path in forced if "/" not in path for below in ("", "/**")]
        listings = [(*_TAGGED, *top), _MODIFIED]
        listings += [(*_IGNORED_TOO, *forced)] if any("/" in path for path in forced) else []
        with ExitStack() as running:
            processes = [running.enter_context(self.start(*each)) for each in listings]
            meanwhile()
            tagged, *others = map(output_of, processes)
        untracked, assumed = _with_tag(tagged, b"?"), _with_tag(tagged, b"h")
        paths = _to_update(self.root, [*untracked, *assumed, *_names(b"".join(others))])
        left_out = {path: stamp for path in paths if (stamp := self._unstorable(path))}
        stored = [path for path in paths if path not in left_out]
        # Writing a large index twice is spared when the files are as the last snapshot had them.
        stamps = [index, *(stamp_of(os.path.join(self.root, path)) for path in stored)]
        state = None if None in stamps else repr([stored, stamps])
        if state and (tree := self._last_tree(state)):
            self._remove_index()
            return Snapshot(tree, left_out)
        if assumed:  # Git does not look at a file that is marked `--assume-unchanged`.
            unmark = ("update-index", "--no-assume-unchanged", "-z", "--stdin")
            self.run(*unmark, stdin=_joined(assumed))
        if stored:
            update = ("update-index", "--add", "--remove", "--replace", "-z", "--stdin")
            self.run(*update, stdin=_joined(stored))
        tree = self._write_tree()
        if state:
            write_private(os.path.join(self.folder, _LAST_SNAPSHOT), f"{tree} {state}".encode())
        return Snapshot(tree, left_out)

    def staged(self) -> list[TreeDifference]:
        """What the next commit would change. Files with unresolved conflicts are left out."""
        self._copy_index(self.commit_index or self._user_index)
        options = ("--cached", "--raw", "-z", "--relative", "--no-renames", "--diff-filter=u")
        intended = "--ita-invisible-in-index"
        return parse_differences(self.run("diff-index", *options, intended, self.head_or_empty()))

    def tree_with(self, tree: str, entries: Mapping[str, TreeEntry]) -> str:
        """A tree with some files replaced, added or removed."""
        if not entries:
            return tree
        self.run("read-tree", tree)
        lines = (f"{mode} {blob}\t{self.prefix}{path}" for path, (mode, blob) in entries.items())
        self.run("update-index", "--replace", "-z", "--index-info", stdin=_joined(lines))
        return self._write_tree()

    def differences(self, old: str, new: str, *, renames: bool = True) -> list[TreeDifference]:
        if old == new:
            return []
        options = _RENAMES if renames else ("--no-renames",)
        return parse_differences(self.run(*_DIFF, *options, "--raw", "-z", old, new))

    def patches(self, old: str, new: str) -> Iterator[str]:
        """The unified diff of each file in turn."""
        plain = ("--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short")
        prefixes = ("--src-prefix=a/", "--dst-prefix=b/")
        with self.start(*_DIFF, *_RENAMES, "-p", *plain, *prefixes, old, new) as process:
            lines: list[bytes] = []
            for line in process.stdout or ():
                if line.startswith(b"diff --git ") and lines:
                    yield b"".join(lines).decode(errors="surrogateescape")
                    lines.clear()
                lines.append(line)
            output_of(process)
            yield b"".join(lines).decode(errors="surrogateescape")

    def _copy_index(self, index: str) -> None:
        """`shutil` would take longer to import than this takes."""
        if os.path.exists(index):
            with open(index, "rb") as original, open(self._index, "wb") as copy:
                copy.write(original.read())
                status = os.fstat(original.fileno())
            # Git relies on the index's own time.
            os.utime(self._index, ns=(status.st_atime_ns, status.st_mtime_ns))

    def _write_tree(self) -> str:
        tree = self.object_id("write-tree", "--missing-ok")
        self._remove_index()
        return tree

    def _remove_index(self) -> None:
        if os.path.exists(self._index):
            os.unlink(self._index)

    def _last_tree(self, state: str) -> str | None:
        tree, _, last_state = _text_of(os.path.join(self.folder, _LAST_SNAPSHOT)).partition(" ")
        return tree if last_state == state else None

    def _unstorable(self, path: str) -> str | None:
        if path.endswith("/"):
            return "repository"
        location = os.path.join(self.root, path)
        if os.path.islink(location) or not os.path.isfile(location):
            return None
        status = os.stat(location)
        is_storable = status.st_size <= MAX_TEXT_BYTES and os.access(location, os.R_OK)
        return None if is_storable else f"{status.st_size}:{status.st_mtime_ns}"


def parse_differences(raw: bytes) -> list[TreeDifference]:
    """Read what `git diff-tree --raw -z` prints."""
    fields, found = iter(_names(raw)), []
    for header in fields:
        old_mode, new_mode, old_blob, new_blob, status = header[1:].split()
        old_path = next(fields)
        new_path = next(fields) if status.startswith("R") else old_path
        entries = TreeEntry(old_mode, old_blob), TreeEntry(new_mode, new_blob)
        found.append(TreeDifference(old_path, new_path, *entries))
    return found


def _text_of(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read().strip()
    except OSError:
        return ""


def _to_update(root: str, listed: list[str]) -> list[str]:
    """In sorted order, a file that became a folder leaves before the folder's files come."""
    paths = sorted(set(listed))
    # Git refuses paths beyond a link, and drops them anyway when the link replaces their folder.
    links = tuple(f"{path}/" for path in paths if os.path.islink(os.path.join(root, path)))
    return [path for path in paths if not path.startswith(links)]


def _with_tag(listing: bytes, tag: bytes) -> list[str]:
    """The paths that `git ls-files -v -z` prints after a tag."""
    entries = re.findall(b"\0" + re.escape(tag) + b" ([^\0]+)", b"\0" + listing)
    return list(map(os.fsdecode, entries))


def _names(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]


def _joined(names: Iterable[str]) -> bytes:
    return os.fsencode("".join(f"{name}\0" for name in names))
