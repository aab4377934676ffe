"""The repository's own code decides between the readings of a rule about its structure."""

from tests.enforcing.support import effect_of, enforced, modules, with_rules

LAYERED = {
    "shop/__init__.py": "",
    "shop/web/cart.py": "from shop.orders import cart\n",
    "shop/orders/cart.py": "from shop.store import rows\n",
    "shop/store/rows.py": "import sqlite3\n",
}
UPWARD = ("shop/store/tax.py", "from shop.web import cart\n")
DOWNWARD = ("shop/web/tax.py", "from shop.store import rows\n")


def test_the_imports_give_the_direction_of_layers_that_are_listed_beside_the_rule(repo):
    text = """## Layers

1. `shop/store`: rows
2. `shop/orders`: prices
3. `shop/web`: pages

Never import from a higher layer."""
    enforced(with_rules(repo, text, LAYERED))
    assert (effect_of(repo, *UPWARD), effect_of(repo, *DOWNWARD)) == ("advises", None)


def test_a_plain_noun_is_not_taken_for_a_folder_that_the_code_imports_freely(repo):
    enforced(with_rules(repo, "- Orders must never touch the store.", LAYERED))
    assert effect_of(repo, "shop/orders/tax.py", "from shop.store import rows\n") is None


def test_a_library_is_confined_to_the_place_that_uses_it(repo):
    rule = "- All database access must go through the store layer."
    enforced(with_rules(repo, rule, LAYERED))
    assert effect_of(repo, "shop/web/tax.py", "import sqlite3\n") == "advises"


def test_a_kind_that_is_declared_all_over_has_no_home(repo):
    files = modules(3, "class TaxError(Exception): ...\n")
    files["app/errors.py"] = "class CartError(Exception): ...\n"
    enforced(with_rules(repo, "- Always define exceptions in `app/errors.py`.", files))
    assert effect_of(repo, "app/rate.py", "class RateError(Exception): ...\n") is None
