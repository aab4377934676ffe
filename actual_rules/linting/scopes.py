"""Roots, globs and excludes that do nothing among the repository's files."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from zlib import adler32, crc32

from actual_rules.index.coverage import FileIndex
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import for_each_document
from actual_rules.model.records import Check, Document, Glob, Problem, Scope
from actual_rules.parsing.spelling import nearest
from actual_rules.system.files import is_within
from actual_rules.system.repository import FOREIGN_FOLDERS, folders_above

_MOST_NAMES_TO_COMPARE = 500


def dead_scopes(rules: RuleSet) -> Iterator[Problem]:
    """Only a clean result is cached: the others also depend on files that git does not list."""
    linter = _ScopeLinter(rules.root, FileIndex(rules.files))
    listing = os.fsencode("\0".join(rules.files))
    version = (crc32(listing), adler32(listing))
    faulty = for_each_document(rules, "scopes", version, lambda each: any(linter.problems(each)))
    for document in filter(None, (rules.document(path) for path in faulty if faulty[path])):
        yield from linter.problems(document)


class _ScopeLinter:
    def __init__(self, root: str, files: FileIndex) -> None:
        self._root = root
        self._files = files
        self._names_in: dict[str, set[str]] = {}  # Many dead scopes may share one folder.

    def problems(self, document: Document) -> Iterator[Problem]:
        scope, lines = document.scope, dict(document.header_lines)
        if not document.active or (scope.kind == "repository" and not document.checks):
            return
        path = document.scope_amendment or document.file
        root_line = lines.get("metadata.scope.root")
        if root_line and scope.root and not self._files.under(scope.root):
            detail = f"root `{scope.root}` holds no file"
            yield self._missing(Problem(path, root_line, "unmatched_root", detail), scope.root)
            return
        included = self._files.covered(Scope(includes=scope.includes))
        if scope.kind == "declared":
            unmatched = self._unmatched(path, scope.root, scope.includes)
            if document.is_followed:
                # Other tools' files list patterns just in case, so each gets at most one warning.
                unmatched = islice((each for each in unmatched if each.fix or not included), 1)
            yield from unmatched
        if included and not document.is_followed:
            yield from self._useless(path, scope.excludes, included)
        if included and not self._files.covered(scope):
            detail = "no file is left once the excludes and `languages` apply"
            yield Problem(path, scope.includes[0].line, "empty_scope", detail)
        for check in document.checks:
            yield from self._of_check(check, document.file_of(check.rule), scope.root)

    def _of_check(self, check: Check, path: str, root: str) -> Iterator[Problem]:
        """A drafted check also lists patterns for files to come."""
        if check.wording is None:
            yield from self._unmatched(path, root, check.paths)
            yield from self._useless(path, check.exceptions, None)

    def _unmatched(self, path: str, root: str, globs: Sequence[Glob]) -> Iterator[Problem]:
        for glob, *others in _as_written(globs):
            if not any(map(self._files.matching, (glob, *others))):
                detail = f"`{glob.written}` matches no file" + (f" under `{root}`" if root else "")
                fix = None
                if root and glob.written.lstrip("./").startswith(f"{root}/"):
                    fix = f"Paths start from the root, so leave out `{root}/`."
                problem = Problem(path, glob.line, "unmatched_glob", detail, fix)
                yield self._missing(problem, glob.prefix)

    def _useless(
        self, path: str, globs: Sequence[Glob], among: frozenset[str] | None
    ) -> Iterator[Problem]:
        for entry in _as_written(globs):
            glob, matched = entry[0], self._files.covered(Scope(includes=tuple(entry)))
            problem = Problem(
                path, glob.line, "useless_exclude", f"`{glob.written}` excludes nothing"
            )
            if not matched and not any(map(_names_dependencies, entry)):
                yield self._missing(problem, glob.prefix)
            elif matched and among is not None and matched.isdisjoint(among):
                yield problem._replace(fix="No include reaches the files that it matches.")

    def _missing(self, problem: Problem, path: str) -> Problem:
        """Add what is known about a path with no listed file: it is ignored, or misspelt."""
        steps = [*folders_above(path), path]
        missing = next((step for step in steps[1:] if self._is_bare(step)), None)
        if missing is None:
            return problem
        if self._exists(missing):
            detail = f"git lists no file in `{missing}`, which is ignored, a link or a submodule"
            return Problem(problem.path, problem.line, "unlisted_files", detail)
        meant = self._similar(missing)
        return problem._replace(fix=problem.fix or (meant and f"Did you mean `{meant}`?"))

    def _is_bare(self, path: str) -> bool:
        files = self._files.under(path)
        return not files or (files == [path] and self._exists(path) and self._is_folder(path))

    def _exists(self, path: str) -> bool:
        real = os.path.realpath(os.path.join(self._root, path))
        return is_within(real, self._root) and os.path.exists(real)

    def _is_folder(self, path: str) -> bool:
        return os.path.isdir(os.path.join(self._root, path))

    def _similar(self, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        start = len(path) - len(name)
        if folder not in self._names_in:
            files = self._files.under(folder)
            self._names_in[folder] = {file[start:].partition("/")[0] for file in files}
        names = self._names_in[folder]
        meant = nearest(name, names, likeness=0.8) if len(names) <= _MOST_NAMES_TO_COMPARE else None
        return meant and path[:start] + meant


def _as_written(globs: Sequence[Glob]) -> list[list[Glob]]:
    """The globs of each entry: `*.{js,mjs}` is in use while either half is."""
    entries: dict[str, list[Glob]] = {}
    for glob in globs:
        entries.setdefault(glob.written, []).append(glob)
    return list(entries.values())


def _names_dependencies(glob: Glob) -> bool:
    """Such folders come and go, and git does not list them."""
    return not FOREIGN_FOLDERS.isdisjoint(glob.text.split("/"))
