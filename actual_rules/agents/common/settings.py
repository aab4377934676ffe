"""Our hooks in an agent's JSON settings: finding, adding and removing them."""

import os
from collections.abc import Mapping
from typing import Any

from actual_rules.agents.common.agent import Agent, Installer
from actual_rules.agents.common.command import hook_command, is_ours
from actual_rules.agents.common.event import text_at
from actual_rules.parsing.json_edit import JsonText, Location
from actual_rules.system.files import read_text


class JsonInstaller(Installer):
    """For a file with a list of entries under `hooks` for each event. `required` goes beside it."""

    def __init__(self, agent: Agent, required: Mapping[str, Any] = {}) -> None:
        self._agent, self._required = agent, required

    def added(self, text: str) -> str:
        settings = JsonText(text)
        self.add(settings)
        return settings.text

    def removed(self, text: str) -> str | None:
        settings = JsonText(text)
        if not our_handlers(settings):
            return text
        self.remove(settings)
        has_comments = "/" in settings.text
        return (
            None if settings.get() in ({}, self._required) and not has_comments else settings.text
        )

    def commands(self, text: str) -> list[tuple[str, str]]:
        settings = JsonText(text)
        return [(str(at[1]), _command_of(settings.get(*at))) for at in our_handlers(settings)]

    def is_current(self, text: str) -> bool:
        """Whether each event has one handler of ours. Its timeout and path are the user's."""
        settings, agent = JsonText(text), self._agent
        found = [(at[1], settings.get(*at[:3], "matcher") or None) for at in our_handlers(settings)]
        wanted = [(event, agent.matcher(kind)) for event, kind in agent.events.items()]
        return len(found) == len(wanted) and all(each in found for each in wanted)

    def add(self, settings: JsonText) -> None:
        if self.is_current(settings.text):
            return
        self.remove(settings)
        for key, value in self._required.items():
            if settings.get(key) is None:
                settings.put((key,), value)
        for event in self._agent.events:
            end = len(settings.container(("hooks", event), list))
            entry = self._agent.hook_entry(event, hook_command(self._agent))
            settings.put(("hooks", event, end), entry)

    def remove(self, settings: JsonText) -> None:
        for location in reversed(our_handlers(settings)):
            is_alone_in_group = location[3:] and len(settings.get(*location[:4])) == 1
            settings.remove(location[:3] if is_alone_in_group else location)


def our_handlers(settings: JsonText) -> list[Location]:
    """An entry in an event's list is a handler, or a group of them."""
    found: list[Location] = []
    for event in settings.container(("hooks",), dict):
        entries = settings.get("hooks", event)
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            group = settings.get("hooks", event, index, "hooks")
            if is_ours(_command_of(entry)):
                found.append(("hooks", event, index))
            elif isinstance(group, list):
                ours = (at for at, handler in enumerate(group) if is_ours(_command_of(handler)))
                found += (("hooks", event, index, "hooks", at) for at in ours)
    return found


def read_settings(path: str) -> JsonText:
    return JsonText(read_text(path) if os.path.exists(path) else "")


def _command_of(handler: object) -> str:
    return text_at(handler, "command") or text_at(handler, "bash")
