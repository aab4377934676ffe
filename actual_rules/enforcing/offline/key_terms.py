"""The words of a clause that carry its meaning, with inflections and synonyms made alike."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from Stemmer import Stemmer

from actual_rules.enforcing.offline.clauses import Clause, masked

_ENGLISH = Stemmer("english", 0)
_TOKEN = re.compile(r"(?<=`)[^\w`\s]{1,4}(?=`)|[=!]==?|\?[?.](?=\S)|&&|\.\./|[&*|]|\w+(?:'\w+)?")
# Words that leave a rule's meaning as it is.
_FILLER = """
a an the any all every each our your their its it them this that these those we you i please always
ever must should shall will can may do does is are be been being has have had get need require
required mandatory supposed want make sure ensure keep remember try stick use usage prefer
preferred favor favour add write written put place leave left include contain call invoke introduce
create define declare apply commit ship carry come go live belong give provide specify rely reach
resort fall back employ adopt follow mark set stay remain enforce done of to in on at for with from
as by via into inside within through across throughout and or nor but when whenever where wherever
if possible also too just simply even both either there here new existing own directly explicitly
explicit strictly consistently properly proper appropriate entirely completely fully full really
very overly actually simple anywhere everywhere generally typically usually modern standard good
clear code codebase project repo thing something anything everything kind sort take spell handle
handling work run build statement keyword operator syntax clause expression declaration directive
macro annotation decorator based like such etc e g python typescript ts javascript js rust c net
dotnet react
"""
# The first of each line stands for the rest. A phrase is joined by `-`.
_SYNONYMS = """
error exception err failure
throw raise
parameter param argument arg
function method fn func def
variable var
swallow ignore suppress suppression silence discard eat mute hide throw-away turn-off
raw bare plain naked
generic general broad blanket base catch-all
wildcard star glob
nested nest chained
hardcode hard-code hard-coded hardcoded inline-literal
docstring doc-comment documentation-comment documentation document docs doc rustdoc jsdoc tsdoc
typehint type-hint type-annotation annotate annotated
public pub
log logger logging
secret credential api-key password
sync synchronous blocking
async asynchronous
color colour
dict dictionary
bool boolean
config configuration
dependency dep
env environment
db database
skip disable
lint linter
sleep delay
id identifier
index indices
concatenate concatenation concat interpolate interpolation splice
mutate modify
circular cyclic cyclical
placeholder stub
reexport re-export
timezone time-zone tz
nonnull non-null
ternary conditional-expression
brace curly-brace curly-bracket
prefix start-with begin-with
suffix postfix end-with end-in
unnecessary needless redundant useless
legacy deprecated old outdated
toplevel top-level module-level module-scope
userfacing user-facing user-visible
translate localize localise internationalize i18n
parameterize parameterise
one single
namedexport named-export
kwonly keyword-only
asyncawait async-await
fstring f-string
"""
# The stemmer would merge these with words that mean something else, such as "import".
_UNSTEMMED = re.compile(
    "important|except|typed|named|commented|provider|strict|settings|entire|over"
)
_MOST_CHARS = 300
_ORDER = r"(?:^|(?<=: ))(?:always )?"
# Bans that are worded as orders or as facts. What follows each is what it bans.
_BANS_THE_REST = re.compile(
    rf"(?i){_ORDER}(?:remove|delete|eliminate|minimi[sz]e|limit(?= the use)|get rid of|strip"
    r"|(?:be careful|take care) with|beware of|watch out for|guard against|prevent|nothing"
    r"|keep (?=.* (?:out of|off) ))\b|\b(?:ha(?:ve|s)|contains?|takes?|with) no\b(?! more)"
    r"|\b(?:is|are) not (?=for )|\bfree of\b"
)
_PREFERS = re.compile(rf"(?i){_ORDER}prefer ((?:(?! to ).)+) to (?!\w+ (?:an?|the) )(.+)")
_KEEPS = r"(?i)(?:never|not|n't) (skip|disable|bypass) "
_PRONOUN = re.compile(r"(?i)\b(?:them|it|one)$")


class Term(NamedTuple):
    stem: str
    start: int
    end: int
    is_code: bool


class Reading(NamedTuple):
    clause: Clause
    terms: list[Term]
    stems: set[str]  # Also those of its subject or label.


def readings_of(statement: str, clauses: Sequence[Clause]) -> Iterator[Reading]:
    for number, whole in enumerate(clauses):
        after = clauses[number + 1] if clauses[number + 1 :] else None
        # In "Tests are never skipped", the words before the ban ask for nothing.
        is_subject = after and after.role == "ban" and _is_subject(whole.text, after, statement)
        if whole.role not in ("ask", "ban") or whole.is_example or is_subject:
            continue
        for clause in _by_polarity(whole._replace(text=whole.text[:_MOST_CHARS]), statement):
            label = clause.before[-_MOST_CHARS:].rpartition(": ")[2]
            if clause.role == "ban" and _is_subject(label, clause, statement):
                clause = clause._replace(subject=re.sub(r" (?:is|are)$", "", label))
            is_apart = clause.is_contrast and not _PRONOUN.search(clause.text)
            terms, context = terms_of(clause.text), [] if is_apart else terms_of(label)
            yield Reading(clause, terms, {each.stem for each in (*terms, *context)})


def _is_subject(words: str, ban: Clause, statement: str) -> bool:
    return bool(words and not ban.is_contrast and f"{words} never {ban.text[:9]}" in statement)


def _by_polarity(clause: Clause, statement: str) -> Iterator[Clause]:
    text = clause.text
    if clause.role == "ban":
        yield clause
    elif bans := _BANS_THE_REST.search(masked(text)):
        rest = re.sub(r" (?:out of|off) ", " in ", text[bans.end() :].strip())
        subject = text[: bans.start()].rpartition(":")[2].strip()
        yield Clause("ban", rest, text[: bans.start()].strip(": "), subject=subject)
    elif prefers := _PREFERS.search(text):
        yield clause._replace(text=prefers[1])
        yield Clause("ban", prefers[2], prefers[1], is_contrast=True)
    elif verb := next((e for e in re.finditer(_KEEPS, statement) if _opens(text, e)), None):
        yield Clause("ban", f"{verb[1]} {text}")
    else:
        yield clause


def _opens(text: str, verb: re.Match[str]) -> bool:
    return verb.string[verb.end() :].replace("`", "").startswith(text.replace("`", "")[:20])


def terms_of(text: str) -> list[Term]:
    blanked, terms = masked(text), list[Term]()
    for token in _TOKEN.finditer(text):
        is_code, word = blanked[token.start()] == "§", token[0].lower().removesuffix("'s")
        stem = _stem(word)
        phrase = terms and text[terms[-1].end : token.start()] in (" ", "-", "/")
        before = _stem(text[terms[-1].start : terms[-1].end].lower()) if phrase else ""
        if joined := _synonyms().get(f"{before}-{stem}"):
            terms[-1] = terms[-1]._replace(stem=joined, end=token.end())
        elif word in ("block", "blocks") and (phrase or blanked[: token.start()].endswith("` ")):
            continue  # A catch block blocks nothing.
        elif stem in _filler() and (is_code or text[token.start() - 1 : token.start()] == '"'):
            # In code or in quotes, `any` and "should" are names.
            terms.append(Term(f"`{token[0]}", token.start(), token.end(), True))
        else:
            terms.append(Term(_synonyms().get(stem, stem), token.start(), token.end(), is_code))
    return [each for each in terms if each.stem not in _filler()]


@cache
def _stem(word: str) -> str:
    return f"{word}!" if _UNSTEMMED.fullmatch(word) else str(_ENGLISH.stemWord(word))


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(_stem, _FILLER.split()))


@cache
def _synonyms() -> dict[str, str]:
    lines = (line.split() for line in _SYNONYMS.strip().splitlines())
    return {
        "-".join(map(_stem, word.split("-"))): _stem(line[0]) for line in lines for word in line
    }
