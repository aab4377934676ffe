"""A check, ready to run: its kind's matcher, less what `allow` and `tests: false` excuse."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.kinds import matcher_type
from actual_rules.checks.matcher import TreeMatcher
from actual_rules.checks.source import MAX_SECONDS_PER_FILE, CheckError, Match, Source
from actual_rules.checks.test_code import test_lines
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope
from actual_rules.system.file_tree import FileTree

# Extended globs such as `!(a)`, and regular expressions, which would be taken literally.
_FOREIGN_SYNTAX = re.compile(r"[!@+?*]\([^/]*\)|\([^/]*\|[^/]*\)|\w\|\w|^\^|.\$$")


class CompiledCheck:
    def __init__(self, check: Check, scope: Scope, change: TreeChange | None = None) -> None:
        """Raises `CheckError` for a check that cannot work. `change` is what it will be run on."""
        if check.language and check.language not in LANGUAGE_NAMES:
            raise CheckError(f"unknown language `{check.language}`", at=("language",))
        self.check = check
        self.scope = scope
        self.change = change
        self.matcher = matcher_type(check.kind)(check, scope)
        self._refuse_foreign_globs()
        allowed = () if self.matcher.handles_allow else check.allowed()
        self._allowed = [self._allowing(n, each) for n, each in enumerate(allowed)]

    def applies_to(self, source: Source) -> bool:
        return self.matcher.covers(source.path) and self.matcher.reads(source)

    def find(self, source: Source, tree: FileTree | None = None) -> list[Match]:
        """The matches in one file. `tree` is the version of the repository that holds it."""
        if isinstance(self.matcher, TreeMatcher):
            alone = FileTree({source.path: source.data})
            tree = tree or (self.change.tree_of(source) if self.change else alone)
            return self.scan(tree, [source.path]).get(source.path, [])
        if not self.matcher.may_match(source):
            return []
        matches = _in_time(self.matcher.find(source), source)
        return self._unexcused(matches, source, tree) if matches else []

    def scan(self, tree: FileTree, paths: Sequence[str]) -> dict[str, list[Match]]:
        """A `TreeMatcher`'s matches in many files, by path."""
        assert isinstance(self.matcher, TreeMatcher)
        found = defaultdict(list)
        for path, match in self.matcher.scan(tree, paths):
            found[path].append(match)
        for path, matches in found.items() if self._allowed or not self.check.tests else ():
            source = Source(path, (tree.read(path) or b"").decode(errors="replace"))
            matches[:] = self._unexcused(matches, source, tree)
        return {path: matches for path, matches in found.items() if matches}

    def added(
        self, change: TreeChange, revisions: Sequence[Revision]
    ) -> list[tuple[Revision, Match]] | None:
        """The faults that a change adds, if the kind works them out by itself."""
        covered = [each for each in revisions if self._covers_either(each)]
        if (added := self.matcher.added(change, covered)) is None:
            return None
        return [(each, match) for each, match in added if self._stands(each, match, change)]

    def _covers_either(self, revision: Revision) -> bool:
        sides = (revision.change.old_path, revision.change.new_path)
        return any(self.matcher.covers(path) for path in sides if path)

    def _stands(self, revision: Revision, match: Match, change: TreeChange) -> bool:
        is_old = revision.after is None or match.text == revision.change.old_path
        source = revision.before if is_old else revision.after
        tree = change.after if self._allowed and self.matcher.needs_text else None
        return source is not None and bool(self._unexcused([match], source, tree))

    def _unexcused(
        self, matches: list[Match], source: Source, tree: FileTree | None
    ) -> list[Match]:
        allowed = [found for each in self._allowed for found in each.find(source, tree)]
        tests = [] if self.check.tests or not self.matcher.needs_text else test_lines(source)
        return [
            match
            for match in matches
            if not any(self.matcher.excuses(each, match) for each in allowed)
            and not any(match.line in lines for lines in tests)
        ]

    def _refuse_foreign_globs(self) -> None:
        globs = [glob.written for glob in (*self.check.paths, *self.check.exceptions)]
        if self.matcher.takes_globs:
            globs.append(self.check.pattern.strip())
        for glob in filter(_FOREIGN_SYNTAX.search, globs):
            fix = "Use `*`, `**` and `{a,b}`, with `allow` or `except` for what is left out."
            raise CheckError(f"`{glob}` is an extended glob or a regular expression", fix)

    def _allowing(self, position: int, check: Check) -> "CompiledCheck":
        try:
            return CompiledCheck(check, self.scope)
        except CheckError as error:
            raise CheckError(f"`allow`: {error.message}", error.fix, ("allow", position)) from None


def _in_time(matches: Iterable[Match], source: Source) -> list[Match]:
    """Each search is linear, but a pattern can ask for a search at every character."""
    if isinstance(matches, list):
        return matches
    # Reading the clock costs more than many a search, so it starts at the first match.
    found = list(islice(matches := iter(matches), 1))
    give_up = time.process_time() + MAX_SECONDS_PER_FILE if found else 0
    for match in matches:
        if time.process_time() > give_up:
            raise CheckError(f"the pattern needs over {MAX_SECONDS_PER_FILE} s for {source.path}")
        found.append(match)
    return found
