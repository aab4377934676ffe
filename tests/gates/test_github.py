import pytest

from actual_rules.cli.views import sarif

CHECK = ("impl-check", "--no-judge", "--format")


@pytest.fixture
def broken(checked):
    checked.write({"src/a.py": "".join(f"eval({n})\n" for n in range(12))})
    return checked


def test_errors_past_the_tenth_name_their_place_in_the_log(broken):
    lines = broken.run(*CHECK, "github").out.splitlines()
    assert lines[9].startswith("::error file=src/a.py,line=10,title=safety%3A%3AR-1::R-1 ")
    assert "::src/a.py:11: R-1 " in lines[10]


def test_paths_start_at_the_workspace(broken, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(broken.root.parent))
    path = f"{broken.root.name}/src/a.py"
    assert broken.run(*CHECK, "github").out.startswith(f"::error file={path},")
    assert f'"uri": "{path}"' in broken.run(*CHECK, "sarif").out


def test_paths_start_at_gits_top_when_the_rules_are_below_it(broken):
    (broken.root / "app").mkdir()
    for name in (".actual", "src"):
        (broken.root / name).rename(broken.root / "app" / name)
    assert broken.run(*CHECK, "github", "--repo", "app").out.startswith(
        "::error file=app/src/a.py,"
    )


def test_sarif_stops_at_githubs_limit_and_says_so(broken, monkeypatch):
    monkeypatch.setattr(sarif, "_MAX_RESULTS", 5)
    result = broken.run(*CHECK, "sarif")
    assert (len(result.json["runs"][0]["results"]), "of the 12" in result.err) == (5, True)


def test_the_job_summary_lists_each_finding_as_plain_text(broken, monkeypatch, tmp_path):
    (summary := tmp_path / "summary.md").write_text("Earlier.\n")
    job = {"STEP_SUMMARY": summary, "SERVER_URL": "https://h", "REPOSITORY": "o/r", "SHA": "abc"}
    for name, value in job.items():
        monkeypatch.setenv(f"GITHUB_{name}", str(value))
    broken.write({"src/b.py": "eval('|<img>[x](y)')\n", "src/c.py": "x".encode("utf-16")})
    assert "::warning title=actual::undecided: src/c.py" in broken.run(*CHECK, "github").out
    text = summary.read_text()
    assert text.startswith("Earlier.\n### actual: conflicting")
    assert text.count("| error | **safety::R-1** MUST NOT: call eval |") == 13
    assert "[src/b.py:1](https://h/o/r/blob/abc/src/b.py#L1)" in text
    assert r"eval('\|\<img\>\[x\](y)')" in text
    assert "- undecided: src/c.py was not checked" in text
