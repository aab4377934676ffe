"""Changing one entry of `.actual/config.yaml`, while every other line stays as it was typed."""

from collections.abc import Collection

from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.yaml_entries import YamlEntries
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import decode
from actual_rules.system.repository import SETTINGS_FILE


def plan_setting(tree: WorkTree, key: str, value: object) -> Change:
    """`None` removes the entry. Comment lines inside the old entry end up above the new one."""
    before = tree.read(SETTINGS_FILE)
    try:
        entries = YamlEntries(decode(before or b""), "bad_config")
        typed = next((each for each in (key.title(), key.upper()) if each in entries), key)
        text = entries.replaced(typed, value, keep_comments=True)
    except ParseError as error:
        raise error.in_file(SETTINGS_FILE) from None
    text = text.replace("\n", "\r\n") if b"\r\n" in (before or b"") else text
    return Change(SETTINGS_FILE, before, text.encode() or None)


def plan_rejections(
    tree: WorkTree, before: Collection[str], after: Collection[str]
) -> list[Change]:
    """Record the proposals that the team has turned down."""
    return (
        [plan_setting(tree, "rejected", sorted(after) or None)] if set(before) != set(after) else []
    )
