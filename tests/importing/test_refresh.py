"""A linked document follows its source, through `sync`."""

import json

import pytest
import yaml

from actual_rules.importing.refresh import stale_sources
from actual_rules.index.ruleset import load
from tests.importing.support import documents, edit, imported, worded
from tests.importing.test_adrs import nygard
from tests.importing.test_command import POINTER, REFERENCE_BLOCK

CURSOR, COPY = ".cursor/rules/api.mdc", ".actual/rules/api.md"
SOURCE = (
    "---\nglobs: api/**,old/**\n---\n# API\n\n- Never log tokens\n- Use plural nouns in paths\n"
)
CHECKS = "\n### Checks\n\n```yaml\n- rule: R-API-001\n  forbid: {text: token}  # Mine.\n```\n"


@pytest.fixture
def linked(repo):
    imported(repo, {CURSOR: SOURCE, "AGENTS.md": ""})
    assert repo.run("sync").code == 0
    return repo


def ids(repo):
    return {rule.statement: rule.id for rule in documents(repo)["api"].rules}


def test_sync_refreshes_the_copy_and_keeps_ids(linked):
    edit(linked, CURSOR, "- Never", "- Version every route\n- Never")
    edit(linked, CURSOR, "old/**", "v2/**")
    edit(linked, CURSOR, "in paths", "in all paths")
    assert linked.run("sync", "--check").code == 1
    assert linked.run("sync").code == 0
    assert ids(linked) == {
        "Version every route": "R-API-003",
        "Never log tokens": "R-API-001",
        "Use plural nouns in all paths": "R-API-002",
    }
    assert "v2/**" in linked.read("AGENTS.md")
    assert linked.run("sync", "--check").code == 0


def test_a_removed_rule_s_id_is_never_given_to_another(linked):
    edit(linked, CURSOR, "- Use plural nouns in paths\n", "")
    linked.run("sync")
    edit(linked, CURSOR, "tokens\n", "tokens\n- Paginate lists\n")
    linked.run("sync")
    assert ids(linked)["Paginate lists"] == "R-API-003"


def test_what_was_added_to_the_copy_stays(linked):
    edit(
        linked,
        COPY,
        "      - old/**\n",
        '      - "!api/gen/**"\n    # Mine.\n    languages: [go]\n',
    )
    linked.write({COPY: linked.read(COPY) + CHECKS})
    edit(linked, CURSOR, "old/**", "old/**,new/**")
    edit(linked, CURSOR, "# API\n", "# The API\n\nIt is REST.\n\n- Paginate lists")
    assert linked.run("sync").code == 0
    document = documents(linked)["api"]
    assert [glob.text for glob in document.scope.includes] == ["api/**", "new/**"]
    assert (document.scope.excludes[0].text, document.scope.languages) == ("api/gen/**", ("go",))
    assert (document.title, document.checks[0].rule) == ("The API", "R-API-001")
    assert linked.read(COPY).count("# Mine.") == 2


@pytest.mark.parametrize("dump", [yaml.safe_dump, lambda header: f"{json.dumps(header)}\n"])
def test_a_header_that_a_program_rewrote(repo, dump):
    path = imported(repo, {"adr/0002-queues.md": nygard()})["0002-queues"].path
    _, header, body = repo.read(path).split("---\n", 2)
    header = yaml.safe_load(header)
    header["metadata"]["scope"] = {"paths": ["jobs/**"]}
    repo.write({path: f"---\n{dump(header)}---\n{body}"})
    edit(repo, "adr/0002-queues.md", "Accepted", "Deprecated")
    edit(repo, "adr/0002-queues.md", "We will use queues.", "Queues won.")
    assert repo.run("sync").code == 0
    document = documents(repo)["0002-queues"]
    assert (document.status, document.scope.summary) == ("deprecated", "jobs/**")
    assert (document.is_reference, document.rules) == (True, ())


def test_a_header_cannot_have_any_file_copied_in(linked):
    linked.write({".env": "Always use KEY=1\n"})
    edit(linked, COPY, CURSOR, ".env")
    assert linked.run("sync").code == 1
    assert "KEY" not in linked.read(COPY)


def test_rules_edited_on_one_side_are_kept(linked):
    edit(linked, COPY, "SHOULD: Use", "MUST: Use")
    edit(linked, CURSOR, "api/**", "v2/**")
    assert linked.run("sync").code == 0
    document = documents(linked)["api"]
    assert document.scope.covers("v2/a.go")
    assert "MUST: Use plural nouns in paths" in worded(document)


@pytest.mark.parametrize("command", [("sync",), ("rules", "import"), ("rules", "import", "--move")])
def test_rules_edited_on_both_sides_are_not_overwritten(linked, command):
    edit(linked, COPY, "tokens", "secrets")
    edit(linked, CURSOR, "plural", "singular")
    before = linked.snapshot()
    result = linked.run(*command)
    assert (result.code, linked.snapshot()) == (1, before)
    assert COPY in result.err
    assert CURSOR in result.err


def test_a_check_is_not_left_without_its_rule(linked):
    linked.write({COPY: linked.read(COPY) + CHECKS})
    edit(linked, CURSOR, "- Never log tokens\n", "")
    assert "this check is for R-API-001" in linked.run("sync").err


def test_a_source_that_is_gone(linked):
    (linked.root / CURSOR).unlink()
    assert f"{CURSOR} is gone" in linked.run("sync").err
    assert imported(linked, {}, "--move", CURSOR)["api"].source_path is None
    assert linked.run("sync").code == 0


def test_a_renamed_source_is_followed(linked):
    (linked.root / CURSOR).rename(linked.root / ".cursor/rules/rest.mdc")
    [document] = imported(linked, {}).values()
    assert (document.path, document.source_path) == (COPY, ".cursor/rules/rest.mdc")


def test_a_crlf_checkout_is_not_an_edit(linked):
    linked.write({path: linked.read(path).replace("\n", "\r\n") for path in (CURSOR, COPY)})
    assert linked.run("sync", "--check").code == 0
    edit(linked, CURSOR, "tokens", "any tokens")
    assert linked.run("sync").code == 0
    assert "\n" not in linked.read(COPY).replace("\r\n", "")


@pytest.mark.parametrize(
    "text",
    [
        "- Use UTC",
        f"# Project Guidelines\n\n{REFERENCE_BLOCK}",
        f"- Use UTC\n{REFERENCE_BLOCK}- Be brief\n",
        f"{POINTER}\n- Use UTC\n",
        "<!-- managed:actual-start -->\n- Use UTC\n<!-- managed:actual-end -->\n",
    ],
)
def test_nothing_that_sync_writes_makes_a_source_stale(repo, text):
    repo.rule("wide", "Wide", "MUST: Be kind.", paths=["**"])
    first = imported(repo, {"CLAUDE.md": text})
    assert len(first) > 1
    assert repo.run("sync").code == 0
    assert "Be kind" in repo.read("CLAUDE.md")
    assert stale_sources(load(repo.root)) == []
    assert imported(repo, {}) == first


def test_an_edited_record_can_supersede_another(repo):
    imported(repo, {"adr/0001-cron.md": nygard("1. Cron"), "adr/0002-queues.md": nygard()})
    edit(repo, "adr/0002-queues.md", "Accepted", "Accepted\n\nSupersedes ADR-1")
    assert repo.run("sync").code == 0
    assert documents(repo)["0001-cron"].status == "superseded"


def test_a_source_recorded_by_another_tool_is_left_alone(repo):
    header = "---\nmetadata:\n  actual:\n    source: {path: adr/0001-a.md, digest: x}\n---\n"
    files = {".actual/rules/a.md": f"{header}### Rules\n- **R-1** MUST: x\n"}
    assert list(imported(repo, {**files, "adr/0001-a.md": nygard()})) == ["a"]
    assert stale_sources(load(repo.root)) == []
