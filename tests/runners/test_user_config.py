import hashlib
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from actual_rules.config.min_score import configured_min_score
from actual_rules.config.user import load_user_config, repository_key, update_user_config
from actual_rules.model.errors import ActualError

SECRET = "sk-very-secret-123"
STORED = f"""\
# My settings
runner: claude-cli  # the usual
anthropic_api_key: {SECRET}

# From a later release
future: {{id: 0010, when: 2027-01-01, kind: !other x}}
rejected_adrs:
  abc:
  - '0010'
telemetry:
  enabled: true
  later: 1
"""


def test_without_a_file_the_defaults_hold(home):
    settings = load_user_config()
    assert (settings.runner, settings.batch_size, settings.concurrency) == (None, 15, 10)
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    "text",
    [
        "batch_size: 3",
        "\ufeff# note\r\n\r\nbatch_size: 3\r\nmodel:\r\n",
        "---\nbatch_size: '3'\n...\n",
        "  batch_size: 3\n  other: [1]\n",
        '{"batch_size": 3, "other": {"a": 1}}',
    ],
)
def test_a_file_as_people_save_it_loads_and_updates(config, text):
    config.write_bytes(text.encode())
    update_user_config("max_turns", value=2)
    settings = load_user_config()
    assert (settings.batch_size, settings.max_turns) == (3, 2)


@pytest.mark.parametrize("text", ["", "# nothing", "{}\n", "---\n", "null\n", "---\n...\n"])
def test_an_empty_file_can_be_added_to(config, text):
    config.write_text(text)
    update_user_config("max_turns", value=2)
    assert load_user_config().max_turns == 2


def test_the_old_name_of_model_is_read(config):
    config.write_text("cursor_model: auto\n")
    assert load_user_config().model == "auto"
    update_user_config("model", value="opus")
    assert load_user_config().model == "opus"


def test_a_large_stored_cache_does_not_stop_the_file_loading(config):
    config.write_text(f"cached_analysis: {json.dumps([1] * 21_000)}\nmax_turns: 2\n")
    assert load_user_config().max_turns == 2


def test_an_update_changes_its_own_entry_and_no_other_text(config):
    config.write_text(STORED)
    update_user_config("anthropic_api_key", value=None)
    update_user_config("telemetry", "enabled", value=False)
    update_user_config("rejected_adrs", "def", value=["7"])
    expected = STORED.replace(f"anthropic_api_key: {SECRET}\n", "").replace("true", "false")
    rejected = '    - "0010"\n  def:\n    - "7"\n'
    assert config.read_text() == expected.replace("  - '0010'\n", rejected)
    assert config.stat().st_mode & 0o777 == 0o600


def test_an_update_never_leaves_a_file_that_cannot_be_read(config):
    text = "batch_size: &n 3\nmax_turns: *n\n"
    config.write_text(text)
    with pytest.raises(ActualError, match="by hand"):
        update_user_config("batch_size", value=4)
    assert config.read_text() == text


def test_a_linked_file_stays_a_link(config, home):
    config.symlink_to(home / "dotfile")
    update_user_config("max_turns", value=2)
    assert config.is_symlink()
    assert (home / "dotfile").read_text() == "max_turns: 2\n"


def test_concurrent_writers_lose_nothing(config):
    def pin(number):
        update_user_config("sticky_repo_scope", f"repo{number}", value={"qualified_name": "a/b"})

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(pin, range(12)))
    assert len(yaml.safe_load(config.read_text())["sticky_repo_scope"]) == 12


@pytest.mark.parametrize(
    "fault",
    [
        f'openai_api_key: "{SECRET}',
        f"openai_api_key: [{SECRET}]",
        f"openai_api_key: !{SECRET}",
        f"openai_api_key: *{SECRET}",
        f"openai_api_key:{SECRET}",
        f"runner: {SECRET}",
        f"model: {SECRET}",
        "max_budget_usd: nan",
        "batch_size: 0",
    ],
)
def test_a_fault_is_named_by_line_and_never_quoted(config, fault):
    config.write_text(f"model: opus\n{fault}\n")
    with pytest.raises(ActualError, match=r"config\.yaml:2: ") as caught:
        load_user_config()
    assert SECRET not in f"{caught.value.message} {caught.value.fix}"


def test_a_repository_is_known_by_its_origin_else_its_path(repo):
    root = str(repo.root)
    assert repository_key(root) == hashlib.sha256(root.encode()).hexdigest()
    repo.git("remote", "add", "origin", "git@example.com:a/b.git")
    assert repository_key(root) == hashlib.sha256(b"git@example.com:a/b.git").hexdigest()


def test_the_floor_follows_the_config_and_the_origin(repo, config, tmp_path):
    repo.commit()
    repo.git("worktree", "add", "-q", str(tmp_path / "tree"))
    roots = (str(repo.root), str(tmp_path / "tree"))
    assert configured_min_score(roots[0]) is None
    config.write_text("rules_min_score: 1\nbatch_size: wrong\n")
    key = hashlib.sha256(b"/origin").hexdigest()
    update_user_config("rules_min_score_by_repo", key, value=0)
    assert [configured_min_score(root) for root in roots] == [1, 1]
    repo.git("remote", "add", "origin", "/origin")
    assert [configured_min_score(root) for root in roots] == [0, 0]


@pytest.mark.parametrize(("text", "floor"), [("", None), ("rules_min_score: 1.5\n", 1.5)])
def test_reading_the_floor_imports_nothing_heavy_and_caches_no_key(repo, config, home, text, floor):
    config.write_text(f"openai_api_key: {SECRET}\n{text}")
    configured_min_score(str(repo.root))
    script = (
        "import sys; from actual_rules.config.min_score import configured_min_score as floor;"
        "print(floor(sys.argv[1]), *{'yaml', 'pydantic', 'subprocess'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script, repo.root], capture_output=True, text=True)
    assert done.stdout == f"{floor}\n"
    assert not any(SECRET.encode() in path.read_bytes() for path in home.glob(".cache/*/*/*"))
