"""`doctor`: every part of a set-up, examined without changing any."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator

from actual_rules.config.team import load_settings
from actual_rules.config.user import load_user_config
from actual_rules.gates.cost import turn_cost
from actual_rules.hooks.setup.health import Health, hook_health
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.validate import validate
from actual_rules.model.errors import ActualError
from actual_rules.model.text import counted
from actual_rules.renderers.sync import plan_sync
from actual_rules.runners.readiness import survey
from actual_rules.system.locations import user_config_file
from actual_rules.system.repository import SETTINGS_FILE

_MAX_LISTED = 5


def examine(rules: RuleSet) -> dict[str, list[Health]]:
    """Each area's findings. One area's failure is a finding, and the others are still examined."""
    return {area: _findings(examination, rules) for area, examination in _AREAS.items()}


def _findings(examination: Callable[[RuleSet], Iterable[Health]], rules: RuleSet) -> list[Health]:
    found: list[Health] = []
    try:
        found += examination(rules)
    except ActualError as error:
        found.append(Health("error", error.message, error.fix or "Correct that file or setting."))
    except OSError as error:
        found.append(Health("error", str(error), "Check the file's permissions."))
    return found


def _config(rules: RuleSet) -> Iterator[Health]:
    path = user_config_file()
    if not os.path.exists(path):
        yield Health("ok", "no personal config, so the defaults apply")
    else:
        load_user_config()
        if os.name == "posix" and os.stat(path).st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            yield Health("warning", f"others can read {path}", f"chmod 600 {path}")
        else:
            yield Health("ok", path)
    load_settings(rules.root)
    if os.path.exists(os.path.join(rules.root, SETTINGS_FILE)):
        yield Health("ok", SETTINGS_FILE)


def _runners(_rules: RuleSet) -> Iterator[Health]:
    config = load_user_config()
    runners = survey(config)
    if selected := next((each for each in runners if each.selected), None):
        yield Health("ok", f"{selected.runner}: {selected.detail}")
    elif named := next((each for each in runners if each.runner == config.runner), None):
        yield Health("error", f"{named.runner} is your runner, but: {named.detail}", named.fix)
    else:
        message = "none is ready, so no model judges, ranks or tailors; all else works"
        yield Health("note", message, "`actual runners` shows what each one needs.")


def _judge(rules: RuleSet) -> Iterator[Health]:
    if rules.settings.gates.judge == "off":
        yield Health("ok", "switched off, so hooks call no model")
    elif cost := turn_cost(rules):
        yield Health("ok", str(cost))
    else:
        yield Health("ok", "there is no commit to estimate its cost from")


def _rules(rules: RuleSet) -> Iterator[Health]:
    result = validate(rules)
    errors = [each for each in result.diagnostics if each.severity == "error"]
    for error in errors[:_MAX_LISTED]:
        yield Health("error", f"{error.path}:{error.line}: {error.message}", error.help)
    see_all = "Run `actual rules validate`."
    if errors[_MAX_LISTED:]:
        yield Health("error", counted(len(errors) - _MAX_LISTED, "more error"), see_all)
    if warnings := result.count("warning"):
        yield Health("warning", counted(warnings, "warning"), see_all)
    if result.documents:
        yield Health(
            "ok", f"{counted(result.documents, 'document')}, {counted(result.rules, 'rule')}"
        )
    elif not errors:
        yield Health("warning", "there are no rule documents", "Run `actual adr-bot`.")


def _context_files(rules: RuleSet) -> Iterator[Health]:
    if rules.errors:
        yield Health("note", "not compared, since a rule file cannot be loaded")
        return
    plan = plan_sync(rules)
    for file in plan.files:
        if file.fault:
            yield Health("error", file.fault.message, file.fault.fix or "Correct the file.")
    if paths := [change.path for change in plan.changes]:
        more = f" and {len(paths) - _MAX_LISTED} more" if paths[_MAX_LISTED:] else ""
        message = f"stale or missing: {', '.join(paths[:_MAX_LISTED])}{more}"
        yield Health("warning", message, "Run `actual sync`.")
    elif not any(file.fault for file in plan.files):
        current = sum(file.state == "current" for file in plan.files)
        yield Health("ok", f"{counted(current, 'file')} up to date")


_AREAS: dict[str, Callable[[RuleSet], Iterable[Health]]] = {
    "config": _config,
    "runners": _runners,
    "rules": _rules,
    "judge": _judge,
    "context files": _context_files,
    "hooks": hook_health,
}
