"""What is left of a source once its document is the only copy."""

import os
import re

from actual_rules.importing.sources.files import place_of
from actual_rules.importing.sources.from_tools import INCLUDE
from actual_rules.index.ruleset import RuleSet
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.managed import find_sections
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import decode


def without_own_text(rules: RuleSet, path: str) -> Change:
    """The file goes, unless it holds a generated block or `@file` lines, or a link needs it."""
    before = WorkTree(rules.root).read(path) or b""
    text = decode(before)
    blocks = [each for each in find_sections(text) if each.kind != "reference"]
    outside = text
    for block in reversed(blocks):
        outside = outside[: block.start] + outside[block.end :]
    includes = re.findall(INCLUDE, re.sub(r"(?ms)^```.*?^```", "", outside))
    kept = [*includes, *(text[block.start : block.end] for block in blocks)]
    if not kept:
        return Change(path, before, b"" if _has_link(rules, path) else None)
    header = split_front_matter(text).header
    opening = [f"---\n{header}---"] if header else []
    newline = "\r\n" if b"\r\n" in before else "\n"
    return Change(
        path, before, ("\n\n".join([*opening, *kept]) + "\n").replace("\n", newline).encode()
    )


def _has_link(rules: RuleSet, path: str) -> bool:
    """CLAUDE.md is often a link to the AGENTS.md beside it, which `sync` will write again."""
    target = os.path.join(rules.root, path)
    place = place_of(path)
    if not place or place.kind != "context":
        return False
    beside = os.scandir(os.path.dirname(target))
    return any(each.is_symlink() and os.path.realpath(each.path) == target for each in list(beside))
