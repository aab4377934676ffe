"""Who is signed in, from `credentials.yaml` alone: no network and no keyring."""

import os
from typing import NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.platform.errors import NotSignedInError
from actual_rules.system.files import read_text
from actual_rules.system.locations import config_directory

MAX_CREDENTIALS_BYTES = 64 * 1024


class Account(NamedTuple):
    organization_id: str
    member_id: str
    email: str | None
    subject: str | None
    scope: str | None

    @property
    def name(self) -> str:
        return self.email or self.subject or self.member_id


def credentials_file() -> str:
    return os.path.join(config_directory(), "credentials.yaml")


def has_credentials() -> bool:
    return os.path.exists(credentials_file())


def signed_in_account() -> Account | None:
    """The account, or `None` when there are no usable credentials; `read_account` says why."""
    try:
        return read_account()
    except NotSignedInError:
        return None


def read_account() -> Account:
    fields = read_fields()
    details = map(fields.get, ("email", "subject", "scope"))
    return Account(fields["organization_id"], fields.get("member_id", ""), *details)


def read_fields() -> dict[str, str]:
    """The entries of the credentials file that have a value."""
    if not has_credentials():
        raise NotSignedInError
    from actual_rules.parsing.data.yaml_text import parse_yaml

    try:
        value = parse_yaml(read_text(credentials_file(), MAX_CREDENTIALS_BYTES), "yaml").value
    except ParseError as error:
        raise damaged(f"line {error.line}: {error.message}") from None
    except OSError as error:
        raise damaged(str(error.strerror)) from None
    entries = value.items() if isinstance(value, dict) else ()
    fields = {key: text for key, text in entries if text and isinstance(text, str)}
    if "organization_id" not in fields:
        raise damaged("it names no `organization_id`")
    return fields


def damaged(reason: str) -> NotSignedInError:
    return NotSignedInError(
        f"cannot use {credentials_file()}: {reason}",
        "Run `actual login` to replace it, or `actual logout` to delete it.",
    )
