"""What meets a demand: a declaration with the mark, with one as good, or that can have none."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.offline.declarations import (
    STRINGS,
    Syntax,
    Trait,
    dictated_rule,
    either,
    member_rule,
    spread_rule,
    trait_rule,
)
from actual_rules.enforcing.offline.marks import Mark
from actual_rules.enforcing.offline.styles import STYLES

# A type's name, and its list of bases.
_HEAD = re.compile(
    r"\b(?:class|interface|record) (\w+)(?:<[^{:\n]{0,80}>)?(?:\([^(){}]{0,600}\)(?=\s+: \w))?"
    r"(\s*[^{\n]{0,200})"
)
_MOST_HEIRS = 12


def met_rule(mark: Mark, others: Sequence[Trait], kind: str, language: str) -> Syntax:
    """`others` are the traits that are as good as the mark's own."""
    traits = [*mark.traits, *others]
    regex = "|".join(each.regex for each in traits)
    if kind in STRINGS:
        inside = re.sub(r"(?<!\[)\^", "^\\\\w?[\"'`]", regex).replace("$", "[\"'`]$")
        return {"regex": STYLES[mark.style].text if mark.style else inside}
    if kind == "use":
        # What is passed is a variable, which each caller names as it likes.
        if language == "csharp" and (
            name := re.fullmatch(r"([a-z])[a-z]*([A-Z]\w+)", mark.words[0])
        ):
            regex += rf"|(?i:{name[2]}|\b{name[1]}{name[2][0]})\b"
        chained = trait_rule(language, kind, Trait("chain", regex))
        return either(chained, *filter(None, [spread_rule(language)]))
    rules = [trait_rule(language, kind, each) for each in traits]
    if kind in ("function", "method"):
        rules += _excused_functions(mark, regex, kind, language)
    elif kind not in ("field", "variable", "await", "catch"):
        rules += _excused_types(mark, regex, kind, language)
    return either(*rules)


def lacking_rule(mark: Mark, kind: str, language: str) -> Syntax:
    rules = [trait_rule(language, kind, each) for each in mark.traits]
    if mark.words == ("async",) and language == "typescript":
        rules.append(
            {"regex": r"^[^{]*=>\s*async\b"}
        )  # It returns the function that does the work.
    return {"not": either(*rules)}


def heirs_in(text: str, mark: Mark) -> list[Trait]:
    """A class also has a base if it extends another of the team's bases that has it."""
    heads = _HEAD.findall(text)
    base = re.compile("|".join(rf"{each.regex}(?!\.)" for each in mark.traits))
    heirs = {name for name, rest in heads if base.search(rest)}
    extended = {word for _, rest in heads for word in re.findall(r"\w+", rest.split("<")[0])}
    names = sorted(e for e in heirs if e in extended or re.search("Base|Abstract|^I[A-Z]", e))
    return [Trait("base", rf"\b(?:{'|'.join(names[:_MOST_HEIRS])})\b")] if names else []


def _excused_functions(mark: Mark, regex: str, kind: str, language: str) -> Iterator[Syntax]:
    has_class = language != "rust" and (language, kind) != ("typescript", "function")
    if mark.part in ("annotation", "mention") and has_class:
        yield member_rule(language, Trait("annotation", regex))
    if ".mark." in mark.terms[0] and language == "python":
        marked = {"kind": "expression_statement", "regex": rf"(?s)^pytestmark\b.*(?:{regex})"}
        yield {"inside": {"kind": "module", "has": marked, "stopBy": "end"}}
    if mark.part in ("name", "parameter", "returns", "modifier"):
        yield dictated_rule(language)
    if mark.part in ("parameter", "returns", "modifier") and language == "typescript":
        yield {"regex": r"^\w+(?::| = [\w.]+\s*[(<.])"}  # A type or a wrapper says what it is.
    if mark.part == "returns" and language in ("typescript", "python"):
        yield {"regex": regex}  # The type may be left to be inferred.


def _excused_types(mark: Mark, regex: str, kind: str, language: str) -> Iterator[Syntax]:
    if mark.part == "base":
        yield trait_rule(language, kind, Trait("name", regex))
    if language == "csharp" and mark.part == "name":
        yield trait_rule(language, kind, Trait("modifier", "abstract"))
    elif language == "csharp" and mark.words[0] not in ("public", "internal"):
        # Another part of a partial class may have the mark, but each part shows its modifiers.
        others = "abstract|static" + "|partial" * (mark.part in ("annotation", "mention"))
        yield trait_rule(language, kind, Trait("modifier", others))
