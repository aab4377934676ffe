import os
import random
import socket

import pytest
import yaml

from actual_rules.adoption.packs import download
from actual_rules.system.git import git
from tests.adoption.samples import UNTAILORED, proposed
from tests.support.repo import Link, Repo, document

LOCK, MONEY = ".actual/packs.lock", ".actual/rules/money.md"


def money(title="Money", rule="Use cents."):
    return document(title, f"MUST: {rule}")


@pytest.fixture
def source(tmp_path):
    pack = Repo.create(tmp_path / "acme")
    pack.write({"README.md": "# Ours", "rules/money.md": money()})
    pack.commit()
    pack.url = pack.root.as_uri()
    return pack


def publish(source, files):
    source.write(files)
    source.commit()


def locked(repo):
    return yaml.safe_load(repo.read(LOCK))["packs"]["acme"]


def test_add_pins_a_commit_and_a_hash_and_writes_only_rules(repo, source):
    assert repo.run("packs", "add", source.url).code == 0
    assert sorted(repo.snapshot()) == [LOCK, MONEY]
    assert locked(repo)["commit"] == source.git("rev-parse", "HEAD").strip()
    assert locked(repo)["digest"].startswith("sha256:")
    assert repo.run("packs", "list", "--json").json["installed"][0]["states"] == {
        MONEY: "installed"
    }
    assert repo.run("packs", "add", source.url).code == 2


def test_a_folder_is_stored_from_the_top_and_a_taken_name_is_kept(repo, source):
    repo.write({MONEY: money("Ours"), "sub/a": ""})
    repo.run("packs", "add", "../../acme", cwd="sub")
    assert locked(repo)["source"] == "../acme"
    assert (repo.read(MONEY), repo.read(".actual/rules/acme-money.md")) == (money("Ours"), money())


def test_a_folder_with_an_empty_git_folder_pins_no_commit(repo):
    repo.write({"acme/rules/money.md": money()})
    repo.commit()
    (repo.root / "acme/.git").mkdir()
    assert repo.run("packs", "add", "./acme").code == 0
    assert not locked(repo).get("commit")


def test_update_shows_its_diff_adds_and_removes(repo, source):
    publish(source, {"rules/old.md": money("Old")})
    repo.run("packs", "add", source.url)
    source.git("rm", "-q", "rules/old.md")
    publish(source, {"rules/money.md": money(rule="Use mills."), "rules/new.md": money("New")})
    before = repo.snapshot()
    assert "+- **R-1** MUST: Use mills." in repo.run("packs", "update", "--dry-run").out
    assert repo.snapshot() == before
    assert "-- **R-1** MUST: Use cents." in repo.run("packs", "update").out
    assert sorted(repo.snapshot()) == [LOCK, MONEY, ".actual/rules/new.md"]
    assert repo.run("packs", "update", "--json").json["changes"] == []


def test_a_ref_holds_a_pack_back(repo, source):
    source.git("tag", "-a", "v1", "-m", "One")
    publish(source, {"rules/money.md": money(rule="Use mills.")})
    repo.run("packs", "add", source.url, "--ref", "v1")
    repo.run("packs", "update")
    assert repo.read(MONEY) == money()
    repo.run("packs", "update", "acme", "--ref", "main")
    assert "mills" in repo.read(MONEY)


def test_local_edits_are_merged_on_a_machine_that_never_saw_the_pack(repo, source):
    repo.run("packs", "add", source.url)
    repo.run("cache", "clear")
    repo.write({MONEY: money("Our Money").replace("\n", "\r\n")})
    publish(source, {"rules/money.md": money(rule="Use mills.")})
    repo.run("packs", "update")
    assert repo.read(MONEY) == money("Our Money", "Use mills.").replace("\n", "\r\n")


def test_a_clash_keeps_the_local_text_and_shows_the_packs(repo, source):
    repo.run("packs", "add", source.url)
    repo.write({MONEY: money(rule="Use pence.")})
    publish(source, {"rules/money.md": money(rule="Use mills.")})
    result = repo.run("packs", "update")
    assert repo.read(MONEY) == money(rule="Use pence.")
    assert "keeps its local edits" in result.err and "Use mills." in result.out


def test_a_deleted_document_stays_deleted(repo, source):
    repo.run("packs", "add", source.url)
    (repo.root / MONEY).unlink()
    publish(source, {"rules/money.md": money(rule="Use mills.")})
    repo.run("packs", "update")
    assert list(repo.snapshot()) == [LOCK]


def test_remove_keeps_only_what_was_edited(repo, source):
    publish(source, {"rules/other.md": money("Other")})
    repo.run("packs", "add", source.url)
    repo.write(
        {MONEY: money("Ours"), ".actual/rules/other.md": money("Other").replace("\n", "\r\n")}
    )
    repo.run("packs", "remove", "acme")
    assert list(repo.snapshot()) == [MONEY]


def test_adr_bot_offers_a_document_once_it_applies_without_the_source(repo, source):
    publish(source, {"pack.yaml": "documents:\n  money.md: {languages: go}\n"})
    repo.run("packs", "add", source.url)
    assert list(repo.snapshot()) == [LOCK]
    source.root.rename(source.root.with_name("gone"))
    repo.write({"a.go": "package a\n"})
    assert proposed(repo.run(*UNTAILORED, "--json"))["team/acme/money.md"] == "accepted"
    assert (repo.read(MONEY), list(locked(repo)["documents"])) == (money(), ["money.md"])


def test_a_bundled_pack_is_added_by_name_and_not_proposed_again(repo):
    repo.write({"a.py": ""})
    repo.run("packs", "add", "python")
    assert ".actual/rules/python-import-path.md" in repo.snapshot()
    assert proposed(repo.run(*UNTAILORED, "--json")) == {}


@pytest.mark.parametrize("as_url", [True, False])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"rules/link.md": Link("../README.md")}, "symbolic link"),
        ({"rules/bad.md": "---\nversion: [\n---\n"}, "pack's bad.md:"),
        ({"rules/big.md": "x" * (1 << 20 | 1)}, "over 1 MiB"),
        ({"pack.yaml": "run: make\n"}, "pack.yaml:1"),
        ({"pack.yaml": "documents: {../../x.md: {}}\n"}, "no rule document"),
        ({"rules/sly.md": money(rule="Use \u202ecents.")}, "hidden character"),
        ({"pack.yaml": "\nwhen: {languages: pyhton}\n"}, "pack.yaml:2: `when.languages`: unknown"),
        ({"pack.yml": "when: {files: '{a'}\n"}, "brace is not closed"),
    ],
    ids=["link", "broken", "large", "key", "path", "hidden", "language", "glob"],
)
def test_a_faulty_pack_is_refused_whole(repo, source, files, cause, as_url):
    publish(source, files)
    result = repo.run("packs", "add", source.url if as_url else source.root)
    assert (result.code, cause in result.err, repo.snapshot()) == (1, True, {})


@pytest.mark.parametrize(
    "arguments",
    [
        ("ext::true",),
        ("ftp://127.0.0.1:1/x",),
        ("https://me:secret@127.0.0.1:1/x",),
        (".", "--ref", "--upload-pack=true"),
        (".", "--folder", "../acme"),
    ],
)
def test_dangerous_sources_are_refused(repo, arguments):
    assert repo.run("packs", "add", *arguments).code == 2


def test_a_lock_file_cannot_reach_other_files(repo, source):
    repo.run("packs", "add", source.url)
    lock = repo.read(LOCK)
    (repo.root / MONEY).unlink()
    repo.write({"notes.md": money(), MONEY: Link("../../notes.md")})
    publish(source, {"rules/money.md": money(rule="Use mills.")})
    repo.run("packs", "update")
    repo.write({LOCK: lock.replace("file: money.md", "file: ../../notes.md")})
    assert f"{LOCK}:" in repo.run("packs", "remove", "acme").err
    assert repo.read("notes.md") == money()


def test_a_lock_file_from_a_later_release_is_refused_and_kept(repo, source):
    repo.write({LOCK: "version: 2\n"})
    result = repo.run("packs", "add", source.url)
    assert ("Upgrade" in result.err, repo.read(LOCK)) == (True, "version: 2\n")


def test_a_silent_server_is_given_up_on(repo, monkeypatch):
    monkeypatch.setattr(download, "MAX_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = repo.run("packs", "add", f"git://127.0.0.1:{server.getsockname()[1]}/rules")
    assert (result.code, "within 1 s" in result.err, repo.snapshot()) == (1, True, {})


def test_a_repository_that_is_too_large_is_refused(repo, source, monkeypatch):
    monkeypatch.setattr(download, "MAX_MEBIBYTES", 1)
    publish(source, {"film.bin": random.Random(1).randbytes(2 << 20)})
    result = repo.run("packs", "add", source.url)
    assert (result.code, "over 1 MiB" in result.err, repo.snapshot()) == (1, True, {})


def test_a_small_repository_that_names_a_billion_files_is_refused(repo, source, monkeypatch):
    monkeypatch.setattr(download, "MAX_MEBIBYTES", 1)
    root, tree = str(source.root), "HEAD^{tree}"
    for _ in range(9):
        entries = "".join(
            f"040000 tree {source.git('rev-parse', tree).strip()}\t{n}\n" for n in range(10)
        )
        tree = git(root, "mktree", stdin=entries.encode()).decode().strip()
    source.git("update-ref", "HEAD", source.git("commit-tree", tree, "-m", "Nest").strip())
    assert "over 1 MiB" in repo.run("packs", "add", source.url).err


def test_a_pipe_in_a_folder_is_refused_by_name(repo, source):
    os.mkfifo(source.root / "rules/pipe.md")
    assert "pipe.md is a symbolic link or special" in repo.run("packs", "add", source.root).err
