"""The marks that a rule's words ask for: a modifier, an annotation, a base, a parameter, a name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.code_terms import literal
from actual_rules.enforcing.offline.declarations import Part, Trait
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.enforcing.offline.styles import STYLE, STYLES, unquoted

_MODIFIER = (
    r"sealed|internal|public|private|protected|partial|static|abstract|readonly|async|virtual"
    r"|required|record|struct|pub(?:\((?:crate|super)\))?"
)
_MODIFIERS = re.compile(rf"(?:(?:{_MODIFIER}|class|def|fn|function)(?: |$))+")
# What prose says without backticks, after a verb such as "be".
_BARE = re.compile(
    r"(?i)\b(?:be|is|are|as|create|use|declare"
    r"|(?:make|mark|keep)(?: \w+){0,3}? \w+s)"
    r" (?:always |all |an? |immutable |C# |positional )*(?P<words>(?:(?:sealed|internal|public"
    r"|partial|static|readonly|async(?:hronous)?|records?|frozen|dataclass(?:es)?)\b"
    r"(?:,? and |,? )?)+)"
)
_SPELT = {"records": "record", "asynchronous": "async", "dataclasses": "@dataclass"}
_SPELT |= {"dataclass": "@dataclass", "frozen": "@dataclass(frozen=True)"}
_JOINT = r"(?:,? (?:or|and) |, ?| ?/ ?| \+ )(?:(?:an?|the|with|from) )?"
_RUN = re.compile(rf"{CODE}(?:{_JOINT}{CODE}){{0,8}}")
_FILLER = (
    r"(?: (?:an?|the|our|its|their|both|either|one of|at least|explicit(?:ly)?|optional|shared"
    r"|common|custom|appropriate|proper|standard|own|only|directly|always|also|first|\w+'s"
    r"|base(?: class)?|abstract|generic|[A-Z]\w+))* $"
)
# The words before a mark, by the part of a declaration that they put it in.
_VERBS: dict[str, str] = {
    "prefix": r"(?:start|begin)\w*(?: [\w-]+){0,4}? with|prefix\w*(?: [\w-]+){0,4}?(?: with| by)?",
    "suffix": r"end(?:s|ing)?(?: [\w-]+){0,4}? (?:with|in)"
    r"|(?:suf|post)fix\w*(?: [\w-]+){0,4}?(?: with| by)?",
    "base": r"(?:inherit|deriv)\w*(?: from)?|extend\w*|subclass\w*(?: of)?|implement(?:s|ing)?"
    r"|based on|built on",
    "annotation": r"(?:decorat|annotat|mark|tagg?)\w*(?: [\w-]+){0,4}?",
    "parameter": r"tak(?:es?|ing)|accept\w*|receiv\w+|inject\w*",
    "returns": r"return(?:s|ing)?(?: type)?",
    "name": r"nam(?:ed?|es|ing)(?: [\w-]+){0,4}?:?|called|(?:pattern|convention|form(?:at)?):?",
    "mention": r"call\w*|run\w*|invok\w+|wrap\w*(?: [\w-]+){0,4}? (?:in|with|by)|go(?:es)? through"
    r"|(?:guard|protect|follow|validat|check|authenticat)\w*(?: [\w-]+){0,3}? (?:by|with|via|using)"
    r"|check\w*|defin\w+|declar\w+|overrid\w+|set\w*|specif\w+|pass\w*|provid\w+|export\w*"
    r"|includ\w+|contain\w*|ha(?:s|ve)|need\w*|requir\w+|carr\w+|gets?|add|apply|put|give\w*"
    r"|import\w*|chain|append|depend\w* on|comes? with|(?:scop|filter)\w* by|enable|open\w* with",
    "use": r"us(?:es?|ing)|with|via|through|be|is|are|as",
}
_VERB_PATTERNS = {name: re.compile(rf"\b(?i:{verb}){_FILLER}") for name, verb in _VERBS.items()}
_NOUN = re.compile(
    r"[ -](?:as (?:an?|the|its|their) (?:\w+ )?)?(?:(?P<prefix>prefix)|(?P<suffix>(?:suf|post)fix)"
    r"|(?P<name>naming|name pattern)|(?P<base>base class|mixin)"
    r"|(?P<annotation>decorator|annotation|derive)"
    r"|(?P<parameter>parameter|param|argument)|(?P<returns>return type))"
)
_ANNOTATION = re.compile(r"(?:@|#?\[)(?P<name>[A-Za-z_][\w.:]*)(?:[(<](?P<inner>.*)[)>])?\]?")
_GAP = re.compile(r"<[\w -]+>|\{[\w -]+\}|\[[\w |-]+\]|\*|…|\.\.\.|Xxx|XXX|xxx|Xyz|Foo(?![a-z])")
_GENERIC = re.compile(r"[A-Z]\w+[<\[].*[>\]]")
_NAME = re.compile(
    r"(?:await |new |[&.:]|mut |self\.|this\.)*([A-Za-z_$][\w$]*(?:(?:\.|::|-)\w+)*)"
)
_FILE_NAME = re.compile(r".*/.*|.*\.(?:[jt]sx?|py|rs|cs|md|json|toml|ya?ml|sql|s?css)")
_LINE = re.compile(r"""["']use |use (?:client|server|strict)|#|//|/\*|(?:from|import|using) \S""")
_HEADER = re.compile(
    r"(?i)\b(?:licen[sc]e|copyright|SPDX|[AL]?GPL|MIT|Apache)(?: [\w-]+)? (?:header|notice|banner)"
)
_AFFIX = r"""(?:["']\w+["']|[A-Z]\w*|underscore|\w+(?=/)|(?<=/)\w+)"""
_AFFIXES = rf"(?P<words>{_AFFIX}(?:(?:, |,? or |/){_AFFIX}){{0,6}})(?![\w`]| licen| header)"
_BARE_AFFIXES = [
    re.compile(
        r"\b(?i:(?:pre|suf)fix\w*|start\w*|begin\w*|end(?:s|ing)?)(?: [\w-]+){0,3}? (?:with|in|by) "
        rf"(?:an? |the )?(?:leading |single |capital |letter )*{_AFFIXES}"
    ),
    re.compile(rf"(?<=[a-z:,] )(?![a-z]+/){_AFFIXES}(?=[ -](?:pre|suf)fix\b)"),
]
_SETTING = re.compile(r"""(\w+) ?[=:] ?([Tt]rue|[Ff]alse|["'][\w-]+["'])""")
_DOC = re.compile(
    r"(?i)\b(?:[jt]sdoc|docstrings?|(?:xml )?doc(?:umentation)? comments?|xml docs?)\b"
)
_LOOKBACK = 90


class Mark(NamedTuple):
    """A declaration has the mark if it has any one of its traits."""

    traits: tuple[Trait, ...]
    words: tuple[str, ...]  # A file with the mark has one of these.
    terms: tuple[str, ...]  # As the rule writes them.
    verb: str
    span: tuple[int, int]
    style: str = ""  # The letter case that it is, if it is one.

    @property
    def part(self) -> Part:
        return self.traits[0].part

    @property
    def is_setting(self) -> bool:
        return self.part in ("mention", "parameter") and bool(
            re.match(r"\w+(?:=|: )", self.terms[0])
        )

    @property
    def is_line(self) -> bool:
        return self.part == "mention" and _LINE.match(self.terms[0]) is not None


def with_marks_quoted(text: str) -> str:
    """Authors often leave the backticks off an affix, and put them on the name of a style."""

    def quoted(found: re.Match[str]) -> str:
        words = found["words"]
        affixes = re.findall(r"\w+", words.replace(" or ", " ").replace("underscore", "_"))
        return found[0].replace(words, " or ".join(f"`{each}`" for each in affixes))

    text = unquoted(text)
    for pattern in _BARE_AFFIXES:
        if (found := pattern.search(text)) and "§" not in masked(text)[slice(*found.span())]:
            text = text[: found.start()] + quoted(found) + text[found.end() :]
    return text


def marks_in(text: str) -> list[Mark]:
    blanked, marks = masked(text), list[Mark]()
    for found in _BARE.finditer(blanked):
        words = [each for each in re.findall(r"\w+", found["words"].lower()) if each != "and"]
        for term in (_SPELT.get(each, each) for each in words):
            marks += _marks([term], "use", found.span("words"))
    if (header := _HEADER.search(blanked)) and not any(map(_LINE.match, code_in(text))):
        trait = Trait("mention", "(?i)copyright|licen[sc]e|SPDX")
        marks.append(
            Mark((trait,), ("opyright", "icense", "SPDX"), ("# header",), "mention", header.span())
        )
    if doc := _DOC.search(blanked):
        tags = [
            each
            for each in code_in(text)
            if re.fullmatch(r"@\w+|<\w+>|# \w+|(?:\.\. )?\w+::?", each)
        ]
        words = [each.removesuffix(">") for each in tags] or [""]
        return [
            Mark((Trait("doc", re.escape(e) or "."),), (e,), (e,), "mention", doc.span())
            for e in words
        ]
    if len(styles := list(STYLE.finditer(blanked))) == 1:
        style = styles[0].lastgroup or ""
        trait = Trait("name", f"^(?:{STYLES[style].name})$")
        marks.append(Mark((trait,), ("",), (style,), "name", styles[0].span(), style))
    for run in _RUN.finditer(blanked):
        written = text[run.start() : run.end()]
        noun = _NOUN.match(blanked, run.end())
        lead = blanked[max(0, run.start() - _LOOKBACK) : run.start()]
        verbs = (name for name, pattern in _VERB_PATTERNS.items() if pattern.search(lead))
        verb = (noun and noun.lastgroup) or next(verbs, "")
        if verb in ("use", "") and re.match(r"`\w+=", written):
            verb = "mention"  # A setting is there to be set.
        for terms in _alternatives(written):
            marks += _marks(terms, verb, run.span())
    return sorted(marks, key=lambda each: each.span)


def name_pattern(template: str) -> str | None:
    """What a name such as `<Thing>Service` or `use*` stands for."""
    pieces = _GAP.split(template.removesuffix("()"))
    if len(pieces) < 2 or not re.fullmatch(r"\w+", "".join(pieces)):
        return None
    return ("^" + r"\w*".join(pieces) + "$").removeprefix(r"^\w*").removesuffix(r"\w*$")


def last_word(term: str) -> str:
    found = _NAME.match(term.lstrip("@#[<"))
    return re.split(r"\.|::", found[1])[-1] if found else ""


def _alternatives(run: str) -> Iterator[list[str]]:
    """ "`a` and `b` or `c`" asks for two things, and "`a`, `b` or `c`" for one."""
    start = 0
    for blanked in re.split(r"(?= and | \+ )", masked(run)):
        terms, start = code_in(run[start : start + len(blanked)]), start + len(blanked)
        yield from [terms] if re.search(r" or |/", blanked) else ([each] for each in terms)


def _marks(terms: list[str], verb: str, span: tuple[int, int]) -> Iterator[Mark]:
    readings = [list(_traits(each.strip(), verb)) for each in terms]
    if not all(readings):
        return
    # One term may ask for several things, as `internal sealed` does.
    groups = [[each] for each in readings[0]] if len(terms) == 1 else [[e[0] for e in readings]]
    for group in groups:
        traits, words = zip(*group, strict=True)
        yield Mark(traits, words, tuple(terms), verb, span)


def _traits(term: str, verb: str) -> Iterator[tuple[Trait, str]]:
    is_naming = verb in ("prefix", "suffix", "name")
    if _MODIFIERS.fullmatch(term) and not is_naming:
        for word in re.findall(_MODIFIER, term):
            yield Trait("modifier", re.escape(word)), word
    elif (found := _ANNOTATION.fullmatch(term)) and not found["name"].isupper():
        yield from _annotation(found["name"], found["inner"] or "")
    elif _LINE.match(term):
        line = _GAP.split(term.rstrip(";"))[0].strip()
        yield from (
            [(Trait("mention", literal(line)), max(words, key=len))]
            if (words := re.findall(r"\w{3,}", line))
            else ()
        )
    elif _FILE_NAME.fullmatch(term) and not re.search(r"[ (]", term):
        return
    elif (
        (pattern := name_pattern(term))
        and (is_naming or verb in ("use", ""))
        and not _GENERIC.fullmatch(term)
    ):
        yield Trait("name", pattern), max(_GAP.split(term), key=len)
    elif is_naming and (affix := _affix(term, verb)):
        yield affix
    elif word := last_word(term):
        yield from _named(term, word, verb)


def _annotation(name: str, inner: str) -> Iterator[tuple[Trait, str]]:
    word = re.split(r"\.|::", name)[-1]
    if name == "derive":
        derived = re.findall(r"(\w+)\s*(?:,|$)", inner)
        yield from ((Trait("base", rf"\b{each}\b"), each) for each in derived)
        return
    own = rf"\b{re.escape(word)}(?:Attribute)?\b" if word[:1].isupper() else rf"\b{word}\b"
    # A setting is meant, but its value may be a sample. So each is a mark, for the code to judge.
    settings = re.findall(r"(\w+) ?= ?", inner) or re.findall(r"^[a-z]+(?:_[a-z]+)+$", inner)
    for setting in settings:
        yield Trait("annotation", rf"(?s){own}.*\b{setting}\b"), setting
    for setting, value in _SETTING.findall(inner):
        yield Trait("annotation", rf"(?s){own}.*\b{setting} ?= ?{literal(value)}"), setting
    if not settings and word:
        yield Trait("annotation", own), word


def _affix(term: str, verb: str) -> tuple[Trait, str] | None:
    if pattern := name_pattern(term):
        return Trait("name", pattern), max(_GAP.split(term), key=len)
    affix = term.strip("-")
    if not re.fullmatch(r"[\w$]+", affix) or verb == "name":
        return None
    if verb == "suffix":
        return Trait("name", f"{re.escape(affix)}$"), affix
    # The `I` of `Item` is no prefix, nor is the `is` of `issue`.
    after = "" if affix.endswith("_") else "(?:[A-Z0-9_]|$)"
    return Trait("name", f"^{'' if affix[0] == '_' else '_?'}{re.escape(affix)}{after}"), affix


def _named(term: str, word: str, verb: str) -> Iterator[tuple[Trait, str]]:
    if verb == "name":
        return
    if assigned := re.match(r"(?:const|let|var) [^=]+= ?(.+)", term):
        word = last_word(assigned[1])
    is_open = re.match(r"\w+(?:\*|…|Xxx)", term)
    word = word.removesuffix("Xxx")
    exact = rf"\b{literal(word)}" + (r"[A-Z_]" if is_open else r"\b")
    is_type = word[:1].isupper() and not term.endswith(")")
    if not word:
        return
    if verb == "annotation":
        yield Trait("annotation", exact), word
    elif verb == "base" and is_type:
        yield Trait("base", exact), word
    elif verb == "returns" and not term.endswith(")"):
        # A team's own alias, such as `ApiResult`, is as good.
        yield Trait("returns", exact.removeprefix(r"\b")), word
    elif verb == "parameter":
        yield Trait("parameter", f"(?i){exact}"), word[1:]
    elif len(word) > 2:
        yield Trait("mention", exact), word
    if verb != "parameter" and (setting := _SETTING.fullmatch(term)):
        yield Trait("mention", rf"\b{setting[1]}\s*[=:]\s*{literal(setting[2])}"), word
    # In `Depends(current_user)` the argument is what matters.
    if inner := re.search(r"\w\(([a-z]+(?:_[a-z]+|[A-Z][a-z]+)+)\)", term):
        yield Trait("mention", rf"\b{inner[1]}\b"), inner[1]
