"""Our hooks in an agent's JSON settings: finding, adding and removing them."""

import os
from collections.abc import Mapping
from typing import Any

from actual_rules.agents.common.command import is_generated, is_ours, with_arguments
from actual_rules.agents.common.event import text_at
from actual_rules.agents.common.installer import HookFormat, Installer
from actual_rules.parsing.data.json_edit import JsonText, Location
from actual_rules.system.files import read_text


class JsonInstaller(Installer):
    """For a file with a list of entries under `hooks` for each event. `required` goes beside it."""

    def __init__(self, agent: HookFormat, required: Mapping[str, Any] = {}) -> None:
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

    def hooks(self, text: str) -> dict[str, bool]:
        settings = JsonText(text)
        return {str(at[1]): self._is_as_written(settings, at) for at in our_handlers(settings)}

    def is_current(self, text: str) -> bool:
        """Whether each event has one handler of ours. Its timeout and launcher are the user's."""
        settings, agent = JsonText(text), self._agent
        found = [
            (at[1], settings.get(*at[:3], "matcher") or None)
            if self._is_as_written(settings, at) or not is_generated(_command_of(settings.get(*at)))
            else None
            for at in our_handlers(settings)
        ]
        wanted = [(event, agent.matcher(kind)) for event, kind in agent.events.items()]
        return len(found) == len(wanted) and all(each in found for each in wanted)

    def add(self, settings: JsonText) -> None:
        if self.is_current(settings.text):
            return
        custom = _custom_command(settings)
        self.remove(settings)
        for key, value in self._required.items():
            if settings.get(key) is None:
                settings.put((key,), value)
        for event in self._agent.events:
            commands = self._agent.hook_commands(event)
            if custom:
                arguments = self._agent.hook_arguments(event)
                commands[next(iter(commands))] = with_arguments(custom, arguments)
            end = len(settings.container(("hooks", event), list))
            settings.put(("hooks", event, end), self._agent.hook_entry(event, commands))

    def remove(self, settings: JsonText) -> None:
        for location in reversed(our_handlers(settings)):
            is_alone_in_group = location[3:] and len(settings.get(*location[:4])) == 1
            settings.remove(location[:3] if is_alone_in_group else location)

    def _is_as_written(self, settings: JsonText, at: Location) -> bool:
        event = str(at[1])
        commands = self._agent.hook_commands(event) if event in self._agent.events else {}
        return bool(commands) and all(settings.get(*at, key) == commands[key] for key in commands)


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


def _custom_command(settings: JsonText) -> str | None:
    """The way that a team starts `actual`, such as `uv run`, if all its hooks share one."""
    commands = [_command_of(settings.get(*at)) for at in our_handlers(settings)]
    spellings = {with_arguments(command, "AGENT") for command in commands}
    is_shared = len(spellings) == 1 < len(commands) and not is_generated(commands[0])
    return commands[0] if is_shared else None


def _command_of(handler: object) -> str:
    return text_at(handler, "command") or text_at(handler, "bash")
