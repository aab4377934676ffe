import json
import os
import signal

import pytest

from actual_rules import adopt, load
from actual_rules.config.user import repository_key, update_user_config
from tests.adoption.samples import FORCE, UNTAILORED, layered_service, preview, proposed
from tests.platform.hosted import Hosted

ADR = "# 1. Use queues\n\n## Status\n\nAccepted\n\n## Decision\n\nJobs must go through the queue.\n"
OWN_FILES = {"docs/adr/0001-use-queues.md": ADR, "CLAUDE.md": "# Notes\n\n- Never drop tables.\n"}
MANY_STACKS = {
    **layered_service("api/"),
    "api/shop/jobs.py": "import subprocess, requests\n",
    "web/package.json": json.dumps({"dependencies": {"react": "1", "next": "1"}}),
    "web/tsconfig.json": '{"compilerOptions": {"strict": true}}',
    "web/next.config.js": "",
    "web/app/page.tsx": "import 'react'\nimport 'next/link'\nimport 'child_process'\n",
    ".github/workflows/ci.yml": "permissions: {}\n",
}


def reject_all(repo):
    return adopt(load(repo.root), review=lambda proposals: {p.key: False for p in proposals})


def test_a_repository_with_no_rules_is_told_how_to_write_one(repo):
    said = repo.run(*FORCE).out
    assert "actual rules new" in said and "Decided by" not in said


def test_a_team_with_hundreds_of_rules_is_offered_few_more(repo):
    rules = "".join(f"- Always review step {number}.\n" for number in range(300))
    repo.write(MANY_STACKS | {"AGENTS.md": f"# Rules\n\n{rules}"})
    result = adopt(load(repo.root), dry_run=True)
    assert sum(proposal.origin != "import" for proposal, _ in result.decided) == 3


def test_a_first_run_leaves_valid_synced_rules_and_a_second_changes_nothing(repo):
    repo.write(MANY_STACKS | OWN_FILES)
    first = repo.run(*FORCE)
    assert first.code == 0
    assert "No model will be called (no runner" in first.err
    assert "actual hooks install" in first.out and "impl-check --base" in first.out
    assert repo.read("CLAUDE.md").startswith(OWN_FILES["CLAUDE.md"])
    assert repo.run("rules", "validate", "--strict").code == 0
    assert repo.run("sync", "--check").code == 0
    before = repo.snapshot()
    assert "Nothing to change" in repo.run(*FORCE).out
    repo.run("cache", "clear")
    repo.run(*FORCE)
    assert repo.snapshot() == before


def test_ten_decisions_at_most_and_imports_aside(repo):
    repo.write(MANY_STACKS | OWN_FILES)
    result = preview(repo)
    imports = [key for key in proposed(result) if key.startswith("import/")]
    assert (len(imports), len(proposed(result))) == (2, 12)
    assert any("best 10" in each["reason"] for each in result.json["omitted"])


def test_a_later_run_offers_only_the_sources_that_are_not_followed(repo):
    repo.write(OWN_FILES)
    repo.run(*UNTAILORED)
    repo.write({"docs/adr/0002-use-caches.md": ADR.replace("1. Use queues", "2. Use caches")})
    repo.write({".cursor/rules/new.mdc": "- Never guess.\n"})
    assert proposed(preview(repo)) == {"import/.cursor/rules/new.mdc": "accepted"}


def test_an_edited_or_broken_document_is_never_overwritten(repo):
    repo.write({"a.py": ""})
    repo.run(*UNTAILORED)
    path = ".actual/rules/python-import-path.md"
    repo.write({path: "# Ours Now\n\n### Rules\n\n- **R-1** MUST: Do it our way.\n"})
    repo.run(*UNTAILORED)
    assert "our way" in repo.read(path)
    assert [name for name in repo.snapshot() if name.startswith(".actual/")] == [path]
    repo.write({path: "---\nbroken"})
    before = repo.snapshot()
    assert path in repo.run(*UNTAILORED).err
    assert repo.snapshot() == before


def test_a_dry_run_writes_nothing_and_full_shows_what_a_run_writes(repo):
    repo.write(layered_service())
    before = repo.snapshot()
    short, full = (repo.run("adr-bot", "--dry-run", *more).out for more in ((), ("--full",)))
    assert repo.snapshot() == before
    repo.run(*FORCE)
    assert all(f"+++ b/{name}" in full for name in repo.snapshot().keys() - before.keys())
    assert "would adopt" in short and "+++" not in short


def test_an_empty_folder_is_no_error(repo):
    result = repo.run(*FORCE)
    assert (result.code, "No source code" in result.out) == (0, True)


def test_project_narrows_the_run_from_any_folder(repo):
    repo.write(MANY_STACKS)
    result = repo.run(*UNTAILORED, "--json", "--project", ".", cwd="web")
    assert {each["source"] for each in result.json["proposals"]} == {
        "typescript",
        "react",
        "nextjs",
    }
    assert repo.run("rules", "brief", "--file", "api/shop/jobs.py").out == ""
    wrong = repo.run(*FORCE, "--project", "nowhere")
    assert (wrong.code, "api, web" in wrong.err) == (2, True)


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("--no-tui",),
        ("--force", "--full"),
        ("--force", "--max-budget-usd", "-1"),
        ("--force", "--max-budget-usd", "nan"),
        ("--force", "--runner", "openai-api"),
    ],
)
def test_misuse_is_refused_before_any_write(repo, arguments):
    repo.write({"a.py": ""})
    result = repo.run("adr-bot", *arguments)
    assert (result.code, list(repo.snapshot())) == (2, ["a.py"])


def test_the_output_format_comes_from_the_flag_or_the_users_config(repo):
    repo.write({"a.py": ""})
    update_user_config("output_format", value="cursor-rules")
    for flags, wanted in (((), ".cursor/"), (("--output-format", "agents-md"), "AGENTS.md")):
        paths = [each["path"] for each in preview(repo, *flags).json["changes"]]
        outputs = [path for path in paths if not path.startswith(".actual/")]
        assert outputs and all(path.startswith(wanted) for path in outputs)


def test_rejections_last_until_reset_and_keep_the_configs_comments(repo):
    config = b"# Ours.\r\ntargets: [agents-md]  # Just one.\r\n"
    repo.write(MANY_STACKS | OWN_FILES | {".actual/config.yaml": config})
    offered = {proposal.key for proposal, _ in reject_all(repo).decided}
    assert repo.read(".actual/config.yaml").startswith(config.decode())
    assert proposed(repo.run(*UNTAILORED, "--json")) == {}
    assert proposed(repo.run(*UNTAILORED, "--json", "--reset-rejections")).keys() == offered
    assert repo.read(".actual/config.yaml").startswith(f"{config.decode()}sources:\r\n")
    assert "rejected" not in repo.read(".actual/config.yaml")


def test_rejecting_a_suggestion_removes_its_file_unless_it_was_edited(repo):
    repo.write(layered_service())
    repo.run(*UNTAILORED)
    edited = ".actual/rules/shop-store-layer.md"
    repo.write({edited: repo.read(edited) + "\nOur note.\n"})
    reject_all(repo)
    assert [name for name in repo.snapshot() if "shop-store" in name] == [edited]


def test_a_fault_in_a_context_file_stops_every_write(repo):
    repo.write({"a.py": "", "AGENTS.md": "<!-- managed:actual-start -->\n"})
    before = repo.snapshot()
    result = repo.run(*UNTAILORED)
    assert (result.code, "AGENTS.md:1" in result.err, repo.snapshot()) == (1, True, before)


def test_an_interrupt_while_writing_waits_until_all_is_written(repo, monkeypatch):
    repo.write(layered_service())
    replace = os.replace

    def interrupted(source, target):
        replace(source, target)
        if ".actual/rules" in target:
            signal.raise_signal(signal.SIGINT)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", interrupted)
        assert repo.run(*UNTAILORED).code == 4
    assert "Nothing to change" in repo.run(*UNTAILORED).out


@pytest.fixture
def bank():
    adr = {"title": "Log in JSON", "policies": ["You must log JSON.", "Name the request."]}
    matched = [adr | {"id": "a-1", "matched_projects": ["api"]}, {"id": "a-2", "title": "Other"}]
    with Hosted().running() as hosted:
        hosted.scripted["/adrs/match"] = [{"matched_adrs": matched} for _ in range(3)]
        yield hosted


def test_the_bank_is_asked_only_when_the_user_says_so(repo, bank):
    repo.write(MANY_STACKS)
    assert "a-1" not in proposed(preview(repo))
    update_user_config("api_url", value=bank.url)
    update_user_config("max_per_framework", value=2)
    result = repo.run(*UNTAILORED)
    (request,) = bank.requests
    assert bank.url in result.err
    assert request.json["options"] == {"max_per_framework": 2}
    assert [each["path"] for each in request.json["projects"]] == ["api", "web"]
    document = load(repo.root).document(".actual/rules/log-in-json.md")
    assert ([r.level for r in document.rules], document.scope.root) == (["MUST", "SHOULD"], "api")


def test_the_reference_clis_rejections_hold_until_reset(repo, bank):
    repo.write(MANY_STACKS)
    update_user_config("rejected_adrs", repository_key(str(repo.root)), value=["a-1"])
    assert "a-1" not in proposed(preview(repo, "--api-url", bank.url))
    repo.run(*UNTAILORED, "--reset-rejections")
    assert "a-1" in proposed(preview(repo, "--api-url", bank.url))
