"""Trimming version 1.0's linked copies to amendments that hold only what the team edited."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from actual_rules.importing.following import entries_for, plan_following
from actual_rules.importing.writing.writer import fenced, filled
from actual_rules.index.file_compiler import SourceDocument, SourceJob, read_in_place, read_source
from actual_rules.index.linked_copies import SCOPE_PARTS, LinkedCopy
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError
from actual_rules.parsing.amendment import Amendment
from actual_rules.parsing.data.yaml_entries import dump_yaml
from actual_rules.parsing.document import parse_document
from actual_rules.system.changes import Change, combined
from actual_rules.system.files import decode

_EXEMPTION = re.compile(rb"actual-ignore[^\n]*")


def plan_migration(rules: RuleSet, keep: Collection[str] = ()) -> list[Change]:
    """Nothing once no copy is left. Ids stay if in `keep`, or used by a check or an exemption."""
    copies = [(f, source, paths) for f in rules.folders for source, paths in f.copies().items()]
    if not copies:
        return []
    used = {*_words_in_exemptions(rules), *(name.casefold() for name in keep)}
    changes, listed, files = [], set(), sorted(rules.files, key=str.lower)
    for folder, source, paths in copies:
        job = SourceJob(folder.place, source, tuple((path, "") for path in paths), files)
        is_listed = rules.follows_config and not folder.package
        listed |= {source} if is_listed else set()
        for each in read_in_place(job, read_source(rules.tree, source)):
            for amendment in each.amendments:
                before = rules.tree.read(amendment.path) or b""
                copy = LinkedCopy(parse_document(before, amendment.path), decode(before))
                text = _trimmed(copy, amendment, each, used, may_go=is_listed)
                path = amendment.path
                changes.append(
                    Change.of_text(path, before, text) if text else Change(path, before, None)
                )
    return combined(changes, plan_following(rules, entries_for(rules, listed)))


def _trimmed(
    copy: LinkedCopy, amendment: Amendment, source: SourceDocument, used: set[str], *, may_go: bool
) -> str | None:
    checks = "\n".join(block.body for block in amendment.checks)
    checked = set(re.findall(r"[\w.-]+", checks))
    quotes = [
        quote.bullet
        for quote in amendment.quotes
        if quote.level
        or quote.off
        or quote.added
        or quote.id in checked
        or quote.id.casefold() in used
    ]
    scope = copy.parts.value("metadata", "scope") if copy.edited & SCOPE_PARTS else None
    metadata = filled({"actual": filled({"status": amendment.status}), "scope": scope})
    body = [
        *("\n".join(f"> {line}".rstrip() for line in each.split("\n")) for each in amendment.prose),
        *quotes,
        *(["### Checks"] if amendment.checks else []),
        *(fenced(block.body, block.lang or "yaml") for block in amendment.checks),
    ]
    if may_go and not (body or metadata or amendment.title):
        return None
    header = {
        "amends": source.original.path,
        "name": amendment.slug,
        "description": amendment.title,
        "metadata": metadata,
    }
    return "\n\n".join([f"---\n{dump_yaml(filled(header))}---", *body]) + "\n"


def _words_in_exemptions(rules: RuleSet) -> Iterator[str]:
    for path in rules.files:
        with suppress(ActualError, OSError):
            for comment in _EXEMPTION.findall(rules.tree.read(path) or b""):
                yield from re.findall(r"[\w.-]*\w", comment.decode(errors="replace").casefold())
