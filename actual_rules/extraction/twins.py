"""Rules that say the same thing, and rules that nearly do and disagree.

A hook calls `twin_key` on every file that an agent reads, so it compiles no pattern.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from actual_rules.model.records import Document, Rule

MAX_GROUP = 40  # More rules than this that share a form are a generated list, not copies.
MAX_WORDS = 60

_PUNCTUATION = str.maketrans(
    {"\u2019": "'", **dict.fromkeys('"*,;:()!\u2013\u2014\u201c\u201d', " ")}
)
_FILLER = frozenset("a an the always must shall should please do you we - not".split())  # noqa: SIM905
_BANS = frozenset({"never", "don't", "avoid", "no"})
# After these, a name says where a rule applies, so another name makes another rule.
_CONDITIONS = frozenset(
    {"for", "in", "when", "if", "on", "under", "inside", "within", "before", "after"}
)
_RIVALS = (
    "tabs spaces",
    "single double",
    "npm pnpm yarn bun",
    "pip uv poetry",
    "jest vitest mocha",
    "pytest unittest",
    "rspec minitest",
    "named default",
    "relative absolute",
    "camelcase pascalcase snake_case kebab-case",
)
_RIVAL_GROUP = {word: group for group in _RIVALS for word in group.split()}

PlacedRule = tuple[Document, Rule]


class Twin(NamedTuple):
    first: PlacedRule
    second: PlacedRule
    agree: bool


def twin_key(rule: Rule) -> str:
    """Equal for rules that say the same, whatever their strength, case and punctuation.

    A heading in front is left out, unless the rule is too short to mean the same without it.
    """
    return " ".join(["-" if rule.level.endswith("NOT") else "+", *_words(rule)])


def find_twins(documents: Iterable[Document]) -> list[Twin]:
    """Pairs of rules in different files. Each copy of a rule is paired with the first."""
    copies: dict[str, list[PlacedRule]] = {}
    for document in documents:
        for rule in document.rules:
            copies.setdefault(twin_key(rule), []).append((document, rule))
    twins = [
        Twin(first, other, agree=True)
        for first, *others in copies.values()
        for other in others
        if other[0].path != first[0].path
    ]
    by_form: dict[str, list[str]] = {}
    for key, placed in copies.items():
        for form in _forms(key) if placed[0][1].level != "MAY" else ():
            by_form.setdefault(form, []).append(key)
    for keys in by_form.values():
        if 1 < len(keys) <= MAX_GROUP:
            twins += _disagreeing([copies[key] for key in keys])
    return twins


def _words(rule: Rule) -> list[str]:
    context = rule.statement[: rule.context_length].casefold()
    words = _normalised(rule.own_words)
    # `Never:` in front of a list item is part of what the item says, and so is a condition.
    is_needed = len(words) < 3 or any(word in _CONDITIONS for word in context.split())
    return _normalised(rule.statement) if context and is_needed else words


def _normalised(text: str) -> list[str]:
    """Code keeps its backticks and its letter case. The first ban is left to the level."""
    words: list[str] = []
    for position, part in enumerate(text.split("`")):
        if position % 2:
            words.append("`" + part.replace(" ", "\t") + "`")
        else:
            words += (word.rstrip(".") for word in part.casefold().translate(_PUNCTUATION).split())
    words = [word for word in words if word]
    start = next(
        (n for n, word in enumerate(words) if word not in _FILLER and word not in _BANS), 0
    )
    return [word for word in words[start:] if word == "not" or word not in _FILLER]


def _forms(key: str) -> Iterator[str]:
    """What the key shares with a rule that disagrees: all but its sign, or all but one name."""
    sign, *words = key.split(" ")
    if not 1 < len(words) <= MAX_WORDS:
        return
    yield " ".join(words)
    if sign == "-":
        return  # Two bans never conflict.
    for position, word in enumerate(words):
        bare = word.strip("`").casefold()
        slot = _RIVAL_GROUP.get(bare) or (
            "0" if bare[:1].isdigit() else "`" if word[0] == "`" else ""
        )
        is_condition = (
            _CONDITIONS.intersection(words[max(position - 2, 0) : position])
            and position < len(words) - 1
        )
        says_enough = len(words) > 2 or bare in _RIVAL_GROUP
        if slot and says_enough and position and not is_condition:
            yield " ".join([*words[:position], f"<{slot}>", *words[position + 1 :]])


def _disagreeing(variants: Sequence[Sequence[PlacedRule]]) -> Iterator[Twin]:
    """A file that states both variants means both, so they are no rivals."""
    for ones, others in combinations(variants, 2):
        if {document.path for document, _ in ones}.isdisjoint(each.path for each, _ in others):
            for one in ones[:MAX_GROUP]:
                for other in others[:MAX_GROUP]:
                    if _same_reach(one, other):
                        yield Twin(one, other, agree=False)


def _same_reach(one: PlacedRule, other: PlacedRule) -> bool:
    """A narrower scope may overrule a wider one on purpose, and so may another heading's rule."""
    scopes = [
        {glob.text for glob in document.scope.includes} or {"**"} for document, _ in (one, other)
    ]
    contexts = {rule.statement[: rule.context_length].casefold() for _, rule in (one, other)}
    return (
        bool(scopes[0] & scopes[1])
        and len(contexts - {""}) < 2
        and one[1].languages == other[1].languages
    )
