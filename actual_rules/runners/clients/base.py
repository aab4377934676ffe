"""What the runners that run an agent's command-line client share."""

import os
import shutil
import tempfile
import threading
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from actual_rules.runners.backend import Backend, Completion, ModelRequest, SignIn
from actual_rules.runners.base_urls import find_base_url
from actual_rules.runners.clients.process import Finished, run_process
from actual_rules.runners.protocol import Deadline, RunnerError, RunnerUnavailableError

if TYPE_CHECKING:
    from actual_rules.model.user_config import UserConfig

_STATUS_SECONDS = 20
# With these a client would take itself for part of the session that started us.
_SESSION_VARIABLES = (
    "CLAUDECODE",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SESSION_ID",
    "CLAUDE_PROJECT_DIR",
    "CODEX_THREAD_ID",
    "CODEX_SESSION_ID",
)


class ClientBackend(Backend):
    """Runs its client in an empty folder, with the prompt on standard input."""

    programs: ClassVar[tuple[str, ...]]
    program_variable: ClassVar[str]
    client_key_variable: ClassVar[str]
    install_fix: ClassVar[str]
    status_arguments: ClassVar[tuple[str, ...]]

    def __init__(
        self, config: "UserConfig", model: str | None = None, *, as_host: bool = False
    ) -> None:
        """`as_host` is for a client that nobody chose: it signs in only as the host did."""
        super().__init__(config, model)
        self._as_host = as_host
        self._login: bool | None = None
        self._login_lock = threading.Lock()

    @abstractmethod
    def converse(self, request: ModelRequest, folder: Path) -> Completion:
        """Ask the client. `folder` is its working folder, and is deleted afterwards."""

    def is_logged_in(self, status: Finished) -> bool:
        return status.code == 0

    def complete(self, request: ModelRequest) -> Completion:
        if not self._has_key() and not self._has_login(request.deadline):
            raise RunnerUnavailableError(self._signed_out(), self.sign_in_fix)
        with tempfile.TemporaryDirectory(prefix="actual-", ignore_cleanup_errors=True) as folder:
            return self.converse(request, Path(folder))

    def sign_in(self) -> SignIn:
        try:
            program = self.program()
            if self._has_key():
                return SignIn(True, f"{program} has an API key")
            if self._has_login(Deadline(_STATUS_SECONDS)):
                return SignIn(True, f"{program} is signed in")
        except RunnerError as error:
            return SignIn(False, error.message, error.fix)
        return SignIn(False, self._signed_out(), self.sign_in_fix)

    @classmethod
    def program(cls) -> str:
        named = os.environ.get(cls.program_variable)
        for name in (named,) if named else cls.programs:
            # A relative entry in PATH would find a program of the repository's.
            if (found := shutil.which(name)) and (named or os.path.isabs(found)):
                return os.path.abspath(found)
        if named:
            message = f"{cls.program_variable} names {named}, which is not a program"
            raise RunnerUnavailableError(message, f"Correct or unset {cls.program_variable}.")
        raise RunnerUnavailableError(f"`{cls.programs[0]}` is not installed", cls.install_fix)

    def run(
        self,
        arguments: Sequence[str],
        stdin: str,
        folder: Path,
        deadline: Deadline,
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        """Run the client, with `env` added to its environment."""
        key = self._client_key(deadline)
        keyed = {self.client_key_variable: key} if key else {}
        return self._start(arguments, stdin, folder, deadline, {**keyed, **(env or {})})

    def _client_key(self, deadline: Deadline) -> str | None:
        """The client's own variable always counts, except that a host prefers its login.

        Any other key is only a fallback, so that a subscription is not passed over for it.
        """
        own = os.environ.get(self.client_key_variable) or None
        if own and not self._as_host:
            return own
        if not self._has_key() or self._has_login(deadline):
            return None
        return own or self._spare_key()

    def crashed(self, done: Finished) -> RunnerError:
        said = done.err.strip() or done.out.strip() or "no output"
        return self.failure(f"exit status {done.code}: {said}")

    def _has_key(self) -> bool:
        return bool(os.environ.get(self.client_key_variable) or self._spare_key())

    def _spare_key(self) -> str | None:
        """The provider's key, unless it belongs to a server that the client does not know of."""
        return None if self._as_host or find_base_url(self.provider, self.config) else self.key

    def _has_login(self, deadline: Deadline) -> bool:
        """Asked once, however many threads want to know."""
        with self._login_lock:
            if self._login is None:
                with tempfile.TemporaryDirectory(prefix="actual-") as folder:
                    status = self._start(self.status_arguments, "", Path(folder), deadline, {})
                self._login = self.is_logged_in(status)
            return self._login

    def _signed_out(self) -> str:
        return f"`{self.programs[0]}` is not signed in"

    def _start(
        self,
        arguments: Sequence[str],
        stdin: str,
        folder: Path,
        deadline: Deadline,
        env: Mapping[str, str],
    ) -> Finished:
        dropped = (*_SESSION_VARIABLES, self.client_key_variable)
        inherited = {name: value for name, value in os.environ.items() if name not in dropped}
        environment = {**inherited, **env, "ACTUAL_CLI_SUBPROCESS": "1", "PWD": str(folder)}
        command = [self.program(), *arguments]
        try:
            return run_process(command, stdin, str(folder), environment, deadline)
        except TimeoutError:
            raise self.timed_out(deadline) from None
        except OSError as error:
            message = f"cannot start {command[0]}: {error.strerror}"
            raise RunnerUnavailableError(message, self.install_fix) from None
