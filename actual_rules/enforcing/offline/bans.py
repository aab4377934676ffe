"""Drafts for the things that a rule bans by name: code, modules, files and commands."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry, Target, lowest
from actual_rules.enforcing.offline import code_terms
from actual_rules.enforcing.offline.clauses import CODE, Clause, code_in, masked
from actual_rules.enforcing.offline.limits import QUALIFIER, path_globs
from actual_rules.model.languages import languages_of

_VERBS = {
    "import": r"import(?:ing|s)?(?: directly)?(?: from)?|depend(?:ing)? on|install|from",
    "edit": (
        r"(?:hand-?|manually |directly )?(?:edit|modify|touch"
        r"|change|alter|update|rewrite)(?:ing)?"
    ),
    "create": r"create|creating|commit|check in|track",
    "run": r"run|running|execute|pass",
    "use": r"use|using|call|calling|invoke|add|adding|introduce|reach for|rely on|leave|include"
    r"|write|throw|raise|catch|access|read|reference|instantiate|construct|declare|define|set"
    r"|apply|enable|resort to|fall back to|hardcode|ship|allow|go through|bypass \w+(?: \w+)? with",
}
_ADVERBS = r"(?:(?:ever|directly|manually|just|simply|also) )*"
_ADJECTIVES = (
    r"(?:(?:the|a|an|any|raw|bare|direct|native|plain|built-?in|stdlib|standard|library|manual"
    r"|legacy|deprecated|old|global|inline|new|blocking|explicit|generic|synchronous|naive|ad-?hoc"
    r"|stray|leftover|use of|calls? to|imports? (?:of|from)|files? "
    r"(?:in|under)|anything (?:in|under)"
    r"|hard-?coded|standalone|separate|custom|untyped|unsafe|broad"
    r"|catch-all|(?-i:[A-Z])[\w.#]*(?:'s)?) )*"
)
_LEAD = re.compile(
    rf"{_ADVERBS}(?:(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _VERBS.items())}):? )?"
    rf"{_ADJECTIVES}(?P<instances>(?:[\w-]+ ){{1,5}}(?:like|such as"
    r"|e\.g\.,?|including) (?:the )?)?(?=`)",
    re.IGNORECASE,
)
_LIST = re.compile(rf"{CODE}(?:(?:\s*[,/]\s*|,? (?:or|and|nor) |, ){_ADJECTIVES}{CODE})*")
# Words after a term that only say what sort of thing it is.
_SORT = re.compile(
    r"(?:[ ,]+(?:functions?|methods?|calls?|types?|attributes?|elements?|tags?|helpers?|macros?"
    r"|statements?|keywords?|operators?|packages?|librar(?:y|ies)|modules?|crates?|class(?:es)?"
    r"|hooks?|decorators?|annotations?|apis?|files?|folders?|director(?:y|ies)|flags?|commands?"
    r"|comments?|directives?|props?|propert(?:y|ies)|objects?|imports?|components?|utilit(?:y|ies)"
    r"|syntax|blocks?|loops?|casts?|assertions?|usage|namespace|directly|manually|anywhere|ever|yet"
    r"|anymore|here|etc|alone)\b\.?)*",
    re.IGNORECASE,
)
_PROGRAMS = frozenset(
    [
        "git",
        "gh",
        "npm",
        "npx",
        "pnpm",
        "yarn",
        "bun",
        "bunx",
        "node",
        "deno",
        "tsc",
        "pip",
        "pip3",
        "pipenv",
        "poetry",
        "conda",
        "uv",
        "python",
        "python3",
        "pytest",
        "cargo",
        "rustup",
        "go",
        "make",
        "docker",
        "docker-compose",
        "kubectl",
        "helm",
        "terraform",
        "rails",
        "rake",
        "bundle",
        "dotnet",
        "mvn",
        "gradle",
        "rm",
        "sudo",
        "curl",
        "wget",
        "chmod",
        "touch",
        "sed",
        "kill",
        "pkill",
        "prisma",
        "alembic",
        "jest",
        "vitest",
    ]
)
# Alone, these can only be commands. `node` or `make` may be a word of prose or of code.
_PACKAGE_MANAGERS = frozenset(
    ["npm", "npx", "pnpm", "yarn", "bun", "pip", "pip3", "pipenv", "poetry", "conda", "sudo"]
)
_GIT_FLAGS = {
    "--no-verify": ("commit", "push"),
    "--no-gpg-sign": ("commit",),
    "--amend": ("commit",),
}
_MODULE = re.compile(r"(?:@[\w.-]+/|node:)?[\w.-]+(?:(?:/|::)[\w.*-]+)*/?")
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


class Ban(NamedTuple):
    terms: list[str]
    verb: str  # A key of `_VERBS`, or nothing.
    sort: str  # What the rule calls the terms: "package", "directly".
    rest: str  # The words after that.
    confidence: Confidence
    is_whole: bool  # Whether the terms are all that the clause bans.


def ban_in(clause: Clause) -> Ban | None:
    """The code that a clause bans outright. "Don't mock `db`" bans no use of `db`."""
    blanked = masked(clause.text)
    lead = _LEAD.match(blanked)
    terms = lead and _LIST.match(blanked, lead.end())
    if not (lead and terms):
        return None
    sort = _SORT.match(blanked, terms.end())
    assert sort
    verb = _verb_of(lead) or (clause.is_contrast and _verb_of_contrast(clause.before)) or ""
    rest = clause.text[sort.end() :].strip()
    # Another noun makes the term an adjective, as in "no `Dto` suffix".
    is_modifier = bool(rest) and not (
        QUALIFIER.match(rest) or re.match(r"[,:/]|(?:or|and)\b", rest)
    )
    if is_modifier:
        return None
    confidence: Confidence = "guess" if clause.is_example else "sure"
    is_whole = not (lead["instances"] or rest.startswith((",", "or ", "and ")) or clause.is_example)
    found = code_in(clause.text[terms.start() : terms.end()])
    return Ban(found, verb, sort[0].lower(), rest, confidence, is_whole)


def entries_for(
    term: str, ban: Ban, target: Target, area: Area, context: Sequence[str]
) -> Iterator[tuple[list[Entry], Confidence]]:
    """Each place where the term may occur, with the checks to try there, the best first."""
    if commands := _commands(term, ban, target):
        yield from (([{"forbid": {"command": c}, "bad": c}], ban.confidence) for c in commands)
    elif target.rule.about == "commands" and ban.verb not in ("edit", "create"):
        return
    elif _is_module(term, ban, area):
        yield from (([each], ban.confidence) for each in _imports(term, target, area))
    elif _is_path(term, ban, area):
        yield from _paths(term, ban, target, area)
    elif ban.verb not in ("edit", "run"):
        found = code_terms.entries_for(term, area, target.rule.languages, context)
        # In "`snake_case`, not `words`", a plain word may be any kind of thing.
        is_plain = term.isalpha() and term.islower() and not (ban.verb or ban.sort)
        yield from ((entries, "guess" if is_plain else ban.confidence) for entries in found)


def _verb_of(lead: re.Match[str]) -> str | None:
    return next((name for name in _VERBS if lead[name]), None)


def _verb_of_contrast(before: str) -> str | None:
    verbs = (
        name
        for name in ("import", "edit", "run")
        if re.search(rf"(?i)(?:^|: |always )(?:{_VERBS[name]})\b", before)
    )
    return next(verbs, None)


def _commands(term: str, ban: Ban, target: Target) -> list[str]:
    words = [
        word for word in term.removeprefix("$ ").split() if not re.fullmatch(r"<.*>|\.\.\.|…", word)
    ]
    if not words or re.search(r"[|&;()='\"]", term):
        return []
    if words[0] in _GIT_FLAGS:
        return [f"git {command} {words[0]}" for command in _GIT_FLAGS[words[0]]]
    is_run = ban.verb == "run" or target.rule.about == "commands"
    if len(words) == 1:
        is_command = words[0] in _PACKAGE_MANAGERS or (is_run and words[0] in _PROGRAMS)
    else:
        is_command = words[0] in _PROGRAMS or (ban.verb == "run" and words[0].isidentifier())
    return [" ".join(words)] if is_command else []


def _is_module(term: str, ban: Ban, area: Area) -> bool:
    if not _MODULE.fullmatch(term) or (languages_of(term) and "/" in term):
        return False
    is_called_so = re.search(r"package|librar|module|crate|import|namespace", ban.sort)
    is_standard = term in sys.stdlib_module_names and bool(area.among(["python"]))
    is_declared = term.lower() in area.repository.dependencies or (
        term.startswith(("@", "node:")) and ("/" in term or ":" in term)
    )
    # `import { Optional }` names a member, which is found as code.
    is_member = re.fullmatch(r"[A-Z]\w*|[a-z]+[A-Z]\w*", term) is not None
    return not is_member and bool(
        ban.verb == "import" or is_called_so or is_standard or is_declared
    )


def _imports(term: str, target: Target, area: Area) -> Iterator[Entry]:
    module = re.sub(r"/\*{0,2}$|[.:]+\*$", "", term)
    spelt_in = (
        ("rust",)
        if "::" in module
        else ("typescript", "javascript", "go")
        if re.search(r"[@/:]", module)
        else ("typescript", "javascript", "rust")
        if "-" in module
        else tuple(_IMPORTS)
    )
    languages = [
        each for each in area.among(spelt_in) if each in (target.rule.languages or spelt_in)
    ]
    if languages:
        module = module.replace("-", "_") if languages[0] == "rust" else module
        options = {"import": module} | (
            {"language": languages[0]} if target.rule.languages and len(languages) == 1 else {}
        )
        yield {"forbid": options, "bad": _IMPORTS[languages[0]].format(module)}


def _is_path(term: str, ban: Ban, area: Area) -> bool:
    if not re.fullmatch(r"[\w.*/{},+-]+", term):
        return False
    is_called_so = re.search(r"file|folder|director", ban.sort) is not None
    is_ending = re.fullmatch(r"\*?\.[\w+]+", term) is not None and bool(
        is_called_so or languages_of(term)
    )
    is_known = bool(area.locate(term)) and ("/" in term or ban.verb == "edit" or "." in term)
    return (
        is_ending
        or is_known
        or term.endswith("/")
        or (
            ban.verb in ("edit", "create") and ("/" in term or is_called_so or term.startswith("."))
        )
    )


def _paths(
    term: str, ban: Ban, target: Target, area: Area
) -> Iterator[tuple[list[Entry], Confidence]]:
    globs = path_globs(term, area)
    if ban.verb == "edit":
        # A generator changes such files too, and no diff shows which of the two did.
        is_generated = re.search(
            r"(?i)generat|by hand|hand-?edit|manual|directly|lock", target.rule.statement
        )
        confidence = lowest(ban.confidence, "likely") if is_generated else ban.confidence
        is_history = re.search(
            r"(?i)existing|applied|merged|released|committed", target.rule.statement
        )
        change = {"change": ["edited", "deleted"]} if is_history else {}
        yield from (([{"forbid": {"path": glob, **change}}], confidence) for glob in globs)
        return
    if not globs and re.fullmatch(r"\*?\.[\w+]+", term) and term != ".env":
        globs = [f"*{term.lstrip('*')}"]
    elif not globs:
        relative = term.removeprefix("./").removeprefix(f"{area.root}/")
        parent = posixpath.dirname(relative.rstrip("/"))
        is_anchored = not parent or posixpath.join(area.root, parent) in area.repository.folders
        globs = [f"{relative}**" if relative.endswith("/") else relative] if is_anchored else []
    elif not (
        ban.verb == "create" and area.repository.folders.intersection(area.locate(term))
    ) and not term.endswith("/"):
        return  # "Use `a.py`, not `b.py`" is about using a file, not about having it.
    for glob in globs:
        yield [{"forbid": {"path": glob, "change": ["added"]}}], ban.confidence
