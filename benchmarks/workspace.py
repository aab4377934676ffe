"""A fixture written out as a git repository, with a home folder of its own."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from benchmarks.fixtures.checkouts import Checkout, typical_file
from benchmarks.fixtures.content import ANSWER, PROBE, Files, Size, application, coined, sources
from benchmarks.fixtures.installed import installed_source
from benchmarks.fixtures.layered import layered_python, layered_typescript
from benchmarks.tools import command_of

Fixture = Callable[[Size], Files] | Checkout

_QUIET = {
    "CI": "1",
    "DO_NOT_TRACK": "1",
    "AGNIX_TELEMETRY": "0",
    "ARCHGATE_TELEMETRY": "0",
    "APM_E2E_TESTS": "1",
    "GIT_CONFIG_NOSYSTEM": "1",
    "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
}
_WITH_CODE = (application, installed_source, layered_python, layered_typescript)
_AGENT_CLIENTS = ("CLAUDE_BINARY", "CODEX_BINARY", "CURSOR_BINARY")


class Workspace:
    def __init__(self, folder: Path, fixture: Fixture, size: Size) -> None:
        self.root, self.home, self.size = folder / "repo", folder / "home", size
        self.session = 0  # Counts the runs, so that each is a new session's first.
        self.home.mkdir(parents=True)
        self.root.mkdir()
        self.probe = typical_file(size.checkout) if size.checkout else PROBE
        if isinstance(fixture, Checkout):
            self._clone(fixture)
        else:
            for name, text in chain(fixture(size), () if fixture in _WITH_CODE else sources(size)):
                self.write(name, text)
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Start")

    def _clone(self, checkout: Checkout) -> None:
        self.git("clone", "-q", "--shared", self.size.checkout, ".")
        for tool, *arguments in map(shlex.split, checkout.commands):
            if program := command_of(tool):
                subprocess.run(
                    [*program, *arguments],
                    cwd=self.root,
                    env=self.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    check=True,
                )

    @property
    def environment(self) -> dict[str, str]:
        """No key, config or agent client of the user's is within reach."""
        return {
            **_QUIET,
            **dict.fromkeys(_AGENT_CLIENTS, str(self.home / "absent")),
            "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]),
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "CLAUDE_PROJECT_DIR": str(self.root),
            "CLAUDE_PLUGIN_ROOT": str(self.home / "plugin"),
        }

    def fill(self, template: str) -> str:
        """Replace the `$names` that jobs use in commands, inputs and expectations."""
        values = {
            "$root": str(self.root),
            "$home": str(self.home),
            "$session": f"session-{self.session}",
            "$probe": self.probe,
            "$answer": ANSWER,
            "$last": coined(self.size.documents - 1),
            "$documents": str(self.size.documents),
        }
        for name, value in values.items():
            template = template.replace(name, value)
        return template

    def write(self, name: str, text: str, mode: str = "w") -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)

    def holds(self, pattern: str, text: str) -> bool:
        """Whether any file that a glob matches has the text."""
        return any(text in path.read_text(encoding="utf-8") for path in self.root.glob(pattern))

    def restore(self) -> None:
        """Undo what any command has written in the repository."""
        self.git("reset", "-q", "--hard")
        self.git("clean", "-qfdx")

    def forget(self) -> None:
        """Drop every cache and all state."""
        shutil.rmtree(self.home)
        self.home.mkdir()

    def git(self, *arguments: str) -> None:
        settings = ("user.name=Bench", "user.email=bench@example.com", "gc.auto=0")
        options = chain.from_iterable(("-c", setting) for setting in settings)
        subprocess.run(
            ["git", *options, *arguments], cwd=self.root, env=self.environment, check=True
        )
