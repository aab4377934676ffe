"""Drafts for rules about which of a repository's own folders may import which."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry
from actual_rules.enforcing.offline.clauses import CODE, Clause, code_in, masked
from actual_rules.enforcing.offline.limits import QUALIFIER

_DEPENDS = re.compile(
    r"(?:(?:directly|ever|direct|any|have|take|add|a) )*"
    r"(?:import|depend|referenc|reach into|know about"
    r"|call into)\w*(?: (?:directly|anything|code|types|modules))*(?: (?:from|on|upon|to|of))? ",
    re.IGNORECASE,
)
_PART = re.compile(
    r"(?:(?:the|any|all|code|files|modules|anything|in|under|inside|from) )*([\w-]+)"
    r"(?: (?:code|layers?|packages?|modules?|crates?|projects?|folder|directory|files|classes))?",
    re.IGNORECASE,
)
_SIBLINGS = re.compile(r"(?i)(?:other|another|sibling|each other|one another)\b ?([\w-]*)")
_ARROW = re.compile(r"\s*(?:→|->|=>)\s*")
_MOST_FOLDERS = 8
_LEAST_LAYERS = 3


def boundary_entries(
    area: Area, clauses: Sequence[Clause]
) -> Iterator[tuple[Clause, Entry, Confidence]]:
    is_about_layers = any(re.search(r"(?i)layer|depend|import", each.text) for each in clauses)
    for clause in clauses:
        if clause.role == "ban":
            yield from ((clause, *each) for each in _forbidden(clause, area))
        elif is_about_layers and (layers := _layers(clause.text, area)):
            yield clause, {"require": {"layers": layers}}, "likely"


def _forbidden(clause: Clause, area: Area) -> Iterator[tuple[Entry, Confidence]]:
    text, subject = clause.text, clause.subject
    if clause.is_contrast and _DEPENDS.match(clause.before.rpartition(": ")[2]):
        text, subject = f"import {text}", ""
    if not (verb := _DEPENDS.match(masked(text))):
        return
    imported = text[verb.end() :]
    if place := re.search(
        r" (?:in|into|inside|within|from) (?=`|the |[\w-]+ (?:code|layer))", masked(imported)
    ):
        imported, subject = imported[: place.start()], imported[place.end() :]
    if siblings := _SIBLINGS.match(imported):
        parents = _folders(siblings[1], area) or _folders(subject, area)
        globs = (area.glob_for(folder) for folder in parents if _has_subfolders(folder, area))
        yield from (({"require": {"independent": g[:-1]}}, "likely") for g in globs if g)
        return
    importers = [glob for glob in map(area.glob_for, _folders(subject, area)) if glob]
    importers = [glob for glob in importers if area.matching(glob)]
    # A subject that names no folder is taken for the document's own files, if those are few.
    is_narrow = len(area.files) < len(area.repository.masks.paths) / 2
    if not importers and (code_in(subject) or not is_narrow):
        return
    condition = QUALIFIER.search(masked(imported))
    is_spelt = bool(code_in(imported)) and bool(code_in(subject) or not subject)
    confidence: Confidence = "guess" if condition else "sure" if is_spelt else "likely"
    for folder in _folders(imported[: condition.start() if condition else None].strip(), area):
        own = area.glob_for(folder)
        entry: Entry = {"forbid": {"import": folder}}
        entry |= {"paths": importers} if importers else {}
        if own and area.matching(own) and not any(own[:-2] in each for each in importers):
            entry["except"] = [own]
        yield entry, confidence


def _folders(phrase: str, area: Area) -> list[str]:
    """The folders or modules that a phrase such as "`src/db`" or "the UI layer" stands for."""
    found = []
    for part in re.split(r",? (?:or|and|nor) |, ", re.sub(r"^(?:[\w ]+ )(?=`)", "", phrase)):
        if re.match(CODE, part):
            written = code_in(part)[0].removeprefix("crate::")
            found += area.locate(written) or area.locate(re.sub(r"\.|::", "/", written))
        elif word := _PART.fullmatch(part.strip()):
            found += _named(word[1].lower(), area)
    return found if len(found) <= _MOST_FOLDERS else []


def _named(word: str, area: Area) -> list[str]:
    """The topmost folders of that name, as `domain` or as the project `Shop.Domain`."""
    names = (word, f"{word}s")
    folders = [
        folder
        for folder in area.repository.folders
        if posixpath.basename(folder).lower().rpartition(".")[2] in names
        and not re.search(r"(?i)(?:^|/)(?:\.|tests?\b|docs?\b)", folder)
    ]
    top = min((folder.count("/") for folder in folders), default=0)
    return sorted(folder for folder in folders if folder.count("/") == top)


def _has_subfolders(folder: str, area: Area) -> bool:
    return sum(posixpath.dirname(each) == folder for each in area.repository.folders) > 1


def _layers(text: str, area: Area) -> list[str]:
    names = _ARROW.split(text.rpartition(": ")[2])
    places = [_folders(name, area) for name in names] if len(names) >= _LEAST_LAYERS else [[]]
    globs = [area.glob_for(each[0]) if len(each) == 1 else None for each in places]
    return [glob.removesuffix("/**") for glob in globs if glob] if all(globs) else []
