"""Many checks that run together. One is compiled only when a file holds its words."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.matcher import TreeMatcher
from actual_rules.checks.prefilter import SharedPrefilter, Trigger
from actual_rules.checks.source import CheckError, Source
from actual_rules.model.records import Check, Document, Scope
from actual_rules.parsing.scripts import NOTEBOOK_ENDING
from actual_rules.system.cache import keep, recall

_MOST_PROFILES_KEPT = 5_000

# Checks of one kind and language read the same files.
Reader = tuple[str, str | None]


class ScopedCheck(NamedTuple):
    """A check with the scope of its document, and the slug by which an exemption may name it."""

    check: Check
    scope: Scope
    slug: str = ""

    @property
    def rule_key(self) -> str:
        return f"{self.slug}::{self.check.rule}"

    @property
    def reader(self) -> Reader:
        return self.check.kind, self.check.language

    def digest(self) -> str:
        """Of all that the check's findings depend on, apart from the files."""
        check, scope = self.check, self.scope
        globs = (scope.includes, scope.excludes, check.paths, check.exceptions)
        meaning = (
            *(self.slug, *check[:5], check.options_json, check.allow_json, check.tests),
            *(scope.root, scope.endings, [[glob.text for glob in each] for each in globs]),
        )
        return sha256(ascii(meaning).encode()).hexdigest()[:24]


def scoped_checks(documents: Iterable[Document]) -> list[ScopedCheck]:
    return [
        ScopedCheck(check, each.scope, each.slug) for each in documents for check in each.checks
    ]


def _with_context(checks: Sequence[ScopedCheck], change: TreeChange) -> Sequence[ScopedCheck]:
    """What a name means in a C# file also depends on its project."""
    if not any(each.check.kind == "name" for each in checks):
        return checks
    from actual_rules.checks.syntax.global_usings import global_usings_of, with_global_usings

    usings = global_usings_of(change)
    return [
        each._replace(check=with_global_usings(each.check, usings))
        if each.check.kind == "name"
        else each
        for each in checks
    ]


class Profile(NamedTuple):
    """What a runner must know of a check before it compiles it."""

    trigger: tuple[Any, ...] = ()  # The fields of a `Trigger`.
    needs_text: bool = False
    needs_tree: bool = False
    flags_existing: bool = False
    fault: tuple[Any, ...] | None = None  # The arguments of the error that compiling raises.

    @property
    def error(self) -> CheckError | None:
        return CheckError(*self.fault) if self.fault else None


class CheckSet:
    """Checks go by their position in `checks`. `change` is what they will be run on."""

    def __init__(self, checks: Sequence[ScopedCheck], change: TreeChange) -> None:
        self.checks = _with_context(checks, change)
        self.digests = [each.digest() for each in self.checks]
        self.change = change
        self._compiled: dict[int, CompiledCheck] = {}
        self.profiles = self._profiles(f"check-profiles\0{change.root}")

    def compiled(self, number: int) -> CompiledCheck:
        if number not in self._compiled:
            check, scope, _ = self.checks[number]
            self._compiled[number] = CompiledCheck(check, scope)
        self._compiled[number].change = self.change
        return self._compiled[number]

    def is_per_file(self, number: int) -> bool:
        """Whether a file's own text decides the check."""
        return self.profiles[number].needs_text and not self.profiles[number].needs_tree

    def is_decided_by_words(self, number: int, revision: Revision) -> bool:
        """Whether a file passes for lacking the check's words, even in an unknown language."""
        return self.is_per_file(number) and not revision.change.unread

    def may_fail(self, source: Source) -> set[int]:
        """The per-file checks that a text may break, found in one pass over it."""
        # A notebook's code is escaped, so its words do not stand in the text as they are.
        if source.path.lower().endswith(NOTEBOOK_ENDING):
            return set(filter(self.is_per_file, range(len(self.checks))))
        return self._prefilter.candidates(source.path, source.data)

    @cached_property
    def _prefilter(self) -> SharedPrefilter:
        """A `require` check fails on the files that lack its words, so it has no trigger."""
        numbers = filter(self.is_per_file, range(len(self.checks)))
        forbids = [each.check.mode == "forbid" for each in self.checks]
        triggers = {n: Trigger(*self.profiles[n].trigger if forbids[n] else ()) for n in numbers}
        return SharedPrefilter(triggers)

    def _profiles(self, cache_name: str) -> list[Profile]:
        known: dict[str, tuple[Any, ...]] = recall(cache_name) or {}
        numbered = enumerate(self.digests)
        if new := {
            digest: tuple(self._profile(n)) for n, digest in numbered if digest not in known
        }:
            known |= new
            keep(cache_name, dict(list(known.items())[-_MOST_PROFILES_KEPT:]))
        return [Profile(*known[digest]) for digest in self.digests]

    def _profile(self, number: int) -> Profile:
        try:
            matcher = self.compiled(number).matcher
        except CheckError as error:
            return Profile(fault=(error.message, error.fix, error.at))
        trigger = tuple(matcher.trigger())
        needs_tree = isinstance(matcher, TreeMatcher)
        return Profile(trigger, matcher.needs_text, needs_tree, matcher.flags_existing)
