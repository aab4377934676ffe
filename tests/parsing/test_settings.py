import pytest

from actual_rules.config.team import load_settings
from actual_rules.model.errors import ActualError
from actual_rules.model.settings import TeamSettings
from tests.support.repo import Link


def settings(repo, text):
    repo.write({".actual/config.yaml": text})
    return load_settings(str(repo.root))


@pytest.mark.parametrize("text", ["", "# nothing\n", "targets:\ngates:\n"])
def test_an_empty_file_gives_the_defaults(repo, text):
    assert settings(repo, text) == TeamSettings()


def test_settings_as_people_type_them(repo):
    text = "\ufeffTargets: Copilot\r\ngates:\r\n  judge: off\r\nbudgets: {root_chars: 2000}\r\n"
    for _ in ("parsed", "cached"):
        read = settings(repo, text)
        assert (read.targets, read.gates.judge, read.budgets.root_chars) == (
            ("copilot",),
            "off",
            2000,
        )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("\ntarget: [copilot]\n", ":2: unknown key `target`"),
        ("targets:\n  - copilot\n  - vim\n", ":3: `targets`"),
        ("gates:\n  judge: maybe\n", ":2: `gates.judge`"),
        ("gates: off\n", ":1: expected"),
        ("budgets:\n  root_chars: 5\n", ":2: `budgets.root_chars` must be at least"),
        ("runner: claude-cli\n", ":1: unknown key `runner`"),
    ],
)
def test_a_fault_names_its_line(repo, text, says):
    with pytest.raises(ActualError, match=f"^.actual/config.yaml{says}"):
        settings(repo, text)


def test_the_file_cannot_be_a_link_out_of_the_repository(repo):
    (repo.root.parent / "secret").write_text("key: value\n")
    with pytest.raises(ActualError, match="outside the repository"):
        settings(repo, Link("../../secret"))


def test_changing_a_setting_keeps_comments_spelling_and_line_ends(repo):
    repo.write({".actual/config.yaml": "# ours\r\nGates:\r\n  # why\r\n  judge: advise\r\n"})
    assert repo.run("hooks", "install", "--host", "claude", "--no-judge").code == 0
    assert repo.read(".actual/config.yaml") == '# ours\r\n# why\r\nGates:\r\n  judge: "off"\r\n'
