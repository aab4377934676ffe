"""The terms of a document and of a question."""

import re
from collections import Counter
from typing import NamedTuple

from actual_rules.selectors.lexical.words import Bag, terms, topics_by_key

_TOKEN = re.compile(r"[^\W_]+")
# "Which CSS framework should the web client use?" is about CSS more than about the client.
_FOCUS = re.compile(
    r"\b(?:which|what) ((?:\S+ ){1,3}?)(?:should|shall|do|does|did|is|are|can|may|must|to)\b",
    re.IGNORECASE,
)
# Words that frame a question, whatever its subject: "which library should we pick for ...".
_FRAMING = frozenset(
    terms(
        """acceptable actually add adopt adr advice against allow already am anybody anyone
        anything app application apply approach approve architecture area ask avoid bad best
        better bit call change choice choose chose chosen code codebase come consider convention
        correct create current currently decide decision didn different doesn doing don done else
        ever every everything exactly expect explain favour feel fine follow framework generally
        get give go goes going gone good got govern guidance guideline handle happen help here hi
        idea implement instead isn just keep kept kind know laid lay let library like live long
        look made make manage many matter mean might much need never new ok okay one option ought
        own part pattern people permit pick place plan please policy possible practice prefer
        process project proper provider put rather really reason recommend regarding reject repo
        repository require right rule said same say see set several shouldn solution someone
        something sort standard start still strategy suppose system take team tech technology
        tell thanks thing think tool try use used using usual versus vs want way went whose
        wonder work write written wrong yet"""
    )
)


class QuestionWord(NamedTuple):
    text: str
    whole: list[str]  # `GraphQL` as one term.
    parts: list[str]
    topics: list[str]
    only_frames: bool
    is_focus: bool


def document_terms(text: str) -> Counter[str]:
    """A name such as `GraphQL` counts whole as well as in parts, since people type `graphql`."""
    bag = Bag(text)
    return bag.terms + bag.names


def document_topics(text: str) -> Counter[str]:
    """Each topic, with how many different words of it the text has."""
    bag = Bag(text)
    keys = {*bag.terms, *bag.names, *bag.pairs}
    return Counter(topic for key in keys & topics_by_key().keys() for topic in topics_by_key()[key])


def question_words(question: str) -> list[QuestionWord]:
    words = []
    focus = _TOKEN.findall(" ".join(_FOCUS.findall(question)))
    for position, token in enumerate(_TOKEN.findall(question)):
        whole = terms(token.lower())
        topics = [topic for term in whole for topic in topics_by_key().get(term, ())]
        # "Can I use Go?" is about a language.
        is_name = position > 0 and token.istitle()
        only_frames = not is_name and _FRAMING.issuperset(whole)
        words.append(QuestionWord(token, whole, terms(token), topics, only_frames, token in focus))
    return words
