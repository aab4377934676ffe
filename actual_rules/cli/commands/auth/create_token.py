"""`actual auth create-token`"""

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import UsageError


@click.command("create-token")
@click.option("--name", required=True, help="What the token is for, such as `ci`.")
@click.option("--scopes", required=True, help="Its scopes, separated by commas or spaces.")
@click.option("--api-url", metavar="URL", help="The platform's API. Env: ACTUAL_API_URL.")
@options.as_json
def command(name: str, scopes: str, api_url: str | None, as_json: bool) -> None:
    """Create a scoped platform token for CI or an agent."""
    wanted = scopes.replace(",", " ").split()
    if not wanted or not name.strip():
        raise UsageError("a token needs a name and a scope", "Try `--name ci --scopes adr:query`.")
    from actual_rules.platform.auth.scoped_tokens import create_token

    created = create_token(name.strip(), wanted, api_url)
    if as_json:
        output.as_json(created.model_dump())
    else:
        output.line(created.token)
    output.note("the token is shown only this once; give it to its user as ACTUAL_TOKEN")
