import json

import pytest

from tests.graph.support import empty, graph_of, importing, resolved


def aliases(paths, **more):
    return {"compilerOptions": {"paths": paths, **more}}


AT_LIB = aliases({"@/*": ["./lib/*"]})
WORKSPACE = empty(
    "p/db/src/index.ts p/db/src/sql/run.ts p/ui/src/index.ts p/ui/parts/a.tsx p/old/index.js"
) | {
    "p/db/package.json": {
        "name": "@x/db",
        "exports": {".": {"import": "./dist/esm/index.mjs"}, "./q/*": "./src/sql/*.ts"},
    },
    "p/ui/package.json": {"name": "@x/ui", "main": "made/index.js"},
    "p/ui/tsconfig.json": {"compilerOptions": {"outDir": "made", "rootDir": "src"}},
    "p/old/package.json": {"name": "old", "version": "2.0.0"},
    "app/package.json": {"dependencies": {"old": "^1.0.0", "mine": "file:../p/old"}},
}


@pytest.mark.parametrize(
    ("files", "specifier", "expected"),
    [
        (empty("app/b.ts app/b/index.ts"), "./b", "app/b.ts"),
        (empty("app/b.ts app/b/index.ts"), "./b/", "app/b/index.ts"),
        (empty("app/b.tsx"), "./b.js", "app/b.tsx"),
        (empty("app/b.service.mts"), "./b.service.mjs", "app/b.service.mts"),
        (empty("index.js"), "..", "index.js"),
        (empty("app/b.svg"), "./b.svg?raw", "app/b.svg"),
        (empty("app/b.css"), "!!style!css?x=1!./b.css", "app/b.css"),
        (empty("app/b.png"), "url:./b.png", "app/b.png"),
        ({}, "./b", "?"),
        ({}, "../../outside", ""),
        (
            {"app/tsconfig.json": AT_LIB, "tsconfig.json": AT_LIB} | empty("lib/b.ts app/lib/b.ts"),
            "@/b",
            "app/lib/b.ts",
        ),
        ({"jsconfig.json": AT_LIB}, "@/b", "?"),
        (
            {"tsconfig.json": aliases({"@/*": ["a/*"], "@/b/*": ["x/*", "y/*"]})}
            | empty("a/b/c.ts y/c.ts"),
            "@/b/c",
            "y/c.ts",
        ),
        ({"tsconfig.json": aliases({}, baseUrl="src"), "src/db.ts": ""}, "db", "src/db.ts"),
        ({"tsconfig.json": aliases({"*": ["types/*"]})}, "react", ""),
        (
            {"tsconfig.json": aliases({}, rootDirs=["app", "made"]), "made/b.ts": ""},
            "./b",
            "made/b.ts",
        ),
        (
            {
                "app/tsconfig.json": {"extends": ["../x", "../base"]},
                "x.json": aliases({}),
                "base.json": AT_LIB,
                "lib/b.ts": "",
            },
            "@/b",
            "lib/b.ts",
        ),
        (
            {
                "app/tsconfig.json": {"extends": "@x/config/base.json"},
                "c/package.json": {"name": "@x/config"},
                "c/base.json": aliases({"#/*": ["${configDir}/lib/*"]}),
                "app/lib/b.ts": "",
            },
            "#/b",
            "app/lib/b.ts",
        ),
        (
            {
                "tsconfig.json": {
                    "files": [],
                    "references": [{"path": "n.json"}, {"path": "w.json"}],
                },
                "n.json": {"include": ["tools"], **aliases({"@/*": ["tools/*"]})},
                "w.json": {"include": ["app/**/*.ts"], **AT_LIB},
            }
            | empty("tools/b.ts lib/b.ts"),
            "@/b",
            "lib/b.ts",
        ),
        (
            {"tsconfig.json": {"extends": "./tsconfig.json", **AT_LIB}, "lib/b.ts": ""},
            "@/b",
            "lib/b.ts",
        ),
        ({"app/package.json": {}, "app/src/lib/b.js": ""}, "$lib/b", "app/src/lib/b.js"),
        (
            {"package.json": {"imports": {"#a/*": {"node": "./lib/*.js"}}}, "lib/b.ts": ""},
            "#a/b",
            "lib/b.ts",
        ),
        (WORKSPACE, "@x/db", "p/db/src/index.ts"),
        (WORKSPACE, "@x/db/q/run", "p/db/src/sql/run.ts"),
        (WORKSPACE, "@x/db/nothing", "?"),
        (WORKSPACE, "@x/ui", "p/ui/src/index.ts"),
        (WORKSPACE, "@x/ui/parts/a", "p/ui/parts/a.tsx"),
        (WORKSPACE, "old", ""),
        (WORKSPACE, "mine", "p/old/index.js"),
        ({"p/package.json": {"name": "util"}, "p/index.js": ""}, "util", ""),
    ],
)
def test_a_specifier_resolves_as_tsc_and_bundlers_would(files, specifier, expected):
    assert resolved(files, "app/a.ts", importing(specifier)) == expected


TSCONFIG = '{\n  "compilerOptions": {\n    "paths": {"#/*": ["./lib/*"]}\n  }\n}\n'


@pytest.mark.parametrize(
    "saved",
    [
        TSCONFIG.replace("\n", "\r\n").encode("utf-8-sig"),
        TSCONFIG.encode("utf-16"),
        f"// See https://a.example/*\n/* é */{TSCONFIG}// end".encode("latin-1"),
        TSCONFIG.replace("]}", "], /* a */ }, // b"),
        TSCONFIG.replace("./lib/", ".\\\\lib\\\\").replace("  ", "\t"),
    ],
)
def test_a_tsconfig_is_read_in_every_form_that_editors_save(saved):
    files = {"tsconfig.json": saved, "lib/b.ts": ""}
    assert resolved(files, "a.ts", importing("#/b")) == "lib/b.ts"


@pytest.mark.parametrize(
    ("text", "is_broken"), [("", False), ("// none", False), ('{"a" 1}', True)]
)
def test_a_config_that_cannot_be_read_is_a_problem(text, is_broken):
    graph = graph_of({"tsconfig.json": text, "a.ts": importing("b")})
    assert not list(graph.edges())
    assert ("tsconfig.json" in graph.sources.problems) == is_broken


SHOP = empty("src/shop/__init__.py src/shop/db/__init__.py src/shop/db/rows.py src/shop/json.py")


@pytest.mark.parametrize(
    ("files", "path", "text", "expected"),
    [
        (
            SHOP,
            "tests/a.py",
            "from shop.db import rows, X",
            "src/shop/db/rows.py src/shop/db/__init__.py",
        ),
        (SHOP, "src/shop/a.py", "from .db.rows import *", "src/shop/db/rows.py"),
        (SHOP, "src/shop/db/a.py", "from .. import json", "src/shop/json.py"),
        (SHOP, "src/shop/a.py", "import json, db", ""),
        (SHOP, "a.py", "import shop.nothing", "?"),
        (empty("api/app/db.py"), "api/app/web/a.py", "from app.db import x", "api/app/db.py"),
        (empty("a/setup.py a/ns/x/m.py b/setup.py"), "b/ns/y/m.py", "import ns.x.m", "a/ns/x/m.py"),
        (empty("a/app/db.py b/app/db.py"), "b/app/x.py", "import app.db", "b/app/db.py"),
        (empty("tools/helper.py"), "tools/run.py", "import helper", "tools/helper.py"),
        (empty("tools/helper.py"), "other/run.py", "import helper", ""),
        ({"requirements.txt": "redis", "app/redis.py": ""}, "app/a.py", "import redis", ""),
        (empty("redis/setup_node.py"), "a.py", "from redis import Redis", ""),
        (empty("tests/fixtures/yaml/__init__.py"), "a.py", "import yaml", ""),
        (
            {
                "pyproject.toml": "\ufeff[tool.pytest.ini_options]\r\npythonpath = ['x/y']",
                "x/y/m.py": "",
            },
            "a.py",
            "import m",
            "x/y/m.py",
        ),
    ],
)
def test_python_imports_start_from_each_source_root(files, path, text, expected):
    assert resolved(files, path, text) == expected


@pytest.mark.parametrize(
    ("module", "expected"),
    [
        ("x.io/a/db", "a/db/one.go a/db/two.go"),
        ("x.io/b", "b/b.go"),
        ("y.io/c/sub", "fork/sub/c.go"),
        ("x.io/a/nothing", "?"),
        ("x.io/a/plugin/sub", ""),
        ("x.io/ab", ""),
    ],
)
def test_a_go_import_leads_to_the_files_of_a_package(module, expected):
    files = empty("a/db/one.go a/db/two.go a/db/one_test.go b/b.go fork/sub/c.go") | {
        "a/go.mod": "\ufeffmodule x.io/a // ours\r\nrequire x.io/a/plugin v1.0.0\r\n",
        "b/go.mod": 'module "x.io/b"',
        "go.work": "use ./a\nreplace (\n\ty.io/c v1.0.0 => ./fork\n)",
    }
    assert resolved(files, "a/main.go", f'package main\nimport "{module}"') == expected


CRATES = empty("a/src/db/sql.rs a/src/elsewhere.rs a/src/web/page.rs b/code.rs") | {
    "Cargo.toml": '[workspace.dependencies]\nsecond = {path = "b", package = "b-b"}',
    "a/Cargo.toml": '[package]\nname = "a-a"\n[dependencies]\nsecond.workspace = true',
    "b/Cargo.toml": '[package]\nname = "b-b"\n[lib]\npath = "code.rs"',
    "a/src/lib.rs": 'mod db; mod web; #[path = "elsewhere.rs"] mod moved;',
    "a/src/db.rs": "pub mod sql;",
}


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a/src/web/mod.rs", "use crate::db::{Pool, sql::run};", "a/src/db.rs a/src/db/sql.rs"),
        ("a/src/web/mod.rs", "mod page; fn f() { page::show() }", "a/src/web/page.rs"),
        ("a/src/web/mod.rs", "mod t { use super::super::moved::X; }", "a/src/elsewhere.rs"),
        (
            "a/src/web/mod.rs",
            "use crate::db;\nfn f() { db::sql::run() }",
            "a/src/db.rs a/src/db/sql.rs",
        ),
        ("a/src/web/mod.rs", "fn f() { second::run(); serde::x() }", "b/code.rs"),
        ("a/src/web/mod.rs", "use crate::nothing::X;", "?"),
        ("a/src/undeclared.rs", "use super::db::Pool;", "a/src/db.rs"),
        ("a/tests/t.rs", "use a_a::db::Pool;", "a/src/db.rs"),
    ],
)
def test_a_rust_path_leads_to_the_file_of_its_module(path, text, expected):
    assert resolved(CRATES, path, text) == expected


PACKAGES = {
    "x/Row.java": "package a.db; public class Row { public static class Id {} }",
    "x/Pool.java": "package a.db; public class Pool {}",
    "y/tools.kt": "package a.web\nfun render() {}\nclass Page",
}


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("A.java", "import a.db.Row.Id;", "x/Row.java"),
        ("A.java", "import static a.db.Row.*;", "x/Row.java"),
        ("A.java", "import a.db.*; class A { Pool p; }", "x/Pool.java"),
        ("A.java", "import a.db.*;", "x/Pool.java x/Row.java"),
        ("A.java", "package a.db; class A { Row r; /* Pool */ }", "x/Row.java"),
        ("A.java", "package a.db; import other.Row; class A { Row r; }", ""),
        ("A.java", "class A { a.web.Page p; }", "y/tools.kt"),
        ("A.kt", "import a.web.render", "y/tools.kt"),
        ("A.kt", "import a.db.Nothing", "?"),
    ],
)
def test_java_and_kotlin_files_are_found_by_their_packages(path, text, expected):
    assert resolved(PACKAGES, path, text) == expected


SOLUTION = {
    "Db/Db.csproj": "<Project/>",
    "Db/Row.cs": "namespace A.Db; public class Row {}",
    "Db/Status.cs": "namespace A.Db { public enum Status { On } }",
    "Db/Pool.cs": "namespace A.Db.Pools; public class Pool {}",
    "Far/Far.csproj": "<Project/>",
    "Far/Page.cs": "namespace A; class Page {}",
    "Web/Web.csproj": '<ProjectReference Include="..\\db\\Db.csproj"/>'.encode("utf-16"),
    "Web/Usings.cs": "global using A.Db.Pools;",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("using A.Db; class C { Row r; public string Status { get; } }", "Db/Row.cs"),
        ("using A.Db; class C { public Status Status { get; } }", "Db/Status.cs"),
        ("using A.Db;", "Db/Row.cs Db/Status.cs"),
        ("using R = A.Db.Row;", "Db/Row.cs"),
        ("namespace A.Web; class C : Db.Row { Page p; }", "Db/Row.cs"),
        ("class C { object p = new Pool(); }", "Db/Pool.cs"),
        ("using A.Db.Nothing; using System.IO;", "?"),
    ],
)
def test_a_csharp_file_depends_on_the_types_that_it_names_and_can_see(text, expected):
    assert resolved(SOLUTION, "Web/C.cs", text) == expected


def test_a_project_reference_is_an_edge():
    edges = graph_of(SOLUTION).edges_from("Web/Web.csproj")
    assert [edge.imported for edge in edges] == ["Db/Db.csproj"]


def test_an_edge_is_for_types_only_if_every_import_of_the_file_is():
    text = "import type A from './b'\nimport type B from './c'\nimport C from './b'"
    edges = graph_of(empty("b.ts c.ts") | {"a.ts": text}).edges_from("a.ts")
    assert json.dumps(edges) == '[["a.ts", "b.ts", 3, false], ["a.ts", "c.ts", 2, true]]'


@pytest.mark.parametrize(
    ("files", "path", "text", "expected"),
    [
        (WORKSPACE, "app/a.ts", importing("@x/db/q/run"), "p/db/src/sql/run.ts"),
        (
            {"Cargo.toml": '[package]\nname = "a-a"\n[lib]\npath = "code.rs"\n', "code.rs": ""},
            "tests/a.rs",
            "use a_a::run;\n",
            "code.rs",
        ),
    ],
)
def test_a_manifest_may_have_a_byte_order_mark_and_crlf(files, path, text, expected):
    texts = {p: json.dumps(t, indent=2) if isinstance(t, dict) else t for p, t in files.items()}
    saved = {name: "\ufeff" + each.replace("\n", "\r\n") for name, each in texts.items()}
    assert resolved(saved, path, text) == expected
