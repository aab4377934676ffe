"""A user's own settings. A repository can never set any of them."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)

from actual_rules.model.addresses import DEFAULT_API_URL
from actual_rules.model.runners import RUNNERS


def _split_commas(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [part.strip() for part in value.split(",") if part.strip()]


def _known_runner(name: str) -> str:
    if name not in RUNNERS:
        raise ValueError(f"expected one of {', '.join(map(repr, RUNNERS))}")
    return name


_Names = Annotated[list[str], BeforeValidator(_split_commas)]


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value not in (None, "")}


class Telemetry(_Settings):
    """Accepted so that existing files load. Nothing is ever sent."""

    enabled: bool = False
    otlp_logs_endpoint: str | None = None
    otlp_file: str | None = None


class UpdateCheck(_Settings):
    """Accepted so that existing files load. No update is ever looked for."""

    enabled: bool = False


class RepoScope(_Settings):
    """The advisor's pinned repository; with neither field, the whole organisation."""

    repo_unique_id: str | None = None
    qualified_name: str | None = None


class UserConfig(_Settings):
    runner: Annotated[str, AfterValidator(_known_runner)] | None = None
    model: str | None = Field(None, validation_alias=AliasChoices("model", "cursor_model"))
    anthropic_api_key: SecretStr | None = None
    openai_api_key: SecretStr | None = None
    cursor_api_key: SecretStr | None = None
    anthropic_base_url: str | None = None
    openai_base_url: str | None = None
    api_url: str = DEFAULT_API_URL

    batch_size: PositiveInt = 15
    concurrency: PositiveInt = 10
    invocation_timeout_secs: PositiveInt = 600
    max_turns: PositiveInt = 10
    max_tokens: PositiveInt = 16384
    max_budget_usd: Annotated[FiniteFloat, Field(gt=0)] | None = None

    output_format: Literal["claude-md", "agents-md", "cursor-rules"] | None = None
    include_categories: _Names | None = None
    exclude_categories: _Names | None = None
    include_general: bool | None = None
    max_per_framework: PositiveInt | None = None
    rules_min_score: FiniteFloat | None = None

    telemetry: Telemetry = Telemetry()
    update_check: UpdateCheck = UpdateCheck()

    # Keyed by `repository_key`.
    rejected_adrs: dict[str, list[str]] = {}
    sticky_repo_scope: dict[str, RepoScope] = {}
    rules_min_score_by_repo: dict[str, FiniteFloat] = {}
