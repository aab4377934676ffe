"""Checks for parts of one sort, such as features, that keep apart or meet only at their entries."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator

from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.structure.directions import counts_types
from actual_rules.enforcing.offline.structure.import_checks import patterns_for
from actual_rules.enforcing.offline.structure.layout import in_area, one_of, plain
from actual_rules.enforcing.offline.structure.nouns import SORT, things_in, written_places
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT, VERB, group
from actual_rules.parsing.globs import escape

_LINKS = r"(?:imports?|importing|dependenc(?:y|ies)|references?|coupling)"
_OTHER = (
    r"(?:(?:anything|code|files|the|any|an?|internals?|of|from|into|directly|in) )*"
    r"(?:each other|one another|other|another|sibling)\b(?: (?P<sort>[\w-]+))?"
)
_APART = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"\b(?:no|avoid|{NOT})\b[\w ]{{0,20}} (?:cross|inter)-(?P<sort>[a-z]+) (?:\w+ )?{_LINKS}",
        rf"\bcross-(?P<sort>[a-z]+) {_LINKS} (?:is|are) (?:not|forbidden|banned|prohibited)",
        rf"^(?P<user>.*?)\b(?:(?:may|can) )?{VERB} {_OTHER} only (?:through|via)\b",
        rf"\b(?:no|avoid|{NOT})(?: direct\w*)? {_LINKS} (?:across|between)"
        r" (?:\w+ )??(?P<sort>\S+s\b|`§+`)",
        rf"\bno (?P<sort>[a-z]+)-to-[a-z]+ {_LINKS}",
        rf"^(?P<user>.*?)\b{NOT} {VERB} {_OTHER}",
        rf"^(?P<user>.*?)\bno (?:\w+ )?{_LINKS} (?:on|from|to|of) {_OTHER}",
        rf"\bno (?P<user>[\w-]+) (?:(?:may|should|can) )?{VERB} {_OTHER}",
        rf"\b{NOT} import (?:from )?one (?P<user>[\w-]+) (?:from|in|into) another",
        rf"\bimport\b[^:]*\b(?:not|never) from {_OTHER}",
        r"^(?P<user>.*?)\b(?:are|be|stay|remain) (?:independent|isolated|decoupled)"
        r"(?: (?:of|from) (?:each other|one another)|$|:)",
    )
]
_ENTRY = (
    r"(?:public (?:api|interface|entry|exports?|surface)|exported api|barrel|index|entry[ -]?point"
    r"|(?:package|published) name|package root|`(?:index\.\w+|__init__\.py|mod\.rs)`)"
)
_THROUGH_ENTRY = re.compile(
    rf"(?i)\b(?:import|access|consum|reach|communicat|talk|us|expos|go)\w*\b[^:]{{0,80}}"
    rf"\b(?:through|via|from|by) (?:(?:its|their|the|that|each|a|own|[\w-]+'s) )*{_ENTRY}"
)
_NO_INTERNALS = re.compile(
    rf"(?i)\b(?:no|avoid|{NOT})\b[^:]{{0,70}}\b(?:deep[- ](?:import|path)|internals|reach into"
    r"|internal (?:imports|modules|files|paths))"
)
_NO_CLIMBING = re.compile(
    r"(?i)\brelative (?:path|import)s?\b[^:]{0,40}\b(?:across|between|into|cross\w*|\w*other)\b"
    r"[^:]{0,20}(?:package|workspace)|\b(?:other|another) package's `?(?:src|dist)"
    r"|cross-package relative"
)
_AGAINST_ENTRY = re.compile(rf"(?i)\b(?:no|not|never|avoid|don't)\b(?: [\w'-]+){{0,4}} {_ENTRY}")
_INTO_PACKAGE = (
    r"""\b(?:from|import|require)[ (]+['"](?:(?:\.\./)+(?:[\w-][\w.-]*/)+|{scopes}/[\w.-]+/)"""
    r"""(?:src|dist)[/'"]"""
)
_ENTRY_NAMES = ("index.ts", "index.tsx", "index.js", "__init__.py", "mod.rs")
_SHARED = ("shared", "common", "core", "lib", "util", "type", "contract", "base", "kernel")
_PACKAGES = ("package", "crate", "project", "workspace", "library")
_ANY_SORT = (*_PACKAGES, "module")
_MOST_GROUPS = 4


def sibling_checks(passage: Passage, number: int) -> list[Found]:
    sentence = passage.sentences[number][:400]
    apart = next(filter(None, (each.search(masked(sentence)) for each in _APART)), None)
    has_entry = not _AGAINST_ENTRY.search(passage.text) and any(
        each.search(text)
        for each in (_THROUGH_ENTRY, _NO_INTERNALS)
        for text in ([passage.text] if apart else [sentence])
    )
    if has_entry or _NO_CLIMBING.search(sentence):
        return list(_entries(passage, sentence))
    return list(_independent(passage, sentence, apart)) if apart else []


def _independent(passage: Passage, sentence: str, found: re.Match[str]) -> Iterator[Found]:
    area, types = passage.area, {} if counts_types(passage) else {"types": False}
    sort, user = (group(found, each, sentence) for each in ("sort", "user"))
    user = re.sub(r"(?i)^(?:one|an?|each) | (?:must|should)$", "", user.rpartition(":")[2].strip())
    for parts in _kept_apart(user, sort, passage)[:_MOST_GROUPS]:
        folders = [each[:-3] for each in in_area((f"{e}/**" for e in parts), area)]
        if relative := folders or in_area(parts, area):
            options = {"independent": relative if relative[1:] else relative[0]} | types
            # With `paths`, the proof weighs the matches against these files alone.
            inside = (each[:-1] + "**" if each.endswith("/*") else f"{each}/**" for each in parts)
            paths = in_area([*inside, *(each for each in parts if "*" not in each)], area)
            entry: Entry = {"require": options, "paths": paths, "tests": False}
            allow = _spared(parts, passage)
            yield Found(entry | {"allow": allow} if allow else entry)


def _kept_apart(user: str, sort: str, passage: Passage) -> list[list[str]]:
    """Globs for the parts that must not import each other. `sort` is the word after "other"."""
    named = [each for each in things_in(user, passage.area) if each.places]
    places = [glob for each in named for glob in each.places]
    if len(named) > 1 and not sort:
        return [[glob.removesuffix("/**") for glob in places]]
    # "Core must not import other packages" limits one of them alone.
    if len(places) == 1 and passage.layout.members_at(places):
        return []
    # In "Features must not import other services", those are of another sort.
    is_alike = "`" in user or not (sort and user) or plain(sort) in map(plain, user.split())
    if not (is_alike or (named and re.fullmatch(rf"{SORT}|only|directly|except|ones", sort))):
        return []
    words = sorted([*user.split(), sort], key=lambda e: (e[:1] != "`", plain(e) in _ANY_SORT))
    return [[each] for each in next(filter(None, (_groups(e, passage) for e in words)), [])]


def _groups(word: str, passage: Passage) -> list[str]:
    """Globs such as `src/features/*`, each for some parts of one sort."""
    layout = passage.layout
    if code := code_in(word):
        places = (each.removesuffix("/**") for each in written_places(code[0], passage.area))
        return [each if "*" in each else f"{each}/*" for each in places]
    if not (sort := plain(word)):
        return []
    # As `plugin-csv` and `plugin-pdf` are, or `Shop.Modules.Cart` and `Shop.Modules.Tax`.
    named = re.compile(rf"(?i)(?:.*[/.-])?{re.escape(sort)}s?[._-](?=[^/]+$)")
    starts = Counter(found[0] for each in layout.members if (found := named.match(each.folder)))
    if globs := [f"{escape(start)}*" for start, count in starts.items() if count > 1]:
        return globs
    folders = [each for each in layout.folders_by_word.get(sort, ()) if each[-1] == "s"]
    inside = [each for each in folders if in_area([f"{escape(each)}/**"], passage.area)]
    top = min((each.count("/") for each in inside), default=0)
    return [f"{escape(each)}/*" for each in inside if each.count("/") == top]


def _spared(members: list[str], passage: Passage) -> list[str]:
    """What all may import: a shared part, or what the rule names inside each, such as contracts."""
    layout, spared = passage.layout, []
    words = {plain(each) for each in re.findall(r"\w+", passage.text)}
    named = {glob for each in code_in(passage.text) for glob in written_places(each, passage.area)}
    for glob in (each for each in members if each.endswith("*")):
        files = layout.files([f"{glob}/**"])
        depth = glob.count("/")
        for path in dict.fromkeys("/".join(each.split("/")[: depth + 2]) for each in files):
            part, name = posixpath.split(path)
            own = posixpath.basename(part)
            is_named = f"{escape(part)}/**" in named
            role = plain(own.rpartition(".")[2])
            if role in _SHARED or own.startswith("_") or (is_named and _offers(own, passage)):
                spared += patterns_for([f"{escape(part)}/**"], layout)
            stem = name if path in layout.folders else posixpath.splitext(name)[0]
            inner = stem.rpartition(".")[2]
            if plain(inner) in words and _offers(inner, passage):
                spared.append(f"{glob}/{'*.' * (inner != stem)}{escape(inner)}")
    return list(dict.fromkeys(spared))


def _offers(name: str, passage: Passage) -> bool:
    """Whether the rule names something as the way to share, and not as a sample of a fault."""
    way = r"(?:through|via|except|other than|only|use|move|put|goes|go|belongs?|lives?|but)"
    return bool(
        re.search(rf"(?i)\b{way}\b[^;]{{0,60}}?\b{re.escape(name.rstrip('s'))}", passage.text)
    )


def _entries(passage: Passage, sentence: str) -> Iterator[Found]:
    layout, area = passage.layout, passage.area
    words = [f"`{each}`" for each in code_in(sentence)]
    words += re.findall(r"[A-Za-z]{3,}", masked(sentence))
    names = {posixpath.basename(each) for each in code_in(passage.text)}
    scripts = [each for each in layout.members if each.language == "typescript"]
    if scripts[1:] and any(plain(each) in _PACKAGES for each in words):
        scopes = sorted({each.name.partition("/")[0] for each in scripts if "/" in each.name})
        text = _INTO_PACKAGE.replace("{scopes}", f"(?:{'|'.join(map(re.escape, scopes or ['@']))})")
        yield Found({"forbid": {"text": text}, "paths": ["*.{ts,tsx,js,jsx}"], "tests": False})
        return
    for glob in (glob for each in words[:20] for glob in _groups(each, passage)):
        # The rule may mean the folder that it names, or each of the folders in it.
        for folder in (glob, glob.removesuffix("/*")):
            files = layout.files([f"{folder}/*"])
            parts = {posixpath.dirname(each) for each in files}
            entries = [e for e in files if posixpath.basename(e) in (*_ENTRY_NAMES, *names)]
            if entries and len(entries) >= len(parts) / 2:
                ways = one_of(sorted(map(posixpath.basename, entries)))
                for each in in_area([f"{folder}/{ways}"], area):
                    yield Found({"require": {"entry": each}, "tests": False})
                return
