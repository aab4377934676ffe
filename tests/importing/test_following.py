"""Sources are read where they lie, and new ones govern by themselves."""

import random

import pytest

from actual_rules import brief, load
from actual_rules.system.changes import Change
from tests.importing.support import documents, edit, imported
from tests.support.repo import Link

CURSOR = "---\nglobs: src/**\n---\n- Never print.\n"


def record(title, status="Accepted"):
    return f"# {title}\n\n## Status\n\n{status}\n\n## Decision\n\nServices must use {title}.\n"


def told(repo, file):
    """As a read hook asks, without listing the repository."""
    return brief(load(repo.root), file).text


@pytest.fixture
def followed(repo):
    imported(repo, {".cursor/rules/a.mdc": CURSOR, "docs/adr/0001-cron.md": record("Cron")})
    return repo


@pytest.mark.parametrize(
    ("path", "header"),
    [
        (".cursor/rules/b.mdc", "---\nglobs: src/**\n---\n"),
        (".cursor/rules/deep/er/b.mdc", "---\nglobs: src/**\n---\n"),
        ("AGENTS.md", ""),
        ("src/CLAUDE.md", ""),
    ],
)
def test_a_new_source_governs_at_once_and_a_deleted_one_no_more(followed, path, header):
    assert "sleep" not in told(followed, "src/a.py")
    followed.write({path: f"{header}- Never sleep.\n"})
    assert "sleep" in told(followed, "src/a.py")
    (followed.root / path).unlink()
    assert "sleep" not in told(followed, "src/a.py")


def test_a_listing_finds_a_new_source_anywhere(followed):
    followed.write({"far/away/AGENTS.md": "- Never sleep.\n"})
    assert "far-away-agents" in documents(followed)


def test_a_warm_read_starts_no_git_and_parses_nothing(followed, monkeypatch):
    monkeypatch.setattr("actual_rules.index.compiler.Compiler._is_recent", lambda *_: False)
    assert "print" in told(followed, "src/a.py")
    monkeypatch.delattr("actual_rules.index.compiler.Compiler")
    assert "print" in told(followed, "src/deep/b.py")


def test_what_git_ignores_is_followed_only_by_name(followed):
    followed.write({".gitignore": "build/\n", "build/AGENTS.md": "- Never sleep.\n"})
    assert "sleep" not in told(followed, "build/a.py")
    assert followed.run("rules", "import", "build/AGENTS.md").code == 0
    assert "sleep" in told(followed, "build/a.py")


def test_the_listing_gives_the_source_and_its_lines(followed):
    listed = followed.run("rules", "ls", "--json").json["documents"][0]
    assert (listed["source"], listed["rules"][0]["line"]) == (".cursor/rules/a.mdc", 4)


def test_an_id_comes_from_the_words_and_the_document(repo):
    text = "## Logs\n\n- Never print.\n- Never shout.\n"
    before = imported(repo, {"CLAUDE.md": text, "web/AGENTS.md": text})
    assert len({rule.id for each in before.values() for rule in each.rules}) == 4
    repo.write({"CLAUDE.md": "## Output\n\n- Never hurry.\n- never  shout\n- Never print.\n"})
    ids = [rule.id for rule in documents(repo)["claude-md"].rules]
    assert ids[:0:-1] == [rule.id for rule in before["claude-md"].rules]


def test_a_new_record_supersedes_one_that_did_not_change(followed):
    followed.write({"docs/adr/0002-queues.md": record("Queues", "Accepted\n\nSupersedes ADR-1")})
    assert documents(followed)["0001-cron"].status == "superseded"
    (followed.root / "docs/adr/0002-queues.md").unlink()
    assert documents(followed)["0001-cron"].active


def test_only_records_count_in_a_folder_of_records(followed):
    others = ("README.md", "template.md", "templates/0009-x.md")
    followed.write({f"docs/adr/{name}": record("X") for name in others})
    followed.write({"docs/adr/notes.md": "- Never nest.\n"})
    assert list(documents(followed)) == ["0001-cron", "a"]
    assert "notes" in imported(followed, {}, "docs/adr/notes.md")


def test_a_source_that_another_tool_made_a_document_of_is_passed_over(repo):
    header = "---\nmetadata:\n  actual:\n    source: {path: adr/0001-a.md, digest: x}\n---\n"
    files = {
        ".actual/rules/a.md": f"{header}### Rules\n- **R-1** MUST: x\n",
        "AGENTS.md": "- Be kind.\n",
    }
    assert list(imported(repo, {**files, "adr/0001-a.md": record("A")})) == ["a", "agents-md"]


def test_a_source_that_fails_is_left_out_until_it_is_named_again(repo):
    repo.write({".cursor/rules/a.mdc": CURSOR, ".cursor/rules/b.mdc": b"- Caf\xe9"})
    assert repo.run("rules", "import").code == 1
    assert repo.run("sync").code == repo.run("rules", "import").code == 0
    assert "b" in imported(repo, {".cursor/rules/b.mdc": CURSOR}, ".cursor/rules/b.mdc")


def test_a_followed_source_that_breaks_later_is_named(followed):
    followed.write({".cursor/rules/a.mdc": b"\n- Caf\xe9"})
    assert ".cursor/rules/a.mdc:2: the text is not UTF-8" in followed.run("rules", "ls").err


@pytest.mark.parametrize(
    "config",
    [
        "sources: docs/a.md, docs/b.md",
        "\ufeffSources:\r\n- ./docs\\a.md\r\n- 'docs/b.md'  # Ours.\r\n",
        "sources: [docs, '!docs/c.md']\ntargets: [no-such-target]",
    ],
)
def test_the_config_as_people_type_it(repo, config):
    repo.write({f"docs/{name}.md": "- Never nest.\n" for name in "abc"})
    repo.write({".actual/config.yaml": config})
    assert list(documents(repo)) == ["a", "b"]


@pytest.mark.parametrize("entries", ["\n  - **/AGENTS.md", "\n  - ../x.md", "\n  - {a: b}"])
def test_a_fault_in_the_list_is_an_error_with_its_line(repo, entries):
    repo.write({".actual/config.yaml": f"sources:{entries}\n"})
    [error] = load(repo.root).errors
    assert (error.path, error.kind) == (".actual/config.yaml", "bad_config")
    assert repo.run("rules", "validate").code == 1


@pytest.mark.parametrize("source", [".env", "../outside.md", "link.md"])
def test_no_amendment_can_have_a_secret_or_an_outside_file_read(repo, source):
    text = "- Always use KEY=1.\n"
    repo.write({".env": text, "../outside.md": text, "link.md": Link(".env")})
    repo.write({".actual/rules/a.md": f"---\namends: {source}\n---\n"})
    assert (load(repo.root).documents, len(load(repo.root).errors)) == ([], 1)


def test_a_folder_that_is_used_alone_follows_through_amendments(repo):
    repo.write({".cursor/rules/a.mdc": CURSOR})
    assert repo.run("rules", "import", "--rules-dir", "team").code == 0
    assert [each.slug for each in load(repo.root, rules_dir=repo.root / "team").documents] == ["a"]
    assert load(repo.root).documents == []


def test_planned_changes_give_other_rules_and_leave_these_alone(followed):
    rules = load(followed.root)
    own = b"# Own\n\n### Rules\n\n- **R-1** MUST: Be kind.\n"
    changes = [
        Change(".cursor/rules/a.mdc", b"", None),
        Change("p/.actual/rules/own.md", None, own),
    ]
    future = rules.with_changes(changes).with_changes([Change("AGENTS.md", None, b"- Never nest.")])
    assert [each.slug for each in future.documents] == ["agents-md", "0001-cron", "own"]
    assert (
        future.with_changes([Change(".actual/config.yaml", b"", None)]).documents[0].slug == "own"
    )
    assert list(documents(followed)) == ["0001-cron", "a"]


@pytest.mark.parametrize("seed", range(4))
def test_the_index_after_any_edits_equals_a_fresh_one(followed, seed):
    amendment = '---\namends: {}\n---\n\n- **R-9** SHOULD (paths: `x/**`): "Never print."\n'
    contents = {
        **dict.fromkeys(
            ("AGENTS.md", "w/CLAUDE.md"), ("- Never print.\n", "- Never nest.\n", b"\xe9")
        ),
        **dict.fromkeys((".cursor/rules/a.mdc", ".cursor/rules/w/a.mdc"), (CURSOR, "")),
        "docs/adr/0002-b.md": (record("B"), record("B", "Accepted\n\nSupersedes ADR-1")),
        ".actual/rules/a.md": ("# Own\n\n### Rules\n\n- **R-1** MUST: Be kind.\n",),
        ".actual/rules/b.md": tuple(map(amendment.format, ("AGENTS.md", ".cursor/rules/a.mdc"))),
    }
    chance = random.Random(seed)
    for _ in range(15):
        path = chance.choice(list(contents))
        content = chance.choice([*contents[path], None])
        data = content.encode() if isinstance(content, str) else content
        planned = load(followed.root).with_changes([Change(path, None, data)])
        expected = planned.documents, planned.errors, planned.orphans
        followed.write({path: data or b""})
        if data is None:
            (followed.root / path).unlink()
        for rules in (load(followed.root), load(followed.root, rebuild=chance.random() < 0.5)):
            assert (rules.documents, rules.errors, rules.orphans) == expected


def test_an_edit_that_keeps_the_size_is_seen(followed):
    assert "print" in told(followed, "src/a.py")
    edit(followed, ".cursor/rules/a.mdc", "print", "shout")
    assert "shout" in told(followed, "src/a.py")


@pytest.mark.parametrize(
    "command",
    [
        *(("rules", name) for name in ("ls", "validate", "coverage")),
        ("rules", "brief", "--file", "a.py"),
        ("rules", "select", "a plan"),
        ("impl-check", "--no-judge"),
        ("status",),
    ],
)
def test_with_no_rules_a_command_names_the_sources_that_it_sees(repo, command):
    repo.write({"CLAUDE.md": "- Never nest.\n", "adr/0001-a.md": record("A"), "adr/0002-b.md": ""})
    repo.commit()
    assert "CLAUDE.md, adr/ (2 files). `actual rules import`" in repo.run(*command).err
    repo.run("rules", "import")
    assert "rules import" not in repo.run(*command).err
