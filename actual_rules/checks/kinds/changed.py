"""`changed` checks: when a file in scope changes, so must one that matches a glob."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.globs import compile_globs

# Stand for `{name}` and `{dir}` while the glob is compiled, since a name may hold wildcards.
_NAME, _DIR = "ACTUALNAME", "ACTUALDIR"


class ChangedMatcher(Matcher):
    keys = {"changed": Key(str, "A glob. `{name}` and `{dir}` are those of the file in scope.")}
    modes = ("require",)
    needs_text = False
    needs_finished_work = True
    takes_globs = True

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        pattern = check.pattern.replace("{name}", _NAME).replace("{dir}/", f"{_DIR}/")
        if pattern.lstrip().startswith("!"):
            raise CheckError("a `changed` pattern cannot be negated")
        if unknown := re.search(r"\{\w+\}", pattern):
            raise CheckError(f"`{unknown[0]}` stands for nothing", "Use `{name}` or `{dir}/`.")
        try:
            self._regex = "|".join(glob.regex for glob in compile_globs(pattern, scope.root))
        except ParseError as error:
            raise CheckError(
                error.message.replace(_NAME, "{name}").replace(_DIR, "{dir}")
            ) from None

    def reads(self, source: Source) -> bool:
        return False

    def added(
        self, change: TreeChange, covered: Sequence[Revision]
    ) -> Iterator[tuple[Revision, Match]]:
        """Deleting a file asks for nothing unless it has a counterpart, which may then go too."""
        written = [path for each in change.revisions if (path := each.change.new_path)]
        for revision in covered:
            path, is_deleted = revision.path, revision.change.new_path is None
            if self._has_counterpart(path, change.paths if is_deleted else written):
                continue
            if not is_deleted or self._has_counterpart(path, change.after.paths):
                name, folder = self._name_and_folder(path)
                wanted = self.check.pattern.replace("{name}", name).replace("{dir}/", folder)
                yield revision, Match(1, 1, path, path, reason=f"changed, but `{wanted}` did not")

    def fails_example(self, example: str) -> bool:
        """An example lists the changed files."""
        paths = [posixpath.normpath(word) for word in example.replace(",", " ").split()]
        paths += [posixpath.join(self.scope.root, path) for path in paths if not self.covers(path)]
        return any(self.covers(path) and not self._has_counterpart(path, paths) for path in paths)

    def _has_counterpart(self, path: str, among: Iterable[str]) -> bool:
        name, folder = self._name_and_folder(path)
        regex = self._regex.replace(f"{_DIR}/", re.escape(folder)).replace(_NAME, re.escape(name))
        needle = name if _NAME in self._regex else ""
        return any(re.fullmatch(regex, other) for other in among if needle in other)

    def _name_and_folder(self, path: str) -> tuple[str, str]:
        """The folder is relative to the scope's root, and ends in `/` unless it is that root."""
        folder, slash, file = path.removeprefix(f"{self.scope.root}/").rpartition("/")
        return posixpath.splitext(file)[0], folder + slash


MATCHER = ChangedMatcher
