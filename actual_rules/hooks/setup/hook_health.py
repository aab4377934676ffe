"""Whether each host in use will really run our hooks."""

import os
import shutil
from collections.abc import Callable, Iterator
from typing import Any

from actual_rules.agents.common.context import AGENTS_FILE
from actual_rules.hooks.environment import briefs_are_off, hooks_are_off
from actual_rules.hooks.setup.health import Health
from actual_rules.hooks.setup.install import hosts_in_use
from actual_rules.hooks.setup.settings_file import context_names, is_current, our_handlers
from actual_rules.hooks.setup.wiring import CLAUDE_LOCAL_FILE, GEMINI_FILE, WIRINGS, Wiring
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.parsing.json_edit import JsonText
from actual_rules.runners.codex_home import read_config
from actual_rules.system.files import read_text

_PLUGIN = "actual"
_REFERENCE_PLUGIN = "actual-cli"


def hook_health(rules: RuleSet) -> Iterator[Health]:
    hosts = hosts_in_use(rules.root)
    if not hosts:
        yield Health("note", "no coding agent was found", "Run `actual hooks install --host HOST`.")
    elif not shutil.which("actual"):
        message = "`actual` is not on PATH, so its hooks do nothing"
        yield Health("warning", message, "Install it with `uv tool install` or pipx.")
    if hooks_are_off():
        message = "ACTUAL_PLAN_GATE or ACTUAL_CLI_SUBPROCESS turns every hook off"
        yield Health("warning", message, "Unset the variable.")
    elif briefs_are_off():
        yield Health("warning", "ACTUAL_RULES_BRIEF turns briefs off", "Unset the variable.")
    for host in hosts:
        for found in _host_health(rules.root, WIRINGS[host]):
            yield found._replace(message=f"{WIRINGS[host].title}: {found.message}")


def _host_health(root: str, wiring: Wiring) -> Iterator[Health]:
    settings = {}
    for path in wiring.files:
        try:
            settings[path] = _settings(os.path.join(root, path))
            our_handlers(settings[path])
        except ParseError as error:
            yield Health("error", error.in_file(path).message, "Correct the file.")
            return
    hooked = [path for path in settings if our_handlers(settings[path])]
    if _PLUGIN in _plugins(root, wiring.host):
        yield Health("ok", "the plugin is enabled")
    elif not hooked:
        yield Health("warning", "hooks are not installed", _install(wiring.host))
        return
    for path in hooked:
        if is_current(settings[path], wiring):
            yield Health("ok", f"hooks are installed in {path}")
        else:
            yield Health("warning", f"the hooks in {path} are out of date", _install(wiring.host))
    yield from _PARTICULARS[wiring.host](root, hooked)


def _claude(root: str, hooked: list[str]) -> Iterator[Health]:
    plugins = _plugins(root, "claude")
    if CLAUDE_LOCAL_FILE not in hooked and _PLUGIN not in plugins:
        message = f"started in a subfolder, it runs only the hooks in {CLAUDE_LOCAL_FILE}"
        yield Health("warning", message, _install("claude"))
    if _REFERENCE_PLUGIN in plugins:
        message = f"the {_REFERENCE_PLUGIN} plugin is enabled too, so each gate runs twice"
        yield Health("warning", message, "Disable that plugin, or run `actual hooks uninstall`.")
    if _claude_setting(root, "disableAllHooks")[-1:] == [True]:
        yield Health("warning", "`disableAllHooks` is set", "Remove it from the settings.")


def _codex(root: str, hooked: list[str]) -> Iterator[Health]:
    project = _table(_table(read_config(), "projects"), root)
    if hooked and project.get("trust_level") != "trusted":
        message = "the project is not trusted, so its hooks are skipped silently"
        yield Health("warning", message, "Start codex here, trust it, and approve them in /hooks.")
    else:
        yield Health("note", "each hook runs only once approved", "Check them in /hooks.")


def _gemini(root: str, _hooked: list[str]) -> Iterator[Health]:
    if AGENTS_FILE not in context_names(_settings(os.path.join(root, GEMINI_FILE))):
        yield Health("warning", f"it does not read {AGENTS_FILE}", _install("gemini"))
    message = "started in a subfolder, or in a folder that is not trusted, it runs no hooks"
    yield Health("note", message, "Start it at the top of the repository.")


def _cursor(_root: str, _hooked: list[str]) -> Iterator[Health]:
    message = "untried; opened on a subfolder, it does not read the repository's hooks"
    yield Health("note", message, "Open the top of the repository.")


def _install(host: str) -> str:
    return f"Run `actual hooks install --host {host}`."


def _settings(path: str) -> JsonText:
    return JsonText(read_text(path) if os.path.exists(path) else "")


def _plugins(root: str, host: str) -> set[str]:
    """The names of the enabled plugins."""
    enabled: dict[str, Any] = {}
    if host == "claude":
        for each in _claude_setting(root, "enabledPlugins"):
            enabled.update(each if isinstance(each, dict) else {})
    elif host == "codex":
        plugins = _table(read_config(), "plugins")
        enabled = {name: _table(plugins, name).get("enabled") for name in plugins}
    return {name.partition("@")[0] for name in enabled if enabled[name]}


def _claude_setting(root: str, key: str) -> list[Any]:
    """A key's values in the user's, the project's and the local file; the last one wins."""
    home = os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")
    values = []
    for path in (os.path.join(home, "settings.json"), *WIRINGS["claude"].files):
        try:
            values.append(_settings(os.path.join(root, path)).get(key))
        except ParseError as error:
            raise error.in_file(path) from None
    return [value for value in values if value is not None]


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    value = parent.get(key)
    return value if isinstance(value, dict) else {}


_PARTICULARS: dict[str, Callable[[str, list[str]], Iterator[Health]]] = {
    "claude": _claude,
    "codex": _codex,
    "gemini": _gemini,
    "cursor": _cursor,
}
