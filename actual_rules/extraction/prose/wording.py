"""What a sentence's own words oblige."""

import re
from functools import lru_cache
from itertools import pairwise

from actual_rules.extraction.prose.vocabulary import NOUN_VERBS, PLAIN_VERBS, VERBS
from actual_rules.model.records import LEVEL_RANK, Level

MAX_SENTENCE = 1_000  # What a sentence says beyond this many characters does not count.

# These open with the character that they seek and look behind it after, which is far quicker.
_LITERAL = re.compile(
    r"``[^`]+``|`[^`]*`|\"[^\"]*\"|\u201c[^\u201c\u201d]*\u201d|'(?<!\w')\w+'(?!\w)"
)
_SENTENCE_END = re.compile(
    r"[.!?](?<!\be\.g.)(?<!\bi\.e.)(?<!\betc.)(?<!\bvs.)(?<!\bcf.)(?<!\.\..)[)*_]* (?=[^a-z])"
)
_ASIDE = re.compile(r"\([^()]*\)")
_EMPHASIS = re.compile(r"[*_](?:(?<!\w.)[*_]*+|(?<![*_].)[*_]*+(?!\w))")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]")

_FILLER = r"(?:(?:please|also|then|and|but|so|just|first|instead|now|otherwise|\w{3,}ly),? )*+"
_CONDITION = r"^(?:if|when\w*|for|in|on|to|before|after|while|once|unless|where|inside|with|during)"
# `For dates use X` leaves out its comma. In `If you use X`, the verb is still the condition's.
_WITHOUT_COMMA = (
    r"^(?:for|in|inside|(?:when|while)(?= \w+ing)|if you(?= need| want))"
    r"(?: (?!(?:you|we|they|that|which|to|and|or|can|will|may|not)\b)[^\s,:;]+){1,5}?"
    r" (?=(?:always |only )?use (?!of|case)|always |do not |don't )"
)
# Where an imperative can begin: at the start, after a label or a dash, or after a condition.
_OPENING = (
    rf"(?:^|, so |[:;\u2013\u2014\u2192] ?| --? |{_CONDITION}\b(?:[^,]*+,){{1,3}}? "
    rf"|{_WITHOUT_COMMA}){_FILLER}"
)
_ANY_CLAUSE = rf"(?:{_OPENING}|, |\b(?:and|but|we|you|we will|agents?) )"
_NOT = r"(?:[ _]not|n'?t| never)\b"
_BASE_FORM = (
    r"(?!-)(?! (?:\w+(?<![sua])s|\w{2,}(?<!e)ed|\w{4,}ing)\b)"  # Not `never fails`, `always used`.
)
# `May not be logged` forbids, where `may not be needed` guesses.
_DONE = "(?:used|called|imported|logged|stored|committed|edited|modified|exposed|shared|accessed)"
_REACH = r"(?:import|call|access|depend on|reference|use|touch|talk to|write to|query|modify)\b"
_SHOUTED = r"(?<!\bis )(?<!\bare )(?<!\bwill )"
# In `They run locally and never block`, these describe. They oblige only after an order.
_ASIDE_CUE = rf"(?:[,;\u2013\u2014] ?| --? |\b(?:and|but) )(?:never|always)\b{_BASE_FORM}"
_VERB = r"(?P<verb>[a-z-]+)\b"  # The word is then looked up.
_STATE = (
    r"\b(?:is|are|was|were|has|have|needed|required|necessary|yet"
    r"|exists?|found|available|\w+s (?:the|an?|that|its))\b"
)
_UNNEGATED = r"^(?:(?!\bno\b)[^,;])*?"
# For each word, the ways in which it obliges. A sentence is searched only for the words in it.
_CUES: dict[str, tuple[tuple[Level, str], ...]] = {
    "must mustn't shall": (
        ("MUST_NOT", rf"\b(?:must|shall){_NOT}|^no .{{1,60}}? (?:must|shall)\b"),
        ("MUST", r"\b(?:must|shall)\b(?!-)"),
    ),
    "never": (
        ("MUST_NOT", rf"(?:(?:^|: )never(?! mind)|{_SHOUTED}(?-i:\bNEVER))\b{_BASE_FORM}"),
        ("MUST_NOT", rf"(?:{_OPENING}|\b(?:we|you|we will|agents?) )never (?:\w+ly )?{_VERB}"),
        (
            "MUST_NOT",
            r"(?<=\w )never (?:imports?|calls?|access(?:es)?|depends? on|talks? to) (?!it\b)",
        ),
        ("MUST", _ASIDE_CUE),
    ),
    "does doesn't": (("MUST_NOT", rf"\bdoes{_NOT} (?:import|depend on)\b"),),
    "nothing": (("MUST_NOT", rf"^nothing [^,;]{{0,60}}?(?:may|can) {_REACH}"),),
    "always": (
        (
            "MUST",
            rf"(?:^|: )(?-i:Always|ALWAYS)\b{_BASE_FORM}(?! (?:on|active|visible|available)\b)",
        ),
        ("MUST", rf"(?:(?:{_OPENING}|\b(?:we|you|we will) )always|(?-i:\bALWAYS)) {_VERB}"),
        ("MUST", _ASIDE_CUE),
    ),
    "do don't dont": (
        ("MUST_NOT", rf"{_OPENING}do{_NOT}(?! (?:need|have to|worry|hesitate|be afraid|forget))"),
        ("MUST", rf"{_OPENING}do{_NOT} forget"),
        ("SHOULD_NOT", rf"\bwe do{_NOT}(?! (?:need|have|know|plan))"),
    ),
    "no": (
        (
            "MUST_NOT",
            r"^under no circumstances\b"
            r"|^no [^,;]*\b(?:(?:is|are) (?:allowed|permitted|acceptable)|may)\b",
        ),
        (
            "MUST_NOT",
            rf"(?:^no|: (?-i:No|NO|no(?= X))) (?!need|longer|one\b"
            rf"|matter)(?![^,;:\u2013\u2014-]*{_STATE})",
        ),
    ),
    "zero": (("MUST", r"^(?-i:ZERO) "),),
    "forbidden prohibited banned disallowed": (
        (
            "MUST_NOT",
            r"(?:\b(?:is|are|it's) (?:\w+ly )?|^(?=\w+:))(?:forbidden|prohibited|banned"
            r"|disallowed)\b",
        ),
    ),
    "allowed permitted acceptable": (
        (
            "MUST_NOT",
            r"\b(?:(?:is|are) (?:not|never)|isn't|aren't) (?:allowed|permitted|acceptable)",
        ),
        ("MUST", r"\b(?:is|are) (?:only (?:allowed|permitted)|(?:allowed|permitted) only)\b"),
        ("MAY", r"\b(?:is|are) (?:allowed|permitted|acceptable)\b"),
    ),
    "may can cannot can't": (
        ("MUST_NOT", rf"\bmay (?:not|never) be {_DONE}"),
        ("MUST_NOT", rf"(?<!\bwe )\b(?:cannot|can't|may not) (?:directly )?{_REACH}"),
        ("MUST", rf"^only .{{1,60}}? (?:may|can) {_VERB}"),
        ("MUST", rf"\b(?:may|can) only {_REACH}"),
        (
            "MAY",
            r"\b(?:you|we) may\b(?! not| see| need| get)|\bmay (?:be used|use|omit|skip)\b"
            r"|(?-i:\bMAY\b)",
        ),
    ),
    "required mandatory": (
        ("MUST", r"\b(?:is|are) mandatory\b|^(?:required|mandatory):"),
        (
            "MUST",
            rf"{_UNNEGATED}(?<!not )(?<!\bif )(?<!\bas )\brequired (?:for|on|in) (?:all|every)\b",
        ),
        ("MUST", rf"{_UNNEGATED}\b(?:is|are) required\b"),
    ),
    "sure": (("MUST", rf"{_OPENING}(?:make|be) sure\b"),),
    "should shouldn't ought": (
        ("SHOULD_NOT", rf"\bshould{_NOT}"),
        ("SHOULD", r"\b(?:should|ought to)\b"),
    ),
    "avoid refrain": (
        (
            "SHOULD_NOT",
            rf"(?:{_ANY_CLAUSE}|\b(?:try to|should) )(?:always )?(?:avoid|refrain from)\b",
        ),
    ),
    "prefer preferably preferred recommend recommended encouraged discouraged": (
        ("SHOULD_NOT", r"\b(?:not recommended|discouraged|prefer not to)\b"),
        ("SHOULD", r"\b(?:prefer|preferably|we recommend)\b|^(?:preferred|recommended):"),
        ("SHOULD", r"\b(?:is|are) (?:\w+ )?(?:preferred|recommended|encouraged)\b"),
    ),
    "consider favor favour try aim strive lean": (
        ("SHOULD_NOT", r"\btry not to\b"),
        ("SHOULD", rf"{_OPENING}(?:consider|favou?r|(?:try|aim|strive) (?:to|for)|lean)\b"),
    ),
    "we you": (
        ("SHOULD_NOT", r"\bwe (?:will not|won't)"),
        ("SHOULD", r"\b(?:we|you) (?:need|have) to\b"),
    ),
    "free optional optionally": (("MAY", rf"{_OPENING}(?:feel free|optional:)|^optionally\b"),),
    "nunca jamais niemals": (("MUST_NOT", r"^(?:nunca|jamais|niemals)\b"),),
    "siempre toujours sempre": (("MUST", r"^(?:siempre|toujours|sempre)\b"),),
    # Chinese and Japanese have no spaces to find words by.
    "": (("MUST_NOT", "禁止|严禁|不得|不要使用|してはいけない|しないこと"), ("MUST", "必须|必ず")),
}
_CUES_BY_WORD = {word: cues for words, cues in _CUES.items() for word in words.split(" ")}
_WORD = re.compile(r"[a-z']+")
# `If you must`, `the hosts that should` and `it must be noted` oblige nobody.
_IDLE_MODAL = re.compile(
    r"\b(?:if|when|unless|where|whether|which|who|what|(?<!note )(?<!sure )(?<!means )that)"
    r"(?: (?:you|we|it|they|(?:an?|the) \w+))?(?: \w+ly)? (?:must|should)\b"
    r"|(?<= )(?:what|which) \w+s(?: [\w-]+){1,8} (?:must|should)\b"
    r"|\b(?-i:MUST|SHOULD) \d|\b(?:an?|every) (?-i:MUST|SHOULD)\b"
    r"|(?:(?<=^if )|(?<=^when )|(?<=^where )|(?<=^unless ))[^,;:]*\b(?:is|are) (?:not )?"
    r"(?:allowed|permitted|acceptable|required|preferred|recommended)(?=[^,;:]*,)"
    r"|\b(?:it|this|you) should (?:now )?(?:work|see)\b"
    r"|\b(?:al)?though(?: \S+){1,4} (?:must|should)\b"
    r"|\b(?:what|which) \w+ (?:is|are) \w+|\b(?:must|should) (?:be (?:noted|said)|have been)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"\b(?:(?:if|when|where|whenever|wherever|as) (?:at all )?(?:possible|practical|feasible"
    r"|appropriate|reasonable|sensible|you can|it makes sense|helpful|useful)|sparingly|judiciously"
    r"|(?:focus on|prioriti[sz]e) [^,;]{1,40} over|ideally|generally|in general|usually|typically"
    r"|almost|(?<!not )(?<!n't )(?<!never )try to"
    r"|preferably|(?:optional(?:ly)?|recommended):|always (?:prefer|consider|try|favou?r))(?!\w)",
    re.IGNORECASE,
)
# What follows one of these, if it is more than a few words, explains what came before.
_RATIONALE = re.compile(r"(?:\u2014| [\u2013-]-? |\b(?:because|since|so that) )(?= ?(?:\S+ ){5})")
# In `Avoid keywords: never use one as a name`, the words before the colon are only a title.
_SOFT_TITLE = re.compile(r"\AAvoid(?: [\w-]+){1,4}: (?=(?i:never|do not|don't) )")
_FIRST_WORDS = re.compile(
    rf"{_OPENING}(?:only )?(?=([a-z-]+)(?:(?<=run):|(?<=use):)? +(\S.{{0,60}}))", re.IGNORECASE
)
# What follows a word such as `Test` or `Cache` when it is a noun.
_AFTER_NOUN = re.compile(
    r"(?:(?!(?:that|it|if|what|which|there|they|sure|when|the|all)\b)[\w-]+ ){0,2}"
    r"(?:is|are|was|were|has|have|lives?|can|will|happens?|contains|uses?(?! case)|provides"
    r"|runs|ran)\b"
    r"|(?:of|and)\b|\w+ed (?:as|by|in|to|from)\b|[-\u2013\u2014=:(\u2192]|[\w-]+(?: [\w-]+)?:"
)
_NOUN_PHRASE = re.compile(
    r"(?:(?!(?:the|an?|all|every|each|only|with|without|in|to|for|as|by|on|from|at|your|X+|\w+ly)\b)"
    r"[\w/-]+[ .]?){1,4}+"
)
_ONLY_VERBS = VERBS - NOUN_VERBS
_SOFTER: dict[Level, Level] = {"MUST": "SHOULD", "MUST_NOT": "SHOULD_NOT"}
_AFTER_AN_ORDER: dict[Level, Level] = {"MUST_NOT": "MUST", "SHOULD_NOT": "SHOULD", "MAY": "SHOULD"}


def is_binding(level: Level | None) -> bool:
    return level is not None and LEVEL_RANK[level] == 0


def softened(level: Level) -> Level:
    return _SOFTER.get(level, level)


@lru_cache(maxsize=512)
def masked(text: str) -> str:
    """The text, equally long, with the words in code and quotations hidden."""
    return _LITERAL.sub(_hidden, text).replace("\u2019", "'")


def word_count(text: str) -> int:
    """Chinese and Japanese put no spaces between words, which have about two characters."""
    return len(text.split()) + len(_UNSPACED.findall(text)) // 2


@lru_cache(maxsize=512)
def sentences(text: str) -> tuple[str, ...]:
    ends = _SENTENCE_END.finditer(_ASIDE.sub(_hidden, masked(text)))
    cuts = [0, *(found.end() for found in ends), len(text)]
    return tuple(part for start, end in pairwise(cuts) if (part := text[start:end].strip()))


@lru_cache(maxsize=512)
def level_of(text: str, order: Level | None = None) -> Level | None:
    """The level of the first sentence that obliges, if one does.

    A plain imperative has the level `order`. Without one, only a word such as `must` counts.
    """
    ordered = False
    for sentence, words in _statements(text):
        words = _SOFT_TITLE.sub("", words)
        cue, level = _first_cue(words) or (None, None)
        opens_with_order = _gives_order(words[: cue.start()] if cue else words)
        if cue and cue.re.pattern == _ASIDE_CUE:
            is_meant = opens_with_order or words[: cue.start()].rstrip().endswith(" only")
            level = "MUST" if is_meant else None
        if opens_with_order and order:
            level = "MUST" if is_binding(level) else order
        if level:
            level = softened(level) if _is_hedged(sentence) else level
            # `Use A; do not use B` asks for A.
            return _AFTER_AN_ORDER.get(level, level) if ordered or opens_with_order else level
        ordered = ordered or opens_with_order
    return None


def is_imperative(text: str) -> bool:
    return any(_gives_order(words) for _, words in _statements(text))


def is_instruction(text: str) -> bool:
    """Whether any sentence tells the reader what to do."""
    return level_of(text, "MUST") is not None


def _is_hedged(sentence: str) -> bool:
    """A hedge in the reason for an order does not weaken the order."""
    hedge = _HEDGE.search(sentence)
    if not hedge:
        return False
    reason = _RATIONALE.search(sentence)
    return not (reason and reason.end() < hedge.start() and _is_whole(sentence[: reason.start()]))


def _is_whole(order: str) -> bool:
    """An order of a few words may be only the title of what follows it."""
    return word_count(order) > 4 and _gives_order(order)


def _hidden(found: re.Match[str]) -> str:
    return "X" * len(found[0])


@lru_cache(maxsize=512)
def _statements(text: str) -> tuple[tuple[str, str], ...]:
    """Each sentence but the questions, with code hidden: whole, then without asides or emphasis."""
    whole = (masked(each)[:MAX_SENTENCE] for each in sentences(text) if not each.endswith("?"))
    return tuple(
        (each, " ".join(_EMPHASIS.sub("", _ASIDE.sub("", each)).split())) for each in whole
    )


@lru_cache(maxsize=512)
def _first_cue(words: str) -> tuple[re.Match[str], Level] | None:
    present = [*_WORD.findall(words.lower()), *[""] * (not words.isascii())]
    ways = dict.fromkeys(way for word in present for way in _CUES_BY_WORD.get(word, ()))
    words = _IDLE_MODAL.sub(_hidden, words) if ways else words
    found = ((cue, level) for level, way in ways if (cue := re.search(way, words, re.IGNORECASE)))
    cues = [pair for pair in found if pair[0].groupdict().get("verb", "use").lower() in VERBS]
    return min(cues, key=lambda pair: (pair[0].start(), -pair[0].end()), default=None)


@lru_cache(maxsize=512)
def _gives_order(words: str) -> bool:
    return any(_is_verb(word.lower(), rest) for word, rest in _FIRST_WORDS.findall(words))


def _is_verb(word: str, rest: str) -> bool:
    if word in PLAIN_VERBS or word not in VERBS:
        return word in PLAIN_VERBS
    subject, _, after = rest.partition(" ")
    if (word, subject) in (("know", "that"), ("understand", "that"), ("be", "aware")):
        return False  # What follows is a fact.
    if subject.endswith("s") and word in NOUN_VERBS and after.partition(" ")[0] in _ONLY_VERBS:
        return False  # `Search engines prioritize`
    return not (_AFTER_NOUN.match(rest) or (word in NOUN_VERBS and _NOUN_PHRASE.fullmatch(rest)))
