import pytest

from actual_rules.graph.languages import imports_of, outline_of


def modules(path, text):
    return " ".join(found.module for found in imports_of(path, text))


def bindings(path, text):
    return " ".join(
        f"{found.module}:{member}={local}"
        for found in imports_of(path, text)
        for member, local in found.bindings
    )


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.py", "import a.b, c as d\nfrom e import f\nfrom .. import g", "a.b c e .."),
        ("a.py", "x = 1; import a\nif x: from .b import(c)\nfrom.d import*", "a .b .d"),
        ("a.py", "from a \\\n  import b\nraise X from e\nimport \\\n c", "a c"),
        ("a.py", "importlib.import_module('a.b'); import_module(f'c{d}'); load('e')", "a.b"),
        ("a.py", '# import a\n"""\nimport b\n"""\ndef f():\n  import c\n  "import d"', "c"),
        ("a.py", "import a\ndef broken(:\n", "a"),
        ("a.ts", "import a from './b'\nimport 'c'\nexport * from '../d'", "./b c ../d"),
        ("a.ts", "export default a\nimport b = require('b')\ntype C = import('c').C", "b c"),
        ("a.ts", "export {default as a} from 'a' with {type: 'json'}", "a"),
        ("a.js", 'import{a}from"a";export*as b from"b";import from from"c"', "a b c"),
        ("a.js", "require(`a`); require(`b${c}`); import(/* x */ 'd'); x.require('e')", "a d"),
        ("a.js", "require('a' + b); x = {...require('c')}; `${require('d')}`", "c d"),
        ("a.js", "`a ${b ? `import 'c'` : {d: '`'}} import 'e'`; import 'f'", "f"),
        ("a.js", "x = /['`]\\/*/; y = a / b; import('c'); z = d / 2", "c"),
        ("a.tsx", "<p>Don't use image/* {f(import('a'))}</p>\n/* import 'b' */", "a"),
        ("a.tsx", "// import 'a'\nconst s = \"import 'b'\"\nimport c from 'c'", "c"),
        ("a.go", 'package a\nimport (\n"a/b" // (v2)\n_ `c`\n// "d"\n)\nimport "e"', "a/b c e"),
        ("a.go", 'package a\nvar s = `\nimport "a"\n`', ""),
        ("a.rs", "use a::{b, c::{d as e, self}}; extern crate g;", "a::b a::c::d a::c g"),
        ("a.rs", "fn f<'a>(x: &'a u8) { m!(a::b('\"')); Vec::c(); ::d::e(); }", "a::b d::e"),
        ("a.rs", '/* /* */ use a; */ const S: &str = r#"" use b;"#; // c::d', ""),
        ("A.java", "import a.B; import static c.D.e; /* import g.H; */", "a.B c.D.e"),
        ("A.java", 'class A { x.y.Z z = b.C; String s = """\nimport d.E;"""; }', "x.y.Z"),
        ("A.kt", "package p\nimport a.`in`.B\nimport c.*\nfun `it's import d`() {}", "a.in.B c"),
        ("A.cs", 'using A.B;\nclass C { void F() { using (x) {} using var y = @"\\"; } }', "A.B"),
        ("A.csproj", '<ProjectReference\n Include="..\\B\\B.csproj"/>', "../B/B.csproj"),
        ("a.vue", "<p>import 'a'</p>\n<script setup>\nimport b from 'b'\n</script>", "b"),
        ("a.astro", "---\nimport a from 'a'\n---\n<p>import 'b'</p>", "a"),
        ("a.ipynb", '{"cells": [{"cell_type": "code", "source": ["import a"]}]}', "a"),
        ("bin/tool", "#!/usr/bin/env python3\nimport a", "a"),
        ("a.txt", "import a", ""),
    ],
)
def test_imports_are_read_from_code_only(path, text, expected):
    assert modules(path, text) == expected
    assert modules(path, "\ufeff" + text.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.py", "from a import (  # no-import\n b,\n)\ndef f(): 1", "a:b=b"),
        ("a.py", "import a.b, c as d\nfrom i import *", "a.b:=a.b c:=d i:*="),
        ("a.py", "from e import (\n f as g,  # (old)\n h,\n)", "e:f=g e:h=h"),
        ("a.ts", "import a, {b as c, type D} from 'm'", "m:default=a m:b=c m:D=D"),
        ("a.ts", "import * as a from 'm'; export {b} from 'n'", "m:=a n:b="),
        ("a.js", "const a = require('m'), {b: c, d = 1} = require('n')", "m:=a n:b=c n:d=d"),
        ("a.js", "let a = require('m').b, c = require('n')(), d = import('o')", "m:b=a"),
        ("a.js", "const {a} = await import('m')", "m:a=a"),
        ("a.go", 'import (\nh "a/b"\n. "c"\n"d/go-e/v2"\n_ "f"\n)', "a/b:=h c:*= d/go-e/v2:=e"),
        ("a.rs", "use a::{self, b as c, d::*};", "a:=a a::b:=c a::d:*="),
        ("A.java", "import a.B; import static c.D.*;", "a.B:=B c.D:*="),
        ("A.kt", "import a.B as C", "a.B:=C"),
        ("A.cs", "global using A; using static B.C; using D = E.F<int>;", "A:*= B.C:*= E.F:=D"),
    ],
)
def test_each_import_says_what_names_it_binds(path, text, expected):
    assert bindings(path, text) == expected


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (
            "a.py",
            "if t.TYPE_CHECKING:\n  import a\n\n  from b import (\n c\n)\nelse:\n  import z",
        ),
        ("a.py", "def f():\n  if TYPE_CHECKING: import a, b\n  import z"),
        ("a.ts", "import type A from 'a'; export type * from 'b'; import type from 'z'"),
        ("a.ts", "import {type A} from 'a'; let b: import('b').B; import {type C, d} from 'z'"),
        ("a.ts", "import type A = require('a'); let b: typeof import('b'); import('z').then(f)"),
    ],
)
def test_imports_of_types_alone_are_told_apart(path, text):
    found = {each.module: each.types_only for each in imports_of(path, text)}
    assert found == {"a": True, "b": True, "z": False}


def test_an_import_has_its_first_and_last_line():
    found = imports_of("a.ts", "/*\n*/\nimport {\n a,\n} from 'a'\n`\n`\nrequire('b')")
    assert [(each.line, each.last_line) for each in found] == [(3, 5), (8, 8)]


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("A.java", "package p; class A { class B {} } record C() {}", "p.A p.C"),
        (
            "A.kt",
            "package p\nenum class A(val b: B)\nfun <T> List<T>.c() {}\nval d = 1",
            "p.A p.c p.d",
        ),
        ("A.cs", "namespace P { namespace Q { class A { enum B {} } } record C; }", "P.Q.A P.C"),
        ("A.cs", "namespace P.Q;\npublic record struct A(int B);", "P.Q.A"),
        ("a.rs", "mod a; mod b { pub mod c; } mod d;", "a b b::c d"),
    ],
)
def test_declarations_are_the_names_that_others_can_import(path, text, expected):
    assert " ".join(each.name for each in outline_of(path, text).declarations) == expected
