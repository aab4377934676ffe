"""The command's formats and exit codes, and its page in the manual."""

import re

import pytest

import actual_rules
from actual_rules.linting.lints import LINTS, Lint
from actual_rules.model.records import Problem
from tests.linting.findings import findings
from tests.support.repo import PROJECT, document


@pytest.fixture
def warned(repo):
    """Twenty warnings of one kind."""
    for number in range(20):
        repo.rule(f"r{number:02}", "Title", f"MUST: Rule {number}.", paths=[f"gone{number}/**"])
    return repo


@pytest.fixture
def broken(repo):
    repo.write({".actual/rules/a, b.md": document("A", "MUST: One.", more="- 100% {x} [a](b)\n")})
    return repo


def test_text_has_the_place_the_code_and_help(broken):
    result = broken.run("rules", "validate", cwd=".actual")
    assert result.code == 1
    assert result.out.splitlines() == [
        ".actual/rules/a, b.md:6: RUL001 not a rule, so not used: `100% {x} [a](b)`",
        "  help: Write it as `- **R-AREA-001** MUST: statement`.",
        "",
        "1 error (1 document, 1 rule)",
    ]


def test_a_repository_without_rules_passes(repo):
    result = repo.run("rules", "validate", "--strict")
    assert (result.code, result.out[:17]) == (0, "No rule documents")


def test_repeated_warnings_are_grouped_in_text_only(warned):
    text = warned.run("rules", "validate").out
    assert (text.count("matches no file"), text.count("help:")) == (5, 1)
    assert "and 15 more SCP006 in 15 files" in text
    assert warned.run("rules", "validate", "--all").out.count("matches no file") == 20
    assert len(findings(warned)) == 20


def test_errors_are_never_grouped(repo):
    repo.write({f".actual/rules/r{number}.md": "# Notes\n" for number in range(20)})
    assert repo.run("rules", "validate").out.count("DOC005") == 20


def test_strict_fails_on_warnings_that_are_not_ignored(warned):
    assert warned.run("rules", "validate").code == 0
    assert warned.run("rules", "validate", "--strict").code == 1
    assert warned.run("rules", "validate", "--strict", "--ignore", "rul008,SCP006").code == 0


@pytest.mark.parametrize("code", ["RUL001", "XYZ999"])
def test_only_a_warning_can_be_ignored(broken, code):
    result = broken.run("rules", "validate", "--ignore", code)
    assert (result.code, result.err[:7]) == (2, "error: ")


def test_github_annotations_escape_what_the_runner_would_parse(broken):
    result = broken.run("rules", "validate", "--format", "github")
    assert result.code == 1
    assert result.out.startswith(
        "::error file=.actual/rules/a%2C b.md,line=6,title=RUL001::"
        "not a rule, so not used: `100%25 {x} [a](b)`%0Ahelp: "
    )


def test_sarif(broken):
    broken.rule("z", "Z", "MAY: Never mind.")
    log = broken.run("rules", "validate", "--format", "sarif").json
    [run] = log["runs"]
    error, warning = run["results"]
    assert (log["version"], error["level"], warning["level"]) == ("2.1.0", "error", "warning")
    assert run["tool"]["driver"]["rules"][warning["ruleIndex"]]["id"] == warning["ruleId"]
    place = error["locations"][0]["physicalLocation"]
    assert place["artifactLocation"]["uri"] == ".actual/rules/a%2C%20b.md"
    assert place["region"] == {"startLine": 6}
    assert "{{x}}" in error["message"]["text"]


def test_a_files_name_cannot_forge_a_line_or_drive_the_terminal(repo):
    repo.write({".actual/rules/a\n::error::forged\x1b[2J.md": "# Notes\n"})
    for form in ("text", "github"):
        out = repo.run("rules", "validate", "--format", form).out
        assert "\n::error::forged" not in out
        assert "\x1b" not in out


def test_a_rules_folder_outside_the_repository(repo, tmp_path):
    (tmp_path / "team").mkdir()
    (tmp_path / "team/a.md").write_text(document("A", "MAY: Never mind."))
    [finding] = findings(repo, "--rules-dir", tmp_path / "team")
    assert finding["path"].endswith("team/a.md")


def test_the_api(broken):
    result = actual_rules.validate(actual_rules.load(broken.root))
    assert not result.passed()
    assert [diagnostic.code for diagnostic in result.diagnostics] == ["RUL001"]


def test_every_kind_that_loading_reports_has_a_code():
    parsers = (
        "body/sections",
        "body/rules",
        "checks",
        "document",
        "front_matter",
        "globs",
        "header",
        "scope",
    )
    modules = [*(f"parsing/{name}" for name in parsers), "index/scan", "index/amending"]
    text = "".join((PROJECT / f"actual_rules/{name}.py").read_text("utf-8") for name in modules)
    kinds = re.findall(r'(?:ParseError\(|_warn\(|_KIND = |Problem\([^"]*?)\s*"(\w+)"', text)
    assert len(kinds) > 20
    assert set(kinds) <= set(LINTS)


def test_one_entry_adds_a_lint(repo, monkeypatch):
    def shouting(document, _text):
        for rule in document.rules:
            if rule.statement.endswith("!"):
                yield Problem(document.path, rule.line, "shouting", f"{rule.id} shouts")

    repo.write({".actual/rules/a.md": "# A\n\n### Rules\n\n- **R-1** MUST: Use cents!\n"})
    assert findings(repo) == []
    monkeypatch.setitem(LINTS, "shouting", Lint("TOY001", "warning", "Calm down.", shouting))
    result = repo.run("rules", "validate", "--strict")
    assert result.code == 1
    assert ".actual/rules/a.md:5: TOY001 warning: R-1 shouts" in result.out
    assert "Calm down." in result.out
    assert findings(repo, "--ignore", "TOY001") == []


def test_the_manual_lists_every_code():
    manual = (PROJECT / "docs/validate.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([A-Z]{3}\d{3}) \| `(\w+)` \| (\w+) \|", manual, re.MULTILINE)
    assert rows == [(each.code, kind, each.severity) for kind, each in LINTS.items()]
    assert len({each.code for each in LINTS.values()}) == len(LINTS)
