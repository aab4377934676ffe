"""`actual config show`"""

import click

from actual_rules.cli import options, output


@click.command("show")
@options.as_json
def command(as_json: bool) -> None:
    """Print your settings, defaults included and keys redacted."""
    import yaml

    from actual_rules.config.user import ensure_user_config, load_user_config
    from actual_rules.config.user_settings import shown_settings

    ensure_user_config()
    settings = shown_settings(load_user_config())
    if as_json:
        output.as_json(settings)
    else:
        output.line(yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).rstrip("\n"))
