"""The sets of declarations that a subject such as "handlers" may mean, the likeliest first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.offline.declarations import (
    STRINGS,
    Syntax,
    Trait,
    both,
    either,
    field_rule,
    kind_rule,
    member_rule,
    modifier_rule,
    outermost_rule,
    passing_rule,
    public_rule,
    string_rule,
    trait_rule,
    traits_of,
)
from actual_rules.enforcing.offline.marks import Mark, last_word
from actual_rules.enforcing.offline.roles import ROLES
from actual_rules.enforcing.offline.subjects import Subject
from actual_rules.enforcing.offline.survey import Survey

_TYPES, _FUNCTIONS = ("type", "class"), ("function", "method")
_LEAST_BEARERS, _SHARED, _MOST_SHARED = 4, 0.7, 3
_WITH_BASES = (*_TYPES, "record", "struct", "interface", "enum")
# What may bear a mark, where the rule does not say.
_BEARERS = {
    "base": _TYPES,
    "parameter": _FUNCTIONS,
    "returns": _FUNCTIONS,
    "mention": (*_FUNCTIONS, *_TYPES, "use"),
    "name": (*_TYPES, *_FUNCTIONS, "field", *STRINGS),
}
_ALSO_MEANS = {
    "function": ("method",),
    "variable": ("field", "argument"),
    "field": ("variable", "use"),
}
# What the text of a file shows of a role's word, by its part and its kind of declaration.
_SIGNS = {
    ("name", "type"): r"(?:class|record|struct|enum|interface|type) \w*{}s?\b",
    ("name", "function"): r"{}s?\s*[(<=:]",
    ("name", "use"): r"{0}s?\s*[(<]|<\w*{0}\b",
    ("base", "type"): r"(?:class|record|struct|interface|impl)[^{{;]*{0}|derive\(.*{0}",
    **{("annotation", each): r"^\s*(?:@|#?\[)[^(\n]*{}\b" for each in ("type", "function")},
}


class Population(NamedTuple):
    kind: str
    rule: Syntax
    words: tuple[str, ...] = ()  # A file with a member has one of these.
    globs: tuple[str, ...] = ()
    is_loose: bool = False  # It may hold more than the subject, such as the helpers in a folder.
    unread: tuple[str, ...] = ()  # The subject's words that it does not account for.
    sign: str = ""  # An expression that the text of a file with a member matches.


class Populations:
    """Those of one subject, which may bear one mark, in one language."""

    def __init__(self, subject: Subject, mark: Mark, language: str, area: Area) -> None:
        self._subject, self._mark, self._language, self._area = subject, mark, language, area
        self._kinds = _kinds_for(subject, mark, language)

    def __iter__(self) -> Iterator[Population]:
        if self._subject.names:
            found = self._of_names()
        elif self._subject.role:
            found = self._of_role()
        else:
            kinds = (each for each in self._kinds if each not in (*STRINGS, "use"))
            found = (Population(each, {}) for each in kinds)
        return map(self._narrowed, found)

    def like_bearers(self, paths: Sequence[str], *, tests: bool) -> Iterator[Population]:
        """Those that share a base, an annotation or a maker with most that have the mark.

        `paths` are the files that may have it.
        """
        survey, language = Survey.of(self._area), self._language
        named = [each for each in self._subject.role if kind_rule(language, each)]
        kinds = [e for e in named[:1] or self._kinds if e in (*_WITH_BASES, *_FUNCTIONS)]
        kinds += ["variable"] * (self._mark.part == "name" and not self._subject.kind)
        for kind in filter(lambda each: kind_rule(language, each), kinds):
            bearing = both(kind_rule(language, kind) or {}, self._having(kind, *self._mark.traits))
            bearers = survey.sample(paths, language, bearing, tests=tests)
            counts = Counter(trait for node in bearers for trait in traits_of(node))
            shared = [
                (trait, word)
                for (trait, word), count in counts.most_common()
                if count >= max(_LEAST_BEARERS, _SHARED * len(bearers))
                and word not in self._mark.words
            ]
            for trait, word in shared[:_MOST_SHARED]:
                sign = _sign_of(trait, kind, word) if trait.part != "mention" else ""
                found = Population(kind, self._having(kind, trait), (word,), (), True, (), sign)
                yield self._narrowed(found)._replace(unread=())

    def like_callers(self, paths: Sequence[str], *, tests: bool) -> Iterator[Population]:
        """The calls of what is often given the mark as an argument."""
        passing = both(kind_rule(self._language, "use") or {}, passing_rule(self._mark.words[0]))
        calls = Survey.of(self._area).sample(paths, self._language, passing, tests=tests)
        names = (re.search(r"\w+$", each.children[0].text) for each in calls)
        for word, count in Counter(each[0] for each in names if each).most_common(_MOST_SHARED):
            if count >= _LEAST_BEARERS:
                rule = self._having("use", Trait("name", rf"\b{word}$"))
                yield self._narrowed(Population("use", rule, (word,)))._replace(unread=())

    def _of_names(self) -> Iterator[Population]:
        """The uses of `X`, what bears `X` or is named so, or the members of those."""
        subject, language = self._subject, self._language
        words = tuple(map(last_word, subject.names))
        if self._mark.part == "mention" and set(words) & set(self._mark.words):
            return
        name = rf"(?:{'|'.join(map(re.escape, words))})"
        written = (
            re.split(r"[^\w.:-]", e.removeprefix("new ").lstrip("@#[<.")) for e in subject.names
        )
        used = Trait("name", rf"\b(?:{'|'.join(re.escape(e[0]) for e in written)})(?:<.*>)?$")
        if subject.kind in ("", "use") and self._mark.part in (
            "mention",
            "parameter",
            "annotation",
        ):
            yield Population("use", self._having("use", used), words, unread=subject.role[1:])
        is_annotation = subject.names[0].startswith(("@", "#[", "["))
        traits = [Trait("annotation", rf"\b{name}\b")]
        traits += (
            [] if is_annotation else [Trait("base", rf"\b{name}\b"), Trait("name", f"{name}$")]
        )
        for kind in (each for each in self._kinds if each != "use"):
            if kind in STRINGS:
                yield Population(kind, string_rule(language, kind, used), words)
            elif usable := [each for each in traits if self._can_tell(each, kind)]:
                yield Population(kind, self._having(kind, *usable), words, unread=subject.role[1:])
            if kind in _FUNCTIONS and subject.kind and not is_annotation:
                owner = either(*(member_rule(language, each) for each in traits[1:]))
                yield Population(kind, both(owner, public_rule(language, kind)), words, (), True)

    def _of_role(self) -> Iterator[Population]:
        *qualifiers, role = self._subject.role
        if qualifiers:
            yield from self._called(self._subject.role[-2:], tuple(qualifiers[:-1]))
            yield from self._in_folders(self._subject.role[-2:], tuple(qualifiers[:-1]))
        # "Route handlers" are no narrower than handlers.
        unread = tuple(e for e in qualifiers if ROLES.get(e, e) != ROLES.get(role))
        unread = tuple(e for e in unread if not (e in ROLES and role in ("url", "path")))
        yield from self._known(role, unread)
        if "use" in self._kinds and (qualifiers or self._subject.kind == "use"):
            # "Store queries" and "logger calls" are the calls on something of that name.
            receiver = qualifiers[-1] if role in ("query", "request") else role
            called = Trait("name", rf"(?i)^(?:\w+\.)?_?{re.escape(receiver)}(?:\.\w+){{1,2}}$")
            rest = tuple(each for each in qualifiers if each != receiver)
            yield Population("use", self._having("use", called), (receiver[1:],), unread=rest)
        yield from self._called([role], unread)
        # "Controller actions" and "service methods" are the public methods of those classes.
        if self._subject.kind or not qualifiers:
            yield from self._owned(role, unread)
        else:
            yield from self._owned(qualifiers[-1], tuple(qualifiers[:-1]))
        if role != "test":
            yield from self._in_folders([role], unread)

    def _known(self, role: str, unread: tuple[str, ...]) -> Iterator[Population]:
        signs = ROLES.get(role, {}).get(self._language, ())
        for kind, trait in signs:
            alike = {"type": "class", "class": "type", "function": "method", "variable": "field"}
            is_asked = kind in self._kinds or alike.get(kind) in self._kinds
            # "Tests" are functions, and only "test classes" are classes.
            is_other = kind == "class" and kind != signs[0][0] and not self._subject.kind
            # Only its name tells a hook, but that of a test may have to say more than `test_`.
            is_circular = trait.part == self._mark.part == "name" and role != "test"
            if kind in STRINGS and is_asked:
                rule = string_rule(self._language, kind, trait)
            elif is_asked and not is_other and not is_circular:
                rule = self._having(kind, trait)
            else:
                continue
            words = re.findall(r"[A-Za-z_]{2,}", re.sub(r"\\.|\[[^]]*\]", " ", trait.regex))
            yield Population(
                kind, rule, () if "(?i" in trait.regex else tuple(words), unread=unread
            )

    def _called(self, role: Sequence[str], unread: tuple[str, ...]) -> Iterator[Population]:
        """Those with the role's words at the end of their name, base, annotation or type."""
        pieces = [each for word in role for each in re.findall(r"[a-z0-9]+", word)]
        if len(joined := "".join(pieces)) < 2:
            return
        # A word starts with a capital or after a sign, so that a "review" is no view.
        title = f"{joined[0].upper()}(?i:{joined[1:]})"
        word = title if self._language == "csharp" else rf"(?:{title}|(?:\b|_){'_'.join(pieces)})"
        words = (pieces[-1][1:4], *[pieces[-1].upper()] * (len(pieces[-1]) <= 3))
        for kind in self._kinds:
            name = Trait("name", f"{title if kind in _WITH_BASES else word}s?$")
            base = Trait("base", rf"(?:^[^<\[]*|>, \w*){title}s?(?:Base)?\b")
            if kind in STRINGS:
                name = Trait("name", rf"{word}(?i:_?(?:name|key|id))?_*$")
                yield Population(
                    kind, string_rule(self._language, kind, name), words, (), True, unread
                )
                continue
            others = [Trait("type", rf"^\W*{title}\b")] if kind == "field" else []
            others += [] if kind == "use" else [base, Trait("annotation", rf"^[^(]*{word}\b")]
            usable = [each for each in (name, *others) if self._can_tell(each, kind)]
            # That all which extend a `View` extend `BaseView` says nothing by itself.
            is_circular = self._mark.part == "base" and re.search(base.regex, self._mark.words[0])
            for group in [usable] if is_circular and usable else [[each] for each in usable]:
                signs = [_sign_of(each, kind, word) for each in group]
                rule = self._having(kind, *group)
                yield Population(kind, rule, words, unread=unread, sign="|".join(signs))

    def _owned(self, owner: str, unread: tuple[str, ...]) -> Iterator[Population]:
        language, sign = self._language, rf"(?i)(?:class|impl.*) \w*{re.escape(owner)}s?\b"
        for kind in self._kinds:
            if kind == "method" or (kind == "function" and language != "typescript"):
                rule = both(member_rule(language, _owner_name(owner)), public_rule(language, kind))
                yield Population(kind, rule, (owner[1:4],), (), True, unread, sign)

    def _in_folders(self, role: Sequence[str], unread: tuple[str, ...]) -> Iterator[Population]:
        """All that the files of a role offer to others."""
        named = self._subject.globs if len(role) == 1 else ()
        globs = named or Survey.of(self._area).folders_of(role, self._area)
        for kind in self._kinds if globs and not self._mark.style else ():
            is_field = kind == "field" and self._subject.kind == "field"
            if is_field or kind in (*_WITH_BASES, "function"):
                offered = both(public_rule(self._language, kind), outermost_rule(self._language))
                yield Population(kind, {} if is_field else offered, (), globs, True, unread)

    def _having(self, kind: str, *traits: Trait) -> Syntax:
        return either(*(trait_rule(self._language, kind, each) for each in traits))

    def _can_tell(self, trait: Trait, kind: str) -> bool:
        mark = self._mark
        if trait.part == "base":
            return kind in _WITH_BASES
        if trait.part != "annotation":
            return trait.part != mark.part
        is_bare = self._language == "typescript" and kind in ("type", "interface", "function")
        return not (
            is_bare or (mark.part == "annotation" and re.search(trait.regex, mark.terms[0]))
        )

    def _narrowed(self, population: Population) -> Population:
        subject, language, kind = self._subject, self._language, population.kind
        unread, globs = (*population.unread, *subject.unread), subject.globs or population.globs
        rules = [kind_rule(language, kind) or {}, population.rule]
        rules += [self._having(kind, each) for each in subject.traits]
        if subject.kind == "method" and language in ("python", "rust"):
            rules.append(member_rule(language))
        if kind in ("use", *STRINGS):
            unread += subject.modifiers
        else:
            rules += [modifier_rule(language, kind, each) for each in subject.modifiers]
        if subject.owner and subject.kind in ("method", "field") and not subject.role:
            owner = _owner_name(subject.owner)
            rules.append((field_rule if kind == "field" else member_rule)(language, owner))
        elif subject.owner and not globs:
            globs = Survey.of(self._area).folders_of([subject.owner], self._area)
            unread += () if globs else (subject.owner,)
        sign = population.sign or next((_sign_of(each, kind) for each in subject.traits), "")
        return population._replace(rule=both(*rules), globs=globs, unread=unread, sign=sign)


def _kinds_for(subject: Subject, mark: Mark, language: str) -> list[str]:
    kinds: Sequence[str] = _BEARERS.get(mark.part, (*_TYPES, *_FUNCTIONS))
    if subject.kind:
        kinds = (subject.kind, *_ALSO_MEANS.get(subject.kind, ()))
    # "DTO classes must be records" is about both.
    if mark.part == "modifier" and mark.words[0] in ("record", "struct"):
        kinds = ["type"] if language == "csharp" and subject.kind not in _FUNCTIONS else []
    if mark.part == "modifier" and not subject.kind:
        kinds = {"sealed": _TYPES, "partial": _TYPES, "async": _FUNCTIONS}.get(mark.words[0], kinds)
    if language != "typescript" and "type" in kinds:
        kinds = [each for each in kinds if each != "class"]
    kinds = [each for each in kinds if each not in STRINGS or mark.part == "name"]
    kinds = [each for each in kinds if each != "use" or mark.part != "name"]
    rules = {kind: rule for kind in kinds if (rule := kind_rule(language, kind))}
    distinct = {
        repr(rule) if kind not in STRINGS else kind: kind for kind, rule in reversed(rules.items())
    }
    return [each for each in rules if each in distinct.values()]


def _sign_of(trait: Trait, kind: str, word: str = "") -> str:
    shape = "type" if kind in _WITH_BASES else "function" if kind in _FUNCTIONS else kind
    if not word and re.fullmatch(r"(?:\\b)?\w+(?:\\b|\$)", trait.regex):
        word = trait.regex.replace(r"\b", "").rstrip("$")
    return _SIGNS.get((trait.part, shape), "{}").format(word) if word else ""


def _owner_name(role: str) -> Trait:
    return Trait("name", rf"(?i){re.escape(role)}s?(?:<.*)?$")
