"""Finding the plan that Claude Code is about to show for approval."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

from actual_rules.hooks.wire import text_at
from actual_rules.model.errors import ActualError
from actual_rules.parsing.json_lines import objects_in
from actual_rules.system.files import read_text


def plan_of(envelope: Mapping[str, Any]) -> str:
    """The first that is not blank of: the plan itself, its file, the transcript's plan file."""
    if (plan := text_at(envelope.get("tool_input"), "plan")).strip():
        return plan
    for path in filter(None, _plan_files(envelope)):
        location = os.path.join(text_at(envelope, "cwd"), path)
        if os.path.isfile(location) and (plan := read_text(location)).strip():
            return plan
    raise ActualError("the hook's input holds no plan")


def _plan_files(envelope: Mapping[str, Any]) -> Iterator[str]:
    yield text_at(envelope.get("tool_input"), "planFilePath")
    if os.path.isfile(transcript := text_at(envelope, "transcript_path")):
        yield _from_transcript(transcript, text_at(envelope, "prompt_id"))


def _from_transcript(path: str, prompt_id: str) -> str:
    """The plan file attached after this prompt, or else the last one."""
    last, follows_prompt = "", False
    for entry in _entries(path):
        attachment = entry.get("attachment")
        if entry.get("type") == "user" and text_at(entry, "promptId"):
            follows_prompt = entry["promptId"] == prompt_id
        elif entry.get("type") == "attachment" and text_at(attachment, "type") == "plan_mode":
            exists = entry["attachment"].get("planExists") is not False
            if exists and (file := text_at(attachment, "planFilePath")):
                if follows_prompt:
                    return file
                last = file
    return last


def _entries(path: str) -> Iterator[dict[str, Any]]:
    with open(path, "rb") as file:
        yield from objects_in(
            line for line in file if b'"plan_mode"' in line or b'"promptId"' in line
        )
