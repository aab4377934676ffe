"""Reading a linked copy, which version 1.0 made of each source, as an amendment.

A copy quotes every rule. Its header has a fingerprint of each part as it was imported, which
tells the parts that the team has edited since.
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from actual_rules.index.rule_ids import find_quoted, words_of
from actual_rules.model.records import LEVEL_RANK, Document, Problem, Rule
from actual_rules.parsing.amendment import Amendment, Quote, parse_amendment
from actual_rules.parsing.body.sections import parse_body
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.globs import split_patterns
from actual_rules.parsing.own_text import own_text
from actual_rules.parsing.parts import Parts

LINK = ("metadata", "actual", "source")
SCOPE_PARTS = frozenset({"paths", "root", "languages"})
_SECTIONS = ("head", "rules", "verify", "notes")
_VALUES = {
    "status": ("metadata", "actual", "status"),
    "root": ("metadata", "scope", "root"),
    "languages": ("metadata", "scope", "languages"),
}
_BINDING_WORDS = re.compile(
    r"(?i)must|shall|never|always|do\W*not|don.t|forbid|prohibit|banned|mandatory|required"
    r"|not (?:allowed|permitted|be)"
)
_BULLET_AND_ID = re.compile(r"^[-*+] +(?:\*\*[^*]+\*\*)?", re.MULTILINE)


class _Source:
    def __init__(self, text: str, imported_digest: str | None) -> None:
        self.is_current = own_text(text).digest == imported_digest  # The copy was made from it.
        self.words = words_of(text)
        self._lines = text.split("\n")

    def was_advice(self, old: Rule, new: Rule) -> bool:
        """Whether the copy's SHOULD must be the import's, which bound only on certain words."""
        written = [
            old.statement,
            *new.headings,
            *self._lines[new.line - 1 : max(new.last_line, new.line)],
        ]
        is_advice = LEVEL_RANK[old.level] == 1 and new.binding
        return is_advice and not _BINDING_WORDS.search(" ".join(written))


class LinkedCopy:
    def __init__(self, document: Document, text: str) -> None:
        self.document = document
        self.parts = Parts(text)
        self._checks = parse_body(split_front_matter(text).body).checks
        self._imported = dict(re.findall(r"(\w+)=(\S+)", str(self.parts.value(*LINK, "imported"))))
        self._issued = _number(self._imported.get("issued", ""))
        now = _fingerprints(self.parts)
        self.edited = {
            part
            for part in (*_SECTIONS, *_VALUES, "paths")
            if now.get(part) != self._imported.get(part)
        }

    def as_amendment(self, source: Document, source_text: str) -> Amendment:
        """An amendment that keeps every id, and of all else only what the team has edited."""
        copy = self.document
        text = _Source(source_text, copy.source_digest)
        is_current, words = text.is_current, text.words
        found = find_quoted([(rule.id, rule.statement) for rule in copy.rules], source.rules)
        quotes = [
            quote
            for old, new in zip(copy.rules, found, strict=True)
            for quote in self._quotes(old, new, text)
        ]
        if "rules" in self.edited:
            deleted = self._deleted(found, source.rules, is_current)
            quotes += [Quote(rule.id, rule.statement, 1, off=True) for rule in deleted]
        gone = [] if is_current else list(self._gone(quotes, words, source.file))
        return Amendment(
            copy.path,
            tuple(quotes),
            tuple(self._checks),
            copy.scope if self.edited & SCOPE_PARTS else None,
            (copy.status or "accepted") if "status" in self.edited else None,
            copy.title if "head" in self.edited and copy.title != copy.slug else None,
            (*(each for each in copy.warnings if each.kind != "bad_check"), *gone),
            copy.slug,
            tuple(self._team_prose()),
        )

    def _team_prose(self) -> Iterator[str]:
        for name, text in self.parts.sections.items():
            is_team_text = name in self.edited or name not in _SECTIONS
            if text and is_team_text and name not in ("rules", "checks"):
                yield text

    def _quotes(self, old: Rule, new: Rule | None, source: _Source) -> Iterator[Quote]:
        """The copy tells that its rules were edited, but not which. In doubt, one was."""
        is_edited = "rules" in self.edited
        is_checked = any(check.rule == old.id for check in self.document.checks)
        is_in_source = _own_words(old.statement) in source.words
        own = Quote(old.id, old.statement, old.line, old.level, added=True)
        if not new:
            # What only version 1.0 took for a rule stays one if the team may have built on it.
            is_as_imported = is_in_source and not old.binding and self._was_issued(old.id)
            if (is_edited and not is_as_imported) or (
                is_checked and (source.is_current or is_in_source)
            ):
                yield own
            elif is_checked:
                yield own._replace(level=None, added=False)
        elif is_edited and source.is_current and not is_in_source and _differ(old, new):
            yield own
            yield Quote(new.id, new.statement, old.line, off=True)
        else:
            keeps_level = (is_checked and source.is_current) or (
                is_edited and not source.was_advice(old, new)
            )
            is_changed = keeps_level and LEVEL_RANK[old.level] != LEVEL_RANK[new.level]
            level = new.at_strength_of(old.level).level if is_changed else None
            yield Quote(old.id, new.statement, old.line, level)

    def _was_issued(self, name: str) -> bool:
        """Whether the import gave the id, and not the team."""
        prefix = self.document.rules[0].id.rstrip("0123456789")
        return name.startswith(prefix) and 0 < _number(name) <= self._issued

    def _deleted(
        self, found: Sequence[Rule | None], rules: Sequence[Rule], is_current: bool
    ) -> Iterator[Rule]:
        """The source's rules that lie where the copy's numbering has a gap."""
        numbers = [_number(rule.id) for rule in self.document.rules]
        missing = set(range(1, self._issued + 1)).difference(numbers)
        places = {rule.id: position for position, rule in enumerate(rules)}
        known = [(places[new.id], n) for n, new in zip(numbers, found, strict=True) if new]
        for (start, low), (end, high) in pairwise([(-1, 0), *sorted(known), (len(rules), 10**9)]):
            between, gap = rules[start + 1 : end], [n for n in missing if low < n < high]
            if gap and (is_current or len(between) <= len(gap)):
                yield from between

    def _gone(self, quotes: Sequence[Quote], words: str, source: str) -> Iterator[Problem]:
        """In an edited copy, a rule that has left the source may have been the team's wording."""
        for quote in quotes:
            if (
                quote.added
                and self._was_issued(quote.id)
                and _own_words(quote.statement) not in words
            ):
                yield _kept(self.document.path, quote, source)


def as_amendment(document: Document, text: str, source: Document) -> Amendment:
    """A document that only names a followed source. A rule that the source lacks still governs."""
    amendment = parse_amendment(document._replace(title="", slug="", warnings=()), text)
    found = find_quoted([quote[:2] for quote in amendment.quotes], source.rules)
    lost = [quote for quote, rule in zip(amendment.quotes, found, strict=True) if not rule]
    return amendment._replace(
        quotes=tuple(quote._replace(added=quote in lost) for quote in amendment.quotes),
        warnings=(
            *amendment.warnings,
            *(_kept(document.path, each, source.file) for each in lost if not each.added),
        ),
    )


def _kept(path: str, quote: Quote, source: str) -> Problem:
    detail = f"{source} does not have rule {quote.id}, which still governs from here"
    return Problem(path, quote.line, "missing_rule", detail, "Remove it, or mark it `(added)`.")


def _own_words(statement: str) -> str:
    return words_of(statement.rpartition(": ")[2])


def _differ(old: Rule, new: Rule) -> bool:
    return _own_words(old.statement) not in words_of(new.statement)


def _number(name: str) -> int:
    found = re.search(r"\d{1,5}$", name)
    return int(found[0]) if found else 0


def _fingerprints(parts: Parts) -> dict[str, str]:
    texts = {name: _BULLET_AND_ID.sub("", parts.sections.get(name, "")) for name in _SECTIONS}
    texts |= {name: str(parts.value(*location) or "") for name, location in _VALUES.items()}
    found = {name: _fingerprint(text) for name, text in texts.items() if text}
    written = parts.value("metadata", "scope", "paths") or []
    paths = split_patterns(written) if isinstance(written, str) else written
    return {**found, "paths": ",".join(map(_fingerprint, paths))} if paths else found


def _fingerprint(text: str) -> str:
    """White space does not count, so wrapping lines is not an edit."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:8]
