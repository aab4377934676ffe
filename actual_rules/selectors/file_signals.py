"""Scores the decisions with inferred scope against a file, by its path and its text."""

import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, pairwise

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.selectors.decisions import DecisionHit
from actual_rules.selectors.file_kinds import (
    TEST_TERMS,
    ending_of,
    family_of,
    implied_by_ending,
    is_inert,
    own_topics,
)
from actual_rules.selectors.lexical.units import Unit
from actual_rules.selectors.lexical.word_index import TESTING, TermUse, WordIndex
from actual_rules.selectors.lexical.words import Bag, terms
from actual_rules.selectors.matches import DocumentMatch
from actual_rules.selectors.signals import Signals
from actual_rules.selectors.weights import WEIGHTS, Weights, formulas_for

_SILENT_TERMS = TEST_TERMS | {"src", "lib", "index", "init", "mod", "main"}
# A text with this many distinct terms says what a file is about as well as a longer one.
_FULL_CONTENT_TERMS = 80


def hits_for_files(
    rules: RuleSet,
    files: Sequence[str],
    floor: float,
    text_of: Callable[[str], str],
    weights: Weights | None,
) -> list[DecisionHit]:
    """A hit has the score and evidence of its best file. No file affects another's score."""
    files_by_folders: dict[tuple[RulesFolder, ...], list[str]] = {}
    for file in files:
        files_by_folders.setdefault(tuple(rules.folders_for([file])), []).append(file)
    formulas = formulas_for("file", weights or WEIGHTS)
    best: dict[str, DecisionHit] = {}
    governed: dict[str, list[str]] = {}
    for folders, its_files in files_by_folders.items():
        index = WordIndex(rules, folders, inferred_only=True)
        for file in its_files:
            text = text_of(file)
            signals = file_signals(index, file, text)
            for number in signals.units():
                unit = index.units[number]
                score = signals.score(number, formulas[unit.hinted])
                if not score or score < floor:
                    continue
                if not (document := index.document(number)).scope.admits(file):
                    continue
                governed.setdefault(document.path, []).append(file)
                if document.path not in best or score > best[document.path].match.score:
                    subject = f"{file}\n{text}"
                    explain = partial(signals.evidence, number, formulas[unit.hinted])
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
    _kind(index, signals, file, path, is_test)
    for unit, glob in index.hinted_for(file):
        signals.raise_to("hint-path", {unit: 1}, glob.written)
    amount = _content(index, signals, file, content)
    index.compare_titles(signals)
    signals.add("length", dict.fromkeys(signals.units(), amount))
    _mismatches(index, signals, file, is_test)
    return signals


def _kind(index: WordIndex, signals: Signals, file: str, path: Bag, is_test: bool) -> None:
    if is_test:
        signals.add("kind", dict.fromkeys(index.about(TESTING), 1), "testing")
    for topic in () if is_test else own_topics(file, index.topics_of(path)):
        signals.raise_to("file-kind", dict.fromkeys(index.about(topic), 1), topic[1:])


def _mismatches(index: WordIndex, signals: Signals, file: str, is_test: bool) -> None:
    """What speaks against the units that something spoke for."""
    units = {number: index.units[number] for number in signals.units()}
    placed, family = {*signals.values["path"], *signals.values["hint-path"]}, family_of(file)
    signals.add("outside", {n: u.is_confined and n not in placed for n, u in units.items()})
    signals.add("role", {n: is_test != (TESTING in u.topics) for n, u in units.items()})
    ending = f".{ending_of(file)}"
    suited = {n for n, glob in index.hinted_for(file) if glob.text.lower().endswith(ending)}
    if not family:
        suited.update(signals.values["kind"], signals.values["file-kind"])
    mismatches = {
        number: _wrong_family(unit, family) if family else _not_code(unit, ending, number in placed)
        for number, unit in units.items()
        if number not in suited
    }
    signals.add("language", mismatches, ending)
    wrong = [number for number, mismatch in mismatches.items() if mismatch > 0.5]
    signals.add("not-code", dict.fromkeys(wrong, is_inert(file)), ending)
    # A stated folder holds for all its source code; the other bounds, for the right language.
    for signal in ("verify", "imports" if family else "scope"):
        signals.values[signal].update(dict.fromkeys(wrong, 0))


def _specific_terms(name: str) -> list[str]:
    return [term for term in terms(name) if term not in _SILENT_TERMS]


def _saturated(use: TermUse, weight: float) -> dict[int, float]:
    return {unit: weight * count / (count + 1.5) for unit, count in use.counts.items()}


def _name(index: WordIndex, signals: Signals, name: list[str]) -> None:
    """Documents call files by the names of their classes and modules."""
    for term in name:
        use = index.use_of(term)
        signals.add("name", _saturated(use, (0.3 + use.rarity) / len(name)), (term,))
    for key in list(map(" ".join, pairwise(name))) or name:
        counts = index.use_of(key).counts
        signals.raise_to("phrase", {n: math.sqrt(min(c, 1)) for n, c in counts.items()}, (key,))


def _folder(index: WordIndex, signals: Signals, folder: list[str]) -> None:
    for term in folder:
        use = index.use_of(term)
        signals.add("folder", _saturated(use, use.rarity / len(folder)), (term,))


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


def _content(index: WordIndex, signals: Signals, file: str, content: str) -> float:
    """Compare the file's text, and say how much of it there is to go by."""
    bag = Bag(content)
    if not bag.terms:
        return 0.0
    signals.bags.append(bag)
    amount = min(1.0, len(bag.terms) / _FULL_CONTENT_TERMS)
    index.compare(bag, signals, "content", 5 * amount)
    index.compare_hints(bag, signals, "hint-text")
    signals.rescale("hint-text", math.log1p)
    if family_of(file) and any(index.subjects_in(bag)):
        _imports(index, signals, file, content)
    return amount


def _imports(index: WordIndex, signals: Signals, file: str, content: str) -> None:
    """Most files mention no decision's subject, so a hook seldom loads the extractor."""
    from actual_rules.graph.languages import imports_of

    imports = imports_of(file, content)
    names = (name for each in imports for name in (each.module, *chain(*each.bindings)))
    for key, unit in index.subjects_in(Bag("\n".join(names))):
        signals.raise_to("imports", {unit: 1}, (key,))


def _families(unit: Unit) -> dict[str, float]:
    return {kind: share for kind, share in unit.kinds.items() if not kind.startswith(".")}


def _wrong_family(unit: Unit, family: str) -> float:
    families = _families(unit)
    return 1 - families.get(family, 0) / max(families.values()) if families else 0


def _not_code(unit: Unit, ending: str, is_placed: bool) -> float:
    """A unit is about source code unless it names the file's ending, or just its folder."""
    return 0 if is_placed and not _families(unit) else 1 - unit.kinds.get(ending, 0)
