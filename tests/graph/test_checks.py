import pytest

from actual_rules import brief, load
from tests.checks.support import forbid, require
from tests.graph.support import empty, faults, governed, importing, places

LAYERS = require(layers=["src/web", "src/orders", "src/store"])
FILES = empty("src/web/a.ts src/orders/a.ts src/store/a.ts src/shared/a.ts")
UPWARDS = importing("../web/a")


def test_a_layer_imports_only_from_those_below_it(repo):
    governed(repo, LAYERS, FILES)
    assert faults(repo, {"src/web/a.ts": importing("../store/a", "../shared/a")}) == []
    assert faults(repo, {"src/store/a.ts": importing("react", "@/web/a")}) == [
        "src/store/a.ts:2 imports src/web/a.ts, but the layer src/web is above src/store"
    ]


@pytest.mark.parametrize(
    ("files", "path", "text"),
    [
        ({"src/web/a.py": ""}, "src/store/b.py", "from web import a"),
        ({"go.mod": "module m", "src/web/a.go": ""}, "src/store/b.go", 'import "m/src/web"'),
        ({"src/web.rs": ""}, "src/store/b.rs", "fn f() { crate::web::f() }"),
        ({"src/web/A.java": "package w; class A {}"}, "src/store/B.kt", "import w.A"),
        ({"src/web/A.cs": "namespace W; class A {}"}, "src/store/B.cs", "using W;"),
        ({"src/web/a.ts": ""}, "src/store/b.vue", "<script>import '../web/a'</script>"),
    ],
)
def test_layers_hold_in_every_language(repo, files, path, text):
    governed(repo, LAYERS, files)
    assert places(repo, {path: text}) == [f"{path}:1"]


def test_an_old_fault_blocks_nothing_when_it_is_edited_moved_or_split(repo):
    body = "".join(f"export const n{n} = {n}\n" for n in range(20))
    governed(repo, LAYERS, FILES | {"src/store/a.ts": UPWARDS + body, "src/web/a.ts": body * 2})
    assert places(repo, {"src/store/a.ts": body + "import {y} from '@/web/a.js'\n"}) == []
    assert places(repo, {"src/store/a.ts": body, "src/store/b.ts": UPWARDS}) == []
    assert places(repo, {"src/store/a.ts": UPWARDS + body}) == ["src/store/b.ts:1"]
    repo.git("clean", "-fdq")
    repo.git("mv", "src/web/a.ts", "src/web/b.ts")
    assert places(repo, {"src/store/a.ts": importing("../web/b") + body}) == []
    assert places(repo, {}, "--all") == ["src/store/a.ts:1"]


def test_a_file_that_moves_down_brings_its_imports_with_it(repo):
    governed(repo, LAYERS, FILES | {"src/web/b.ts": UPWARDS})
    repo.git("mv", "src/web/b.ts", "src/store/b.ts")
    assert places(repo) == ["src/store/b.ts:1"]


def test_a_new_file_in_an_imported_go_package_is_no_new_import(repo):
    old = 'import "m/src/web"\n'
    governed(repo, LAYERS, {"go.mod": "module m", "src/web/a.go": "", "src/store/a.go": old})
    assert places(repo, {"src/web/b.go": "package web", "src/store/a.go": f"{old}var x int"}) == []


def test_types_false_leaves_out_imports_of_types_until_they_become_values(repo):
    typed = "import type A from '../web/a'\n"
    governed(repo, {"require": {**LAYERS["require"], "types": False}}, FILES)
    assert places(repo, {"src/store/a.ts": typed}) == []
    repo.commit()
    assert places(repo, {"src/store/a.ts": typed + UPWARDS}) == ["src/store/a.ts:2"]


@pytest.mark.parametrize("allowed", ["src/web/a", "src/store/a.ts -> src/web"])
def test_allow_excuses_a_target_or_one_files_imports_of_it(repo, allowed):
    governed(repo, LAYERS | {"allow": [allowed]}, FILES | empty("src/web/b.ts"))
    change = {"src/store/a.ts": UPWARDS, "src/orders/a.ts": importing("../web/b")}
    assert places(repo, change) == ["src/orders/a.ts:1"]


def test_an_allowed_member_does_not_excuse_the_others(repo):
    governed(repo, forbid(import_="db") | {"allow": ["db.Row"]}, {})
    change = {"a.py": "from db import Row", "b.py": "from db import Row, pool"}
    assert places(repo, change) == ["b.py:1"]


def test_features_are_independent_and_loose_files_are_none_of_them(repo):
    files = empty("f/cart/a.ts f/cart/b.ts f/pay/a.ts f/types.ts")
    governed(repo, require(independent="f/*"), files)
    change = {"f/index.ts": importing("./cart/a"), "f/cart/a.ts": importing("./b", "../types")}
    assert places(repo, change) == []
    assert faults(repo, {"f/new/a.ts": importing("../pay/a")}) == [
        "f/new/a.ts:1 imports f/pay/a.ts, but f/new must be independent of f/pay"
    ]


def test_modules_can_be_independent_too(repo):
    governed(repo, require(independent="p/*"), empty("p/__init__.py p/a.py p/b.py"))
    change = {"p/__init__.py": "from . import a", "p/a.py": "from . import b"}
    assert places(repo, change) == ["p/a.py:1"]


def test_a_folder_is_entered_only_by_its_entry(repo):
    files = empty("f/cart/index.ts f/cart/in/index.ts f/cart/a.ts f/types.ts")
    governed(repo, require(entry="f/*/index.ts"), files)
    change = {"a.ts": importing("./f/cart", "./f/types"), "f/cart/a.ts": importing("./in")}
    assert places(repo, change) == []
    assert faults(repo, {"f/pay/a.ts": importing("../cart/in")}) == [
        "f/pay/a.ts:1 imports f/cart/in/index.ts, but f/cart may be imported only through index.ts"
    ]


CHAIN = {"s/a.ts": importing("./b"), "s/b.ts": importing("./c"), "s/c.ts": ""}


def test_a_cycle_is_found_at_the_import_that_closes_it(repo):
    governed(repo, forbid(cycle="s/**"), CHAIN)
    assert faults(repo, {"s/c.ts": f"\n{importing('./a')}", "s/a.ts": CHAIN["s/a.ts"] + "1"}) == [
        "s/c.ts:2 closes a cycle: s/c.ts:2 -> s/a.ts:1 -> s/b.ts:1 -> s/c.ts"
    ]
    repo.commit()
    assert places(repo, {"s/d.ts": importing("./a")}) == []
    assert len(places(repo, {}, "--all")) == 1


def test_a_cycle_of_folders_needs_no_cycle_of_files(repo):
    files = empty("s/x/b.ts s/y/a.ts s/y/b.ts") | {"s/x/a.ts": importing("../y/a")}
    governed(repo, forbid(cycle="s/*"), files)
    assert places(repo, {"s/y/a.ts": importing("./b"), "s/y/b.ts": importing("./a")}) == []
    assert faults(repo, {"s/y/b.ts": importing("../x/b")}) == [
        "s/y/b.ts:1 closes a cycle of folders: "
        "s/y/b.ts:1 imports s/x/b.ts; s/x/a.ts:1 imports s/y/a.ts"
    ]
    repo.commit()
    assert places(repo, {"s/x/b.ts": importing("../y/b")}) == []


REACH = forbid(import_="server", transitive=True)
SIDES = empty("server/a.ts shared/b.ts shared/unused.ts") | {
    "client/a.ts": importing("../shared/a"),
    "shared/a.ts": importing("./b"),
}


def test_an_edit_outside_the_scope_that_closes_a_chain_is_caught(repo):
    governed(repo, REACH, SIDES, paths=["client/**"])
    assert places(repo, {"shared/unused.ts": importing("../server/a")}) == []
    assert faults(repo, {"shared/b.ts": importing("../server/a")}) == [
        "shared/b.ts:1 reaches server/a.ts, which is forbidden: "
        "client/a.ts:1 -> shared/a.ts:1 -> shared/b.ts:1 -> server/a.ts"
    ]
    repo.commit()
    assert places(repo, {"client/b.ts": importing("../shared/unused")}) == ["client/b.ts:1"]


def test_a_chain_may_end_at_a_library(repo):
    governed(repo, forbid(import_="pg", transitive=True), SIDES, paths=["client/**"])
    assert places(repo, {"shared/b.ts": importing("pg")}) == ["shared/b.ts:1"]


def test_an_exempt_import_breaks_the_chains_through_it(repo):
    exempt = "import '../server/a' // actual-ignore R-1: only in the build\n"
    governed(repo, REACH, SIDES | {"shared/b.ts": exempt}, paths=["client/**"])
    assert places(repo, {"client/b.ts": importing("../shared/a")}) == []


def test_layers_follow_chains_only_when_asked(repo):
    files = FILES | {"src/shared/a.ts": UPWARDS}
    change = {"src/store/a.ts": importing("../shared/a")}
    governed(repo, LAYERS, files)
    assert places(repo, change) == []
    governed(repo, {"require": {**LAYERS["require"], "transitive": True}}, files)
    assert places(repo, change) == ["src/store/a.ts:1"]


@pytest.mark.parametrize(
    ("pattern", "path", "text", "is_found"),
    [
        ("../**", "a/b.ts", importing("../c"), True),
        ("../**", "a/b.ts", importing("./c"), False),
        ("../../**", "a/b/c.ts", importing("../c"), False),
        ("../**", "a/b.py", "from ..c import d", True),
        ("lib/db", "a.ts", importing("@x/db"), True),
        ("@x/db/inner", "a.ts", importing("./lib/db/inner"), True),
        ("@x/db/inner", "lib/db/index.ts", importing("./inner"), False),
        ("py/app/db.py", "py/app/a.py", "from app import db", True),
        ("app.db", "py/app/web/a.py", "from ..db import x", True),
        ("Acme.Db.*", "A.cs", "using Acme.Db;", True),
        ("java.sql", "A.java", "class A { java.sql.Date d; }", True),
    ],
)
def test_an_import_pattern_meets_the_spelling_the_name_or_the_path(
    repo, pattern, path, text, is_found
):
    files = empty("lib/db/index.ts lib/db/inner.ts py/app/db.py")
    governed(repo, forbid(import_=pattern), files | {"lib/db/package.json": '{"name": "@x/db"}'})
    assert bool(places(repo, {path: text})) == is_found


@pytest.mark.parametrize(
    ("pattern", "mention", "is_found"),
    [
        ("src/Views", "Views.Cart", True),
        ("Shop.Views", "Views.Cart", True),
        ("src/Jobs", "Job", False),
        ("Shop", "Views.Cart", False),
    ],
)
def test_a_type_that_is_named_from_an_outer_namespace_is_an_import(
    repo, pattern, mention, is_found
):
    files = {
        "src/Views/Cart.cs": "namespace Shop.Views; class Cart {}",
        "src/Jobs/Job.cs": "namespace Shop.Jobs; class Job {}",
    }
    governed(repo, forbid(import_=pattern), files)
    text = f"namespace Shop.Jobs; class Pay {{ {mention} item; }}"
    assert bool(places(repo, {"src/Jobs/Pay.cs": text})) == is_found


def test_a_broken_tsconfig_leaves_the_check_undecided(repo):
    governed(repo, LAYERS, FILES | {"tsconfig.json": '{"compilerOptions": '})
    repo.write({"src/store/a.ts": importing("#web/a")})
    result = repo.run("impl-check", "--no-judge", "--strict")
    assert result.code != 0
    assert "tsconfig.json is not valid" in result.out + result.err


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (require(layers=["a"]), "two or more layers"),
        (require(layers=["a", "../b"]), "would leave"),
        (require(independent="a"), "two or more folders"),
        (require(entry="index.ts"), "inside a folder"),
        (require(import_="a", transitive=True), "only a forbidden import"),
        (LAYERS | {"bad": "import a"}, "cannot be an example"),
    ],
)
def test_a_check_that_cannot_work_says_why(repo, entry, message):
    governed(repo, entry, FILES)
    assert message in repo.run("rules", "validate").out


def test_each_container_has_its_own_order_and_peers_are_independent(repo):
    entry = require(layers=["web | cli", "store"], containers="m/*")
    governed(repo, entry, empty("m/a/web/x.ts m/a/cli/x.ts m/b/web/x.ts"))
    assert places(repo, {"m/a/store/x.ts": importing("../../b/web/x")}) == []
    assert faults(repo, {"m/a/cli/x.ts": importing("../web/x")}) == [
        "m/a/cli/x.ts:1 imports m/a/web/x.ts, but the layer web is beside cli"
    ]


def test_a_brief_says_in_one_line_what_a_file_may_import(repo):
    governed(repo, LAYERS, FILES)
    first = brief(load(repo.root), "src/orders/a.ts")
    assert first.text.endswith("\nThis file may import src/store; must not import src/web.")
    assert brief(load(repo.root), "src/orders/b.ts", known=first.fingerprints).silence
    lower = brief(load(repo.root), "src/store/a.ts", known=first.fingerprints)
    assert lower.text.endswith(":\n\nThis file must not import src/web, src/orders.")


@pytest.mark.parametrize(
    ("entry", "path", "line"),
    [
        (forbid(import_="pg", transitive=True), "a.ts", "must not import pg (even indirectly)"),
        (require(independent="f/*"), "f/a/x.ts", "must not import the others of f/*"),
        (require(entry="f/*/index.ts"), "a.ts", "enters other folders only by f/*/index.ts"),
        (forbid(cycle="f/**"), "f/a.ts", "must close no import cycle"),
        (forbid(import_="pg"), "notes.md", ""),
    ],
)
def test_every_kind_has_its_words_in_that_line(repo, entry, path, line):
    governed(repo, entry, {})
    assert brief(load(repo.root), path).imports == (line and f"This file {line}.")
