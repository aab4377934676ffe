import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules.checks.source import CheckError
from actual_rules.model.diffs import FileChange
from tests.checks.support import edit, findings, forbid, new, places, require

CODE = forbid(code="print($$$)", language="python")
TEXT = forbid(text=r"print\(")
either = pytest.mark.parametrize("check", [CODE, TEXT], ids=["code", "text"])
OLD = "def f(total):\n    print(total)\n    return total\n"


@either
def test_only_the_added_match_is_named(check):
    after = "def g(total):\n    print(total)\n" + OLD
    assert places(check, edit("a.py", OLD, after)) == ["a.py:2"]


@either
@pytest.mark.parametrize(
    "after",
    [
        "import os\n\n" + OLD,
        "def f(total):\n    if total:\n        print(total)\n    return total\n",
        "def f(total):\n    print(\n        total,\n    )\n    return total\n",
        "def f(total):\n    print(total)  # why\n    return total\n",
        OLD.replace("total", "amount"),
    ],
    ids=["shifted", "indented", "reformatted", "commented", "renamed"],
)
def test_an_old_fault_survives_tidying(check, after):
    assert places(check, edit("a.py", OLD, after)) == []


@either
def test_moving_code_or_its_file_adds_nothing(check):
    assert places(check, edit("a.py", OLD, ""), new("b.py", "x = 1\n" + OLD)) == []
    assert places(check, FileChange("a.py", None, OLD), new("b.py", OLD)) == []
    assert places(check, FileChange("a.py", "b.py", OLD, OLD)) == []


@either
def test_copying_is_adding(check):
    assert places(check, edit("a.py", OLD, OLD + "x = 1\n"), new("b.py", OLD)) == ["b.py:2"]


@either
def test_removing_one_fault_does_not_pay_for_another(check):
    fixed = "def f(total):\n    return total\n"
    assert places(check, edit("a.py", OLD, fixed + "print(secret)\n")) == ["a.py:3"]
    assert places(check, edit("a.py", OLD, fixed), new("b.py", "print(1)")) == ["b.py:1"]


def test_code_that_moves_into_the_scope_is_a_new_fault():
    move = FileChange("scripts/a.py", "src/a.py", OLD, OLD)
    assert places(CODE, move, paths=["src/**"]) == ["src/a.py:2"]


def test_a_moved_relative_import_is_the_same_fault():
    gone = edit("api/a.ts", "import {q} from '../db'\n", "")
    come = new("api/v2/a.ts", "import {q} from '../../db'\n")
    assert places(forbid(import_="db"), gone, come) == []


def test_paths_and_except_narrow_the_scope_from_its_root():
    check = {**TEXT, "paths": ["src/**"], "except": ["src/cli.py"]}
    paths = ("pkg/src/a.py", "pkg/src/cli.py", "pkg/b.py", "src/a.py")
    assert places(check, *(new(path, OLD) for path in paths), root="pkg") == ["pkg/src/a.py:2"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (new("a.py", "x"), "lacks"),
        (new("a.py", "@auth"), None),
        (new("logo.png", None), None),
        (edit("a.py", "x", "y"), None),
        (edit("a.py", "@auth\n@auth", "@auth"), None),
        (edit("a.py", "@auth", "x"), "no longer has"),
        (FileChange("a.py", None, "@auth"), None),
        (FileChange("a.py", "b.py", "x", "x"), None),
    ],
)
def test_require(change, reason):
    reasons = [found.reason for found in findings(require(text="@auth"), change)]
    assert reasons == ([f"{reason} the required text `@auth`"] if reason else [])


@pytest.mark.parametrize(
    ("change", "fails"),
    [
        (new("gen/a.png", None), True),
        (edit("gen/a.py", "x", "y"), True),
        (FileChange("a.py", "gen/a.py", "x", "x"), True),
        (FileChange("gen/a.py", "gen/b.py", "x", "x"), False),
        (FileChange("gen/a.py", None, "x"), False),
        (new("src/gen/a.py", "x"), False),
    ],
)
def test_a_forbidden_path(change, fails):
    assert bool(findings(forbid(path="gen/**"), change)) == fails


def test_a_required_path_names_new_files():
    check = {**require(path="db/[0-9]*.sql"), "paths": ["db/**"]}
    changes = (new("db/1_a.sql", ""), new("db/b.sql", ""), edit("db/old.sql", "x", "y"))
    assert places(check, *changes) == ["db/b.sql:1"]


@either
@pytest.mark.parametrize(
    ("text", "is_exempt"),
    [
        ("print(1)  # actual-ignore R-1: the CLI's own output", True),
        ("# actual-ignore R-1: print( is the point\nprint(1)", True),
        ("# actual-ignore: R-9, r-1 - both\nprint(1)", True),
        ("# actual-ignore doc::R-1 by key\n# actual-ignore R-2: stacked\nprint(1)", True),
        ("print(1)  # actual-ignore R-1", False),
        ("print(1)  # actual-ignore R-1: ...", False),
        ("print(1)  # actual-ignore R-10: another rule", False),
        ("print(1)  # actual-ignore other::R-1: another document", False),
        ("x = 1  # actual-ignore R-1: its own line\nprint(1)", False),
        ("# actual-ignore R-1: too far\n\nprint(1)", False),
        ('print("# actual-ignore R-1: a string")', False),
    ],
)
def test_an_exemption_names_the_rule_and_a_reason(check, text, is_exempt):
    assert len(places(check, new("a.py", text))) == (0 if is_exempt else 1)


@pytest.mark.parametrize(
    ("path", "comment"),
    [
        ("a.rs", "// {}"),
        ("A.java", "/* {} */"),
        ("a.tsx", "{{/* {} */}}"),
        ("a.sql", "-- {}"),
        ("a.md", "<!-- {} -->"),
    ],
)
def test_any_languages_comment_can_exempt(path, comment):
    assert not places(TEXT, new(path, comment.format("actual-ignore R-1: why") + "\nprint("))
    assert places(TEXT, new(path, comment.format("actual-ignore R-1") + "\nprint("))


def test_removing_an_exemption_exposes_its_line():
    change = edit("a.py", "print(1)  # actual-ignore R-1: why\n", "print(1)\n")
    assert places(CODE, change) == ["a.py:1"]


LINES = st.lists(st.sampled_from(["print(a)", "print(b)", "x = 1", "y = 2", "z = 3", ""]))


@either
@given(lines=LINES, data=st.data())
def test_reordering_adds_nothing_and_each_new_line_adds_one(check, lines, data):
    added = data.draw(st.lists(st.sampled_from(["print(a)", "print(c)"]), max_size=3))
    after = data.draw(st.permutations(lines + added))
    assert len(places(check, edit("a.py", "\n".join(lines), "\n".join(after)))) == len(added)


def typescript(pattern):
    return forbid(code=pattern, language="typescript")


EFFECT = "function f() {\n  useEffect(() => {\n    load(one, two, three)\n    save(four, five, six)\n    show(seven, eight, nine)\n  }, [])\n}\n"  # noqa: E501


@pytest.mark.parametrize(
    ("pattern", "before", "after"),
    [
        (
            "log($$$)",
            "log(xs.map(x => .5 * x), 'a')\n",
            'log(\n  xs.map((x) => 0.5 * x),\n  "a",\n);',
        ),
        ("log($$$)", "a = 1\nlog(a)\nb()\n", "a = 2\nlog(a, 'more')\nc()\n"),
        ("log($$$)", "function f() { log(a) }", "function g() {\n  start()\n  log(b)\n}"),
        ("any", "function f(x: any) {}", "function f(first: number, x: any, z = 1) { go() }"),
        ("$A as any", "send(x as any)\n", "const body = x as any\nsend(body)\n"),
        ("useEffect($$$)", EFFECT, EFFECT.replace("load(", "// why\n    await fetch(")),
        (
            "useEffect($$$)",
            EFFECT,
            "const go = () => load(one)\n" + EFFECT.replace("load(one,", "("),
        ),
    ],
)
def test_an_old_match_survives_formatters_and_edits(pattern, before, after):
    assert places(typescript(pattern), new("a.ts", after))
    assert places(typescript(pattern), edit("a.ts", before, after)) == []


def test_a_large_match_may_be_edited_as_it_moves():
    moved = new("b.ts", EFFECT.replace("f()", "g()").replace("load", "// why\n    read"))
    assert places(typescript("useEffect($$$)"), edit("a.ts", EFFECT, "x()"), moved) == []


@pytest.mark.parametrize(
    ("check", "before", "after"),
    [
        (typescript("any"), "function f(x: any) {}", "function f(x: B) {}\nfunction g(x: any) {}"),
        (typescript("any"), "function f(x: any) {}", "function f(x: B, y: any) {}"),
        (typescript("any"), "type A = {\n a: any\n}", "type A = {\n a: B\n c: any\n}"),
        (typescript("$A as any"), "f(x as any)\n", "f(x)\ng(y as any)\n"),
        (typescript("now()"), "a = now()\nb = 1\n", "a = clock()\nb = 1\nc = now()\n"),
        (typescript("log($$$)"), "log(a)\n", "trace(a)\nlog(b)\n"),
        (
            typescript("catch ($E) {}"),
            "function f() { try { a() } catch (e) {} }\nfunction g() { b() }",
            "function f() { a() }\nfunction g() { try { b() } catch (e) {} }",
        ),
        (forbid(text="TODO"), "// TODO one\na()\nb()\n", "a()\nb()\n// TODO two\n"),
        (forbid(text="eval|exec"), "a(); eval(x); b()\n", "a(); exec(x); b()\n"),
    ],
)
def test_a_fix_does_not_pay_for_a_new_match_in_the_same_file(check, before, after):
    assert len(places(check, edit("a.ts", before, after))) == 1


def test_a_fix_does_not_pay_for_the_same_word_in_another_file():
    fixed = edit("a.ts", "function f(\n  x: any,\n) {}", "function f(\n  x: B,\n) {}")
    assert places(typescript("any"), fixed, new("b.ts", "function g(\n  x: any,\n) {}")) == [
        "b.ts:2"
    ]


WHY = "actual-ignore R-1: why"


@pytest.mark.parametrize(
    ("path", "text", "lines"),
    [
        ("a.py", f"# {WHY}\nrows = list(\n    raw(a),\n    raw(b),\n)\nraw(c)", [6]),
        ("a.py", f"rows = list(  # {WHY}\n    raw(a),\n)\nraw(c)", [4]),
        ("a.py", f"raw(c)\nrows = list(\n    raw(a),\n)  # noqa  # {WHY}  # type: ignore", [1]),
        ("a.py", f"# {WHY}\n# and so on\n# pylint: disable=all\nraw(a)\nraw(b)", [5]),
        ("a.py", f"raw(a)  # {WHY}  # actual-ignore R-2: another", []),
        ("a.py", f"# {WHY}\nif (\n    raw(a)\n):\n    raw(b)", [5]),
        ("a.py", f"# {WHY}\n@route\ndef f(\n    a=raw(1),\n):\n    raw(b)", [6]),
        ("a.ts", f"/**\n * {WHY}\n */\n// eslint-disable-next-line\nq\n  .raw(a)\nraw(b)", [7]),
        ("a.ts", f"/* {WHY} */ raw(a)\nraw(b)", [2]),
        ("a.ts", f"// {WHY}\nexport const f = (\n  a = raw(1),\n) => {{\n  raw(b)\n}}", [5]),
        ("a.ts", f"// {WHY}\nxs.map((x) => {{\n  raw(x)\n}})", []),
        ("a.tsx", f"<p>\n  {{/* {WHY} */}}\n  <A\n    b={{raw(1)}}\n  />\n  {{raw(2)}}\n</p>", [6]),
        ("a.go", f"package a\nfunc f() {{\n  // {WHY}\n  g(\n    raw(1),\n  )\n  raw(2)\n}}", [7]),
        ("A.java", f"class A {{\n  // {WHY}\n  int a =\n    raw(1);\n  int b = raw(2);\n}}", [5]),
        ("a.rs", f"fn f() {{\n  // {WHY}\n  q\n    .raw(1);\n  raw(2);\n}}", [5]),
        (
            "a.vue",
            f"<!-- {WHY} -->\n<p :a='raw(1)'/>\n<script>\n// {WHY}\nf(\nraw(2))\nraw(3)\n</script>",
            [7],
        ),
        ("a.yaml", f"a:\n  # {WHY}\n  b: raw(1)\n  c: raw(2)", [4]),
    ],
)
def test_an_exemption_covers_its_whole_statement_but_not_a_body(path, text, lines):
    assert places(forbid(text=r"raw\("), new(path, text)) == [f"{path}:{line}" for line in lines]


def test_a_formatter_may_displace_an_exemption_but_an_author_may_not():
    before = f"if (a) {{ x(); raw(1) }} // {WHY}\n"
    assert not places(
        typescript("raw($A)"), edit("a.ts", before, f"if (a) {{\n  x();\n  raw(1);\n}} // {WHY}\n")
    )
    stolen = edit("a.ts", f"// {WHY}\nraw(1)\n", f"// {WHY}\nraw(2)\nraw(1)\n")
    assert places(typescript("raw($A)"), stolen) == ["a.ts:3"]


def test_a_finding_never_quotes_a_secret():
    (found,) = findings(forbid(text="zebra[0-9]"), new("a.py", 'password = "zebra1"\n'))
    assert found.text == "[redacted]"


TOKENS = st.sampled_from(["a", "b . c", "'s'", "log ( a )", "x => log ( x )", "[ 1 , log ( ) ]"])
CALLS = st.builds(
    lambda lead, arguments: f"{lead} ( {' , '.join(arguments)} )",
    st.sampled_from(["log", "const v = log", "run", "q . r ( ) . log", "if ( a ) log"]),
    st.lists(TOKENS, max_size=4),
)


@pytest.mark.parametrize(
    "check", [typescript("log($$$)"), forbid(text="log")], ids=["code", "text"]
)
@given(statements=st.lists(CALLS, min_size=1, max_size=6), random=st.randoms(use_true_random=False))
def test_formatting_never_makes_a_match_new(check, statements, random):
    def formatted(statement):
        statement = statement.replace("'", random.choice("'\""))
        statement = statement.replace("x =>", random.choice(["x =>", "(x) =>"]))
        breaks = ["", " ", "\n  ", " /* note */ ", " // note\n"]
        gap = lambda found: found[0].strip() + random.choice(breaks)  # noqa: E731
        return re.sub(r"[(,\[] ", gap, statement) + random.choice([";\n", "\n", ";\n\n", "; "])

    before, after = ("".join(map(formatted, statements)) for _ in range(2))
    assert places(check, edit("a.ts", before, after)) == []
    assert len(places(check, edit("a.ts", before, after + "log(fresh)\n"))) == 1


def test_code_that_does_not_parse_is_undecided_only_where_it_is_new():
    broken, check = "x = 1\nprint(a ]\n", forbid(code="print($$$)", language="python")
    with pytest.raises(CheckError, match="line 2 cannot be parsed"):
        findings(check, edit("a.py", "x = 1\n", broken))
    assert places(check, edit("a.py", broken, "y = 1\n" + broken)) == []
    assert places(check, edit("a.py", broken, broken.replace(" ]", ")"))) == []
