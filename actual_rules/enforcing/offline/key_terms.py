"""The words of a clause that carry its meaning, with inflections and synonyms made alike."""

import re
from functools import cache
from typing import NamedTuple

from Stemmer import Stemmer

from actual_rules.enforcing.offline.clauses import masked

_ENGLISH = Stemmer("english", 0)
_TOKEN = re.compile(r"(?<=`)[^\w`\s]{1,4}(?=`)|[=!]==?|\?[?.](?=\S)|&&|\.\./|[&*|]|\w+(?:'\w+)?")
# Words that leave a rule's meaning as it is.
_FILLER = """a an the any all every each our your their its it them this that these those we you i
please always ever must should shall will can may do does is are be been being has have had get
need require required mandatory expected supposed want make sure ensure keep remember try stick
use usage prefer preferred favor favour add write written put place leave left include contain
call invoke introduce create define declare apply commit ship carry come go live belong give
provide specify rely reach resort employ adopt follow mark set stay remain enforce do done
of to in on at for with from as by via into inside within through across throughout and or nor
but when whenever where wherever if possible also too just simply even both either there here
new existing own directly explicitly explicit strictly consistently properly proper appropriate
entirely completely anywhere everywhere generally typically usually modern standard good clear
code codebase project repo repository source thing something anything everything kind sort
statement keyword operator syntax block clause expression declaration directive macro attribute
annotation decorator based like such etc e g
python typescript ts javascript js rust c net dotnet react"""
# The first of each line stands for the rest. A phrase is joined by `-`.
_SYNONYMS = """
error exception err failure
throw raise
parameter param argument arg
function method fn func def
variable var
swallow ignore suppress silence discard eat mute
raw bare plain naked
generic general broad blanket base catch-all
wildcard star glob
nested nest chained
hardcode hard-code hard-coded hardcoded inline-literal
docstring doc-comment documentation-comment documentation document docs doc rustdoc
typehint type-hint type-annotation annotate annotated
public pub
log logger logging
test spec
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
parameterize parameterise parametrize
one single
"""


class Term(NamedTuple):
    stem: str
    start: int
    end: int
    is_code: bool


def terms_of(text: str) -> list[Term]:
    blanked, terms = masked(text), list[Term]()
    for token in _TOKEN.finditer(text):
        is_code, word = blanked[token.start()] == "§", token[0].lower().removesuffix("'s")
        stem = _stem(word)
        phrase = terms and text[terms[-1].end : token.start()] in (" ", "-")
        before = _stem(text[terms[-1].start : terms[-1].end].lower()) if phrase else ""
        if joined := _synonyms().get(f"{before}-{stem}"):
            terms[-1] = terms[-1]._replace(stem=joined, end=token.end())
        elif stem in _filler() and (is_code or text[token.start() - 1 : token.start()] == '"'):
            # In code or in quotes, `any` and "should" are names.
            terms.append(Term(f"`{token[0]}", token.start(), token.end(), True))
        else:
            stem = stem if is_code else _synonyms().get(stem, stem)
            terms.append(Term(stem, token.start(), token.end(), is_code))
    return [each for each in terms if each.stem not in _filler()]


@cache
def _stem(word: str) -> str:
    # The stemmer would make `import` of "important".
    return word if word.endswith("ant") else str(_ENGLISH.stemWord(word))


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(_stem, _FILLER.split()))


@cache
def _synonyms() -> dict[str, str]:
    lines = (line.split() for line in _SYNONYMS.strip().splitlines())
    return {
        "-".join(map(_stem, word.split("-"))): _stem(line[0]) for line in lines for word in line
    }
