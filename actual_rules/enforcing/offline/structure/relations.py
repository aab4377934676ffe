"""The ways to say that one part must not use another, may use only some, or alone may use one."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from actual_rules.enforcing.offline.clauses import masked

# `never`: the user must not use it. `only`: it may use nothing else. `alone`: nobody else may.
Kind = Literal["never", "only", "alone"]

_MODAL = r"(?:must|should|shall|may|can|will|(?:is|are) (?:allowed|permitted) to)"
NOT = (
    r"(?:(?:must|should|shall|may|can|will|do|does|is|are) (?:not|never)(?: allowed to| ever)?"
    r"|(?:do|does|must|should|is|are)n't(?: allowed to| ever)?|can't|cannot|never(?: ever)?"
    r"|(?:is|are) (?:forbidden|prohibited) (?:to|from)|avoid)"
)
_IMPORT = (
    r"import(?:s|ing)?|depend(?:s|ing)?(?: directly)? (?:up)?on|referenc(?:es?|ing)|refers? to"
    r"|knows?(?: anything)? (?:about|of)|be aware of|reach(?:es|ing)?(?: \w+)? into|pulls? in"
    r"|(?:take|have|add|introduce|gain|create)s? (?:an? |any )?(?:\w+ )?"
    r"(?:dependenc(?:y|ies)|references?|imports?) (?:on|to|from|of)|links?(?: against| to)?"
)
_USE = (
    r"us(?:es?|ing)|call(?:s|ing)?(?: into)?|access(?:es|ing)?|touch(?:es|ing)?|talks? to"
    r"|creates?(?= or )"
    r"|quer(?:y|ies|ying)|rel(?:y|ies) on|interacts? with|hits?|reach(?:es)?|injects?"
    r"|contains?|mentions?|sees?|performs?|do(?:es)?|makes?|runs?|builds?|writes?|executes?"
)
VERB = (
    rf"(?P<verb>(?:directly )?(?:(?:{_IMPORT}|{_USE})(?: from)?(?:,? or |, |/)){{0,3}}"
    rf"(?:{_IMPORT}|{_USE}))(?: directly)?(?: from| on)?:?"
)
_USED = (
    r"(?:directly )?(?P<verb>imported|referenced|depended on|used|called|accessed|touched|allowed"
    r"|permitted|leaks?|appears?)(?: directly)?"
)
_LINKS = r"(?:dependenc(?:y|ies)|deps|imports?|references?|knowledge)"
TRACES = rf"(?:{_LINKS}|types|calls|access|code|quer(?:y|ies)|usage|logic|operations|apis)"
_USER, _IT = r"(?P<user>.*?)", r"(?P<used>.+)"
_START = r"(?:^|(?<=: )|(?<=, ))"
_IN = r"(?:in|inside|within|from|by|into|under|through|via)"
_OUTSIDE = r"(?:anywhere )?(?:outside(?: of)?|(?:except|other than|but) (?:in|inside|from|by))"
_BE = rf"(?:(?:{_MODAL}|is|are|be|always) )*"
_STAYS = r"(?:lives?|belongs?|stays?|happens?|go(?:es)?|kept|done|sits?)"
_FREE = (
    r"(?:\w+ly )?(?:free (?:of|from)|independent (?:of|from)|(?:decoupled|isolated) from"
    r"|(?:unaware|ignorant) of|agnostic (?:of|to)|clear of)"
)
_IS = r"(?:is|are|be|stays?|remains?|kept)"
_UNTIED = r"(?P<used>[\w./`§]+)[- ](?:agnostic|free|independent|ignorant)\b"

_LEAD = r"(?P<user>.+?)"
_USED_FIRST = rf"{_START}(?P<used>[^:]+?)"
_THERE = r"(?P<user>.+)"
_MAY = rf"(?:{_MODAL} )?"
_ALONE = (
    rf"\b(?:{NOT} {VERB}|no) (?!anything|from)(?P<used>.+?) {_OUTSIDE} {_THERE}",
    rf"{_USED_FIRST} {NOT} (?:be )?{_USED} (?:from )?{_OUTSIDE} {_THERE}",
    rf"\b(?:nothing|no \w+|code|files) {_OUTSIDE} {_USER} (?:{_MODAL} |{NOT} )?{VERB} {_IT}",
    rf"{_START}{_OUTSIDE} {_LEAD}, {NOT} {VERB} {_IT}",
    rf"{_START}only {_LEAD} {_MAY}(?:ever )?{VERB} {_IT}",
    rf"^{_USER} (?:is|are) the (?:only|one|sole|single) [\w-]+ (?:(?:that|which) {_MAY}"
    rf"|(?:allowed|permitted) to ){VERB} {_IT}",
    rf"^{_USER} (?:owns|wraps|encapsulates) (?:all|every) {_IT}",
    rf"{_USED_FIRST} {_BE}only (?:ever )?(?:be )?{_USED} {_IN} {_THERE}",
    rf"{_USED_FIRST} {_BE}{_USED} (?:only|exclusively) {_IN} {_THERE}",
    rf"{_USED_FIRST} {_BE}(?:{_USED}|{_STAYS}) {_IN} {_LEAD},? (?:only$|(?:and )?nowhere else)",
    rf"{_USED_FIRST} {_BE}(?P<verb>confined|restricted|private|internal) to {_THERE}",
    rf"{_USED_FIRST} {_BE}stays? {_IN} {_THERE}",
    rf"{_START}(?:confine|restrict) (?P<used>[^:]+?) to {_THERE}",
    rf"{_START}only {VERB} (?P<used>.+?) {_IN} {_THERE}",
    rf"{_START}{VERB} (?P<used>.+?) only {_IN} {_THERE}",
    rf"{_START}(?P<used>[^:,]+? {TRACES}|all [^:,]+?|raw sql|queries) {_BE}(?:only )?{_STAYS}"
    rf"(?: only| exclusively)? (?:{_IN}|behind) {_THERE}",
    rf"{_START}keep (?P<used>[^:,]+? {TRACES}) (?:in|inside|within|behind) {_THERE}",
    rf"\b(?:go through|use) {_LEAD} for (?P<used>(?:all )?[\w-]+ (?:access|calls|queries))",
    rf"\b(?:\w+thing|code) that {VERB} (?P<used>.+?) {_BE}{_STAYS} {_IN} {_THERE}",
)
_ONLY = (
    rf"^{_USER}\b{NOT} {VERB} anything(?: else)? (?:but|except|other than|besides) {_IT}",
    rf"^{_USER}\b{_MAY}{VERB} nothing(?: else)? (?:but|except|other than) {_IT}",
    rf"^{_USER}\b{_MAY}only {VERB} {_IT}",
    rf"^{_USER}\b{_MAY}(?P<verb>imports?|depends?|references?|uses?) only(?: on| from)?:? {_IT}",
    rf"^{_USER}\b{_MAY}{VERB} (?P<used>.+?)"
    r"(?: only$|,? (?:and|but) (?P<others>nothing(?: else)?$|no other .+))",
    rf"^{_USER}(?:\bthe )?\b(?:allowed|permitted|only)(?: allowed)? (?P<verb>{_LINKS})(?: allowed)?"
    rf"(?::| is| are) {_IT}",
    rf"{_START}only (?P<used>.+?) {_BE}(?P<verb>imported|referenced) (?P<user>here|{_IN} .+)",
    rf"^{_USER}\b(?:{_BE}|uses )(?P<used>stdlib|std|standard[- ]library|bcl)[- ]only\b",
)
_NEVER = (
    rf"^{_USER}\b{_MAY}{VERB} nothing (?:from|in|about|of) {_IT}",
    rf"^{_USER}\b(?P<verb>knows?) nothing (?:about|of) {_IT}",
    rf"{_START}(?:nothing|no) {_LEAD} {_MODAL} (?:ever )?{VERB} {_IT}",
    rf"{_START}nothing (?P<user>(?:(?:in|under) .+?)?)\b ?{_MAY}{VERB} {_IT}",
    rf"{_USED_FIRST} {NOT} (?:be )?{_USED}(?: {_IN} {_THERE}|$)",
    rf"{_START}(?:so )?(?P<used>[^:,]+?) (?:is|are) (?:off[- ]limits|forbidden|banned|not allowed)"
    rf"(?: (?:to|for|in) {_THERE}|$)",
    rf"^{_USER}\b{NOT} (?:be )?{VERB} {_IT}",
    rf"^{_USER}\b{NOT} (?P<verb>add) (?:any |new )*(?P<used>(?:\w+ )?dependencies to .+)",
    rf"^{_USER}\b{_MAY}{VERB} (?P<used>nothing(?: else)?\b.*|no .+)",
    rf"^{_USER}\b(?P<verb>import)\w* [^:]+?,? (?:not|never) (?:directly |straight )?from {_IT}",
    rf"\b(?P<verb>imported) [^:]+? (?:not|never) (?:directly |straight )?from {_IT}",
    rf"^{_USER}\b(?:no|zero) (?:[\w-]+ )?(?P<verb>{_LINKS} (?:on|from|to|of|into)) {_IT}",
    rf"^{_USER}\b(?:forbidden|banned|disallowed) (?P<verb>{_LINKS}): {_IT}",
    r"^(?:❌|🚫|(?:forbidden|not allowed|never):) ?(?P<user>[^→]+) (?P<verb>→) (?P<used>[^→]+)$",
    rf"{_START}keep {_LEAD} {_FREE} {_IT}",
    rf"{_START}keep (?P<used>.+?) out of {_THERE}",
    rf"{_START}keep (?P<user>[^:,]+?) (?:pure,? (?:and )?)?{_UNTIED}",
    rf"^{_USER}\b{_MAY}{_IS} (?:\w+,? (?:and )?)?{_FREE} {_IT}",
    rf"^{_USER}\b{_MAY}{_IS} (?:[\w-]+,? ){{0,3}}?{_UNTIED}",
    rf"^{_USER}\b{_MAY}(?:work|run|build|compile)s? (?P<verb>without) {_IT}",
    rf"^{_USER}\b(?P<used>(?:no|zero)[ -](?:[\w-]+ ){{0,2}}(?P<verb>{_LINKS})\b.*)",
    rf"^{_USER}\bno (?P<used>.*?\b(?P<verb>{TRACES})\b.*)",
    rf"^{_USER}(?:^|(?<=[:,] )|(?<=\bwith )|(?<=\bhas )|(?<=\bso ))no {_IT}",
    # "A talks to B, not to C".
    r"^(?P<user>.+?(?:,| and| but)) (?:not|never) (?P<verb>(?:directly )?(?:to|on|from)) " + _IT,
    rf"^{_LEAD} (?P<contrast>instead of|rather than) {VERB} {_IT}",
)
_FORMS: dict[Kind, tuple[str, ...]] = {"alone": _ALONE, "only": _ONLY, "never": _NEVER}
_PATTERNS = [(kind, re.compile(e, re.IGNORECASE)) for kind in _FORMS for e in _FORMS[kind]]
_IS_IMPORT = re.compile(rf"(?i)\b(?:{_IMPORT}|{_LINKS}|imported|referenced|depend|knows?)|→")
_HINT = re.compile(
    r"(?i)\b(?:no|not|never|nothing|only|zero|avoid|keep|all|cannot|free|agnostic|independent"
    r"|ignorant|unaware|decoupled|isolated|allowed|forbidden|banned|private|exclusively"
    rf"|confine\w*|restrict\w*|{_STAYS}|owns|wraps|encapsulates|nowhere|internal|limits|without"
    r"|instead|rather)\b|n't|❌|🚫"
)
_REVERSE = re.compile(
    r"(?i)\b(?:not|never)(?: in)? (?:the )?(?:reverse|other way|vice[ -]versa|opposite|back$)"
    r"|\bthe (?:reverse|opposite) is (?:not|never|forbidden)"
)
_ALLOWS = re.compile(rf"(?i)^{_USER}\b(?:{_MODAL} )?(?:only )?{VERB} (?P<used>.+?)(?:,? but |, )?$")
_FROM_TO = re.compile(rf"(?i)\b{_LINKS} \w+ from {_LEAD} to (?P<used>.+?)(?:,? (?:but|and) |, )?$")
_MOST_CHARS = 400


class Relation(NamedTuple):
    kind: Kind
    user: str  # With all that precedes it in its sentence, if it opens the sentence.
    used: str  # With all that follows it.
    verb: str
    others: str = ""  # For `only`, what the rule calls the rest: "no other workspace crate".

    @property
    def is_import(self) -> bool:
        """Whether the verb can only mean an import, unlike "use"."""
        return bool(_IS_IMPORT.search(self.verb))

    @property
    def is_action(self) -> bool:
        """Whether it is about doing something, such as running queries, that takes a library."""
        return bool(
            re.fullmatch(r"(?i)(?:perform|do|doe|make|run|build|write|execute)s?", self.verb)
        )

    @property
    def is_strict(self) -> bool:
        """Whether even naming a type is against it. To "call" a thing takes more than that."""
        return self.is_import or self.verb.lower() in (
            "",
            "use",
            "uses",
            "used",
            "types",
            "confined",
        )


def relations_in(sentence: str, previous: str) -> Iterator[Relation]:
    """The readings of a sentence, the most particular first."""
    if len(sentence) > _MOST_CHARS or not _HINT.search(sentence):
        return
    blanked = masked(sentence)
    if reverse := _REVERSE.search(blanked):
        said = sentence[: reverse.start()] or previous[:_MOST_CHARS]
        if found := _FROM_TO.search(masked(said)) or _ALLOWS.search(masked(said)):
            yield Relation(
                "never", group(found, "used", said), group(found, "user", said), "import"
            )
    for kind, pattern in _PATTERNS:
        if found := pattern.search(blanked):
            user, used, verb, others = (
                group(found, each, sentence) for each in ("user", "used", "verb", "others")
            )
            # In "A uses B instead of calling C", the subject is what the sentence opens with.
            user += " and" if found.groupdict().get("contrast") else ""
            yield Relation(kind, user, used, verb, others)


def group(found: re.Match[str], name: str, text: str) -> str:
    """A group of a match in the masked text, as the text itself has it."""
    has_it = name in found.re.groupindex and found[name]
    return text[slice(*found.span(name))].strip() if has_it else ""
