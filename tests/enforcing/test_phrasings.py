"""The many ways to word a rule, tried on the drafter alone."""

import random
from pathlib import Path

import pytest
import yaml

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import Source
from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import UNSURE, Target
from actual_rules.enforcing.offline.drafter import OfflineDrafter
from actual_rules.enforcing.proof import fault_in
from actual_rules.extraction.source import extract
from actual_rules.model.records import Document, Rule, Scope
from actual_rules.parsing.checks import check_of
from actual_rules.system.file_tree import FileTree
from tests.enforcing.support import modules

GROUPS = yaml.safe_load((Path(__file__).parent / "wordings.yaml").read_text("utf-8"))
CASES = [case for group in GROUPS.values() for case in group]
EMPTY = """app/db/rows.py app/views/cart.py tests/test_cart.py migrations/1.sql src/db/rows.ts
src/db/rows.test.ts src/gen/api.ts src/hooks/useCart.ts src/features/cart/index.ts
src/features/tax/index.ts crates/core/src/lib.rs crates/cli/src/main.rs"""
FILES = {
    **dict.fromkeys(EMPTY.split(), ""),
    **modules(2),
    **modules(2, "", "src/ui/part{}.tsx"),
    "package.json": '{"dependencies": {"tinydate": "1"}}',
    "crates/core/Cargo.toml": '[package]\nname = "shop-core"',
    "crates/cli/Cargo.toml": '[package]\nname = "shop-cli"\n[dependencies]\ntokio = "1"',
    "Shop.Domain/Cart.cs": "namespace Shop.Domain; class Cart {}",
    "Shop.Api/Controllers/CartController.cs": "namespace Shop.Api; class CartController {}",
}
TREE = FileTree({path: text.encode() for path, text in FILES.items()})


@pytest.fixture(scope="module")
def drafter():
    return OfflineDrafter(Repository(TREE, TREE.paths))


def drafts_for(drafter, text):
    (found,) = extract(f"# Guide\n\n{text}\n".encode(), "AGENTS.md")
    rules = tuple(rule._replace(id="R-1") for rule in found.document.rules)
    document = found.document._replace(rules=rules)
    return [draft for rule in rules for draft in drafter(Target(document, rule))]


def flags(draft, path, text):
    document = draft.target.document
    compiled = CompiledCheck(check_of({**draft.entry, "rule": "R-1"}, document), document.scope)
    source = Source(path, f"{text}\n")
    if compiled.check.kind == "changed":
        return compiled.matcher.covers(path)
    if not compiled.applies_to(source):
        return False
    found = compiled.find(source, FileTree({path: source.data}, TREE))
    return bool(found) != compiled.matcher.wants_match


@pytest.mark.parametrize(("rule", "path", "breaks", "keeps"), CASES, ids=[c[0] for c in CASES])
def test_a_wording_gives_the_right_check(drafter, rule, path, breaks, keeps):
    drafts = drafts_for(drafter, rule)
    entries = [each.entry for each in drafts]
    if keeps is None:
        assert [each.entry for each in drafts if each.confidence not in UNSURE] == []
        return
    twin = (keeps[3:], breaks) if keeps.startswith("in ") else (path, keeps)
    assert breaks is None or any(flags(each, path, breaks) for each in drafts), entries
    assert [each.entry for each in drafts if flags(each, *twin)] == []


def test_no_jumble_of_words_breaks_the_drafter(drafter):
    chance = random.Random(17)
    pieces = [word for case in CASES for word in case[0].split()]
    pieces += ["`", "``", "(", ")", "`\\1`", "`[`", "`{a`", "`*`", "`/`", "` `", "`$`", "\0"]
    for _ in range(300):
        words = chance.choice(CASES)[0].split()
        for _ in range(chance.randint(1, 3)):
            words[chance.randrange(len(words))] = chance.choice(pieces)
        rule = Rule("R-1", "MUST", " ".join(words).lstrip("- "), 1)
        target = Target(Document("rules.md", "rules", "Rules", "", Scope(), (rule,)), rule)
        for draft in drafter(target):
            assert isinstance(fault_in(target, draft.entry), str | None)


def test_a_banned_command_is_allowed_in_the_form_that_the_rules_ask_for(drafter):
    text = "- Always run `dotnet run --project cli -- <task>`.\n- Never run `dotnet` directly."
    (draft,) = drafts_for(drafter, text)
    assert draft.entry["allow"] == ["dotnet run --project cli"]
