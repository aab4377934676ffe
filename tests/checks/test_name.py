"""`name` checks: each use of a qualified name, and nothing that merely looks like one."""

import random

import pytest

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import Source
from actual_rules.checks.validation import check_problems
from tests.checks.support import checks_section, forbid, parsed

# A name, a file, and its text, in which each line with a use is marked HIT.
CASES = [
    ("datetime.datetime.utcnow", "a.py", """
        import datetime, datetime as dt
        from datetime import datetime as clock
        datetime.datetime.utcnow()  # HIT
        later = dt.datetime.utcnow  # HIT
        f"{clock.utcnow()}"  # HIT
        same = clock
        same.utcnow()  # HIT
        "clock.utcnow()"  # clock.utcnow()
        other.clock.utcnow(), clock.now(), clock.utcnow_later()
        def f(clock, a=clock.utcnow()):  # HIT
            return clock.utcnow()
        def g():
            for clock in clocks: clock.utcnow()
        def h():
            with a as (b, clock): clock.utcnow()
        [clock.utcnow() for clock in clocks], lambda clock: clock.utcnow()
        class A:
            clock = 1
            def f(self): return clock.utcnow()  # HIT
    """),
    ("os.system", "a.py", """
        from os import *
        from os import system as run
        system(a)  # HIT
        run(a)  # HIT
        f(system=1, run=2), a.system, a.run
        def f(run: int, *system): run(system)
    """),
    ("os.system", "a.py", "from mine import os, system\nos.system(a), system(a)"),
    ("json.loads", "app/a.py", "from . import json\njson.loads(a)"),
    ("json.loads", "a.py", "try: import json\nexcept E: json = None\njson.loads(a)  # HIT"),
    ("app.db.connect", "src/app/web/a.py", "from ..db import connect\nconnect()  # HIT"),
    ("print", "a.py", "import builtins\nprint(a)  # HIT\nbuiltins.print(a)  # HIT\na.print(b)"),
    ("print", "a.py", "from rich import print\nprint(a)"),
    ("print", "a.py", "def print(a): pass\nprint(a)"),
    ("datetime.utcnow", "a.py", "from datetime import datetime\ndatetime.utcnow()  # HIT"),
    ("time.sleep", "a.py", """
        from time import sleep
        def f():
            from asyncio import sleep
            sleep(1)
        def g(): sleep(1)  # HIT
        __import__("time").sleep(1)  # HIT
    """),
    ("typing.Any", "a.py", "import typing as t\ndef f(a: list[t.Any]): pass  # HIT"),
    ("subprocess", "a.py", "from subprocess import run\nrun(a)  # HIT\nwalk(a)"),
    ("os.{exec*,popen}", "a.py", "import os\nos.execv()  # HIT\nos.popen()  # HIT\nos.open()"),
    ("**.AutoField", "a.py", "from django.db import models\nmodels.AutoField()  # HIT"),
    ("console.log", "a.ts", """
        console.log(a)  // HIT
        window.console?.log(a)  // HIT
        globalThis["console"]["log"](a)  // HIT
        await console.log<T>(a)  // HIT
        const { log: say } = console  // HIT
        const out = console
        out.log(`console.log`)  // HIT
        this.console.log(a), console.logs, /console.log/
        function f(console) { console.log(a) }
        const g = ({ a: [console] }) => console.log(a), h = console => console.log(a)
        { const console = b; console.log(a) }
        try {} catch (console) { console.log(a) }
        for (const console of a) console.log(a)
        function i({ a = console.log }) {}  // HIT
    """),
    ("console.*", "a.js", "console.warn(a)  // HIT\nconst b = { console: 1 }"),
    ("console.log", "a.js", "import console from './logger'\nconsole.log(a)"),
    ("window.alert", "a.js", "alert(a)  // HIT\nself.alert(a)  // HIT\nthis.alert(a)"),
    ("window", "a.js", "window.a  // HIT\nwindows"),
    ("node:fs.readFileSync", "a.js", """
        import fs, { readFileSync as read } from "fs"
        import * as all from "node:fs"
        const { readFileSync } = require("fs"), old = require("fs")
        fs.readFileSync(a)  // HIT
        read(a)  // HIT
        all.readFileSync(a)  // HIT
        f({ readFileSync })  // HIT
        old.readFileSync(a);  // HIT
        (await import("fs")).readFileSync(a)  // HIT
        f({ read: 1 }, a.read)
    """),
    ("window.gtag", "a.ts", "declare const gtag: A\n;(window as any).gtag(), 1  // HIT"),
    ("name", "a.js", "function f() { if (a) { var name = 1 } return name }"),
    ("fetch", "a.js", "export { fetch } from './client'"),
    ("import.meta.env", "a.ts", "f(import.meta.env.KEY)  // HIT"),
    ("React.useMemo", "a.ts", "import { useMemo } from 'react'\nuseMemo(a)  // HIT"),
    ("lodash.get", "a.ts", "import pick from 'lodash/get'\npick(a)  // HIT"),
    ("React.FC", "a.ts", "import React from 'react'\nlet a: React.FC<B>  // HIT"),
    ("@mui/material.Box", "a.tsx", "import { Box } from '@mui/material'\nf(<Box>  // HIT\n</Box>)"),
    ("src/db.query", "src/a/b.ts", "import { query } from '../db/index.js'\nquery()  // HIT"),
    ("src/db.query", "src/a/b.ts", "import { query } from '@/db'\nquery()  // HIT"),
    ("db.query", "src/a/b.ts", "import { query } from './db'\nquery()"),
    ("eval", "a.svelte", "<p>eval(a)</p>\n<script>\neval(a)  // HIT\n</script>"),
    ("net/url.Parse", "a.go", """
        package a
        import ("net/url"; u "net/url"; . "net/url")
        func f() {
            url, err := url.Parse(a)  // HIT
            url.Parse(a)
            u.Parse(a)  // HIT
            Parse(a)  // HIT
            _ = T{Parse: 1}
        }
        func g(u *T) { u.Parse(a) }
        func (url T) Parse() { url.Parse() }
    """),
    ("http.Client", "a.go", 'package a\nimport "net/http"\nvar a *http.Client  // HIT'),
    ("http.Client", "a.go", 'package a\nimport "net/http"\nvar a = b.http.Client'),
    ("errors.New", "a.go", 'package a\nimport "github.com/pkg/errors"\nvar a = errors.New(b)'),
    ("panic", "a.go", "package a\nfunc f() { panic(a) }  // HIT"),
    ("std::env::var", "a.rs", """
        use std::env::{self, var as get};
        fn f(env: E) {
            env::var(a);  // HIT
            ::std::env::var::<A>(a);  // HIT
            println!("env::var {}", get(a));  // HIT
            env.var(a); other::env::var(a);
            let get = get(a);  // HIT
            get(a);
        }
        fn g() { match a { Some(get) => get(a), _ => a.map(|get| get(a)) } }
    """),
    ("std::process::Command", "a.rs", """
        mod a { use std::process::Command; struct A(Command); }  // HIT
        mod b { use clap::Command; struct B(Command); }
    """),
    ("std::mem::forget", "a.rs", "fn f() { core::mem::forget(a) }  // HIT"),
    ("log::info!", "a.rs", "use log::info;\nfn f() { info!(a) }  // HIT"),
    ("log::info!", "a.rs", "use tracing::info;\nfn f() { info!(a) }"),
    ("std::dbg", "a.rs", "fn f() { dbg!(a) }  // HIT\nfn g(dbg: A) { h(dbg) }"),
    ("crate::db::open", "src/web/a.rs", "use super::super::db;\nfn f() { db::open() }  // HIT"),
    ("java.lang.System.exit", "A.java", """
        import static java.lang.System.exit;
        class A {
            void f() { System.exit(1); }  // HIT
            void g() { java.lang.System.exit(1); }  // HIT
            void h() { exit(1); }  // HIT
            B b = System::exit;  // HIT
            void i(int exit) { a.exit(exit); }
        }
    """),
    ("java.util.Date", "A.java", "import java.util.*;\nclass A { List<Date> a; }  // HIT"),
    ("java.util.Date", "A.java", "import java.util.*;\nimport java.sql.Date;\nclass A { Date a; }"),
    ("java.util.Date", "A.java", "import java.util.*;\nclass A { Date a; class Date {} }"),
    ("Autowired", "A.java", "import a.b.Autowired;\nclass A { @Autowired B b; }  // HIT"),
    ("System.out", "A.java", "class A { void f() { System.out.println(); } }  // HIT"),
    ("kotlinx.coroutines.GlobalScope.launch", "a.kt", """
        import kotlinx.coroutines.*
        import kotlinx.coroutines.GlobalScope as Everywhere
        fun f() { GlobalScope.launch { a() } }  // HIT
        fun g() = Everywhere?.launch<A>(b)  // HIT
        fun h(Everywhere: A) { Everywhere.launch {} }
        fun i() { val GlobalScope = a(); GlobalScope.launch {} }
    """),
    ("kotlin.io.println", "a.kt", "val a = println(b)  // HIT\nval c = d.println(println = 1)"),
    ("java.util.Date", "a.kt", "import java.util.Date\nval a: Date? = b  // HIT"),
    ("java.util.Date", "a.kt", "val a: java.util.Date = b  // HIT"),
    ("System.DateTime.Now", "A.cs", """
        using Clock = System.DateTime;
        using static System.DateTime;
        class A {
            object a = DateTime.Now;  // HIT
            object b = global::System.DateTime.Now.Year;  // HIT
            object c = $"{Clock.Now}";  // HIT
            object d = Now;  // HIT
            object e = new B { Now = f.DateTime.Now };
            void F(B Clock) { G(Now: Clock.Now); }
        }
        class C { DateTime DateTime { get; } object a = DateTime.Now; }  // HIT
        class D { Fake DateTime { get; } object a = DateTime.Now; }
    """),
    ("DateTime.Now", "A.cs", "var a = System.DateTime.Now;  // HIT"),
    ("System.ObsoleteAttribute", "A.cs", "[Obsolete] class A {}  // HIT"),
    ("Shop.Data.Db", "A.cs", "namespace Shop.Web;\nclass A { Data.Db<B> a; }  // HIT"),
]  # fmt: skip


def compiled(name, **more):
    found = parsed({**forbid(name=name), **more})
    return CompiledCheck(found.checks[0], found.scope)


def dedented(text):
    return text.replace("\n        ", "\n")


@pytest.mark.parametrize(("name", "path", "text"), CASES, ids=[f"{c[1]} {c[0]}" for c in CASES])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_use_is_found_once(name, path, text, line_end):
    lines = dedented(text).split("\n")
    found = compiled(name).find(Source(path, line_end.join(lines)))
    assert [lines[match.line - 1] for match in found] == [line for line in lines if "HIT" in line]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("shop/Properties/GlobalUsings.cs", "global using Newtonsoft.Json;"),
        ("shop/Directory.Build.props", '<ItemGroup><Using Include="Newtonsoft.Json"/></ItemGroup>'),
    ],
)
def test_a_global_using_holds_for_its_own_project(repo, path, text):
    section = checks_section(forbid(name="Newtonsoft.Json.JsonSerializer"))
    repo.rule("json", "JSON", "MUST: Use the one serializer.", paths=["**"], more=section)
    repo.write({"shop/Shop.csproj": "", "other/Other.csproj": ""})
    repo.commit()
    repo.write(dict.fromkeys(("shop/web/A.cs", "other/A.cs"), "JsonSerializer.Create();"))
    assert repo.run("impl-check", "--no-judge", "--all").code == 0
    repo.write({path: text})
    for more in ((), ("--all",)):
        out = repo.run("impl-check", "--no-judge", *more).out
        assert "shop/web/A.cs:1" in out and "other/A.cs" not in out


def test_allow_excuses_a_member():
    check = compiled("process.env", allow=["process.env.NODE_ENV"])
    found = check.find(Source("a.ts", "f(process.env.NODE_ENV, process.env.KEY)"))
    assert [match.text for match in found] == ["process.env.KEY"]


def test_a_file_without_the_names_words_is_not_parsed():
    source = Source("a.py", "cache.get(a)")
    assert compiled("requests.get").find(source) == []
    assert "syntax" not in vars(source)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"name": "os.system(a)"}, "more than words"),
        ({"name": ".unwrap"}, "starts with a dot"),
        ({"name": "*.*"}, "only wildcards"),
        ({"name": "{a,b}" * 20}, "braces give more"),
        ({"name": "puts", "language": "ruby"}, "cannot read `ruby`"),
    ],
)
def test_a_name_that_cannot_work_is_refused(options, said):
    (problem,) = check_problems(parsed(forbid(**options)))
    assert said in problem.detail


def test_damaged_code_gives_matches_inside_the_file():
    chance = random.Random(3)
    for name, path, text in CASES:
        check = compiled(name)
        for _ in range(8):
            start = chance.randrange(len(text))
            damaged = text[:start] + chance.choice('({.="') + text[start + chance.randrange(9) :]
            assert all(match.text in damaged for match in check.find(Source(path, damaged)))
