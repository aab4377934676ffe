"""`actual logout`"""

import click

from actual_rules.cli import output
from actual_rules.platform.account import has_credentials


@click.command("logout")
def command() -> None:
    """Sign out of the hosted platform and delete the credentials."""
    if not has_credentials():
        output.line("Not signed in to Actual AI")
        return
    from actual_rules.platform.auth.sign_in import sign_out

    if reason := sign_out():
        output.warning(f"the tokens were deleted here, but not revoked: {reason}")
    output.line("Signed out")
