"""Ids for a source's rules, and finding a quoted rule again after the source was edited."""

import hashlib
import re
from base64 import b32encode
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.model.records import Rule

MAX_COMPARISONS = 250_000
_WORD = re.compile(r"[^\W_]+")
_CODE = re.compile(r"`([^`]+)`")
_NEGATION = re.compile(r"\b(?:never|not?|avoid|cannot|forbidden|banned)\b|n['\u2019]t\b", re.I)
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a all always an and any are at avoid be by call calls can cannot do does don each ensure
        ever every for from in inside instead into is it its make may must never no not of on
        only or our please prefer s shall should sure t than that the their these this to use used
        uses using we when with within you your""",
    )
)
_MIN_LIKENESS_IF_EXTENDED = 0.55
_MIN_LIKENESS_IF_REPLACED = 0.8


def words_of(text: str) -> str:
    """The text without its markup, punctuation and letter case."""
    return " ".join(_WORD.findall(text.casefold()))


def with_ids(rules: Sequence[Rule], path: str) -> tuple[Rule, ...]:
    """Give each rule that lacks one an id from its words and its document, as `R-PRINT-7K3M2Q`.

    The heading in front of a rule counts only where two rules have the same words.
    """
    own = [words_of(rule.own_words) for rule in rules]
    counts = Counter(own)
    named: dict[str, Rule] = {}
    for rule, words in zip(rules, own, strict=True):
        name = rule.id if re.fullmatch(r"\w[\w.-]*", rule.id) else ""
        seed = f"{path}\0{words if counts[words] == 1 else rule.statement}"
        while not name or name in named:
            digest = hashlib.sha256(seed.encode(errors="replace")).digest()
            name, seed = f"R-{_keyword(words)}{b32encode(digest[:5])[:6].decode()}", f"{seed}\0"
        named[name] = rule._replace(id=name)
    return tuple(named.values())


def is_derived(name: str) -> bool:
    """Whether an id has the form that `with_ids` gives."""
    return re.fullmatch(r"R-(?:\w+-)?[A-Z2-7]{6}", name) is not None


def _keyword(words: str) -> str:
    telling = (word for word in words.split() if len(word) > 2 and word not in _FILLER)
    return next((f"{word[:12].upper()}-" for word in telling if word.isascii()), "")


def find_quoted(quotes: Sequence[tuple[str, str]], rules: Sequence[Rule]) -> list[Rule | None]:
    """The rule that each `(id, statement)` quotes. No rule is given to two different quotes."""
    by_id = {rule.id: rule for rule in rules}
    by_statement, by_own_words = defaultdict(list), defaultdict(list)
    for rule in rules:
        by_statement[words_of(rule.statement)].append(rule)
        by_own_words[words_of(rule.own_words)].append(rule)
    found = {quote: by_id[quote[0]] for quote in quotes if quote[0] in by_id}
    for quote in quotes:
        if quote not in found and (same := by_statement.get(words_of(quote[1]))):
            found[quote] = same[0]
    taken = {rule.id for rule in found.values()}

    def take(quote: tuple[str, str], rule: Rule) -> None:
        if quote not in found and rule.id not in taken:
            found[quote] = rule
            taken.add(rule.id)

    for quote in quotes:
        for ending in _endings(quote[1]):
            if len(same := by_own_words.get(words_of(ending), [])) == 1:
                take(quote, same[0])
    edited = [quote for quote in dict.fromkeys(quotes) if quote not in found]
    for quote, rule in _alike(edited, [rule for rule in rules if rule.id not in taken]):
        take(quote, rule)
    return [found.get(quote) for quote in quotes]


def _endings(statement: str) -> Iterator[str]:
    """The statement, then the same without each heading or lead-in that may open it."""
    yield statement
    for colon in list(re.finditer(": ", statement))[:3]:
        yield statement[colon.end() :]


class _Wording(NamedTuple):
    words: frozenset[str]
    names: frozenset[str]  # The words in backticks.
    is_negated: bool

    @classmethod
    def of(cls, text: str) -> "_Wording":
        names = _stems(" ".join(_CODE.findall(text)))
        return cls(_stems(text), names, _NEGATION.search(_CODE.sub("", text)) is not None)

    def likeness(self, new: "_Wording") -> float:
        """From 0 to 1. It is 0 unless `new` could be a light rewording.

        A list often holds rules that differ in one word, so a replaced word weighs more than an
        added one.
        """
        shared = self.words & new.words
        if not shared or self.is_negated != new.is_negated or not self.names <= new.words:
            return 0
        score = 2 * len(shared) / (len(self.words) + len(new.words))
        is_replaced = shared not in (self.words, new.words)
        least = _MIN_LIKENESS_IF_REPLACED if is_replaced else _MIN_LIKENESS_IF_EXTENDED
        return score if score >= least else 0


def _stems(text: str) -> frozenset[str]:
    words = (word for word in words_of(text).split() if word not in _FILLER)
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|i?ed|i?es|s|e|y)$", "", word) for word in words)


def _alike(
    quotes: Sequence[tuple[str, str]], rules: Sequence[Rule]
) -> list[tuple[tuple[str, str], Rule]]:
    """The pairs that may be one rule, the closest first."""
    if not quotes or len(quotes) * len(rules) > MAX_COMPARISONS:
        return []
    new = [(_Wording.of(rule.statement), _Wording.of(rule.own_words)) for rule in rules]
    scored = []
    for quote in quotes:
        whole, *endings = map(_Wording.of, _endings(quote[1]))
        for rule, (statement, own_words) in zip(rules, new, strict=True):
            # A long heading that two rules share must not make them alike, but it breaks a tie.
            if score := max(each.likeness(own_words) for each in (whole, *endings)):
                scored.append((score + whole.likeness(statement), quote, rule))
    return [(quote, rule) for _, quote, rule in sorted(scored, key=lambda each: -each[0])]
