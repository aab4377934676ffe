"""A rule's sentences, and the part of the repository that each of them speaks of."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, masked, sentences_of
from actual_rules.enforcing.offline.limits import Limits, limits_of
from actual_rules.enforcing.offline.structure.layout import Layout, in_area
from actual_rules.enforcing.offline.structure.nouns import SORT, things_in
from actual_rules.parsing.globs import escape

_LIST_ITEM = re.compile(r"(?:`[^`]+`|[ ,/]|\b(?:or|and)\b)+")
_PRONOUN = re.compile(
    r"(?i)it|they|(?:(?:code|files|modules|anything|everything) )?(?:in )?"
    rf"(?:here|(?:this|these)(?: (?:{SORT}))?)|the (?:{SORT})"
)
_ANYBODY = re.compile(r"(?i)|you|we|please|(?:all |new |our |the |production )*code")
_OUTSIDERS = re.compile(r"(?i)(?:test|user|consumer|caller|client|other|app|plugin)s?")
_OF_TESTS = re.compile(r"(?i)\btest(?:s|ing)?\b")
_JOINED = re.compile(r"(?i)(?:^|,? )(?:and|but|so|which|that|with)(?: therefore)?(?: it| they)?$")
_SECOND_SUBJECT = re.compile(r"(?i)\b(?:may|can|must|should|is|are)\b.*, (?:but|and|so) ")
_HELPING = re.compile(
    r"(?i)(?:(?:^| )(?:must|should|has|have|takes?|contains?|needs?|there|be|is|are))+$"
)
_ABOUT = re.compile(
    r"(?i)^(?:working (?:in|on|with)|rules for|in|inside|for|keep) | (?:rules|guidelines)$"
)
_DEFINES = re.compile(r"`[^`]+` (?:is|holds|contains) ")
_MOST_WORDS = 6
_NARROW = 0.5


class Found(NamedTuple):
    """A check that a passage asks for."""

    entry: Entry
    confidence: Confidence = "likely"
    words: str = ""  # The names that need no other draft.
    places: Entry | None = None  # As a draft has them.
    is_confined: bool = False  # It holds everywhere but in one place.


class Subject(NamedTuple):
    places: tuple[str, ...] = ()  # Globs from the repository's top. None for all of the area.
    is_spelt: bool = False
    is_stated: bool = False  # The sentence says who, if only with a pronoun.
    is_assumed: bool = False  # Its noun names no place, and is taken for the document's own files.


class Passage:
    def __init__(self, target: Target, area: Area) -> None:
        self.target, self.area = target, area
        self.layout = Layout.of(area)
        self.sentences: list[str] = []
        for sentence in sentences_of(target.rule.statement):
            if self.sentences and _LIST_ITEM.fullmatch(sentence) and self.sentences[-1][-1] == "`":
                self.sentences[-1] += f", {sentence}"
            else:
                self.sentences.append(sentence)
        self.text = ". ".join(self.sentences)

    @property
    def is_narrow(self) -> bool:
        """Whether the document is for one part of the repository."""
        has_folder = any(each.prefix for each in self.target.document.scope.includes)
        is_small = len(self.area.files) < _NARROW * len(self.layout.whole.files)
        return bool(self.area.root) or (has_folder and is_small)

    def subject(self, lead: str, number: int) -> Subject | None:
        """Who the words before a verb mean, in the sentence of that number, if that can be told."""
        *labels, words = _split(lead.strip(), r":(?: |$)")
        words = _HELPING.sub("", words)
        before = [part for each in self.sentences[:number] for part in _split(each, ": ")]
        earlier = [*before, *labels]
        if joined := _JOINED.search(masked(words)):
            earlier, words = [*earlier, words[: joined.start()]], "it"
        elif words.endswith(","):
            is_place = re.match(r"(?i)(?:in|inside|for|within) ", words)
            earlier, words = [*earlier, words[:-1]], "" if is_place else "it"
        elif second := _SECOND_SUBJECT.search(masked(words)):
            words = words[second.end() :]
        if found := self.named(words):
            return found
        is_stated = bool(_PRONOUN.fullmatch(words))
        if any(map(_OF_TESTS.search, (*labels, *self.target.rule.headings[-1:]))):
            return None
        if not (is_stated or _ANYBODY.fullmatch(words)):
            return Subject(is_stated=True, is_assumed=True) if self._is_topic(words) else None
        # "This crate" is the one that the document is for, whatever else the rule names.
        if not (self.is_narrow and re.search(r"(?i)\bthis ", words)):
            headings = (*self.target.rule.headings[::-1],)
            titles = (each for heading in headings for each in sentences_of(heading))
            for text in (*reversed(earlier), *titles):
                is_about_it = is_stated or (text in labels and _DEFINES.match(text))
                for phrase in _starts(text) if is_about_it else [_ABOUT.sub("", text)]:
                    if topic := self.named(phrase):
                        # A pronoun may also mean something that an earlier sentence names later.
                        is_plain = phrase == text or text not in before
                        return Subject(topic.places, topic.is_spelt and is_plain, is_stated)
        return Subject(is_stated=is_stated) if self.is_narrow or not is_stated else None

    def _is_topic(self, words: str) -> bool:
        """Whether a document for one part may call its files so, as "handlers" or "engine code"."""
        noun = re.fullmatch(
            rf"(?i)(?:(?:the|an?|all) )?(?:([a-z]+) )??([a-z]+)(?: (?:{SORT}))?", words
        )
        titles = " ".join((self.target.document.title, *self.target.rule.headings)).lower()
        return bool(
            noun
            and self.is_narrow
            and (noun[1] or "").lower() in titles
            and not _OUTSIDERS.fullmatch(noun[2])
        )

    def topic(self, number: int) -> str | None:
        """The words for the part that the sentence before is about."""
        starts = _starts(_split(self.sentences[number - 1], ": ")[-1]) if number else ()
        return next(filter(self.named, starts), None)

    def named(self, phrase: str) -> Subject | None:
        things = things_in(phrase, self.area)
        places = tuple(glob for each in things for glob in each.places)
        if not (things and all(each.places for each in things) and in_area(places, self.area)):
            return None
        return Subject(places, all(each.is_spelt for each in things), is_stated=True)

    def places_of(self, subject: Subject) -> tuple[str, ...]:
        """A document's own folders stand in for a subject that names none."""
        scope = self.target.document.scope
        folders = dict.fromkeys(each.prefix for each in scope.includes) or [scope.root]
        own = (f"{escape(each)}/**" for each in folders if each in self.layout.folders)
        return subject.places or tuple(own)

    def limits(self, entry: Entry, clauses: Sequence[Clause]) -> Limits:
        """An exception is for some of a check's files. "A may import B" only reads like one."""
        area = self.area
        limits = limits_of(self.target, area, clauses, Clause("ask", ""), "")
        files = set(area.within(entry.get("paths", ())).files) if limits.exceptions else set()
        some = (e for e in limits.exceptions if set() < files & set(area.matching(e)) < files)
        return limits._replace(paths=(), exceptions=() if "require" in entry else tuple(some))

    def files_of(self, subject: Subject) -> list[str]:
        area = self.area.within(in_area(subject.places, self.area))
        return [each for each in area.files if each in self.layout.code]


def _split(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for found in re.finditer(separator, masked(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [*parts, text[start:]]


def _starts(text: str) -> Iterator[str]:
    """What a sentence's own subject may be, the longest first."""
    words = _split(_ABOUT.sub("", text), " ")
    return (" ".join(words[:count]) for count in range(min(len(words), _MOST_WORDS), 0, -1))
