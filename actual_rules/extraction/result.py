"""What a source gives, and the steps that every kind of source shares."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from actual_rules.extraction.places import Place
from actual_rules.extraction.prose.links import worded_link
from actual_rules.extraction.prose.rules import Judge, RuleExtractor
from actual_rules.extraction.prose.statements import level_in
from actual_rules.model.records import Document, Rule, Scope
from actual_rules.model.text import printable, shortened
from actual_rules.parsing.globs import compile_globs, scope_from

MAX_LEAD = 400
MAX_SLUG = 100
_HEADING = re.compile(r"(#{1,6}) ")


class Extracted(NamedTuple):
    kind: str  # A kind of `Place`, or `managed`, `activation`, `adr` or `markdown`.
    document: Document  # A rule has no id unless the source gives it one.
    slugs: tuple[str, ...]  # In order of preference.
    section: str = ""  # Which of the reference CLI's ADR sections this is, if it is one.
    paths: tuple[str, ...] = ()  # The scope's globs, as a rule document's header would write them.
    text: str = ""  # The Markdown that the rules were read from.
    supersedes: tuple[str, ...] = ()  # Links or ids of decision records, as written.

    @property
    def notes(self) -> str:
        """The text without the one-line bullets that a rule repeats, for a document of its own."""
        lines = self.text.split("\n")
        for rule in self.document.rules:
            line, after = [*lines[rule.line - 1 : rule.line + 1], "", ""][:2]
            if line.lstrip("-*+ ").strip() == rule.own_words and not after[:1].isspace():
                lines[rule.line - 1] = "\0"
        return _without_empty_headings([line for line in lines if line != "\0"])


def finder_for(path: str, place: Place, judge: Judge = level_in) -> RuleExtractor:
    return RuleExtractor(partial(worded_link, path, place.folder), judge)


def new_document(path: str, title: str, lead: Iterable[str], rules: Iterable[Rule]) -> Document:
    """`lead` is made of sentences. A statement that is repeated counts once."""
    distinct: dict[str, Rule] = {}
    for rule in sorted(rules, key=lambda each: each.line):
        key = rule.statement.lower()
        first = distinct.setdefault(key, rule._replace(statement=printable(rule.statement)))
        if first.last_line + 1 == rule.line and first.line < rule.line:
            distinct[key] = first._replace(last_line=rule.last_line)
    texts = (shortened(part.rstrip(": "), MAX_LEAD) for part in lead if part.strip(": "))
    return Document(
        path,
        "",
        printable(title),
        printable(" ".join(text if text[-1] in ".!?…" else f"{text}." for text in texts)),
        Scope(),
        tuple(distinct.values()),
        is_reference=not distinct,
        source_path=path,
    )


def compiled_scope(root: str, paths: Sequence[str], line: int = 1) -> Scope:
    """With no paths, a source below the top governs its folder."""
    globs = [
        (path[0] == "!", glob)
        for path in paths or ["**"] * bool(root)
        for glob in compile_globs(path, root, line)
    ]
    includes, excludes = (
        tuple(glob for negated, glob in globs if negated == side) for side in (False, True)
    )
    return scope_from(root, includes, excludes, line=line)


def slugs_for(place: Place) -> tuple[str, ...]:
    """The file's name, then that with its folders, then with its tool."""
    name = place.name.lower() if place.kind == "context" else place.name
    whole = f"{place.folder}/{name}"
    wanted = [posixpath.basename(name), name, whole, f"{place.kind}/{whole}"]
    safe = (re.sub(r"[^\w.-]+", "-", slug).strip(".-") for slug in wanted)
    slugs = [fitted(slug.replace("-.", "-")) for slug in safe]
    if place.kind == "context":
        return (f"{slugs[2]}",)
    return tuple(slug for slug in slugs if slug.lower() != "readme")


def slugify(text: str) -> str:
    """`Keep Money Exact!` gives `keep-money-exact`."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower())
    return fitted("-".join(words))


def fitted(slug: str) -> str:
    """A slug that is short enough for a file name, in any script."""
    return slug.encode()[:MAX_SLUG].decode(errors="ignore").rstrip("-") or "untitled"


def _without_empty_headings(lines: Sequence[str]) -> str:
    kept: list[str] = []
    next_level, in_code = 1, False  # The level of the next heading, or 7 for text.
    for line in reversed(lines):
        in_code ^= line.lstrip().startswith("```")
        heading = None if in_code else _HEADING.match(line)
        if not line.strip():
            kept += [""] if in_code or (kept and kept[-1]) else []
        elif not heading or len(heading[1]) < next_level:
            next_level = len(heading[1]) if heading else 7
            kept.append(line)
    return "\n".join(reversed(kept)).strip("\n")
