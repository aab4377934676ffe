"""Every entry of the catalogue holds its own examples and wordings."""

import re
from collections import Counter

import pytest

from actual_rules.enforcing.drafts import UNSURE, Target
from actual_rules.enforcing.offline.capabilities import recognise_capabilities
from actual_rules.enforcing.offline.catalogue import (
    CommonRule,
    in_languages,
    read_catalogue,
    recognise,
    with_number,
)
from actual_rules.enforcing.offline.clauses import clauses_of
from actual_rules.enforcing.offline.key_terms import terms_of
from actual_rules.enforcing.offline.linters import LINTER_NAMES
from actual_rules.enforcing.offline.paraphrases import read_key_terms, recognise_paraphrases
from actual_rules.enforcing.proof import fault_in
from actual_rules.model.languages import ENDINGS
from actual_rules.model.records import Document, Rule, Scope

COMMON = [CommonRule(**each) for each in read_catalogue()]
each_entry = pytest.mark.parametrize("common", COMMON, ids=lambda each: each.id)


def target(words):
    rule = Rule("R-1", "MUST", words, 1)
    return Target(Document("rules.md", "rules", "Rules", "", Scope(), (rule,)), rule)


def is_recognised(words, common):
    clauses = clauses_of(target(words).rule)
    found = [*recognise(words, clauses, [common]), *recognise_capabilities(words, clauses)]
    return common.id in [each.common.id for each in found]


def is_paraphrase(words, common):
    """Whether it is taken for the entry without the tree having to bear that out."""
    found = recognise_paraphrases(words, clauses_of(target(words).rule))
    return any(
        each.common.id == common.id and each.common.confidence not in UNSURE and not each.rest
        for each in found
    )


def is_found(words, common):
    return is_recognised(words, common) or is_paraphrase(words, common)


def test_key_terms_are_for_entries_and_each_word_is_one_term():
    stated = read_key_terms()
    assert set(stated) - {each.id for each in COMMON} == set()
    lines = (line for each in stated.values() for line in each)
    words = {word for line in lines for word in re.split(r"[ |]", line)} - {"no", "/"}
    assert sorted(each for each in words if len(terms_of(each)) != 1) == []


def test_ids_are_unique():
    assert [name for name, count in Counter(each.id for each in COMMON).items() if count > 1] == []


@each_entry
def test_an_entry_holds(common):
    assert set(common.languages) <= set(ENDINGS)
    assert {each.split()[0] for each in common.linters} <= set(LINTER_NAMES)
    assert common.wordings
    assert [each for each in common.wordings if not is_found(each, common)] == []
    assert [each for each in common.other_wordings if is_recognised(each, common)] == []
    assert [each for each in common.other_wordings if is_paraphrase(each, common)] == []
    for check in common.checks:
        assert {"bad", "good"} <= check.keys() or "cycle" in check.get("forbid", ())
        # A glob with no `*` would match at the top of the repository only.
        assert all("*" in each for each in (*check.get("paths", ()), *check.get("except", ())))
        entries = list(in_languages(with_number(check, "9"), common.languages))
        assert entries
        assert [fault_in(target(""), each) for each in entries] == [None] * len(entries)
