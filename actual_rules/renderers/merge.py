"""Putting our block into a context file, and taking it out, with every other byte kept."""

import re
from typing import NamedTuple

from actual_rules.parsing.managed import ManagedSection, adr_texts, find_sections

_BLANK_LINES = re.compile(r"(?:[ \t]*\r?\n)*+")


class Merged(NamedTuple):
    text: str
    notices: list[str]


def with_block(text: str, block: str) -> Merged:
    """`block`, which includes its markers, takes the place of the first section or is appended."""
    newline = newline_of(text)
    block = block.replace("\n", newline)
    sections = find_sections(text)
    if not sections:
        # A file without a final line end stays so, which lets removal restore it exactly.
        if not text.lstrip("\ufeff"):
            return Merged(text + block + newline, [])
        if text.endswith("\n"):
            return Merged(text + newline + block + newline, [])
        return Merged(text + newline * 2 + block, [])
    notices = [notice for section in sections if (notice := _notice(section))]
    for section in reversed(sections):
        parts = [_adr_text(section, newline), block if section is sections[0] else ""]
        text = _replace(text, section, (newline * 2).join(filter(None, parts)), newline)
    return Merged(text, notices)


def without_block(text: str) -> str:
    """The text less our own sections. Other tools' stay."""
    newline = newline_of(text)
    for section in reversed(find_sections(text)):
        if section.kind == "ours":
            text = _replace(text, section, _adr_text(section, newline), newline)
    return text


def text_of(data: bytes | None) -> str:
    """A context file's text. Bytes that are not UTF-8 survive the way back."""
    return (data or b"").decode(errors="surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def newline_of(text: str) -> str:
    return "\r\n" if text[: text.find("\n") + 1].endswith("\r\n") else "\n"


def _adr_text(section: ManagedSection, newline: str) -> str:
    """What a section holds that exists nowhere else."""
    if section.kind == "reference":
        return _BLANK_LINES.sub("", section.content, count=1).rstrip("\r\n")
    return (newline * 2).join(adr_texts(section.content))


def _notice(section: ManagedSection) -> str | None:
    if section.kind == "pointer":
        return "our block replaces the `actual-ai:adr-governance` block, which held no rules"
    if _adr_text(section, "\n"):
        return (
            "the text that was inside the markers now stands, unchanged, just above them; "
            "`actual rules import` can turn it into rules"
        )
    return None


def _replace(text: str, section: ManagedSection, new: str, newline: str) -> str:
    before, after = text[: section.start], text[section.end :]
    if new:
        return before + new + after
    if not after:
        return before.removesuffix(newline * 2)
    after = after.removeprefix(newline)
    if before.endswith(f"\n{newline}") and (not after or after.startswith(newline)):
        before = before.removesuffix(newline)
    return before + after
