"""The real agent clients, as `scripts/install-clients` pins them, run against a scripted model.

    @needs_client("claude")
    def test_it(repo):
        with ScriptedModel(call("Bash", command="cat a.py")) as model:
            result = run_client("claude", "-p", "go", model=model, cwd=repo.root)

A client gets the test's own empty home, none of the machine's variables and, where `unshare` is
allowed, no network but the model. Its hooks find this project's `actual` on PATH, and that finds
these clients as runners.
"""

import contextlib
import functools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.repo import ACTUAL, PROJECT, Result
from tests.support.scripted_model import KEY

PROGRAMS = PROJECT / "tests/clients/node_modules/.bin"
TOOLS = PROJECT / "tests/clients/tools"
_UNSHARE = ("unshare", "--map-root-user", "--net")
_LOOPBACK_ONLY = (sys.executable, "-IS", str(Path(__file__).with_name("loopback_only.py")))
# Looked up before any test narrows PATH.
_NODE = shutil.which("node")
_GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
}
_OPENCODE_DOWNLOADS = ("MODELS_FETCH", "AUTOUPDATE", "LSP_DOWNLOAD", "DEFAULT_PLUGINS")
_CODEX_SETTINGS = """\
model_provider = "scripted"
analytics.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
wire_api = "responses"
env_key = "CODEX_API_KEY"
request_max_retries = 0
stream_max_retries = 0
"""


def needs_client(name):
    """Skip a test unless the client with this program is installed."""
    missing = not (_NODE and (PROGRAMS / name).exists())
    return pytest.mark.skipif(missing, reason=f"{name} is missing: run scripts/install-clients")


def find_program(name):
    """A program that `scripts/install-clients` fetched, else the machine's."""
    folders = os.pathsep.join(str(TOOLS / each) for each in ("powershell", "bin"))
    return shutil.which(name, path=folders) or shutil.which(name)


def run_client(name, *arguments, **options):
    """Run a client; the options are those of `run_confined`."""
    return run_confined(PROGRAMS / name, *arguments, **options)


def run_confined(*command, model, cwd, stdin="", env=None, timeout=120):
    """Run any program as a client is run. `env` adds variables, and removes those set to `None`."""
    variables = {**client_environment(model), **(env or {})}
    ours, theirs = socket.socketpair()
    confined = (*_UNSHARE, *_LOOPBACK_ONLY, theirs.fileno(), model.port) if can_confine() else ()
    with ours, contextlib.ExitStack() as stack:
        with theirs:
            process = subprocess.Popen(
                [str(part) for part in (*confined, *command)],
                cwd=cwd,
                env={name: str(value) for name, value in variables.items() if value is not None},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                pass_fds=[theirs.fileno()] if confined else [],
                start_new_session=True,
            )
        stack.enter_context(process)
        stack.callback(_kill_group, process.pid)
        for descriptor in socket.recv_fds(ours, 1, 1)[1]:
            stack.enter_context(model.serving(socket.socket(fileno=descriptor)))
        out, err = process.communicate(stdin, timeout)
    return Result(process.returncode, out, err)


def client_environment(model):
    """The whole environment of a client. This also points the home's settings at the model."""
    home = Path(os.environ["HOME"])
    assert "PYTEST_CURRENT_TEST" in os.environ, "only a test has a home of its own"
    _write_settings(home, model.url)
    provider = {"baseURL": f"{model.url}/v1", "apiKey": KEY}
    opencode = {"provider": {"anthropic": {"options": provider}}, "permission": "allow"}
    folders = [Path(ACTUAL).parent, PROGRAMS, home / "bin", os.environ["PATH"]]
    return {
        **{name: value for name, value in os.environ.items() if name.startswith("GIT_")},
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "PATH": os.pathsep.join(map(str, folders)),
        "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        "ANTHROPIC_BASE_URL": model.url,
        "ANTHROPIC_API_KEY": KEY,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CODEX_API_KEY": KEY,
        "CURSOR_BINARY": str(home / "no-such-client"),
        "GOOGLE_GEMINI_BASE_URL": model.url,
        "GEMINI_API_KEY": KEY,
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
        "COPILOT_OFFLINE": "true",
        "COPILOT_ALLOW_ALL": "true",  # This also trusts the folder.
        "COPILOT_PROVIDER_TYPE": "anthropic",
        "COPILOT_PROVIDER_BASE_URL": model.url,
        "COPILOT_PROVIDER_API_KEY": KEY,
        "COPILOT_MODEL": "claude-sonnet-4.5",
        "OPENCODE_CONFIG_CONTENT": json.dumps(opencode),
        **{f"OPENCODE_DISABLE_{each}": "1" for each in _OPENCODE_DOWNLOADS},
        "npm_config_offline": "true",
    }


@functools.cache
def can_confine():
    if not shutil.which("unshare"):
        return False
    return subprocess.run([*_UNSHARE, "true"], capture_output=True).returncode == 0


def _write_settings(home, url):
    """What a test or a client has written there stays, except for the model's address."""
    for folder in (".codex", ".gemini", "bin"):
        (home / folder).mkdir(exist_ok=True)
    if _NODE and not (home / "bin/node").exists():
        (home / "bin/node").symlink_to(_NODE)
    if not (gemini := home / ".gemini/settings.json").exists():
        gemini.write_text(json.dumps(_GEMINI_SETTINGS))
    codex = home / ".codex/config.toml"
    text = codex.read_text() if codex.exists() else _CODEX_SETTINGS.format(url=url)
    codex.write_text(re.sub(r"http://127\.0\.0\.1:\d+", url, text))


def _kill_group(leader):
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
