"""Drafts for bans on text: a mocked module, an option's prefix, quoted words, an import's form."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import SCRIPTS, any_depth, literal
from actual_rules.enforcing.offline.limits import QUALIFIER

_MOCKS = re.compile(r"(?i)(?:mock|stub|patch)(?:ing)?(?: out)?:? ")
_MOCKING_CALLS = r"\b(?:(?:vi|jest)\.(?:mock|doMock)|mock\.module|patch|monkeypatch\.setattr)"
_MODULE = re.compile(r"[@\w][\w./:-]+")
_OPTION_PREFIX = re.compile(r"`(--[\w-]+-)` prefix(?:es)?")
_QUOTED = r"[\"\u201c](\w[\w -]{1,40}\w)[,.]?[\"\u201d]"
_WORDS = re.compile(
    r"(?i)(?:(?:use|write|add|emit|include|leave|say) )?(?:the )?"
    r"(?:(?P<sort>word|term|phrase|comment)s? (?:like |such as )?)?"
    rf"(?P<quoted>(?:{_QUOTED}(?:,? (?:or |and )?|/)?)+)(?P<comments>comments?)?"
)

_ASKED_IMPORT = re.compile(
    r"(?i:(?:^|: )(?:(?:always|please) )*(?:use|write|import [\w.`-]+ (?:as|with|like)):?) "
    r"`import (?:(?P<module>[\w.]+) as (?P<alias>\w+)"
    r"|\* as (?P<name>\w+) from ['\"](?P<package>[^'\"]+)['\"];?)`(?! or )"
)


def string_entries(area: Area, clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Entry, str]]:
    """Each check, with its clause and the words that may limit it."""
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        if clause.role == "ask" and (form := _ASKED_IMPORT.search(clause.text)):
            for entry in _other_imports(form, area):
                yield clause, entry, clause.text[form.end() :]
        if clause.role != "ban" or not area.code_endings:
            continue
        if verb := _MOCKS.match(clause.text):
            limit = QUALIFIER.search(masked(clause.text))
            end = limit.start() if limit else len(clause.text)
            names = clause.text[verb.end() : end]
            if following and following.is_aside and re.fullmatch(r"\S+(?:, \S+)*", following.text):
                names += f", {following.text}"
            for entry in _mocks(_modules_in(names, area), area):
                yield clause, entry, clause.text[end:]
        elif prefix := _OPTION_PREFIX.search(clause.text):
            # Only where an option is declared: those of other programs are not the team's to name.
            declared = rf"""(?i)(?:option|argument|flag)\(\s*['"](?:-\w\W+)?{prefix[1]}"""
            for language in area.among(("python", *SCRIPTS)):
                options = {"text": declared, "language": language}
                entry = {"forbid": options, "bad": f'option("{prefix[1]}item")'}
                yield clause, entry, clause.text[prefix.end() :]
        elif (words := _WORDS.match(clause.text)) and (words["sort"] or words["comments"]):
            is_comment = bool(words["comments"]) or words["sort"].lower() == "comment"
            entry = _words(re.findall(_QUOTED, words["quoted"]), area, is_comment=is_comment)
            yield clause, entry, clause.text[words.end() :]


def _other_imports(form: re.Match[str], area: Area) -> Iterator[Entry]:
    """A module that is to be imported whole and under one name, imported in any other way."""
    if form["module"]:
        module, languages = literal(form["module"]), area.among(["python"])
        text = rf"^\s*(?:from {module} import|import {module}(?: as \w+)?\s*(?:#|$)).*"
        allow, bad = rf" as {form['alias']}\b", f"import {form['module']}"
    else:
        languages = area.among(SCRIPTS)
        text = rf"^import [^;'\"]*from ['\"]{literal(form['package'])}['\"]"
        allow = rf"^import (?:type |\* as {form['name']}\b)"
        bad = f'import item from "{form["package"]}"'
    for language in languages:
        yield {"forbid": {"text": text, "language": language}, "allow": [allow], "bad": bad}


def _modules_in(names: str, area: Area) -> list[str]:
    """Quoted names, and dependencies that stand alone in a list."""
    items = (each.strip().lower() for each in re.split(r",| or | and ", names))
    packages = (area.repository.packages.get(re.sub(r"[\W_]|js$", "", each)) for each in items)
    return list(
        dict.fromkeys([*filter(_MODULE.fullmatch, code_in(names)), *filter(None, packages)])
    )


def _mocks(modules: Sequence[str], area: Area) -> Iterator[Entry]:
    for language in area.among(("python", *SCRIPTS)) if modules else ():
        mocked = rf"""{_MOCKING_CALLS}\(\s*['"](?:{"|".join(map(literal, modules))})['"./]"""
        yield {"forbid": {"text": mocked, "language": language}, "bad": f'patch("{modules[0]}")'}


def _words(words: Sequence[str], area: Area, *, is_comment: bool) -> Entry:
    """A comment that is one of the words, or else any use of one, in a name too."""
    listed = "|".join(map(literal, words))
    if is_comment:
        text, bad = rf"(?i)^\s*(?:#|//)\s*(?:{listed})\s*(?:$|[:&/+-])", f"// {words[0]}"
    else:
        text, bad = rf"(?i)(?:\b|_)(?:{listed})(?:s?\b|_)", words[0]
    return {"forbid": {"text": text}, "paths": [any_depth(area.code_endings)], "bad": bad}
