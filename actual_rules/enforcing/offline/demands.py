"""Reading "every X has Y" in a clause: each mark, with the subjects that it may be asked of."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Target
from actual_rules.enforcing.offline.clauses import Clause, masked
from actual_rules.enforcing.offline.marks import Mark, marks_in, with_marks_quoted
from actual_rules.enforcing.offline.subjects import Subject, subjects_in

_MODAL = re.compile(r"(?i)(?<=\S) (?:must|should|shall|(?:has|have|needs?|ought) to|always)\b")
_FINITE = re.compile(
    r"(?i)(?<=\S)(?<!that)(?<!which)(?<!\bto) (?:is|are|has|have|carr(?:y|ies)|go(?:es)?"
    r"|(?:pass|specifi)(?:es)?|(?:need|require|take|accept|receive|return|use|inherit|extend"
    r"|implement|derive|end|start|begin|get|include|contain|run|define|declare|set|wrap|export"
    r"|follow|override|provide|import|open|live|depend|come|check|invoke|validate|filter)s?"
    r"|(?:calls?|subclass(?:es)?)(?= (?:the |an? )?`))\b"
)
_ORDER = re.compile(
    r"(?i)(?:(?:always|please|also|you|we|must|should|remember to|then|and) )*"
    r"(?:use|add|apply|put|pass|set|specify|include|provide|give|mark|make|decorate|annotate|name"
    r"|prefix|suffix|start|begin|end|wrap|declare|create|define|derive|inherit|extend|implement"
    r"|subclass|call|chain|append|keep|write|protect|guard|return|accept|take|require|prefer|tag"
    r"|enable|import|override|follow|validate|instrument|secure|register|gate"
    r"|raise|throw)\b(?: from)?"
)
_ENSURE = re.compile(r"(?i)\b(?:ensure|make sure|verify|check)(?: that)? (?=all|every|each)")
_OPENING = re.compile(r"(?i)(?:for|in|on|when (?:\w+ing|you \w+)) (?P<subject>[^,]+), ")
_OBJECT_END = re.compile(
    r"(?i)(?: (?:with|as|in|by|using|an?|the|that|and|to|from|\w+ed|implements?|inherits?"
    r"|extends?)){0,6} ?$"
)
_TRAILING = re.compile(
    r"(?i)(?: [\w-]+){0,6}? (?:to|on|for|in|of|with|when (?:calling|using|\w+ing))"
    r" (?:the (?:top|start|beginning) of )?"
    r"(?P<subject>[^,;:]+(?:, (?:and |or )?[\w`§]+(?=,| and| or|$))*)"
)
_ON_EVERY = re.compile(r"(?i) (?:in|on|to|for|at the top of) (?:every|each|all) ")
_CONDITION = re.compile(r"(?i) (?:for|when|whenever|if|where|as needed|only)\b")
_FIRM = re.compile(r"(?i)\b(?:all|every|each|must|always|needs?|requires?|required|has to)\b")
_HEDGED = re.compile(r"(?i)\b(?:may|can|could|might|optionally|consider|see|e\.g|such as|like)\b")
_WITHOUT = re.compile(r"(?i)(?:\w+ )?(?P<subject>.+?) (?:without|that lacks?|missing) (?P<mark>.+)")
_BEFORE_LIST = re.compile(r"\b(with|include|have|from|be|extend|implement|derive|call): (?=`)")
_BARE_ARGUMENT = re.compile(
    r"(\b(?:with|have|has|needs?|pass|set|specify|include|give) (?:an? )?(?:an? |explicit ))"
    r"([a-z]{4,})(?=$| (?:to|on|when)\b)"
)
_SYNCHRONOUS = re.compile(r"\b(is|are|be)(?: always)? sync(?:hronous)?$")
_THEN_CODE = re.compile(
    r"(?i)(?:^|: )(?:all|every|each) [^:]{1,80}? (?:must|should|needs?|has|have) [^:`]{1,80}"
    r"(?P<colon>: )`[^:]*$"
)
_MOST_MARKS = 6


class Demand(NamedTuple):
    mark: Mark
    # Each reading lists what the mark is asked of. The first that the code bears out holds.
    readings: Sequence[Sequence[Subject]]
    is_firm: bool  # The words say "every", "must" or the like.
    is_negative: bool  # The subject must not have the mark.
    is_direct: bool  # The first reading is from the sentence, and not from a heading.

    @property
    def is_plain(self) -> bool:
        """Whether the sentence alone says who must have what."""
        is_loose = self.mark.verb in ("use", "") and self.mark.part != "modifier"
        return self.is_direct and (self.is_firm or not is_loose)

    @property
    def is_vague(self) -> bool:
        """A plain word turns up in most declarations, in one sense or another."""
        is_word = all(each.isalpha() and each.islower() for each in self.mark.terms)
        return self.mark.part == "mention" and is_word and not (self.is_plain and self.is_firm)

    @property
    def is_telling(self) -> bool:
        """Most code that a rule names is for use when it is needed, and not everywhere."""
        if self.is_negative:
            is_of_shape = self.mark.part in ("modifier", "base", "returns", "parameter")
            return is_of_shape and self.is_direct and not any(e.unread for e in self.readings[0])
        # The catalogue and the reader of naming conventions have the plain kinds.
        if self.mark.style or self.mark.terms == ("",):
            return any(
                e.role or e.names or e.traits or e.owner
                for e in self.readings[0][:1]
                if self.is_direct
            )
        if self.mark.part != "mention" or self.mark.is_line:
            return True
        return self.is_plain or (self.is_firm and self.mark.verb not in ("use", ""))


def demands_in(
    target: Target, area: Area, clauses: Sequence[Clause], clause: Clause
) -> Iterator[Demand]:
    text, is_negative = _as_demand(_with_its_code(clause, clauses))
    marks = marks_in(text)[:_MOST_MARKS]
    blanked, subject_span = masked(text), range(0)
    for mark in marks:
        start = blanked.rfind(": ", 0, mark.span[0]) + 2 if ": " in blanked[: mark.span[0]] else 0
        if mark.span[0] in subject_span or _HEDGED.search(blanked, start, mark.span[0]):
            continue
        if not (found := _subject_of(text, start, mark, marks)):
            continue
        phrase, end = found
        is_conditional = bool(_CONDITION.search(blanked, max(end, mark.span[1])))
        # "Call `a` with `b`" may ask for either at the uses of the other.
        if end > mark.span[1] and not blanked.startswith(" with ", mark.span[1]):
            subject_span = range(mark.span[1], end)
        own = list(subjects_in(phrase, area))
        if end > mark.span[1] and blanked.startswith(" with ", mark.span[1]):
            own = [each._replace(kind="use") for each in own if each.names]
        if is_conditional:
            own = [each._replace(unread=(*each.unread, "")) for each in own]
        lead = f"{clause.before}: " if clause.before and not clause.is_contrast else ""
        topics = [*reversed(masked(lead + text[:start]).split(": "))]
        labels = len(topics)
        topics += [*reversed(target.rule.headings), target.document.title]
        if mark.span[0] == start and labels > 1 and not own and start > 0:
            # In "Services: `*Service`" the label is the subject.
            own = list(subjects_in(text[: start - 2].rpartition(": ")[2], area))
        is_direct = any(each.role or each.names or each.traits or each.is_every for each in own)
        is_narrow = is_conditional or bool(own and is_direct)
        readings = (
            [] if is_direct and end <= mark.span[0] else _by_topic(own, topics, area, is_narrow)
        )
        readings = [own, *readings] if is_direct else [*readings, own]
        if mark.part == "mention" and mark.verb in ("use", ""):
            readings = [own]
        readings = [_glossed(own, phrase, clauses, area), *readings]
        readings += [[Subject("use")]] if mark.is_setting and not own else []
        is_firm = _FIRM.search(masked(lead) + blanked) is not None
        demand = Demand(mark, [each for each in readings if each], is_firm, is_negative, is_direct)
        if demand.readings and demand.is_telling:
            yield demand


def _with_its_code(clause: Clause, clauses: Sequence[Clause]) -> Clause:
    """In "Every route must check the user (`guard()`)" the code is how to do it."""
    asides = (e.text for e in clauses if e.is_example and e.before == clause.text)
    text = f"{clause.text}: {aside}" if (aside := next(asides, "")) else clause.text
    found = _THEN_CODE.search(masked(text)) if clause.role == "ask" else None
    if not found:
        return clause
    return clause._replace(text=f"{text[: found.start('colon')]} with {text[found.end('colon') :]}")


def _as_demand(clause: Clause) -> tuple[str, bool]:
    """The clause in words that ask for something, and whether it bans that in fact."""
    if clause.is_example or clause.role not in ("ask", "ban"):
        return "", False
    if clause.role == "ban":
        if found := _WITHOUT.fullmatch(clause.text):
            return f"{found['subject']} must have {found['mark']}", False
        if clause.subject:
            return f"{clause.subject} must {clause.text}", True
        return clause.text if re.match(r"(?i)ma[kr][ek] ", clause.text) else "", True
    text, is_negative = _SYNCHRONOUS.subn(r"\1 async", clause.text)
    text = with_marks_quoted(_ENSURE.sub("", _BEFORE_LIST.sub(r"\1 ", text)))
    return _BARE_ARGUMENT.sub(r"\1`\2`", text) if "`" in text else text, bool(is_negative)


def _subject_of(text: str, start: int, mark: Mark, marks: Sequence[Mark]) -> tuple[str, int] | None:
    """The words for what must have a mark, and where they end. `None` if this is no demand."""
    blanked, (at, after) = masked(text), mark.span
    opening = _OPENING.match(blanked, start, at)
    start = opening.end() if opening else start
    order = _ORDER.match(blanked, start)
    verb = _MODAL.search(blanked, start + 1) or (None if order else _FINITE.search(blanked, start))
    if order and verb and (verb.start() < order.end() or verb.start() > at):
        verb = None
    if verb and verb.start() < at:
        return text[start : verb.start()], verb.start()
    is_required = re.match(r"(?: \w+)? (?:is|are) (?:required|mandatory)", blanked[after:])
    is_required = is_required or _ON_EVERY.match(blanked, after)
    if not (order or is_required or (at == start and not verb)):
        return None
    if opening:
        return text[slice(*opening.span("subject"))], opening.end()
    first = min(each.span[0] for each in marks if each.span[0] >= start)
    is_argument = blanked.endswith((" with ", " with a ", " with an ", " with the "), 0, at)
    is_argument &= marks[0].part == "mention" and mark.part in ("mention", "parameter")
    between = text[order.end() : at if is_argument else first] if order else ""
    between = between[: found.start()] if (found := _OBJECT_END.search(between)) else between
    if re.search(r"\w", re.sub(r"(?i)\b(?:explicit|an?|the|both|our)\b", "", between)):
        return between, at
    if trailing := _TRAILING.match(blanked, after):
        return text[slice(*trailing.span("subject"))], trailing.end()
    kind = re.match(r" ?(?:class|record|struct|method|function)\b", blanked[after:])
    return (kind[0] if kind else ""), at


def _glossed(
    own: Sequence[Subject], phrase: str, clauses: Sequence[Clause], area: Area
) -> list[Subject]:
    """In "Options (`*Opts`) are sealed", the parentheses say which are meant."""
    for aside in (each for each in clauses if each.is_example and len(own) == 1):
        if aside.before and phrase.strip().startswith(aside.before.rpartition(": ")[2]):
            return [
                own[0]._replace(traits=each.traits, role=())
                if each.traits
                else own[0]._replace(globs=each.globs)
                for each in subjects_in(aside.text, area)
                if each.traits or each.globs
            ]
    return []


def _by_topic(
    own: Sequence[Subject], topics: Sequence[str], area: Area, is_narrow: bool
) -> list[list[Subject]]:
    """Under "Handlers", "classes are sealed" and "inherit from `Base`" are about handlers."""
    base = own[0] if own else Subject()
    unread = (*base.unread, *(base.role[:-1] or base.role), *[""] * is_narrow)
    readings, is_scoped = [], len(area.files) < len(area.repository.masks.paths) / 2
    for topic in dict.fromkeys(each for each in topics if 0 < len(each) < 60):
        subjects = [
            base._replace(kind=base.kind or each.kind, role=each.role, names=(), unread=unread)
            for each in subjects_in(topic, area)
            if each.role and not each.unread
        ]
        readings += [subjects] if subjects else []
        # A heading's other words describe its subject, as in "Cached repositories".
        if topic == topics[-1] and len(subjects) == 1 and subjects[0].role[1:] and is_scoped:
            readings.append([subjects[0]._replace(role=subjects[0].role[-1:])])
    return readings[:4]
