"""`actual config path`"""

import click

from actual_rules.cli import options, output


@click.command("path")
@options.as_json
def command(as_json: bool) -> None:
    """Print where your settings are kept."""
    from actual_rules.config.user import ensure_user_config

    path = ensure_user_config()
    if as_json:
        output.as_json({"path": path})
    else:
        output.line(path)
