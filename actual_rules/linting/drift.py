"""Rules that the repository has moved on from: names that are gone, and twins that disagree."""

from collections.abc import Iterator

from actual_rules.extraction.twin_pairs import find_twins
from actual_rules.importing.stale_names import StaleName, needed_spans, stale_names
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import for_each_document
from actual_rules.model.packing import pack
from actual_rules.model.records import Document, Problem
from actual_rules.model.text import counted, shortened
from actual_rules.system.cache import cached


def stale_references(rules: RuleSet) -> Iterator[Problem]:
    """One problem for each name, where it first occurs."""
    has_names = for_each_document(rules, "names", None, _has_names)
    documents = filter(None, (rules.document(path) for path in has_names if has_names[path]))
    by_name: dict[str, list[StaleName]] = {}
    for each in stale_names(rules.root, rules.files, documents, history=True):
        by_name.setdefault(each.name, []).append(each)
    for first, *others in by_name.values():
        detail = f"the {first.kind} `{first.name}` is not in the repository"
        detail += f" (also in {counted(len(others), 'other rule')})" if others else ""
        yield Problem(first.document.file, first.rule.line, f"stale_{first.kind}", detail)


def disagreeing_twins(rules: RuleSet) -> Iterator[Problem]:
    version = [folder.digest for folder in rules.folders]
    found = cached(f"twins\0{rules.root}", version, lambda: pack(tuple(_disagreements(rules))))
    return map(Problem._make, found)


def _has_names(document: Document) -> bool:
    return document.active and any(any(needed_spans(rule)) for rule in document.rules)


def _disagreements(rules: RuleSet) -> Iterator[Problem]:
    reported = set()
    for (other, said), (document, rule), agree in find_twins(rules.active):
        if not agree and (pair := frozenset((said.own_words, rule.own_words))) not in reported:
            reported.add(pair)
            ours, theirs = (shortened(each.wording, 120) for each in (rule, said))
            detail = f'"{ours}" disagrees with {other.file}:{said.line}: "{theirs}"'
            yield Problem(document.file, rule.line, "disagreeing_rules", detail)
