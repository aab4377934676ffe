"""Fixtures for every test: a home of its own, real git repositories and the real command."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.repo import Repo

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

_KEPT_VARIABLES = ("PATH", "TMPDIR", "LANG", "PYTEST_CURRENT_TEST", "SYSTEMROOT")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home and a bare environment, so no test sees a real key, config or cache."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name not in _KEPT_VARIABLES:
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")
    # Agent clients that happen to be on the machine must never be found.
    clients = ("claude", "codex", "gemini", "copilot", "opencode", "cursor-agent", "agent")
    for variable in ("CLAUDE_BINARY", "CODEX_BINARY", "CURSOR_BINARY"):
        monkeypatch.setenv(variable, str(folder / "no-such-client"))
    path = [
        entry
        for entry in os.environ["PATH"].split(os.pathsep)
        if os.path.exists(os.path.join(entry, "git"))
        or not any(os.path.exists(os.path.join(entry, client)) for client in clients)
    ]
    monkeypatch.setenv("PATH", os.pathsep.join(path))
    return folder


@pytest.fixture
def repo(tmp_path, home):
    """An empty git repository."""
    return Repo.create(tmp_path / "repo")
