"""Both API runners, through the official SDKs."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from actual_rules.runners.choose import choose_runner
from actual_rules.runners.protocol import (
    BadAnswerError,
    Deadline,
    PromptTooLongError,
    RunnerApiError,
    RunnerTimeoutError,
    RunnerUnavailableError,
    Usage,
)
from tests.runners.ask import ANSWER, SYSTEM, Verdicts
from tests.support.model_wires import INPUT_TOKENS, OUTPUT_TOKENS
from tests.support.scripted_model import KEY, ScriptedModel, Turn

AT_ONCE = {"retry-after-ms": "1"}
both = pytest.mark.parametrize("name", ["anthropic-api", "openai-api"])


@pytest.fixture
def model(setenv):
    with ScriptedModel(otherwise=Turn(answer=ANSWER)) as server:
        setenv(**server.environment)
        yield server


def ask(name, prompt="the diff", seconds=60, model=None):
    return choose_runner(name, model).ask(SYSTEM, prompt, Verdicts, Deadline(seconds))


@both
def test_an_answer_comes_back_validated_with_its_usage(model, name):
    reply = ask(name, "a name that is not UTF-8: \udcff")
    assert reply.answer.model_dump() == ANSWER
    assert reply.usage == Usage(INPUT_TOKENS, OUTPUT_TOKENS, None)
    (request,) = model.requests
    assert SYSTEM in request.text
    assert "not UTF-8" in request.text
    assert request.schema["required"] == ["verdicts"]


def test_anthropic_is_sent_a_forced_tool_and_a_full_model_name(model, config):
    config.write_text("max_tokens: 64000\n")
    ask("anthropic-api", model="haiku")
    (request,) = model.requests
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", KEY)
    assert request.body["tool_choice"] == {"type": "tool", "name": "return_result"}
    assert (request.model, request.body["max_tokens"]) == ("claude-haiku-4-5", 64000)


def test_a_model_that_cannot_be_forced_is_asked_instead(model):
    model.turns = [Turn('tool_choice: type "tool" is not supported for this model', status=400)]
    assert ask("anthropic-api").answer.model_dump() == ANSWER
    assert model.requests[1].body["tool_choice"] == {"type": "auto"}


def test_a_model_with_no_tools_gets_the_schema_in_its_prompt(model):
    model.turns = [Turn("small:latest does not support tools", status=400)]
    assert ask("anthropic-api").answer.model_dump() == ANSWER
    assert '"required":["verdicts"]' in model.requests[1].body["system"]


def test_a_server_is_asked_for_a_chat_completion_with_a_strict_schema(model):
    ask("openai-api")
    (request,) = model.requests
    assert request.path == "/v1/chat/completions"
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert request.body["response_format"]["json_schema"]["strict"]


def test_a_server_without_chat_is_asked_for_a_response_that_it_does_not_store(model):
    model.turns = [Turn(status=404)]
    runner = choose_runner("openai-api")
    for _ in range(2):
        assert runner.ask(SYSTEM, "x", Verdicts, Deadline(60)).answer.model_dump() == ANSWER
    assert [request.path for request in model.requests[1:]] == ["/v1/responses"] * 2
    body = model.requests[1].body
    assert (body["text"]["format"]["strict"], body["store"]) == (True, False)


def test_a_server_that_takes_no_schema_gets_it_in_the_prompt(model):
    model.turns = [Turn("This response_format type is unavailable now", status=400)]
    assert ask("openai-api").answer.model_dump() == ANSWER
    assert '"required":["verdicts"]' in model.requests[1].text


def test_several_tool_calls_and_a_list_in_a_string_are_one_answer(model):
    verdicts = ANSWER["verdicts"]
    calls = [("return_result", {"verdicts": each}) for each in (json.dumps(verdicts), verdicts)]
    model.otherwise = Turn(calls=tuple(calls))
    assert ask("anthropic-api").answer.model_dump() == {"verdicts": verdicts * 2}


def test_a_gateways_token_is_sent_and_claude_codes_alias_is_not(model, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "of-the-gateway")
    ask("anthropic-api", model="sonnet[1m]")
    (request,) = model.requests
    assert request.headers["authorization"] == "Bearer of-the-gateway"
    assert request.model == "claude-sonnet-4-6"


@pytest.mark.parametrize(
    ("name", "base", "path"),
    [
        ("openai-api", "/openai/deployments/d", "/openai/deployments/d/chat/completions"),
        ("openai-api", "/openai/v1/", "/openai/v1/chat/completions"),
        ("anthropic-api", "/anthropic/v1", "/anthropic/v1/messages"),
    ],
)
def test_a_base_url_keeps_its_query(model, setenv, name, base, path):
    url = f"{model.url}{base}?api-version=2025-04-01"
    setenv(OPENAI_API_BASE_URL=url, ANTHROPIC_API_BASE_URL=url)
    ask(name)
    assert (model.requests[0].path, model.requests[0].query) == (path, "api-version=2025-04-01")


@both
@pytest.mark.parametrize(
    ("tokens", "is_cut"), [(0, False), (10, False), (3000, True), (4096, True), (4500, False)]
)
def test_a_prompt_that_the_server_cut_has_no_answer(model, name, tokens, is_cut):
    model.otherwise = Turn(answer=ANSWER, input_tokens=tokens)
    with pytest.raises(PromptTooLongError) if is_cut else nullcontext():
        assert ask(name, "total = price * count\n" * 1100).usage.input_tokens == tokens


@pytest.mark.parametrize(
    ("words", "tokens"),
    [
        ("prompt is too long: 210000 tokens > 200000 maximum", 200_000),
        ("This model's maximum context length is 8192 tokens. You requested 9000", 8192),
        ("Your input exceeds the context window of this model.", None),
    ],
)
def test_a_refusal_for_length_gives_the_servers_context(model, words, tokens):
    model.otherwise = Turn(words, status=400)
    with pytest.raises(PromptTooLongError) as caught:
        ask("openai-api")
    assert caught.value.context_tokens == tokens


@both
@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_a_local_server_needs_no_key_and_takes_any_model(config, name, ending):
    with ScriptedModel(Turn(f"Here:\n```json\n{json.dumps(ANSWER)}\n```")) as server:
        config.write_text(f"{name.removesuffix('-api')}_base_url: {server.url}{ending}\n")
        assert ask(name, model="library/qwen3:8b").answer.model_dump() == ANSWER
    assert server.requests[0].model == "library/qwen3:8b"
    assert server.requests[0].path in ("/v1/messages", "/v1/chat/completions")


@both
@pytest.mark.parametrize(
    ("turn", "error", "code", "words", "tries"),
    [
        (Turn(f"bad key {KEY}", status=401), RunnerUnavailableError, 2, "bad key [redacted]", 1),
        (Turn("no credit", status=400), RunnerApiError, 3, "no credit", 1),
        (Turn(status=429, headers=AT_ONCE), RunnerApiError, 3, "HTTP 429", 4),
        (Turn(status=429, headers={"retry-after": "900"}), RunnerApiError, 3, "HTTP 429", 1),
        (Turn(status=529, headers=AT_ONCE), RunnerApiError, 3, "HTTP 529", 4),
        (Turn(status=307, headers={"location": "/v2/responses"}), RunnerApiError, 3, "307", 1),
        (Turn(raw="<html>Sign in</html>"), RunnerApiError, 3, "cannot read", 1),
        (Turn(raw="{}"), RunnerApiError, 3, "cannot read", 1),
        (Turn("Looks fine to me."), BadAnswerError, 1, "not JSON: Looks fine", 1),
        (Turn(answer=ANSWER, truncated=True), BadAnswerError, 1, "cut short", 1),
        (Turn(answer={"verdicts": [{"rule": "R"}]}), BadAnswerError, 1, "verdicts.0.verdict", 1),
    ],
)
def test_each_failure_has_its_kind(model, name, turn, error, code, words, tries):
    model.otherwise = turn
    with pytest.raises(error) as caught:
        ask(name)
    assert words in caught.value.message
    assert (caught.value.exit_code, len(model.requests)) == (code, tries)


@both
def test_a_404_may_be_the_urls_fault(model, name):
    model.otherwise = Turn(status=404)
    with pytest.raises(RunnerApiError, match="HTTP 404") as caught:
        ask(name)
    assert "the base URL and the model's name" in caught.value.fix


@both
def test_a_rate_limit_is_retried(model, name):
    model.turns = [Turn(status=429, headers=AT_ONCE)] * 3
    assert ask(name).answer.model_dump() == ANSWER


@both
def test_the_deadline_covers_all_tries_together(model, name):
    ask(name)
    model.turns = [Turn(status=500, headers=AT_ONCE, delay=0.25)] * 3
    with pytest.raises(RunnerTimeoutError):
        ask(name, seconds=0.4)


def test_the_configured_timeout_caps_a_call(model, config):
    config.write_text("invocation_timeout_secs: 1\n")
    model.otherwise = Turn(answer=ANSWER, delay=30)
    with pytest.raises(RunnerTimeoutError, match="after 1 s"):
        ask("openai-api")


@both
def test_concurrent_calls_each_get_their_own_answer(model, name):
    def echo(request):
        verdict = {"rule": request.text.split("<")[1].split(">")[0], "verdict": "followed"}
        return Turn(answer={"verdicts": [verdict]}, delay=0.3)

    model.otherwise, runner = echo, choose_runner(name)
    with ThreadPoolExecutor(8) as pool, Deadline(60) as deadline:
        replies = list(pool.map(lambda n: runner.ask("", f"<{n}>", Verdicts, deadline), range(8)))
    assert [reply.answer.verdicts[0].rule for reply in replies] == list("01234567")
    assert model.most_at_once > 1


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("localhost:11434", "not an HTTP or HTTPS URL"),
        ("http://localhost:port", "not an HTTP or HTTPS URL"),
        ("http://models.invalid", "unencrypted"),
    ],
)
def test_a_base_url_is_checked_before_anything_is_sent(setenv, url, words):
    setenv(OPENAI_BASE_URL=url, OPENAI_API_KEY=KEY)
    with pytest.raises(RunnerUnavailableError, match=f"OPENAI_BASE_URL .*{words}"):
        choose_runner("openai-api")


def test_the_environments_key_wins_over_the_configs(model, config, monkeypatch):
    config.write_text("openai_api_key: from-the-file\n")
    ask("openai-api")
    monkeypatch.delenv("OPENAI_API_KEY")
    ask("openai-api")
    sent = [request.headers["authorization"] for request in model.requests]
    assert sent == [f"Bearer {KEY}", "Bearer from-the-file"]
