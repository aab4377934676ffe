"""Pairing each mark that a rule asks for with the population that the code shows it is asked of."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from actual_rules.enforcing.area import Area, endings_of, language_of_ending
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import Clause
from actual_rules.enforcing.offline.code_terms import any_depth, endings_for, languages_meant
from actual_rules.enforcing.offline.declarations import (
    LANGUAGES,
    STRINGS,
    Syntax,
    Trait,
    both,
    either,
    trait_rule,
)
from actual_rules.enforcing.offline.demands import Demand
from actual_rules.enforcing.offline.limits import limits_of, test_globs
from actual_rules.enforcing.offline.marks import Mark, marks_in
from actual_rules.enforcing.offline.meeting import heirs_in, lacking_rule, met_rule
from actual_rules.enforcing.offline.populations import Population, Populations
from actual_rules.enforcing.offline.subjects import Subject, singular
from actual_rules.enforcing.offline.survey import Evidence, Survey, Tally

# The less that the words say of a population, the more the code must.
_EXACT, _STATED, _NAMED = Evidence(0.65, 2), Evidence(0.8, 1), Evidence(0.8, 3)
_LOOSE, _WIDER = Evidence(0.88, 4), Evidence(0.96, 6)
_SIGNS = {"#[": ("rust",), "[": ("csharp",), "@": ("python", "typescript", "java")}
_CSHARP_ONLY = ("sealed", "internal", "partial", "record", "required", "virtual")
_ENTRY_FILES = ("index.*", "__init__.py", "mod.rs")
_IS_ENTRY_FILE = re.compile(r"(?:^|/)(?:index\.\w+|__init__\.py|mod\.rs)$")
_MOST_FILES, _LEAST_MARKED = 60, 0.25


class Requirement(NamedTuple):
    entry: Entry
    places: Entry | None = None  # Finds all that must meet it, whether they do or not.
    least_met: float = _STATED.share  # Of those.


class _Pair(NamedTuple):
    language: str
    population: Population
    met: Syntax
    tests: bool
    evidence: Evidence


class Pairing:
    def __init__(
        self, target: Target, area: Area, clauses: Sequence[Clause], clause: Clause
    ) -> None:
        self._target, self._survey = target, Survey.of(area)
        self._others = [each for each in clauses if each != clause and each.role != "ban"]
        self._limits = limits_of(target, area, clauses, clause, "")
        self._is_for_tests = bool(self._limits.paths) and self._limits.paths == test_globs(area)
        if self._is_for_tests and area.among(LANGUAGES)[:1] == ["rust"]:
            self._limits = self._limits._replace(paths=())  # Its tests lie in the source files.
        self._area = area.within(self._limits.paths) if self._limits.paths else area

    def requirements(self, demands: Sequence[Demand]) -> Iterator[Requirement]:
        limited = self._limits.applied_to
        for entry, places, least_met in self._paired(demands):
            yield Requirement(limited(entry), places and limited(places), least_met)

    def _paired(self, demands: Sequence[Demand]) -> Iterator[Requirement]:
        found: list[_Pair | Requirement] = []
        for demand in demands:
            languages = self._languages(demand.mark)
            borne_out = [each for name in languages for each in self._borne_out(demand, name)]
            found += borne_out or _joined(list(self._as_stated(demand, languages)))
        yield from _joined([each for each in found if isinstance(each, _Pair)])
        yield from (each for each in found if isinstance(each, Requirement))

    def _languages(self, mark: Mark) -> list[str]:
        signs = (names for sign, names in _SIGNS.items() if mark.terms[0].startswith(sign))
        allowed = next(signs, LANGUAGES) if mark.part != "mention" else LANGUAGES
        if mark.part == "modifier" and mark.words[0] in _CSHARP_ONLY:
            allowed = ("csharp",)
        meant = [each for each in allowed if each in languages_meant(self._target)]
        return self._area.among(meant or allowed)[:3]

    def _borne_out(self, demand: Demand, language: str) -> list[_Pair | Requirement]:
        if demand.is_negative:
            return [
                e
                for subject in demand.readings[0]
                for e in self._without(demand.mark, subject, language)
            ]
        if not self._survey.holding(self._files((), language, True), demand.mark.words):
            return []
        for reading in demand.readings:
            found: list[_Pair | Requirement] = []
            for subject in reading:
                pairs = list(self._pairs(demand, subject, language))
                found += pairs or self._in_files(demand, subject, language)
            if found:
                return found
        return list(
            islice(self._like_bearers(demand, language), 3 if demand.mark.is_setting else 1)
        )

    def _without(self, mark: Mark, subject: Subject, language: str) -> Iterator[_Pair]:
        """Most code lacks any mark, so the code cannot choose. Only the plainest reading counts."""
        tests, anything = self._has_tests(subject, language), mark._replace(words=("",))
        for each in Populations(subject, mark, language, self._area):
            pair = _Pair(language, each, lacking_rule(mark, each.kind, language), tests, _WIDER)
            if not each.unread and each.kind != "use" and self._holds(pair, anything):
                yield pair
                return

    def _like_bearers(self, demand: Demand, language: str) -> Iterator[_Pair]:
        """Where the words for a subject are not those of the code, what has the mark shows it."""
        mark, subject = demand.mark, demand.readings[0][0]
        is_open = mark.part in ("name", "annotation", "returns", "parameter") and not mark.style
        is_open = is_open or (mark.is_setting and demand.is_firm)
        if (
            not is_open
            or subject.kind == "file"
            or subject.names
            or ("" in subject.unread and not mark.is_setting)
        ):
            return
        tests = self._has_tests(subject, language)
        paths = self._survey.holding(self._files(subject.globs, language, tests), mark.words)
        populations = Populations(subject, mark, language, self._area)
        alike = populations.like_callers if mark.is_setting else populations.like_bearers
        for each in alike(paths, tests=tests):
            pair = _Pair(language, each, self._met(mark, each.kind, language), tests, _WIDER)
            if self._holds(pair, mark):
                yield pair

    def _pairs(self, demand: Demand, subject: Subject, language: str) -> Iterator[_Pair]:
        mark, tests = demand.mark, self._has_tests(subject, language)
        if subject.kind == "file" or mark.is_line:
            return
        found: list[Population] = []
        for population in Populations(subject, mark, language, self._area):
            # A name or a base may be what tells a member, so one that lacks it needs a wider net.
            is_needed = mark.part in ("name", "base") or not population.is_loose
            is_wider = found and len(population.unread) > len(found[0].unread)
            if (
                is_wider
                or (found and not is_needed)
                or (demand.is_vague and population.kind != "use")
            ):
                continue
            met = self._met(mark, population.kind, language)
            for each, evidence in self._with_evidence(population, subject, demand, language):
                if self._holds(pair := _Pair(language, each, met, tests, evidence), mark):
                    found.append(population)
                    yield pair
                    break

    def _with_evidence(
        self, population: Population, subject: Subject, demand: Demand, language: str
    ) -> Iterator[tuple[Population, Evidence]]:
        is_bare = not (subject.role or subject.names or subject.traits or subject.owner)
        if not population.unread:
            is_stated = demand.is_plain and subject in demand.readings[0]
            is_loose = population.is_loose or (is_bare and demand.mark.part == "mention")
            if is_stated and not (is_loose or subject.role):
                yield population, _EXACT
            yield population, _LOOSE if is_loose else _STATED if is_stated else _NAMED
            return
        # "Integration tests" may be those in that folder, and "tests that use the cache" say so.
        words = [word for each in population.unread for word in re.findall(r"[A-Za-z_]{5,}", each)]
        for word in words[::-1][:3]:
            if not population.globs and (globs := self._survey.folders_of([word], self._area)):
                yield population._replace(globs=globs), _LOOSE
            is_the_mark = any(word.lower() in each.lower() for each in demand.mark.words)
            if not (is_the_mark or population.kind in ("use", *STRINGS)):
                regex = (
                    r"(?i)database|(?:\b|_)db" if word == "database" else f"(?i){singular(word)}"
                )
                said = trait_rule(language, population.kind, Trait("mention", regex))
                yield population._replace(rule=both(population.rule, said)), _LOOSE
        if not is_bare or subject.globs:
            yield population, _WIDER

    def _holds(self, pair: _Pair, mark: Mark) -> bool:
        language, population, met, tests, evidence = pair
        survey, files = self._survey, self._files(population.globs, language, tests)
        # The text alone refutes most readings, with no file parsed.
        marked = survey.holding(survey.holding(files, mark.words), population.words)
        if not any(survey.matching(marked, population.sign)):
            return False
        files = survey.holding(files, population.words)
        paths = list(islice(survey.matching(files, population.sign), _MOST_FILES))
        if population.sign and len({*marked} & {*paths}) < _LEAST_MARKED * len(paths):
            return False
        return survey.tally(paths, language, population.rule, met, tests=tests).bears_out(evidence)

    def _files(self, globs: Sequence[str], language: str, tests: bool) -> list[str]:
        area = self._area.within(globs) if globs else self._area
        is_nowhere = globs and area is self._area
        return [] if is_nowhere else self._survey.files(area, language, tests=tests)

    def _has_tests(self, subject: Subject, language: str) -> bool:
        """What is asked of handlers is not asked of the stand-ins for them in tests."""
        words = " ".join((*subject.role, subject.owner, *subject.globs))
        is_named = re.search(r"(?i)test|spec\b|fixture|e2e", words) is not None
        return is_named or self._is_for_tests or not self._files((), language, False)

    def _met(self, mark: Mark, kind: str, language: str) -> Syntax:
        others = [
            trait
            for clause in self._others
            for each in marks_in(clause.text)
            if each.part == mark.part
            and (clause.role == "exception" or each.part in ("annotation", "base"))
            for trait in each.traits
        ]
        if mark.part == "base" and language != "rust":
            files = self._survey.holding(self._files((), language, True), mark.words)
            others += heirs_in("\n".join(map(self._survey.text_of, files[:200])), mark)
        return met_rule(mark, others, kind, language)

    def _in_files(self, demand: Demand, subject: Subject, language: str) -> list[Requirement]:
        """Files that must each hold something, wherever in them it stands."""
        mark = demand.mark
        is_for_files = subject.kind == "file" or (not subject.kind and mark.part == "mention")
        if (
            not is_for_files
            or mark.part in ("name", "modifier")
            or subject.traits
            or demand.is_vague
        ):
            return []
        role = [*subject.role, *filter(None, [subject.owner])]
        if mark.terms[0] in map(str.title, role):
            return []
        places: list[Sequence[str]] = [subject.globs]
        if subject.names:
            places = [[each] for each in subject.names if "." in each]
        elif role and not subject.globs:
            folders = (self._survey.folders_of(e, self._area) for e in (role, role[-1:], role[:1]))
            places = [[each] for each in next(filter(None, folders), ())]
        is_wider = subject.unread or role[1:] or (role and subject.globs)
        evidence = _WIDER if is_wider else _LOOSE if role else _NAMED
        regex, tests = (
            "|".join(each.regex for each in mark.traits),
            self._has_tests(subject, language),
        )
        globs = [
            _in_language(glob, language)
            for place in places
            if self._tally_of(self._files(place, language, tests), regex).bears_out(evidence)
            for glob in place or ["**"]
        ]
        if globs and not (tests or role or subject.globs):
            product = set(self._files((), language, False))
            others = [each for each in self._files((), language, True) if each not in product]
            tests = self._tally_of(others, regex).bears_out(_LOOSE)
        entry = {"require": {"text": regex}, "except": list(_ENTRY_FILES)}
        return [Requirement(_placed(entry, globs, tests))] if globs else []

    def _tally_of(self, paths: Sequence[str], regex: str) -> Tally:
        files = list(islice((p for p in paths if not _IS_ENTRY_FILE.search(p)), _MOST_FILES))
        met = len(list(self._survey.matching(files, regex)))
        return Tally(len(files), met, len(files), len(files) - met)

    def _as_stated(self, demand: Demand, languages: Sequence[str]) -> Iterator[_Pair]:
        """A plain demand that the code does not bear out still goes to the proof, which says so."""
        mark = demand.mark
        if not (demand.is_plain and demand.is_firm) or mark.part not in (
            "modifier",
            "annotation",
            "base",
        ):
            return
        if demand.is_negative or (mark.verb in ("use", "") and mark.part != "modifier"):
            return
        if mark.part == "base":
            endings = endings_for(mark.terms[0], self._target, self._area, mark.terms)
            languages = [each for each in languages if each in map(language_of_ending, endings)]
        for language in languages:
            for subject in (
                each for each in demand.readings[0] if not (each.role[1:] or each.traits)
            ):
                first = next(iter(Populations(subject, mark, language, self._area)), None)
                if first and not (first.unread or first.is_loose):
                    met = self._met(mark, first.kind, language)
                    yield _Pair(language, first, met, self._has_tests(subject, language), _STATED)


def _joined(pairs: Sequence[_Pair]) -> Iterator[Requirement]:
    """One check for the pairs in the same files, so that a fault is reported once."""
    groups: dict[tuple[str, tuple[str, ...], bool], dict[str, list[_Pair]]] = {}
    for pair in pairs:
        by_mark = groups.setdefault((pair.language, pair.population.globs, pair.tests), {})
        by_mark.setdefault(repr(pair.met), []).append(pair)
    for (language, globs, tests), by_mark in groups.items():
        by_members: dict[str, tuple[Syntax, list[Syntax]]] = {}
        least_met = min(pair.evidence.share for alike in by_mark.values() for pair in alike)
        for alike in by_mark.values():
            members = either(*(each.population.rule for each in alike))
            by_members.setdefault(repr(members), (members, []))[1].append(alike[0].met)
        for members, marks in by_members.values():
            lacking = both(members, {"not": {"all": marks} if marks[1:] else marks[0]})
            entry, places = (
                _placed({"forbid": {"code": each, "language": language}}, globs, tests)
                for each in (lacking, members)
            )
            yield Requirement(entry, places, least_met)


def _placed(entry: Entry, globs: Sequence[str], tests: bool) -> Entry:
    return entry | ({"paths": list(globs)} if globs else {}) | ({} if tests else {"tests": False})


def _in_language(glob: str, language: str) -> str:
    files = any_depth(sorted(endings_of([language])))
    if glob.endswith("**"):
        return files if glob == "**" else f"{glob}/{files}"
    return f"**/{glob[:-1]}{files[2:]}" if glob.endswith(".*") else glob
