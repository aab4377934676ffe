"""Checks for a sentence that says which part may use which."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.drafts import Confidence, Entry
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.structure.import_checks import Importers, patterns_for
from actual_rules.enforcing.offline.structure.layout import in_area, one_of
from actual_rules.enforcing.offline.structure.libraries import is_library
from actual_rules.enforcing.offline.structure.nouns import LEAD, SORT, Thing, things_in
from actual_rules.enforcing.offline.structure.passage import Found, Passage, Subject
from actual_rules.enforcing.offline.structure.relations import TRACES, Relation, relations_in

_END_OF_LIST = re.compile(
    r"(?i),? (?:(?P<condition>if|when|while|for|to|at|on|without|with|as|by|that|where|just|before"
    r"|after|during)|not|even|but|because|since|so|which|instead|except|unless|other than"
    r"|apart from|outside|rather|ever|anywhere|at all|and (?:must|should|never|nothing))\b"
    r"|(?:,|:| and) (?:use|call|go|import|prefer|only|it|they|pass|inject|never|always|keep|put"
    r"|move|define|delegate|depend|take|we|that|this)\b|\.$"
)
_NO_CONDITION = re.compile(
    r"(?i)at (?:all|run ?time)|for any|as an? (?:\w+ )?dependenc|to (?:avoid|keep)"
)
_PLACE = re.compile(r"(?i) (?:(?P<from>from)|in|into|inside|within|under|(?=here$))(?: |(?=here))")
_IF = re.compile(r"(?i)(?:^|: )(?:if|when|while|unless|before|after)\b")
_TYPES_ARE_FINE = re.compile(
    r"(?i)type[- ]only|import type|TYPE_CHECKING|at run ?time|runtime imports|type imports"
    r"|(?:except|other than|but|only) (?:for )?(?:\w+ )?types|types are (?:fine|ok|allowed)"
)
_NOT_EVEN = re.compile(r"(?i)\b(?:even|including|includes)\b")
_OWN = r"(?:internal|workspace|project|local|sibling|outer|higher|upper|outward)"
_OUTSIDE = r"(?:external|third[- ]party|npm|nuget|runtime|outside|package)"
_LIBRARIES = r"packages?|librar(?:y|ies)|crates?|modules?|dependencies|deps"
_NOTHING = re.compile(
    r"(?i)(?:nothing|anything)(?: else(?: (?:in|from) .+)?)?|dependency"  # "Dependency-free".
    rf"|(?:(?:no|zero)[ -])?(?:(?P<own>{_OWN} )|(?P<outside>{_OUTSIDE} )+|other )?"
    r"(?:dependenc(?:y|ies)|deps|references|imports)(?:, .*)?"
)
_THE_REST = re.compile(
    rf"(?i)(?:(?:no|any|the|all) )*(?:(?P<outside>(?:{_OUTSIDE} )+(?:{_LIBRARIES}))"
    rf"|(?:(?:other|another|our|{_OWN}) )+(?:`[^`]+` |[\w-]+ )?(?:{SORT})"
    r"|sibling|rest of the \w+|outside\b.*)"
)
_STANDARD = re.compile(
    r"(?i)(?:the )?(?:\w+ )?(?:stdlib|`?std`?|standard[- ]library|bcl|built-?ins|itself)"
)
_DIRECT = re.compile(rf"(?i)\b(?:directly|direct|{TRACES})\b")


def direction_checks(passage: Passage, number: int) -> list[Found]:
    """Those of the first reading whose nouns name something, and which the code bears out."""
    previous = passage.sentences[number - 1] if number else ""
    for relation in relations_in(passage.sentences[number], previous):
        read = {"never": _never, "only": _only, "alone": _alone}[relation.kind]
        if not _IF.search(relation.user) and (found := list(read(passage, number, relation))):
            return found
    return []


def counts_types(passage: Passage) -> bool:
    return not _TYPES_ARE_FINE.search(passage.text) or bool(_NOT_EVEN.search(passage.text))


def _list_in(text: str) -> tuple[str, bool]:
    """The list that a text opens with, and whether a condition follows it."""
    blanked = _blanked(text)
    if outside := re.match(r"(?i)(?:(?:anything|code|from) )*(?=outside\b)", text):
        return text[outside.end() :], False
    end = _END_OF_LIST.search(blanked, _lead_of(blanked))
    is_condition = end and end["condition"] and not _NO_CONDITION.search(blanked, end.start())
    return text[: end.start() if end else None].replace(": ", ", "), bool(is_condition)


def _blanked(text: str) -> str:
    return re.sub(r"\([^()]*\)", lambda each: "§" * len(each[0]), masked(text))


def _lead_of(text: str) -> int:
    lead = LEAD.match(text)
    return max(0, lead.end() - 1) if lead else 0


def _sides(passage: Passage, number: int, relation: Relation) -> tuple[Subject | None, str, bool]:
    """Who is limited, the list of what they must not use, and whether there is a condition."""
    used = re.sub(r"(?i)^(.+) (?:to|on) (?=`|the |this |(?-i:[A-Z]))", r"\1 in ", relation.used)
    if pair := relation.verb.endswith(" from") and re.match(r"(.+?) (?:to|on) (.+)", relation.used):
        return passage.subject(pair[1], number), *_list_in(pair[2])  # "a reference from A to B"
    is_added = re.match(r"(?i)add|introduce", relation.verb)  # "add a dependency on B to A"
    listed, has_condition = _list_in(used if is_added else relation.used)
    subject = passage.subject(relation.user, number)
    is_stated, blanked = subject and subject.is_stated, _blanked(listed)
    if listed.startswith("outside") or not (place := _PLACE.search(blanked, _lead_of(blanked) + 1)):
        return subject, listed, has_condition
    head, tail = listed[: place.start()], listed[place.end() :]
    label = relation.user.rpartition(":")[0]
    if head == "it" and (topic := passage.topic(number)):
        head = topic
    there = passage.subject(f"{label}: {tail}", number)
    if not is_stated and there and there.is_stated:
        # In "never import `Pool` from `db`", that is where the thing comes from.
        is_source = place["from"] and not any(e.is_known for e in things_in(head, passage.area))
        return None if is_source and not _NOTHING.fullmatch(head) else there, head, has_condition
    if _THE_REST.fullmatch(head) or head == "nothing else" or (there and not there.is_stated):
        return subject, head, has_condition
    others, _, last = head.rpartition(", ")
    if is_stated and not code_in(last) and (place["from"] or code_in(tail)):
        is_all = not re.sub(r"(?i)\b(?:or|and|any|anything|code|types)\b| ", "", last)
        return subject, f"{others}, {tail}", has_condition or not (relation.is_import or is_all)
    return subject if is_stated else None, head, True


def _never(passage: Passage, number: int, relation: Relation) -> Iterator[Found]:
    subject, listed, has_condition = _sides(passage, number, relation)
    area = passage.area
    if not subject:
        return
    importers = Importers(passage, subject, types=counts_types(passage) and relation.is_strict)
    if rest := _NOTHING.fullmatch(listed) or _THE_REST.fullmatch(listed):
        if importers.places and not has_condition:
            yield from map(Found, _all_but(importers, [], rest))
        return
    for named in things_in(listed, area, are_imported=relation.is_import and subject.is_stated):
        libraries = () if named.is_spelt else named.libraries
        thing = Thing(named.words, libraries=libraries) if relation.is_action else named
        if not _is_meant(thing, subject, relation, passage):
            continue
        is_certain = thing.is_spelt and not subject.is_assumed
        is_certain &= relation.is_import or (subject.is_spelt and subject.is_stated)
        is_sure = is_certain and (subject.is_spelt or not subject.places)
        confidence: Confidence = "guess" if has_condition else "sure" if is_sure else "likely"
        limits = {"tests": False} if "production code" in passage.text.lower() else {}
        is_certain &= subject.is_stated or not subject.places
        for entry in importers.kept_from(thing, is_certain=is_certain):
            words = " ".join([*code_in(relation.user), _names(thing)])
            yield Found(entry | limits, confidence, words)


def _is_meant(thing: Thing, subject: Subject, relation: Relation, passage: Passage) -> bool:
    """With nobody named, a ban on a library is an ordinary ban, and a plain noun is too little."""
    if subject.is_stated:
        return True
    if thing.is_spelt and thing.libraries:
        return subject.is_spelt or "*`" in thing.words
    if subject.is_spelt:
        return True
    if not (subject.places or passage.is_narrow):
        # In "import `ui/button`, not `ui`", only the folder's own index is banned.
        is_alone = len(code_in(passage.text)) <= 1 and not re.search(
            r"(?i)barrel|index", passage.text
        )
        is_folder = thing.is_spelt or re.search(r"(?:folder|directory|package|crate)$", thing.words)
        return relation.is_import and is_alone and bool(is_folder) and not thing.libraries
    if thing.libraries and relation.verb in ("", "without"):
        return True
    return relation.is_import or bool(_DIRECT.search(f"{relation.verb} {relation.used}"))


def _all_but(
    importers: Importers, allowed: Sequence[Thing], rest: re.Match[str]
) -> Iterator[Entry]:
    is_outside = rest["outside"]
    if not is_outside:
        yield from importers.kept_from_the_rest(allowed)
    if is_outside or (rest.re is _NOTHING and not rest["own"]):
        yield from importers.kept_from_libraries(allowed)


def _only(passage: Passage, number: int, relation: Relation) -> Iterator[Found]:
    listed, has_condition = _list_in(relation.used)
    subject = passage.subject(relation.user, number)
    if has_condition or not subject or not (subject.places or passage.is_narrow):
        return
    things = things_in(listed, passage.area)
    allowed = [each for each in things if not _STANDARD.fullmatch(each.words)]
    is_plain = relation.is_import or relation.others or len(allowed) < len(things)
    # Whatever is allowed under a name that we cannot place would be banned.
    if not (things and is_plain and all(each.is_known for each in allowed)):
        return
    importers = Importers(passage, subject, types=counts_types(passage))
    names_libraries = len(allowed) < len(things) or any(not each.places for each in allowed)
    rest = _THE_REST.fullmatch(relation.others)
    if rest:
        yield from map(Found, _all_but(importers, allowed, rest))
        return
    yield from map(Found, importers.kept_from_the_rest(allowed))
    yield from map(Found, importers.kept_from_libraries(allowed) if names_libraries else ())


def _alone(passage: Passage, number: int, relation: Relation) -> Iterator[Found]:
    area, layout = passage.area, passage.layout
    (listed, has_condition), (user, _) = _list_in(relation.used), _list_in(relation.user)
    subject = passage.subject(relation.user if ": " in relation.user else user, number)
    users = [each for each in things_in(user, area) if each.places]
    places = [*(subject.places if subject else ()), *(g for each in users for g in each.places)]
    if has_condition or not (spared := in_area(places, area)) or "**" in spared:
        return
    types: Entry = {} if counts_types(passage) and relation.is_strict else {"types": False}
    for thing in things_in(listed, area):
        is_sure = thing.is_spelt and bool(subject and subject.is_spelt and relation.verb)
        patterns = [name for _, name in thing.libraries]
        patterns = [e for e in dict.fromkeys(patterns) if is_library(e, layout.repository)]
        theirs = set(layout.files(places))
        wrappers = () if thing.is_spelt else layout.wrappers_of(thing.libraries)
        own = [
            each for each in (*thing.places, *wrappers) if theirs.isdisjoint(layout.files([each]))
        ]
        if own and (relation.verb or _DIRECT.search(listed)):
            patterns.append(one_of(patterns_for(own, layout)))
        for pattern in patterns:
            uses: Entry = {"forbid": {"import": pattern} | types}
            uses |= {} if is_sure else {"tests": False}
            uses |= {"except": inner} if (inner := in_area(own, area)) else {}
            entry = uses | {"except": list(dict.fromkeys([*spared, *inner]))}
            found = Found(entry, "sure", _names(thing), is_confined=True)
            yield found if is_sure else found._replace(confidence="likely", places=uses)


def _names(thing: Thing) -> str:
    return " ".join([*code_in(thing.words), *(name for _, name in thing.libraries)])
