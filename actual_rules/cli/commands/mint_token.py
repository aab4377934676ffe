"""`actual mint-token`"""

import json
import os

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import UsageError

_KEY_VARIABLE = "ACTUAL_SERVICE_ACCOUNT_KEY"
_MAX_KEY_BYTES = 64 * 1024


@click.command("mint-token")
@click.option(
    "--service-account-id",
    type=click.UUID,
    required=True,
    envvar="ACTUAL_SERVICE_ACCOUNT_ID",
    show_envvar=True,
    help="The service account.",
)
@click.option(
    "--kid",
    required=True,
    envvar="ACTUAL_SERVICE_ACCOUNT_KID",
    show_envvar=True,
    help="The id of its registered key.",
)
@click.option(
    "--key",
    "key_file",
    metavar="FILE",
    envvar=f"{_KEY_VARIABLE}_FILE",
    show_envvar=True,
    help=f"The private key's PEM file. Or put the PEM itself in {_KEY_VARIABLE}.",
)
@click.option(
    "--alg",
    type=click.Choice(["RS256", "ES256"], case_sensitive=False),
    help="Default: what the key is for.",
)
@click.option("--issuer", metavar="URL", help="The sign-in server. Env: ACTUAL_AUTH_URL.")
@click.option("--aud", help="The assertion's audience. Default: the issuer.")
@click.option("--scope", "scopes", multiple=True, help="A scope to ask for. Repeatable.")
@click.option(
    "--assertion-ttl-seconds",
    type=click.IntRange(0, 300),
    default=0,
    help="How long the signed assertion is good for. Default, and 0: 60.",
)
@options.as_json
def command(
    service_account_id: object,
    kid: str,
    key_file: str | None,
    alg: str | None,
    issuer: str | None,
    aud: str | None,
    scopes: tuple[str, ...],
    assertion_ttl_seconds: int,
    as_json: bool,
) -> None:
    """Print a short-lived platform token for a service account."""
    from actual_rules.platform.auth.service_account import ServiceAccount, mint_token

    account = ServiceAccount(str(service_account_id), kid, _private_key(key_file), alg)
    tokens = mint_token(
        account, issuer=issuer, audience=aud, scopes=scopes, assertion_seconds=assertion_ttl_seconds
    )
    fields = tokens.model_dump(exclude={"refresh_token"})
    fields["token_type"] = tokens.token_type or "Bearer"
    output.line(json.dumps(fields) if as_json else tokens.access_token)


def _private_key(key_file: str | None) -> bytes:
    fix = f"Pass `--key FILE`, or put the PEM text in {_KEY_VARIABLE}."
    if not key_file:
        if pem := os.environ.get(_KEY_VARIABLE):
            # CI settings often hold a key on one line.
            return os.fsencode(pem.replace("\\n", "\n"))
        raise UsageError("no private key was given", fix)
    # The error for a missing file would print its name.
    if "-----" in key_file or "\n" in key_file:
        raise UsageError("a key was given where the name of its file belongs", fix)
    # Not `read_bytes`: a pipe, as in `--key <(vault read ...)`, keeps the key off the disk.
    with open(key_file, "rb") as file:
        return file.read(_MAX_KEY_BYTES)
