from itertools import pairwise

import pytest

from actual_rules import adopt, load
from tests.adoption.samples import UNTAILORED, layered_service, preview, proposed


def conventions(repo):
    return {key for key, verdict in proposed(preview(repo)).items() if verdict == "suggested"}


def accept_conventions(repo):
    adopt(load(repo.root), review=lambda all: {p.key: True for p in all if p.suggestion})
    repo.commit()


def gate(repo):
    return repo.run("impl-check", "--no-judge").code


def test_a_wrapped_library_and_a_layer_are_found_with_their_evidence(repo):
    repo.write(layered_service())
    evidence = {each["key"]: each["evidence"] for each in preview(repo).json["proposals"]}
    assert "All 6 files that import `sqlalchemy`" in evidence["gateway/shop/store"]
    assert "10 of the 11 files in `api` import `store`" in evidence["layer/shop/store"]
    assert conventions(repo) == {"gateway/shop/store", "layer/shop/store"}


def test_they_govern_nothing_until_a_person_accepts_them(repo):
    repo.write(layered_service())
    repo.run(*UNTAILORED)
    repo.commit()
    breach = {"shop/api/new.py": "import sqlalchemy\n"}
    repo.write(breach)
    assert gate(repo) == 0
    assert "sqlalchemy`" not in repo.read("AGENTS.md")
    repo.git("clean", "-fdq")
    accept_conventions(repo)
    repo.write(breach)
    assert gate(repo) == 1


def test_accepting_a_suggestion_keeps_the_edits_made_to_it(repo):
    repo.write(layered_service())
    repo.run(*UNTAILORED)
    path = ".actual/rules/shop-store-layer.md"
    edited = repo.read(path).replace("Pass in what it needs", "Ask the platform team")
    repo.write({path: edited})
    accept_conventions(repo)
    assert repo.read(path) == edited.replace("status: suggested", "status: accepted")


@pytest.mark.parametrize(
    ("path", "text", "lost"),
    [
        ("shop/api/x.py", "def f():\n    import sqlalchemy\n", "gateway/shop/store"),
        ("shop/api/x.py", 'x = import_module("sqlalchemy")\n', "gateway/shop/store"),
        ("shop/store/x.py", "from shop.api import part1\n", "layer/shop/store"),
    ],
)
def test_one_counterexample_ends_a_convention(repo, path, text, lost):
    repo.write(layered_service() | {path: text})
    both = {"gateway/shop/store", "layer/shop/store"}
    assert conventions(repo) & both == both - {lost}


def test_a_few_files_are_no_evidence(repo):
    repo.write({"db/a.py": "import sqlalchemy\n", "web/a.py": "import db.a\n", "web/b.py": ""})
    assert conventions(repo) == set()


def layers(lower, upper, importing):
    return {lower.format(n): "" for n in range(6)} | {upper.format(n): importing for n in range(6)}


STACKS = {
    "alias": (
        {"tsconfig.json": '{"compilerOptions": {"paths": {"#/*": ["./src/*"], // why\n}}}'}
        | layers("src/core/m{}.ts", "src/ui/m{}.tsx", "import a from '#/core/m0'\n"),
        {"src/core/m1.ts": "import a from '#/ui/m0'\n"},
    ),
    "relative": (
        layers("core/m{}.js", "ui/m{}.js", "import a from '../core/m0.js'\n"),
        {"core/m1.js": "import a from '../ui/m0.js'\n"},
    ),
    "go": (
        {"go.mod": "module x.io/m\n"}
        | layers("core/p{}/a.go", "ui/m{}.go", 'package ui\nimport "x.io/m/core/p0"\n'),
        {"core/p1/a.go": 'package p1\nimport "x.io/m/ui"\n'},
    ),
    "rust": (
        layers("src/core/m{}.rs", "src/ui/m{}.rs", "use crate::core::m0::A;\n"),
        {"src/core/m1.rs": "use super::super::ui::m0;\n"},
    ),
    "java": (
        layers(
            "src/main/java/a/core/M{}.java", "src/main/java/a/ui/M{}.java", "import a.core.M0;\n"
        ),
        {"src/main/java/a/core/M1.java": "import a.ui.M0;\n"},
    ),
}


@pytest.mark.parametrize(("files", "breach"), STACKS.values(), ids=STACKS)
def test_an_accepted_layer_passes_today_and_catches_a_breach(repo, files, breach):
    repo.write(files)
    accept_conventions(repo)
    assert repo.run("rules", "validate", "--strict").code == 0
    assert repo.run("impl-check", "--all").code == 0
    repo.write(breach)
    assert gate(repo) == 1


def test_a_rust_path_without_use_is_a_counterexample(repo):
    repo.write(STACKS["rust"][0] | {"src/core/m1.rs": "fn f() { crate::ui::m0::show() }\n"})
    assert conventions(repo) == set()


def wrapped(library, home, inside, outside, using):
    files = {f"app/{home}/m{n}.py": f"import {library}\n" for n in range(inside)}
    files |= {f"app/web/m{n}.py": f"import app.{home}.m0\n" * using for n in range(outside)}
    return files | {"requirements.txt": "PyYAML\n"}


@pytest.mark.parametrize(
    ("library", "home", "inside", "outside", "using", "is_found"),
    [
        ("sqlalchemy", "db", 4, 4, True, True),
        ("sqlalchemy", "db", 12, 4, True, False),
        ("stripe", "billing", 6, 9, False, True),
        ("stripe", "billing", 3, 9, False, False),
        ("yaml", "conf", 6, 9, True, True),
        ("yaml", "utils", 6, 9, True, False),
    ],
)
def test_what_makes_a_gateway(repo, library, home, inside, outside, using, is_found):
    repo.write(wrapped(library, home, inside, outside, using))
    assert (f"gateway/app/{home}" in conventions(repo)) == is_found


def test_a_folder_that_is_tangled_with_most_of_its_users_is_no_layer(repo):
    for upper in ("a", "b", "c"):
        repo.write(layers("core/m{}.py", f"{upper}/m{{}}.py", "import core.m0\n"))
    assert conventions(repo) == {"layer/core"}
    repo.write({"core/m1.py": "import a.m0\nimport b.m0\n"})
    assert "layer/core" not in conventions(repo)


def test_a_detail_of_a_large_repository_is_offered_only_for_its_own_project(repo):
    repo.write(layers("small/core/m{}.py", "small/ui/m{}.py", "import core.m0\n"))
    repo.write({"small/setup.py": ""} | {f"large/m{n}.go": "" for n in range(700)})
    assert conventions(repo) == set()
    assert "layer/small/core" in proposed(preview(repo, "--project", "small"))


def test_java_places_are_named_as_packages(repo):
    repo.write(STACKS["java"][0])
    assert preview(repo).json["proposals"][0]["title"] == "`a.core` Does Not Depend on `ui`"


def chained(*folders):
    """Each folder's files import the next folder."""
    files = {f"app/{folders[-1]}/m{n}.ts": "" for n in range(5)}
    for upper, lower in pairwise(folders):
        files |= {f"app/{upper}/m{n}.ts": f"import '../{lower}/m{n}'\n" for n in range(5)}
    return files


def test_a_whole_order_of_layers_is_one_proposal(repo):
    repo.write(chained("web", "orders", "store"))
    evidence = {each["key"]: each["evidence"] for each in preview(repo).json["proposals"]}
    assert conventions(repo) == {"order/app", "cycle/app"}
    assert "5 of the 5 files in `orders` import `store`" in evidence["order/app"]
    accept_conventions(repo)
    assert repo.run("rules", "validate", "--strict").code == 0
    repo.write({"app/store/new.ts": "import '../web/m0'\n"})
    assert gate(repo) == 1


def test_an_order_leaves_out_the_folder_that_breaks_it(repo):
    repo.write(chained("cli", "web", "orders", "store") | {"app/web/x.ts": "import '../cli/m1'\n"})
    titles = [each["title"] for each in preview(repo).json["proposals"]]
    assert "`app` Is Layered as `web`, `orders` and `store`" in titles


def test_cycles_of_types_alone_leave_a_package_free_of_cycles(repo):
    repo.write(chained("a", "b", "c") | {"app/c/m0.ts": "import type A from '../a/m0'\n"})
    accept_conventions(repo)
    assert "types: false" in repo.read(".actual/rules/app-cycle.md")
    repo.write({"app/c/m1.ts": "import A from '../a/m1'\n"})
    assert gate(repo) == 1


def test_features_that_never_import_each_other_are_independent(repo):
    for name in ("cart", "pay", "search"):
        repo.write({f"src/features/{name}/a.ts": "import './b'\n", f"src/features/{name}/b.ts": ""})
    assert conventions(repo) == {"independent/src/features"}
    accept_conventions(repo)
    repo.write({"src/features/cart/b.ts": "import '../pay/b'\n"})
    assert gate(repo) == 1


def test_routes_that_nothing_imports_are_not_proposed_as_independent(repo):
    for name in "abcdef":
        repo.write({f"app/{name}/page.ts": "import './part'\n", f"app/{name}/part.ts": ""})
    assert conventions(repo) == set()
