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
    Part,
    Syntax,
    Trait,
    both,
    dictated_rule,
    either,
    member_rule,
    spread_rule,
    trait_rule,
)
from actual_rules.enforcing.offline.demands import Demand
from actual_rules.enforcing.offline.limits import limits_of, test_globs
from actual_rules.enforcing.offline.marks import Mark, marks_in
from actual_rules.enforcing.offline.populations import Population, folders_of, populations_of
from actual_rules.enforcing.offline.subjects import Subject
from actual_rules.enforcing.offline.survey import Survey, Tally

# The share of a sample that must have the mark, and how many at least.
_STATED, _NAMED, _LOOSE, _WIDER = (0.75, 1), (0.8, 3), (0.9, 4), (0.98, 6)
_SIGNS = {"#[": ("rust",), "[": ("csharp",), "@": ("python", "typescript", "java")}
_ENTRY_FILES = ("index.*", "__init__.py", "mod.rs")
# A type's name, and its list of bases.
_HEAD = re.compile(
    r"\b(?:class|interface|record) (\w+)(?:<[^{:\n]{0,80}>)?(?:\([^(){}]{0,600}\)(?=\s*: \w))?"
    r"(\s*[^{\n]{0,200})"
)
_MOST_FILES, _LEAST_MARKED = 60, 0.25
_MOST_HEIRS = 12


class Requirement(NamedTuple):
    entry: Entry
    places: Entry | None = None  # Finds all that must meet it, whether they do or not.


class _Pair(NamedTuple):
    language: str
    population: Population
    met: Syntax
    tests: bool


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
        for entry, places in self.paired(demands):
            yield Requirement(
                self._limits.applied_to(entry), places and self._limits.applied_to(places)
            )

    def paired(self, demands: Sequence[Demand]) -> Iterator[Requirement]:
        found: list[_Pair | Requirement] = []
        for demand in filter(_is_telling, demands):
            languages = self._languages(demand.mark)
            borne_out = [each for name in languages for each in self._borne_out(demand, name)]
            found += borne_out
            yield from () if borne_out else _joined(self._as_stated(demand, languages))
        yield from _joined([each for each in found if isinstance(each, _Pair)])
        yield from (each for each in found if isinstance(each, Requirement))

    def _languages(self, mark: Mark) -> list[str]:
        signs = (names for sign, names in _SIGNS.items() if mark.terms[0].startswith(sign))
        allowed = next(signs, LANGUAGES) if mark.part != "mention" else LANGUAGES
        if mark.words[0] in ("sealed", "internal", "partial", "record"):
            allowed = ("csharp",)
        meant = [each for each in allowed if each in languages_meant(self._target)]
        return self._area.among(meant or allowed)[:3]

    def _borne_out(self, demand: Demand, language: str) -> list[_Pair | Requirement]:
        everywhere = self._survey.files(self._area, language, tests=True)
        if not self._survey.holding(everywhere, demand.mark.words):
            return []
        for reading in demand.readings:
            found: list[_Pair | Requirement] = []
            for subject in reading:
                pairs = [] if demand.mark.is_line else list(self._pairs(demand, subject, language))
                found += pairs or self._in_files(demand, subject, language)
            if found:
                return found
        return []

    def _pairs(self, demand: Demand, subject: Subject, language: str) -> Iterator[_Pair]:
        mark, tests, has_found = demand.mark, self._has_tests(subject, language), False
        if subject.kind == "file":
            return
        for population in populations_of(subject, mark, language, self._area):
            # A name or a base may be what tells a member, so one that lacks it needs a wider net.
            if has_found and population.is_loose and mark.part not in ("name", "base"):
                return
            if _is_vague(mark) and population.kind != "use":
                continue
            met = self._met(mark, population.kind, language)
            for each, evidence in _with_evidence(population, subject, demand, language):
                if self._holds(_Pair(language, each, met, tests), mark, *evidence):
                    has_found = True
                    yield _Pair(language, each, met, tests)
                    break

    def _holds(self, pair: _Pair, mark: Mark, share: float, least: int) -> bool:
        language, population, met, tests = pair
        files = self._files(population.globs, language, tests)
        # The text alone refutes most readings, with no file parsed.
        marked = self._survey.holding(self._survey.holding(files, mark.words), population.words)
        if not any(self._survey.matching(marked, population.sign)):
            return False
        files = self._survey.holding(files, population.words)
        paths = list(islice(self._survey.matching(files, population.sign), _MOST_FILES))
        if population.sign and len({*marked} & {*paths}) < _LEAST_MARKED * len(paths):
            return False
        tally = self._survey.tally(paths, language, population.rule, met, tests=tests)
        return tally.bears_out(share, least)

    def _files(self, globs: Sequence[str], language: str, tests: bool) -> list[str]:
        area = self._area.within(globs) if globs else self._area
        if globs and area is self._area:
            return []
        return self._survey.files(area, language, tests=tests)

    def _has_tests(self, subject: Subject, language: str) -> bool:
        """What is asked of handlers is not asked of the stand-ins for them in tests."""
        words = (*subject.role, subject.owner, *subject.globs, *self._limits.paths)
        is_about_tests = re.search(r"(?i)test|spec\b|fixture|e2e", " ".join(words))
        return bool(is_about_tests) or not self._survey.files(self._area, language, tests=False)

    def _met(self, mark: Mark, kind: str, language: str) -> Syntax:
        """What has the mark, has one that the rule offers in its place, or can have neither."""
        alike = (
            each
            for clause in self._others
            for each in marks_in(clause.text)
            if each.part == mark.part
            and (clause.role == "exception" or each.part in ("annotation", "base"))
        )
        traits = [*mark.traits, *(trait for each in alike for trait in each.traits)]
        if kind == "use":
            chained = Trait("chain", "|".join(each.regex for each in traits))
            return either(
                trait_rule(language, kind, chained), *filter(None, [spread_rule(language)])
            )
        if mark.part == "base" and language != "rust":
            traits += self._heirs(mark, language)
        rules = [trait_rule(language, kind, each) for each in dict.fromkeys(traits)]
        return either(*rules, *_exemptions(mark, kind, language))

    def _heirs(self, mark: Mark, language: str) -> list[Trait]:
        """A class also has a base if one of the team's other bases has it."""
        files = self._survey.files(self._area, language, tests=True)
        text = "\n".join(map(self._survey.text_of, self._survey.holding(files, mark.words)))
        heads = _HEAD.findall(text)
        heirs = {name for name, rest in heads if any(re.search(t.regex, rest) for t in mark.traits)}
        shared = {word for _, rest in heads for word in re.findall(r"\w+", rest.split("<")[0])}
        names = sorted(e for e in heirs if e in shared or re.search("Base|Abstract|^I[A-Z]", e))
        return [Trait("base", rf"\b(?:{'|'.join(names[:_MOST_HEIRS])})\b")] if names else []

    def _in_files(self, demand: Demand, subject: Subject, language: str) -> list[Requirement]:
        """Files that must each hold something, wherever in them it stands."""
        mark, tests = demand.mark, self._has_tests(subject, language)
        is_for_files = subject.kind == "file" or (not subject.kind and mark.part == "mention")
        if (
            not is_for_files
            or mark.part in ("name", "modifier")
            or subject.traits
            or _is_vague(mark)
        ):
            return []
        places: list[Sequence[str]] = [subject.globs]
        role = [*subject.role, subject.owner] if subject.owner else subject.role
        if role and not (subject.globs and len(role) == 1):
            places = [[each] for each in folders_of(role[0], self._area)]
        elif subject.names:
            places = [[each] for each in subject.names if "." in each]
        is_wider = subject.unread or role[1:] or (role and subject.globs)
        share, least = _WIDER if is_wider else _LOOSE if role else _NAMED
        regex = "|".join(each.regex for each in mark.traits)
        found = []
        for globs in places:
            files = [p for p in self._files(globs, language, tests) if not _is_entry_file(p)][:60]
            met = sum(re.search(regex, self._survey.text_of(each)) is not None for each in files)
            if Tally(len(files), met, len(files), len(files) - met).bears_out(share, least):
                found += [_in_language(each, language) for each in globs or ["**"]]
        entry = {"require": {"text": regex}, "paths": found, "except": list(_ENTRY_FILES)}
        is_for_all = mark.is_line and not (role or subject.globs)
        return (
            [
                Requirement(
                    _placed(entry, (), tests or (is_for_all and self._in_tests(regex, language)))
                )
            ]
            if found
            else []
        )

    def _in_tests(self, regex: str, language: str) -> bool:
        """Whether the tests too have what every file is to have."""
        product = set(self._files((), language, False))
        tests = [each for each in self._files((), language, True) if each not in product][:20]
        return all(re.search(regex, self._survey.text_of(each)) for each in tests)

    def _as_stated(self, demand: Demand, languages: Sequence[str]) -> list[_Pair]:
        """A plain demand that the code does not bear out is still put to the proof, to be told."""
        mark = demand.mark
        if not (
            demand.is_firm and demand.is_direct and mark.part in ("modifier", "annotation", "base")
        ):
            return []
        endings = endings_for(mark.terms[0], self._target, self._area, mark.terms)
        spelt_in = set(map(language_of_ending, endings)) if mark.part == "base" else languages
        pairs = []
        for language in (each for each in languages if each in spelt_in):
            for subject in demand.readings[0]:
                first = next(populations_of(subject, mark, language, self._area), None)
                if first and not (
                    first.unread or first.is_loose or (subject.role[1:] and subject.kind == "")
                ):
                    met, tests = (
                        self._met(mark, first.kind, language),
                        self._has_tests(subject, language),
                    )
                    pairs.append(_Pair(language, first, met, tests))
        return pairs


def _is_telling(demand: Demand) -> bool:
    """Most code that a rule names is something to use when it is needed, and not everywhere."""
    mark = demand.mark
    if mark.part != "mention" or mark.is_line:
        return True
    is_of_uses = demand.is_direct and any(each.names for each in demand.readings[0])
    if mark.verb in ("use", ""):
        return demand.is_direct and demand.is_firm
    return demand.is_firm or is_of_uses or demand.is_direct


def _is_vague(mark: Mark) -> bool:
    """A plain word turns up in most declarations, in one sense or another."""
    return mark.part == "mention" and all(e.isalpha() and e.islower() for e in mark.terms)


def _with_evidence(
    population: Population, subject: Subject, demand: Demand, language: str
) -> Iterator[tuple[Population, tuple[float, int]]]:
    """The less the words say of a population, the more the code must."""
    is_bare = not (subject.role or subject.names or subject.traits or subject.owner)
    if not population.unread:
        is_stated = demand.is_direct and subject in demand.readings[0]
        is_stated &= (
            demand.is_firm or demand.mark.verb not in ("use", "") or demand.mark.part == "modifier"
        )
        is_loose = population.is_loose or (is_bare and demand.mark.part == "mention")
        yield population, _LOOSE if is_loose else _STATED if is_stated else _NAMED
        return
    # "Tests that use the database" may be those that say so.
    words = [word for each in population.unread for word in re.findall(r"[A-Za-z_]{5,}", each)]
    for word in words[::-1][:3] if population.kind != "use" else ():
        if not any(word.lower() in each.lower() for each in demand.mark.words):
            regex = "(?i)database|(?:\\b|_)db" if word == "database" else f"(?i){word}"
            said = trait_rule(language, population.kind, Trait("mention", regex))
            yield population._replace(rule=both(population.rule, said)), _LOOSE
    if not is_bare or subject.globs:
        yield population, _WIDER


def _exemptions(mark: Mark, kind: str, language: str) -> Iterator[Syntax]:
    def having(part: Part, regex: str) -> Syntax:
        return trait_rule(language, kind, Trait(part, regex))

    if kind in ("function", "method"):
        if (
            mark.part in ("annotation", "mention")
            and language != "rust"
            and (kind, language) != ("function", "typescript")
        ):
            yield member_rule(language, Trait("annotation", mark.traits[0].regex))
        if mark.part in ("name", "parameter", "returns", "modifier"):
            yield dictated_rule(language)
        if mark.part in ("parameter", "returns", "modifier") and language == "typescript":
            yield {"regex": r"^\w+(?::| = [\w.]+\s*[(<.])"}  # A type or a wrapper says what it is.
        if mark.part == "returns" and language in ("typescript", "python"):
            yield {"regex": mark.traits[0].regex}
    elif kind not in ("field", "variable", "await", "catch"):
        if mark.part == "base":
            yield having("name", "|".join(each.regex for each in mark.traits))
        if language == "csharp" and mark.words[0] not in ("public", "internal"):
            yield having("modifier", "abstract|static" + "|partial" * (mark.part != "modifier"))


def _joined(pairs: Sequence[_Pair]) -> Iterator[Requirement]:
    """One check for the pairs in the same files, so that a fault is reported once."""
    groups: dict[tuple[str, tuple[str, ...], bool], list[_Pair]] = {}
    for pair in pairs:
        groups.setdefault((pair.language, pair.population.globs, pair.tests), []).append(pair)
    for (language, globs, tests), group in groups.items():
        by_mark: dict[str, list[_Pair]] = {}
        for pair in group:
            by_mark.setdefault(repr(pair.met), []).append(pair)
        by_members: dict[str, tuple[Syntax, list[Syntax]]] = {}
        for alike in by_mark.values():
            members = either(*(each.population.rule for each in alike))
            by_members.setdefault(repr(members), (members, []))[1].append(alike[0].met)
        for members, marks in by_members.values():
            lacking = both(members, {"not": {"all": marks} if marks[1:] else marks[0]})
            checks = ({"forbid": {"code": e, "language": language}} for e in (lacking, members))
            yield Requirement(*(_placed(each, globs, tests) for each in checks))


def _placed(entry: Entry, globs: Sequence[str], tests: bool) -> Entry:
    return entry | ({"paths": list(globs)} if globs else {}) | ({} if tests else {"tests": False})


def _in_language(glob: str, language: str) -> str:
    files = any_depth(sorted(endings_of([language])))
    if glob.endswith("**"):
        return f"{glob}/{files}".removeprefix("**/") if glob == "**" else f"{glob}/{files}"
    return glob[:-1] + files[2:] if glob.endswith(".*") else glob


def _is_entry_file(path: str) -> bool:
    return re.search(r"(?:^|/)(?:index\.\w+|__init__\.py|mod\.rs)$", path) is not None
