"""`actual models`"""

import click

from actual_rules.cli import options, output


@click.command("models")
@click.option("--no-fetch", is_flag=True, help="Ask no provider for its list.")
@options.as_json
def command(no_fetch: bool, as_json: bool) -> None:
    """List model names by runner.

    A provider that has a key or a base URL is asked for its own list, at most once a day.
    """
    from actual_rules.config.user import load_user_config
    from actual_rules.runners.catalog import list_offers

    offers = list_offers(load_user_config(), fetch=not no_fetch)
    if as_json:
        output.as_json({"runners": [offer._asdict() for offer in offers]})
        return
    for offer in offers:
        output.line((offer.runner, "bold"))
        for model in (*offer.known, *offer.live):
            output.line(f"  {model}", (" (default)" if model == offer.default else "", "green"))
        if offer.error:
            output.warning(f"the provider's list is left out: {offer.error}")
    output.line("\nA runner that is named with --runner or in the config takes any model name.")
