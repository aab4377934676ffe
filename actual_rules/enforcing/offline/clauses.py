"""Splitting a rule into what it bans, what it asks for, and its exceptions.

Backticks say that something is code, not whether it is wanted: "Use `A`, never `B`" has both. So
every drafter reads clauses, each of which has one role.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from actual_rules.enforcing.offline.rewording import (
    CODE,
    reworded,
    with_label_as_ban,
    without_pronoun,
)
from actual_rules.model.records import Rule

Role = Literal["ban", "ask", "exception", "note"]

_MAX_CHARS = 2_000
_MOST_ASIDES = 8
_SPAN = re.compile(r"(?<!`)(`{1,4})(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL)
_LINK = re.compile(r"\[([^\]\n]*)\]\([^)\s]*\)")
_MARKUP = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|(?<![\w*/.])\*(?=\w)|(?<=\w)\*(?![\w*])|\[[ x]\] ")
# Authors often leave the backticks off a name that can only be code.
_BARE_CODE = re.compile(
    r"(?<![\w`/.@<'\"-])(?!e\.g|i\.e|[\w.]+\.(?:js|NET|io)\b(?!/))"
    r"(?:[\w.:]*\w!?\(\)|@[a-z][\w/-]+|#?\[\w+\](?= attribute)|</?[a-zA-Z]+ ?/?>"
    r"|[A-Za-z_]\w+(?:(?:\.|::)[A-Za-z_]\w+)+"
    r"|[a-z]+(?:[A-Z][a-z]+)+(?<!Case)|\w*[a-z]_(?!case)[a-z]\w*)(?![\w/'\"-])"
)
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\.\.)[.!?](?:\s+|$)|;\s"
    r"|\s?[\u2014\u2013]\s?|(?<=\S)--(?=\w)|\s?-- |\s-\s|\n"
)
_PARENTHESES = re.compile(r"(?<!\w)\((?:[^()]|\([^()]*\))*\)")

_MODAL = r"(?:must|should|shall|may|can|will|do|does|we)"
_NOT = rf"(?:{_MODAL}\s+(?:not|never)|(?:do|does|must|should)n't|can't|cannot|never(?: ever)?)"
_BREAK = r"(?:^|(?<=[,:→])|(?<=\band)|(?<=\bbut)|(?<=\bso)|(?<=\bthen))\s*"
_CUES = re.compile(
    r"(?P<note>\b(?:because|since|so that|as (?:it|they|this)|which|otherwise|in order to"
    r"|to (?:avoid|prevent|ensure|keep|allow|enable|reduce|improve))\b)"
    r"|(?P<exception>\b(?:except(?: for)?|unless|other than|apart from|outside(?: of)?"
    r"|exceptions?(?=:)|the (?:only|one|sole) exceptions?)\b)"
    r"|(?P<contrast>\b(?:instead of|rather than|in place of|as opposed to)\b"
    rf"|{_BREAK}not\b(?! (?:only|just|all|when|if|for|in|on|to)\b)"
    r"|(?<=`) not(?= (?:from )?`)|\bover\b)"
    rf"|(?P<ask>\b{_NOT} (?:forget|omit|skip|remove|bypass|disable|drop)(?: to)?\b)"
    rf"|(?P<ban>\b{_NOT}\b|❌|🚫|{_BREAK}(?:always |strictly )?(?:avoid|ban|forbid|disallow"
    r"|prohibit|refrain from|stop(?= \w+ing)|no(?! (?:need|longer|more than|matter|one))|zero"
    r"|(?:forbidden|banned|prohibited|disallowed|bad|wrong)(?=:))\b)"
    rf"|(?P<wish>✅|{_BREAK}(?=(?:always|use|prefer|favou?r|instead,?|only use)\b(?! of)))",
    re.IGNORECASE,
)
_IS_BANNED = re.compile(
    r"\s(?:(?:is|are) (?:\w+ly )?(?:banned|forbidden|prohibited|disallowed|deprecated|discouraged"
    r"|(?:not|never) (?:allowed|permitted|acceptable|(?:to be )?used)|obsolete"
    r"|legacy(?![ -]\w)|being (?:phased out|retired)"
    r"|off[- ]limits)"
    rf"|{_MODAL} (?:(?:not|never) (?:be (?:used|called|added|accessed|thrown|raised|read|invoked"
    r"|introduced|made|present|performed)|appear|occur|happen|exist)"
    r"|be avoided))\b",
    re.IGNORECASE,
)
_IS_ALLOWED = re.compile(
    r"\b(?:(?:is|are) (?:\w+ )?(?:fine|ok|okay|allowed|acceptable|permitted|exempt|excepted)"
    r"|may (?:still )?(?:use|call|import)|last resort|use only (?:for|when|if|as))\b",
    re.IGNORECASE,
)
_REASON = re.compile(
    r"(?i)(?:it|they|this|that)(?:'s|'re| is| are| [a-z]+s)\b(?!.*(?:must|should))"
)
_SUBORDINATE = re.compile(r"\S (?:where|when|if) (?:it|they) $")
_IN_CONDITION = re.compile(r"(?:^|: )(?:When|If) [^,:]*$")
_ENDS_IN_SUBJECT = re.compile(r"` (?:is|are) $")
_PREFERS = re.compile(r"\b(?:prefer|favou?r|use|choose)", re.IGNORECASE)
_EXAMPLE = re.compile(r"(?:e\.g\.?|i\.e\.?|for example|such as|like|including),?:?\s", re.I)
_ONLY_CODE = re.compile(rf"(?:{CODE}|[\s,/.…]|\b(?:or|and|etc)\b)+")

# A row of a table of naming conventions: "Element: Constants; Convention: UPPER_CASE".
_CONVENTION_ROW = re.compile(
    r"\b\w+: (?P<what>[^;:]+); (?:\w+ )?(?:Convention|Naming|Casing): (?P<how>[^;]+)"
    r"(?:; Examples?: [^;]+$)?"
)
# "Native calls (`a`, `b`) only in `c`" is about what the parentheses name.
_NAMED_IN_ASIDE = re.compile(
    rf"(?:^|(?<=: ))(?:[\w/-]+ ){{1,3}}\((?P<terms>{CODE}(?:, {CODE}){{0,8}})\)"
    r"(?= only in\w* `| (?:belong|live|go)\w* in `[^`]+` only)"
)


class Clause(NamedTuple):
    role: Role
    text: str  # Without the word that gave it its role.
    before: str = ""  # The words that lead up to it: its subject, a condition, or what to use.
    is_contrast: bool = False  # "..., not X": the verb is in `before`.
    is_example: bool = False  # It only illustrates the clause before it.
    is_aside: bool = False  # It stands in parentheses.
    subject: str = ""  # Who must not: "Controllers", or nothing for an order to the reader.


def masked(text: str) -> str:
    """The text with what stands between backticks blanked, so that code is never read as prose."""
    return re.sub(CODE, lambda span: "`" + "§" * (len(span[0]) - 2) + "`", text)


def code_in(text: str) -> list[str]:
    return [span[1:-1] for span in re.findall(CODE, text)]


def clauses_of(rule: Rule) -> list[Clause]:
    role: Role = "ban" if rule.label.endswith("NOT") else "ask"
    clauses: list[Clause] = []
    text = _tidied(re.sub(r"[^\S\n]+", " ", rule.statement[:_MAX_CHARS]))
    text = with_label_as_ban(_CONVENTION_ROW.sub(r"\g<what>: \g<how>", text))
    is_sample = False
    for sentence in _sentences(text):
        # The items of a list are in the role of the clause that opened it.
        is_item = bool(clauses) and _continues(clauses[-1], sentence)
        found = _clauses(sentence, clauses[-1].role if is_item else role)
        # "For example `a` — not `b`" goes on with the sample.
        is_sample = bool(_EXAMPLE.match(sentence)) or (is_sample and sentence.startswith("not "))
        clauses += [each._replace(role="note") for each in found] if is_sample else found
        role = "ask"
    return [
        each._replace(text=without_pronoun(each.text, text)) if each.role == "ban" else each
        for each in clauses
        if each.text
    ]


def sentences_of(statement: str) -> list[str]:
    """A rule's sentences as they are worded, without their markup."""
    return list(_sentences(_tidied(re.sub(r"[^\S\n]+", " ", statement[:_MAX_CHARS]))))


def _tidied(statement: str) -> str:
    pieces, end = [], 0
    statement = _LINK.sub(r"\1", statement).replace("\u2019", "'")
    for span in _SPAN.finditer(statement):
        pieces += [_tidied_prose(statement[end : span.start()]), f"`{span[2].replace('`', ' ')}`"]
        end = span.end()
    return "".join([*pieces, _tidied_prose(statement[end:])])


def _tidied_prose(prose: str) -> str:
    return _BARE_CODE.sub(r"`\g<0>`", _MARKUP.sub("", prose).replace("`", ""))


def _sentences(text: str) -> Iterator[str]:
    blanked = _PARENTHESES.sub(lambda inner: "§" * len(inner[0]), masked(text))
    start = 0
    for end in (*_SENTENCE_END.finditer(blanked), None):
        if sentence := text[start : end.start() if end else None].strip(" -"):
            yield sentence
        start = end.end() if end else 0


def _continues(last: Clause, sentence: str) -> bool:
    return last.role in ("ban", "exception") and _ONLY_CODE.fullmatch(sentence) is not None


def _clauses(sentence: str, role: Role) -> list[Clause]:
    """Asides in parentheses come after the sentence's own clauses."""
    sentence = _NAMED_IN_ASIDE.sub(r"\g<terms>", sentence)
    asides = list(_PARENTHESES.finditer(masked(sentence)))
    main = sentence
    for aside in reversed(asides):
        main = main[: aside.start()].rstrip() + main[aside.end() :]
    clauses = list(_split(main, role))
    for aside in asides[:_MOST_ASIDES]:
        around = [*_split(sentence[: aside.start()], role)][-1]
        clauses += _aside(sentence[aside.start() + 1 : aside.end() - 1], around)
    return clauses


def _aside(text: str, around: Clause) -> list[Clause]:
    example = _EXAMPLE.match(text)
    text = text[example.end() :] if example else text
    if _ONLY_CODE.fullmatch(text):
        return [Clause(around.role, text, around.text, is_example=True)]
    # An aside in a condition describes the case, and bans nothing: "When it differs (no `a`), ..."
    is_in_condition = _IN_CONDITION.search(masked(around.text)) is not None
    inner = (
        each._replace(before=each.before or around.text * each.is_contrast, is_aside=True)
        for part in _sentences(text)
        for each in _split(part, "note")
    )
    # What a sample of a wider rule shows as wrong is right elsewhere: (e.g. `count`, not `cnt`).
    return [each._replace(role="note") if example or is_in_condition else each for each in inner]


def _split(sentence: str, role: Role) -> Iterator[Clause]:
    sentence = reworded(sentence)
    blanked = masked(sentence)
    if role == "ask" and _REASON.match(blanked):
        role = "note"
    if banned := _IS_BANNED.search(blanked):
        label, _, thing = sentence[: banned.start()].rpartition(": ")
        sentence, role = thing + sentence[banned.end() :], "ban"
        yield Clause("note", label)
    elif _IS_ALLOWED.search(blanked) and all(
        c["wish"] is not None for c in _CUES.finditer(blanked)
    ):
        yield Clause("exception", sentence)
        return
    yield from _at_cues(sentence, role)


def _at_cues(sentence: str, role: Role) -> Iterator[Clause]:
    blanked, start, clause = masked(sentence), 0, Clause(role, "")
    for cue in _CUES.finditer(blanked):
        if not _is_cue(cue, clause.role, blanked[start : cue.start()], blanked):
            continue
        text, before = _trimmed(sentence[start : cue.start()]), sentence[: cue.start()].strip()
        is_contrast = cue.lastgroup == "contrast"
        if is_contrast and clause.is_contrast and ", " in masked(text):
            # "`a` not `b`, `c` not `d`" is two pairs.
            comma = masked(text).rindex(", ")
            yield clause._replace(text=text[:comma])
            clause, text = Clause("ask", ""), text[comma + 2 :]
        # What precedes "must not" is its subject, and what precedes "use" is at most a label.
        is_lead = start == 0 and cue.lastgroup in ("ban", "wish") and not _is_order(before, role)
        is_said_of = cue[0] == "never" and _ENDS_IN_SUBJECT.search(blanked, 0, cue.start())
        has_subject = start == 0 and (is_said_of or re.match(_MODAL, cue[0], re.IGNORECASE))
        yield clause._replace(role="note" if is_lead or has_subject else clause.role, text=text)
        subject = re.split(r"[:,]", masked(before))[-1].strip() if has_subject else ""
        clause = Clause(_role_after(cue, clause.role), "", _trimmed(before), is_contrast)
        clause, start = clause._replace(subject=before[len(before) - len(subject) :]), cue.end()
    yield clause._replace(text=_trimmed(sentence[start:]))


def _is_cue(cue: re.Match[str], role: Role, so_far: str, sentence: str) -> bool:
    if cue.lastgroup == "contrast":
        is_choice = cue[0].lower() != "over" or _PREFERS.search(sentence, 0, cue.start())
        return role != "exception" and bool(is_choice)
    if cue.lastgroup == "ban" and re.match("(?i)do", cue[0]) and _SUBORDINATE.search(so_far):
        return False
    # "Never: use X" and "Do not import and use X" are one ban each.
    is_same_ban = role == "ban" and (not so_far.strip(": ") or so_far.rstrip().endswith("and"))
    is_same_ban &= not sentence[cue.end() :].lower().startswith("always")
    return not (cue.lastgroup == "wish" and is_same_ban)


def _role_after(cue: re.Match[str], role: Role) -> Role:
    if cue.lastgroup == "contrast":
        return "ask" if role == "ban" and cue[0].strip().lower() != "not" else "ban"
    roles: dict[str | None, Role] = {"note": "note", "exception": "exception", "ban": "ban"}
    return roles.get(cue.lastgroup, "ask")


def _is_order(text: str, role: Role) -> bool:
    """Whether the start of a sentence says something by itself, as in "Pin versions, never X"."""
    words = text.rpartition(":")[2].strip()
    return role != "note" and " " in words and not re.match(r"(?i)(?:if|when|in|for)\b", words)


def _trimmed(text: str) -> str:
    return re.sub(r"(?:\s+(?:and|but|so|then))+$", "", text.strip(" ,:→")).strip(" ,")
