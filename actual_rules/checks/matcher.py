"""What a kind of check provides. Each module of `kinds/` holds one subclass of `Matcher`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.prefilter import Trigger
from actual_rules.checks.scope import covers
from actual_rules.checks.source import Match, Source
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES
from actual_rules.model.records import Check, Glob, Scope
from actual_rules.system.file_tree import FileTree

_COMMON_ENDINGS = (".py", ".ts", ".go", ".rs", ".java", ".kt", ".cs")


class Key(NamedTuple):
    """A key that may stand under `forbid` or `require`. The parser validates it by its `type`."""

    type: Any
    description: str
    required: bool = False


class Matcher:
    """One check's pattern, compiled. It finds matches in one file at a time."""

    # The kind's own key, which is its module's name, and any others that go with it.
    keys: ClassVar[Mapping[str, Key]]
    modes: ClassVar[Sequence[str]] = ("forbid", "require")
    # What a finding says of its file, unless the match has a reason of its own.
    reason: ClassVar[str] = "breaks the rule"
    # What makes a match after a change the same as one before: its line, its code or its name.
    pairing: ClassVar[Literal["line", "syntax", "name"]] = "line"
    # False if the file's name alone decides. An exemption may then stand anywhere in the file.
    needs_text: ClassVar[bool] = True
    # True if it makes no sense after each write, but only once the work is done.
    needs_finished_work: ClassVar[bool] = False
    # Whether the pattern is a glob, so that the syntax of other dialects in it is an error.
    takes_globs: ClassVar[bool] = False
    # True if the kind reads `allow` itself, in place of having its matches compared.
    handles_allow: ClassVar[bool] = False

    def __init__(self, check: Check, scope: Scope) -> None:
        """Raises `CheckError` for a pattern that cannot work."""
        self.check = check
        self.scope = scope
        # True if the fault is a file with no match, and False if each match is a fault.
        self.wants_match = check.mode == "require"
        # `find` is spared a file unless its text holds every word of one of these lists.
        self.words: Sequence[Sequence[str]] = ()
        # False if only a change can break the check, and no file that merely exists.
        self.flags_existing = self.needs_text or isinstance(self, TreeMatcher)
        # The globs of the only files that the pattern can match, if it names files.
        self.only_paths: Sequence[Glob] = ()

    @classmethod
    def watches_all(cls, options: Mapping[str, Any]) -> bool:
        """Whether a change to a file outside the check's scope can break it."""
        return False

    def covers(self, path: str) -> bool:
        return covers(self.check, self.scope, path)

    def reads(self, source: Source) -> bool:
        """Whether such a file is the business of checks of this kind and language."""
        return True

    def trigger(self) -> Trigger:
        """What the prefilter that all checks share looks for."""
        return Trigger(list(map(list, self.words)))

    def may_match(self, source: Source) -> bool:
        """A quick test of the text, which every file with a match passes."""
        return not self.words or any(all(w in source.text for w in each) for each in self.words)

    def find(self, source: Source) -> Iterable[Match]:
        """The file's matches. They are cached, so they must depend on its path and text alone."""
        return ()

    def added(
        self, change: TreeChange, covered: Sequence[Revision]
    ) -> Iterable[tuple[Revision, Match]] | None:
        """The faults that a change adds, or `None` to have old and new matches compared.

        `covered` are the changed files in the check's scope.
        """
        return None

    def excuses(self, allowed: Match, match: Match) -> bool:
        """Whether a match of an `allow` pattern excuses a match of the check in the same file."""
        if allowed.span and match.span:
            return allowed.span[0] <= match.span[0] and match.span[1] <= allowed.span[1]
        return (allowed.line, allowed.text) == (match.line, match.text)

    def fails_example(self, example: str) -> bool | None:
        """Whether a `bad` or `good` example breaks the check, or `None` to try it as a file."""
        return None

    def example_files(self, example: str) -> list[Source]:
        """The files that a `bad` or `good` example may be the text of."""
        language = LANGUAGE_NAMES.get(self.check.language or "")
        endings = ENDINGS[language][:1] if language else _COMMON_ENDINGS
        if language == "typescript":
            endings = (".ts", ".tsx")
        # A relative import needs a place to be resolved from.
        globs = self.check.paths or self.scope.includes
        folder = globs[0].prefix if globs else self.scope.root
        return [Source(f"{folder}/example{ending}".lstrip("/"), example) for ending in endings]


class TreeMatcher(Matcher):
    """A matcher that needs other files than the one it judges, as resolving an import does."""

    takes_globs = True

    def scan(self, tree: FileTree, paths: Sequence[str]) -> Iterable[tuple[str, Match]]:
        """The matches in these files, each with its path. This takes the place of `find`."""
        return ()
