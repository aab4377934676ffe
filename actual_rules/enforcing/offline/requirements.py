"""Drafts for what a rule requires: an argument, a base class, a mark, a source or a line.

Each rests on a reading of the words that the proof must bear out, so none is sure by itself.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from actual_rules.enforcing.area import Area, language_of_ending
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import CALL, SCRIPTS, any_depth, endings_for, literal
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.enforcing.offline.rewording import CODE

_CALL_FIRST = re.compile(
    rf"(?P<call>{CODE})(?: calls?)? (?:with|(?:must|should) (?:always )?"
    r"(?:have|include|pass|set|specify|be given))"
    rf" (?:an? |the )?(?:explicit )?(?P<arguments>{CODE}(?:(?:, | and |, and ){CODE})*)"
)
_ARGUMENT_FIRST = re.compile(
    r"(?i:pass|specify|set|include|provide|use|add) (?:an? |the )?"
    rf"(?:explicit )?(?P<arguments>{CODE})"
    rf"(?: (?:argument|parameter|option|explicitly))* (?:to|on|in|with|for|when (?:calling|using))"
    rf" (?:all |every |each |any )?(?P<call>{CODE})"
)
_ARGUMENT = re.compile(r"([a-z]\w*)(?: ?[=:].*)?")
_INHERITS = re.compile(
    r"(?i:inherits? from|extends?|subclass(?:es)?|derives? from"
    rf"|implements?) (?:the )?({CODE})(?!,? or )"
)
_CLASSES = {
    "python": "class_definition",
    "typescript": "class_declaration",
    "csharp": "class_declaration",
    "java": "class_declaration",
}
_IN_EVERY_FILE = re.compile(
    r"(?i)\b(?:all|every|each) (?:[\w.#-]+ ){0,2}(?:files?|modules?|scripts?)\b.*\b"
    r"(?:start|begin|include|have|contain|import|declare)"
    r"|\b(?:at the top|first line) of (?:all|every|each)\b|\b(?:to|in) (?:all|every|each) "
    r"(?:[\w.#-]+ ){0,2}(?:files?|modules?|scripts?)$"
)
_SUBJECT = r"(?:(?:all|every|each|new|any) )*(?P<subject>(?:[\w-]+ ){0,2}?[\w-]+)"
_MARK = rf"(?:an? |the )?(?P<mark>{CODE}|sealed|internal)"
_MARKED = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"(?:^|: ){_SUBJECT} (?:(?:must|should|always|be|are|is) )*"
        r"(?:(?P<derive>derives?)|have|has|needs?|requires?|carry|uses?|be|are"
        rf"|(?:decorated|annotated|marked)(?: with| as)?) {_MARK}",
        rf"\b(?:decorate|annotate|mark|make) {_SUBJECT}(?: with| as)? {_MARK}",
        rf"\b(?:add|apply|put|use|(?P<derive>derive)) {_MARK}(?: \w+)? (?:to|on|for) {_SUBJECT}$",
    )
]
# By a mark's first characters: its language, and the declarations that it may stand on.
_MARKS = {
    "#[": ("rust", {"struct": "struct_item", "enum": "enum_item", "function": "function_item"}),
    "[": ("csharp", {"class": "class_declaration", "record": "record_declaration"}),
    "@": ("python", {"class": "class_definition", "function": "function_definition"}),
}
_MODIFIER = re.compile(r"(?:(?:sealed|internal|public|partial|static) ?)+")
_ROUTE = r"^@\w+\.(?:route|get|post|put|patch|delete)\("
_TAKEN_FROM = re.compile(
    rf"(?i:\b(?:use|import)) (?:the )?(?P<names>{CODE}(?:(?:, |,? and |/){CODE})*)(?: \w+)?"
    rf" (?:only )?from (?:the )?(?P<module>{CODE})"
)


class Requirement(NamedTuple):
    entry: Entry
    places: Entry | None = None  # Finds all that must meet it, whether they do or not.


def requirements_in(target: Target, area: Area, clause: Clause) -> Iterator[Requirement]:
    if clause.role != "ask" or clause.is_example:
        return
    text, blanked = clause.text, masked(clause.text)

    def written(found: re.Match[str], group: str | int) -> str:
        return text[slice(*found.span(group))]

    if marked := next(filter(None, (each.search(blanked) for each in _MARKED)), None):
        mark = written(marked, "mark").strip("`")
        mark = f"#[derive({mark})]" if marked.groupdict().get("derive") else mark
        yield from _marked(marked["subject"].lower().split(), mark, area)
    if not (terms := code_in(text)):
        return
    if found := _CALL_FIRST.search(blanked) or _ARGUMENT_FIRST.search(blanked):
        call, arguments = written(found, "call").strip("`"), code_in(written(found, "arguments"))
        for language in _languages(call, target, area, terms):
            yield from _arguments(call, arguments, language)
    if found := _INHERITS.search(blanked):
        for language in filter(_CLASSES.get, _languages(terms[0], target, area, terms)):
            yield from _base_class(written(found, 1).strip("`"), language)
    if found := _TAKEN_FROM.search(blanked):
        module = written(found, "module").strip("`")
        spelt_in = SCRIPTS if re.search("[@/-]", module) else ["python"] if "." in module else []
        for language in area.among(spelt_in)[:1] or _languages(module, target, area, terms)[:1]:
            yield from _source(code_in(written(found, "names")), module, language, area)
    if len(terms) == 1 and _IN_EVERY_FILE.search(blanked):
        yield from _line(terms[0], target, area)


def _line(line: str, target: Target, area: Area) -> Iterator[Requirement]:
    if re.search(r"[ (]", line) and (endings := endings_for(line, target, area, [])):
        entry = {"require": {"text": literal(line)}, "paths": [any_depth(endings)], "good": line}
        yield Requirement(entry)


def _languages(term: str, target: Target, area: Area, terms: list[str]) -> list[str]:
    endings = endings_for(term, target, area, terms)
    return area.among(filter(None, map(language_of_ending, endings)))[:3]


def _each_must(places: dict[str, Any], met: dict[str, Any], language: str, bad: str) -> Requirement:
    return Requirement(
        {"forbid": {"code": places | {"not": met}, "language": language}, "bad": bad},
        {"forbid": {"code": places, "language": language}},
    )


def _marked(subject: list[str], mark: str, area: Area) -> Iterator[Requirement]:
    """Declarations that must have a decorator, an attribute or a modifier."""
    is_modifier = _MODIFIER.fullmatch(mark) is not None
    sign = "[" if is_modifier else next(filter(mark.startswith, _MARKS), None)
    if not sign or not area.among([_MARKS[sign][0]]):
        return
    language, kinds = _MARKS[sign]
    words = [re.sub(r"(?<=ss)es$|(?<!s)s$", "", each) for each in subject if each != "api"]
    noun = words.pop() if words and words[-1] in kinds else ""
    modifiers = [each for each in words if each in ("public", "async")]
    roles = [each for each in words if each not in modifiers]
    names = re.findall(r"[\w.:]+", mark.removeprefix("#[derive"))
    if roles[1:] or not names or not (noun or roles):
        return
    role, name = "".join(roles), rf"\b{re.escape(names[0])}\b"
    if language == "rust" and noun:
        places = {"kind": kinds[noun]} | ({"regex": "^pub "} if "public" in modifiers else {})
        others = {"not": {"any": [{"kind": "attribute_item"}, {"kind": "line_comment"}]}}
        met = {"follows": {"kind": "attribute_item", "regex": name, "stopBy": others}}
        bad = f"pub fn {role}() {{}}" if noun == "function" else f"pub {noun} A{role.title()} {{}}"
        yield _each_must(places | _named_as(role), met, language, bad)
    elif language == "csharp" and noun != "function":
        places = {"kind": kinds[noun or "class"], **_named_as(role)}
        places |= {"regex": r"^[^{(]*\bpublic\b"} if "public" in modifiers else {}
        name = rf"{name}|\b(?:abstract|static)\b" if mark == "sealed" else name
        met = {"has": {"kind": "modifier" if is_modifier else "attribute_list", "regex": name}}
        public = "public " * ("public" not in mark)
        yield _each_must(places, met, language, f"{public}{noun or 'class'} A{role.title()} {{}}")
    elif language == "python":
        yield _decorated(role, noun, name, "async " * ("async" in modifiers))


def _decorated(role: str, noun: str, name: str, prefix: str) -> Requirement:
    met = {"follows": {"kind": "decorator", "regex": name, "stopBy": "end"}}
    places: dict[str, Any] = {"kind": "function_definition"}
    if role in ("route", "endpoint"):
        places["follows"] = {"kind": "decorator", "regex": _ROUTE, "stopBy": "end"}
        return _each_must(places, met, "python", '@app.get("/")\ndef item(): pass')
    if role == "test" and noun != "class":
        places["regex"] = f"^{prefix or '(?:async )?'}def test_"
        return _each_must(places, met, "python", f"{prefix}def test_item(): pass")
    if noun == "function":
        places["regex"] = rf"^{prefix or '(?:async )?'}def \w*{role}"
        return _each_must(places, met, "python", f"{prefix}def a_{role}(): pass")
    places = {"kind": "class_definition", **_named_as(role)}
    return _each_must(places, met, "python", f"class A{role.title()}: pass")


def _named_as(role: str) -> dict[str, Any]:
    return {"has": {"field": "name", "regex": f"(?i){role}$"}} if role else {}


def _source(names: list[str], module: str, language: str, area: Area) -> Iterator[Requirement]:
    """The same names from another package. The team's own modules may well pass them on."""
    names = [name for each in names if (name := each.strip("<>()/ ")).isidentifier()]
    top = re.match(r"[@~#$]?[\w-]*", module)
    if not (names and top and top[0] and re.fullmatch(r"[\w@~#$./-]+", module)):
        return
    name, package = f"(?:{'|'.join(names)})" if names[1:] else names[0], literal(top[0])
    if language == "python":
        kind, bad = "import_from_statement", f"from other import {names[0]}"
        imported, own = rf"(?s)\bimport\b.*\b{name}\b", rf"^from (?:\.|{package}\b)"
    elif language in ("typescript", "javascript"):
        kind, bad = "import_statement", f'import {{ {names[0]} }} from "other";'
        imported = rf"(?s)^import (?:.*[{{,]\s*)?{name}(?:,|\s*\}}| from)"
        own = rf"""from ["'](?:\.|[@~#]/|{package}[/"'])"""
    else:
        return
    code = {"kind": kind, "regex": imported, "not": {"regex": own}}
    entry: Entry = {"forbid": {"code": code, "language": language}, "bad": bad}
    yield Requirement(entry | ({"except": globs} if (globs := path_globs(module, area)) else {}))


def _arguments(call: str, arguments: list[str], language: str) -> Iterator[Requirement]:
    is_decorator, found = call.startswith("@"), CALL.fullmatch(call.removeprefix("@"))
    names = [named[1] for named in map(_ARGUMENT.fullmatch, arguments) if named]
    # A lone word is a function only if the rule writes it as one.
    if not (found and names and (is_decorator or found["call"] or "." in found["name"])):
        return
    name = f"{'@' * is_decorator}{'$_.' if found['dot'] else ''}{found['name']}"
    has = [{"regex": rf"\b{each}\s*[=:,}}]|\*\*|\.\.\.\w"} for each in names]
    places = {"pattern": name if is_decorator else f"{name}($$$)"}
    bad = f"{name}\ndef task(): pass" if is_decorator else f"{name.replace('$_', 'item')}(item)"
    yield _each_must(places, {"all": has} if has[1:] else has[0], language, bad)


def _base_class(base: str, language: str) -> Iterator[Requirement]:
    """`BaseSerializer` is the base of the classes that are named as serializers are."""
    name = re.split(r"[<\[(]", base)[0].rpartition(".")[2]
    words = [each for each in re.findall(r"[A-Z][a-z]+", name) if each != "Base"]
    if not words:
        return
    role = "".join(words[-2:]) if words[-1] in ("Set", "Case") else words[-1].removesuffix("s")
    places = {"kind": _CLASSES[language], "has": {"field": "name", "regex": f"{role}s?$"}}
    met = {"regex": rf"^[^{{]*?\b{name}\b"}
    bad = f"class Plain{role}: pass" if language == "python" else f"class Plain{role} {{}}"
    yield _each_must(places, met, language, bad)
