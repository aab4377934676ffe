"""Which files a check covers: its document's scope, narrowed by the check's own keys."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from itertools import compress
from operator import or_

from actual_rules.checks.test_code import is_test_file
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Glob, Scope
from actual_rules.parsing.data.keys import DATA_FORMATS, format_of
from actual_rules.parsing.scripts import may_hold

_Choice = Callable[[Sequence[str]], Iterable[str]]


def covers(check: Check, scope: Scope, path: str) -> bool:
    """An inferred scope names no files, and so leaves the choice to the check."""
    if not (scope.admits(path) if scope.kind == "inferred" else scope.covers(path)):
        return False
    if check.paths and not any(glob.matches(path) for glob in check.paths):
        return False
    if not may_be_in(check.language, path) or (not check.tests and is_test_file(path)):
        return False
    return not any(glob.matches(path) for glob in check.exceptions)


class FileMasks:
    """`covers` for many checks and many files. `paths` must be sorted.

    A mask is an integer with one byte for each file, so that sets of files combine at once.
    """

    def __init__(self, paths: Sequence[str]) -> None:
        self.paths = paths
        self._known: dict[object, int] = {}

    def in_scope(self, scope: Scope) -> int:
        """An inferred scope has every file that it admits."""
        mask = self._any_of(scope.includes) if scope.includes else self._under(scope.root)
        if scope.endings:
            mask &= self._passing(scope.endings, Scope(endings=scope.endings).admits)
        return mask & ~self._any_of(scope.excludes)

    def covered(self, check: Check, scope: Scope) -> int:
        mask = self.in_scope(scope)
        if check.paths:
            mask &= self._any_of(check.paths)
        if check.language:
            mask &= self._passing(("language", check.language), partial(may_be_in, check.language))
        if not check.tests:
            mask &= ~self._passing(is_test_file, is_test_file)
        return mask & ~self._any_of(check.exceptions)

    def flags(self, mask: int) -> bytes:
        """One byte for each file, which is 1 for those in the mask."""
        return mask.to_bytes(len(self.paths))

    def paths_in(self, mask: int) -> list[str]:
        return list(compress(self.paths, self.flags(mask)))

    def first_in(self, mask: int) -> str | None:
        return self.paths[-1 - mask.bit_length() // 8] if mask else None

    def _under(self, folder: str) -> int:
        return self._where(("under", folder), partial(_inside, folder), folder)

    def _any_of(self, globs: Iterable[Glob]) -> int:
        return reduce(or_, (self._where(g.text, g.among, g.prefix) for g in globs), 0)

    def _where(self, name: object, choose: _Choice, prefix: str = "") -> int:
        """The files that `choose` keeps. All of them are `prefix` or lie below it."""
        if name not in self._known:
            start = bisect_left(self.paths, prefix)
            # `0` is the character after `/`.
            stop = bisect_left(self.paths, f"{prefix}0") if prefix else len(self.paths)
            paths = self.paths[start:stop]
            flags = bytes(map(set(choose(paths)).__contains__, paths))
            self._known[name] = int.from_bytes(flags) << 8 * (len(self.paths) - stop)
        return self._known[name]

    def _passing(self, name: object, holds: Callable[[str], bool]) -> int:
        return self._where(name, partial(filter, holds))


def _inside(folder: str, paths: Sequence[str]) -> Iterable[str]:
    return filter(Scope(root=folder).admits, paths) if folder else paths


def may_be_in(language: str | None, path: str) -> bool:
    """Whether a file can hold a check's language, as far as its name tells."""
    name = LANGUAGE_NAMES.get(language or "")
    return not name or may_hold(path, name) or (name in DATA_FORMATS and format_of(path) == name)
