"""Builds the word index. Its unit is a decision's documents that share one scope."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from actual_rules.model.packing import Packed, pack
from actual_rules.model.records import Document
from actual_rules.selectors.hints.reading import Hint, Hints
from actual_rules.selectors.lexical import mentions
from actual_rules.selectors.lexical.inverted_index import IndexBuilder
from actual_rules.selectors.lexical.units import (
    EVERYDAY,
    HINT_MARK,
    SUBJECT_MARK,
    Mention,
    Unit,
    rarity_of,
    strength_of,
)
from actual_rules.selectors.lexical.words import (
    TOPIC_MARK,
    Bag,
    squashed,
    stem,
    terms,
    topics_by_key,
    words,
)
from actual_rules.system.cache import Content

_BOILERPLATE = re.compile(
    r"These rules are ALWAYS ACTIVE|all files matching the configured scope|Scope: applies to", re.I
)
_SLUG_TRIM = re.compile(r"^cross-cutting-|\b(?=[a-f]*\d)[0-9a-f]{4,}\b")
# Folders whose name says nothing of what they hold.
_CONTAINERS = frozenset({"src", "lib", "app", "apps", "packages", "pkg", "source", "internal"})


class _Profile:
    """What one unit says. Counts are per document, so that splitting a decision changes nothing."""

    def __init__(self, documents: list[Document], hints: Hints) -> None:
        self.documents = documents
        self.counts: dict[str, float] = defaultdict(float)
        self.in_lead: Counter[str] = Counter()
        self.paths: Counter[str] = Counter()
        self.lead_paths: Counter[str] = Counter()
        self.verify_paths: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.title = _keys(documents[0].decision_title)
        self.with_paths = self.confined = 0
        self.plain: set[str] = set()
        for document in documents:
            self._add(document)
        found = map(hints.of, documents) if documents[0].scope.kind == "inferred" else ()
        self.hints = list(dict.fromkeys(filter(None, found)))
        self.counts.update({key: 1 for hint in self.hints for key in _hint_keys(hint)})

    def _add(self, document: Document) -> None:
        title, lead = document.decision_title, _BOILERPLATE.sub("", document.lead)
        lead = mentions.without_exceptions(lead)
        rules = "\n".join(rule.statement for rule in document.rules)
        verify = mentions.without_filters("\n".join(block.body for block in document.verify))
        globs = " ".join(dict.fromkeys(glob.text for glob in document.scope.includes))
        aspect = f"{document.title[len(title) :]} {_slug_words(document)}"
        for text, weight in (
            (title, 2),
            (lead, 2),
            (globs, 2),
            (aspect, 1),
            (rules, 1),
            (verify, 0.5),
        ):
            keys = _keys(text)
            self.plain.update(_bag(text).terms)
            for key, count in keys.items():
                self.counts[key] += count * weight / len(self.documents)
        names = {stem(squashed(name)) for name in mentions.proper_names_in(lead)}
        for name in sorted(names):
            self.counts[name + SUBJECT_MARK] += self.share(1) / len(names)
        self.in_lead.update(_keys(lead).keys())
        if not document.scope.includes:
            in_lead = mentions.paths_in(lead) | mentions.file_names_in(lead)
            self.lead_paths.update(in_lead)
            self.verify_paths.update(mentions.paths_in(verify))
            paths = in_lead | mentions.paths_in(rules) | mentions.paths_in(verify)
            self.paths.update(paths)
            self.with_paths += bool(paths)
            self.confined += mentions.names_a_folder(lead)
            self.kinds.update(set().union(*map(mentions.kinds_in, (title, lead, rules, verify))))

    def share(self, count: int) -> float:
        return count / len(self.documents)


def build_tables(documents: Iterable[Document], hints: Hints) -> Content:
    groups: dict[object, list[Document]] = {}
    for document in documents:
        unit = (document.decision_key, _scope_key(document), document.is_reference)
        groups.setdefault(unit, []).append(document)
    profiles: list[_Profile] = []
    index = IndexBuilder()
    counts: dict[str, list[float]] = defaultdict(list)
    for number, group in enumerate(groups.values()):
        profiles.append(profile := _Profile(group, hints))
        index.add(number, {key: strength_of(count) for key, count in profile.counts.items()})
        # Only single terms are needed from here on, and pairs are most of a build's memory.
        profile.counts = {term: profile.counts[term] for term in profile.plain}
        for term, count in profile.counts.items():
            counts[term].append(count)
    rarity = {term: rarity_of(term, found, len(profiles)) for term, found in counts.items()}
    scopes: dict[object, int] = {}
    units = [
        tuple(_unit(each, rarity, scopes.setdefault(_scope_key(each.documents[0]), len(scopes))))
        for each in profiles
    ]
    everywhere = sorted(term for term, found in counts.items() if len(found) == len(profiles) > 1)
    return {
        "summary": {"": (len(counts), everywhere, sum(each.with_paths for each in profiles))},
        "units": {"": units},
        "terms": index.table(),
        "topics": {"": topics_by_key()},
        "paths": _paths_by_segment(profiles),
        "hinted paths": _hints_by_prefix(profiles),
    }


def _hint_keys(hint: Hint) -> Iterator[str]:
    """A phrase counts only when its words are adjacent, so that `time travel` is not `time`."""
    for bag in map(Bag, hint.words):
        yield from (key + HINT_MARK for key in (*(bag.pairs or bag.terms), *bag.names))


def _hints_by_prefix(profiles: list[_Profile]) -> dict[str, list[tuple[int, Packed]]]:
    table = defaultdict(list)
    for number, profile in enumerate(profiles):
        for hint in profile.hints:
            for glob in hint.scope.includes:
                table[glob.prefix].append((number, pack(hint.scope._replace(includes=(glob,)))))
    return dict(table)


def _slug_words(document: Document) -> str:
    """What a file's name says and its title does not."""
    said = set(terms(document.title))
    found = words(_SLUG_TRIM.sub("", document.slug))
    return " ".join(word for word in found if stem(word) not in said)


def _scope_key(document: Document) -> object:
    scope = document.scope
    globs = [frozenset(glob.text for glob in each) for each in (scope.includes, scope.excludes)]
    return (scope.root, scope.endings, *globs)


def _unit(profile: _Profile, rarity: dict[str, float], scope: int) -> Unit:
    documents = profile.documents
    length = math.sqrt(
        math.fsum(profile.counts[term] * rarity[term] ** 2 for term in profile.plain)
    )
    return Unit(
        paths=tuple(document.path for document in documents),
        kind=documents[0].scope.kind,
        scope=scope,
        hinted=any(h.words for h in profile.hints) + any(h.scope.includes for h in profile.hints),
        is_confined=profile.confined == len(documents),
        rules=len({rule.statement for document in documents for rule in document.rules}),
        length=length or 1.0,
        title={t: rarity[t] for t in _bag(documents[0].decision_title).terms},
        topics=tuple(key for key in profile.title if key[0] == TOPIC_MARK),
        kinds={kind: profile.share(count) for kind, count in profile.kinds.items()},
    )


def _paths_by_segment(profiles: list[_Profile]) -> dict[str, list[Mention]]:
    """The paths that units mention, under a segment that every file below them has."""
    table = defaultdict(list)
    visitors = Counter(
        segment for each in profiles for segment in set("/".join(each.paths).split("/"))
    )
    for number, profile in enumerate(profiles):
        for path, count in profile.paths.items():
            literal = [segment for segment in path.split("/") if "*" not in segment]
            if literal:
                in_lead = profile.share(profile.lead_paths[path]) >= 0.5 and (
                    literal[-1] not in _CONTAINERS or len(profile.lead_paths) == 1
                )
                strength = math.sqrt(profile.share(count)) * _path_specificity(
                    profile, path, literal[-1]
                )
                in_verify = _is_verified_place(profile, path, visitors)
                strength = max(strength, 0.7 * (in_lead or in_verify))
                table[literal[-1]].append((path, number, strength, in_lead, in_verify))
    return dict(table)


def _is_verified_place(profile: _Profile, path: str, visitors: Counter[str]) -> bool:
    """Whether Verify blocks agree on a particular place, where no scope sentence names any.

    A folder that many decisions mention, or a program's whole source, is only where to search.
    """
    if profile.lead_paths or profile.share(profile.verify_paths[path]) <= 0.5:
        return False
    named = [each for each in path.split("/") if "*" not in each and each not in _CONTAINERS]
    if len(named) > 1:
        return visitors[named[-1]] <= 2
    return named == [path.rpartition("/")[2]] and visitors[named[0]] == 1


def _path_specificity(profile: _Profile, path: str, folder: str) -> float:
    """How surely a mentioned path is what the unit is about, and not just where to search."""
    if "." in folder[1:] and path.endswith(folder):
        return 1.0
    breadth = 0.25 if path.rpartition("/")[2] in _CONTAINERS else 1.0 if "/" in path else 0.5
    named = [(t in profile.title) + profile.share(profile.in_lead[t]) for t in terms(folder)]
    about = sum(named) / (2 * len(named)) if named else 0
    alone = profile.paths[path] / profile.paths.total()
    return breadth * (0.4 + 0.6 * max(about, alone))


@lru_cache(maxsize=256)
def _bag(text: str) -> Bag:
    return Bag(text)


@lru_cache(maxsize=256)
def _keys(text: str) -> dict[str, int]:
    bag, topics = _bag(text), topics_by_key()
    keys: dict[str, int] = {**bag.names, **bag.terms}
    keys.update({pair: n for pair, n in bag.pairs.items() if not EVERYDAY.issuperset(pair.split())})
    for key in [key for key in keys if key in topics]:
        for topic in topics[key]:
            keys[topic] = keys.get(topic, 0) + keys[key]
    return keys
