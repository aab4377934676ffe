"""Finding the pairs of rules that say the same thing, or that nearly do and disagree."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from actual_rules.extraction.twins import CONDITIONS, PlacedRule, twin_key
from actual_rules.model.records import Document, Rule

MAX_GROUP = 40  # More rules than this that share a form are a generated list, not copies.
MAX_WORDS = 30

_CONTRASTS = frozenset({"not", "never", "instead", "rather", "over"})
_PLACING = frozenset({"put", "place", "keep", "store", "live", "go", "belong"})
# Rules that open so can both be kept: `Check it with A`, `Check it with B`.
_ADDING = frozenset(
    {"run", "add", "check", "read", "test", "verify", "validate", "include", "mark"}
)
_RIVALS = (
    "tabs spaces",
    "single double",
    "npm pnpm yarn bun",
    "pip uv poetry",
    "jest vitest mocha",
    "pytest unittest",
    "rspec minitest",
    "zod yup joi",
    "axios fetch ky",
    "eslint biome",
    "black ruff",
    "named default",
    "relative absolute",
    "camelcase pascalcase snake_case kebab-case",
)
_RIVAL_GROUP = {word: group for group in _RIVALS for word in group.split()}


class Twin(NamedTuple):
    first: PlacedRule
    second: PlacedRule
    agree: bool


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
        if other[0].file != first[0].file
    ]
    by_form: dict[str, list[str]] = {}
    for key, placed in copies.items():
        for form in _forms(key) if placed[0][1].level != "MAY" else ():
            by_form.setdefault(form, []).append(key)
    for keys in by_form.values():
        if 1 < len(keys) <= MAX_GROUP:
            for one, other in combinations(keys, 2):
                twins += () if _narrows(one, other) else _disagreeing(copies[one], copies[other])
    return twins


def twin_forms(rule: Rule) -> Iterator[str]:
    """Rules that disagree have one of these in common."""
    return _forms(twin_key(rule))


def _forms(key: str) -> Iterator[str]:
    """What the key shares with one that disagrees: all but its sign, its order, or one choice."""
    sign, *words = key.split(" ")
    if not 1 < len(words) <= MAX_WORDS:
        return
    yield " ".join(words)
    if sign == "-":
        return  # Two bans never conflict.
    if _CONTRASTS.intersection(words):
        sides = " ".join("|" if word in _CONTRASTS else word for word in words[1:]).split("|")
        yield "|".join(
            sorted(side.strip().removeprefix("of ").removeprefix("than ") for side in sides)
        )
    for position, word in enumerate(words):
        if choice := _choice(words, position):
            # `2 spaces` is one choice against `tabs`.
            start = position - (word == "spaces" and words[position - 1].isdigit())
            yield " ".join([*words[:start], f"<{choice}>", *words[position + 1 :]])


def _choice(words: Sequence[str], position: int) -> str:
    """The kind of thing that the word picks, if picking another would break the rule."""
    before, word, after = words[:position], words[position], words[position + 1 :]
    is_place = not after and before[-1:] in (["in"], ["under"]) and _PLACING.intersection(before)
    if not before or (CONDITIONS.intersection(before[-2:]) and not is_place and not word.isdigit()):
        return ""
    program, *arguments = word.strip("`").casefold().split("\t")
    if program in _RIVAL_GROUP:
        return " ".join([_RIVAL_GROUP[program], *(each for each in arguments if each != "run")])
    if word[0].isdigit():
        return "number" if len(words) > 2 else ""
    is_means = before[-1] in ("use", "prefer") and after[:1] in (["for"], ["to"], ["as"])
    is_origin = before[-1] in ("from", "through", "via", "with") and before[0] not in _ADDING
    is_name = word[0] == "`" and not arguments
    return "name" if is_name and (is_place or is_means or (is_origin and len(before) > 2)) else ""


def _narrows(one: str, other: str) -> bool:
    """Whether they differ in a path that lies inside the other's, as `ui/button` does in `ui`."""
    names = sorted(set(one.split(" ")) ^ set(other.split(" ")), key=len)
    return len(names) == 2 and names[1].startswith(names[0].rstrip("/`") + "/")


def _disagreeing(ones: Sequence[PlacedRule], others: Sequence[PlacedRule]) -> Iterator[Twin]:
    """A file that states both variants means both, so they are no rivals."""
    if {document.file for document, _ in ones}.isdisjoint(each.file for each, _ in others):
        for one, other in product(ones[:MAX_GROUP], others[:MAX_GROUP]):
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
