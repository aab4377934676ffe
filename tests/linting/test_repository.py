"""Faults that show only beside other documents or the repository's files."""

import pytest

from actual_rules import load
from tests.linting.findings import findings, found, kinds
from tests.support.corpus import install_rules, needs_corpus, sets_of
from tests.support.repo import document

RULE = "MUST: Hold amounts as integer cents."


@pytest.fixture
def shop(repo):
    files = ("billing/total.py", "billing/gen/schema.py", "web/app/[id]/page.tsx", "dist/out.js")
    repo.write({**dict.fromkeys(files, ""), ".gitignore": "dist/\n"})
    return repo


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ({"root": "billing", "paths": ["*.py", "!gen/**"]}, []),
        ({"paths": ["web/app/[id]/**", "*.{py,pyi}"]}, []),
        ({"paths": ["**", "!**/node_modules/**"]}, []),
        ({"root": "biling", "paths": ["*.py", "!gen/**"]}, ["unmatched_root"]),
        ({"paths": ["billing/**", "billing/*.ts"]}, ["unmatched_glob"]),
        ({"paths": ["billing/**", "!billing/old/**"]}, ["useless_exclude"]),
        ({"paths": ["billing/**", "!web/**"]}, ["useless_exclude"]),
        ({"paths": ["billing/gen/**", "!*.py"]}, ["empty_scope"]),
        ({"paths": ["billing/**"], "languages": ["go"]}, ["empty_scope"]),
        ({"paths": ["dist/**"]}, ["unlisted_files"]),
        ({"paths": ["gone/**"], "status": "superseded"}, []),
    ],
)
def test_scopes(shop, scope, expected):
    shop.rule("money", "Money", RULE, **scope)
    assert kinds(shop) == expected


@pytest.mark.parametrize(
    ("scope", "advice"),
    [
        ({"root": "biling"}, "Did you mean `billing`?"),
        ({"paths": ["billing/genn/*.py"]}, "Did you mean `billing/gen`?"),
        ({"root": "billing", "paths": ["billing/**"]}, "leave out `billing/`"),
    ],
)
def test_an_unmatched_scope_says_what_was_probably_meant(shop, scope, advice):
    shop.rule("money", "Money", RULE, **scope)
    assert advice in findings(shop)[0]["help"]


def test_a_scope_over_ignored_files_passes_even_strictly(shop):
    shop.rule("money", "Money", RULE, paths=["dist/**"])
    assert shop.run("rules", "validate", "--strict").code == 0


def test_a_checks_own_globs(shop):
    check = "- rule: R-1\n  forbid: {text: float}\n  paths: [lib/**]\n  except: [old.py]\n"
    shop.rule("money", "Money", RULE, more=f"\n### Checks\n\n```yaml\n{check}```\n")
    assert found(shop) == [("unmatched_glob", 12), ("useless_exclude", 13)]


@pytest.mark.parametrize("paths", ["[billing/**, lib/**]", "[lib/**]"])
def test_a_drafted_check_may_name_files_to_come(shop, paths):
    shop.rule("money", "Money", RULE)
    digest = load(shop.root).documents[0].rules[0].digest
    check = f"- rule: R-1\n  forbid: {{text: float}}\n  paths: {paths}\n  except: [old.py]\n"
    more = f"\n### Checks\n\n```yaml\n{check}  wording: '{digest}'\n```\n"
    shop.rule("money", "Money", RULE, more=more)
    assert found(shop) == []


@pytest.mark.parametrize("other", [".actual/rules/old/money.md", "web/.actual/rules/Money.md"])
def test_two_files_with_one_slug(shop, other):
    shop.rule("money", "Money", RULE)
    shop.write({other: document("Prices", "MUST: Show the currency.")})
    [finding] = findings(shop)
    assert (finding["code"], finding["path"]) == ("DOC007", other)
    assert ".actual/rules/money.md" in finding["message"]


@pytest.mark.parametrize(
    ("titles", "ids", "collide"),
    [
        (("Cache reads", "Retry calls"), ("12", "12"), True),
        (("ADR 12: Cache reads", "ADR 12: Retry calls"), ("ADR-0012", "adr-12"), True),
        (("Cache reads: Keys", "Cache reads: Expiry"), ("12", "12"), False),
        (("Cache reads", "Retry calls"), ("12", "102"), False),
    ],
)
def test_one_adr_id_for_two_decisions(repo, titles, ids, collide):
    repo.rule("0012-cache", titles[0], "MUST: Cache.", adr_id=ids[0])
    repo.rule("0012-retries", titles[1], "MUST: Retry.", adr_id=ids[1])
    result = repo.run("rules", "validate")
    assert result.code == collide
    assert ("0012-cache.md" in result.out and "0012-retries.md" in result.out) == collide


def test_two_imported_records_with_one_number(repo):
    for name in ("cache", "retries"):
        record = (
            f"# 12. Use {name}\n\n## Status\n\nAccepted\n\n## Decision\n\nWe must use {name}.\n"
        )
        repo.write({f"docs/adr/0012-{name}.md": record})
    repo.run("rules", "import")
    assert kinds(repo) == ["shared_adr_number"]


@pytest.mark.parametrize(
    ("other", "is_repeated"),
    [
        ({}, True),
        ({"paths": ["*.py"]}, True),
        ({"paths": ["web/**"]}, False),
        ({"status": "superseded"}, False),
    ],
)
def test_a_rule_is_a_duplicate_where_one_file_could_get_both(shop, other, is_repeated):
    shop.rule("a", "Money", RULE, paths=["billing/**"])
    shop.rule("b", "Cents", "SHOULD: hold amounts as `integer` cents", **other)
    messages = [finding["message"] for finding in findings(shop)]
    assert len(messages) == is_repeated
    assert all(".actual/rules/a.md:11, as SHOULD instead of MUST" in each for each in messages)


def test_a_duplicate_names_the_copy_that_it_overlaps(shop):
    for slug, root in {"a": "web", "b": "billing", "c": "billing/gen"}.items():
        shop.rule(slug, "Money", RULE, root=root)
    [finding] = findings(shop)
    assert finding["path"] == ".actual/rules/c.md"
    assert ".actual/rules/b.md" in finding["message"]


def test_an_amendment_whose_rule_or_source_went(shop):
    source = ".claude/rules/money.md"
    shop.write({source: "- Never use floats.\n"})
    shop.run("rules", "import")
    shop.run("rules", "amend", f"{source}:1", "--level", "should")
    assert kinds(shop) == []
    shop.write({source: "- Never use floats for money.\n"})
    assert kinds(shop) == ["stale_quote"]
    shop.write({source: "- Never use doubles.\n"})
    assert kinds(shop) == ["missing_rule"]
    (shop.root / source).unlink()
    assert kinds(shop) == ["missing_source"]


def test_the_cache_follows_every_kind_of_change(shop, home):
    shop.rule("a", "Money", RULE, paths=["billing/total.py"])
    shop.rule("b", "Cents", "MUST: Round last.")
    assert kinds(shop) == []
    shop.rule("b", "Cents", RULE)
    assert kinds(shop) == ["duplicate_rule"]
    shop.rule("b", "Cents", "MAY: Never round.")
    assert kinds(shop) == ["contradictory_level"]
    (shop.root / ".actual/rules/b.md").rename(shop.root / ".actual/rules/c.md")
    assert [finding["path"] for finding in findings(shop)] == [".actual/rules/c.md"]
    (shop.root / ".actual/rules/c.md").unlink()
    (shop.root / "billing/total.py").unlink()
    assert kinds(shop) == ["unmatched_glob"]
    for file in filter(lambda path: path.is_file(), home.rglob("*")):
        file.write_bytes(file.read_bytes()[:-3] + b"bad")
    assert kinds(shop) == ["unmatched_glob"]


@needs_corpus
@pytest.mark.parametrize("folder", sets_of("actual"))
def test_real_rule_sets_have_no_errors_and_short_reports(repo, folder):
    install_rules(folder, repo)
    result = repo.run("rules", "validate")
    assert result.code == 0
    assert len(result.out.splitlines()) < 30
    assert "contradictory_level" not in kinds(repo)


def test_rewording_a_rule_keeps_what_the_header_said_without_reading_it_again(shop):
    header = "---\ndescription: Money\nowner: me\nmetadata:\n  scope: {paths: [gone/**]}\n---\n"
    shop.write({".actual/rules/a.md": f"{header}### Rules\n\n- **R-1** {RULE}\n"})
    before = findings(shop)
    shop.write({".actual/rules/a.md": f"{header}### Rules\n\n- **R-1** MUST: Round last.\n"})
    result = shop.spawn("rules", "validate", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.json["findings"] == before != []
    assert "markdown_it" in result.err
    assert "pydantic" not in result.err
    assert load(shop.root).documents == load(shop.root, rebuild=True).documents
