"""Drafts for what a rule requires: an argument, a base class, or a line in every file.

Each rests on a reading of the words that the proof must bear out, so none is sure by itself.
"""

import re
from collections.abc import Iterator

from actual_rules.enforcing.area import Area, language_of_ending
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import CODE, Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import CALL, any_depth, endings_for, literal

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


def required_entries(target: Target, area: Area, clause: Clause) -> Iterator[Entry]:
    if clause.role != "ask" or clause.is_example:
        return
    text, blanked = clause.text, masked(clause.text)
    terms = code_in(text)
    endings = endings_for(terms[0], area, target.rule.languages, terms) if terms else ()
    languages = area.among(filter(None, map(language_of_ending, endings)))[:1]
    for language in languages:
        if found := _CALL_FIRST.search(blanked) or _ARGUMENT_FIRST.search(blanked):
            call, arguments = (text[slice(*found.span(name))] for name in ("call", "arguments"))
            yield from _arguments(call.strip("`"), code_in(arguments), language)
        if (found := _INHERITS.search(blanked)) and language in _CLASSES:
            yield from _base_class(text[slice(*found.span(1))].strip("`"), language)
    if endings and len(terms) == 1 and _IN_EVERY_FILE.search(blanked) and " " in terms[0]:
        yield {
            "require": {"text": literal(terms[0])},
            "paths": [any_depth(endings)],
            "good": terms[0],
        }


def _arguments(call: str, arguments: list[str], language: str) -> Iterator[Entry]:
    is_decorator, found = call.startswith("@"), CALL.fullmatch(call.removeprefix("@"))
    names = [named[1] for named in map(_ARGUMENT.fullmatch, arguments) if named]
    # A lone word is a function only if the rule writes it as one.
    if not (found and names and (is_decorator or found["call"] or "." in found["name"])):
        return
    name = f"{'@' * is_decorator}{'$_.' if found['dot'] else ''}{found['name']}"
    has = [{"regex": rf"\b{each}\s*[=:,}}]|\*\*|\.\.\.\w"} for each in names]
    code = {
        "pattern": name if is_decorator else f"{name}($$$)",
        "not": {"all": has} if has[1:] else has[0],
    }
    bad = f"{name}\ndef task(): pass" if is_decorator else f"{name.replace('$_', 'item')}(item)"
    yield {"forbid": {"code": code, "language": language}, "bad": bad}


def _base_class(base: str, language: str) -> Iterator[Entry]:
    """`BaseSerializer` is the base of the classes that are named as serializers are."""
    name = re.split(r"[<\[(]", base)[0].rpartition(".")[2]
    words = [each for each in re.findall(r"[A-Z][a-z]+", name) if each != "Base"]
    if not words:
        return
    role = "".join(words[-2:]) if words[-1] in ("Set", "Case") else words[-1].removesuffix("s")
    code = {
        "kind": _CLASSES[language],
        "has": {"field": "name", "regex": f"{role}s?$"},
        "not": {"regex": rf"^[^{{]*?\b{name}\b"},
    }
    bad = f"class Plain{role}: pass" if language == "python" else f"class Plain{role} {{}}"
    yield {"forbid": {"code": code, "language": language}, "bad": bad}
