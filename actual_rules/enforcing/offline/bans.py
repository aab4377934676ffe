"""Reading a prohibition: which pieces of code it bans outright, and in what sense."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from actual_rules.enforcing.drafts import Confidence, lowest
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.limits import QUALIFIER
from actual_rules.enforcing.offline.rewording import CODE

_VERBS = {
    "import": r"import(?:ing|s)?(?: directly)?(?: from)?|from",
    "depend": r"depend(?:s|ing)? on|install|(?:bring|pull) in"
    r"|(?:(?:add|take|have|introduce) )?(?:an? |any |no )?dependenc(?:y|ies) on",
    "edit": r"(?:hand[- ]?)?(?:edit|modify|touch|change|alter|update|rewrite)(?:ing)?"
    r"|(?:make )?(?:manual )?(?:edits|changes) (?:to|in)",
    "create": r"create|creating|commit|check in|track",
    "run": r"run|running|execute",
    "construct": r"instantiat(?:e|ing)|construct(?:ing)?|new up",
    # These ban one use of a name.
    "raise": r"throw(?:s|ing)?|rais(?:es?|ing)",
    "catch": r"catch(?:ing)?",
    "return": r"return(?:s|ing)?(?! with)",
    "accept": r"accept(?:s|ing)?|take(?= `)|inject(?:ing)?",
    "extend": r"extend(?:s|ing)?|subclass(?:ing)?|(?:inherit|derive)(?:s|ing)? from",
    "use": r"use|using|call|calling|invoke|add|adding|introduce|reach for|rely on|leave|include"
    r"|write|access|read(?: from)?|reference|declare"
    r"|[a-z]+ or (?:use|call)|contain|spawn|emit|put|sprinkle|employ"
    r"|define|set|apply|enable|resort to|fall back to|hardcode|ship|allow|go through"
    r"|spell(?:ing)? out|(?:(?:bypass|suppress|silence|disable|block)(?: [\w-]+){0,3}?"
    r"|log|debug|cast|sleep|wait|exit) (?:with|using|via)",
}
_ADVERBS = r"(?:(?:ever|directly|straight|manually|just|simply|also) ){0,2}"
_ADJECTIVES = (
    r"(?:(?:the|a|an|any|raw|bare|direct|native|plain|built-?in|stdlib|standard|library|manual"
    r"|legacy|deprecated|old|global|inline|new|blocking|explicit|generic|synchronous|naive|ad-?hoc"
    r"|stray|leftover|hard-?coded|standalone|separate|custom|untyped|unsafe|broad|catch-all|debug"
    r"|us(?:e|age)s? of|calls? to|imports? (?:of|from)"
    r"|(?:generated )?(?:files?|code|anything) (?:in|under)"
    r"|(?-i:[A-Z])[\w.#]*(?<!ing)(?:'s)?) ){0,4}"
)
_VERB = "|".join(f"(?P<{name}>{words})" for name, words in _VERBS.items())
_PLAIN = rf"(?!{QUALIFIER.pattern})[\w-]+"
_PLAIN_ITEM = rf"{_PLAIN}(?: {_PLAIN})?"
_LEAD = re.compile(
    rf"{_ADVERBS}(?:(?:{_VERB})(?:(?: or |/)[a-z]+)?:? )?{_ADVERBS}{_ADJECTIVES}(?:"
    # "blocking calls such as `a`", "macros or `a`", "needless `a`", "build SQL with `a`".
    r"|(?P<instances>(?:[\w-]+ ){0,4}[\w-]+(?::|,? (?:like|such as|e\.g\.,?|including)) (?:the )?)"
    rf"|(?P<items>(?:{_PLAIN_ITEM}(?:,|,? or) ){{1,4}}){_ADJECTIVES}"
    rf"|(?P<some>{_PLAIN_ITEM} )|(?P<purpose>(?:{_PLAIN} ){{1,5}}(?:with|using|via) ))(?=`)",
    re.IGNORECASE,
)
# Words after a term that only say what sort of thing it is.
_SORT = (
    r"(?:[ ,]+(?:functions?|methods?|calls?|types?|attributes?|elements?|tags?|helpers?|macros?"
    r"|statements?|keywords?|operators?|packages?|librar(?:y|ies)|modules?|crates?|class(?:es)?"
    r"|hooks?|decorators?|annotations?|apis?|files?|folders?|director(?:y|ies)|flags?|commands?"
    r"|comments?|directives?|props?|propert(?:y|ies)|objects?|imports?|components?|utilit(?:y|ies)"
    r"|syntax|blocks?|loops?|casts?|assertions?|usage|namespace|access|debugging|suppressions?"
    r"|dependenc(?:y|ies)|variables?|constructors?|expressions?|instances?|literals?|traits?"
    r"|wrappers?|built-?ins?|chains?|alias(?:es)?|clients?|singletons?|globals?|interfaces?"
    r"|parameters?|arguments?|barrels?|patterns?|options?|exceptions?|checks?|markers?|derives?"
    r"|(?<=` )code|(?:your|it|them)sel(?:f|ves)"
    r"|by hand|directly|manually|anywhere|ever|yet|anymore|here|etc|alone)\b\.?){0,4}"
)
_TERMS = re.compile(
    rf"(?P<terms>{CODE}(?:{_SORT}(?:\s*[,/]\s*|(?P<items>(?:, {_PLAIN_ITEM}){{0,4}}?)"
    rf",? (?:or|and|nor) ){_ADJECTIVES}{CODE})*)(?P<sort>{_SORT})"
    rf"(?: from (?:the )?(?P<source>{CODE}){_SORT})?",
    re.IGNORECASE,
)
_TAKEN_FROM = re.compile(rf"((?:{CODE}(?:, |,? and |/)?)+)(?: \w+)? from (?:the )?{CODE}$")
# In "Pass `a`, not `b`", only passing `b` there is banned.
_NARROW_VERB = re.compile(
    r"(?:^|[:,] )(?:always )?(?:pass|mock|store|name|put|place|wrap|test|assert|check"
    r"|compare|expose|keep|say|spell|target|key|set)\b(?![^:`]*\b(?:with|using|via) `)[^:]*$",
    re.IGNORECASE,
)
_NO_USE = re.compile(
    r"(?i)(?:mock|stub|patch|wrap|replace|confuse|mix|combine|start|end|prefix|name|test|re-?\w+)\b"
)
# What an aside such as "no raw queries (`db.execute`)" must hold to be more than a sample.
_API = re.compile(r"[\w$]\.[\w$]|\w\(|::|^[@<]|^#?\[\w|_\w+_")
# Products are spelt like this too, so it is only a guess that one is code.
_TYPE_NAME = re.compile(
    r"(?<![\w./-])(?!NuGet|GitHub|\w*(?:Script|Case))((?:[A-Z][a-z]+?){2,})(?:(?<!s)s)?(?![\w./-])"
)
_CLASS = re.compile(r"(?:\w+(?:\.|::))*[A-Z]\w*[a-z]\w*")
_ERROR = re.compile(r"\b\w*(?:Error|Exception)\b")
_LIST_OF_NAMES = re.compile(r"([\w.:]+[.:])\{([\w, ]+)\}")
_SHARED_PREFIX = re.compile(r"(?<!/)(?<!/ )`([\w.:]+[.:])(\w+`(?: ?/ ?`\w+`)+)")
_WORD = re.compile(r"\w+")
# "Keys must be passed in, never read from `env`" and "Never fall back to `env`" are of some values.
_OF_SOME_VALUES = re.compile(r"(?i)\b(?:be|is|are) \w+ed\b.*\bread from |\bfall back to ")
_AFTER_PACKAGE = re.compile(
    rf"$|[,/]| (?:or|and|directly|librar|package|crate|primitives|{QUALIFIER.pattern})"
)


class Ban(NamedTuple):
    terms: list[str]
    verb: str  # A key of `_VERBS`, or nothing.
    sort: str  # What the rule calls the terms: "package", "directly".
    rest: str  # The words after that.
    confidence: Confidence
    is_whole: bool  # Whether the terms are all that the clause bans.
    source: str = ""  # The module that they must not come from, if others may provide them.


def ban_in(clause: Clause, packages: Mapping[str, str]) -> Ban | None:
    """The code that a clause bans outright. "Don't mock `db`" bans no use of `db`.

    `packages` are the dependencies that a rule may name without backticks, by their plain names.
    """
    text = clause.text if "`" in clause.text else _with_packages(clause.text, packages)
    is_unmarked = "`" not in text
    text = _TYPE_NAME.sub(r"`\1`", text) if is_unmarked else text
    blanked = masked(text)
    lead = _LEAD.match(blanked)
    found = lead and _TERMS.match(blanked, lead.end())
    if not (lead and found):
        return None
    own_verb = next((name for name in _VERBS if lead[name]), None)
    if clause.is_contrast and not own_verb and _NARROW_VERB.search(clause.before):
        return None
    terms = _names_in(text[slice(*found.span("terms"))])
    rest = text[found.end() :].strip()
    if clause.is_contrast and rest.startswith("for ") and re.search(r"`, `", blanked):
        terms, rest = terms[:1], ""  # In "`a`, not `b`, `c` for d", the list goes on with wishes.
    if clause.is_contrast and (lead["instances"] or "").endswith(": "):
        return None  # In "Use A instead of B: `c`", the list may as well be of A.
    is_dependency = rest.startswith("as a dependency")
    # Another noun makes the term an adjective, as in "no `Dto` suffix".
    if rest and not (QUALIFIER.match(rest) or re.match(r"[,:/]|(?:or|and)\b", rest)):
        return None
    if clause.is_example:
        terms = list(filter(_API.search, terms)) if not code_in(clause.before) else []
    verb = own_verb or _verb_before(clause)
    verb = "depend" if is_dependency else verb
    if verb == "create" and re.search("instance|object|yourself|directly", found["sort"]):
        verb = "construct" if all(map(_CLASS.fullmatch, terms)) else verb
    if verb in ("", "use") and all(map(_ERROR.fullmatch, terms)) and _ERROR.search(clause.before):
        verb = "raise"
    if lead["some"] or lead["purpose"]:
        is_use = verb == "use" if lead["some"] else not _NO_USE.match(text)
        terms = [each for each in terms if is_use and _API.search(each)]
    source = text[slice(*found.span("source"))].strip("`")
    # "Import `A` from `b`, not `c`" leaves the rest of `c` alone.
    if (clause.is_contrast or verb == "import") and not source and len(terms) == 1:
        taken = _TAKEN_FROM.search(clause.before[-200:])
        if taken and (lead["import"] or "/" in terms[0] or _verb_before(clause) == "import"):
            terms, source = code_in(taken[1]), terms[0]
    has_more = lead["instances"] or lead["items"] or found["items"] or clause.is_example
    is_whole = not (has_more or re.match(r",|(?:or|and)\b", rest))
    is_narrower = lead["some"] or lead["purpose"] or _is_narrowed(lead["instances"], verb)
    # What a function takes and returns is mostly said of some functions only.
    confidence: Confidence = "plausible" if verb in ("return", "accept") else "sure"
    is_sample = bool(lead["instances"]) and not lead["instances"].endswith(": ")
    is_loose = (is_sample or "access" in found["sort"]) and not all(map(_is_name, terms))
    is_loose |= bool(_OF_SOME_VALUES.search(f"{clause.before[-200:]} {lead[0]}"))
    confidence = lowest(confidence, "likely") if is_loose else confidence
    confidence = "guess" if is_unmarked or clause.is_example or is_narrower else confidence
    return Ban(terms, verb, found["sort"].lower(), rest, confidence, is_whole, source)


def _is_name(term: str) -> bool:
    """A sample that is no name of an API, such as a CSS class, may be right for other purposes."""
    return bool(_API.search(term) or re.search("[a-z][A-Z]|!$", term))


def _names_in(terms: str) -> list[str]:
    """Both "`a::{b, c}`" and "`a::b` / `c`" are `a::b` and `a::c`."""
    terms = _SHARED_PREFIX.sub(
        lambda each: f"`{each[1]}{{{','.join(_WORD.findall(each[2]))}}}`", terms
    )
    lists = ((term, _LIST_OF_NAMES.fullmatch(term)) for term in code_in(terms))
    return [
        name
        for term, found in lists
        for name in ([found[1] + each for each in _WORD.findall(found[2])] if found else [term])
    ]


def _is_narrowed(instances: str | None, verb: str) -> bool:
    """Whether the words before "such as" ban less than every use of what follows."""
    words = (instances or "").replace("such as", "")
    return bool(QUALIFIER.search(words) or (not verb and _NO_USE.match(words)))


def _verb_before(clause: Clause) -> str:
    names = (
        ("import", "edit", "run", "raise", "catch", "return", "accept", "extend")
        if clause.is_contrast
        else ()
    )
    used = (n for n in names if re.search(rf"(?i)(?:^|: |always )(?:{_VERBS[n]})\b", clause.before))
    return next(used, "")


def _with_packages(text: str, packages: Mapping[str, str]) -> str:
    """Only where a package must be meant: many are named with plain words, such as `request`."""

    def marked(word: re.Match[str]) -> str:
        package = packages.get(re.sub(r"[\W_]|js$", "", word[0].lower()))
        is_name = not word[0].islower() or not word[0].isalpha() or is_about_packages
        # In "React components", the package only says which things are meant.
        is_name &= bool(_AFTER_PACKAGE.match(text, word.end()))
        return f"`{package}`" if package and is_name else word[0]

    is_about_packages = bool(
        re.fullmatch(r"(?:use|import|from|depend on) [\w.-]+(?: directly)?", text)
    )
    return re.sub(r"[A-Za-z][\w.-]*\w", marked, text)
