"""Our entries in one host's settings file: finding, adding and removing them."""

from typing import Any

from actual_rules.agents.common.context import AGENTS_FILE
from actual_rules.hooks.setup.wiring import Wiring, is_ours
from actual_rules.model.errors import ParseError
from actual_rules.parsing.json_edit import JsonText, Location

_CONTEXT_NAMES = ("context", "fileName")
_GEMINI_DEFAULT = "GEMINI.md"
# Uninstalling must tell a name that we added from one that the team did.
_ADDED_NAME = f"Installing this added {AGENTS_FILE} to context.fileName; uninstalling removes it."


def our_handlers(settings: JsonText) -> list[Location]:
    found: list[Location] = []
    for event in _typed(settings, ("hooks",), dict):
        entries = settings.get("hooks", event)
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            group = settings.get("hooks", event, index, "hooks")
            if is_ours(entry):
                found.append(("hooks", event, index))
            elif isinstance(group, list):
                ours = (position for position, handler in enumerate(group) if is_ours(handler))
                found += (("hooks", event, index, "hooks", position) for position in ours)
    return found


def is_current(settings: JsonText, wiring: Wiring) -> bool:
    """Whether each event has one handler of ours. Its timeout and path are the user's to change."""
    found = [(at[1], settings.get(*at[:3], "matcher") or None) for at in our_handlers(settings)]
    wanted = [(each.event, each.matcher) for each in wiring.subscriptions]
    return len(found) == len(wanted) and all(each in found for each in wanted)


def add_hooks(settings: JsonText, wiring: Wiring) -> None:
    if not is_current(settings, wiring):
        remove_hooks(settings)
        if wiring.is_flat and settings.get("version") is None:
            settings.put(("version",), 1)
        for subscription in wiring.subscriptions:
            location = ("hooks", subscription.event)
            end = len(_typed(settings, location, list))
            settings.put((*location, end), wiring.entry(subscription))
    if wiring.host == "gemini" and AGENTS_FILE not in (names := context_names(settings)):
        settings.put(_CONTEXT_NAMES, [*names, AGENTS_FILE])
        settings.put((*our_handlers(settings)[0], "description"), _ADDED_NAME)


def remove_hooks(settings: JsonText) -> None:
    handlers = our_handlers(settings)
    added_name = any(settings.get(*at, "description") == _ADDED_NAME for at in handlers)
    for location in reversed(handlers):
        is_alone_in_group = location[3:] and len(settings.get(*location[:4])) == 1
        settings.remove(location[:3] if is_alone_in_group else location)
    if added_name and AGENTS_FILE in (names := context_names(settings)):
        if set(names) <= {_GEMINI_DEFAULT, AGENTS_FILE}:
            settings.remove(_CONTEXT_NAMES)
        else:
            settings.remove((*_CONTEXT_NAMES, names.index(AGENTS_FILE)))


def context_names(settings: JsonText) -> list[str]:
    """The names of the context files that Gemini loads."""
    name = _typed(settings, _CONTEXT_NAMES[:1], dict).get(_CONTEXT_NAMES[1])
    if isinstance(name, str):
        return [name]
    return list(_typed(settings, _CONTEXT_NAMES, list)) or [_GEMINI_DEFAULT]


def _typed(settings: JsonText, location: Location, kind: type) -> Any:
    value = settings.get(*location)
    if value is not None and not isinstance(value, kind):
        expected = "an object" if kind is dict else "a list"
        message = f"`{'.'.join(map(str, location))}` must be {expected}"
        raise ParseError("bad_json", settings.line_of(location), message)
    return value or kind()
