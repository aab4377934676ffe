"""`actual cache clear`"""

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted


@click.command("clear")
@options.as_json
def command(as_json: bool) -> None:
    """Delete every cached index, verdict and model list.

    Settings, sign-ins, session state and the audit log stay.
    """
    from actual_rules.config.user import drop_stored_caches
    from actual_rules.system.cache import clear_cache

    files, size = clear_cache()
    drop_stored_caches()
    if as_json:
        output.as_json({"files": files, "bytes": size})
    else:
        output.line(f"Cache cleared: {counted(files, 'file')}, {size:,} bytes")
