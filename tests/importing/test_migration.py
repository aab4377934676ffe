"""Version 1.0's linked copies open as amendments, and `sync` trims them."""

from pathlib import Path

import pytest
import yaml

from actual_rules import load
from tests.importing.support import edit

WRITTEN_BY_1_0 = yaml.safe_load(Path(__file__).with_name("written_by_1_0.yaml").read_text("utf-8"))
CLAUDE, API = ".actual/rules/claude-md.md", ".actual/rules/api.md"
CHECK = (
    "\n### Checks\n\n```yaml\n- rule: R-CLAUDE-001\n"
    "  forbid: {code: print($$$), language: python}  # Ours.\n```\n"
)


@pytest.fixture
def old(repo):
    repo.write(WRITTEN_BY_1_0)
    repo.commit()
    return repo


def state(repo):
    """Each governing rule's own words, with its key, level and scope."""
    rules = load(repo.root)
    assert rules.errors == []
    return {
        rule.own_words: (each.rule_key(rule), rule.level, each.scope.summary)
        for each in rules.active
        for rule in each.rules
    }


def kinds(repo):
    findings = repo.run("rules", "validate", "--json").json["findings"]
    return [each["kind"] for each in findings if each["code"].startswith(("SRC", "CHK", "DOC"))]


def synced(repo):
    assert repo.run("sync").code == 0
    assert repo.run("sync", "--check").code == 0
    return state(repo)


def test_copies_open_unchanged_with_their_keys_and_the_source_s_lines(old):
    assert sorted(key for key, _, _ in state(old).values()) == [
        "0001-use-queues::R-QUEUES-001",
        *("api::R-API-001", "api::R-API-002"),
        *(f"claude-md::R-CLAUDE-00{number}" for number in range(1, 6)),
        *("keep-keys-secret::R-KEEP-001", "keep-money-exact::R-KEEP-001"),
        *("web-agents::R-WEB-001", "web-agents::R-WEB-002"),
    ]
    document = load(old.root).document("CLAUDE.md")
    assert [rule.line for rule in document.rules] == [7, 8, 9, 13, 14]
    assert (kinds(old), old.git("status", "--porcelain")) == ([], "")


def test_a_source_s_edit_governs_before_any_sync(old):
    edit(old, "CLAUDE.md", "- Never log card numbers.\n", "- Never sleep in a request.\n")
    assert "Never sleep in a request." in state(old)
    assert "Never log card numbers." not in state(old)


def test_copies_that_nobody_edited_become_a_few_lines_of_config(old):
    before = state(old)
    after = synced(old)
    assert [path for path in old.snapshot() if path.startswith(".actual")] == [
        ".actual/config.yaml"
    ]
    assert len(old.read(".actual/config.yaml").splitlines()) == 5
    assert "- .cursor/rules/**/*.mdc" in old.read(".actual/config.yaml")
    assert {words: rest[1:] for words, rest in after.items()} == {
        words: rest[1:] for words, rest in before.items()
    }


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_ids_that_a_check_or_an_exemption_uses_stay(old, newline):
    old.write({CLAUDE: (old.read(CLAUDE) + CHECK).replace("\n", newline)})
    old.write({"api/a.py": "log(token)  # actual-ignore api::R-API-001: it is a test token\n"})
    after = synced(old)
    assert after["Never use `print` in services."][0] == "claude-md::R-CLAUDE-001"
    assert after["Never log tokens."][0] == "api::R-API-001"
    assert old.read(CLAUDE).count("- **R-") == 1 and "# Ours." in old.read(CLAUDE)
    assert old.read(CLAUDE).count("\n") == old.read(CLAUDE).count(newline)
    old.commit()
    old.write({"a.py": "print(1)  # actual-ignore R-CLAUDE-001: a script\n"})
    assert old.run("impl-check", "--no-judge").code == 0
    old.write({"b.py": "print(2)\n"})
    assert "CLAUDE.md:7" in (result := old.run("impl-check", "--no-judge")).out
    assert result.code == 1


@pytest.mark.parametrize("source_changes_too", [False, True])
def test_every_edit_to_a_copy_s_rules_is_kept(old, source_changes_too):
    edit(old, CLAUDE, "**R-CLAUDE-002** SHOULD:", "**R-CLAUDE-002** MUST:")
    edit(old, CLAUDE, "- **R-CLAUDE-003** MUST NOT: Logging: Never log card numbers.\n", "")
    edit(
        old, CLAUDE, "the total.\n", "the total.\n- **R-OURS-1** MUST: Name tables in lower case.\n"
    )
    if source_changes_too:
        edit(old, "CLAUDE.md", "the total.\n", "the total.\n- Never divide by zero.\n")
    for found in (state(old), synced(old)):
        assert found["Prefer structured log fields."][:2] == ("claude-md::R-CLAUDE-002", "MUST")
        assert found["Name tables in lower case."][:2] == ("claude-md::R-OURS-1", "MUST")
        assert "Never log card numbers." not in found
        assert ("Never divide by zero." in found) == source_changes_too
    assert (old.read(CLAUDE).count("- **R-"), kinds(old)) == (3, [])


def test_only_the_level_that_the_team_lowered_is_kept_of_an_edited_copy(old):
    edit(old, API, "MUST NOT: Never", "SHOULD NOT: Never")
    assert synced(old)["Never log tokens."][:2] == ("api::R-API-001", "SHOULD_NOT")
    assert old.read(API).count("- **R-") == 1


def test_a_rule_that_the_team_reworded_in_the_copy_keeps_those_words(old):
    edit(old, API, "plural nouns in paths", "plural English nouns in paths")
    for found in (state(old), synced(old)):
        assert found["Use plural English nouns in paths."][0] == "api::R-API-002"
        assert "Use plural nouns in paths." not in found


def test_an_edited_scope_status_title_and_prose_are_kept(old):
    edit(old, API, "      - api/**\n", '      - api/**\n      - "!api/gen/**"\n')
    edit(old, API, "# API\n", "# The public API\n")
    old.write({API: old.read(API) + "\n### Why\n\n- **R-9** came from an audit.\n"})
    edit(old, ".actual/rules/0001-use-queues.md", "status: accepted", "status: deprecated")
    for found in (state(old), synced(old)):
        assert found["Never log tokens."][2] == "api/** less api/gen/**"
        assert load(old.root).document(".cursor/rules/api.mdc").title == "The public API"
        assert "Services must send jobs through the queue." not in found
    assert "came from an audit" in old.read(API) and kinds(old) == []


def test_a_copy_whose_source_is_gone_goes_on_governing(old):
    (old.root / ".cursor/rules/api.mdc").unlink()
    assert synced(old)["Never log tokens."][0] == "api::R-API-001"
    assert kinds(old) == ["missing_source"]
    assert old.run("rules", "import", "--move", ".cursor/rules/api.mdc").code == 0
    assert (state(old)["Never log tokens."][0], kinds(old)) == ("api::R-API-001", [])


def test_a_source_that_was_never_imported_is_not_followed_unasked(old):
    old.write({".cursor/rules/other.mdc": "---\nglobs: api/**\n---\n- Never guess.\n"})
    assert "Never guess." not in synced(old)
    assert old.run("rules", "import").code == 0
    assert "Never guess." in state(old)


def test_amending_a_rule_of_a_copy_keeps_its_id(old):
    assert old.run("rules", "amend", "R-WEB-002", "--level", "MUST").code == 0
    assert state(old)["Keep components small."][:2] == ("web-agents::R-WEB-002", "MUST")


def test_a_move_keeps_the_ids_and_the_checks(old):
    old.write({CLAUDE: old.read(CLAUDE) + CHECK})
    keys = sorted(state(old).values())
    assert old.run("rules", "import", "--move").code == 0
    assert sorted(state(old).values()) == keys
    assert load(old.root).document(CLAUDE).checks[0].rule == "R-CLAUDE-001"
