"""Checks for where things of a kind are kept. Those that are there already show how to tell one."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import PROSE_ENDINGS, Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.structure.colocation import is_colocated
from actual_rules.enforcing.offline.structure.kinds import declarations, file_names, kinds_in
from actual_rules.enforcing.offline.structure.layout import Layout, in_area, one_of
from actual_rules.enforcing.offline.structure.nouns import place_globs, written_places
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT, group
from actual_rules.parsing.globs import escape

_START = r"(?:^|(?<=: )|(?<=`, ))"
_KIND = r"(?P<kind>[\w`§ ,/-]{2,60}?)"
_BE = r"(?:(?:must|should|always|only|all|are|is|be) )*"
_STAYS = (
    r"(?:(?:live|belong|reside|sit|stay)s?|go(?:es)?|placed|located|kept|stored|defined|declared"
    r"|created|added|written|put|centrali[sz]ed)"
)
_PUT = r"(?:put|place|keep|store|define|declare|write|create|add|centrali[sz]e)"
_PATHS = r"(?:[\w'-]+ ){0,4}`§+`(?:,? (?:or|and) `§+`|, `§+`(?! [a-z]))*"
_HOME = rf"(?P<home>{_PATHS}|[\w -]{{2,40}}(?=$|,))"
_IN = r"(?:only )?(?:in|under|inside|into|to)"
_AT_HOME = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"{_START}{_KIND} {_BE}{_STAYS} {_IN} {_HOME}",
        rf"{_START}{_KIND} (?:must|should|are) [^:]{{5,60}} and {_BE}{_STAYS} {_IN} {_HOME}",
        rf"{_START}(?:always )?{_PUT} {_KIND} {_IN} {_HOME}",
        rf"{_START}(?P<kind>[\w ,/-]{{2,60}}?s)(?: in| under|:| →) (?P<home>`§+`)(?=$|, \w| \()",
        rf"{_START}(?P<home>`§+`) (?:holds|contains|is the home of) (?:all|every) {_KIND}$",
    )
]
_NOT_THERE = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"{_START}{_KIND} {NOT} (?:be )?{_STAYS} {_IN} {_HOME}",
        rf"{_START}{NOT} {_PUT} {_KIND} (?:directly |inline )?{_IN} {_HOME}",
        rf"{_START}no (?:inline )?{_KIND} (?:in|inside|under) {_HOME}",
    )
]
_NAMES_PLACE = re.compile(r"(?i)\b(?:in|under|inside|into|to|holds|contains)\b|[:→] `")
_LEAST_SHARE_IN_PLACE = 0.9
_SAMPLED_FILES = 40
_MOST_CHARS = 300


def placement_checks(passage: Passage) -> Iterator[Found]:
    area, last = passage.area, ""
    homes: dict[str, list[str]] = defaultdict(list)
    for sentence in (each[:_MOST_CHARS] for each in passage.sentences):
        blanked = masked(sentence)
        if not _NAMES_PLACE.search(blanked):
            continue
        banned = [found for each in _NOT_THERE for found in each.finditer(blanked)]
        for found in banned or (found for each in _AT_HOME for found in each.finditer(blanked)):
            words = group(found, "kind", sentence)
            last = last if words.lower() == "they" else words
            if (kinds := kinds_in(last)) and (
                globs := _homes(group(found, "home", sentence), area)
            ):
                for kind in kinds:
                    if banned:
                        yield from _kept_out(kind, globs, area)
                    elif not (kind.endswith("test") and is_colocated(passage)):
                        # "Unit tests" and "integration tests" share their homes.
                        homes["test" if kind.endswith(" test") else kind] += globs
    for kind, globs in homes.items():
        distinct = list(dict.fromkeys(globs))
        yield from _misnamed_files(kind, distinct, area)
        yield from _declared_elsewhere(kind, distinct, area)


def _homes(words: str, area: Area) -> list[str]:
    """A lone name, such as `tests/`, means each folder of that name."""
    if not (written := code_in(words)):
        folder = f"**/{words}/**"
        is_folder = " " not in words and area.matching(folder)
        return place_globs(words, area) or ([folder] if is_folder else [])
    globs = []
    for path in written:
        name, found = path.strip("/"), in_area(written_places(path, area), area)
        is_lone = re.fullmatch(r"[\w-]+", name) and area.matching(f"**/{name}/**")
        # A home may be named before it has a file.
        is_new = not found and re.fullmatch(r"[\w-]+(?:/[\w-]+)+/", path)
        globs += [f"**/{name}/**"] if is_lone or is_new else found
    return globs


def _files(globs: Sequence[str], area: Area) -> set[str]:
    return {path for glob in globs for path in area.matching(glob)}


def _within(homes: Sequence[str], area: Area) -> str:
    """A folder deep in one application is the home of its things, and not of another's."""
    members = Layout.of(area).members
    scripts = in_area(
        (f"{escape(e.folder)}/**" for e in members if e.language == "typescript"), area
    )
    outside = (each[:-2] for each in scripts if each != "**" and each not in homes)
    package = max((e for e in outside if all(h.startswith(e) for h in homes)), key=len, default="")
    tops = {path.partition("/")[0] for path in _files(homes, area)}
    is_deep = all(each.strip("*/").count("/") > 1 for each in homes)
    if package or area.root or len(tops) != 1 or not is_deep or tops & {e.folder for e in members}:
        return package
    return f"{escape(tops.pop())}/"


def _misnamed_files(kind: str, homes: list[str], area: Area) -> Iterator[Found]:
    at_home, folder = _files(homes, area), _within(homes, area)
    folder = "" if kind == "test" and folder.count("/") < 2 else folder
    for name in file_names(kind) if at_home else ():
        named = at_home.intersection(area.matching(name))
        endings = {posixpath.splitext(path)[1] for path in named} - set(PROSE_ENDINGS)
        endings |= {".ts", ".tsx"} if endings & {".ts", ".tsx"} else set()
        ending = one_of(sorted(each[1:] for each in endings)) if endings else ""
        glob = name if name[-1] != "*" else f"{name.removesuffix('.*')}.{ending}"
        glob = f"{folder}**/{glob}" if folder else glob
        files = area.matching(glob) if endings else []
        if files and len(at_home.intersection(files)) >= _LEAST_SHARE_IN_PLACE * len(files):
            yield Found({"forbid": {"path": glob, "change": ["added"]}, "except": homes})


def _declared_elsewhere(kind: str, homes: list[str], area: Area) -> Iterator[Found]:
    for sign, ending in _signs_in(kind, _sample(sorted(_files(homes, area))), area):
        folder = _within(homes, area)
        every: Entry = {"forbid": {"text": sign}, "paths": [f"{folder}**/*.{ending}"]}
        every |= {} if kind.endswith("fixture") else {"tests": False}
        yield Found(every | {"except": homes}, places=every)


def _kept_out(kind: str, places: list[str], area: Area) -> Iterator[Found]:
    """The rest of the repository shows what one looks like. Files named for it are read first."""
    inside, word = _files(places, area), kind.rpartition(" ")[2][:-1]
    endings = tuple({posixpath.splitext(each)[1] or each for each in inside})
    files = Layout.of(area).whole.files
    others = [each for each in files if each.endswith(endings) and each not in inside]
    telling = [each for each in others if word in each.lower()]
    for name in file_names(kind) if kind == "test" else ():
        if set(area.matching(name)) - inside:
            yield Found({"forbid": {"path": name, "change": ["added"]}, "paths": places})
    for sign, _ in _signs_in(kind, [*_sample(telling), *_sample(others)], area):
        yield Found({"forbid": {"text": sign}, "paths": places, "tests": False})


def _sample(files: Sequence[str]) -> Sequence[str]:
    return files[:: len(files) // _SAMPLED_FILES + 1]


def _signs_in(kind: str, files: Sequence[str], area: Area) -> Iterator[tuple[str, str]]:
    """The expressions for a kind that some files bear out, each with those files' endings."""
    files = [each for each in files if not each.endswith(PROSE_ENDINGS)]
    signs = list(declarations(kind))
    texts = {path: area.repository.text_of(path) for path in files} if signs else {}
    for sign in signs:
        pattern = re.compile(sign, re.MULTILINE)
        endings = {path.rpartition(".")[2] for path, text in texts.items() if pattern.search(text)}
        endings |= {"ts", "tsx"} if endings & {"ts", "tsx"} else set()
        if endings:
            yield sign, one_of(sorted(endings))
