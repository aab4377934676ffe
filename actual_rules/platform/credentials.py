"""Keeping a sign-in: the tokens in the system keyring if there is one, else in the file.

`credentials.yaml` always names the account, so that showing it unlocks nothing. The keyring
entry repeats the file's fields, so a token is never read apart from the server that issued it.
"""

import contextlib
import os
from datetime import UTC, datetime, timedelta
from typing import Literal

import yaml
from pydantic import BaseModel, Field, ValidationError

from actual_rules.model.errors import UsageError
from actual_rules.platform import servers
from actual_rules.platform.account import credentials_file, damaged, read_fields
from actual_rules.platform.errors import NotSignedInError
from actual_rules.system import locking
from actual_rules.system.files import OWNER_ONLY, write_private

KEYRING_SERVICE = "actual"
_RENEWAL_MARGIN = timedelta(seconds=60)
_LOCK_SECONDS = 60

SnapshotRepo = Literal["keyring", "file"]


class Credentials(BaseModel):
    access_token: str = Field(repr=False)
    refresh_token: str | None = Field(default=None, repr=False)
    token_type: str = "Bearer"
    expires_at: datetime | None = None
    scope: str | None = None
    organization_id: str
    member_id: str = ""
    email: str | None = None
    subject: str | None = None
    auth_url: str = Field(default_factory=lambda: servers.auth_server())
    api_url: str | None = None
    token_store: SnapshotRepo = "file"

    @property
    def due_for_renewal(self) -> bool:
        if self.expires_at is None:
            return False
        expiry = self.expires_at.replace(tzinfo=self.expires_at.tzinfo or UTC)
        return expiry <= datetime.now(UTC) + _RENEWAL_MARGIN


def chosen_store() -> SnapshotRepo:
    """Where a new sign-in goes. `keyring` falls back on the file unless the user insists."""
    choice = os.environ.get("ACTUAL_TOKEN_STORE", "").strip().lower() or "auto"
    if choice not in ("auto", "keyring", "file"):
        raise UsageError(f"ACTUAL_TOKEN_STORE must be auto, keyring or file, not `{choice}`")
    return "file" if choice == "file" else "keyring"


def locked() -> contextlib.AbstractContextManager[None]:
    """Hold off other processes that would change the credentials."""
    return locking.locked(credentials_file(), _LOCK_SECONDS)


def load() -> Credentials:
    fields = read_fields()
    try:
        if fields.get("token_store") == "keyring":
            return Credentials.model_validate_json(_read_keyring())
        # A copied or restored file has often lost its mode.
        with contextlib.suppress(OSError):
            os.chmod(credentials_file(), OWNER_ONLY)
        return Credentials.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(": ".join([*map(str, first["loc"]), first["msg"]])) from None


def save(credentials: Credentials) -> SnapshotRepo:
    """Store the credentials where they ask to be, if that works, and say where they went."""
    if credentials.token_store == "keyring" and not _write_keyring(credentials.model_dump_json()):
        if os.environ.get("ACTUAL_TOKEN_STORE", "").strip().lower() == "keyring":
            message = "ACTUAL_TOKEN_STORE asks for the system keyring, which is missing or locked"
            raise UsageError(message, "Unlock it, or unset the variable to use a private file.")
        credentials = credentials.model_copy(update={"token_store": "file"})
    hidden = {"access_token", "refresh_token"} if credentials.token_store == "keyring" else set()
    fields = credentials.model_dump(mode="json", exclude=hidden)
    if not hidden:
        _clear_keyring()
    write_private(
        credentials_file(), yaml.safe_dump(fields, sort_keys=False).encode(), durable=True
    )
    return credentials.token_store


def delete() -> None:
    _clear_keyring()
    with contextlib.suppress(FileNotFoundError):
        os.unlink(credentials_file())


# Keyring back ends raise their system's own exceptions, which share no base class.


def _read_keyring() -> str:
    import keyring

    with contextlib.suppress(Exception):
        if entry := keyring.get_password(KEYRING_SERVICE, credentials_file()):
            return entry
    raise NotSignedInError(
        "the system keyring is locked, missing, or no longer holds the sign-in",
        "Unlock the keyring, or run `actual login` again.",
    )


def _write_keyring(entry: str) -> bool:
    import keyring

    try:
        keyring.set_password(KEYRING_SERVICE, credentials_file(), entry)
        # A keyring that is switched off takes anything and keeps nothing.
        return _read_keyring() == entry
    except Exception:
        return False


def _clear_keyring() -> None:
    with contextlib.suppress(Exception):
        if read_fields().get("token_store") == "keyring":
            import keyring

            keyring.delete_password(KEYRING_SERVICE, credentials_file())
