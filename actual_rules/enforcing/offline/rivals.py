"""Choosing a library turns down the others that do its job: "We use Zod" means no Yup.

The families are data, in `rivals.yaml`.
"""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry
from actual_rules.enforcing.offline.clauses import Clause, masked
from actual_rules.system.cache import cached

_FILE = os.path.join(os.path.dirname(__file__), "rivals.yaml")
_MOST_CHARS = 400
_MOST_WORDS_IN_NAME = 3
_WORD = re.compile(r"[@\w](?:[\w@/:.-]*\w)?")
_CHOOSES = re.compile(
    r"(?i)(?:^|: |\b(?:us(?:e|es|ing)|prefer|favou?r|with|via|through|from|on|in|is|are|only"
    r"|stick to) )(?:(?:the|only|plain|native|standard|stdlib|built-in) )*(?:\S+(?:,| and| \+) )*$"
)
_SORT = r"librar(?:y|ies)|libs?|packages?|crates?|modules?|frameworks?|dependenc(?:y|ies)"
_NAME_ENDS = rf"(?i)(?: v?[\d.]+\+?)?(?: (?:{_SORT}|macros|icons|components|schemas?|orm))?"
_AFTER_CHOICE = re.compile(
    rf"{_NAME_ENDS}(?:$|[,:/]| (?:for|to|as|and|with|only|exclusively|everywhere|throughout"
    r"|across|instead|handles|is (?:the|our|used)|\+)(?!\w))"
)
_BANS = re.compile(
    r"(?i)(?:(?:use|using|add|introduce|import|install|bring in|pull in|reach for|depend on"
    r"|from|the|any|new|stdlib|standard|built-in) )*(?:\S+(?:,? or |, |/))*"
)
_AFTER_BAN = re.compile(rf"{_NAME_ENDS}(?:$|[,/]| (?:or|and|anywhere|in new code)\b)")
# "Don't add another date library"
_OTHERS = re.compile(
    r"(?i)\b(?:other|another|new|additional|alternative|second|different|extra|external"
    rf"|third-party) ((?:[\w/-]+ ){{1,3}})(?:{_SORT}|clients?|sets?|solutions?|runtimes?)\b"
)
_IS_EXCLUSIVE = re.compile(r"(?i)\b(?:only|exclusively|always|all|everywhere|standardi[sz]e)")
_IS_OPEN = re.compile(r"(?i)\b(?:such as|like|e\.g|for example|consider|either|mock(?:ed)? )")
_IMPORTS = {
    "typescript": 'import item from "{}";',
    "python": "import {}",
    "rust": "use {}::item;",
    "csharp": "using {};",
}
# Which files declare packages, under what key, and as the key itself or in its value.
_MANIFESTS = {
    "typescript": ("**/package.json", "*ependencies.{}", ""),
    "rust": ("**/Cargo.toml", "**.*dependencies.{}", ""),
    "python": ("**/pyproject.toml", "project.dependencies", r"(?i)^(?:{})(?:[^\w.-]|$)"),
    "csharp": ("*.{csproj,props}", "**.Package*.Include", r"(?i)^(?:{})(?:\.|$)"),
}


class Library(NamedTuple):
    names: tuple[str, ...]  # As prose has them.
    packages: tuple[str, ...]  # And modules. They may hold `*`.
    is_built_in: bool

    def is_declared(self, area: Area) -> bool:
        return _is_declared(self.packages, area.repository.dependencies)


class Family(NamedTuple):
    language: str
    job: str
    members: tuple[Library, ...]


class Mention(NamedTuple):
    library: Library
    clause: Clause
    name: str
    before: str
    after: str
    is_marked: bool  # By backticks, a capital or a sign, as a name and not a plain word.


def rival_entries(
    statement: str, area: Area, clauses: Sequence[Clause]
) -> Iterator[tuple[Clause, Entry, Confidence]]:
    mentions: dict[Family, list[Mention]] = {}
    for clause in clauses:
        for family, mention in _mentions(clause):
            mentions.setdefault(family, []).append(mention)
        if clause.role == "ban" and (others := _OTHERS.search(clause.text[:_MOST_CHARS])):
            for family in (each for each in families() if _names_job(each, others[1])):
                mentions.setdefault(family, [])
    for family, found in mentions.items():
        if area.among([family.language]):
            yield from _turned_down(family, found, statement, area, clauses)


def with_libraries_marked(text: str) -> str:
    """Backticks around the library in "Use structlog for logging"."""
    for start, end, found in reversed(list(_names_in(masked(text)))):
        is_used = re.search(r"(?i)(?:\b(?:uses?|via|through|with)|:) (?:the )?$", text[:start])
        if is_used and not any(_names_job(family, text[start:end]) for family, _ in found):
            text = f"{text[:start]}`{text[start:end].replace(' ', '-')}`{text[end:]}"
    return text


@cache
def families() -> list[Family]:
    return [
        Family(language, each["job"], tuple(_library(one, each) for one in each["members"]))
        for language, listed in cached("rivals", None, _read).items()
        for each in listed
    ]


def _read() -> Any:
    import yaml

    with open(_FILE, encoding="utf-8") as file:
        return yaml.load(file, yaml.CSafeLoader)


def _library(member: str | dict[str, list[str]], family: dict[str, Any]) -> Library:
    ((names, packages),) = ({member: [member]} if isinstance(member, str) else member).items()
    called = tuple(names.split("|"))
    return Library(called, tuple(packages), called[0] in family.get("built_in", ()))


def _plain(name: str) -> str:
    return re.sub(r"[^a-z\d](?!css$)|(?<=...)js$", "", name.lower())


@cache
def _by_name() -> dict[str, list[tuple[Family, Library]]]:
    found: dict[str, list[tuple[Family, Library]]] = {}
    for family in families():
        for library in family.members:
            spelt = (each.replace("*", "react") for each in (*library.names, *library.packages))
            for name in set(map(_plain, spelt)):
                found.setdefault(name, []).append((family, library))
    return found


def _names_in(text: str) -> Iterator[tuple[int, int, list[tuple[Family, Library]]]]:
    """Where libraries are named, by one word or by several."""
    words = list(_WORD.finditer(text))
    plain, first = [_plain(each[0]) for each in words], 0
    while first < len(words):
        ends = range(min(first + _MOST_WORDS_IN_NAME, len(words)), first, -1)
        end = next((each for each in ends if "".join(plain[first:each]) in _by_name()), None)
        if end:
            yield words[first].start(), words[end - 1].end(), _by_name()["".join(plain[first:end])]
        first = end or first + 1


def _mentions(clause: Clause) -> Iterator[tuple[Family, Mention]]:
    text = clause.text[:_MOST_CHARS].replace("`", "")
    for start, end, found in _names_in(text):
        letters = text[start or 1 : end]  # Any word may have a capital at the start of a clause.
        is_marked = f"`{text[start:end]}`" in clause.text or not re.fullmatch("[a-z]*", letters)
        for family, library in found:
            yield (
                family,
                Mention(library, clause, text[start:end], text[:start], text[end:], is_marked),
            )


def _turned_down(
    family: Family, found: list[Mention], statement: str, area: Area, clauses: Sequence[Clause]
) -> Iterator[tuple[Clause, Entry, Confidence]]:
    names = (re.escape(each.name) for each in found)
    has_job = _names_job(family, re.sub("|".join(names), "", statement))
    chosen = [each for each in found if _is_chosen(each, has_job, area)]
    kept = {each.library for each in found if each.clause.role != "ban"}
    for each in found:
        is_name = each.is_marked or chosen or (each.before and not each.library.is_built_in)
        if is_name and each.library not in kept and _is_banned(each):
            for entry in _entries(family, [each.library], area):
                yield each.clause, entry, "likely"
    closing = [
        each
        for each in clauses
        if each.role == "ban"
        and (others := _OTHERS.search(each.text[:_MOST_CHARS]))
        and _names_job(family, others[1])
    ]
    if not (chosen or closing) or (not closing and _IS_OPEN.search(statement)):
        return
    clause = (closing or [chosen[0].clause])[0]
    rivals = [each for each in family.members if each not in {one.library for one in found}]
    unused = [each for each in rivals if not (each.is_built_in or each.is_declared(area))]
    for entry in _entries(family, unused, area):
        yield clause, entry, "likely"
    # The team has these at hand, so only its code can say whether it has given them up.
    is_exclusive = closing or _IS_EXCLUSIVE.search(statement)
    for rival in rivals if chosen and has_job else ():
        if rival not in unused and (rival.is_built_in or is_exclusive):
            for entry in _entries(family, [rival], area, in_manifests=False):
                yield clause, entry, "likely" if is_exclusive and rival.is_built_in else "guess"


def _names_job(family: Family, text: str) -> bool:
    return re.search(rf"(?i)\b(?:{family.job})\b", text) is not None


def _is_chosen(mention: Mention, has_job: bool, area: Area) -> bool:
    library, clause = mention.library, mention.clause
    is_at_hand = library.is_built_in or library.is_declared(area)
    is_name = mention.is_marked or (has_job and not library.is_built_in)
    is_name |= bool(re.match(rf" (?:{_SORT})\b", mention.after))
    is_named_so = re.search(r"(?i)\b(?:uses?|prefer) $", mention.before)
    is_named_so = None if library.is_built_in else is_named_so
    is_heading = ": " in mention.after and not is_named_so
    return bool(
        clause.role == "ask"
        and not (clause.is_example or is_heading)
        and is_at_hand
        and (has_job or is_named_so)
        and (is_name or is_named_so)
        and _CHOOSES.search(mention.before[-80:])
        and _AFTER_CHOICE.match(mention.after)
    )


def _is_banned(mention: Mention) -> bool:
    return bool(
        mention.clause.role == "ban"
        and not (mention.clause.is_example or mention.clause.subject.startswith("`"))
        and _BANS.fullmatch(mention.before)
        and _AFTER_BAN.match(mention.after)
    )


@cache
def _is_declared(packages: tuple[str, ...], dependencies: frozenset[str]) -> bool:
    """A .NET package is often declared only by a part, such as `Serilog.AspNetCore`."""
    globs = [each.lower().replace("_", "-") + end for each in packages for end in ("", ".*")]
    return any(fnmatchcase(name.replace("_", "-"), glob) for name in dependencies for glob in globs)


def _entries(
    family: Family, libraries: Sequence[Library], area: Area, *, in_manifests: bool = True
) -> Iterator[Entry]:
    language = family.language
    if not (packages := [name for each in libraries for name in each.packages]):
        return
    modules = packages if language == "typescript" else [e.replace("-", "_") for e in packages]
    entry = {"forbid": {"import": _any_of(modules), "language": language}}
    # One library would be no fair example of several.
    bad = _IMPORTS[language].format(modules[0].replace("*", "item"))
    yield entry if libraries[1:] else entry | {"bad": bad}
    file, key, value = _MANIFESTS[language]
    listed = [name for each in libraries if not each.is_built_in for name in each.packages]
    if in_manifests and listed and area.matching(file):
        names = "|".join(each.replace(".", r"\.") for each in listed)
        options = {"key": key.format(_any_of(listed))}
        yield {
            "forbid": options | ({"value": value.format(names)} if value else {}),
            "paths": [file],
        }


def _any_of(names: Sequence[str]) -> str:
    unique = list(dict.fromkeys(names))
    return f"{{{','.join(unique)}}}" if unique[1:] else unique[0]
