"""The targets for Kiro, Windsurf, Antigravity and Cline."""

import pytest
import yaml

GLOBS = ["api/**", "web/**/*.js", "web/**/*.jsx"]
TRIGGER = {"trigger": "glob", "globs": ",".join(GLOBS)}
KIRO = {"inclusion": "fileMatch", "fileMatchPattern": GLOBS}


def header_of(text):
    return yaml.safe_load(text.split("---\n")[1]) if text.startswith("---") else None


@pytest.fixture
def shop(repo):
    repo.rule("all", "Everywhere", "MUST: Write in English.", paths=["**"])
    repo.rule("api", "Api", "MUST: Check the caller.", paths=["api/**", "web/**/*.{js,jsx}"])
    return repo


@pytest.mark.parametrize(
    ("folder", "always", "scoped"),
    [
        (".kiro/steering", {"inclusion": "always"}, KIRO),
        (".devin/rules", {"trigger": "always_on"}, TRIGGER),
        (".windsurf/rules", {"trigger": "always_on"}, TRIGGER),
        (".agents/rules", {"trigger": "always_on"}, TRIGGER),
        (".clinerules", None, {"paths": GLOBS}),
    ],
)
def test_a_folder_in_use_gets_a_root_file_and_scoped_files(shop, folder, always, scoped):
    shop.write({f"{folder}/mine.md": "Mine.\n"})
    before = shop.snapshot()
    assert shop.run("sync").code == shop.run("sync", "--check").code == 0
    scoped_file, root_file = sorted(shop.snapshot().keys() - before.keys())
    assert (root_file, header_of(shop.read(root_file))) == (f"{folder}/actual-policies.md", always)
    assert "Write in English." in shop.read(root_file)
    assert header_of(shop.read(scoped_file)) == scoped
    assert "Check the caller." in shop.read(scoped_file)
    assert f"{folder}/mine.md" in shop.run("status").out
    shop.run("sync", "--remove")
    assert shop.snapshot() == before


@pytest.mark.parametrize("target", ["kiro", "windsurf", "antigravity", "cline"])
def test_a_rule_in_agents_md_is_not_written_again(shop, target):
    shop.write({".actual/config.yaml": f"targets: [agents-md, {target}]\n"})
    before = shop.snapshot()
    shop.run("sync")
    written = (data for path, data in shop.snapshot().items() if path not in before)
    assert sum(b"Write in English." in data for data in written) == 1


def test_clines_single_file_gets_the_block(shop):
    shop.write({".clinerules": "Mine.\n"})
    assert shop.run("sync").code == 0
    assert shop.read(".clinerules").startswith("Mine.\n")
    assert "Write in English." in shop.read(".clinerules")
