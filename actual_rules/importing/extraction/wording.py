"""What a sentence's own words oblige. Wherever they leave a doubt, the answer does not block."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from actual_rules.importing.extraction.vocabulary import PLAIN_VERBS, VERBS
from actual_rules.model.records import LEVEL_RANK, Level

MAX_SENTENCE = 1_000  # What a sentence says beyond this many characters does not count.

_LITERAL = re.compile(r"``[^`]+``|`[^`]*`|\"[^\"]*\"|\u201c[^\u201c\u201d]*\u201d")
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\betc)(?<!\bvs)(?<!\bcf)(?<!\.\.)[.!?][)*_]* (?=[^a-z])"
)
_ASIDE = re.compile(r"\([^()]*\)")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]")

_FILLER = r"(?:(?:please|also|then|and|but|so|just|first|instead|now|otherwise|\w{3,}ly),? )*+"
_CONDITION = r"^(?:if|when\w*|for|in|on|to|before|after|while|once|unless|where|inside|with|during)"
# Where an imperative can begin: at the start, after a label or a dash, or after a condition.
_OPENING = rf"(?:^|[:;\u2013\u2014\u2192] ?| --? |{_CONDITION}\b(?:[^,]*+,){{1,3}}? ){_FILLER}"
_ANY_CLAUSE = rf"(?:{_OPENING}|, |\b(?:and|but|we|you|we will|agents?) )"
_NOT = r"(?:[ _]not|n'?t| never)\b"
_BASE_FORM = r"(?!-)(?! (?:\w+(?<![sua])s|\w{2,}(?<!e)ed)\b)"  # Not `never fails`, `always used`.
_VERB = rf"(?:{'|'.join(sorted(VERBS))})\b"
# `May not be logged` forbids, where `may not be needed` guesses.
_DONE = "(?:used|called|imported|logged|stored|committed|edited|modified|exposed|shared|accessed)"
_REACH = r"(?:import|call|access|depend on|reference|use|touch|talk to|write to|query|modify)\b"
_SHOUTED = r"(?<!\bis )(?<!\bare )(?<!\bwill )"
# In `They run locally and never block`, these describe. They oblige only after an order.
_ASIDE_CUE = rf"(?:[,;\u2013\u2014] ?| --? |\b(?:and|but) )(?:never|always)\b{_BASE_FORM}"
_CUES: tuple[tuple[Level, str], ...] = (
    ("MUST_NOT", rf"\b(?:must|shall){_NOT}|\bmay (?:not|never) be {_DONE}"),
    ("MUST_NOT", r"^under no circumstances\b"),
    ("MUST_NOT", rf"(?:(?:^|: )never(?! mind)|{_SHOUTED}(?-i:\bNEVER))\b{_BASE_FORM}"),
    ("MUST_NOT", rf"(?:{_OPENING}|\b(?:we|you|we will|agents?) )never {_VERB}"),
    ("MUST_NOT", rf"{_OPENING}do{_NOT}(?! (?:need|have to|worry|hesitate|be afraid))"),
    ("MUST_NOT", r"\b(?:is|are|it's) (?:\w+ly )?(?:forbidden|prohibited|banned)\b"),
    ("MUST_NOT", r"\b(?:is|are) not (?:allowed|permitted)|^(?:forbidden|prohibited|banned):"),
    ("MUST", r"\b(?:must|shall)\b(?!-)|\b(?:is|are) mandatory\b|^(?:required|mandatory):"),
    ("MUST", rf"(?:^|: )(?-i:Always|ALWAYS)\b{_BASE_FORM}(?! (?:on|active|visible|available)\b)"),
    ("MUST", rf"(?:(?:{_OPENING}|\b(?:we|you|we will) )always|(?-i:\bALWAYS)) {_VERB}"),
    ("SHOULD_NOT", rf"\bshould{_NOT}|\b(?:not recommended|discouraged)\b|\b(?:try|prefer) not to"),
    ("SHOULD_NOT", rf"(?:{_ANY_CLAUSE}|\b(?:try to|should) )(?:always )?(?:avoid|refrain from)\b"),
    ("SHOULD_NOT", rf"\bwe (?:do{_NOT}(?! (?:need|have|know|plan))|will not|won't)"),
    ("SHOULD_NOT", r"^no (?!need|longer|.*\b(?:is|are|was|were|has|have|needed|required|yet)\b)"),
    ("SHOULD_NOT", rf"(?<!\bwe )\b(?:cannot|can't|may not) (?:directly )?{_REACH}"),
    ("SHOULD", rf"^only .{{1,60}}? (?:may|can) {_VERB}|\b(?:may|can) only {_REACH}"),
    ("SHOULD", r"\b(?:should|ought to|prefer|preferably|we recommend)\b"),
    ("SHOULD", r"(?:^|\b(?:is|are|the) (?:\w+ )?)(?:preferred|recommended)\b"),
    ("SHOULD", r"\b(?:is|are) (?:only (?:allowed|permitted)|(?:allowed|permitted) only)\b"),
    ("SHOULD", r"\b(?:is|are) required\b|\b(?:we|you) (?:need|have) to\b"),
    ("MAY", rf"\b(?:you|we) may\b(?! not)|{_OPENING}(?:feel free|optional:)|^optionally\b"),
    ("MAY", r"\b(?:is|are) (?:allowed|permitted|acceptable)\b|\bmay (?:be used|use|omit|skip)\b"),
    ("MAY", r"(?-i:\bMAY\b)"),
    ("SHOULD", _ASIDE_CUE),
)
_CUE_PATTERNS = [(level, re.compile(cue, re.IGNORECASE)) for level, cue in _CUES]
_HAS_CUE = re.compile(
    r"must|shall|should|may|never|always|n't|dont|\bnot?\b|forbid|prohibit|banned|mandatory"
    r"|avoid|refrain|prefer|recommend|discourag|ought|(?:need|have) to|free|option|allowed"
    r"|permitted|acceptable|required|cannot|only",
    re.IGNORECASE,
)
# `If you must`, `the hosts that should` and `it must be noted` oblige nobody.
_IDLE_MODAL = re.compile(
    r"\b(?:if|when|unless|where|whether|which|who|what|(?<!note )(?<!sure )(?<!means )that)"
    r"(?: (?:you|we|it|they|(?:an?|the) \w+))?(?: \w+ly)? (?:must|should)\b"
    r"|\b(?:al)?though(?: \S+){1,4} (?:must|should)\b"
    r"|\b(?:what|which) \w+ (?:is|are) \w+|\b(?:must|should) (?:be (?:noted|said)|have been)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"\b(?:(?:if|when|where|whenever|wherever|as) (?:at all )?(?:possible|practical|feasible)"
    r"|ideally|generally|in general|usually|typically|almost|try to"
    r"|always (?:prefer|consider|try|favou?r))\b",
    re.IGNORECASE,
)
_FIRST_WORDS = re.compile(rf"{_OPENING}(?:only )?(?=([a-z-]+) +(\S.{{0,60}}))", re.IGNORECASE)
# What follows a word such as `Test` or `Cache` when it is a noun.
_AFTER_NOUN = re.compile(
    r"(?:(?!(?:that|it|if|what|which|there|they|sure|when|the|all)\b)[\w-]+ ){0,2}"
    r"(?:is|are|was|were|has|have|lives?|can|will|happens?|contains|uses|provides|runs)\b"
    r"|(?:of|and)\b|[-\u2013\u2014=:(\u2192]|[\w-]+(?: [\w-]+)?:"
)
_BACK_REFERENCE = re.compile(
    r"^(?:it|its|this|that|these|those|they|their|such|both|otherwise|instead|then|so|if so|if not"
    r"|therefore|however|but|in (?:that|this|those|these|all other) cases?)\b"
    r"|^(?:\S+ ){1,4}?(?:it|them|this|these|those|one|so|there)"
    r"(?:[.,;]|$| (?:in|to|with|as|for|on|from|by|\w+ly)\b)|^(?:\S+ ){1,3}them\b",
    re.IGNORECASE,
)
_SOFTER: dict[Level, Level] = {"MUST": "SHOULD", "MUST_NOT": "SHOULD_NOT"}
_AFTER_AN_ORDER: dict[Level, Level] = {"MUST_NOT": "MUST", "SHOULD_NOT": "SHOULD", "MAY": "SHOULD"}


def is_binding(level: Level | None) -> bool:
    return level is not None and LEVEL_RANK[level] == 0


def softened(level: Level) -> Level:
    return _SOFTER.get(level, level)


def masked(text: str) -> str:
    """The text, equally long, with the words in code and quotations hidden."""
    return _LITERAL.sub(_hidden, text).replace("\u2019", "'")


def word_count(text: str) -> int:
    """Chinese and Japanese put no spaces between words, which have about two characters."""
    return len(text.split()) + len(_UNSPACED.findall(text)) // 2


def sentences(text: str) -> list[str]:
    ends = _SENTENCE_END.finditer(_ASIDE.sub(_hidden, masked(text)))
    cuts = [0, *(found.end() for found in ends), len(text)]
    return [part for start, end in pairwise(cuts) if (part := text[start:end].strip())]


@lru_cache(maxsize=256)
def level_of(text: str) -> Level | None:
    """The level that the wording gives, if it gives one. The first cue decides."""
    ordered = False
    for words in _statements(text):
        if found := _first_cue(words):
            cue, level = found
            follows_order = _gives_order(words[: cue.start()])
            level = "MUST" if follows_order and cue.re.pattern == _ASIDE_CUE else level
            level = softened(level) if _HEDGE.search(words) else level
            # `Use A; do not use B` asks for A.
            ordered = ordered or follows_order
            return _AFTER_AN_ORDER.get(level, level) if ordered else level
        ordered = ordered or _gives_order(words)
    return None


def is_imperative(text: str) -> bool:
    return any(map(_gives_order, _statements(text)))


def is_instruction(text: str) -> bool:
    """Whether any sentence tells the reader what to do."""
    return level_of(text) is not None or is_imperative(text)


def refers_back(sentence: str) -> bool:
    """Whether the sentence leans on the one before it."""
    return _BACK_REFERENCE.search(masked(sentence)) is not None


def _hidden(found: re.Match[str]) -> str:
    return "X" * len(found[0])


def _statements(text: str) -> Iterator[str]:
    """The sentences that are not questions, without their asides, code and emphasis."""
    for sentence in sentences(text):
        if not sentence.endswith("?"):
            words = _ASIDE.sub("", masked(sentence)[:MAX_SENTENCE])
            yield " ".join(re.sub(r"(?<!\w)[*_]++|(?<![*_])[*_]++(?!\w)", "", words).split())


def _first_cue(words: str) -> tuple[re.Match[str], Level] | None:
    if not _HAS_CUE.search(words):
        return None
    words = _IDLE_MODAL.sub(_hidden, words)
    cues = [(cue, level) for level, pattern in _CUE_PATTERNS if (cue := pattern.search(words))]
    return min(cues, key=lambda pair: (pair[0].start(), -pair[0].end()), default=None)


def _gives_order(words: str) -> bool:
    return any(
        verb.lower() in PLAIN_VERBS or (verb.lower() in VERBS and not _AFTER_NOUN.match(rest))
        for verb, rest in _FIRST_WORDS.findall(words)
    )
