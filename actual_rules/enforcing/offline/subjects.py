"""What a requirement is about, as its words say: "public methods of controllers in `src/api`"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.declarations import Trait
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.enforcing.offline.marks import Mark, last_word, marks_in, name_pattern
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.model.languages import LANGUAGE_NAMES

_KINDS = {
    **{each: each for each in ("class", "record", "struct", "enum", "interface", "type", "file")},
    **{each: each for each in ("function", "method", "field", "variable", "await", "catch")},
    "trait": "interface",
    "fn": "function",
    "property": "field",
    "flag": "field",
    "module": "file",
    "script": "file",
    "call": "use",
    "invocation": "use",
    "except": "catch",
    "usage": "use",
    "use": "use",
    "element": "use",
    "implementation": "",
    "subclass": "class",
}
_MODIFIERS = ("public", "exported", "pub", "async", "asynchronous", "private", "static", "internal")
# Words that leave a population as wide as it is.
_IDLE = re.compile(
    r"all|every|each|any|an?|the|our|your|new|newly|added|both|this|these|own|custom|concrete|api"
    r"|http|rest|web|source|code|name|naming|definition|declaration|block|clause|expression|layer"
    r"|always|likewise|also|and|top-level|single|react|django|drf|flask|fastapi|pydantic|celery"
    r"|sqlalchemy|orm|pytest|nest(?:js)?|next(?:\.?js)?|express|angular|asp\.net|mediatr|ef|core"
    r"|mvc|axum|actix|zod|unit|database|db|domain|application|convention|rule|pattern|guideline"
    r"|structure|standard|style|requirement|important|critical|mandatory|note|writing|adding"
    r"|creating|defining|guide|(?:any|every)thing|for|sure|\d+|project|repo|repository-wide|codebase|crate|package|here|trpc|tauri|graphql|grpc"
)
_RESTRICTION = re.compile(
    r" (?=(?:that|which|who|whose|where|with|without|when|if|for|to|from|by"
    r"|(?!nam|sett|str)\w{2,}ing"
    r"|(?:nam|mark|decorat|annotat|us|expos|call|deriv|return|stor|pass|sent|shar)(?:ed)? )\b)"
)
_PLACE = re.compile(r" (?:(?:defined|declared|located|living) )?(?:in|under|inside|within|of|on) ")
_ALL = re.compile(r"(?i)\b(?:all|each|(?:every|any)(?:thing)?)\b")
_MOST_WORDS = 4


class Subject(NamedTuple):
    kind: str = ""  # "class", "function", "file", "use" and so on. Nothing if the words give none.
    role: tuple[str, ...] = ()  # In the singular: ("command", "handler").
    names: tuple[str, ...] = ()  # Code that stands for the role: "`BaseView` subclasses".
    modifiers: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    globs: tuple[str, ...] = ()
    owner: str = ""  # The role of the class that it is a member of.
    unread: tuple[str, ...] = ()  # Words that narrow it in a way that syntax does not show.
    is_every: bool = False


def subjects_in(phrase: str, area: Area) -> Iterator[Subject]:
    """Several if the phrase lists them: "commands and queries"."""
    phrase = f" {phrase.strip(' ,:')}"
    cut = _RESTRICTION.search(masked(phrase), 2)
    head, restriction = (phrase[: cut.start()], phrase[cut.start() :]) if cut else (phrase, "")
    head, *places = _split(_PLACE, head)
    shared = _restricted(Subject(is_every=_ALL.search(masked(head)) is not None), restriction, area)
    for place in places:
        shared = _placed(shared, place, area)
    items = [_noun(shared, each, area) for each in _split(re.compile(",| and | or |/|&"), head)]
    for item in items:
        # "Request and response types" are all types, and "public structs and enums" all public.
        item = item._replace(
            kind=item.kind or items[-1].kind, modifiers=item.modifiers or items[0].modifiers
        )
        is_said = (
            item.kind or item.role or item.names or item.globs or item.traits or item.modifiers
        )
        if is_said and len(item.role) <= _MOST_WORDS:
            yield item


def singular(word: str) -> str:
    return re.sub(r"(?<=ss)es$|(?<=ch)es$|(?<![su])s$", "", re.sub(r"ies$", "y", word))


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    cuts = [0, *(at for each in pattern.finditer(masked(text)) for at in each.span()), len(text)]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def words_of(text: str) -> list[str]:
    words = re.findall(r"\w[\w.#-]*", re.sub(rf"{CODE}|'s\b", " ", text).lower())
    kept = (each for each in words if each not in LANGUAGE_NAMES and not _IDLE.fullmatch(each))
    return [each for each in map(singular, kept) if not _IDLE.fullmatch(each)]


def _noun(subject: Subject, text: str, area: Area) -> Subject:
    words = words_of(text)
    for term in code_in(text):
        if term in _KINDS or term in _MODIFIERS or term == "async fn":
            words += term.split()
        elif not re.fullmatch(r"\*?\.\w{1,3}", term):  # An ending only names the language.
            subject = _with_term(subject, term, area)
    modifiers = tuple(each for each in words if each in _MODIFIERS)
    words = [each for each in words if each not in modifiers]
    if words[1:] and words[-1] in ("key", "value", "string", "identifier"):
        words.pop()
    kind = _KINDS[words.pop()] if words and words[-1] in _KINDS else ""
    return subject._replace(kind=kind, role=tuple(words), modifiers=subject.modifiers + modifiers)


def _with_term(subject: Subject, term: str, area: Area) -> Subject:
    if re.search(r"/|\.\w{2,3}$", term) and (globs := _globs(term, area)):
        return subject._replace(globs=(*subject.globs, *globs))
    if not term.startswith(("[", "<")) and (pattern := name_pattern(term)):
        return subject._replace(traits=(*subject.traits, Trait("name", pattern)))
    if last_word(term) and "/" not in term:
        return subject._replace(names=(*subject.names, term))
    return subject._replace(unread=(*subject.unread, term))


def _globs(written: str, area: Area) -> list[str]:
    """A folder such as `[id]` may be named so, and be no placeholder."""
    exact = [glob for glob in map(area.glob_for, area.locate(written)) if glob]
    return exact if "[" in written and exact else path_globs(written, area)


def _placed(subject: Subject, place: str, area: Area) -> Subject:
    terms, words = code_in(place), words_of(place)
    if globs := [glob for term in terms for glob in _globs(term, area)]:
        return subject._replace(globs=(*subject.globs, *globs))
    words = [each for each in words if each not in (*_KINDS, "folder", "directory")]
    if terms and not words and (suffix := re.fullmatch(r"(\w+)\$", name_pattern(terms[0]) or "")):
        return subject._replace(owner=suffix[1])
    if terms and not words:
        return _with_term(subject, terms[0], area)
    owner = words.pop() if words else subject.owner
    return subject._replace(owner=owner, unread=(*subject.unread, *words))


def _restricted(subject: Subject, restriction: str, area: Area) -> Subject:
    restriction, *places = _split(re.compile(r" (?:in|under) (?=`[^`]*`$)"), restriction)
    if places and (globs := _globs(places[0].strip("`"), area)):
        subject = subject._replace(globs=tuple(globs))
    elif places:
        restriction += f" in {places[0]}"
    if re.fullmatch(rf"(?: \w+)? to {CODE}(?:(?:,| or| and)+ {CODE})*", restriction):
        return subject._replace(names=tuple(code_in(restriction)))
    marks: Sequence[Mark] = [] if "without" in restriction else marks_in(restriction)
    if len(marks) != 1:
        return subject._replace(unread=tuple(re.findall(r"\w+", restriction)))
    trait = marks[0].traits[0]
    if trait.part == "modifier" and trait.regex in _MODIFIERS:
        return subject._replace(modifiers=(trait.regex,))
    return subject._replace(traits=(trait,))
