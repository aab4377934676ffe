"""Kills, rival writers and text of any shape lose nothing."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actual_rules.model.managed import END, START
from actual_rules.renderers.escaping import code
from tests.support.repo import Repo

# Dies, with no clean-up, when it is about to replace the repository's nth file.
KILLED = """
import os, sys
from actual_rules.cli.app import run

def replace(old, new, real=os.replace, done=[]):
    if new.startswith(os.getcwd()):
        if len(done) == int(sys.argv[1]):
            os._exit(137)
        done.append(new)
    real(old, new)

os.replace = replace
run(sys.argv[2:])
"""
PIECES = [
    *("\n", "\n\n", "\r\n", " ", "    ", "# ", "## Decision\n", "## Status\n", "- ", "1. ", "> "),
    *("---\n", "globs: ", "a/**", "{", "[", "!", ",", ":", "|", "**", "`", "```\n", "<!--", "-->"),
    *("Never ", "must ", "use it. ", "Chosen option: ", "@AGENTS.md", "\ufeff", "\x1b", "\xa0"),
    *("<!-- adr:a start -->\n", "<!-- adr:a end -->\n", f"{START}\n", f"{END}\n"),
    *("<rule_activation>", "</rule_activation>", "**R-1** MUST: ", "### Rules\n"),
]
SOURCES = ("CLAUDE.md", "AGENTS.md", ".cursor/rules/a.mdc", "docs/adr/0001-a.md")


def furnished(repo):
    repo.rule("wide", "Wide", "MUST: Be kind.", paths=["**"])
    repo.rule("api", "API", "MUST: Be quick.", paths=["api/**"])
    repo.write({"CLAUDE.md": "- Never guess\n", ".cursor/rules/a.mdc": "- Never shout\n"})
    return repo


@pytest.mark.parametrize("survivors", [0, 1])
@pytest.mark.parametrize("command", [["sync"], ["rules", "import", "--move"]])
def test_the_run_after_a_kill_finishes_the_work(repo, tmp_path, command, survivors):
    unharmed = furnished(Repo.create(tmp_path / "unharmed"))
    unharmed.run(*command)
    killed = [sys.executable, "-c", KILLED, str(survivors), *command]
    assert subprocess.run(killed, cwd=furnished(repo).root, check=False).returncode == 137
    assert repo.run(*command).code == 0
    assert repo.snapshot() == unharmed.snapshot()


def test_syncs_at_the_same_time_all_succeed(repo):
    furnished(repo)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: repo.spawn("sync").code, range(4))) == {0}
    assert repo.run("sync", "--check").code == 0


def test_a_name_that_is_not_utf8_leaves_a_context_file_utf8():
    assert code(os.fsdecode(b"caf\xe9.md")).encode() == b"`caf?.md`"


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=4))
def test_any_sources_import_and_sync_settle_at_once(tmp_path_factory, texts):
    repo = Repo.create(tmp_path_factory.mktemp("any"))
    repo.write(dict(zip(SOURCES, texts, strict=False)))
    repo.rule("wide", "Wide", "MUST: Be kind.", paths=["**"])
    before = repo.snapshot()
    assert repo.run("rules", "import").code in (0, 1)
    assert before.items() <= repo.snapshot().items()
    assert repo.run("rules", "ls", "--json").json["errors"] == []
    imported = repo.snapshot()
    if repo.run("sync").code:
        assert repo.snapshot() == imported
    else:
        assert repo.run("sync", "--check").code == 0
