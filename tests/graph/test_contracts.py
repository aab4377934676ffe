"""Contracts read as checks give import-linter's own verdicts."""

import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from actual_rules import check_tree, load
from tests.checks.support import forbid
from tests.graph.support import empty, governed, places
from tests.support.repo import PROJECT

LINT_IMPORTS = str(Path(sys.executable).with_name("lint-imports"))
SQLFLUFF = next((PROJECT / "tests/clients/suites").glob("sqlfluff-*.tar.gz"), None)

CONTRACTS = """\
[importlinter]
root_package = shop
include_external_packages = True
exclude_type_checking_imports = True

[importlinter:contract:1]
name = Layers
type = layers
layers =
    shop.web | shop.cli
    (shop.absent)
    shop.orders : shop.billing
    shop.store
unmatched_ignore_imports_alerting = none
ignore_imports =
    shop.store.old -> shop.web.*

[importlinter:contract:2]
name = Forbidden
type = forbidden
source_modules = shop.orders
forbidden_modules =
    requests
    shop.apps.*

[importlinter:contract:3]
name = Independent
type = independence
modules = shop.apps.*

[importlinter:contract:4]
name = Protected
type = protected
protected_modules = shop.store.sql
allowed_importers = shop.store.rows

[importlinter:contract:5]
name = Containers
type = layers
containers = shop.apps.*
layers =
    (views)
    (models)

[importlinter:contract:6]
name = Acyclic
type = acyclic_siblings
ancestors = shop.web
"""
PACKAGES = ("", "web/", "cli/", "orders/", "store/", "apps/", "apps/a/", "apps/b/")
MODULES = "web/x web/y billing tools store/old store/sql store/rows apps/a/views apps/a/models"
SHOP = {f"src/shop/{each}__init__.py": "" for each in PACKAGES} | {".importlinter": CONTRACTS}
SHOP |= {f"src/shop/{each}.py": "" for each in MODULES.split()}


def broken_for_import_linter(root):
    command = [LINT_IMPORTS, "--no-cache"]
    environment = {**os.environ, "PYTHONPATH": "src", "COLUMNS": "200"}
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert "Contracts:" in done.stdout, done.stdout + done.stderr
    return set(re.findall(r"^(.+) BROKEN", done.stdout, re.MULTILINE))


def broken_for_us(root):
    report = check_tree(load(root))
    assert not report.gaps
    broken = (each.rule for each in report.verdicts if each.findings)
    return {rule.statement.partition(":")[0] for rule in broken}


@pytest.mark.parametrize(
    ("planted", "broken"),
    [
        (
            {
                "web/x": "import shop.web.y",
                "billing": "import shop.orders, outside",
                "../outside": "import shop.web",
                "store/old": "from shop.web import x",
                "store/rows": "from . import sql\nif TYPE_CHECKING:\n  import shop.cli",
                "apps/a/views": "from . import models",
                "orders/x": "import shop.apps",
            },
            "",
        ),
        ({"web/x": "import shop.cli", "orders/x": "import requests"}, "Layers Forbidden"),
        ({"store/rows": "import shop.tools", "tools": "import shop.billing"}, "Layers"),
        ({"store/old": "import shop.web", "store/x": "from .sql import y"}, "Layers Protected"),
        (
            {"apps/b/models": "import shop.apps.a.views", "orders/x": "import shop.apps.a"},
            "Independent Forbidden",
        ),
        (
            {
                "apps/a/models": "from . import views",
                "web/x": "from . import y",
                "web/y": "from . import x",
            },
            "Containers Acyclic",
        ),
    ],
)
def test_each_type_of_contract_is_decided_as_import_linter_does(repo, planted, broken):
    repo.write(SHOP | {f"src/shop/{name}.py": text for name, text in planted.items()})
    assert repo.run("rules", "import").code == 0
    assert broken_for_us(repo.root) == broken_for_import_linter(repo.root) == set(broken.split())


PYPROJECT = """\
[tool.importlinter]
root_package = "app"

[[tool.importlinter.contracts]]
name = "No web below"
type = "layers"
layers = ["app.web", "app.store"]

[[tool.importlinter.contracts]]
name = "Ours"
type = "custom"
"""
APP = empty("api/app/__init__.py api/app/web.py api/app/store.py")
UPWARDS = {"api/app/store.py": "from . import web"}


def test_contracts_are_followed_where_they_are(repo):
    repo.write(APP | {"api/pyproject.toml": PYPROJECT, "pyproject.toml": "[project]"})
    assert "custom type" in repo.run("rules", "import", "--json").out
    repo.commit()
    [document] = load(repo.root).documents
    assert (document.file, [(r.id, r.line) for r in document.rules]) == (
        "api/pyproject.toml",
        [("R-NO-WEB-BELOW", 4)],
    )
    assert places(repo, UPWARDS) == ["api/app/store.py:1"]
    repo.write(
        {
            "api/pyproject.toml": PYPROJECT.replace(
                '"app.web", "app.store"', '"app.store", "app.web"'
            )
        }
    )
    assert broken_for_us(repo.root) == set()


def test_the_file_that_holds_them_is_never_moved_and_is_still_checked(repo):
    governed(repo, forbid(text="latest"), APP | {"api/pyproject.toml": PYPROJECT})
    repo.run("rules", "import", "--move")
    assert repo.read("api/pyproject.toml") == PYPROJECT
    repo.run("rules", "import")
    repo.commit()
    assert places(repo, {"api/pyproject.toml": f"# latest\n{PYPROJECT}"}) == [
        "api/pyproject.toml:1"
    ]


def test_an_amended_contract_keeps_its_check(repo):
    repo.write(APP | UPWARDS | {"api/pyproject.toml": PYPROJECT})
    repo.run("rules", "import")
    assert repo.run("rules", "amend", "R-NO-WEB-BELOW", "--level", "SHOULD").code == 0
    assert broken_for_us(repo.root) == {"No web below"}
    assert repo.run("impl-check", "--all").code == 0


@pytest.mark.skipif(not SQLFLUFF, reason="scripts/install-clients fetches sqlfluff")
def test_sqlfluffs_contracts_as_they_stand_and_with_planted_imports(repo):
    with tarfile.open(SQLFLUFF) as package:
        for member in package:
            name = member.name.partition("/")[2]
            if name == "pyproject.toml" or re.fullmatch(r"src/sqlfluff/[\w/]+\.py", name):
                repo.write({name: package.extractfile(member).read()})
    repo.run("rules", "import")
    repo.commit()
    assert len(load(repo.root).documents[0].rules) == 4
    assert broken_for_us(repo.root) == broken_for_import_linter(repo.root) == set()
    for module, imported, count in [
        ("core/helpers/dict", "sqlfluff.core.helpers.string", 1),
        ("api/simple", "sqlfluff.cli.commands", 1),
        ("core/types", "sqlfluff.core.plugin.lib", 1),
        ("core/config/ini", "sqlfluff.utils.reflow", 2),
        ("core/errors", "sqlfluff.core.rules.base", 1),
        ("cli/helpers", "sqlfluff.core.linter", 0),
    ]:
        path = f"src/sqlfluff/{module}.py"
        text = f"{repo.read(path)}import {imported}\n"
        found = set(places(repo, {path: text}))
        expected = broken_for_import_linter(repo.root)
        assert broken_for_us(repo.root) == expected and len(expected) == count, module
        assert found == ({f"{path}:{text.count(chr(10))}"} if count else set())
        repo.git("checkout", "-q", ".")
