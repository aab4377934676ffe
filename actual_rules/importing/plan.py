"""`rules import`: one plan of every change, which a dry run and the real run share."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Sequence

from actual_rules.importing.copies import Copy, plan_copy, text_is_gone, text_of
from actual_rules.importing.destination import Destination
from actual_rules.importing.linking import Origin, new_copy, refreshed_copy, section_of, unlinked
from actual_rules.importing.moving import without_own_text
from actual_rules.importing.refresh import linked_documents
from actual_rules.importing.report import Imported, ImportPlan, Outcome
from actual_rules.importing.sources.conversion import Conversion, Remark
from actual_rules.importing.sources.converter import Converter
from actual_rules.importing.sources.discovery import find_sources, named_sources
from actual_rules.importing.sources.files import is_readable, place_of, read_source
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document, Problem
from actual_rules.parsing.document import as_problem
from actual_rules.system.changes import Change, WorkTree


def import_rules(
    rules: RuleSet, paths: Sequence[StrPath] = (), *, move: bool = False, dry_run: bool = False
) -> ImportPlan:
    """Import the named files and folders, or every source that can be found.

    A source that fails is reported and affects no other. `move` removes each imported source.
    """
    plan = plan_import(rules, paths, move=move)
    if not dry_run:
        WorkTree(rules.root).apply(plan.changes)
    return plan


def plan_import(rules: RuleSet, paths: Sequence[StrPath] = (), move: bool = False) -> ImportPlan:
    """What `import_rules` would do. Nothing is written."""
    if paths:
        sources = wanted = named_sources(rules, paths)
    else:
        wanted = [document.source_path or "" for document in linked_documents(rules)]
        sources = list(dict.fromkeys([*find_sources(rules), *wanted]))
    return _Planner(rules, sources, set(wanted), move).plan()


class _SkippedError(Exception):
    """Why a source needs no document."""


class _Planner:
    """`wanted` are the sources to import even if they are of no known kind."""

    def __init__(self, rules: RuleSet, sources: list[str], wanted: set[str], move: bool) -> None:
        self._rules, self._tree = rules, WorkTree(rules.root)
        self._sources, self._wanted, self._move = sources, wanted, move
        self._converter = Converter(rules, sources)
        self._destination = Destination(rules)
        self._linked: dict[str, list[Document]] = defaultdict(list)
        for document in linked_documents(rules):
            self._linked[document.source_path or ""].append(document)
        self._moved_from: dict[str | None, list[Document]] = defaultdict(list)
        for document in rules.documents:
            self._moved_from[document.moved_from].append(document)
        self._first_with: dict[object, str] = {}  # By real file, and by text.
        self._changes: list[Change] = []
        self._moved: list[str] = []

    def plan(self) -> ImportPlan:
        ordered = sorted(self._sources, key=self._precedence)
        report = [entry for path in ordered for entry in self._import(path)]
        report.sort(key=lambda entry: entry.source)
        changes = tuple(change for change in self._changes if change.action != "keep")
        return ImportPlan(changes, tuple(report), tuple(self._moved))

    def _precedence(self, path: str) -> tuple[bool, bool, bool]:
        """Of two names for one text, the one already linked counts, or else the real one."""
        return not self._exists(path), not self._linked.get(path), self._is_link(path)

    def _import(self, path: str) -> list[Imported]:
        try:
            digest, conversions = self._read(path)
        except _SkippedError as reason:
            return [_skipped(path, str(reason))]
        except (ActualError, OSError) as error:
            return [_failed(path, error, path)]
        documents = self._linked.pop(path, None) or self._renamed(digest)
        old = {section_of(text_of(self._tree, each)): each for each in documents}
        entries = [
            self._entry(Origin(path, digest, each), old.pop(each.section, None))
            for each in conversions
        ]
        if self._move and entries and all(entry.kind for entry in entries):
            self._changes.append(without_own_text(self._rules, path))
            self._moved.append(path)
        entries += [self._orphan(path, document) for document in old.values()]
        if digest and not entries and path in self._wanted:
            return [_skipped(path, "it holds nothing but generated text, or nothing at all")]
        return entries

    def _read(self, path: str) -> tuple[str, list[Conversion]]:
        if not is_readable(path):
            raise _SkippedError("only Markdown is read")
        if not path.isprintable():
            raise ActualError("the name is not UTF-8, or holds a hidden character", "Rename it.")
        first = self._first_with.setdefault(self._tree.resolve(path), path)
        if first != path and not self._linked.get(path):
            raise _SkippedError(f"it is the same file as {first}")
        if self._move and self._is_link(path):
            raise ActualError("a link cannot be moved", "Import it without `--move`.")
        source = read_source(self._tree, path)
        if source is None and self._is_link(path) and not self._linked.get(path):
            raise _SkippedError("the link leads nowhere")
        if source is None:
            return "", []
        if not (path in self._wanted or place_of(path) or path in self._converter.adrs):
            raise _SkippedError("it states no decision; name the file to import it all the same")
        return source.digest, self._converter.convert(path, source)

    def _renamed(self, digest: str) -> list[Document]:
        """The documents whose source is gone, and had this very text."""
        for path, documents in self._linked.items():
            if documents and documents[0].source_digest == digest and not self._exists(path):
                return self._linked.pop(path)
        return []

    def _entry(self, origin: Origin, old: Document | None) -> Imported:
        """The entry has a kind only if a document now holds the text."""
        path, _, conversion = origin
        if not old and (twin := self._twin(origin) or self._moved_copy(origin)):
            return _skipped(path, f"{twin} holds the same text")._replace(kind=conversion.kind)
        if not old and (reason := self._destination.holder_of(path, conversion)):
            return _skipped(path, reason)
        try:
            copy = self._copy(origin, old)
        except ActualError as error:
            return _failed(path, error, old.path if old else path)
        self._first_with.setdefault(_text_key(conversion), path)
        self._changes.append(copy.change)
        notes = sum(1 for line in conversion.draft.notes.split("\n") if line.strip())
        outcome: Outcome = "keep" if copy.change.action == "keep" else "update" if old else "create"
        return Imported(path, outcome, conversion.kind, copy.document, conversion.remarks, notes)

    def _twin(self, origin: Origin) -> str | None:
        """Teams keep one text in both CLAUDE.md and AGENTS.md."""
        is_context = origin.conversion.kind in ("context", "managed")
        return self._first_with.get(_text_key(origin.conversion)) if is_context else None

    def _moved_copy(self, origin: Origin) -> str | None:
        """A move that was cut short has written the document and left the source."""
        for each in self._moved_from.get(origin.path, ()):
            if text_of(self._tree, each) == unlinked(new_copy(origin, each.slug)):
                return each.path
        return None

    def _copy(self, origin: Origin, old: Document | None) -> Copy:
        if old:
            target, text = old.path, refreshed_copy(origin, old, text_of(self._tree, old))
        else:
            target = self._destination.claim(origin.conversion.slugs)
            text = new_copy(origin, posixpath.basename(target).removesuffix(".md"))
        return plan_copy(self._rules, target, unlinked(text) if self._move else text)

    def _orphan(self, path: str, document: Document) -> Imported:
        if not self._move:
            return _failed(path, text_is_gone(document), document.path)
        copy = plan_copy(self._rules, document.path, unlinked(text_of(self._tree, document)))
        self._changes.append(copy.change)
        return Imported(path, "update", document=copy.document)

    def _exists(self, path: str) -> bool:
        return os.path.lexists(os.path.join(self._rules.root, path))

    def _is_link(self, path: str) -> bool:
        return os.path.islink(os.path.join(self._rules.root, path))


def _text_key(conversion: Conversion) -> object:
    draft = conversion.draft
    return draft.root, draft.paths, draft.adr_id, draft.rules, draft.notes


def _skipped(path: str, reason: str) -> Imported:
    return Imported(path, "skip", remarks=[Remark(1, reason)])


def _failed(source: str, error: ActualError | OSError, path: str) -> Imported:
    if isinstance(error, ParseError):
        problem = as_problem(error, path)
    elif isinstance(error, ActualError):
        problem = Problem(path, 1, "io", error.message.removeprefix(f"{path}:1: "), error.fix)
    else:
        problem = Problem(path, 1, "io", str(error.strerror))
    return Imported(source, "fail", problem=problem)
