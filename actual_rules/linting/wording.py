"""Rules whose level says one thing and whose words say another.

Only the words that set the strength of the whole statement count. A binding rule may word a ban
itself (`MUST: Tests MUST NOT sleep`), and a ban may repeat its negation (`MUST NOT: Never sleep`).
"""

import re
from collections.abc import Iterator

from actual_rules.model.records import LEVEL_RANK, Document, Problem, Rule

_BINDING, _ADVISED, _OPTIONAL = LEVEL_RANK["MUST"], LEVEL_RANK["SHOULD"], LEVEL_RANK["MAY"]
# The ranks that each word suits.
_STRENGTHS = {
    **dict.fromkeys(("must", "shall", "never", "always"), (_BINDING,)),
    **dict.fromkeys(("should", "prefer"), (_ADVISED,)),
    **dict.fromkeys(("consider", "ideally", "try to"), (_ADVISED, _OPTIONAL)),
    **dict.fromkeys(("may", "optionally", "feel free"), (_OPTIONAL,)),
}
_ANY_WORD = re.compile(rf"\b(?:{'|'.join(_STRENGTHS)})\b")
_QUOTED = re.compile(r"""`[^`]*`|"[^"]*"|\([^()]*\)|(?<!\w)'[^']*'(?!\w)""")
# Elsewhere in a sentence these words mostly describe: "code that may fail", "is always set".
_OBLIGING = re.compile(
    r"\b(?:MUST|SHALL|SHOULD|MAY|[Mm]ust|[Ss]hall|[Ss]hould|(?<=[Yy]ou )may)\b"
    rf"|^(?i:{'|'.join(_STRENGTHS)})(?= )"
)
_SIDE_CLAUSE = re.compile(
    r"(?i)[.;:,\u2013\u2014] | - |\b(?:that|which|who|what|how|why|when|where|whether|if|unless"
    r"|because|since|so|as|and|but|or)\b"
)
_NEGATION = re.compile(
    r"(?i)\b(?:not|never|no|none|nothing|neither|cannot|avoid|only)\b|n['\u2019]t"
)


def contradictory_levels(document: Document, _text: str) -> Iterator[Problem]:
    if document.source_path:
        return  # Import took each level from the wording, before it put a heading in front.
    for rule in document.rules:
        if _ANY_WORD.search(rule.statement.lower()) and (word := _contradicting_word(rule)):
            detail = f"rule {rule.id} has the level {rule.keyword}, but its wording says `{word}`"
            yield Problem(document.file, rule.line, "contradictory_level", detail)


def _contradicting_word(rule: Rule) -> str | None:
    prose = _QUOTED.sub("_", rule.statement).replace("**", "")
    found = list(_OBLIGING.finditer(prose))
    if not found or _SIDE_CLAUSE.search(prose, 0, found[0].start()):
        return None
    word, is_negated = found[0][0], _NEGATION.search(prose) is not None
    if rule.level.endswith("NOT") and not is_negated:
        return word
    strengths = {rank for each in found for rank in _STRENGTHS[each[0].lower()]}
    if is_negated and word.lower() == "may":
        strengths.add(_BINDING)  # "may not" and "may only" forbid.
    return None if LEVEL_RANK[rule.level] in strengths else word
