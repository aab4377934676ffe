"""`code` checks: a pattern finds each everyday spelling of a thing, and nothing else."""

import json
import random

import pytest

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import CheckError, Source
from actual_rules.checks.syntax import matcher
from actual_rules.checks.validation import check_problems, fails_example
from actual_rules.parsing.document import parse_document
from tests.checks.support import forbid, new, parsed, places, require
from tests.support.repo import document

# A language, a pattern, code that it finds and code that it does not.
SPELLINGS = [
    # Optional chaining and non-null assertions
    (
        "ts",
        "pool.query($$$)",
        ["pool?.query(a)", "pool.query?.(a)", "pool!.query()"],
        ["a.pool.query()", "pool.query"],
    ),
    ("ts", "pool['query']($$$)", ['pool["query"](a)'], ["pool.other(a)"]),
    ("ts", "$A?.b", ["a?.b"], ["a.b"]),
    ("ts", "$A[0]", ["a?.[0]", "a![0]"], ["a[1]"]),
    ("cs", "pool.Query($$$)", ["pool?.Query(a)", "pool!.Query<T>(a)"], ["pool.Other(a)"]),
    ("cs", "$A.Result", ["a?.Result", "f().Result"], ["a.Results"]),
    ("cs", "$A[0]", ["a?[0]", "a[0]"], ["a[1]"]),
    (
        "kt",
        "pool.query($$$)",
        ["pool?.query(a)", "pool!!.query<T>(a) { b }", "pool.query { b }"],
        ["pool.other(a)"],
    ),
    ("kt", "$A!!", ["a.b!!"], ["a.b"]),
    ("swift", "pool.query($$$)", ["pool?.query(a)", "pool!.query(b: a)"], ["pool.other(a)"]),
    ("dart", "pool.query($$$)", ["pool?.query(a)", "pool!.query(a)"], ["pool.other(a)"]),
    ("rb", "$A.save($$$)", ["a&.save(1)", "a.save", "a.save b: 1"], ["a.save!", "save"]),
    ("php", "$pool->query($$$)", ["$pool?->query($a)"], ["$other->query($a)"]),
    # Generic arguments
    ("ts", "get($A)", ["get<T>(a)", "await get<T>(a)", "!get<T>(a)"], ["get(a, b)", "a.get(b)"]),
    ("ts", "await get($A)", ["await get<T>(a)", "await get(a)"], ["get<T>(a)"]),
    ("ts", "get<any>($$$)", ["get<any>()"], ["get()", "get<T>()"]),
    ("ts", "Array<$T>", ["let a: Array<B>"], ["let a: Set<B>"]),
    (
        "java",
        "new ArrayList($$$)",
        ["new ArrayList<>()", "new java.util.ArrayList<A>(1)"],
        ["new List()"],
    ),
    ("java", "Lists.of($$$)", ["Lists.<A>of(a)"], ["Lists.of"]),
    ("rs", "$A.parse().unwrap()", ["a.parse::<u8>().unwrap()"], ["a.parse().ok()"]),
    ("rs", "Vec::new()", ["Vec::<u8>::new()"], ["Vec::with(1)"]),
    ("go", "slices.Sort($$$)", ["slices.Sort[T](a)", "slices.Sort[T](a, b)"], ["slices.Max(a)"]),
    ("cpp", "make_shared($$$)", ["make_shared<A>(b)"], ["make_unique<A>(b)"]),
    ("py", "Optional[$T]", ["def f(a: Optional[int]): pass", "A = Optional[int]"], ["List[int]"]),
    # Annotations and their arguments
    ("java", "@Autowired", ["@Autowired(required = false) A a;"], ["@Inject A a;", "Autowired a;"]),
    ("java", "@Value($$$)", ['@Value("a") A a;', "@Value A a;"], []),
    ("kt", "@Inject", ["@Inject(1) fun f() {}", "@field:Inject val a = 1"], ["fun f() = Inject"]),
    (
        "cs",
        "[FromBody]",
        ["void F([Required, FromBody(A = 1)] B b) {}"],
        ["void F([FromForm] B b) {}"],
    ),
    ("py", "@task", ["@task(a=1)\ndef f(): pass"], ["@task.b\ndef f(): pass"]),
    ("py", "@task($$$)", ["@task\ndef f(): pass"], ["task(1)"]),
    (
        "py",
        "@task()",
        ["@task()\ndef f(): pass"],
        ["@task\ndef f(): pass", "@task(1)\ndef f(): pass"],
    ),
    ("ts", "@Input", ["class A { @Input() a }"], ["Input()"]),
    (
        "rs",
        "#[ignore]",
        ["#[ignore(a)] fn f() {}", '#[ignore = "slow"] fn f() {}'],
        ["#[test] fn f() {}"],
    ),
    (
        "rs",
        "#[derive($$$, Debug, $$$)]",
        ["#[derive(Clone, Debug)] struct A;"],
        ["#[derive(DebugLess)] struct A;"],
    ),
    ("php", "#[Route]", ["#[Route('/')] class A {}"], ["#[Other] class A {}"]),
    # Modifiers, return types and base classes
    (
        "java",
        "public Entity $M($$$) { $$$ }",
        ["class A { @Override public final <T> Entity f() throws E { g(); } }"],
        ["class A { private Entity f() {} }", "class A { public B f() {} }"],
    ),
    (
        "java",
        "@Autowired $T $N;",
        ["class A { @Lazy @Autowired(a = 1) private final B<C> b; }"],
        ["class A { B b; }"],
    ),
    (
        "cs",
        "async void $M($$$) { $$$ }",
        ["class A { [B] public async void F<T>() where T : C { G(); } }"],
        ["class A { void F() {} }", "class A { async Task F() {} }"],
    ),
    (
        "ts",
        "function $F($$$) { $$$ }",
        ["export async function f<T>(a: T): Promise<T> {}"],
        ["const f = () => {}"],
    ),
    (
        "ts",
        "class $A extends Component",
        ["abstract class A<T> extends Component<T> implements B {}"],
        ["class A {}"],
    ),
    ("ts", "const $A = require($B)", ["const a: A = require('b')"], ["let a = require('b')"]),
    (
        "ts",
        "catch ($E) {}",
        ["try {} catch (e: unknown) { /* none */ }"],
        ["try {} catch (e) { f() }"],
    ),
    (
        "py",
        "def $F($$$, $A=[], $$$): $$$",
        ["async def f(b, a: list = []) -> None:\n  g()\n  h()"],
        ["def f(a=None): pass"],
    ),
    (
        "py",
        "def f(self): $$$",
        ["def f(self: A): pass"],
        ["def f(self, a): pass", "def f(self=1): pass"],
    ),
    ("py", "class $A: $$$", ["class A(B): pass"], []),
    (
        "rs",
        "pub fn $F($$$) { $$$ }",
        ["pub async fn f<T>(a: T) -> T where T: U { a }"],
        ["fn f() {}"],
    ),
    ("rs", "let $A = $B.lock()", ["let mut a: A = b.lock();"], ["let a = b.read();"]),
    (
        "go",
        "func Load($$$) { $$$ }",
        ["func Load(a int) (b int, c error) { return }"],
        ["func Save() {}"],
    ),
    (
        "kt",
        "fun load($$$) { $$$ }",
        ["@A private suspend fun load(a: Int): B { c() }"],
        ["fun save() {}"],
    ),
    (
        "php",
        "function load($$$) { $$$ }",
        ["function load(int $a): B { c(); }", "class A { public function load(): B {} }"],
        [],
    ),
    ("swift", "func load($$$) { $$$ }", ["private func load(a: Int) async -> B { c() }"], []),
    ("ts", "function load$_($$$)", ["function loadAll(a): B { c() }"], ["loadAll(a)"]),
    ("java", "public @Test void $M()", ["class A { @Test public void f() {} }"], []),
    ("cpp", "void $F($$$) { $$$ }", ["static void f(int a) noexcept { g(); }"], []),
    # Clauses
    ("py", "except Exception: $$$", ["except Exception as e: pass"], ["except A: pass"]),
    ("java", "catch (Exception $E) { $$$ }", ["try {} catch (final Exception e) { f(); }"], []),
    ("cs", "catch (Exception) {}", ["try {} catch (Exception e) when (a) {}"], ["try {} catch {}"]),
    ("rb", "rescue Exception", ["begin\na\nrescue Exception => e\nb\nend"], []),
    ("ts", "for ($A in $B) $C", ["for (const a in b) {}"], ["for (const a of b) {}"]),
    # Imports under another name
    (
        "py",
        "from a import b",
        ["from a import b as c", "from a import (c, b)"],
        ["from a import c"],
    ),
    ("ts", "import { a } from 'b'", ["import c, { e, a as d } from 'b'"], ["import a from 'b'"]),
    ("go", 'import "a"', ['package p\nimport (\n"b"\n"a"\n)'], ['package p\nimport "b"']),
    ("php", "eval($$$)", ["\\eval($a)"], ["\\A\\eval($a)"]),
    (
        "py",
        "os.system($$$)",
        ["import os as host\nhost.system(a)", "from os import system as run\nrun(a)"],
        ["from mine import system\nsystem(a)", "a.os.system(b)"],
    ),
    ("py", "datetime.utcnow()", ["import datetime as dt\ndt.datetime.utcnow()"], []),
    (
        "py",
        "print($$$)",
        ["import builtins\nbuiltins.print(a)"],
        ["from rich import print as show\nshow(a)", "a.print(b)"],
    ),
    (
        "ts",
        "useEffect($$$)",
        ["import { useEffect as after } from 'react'\nafter(f)"],
        ["function f(after) { after() }"],
    ),
    (
        "ts",
        "fs.readFileSync($$$)",
        [
            "import { readFileSync } from 'node:fs'\nreadFileSync(a)",
            "require('fs').readFileSync(a)",
        ],
        ["readFileSync(a)"],
    ),
    (
        "ts",
        "fetch($$$)",
        ["window.fetch(a)"],
        ["api.fetch(a)", "class A { fetch(a) {} }", "interface A { fetch(a): B }"],
    ),
    ("go", "fmt.Println($$$)", ['package a\nimport f "fmt"\nfunc g() { f.Println(1) }'], []),
    (
        "rs",
        "std::thread::sleep($$$)",
        ["use std::thread::sleep as nap;\nfn f() { nap(a) }"],
        ["use tokio::time::sleep;\nfn f() { sleep(a) }"],
    ),
    (
        "java",
        "System.exit($A)",
        [
            "import static java.lang.System.exit;\nclass A { void f() { exit(1); } }",
            "java.lang.System.exit(1);",
        ],
        ["exit(1);"],
    ),
    (
        "cs",
        "Console.WriteLine($$$)",
        ["using C = System.Console;\nC.WriteLine(a);", "global::System.Console.WriteLine(a);"],
        ["a.Console.WriteLine(b);"],
    ),
    # `$$$` may stand for nothing
    (
        "py",
        "Column($$$, nullable=True, $$$)",
        ["Column(nullable=True)", "Column(a, nullable=True,)"],
        ["Column(nullable=True and b)"],
    ),
    (
        "ts",
        "{ $$$, secure: false, $$$ }",
        ["f({ secure: false })", "f({ a, secure: false, b: 1 })"],
        ["f({ secure: true })"],
    ),
    (
        "java",
        "void $M($$$, boolean $B, $$$) { $$$ }",
        ["class A { void f(final boolean b) {} }"],
        ["class A { void f(int b) {} }"],
    ),
    (
        "go",
        "if err != nil { $$$; panic($$$); $$$ }",
        ["if err != nil {\npanic(err)\n}"],
        ["if err != nil {\nreturn\n}"],
    ),
    (
        "py",
        "except $E:\n  $$$\n  f()",
        ["try: pass\nexcept A: f()"],
        ["try: pass\nexcept A: a = f()"],
    ),
    ("rb", "puts($$$)", ["puts 1, 2", "puts()"], ["a.puts 1"]),
    ("shell", "rm $$$ -rf $$$", ["rm -rf a", "rm a -rf"], ["rm a"]),
    ("ts", "<img $$$>", ["<img />", "<img a='b'></img>"], ["<Img />"]),
    # Brackets that may be left out
    (
        "ts",
        "$A.forEach(async ($B) => $C)",
        ["a.forEach(async b => c)", "a.forEach(async (b: B): C => c)"],
        ["a.forEach(b => c)", "a.forEach(async (b, c) => d)"],
    ),
    ("ts", "x => x", ["(x) => x", "(x: A) => (x)"], ["(x, y) => x"]),
    ("java", "f(($A) -> $B)", ["f(a -> b)"], ["f((a, b) -> c)"]),
    ("cs", "F(x => $B)", ["F((x) => b)", "F(async x => b)"], ["F((x, y) => c)"]),
    ("py", "sum($A)", ["sum(a for a in b)"], ["sum(a, b)"]),
    ("ts", "new Date($$$)", ["new Date"], ["Date()"]),
    ("rs", "vec!($$$)", ["vec![a]"], ["vec(a)"]),
    ("rb", "$A.each { |$B| $$$ }", ["a.each do |b|\nc\nend"], ["a.each(b)"]),
    # Strings
    ("py", 'get("a")', ["get('a')", 'get("""a""")'], ["get(a)", "get('ab')"]),
    ("py", 'run(f"$$$")', ["run(f'{a} b')"], ["run('a')"]),
    ("ts", 'run("DROP $$$")', ["run('DROP a')"], ["run('SELECT a')"]),
    ("ts", "use$HOOK($$$)", ["useMemo(a)"], ["reuse(a)"]),
    ("rs", "dbg!($A)", ["dbg!(a.b())"], ["dbg!(a, b)"]),
    # Different things
    (
        "py",
        "except $E: return",
        ["try: pass\nexcept A as e: return"],
        ["try: pass\nexcept A: return 1"],
    ),
    ("py", "except $E: log($$$)", [], ["try: pass\nexcept A:\n  log(1)\n  raise"]),
    ("py", "raise", ["raise"], ["raise A"]),
    ("py", "raise Exception($$$)", ["raise Exception(a) from b"], []),
    ("py", "$A[1:]", ["a[1:]"], ["a[1:2]"]),
    ("py", "shell=True", ["run(a, shell=True)"], ["def run(shell=True): pass"]),
    ("py", "$A == $A", ["a.b == a.b"], ["a == b"]),
    ("ts", "return", ["function f() { return; }"], ["function f() { return 1 }"]),
    ("ts", "f($$$);", ["f(1)"], ["await f(1)", "a = f(1)"]),
    ("ts", "any", ["let a: any[]"], ["Promise.any(a)", "a = { any: 1 }"]),
    ("ts", "data-id=$V", ["<a data-id='b' />"], ["<a id='b' />"]),
    ("ts", "accessKey=$V", ["<a accessKey='b' />"], ["<a key='b' />"]),
    ("ts", "import { $$$ } from $M", ["import { a } from 'b'"], ["import type { a } from 'b'"]),
    ("cs", "throw;", ["throw;"], ["throw e;"]),
    ("go", "return nil, nil", ["return nil, nil"], ["return nil, nil, err"]),
    ("go", "return", ["return"], ["return err"]),
    ("rb", "return", ["return"], ["return 1"]),
    ("kt", "return", ["fun f() { return }"], ["fun f() { return 1 }"]),
    ("java", "f(a.b)", ["f(a.b)"], ["f(a.b())"]),
    ("rs", "f(&$A)", ["f(&a)"], ["f(&mut a)"]),
    ("php", "$_POST[$KEY]", ["$_POST['a']"], ["$row['a']"]),
    ("php", "$GLOBALS[$KEY]", ["$GLOBALS['a']"], ["$row['a']"]),
    ("shell", "cd $HOME", ["cd $HOME"], ["cd a"]),
    ("shell", r"echo \$TOKEN", ["echo $TOKEN"], ["echo $a"]),
    ("css", "color: $A", ["color: red !important"], ["background: red"]),
]

NO_TIMEOUT = {"not": {"has": {"kind": "keyword_argument", "regex": "^timeout", "stopBy": "end"}}}
IN_ASYNC = {
    "inside": {"pattern": "async def $F($$$): $$$", "stopBy": {"kind": "function_definition"}}
}
RULES = [
    (
        "py",
        {"pattern": "$F($A)", "constraints": {"F": {"name": "os.{system,popen}"}}},
        ["from os import popen as p\np(a)"],
        ["def f(os): os.system(a)"],
    ),
    (
        "py",
        {"pattern": "httpx.get($$$)", **NO_TIMEOUT},
        ["import httpx as h\nh.get(a)"],
        ["httpx.get(a, timeout=1)"],
    ),
    (
        "py",
        {"pattern": "sleep($$$)", **IN_ASYNC},
        ["async def f() -> A:\n  if a: sleep(1)"],
        ["async def f():\n  def g(): sleep(1)"],
    ),
    (
        "py",
        {"any": [{"pattern": "eval($$$)"}, {"pattern": "exec($$$)"}]},
        ["eval(a)", "exec(a)"],
        ["run(a)"],
    ),
    ("py", {"pattern": "$A.$M()", "constraints": {"M": {"regex": "^_"}}}, ["a._b()"], ["a.b()"]),
    (
        "py",
        {"rule": {"pattern": 'get("$A")'}, "constraints": {"A": {"regex": "^X_"}}},
        ["get('X_A')"],
        ["get('Y')"],
    ),
    (
        "py",
        {"pattern": "f($$$, $A, $$$)", "constraints": {"A": {"kind": "integer"}}},
        ["f(a, b, 1)"],
        ["f(a)"],
    ),
    (
        "py",
        {"pattern": "$A.remove($$$)", "inside": {"pattern": "for $_ in $A: $$$", "stopBy": "end"}},
        ["for a in b: b.remove(a)"],
        ["for a in b: c.remove(a)"],
    ),
    (
        "py",
        {"kind": "class_definition", "has": {"field": "name", "regex": "^[a-z]"}},
        ["class a: pass"],
        ["class A(b): pass"],
    ),
    (
        "py",
        {"kind": "call", "inside": {"kind": "default_parameter", "field": "value"}},
        ["def f(a=b()): pass"],
        ["def f(a): b()"],
    ),
    (
        "py",
        {"kind": "argument_list > integer", "nthChild": "2"},
        ["f(a, 1)"],
        ["f(1, a)", "[a, 1]"],
    ),
    ("py", {"matches": "call", "utils": {"call": {"pattern": "f()"}}}, ["f()"], ["g()"]),
    (
        "cs",
        {"pattern": "F($A)", "constraints": {"A": {"kind": "string_literal"}}},
        ['F("a")'],
        ["F(a)"],
    ),
    (
        "rs",
        {"kind": "function_item", "follows": {"pattern": "#[test]"}},
        ["#[test]\n// a\nfn f() {}"],
        ["fn f() {}"],
    ),
    (
        "ts",
        {"pattern": "a();", "precedes": {"pattern": "b();", "stopBy": "end"}},
        ["a(); c(); b()"],
        ["b(); a()"],
    ),
    ("ts", {"kind": "jsx_attribute", "regex": "^style"}, ["<a style={b} />"], ["const style = 1"]),
    (
        "ts",
        {"pattern": {"context": "class A { $F = $V }", "selector": "public_field_definition"}},
        ["class B { private c: C = 1 }"],
        ["c = 1"],
    ),
]


def compiled(language, value, **more):
    found = parsed({**forbid(code=value, language=language), **more})
    return CompiledCheck(found.checks[0], found.scope)


@pytest.mark.parametrize(("language", "value", "found", "others"), [*SPELLINGS, *RULES], ids=str)
def test_a_check_finds_what_its_author_means(language, value, found, others):
    check = compiled(language, value)
    assert [text for text in (*found, *others) if fails_example(check, text)] == found


def test_a_match_is_reported_once_at_its_lines():
    source = Source("a.ts", "é = 1\nawait (pool\n  ?.query<T>(é));\n")
    (match,) = compiled("ts", "pool.query($$$)").find(source)
    assert (match.line, match.last_line, match.text) == (2, 3, "pool\n  ?.query<T>(é)")


def test_allow_excuses_what_its_own_pattern_holds():
    check = compiled("py", "print($$$)", allow=["print($$$, file=$F)", "if DEBUG: $$$"])
    text = "print(a, file=b); print(c)\nif DEBUG:\n    print(d)\n"
    assert [match.text for match in check.find(Source("a.py", text))] == ["print(c)"]


def test_embedded_code_is_read_at_its_lines_in_the_file():
    cells = {"cells": [{"cell_type": "code", "source": ["%time a\n", "b = 1\neval('\ud800')"]}]}
    changes = [
        new("a.vue", '<p>eval(a)</p>\n<script lang="ts">\neval(a as B)\n</script>'),
        new("a.ipynb", json.dumps(cells, indent=1)),
        new("bin/a", "#!/usr/bin/env python3\neval(a)\n"),
        new("bin/b", "#!/bin/sh\neval(a)\n"),
    ]
    assert places(forbid(code="eval($$$)", language="ts"), *changes) == ["a.vue:3"]
    assert places(forbid(code="eval($$$)", language="py"), *changes) == ["a.ipynb:7", "bin/a:2"]


def test_a_requirement_spares_files_that_turn_out_to_have_no_such_code():
    changes = [new("LICENSE", "Free"), new("bin/a", "#!/bin/sh"), new("bin/b", "#!/bin/python")]
    assert places(require(code="main()", language="py"), *changes) == ["bin/b:1"]


def test_a_broken_notebook_is_undecided():
    with pytest.raises(CheckError, match="not a valid notebook"):
        compiled("py", "eval($$$)").find(Source("a.ipynb", '{"cells": ["eval(a)"'))


def test_a_file_without_the_patterns_words_is_not_parsed():
    source = Source("a.py", "requests.get(a)")
    assert compiled("py", {"pattern": "httpx.get($$$)", **NO_TIMEOUT}).find(source) == []
    assert "syntax" not in vars(source)


def test_a_search_that_takes_too_long_is_undecided(monkeypatch):
    monkeypatch.setattr(matcher, "MAX_SECONDS_PER_FILE", 0.01)
    source = Source("a.py", f"f(b, {'a, ' * 2_000})")
    with pytest.raises(CheckError, match="needs over"):
        compiled("py", "f($$$, a, $$$, a, $$$, b)").find(source)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("pattern: f()\nnot:\n  hass: {kind: call}  # here", "unknown key `hass`"),
        ("pattern: f()\nhas:\n  stopBy: end\n  kind: cal  # here", "no kind `cal`"),
        ("pattern: f()\nhas:\n  kind: call\n  stopBy: never  # here", "`stopBy` is"),
        ("pattern: f()\nhas:\n  kind: call\n  field: nome  # here", "no field `nome`"),
        ("any:\n- pattern: f()\n- pattern: g((  # here", "not one piece"),
        ("kind: call\nregex: (  # here", "not valid"),
        ("pattern: f($A)\nconstraints:\n  B: {kind: call}  # here", "no pattern has `$B`"),
        ("rule: {kind: call}\nfix: g()  # here", "unknown key `fix`"),
        ("kind: call\nany: f()  # here", "takes a list"),
        ("matches: a\nutils:\n  a: {matches: a}  # here", "refers to itself"),
        (f"kind: call\npattern: f({'a' * 2_000})  # here", "over 2,000"),
        (f"kind: call\npattern: {'f(' * 600}{')' * 600}  # here", "nested too deeply"),
        ("{not: {kind: call}}  # here", "does not say what to find"),
    ],
)
def test_a_faulty_rule_is_reported_at_its_line(rule, said):
    rule = rule.replace("\n", "\n      ")
    section = f"\n### Checks\n\n```yaml\n- rule: R-1\n  forbid:\n    language: python\n    code:\n      {rule}\n```\n"  # noqa: E501
    text = document("Title", "MUST: keep it", more=section)
    (problem,) = check_problems(parse_document(text.encode(), "a.md"))
    assert said in problem.detail
    is_whole_rule = rule.startswith("{")
    assert text.split("\n")[problem.line - 1 + is_whole_rule].endswith("# here")


def test_damaged_patterns_and_code_give_a_result_or_a_clear_error():
    chance = random.Random(7)

    def damaged(text):
        start = chance.randrange(len(text))
        return text[:start] + chance.choice(["", "$$$", "(", '"', "."]) + text[start + 2 :]

    decided = 0
    for language, pattern, found, others in SPELLINGS:
        check = compiled(language, pattern)
        decided += sum(fails_example(check, damaged(text)) for text in (*found, *others))
        try:
            fails_example(compiled(language, damaged(pattern) + " "), [*found, *others][0])
        except CheckError as error:
            assert "not one piece" in error.message
    assert decided
