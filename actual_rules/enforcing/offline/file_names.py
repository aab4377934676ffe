"""Drafts for how files and folders are named: in a letter case, or after a pattern."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from actual_rules.checks.test_code import is_test_file
from actual_rules.enforcing.area import PROSE_ENDINGS, Area, endings_of
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import any_depth, languages_meant
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.enforcing.offline.styles import STYLE, STYLES, unquoted
from actual_rules.enforcing.offline.subjects import singular, words_of
from actual_rules.enforcing.offline.survey import Survey
from actual_rules.parsing.globs import compile_globs, escape

_FILE = re.compile(r"(?i)\bfile(?:s| ?nam\w+)?\b|\bmodules?\b(?![ -]level)")
_FOLDER = re.compile(r"(?i)\b(?:folders?|director(?:y|ies)|dirs)\b")
_NAMING = re.compile(r"(?i)\b(?:nam(?:ed?|es|ing)|filenames?|suffix\w*|convention|pattern|end)\b")
_FILE_NAME = re.compile(r"(?:[^\s/]*/)*(?P<stem>[^\s/]*?)(?P<ending>\.[a-z]{1,6})(?:\(x\))?")
_GAP = re.compile(
    r"<[\w -]+>|\{[\w -]+\}|\[[\w |-]+\]|\*+|Xxx|xxx|^(?=\.)|(?<=[_-])(?:description|name|slug)$"
)
_DIGITS = re.compile(
    r"^(?:YYYY[MDHms-]*|N{3,}|X{3,}|[<{\[](?:timestamp|date|number)[>}\]])(?=[_-])"
)
# Words that say how files are named, and not which.
_GRAMMAR = re.compile(
    r"file|filename|module|folder|directory|dir|use[ds]?|using|named?|be|is|are|in|for|with|must"
    r"|should|follow|of|to|as|or|on|under|after|it|its|they|their|other|everything|else|prefer|keep"
    r"|we|e\.g|etc|format|case|suffix|end|match|matching|consistent(?:ly)?|only|i|a|written"
)
_AFTER_WHAT = re.compile(r" (?:after|match\w*) [^,]*")
_SYNONYMS = {"utility": ("util", "lib", "helper"), "helper": ("util",)}
_COMPONENTS = (".tsx", ".jsx", ".vue", ".svelte")
# A framework names the files that start with a sign, such as `[userId].tsx`.
_FREE = {"kebab": [r"\[*", "$*"], "lower": [r"\[*", "$*"], "pascal": ["index.*", "use[A-Z]*"]}
_LEAST_FILES, _KEPT, _KEPT_BY_ROLE = 3, 0.8, 0.9
_MOST_OLD_FOLDERS = 12


class _Convention(NamedTuple):
    style: str
    patterns: Sequence[str]  # Globs for the name, if no style is given.
    roles: Sequence[str]  # The words that say which files.
    globs: Sequence[str]
    endings: Sequence[str]


def file_name_entries(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Entry]:
    context = " ".join([target.rule.statement, *target.rule.headings[-1:]])
    if not (STYLE.search(context.replace(".", " ")) or _NAMING.search(context)):
        return
    for clause in (each for each in clauses if each.role == "ask" and not each.is_example):
        lead = f"{clause.before}: " if clause.before and not clause.is_contrast else ""
        label, parts = _parts(unquoted(lead + clause.text))
        for part in parts:
            shown = [
                t
                for e in clauses
                if e.is_example and e.role == "ask" and part.strip() in e.before
                for t in code_in(e.text)
            ]
            if convention := _convention(part, label, shown, target, area):
                yield from _entries(convention, target, area)
            style = STYLE.search(masked(part))
            if style and _FOLDER.search(
                masked(part) if _FILE.search(part) else masked(label + part)
            ):
                yield from _folder_names(style.lastgroup or "", part, area)


def _parts(text: str) -> tuple[str, list[str]]:
    """The last labels, and a piece of the text for each style in it."""
    blanked = masked(text)
    styles = list(STYLE.finditer(text.replace(".", " ")))
    start = blanked.rfind(": ", 0, styles[0].start() if styles else len(text)) + 1
    cuts = [start]
    for first, second in pairwise(styles):
        joints = list(
            re.compile(r",(?: and)? | and ").finditer(blanked, first.end(), second.start())
        )
        is_style_first = not words_of(blanked[start : styles[0].start()].replace("Use", ""))
        cuts += [joints[-1 if is_style_first else 0].end()] if joints else []
    return text[:start], [text[a:b] for a, b in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def _convention(
    part: str, label: str, shown: Sequence[str], target: Target, area: Area
) -> _Convention | None:
    terms = code_in(part)
    names = [found for each in (*terms, *shown) if (found := _file_name(each, area))]
    style = STYLE.search(masked(part)) or next(
        filter(None, (STYLE.match(e["stem"]) for e in names)), None
    )
    patterns = [] if style else [*filter(None, (_pattern(e) for e in names if e[0] in terms))]
    topic = masked(label) or " ".join(target.rule.headings[-1:])
    is_of_files = names or _FILE.search(masked(part)) or _FILE.search(topic)
    is_naming = (
        style or _NAMING.search(masked(part) + " " + topic) or part.strip() == f"`{terms[0]}`"
        if terms
        else style
    )
    if not (is_of_files and is_naming and (style or patterns)):
        return None
    # In "Hooks: file names are camelCase" the label says which files, if the tree has such.
    topics = _roles(label.rstrip(": ").rpartition(": ")[2])
    roles = _roles(_AFTER_WHAT.sub("", part)) or [
        each for each in topics if _folders(each, area) or not _FILE.search(label + part)
    ]
    if _FOLDER.search(masked(part)) and not _FILE.search(masked(part)) and not names:
        return None
    places = (each for each in code_in(label + part) if each not in (e[0] for e in names))
    globs = [glob for each in places for glob in path_globs(each, area)]
    endings = list(dict.fromkeys(each["ending"] for each in names))
    return _Convention((style and style.lastgroup) or "", patterns, roles, globs, endings)


def _file_name(term: str, area: Area) -> re.Match[str] | None:
    found = _FILE_NAME.fullmatch(term)
    return found if found and found["ending"] in area.by_ending else None


def _pattern(name: re.Match[str]) -> str | None:
    """`<name>.service.ts` as a glob, if it asks for more than an ending."""
    stem = _DIGITS.sub("\0", name["stem"])
    pieces = _GAP.split(stem)
    if not re.fullmatch(r"[\w.\0-]+", "".join(pieces)) or (len(pieces) < 2 and "\0" not in stem):
        return None
    return re.sub(r"\*+", "*", "*".join(pieces).replace("\0", "[0-9]*")) + ".*"


def _roles(text: str) -> list[str]:
    words = words_of(STYLE.sub(" ", re.sub(CODE, " ", text)))
    return [each for each in words if not _GRAMMAR.fullmatch(each)]


def _entries(convention: _Convention, target: Target, area: Area) -> Iterator[Entry]:
    style, patterns, roles, globs, shown = convention
    if (style and not STYLES[style].bad_file) or (patterns and "test" in roles):
        return
    endings = [each for each in area.code_endings if each not in PROSE_ENDINGS][:4]
    if languages := languages_meant(target):
        endings = [each for each in area.code_endings if each in endings_of(languages)]
    if patterns or (shown and not roles):
        twins = {".ts": [".tsx"]} if style else {}
        endings = [*shown, *(e for each in shown for e in twins.get(each, ()) if e in endings)]
    if not (roles or globs or patterns):
        yield from _for_all(style, endings, area)
        return
    for role in roles[:6] or [""]:
        if role == "component":
            endings = [each for each in area.code_endings if each in _COMPONENTS]
        places = globs or _folders(role, area)
        if not role and not globs and target.document.scope.includes:
            places = ["**"]
        # Files that are named for the role cannot show how the role's files are named.
        for place in (each for each in places if each.endswith("**")):
            yield from _for_place(convention, place, endings, area)


def _folders(role: str, area: Area) -> list[str]:
    words = (role, *_SYNONYMS.get(role, ())) if role else ()
    return [glob for each in words for glob in Survey.of(area).folders_of([singular(each)], area)]


def _for_all(style: str, endings: Sequence[str], area: Area) -> Iterator[Entry]:
    """A repository in several languages may keep the convention in only some of them."""
    kept = [e for e in endings if _share(_in_style(style, [e]), area.by_ending.get(e, ())) >= _KEPT]
    if endings:
        entry = _in_style(style, kept or endings)
        yield entry if not kept or kept == endings else entry | {"advisory": True}


def _for_place(
    convention: _Convention, place: str, endings: Sequence[str], area: Area
) -> Iterator[Entry]:
    kept = []
    for ending in endings:
        files = [p for p in area.matching(f"{place}/*{ending}") if not is_test_file(p)]
        if (
            len(files) >= _LEAST_FILES
            and _share(_named(convention, [ending]), files) >= _KEPT_BY_ROLE
        ):
            kept.append(ending)
    if kept:
        paths = [f"{place}/{any_depth(kept)}"]
        yield _named(convention, kept) | {"paths": paths, "tests": False, "advisory": True}


def _named(convention: _Convention, endings: Sequence[str]) -> Entry:
    if convention.style:
        return _in_style(convention.style, endings)
    allowed = [*convention.patterns, "index.*", "__init__.py", "mod.rs", "types.*"]
    return {"forbid": {"path": any_depth(endings), "change": ["added"]}, "allow": allowed}


def _in_style(style: str, endings: Sequence[str]) -> Entry:
    files = any_depth(endings)
    bad = STYLES[style].bad_file + files.removeprefix("*")
    allowed = {"allow": _FREE[style]} if style in _FREE else {}
    return {"forbid": {"path": bad, "change": ["added"]}, "paths": [files], **allowed}


def _share(entry: Entry, paths: Sequence[str]) -> float:
    """Of the files that a check lets pass."""
    bad = compile_globs(entry["forbid"]["path"], "")
    allowed = [glob for each in entry.get("allow", ()) for glob in compile_globs(each, "")]
    names = [posixpath.basename(each) for each in paths]
    free = [each for each in names if re.match(r"index\.|__init__|mod\.rs|types\.", each)]
    faults = sum(
        any(g.matches(e) for g in bad) and not any(g.matches(e) for g in allowed) for e in names
    )
    return 1 - faults / (len(names) - len(free)) if len(names) > len(free) else 0


def _folder_names(style: str, part: str, area: Area) -> Iterator[Entry]:
    """A new file in a folder that is misnamed already is not at fault."""
    if style not in ("kebab", "snake") or not area.code_endings or _roles(part):
        return
    # A folder that starts with a sign, such as `[userId]`, is named for a framework.
    other = "[a-z]*[a-z]_[a-z]*" if style == "kebab" else "[a-z]*-*"
    for names in (f"[A-Z]*,[a-z]*[A-Z]*,{other}", "[A-Z]*,[a-z]*[A-Z]*"):
        bad, wrong = f"**/{{{names}}}/**", compile_globs(f"{{{names}}}", "")
        folders = {name for path in area.matching(bad) for name in path.split("/")[:-1]}
        old = sorted(e for e in folders if any(glob.matches(e) for glob in wrong))
        if len(old) <= _MOST_OLD_FOLDERS:
            entry = {"forbid": {"path": bad, "change": ["added"]}, "advisory": True}
            excepted = [f"**/{escape(each)}/**" for each in old]
            yield entry | {"paths": [any_depth(area.code_endings[:3])], "except": excepted}
            return
