"""`rules import --move`: a rule document takes each source's place."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from actual_rules.extraction.places import MARKDOWN, may_hold_contracts, place_of
from actual_rules.extraction.result import Extracted
from actual_rules.extraction.tools import INCLUDE
from actual_rules.importing.following import plan_following
from actual_rules.importing.links import relinked
from actual_rules.importing.report import Imported, ImportPlan, Remark
from actual_rules.importing.writing.copies import plan_copy, text_of, unlinked
from actual_rules.importing.writing.destination import Destination
from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.writer import fenced, write_document
from actual_rules.index.file_compiler import SourceDocument, SourceJob, read_in_place, read_source
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, UsageError
from actual_rules.model.records import Document, Problem, Rule
from actual_rules.parsing.amendment import Quote
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.globs import literal
from actual_rules.parsing.managed import find_sections
from actual_rules.parsing.parts import Parts
from actual_rules.system.changes import Change, combined
from actual_rules.system.files import decode


def plan_move(rules: RuleSet, following: ImportPlan, named: Sequence[str] = ()) -> ImportPlan:
    """Move the sources that `following` reports. `named` are the paths that the user gave."""
    mover = _Mover(rules, rules.with_changes(following.changes))
    by_source = defaultdict(list)
    for entry in following.report:
        by_source[entry.source].append(entry)
    report = [each for source, entries in by_source.items() for each in mover.move(source, entries)]
    report += mover.keep_orphans(named)
    return ImportPlan(tuple(mover.changes()), tuple(report), tuple(mover.moved))


class _Mover:
    def __init__(self, rules: RuleSet, future: RuleSet) -> None:
        self.moved: dict[str, str] = {}  # The document that takes each source's place.
        self._rules = rules
        self._future = future  # With every source followed.
        self._files = sorted(rules.files, key=str.lower)
        self._destination = Destination(rules)
        self._texts: dict[str, tuple[str, str]] = {}  # By new document: its source and its text.
        self._changes: list[Change] = []
        self._holders: dict[object, str] = {}  # The new document for each context file's text.
        self._moved_from = defaultdict(list)
        for each in rules.documents:
            self._moved_from[each.moved_from].append(each)

    def move(self, source: str, entries: Sequence[Imported]) -> list[Imported]:
        documents = [entry.document for entry in entries if entry.document]
        # Contracts stay where import-linter reads them, in a file that may hold much else.
        if not documents or may_hold_contracts(source):
            return list(entries)
        amendments = sorted({path for each in documents for _, path, _ in each.amendments})
        try:
            found = self._read(source, amendments)
            pairs = zip(entries, documents, strict=True)
            report = [self._write(entry, each, found[each.path]) for entry, each in pairs]
        except ActualError as error:
            problem = Problem(source, 1, "io", error.message, error.fix)
            return [Imported(source, "fail", problem=problem)]
        removals = (path for path in amendments if path not in self._texts)
        self._changes += [self._rules.tree.plan(path, None) for path in removals]
        self._changes.append(_without_own_text(self._rules, source))
        return report

    def keep_orphans(self, named: Sequence[str]) -> Iterator[Imported]:
        """A linked copy whose source is gone becomes a document of its own."""
        lost = self._rules.orphans
        for each in self._rules.documents:
            if each.path in lost and each.source_path and (not named or each.source_path in named):
                text = unlinked(decode(self._rules.tree.read(each.path) or b""))
                change, document = plan_copy(self._rules, each.path, text)
                self._changes.append(change)
                yield Imported(each.source_path, "update", document=document)

    def changes(self) -> list[Change]:
        root, written = self._rules.root, []
        for path, (source, text) in self._texts.items():
            text = relinked(text, root, source, path, self.moved)
            written.append(plan_copy(self._rules, path, text).change)
        config = plan_following(self._rules, (), removed=map(literal, self.moved))
        changes = combined(self._changes, written, config, self._links_from_other_files())
        self._require_same_statuses(changes)
        return changes

    def _read(self, source: str, amendments: Sequence[str]) -> dict[str, SourceDocument]:
        if os.path.islink(os.path.join(self._rules.root, source)):
            raise ActualError("a link cannot be moved", "Import it without `--move`.")
        place = self._future.folders_for([])[0].place
        job = SourceJob(place, source, tuple((path, "") for path in amendments), self._files)
        found = read_in_place(job, read_source(self._rules.tree, source))
        return {each.original.path: each for each in found}

    def _holder_of(self, document: Document, found: SourceDocument) -> str | None:
        """A move that was cut short, or that of a CLAUDE.md's identical AGENTS.md, wrote one."""
        for each in self._moved_from[document.file]:
            text = _document_text(document._replace(slug=each.slug), found)
            if text == text_of(self._rules.tree, each):
                return each.path
        return None if found.amendments else self._holders.get(_content(found))

    def _write(self, entry: Imported, document: Document, found: SourceDocument) -> Imported:
        if holder := self._holder_of(document, found):
            self.moved.setdefault(entry.source, holder)
            remark = Remark(1, f"{holder} holds the same text")
            return Imported(entry.source, "skip", remarks=[remark])
        path = self._destination.claim_in_place_of(document)
        text = _document_text(document, found)
        moved = plan_copy(self._rules, path, text).document
        if entry.kind in ("context", "managed"):
            self._holders[_content(found)] = path
        self._texts[path] = entry.source, text
        self.moved.setdefault(entry.source, path)
        notes = sum(1 for line in found.extracted.notes.split("\n") if line.strip())
        return entry._replace(outcome="create", document=moved, notes_lines=notes)

    def _links_from_other_files(self) -> Iterator[Change]:
        changed = {change.path for change in self._changes}
        for path in self._rules.files if self.moved else ():
            is_link = os.path.islink(os.path.join(self._rules.root, path))
            if path.lower().endswith(MARKDOWN) and path not in changed and not is_link:
                with suppress(ActualError, OSError, UnicodeError):
                    if (data := self._rules.tree.read(path)) and (b"](" in data or b"]:" in data):
                        text = relinked(data.decode(), self._rules.root, path, path, self.moved)
                        yield Change(path, data, text.encode())

    def _require_same_statuses(self, changes: Sequence[Change]) -> None:
        """Only a followed record can supersede another."""
        ended = {each.path for each in self._future.documents if each.status == "superseded"}
        if ended - self.moved.keys():
            for each in self._rules.with_changes(changes).active:
                if each.path in ended and each.is_followed:
                    message = f"{each.path} would govern again once its successor had moved"
                    raise UsageError(message, "Move both, or mark it as superseded first.")


def _content(found: SourceDocument) -> object:
    original = found.original
    return original.scope.root, found.extracted.paths, original.adr_id, found.extracted.text.strip()


def _document_text(document: Document, found: SourceDocument) -> str:
    """`document` has the slug and status that other files give it."""
    rules = [rule for each in found.documents for rule in (*each.rules, *each.disabled)]
    added = {quote.id for each in found.amendments for quote in each.quotes if quote.added}
    rules.sort(key=lambda rule: (rule.id in added, rule.line))
    draft = DocumentDraft(
        document.title,
        tuple(DraftRule(rule.level, rule.statement, rule.id) for rule in rules),
        document.lead,
        document.scope.root,
        _paths(document, found.extracted),
        document.scope.languages,
        document.status,
        document.adr_id,
        document.candidate_group_id,
        moved_from=document.file,
        verify=document.verify,
        accept_when=document.accept_when,
        enforcement=document.enforcement,
        notes="\n\n".join(
            [found.extracted.notes, *(p for each in found.amendments for p in each.prose)]
        ),
    )
    parts = Parts(_with_options(write_document(draft, document.slug), rules, found))
    blocks = [fenced(block.body, "yaml") for each in found.amendments for block in each.checks]
    if blocks:
        parts.set_section("checks", "\n\n".join(["### Checks", *blocks]))
    return parts.text()


def _paths(document: Document, extracted: Extracted) -> tuple[str, ...]:
    if document.scope == extracted.document.scope:
        return extracted.paths
    return tuple(
        dict.fromkeys(g.written for g in (*document.scope.includes, *document.scope.excludes))
    )


def _with_options(text: str, rules: Sequence[Rule], found: SourceDocument) -> str:
    quotes = {quote.id: quote for each in found.amendments for quote in each.quotes}
    for rule in rules:
        if quote := quotes.get(rule.id):
            plain = Quote(rule.id, "", 0, rule.level)
            opening = plain._replace(off=quote.off, paths=quote.paths).opening
            text = text.replace(f"\n- {plain.opening}", f"\n- {opening}", 1)
    return text


def _without_own_text(rules: RuleSet, path: str) -> Change:
    """The file goes, unless it holds a generated block or `@file` lines, or a link needs it."""
    before = rules.tree.read(path) or b""
    text = decode(before)
    blocks = [each for each in find_sections(text) if each.kind != "reference"]
    outside = text
    for block in reversed(blocks):
        outside = outside[: block.start] + outside[block.end :]
    includes = re.findall(INCLUDE, re.sub(r"(?ms)^```.*?^```", "", outside))
    kept = [*includes, *(text[block.start : block.end] for block in blocks)]
    if not kept:
        return Change(path, before, b"" if _has_link(rules, path) else None)
    header = split_front_matter(text).header
    opening = [f"---\n{header}---"] if header else []
    return Change.of_text(path, before, "\n\n".join([*opening, *kept]) + "\n")


def _has_link(rules: RuleSet, path: str) -> bool:
    """CLAUDE.md is often a link to the AGENTS.md beside it, which `sync` will write again."""
    target = os.path.join(rules.root, path)
    place = place_of(path)
    if not place or place.kind != "context":
        return False
    beside = os.scandir(os.path.dirname(target))
    return any(each.is_symlink() and os.path.realpath(each.path) == target for each in list(beside))
