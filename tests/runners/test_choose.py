import pytest

from actual_rules.model.errors import UsageError
from actual_rules.model.runners import RUNNERS
from actual_rules.runners.backend import Backend, Completion, SignIn
from actual_rules.runners.choose import backend_type, choose_runner, runner_for_hook
from actual_rules.runners.model_names import runners_for
from actual_rules.runners.protocol import Deadline, RunnerError, RunnerUnavailableError, Usage
from tests.runners.ask import Verdicts

KEYS = {"ANTHROPIC_API_KEY": "anthropic-key", "OPENAI_API_KEY": "openai-key"}


def environment_of_a_call(runner, program):
    with pytest.raises(RunnerError):
        runner.ask("", "", Verdicts, Deadline(60))
    return program.calls[-1]["env"]


class Echo(Backend):
    name, summary, provider, sign_in_fix, known_models = "echo", "A toy.", "echo", "", ()

    def sign_in(self):
        return SignIn(True, "always")

    def complete(self, question):
        return Completion("no verdicts today", Usage())


def test_one_entry_adds_a_runner(repo, monkeypatch):
    monkeypatch.setitem(RUNNERS, "echo", f"{__name__}:Echo")
    repo.rule("money", "Money", "MUST: Hold money in cents.", paths=["**"])
    repo.commit()
    repo.write({"price.py": "price = 1.5\n"})

    assert repo.run("config", "set", "runner", "echo").code == 0
    assert "A toy." in repo.run("runners", "--json").out
    assert "echo gave no usable answer" in repo.run("impl-check", "--json").out


@pytest.mark.parametrize("name", RUNNERS)
def test_every_listed_model_can_pick_its_runner(name):
    assert all(name in runners_for(model) for model in backend_type(name).known_models)


@pytest.mark.parametrize(
    ("model", "order"),
    [
        (None, "claude-cli anthropic-api"),
        ("Opus", "claude-cli anthropic-api"),
        ("us.anthropic.claude-haiku-4-5", "anthropic-api claude-cli"),
        ("codex-mini", "codex-cli cursor-cli"),
        ("gpt-5.1-codex-max", "codex-cli cursor-cli"),
        ("GPT-5.2", "codex-cli openai-api cursor-cli"),
        ("o3", "codex-cli openai-api cursor-cli"),
        ("composer-1", "cursor-cli"),
        ("sonet", ""),
    ],
)
def test_a_models_name_gives_the_order(model, order):
    assert runners_for(model) == tuple(order.split())


def test_the_first_ready_runner_wins(stand_in, setenv):
    setenv(**KEYS)
    assert choose_runner().name == "anthropic-api"
    assert choose_runner(model="gpt-5.2").name == "openai-api"
    stand_in("claude")
    assert (choose_runner().name, choose_runner().model) == ("claude-cli", "sonnet")


def test_with_nothing_set_up_every_reason_is_given(stand_in):
    stand_in("claude", status='{"loggedIn": false}')
    with pytest.raises(RunnerUnavailableError, match=r"not signed in.*ANTHROPIC_API_KEY") as caught:
        choose_runner()
    assert caught.value.exit_code == 2


def test_a_named_runner_is_the_only_one_tried(setenv, config):
    setenv(**KEYS)
    config.write_text("runner: codex-cli\n")
    with pytest.raises(RunnerUnavailableError, match="CODEX_BINARY"):
        choose_runner()
    assert choose_runner("openai-api").name == "openai-api"


def test_an_unknown_model_needs_a_named_runner(setenv):
    setenv(**KEYS)
    with pytest.raises(UsageError, match="unknown model `llama3`"):
        choose_runner(model="llama3")
    assert choose_runner("openai-api", "llama3").model == "llama3"


@pytest.mark.parametrize("model", ["--help", "a b", "a;b", "$(a)", "a\n", "a" * 101])
def test_a_malformed_model_is_refused(model):
    with pytest.raises(UsageError, match="not a model's name"):
        choose_runner("claude-cli", model)


@pytest.mark.parametrize(
    ("settings", "model"),
    [
        ("model: opus", "gpt-5.2"),
        ("model: gpt-5.5", "gpt-5.5"),
        ("model: llama3", "llama3"),
        ("model: llama3\nrunner: anthropic-api", "gpt-5.2"),
        ("model: opus\nrunner: openai-api", "opus"),
    ],
)
def test_the_configs_model_goes_only_to_a_runner_it_suits(setenv, config, settings, model):
    setenv(**KEYS)
    config.write_text(settings)
    assert choose_runner("openai-api").model == model


def test_a_client_in_the_current_folder_is_never_run(stand_in, home, monkeypatch):
    stand_in("claude")
    monkeypatch.delenv("CLAUDE_BINARY")
    monkeypatch.setenv("PATH", ".")
    monkeypatch.chdir(home)
    with pytest.raises(RunnerUnavailableError, match="not installed"):
        choose_runner("claude-cli")


@pytest.mark.parametrize("host", ["claude", "codex", "cursor", "gemini"])
def test_a_hook_never_falls_back_on_a_key(setenv, config, host):
    setenv(**KEYS)
    config.write_text("model: claude-sonnet-4-6\n")
    with pytest.raises(RunnerUnavailableError):
        runner_for_hook(host)
    assert runner_for_hook(host, "openai-api").name == "openai-api"
    config.write_text("runner: anthropic-api\n")
    assert runner_for_hook(host).name == "anthropic-api"


def test_a_hook_uses_its_hosts_client_with_a_model_that_suits_it(stand_in, config):
    config.write_text("model: opus\n")
    for client in ("claude", "codex", "cursor"):
        stand_in(client)
    runners = map(runner_for_hook, ("claude", "codex", "cursor"))
    expected = [("claude-cli", "opus"), ("codex-cli", None), ("cursor-cli", None)]
    assert [(runner.name, runner.model) for runner in runners] == expected


def test_codex_is_lent_the_openai_key_only_when_signed_out_and_chosen(stand_in, setenv):
    setenv(**KEYS)
    codex = stand_in("codex")
    assert "CODEX_API_KEY" not in environment_of_a_call(choose_runner("codex-cli"), codex)
    stand_in("codex", status_code=1)
    assert environment_of_a_call(choose_runner("codex-cli"), codex)["CODEX_API_KEY"] == "openai-key"
    with pytest.raises(RunnerUnavailableError, match="not signed in"):
        runner_for_hook("codex").ask("", "", Verdicts, Deadline(60))


def test_a_proxys_key_is_not_lent_to_a_client(stand_in, setenv):
    setenv(**KEYS, OPENAI_BASE_URL="https://proxy.invalid")
    stand_in("codex", status_code=1)
    assert choose_runner(model="gpt-5.2").name == "openai-api"
