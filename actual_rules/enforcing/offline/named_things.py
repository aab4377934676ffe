"""Checks for a thing that a rule bans by name: a command, a module, a path, or else code."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry, Target
from actual_rules.enforcing.offline.bans import Ban
from actual_rules.enforcing.offline.code_terms import SCRIPTS, code_entries
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.model.languages import languages_of

# Alone, these can only be commands. `node` or `make` may be a word of prose or of code.
_PACKAGE_MANAGER = r"npm|npx|pnpm|yarn|bun|pip3?|pipenv|poetry|conda|sudo"
_PROGRAM = (
    rf"{_PACKAGE_MANAGER}|git|gh|bunx|node|deno|tsc|uv|python3?|pytest|cargo|rustup|go|make|docker"
    r"|docker-compose|kubectl|helm|terraform|rails|rake|bundle|dotnet|mvn|gradle|rm|curl|wget|chmod"
    r"|touch|sed|kill|pkill|prisma|alembic|jest|vitest"
)
_GIT_FLAGS = {
    "--no-verify": ("commit", "push"),
    "--no-gpg-sign": ("commit",),
    "--amend": ("commit",),
}
_MODULE = re.compile(r"@[\w.-]+|(?:@[\w.-]+/|node:)?[\w.-]+(?:(?:/|::)[\w.*-]+)*/?")
_IMPORTS = {
    "python": "import {}",
    "typescript": 'import item from "{}";',
    "javascript": 'import item from "{}";',
    "rust": "use {}::item;",
    "csharp": "using {};",
    "java": "import {}.Item;",
    "kotlin": "import {}.Item",
    "go": 'import "{}"',
}
# The languages that can spell a module's name with each sign.
_MODULE_SIGNS = (("::", ("rust",)), ("[@/:]", (*SCRIPTS, "go")), ("-", (*SCRIPTS, "rust")))
_ENDING = re.compile(r"\*?\.[\w+]+")
# A generator changes its output too, and no diff shows who made a change.
_GENERATED = re.compile(r"(?i)generat|by hand|hand[- ]?edit|manual|directly|lock")
_ALREADY_MADE = re.compile(r"(?i)existing|applied|merged|released|committed")


class Options(NamedTuple):
    """The checks to try for one thing in one kind of file, the best first."""

    entries: Sequence[Entry]
    confidence: Confidence = "sure"


def options_for(
    term: str, ban: Ban, target: Target, area: Area, asked: Sequence[str]
) -> Iterator[Options]:
    """`asked` is the code that the rule asks for instead."""
    if commands := _commands(term, ban, target):
        yield from (Options([{"forbid": {"command": each}, "bad": each}]) for each in commands)
    elif target.rule.about == "commands" and ban.verb not in ("edit", "create"):
        return
    elif _is_module(term, ban, area):
        yield from _imports(term, target, area)
    elif _is_path(term, ban, area) or (
        _ENDING.fullmatch(term)
        and "extension" in target.rule.statement
        and "import" not in target.rule.statement.lower()
    ):
        yield from _edits(term, target, area) if ban.verb == "edit" else _additions(term, ban, area)
    elif ban.verb not in ("edit", "run"):
        # In "`rem`, not `px`", a plain word may be any kind of thing.
        is_plain = term.isalpha() and term.islower() and not (ban.verb or ban.sort)
        found = code_entries(term, area, target.rule.languages, asked, built_in_only=is_plain)
        yield from map(Options, found)


def _commands(term: str, ban: Ban, target: Target) -> list[str]:
    words = [w for w in term.removeprefix("$ ").split() if not re.fullmatch(r"<.*>|\.\.\.|…", w)]
    if not words or re.search(r"[|&;()='\"]", term):
        return []
    if words[0] in _GIT_FLAGS:
        return [f"git {command} {words[0]}" for command in _GIT_FLAGS[words[0]]]
    is_run = ban.verb == "run" or target.rule.about == "commands"
    programs = _PROGRAM if is_run or words[1:] else _PACKAGE_MANAGER
    is_command = re.fullmatch(programs, words[0]) or (
        ban.verb == "run" and words[1:] and words[0].isidentifier()
    )
    return [" ".join(words)] if is_command else []


def _is_module(term: str, ban: Ban, area: Area) -> bool:
    is_file = bool(languages_of(term)) and "/" in term
    # In "Never import `Optional`" it is a member, which is found as code.
    if not _MODULE.fullmatch(term) or is_file or re.fullmatch(r"[A-Z]\w*|[a-z]+[A-Z]\w*", term):
        return False
    is_called_so = ban.verb == "import" or re.search(
        r"package|librar|module|crate|import|namespace", ban.sort
    )
    is_standard = term in sys.stdlib_module_names and area.among(["python"])
    is_declared = (
        term.lower() in area.repository.dependencies or term in area.repository.packages.values()
    )
    return bool(is_called_so or is_standard or is_declared or re.match(r"@.*/|node:", term))


def _imports(term: str, target: Target, area: Area) -> Iterator[Options]:
    module = re.sub(r"/\*{0,2}$|[.:]+\*$", "", term)
    spelt_in = next((names for sign, names in _MODULE_SIGNS if re.search(sign, module)), _IMPORTS)
    if languages := [e for e in area.among(spelt_in) if e in (target.rule.languages or spelt_in)]:
        module = module.replace("-", "_") if languages[0] == "rust" else module
        yield Options(
            [{"forbid": {"import": module}, "bad": _IMPORTS[languages[0]].format(module)}]
        )


def _is_path(term: str, ban: Ban, area: Area) -> bool:
    if not re.fullmatch(r"[\w.*/{},+-]+", term):
        return False
    is_called_so = bool(re.search(r"file|folder|director", ban.sort))
    if _ENDING.fullmatch(term):
        return is_called_so or ban.verb in ("edit", "create")
    if ban.verb in ("edit", "create"):
        return is_called_so or "/" in term or term.startswith(".") or bool(area.locate(term))
    return term.endswith("/") or (bool(re.search(r"[./]", term)) and bool(area.locate(term)))


def _edits(term: str, target: Target, area: Area) -> Iterator[Options]:
    words = target.rule.own_words
    change = {"change": ["edited", "deleted"]} if _ALREADY_MADE.search(words) else {}
    for glob in path_globs(term, area):
        yield Options(
            [{"forbid": {"path": glob, **change}}], "likely" if _GENERATED.search(words) else "sure"
        )


def _additions(term: str, ban: Ban, area: Area) -> Iterator[Options]:
    globs, folders = path_globs(term, area), area.repository.folders
    if _ENDING.fullmatch(term) and not term.startswith(".env"):
        globs = [f"*{term.lstrip('*')}"]
    elif not globs:
        relative = term.removeprefix("./").removeprefix(f"{area.root}/")
        parent = posixpath.dirname(relative.rstrip("/"))
        if not parent or posixpath.join(area.root, parent) in folders:
            globs = [f"{relative}**" if relative.endswith("/") else relative]
    elif not (
        term.endswith("/") or (ban.verb == "create" and folders.intersection(area.locate(term)))
    ):
        return  # "Use `a.py`, not `b.py`" is about using a file, not about having it.
    yield from (Options([{"forbid": {"path": glob, "change": ["added"]}}]) for glob in globs)
