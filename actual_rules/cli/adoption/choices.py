"""What adr-bot's flags and the user's config say to call, and telling the user beforehand."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.cli.runner_options import ready_model
from actual_rules.config.team import load_settings
from actual_rules.config.user import load_user_config
from actual_rules.model.user_config import UserConfig

if TYPE_CHECKING:
    from actual_rules.adoption.tailoring.model_tailor import ModelTailor

_WITHOUT_A_MODEL = "Rules keep their wording, and checks are drafted without one."


class Flags(NamedTuple):
    dry_run: bool
    full: bool
    force: bool
    reset_rejections: bool
    projects: tuple[str, ...]
    runner: str | None
    model: str | None
    api_url: str | None
    no_tailor: bool
    max_budget_usd: float | None
    targets: tuple[str, ...]
    no_tui: bool
    verbose: bool
    show_errors: bool
    repo: str | None
    as_json: bool

    @property
    def asks(self) -> bool:
        return not (self.force or self.dry_run)


class Setup(NamedTuple):
    tailor: "ModelTailor | None"
    bank_url: str | None
    targets: Sequence[str]
    announcements: list[str]


def set_up(flags: Flags, root: str, progress: Callable[[str], None]) -> Setup:
    config = load_user_config()
    tailor, announcements = _tailor(flags, config, progress)
    bank_url = flags.api_url or (config.api_url if "api_url" in config.model_fields_set else None)
    if bank_url:
        from actual_rules.platform.servers import secure_url

        sent = "the projects' names, paths, languages and frameworks"
        announcements.append(f"The ADR bank at {secure_url(bank_url)} will be sent {sent}.")
    # The team's choice of targets outranks one person's default.
    personal = config.output_format if load_settings(root).targets is None else None
    return Setup(tailor, bank_url, flags.targets or ([personal] if personal else []), announcements)


def _tailor(
    flags: Flags, config: UserConfig, progress: Callable[[str], None]
) -> "tuple[ModelTailor | None, list[str]]":
    budget = config.max_budget_usd if flags.max_budget_usd is None else flags.max_budget_usd
    if flags.no_tailor or budget == 0:
        why = "--no-tailor" if flags.no_tailor else "the budget is 0"
        return None, [f"No model will be called ({why}). {_WITHOUT_A_MODEL}"]
    if not (calls := ready_model(flags.runner, flags.model, budget)):
        why = "no runner is ready; see `actual runners`"
        return None, [f"No model will be called ({why}). {_WITHOUT_A_MODEL}"]
    from actual_rules.adoption.tailoring.model_tailor import ModelTailor

    runner = calls.runner
    announcements = [
        f"A model will be called: {runner.model or 'its default'}, through {runner.name}. It is "
        "sent the analysis, rules and short excerpts of source code. --no-tailor skips this."
    ]
    if budget is not None and not runner.reports_cost:
        announcements.append(
            f"{runner.name} reports no cost, so the budget of ${budget:g} cannot be enforced."
        )
    return ModelTailor(calls, progress), announcements
