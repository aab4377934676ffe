"""A repository's rules, from all its rules folders: what every feature starts from."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from actual_rules.index.folder import RulesFolder
from actual_rules.index.followed import Listing
from actual_rules.index.scan import Planned
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Document, Problem
from actual_rules.system.cache import Content, Tables, cached_tables
from actual_rules.system.files import is_within
from actual_rules.system.repository import (
    FOREIGN_FOLDERS,
    RULES_FOLDER,
    SETTINGS_FILE,
    find_root,
    folders_above,
    locate,
    relative_to,
    root_of_file,
)

if TYPE_CHECKING:
    from actual_rules.model.settings import TeamSettings
    from actual_rules.system.changes import Change, WorkTree

HINTS_FILE = ".actual/hints.yaml"

StrPath = str | os.PathLike[str]


def load(
    repo: StrPath | None = None, *, rules_dir: StrPath | None = None, rebuild: bool = False
) -> "RuleSet":
    """The rules of the repository around `repo`, or around the current folder.

    `rules_dir` names one folder to use in place of the repository's and its packages' own.
    The result is a snapshot: load again, which is cheap, to see later edits.
    """
    start = None if repo is None else os.fspath(repo)
    folder = None if rules_dir is None else os.path.abspath(rules_dir)
    base = os.path.realpath(start or ".")
    owner = _owner_of(folder) if folder else None
    root = find_root(start)
    if (
        owner
        and not start
        and (not is_within(owner, root) or root_of_file(f"{owner}/.", root) != root)
    ):
        root = find_root(owner)
    return RuleSet(root, base if is_within(base, root) else root, folder, rebuild=rebuild)


class RuleSet:
    """Folders are opened on first use, so a question about one file reads only its ancestors'."""

    def __init__(
        self,
        root: str,
        base: str | None = None,
        rules_dir: str | None = None,
        *,
        rebuild: bool = False,
        planned: Planned | None = None,
    ) -> None:
        self.root = root
        self.base = base or root  # What the caller's relative paths start from.
        self.rules_dir = rules_dir
        self.rebuild = rebuild
        self.planned = planned or {}
        self._listing = Listing(root)
        self._opened: dict[str, RulesFolder | None] = {}

    @property
    def location(self) -> str:
        """The rules folder that was named, or else the repository's own. It need not exist."""
        return self.rules_dir or os.path.join(self.root, RULES_FOLDER)

    @property
    def follows_config(self) -> bool:
        """Whether the config's `sources` count. A folder that is used alone has none."""
        return os.path.normpath(self.location) == os.path.normpath(f"{self.root}/{RULES_FOLDER}")

    @cached_property
    def tree(self) -> "WorkTree":
        """The repository's files as these rules see them."""
        from actual_rules.system.changes import WorkTree

        return WorkTree(self.root, self.planned)

    @property
    def settings(self) -> "TeamSettings":
        from actual_rules.config.team import load_settings

        return load_settings(self.root, self.planned)

    def with_changes(self, changes: "Iterable[Change]") -> "RuleSet":
        """The rules as they would be if each file held its change's `after`. Nothing is written."""
        planned = {**self.planned, **{change.path: change.after for change in changes}}
        if planned == self.planned:
            return self
        return RuleSet(self.root, self.base, self.rules_dir, planned=planned)

    def is_followed(self, path: str) -> bool:
        """Whether the config or an amendment follows a file of this name. It need not exist."""
        return any(
            folder.followed.covers(path)
            for folder in self._open([""] if self.rules_dir else folders_above(path))
        )

    def states_rules(self, path: str) -> bool:
        """Whether a file is a rule document, amendment or followed source, the config or hints."""
        named = relative_to(self.rules_dir, self.root) if self.rules_dir else None
        if named and path.startswith(f"{named}/") and path.lower().endswith(".md"):
            return True
        is_setup = path in (SETTINGS_FILE, HINTS_FILE)
        return is_setup or f"/{RULES_FOLDER}/" in f"/{path}" or self.is_followed(path)

    def is_excluded(self, path: str) -> bool:
        """Whether an entry of the config's `sources` that starts with `!` matches the file."""
        return any(not folder.followed.globs.admits(path) for folder in self._open([""]))

    @cached_property
    def files(self) -> list[str]:
        """The repository's files, sorted. This starts git, so hooks avoid it."""
        return self._list_files(lambda: None)

    def while_listing(self, work: Callable[[], object]) -> None:
        """Do something while git lists `files`, unless it has done so already."""
        if "files" not in vars(self):
            self.files = self._list_files(work)

    def _list_files(self, work: Callable[[], object]) -> list[str]:
        from actual_rules.system.listing import list_files

        files = list_files(self.root, meanwhile=lambda: (self.folders_for([]), work()))
        if not self.planned:
            return files
        return sorted(
            path for path in {*files, *self.planned} if self.planned.get(path, b"") is not None
        )

    @cached_property
    def folders(self) -> list[RulesFolder]:
        """Every rules folder: the repository's, then its packages'."""
        if self.rules_dir and not self.follows_config:
            return self.folders_for([])
        files = self.files
        owners = {file.partition("/.actual")[0] for file in files if "/.actual" in file}
        folders = self._open(["", *([] if self.rules_dir else sorted(owners))])
        for folder in folders[:1]:
            folder.notice_among(files)
        return folders

    def folders_for(self, files: Iterable[str]) -> list[RulesFolder]:
        """The rules folders that can govern any of these files."""
        above = {folder for file in files for folder in folders_above(file)}
        folders = self._open([""] if self.rules_dir else sorted({"", *above}))
        for folder in folders[:1]:
            folder.notice_in(above)
        return folders

    @cached_property
    def documents(self) -> list[Document]:
        """Every document that loaded, whatever its status."""
        return [document for folder in self.folders for document in folder.documents()]

    @property
    def active(self) -> list[Document]:
        return [document for document in self.documents if document.active]

    @property
    def errors(self) -> list[Problem]:
        """The rule files that could not be loaded, and so govern nothing."""
        return errors_of(self.folders)

    @property
    def orphans(self) -> dict[str, Problem]:
        """The amendments whose source is gone, by path."""
        skipped = (problem for folder in self.folders for problem in folder.skipped)
        return {problem.path: problem for problem in skipped if problem.kind == "missing_source"}

    def document(self, path: str) -> Document | None:
        """The document at a repository-relative path, reading no other."""
        found = (folder.document(path) for folder in self.folders_for([path]))
        return next(filter(None, found), None)

    def covering(self, file: str) -> list[Document]:
        """The active documents whose header covers a repository-relative file."""
        folders = self.folders_for([file])
        found = (folder.document(path) for folder in folders for path in folder.covering(file))
        return list(filter(None, found))

    def derived(
        self, name: str, folders: Sequence[RulesFolder], build: Callable[[], Content]
    ) -> Tables:
        """Cached tables that `build` computes from the documents of `folders` alone."""
        name = "\0".join([name, self.root, *(folder.location for folder in folders)])
        version = [folder.digest for folder in folders]
        if self.rebuild:
            return Tables(name, version, build, None)
        return cached_tables(name, version, build)

    def place(self, path: StrPath) -> "tuple[RuleSet, str | None]":
        """The rules that govern a path as typed, and the path relative to their root.

        They are these rules, unless the file lies in a worktree nested in this one. The path is
        `None` for a file outside the repository.
        """
        real = locate(os.fspath(path), self.root, self.base)
        root = root_of_file(real, self.root)
        if root == self.root:
            return self, relative_to(real, root)
        own = relative_to(self.rules_dir, self.root) if self.rules_dir else None
        rules_dir = os.path.join(root, own) if own else self.rules_dir
        return RuleSet(root, root, rules_dir, rebuild=self.rebuild), relative_to(real, root)

    def relative(self, path: StrPath) -> str:
        """A path as typed, relative to its repository's top."""
        relative = self.place(path)[1]
        if relative is None:
            raise UsageError(f"{path} is outside the repository at {self.root}")
        return relative

    def _open(self, packages: Iterable[str]) -> list[RulesFolder]:
        folders = []
        for package in packages:
            if package not in self._opened:
                self._opened[package] = self._folder_of(package)
            if folder := self._opened[package]:
                folders.append(folder)
        return folders

    def _folder_of(self, package: str) -> RulesFolder | None:
        if self.rules_dir:
            owner = _owner_of(self.rules_dir)
            location = (
                os.path.join(owner, RULES_FOLDER) if owner else os.path.realpath(self.rules_dir)
            )
            package = (relative_to(owner, self.root) if owner else None) or ""
        else:
            location = os.path.join(self.root, package, RULES_FOLDER)
            if not FOREIGN_FOLDERS.isdisjoint(package.split("/")):
                return None
        location = os.path.normpath(location)
        # The config can follow sources while there is no folder for documents.
        signs = [
            location,
            *[f"{self.root}/{SETTINGS_FILE}"] * (not package and self.follows_config),
        ]
        planned = (os.path.normpath(f"{self.root}/{path}") for path in self.planned)
        is_planned = any(is_within(path, os.path.normpath(s)) for path in planned for s in signs)
        if not (is_planned or any(map(os.path.lexists, signs))):
            return None
        return RulesFolder(
            self.root, location, package, self.planned, self._listing, rebuild=self.rebuild
        )


def errors_of(folders: Iterable[RulesFolder]) -> list[Problem]:
    return [error for folder in folders for error in folder.errors]


def _owner_of(rules_dir: str) -> str | None:
    """The folder that a `<folder>/.actual/rules` belongs to."""
    owner = os.path.dirname(os.path.dirname(rules_dir))
    is_conventional = os.path.normpath(os.path.join(owner, RULES_FOLDER)) == rules_dir
    return os.path.realpath(owner) if is_conventional else None
