"""`path` checks: a glob over the names of changed files."""

from collections.abc import Iterator, Sequence
from typing import Literal

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.matcher import Key, TreeMatcher
from actual_rules.checks.source import CheckError, Match, Source
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.globs import compile_globs
from actual_rules.system.file_tree import FileTree

Action = Literal["added", "edited", "deleted"]


class PathMatcher(TreeMatcher):
    keys = {
        "path": Key(str, "A glob over changed files."),
        "change": Key(list[Action], "What is forbidden there. The default is added and edited."),
    }
    reason = "is at a forbidden path"
    needs_text = False

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        if check.pattern.lstrip().startswith("!"):
            raise CheckError("a `path` pattern cannot be negated", "Use `require` or `except`.")
        if check.mode == "require" and "change" in check.options:
            raise CheckError("`change` goes with `forbid` only", at=("change",))
        try:
            self.globs = compile_globs(check.pattern, scope.root)
        except ParseError as error:
            raise CheckError(error.message) from None
        self.actions: Sequence[Action] = check.options.get("change") or ("added", "edited")
        self.only_paths = self.globs if check.mode == "forbid" else ()
        self.flags_existing = "added" in self.actions

    def scan(self, tree: FileTree, paths: Sequence[str]) -> Iterator[tuple[str, Match]]:
        found = {path for glob in self.globs for path in paths if glob.matches(path)}
        return ((path, Match(1, 1, path, path)) for path in sorted(found))

    def added(
        self, change: TreeChange, covered: Sequence[Revision]
    ) -> Iterator[tuple[Revision, Match]] | None:
        return self._forbidden(covered) if self.check.mode == "forbid" else None

    def example_files(self, example: str) -> list[Source]:
        path = example.strip().removeprefix("./")
        paths = [path, f"{self.scope.root}/{path}".lstrip("/")]
        is_checked = self.covers if self.check.mode == "forbid" else bool
        return [Source(each, "") for each in paths if is_checked(each)]

    def _forbidden(self, covered: Sequence[Revision]) -> Iterator[tuple[Revision, Match]]:
        for revision in covered:
            for action, path in self._actions(revision):
                if action in self.actions:
                    says = f"was {action} at a protected path" if action != "added" else ""
                    reason = says if "change" in self.check.options else ""
                    yield revision, Match(1, 1, path, path, reason=reason)
                    break

    def _actions(self, revision: Revision) -> Iterator[tuple[Action, str]]:
        """A file that moves from one matching name to another is deleted there, but is not new."""
        change = revision.change
        old, new = (
            path
            if path and self.covers(path) and any(g.matches(path) for g in self.globs)
            else None
            for path in (change.old_path, change.new_path)
        )
        if new and not old:
            yield "added", new
        if new and old and (new == old or change.before != change.after):
            yield "edited", new
        if old and old != new:
            yield "deleted", old


MATCHER = PathMatcher
