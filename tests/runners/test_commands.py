"""`config`, `runners`, `models`, `auth` and `cache clear`."""

import pytest
import yaml

from actual_rules.config.min_score import configured_min_score
from actual_rules.system.cache import cached
from tests.support.scripted_model import ScriptedModel

SECRET = "sk-very-secret-123"


@pytest.mark.parametrize(
    ("key", "typed", "stored"),
    [
        ("runner", "codex-cli", "codex-cli"),
        ("batch_size", "7", 7),
        ("rules_min_score", "-1.5", -1.5),
        ("include_general", "false", False),
        ("include_categories", "security, testing", ["security", "testing"]),
        ("model", "0010", "0010"),
    ],
)
def test_set_stores_a_typed_value(repo, config, key, typed, stored):
    assert repo.run("config", "set", key, typed).out == f"Set {key} = {typed}\n"
    assert yaml.safe_load(config.read_text()) == {key: stored}
    assert yaml.safe_load(repo.run("config", "show").out)[key] == stored
    assert repo.run("config", "set", key, "").out == f"Unset {key}\n"
    assert config.read_text() == ""


def test_unsetting_the_model_also_drops_its_old_name(repo, config):
    config.write_text("model: opus\ncursor_model: auto\n")
    repo.run("config", "set", "model", "")
    assert config.read_text() == ""


def test_telemetry_keys_are_accepted(repo, config):
    assert repo.run("config", "set", "telemetry.enabled", "false").code == 0
    assert yaml.safe_load(config.read_text()) == {"telemetry": {"enabled": False}}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("batchsize", "3"), "Did you mean `batch_size`?"),
        (("rejected_adrs", "x"), "unknown config key"),
        ((SECRET, "openai_api_key"), "unknown config key"),
        (("batch_size", "0"), "greater than 0"),
        (("max_budget_usd", "inf"), "finite"),
        (("rules_min_score", "NaN"), "finite"),
        (("runner", SECRET), "'claude-cli'"),
        (("output_format", "html"), "'agents-md'"),
        (("--repo", "batch_size", "3"), "`rules_min_score` only"),
        (("openai_api_key", "-"), "no value"),
    ],
)
def test_a_wrong_setting_is_refused(repo, config, arguments, words):
    result = repo.run("config", "set", *arguments)
    assert (result.code, words in result.err, SECRET in result.err) == (1, True, False)
    assert not config.exists()


def test_set_repairs_a_wrong_value(repo, config):
    config.write_text("batch_size: many\n")
    assert "config.yaml:1: `batch_size`" in repo.run("config", "show").err
    repo.run("config", "set", "batch_size", "4")
    assert repo.run("config", "show", "--json").json["batch_size"] == 4


def test_a_secret_is_stored_and_never_shown(repo, config):
    results = [
        repo.run("config", "set", "openai_api_key", SECRET),
        repo.run("config", "set", "cursor_api_key", "-", "--json", stdin=f"{SECRET}\n"),
        repo.run("config", "set", "openai_base_url", f"https://me:{SECRET}@proxy.invalid"),
        repo.run("config", "show"),
        repo.run("config", "show", "--json"),
    ]
    assert all("[redacted]" in r.out and SECRET not in r.out + r.err for r in results)
    assert config.read_text().count(SECRET) == 3


def test_an_unknown_model_is_stored_with_a_warning(repo):
    assert "unknown model" in repo.run("config", "set", "model", "llama3").err
    assert repo.run("config", "set", "model", "opus").err == ""


def test_a_floor_for_one_repository(repo, tmp_path):
    repo.write({"src/a.py": ""})
    repo.run("config", "set", "rules_min_score", "1")
    repo.run("config", "set", "--repo", "rules_min_score", "2", cwd="src")
    assert [configured_min_score(str(root)) for root in (repo.root, tmp_path)] == [2, 1]


def test_path_follows_the_variables_and_creates_an_owner_only_file(repo, home, setenv):
    setenv(ACTUAL_CONFIG_DIR=str(home / "a"))
    assert repo.run("config", "path").out == f"{home}/a/config.yaml\n"
    assert (home / "a/config.yaml").stat().st_mode & 0o777 == 0o600
    setenv(ACTUAL_CONFIG=str(home / "b.yaml"))
    assert repo.run("config", "path", "--json").json == {"path": f"{home}/b.yaml"}
    setenv(ACTUAL_CONFIG="relative.yaml")
    assert repo.run("config", "path").code == 1


def test_runners_lists_all_five_and_marks_the_one_in_use(repo, setenv, stand_in, config):
    setenv(ANTHROPIC_API_KEY=SECRET)
    stand_in("cursor", status="Not logged in")
    runners = repo.run("runners", "--json").json["runners"]
    assert [runner["ready"] for runner in runners] == [False, True, False, False, False]
    assert "anthropic-api (selected)" in repo.run("runners").out
    config.write_text("model: llama3\n")
    result = repo.run("runners")
    assert (result.code, "(selected)" in result.out) == (0, False)


def test_auth_reports_the_runners_sign_in(repo, stand_in):
    stand_in("claude", status='{"loggedIn": false}', status_code=1)
    result = repo.run("auth", "--json")
    assert (result.code, result.json["signed_in"]) == (2, False)
    assert "claude auth login" in result.err
    stand_in("claude", status='{"loggedIn": true}')
    assert repo.run("auth").out.startswith("Runner: claude-cli\nModel:  sonnet\n")
    assert repo.run("auth", "--runner", "openai-api").code == 2


def live_models(repo, *flags):
    return {r["runner"]: r["live"] for r in repo.run("models", "--json", *flags).json["runners"]}


def test_models_adds_the_providers_lists_and_remembers_them(repo, setenv):
    assert "  sonnet (default)\n" in repo.run("models").out
    with ScriptedModel(models=["local-1"]) as model:
        setenv(**model.environment)
        assert not any(live_models(repo, "--no-fetch").values())
        assert live_models(repo)["openai-api"] == ["local-1"]
        model.models = ["local-2"]
        assert live_models(repo)["anthropic-api"] == ["local-1"]
        repo.run("cache", "clear")
        assert live_models(repo)["anthropic-api"] == ["local-2"]


def test_models_survives_a_provider_that_fails(repo, setenv):
    with ScriptedModel() as model:
        setenv(**model.environment)
        result = repo.run("models")
    assert (result.code, "gpt-5.2" in result.out, "HTTP 404" in result.err) == (0, True, True)


def test_cache_clear_removes_what_is_ours_and_nothing_else(repo, home, config, setenv):
    setenv(ACTUAL_CACHE_DIR=str(home / "shared"))
    cached("anything", 1, lambda: "old")
    repo.write({home / "shared/photos/a.jpg": "mine"})
    config.write_text("cached_analysis:\n  head: abc\nmodel: opus\ncached_tailoring: {}\n")
    assert repo.run("cache", "clear", "--json").json["files"] == 1
    assert cached("anything", 1, lambda: "new") == "new"
    assert (home / "shared/photos/a.jpg").exists()
    assert config.read_text() == "model: opus\n"
