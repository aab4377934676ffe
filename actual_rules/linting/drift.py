"""Rules that the repository has moved on from: names that are gone, and twins that disagree."""

from collections.abc import Iterator
from zlib import crc32

from actual_rules.extraction.twin_pairs import find_twins, twin_forms
from actual_rules.importing.stale_names import StaleName, needed_spans, stale_names
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import documents_sharing, documents_where
from actual_rules.model.packing import pack
from actual_rules.model.records import Document, Problem
from actual_rules.model.text import counted, shortened
from actual_rules.system.cache import cached


def stale_references(rules: RuleSet) -> Iterator[Problem]:
    """One problem for each name, where it first occurs."""
    documents = documents_where(rules, "names", _has_names)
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


def _forms(document: Document) -> list[int]:
    """As checksums. Two forms with the same one only cost a needless comparison."""
    forms = (form for rule in document.rules for form in twin_forms(rule))
    return list({crc32(form.encode(errors="surrogatepass")) for form in forms})


def _disagreements(rules: RuleSet) -> Iterator[Problem]:
    reported = set()
    documents = (each for each in documents_sharing(rules, "forms", _forms) if each.active)
    for (other, said), (document, rule), agree in find_twins(documents):
        if not agree and (pair := frozenset((said.own_words, rule.own_words))) not in reported:
            reported.add(pair)
            ours, theirs = (shortened(each.wording, 120) for each in (rule, said))
            detail = f'"{ours}" disagrees with {other.file}:{said.line}: "{theirs}"'
            yield Problem(document.file, rule.line, "disagreeing_rules", detail)
