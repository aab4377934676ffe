"""Checks for a thing that a rule bans by name: a command, a module, a path, or else code."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry, Target
from actual_rules.enforcing.offline.bans import Ban
from actual_rules.enforcing.offline.boundaries import languages_declaring, manifest_entries
from actual_rules.enforcing.offline.clauses import code_in
from actual_rules.enforcing.offline.code_terms import BUILT_IN, SCRIPTS, Usage, code_entries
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
_MODULE = re.compile(r"@[\w.-]+|(?:@[\w.-]+/|node:)?[\w.-]+(?:(?<=-)\*)?(?:(?:/|::)[\w.*-]+)*/?")
_IMPORT = re.compile(
    r"import \{(?P<names>[\w, ]+)\} from ['\"](?P<module>[^'\"]+)['\"];?"
    r"|from (?P<python_module>\w[\w.]*) import (?P<python_names>\w+(?:, \w+)*)"
    r"|(?:import (?=[a-z])|using (?=[A-Z]))(?P<whole>[\w.]+?)(?:\.\*)?;?"
)
_MEMBER_USES = {
    "python": "from {0} import {1}\nitem = {1}",
    "typescript": 'import {{ {1} }} from "{0}"; item({1});',
    "javascript": 'import {{ {1} }} from "{0}"; item({1});',
    "rust": "fn item() {{ {0}::{1}(); }}",
}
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
_MODULE_SIGNS = (
    ("::", ("rust",)),
    ("[@/:]", (*SCRIPTS, "go")),
    ("-", (*SCRIPTS, "rust")),
    ("^[A-Z]", ("csharp", "python")),
)
_SCRIPT = re.compile(r"[\w-]+\.[cm]?[jt]sx?")
_ENDING = re.compile(r"\*?\.[\w+]+")
_NAME_PATTERN = re.compile(r"(?:\*?\.(?:test|spec|d|module|stories)|[\w.-]*\*[\w.-]*)\.[a-z]+")
_ADDS_PACKAGE = re.compile(r"(?i)\b(?:add|introduce)\b|dependenc")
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
        if target.rule.about == "code" and term.count(" ") > 1:  # Code that would run it.
            yield from (Options(e, "guess") for e in code_entries(term, target, area, asked, "any"))
    elif target.rule.about == "commands" and ban.verb not in ("edit", "create"):
        return
    elif ban.source and _MODULE.fullmatch(ban.source):
        yield from _members(term, ban, target, area)
    elif statement := _IMPORT.fullmatch(term):
        yield from _as_imported(statement, ban, target, area, asked)
    elif _is_module(term, ban, area, asked):
        yield from _imports(term, ban, target, area)
    elif _is_path(term, ban, area) or (
        _ENDING.fullmatch(term)
        and "extension" in target.rule.statement
        and "import" not in target.rule.statement.lower()
    ):
        yield from _edits(term, target, area) if ban.verb == "edit" else _additions(term, ban, area)
    elif ban.verb not in ("edit", "run"):
        # In "`rem`, not `px`", a plain word may be any kind of thing.
        is_plain = term.isalpha() and term.islower() and not (ban.verb or ban.sort)
        if not is_plain or BUILT_IN.fullmatch(term):
            yield from map(Options, code_entries(term, target, area, asked, _usage(ban)))


def _as_imported(
    statement: re.Match[str], ban: Ban, target: Target, area: Area, asked: Sequence[str]
) -> Iterator[Options]:
    module = statement["module"] or statement["python_module"] or statement["whole"]
    if names := statement["names"] or statement["python_names"]:
        for name in re.findall(r"\w+", names):
            yield from _members(name, ban._replace(source=module), target, area)
    elif any(module in each for each in asked):  # Beside `from a import b`, the form is banned.
        yield from map(Options, code_entries(statement[0], target, area, asked, "any"))
    else:
        yield from _imports(module, ban, target, area)


def _usage(ban: Ban) -> Usage:
    if re.search(r"props?\b|attribute", ban.sort):
        return "attribute"
    if ban.verb in ("raise", "catch", "return", "extend"):
        return "context"
    return "construction" if ban.verb == "construct" else "any"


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


def _is_module(term: str, ban: Ban, area: Area, asked: Sequence[str]) -> bool:
    is_file = bool(languages_of(term)) and "/" in term
    if not _MODULE.fullmatch(term) or is_file or ban.verb in ("edit", "create"):
        return False
    is_package = ban.verb == "depend" or re.search(r"package|librar|crate|dependenc", ban.sort)
    # In "Never import `Optional`" it is a member, which is found as code.
    if re.fullmatch(r"[A-Z]\w*|[a-z]+[A-Z]\w*", term):
        is_named_so = ban.verb != "depend" or ban.sort  # Code depends on classes too.
        is_known = (is_package and is_named_so) or area.repository.declares(term)
        return bool(area.among(["csharp"]) and is_known)
    is_called_so = is_package or ban.verb == "import" or re.search("module|import|names", ban.sort)
    # What is banned in favour of a package is a package, though no manifest has it.
    is_rival = re.fullmatch(r"[a-z][\w-]+|[A-Z]\w+\.[A-Z][\w.]+", term) and any(
        area.repository.declares(each) or re.fullmatch(r"System(?:\.\w+){2}", each)
        for each in asked
    )
    is_standard = term in sys.stdlib_module_names - {"test"} and area.among(["python"])
    is_declared = area.repository.declares(term) or re.match(r"@.*/|node:", term)
    is_other = not (BUILT_IN.fullmatch(term) or term.startswith(("DateTime", "Console")))
    return bool(is_called_so or is_standard or is_declared or (is_rival and is_other))


def _languages_of_module(module: str, target: Target, area: Area) -> list[str]:
    spelt_in = next((names for sign, names in _MODULE_SIGNS if re.search(sign, module)), _IMPORTS)
    languages = [e for e in area.among(spelt_in) if e in (target.rule.languages or spelt_in)]
    declaring = languages_declaring(code_in(target.rule.statement), area)
    return sorted(languages, key=lambda each: each not in declaring)


def _imports(term: str, ban: Ban, target: Target, area: Area) -> Iterator[Options]:
    written = re.sub(r"/\*{0,2}$|[.:]+\*$", "", term)
    if not (languages := _languages_of_module(written, target, area)):
        return
    module = written.replace("-", "_") if languages[0] == "rust" else written
    if languages[0] == "csharp" and module.islower():  # A manifest's names are in lower case.
        spelt = re.search(re.escape(module), target.rule.statement, re.IGNORECASE)
        module = spelt[0] if spelt else module
    example = module.replace("*", "item")
    if languages[0] in SCRIPTS and _SCRIPT.fullmatch(module) and not area.repository.declares(term):
        example, module = f"./{module}", f"**/{posixpath.splitext(module)[0]}"
    entry = {"forbid": {"import": module}, "bad": _IMPORTS[languages[0]].format(example)}
    inner = re.search(rf"(?i)\b(?:use|import|prefer) `{re.escape(module)}/", target.rule.statement)
    # "Use `lodash/get`, not `lodash`" bans only the whole.
    yield Options([entry | {"allow": [f"{module}/*"]} if inner else entry])
    if ban.verb == "depend" or (ban.verb == "use" and _ADDS_PACKAGE.search(target.rule.own_words)):
        yield from (Options([each]) for each in manifest_entries(written, area, languages[:1]))


def _members(term: str, ban: Ban, target: Target, area: Area) -> Iterator[Options]:
    name, module = term.strip("<>()/ @!"), ban.source
    if module.lower().endswith(f"/{name.lower()}"):  # The module is that one thing.
        yield from _imports(module, ban, target, area)
        return
    languages = [e for e in _languages_of_module(module, target, area) if e in _MEMBER_USES]
    if languages and name.isidentifier():
        separator = "::" if languages[0] == "rust" else "."
        bad = _MEMBER_USES[languages[0]].format(module, name)
        yield Options([{"forbid": {"name": f"{module}{separator}{name}"}, "bad": bad}])


def _is_path(term: str, ban: Ban, area: Area) -> bool:
    if not re.fullmatch(r"[\w.*/{},+-]+", term):
        return False
    is_called_so = bool(re.search(r"file|folder|director", ban.sort))
    if _NAME_PATTERN.fullmatch(term) and languages_of(f"a{term}"):
        return True
    if _ENDING.fullmatch(term):
        return is_called_so or ban.verb in ("edit", "create")
    if ban.verb in ("edit", "create"):
        is_spelt_so = "/" in term or term.startswith(".") or bool(languages_of(term))
        return is_called_so or is_spelt_so or bool(area.locate(term))
    if is_called_so and languages_of(term):
        return True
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
    is_file = bool(languages_of(term))
    if _ENDING.fullmatch(term) and not term.startswith(".env"):
        globs = [f"*{term.lstrip('*')}"]
    elif _NAME_PATTERN.fullmatch(term):
        globs = [f"*{term}" if term.startswith(".") else term]
    elif is_file and "/" not in term and (ban.verb == "create" or "file" in ban.sort):
        globs = [f"**/{term}"]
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
