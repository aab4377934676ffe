import os

import pytest

from actual_rules.checks import compiled, time_limit
from actual_rules.checks.source import GRAMMARS, CheckError, Source
from actual_rules.checks.validation import check_problems
from actual_rules.model.languages import ENDINGS
from tests.checks.support import findings, forbid, new, parsed, places, require

GO = "package a\nfunc f() {{\n{}\n}}"
JAVA = "class A {{ void f() {{ {} }} }}"


@pytest.mark.parametrize(
    ("language", "pattern", "text", "matched"),
    [
        ("go", "fmt.Println($$$)", GO.format("fmt.Println(1, 2)"), "fmt.Println(1, 2)"),
        ("go", "fmt.Println($A)", GO.format("go fmt.Println(1)"), "fmt.Println(1)"),
        ("go", "func init() { $$$ }", "package a\nfunc init() { b() }", "func init() { b() }"),
        ("c", "gets($A)", "int f() { char *a = gets(b); }", "gets(b)"),
        ("java", "System.out.println($$$)", JAVA.format("System.out.println(1);"), None),
        (
            "java",
            "try { $$$ } catch (Exception $E) {}",
            JAVA.format("try {a();} catch (Exception e) {}"),
            None,
        ),
        ("java", "@Autowired", "class A { @Autowired B b; }", "@Autowired"),
        ("rust", "$A.unwrap()", "fn f() { let a = b.unwrap(); }", "b.unwrap()"),
        ("rust", "struct $A { $$$ }", "struct A { a: u8 }", "struct A { a: u8 }"),
        ("python", "run($$$, shell=True)", "x = run(a,\n  shell=True)", "run(a, shell=True)"),
        ("python", "except: $$$", "try:\n  a()\nexcept:\n  pass", "except: pass"),
        ("py", "@cached", "@cached\ndef f(): ...", "@cached"),
        ("typescript", "$A.get($$$)", "a = http.get<User[]>(url)", "http.get<User[]>(url)"),
        ("typescript", "$A.get($$$)", "await http.get<User[]>(url)", None),
        ("typescript", "new Db($$$)", "const a = new Db<A, B>()", "new Db<A, B>()"),
        ("typescript", "import($A)", "await import('a')", "import('a')"),
        ("typescript", "any", "let many: any", "any"),
        ("typescript", 'get("x")', "get('x')", "get('x')"),
        ("typescript", "import { $$$ } from $M", "import {a, b} from 'c'", None),
        ("typescript", "catch ($E) {}", "try { a() } catch (e) {}", "catch (e) {}"),
        ("typescript", "this.$http.get($$$)", "this.$http.get('é')", "this.$http.get('é')"),
        ("javascript", "$A == $B", "a === b; c == d", "c == d"),
        ("php", "var_dump($$$)", "<?php var_dump($a);", "var_dump($a)"),
        ("shell", "eval $$$", "eval one", "eval one"),
    ],
)
def test_code_patterns_match_as_their_authors_mean(language, pattern, text, matched):
    ending = ENDINGS.get(language, (".py",))[0]
    (found,) = findings(forbid(code=pattern, language=language), new(f"a{ending}", text))
    assert found.text == matched if matched else found.text in text


def test_code_skips_comments_strings_and_other_languages():
    text = '// eval(a)\nconst s = "eval(b)" + `eval(c)`\n/* eval(d) */\nconst t = `${eval(e)}`\n'
    check = forbid(code="eval($$$)", language="typescript")
    assert places(check, new("a.ts", text), new("a.py", "eval(a)")) == ["a.ts:4"]


def test_typescript_includes_tsx():
    check = forbid(code="eval($$$)", language="typescript")
    assert places(check, new("a.TSX", "const a = <b c={eval(d)} />")) == ["a.TSX:1"]


@pytest.mark.parametrize("language", GRAMMARS)
def test_every_listed_grammar_is_bundled(language):
    source = Source(f"a{ENDINGS[language][0]}", "x")
    assert source.tree.text() == "x"


def test_text_anchors_are_lines_and_a_match_starts_at_its_first_word():
    (found,) = findings(forbid(text=r"^\s*print\("), new("a.py", "é = 1\n\n\n  print(é)\n"))
    assert (found.line, found.text) == (4, "print(")


def test_text_of_one_language_is_not_looked_for_in_other_files_without_an_ending():
    changes = [new("LICENSE", "print"), new("a.ipynb", "print"), new("a", "#!/bin/python\nprint")]
    assert places(forbid(text="print", language="python"), *changes) == ["a:2"]


def test_an_empty_match_is_no_finding():
    assert places(forbid(text="x*"), new("a", "abc\nx")) == ["a:2"]


def test_an_expression_that_makes_backtrackers_hang_is_decided():
    assert places(forbid(text=r"(\w+\s?)+;"), new("a", "a" * 50_000)) == []


def test_a_pattern_that_searches_again_at_each_character_gives_up(monkeypatch):
    monkeypatch.setattr(compiled, "MAX_SECONDS_PER_FILE", 0)
    with pytest.raises(CheckError, match="needs over"):
        findings(forbid(text="a*b|a"), new("a", "a" * 100_000))


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (forbid(code="foo(((", language="python"), "not one piece of python"),
        (forbid(code="a(); b();", language="typescript"), "not one piece"),
        (forbid(code="$$$", language="go"), "not one piece"),
        (forbid(code="select", language="sql"), "cannot parse `sql`"),
        (forbid(code="f()", language="pyhton"), "unknown language"),
        (forbid(text="foo("), "not valid"),
        (forbid(text="(?<=a)b"), "not valid"),
        (forbid(import_="json", language="ruby"), "cannot read `ruby`"),
        (forbid(path="../x"), "leave"),
        ({**forbid(text="foo"), "bad": "fo"}, "`bad` example passes"),
        ({**forbid(text="foo"), "good": "food"}, "`good` example fails"),
        ({**require(text="foo"), "bad": "foo"}, "`bad` example passes"),
        ({**forbid(code="f($A)", language="go"), "bad": "g(1)"}, "`bad` example passes"),
    ],
)
def test_an_unsound_check_is_reported_at_its_line(entry, said, capfd):
    document = parsed(entry)
    (problem,) = check_problems(document)
    assert said in problem.detail
    assert (problem.kind, problem.line) == ("bad_check", document.checks[0].line)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("entry", "bad", "good"),
    [
        (forbid(code="fmt.Println($$$)", language="go"), 'fmt.Println("a")', 'log.Info("a")'),
        (forbid(code="gets($A)", language="c"), "gets(line);", "fgets(a, b, c);"),
        (forbid(code="System.exit($A)", language="java"), "System.exit(1)", "stop(1);"),
        (forbid(code="$A.unwrap()", language="rust"), "a.unwrap()", "a?"),
        (forbid(code="<img $$$ />", language="typescript"), "<img a='b' />", "<Image />"),
        (forbid(code="var_dump($$$)", language="php"), "var_dump($a);", "f($a);"),
        (forbid(import_="requests"), "import requests", "import httpx"),
        (forbid(import_="@a/b/**"), "import c from '@a/b/c'", "import c from '@a/c'"),
        (forbid(import_="pkg/db"), "import c from '../db'", "import c from './db'"),
        (forbid(import_="java.util.Date"), "import java.util.Date;", "import java.time.*;"),
        (forbid(import_="os/exec"), 'import "os/exec"', 'import "os"'),
        (forbid(path="api/gen/**"), "api/gen/a.py", "api/a.py"),
        (require(text="@auth"), "def f(): ...", "@auth\ndef f(): ..."),
    ],
)
def test_sound_examples_pass(entry, bad, good):
    document = parsed({**entry, "bad": bad, "good": good}, root="pkg", paths=["api/**"])
    assert check_problems(document) == []


def test_a_private_key_marks_any_file_and_is_never_quoted():
    text = 'KEY = "-----BEGIN RSA PRIVATE' + ' KEY-----\\nMIIEowIBAAKCAQEA"'
    (found,) = findings(forbid(text="KEY = .*"), new("settings.py", text))
    assert "MIIE" not in found.text


def test_a_parser_that_crashes_takes_only_its_own_process_along():
    with pytest.raises(TimeoutError):
        time_limit.within(60, lambda: os.kill(os.getpid(), 9))


def test_a_large_sound_file_is_parsed():
    change = new("a.py", "x = 1\n" * 20_000 + "eval(x)\nimport os\n")
    assert places(forbid(code="eval($$$)", language="python"), change) == ["a.py:20001"]
    assert places(forbid(import_="os"), change) == ["a.py:20002"]


def test_code_inside_a_rust_macro_is_found_once():
    text = 'fn f() {\n  println!("é a.unwrap() {}", g!(é).unwrap());\n  b.unwrap();\n}\n'
    found = findings(forbid(code="$X.unwrap()", language="rust"), new("a.rs", text))
    assert sorted((f.line, f.text) for f in found) == [(2, "g!(é).unwrap()"), (3, "b.unwrap()")]
