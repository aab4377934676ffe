"""Drafts for rules about which of a repository's own folders may import which."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.limits import QUALIFIER, limits_of
from actual_rules.enforcing.offline.rewording import CODE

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
_ACROSS = re.compile(
    r"(?i)\bcross-([a-z]+) (?:imports|dependencies)|\bimports? (?:across|between) (\w+)"
)
_DEPENDS_ON = re.compile(
    r"(?i)(?:^|: )(?P<subject>[^:]+?) (?:(?:may|must|should|can|is allowed to) )?(?P<only>only )?"
    r"(?:imports?|depends?|references?)(?P<alone> only)?(?: from| on)?(?P<just> only)? "
    r"(?P<imported>[^:]+)$"
)
_NOTHING = re.compile(r"(?i)nothing(?: else)?|no other \w+")
_REVERSE = re.compile(r"(?i)(?:the )?(?:reverse|other way|vice[ -]versa|opposite)")
_ARROW = re.compile(r" ?(?:→|->|=>|←|<-) ?")
_INNERMOST = re.compile(r"(?i)\b(?:domain|core|shared|common|types|entities|utils)$")
# By language: the manifest, the key of a dependency, and its value.
_MANIFESTS = {
    "typescript": ("**/package.json", "*ependencies.{}", ""),
    "rust": ("**/Cargo.toml", "**.dependencies.{}", ""),
    "python": ("**/pyproject.toml", "project.dependencies", r"(?i)^{}(?:[^\w-]|$)"),
    "csharp": ("*.{csproj,props}", "**.PackageReference.Include", "(?i)^{}$"),
}
_MOST_FOLDERS = 8
_LEAST_LAYERS = 3


class Boundary(NamedTuple):
    draft: Draft
    words: str  # Those that need no other draft.
    clauses: Sequence[Clause]  # Those that it wholly decides.


def boundaries_in(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Boundary]:
    for clause, entry, confidence in boundary_entries(area, clauses):
        limits = limits_of(target, area, clauses, clause._replace(subject=""), "")
        limits = limits.doubted(confidence)._replace(paths=())
        basis = "the folders that it names"
        draft = Draft(target, limits.applied_to(entry), "offline", basis, limits.confidence)
        yield Boundary(draft, clause.text.replace("`", ""), [clause])


def boundary_entries(
    area: Area, clauses: Sequence[Clause]
) -> Iterator[tuple[Clause, Entry, Confidence]]:
    is_about_layers = any(re.search(r"(?i)layer|depend|import", each.text) for each in clauses)
    for clause in clauses:
        if clause.role == "ban":
            yield from ((clause, *each) for each in _forbidden(_spelt_out(clause), area))
        elif is_about_layers and (layers := _layers(clause.text, area)):
            yield clause, {"require": {"layers": layers}}, "likely"
        elif is_about_layers and clause.role == "ask":
            yield from ((clause, each, "likely") for each in _all_but_allowed(clause, area))


def manifest_entries(module: str, area: Area, languages: Sequence[str]) -> Iterator[Entry]:
    """Checks that no manifest declares a package."""
    name = re.escape(module).replace("\\-", "-")
    for language in (each for each in _MANIFESTS if each in languages):
        file, key, value = _MANIFESTS[language]
        options = {"key": key.format(module)} | ({"value": value.format(name)} if value else {})
        if area.matching(file):
            yield {"forbid": options, "paths": [file]}


def languages_declaring(packages: Sequence[str], area: Area) -> set[str]:
    """The languages whose manifests declare one of some packages."""
    manifests = area.repository.manifests
    return {
        language
        for language, (file, _, _) in _MANIFESTS.items()
        for path in area.matching(file)
        if path in manifests and not set(manifests[path].dependencies).isdisjoint(packages)
    }


def _spelt_out(clause: Clause) -> Clause:
    """Bans that leave their folders to be understood."""
    if across := _ACROSS.search(clause.text):
        return clause._replace(text=f"import other {across[1] or across[2]}")
    if _REVERSE.match(clause.text) and (allowed := _DEPENDS_ON.search(clause.before[-200:])):
        return Clause("ban", f"import {allowed['subject']}", subject=allowed["imported"])
    return clause


def _all_but_allowed(clause: Clause, area: Area) -> Iterator[Entry]:
    """A folder that "may only import" some of the folders beside it must not import the rest."""
    if not (found := _DEPENDS_ON.search(clause.text[-200:])):
        return
    is_limit = found["only"] or found["alone"] or found["just"]
    own, allowed = _folders(found["subject"], area), _folders(found["imported"], area)
    if len(own) != 1 or not (_NOTHING.fullmatch(found["imported"]) or (is_limit and allowed)):
        return
    parent, glob = posixpath.dirname(own[0]), area.glob_for(own[0])
    if parent and glob and own[0] in area.repository.folders:
        yield {"forbid": {"import": f"{parent}/*/**"}, "paths": [glob], "allow": [*own, *allowed]}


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
        is_importer = own and (not importers or any(own.startswith(e[:-2]) for e in importers))
        if own and is_importer and own not in importers and area.matching(own):
            entry["except"] = [own]
        yield entry, confidence
        for declared in (
            _declared_in(importers, folder, area) if "depend" in verb[0].lower() else ()
        ):
            yield declared, confidence


def _declared_in(importers: Sequence[str], folder: str, area: Area) -> Iterator[Entry]:
    """A C# project's references are imports already, and need no check of their own."""
    for file, language in (("Cargo.toml", "rust"), ("package.json", "typescript")):
        member = area.repository.manifests.get(f"{folder}/{file}")
        paths = [each.removesuffix("**") + file for each in importers]
        if member and member.name and (paths := list(filter(area.matching, paths))):
            entries = manifest_entries(member.name, area, [language])
            yield from (each | {"paths": paths} for each in entries)


def _folders(phrase: str, area: Area) -> list[str]:
    """The folders or modules that a phrase such as "`src/db`" or "the UI layer" stands for."""
    found = []
    for part in re.split(r",? (?:or|and|nor) |, ", phrase):
        if re.search(CODE, part):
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
    # Where a name is given to several folders, the one beside the other layers is meant.
    parents = {posixpath.dirname(each[0]) for each in places if len(each) == 1}
    places = [[p for p in each if posixpath.dirname(p) in parents] or each for each in places]
    globs = [area.glob_for(each[0]) if len(each) == 1 else None for each in places]
    layers = [glob.removesuffix("/**") for glob in globs if glob] if all(globs) else []
    # Teams draw the arrows either way, but the innermost layer is known by its name.
    is_reversed = layers and (_INNERMOST.search(layers[0]) or re.search("←|<-", text))
    return layers[::-1] if is_reversed and not _INNERMOST.search(layers[-1]) else layers
