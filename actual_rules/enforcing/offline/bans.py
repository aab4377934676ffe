"""Reading a prohibition: which pieces of code it bans outright, and in what sense."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from actual_rules.enforcing.drafts import Confidence
from actual_rules.enforcing.offline.clauses import CODE, Clause, code_in, masked
from actual_rules.enforcing.offline.limits import QUALIFIER

_VERBS = {
    "import": r"import(?:ing|s)?(?: directly)?(?: from)?|depend(?:ing)? on|install|from",
    "edit": r"(?:hand[- ]?)?(?:edit|modify|touch|change|alter|update|rewrite)(?:ing)?",
    "create": r"create|creating|commit|check in|track",
    "run": r"run|running|execute",
    "use": r"use|using|call|calling|invoke|add|adding|introduce|reach for|rely on|leave|include"
    r"|write|throw|raise|catch|access|read(?: from)?|reference|instantiate|construct|declare"
    r"|define|set|apply|enable|resort to|fall back to|hardcode|ship|allow|go through|pass(?= `-)"
    r"|(?:bypass|suppress|silence|disable|block|log|debug|cast|sleep|wait|exit)"
    r"(?: [\w-]+){0,3}? (?:with|using|via)",
}
_ADVERBS = r"(?:(?:ever|directly|manually|just|simply|also) )*"
_ADJECTIVES = (
    r"(?:(?:the|a|an|any|raw|bare|direct|native|plain|built-?in|stdlib|standard|library|manual"
    r"|legacy|deprecated|old|global|inline|new|blocking|explicit|generic|synchronous|naive|ad-?hoc"
    r"|stray|leftover|hard-?coded|standalone|separate|custom|untyped|unsafe|broad|catch-all|debug"
    r"|use of|calls? to|imports? (?:of|from)|(?:generated )?(?:files?|code|anything) (?:in|under)"
    r"|(?-i:[A-Z])[\w.#]*(?:'s)?) )*"
)
_VERB = "|".join(f"(?P<{name}>{words})" for name, words in _VERBS.items())
_INSTANCES = r"(?P<instances>(?:[\w-]+ ){1,5}(?:like|such as|e\.g\.,?|including) (?:the )?)?"
_LEAD = re.compile(rf"{_ADVERBS}(?:(?:{_VERB}):? )?{_ADJECTIVES}{_INSTANCES}(?=`)", re.IGNORECASE)
# Words after a term that only say what sort of thing it is.
_SORT = (
    r"(?:[ ,]+(?:functions?|methods?|calls?|types?|attributes?|elements?|tags?|helpers?|macros?"
    r"|statements?|keywords?|operators?|packages?|librar(?:y|ies)|modules?|crates?|class(?:es)?"
    r"|hooks?|decorators?|annotations?|apis?|files?|folders?|director(?:y|ies)|flags?|commands?"
    r"|comments?|directives?|props?|propert(?:y|ies)|objects?|imports?|components?|utilit(?:y|ies)"
    r"|syntax|blocks?|loops?|casts?|assertions?|usage|namespace|access|debugging|suppressions?"
    r"|directly|manually|anywhere|ever|yet|anymore|here|etc|alone)\b\.?)*"
)
_TERMS = re.compile(
    rf"(?P<terms>{CODE}(?:{_SORT}(?:\s*[,/]\s*|,? (?:or|and"
    rf"|nor) ){_ADJECTIVES}{CODE})*)(?P<sort>{_SORT})",
    re.IGNORECASE,
)
# In "Pass `a`, not `b`", only passing `b` there is banned.
_NARROW_VERB = re.compile(
    r"(?:^|: )(?:always )?(?:pass|mock|store|name|put|place|accept|take|wrap|test|assert|check"
    r"|compare|return|inject|expose|keep|say|spell|target|key|set)\b[^:]*$",
    re.IGNORECASE,
)
# What an aside such as "no raw queries (`db.execute`)" must hold to be more than a sample.
_API = re.compile(r"[\w$]\.[\w$]|\w\(|::|^[@<]")


class Ban(NamedTuple):
    terms: list[str]
    verb: str  # A key of `_VERBS`, or nothing.
    sort: str  # What the rule calls the terms: "package", "directly".
    rest: str  # The words after that.
    confidence: Confidence
    is_whole: bool  # Whether the terms are all that the clause bans.


def ban_in(clause: Clause, packages: Mapping[str, str]) -> Ban | None:
    """The code that a clause bans outright. "Don't mock `db`" bans no use of `db`.

    `packages` are the dependencies that a rule may name without backticks, by their plain names.
    """
    text = clause.text if "`" in clause.text else _with_packages(clause.text, packages)
    blanked = masked(text)
    lead = _LEAD.match(blanked)
    found = lead and _TERMS.match(blanked, lead.end())
    if not (lead and found) or (clause.is_contrast and _NARROW_VERB.search(clause.before)):
        return None
    terms, rest = code_in(text[found.start() : found.end("terms")]), text[found.end() :].strip()
    if clause.is_contrast and rest.startswith("for ") and re.search(r"`, `", blanked):
        terms, rest = terms[:1], ""  # In "`a`, not `b`, `c` for d", the list goes on with wishes.
    # Another noun makes the term an adjective, as in "no `Dto` suffix".
    if rest and not (QUALIFIER.match(rest) or re.match(r"[,:/]|(?:or|and)\b", rest)):
        return None
    if clause.is_example:
        terms = list(filter(_API.search, terms)) if not code_in(clause.before) else []
    verb = next((name for name in _VERBS if lead[name]), None) or _verb_before(clause)
    is_whole = not (lead["instances"] or re.match(r",|(?:or|and)\b", rest) or clause.is_example)
    confidence: Confidence = "guess" if clause.is_example else "sure"
    return Ban(terms, verb, found["sort"].lower(), rest, confidence, is_whole)


def _verb_before(clause: Clause) -> str:
    names = ("import", "edit", "run") if clause.is_contrast else ()
    used = (n for n in names if re.search(rf"(?i)(?:^|: |always )(?:{_VERBS[n]})\b", clause.before))
    return next(used, "")


def _with_packages(text: str, packages: Mapping[str, str]) -> str:
    """Only where a package must be meant: many are named with plain words, such as `request`."""

    def marked(word: re.Match[str]) -> str:
        package = packages.get(re.sub(r"[\W_]|js$", "", word[0].lower()))
        is_name = not word[0].islower() or not word[0].isalpha() or is_about_packages
        return f"`{package}`" if package and is_name else word[0]

    is_about_packages = bool(
        re.fullmatch(r"(?:use|import|from|depend on) [\w.-]+(?: directly)?", text)
    )
    return re.sub(r"[A-Za-z][\w.-]*\w", marked, text)
