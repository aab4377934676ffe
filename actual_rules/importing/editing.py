"""Changing rules: in a team's own document where it lies, and in a source through an amendment."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from actual_rules.importing.migration import plan_migration
from actual_rules.importing.rule_text import Entries, RuleText
from actual_rules.importing.writing.destination import Destination
from actual_rules.index.rule_ids import is_derived
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.model.records import Document, Level, Rule
from actual_rules.parsing.amendment import Quote
from actual_rules.parsing.data.yaml_entries import dump_yaml
from actual_rules.parsing.globs import compile_globs, literal
from actual_rules.parsing.parts import Parts
from actual_rules.system.changes import Change, combined
from actual_rules.system.files import decode


class RuleEdit(NamedTuple):
    """Whatever is `None` stays as it is."""

    document: Document
    rule: Rule
    level: Level | None = None  # A ban stays one: SHOULD on a MUST NOT gives SHOULD NOT.
    paths: Sequence[str] | None = None  # Globs from the repository's top. `()` drops its own scope.
    off: bool | None = None
    checks: Sequence[Mapping[str, Any]] | None = None  # Entries as in YAML; `rule` is filled in.
    keep_checks: bool = False  # Whether `checks` are added to the rule's, or replace them.

    @property
    def entries(self) -> Entries:
        return [
            {"rule": self.rule.id} | {**each, "rule": self.rule.id} for each in self.checks or ()
        ]

    @property
    def replaces_checks(self) -> bool:
        return self.checks is not None and not self.keep_checks

    def applied_to(self, quote: Quote) -> Quote:
        return quote._replace(
            level=self.rule.at_level(self.level).level if self.level else quote.level,
            off=quote.off if self.off is None else self.off,
            paths=quote.paths if self.paths is None else _below_root(self.paths, self.document),
        )


def plan_edits(rules: RuleSet, edits: Iterable[RuleEdit]) -> list[Change]:
    """The changes that make these edits, of which a rule may have one. Nothing is written."""
    edits = list(edits)
    migration = plan_migration(rules, keep={edit.rule.id for edit in edits})
    if migration:
        rules = rules.with_changes(migration)
        edits = [_found_again(rules, edit) for edit in edits]
    by_file: dict[str, list[RuleEdit]] = defaultdict(list)
    for edit in edits:
        path = _whole(edit.document) if edit.document.is_followed else edit.document.file
        by_file[path].append(edit)
    amender = _Amender(rules)
    changes = []
    for path, group in by_file.items():
        if group[0].document.is_followed or group[0].document.amendments:
            amender.add(path, group)
        else:
            changes.append(_in_place(rules, path, group))
    return combined(migration, changes, amender.changes())


def plan_scope(rules: RuleSet, document: Document, paths: Sequence[str]) -> Change:
    """Give all of a document's rules a scope. `paths` start at the document's root."""
    path = document.file
    if document.is_followed:
        named = (file for rule_id, file, _ in document.amendments if not rule_id)
        path = next(named, None) or Destination(rules).claim([f"{document.slug}.amendment"])
    before = rules.tree.read(path)
    parts = Parts(decode(before or _new_amendment(_whole(document))))
    parts.set_value(("metadata", "scope", "root"), document.shown_root)
    parts.set_value(("metadata", "scope", "paths"), list(paths))
    if not document.is_followed:
        parts.set_value(("version",), parts.value("version") or 2)
    return Change.of_text(path, before, parts.text().rstrip("\n") + "\n")


def _in_place(rules: RuleSet, path: str, edits: Sequence[RuleEdit]) -> Change:
    before = rules.tree.read(path) or b""
    text = RuleText(path, before, is_amendment=False)
    for edit in edits:
        if (edit.level, edit.paths, edit.off) != (None, None, None):
            old = text.options_at(edit.rule.line)._replace(level=edit.rule.level)
            if (new := edit.applied_to(old)) != old:
                text.set_opening(new)
    if entries := [entry for edit in edits for entry in edit.entries]:
        text.add_checks(entries)
    text.remove_checks({edit.rule.id for edit in edits if edit.replaces_checks})
    return Change(path, before, text.result())


class _Amender:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._texts: dict[str, RuleText] = {}
        self._replaced: dict[str, set[str]] = defaultdict(set)

    @cached_property
    def _destination(self) -> Destination:
        return Destination(self._rules)

    def add(self, source: str, edits: Sequence[RuleEdit]) -> None:
        new = []
        for edit in sorted(edits, key=lambda edit: edit.rule.line):
            places = [at[1:] for at in edit.document.amendments if at[0] == edit.rule.id]
            for path, line in places:
                self._change(edit, path, line, is_last=(path, line) == places[-1])
            if not places and _amends_something(edit, _new_quote(edit)):
                new.append(edit)
        if new:
            self._add_quotes(source, new)

    def changes(self) -> list[Change]:
        changes = []
        for path, text in self._texts.items():
            text.remove_checks(self._replaced[path])
            after = text.result()
            is_bare = len(lines := after.strip().splitlines()) == 3 and b"amends:" in lines[1]
            is_needless = is_bare and self._rules.follows_config and self._is_listed(lines[1])
            changes.append(
                Change(path, self._rules.tree.read(path), None if is_needless else after)
            )
        return changes

    def _is_listed(self, header: bytes) -> bool:
        """Whether the config follows an amendment's source too, so that it can go."""
        source = header.decode().partition(":")[2].strip(' "')
        return any(folder.followed.globs.covers(source) for folder in self._rules.folders_for([]))

    def _change(self, edit: RuleEdit, path: str, line: int, *, is_last: bool) -> None:
        text = self._text(path)
        old = text.quote_at(line)
        new = edit.applied_to(old)._replace(statement=edit.rule.statement)
        if edit.replaces_checks:
            self._replaced[path].add(old.id)
        has_checks = edit.checks or (text.has_checks(old.id) and not edit.replaces_checks)
        # An id that the rule's words give again is not worth an entry.
        is_plain = is_derived(old.id) and new.statement == old.statement and not new.added
        if is_plain and not (has_checks or new.level or new.off or new.paths):
            text.remove_quote(line)
        elif new != old:
            text.set_quote(new)
        if is_last and edit.checks:
            text.add_checks_under(line, [{**entry, "rule": old.id} for entry in edit.entries])

    def _add_quotes(self, source: str, edits: Sequence[RuleEdit]) -> None:
        """A rule that is amended alone gets a file of its own, which no other branch will touch.

        Several share their source's file, in the source's order.
        """
        document = edits[0].document
        stem = f"{document.slug}.amendment"
        files = [file for _, file, _ in document.amendments if _stem(file) in (stem, document.slug)]
        # An amendment is listed once for itself, and once for each rule that it quotes.
        if len(files) == 1 or (files and edits[1:]):
            path = files[0]
        else:
            alone = f"{document.slug}.{edits[0].rule.id}"
            path = self._destination.claim([stem if edits[1:] else alone])
        text = self._text(path, source)
        lines = {rule.id: rule.line for rule in (*document.rules, *document.disabled)}
        quoted = [
            (lines.get(name, 0), at) for name, file, at in document.amendments if file == path
        ]
        for edit in edits:
            later = min((at for line, at in quoted if line > edit.rule.line), default=None)
            text.add_quote(_new_quote(edit), edit.entries, later)

    def _text(self, path: str, source: str = "") -> RuleText:
        if path not in self._texts:
            data = self._rules.tree.read(path) or _new_amendment(source)
            self._texts[path] = RuleText(path, data, is_amendment=True)
        return self._texts[path]


def _new_quote(edit: RuleEdit) -> Quote:
    return edit.applied_to(Quote(edit.rule.id, edit.rule.statement, 0))


def _amends_something(edit: RuleEdit, quote: Quote) -> bool:
    return bool(quote.level or quote.off or quote.paths or edit.checks)


def _new_amendment(source: str) -> bytes:
    return f"---\n{dump_yaml({'amends': source})}---\n".encode()


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _whole(document: Document) -> str:
    """The path of the document that a rule with a scope of its own was split off."""
    is_split = document.rules and document.part.rpartition("#")[2] == document.rules[0].id
    return document.path.rpartition("#")[0] if is_split else document.path


def _found_again(rules: RuleSet, edit: RuleEdit) -> RuleEdit:
    """The same edit, once the lines of its rule's amendment have moved."""
    return edit._replace(document=rules.document(edit.document.path) or edit.document)


def _below_root(paths: Sequence[str], document: Document) -> tuple[str, ...]:
    """In a file, globs start at the document's root."""
    root, globs = literal(document.scope.root), []
    for path in paths:
        sign, glob = "!" * path.startswith("!"), path.removeprefix("!").strip().removeprefix("./")
        try:
            compiled = compile_globs(glob)
        except ParseError as error:
            raise UsageError(error.message) from None
        if "`" in glob:
            raise UsageError(f"glob {path} holds a backtick", "Write `?` in its place.")
        if root and not all(each.text.startswith("**") for each in compiled):
            if not f"{glob.lstrip('/')}/".startswith(f"{root}/"):
                raise UsageError(f"{document.file} governs only {root}/, and {path} lies outside")
            glob = glob.lstrip("/").removeprefix(root).lstrip("/") or "**"
            glob = f"/{glob}" if "/" not in glob and glob != "**" else glob
        globs.append(sign + glob)
    return tuple(globs)
