import pytest

from actual_rules.graph.extraction import imports_of
from tests.checks.support import edit, forbid, new, places


@pytest.mark.parametrize(
    ("path", "text", "names"),
    [
        (
            "a.py",
            "import a.b, c as d\nfrom e import f as g, h\nfrom i import *",
            "a.b c e.f e.h i.*",
        ),
        (
            "p/q/a.py",
            "from . import b\nfrom ..c import d\nfrom .e.f import g",
            "p.q.b p.c.d p.q.e.f.g",
        ),
        ("a.py", "importlib.import_module('a.b'); import_module(f'c{d}'); load('e')", "a.b"),
        ("a.py", '# import a\n"""\nimport b\n"""\ndef f():\n  import c', "c"),
        ("s/a.ts", "import a from './b'\nimport 'c'\nexport * from '../d'", "s/b c d"),
        (
            "a.ts",
            "import type {A} from 'a'\nimport b = require('b')\ntype C = import('c').C",
            "a b c",
        ),
        (
            "a.mjs",
            "require('a'); require(`b`); require(`c${d}`); import(/* x */ 'e'); f('g')",
            "a b e",
        ),
        ("a.tsx", "// import 'a'\nconst s = \"import 'b'\"\nimport c from 'c'\nlet d = <E/>", "c"),
        ("a.go", 'package a\nimport (\n"a/b"\n_ `c`\n// "d"\n)\nimport "e"', "a/b c e"),
        (
            "a.rs",
            "use a::{b, c::{d as e, self}, f::*}; extern crate g;",
            "a::b a::c::d a::c a::f::* g",
        ),
        ("x/src/a/b.rs", "use super::c; use self::d; // use e;", "crate::a::c crate::a::b::d"),
        ("src/a/mod.rs", "mod tests { use super::super::b; }", "crate::b"),
        (
            "A.java",
            "import a.B; import static c.D.e; import f.*; /* import g.H; */",
            "a.B c.D.e f.*",
        ),
        ("a.py", "import a\ndef broken(:\n", "a"),
        ("a.txt", "import a", ""),
    ],
)
def test_imports_are_found_and_resolved(path, text, names):
    assert [found.name for found in imports_of(path, text.encode())] == names.split()


@pytest.mark.parametrize(
    ("pattern", "path", "text", "is_found"),
    [
        ("a.b", "x.py", "import a.b.c", True),
        ("a.b", "x.py", "from a import b", True),
        ("a.b", "x.py", "import a.bc", False),
        ("a.b", "x.py", "import z.a.b", False),
        ("app.*.models", "x.py", "from app.shop.models import Cart", True),
        ("app.db", "src/app/api/x.py", "from ..db import session", True),
        ("requests", "app/requests/x.py", "from .forms import Form", False),
        ("{flask,django}", "x.py", "import django.db", True),
        ("lodash", "x.ts", "import a from 'lodash/fp'", True),
        ("lodash", "x.ts", "import a from 'lodash-es'", False),
        ("lodash", "x.ts", "import a from 'lodash.get'", False),
        ("lodash", "src/x.ts", "import a from './lodash'", False),
        ("lodash*", "x.ts", "import a from '@types/lodash'", False),
        ("lodash/*", "x.ts", "import a from 'lodash'", False),
        ("@acme/db/internal/**", "x.ts", "import a from '@acme/db/internal'", True),
        ("@acme/db/internal/**", "x.ts", "import a from '@acme/db'", False),
        ("src/db/client", "src/api/x.ts", "import a from '../db/client.js'", True),
        ("**/internal/**", "a/x.ts", "import a from '../b/internal/c'", True),
        ("fs", "x.js", "require('node:fs/promises')", True),
        ("node:fs", "x.js", "require('fs')", True),
        ("example.com/a/db", "x.go", 'package x\nimport "example.com/a/db/sql"', True),
        ("crate::db", "src/api/x.rs", "use super::super::db::Pool;", True),
        ("std::fs", "x.rs", "use std::{fs, io};", True),
        ("java.util.*", "X.java", "import java.util.List;", True),
        ("java.util", "X.java", "import java.util.*;", True),
        ("java.util.Date", "X.java", "import java.time.*;", False),
    ],
)
def test_a_pattern_covers_a_module_and_what_is_inside_it(pattern, path, text, is_found):
    assert bool(places(forbid(import_=pattern), new(path, text))) == is_found


def test_a_relative_import_is_resolved_from_its_top_package(tmp_path):
    (tmp_path / "services/shop/app").mkdir(parents=True)
    (tmp_path / "services/shop/app/__init__.py").touch()
    change = new("services/shop/app/api/x.py", "from ..db import session")
    assert places(forbid(import_="app.db"), change, top=str(tmp_path))


def test_a_relative_import_may_be_named_from_the_scope_root():
    change = new("web/src/ui/x.ts", "import a from '../db/a'")
    assert places(forbid(import_="src/db"), change, root="web")


def test_one_statement_is_one_fault_however_many_names_it_gains():
    check = forbid(import_="db")
    assert places(check, new("a.py", "from db import (\n a,\n b,\n)")) == ["a.py:1"]
    assert places(check, edit("a.py", "from db import a", "from db import a, b")) == []
