"""Checks for files that must not be edited, and for folders that must get no new files."""

import posixpath
import re
from collections.abc import Iterator

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT
from actual_rules.graph.file_roles import has_generated_name, is_marked_generated

_EDIT = r"(?:(?:hand[- ]|manually |directly )?(?:edit|modif|chang|touch|alter|rewrit|patch)\w*)"
_NO_EDITS = re.compile(
    rf"(?i)\b(?:(?:{NOT}|instead of|rather than|no) (?:be |ever )?{_EDIT}|hands off"
    r"|(?:are|is|as) (?:read-only|frozen|immutable|append-only)"
    r"|(?:edits|changes)\b[^.]{0,30}\b(?:lost|overwritten))"
)
_ALL_OF_IT = re.compile(r"(?i)hands off|read-only|frozen|immutable|append-only")
_GENERATED = re.compile(r"(?i)generat|codegen|\boutput\b|\bcomes? from\b|\bbuilt from\b")
_IS_GENERATED = re.compile(r"(?i)(?:^|/|\.|_)_*(?:gen|generated)_*(?:/|\.)")
# What stands before the file that is the one to edit.
_SOURCE = re.compile(
    r"(?i)(?:\b(?:from|by|with|run|via|using|see)|(?<!not )(?<!never )(?<!n't )(?<!-)"
    r"\b(?:edit|change|update|modify))(?: (?:the|its|source|files?|in))* $"
)
_OLD = re.compile(
    r"(?i)\b(?:existing|old|past|previous|applied|merged|shipped|released|committed|deployed"
    r"|published|once|already|immutable|append-only|frozen)\b"
)
_MIGRATIONS = re.compile(r"(?i)\bmigrations?\b|\balembic\b")
_MIGRATION_FILES = "**/{migrations,Migrations,migrate,versions,drizzle}/**"
_BOOKKEEPING = ["*Snapshot.cs", "*.{json,toml,md}", "**/{env,__init__}.py", "**/{mod,lib}.rs"]
_NOTHING_NEW = re.compile(
    rf"(?i)(?:\b{NOT} (?:add|create|put|develop|write) (?:anything(?: new)?|(?:any )?(?:new )?"
    r"(?:files|code|modules|features))|\bno new (?:files|code|modules|features)(?: go(?:es)?)?"
    r"|\bnothing new (?:goes|belongs))"
    r" (?:(?:directly )?(?:in|to|under|into) (?:the )?(?P<place>`§+`|it\b|them\b)|(?:t?here)\b)"
)
_NOT_AT_THE_TOP = re.compile(
    rf"(?i)\b(?:{NOT} (?:add|create|put|save|write|leave)|no new) (?:[\w,/-]+ ){{0,5}}?"
    r"(?:top-level files|(?:in|at|to) the (?:(?:repo\w*|project) root"
    r"|root(?: (?:folder|directory|of the repo\w*))?$))"
)
_NO_SUCH_FOLDER = re.compile(
    rf"(?i)\b(?:{NOT} (?:create|add|use)|no) (?:an? |new |generic |catch-all )*"
    r"(?P<names>(?:`§+`(?:,? or |, | ))+)(?:folder|director)\w*$"
)
_IS_FLAT = re.compile(
    r"(?i)(?:\b(?:is|stays?)|`) flat\b|\bno (?:sub-?|nested )(?:folders|directories)"
)
_MOST_GLOBS = 4
_SAMPLED_FILES = 8


def protection_checks(passage: Passage) -> Iterator[Found]:
    area, blanked = passage.area, masked(passage.text)
    if _NO_EDITS.search(blanked):
        yield from _unedited(passage)
    for sentence in passage.sentences:
        if found := _NOTHING_NEW.search(masked(sentence)):
            is_named = found["place"] and found["place"][0] == "`"
            globs = _paths_in(
                sentence[slice(*found.span("place"))] if is_named else passage.text, area
            )
            yield from (
                Found({"forbid": {"path": each, "change": ["added"]}})
                for each in globs[:1]
                if each.endswith("/**")
            )
        yield from _unwanted_folders(sentence, area)
        if not area.root and _NOT_AT_THE_TOP.search(masked(sentence)):
            path = "/*.{md,txt,log,py,sh,ts,js}"
            yield Found({"forbid": {"path": path, "change": ["added"]}, "except": ["*config*"]})


def _unwanted_folders(sentence: str, area: Area) -> Iterator[Found]:
    blanked = masked(sentence)
    if found := _NO_SUCH_FOLDER.search(blanked):
        names = [each.strip("/") for each in code_in(sentence[slice(*found.span("names"))])]
        globs = [f"**/{each}/**" for each in names if re.fullmatch(r"[\w-]+", each)]
    elif _IS_FLAT.search(blanked):
        globs = [f"{e[:-2]}*/**/*.*" for e in _paths_in(sentence, area)[:1] if e.endswith("/**")]
    else:
        return
    yield from (Found({"forbid": {"path": each, "change": ["added"]}}) for each in globs)


def _unedited(passage: Passage) -> Iterator[Found]:
    area, text = passage.area, passage.text
    if _MIGRATIONS.search(text) and _OLD.search(text):
        sentences = (each for each in passage.sentences if _NO_EDITS.search(masked(each)))
        is_meant = any(
            _MIGRATIONS.search(e) or re.search(r"\b(?:one|it|them)\b", e) for e in sentences
        )
        if is_meant and area.matching(_MIGRATION_FILES):
            options = {"path": _MIGRATION_FILES, "change": ["edited", "deleted"]}
            yield Found({"forbid": options, "except": _BOOKKEEPING})
        return
    globs = _paths_in(text, area)
    if _GENERATED.search(masked(text)):
        said = (each for each in passage.sentences if "generat" in masked(each).lower())
        named = [glob for each in said for glob in _paths_in(each, area)]
        globs = [each for each in globs if _looks_generated(each, area)]
        globs = globs or (named if len(named) == 1 else [])
        if not globs and "`" not in text and re.search(r"(?i)generated", text):
            globs = _generated_globs(area)
    elif len(passage.sentences) > 1 or not _ALL_OF_IT.search(text) or len(globs) > 1:
        return
    yield from (
        Found({"forbid": {"path": each, "change": ["edited"]}}) for each in globs[:_MOST_GLOBS]
    )


def _paths_in(text: str, area: Area) -> list[str]:
    """The paths that a text names, less those that it gives as the source of the others."""
    spans = (
        e for e in re.finditer(r"`([^`]+)`", text) if not _SOURCE.search(text[: e.start()][-40:])
    )
    paths = (each[1] for each in spans if re.search(r"[./]", each[1]))
    return list(dict.fromkeys(glob for each in paths for glob in path_globs(each, area)))


def _looks_generated(glob: str, area: Area) -> bool:
    files = area.matching(glob)
    sample = files[:: len(files) // _SAMPLED_FILES + 1]
    marked = sum(
        bool(has_generated_name(path) or _IS_GENERATED.search(path))
        or is_marked_generated(area.repository.tree.read(path) or b"")
        for path in sample
    )
    return marked > len(sample) / 2


def _generated_globs(area: Area) -> list[str]:
    """Going by their names alone."""
    globs = set()
    for path in area.files:
        if "gen" in path and (found := _IS_GENERATED.search(path)):
            name = found[0].strip("/")
            ending = posixpath.splitext(path)[1]
            globs.add(f"**/{name}/**" if found[0][-1] == "/" else f"*{name.rstrip('.')}{ending}")
    return sorted(globs)
