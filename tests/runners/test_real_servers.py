"""The judge through real llama.cpp and Ollama servers, with a model too small to judge well.

These are slow, and run only if ACTUAL_TEST_MODEL names a GGUF file, such as one of
SmolLM2-135M-Instruct, and `llama-server` or `ollama` is on PATH.
"""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import urlopen

import pytest

from actual_rules.runners.choose import choose_runner
from actual_rules.runners.protocol import Deadline, PromptTooLongError
from tests.runners.ask import Verdicts

MODEL = os.environ.get("ACTUAL_TEST_MODEL")
PROGRAMS = {name: shutil.which(name) for name in ("llama-server", "ollama")}
CONTEXT_TOKENS, ANSWER_TOKENS = 1024, 60
both = pytest.mark.parametrize("runner", ["openai-api", "anthropic-api"])


@contextmanager
def serving(command, environment, ready_url):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as process:
        try:
            for _ in range(600):
                with suppress(OSError), urlopen(ready_url):
                    break
                time.sleep(0.2)
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=PROGRAMS)
def url(request, tmp_path_factory):
    if not (MODEL and (program := PROGRAMS[request.param])):
        pytest.skip(f"needs ACTUAL_TEST_MODEL and {request.param}")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    home, address = tmp_path_factory.mktemp("server"), f"http://127.0.0.1:{port}"
    environment = {"HOME": str(home), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    if request.param == "llama-server":
        sizes = ("-c", str(CONTEXT_TOKENS), "-n", str(ANSWER_TOKENS), "-np", "1", "-t", "1")
        command = [program, "-m", MODEL, "--port", port, *sizes]
        with serving(command, environment, f"{address}/health"):
            yield address
        return
    settings = {"num_ctx": CONTEXT_TOKENS, "num_predict": ANSWER_TOKENS, "num_thread": 1}
    lines = [f"FROM {MODEL}", *(f"PARAMETER {name} {value}" for name, value in settings.items())]
    (home / "Modelfile").write_text("\n".join(lines))
    with serving([program, "serve"], environment, address):
        create = [program, "create", "small"]
        subprocess.run(create, cwd=home, env=environment, check=True, capture_output=True)
        yield address


@pytest.fixture(autouse=True)
def _pointed_at_the_server(url, setenv, config):
    config.write_text(f"max_tokens: {ANSWER_TOKENS}\n")
    setenv(OPENAI_BASE_URL=url, ANTHROPIC_BASE_URL=url)


@both
def test_a_prompt_longer_than_the_context_has_no_answer(runner):
    prompt = "total = price * count\n" * 190
    with pytest.raises(PromptTooLongError) as caught:
        choose_runner(runner, "small").ask("Judge it.", prompt, Verdicts, Deadline(300))
    assert caught.value.context_tokens in (CONTEXT_TOKENS, CONTEXT_TOKENS - 1)


@both
@pytest.mark.parametrize("lines", [1, 300])
def test_a_small_model_causes_no_crash_and_no_block(repo, runner, lines):
    repo.rule("money", "Money", "MUST NOT: use `float(`", "MUST NOT: use `eval(`", paths=["src/**"])
    repo.commit()
    repo.write({"src/a.py": "total = price * count\n" * lines})
    result = repo.run("impl-check", "--json", "--runner", runner, "--model", "small")
    assert (result.code, result.json["judge"]["calls"]) == (0, 1)
    assert result.json["status"] == "not_checked" or lines == 1
