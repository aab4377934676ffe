"""Every decision of a repository, from its ADRs and rule documents, in a cached word index."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from actual_rules.advisor.adrs import read_adr, read_adrs
from actual_rules.advisor.records import RecordedDecision
from actual_rules.advisor.vocabulary import document_terms, document_topics
from actual_rules.extraction.places import place_of
from actual_rules.importing.discovery import adr_paths
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document, Problem
from actual_rules.parsing.adr.record import Adr
from actual_rules.parsing.markdown import plain
from actual_rules.selectors.hints.reading import Hint, hints_version, read_hints
from actual_rules.selectors.lexical.inverted_index import IndexBuilder, InvertedIndex
from actual_rules.system.cache import Content, cached_tables
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE, read_text

_NOTES = re.compile(r"^#{2,6} Notes[ \t]*$", re.MULTILINE | re.IGNORECASE)
_URL = re.compile(r"https?://\S+")
# The text can show this much of what a title does. In one of the usual length, in terms, a
# single mention shows half of that.
_TEXT_STRENGTH = 0.8
_USUAL_LENGTH = 150
_TOPIC_STRENGTH = 0.6
_HINT_STRENGTH = 0.6


class DecisionIndex:
    """Decisions are numbered. A term's strength in one runs from 0 to 1, for its title."""

    def __init__(self, rules: RuleSet) -> None:
        imported = rules.derived("advisor-sources", rules.folders, lambda: _sources(rules))
        paths = sorted({*adr_paths(rules), *imported.get("", "")})
        tree = WorkTree(rules.root)
        digests = {path: _digest(tree, path) for path in paths}
        name = "\0".join(["advisor", rules.root, *(folder.location for folder in rules.folders)])
        version = [digests, [folder.digest for folder in rules.folders], hints_version(rules)]
        self._tables = cached_tables(name, version, lambda: _index(rules, paths))
        self.terms = InvertedIndex(partial(self._tables.get, "terms"))
        self.size, self.vocabulary_size, faults = self._tables.get("summary", "")
        self.errors = [*rules.errors, *map(Problem._make, faults)]

    def subject(self, number: int) -> RecordedDecision:
        return RecordedDecision(*self._tables.get("subjects", str(number)))

    def named(self, name: str) -> list[int]:
        """The decisions that have this file, rule id or ADR id."""
        return list(self._tables.get("names", _normal(name)) or ())


def _digest(tree: WorkTree, path: str) -> str:
    try:
        return hashlib.sha256(tree.read(path, MEBIBYTE) or b"").hexdigest()
    except (ActualError, OSError) as error:
        return str(error)


def _faults(tree: WorkTree, paths: Iterable[str]) -> Iterator[Problem]:
    """Why files that lie among the records were not read as records."""
    for path in paths:
        try:
            read_adr(tree, path)
        except FileNotFoundError:
            continue
        except (ActualError, OSError) as error:
            line = error.line if isinstance(error, ParseError) else 1
            yield Problem(path, line, "io", str(error).removeprefix(f"{path}:1: "))


def _sources(rules: RuleSet) -> Content:
    """An ADR that was imported by name may lie anywhere."""
    paths = {document.source_path for document in rules.documents if document.source_path}
    return {"": {"": sorted(path for path in paths if not place_of(path))}}


def _index(rules: RuleSet, paths: Sequence[str]) -> Content:
    adrs = read_adrs(rules.tree, paths)
    subjects: dict[str, tuple[object, ...]] = {}
    terms, hints = IndexBuilder(), read_hints(rules)
    names: dict[str, list[int]] = defaultdict(list)
    for number, (adr, documents) in enumerate(_grouped(adrs, rules.documents)):
        subject = _subject(adr, documents)
        subjects[str(number)] = tuple(subject)
        strengths = _strengths(subject.title, _texts(rules.root, adr, documents))
        for hint in dict.fromkeys(filter(None, map(hints.of, documents))):
            for term, strength in _hinted_strengths(hint):
                strengths[term] = max(strength, strengths.get(term, 0))
        terms.add(number, strengths)
        ids = {rule.id for document in documents for rule in document.rules}
        if adr:
            ids.add("adr" + re.sub(r"^\D*", "", adr.id.rpartition("/")[2]))
        for name in {*subject.paths, *subject.documents, *ids}:
            names[_normal(name)].append(number)
    faults = _faults(WorkTree(rules.root), sorted({*paths} - {adr.path for adr in adrs}))
    summary = (len(subjects), len(terms), list(map(tuple, faults)))
    return {"subjects": subjects, "terms": terms.table(), "names": names, "summary": {"": summary}}


def _normal(name: str) -> str:
    """`ADR-0012` is `adr12`."""
    return re.sub(r"^adr[ _#-]*0*(?=\d+$)", "adr", name.lower())


def _grouped(
    adrs: Sequence[Adr], documents: Sequence[Document]
) -> Iterator[tuple[Adr | None, list[Document]]]:
    """Each ADR with the rule documents made from it, and then the other documents by decision."""
    by_path = {adr.path: adr for adr in adrs}
    by_title = {(adr.title, adr.in_force): adr for adr in adrs}
    groups: dict[object, list[Document]] = defaultdict(list)
    for document in documents:
        adr = by_path.get(document.source_path or "") or by_title.get(
            (document.decision_title, document.active)
        )
        status = None if document.active else document.status
        groups[adr.path if adr else (document.decision_key, status)].append(document)
    for adr in adrs:
        yield adr, groups.pop(adr.path, [])
    for group in groups.values():
        yield None, group


def _subject(adr: Adr | None, documents: Sequence[Document]) -> RecordedDecision:
    files = tuple(dict.fromkeys([*([adr.path] if adr else []), *(each.file for each in documents)]))
    paths = tuple(document.path for document in documents)
    if adr:
        decided = adr.choice or next(iter(adr.decision), None)
        status, line = adr.status or "unknown status", decided.line if decided else 0
        return RecordedDecision(
            adr.title, status, adr.in_force, adr.path, files, paths, adr.superseded_by, line
        )
    first = documents[0]
    title = first.decision_title if len(documents) > 1 else first.title
    return RecordedDecision(
        title or first.slug, first.status or "accepted", first.active, None, files, paths
    )


def _texts(root: str, adr: Adr | None, documents: Sequence[Document]) -> Iterator[str]:
    """What was decided and what was weighed come twice, and so count double."""
    if adr:
        yield plain(adr.body)
        yield from (passage.text for passage in (*adr.decision, *adr.options))
    for document in documents:
        if not adr or document.source_path != adr.path:
            text = "" if document.part else read_text(os.path.join(root, document.path))
            notes = [text] if document.is_followed else _NOTES.split(text, 1)[1:]
            yield from (document.title, document.lead, *notes)
            yield from (rule.statement for rule in document.rules)
        yield from (rule.statement for rule in document.rules)


def _strengths(title: str, texts: Iterator[str]) -> dict[str, float]:
    text = _URL.sub(" ", "\n".join(texts))
    counts = document_terms(text)
    damping = (counts.total() / _USUAL_LENGTH) ** 0.5
    strengths = {term: _TEXT_STRENGTH * count / (count + damping) for term, count in counts.items()}
    # A topic is a text's own when several of its words are there, and more in a longer text.
    topics = [topic for topic, words in document_topics(text).items() if words >= 1 + 2 * damping]
    strengths |= dict.fromkeys([*topics, *document_topics(title)], _TOPIC_STRENGTH)
    return strengths | dict.fromkeys(document_terms(title), 1.0)


def _hinted_strengths(hint: Hint) -> Iterator[tuple[str, float]]:
    """A word of a phrase says less than the whole phrase does."""
    for phrase in hint.words:
        found = document_terms(phrase)
        yield from ((term, _HINT_STRENGTH / len(phrase.split()) ** 0.5) for term in found)
