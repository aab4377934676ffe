"""The baseline: what an agent finds by reading the rule files' names."""

from collections.abc import Sequence

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.selectors.lexical.words import terms


def filename_scan(
    rules: RuleSet, plan: str, files: Sequence[str]
) -> list[tuple[Document, list[str]]]:
    """The documents whose slug shares terms with the query, and the terms, the most first."""
    asked = set(terms(" ".join([plan, *files])))
    shared = [(each, sorted(asked.intersection(terms(each.slug)))) for each in rules.active]
    return sorted((each for each in shared if each[1]), key=lambda each: -len(each[1]))
