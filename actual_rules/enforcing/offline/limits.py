"""Where a rule holds: the places, exceptions and conditions that its words add to a ban."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import UNSURE, Confidence, Entry, Target, lowest
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.model.languages import LANGUAGE_NAMES

QUALIFIER = re.compile(
    r"\b(?:in|inside|within|under|throughout|across|for|when|whenever|while|if|where|to|on|into|at"
    r"|with|without|from|as|that|after|before|during|until|just|only|solely|purely|merely|alone)\b",
    re.IGNORECASE,
)
_PLACE = (
    r"\b(?:in|inside|within|under|throughout|across|from|for|on|to) "
    r"(?:any |all |the |your |our |this |these |a |an )*"
)
_PRODUCTION = re.compile(
    rf"{_PLACE}(?:production|prod|non-test|library|application|app|runtime|shipped"
    r"|(?:package |library )?source)"
    r"(?:(?: or |/| and )[\w-]+)?(?: (?:code|paths?|files?|crates?"
    r"|builds?|modules?))*(?=$|[,:]| \w+ly)",
    re.IGNORECASE,
)
_TEST_WORDS = (
    r"(?:(?:unit|integration|e2e|end-to-end|new) )?(?:tests?|specs?|testing)"
    r"(?: (?:code|files?|suites?|cases?|modules?))?"
)
_IN_TESTS = re.compile(rf"{_PLACE}{_TEST_WORDS}(?=$|[,:])", re.IGNORECASE)
_ABOUT_TESTS = re.compile(
    rf"(?:\d+\W+)?(?:writing )?{_TEST_WORDS}(?: (?:rules|guidelines|conventions|standards|patterns"
    r"|(?:best )?practices|style|requirements))?",
    re.IGNORECASE,
)
_EVERYWHERE = re.compile(
    rf"{_PLACE}(?:(?:new(?: or \w+)?|committed|final|merged|existing|whole|entire|html"
    rf"|{'|'.join(map(re.escape, LANGUAGE_NAMES))}) )*"
    r"(?:code ?base|code|(?:mono)?repo(?:sitory)?|workspace|solution|project"
    r"|package|crate|module|files?|directory|folder|(?:two |three )?directorie"
    r"|elements?|commits?|responses?|circumstances|reason)s?\b(?=$|[,:]| (?:in|for|when|if)\b)"
    r"|\bin (?:any|all) (?:\w+ )?(?:text|prose|writing|content|form|context)s?(?:$|: .*)"
    r"|\b(?:at all(?: costs| times)?|by hand|as (?:a )?dependenc\w+|from now on"
    r"|for (?:anything$|debug\w*|logging|output|diagnostics))\b",
    re.IGNORECASE,
)
_EVEN = re.compile(
    r"(?i)\b(?:even|including|(?:and )?(?:that|this) includes) (?:in|for|when|if|tests)\b.*"
    r"|\bin tests (?:or|and) (?:elsewhere|otherwise|production)\b.*"
)
_IN_TESTS_TOO = re.compile(
    r"(?i)\b(?:even|includ(?:ing|es))(?: in)? tests?\b|\btests (?:too|included|as well|either)\b"
    r"|\bin tests (?:or|and) (?:elsewhere|otherwise|production)\b"
)
_HEDGE = re.compile(
    r"\b(?:(?:when|whenever|where|wherever|if|as much as) (?:possible|practical|feasible)"
    r"|without (?:a )?(?:very )?(?:good|strong) reason)\b",
    re.IGNORECASE,
)
_IN_PATHS = re.compile(
    rf"{_PLACE}((?:{CODE}(?:,? (?:or |and )?)?)+)(?:(?:folder"
    r"|director|package|module|file|code|crate|project|layer)\w*)?",
    re.IGNORECASE,
)
_IN_ROLES = re.compile(
    r"(?i)\b(?:in|inside|into|within|from) ([\w`§ ,/-]+?)(?=$|:|, (?:it|they|the) )"
)
_BETWEEN_ITEMS = re.compile(r",? (?:or|and) |, |/")
_NO_ROLE = re.compile(
    r"(?i)(?:any|all|the|an?|our|new|layer|code|file|folder|director(?:y|ie)|package|crate"
    r"|project|module|class(?:e)?|function|method|bod(?:y|ie)|rule|guideline|convention|pattern"
    r"|standard|style|best|practice|development|writing)s?"
)
_PART_OF_ROLE = re.compile(r"(?i)(?:handler|component|hook|action|endpoint|template|logic)s?")
_CONDITION = re.compile(r"(?i)\b(?:if|when|whenever|while|where|once|after|before|during)\b")
_OPENS_WITH_CONDITION = re.compile(
    r"(?i)(?:^|[:,] )(?:if|when|whenever|while|once|after|before|during)\b"
)
_ANYBODY = re.compile(
    r"(?i)|you|we|(?:the |all |ai )?(?:agents?|developers?"
    r"|contributors?|assistants?|claude|changes?)"
)
_ANY_CODE = re.compile(r"(?i)(?:all |new |the |this |our )*(?:code(?: ?base)?|project|repo\w*)")
_OPENS_WITH_PLACE = re.compile(r"(?i)(?:^|: )(?:in|inside|within|under|for|on) [^,:]+")
_WHERE_WANTED = re.compile(r"(?<=[\w`] )(?:in|inside|within|when|if) (?![^:]*:|`)")
_BEFORE_PLACE = re.compile(
    r"(?i)^(?:all |the )?(?:(?:code|files|modules) |\w+ (?=\w+ `))(?:in|under|inside) "
)
_SOME_COME_FROM = re.compile(r"\w (?:comes?|(?:is|are) (?:imported|taken)) from `[^`]+`$")
_REASON = re.compile(r": (?:it|they|that|this|these|those|the) ")
_FOLDER_IN_LABEL = re.compile(
    r"[^:`]{1,40}(?: \(| in | under )(`[^`.]+/[^`.]*`(?:, `[^`.]+/[^`.]*`){0,5})\)?: "
)
_PLACE_AS_LABEL = re.compile(r"(?i)(?:^|: )(\w+) (?:environment|layer): ")
_TEST_GLOBS = (
    *("**/tests/**", "**/test/**", "**/__tests__/**", "**/spec/**", "**/e2e/**", "**/*Tests/**"),
    *("*.test.*", "*.spec.*", "*.cy.*", "test_*.py", "*_test.*"),
)
_SETTINGS_GLOBS = (
    *("**/config/**", "**/settings/**", "**/constants/**"),
    *("*[cC]onfig*.*", "*[sS]ettings.*", "env.*", "*[._-]env.*"),
)
_MOST_PLACES = 6


class Limits(NamedTuple):
    paths: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()
    tests: bool = True
    confidence: Confidence = "sure"
    names_tests: bool = False  # The rule says that it holds in tests too.

    def applied_to(self, entry: Entry) -> Entry:
        own = entry.get("paths", ())
        paths = [_inside(place, glob) for place in self.paths for glob in own]
        limited = {
            "paths": list(dict.fromkeys(paths or self.paths or own)),
            "except": [*entry.get("except", ()), *self.exceptions],
        }
        entry = entry | {key: value for key, value in limited.items() if value}
        if self.names_tests:
            return {key: value for key, value in entry.items() if key != "tests"}
        return entry if self.tests else entry | {"tests": False}

    def doubted(self, confidence: Confidence) -> "Limits":
        return self._replace(confidence=lowest(self.confidence, confidence))


def limits_of(
    target: Target, area: Area, clauses: Sequence[Clause], clause: Clause, rest: str
) -> Limits:
    """The limits on one of a rule's clauses. `rest` is what follows the thing that it names."""
    reason = _REASON.search(masked(rest))
    rest = rest[: reason.start()] if reason else rest
    limits = _qualified(Limits(), rest, area, is_ban=clause.role == "ban")
    limits = limits if limits.paths else _under_label(limits, target.rule.statement, area)
    if opening := _OPENS_WITH_PLACE.search(masked(clause.before or clause.text)):
        lead = (clause.before or clause.text)[opening.start() : opening.end()].lstrip(": ")
        limits = _qualified(limits, lead, area, is_ban=True)
    if _OPENS_WITH_CONDITION.search(_HEDGE.sub("", masked(clause.before))):
        limits = limits.doubted("guess")
    # "Use A in handlers, not B" says nothing of B elsewhere.
    if clause.is_contrast and (where := _WHERE_WANTED.search(masked(clause.before))):
        narrowed = _qualified(limits, clause.before[where.start() :], area, is_ban=True)
        limits = limits.doubted("likely") if narrowed.confidence in UNSURE else narrowed
    # "Maps come from `a`, not `b`" leaves the rest of `b` alone.
    if clause.is_contrast and _SOME_COME_FROM.search(masked(clause.before)):
        limits = limits.doubted("plausible")
    if not (_ANYBODY.fullmatch(clause.subject) or _ANY_CODE.fullmatch(clause.subject)):
        place = _BEFORE_PLACE.sub("", clause.subject)
        limits = _qualified(limits, f"in {place}", area, is_ban=True)
    for exception in (each for each in clauses if each.role == "exception"):
        limits = _excepted(limits, exception.text, area)
    if limits.tests and _IN_TESTS_TOO.search(target.rule.own_words):
        return limits._replace(names_tests=True)
    if limits.tests and area.files and area.holds_only_tests:
        return limits._replace(names_tests=True)
    if not limits.paths and limits.tests and _is_about_tests(target):
        limits = limits._replace(paths=test_globs(area))
    return limits


def _under_label(limits: Limits, statement: str, area: Area) -> Limits:
    """A heading such as "Lua (`plugins/`)" or "Web environment" says where its rules hold."""
    folders = code_in(found[1]) if (found := _FOLDER_IN_LABEL.match(statement)) else []
    if globs := [glob for each in folders for glob in path_globs(each, area)]:
        return limits._replace(paths=tuple(globs))
    if (role := _PLACE_AS_LABEL.search(statement)) and (globs := role_globs(role[1], area)):
        return limits._replace(paths=tuple(globs)).doubted("likely")
    return limits


def has_condition(clause: Clause) -> bool:
    return _CONDITION.search(re.sub(r"when (?:calling|using)", "", masked(clause.text))) is not None


def test_globs(area: Area) -> tuple[str, ...]:
    """The usual globs for tests that this area needs. None if it holds nothing but tests."""
    globs, seen = [], set[str]()
    for glob in _TEST_GLOBS:
        if files := set(area.matching(glob)) - seen:
            globs.append(glob)
            seen |= files
    return tuple(globs) if len(seen) < len(area.files) else ()


def path_globs(written: str, area: Area) -> list[str]:
    """The globs for a path as a rule writes it, if it names something in the area."""
    if " " in written:
        return []
    written = re.sub(r"<[\w-]+>|\{[\w-]+\}|(?<=/)\[[\w-]+\](?=/)", "*", written)
    written = re.sub(r"(?:/\*)+/$", "/", written)
    if "*" in written.rstrip("*/") and written.endswith("/"):
        written += "**"
    if "*" in written.rstrip("*/"):
        relative = written.removeprefix(f"{area.root}/")
        return next(([each] for each in (relative, f"**/{relative}") if area.matching(each)), [])
    places = area.locate(written) or area.locate(written.replace(".", "/").replace("::", "/"))
    if len(places) > _MOST_PLACES:
        is_folder = places[0] in area.repository.folders
        return [f"**/{written.strip('./*')}{'/**' if is_folder else ''}"]
    return [glob for glob in map(area.glob_for, places) if glob and area.matching(glob)]


def role_globs(role: str, area: Area) -> list[str]:
    """Where files that play a role such as "controller" lie, going by their names."""
    word = re.sub("(?<=[^aeiou])y$", "ie", role.lower())
    plural, word = f"{word}s", re.sub("ie$", "y", word)
    names = dict.fromkeys((plural, word, plural.title(), word.title()))
    globs = [f"**/{name}/**" for name in names]
    globs += [
        f"**/*.{word.title()}/**",
        f"{plural}.*",
        f"{word}.*",
        f"*[._-]{word}.*",
        f"*{word.title()}.*",
    ]
    return [glob for glob in globs if area.matching(glob)]


def places_named(words: str, area: Area) -> list[str]:
    """The globs for a list of roles and paths: "views, route handlers or `app/db`"."""
    globs = [glob for written in code_in(words) for glob in path_globs(written, area)]
    for item in _BETWEEN_ITEMS.split(re.sub(CODE, "", words)):
        nouns = [word for word in item.split() if not _NO_ROLE.fullmatch(word)]
        # "Route handlers" are in the routes.
        if len(nouns) == 1 or (len(nouns) == 2 and _PART_OF_ROLE.fullmatch(nouns[1])):
            globs += role_globs(re.sub(r"(?<!s)s$", "", nouns[0]), area)
    return list(dict.fromkeys(globs))


def _qualified(limits: Limits, text: str, area: Area, *, is_ban: bool) -> Limits:
    def take(pattern: re.Pattern[str]) -> str:
        nonlocal text
        found = pattern.search(masked(text))
        taken = text[found.start() : found.end()] if found else ""
        text = text.replace(taken, "", 1).strip()
        return taken

    limits = limits.doubted("likely") if take(_HEDGE) else limits
    take(_EVEN)
    take(_EVERYWHERE)
    if take(_PRODUCTION):
        limits = limits._replace(tests=False)
    if take(_IN_TESTS):
        limits = limits._replace(paths=test_globs(area))
    if places := take(_IN_PATHS):
        globs = [glob for written in code_in(places) for glob in path_globs(written, area)]
        limits = limits._replace(paths=tuple(globs)) if globs else limits
        text += "" if globs else f" {places}"
    roles = _IN_ROLES.search(masked(text))
    if roles and (globs := places_named(text[slice(*roles.span(1))], area)):
        take(_IN_ROLES)
        limits = limits._replace(paths=tuple(globs)).doubted("likely")
    # "Use X for Y" says what X is for. "Never use X for Y" bans it for that purpose alone.
    found = {each.lower() for each in (QUALIFIER if is_ban else _CONDITION).findall(masked(text))}
    is_purpose_or_place = found <= {"for", "in", "to", "across", "throughout"} and "`" not in text
    return limits.doubted("plausible" if is_purpose_or_place else "guess") if found else limits


def _excepted(limits: Limits, text: str, area: Area) -> Limits:
    globs = [glob for written in code_in(text) for glob in path_globs(written, area)]
    prose = re.sub(CODE, "", text).lower()
    roles = re.findall(r"\b(script|migration|example|benchmark|fixture|cli)s?\b", prose)
    globs += [glob for role in roles for glob in role_globs(role, area)]
    in_tests = re.search(r"\b(?:tests?|specs?|testing)\b", prose) is not None
    if not globs and re.search(r"\b(?:config|configuration|settings)\b", prose):
        # Names tell most of the modules that hold settings, but not all.
        globs = [glob for glob in _SETTINGS_GLOBS if area.matching(glob)]
        limits = limits.doubted("likely")
    if not (globs or in_tests):
        # Only a reader can tell when this exception applies. A whole place may be full of uses.
        return limits.doubted("guess" if re.match(r"(?:in|inside|within) ", prose) else "likely")
    return limits._replace(
        exceptions=(*limits.exceptions, *globs), tests=limits.tests and not in_tests
    )


def _is_about_tests(target: Target) -> bool:
    return any(map(_ABOUT_TESTS.fullmatch, (target.document.title, *target.rule.headings)))


def _inside(place: str, glob: str) -> str:
    """The files of a place that a glob for any depth matches, as far as one glob can say that."""
    is_anywhere = glob.startswith("**/") or "/" not in glob
    if place.endswith("**") and is_anywhere:
        return f"{place}/{glob.removeprefix('**/')}"
    return place
