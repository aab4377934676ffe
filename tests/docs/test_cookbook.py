"""The checks in the cookbook, and the examples on the page about patterns, work as written."""

import re

import pytest
import yaml

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.kinds import kind_names
from actual_rules.checks.validation import check_problems, fails_example
from actual_rules.parsing.document import parse_document
from tests.checks.support import forbid, parsed
from tests.docs.test_manual import blocks
from tests.support.repo import PROJECT, document

RECIPES = {
    yaml.safe_load(text)[0]["rule"]: text for text in blocks(PROJECT / "docs/cookbook.md", "yaml")
}
TREE = {
    **dict.fromkeys(("src/web/page.ts", "src/store/db.ts", "migrations/1.sql"), "// Old\n"),
    **dict.fromkeys(("src/features/cart/a.ts", "src/features/gifts/a.ts"), "// Old\n"),
    "src/orders/order.ts": 'import "../store/db"\n',
}
# For each recipe that needs other files, a change that breaks it and one that does not.
CHANGES = {
    "R-ARCH-001": (
        {"src/store/db.ts": 'import "../web/page"\n'},
        {"src/web/page.ts": 'import "../store/db"\n'},
    ),
    "R-ARCH-002": (
        {"src/features/cart/b.ts": 'import "../gifts/a"\n'},
        {"src/features/cart/b.ts": 'import "./a"\n'},
    ),
    "R-ARCH-003": (
        {"src/store/db.ts": 'import { Order } from "../orders/order"\n'},
        {"src/store/db.ts": 'import type { Order } from "../orders/order"\n'},
    ),
    "R-DB-002": ({"migrations/1.sql": "-- New\n"}, {"migrations/2.sql": "-- New\n"}),
}


def with_checks(text):
    rules = "".join(f"- **{each['rule']}** MUST: Keep it.\n" for each in yaml.safe_load(text))
    return document("Recipe", paths=["**"], more=f"{rules}\n### Checks\n\n```yaml\n{text}```\n")


def loaded(text):
    found = parse_document(with_checks(text).encode(), ".actual/rules/recipe.md")
    assert found.checks and not found.warnings and not check_problems(found)
    return found


def test_there_are_twenty_recipes_of_nearly_every_kind():
    kinds = {loaded(text).checks[0].kind for text in RECIPES.values()}
    assert len(RECIPES) == 20
    assert set(kind_names()) - kinds <= {"entry"}


@pytest.mark.parametrize("rule", [rule for rule in RECIPES if rule not in CHANGES])
def test_a_recipe_tells_its_examples_apart(rule):
    (check,) = loaded(RECIPES[rule]).checks
    assert (check.bad and check.good) or check.kind == "elsewhere"


@pytest.mark.parametrize("rule", CHANGES)
def test_a_recipe_over_several_files_stops_only_the_bad_change(rule, repo):
    repo.write({**TREE, ".actual/rules/recipe.md": with_checks(RECIPES[rule])})
    repo.commit()
    for change, code in zip(CHANGES[rule], (1, 0), strict=True):
        repo.write({**TREE, **change})
        assert repo.run("impl-check", "--no-judge", "--strict").code == code


def test_the_checks_on_the_page_about_patterns_load():
    assert [loaded(text) for text in blocks(PROJECT / "docs/patterns.md", "yaml")]


def test_each_pattern_finds_what_the_page_says_it_also_finds():
    page = (PROJECT / "docs/patterns.md").read_text()
    table = page.partition("| The code may add |")[2].partition("\n\n")[0].split("\n")[2:]
    languages = ["ts", "rs", "java", "java", "py", "py", "py", "py", "ts", "ts", "ts"]
    for row, language in zip(table, languages, strict=True):
        pattern, *examples = re.findall("`(.*?)`", row.split("|", 2)[2])
        found = parsed(forbid(code=pattern, language=language))
        examples = ["\n".join(examples[::-1])] if " after " in row else examples
        assert all(fails_example(CompiledCheck(found.checks[0], found.scope), e) for e in examples)
