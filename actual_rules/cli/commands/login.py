"""`actual login`"""

import sys
from functools import partial

import click

from actual_rules.cli import output


@click.command("login")
@click.option("--org", metavar="ID", help="The organisation, if you belong to several.")
@click.option("--api-url", metavar="URL", help="The sign-in server. Env: ACTUAL_AUTH_URL.")
@click.option("--no-browser", is_flag=True, help="Print the address instead of opening it.")
@click.option("--device", is_flag=True, help="Approve a short code on another device.")
def command(org: str | None, api_url: str | None, no_browser: bool, device: bool) -> None:
    """Sign in to the hosted platform. Nothing local needs this."""
    from actual_rules.platform.account import credentials_file, read_account
    from actual_rules.platform.auth import browser_flow, device_flow
    from actual_rules.platform.auth.sign_in import sign_in

    if device:
        store = sign_in(api_url, partial(device_flow.authorize, show=_show_code))
    else:
        show = _show_address if no_browser else _open_browser
        store = sign_in(api_url, partial(browser_flow.authorize, organization=org, show=show))
    account = read_account()
    output.line(("Signed in", "bold green"), f" as {account.name} ({account.organization_id})")
    if org and org.lower() != account.organization_id.lower():
        output.warning(f"the server chose organisation {account.organization_id}, not {org}")
    if store == "file":
        output.note(f"the tokens are in {credentials_file()}, which only you can read")


def _show_code(url: str, code: str) -> None:
    _show_address(url)
    output.line("Code: ", (code, "bold"))
    sys.stdout.flush()


def _show_address(url: str) -> None:
    output.line("To sign in, open:\n", url)
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    _show_address(url)
    # Some browser commands return only when their window closes.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
