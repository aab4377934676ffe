"""Scores the decisions with inferred scope against a file, by its path and its text."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.selectors.file_kinds import (
    TEST_TERMS,
    ending_of,
    family_of,
    implied_by_ending,
    is_inert,
    own_topics,
)
from actual_rules.selectors.lexical.units import Unit
from actual_rules.selectors.lexical.word_index import TESTING, TermEntry, WordIndex
from actual_rules.selectors.lexical.words import Bag, terms
from actual_rules.selectors.matches import DecisionHit, DocumentMatch
from actual_rules.selectors.signals import Signals, as_score

_SILENT_TERMS = TEST_TERMS | {"src", "lib", "index", "init", "mod", "main"}
# A text with this many distinct terms says what a file is about as well as a longer one.
_FULL_CONTENT_TERMS = 80
_IMPORT = re.compile(
    r"^[ \t]*(?:import|from|use|using|require|#include) .*"
    r"|(?:\bfrom |\brequire\()['\"].*"
    r'|^\t(?:\w+ )?"[\w./-]+"\r?$',  # A line of Go's import block.
    re.MULTILINE,
)


def hits_for_files(
    rules: RuleSet,
    files: Sequence[str],
    floor: float,
    text_of: Callable[[str], str],
    weights: Mapping[str, float],
) -> list[DecisionHit]:
    """A finding has the score and evidence of its best file. No file affects another's score."""
    files_by_folders: dict[tuple[RulesFolder, ...], list[str]] = {}
    for file in files:
        files_by_folders.setdefault(tuple(rules.folders_for([file])), []).append(file)
    best: dict[str, DecisionHit] = {}
    governed: dict[str, list[str]] = {}
    for folders, its_files in files_by_folders.items():
        index = WordIndex(rules, folders, inferred_only=True)
        for file in its_files:
            text = text_of(file)
            signals = file_signals(index, file, text)
            for number in signals.favoured(weights):
                score = as_score(signals.log_odds(number, weights))
                if score < floor or not (document := index.document(number)).scope.admits(file):
                    continue
                governed.setdefault(document.path, []).append(file)
                if document.path not in best or score > best[document.path].match.score:
                    unit, subject = index.units[number], f"{file}\n{text}"
                    explain = partial(signals.evidence, number, weights)
                    match = DocumentMatch(document, score)
                    best[document.path] = DecisionHit(
                        match, unit.paths, unit.rules, subject, explain
                    )
    hits = (
        hit._replace(match=hit.match._replace(files=tuple(governed[path])))
        for path, hit in best.items()
    )
    return sorted(hits, key=lambda hit: (-hit.match.score, hit.paths))


def file_signals(index: WordIndex, file: str, content: str) -> Signals:
    signals = Signals()
    path = Bag(f"{file} {implied_by_ending(file)}")
    signals.bags.append(path)
    folder, _, name = file.rpartition("/")
    is_test = not TEST_TERMS.isdisjoint(path.terms)
    _name(index, signals, _specific_terms(name.lstrip(".").partition(".")[0]))
    _folder(index, signals, _specific_terms(folder.rpartition("/")[2]))
    _mentions(index, signals, file)
    _topics(index, signals, file, index.topics_of(path), is_test)
    amount = _content(index, signals, content)
    if family_of(file):
        _imports(index, signals, content)
    index.compare_titles(signals)
    signals.add("length", dict.fromkeys(signals.units(), amount))
    _mismatches(index, signals, file, is_test)
    return signals


def _topics(
    index: WordIndex, signals: Signals, file: str, topics: dict[str, tuple[str, ...]], is_test: bool
) -> None:
    topics.pop(TESTING, None)
    for topic, key in topics.items():
        entry = index.entry(topic)
        amounts = {n: entry.rarity * _saturated(c) for n, c, _ in entry.postings}
        signals.raise_to("topic", amounts, (*key, topic))
    for topic in [TESTING] if is_test else own_topics(file, topics):
        signals.raise_to("kind", dict.fromkeys(index.about(topic), 1), topic[1:])


def _mismatches(index: WordIndex, signals: Signals, file: str, is_test: bool) -> None:
    """What speaks against the units that something spoke for."""
    units = {number: index.units[number] for number in signals.units()}
    placed, family = signals.values["path"], family_of(file)
    signals.add("outside", {n: u.is_confined and n not in placed for n, u in units.items()})
    signals.add("role", {n: is_test != (TESTING in u.topics) for n, u in units.items()})
    mismatches = {
        number: _wrong_family(unit, family) if family else _not_code(unit, file, number in placed)
        for number, unit in units.items()
        if family or number not in signals.values["kind"]
    }
    signals.add("language", mismatches, f".{ending_of(file)}")


def _specific_terms(name: str) -> list[str]:
    return [term for term in terms(name) if term not in _SILENT_TERMS]


def _saturated(count: float) -> float:
    return count / (count + 1.5)


def _name(index: WordIndex, signals: Signals, name: list[str]) -> None:
    """Documents call files by the names of their classes and modules."""
    phrases: list[tuple[tuple[str, ...], TermEntry]]
    phrases = [(pair, index.pair(*pair)) for pair in pairwise(name)]
    for term in name:
        entry = index.entry(term)
        weight = (0.3 + entry.rarity) / len(name)
        signals.add("name", {n: weight * _saturated(c) for n, c, _ in entry.postings}, (term,))
    for key, entry in phrases or [((term,), index.entry(term)) for term in name]:
        signals.raise_to("phrase", {n: math.sqrt(share) for n, _, share in entry.postings}, key)


def _folder(index: WordIndex, signals: Signals, folder: list[str]) -> None:
    for term in folder:
        entry = index.entry(term)
        weight = entry.rarity / len(folder)
        signals.add("folder", {n: weight * _saturated(c) for n, c, _ in entry.postings}, (term,))


def _mentions(index: WordIndex, signals: Signals, file: str) -> None:
    for segment in dict.fromkeys(file.split("/")):
        for path, unit, strength, in_lead, in_verify in index.mentions(segment):
            if _lies_in(file, path):
                signals.raise_to("path", {unit: strength}, path)
                if in_lead:
                    signals.raise_to("scope", {unit: 1}, path)
                if in_verify:
                    signals.raise_to("verify", {unit: 1}, path)


def _lies_in(file: str, path: str) -> bool:
    """A mention may start from any folder, since authors write from where they stand."""
    if "*" not in path:
        return f"/{path}/" in f"/{file}/"
    if not all(piece in file for piece in path.replace("/", "*").split("*")):
        return False
    from fnmatch import fnmatchcase

    return fnmatchcase(f"/{file}/", re.sub(r"\*\*/?", "*", f"*/{path}/*"))


def _content(index: WordIndex, signals: Signals, content: str) -> float:
    """Compare the file's text, and say how much of it there is to go by."""
    if not content:
        return 0.0
    bag = Bag(content)
    signals.bags.append(bag)
    amount = min(1.0, len(bag.terms) / _FULL_CONTENT_TERMS)
    if amount:
        index.compare(bag, signals, "content", 5 * amount)
    return amount


def _imports(index: WordIndex, signals: Signals, content: str) -> None:
    imported = Bag("\n".join(_IMPORT.findall(content)))
    index.compare_subjects(imported.names | imported.terms, signals, "imports")


def _families(unit: Unit) -> dict[str, float]:
    return {kind: share for kind, share in unit.kinds.items() if not kind.startswith(".")}


def _wrong_family(unit: Unit, family: str) -> float:
    families = _families(unit)
    return 1 - families.get(family, 0) / max(families.values()) if families else 0


def _not_code(unit: Unit, file: str, is_placed: bool) -> float:
    """A unit is about source code unless it names the file's ending, or just its folder."""
    if is_placed and not _families(unit):
        return 0
    return (1 - unit.kinds.get(f".{ending_of(file)}", 0)) * (2 if is_inert(file) else 1)
