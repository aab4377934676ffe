"""What stands above a bullet or sentence, and how much of it a rule must carry."""

import re
from typing import Literal, NamedTuple

from actual_rules.importing.extraction.vocabulary import DESCRIPTION, GENERIC_WORDS, PRESCRIPTION
from actual_rules.importing.extraction.wording import (
    is_binding,
    level_of,
    masked,
    refers_back,
    sentences,
    softened,
)
from actual_rules.model.records import Level
from actual_rules.model.text import shortened

MAX_LABEL = 160
MAX_LABELS = 3

# Which bullets are rules: all, those that are not plainly facts, or only instructions.
Stance = Literal["prescribes", "neutral", "describes"]

POINTER = re.compile(
    r"\b(?:the following|as follows|below|above|like (?:this|so)|do this$"
    r"|these (?:[\w-]+ ){0,4}(?:steps|rules|guidelines|instructions|conventions|patterns|practices"
    r"|standards|principles|details)"
    r"|this (?:\w+ )?(?:pattern|structure|format|template|document|guide|rule|section|list))\b",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"(?i)\b(?:when|if|for|to|before|after)\b[^,]+")
_NUMBERING = re.compile(r"(?i)^(?:(?:step|phase|rule|convention|part) )?\d+(?:\.\d+)*[.):]? ")
_MARKS = re.compile(r"^(?:\[[ xX]\]|[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\s])+")
_CROSSED_OUT = re.compile(r"\s*[\u274c\u2717\u2718\u26d4\U0001f6ab]")
_NEGATIVE = re.compile(r"(?i)\W*(?:do not|don.?t|never|no|not|avoid|bad|wrong|incorrect)\b")
_END = r"(?: do(?: this| these| (?:any of )?the following)?)?(?: \([^()]*\))?$"
_LIST_LEVELS: tuple[tuple[Level, str], ...] = (
    ("SHOULD_NOT", rf"\bshould(?: not|n't| never){_END}"),
    ("MUST_NOT", rf"(?:\bmust (?:not|never)|(?:^|\b(?:we|you) )never|^do not|^don't){_END}"),
    ("MUST_NOT", rf"^(?:forbidden|prohibited|banned)(?: \w+)?{_END}"),
    ("MUST", rf"(?:\bmust(?: always)?|^always){_END}"),
    ("MAY", r"^may$"),
    ("SHOULD", rf"(?:\bshould|^prefer|^do){_END}"),
    ("SHOULD_NOT", r"^(?!.*(?:\band\b|\bvs\b|[&/])).*\b(?:avoid$|not to do|don'ts$|anti-?pattern)"),
)
_LIST_PATTERNS = [(level, re.compile(cue, re.IGNORECASE)) for level, cue in _LIST_LEVELS]
_PERMISSION = re.compile(r"You can (?!not|never|only)")
_LEVEL_ALONE = re.compile(r"(?i)must|should|may|do")
_LISTS_FACTS = re.compile(
    r"\b(?:includes?|contains?|consists?|consisting|provides?|supports?|has|have|are|is|handles"
    r"|uses|covers?|performs|because|means|ensures|allows|enables|located|e\.g|such as)\b"
    r"|\b(?:when|if)$|^when (?:to|not to|it)\b",
    re.IGNORECASE,
)


class Context(NamedTuple):
    title: str
    heading: str = ""  # The nearest heading that names a subject.
    labels: tuple[str, ...] = ()  # The lead-ins and parent bullets, outermost first.
    level: Level | None = None  # Given to a whole list, as by `Never:`.
    stance: Stance = "prescribes"
    depth: int = 0

    def under_heading(self, text: str) -> "Context":
        name = _NUMBERING.sub("", unmarked(text)).rstrip(": ")
        if level := list_level(name):
            return self._under_level(name, level)
        heading = name if _subjects(name) else self.heading
        return Context(self.title, heading, (), None, _stance(name) or "neutral", self.depth + 1)

    def under_label(self, text: str) -> "Context":
        """The context of a list that `text` introduces."""
        name = _NUMBERING.sub("", unmarked(text)).rstrip(":. ")
        if level := list_level(name):
            return self._under_level(name, level)
        stance = _stance(name) or ("neutral" if self.stance == "prescribes" else self.stance)
        return self._replace(
            labels=self._with_label(name), level=None, stance=stance, depth=self.depth + 1
        )

    def level_for(self, statement: str) -> Level:
        """A list's level holds for each item that does not open with its own."""
        own = level_of(statement)
        if not self.level:
            return own or ("MAY" if _PERMISSION.match(statement) else "SHOULD")
        if not own or not level_of(sentences(statement)[0]):
            return self.level
        is_capped = self.level in ("SHOULD", "MAY") and not re.search(r"(?i)must|never", statement)
        return softened(own) if is_capped and is_binding(own) else own

    def with_headings(self, statement: str) -> str:
        """The statement after whatever it needs of its context."""
        repeats_level = self.level and level_of(sentences(statement)[0])
        labels = [
            label
            for label in self.labels[-MAX_LABELS:]
            if _subjects(label) and not (repeats_level and _is_level(label))
        ]
        parts = [*labels, statement]
        if self.heading and not _subjects(self.heading) <= _subjects(" ".join(parts)):
            parts.insert(0, _short(self.heading))
        if len(parts) == 1 and _subjects(self.title) and refers_back(statement):
            parts.insert(0, _short(self.title))
        return ": ".join(parts)

    def _under_level(self, name: str, level: Level) -> "Context":
        labels = self.labels if _LEVEL_ALONE.fullmatch(name) else (*self.labels, _short(name))
        return self._replace(labels=labels, level=level, stance="prescribes")

    def _with_label(self, name: str) -> tuple[str, ...]:
        """Of `When adding a tool, follow these steps`, only the condition says anything."""
        if re.search(r"(?i)\bfollow\b", name) and POINTER.search(name):
            condition = _CONDITION.search(name)
            name = condition[0] if condition and not POINTER.search(condition[0]) else ""
        return (*self.labels, _short(name)) if name else self.labels


def unmarked(text: str) -> str:
    """Without a leading check box or emoji. A cross becomes a word, unless one follows it."""
    bare = _MARKS.sub("", text)
    is_crossed_out = bare and _CROSSED_OUT.match(text) and not _NEGATIVE.match(bare)
    return f"Avoid: {bare}" if is_crossed_out else bare


def list_level(label: str) -> Level | None:
    words = masked(label[-MAX_LABEL:])
    return next((level for level, pattern in _LIST_PATTERNS if pattern.search(words)), None)


def _is_level(label: str) -> bool:
    return len(label.split()) < 3 and list_level(label) is not None


def _stance(name: str) -> Stance | None:
    if PRESCRIPTION.search(name):
        return "prescribes"
    return "describes" if DESCRIPTION.search(name) or _LISTS_FACTS.search(name) else None


def _subjects(text: str) -> set[str]:
    words = set(re.findall(r"\w[\w'-]*", text.lower())) - GENERIC_WORDS
    return {word.removesuffix("s")[:6] for word in words}


def _short(label: str) -> str:
    first = sentences(label)[0].rstrip(".") if len(label) > MAX_LABEL / 2 else label
    return shortened(first, MAX_LABEL)
