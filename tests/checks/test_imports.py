import pytest

from tests.checks.support import edit, forbid, new, places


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
