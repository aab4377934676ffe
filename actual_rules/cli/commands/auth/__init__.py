"""`actual auth`, and `actual auth ...`"""

import click

from actual_rules.cli import options, output, runner_options
from actual_rules.cli.groups import PackageGroup


@click.command()
@runner_options.runner
@runner_options.model
@options.as_json
def _report(runner: str | None, model: str | None, as_json: bool) -> None:
    if click.get_current_context().invoked_subcommand:
        return
    from actual_rules.config.user import load_user_config
    from actual_rules.runners.choose import candidates, first_ready
    from actual_rules.runners.protocol import RunnerUnavailableError

    try:
        backend = first_ready(candidates(load_user_config(), runner, model))
    except RunnerUnavailableError as error:
        if as_json:
            output.as_json(_status(None, None, error.message))
        raise
    detail = backend.sign_in().detail
    if as_json:
        output.as_json(_status(backend.name, backend.model, detail))
        return
    output.line(("Runner: ", "bold"), backend.name)
    output.line(("Model:  ", "bold"), backend.model or "the client's own")
    output.line(("Status: ", "bold"), ("authenticated", "green"), f" ({detail})")


def _status(runner: str | None, model: str | None, detail: str) -> dict[str, object]:
    return {"signed_in": runner is not None, "runner": runner, "model": model, "detail": detail}


command = PackageGroup(
    "auth",
    __name__,
    "Report the runner's sign-in; `whoami` reports the platform's.",
    bare=_report,
)
