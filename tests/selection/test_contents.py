"""A plan's files are found by their text, however the tree has changed since it was indexed."""

import shutil

import pytest

from actual_rules import load
from actual_rules.selectors.lexical import content_index
from actual_rules.selectors.lexical.content_index import ContentIndex
from actual_rules.selectors.lexical.words import Bag
from actual_rules.system.file_tree import DiskTree
from tests.selection.support import selection, slugs
from tests.support.repo import Link

REDEEM = "func redeemCoupon(coupon Coupon) { if coupon.expired { return } }\n"
PLAN = "Stop redeeming expired coupons"


@pytest.fixture
def areas(repo):
    repo.write({f"{a}/part{n}.go": "package main\n" for a in ("north", "south") for n in range(60)})
    repo.write({"north/part0.go": REDEEM})
    repo.rule("north", "First", "MUST: Wrap errors.", paths=["north/**"])
    repo.rule("south", "Second", "MUST: Close handles.", paths=["south/**"])
    repo.commit()
    return repo


def search(repo, text, **options):
    return ContentIndex(load(repo.root, **options)).search(Bag(text))


def test_a_scope_is_found_through_the_text_of_its_files(areas):
    (match,) = selection(areas, PLAN)["selected"]
    assert (match["slug"], "north/part0.go" in match["reason"]) == ("north", True)
    assert slugs(areas, "Choose a colour for the logo") == []


@pytest.mark.parametrize("then", [(), ("add", "-A"), ("commit", "-qam", "move")])
@pytest.mark.parametrize("settling", [10**18, -(10**9)], ids=["recent", "settled"])
def test_an_edit_counts_at_once(areas, monkeypatch, then, settling):
    monkeypatch.setattr("actual_rules.system.files.SETTLED_NANOSECONDS", settling)
    assert slugs(areas, PLAN) == ["north"]
    areas.write({"north/part0.go": "package main\n", "south/part1.go": REDEEM})
    if then:
        areas.git(*then)
    assert slugs(areas, PLAN) == ["south"]


@pytest.mark.parametrize("most_recent", [2, 300])
def test_an_updated_index_scores_as_a_new_one_does(areas, monkeypatch, most_recent):
    monkeypatch.setattr(content_index, "_MOST_RECENT", most_recent)
    search(areas, PLAN)
    areas.git("rm", "-q", "north/part0.go")
    areas.write({"south/part2.go": REDEEM * 3, "new.go": "// coupon", "south/part3.go": "expired"})
    updated = search(areas, PLAN)
    assert next(iter(updated)) == "south/part2.go"
    assert list(updated.items()) == list(search(areas, PLAN, rebuild=True).items())


def test_only_changed_files_are_read_again(areas, monkeypatch):
    search(areas, PLAN)
    read, paths = DiskTree.read, set()
    monkeypatch.setattr(DiskTree, "read", lambda tree, path: paths.add(path) or read(tree, path))
    areas.write({"south/part1.go": REDEEM})
    areas.commit()
    assert "south/part1.go" in search(areas, PLAN)
    assert paths == {"south/part1.go"}


def test_a_brief_reads_no_other_file(areas, monkeypatch):
    areas.rule("coupons", "Coupons", "MUST: Refuse an expired coupon.")
    monkeypatch.delattr(ContentIndex, "__init__")
    assert "expired coupon" in areas.run("rules", "brief", "--file", "north/part0.go").out


def test_a_damaged_index_is_built_again(areas, home):
    clean = search(areas, PLAN)
    for file in (path for path in home.rglob("*") if path.is_file() and path.stat().st_size > 500):
        data = file.read_bytes()
        file.write_bytes(data[: len(data) // 2] + bytes(len(data) - len(data) // 2))
    assert search(areas, PLAN) == clean != {}


def test_links_binaries_secrets_and_long_tails_are_not_read(areas, tmp_path):
    (tmp_path / "outside.txt").write_text("walrus")
    tail = "x " * content_index.FILE_BYTES + "walrus"
    link = Link(str(tmp_path / "outside.txt"))
    areas.write({"a.txt": link, "b.bin": b"\0walrus", ".env": "KEY=walrus", "c.txt": tail})
    assert search(areas, "walrus") == {}


def test_an_identifier_counts_for_more_than_its_words(repo):
    repo.write({"a.py": "price_list = 1", "b.py": "list = price", "c.py": "пароли"})
    assert list(search(repo, "PriceList")) == ["a.py", "b.py"]
    assert list(search(repo, "пароля")) == ["c.py"]


def test_a_folder_outside_git_is_searched_too(areas):
    shutil.rmtree(areas.root / ".git")
    assert slugs(areas, PLAN) == ["north"]


def test_a_followed_source_is_not_taken_for_a_file_that_the_plan_changes(areas):
    areas.write({"south/AGENTS.md": f"# South\n\n- Never do this: {PLAN}.\n"})
    assert areas.run("rules", "import").code == 0
    assert "south" not in slugs(areas, PLAN)
