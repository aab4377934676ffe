"""`actual rules import` and `actual rules new`, as a user runs them."""

import pytest

from tests.importing.support import documents, imported, worded
from tests.support.repo import Link

CURSOR = ".cursor/rules/api.mdc"
SOURCE = "---\nglobs: api/**\nalwaysApply: true\n---\n# API\n\nIt is REST.\n\n- Never log tokens\n"
CONFIG = 'sources:\n  - "**/AGENTS.md"\n  - "**/CLAUDE.md"\n  - .cursor/rules/**/*.mdc\n'
REFERENCE_BLOCK = (
    "<!-- managed:actual-start -->\n<!-- version: 2 -->\n<!-- adr-ids: v2-governance,a1 -->\n\n"
    "<!-- adr:v2-governance start -->\nAlways read docs/adr.\n<!-- adr:v2-governance end -->\n\n"
    "<!-- adr:a1 start -->\n## Keep Money Exact\n- Never use floats\n<!-- adr:a1 end -->\n\n"
    "<!-- managed:actual-end -->\n"
)
POINTER = (
    "<!-- actual-ai:adr-governance:start -->\n- Always read the ADRs\n"
    "<!-- actual-ai:adr-governance:end -->\n"
)


def test_it_reports_what_was_kept_and_what_was_not(repo):
    repo.write({CURSOR: SOURCE})
    before = repo.snapshot()
    result = repo.run("rules", "import", "--dry-run")
    assert repo.snapshot() == before
    assert "1 rule (1 blocking); repository-wide" in result.out
    assert "line 2: the file is always loaded" in result.out
    [entry] = repo.run("rules", "import", "--json").json["files"]
    assert (entry["outcome"], entry["document"]) == ("create", CURSOR)
    assert repo.snapshot() == {**before, ".actual/config.yaml": CONFIG.encode()}
    assert documents(repo)["api"].source_path == CURSOR


def test_a_bom_and_crlf_give_the_same_document(repo):
    plain = imported(repo, {CURSOR: SOURCE})["api"]
    saved = imported(repo, {CURSOR: "\ufeff" + SOURCE.replace("\n", "\r\n")})["api"]
    assert saved._replace(digest=plain.digest) == plain


def test_slugs_follow_file_names_and_never_replace_a_document(repo):
    repo.rule("db", "Mine", "MUST: Stay.")
    names = (".claude/rules/a/ui.md", ".claude/rules/b/ui.md", ".cursor/rules/db/RULE.md")
    found = imported(repo, dict.fromkeys((*names, "src/web/AGENTS.md"), "- Use UTC\n"))
    assert list(found) == ["b-ui", "cursor-db", "db", "src-web-agents", "ui"]
    assert found["db"].title == "Mine"


def test_named_paths_from_a_subfolder(repo):
    repo.write({"docs/style.md": "- Use UTC\n", "docs/more/a.md": "- Be brief\n", CURSOR: SOURCE})
    assert repo.run("rules", "import", "style.md", "more", cwd="docs").code == 0
    assert {slug: d.scope.kind for slug, d in documents(repo).items()} == {
        "a": "inferred",
        "style": "inferred",
    }
    assert repo.run("rules", "import", "nothing.md").code == 5
    assert repo.run("rules", "import", "..").code == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"- Caf\xe9", "CLAUDE.md:1: the text is not UTF-8"),
        ("a\n<!-- managed:actual-start -->\n", "CLAUDE.md:2: this start marker has no end"),
        ("x" * (2**20 + 1), "the limit is 1,048,576"),
        (Link("../outside.md"), "leads outside"),
        (Link(".env"), "it is not Markdown"),
    ],
    ids=["encoding", "markers", "size", "link", "secret"],
)
def test_one_bad_source_stops_no_other(repo, content, message):
    repo.write(
        {"../outside.md": "- Use UTC\n", ".env": "KEY=1", "CLAUDE.md": content, CURSOR: SOURCE}
    )
    result = repo.run("rules", "import")
    assert (result.code, list(documents(repo))) == (1, ["api"])
    assert message in result.err


@pytest.mark.parametrize("twin", [Link("AGENTS.md"), "@AGENTS.md\n"])
def test_one_text_under_two_names_is_imported_once(repo, twin):
    assert list(imported(repo, {"AGENTS.md": "- Use UTC\n", "CLAUDE.md": twin})) == ["agents-md"]


def test_the_reference_s_adr_text_is_imported_and_its_pointers_are_not(repo):
    found = imported(repo, {"pay/CLAUDE.md": REFERENCE_BLOCK, "AGENTS.md": POINTER})
    [document] = found.values()
    assert (document.slug, document.adr_id) == ("keep-money-exact", "a1")
    assert (document.scope.summary, worded(document)) == ("pay/**", ["MUST: Never use floats"])


def test_an_activation_file_keeps_its_ids_and_sections(repo):
    text = (
        '<rule_activation id="x1" title="Cache: Keys" applies_to="a/*.{ts,js},b/**">\nAlways on.\n'
        "</rule_activation>\n\n### Rules\n\n- **R-C-004** MAY: Never mind.\n\n### Verify\n\n"
        "```bash\nls\n```\n\n**Accept when:**\n- It works\n\n"
        "<enforcement>\nBe firm.\n</enforcement>"
    )
    document = imported(repo, {".claude/rules/x1.md": text})["x1"]
    assert [rule[:3] for rule in document.rules] == [("R-C-004", "MAY", "Never mind.")]
    assert [glob.text for glob in document.scope.includes] == ["a/*.ts", "a/*.js", "b/**"]
    assert (document.accept_when, document.enforcement) == (("It works",), "Be firm.")


def test_our_own_output_is_never_imported(repo):
    repo.rule("wide", "Wide", "MUST: Be kind.", paths=["**"])
    repo.rule("narrow", "Narrow", "MUST: Be quick.", paths=["api/**"])
    repo.write({".actual/config.yaml": "targets: [claude-md, agents-md, cursor-rules, copilot]\n"})
    assert repo.run("sync").code == 0
    assert list(imported(repo, {})) == ["narrow", "wide"]
    assert repo.run("rules", "import", "--json").json["files"] == []
    assert "nothing but generated text" in repo.run("rules", "import", "AGENTS.md").out


def test_move_leaves_the_document_as_the_only_copy(repo):
    linked = imported(repo, {CURSOR: SOURCE, "CLAUDE.md": "@docs/a.md\n\n- Never use UTC\n"})
    assert repo.run("sync").code == 0
    moved = imported(repo, {}, "--move")
    assert not (repo.root / CURSOR).exists()
    assert repo.read("CLAUDE.md").startswith("@docs/a.md\n\n<!-- managed:actual-start -->")
    assert [worded(each) for each in moved.values()] == [worded(each) for each in linked.values()]
    assert {each.source_path for each in moved.values()} == {None}
    assert repo.run("sync").code == 0
    assert "Never use UTC" in repo.read("CLAUDE.md")
    assert list(imported(repo, {})) == list(moved)


def test_after_a_move_each_host_still_sees_the_rules_and_the_advice(repo):
    always = "---\nalwaysApply: true\n---\n- Prefer pnpm\n- Never drop tables\n"
    imported(repo, {".cursor/rules/a.mdc": always, "CLAUDE.md": "Hello.\n"}, "--move", ".cursor")
    assert repo.run("sync").code == 0
    for path in ("CLAUDE.md", ".cursor/rules/actual-policies.mdc"):
        assert 0 < repo.read(path).index("Never drop tables") < repo.read(path).index("Prefer pnpm")


def test_a_move_says_that_prose_leaves_the_agent_s_context(repo):
    repo.write({"CLAUDE.md": "This is a shop.\n\n- Never guess\n"})
    assert "kept as notes is in the documents only" in repo.run("rules", "import", "--move").err


def test_a_move_that_was_cut_short_is_finished_by_the_next(repo):
    moved = imported(repo, {CURSOR: SOURCE}, "--move")
    assert imported(repo, {CURSOR: SOURCE}, "--move") == moved
    assert not (repo.root / CURSOR).exists()
    assert len(imported(repo, {CURSOR: SOURCE + "- Never guess\n"}, "--move")) == 2


def test_a_record_whose_rules_were_generated_already_is_passed_over(repo):
    repo.rule("cross-cutting-keys-7c1e", "Cache: Keys", "MUST: Prefix keys.")
    record = "# Cache: Keys\n\n## Decision\n\nKeys must have a prefix.\n"
    path = "docs/adr/7c1e0b52-0d3a-4c41-9a57-2f6e8d90ab13-cache-keys.md"
    assert list(imported(repo, {path: record})) == ["cross-cutting-keys-7c1e"]


def test_a_name_that_no_header_can_hold_is_refused(repo):
    repo.write({".cursor/rules/a\x1bb.mdc": SOURCE})
    result = repo.run("rules", "import")
    assert (result.code, "Rename it" in result.err) == (1, True)


def test_a_move_keeps_the_links_to_and_from_a_source_working(repo):
    record = "# {}\n\n## Status\n\nAccepted\n\n## Context\n\n{}\n\n## Decision\n\nUse it.\n"
    links = "![d](<img/a b.png>) [next](./0002-b.md#context) `[x](img)` [web](https://a.example/b)"
    files = {
        "docs/adr/img/a b.png": "",
        "docs/adr/0001-a.md": record.format("A", links),
        "docs/adr/0002-b.md": record.format("B", '<img src="img/a%20b.png">'),
        "README.md": "[a](docs/adr/0001-a.md)\r\n\r\n[b]: /docs/adr/0002-b.md\r\n",
    }
    imported(repo, files, "--move")
    assert (
        "![d](<../../docs/adr/img/a b.png>) [next](0002-b.md#context) `[x](img)` [web](https://a.example/b)"
    ) in repo.read(".actual/rules/0001-a.md")
    assert 'src="../../docs/adr/img/a%20b.png"' in repo.read(".actual/rules/0002-b.md")
    assert (
        repo.read("README.md")
        == "[a](.actual/rules/0001-a.md)\r\n\r\n[b]: .actual/rules/0002-b.md\r\n"
    )


def test_a_record_is_not_moved_away_from_the_one_that_it_supersedes(repo):
    record = "# {}\n\n## Status\n\nAccepted\n\n{}\n\n## Decision\n\nServices must use it.\n"
    files = {
        "adr/0001-a.md": record.format("A", ""),
        "adr/0002-b.md": record.format("B", "Supersedes ADR-1"),
    }
    imported(repo, files)
    assert repo.run("rules", "import", "--move", "adr/0002-b.md").code == 2
    assert imported(repo, {}, "--move")["0001-a"].status == "superseded"


@pytest.mark.parametrize(("more", "count"), [("", 1), ("\n```sh\nmake\n```\n", 2)])
def test_two_context_files_move_into_one_document_only_if_nothing_is_lost(repo, more, count):
    files = {"AGENTS.md": "- Use UTC\n", "CLAUDE.md": f"- Use UTC\n{more}"}
    assert len(imported(repo, files, "--move")) == count


def test_move_keeps_a_link_s_target(repo):
    imported(repo, {"AGENTS.md": "- Use UTC\n", "CLAUDE.md": Link("AGENTS.md")}, "--move")
    assert repo.read("CLAUDE.md") == ""


def test_new_writes_a_document_with_fresh_ids(repo):
    arguments = ("rules", "new", "Money: Totals", "--path", "pay/**", "--path", "!pay/gen/**")
    rules = ("--rule", "MUST: Use cents.", "--rule", "should not round\nearly")
    assert [repo.run(*arguments, *rules).code for _ in range(2)] == [0, 0]
    found = documents(repo)
    first, second = found["money-totals"], found["money-totals-2"]
    assert worded(first) == ["MUST: Use cents.", "SHOULD NOT: round early"]
    assert (first.title, first.scope.summary) == ("Money: Totals", "pay/** less pay/gen/**")
    assert [rule.id for rule in second.rules] == ["R-MONEY-003", "R-MONEY-004"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("T", "--rule", "Use cents."),
        ("T", "--rule", "MUST:"),
        (" ", "--rule", "MUST: x"),
        ("T", "--rule", "MUST: x", "--path", "../x"),
        ("T",),
    ],
)
def test_new_refuses_what_would_not_load(repo, arguments):
    assert repo.run("rules", "new", *arguments).code == 2
    assert repo.snapshot() == {}
