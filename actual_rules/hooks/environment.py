"""The environment variables that hooks honour."""

import os
import sys
from contextlib import suppress

from actual_rules.briefing.brief import BriefLimits
from actual_rules.briefing.briefer import MAX_SESSION_CHARS
from actual_rules.model.errors import ActualError
from actual_rules.model.text import printable
from actual_rules.system.locations import user_config_file


def hooks_are_off() -> bool:
    """The second variable marks a client that `actual` itself started as a runner."""
    return _is_off("ACTUAL_PLAN_GATE") or os.environ.get("ACTUAL_CLI_SUBPROCESS") == "1"


def briefs_are_off() -> bool:
    return _is_off("ACTUAL_RULES_BRIEF")


def named_rules_dir() -> str | None:
    return os.environ.get("ACTUAL_RULES_DIR") or None


def brief_limits(root: str) -> BriefLimits:
    usual, floor = BriefLimits(), _number("MIN_SCORE")
    return BriefLimits(
        _count("LIMIT", usual.decisions),
        _count("RULES_PER_DECISION", usual.rules_per_decision),
        _count("MAX_CHARS", usual.max_chars),
        users_floor(root) if floor is None else floor,
    )


def users_floor(root: str) -> float | None:
    """A config that cannot be read is for `doctor` to report, and must not stop briefs."""
    try:
        if not os.path.exists(user_config_file()):
            return None
        from actual_rules.config.min_score import configured_min_score

        return configured_min_score(root)
    except ActualError as error:
        debug(error.message)
        return None


def max_session_chars() -> int:
    return _count("MAX_SESSION_CHARS", MAX_SESSION_CHARS)


def debug(message: str) -> None:
    if os.environ.get("ACTUAL_HOOK_DEBUG") and not _is_off("ACTUAL_HOOK_DEBUG"):
        with suppress(OSError, AttributeError):  # Stderr is full, or closed.
            sys.stderr.write(f"actual hook: {printable(message)}\n")


def debug_failure() -> None:
    """Report the exception that is being handled."""
    import traceback

    debug(traceback.format_exc())


def _is_off(name: str) -> bool:
    return os.environ.get(name, "").strip().lower() in ("off", "0", "false")


def _count(name: str, default: int) -> int:
    number = _number(name)
    return int(number) if number is not None and number >= 1 else default


def _number(name: str) -> float | None:
    """The variable, else the plugin's setting of that name. A bad value must not stop briefs."""
    for variable in (f"ACTUAL_RULES_BRIEF_{name}", f"CLAUDE_PLUGIN_OPTION_BRIEF_{name}"):
        if text := os.environ.get(variable):
            try:
                if abs(number := float(text)) < float("inf"):
                    return number
            except ValueError:
                debug(f"{variable} is not a number")
    return None
