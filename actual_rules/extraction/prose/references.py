"""Words by which a sentence depends on text outside it."""

import re

from actual_rules.extraction.prose.wording import masked, sentences

POINTER = re.compile(
    r"\b(?:the following|as follows|not (?:shown|listed)|below|above|like (?:this|so)|do this$"
    r"|these (?:[\w-]+ ){0,4}(?:steps|rules|guidelines|instructions|conventions|patterns|practices"
    r"|standards|principles|details|requirements)"
    r"|this (?:\w+ )?(?:pattern|structure|format|template|document|guide|guidance|rule|section"
    r"|list|order|process|workflow|checklist|protocol))\b",
    re.IGNORECASE,
)
# A lead-in that ends so means nothing without its list.
DANGLING = re.compile(
    r"(?i)\b(?:for|to|be|when|if|unless|except|with|in|on|as|by|of|from|include|contain|have|use"
    r"|are|is|that(?: \w+)?|cases?|order)$"
)
_BACK_REFERENCE = re.compile(
    r"^(?:it(?! is (?:\w+ ){1,2}to\b)|its|this|that|these|those|they|their|such|both"
    r"|otherwise|instead|then|so|if so|if not|also|even then|the (?:same|former|latter)"
    r"|therefore|however|but|in (?:that|this|those|these|all other) cases?)\b"
    r"|^(?:\S+ ){1,4}?(?:it|them|this|these|those|one|so|there)"
    r"(?:[.,;]|$| (?:in|to|with|as|for|on|from|by|\w+ly)\b)|^(?:[^\s,]+ ){1,6}them\b",
    re.IGNORECASE,
)
# `This repository` is the same wherever it is read.
_HERE = r"(?!(?:repo|repository|project|codebase|package|crate|directory|folder|app)\b)"
_DEMONSTRATIVE = re.compile(
    rf"(?i)\b(?:this|these|those|such(?! as)|the same|(?:in|of|on|to|for|from|with|\w+ing) that)"
    rf" {_HERE}|^(?:[^\sX]+ ){{1,6}}(?:it|its|they|their|them|there|that)\b"
    r"|\b(?:there|instead|too|as well|either)\.?$"
)
_DEFINITE = re.compile(r"(?i)\bthe ([a-z-]{3,})(?: ([a-z-]{4,}))?")
_CLAUSE_END = re.compile(r"[;(\u2013\u2014]| --? | (?:because|so|since) ")
_ANNOUNCES = re.compile(r"(?i)\b(?:these|the following)\b")
_AHEAD = re.compile(
    r"(?i)\b(?:the following|below|(?:in|of|from|to) these|this (?:table|matrix|list|check\w*))\b"
)
_DEFERS = re.compile(
    r"(?i)\b(?:follow|apply|adhere to|obey|read|review)(?: all)?(?: of)? (?:these|this"
    r"|the following|two|three) (?:[\w/-]+ ){0,2}"
    r"(?:instructions|guidelines|rules|steps|conventions|process"
    r"|guide|workflow|document)\b|^(?:these|this) (?:\w+ )?(?:instructions|guidelines|file"
    r"|document|guide|section|contract|page) (?:[a-z]+s|define|describe|apply|cover)\b"
)


def refers_back(sentence: str) -> bool:
    """Whether the sentence opens by taking up the one before it."""
    return _BACK_REFERENCE.search(masked(sentence)) is not None


def depends_on(passage: str, before: str) -> bool:
    """Whether its main clause speaks of something that only the text before it introduces."""
    clause = _CLAUSE_END.split(masked(sentences(passage)[0]), maxsplit=1)[0].strip()
    if _DEMONSTRATIVE.search(clause):
        return True
    named = {word.lower() for pair in _DEFINITE.findall(clause) for word in pair if word}
    return bool(named) and not named.isdisjoint(re.findall(r"[a-z-]+", before.lower()))


def announces_list(sentence: str) -> bool:
    """Whether it says `these` or `the following`, and then does not name them itself."""
    words = masked(sentence).rstrip(": ")
    found = _ANNOUNCES.search(_CLAUSE_END.split(words, maxsplit=1)[0])
    return found is not None and not re.search(r"[:(]|X{3}", words[found.end() :])


def points_ahead(text: str) -> bool:
    """Whether it speaks of the list or the table that follows it."""
    return _AHEAD.search(masked(text)) is not None


def only_defers(sentence: str) -> bool:
    """Whether it just says to heed the rest of its file: `Follow these rules when testing`."""
    words = masked(sentence).rstrip(": ")
    found = _DEFERS.search(words)
    return found is not None and ": " not in words[found.end() :]
