"""What the headings and lead-ins above a text say about it, and how much of them a rule keeps."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from actual_rules.extraction.prose import vocabulary
from actual_rules.extraction.prose.references import POINTER, refers_back
from actual_rules.extraction.prose.wording import (
    is_binding,
    is_imperative,
    is_instruction,
    level_of,
    masked,
    sentences,
)
from actual_rules.model.records import Level
from actual_rules.model.text import shortened
from actual_rules.parsing.body.examples import CROSSES, is_good

MAX_LABEL = 200
MAX_LABELS = 3
MIN_STEPS = 3
MIN_DESCRIPTION = 40  # Paragraphs and bullets.

# What the text under a heading or a lead-in is:
Role = Literal[
    "rules",  # Every statement binds.
    "guidance",  # Every statement is a rule, and its words decide whether it binds.
    "neutral",  # Instructions are rules, and so are statements that sound like conventions.
    "facts",  # Descriptions, in which only a clear instruction is a rule.
    "steps",  # A procedure, in which only a word such as `must` or `never` makes a rule.
    "bad",  # Things not to do, often worded as if they were to be done.
    "mistakes",  # Things not to do, or their remedies.
    "given up",  # Old ways. Only a ban is a rule.
    "ignored",
]

# The role of a sub-heading that has none of its own.
_INHERITED: dict[Role, Role] = {
    "rules": "guidance",
    "bad": "bad",
    "mistakes": "mistakes",
    "given up": "given up",
    "steps": "steps",
}

_CONDITION = re.compile(r"(?i)(?:\b(?:when|if|before|after)|^(?:for|to|in|once))\b[^,]+")
_NUMBERING = re.compile(r"(?i)^(?:(?:step|phase|rule|convention|part) )?\d+(?:\.\d+)*[.):]? ")
_REMARK = re.compile(r"\((\w+)\)$")
_PROCEDURE_TITLE = re.compile(
    r"(?i)\b(?:runbook|playbook|walkthrough|tutorial|protocol|procedure)$"
)
_STEP = re.compile(r"(?i)\W*(?:step|phase|stage|procedure) \d")
_REMEDY = re.compile(r"(?i)(?:\w+ ){0,3}(?:instead|solutions?|fix(?:es)?|remedy|prevention)\b")
_EXPLAINS = re.compile(r"(?i)what (?:it|this|that) (?:means|does)|what happens|meaning|effects?$")
_MARKS = re.compile(
    r"^(?:\[[ xX]\]|\[![A-Z]+\]|[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\s])+"
)
_CROSSED_OUT = re.compile(rf"[{CROSSES}]")
_NEGATIVE = re.compile(r"(?i)\W*(?:do not|don.?t|never|no|not|avoid|bad|wrong|incorrect)\b")
# A heading that ends so leaves its object to the list: `Never use`, `Do not edit these files`.
_OPEN_END = (
    r"(?: (?!use\b)\w+ly)?(?: [a-z-]+(?: (?:or|and) [a-z-]+)?)?"
    r"(?: (?:this|these|(?:any of )?the following)(?: \w+){0,2})?(?: \w+ly"
    r"| by hand)?(?: \([^()]*\))?$"
)
_END = r"(?: do(?: this| these| (?:any of )?the following)?)?(?: \([^()]*\))?$"
_LIST_LEVELS: tuple[tuple[Level, str], ...] = (
    ("SHOULD_NOT", rf"\bshould(?: not|n't| never){_OPEN_END}"),
    (
        "MUST_NOT",
        rf"(?:\bmust (?:not|never)|(?:^|: |\b(?:we|you|to) )(?:never|do not|don't)){_OPEN_END}",
    ),
    (
        "MUST_NOT",
        r"^(?:\w+ly )?(?:forbidden|prohibited|banned|disallowed|not allowed|off[- ]limits"
        r"|out of bounds)\b",
    ),
    (
        "MUST_NOT",
        r"\bnot to \w+$|s (?:to|we) (?:reject|ban)(?: in review)?$"
        r"|^(?:don'ts|do nots|prohibitions|禁止事项|禁止事項)$",
    ),
    ("MUST_NOT", r"\b(?:is|are) (?:\w+ly )?(?:forbidden|prohibited|banned|not allowed)$"),
    ("MUST_NOT", r"\((?:never|do not|don't) use\)$"),
    ("MUST", r"^always (?:use|follow) (?:these|the following)(?: \S+){0,2}$"),
    ("MUST", rf"(?:\bmust(?: always)?|^always|^do|^do's){_END}"),
    ("MAY", rf"^(?:(?:you )?may|allowed|permitted){_END}"),
    ("SHOULD", rf"(?:\bshould|^prefer(?:red)?|^consider){_END}"),
)
_LIST_PATTERNS = [(level, re.compile(cue, re.IGNORECASE)) for level, cue in _LIST_LEVELS]
_BANS_THE_LIST = re.compile(
    r"(?i)\b(?:never|not|don't|avoid)(?: \w+){0,2} (?:any of )?(?:these|the following)\b(?!.*[.;:])"
    r"|^(?:never|do not|don't),"
)
_REMOVES_THE_LIST = re.compile(
    r"(?i)(?:remove|reject) (?:any of )?these (?:on|when\w*|if)\b[^.:]*$"
)
_ANNOUNCES_STEPS = re.compile(
    r"(?i)^(?:how )?to |\b(?:steps|workflow|procedure|process)\b[^.]{0,25}$"
)
_IS_PROCEDURE = re.compile(
    r"(?i)\bfollows? this (?:\w+ )?(?:process|workflow)\b|\bimplementation (?:flow|steps)$"
    r"|^(?:process|procedure) (?:when|for|to)\b|\bworkflow sequence\b"
)
_BOTH_SIDES = re.compile(
    r"(?i)\b(?:dos?|do's|good|best practices|patterns|allowed|always|required"
    r"|use) ?(?:and|&|/|vs\.?|or) "
    r"|\bvs\b|(?:and|&|/) ?(?:allowed|fixes|solutions|alternatives|best practices)\b"
)
_LEVEL_ALONE = re.compile(r"(?i)(?:must|should|do|do's)(?: do| this)?")
_LISTS_FACTS = re.compile(
    r"\b(?:includes?|contains?|consists?|consisting|provides?|supports?|has|have|are|is|handles"
    r"|uses|covers?|performs|because|means|ensures|allows|enables|located|e\.g|such as|will|does)\b"
    r"|\b(?:two|three|four|five) (?:layers|parts|kinds|types|ways|stages)$"
    r"|\b(?:when|if)$|^when (?:to|not to|it)\b",
    re.IGNORECASE,
)


class Context(NamedTuple):
    title: str
    role: Role = "guidance"
    headings: tuple[str, ...] = ()
    subject: str = ""  # The nearest heading that names a subject.
    labels: tuple[str, ...] = ()  # The lead-ins and parent bullets, outermost first.
    level: Level | None = None  # Given to a whole list, as by `Never:`.
    order: Level = "MUST"  # The level of a plain imperative.
    usual_role: Role = "neutral"  # Under a heading that gives none.
    lists_faults: bool = False  # So `Handlers don't log` may be a complaint, and not a rule.

    def under_heading(self, text: str) -> "Context":
        name = _name(text)
        inner = self._replace(headings=(*self.headings, name))._noting_faults(name)
        if self.role == "ignored":
            return inner
        if self._turns_to_remedies(text):
            return inner.without_level()._replace(role="neutral")
        if not self.level or role_of(name) or level_of(name):
            inner = inner._replace(labels=(), level=None)
        if level := list_level(name):
            return inner._under_level(name, level)
        inherited = _INHERITED.get(self.role, self.usual_role)
        role = role_of(name) or ("bad" if _CROSSED_OUT.search(text) else inherited)
        if _STEP.match(text) or (self.role == "steps" and role == "guidance"):
            role = "steps"
        elif role == "steps" and self.role == "rules":
            role = "neutral"
        if role == "bad" or self.role == "bad":
            return inner._replace(role=role, subject=self.subject if role_of(name) else name)
        return inner._advised(name)._replace(
            role=role, subject=name if _topics(name) else self.subject
        )

    def under_label(self, text: str) -> "Context":
        """The context of a list that `text` introduces."""
        return self._noting_faults(_name(text))._under_label(text)

    def _under_label(self, text: str) -> "Context":
        name = _name(text)
        if level := list_level(name):
            return self._under_level(name, level)
        if self._turns_to_remedies(text):
            outer = self.without_level()
            return outer._replace(role="neutral", labels=(*outer.labels, _short(name)))
        inherited = self.role if self.headings else "neutral"
        inherited = "guidance" if inherited == "rules" else inherited
        role = role_of(name) or ("facts" if _LISTS_FACTS.search(masked(name)) else inherited)
        if _STEP.match(text) and role != "ignored" and not level_of(name):
            role = "steps"
        if _CROSSED_OUT.match(text) or name.startswith("Avoid: "):
            role = "bad"
        if role == "bad" and (role_of(name) or self.role != "bad"):
            return self._replace(role=role, level=None)
        if self.role == "bad" and _EXPLAINS.match(name):
            return self._replace(role="given up")
        if self.role in ("steps", "bad", "given up") and role not in ("rules", "ignored"):
            role = self.role
        if self.level and not level_of(name) and len(name.split()) < 4:
            return self._replace(labels=self._with_label(name))
        return self._advised(name)._replace(labels=self._with_label(name), level=None, role=role)

    def prefix_for(self, statement: str, level: Level) -> str:
        """What must stand before the statement for it to be understood elsewhere."""
        leans_back = refers_back(sentences(statement)[0])
        parts = [each for each in self.labels if _topics(each) or each == self.ban][-MAX_LABELS:]
        said = statement if _has_prose(statement) else ""
        if self.subject and not _topics(self.subject) <= _topics(" ".join([*parts, said])):
            parts.insert(0, _short(self.subject))
        if parts and not (leans_back or self.level) and is_instruction(statement):
            parts = [each for each in parts if not _contradicts(each, level)]
        # In a file with no headings, labels that name nothing leave the subject to the title.
        is_unplaced = self.labels and not self.headings and not any(map(_topics, self.labels))
        if (leans_back or is_unplaced) and not parts and _topics(self.title):
            parts.append(_short(self.title))
        return "".join(f"{part}: " for part in parts)

    @property
    def ban(self) -> str:
        """The label that forbids what the list holds, if there is one."""
        is_ban = self.level and self.level.endswith("NOT")
        return next((each for each in self.labels[::-1] if is_ban and list_level(each)), "")

    def without_level(self) -> "Context":
        """For an item whose own words oblige, which `Never:` in front of it would turn round."""
        labels = tuple(label for label in self.labels if not list_level(label))
        return self._replace(labels=labels, level=None)

    def _turns_to_remedies(self, text: str) -> bool:
        """Whether a heading or a lead-in among things not to do brings in what to do instead."""
        is_negative = self.role == "bad" or self.ban
        return bool(is_negative and (is_good(text) or _REMEDY.match(_name(text))))

    def _noting_faults(self, name: str) -> "Context":
        is_fault = list_level(name) in ("MUST_NOT", "SHOULD_NOT") or vocabulary.FAULTS.search(
            masked(name[-MAX_LABEL:])
        )
        return self._replace(lists_faults=True) if is_fault else self

    def _advised(self, name: str) -> "Context":
        # A long name advises only in a closing remark, as `(recommended)` is.
        words = name if len(name.split()) < 6 else "".join(_REMARK.findall(name))
        is_advice = vocabulary.ADVICE.search(masked(words))
        return self._replace(order="SHOULD") if is_advice else self

    def _under_level(self, name: str, level: Level) -> "Context":
        labels = self.without_level().labels
        if not _LEVEL_ALONE.fullmatch(name):
            labels = (*labels, _short(name))
        return self._replace(labels=labels, level=level, role="rules")

    def _with_label(self, name: str) -> tuple[str, ...]:
        """Of `When adding a tool, follow these steps`, only the condition says anything."""
        words = masked(name)
        points = POINTER.search(words) and (not level_of(name) or " be followed" in words)
        describes = (
            len(name.split()) > 5 and _LISTS_FACTS.search(words) and not is_instruction(name)
        )
        if points or describes or words.lower().startswith("here"):
            condition = _CONDITION.search(name)
            name = condition[0] if condition and not POINTER.search(condition[0]) else ""
        return (*self.labels, _short(name)) if name else self.labels


def unmarked(text: str) -> str:
    """Without a leading check box or emoji. A cross becomes a word, unless one follows it."""
    bare = _MARKS.sub("", text)
    is_crossed_out = bare and _CROSSED_OUT.match(text.lstrip()) and not _NEGATIVE.match(bare)
    return f"Avoid: {bare}" if is_crossed_out and not level_of(bare) else bare


@lru_cache(maxsize=512)
def list_level(label: str) -> Level | None:
    """The level that a heading or a lead-in gives to each item below it."""
    words = masked(label[-MAX_LABEL:]).replace("*", "")
    if _BOTH_SIDES.search(words) or role_of(label) == "ignored":
        return None
    if level := next((level for level, pattern in _LIST_PATTERNS if pattern.search(words)), None):
        return level
    if _REMOVES_THE_LIST.match(words):
        return "MUST_NOT"
    # `Never do any of the following in a handler` leaves what is banned to its list.
    own = level_of(label) if _BANS_THE_LIST.search(words) else None
    return own if own and own.endswith("NOT") else None


@lru_cache(maxsize=512)
def role_of(name: str) -> Role | None:
    words = masked(name[:MAX_LABEL])
    if any(each.search(words) for each in (vocabulary.RETIRED, vocabulary.APPLICABILITY)):
        return "ignored"
    if vocabulary.ILLUSTRATION.match(words) and not level_of(name):
        return "ignored"
    if vocabulary.GIVEN_UP.match(words):
        return "given up"
    if vocabulary.BAD_PRACTICE.search(words) and not is_imperative(name):
        return "steps" if _BOTH_SIDES.search(words) else "bad"
    if _IS_PROCEDURE.search(words):
        return "steps"
    roles: tuple[tuple[re.Pattern[str], Role], ...] = (
        (vocabulary.MISTAKES, "mistakes"),
        (vocabulary.BINDING, "rules"),
        (vocabulary.GUIDANCE, "guidance"),
        (vocabulary.PROCEDURE, "steps"),
        (vocabulary.DESCRIPTION, "facts"),
    )
    role = next((role for pattern, role in roles if pattern.search(words)), None)
    # In a whole sentence, a word such as `files` or `process` is no topic.
    is_sentence = len(words.split()) > 6 and not _ANNOUNCES_STEPS.search(words)
    return None if is_sentence and role in ("steps", "facts", "mistakes") else role


def is_procedure(path: str, title: str, headings: Sequence[str]) -> bool:
    """Whether a whole file is a script for one task, so that its plain orders are its steps."""
    steps = sum(1 for heading in headings if _STEP.match(heading))
    is_mostly_steps = steps >= MIN_STEPS and 5 * steps >= len(headings)
    return (
        is_mostly_steps
        or "/workflows/" in path
        or (_PROCEDURE_TITLE.search(title) is not None and role_of(title) in (None, "steps"))
    )


def is_description(title: str, paragraphs: Sequence[str]) -> bool:
    """Whether a whole file explains a system, so that what it lists is how that works."""
    if len(paragraphs) < MIN_DESCRIPTION or role_of(title) != "facts":
        return False
    sample = paragraphs[:: len(paragraphs) // MIN_DESCRIPTION]
    return 4 * sum(map(is_instruction, sample)) < len(sample)


def _has_prose(statement: str) -> bool:
    return re.search(r"[a-z]", masked(statement).rpartition(": ")[2]) is not None


def _contradicts(label: str, level: Level) -> bool:
    """`Always log` in front of `Prefer one line` would make advice sound binding."""
    own = level_of(label)
    return own is not None and is_binding(own) != is_binding(level) and not _CONDITION.search(label)


def _name(text: str) -> str:
    bare = _MARKS.sub("", _MARKS.sub("", text.rstrip(":.! ")[::-1])[::-1])
    return _NUMBERING.sub("", bare).rstrip(":. ")


@lru_cache(maxsize=512)
def _topics(text: str) -> frozenset[str]:
    words = set(re.findall(r"\w[\w'-]*", text.lower())) - vocabulary.GENERIC_WORDS
    return frozenset(word.removesuffix("s")[:6] for word in words)


def _short(label: str) -> str:
    first = sentences(label)[0].rstrip(".") if len(label) > MAX_LABEL / 2 else label
    return shortened(first, MAX_LABEL)
