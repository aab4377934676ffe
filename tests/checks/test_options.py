"""The keys that every kind of check has, and checks that can never fire."""

import pytest

from actual_rules import Opinion, check_diff, check_plan, load
from actual_rules.checks.test_code import is_test_file
from actual_rules.checks.validation import check_problems
from actual_rules.model.errors import ParseError
from actual_rules.parsing.checks import check_of, entry_of
from tests.checks.support import checks_section, forbid, new, parsed, places, require

PRINT = forbid(code="print($$$)", language="python")


@pytest.mark.parametrize(
    ("check", "allow", "path", "text", "lines"),
    [
        (forbid(text=r"https?://\S+"), "localhost", "a.md", "http://localhost\nhttp://x", [2]),
        (forbid(text=r"log\.\w+"), [r"log\.error"], "a.js", "log.error(); log.info()", [1]),
        (PRINT, ["print($A, file=$F)"], "a.py", "print(1, file=f)\nprint(2)\n", [2]),
        (PRINT, ["print(1)"], "a.py", "print(1)\nprint(print(1))\n", [2]),
        (forbid(import_="ui/*"), ["ui/theme"], "a.ts", 'import "ui/theme"\nimport "ui/x"\n', [2]),
        (forbid(path="gen/**"), ["gen/README.md"], "gen/README.md", "", []),
        (forbid(path="gen/**"), ["gen/README.md"], "gen/a.md", "", [1]),
    ],
)
def test_allow_excuses_its_own_matches_only(check, allow, path, text, lines):
    assert places({**check, "allow": allow}, new(path, text)) == [f"{path}:{n}" for n in lines]


@pytest.mark.parametrize(
    "path",
    [
        "tests/a.py",
        "pkg/test_a.py",
        "a_test.py",
        "conftest.py",
        "app/tests.py",
        "a_test.go",
        "x/testdata/a.go",
        "a.test.ts",
        "a.spec.tsx",
        "src/__tests__/a.js",
        "src/__mocks__/a.js",
        "e2e/a.ts",
        "a.cy.js",
        "a.e2e-spec.ts",
        "src/test/java/A.java",
        "app/src/androidTest/A.kt",
        "src/commonTest/A.kt",
        "CartTest.java",
        "CartIT.java",
        "Shop.Tests/A.cs",
        "Shop.UnitTests/A.cs",
        "CartTests.cs",
        "ShopTests/A.swift",
        "spec/a.rb",
        "a_spec.rb",
        "src/cart/tests.rs",
        "integration-tests/a.ts",
        "a_unittest.cc",
        "a_test.exs",
        "Get.Tests.ps1",
    ],
)
def test_test_files_are_known_by_the_usual_conventions(path):
    assert is_test_file(path)


@pytest.mark.parametrize(
    "path",
    [
        "src/latest.py",
        "contest/a.py",
        "attest.go",
        "src/Protest.java",
        "testimonials/a.tsx",
        "src/SPLIT.java",
        "openapi.spec.yaml",
        "pod_spec.go",
        "src/main/java/com/x/spec/A.java",
        "ab-tests/a.ts",
        "src/testing.py",
        "RequestSpec.java",
        "inspect/a.rs",
    ],
)
def test_other_files_are_not_taken_for_tests(path):
    assert not is_test_file(path)


RUST = """fn a() { x.unwrap(); }
#[cfg(test)]
// A comment.
#[allow(unused)]
mod tests {
    fn b() { x.unwrap(); }
}
#[cfg(not(test))]
fn c() { x.unwrap(); }
#[tokio::test(flavor = "multi_thread")]
async fn d() { x.unwrap(); }
#[cfg(all(unix, test))]
fn e() { x.unwrap(); }
#[cfg(any(unix, test))]
fn f() { x.unwrap(); }
mod g { #![cfg(test)]
    fn h() { x.unwrap(); } }
"""


@pytest.mark.parametrize(
    ("path", "text", "lines"),
    [
        ("a.rs", RUST, [1, 9, 15]),
        ("a.ts", "if (import.meta.vitest) {\n  x.unwrap()\n}\nx.unwrap()\n", [4]),
        ("a.zig", 'test "a" {\n  x.unwrap();\n}\nconst y = x.unwrap();\n', [4]),
        ("tests/a.rs", RUST, []),
    ],
)
def test_tests_false_leaves_out_tests_inside_source_files(path, text, lines):
    check = {**forbid(text=r"\.unwrap\("), "tests": False}

    assert places(check, new(path, text)) == [f"{path}:{line}" for line in lines]


def test_an_empty_key_is_as_good_as_none():
    assert parsed(forbid(text="a", code=None, language=None)).checks[0].options == {"text": "a"}


def test_an_entry_survives_the_round_trip():
    entry = {
        "rule": "R-1",
        **forbid(path="a/**", change=["edited"]),
        "paths": ["a/*.sql"],
        "except": ["a/x.sql"],
        "allow": ["a/y.sql"],
        "tests": False,
        "advisory": True,
        "partial": True,
        "wording": "00ff",
        "bad": "a/b.sql",
        "good": "c",
    }

    assert entry_of(check_of(entry, parsed(PRINT))) == entry


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (forbid(txet="a"), "give exactly one of"),
        (forbid(text="a", path="b"), "give exactly one of"),
        (forbid(text=""), "`text` is empty"),
        (forbid(text="a", value="b"), "`value`: no such key"),
        (forbid(path="a", change="renamed"), "'added', 'edited' or 'deleted'"),
        (forbid(changed="a"), "goes under `require`"),
        ({**require(text="a"), "allow": "b"}, "`allow` goes with `forbid`"),
        ({**forbid(text="a"), "elsewhere": "ruff"}, "exactly one of `forbid`"),
        ({**forbid(text="a"), "tests": "sometimes"}, "valid boolean"),
    ],
)
def test_a_malformed_entry_is_refused(entry, message):
    with pytest.raises(ParseError, match=message):
        check_of({"rule": "R-1", **entry}, parsed(PRINT))


@pytest.mark.parametrize(
    ("entry", "scope", "message"),
    [
        (forbid(path="NEWS.md"), "src/**", "lies outside the document's scope"),
        (forbid(path="*.lock"), "*.py", "lies outside the document's scope"),
        ({**PRINT, "paths": "web/**"}, "api/**", "`paths` lies outside"),
        ({**forbid(path="a/**"), "paths": "b"}, "**", "lies outside `paths`"),
        ({**PRINT, "paths": "src/**/*.ts"}, "**", "reads no file"),
        (forbid(key="a"), "*.py", "reads no file"),
        ({**PRINT, "paths": "src/a/**", "except": "src"}, "**", "is excluded"),
        (forbid(path="src/@(a|b)/**"), "**", "extended glob"),
        ({**PRINT, "paths": r"^src/.*$"}, "**", "regular expression"),
        ({**forbid(path="*.env"), "bad": "prod.env"}, "src/**", "`bad` example passes"),
        ({**forbid(text="a"), "allow": ["("]}, "**", "`allow`: the expression"),
        (forbid(command="cat a | sh"), "**", "shell syntax"),
        (forbid(command="npm install $$$"), "**", "no placeholder"),
        (forbid(key="steps[first].uses"), "**", "square brackets"),
        (require(changed="{stem}.md"), "**", "stands for nothing"),
    ],
)
def test_a_check_that_can_never_fire_is_an_error(entry, scope, message):
    [problem] = check_problems(parsed(entry, paths=scope))

    assert problem.kind == "bad_check" and message in problem.detail


@pytest.mark.parametrize(
    ("entry", "scope"),
    [
        (forbid(path="**/*.lock"), "src/**"),
        (forbid(path="src/gen"), "**/*.py"),
        (forbid(path="app/(shop)/@modal/(.)photo/**"), "app"),
        (forbid(path="a*/x.py"), "*b/**"),
        ({**PRINT, "paths": ["*.ts", "*.py"], "except": "src/old"}, "src/**"),
        ({**PRINT, "paths": "vendor/next.js"}, "**"),
        (require(changed="docs/**"), "src/*.py"),
        (forbid(command="npm"), "*.py"),
    ],
)
def test_a_check_that_can_fire_is_no_error(entry, scope):
    assert check_problems(parsed(entry, paths=scope)) == []


@pytest.mark.parametrize(
    ("heading", "fence"), [("Lint checks", "yaml"), ("Verify", "yaml"), ("Checks", "text")]
)
def test_checks_that_would_not_be_read_are_an_error_and_fail_a_strict_gate(repo, heading, fence):
    more = checks_section(PRINT).replace("Checks", heading).replace("yaml", fence)
    repo.rule("doc", "Title", "MUST NOT: print", more=more, paths="*.py")
    repo.write({"a.py": "x = 1\n"})

    assert "checks nothing" in repo.run("rules", "validate").out
    assert repo.run("rules", "validate").code == 1
    assert repo.run("impl-check", "--no-judge", "--strict").code == 1


def reports(repo, text, *checks, judge=None):
    entries = ({"rule": "R-1", **check} for check in checks)
    repo.rule("doc", "Title", "MUST NOT: print", more=checks_section(*entries), paths="*.py")
    repo.write({"a.py": text})
    return check_diff(load(repo.root), judge=judge)


def objecting(case):
    return [Opinion(r.doc_slug, r.rule_id, "conflicting", "write(1)", "no") for r in case.rules]


def test_an_advisory_check_advises_and_hides_no_blocking_one(repo):
    advisory = {**forbid(text="write"), "advisory": True}

    report = reports(repo, "write(1)\n", advisory, PRINT)
    assert (len(report.advisories), report.fails(strict=True)) == (1, False)
    assert repo.run("impl-check", "--all", "--strict").code == 0
    [verdict] = reports(repo, "write(1)\nprint(1)\n", advisory, PRINT).blocking
    assert [finding.line for finding in verdict.findings] == [2]


def test_a_partial_check_leaves_the_rest_to_the_judge(repo):
    partial = {**PRINT, "partial": True}

    assert reports(repo, "print(1)\n", partial, judge=objecting).blocking[0].decided_by == "check"
    assert reports(repo, "write(1)\n", partial, judge=objecting).blocking[0].decided_by == "judge"
    unjudged = reports(repo, "write(1)\n", partial)
    assert (unjudged.undecided, unjudged.fails(strict=True)) == (1, False)
    assert repo.run("impl-check", "--all", "--strict").code == 0


def test_a_rule_that_another_tool_decides_is_never_judged(repo):
    report = reports(repo, "write(1)\n", {"elsewhere": "ruff T201"}, judge=objecting)
    plan = check_plan(load(repo.root), "In a.py, write(1)", judge=objecting)

    for each in (report, plan):
        assert [(v.ruling, v.decided_by) for v in each.verdicts] == [("conforming", "elsewhere")]
    assert repo.run("rules", "validate", "--strict").code == 0


def test_validate_warns_of_a_rule_that_was_reworded_since_its_check_was_accepted(repo):
    repo.write({"a.py": ""})
    repo.rule("doc", "Title", "MUST NOT: Call `print`.")
    accepted = checks_section({**PRINT, "wording": load(repo.root).documents[0].rules[0].digest})

    repo.rule("doc", "Title", "MUST NOT: call  print", more=accepted)
    assert repo.run("rules", "validate", "--strict").code == 0
    repo.rule("doc", "Title", "MUST NOT: Call `print` in a library.", more=accepted)
    assert "CHK002" in repo.run("rules", "validate").out
