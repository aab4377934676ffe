"""Rules about structure in many wordings, each tried on a small repository in its language."""

import random
from functools import cache
from pathlib import Path

import pytest
import yaml

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import Source
from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import Target
from actual_rules.enforcing.offline.drafter import OfflineDrafter
from actual_rules.model.records import Document, Rule, Scope
from actual_rules.parsing.checks import check_of
from actual_rules.parsing.globs import compile_globs
from actual_rules.system.file_tree import FileTree

# Each file has a `tree`, and `groups` of rules that the same changes break or keep.
# A group with a `root` is of rules in that folder's own document.
SETS = {
    e.stem: yaml.safe_load(e.read_text("utf-8"))
    for e in sorted(Path(__file__).parent.glob("*.yaml"))
}
CASES = [
    pytest.param(name, group, rule, id=f"{name}: {rule}")
    for name, data in SETS.items()
    for group in data["groups"]
    for rule in group["rules"]
]


@cache
def tree_of(name):
    return FileTree({path: text.encode() for path, text in SETS[name]["tree"].items()})


@cache
def drafter_for(name):
    return OfflineDrafter(Repository(tree_of(name), tree_of(name).paths))


def drafts_of(name, statement, root=""):
    rule = Rule("R-1", "MUST", statement, 1)
    scope = Scope("declared", root, tuple(compile_globs("**", root))) if root else Scope()
    document = Document("rules.md", "rules", "Rules", "", scope, (rule,))
    return drafter_for(name)(Target(document, rule))


def flags(draft, tree, path, text):
    document = draft.target.document
    compiled = CompiledCheck(check_of({**draft.entry, "rule": "R-1"}, document), document.scope)
    source = Source(path, f"{text}\n")
    if compiled.check.kind == "changed" or not compiled.applies_to(source):
        return False
    if compiled.check.kind == "path" and compiled.check.mode == "forbid":
        action = "edited" if path in tree.paths else "added"
        if action not in compiled.matcher.actions:
            return False
    found = compiled.find(source, FileTree({path: source.data}, tree))
    return bool(found) != compiled.matcher.wants_match


@pytest.mark.parametrize(("name", "group", "rule"), CASES)
def test_a_wording_flags_what_breaks_it_and_nothing_else(name, group, rule):
    drafts, tree = drafts_of(name, rule, group.get("root", "")), tree_of(name)
    changes = [*group.get("breaks", ()), *group["keeps"]]
    flagged = [each for each in changes if any(flags(d, tree, *each) for d in drafts)]
    assert flagged == group.get("breaks", []), [each.entry for each in drafts]


@pytest.mark.parametrize("name", SETS)
def test_no_jumble_of_words_breaks_the_drafter(name):
    chance = random.Random(17)
    rules = [rule for group in SETS[name]["groups"] for rule in group["rules"]]
    pieces = [word for rule in rules for word in rule.split()]
    pieces += ["`", "(", ")", "`\\1`", "`[`", "`{a`", "`*`", "`/`", "` `", "`..`", "`@`", "→", ":"]
    for _ in range(150):
        words = chance.choice(rules).split()
        for _ in range(chance.randint(1, 3)):
            words[chance.randrange(len(words))] = chance.choice(pieces)
        assert all(each.entry for each in drafts_of(name, " ".join(words)))
