"""The sets of declarations that a subject such as "handlers" may mean, the likeliest first."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.offline.declarations import (
    Syntax,
    Trait,
    both,
    either,
    kind_rule,
    member_rule,
    outermost_rule,
    public_rule,
    trait_rule,
)
from actual_rules.enforcing.offline.limits import role_globs
from actual_rules.enforcing.offline.marks import Mark, last_word
from actual_rules.enforcing.offline.subjects import Subject

_VERBS = "get|post|put|patch|delete"
_ENDPOINTS = {
    "python": [("function", Trait("annotation", rf"^@\w+\.(?:route|{_VERBS})\(|^@api_view"))],
    "typescript": [
        ("function", Trait("name", f"^(?:{_VERBS.upper()})$")),
        ("method", Trait("annotation", rf"^@(?:{_VERBS.title()})\(")),
        ("use", Trait("name", rf"^(?:app|\w*[rR]outer)\.(?:{_VERBS})$")),
    ],
    "rust": [("function", Trait("annotation", rf"^#\[(?:\w+::)?(?:{_VERBS})\("))],
    "csharp": [
        ("function", Trait("annotation", rf"\bHttp(?:{_VERBS.title()})\b")),
        ("use", Trait("name", rf"\.Map(?:{_VERBS.title()})$")),
    ],
}
_BOOLEAN = Trait("type", r"^(?:: )?bool(?:ean)?\??$")
_TIME = Trait("type", r"\b(?:\w*DateTime\w*|Date|datetime|Timestamp)\b")
_FAULTS = [("class", Trait("base", r"(?:Error|Exception)\b"))]
# Roles that a language or its usual frameworks show in some other way than by the role's word.
_KNOWN_ROLES: dict[str, dict[str, list[tuple[str, Trait]]]] = {
    **dict.fromkeys(("endpoint", "route", "handler", "action", "view"), _ENDPOINTS),
    **dict.fromkeys(
        ("error", "exception"),
        dict.fromkeys(("python", "typescript", "csharp"), _FAULTS)
        | {"rust": [("type", Trait("annotation", r"\bError\b"))]},
    ),
    **{
        role: {each: [("field", trait)] for each in ("python", "typescript", "csharp", "rust")}
        for role, trait in (("boolean", _BOOLEAN), ("bool", _BOOLEAN), ("timestamp", _TIME))
    },
    "test": {
        "python": [("function", Trait("name", "^test_"))],
        "typescript": [("use", Trait("name", "^(?:it|test)$"))],
        "rust": [("function", Trait("annotation", r"^#\[(?:\w+::)?test\b"))],
        "csharp": [("function", Trait("annotation", r"\b(?:Fact|Theory|Test|TestMethod)\b"))],
    },
    "schema": {"typescript": [("variable", Trait("mention", r"^\w+ = z\s*\.object\("))]},
    "hook": {"typescript": [("function", Trait("name", "^use[A-Z]"))]},
    "component": {"typescript": [("function", Trait("name", "^[A-Z][a-z]"))]},
}
_TYPES, _FUNCTIONS = ("type", "class"), ("function", "method")
# What may bear a mark, where the rule does not say.
_BEARERS = {
    "base": _TYPES,
    "parameter": _FUNCTIONS,
    "returns": _FUNCTIONS,
    "mention": (*_FUNCTIONS, *_TYPES),
}
# What text shows of a role's word in each part, for a type and for a function.
_SIGNS = {
    "name": (r"(?:class|record|struct|enum|interface|type) \w*{}s?\b", r"{}s?\s*[(<=:]"),
    "base": (r"(?:class|record|struct|interface|impl)[^{{;]*{0}|derive\(.*{0}",) * 2,
    "annotation": (r"(?m)^\s*(?:@|#?\[)[^(\n]*{}\b",) * 2,
}
_ALSO_MEANS = {"function": ("method",), "variable": ("field",), "field": ("variable",)}


class Population(NamedTuple):
    kind: str
    rule: Syntax
    words: tuple[str, ...] = ()  # A file with a member has one of these.
    globs: tuple[str, ...] = ()
    is_loose: bool = False  # It may hold more than the subject, such as the helpers in a folder.
    unread: tuple[str, ...] = ()
    sign: str = ""  # An expression that the text of such a file matches too.


def populations_of(subject: Subject, mark: Mark, language: str, area: Area) -> Iterator[Population]:
    kinds = _kinds_for(subject, mark, language)
    if subject.names:
        found = _of_names(subject, mark, language, kinds)
    elif subject.role:
        found = _of_role(subject, mark, language, kinds, area)
    else:
        found = (Population(kind, {}) for kind in kinds)
    for each in found:
        if narrowed := _narrowed(each, subject, language, area):
            yield narrowed


def _kinds_for(subject: Subject, mark: Mark, language: str) -> list[str]:
    kinds: Sequence[str] = _BEARERS.get(mark.part, (*_TYPES, *_FUNCTIONS))
    if subject.kind:
        kinds = (subject.kind, *_ALSO_MEANS.get(subject.kind, ()))
    # "DTO classes must be records" is about both.
    if mark.part == "modifier" and mark.words[0] in ("record", "struct"):
        kinds = ["type"] if language == "csharp" and subject.kind not in _FUNCTIONS else []
    if mark.part == "modifier" and mark.words[0] in ("sealed", "partial") and not subject.kind:
        kinds = _TYPES
    if language != "typescript" and "type" in kinds:
        kinds = [each for each in kinds if each != "class"]
    distinct = {repr(rule): kind for kind in reversed(kinds) if (rule := kind_rule(language, kind))}
    return [each for each in kinds if each in distinct.values()]


def _of_names(
    subject: Subject, mark: Mark, language: str, kinds: Sequence[str]
) -> Iterator[Population]:
    """ "`X` must have `Y`" may be about the uses of `X`, what bears it, or what is so named."""
    words = tuple(map(last_word, subject.names))
    if mark.part == "mention" and set(words) & set(mark.words):
        return
    name = rf"(?:{'|'.join(map(re.escape, words))})"
    if subject.kind in ("", "use") and mark.part in ("mention", "parameter", "annotation"):
        written = (
            re.match(r"[\w.:]*", each.removeprefix("new ").lstrip("@#[<."))
            for each in subject.names
        )
        callee = "|".join(re.escape(each[0]) for each in written if each)
        used = Trait("name", rf"\b(?:{callee})(?:<.*>)?$")
        yield Population("use", trait_rule(language, "use", used), words, unread=subject.role[1:])
    is_annotation = subject.names[0].startswith(("@", "#[", "["))
    traits = [Trait("annotation", rf"\b{name}\b")]
    traits += [] if is_annotation else [Trait("base", rf"\b{name}\b"), Trait("name", f"{name}$")]
    for kind in (each for each in kinds if each != "use"):
        if usable := [e for e in traits if _can_tell(e, kind, mark, language)]:
            rule = either(*(trait_rule(language, kind, each) for each in usable))
            yield Population(kind, rule, words, unread=subject.role[1:])
        if kind in _FUNCTIONS and subject.kind and not is_annotation:
            owner = either(*(member_rule(language, each) for each in traits[1:]))
            yield Population(kind, both(owner, public_rule(language, kind)), words, is_loose=True)


def _of_role(
    subject: Subject, mark: Mark, language: str, kinds: Sequence[str], area: Area
) -> Iterator[Population]:
    *qualifiers, role = subject.role
    if qualifiers:
        yield from _called(subject.role[-2:], mark, language, kinds, tuple(qualifiers[:-1]))
    # "Route handlers" are no narrower than handlers.
    unread = tuple(e for e in qualifiers if _KNOWN_ROLES.get(e, e) != _KNOWN_ROLES.get(role))
    for kind, trait in _KNOWN_ROLES.get(role, {}).get(language, ()):
        fits = (
            kind in kinds
            or (kind in _TYPES and "type" in kinds)
            or (
                not subject.kind
                and (kind, mark.part)
                in (("use", "mention"), ("field", "name"), ("variable", "name"))
            )
        )
        fits = fits or (kind == "function" and "method" in kinds and language != "typescript")
        if fits and not trait.part == mark.part == "name":
            rule = trait_rule(language, kind, trait)
            yield Population(kind, rule, _literal_words(trait), unread=unread)
    yield from _called([role], mark, language, kinds, unread)
    for kind in kinds:
        is_public = public_rule(language, kind)
        if kind in _FUNCTIONS and (kind == "method" or language != "typescript"):
            # "Controller actions" and "service methods" are the public methods of those classes.
            is_named = subject.kind or not qualifiers
            owner, rest = (role, unread) if is_named else (qualifiers[-1], tuple(qualifiers[:-1]))
            rule = both(_owned_by(owner, language), is_public)
            sign = rf"(?i)(?:class|impl.*) \w*{re.escape(owner)}s?\b"
            yield Population(kind, rule, (owner[1:],), is_loose=True, unread=rest, sign=sign)
        if kind in ("use", "method"):
            continue
        rule = both(is_public, outermost_rule(language)) if kind != "field" else {}
        if subject.globs:
            yield Population(kind, rule, is_loose=True, unread=unread)
        elif globs := folders_of(role, area):
            yield Population(kind, rule, (), globs, is_loose=True, unread=unread)


def folders_of(role: str, area: Area) -> tuple[str, ...]:
    """The files that are named for a role, or lie in a folder that is."""
    return tuple(role_globs(role, area)) if role.isalpha() else ()


def _called(
    role: Sequence[str], mark: Mark, language: str, kinds: Sequence[str], unread: tuple[str, ...]
) -> Iterator[Population]:
    """Those with the role's words in their name, their base or an annotation."""
    pieces = [each for word in role for each in re.findall(r"[a-z0-9]+", word)]
    if not pieces:
        return
    # The last word of a name, so that a "review" is no view.
    title = "".join(each.title() for each in pieces)
    title = f"(?:{title}|{title.upper()})" if len(title) <= 3 else title
    any_case = title if language == "csharp" else rf"(?:{title}|(?:\b|_){'_'.join(pieces)})"
    for kind in kinds:
        traits = [
            Trait("name", f"{any_case if kind in (*_FUNCTIONS, 'use', 'field') else title}s?$"),
            Trait("base", rf"(?:^[^<\[]*|>, \w*){title}(?:Base)?\b"),
            Trait("annotation", rf"^[^(]*{any_case}\b"),
        ]
        usable = [
            e for e in traits[: 1 if kind == "use" else 3] if _can_tell(e, kind, mark, language)
        ]
        # That all which extend a `View` extend `BaseView` says nothing by itself.
        is_circular = mark.part == "base" and re.search(traits[1].regex, mark.words[0])
        for group in [usable] if is_circular and usable else [[each] for each in usable]:
            rule = either(*(trait_rule(language, kind, each) for each in group))
            sign = "|".join(_SIGNS[e.part][kind in _FUNCTIONS].format(any_case) for e in group)
            words = (pieces[-1][1:], *[pieces[-1].upper()] * (len(pieces[-1]) <= 3))
            yield Population(
                kind,
                rule,
                words,
                unread=unread,
                sign=sign * (kind in (*_TYPES, *_FUNCTIONS, "record")),
            )


def _can_tell(trait: Trait, kind: str, mark: Mark, language: str) -> bool:
    if trait.part == "base":
        return kind in (*_TYPES, "record", "struct", "interface", "enum")
    is_bare = language == "typescript" and kind in ("type", "interface", "function")
    if trait.part == "annotation":
        is_the_mark = mark.part == "annotation" and re.search(trait.regex, mark.terms[0])
        return not (is_bare or is_the_mark)
    return trait.part != mark.part


def _owned_by(role: str, language: str) -> Syntax:
    return member_rule(language, Trait("name", rf"(?i){re.escape(role)}s?(?:<.*)?$"))


def _literal_words(trait: Trait) -> tuple[str, ...]:
    words = re.findall(r"[A-Za-z_]{2,}", re.sub(r"\\.|\[[^]]*\]", " ", trait.regex))
    return tuple(words)


def _narrowed(
    population: Population, subject: Subject, language: str, area: Area
) -> Population | None:
    kind, unread = population.kind, (*population.unread, *subject.unread)
    globs = subject.globs or population.globs
    if not (declared := kind_rule(language, kind)):
        return None
    rules = [declared, population.rule, *(trait_rule(language, kind, t) for t in subject.traits)]
    if subject.kind == "method" and language in ("python", "rust"):
        rules.append(member_rule(language))
    for modifier in subject.modifiers:
        if modifier in ("public", "exported", "pub"):
            rules.append(public_rule(language, kind))
        elif modifier == "private" and language in ("python", "rust"):
            rules.append({"not": public_rule(language, kind)})
        elif kind == "variable" and language == "csharp":
            rules.append({"inside": {"inside": {"has": {"regex": f"^{modifier}$"}}}})
        elif kind != "use":
            word = modifier.removesuffix("hronous")
            rules.append(trait_rule(language, kind, Trait("modifier", word)))
        else:
            unread += (modifier,)
    if subject.owner:
        if kind in (*_FUNCTIONS, "field") and subject.kind != "function" and not subject.role:
            rules.append(_owned_by(subject.owner, language))
        elif not globs and not (globs := folders_of(subject.owner, area)):
            unread += (subject.owner,)
    return population._replace(rule=both(*rules), globs=globs, unread=unread)
