"""A linked document: the copy of a source, which people may add to.

Its header records a fingerprint of each part as it was imported. Comparing the three (as
imported, as it is now, as the source now gives it) tells which side changed each part.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.importing.draft import DraftRule
from actual_rules.importing.naming import highest_number, id_prefix, with_ids
from actual_rules.importing.parts import Parts
from actual_rules.importing.rule_ids import with_kept_ids
from actual_rules.importing.sources.conversion import Conversion
from actual_rules.importing.writer import write_document
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document
from actual_rules.parsing.globs import split_patterns

_SOURCE = ("metadata", "actual", "source")
_PATHS = ("metadata", "scope", "paths")
_SECTIONS = {"head": "title or lead", "rules": "rules", "verify": "Verify part", "notes": "notes"}
_VALUES = {
    "status": ("metadata", "actual", "status"),
    "root": ("metadata", "scope", "root"),
    "languages": ("metadata", "scope", "languages"),
}
_BULLET_AND_ID = re.compile(r"^[-*+] +(?:\*\*[^*]+\*\*)?", re.MULTILINE)

# By part. `paths` has one fingerprint for each glob, and `issued` is the last rule number used.
Fingerprints = dict[str, str]


class Origin(NamedTuple):
    """What a source gives now."""

    path: str
    digest: str
    conversion: Conversion


def new_copy(origin: Origin, slug: str) -> str:
    draft = origin.conversion.draft
    draft = draft._replace(rules=with_ids(draft.rules, id_prefix(slug)))
    imported = _fingerprints(Parts(write_document(draft, slug)))
    link = _link(origin, imported, highest_number(rule.id for rule in draft.rules))
    return write_document(draft._replace(source=link), slug)


def refreshed_copy(origin: Origin, document: Document, text: str) -> str:
    """`text` with the source's changes. Raises `ParseError` if both sides changed one part."""
    ours, draft = Parts(text), origin.conversion.draft
    base = dict(re.findall(r"(\w+)=(\S+)", str(ours.value(*_SOURCE, "imported"))))
    issued = highest_number([f"#{base.get('issued')}"])
    in_use = max(issued, highest_number(rule.id for rule in document.rules))
    rules = with_ids(with_kept_ids(draft.rules, document.rules), id_prefix(document.slug), in_use)
    theirs = Parts(write_document(draft._replace(rules=rules), document.slug))
    now, new = _fingerprints(ours), _fingerprints(theirs)
    changed = [part for part in (*_SECTIONS, *_VALUES) if base.get(part) != new.get(part)]
    changed = [part for part in changed if now.get(part) != new.get(part)]
    clashes = [part for part in changed if now.get(part) != base.get(part)]
    if base.get("paths") != new.get("paths"):
        # Globs that were written for one root mean something else under another.
        clashes += ["scope"] if now.get("root") != base.get("root") else []
        ours.set_value(_PATHS, _merged_paths(ours, theirs, base.get("paths", "").split(",")))
    if clashes:
        raise _conflict(document, origin.path, clashes)
    if "rules" in changed:
        _require_checked_rules(document, origin.path, rules)
        issued = max(in_use, highest_number(rule.id for rule in rules))
    _take(ours, theirs, changed)
    ours.set_value(_SOURCE, _link(origin, new, issued))
    return ours.text()


def unlinked(text: str) -> str:
    parts = Parts(text)
    parts.set_value(("metadata", "actual", "moved_from"), parts.value(*_SOURCE, "path"))
    parts.set_value(_SOURCE, None)
    return parts.text()


def section_of(text: str) -> str:
    """Which of its source's ADR sections a document copies, if any."""
    return str(Parts(text).value(*_SOURCE, "section") or "")


def _link(origin: Origin, imported: Fingerprints, issued: int) -> dict[str, object]:
    section = {"section": origin.conversion.section} if origin.conversion.section else {}
    record = " ".join(f"{part}={value}" for part, value in {**imported, "issued": issued}.items())
    return {"path": origin.path, **section, "digest": origin.digest, "imported": record}


def _fingerprints(parts: Parts) -> Fingerprints:
    texts = {name: _BULLET_AND_ID.sub("", parts.sections.get(name, "")) for name in _SECTIONS}
    texts |= {name: str(parts.value(*location) or "") for name, location in _VALUES.items()}
    found = {name: _fingerprint(text) for name, text in texts.items() if text}
    paths = ",".join(map(_fingerprint, _paths(parts)))
    return {**found, "paths": paths} if paths else found


def _fingerprint(text: str) -> str:
    """White space does not count, so wrapping lines is not an edit."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:8]


def _paths(parts: Parts) -> list[str]:
    written = parts.value(*_PATHS) or []
    return split_patterns(written) if isinstance(written, str) else written


def _take(ours: Parts, theirs: Parts, names: Sequence[str]) -> None:
    locations: list[Sequence[str]] = [_VALUES[name] for name in names if name in _VALUES]
    locations += [("description",)] if "head" in names else []
    locations += [("metadata", "actual", "kind")] if "rules" in names else []
    for location in locations:
        ours.set_value(location, theirs.value(*location))
    for name in names:
        if name in _SECTIONS:
            ours.set_section(name, theirs.sections.get(name, ""))


def _merged_paths(ours: Parts, theirs: Parts, imported: Sequence[str]) -> list[str]:
    """The source's paths, less those removed from the document, and with those added to it."""
    own = _paths(ours)
    kept = [path for path in _paths(theirs) if path in own or _fingerprint(path) not in imported]
    added = [path for path in own if _fingerprint(path) not in imported]
    return list(dict.fromkeys([*kept, *added]))


def _require_checked_rules(document: Document, source: str, rules: Sequence[DraftRule]) -> None:
    ids = {rule.id for rule in rules}
    for check in document.checks:
        if check.rule not in ids:
            message = f"this check is for {check.rule}, a rule that {source} no longer has"
            fix = "Remove the check and sync. If the rule was reworded, add it under the new id."
            raise ParseError("import_conflict", check.line, message, fix)


def _conflict(document: Document, source: str, parts: Sequence[str]) -> ParseError:
    what = " and ".join(_SECTIONS.get(part, part) for part in parts)
    line = document.rules[0].line if document.rules and "rules" in parts else 1
    message = f"this document and its source {source} both have edits to the {what}"
    fix = (
        f"Make the edit in {source} alone and undo it in the document, "
        "or delete the document and run `actual rules import` again."
    )
    return ParseError("import_conflict", line, message, fix)
