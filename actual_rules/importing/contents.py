"""What a repository has, and what it once had: paths, modules, scripts and symbols."""

import json
import os
import posixpath
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from actual_rules.model.errors import ActualError
from actual_rules.system.cache import cached
from actual_rules.system.files import read_text
from actual_rules.system.git import git
from actual_rules.system.repository import folders_above

_SCRIPT_FILES = {"make": ("makefile", ".mk"), "just": ("justfile", ".just")}
_PROSE = ("*.md", "*.mdc", "*.mdx", "*.rst", "*.adoc", "*rules")


class Contents:
    def __init__(self, root: str, files: Sequence[str]) -> None:
        self._root, self._files = root, files
        self._scripts: dict[str, set[str] | None] = {}

    def has(self, tail: str) -> bool:
        """Whether any file's or folder's path ends so. A file's ending may be left out."""
        return bool(self._ending_in(re.sub(r"\.[cm]?js$", "", tail)) or self._ending_in(tail))

    def may_exist(self, path: str) -> bool:
        """Whether it lies below a link or a submodule, whose inside is not listed."""
        return not self._listed.isdisjoint(folders_above(path))

    def is_folder(self, path: str) -> bool:
        return f"/{path}" in self._ending_in(path) and path not in self._listed

    def lacks_module(self, name: str) -> bool:
        """Whether a Python package of the repository has no such module, or no such name in it."""
        package, *rest = name.split(".")
        found = [path for path in self._ending_in(f"{package}/__init__.py") if path.count("/") <= 3]
        if not found or self.has(name):
            return False
        return not any(self._resolves(posixpath.dirname(path)[1:], rest) for path in found)

    def lacks_script(self, runner: str, name: str) -> bool:
        if runner not in self._scripts:
            self._scripts[runner] = self._scripts_of(runner)
        known = self._scripts[runner]
        return known is not None and name not in known and not self.has(name)

    def ignored(self, paths: Collection[str]) -> set[str]:
        """Those that git ignores, as it does build output and local settings."""
        asked = "".join(f"{path}\0{path}/\0" for path in paths).encode()
        found = (
            self._git("check-ignore", "--no-index", "-z", "--stdin", stdin=asked) if paths else ""
        )
        return {name.rstrip("/") for name in found.split("\0")}

    def deleted(self, paths: Collection[str]) -> set[str]:
        """Those that an earlier commit had, from the top of the repository."""
        if not paths:
            return set()
        asked = sorted(paths)
        options = ("--format=", "--name-only", "--no-renames", "--no-show-signature", "-z")
        found: str = cached(
            f"deleted\0{self._root}",
            (self._git("rev-parse", "HEAD"), asked),
            lambda: self._git("log", *options, "--", *asked),
        )
        files = found.split("\0")
        return {each for each in paths if any(f"{file}/".startswith(f"{each}/") for file in files)}

    def mentioned(self, names: Collection[str], commit: str = "") -> set[str]:
        """Those that occur in any file but prose, in the working tree or else at `commit`."""
        if not names:
            return set()
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        options = ("-hoIP", "--no-color", "--no-line-number", "--no-column", "--no-textconv")
        others = (f":!{each}" for each in _PROSE)
        found = self._git("grep", *options, "-e", pattern, commit or "--untracked", "--", *others)
        text = " ".join(set(found.split()))
        return {name for name in names if name in text}

    def mentioned_when_written(self, names: Collection[str], file: str) -> set[str]:
        """Those that the code had when `file` was first committed, or when it was last."""

        def search() -> list[str]:
            commits = self._git("rev-list", "HEAD", "--", f":(literal){file}").split()
            ends = {*commits[:1], *commits[-1:]}
            return [name for commit in ends for name in self.mentioned(names, commit)]

        version = (sorted(names), self._text(file))
        return set(cached(f"written\0{self._root}\0{file}", version, search))

    @cached_property
    def is_searchable(self) -> bool:
        """Whether there is code, and a git that can search it."""
        code = (file for file in self._files if not file.endswith((".md", ".mdc", ".yaml")))
        some = [f":(literal){file}" for file in islice(code, 20)]
        return bool(some and self._git("grep", "-lP", "--untracked", "-e", "^", "--", *some))

    def _git(self, *arguments: str, stdin: bytes = b"") -> str:
        """Git's output. Its searches fail when they find nothing."""
        with suppress(ActualError):
            return os.fsdecode(git(self._root, *arguments, stdin=stdin))
        return ""

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(self._files)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """Files and folders, each with a leading `/`, by their last name up to its first dot."""
        paths = {f"/{file}" for file in self._files}
        newest = paths
        while newest := {path.rpartition("/")[0] for path in newest} - paths:
            paths |= newest
        by_name: dict[str, list[str]] = {}
        for path in paths:
            by_name.setdefault(path.rpartition("/")[2].lstrip(".").partition(".")[0], []).append(
                path
            )
        return by_name

    def _ending_in(self, tail: str) -> list[str]:
        """The files and folders whose path ends so. An import leaves out the file's ending."""
        tail = "/" + tail.strip("/")
        named = self._by_name.get(tail.rpartition("/")[2].lstrip(".").partition(".")[0], [])
        return [
            path
            for path in named
            if path.endswith(tail) or posixpath.splitext(path)[0].endswith(tail)
        ]

    def _resolves(self, folder: str, names: Sequence[str]) -> bool:
        for name in names:
            if not self.has(f"{folder}/{name}"):
                text = self._text(f"{folder}.py") or self._text(f"{folder}/__init__.py")
                return bool(re.search(rf"\b{name}\b|import \*|__getattr__", text))
            folder = f"{folder}/{name}"
        return True

    def _scripts_of(self, runner: str) -> set[str] | None:
        """Nothing if they cannot all be known."""
        endings = _SCRIPT_FILES.get(runner, ("package.json",))
        texts = [self._text(file) for file in self._files if file.lower().endswith(endings)]
        if runner in _SCRIPT_FILES:
            is_open = any(re.search(r"(?m)^(?:%|\$\(\w+\)) *:", text) for text in texts)
            heads = (re.findall(r"(?m)^[^\s#][^:\n]*(?=:)", text) for text in texts)
            names = {
                name for found in heads for head in found for name in re.findall(r"[\w-]+", head)
            }
            return names if texts and not is_open else None
        names = set()
        for text in texts:
            with suppress(ValueError, AttributeError, TypeError, RecursionError):
                package = json.loads(text)
                # These runners also start a dependency's program.
                keys = (
                    ("scripts",)
                    if runner == "npm run"
                    else ("scripts", "dependencies", "devDependencies")
                )
                names.update(name for key in keys for name in package.get(key) or ())
        return names if texts else None

    def _text(self, file: str) -> str:
        path = os.path.join(self._root, file)
        with suppress(OSError, ActualError):
            return "" if os.path.islink(path) else read_text(path)
        return ""
