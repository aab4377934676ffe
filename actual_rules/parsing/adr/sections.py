"""What each section of an ADR is for, whichever template named it."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from actual_rules.parsing.adr.status import STATUS_NAMES
from actual_rules.parsing.markdown import Node, Section, plain, sections_of

Role = Literal[
    "opening", "status", "context", "options", "decision", "consequences", "links", "other"
]

_ROLES: dict[Role, str] = {
    "status": rf"(?:current |decision )?(?:{STATUS_NAMES})(?:$|[:\uff1a]| ?[(/])",
    "context": (
        r"context|problem|background|motivation|issue|decision drivers|forces|goals?$|kontext"
        r"|背景|上下文|コンテキスト|文脈|맥락|배경|контекст"
    ),
    "options": (
        r"(?:\w+ ){0,2}(?<!chosen )(?:options|alternatives?|approaches)\b|pros (?:and|&) cons"
        r"|rejected|option \w+(?!.*\b(?:chosen|selected)\b)|positions"
    ),
    "decision": (
        r"(?:the |final |our |architectur\w+ |proposed )?(?:decisions?|outcome|resolution)"
        r"(?: outcomes?| made| and \w+| \d+.*)?(?:$|:| [-(\u2013\u2014])"
        r"|chosen (?:option|solution|approach)|(?:proposed )?solution$|proposal$|policy block$"
        r"|(?:decisi[oó]n|decis[aã]o|décision|decisione|entscheidung|besluit|beslissing|beslut|decyzja"
        r"|決定(?:事項|内容)?|决[定策]|결정(?: 사항)?|решение|рішення)(?:$|:| ?[(/])"
    ),
    "consequences": (
        r"(?:\w+ )?(?:consequences|implications|risks|trade-?offs)"
        r"|cons[eé][cqg]u|konsequenzen|gevolgen|結果|影響|后果|影响|결과|последствия"
    ),
    "links": r"links|related|references|more information",
    "other": (
        r"confirmation|validation$|rationale|reason|justification|why\b|examples?\b|pros$|cons$"
        r"|positive$|negative$|out of scope|non-goals|open questions|future"
    ),
}
_LABEL = re.compile(r"\*\*[\w ]{1,30}:?\*\*:?|[\w ]{1,30}:")
_LABELLED = re.compile(r"(?i)\*\*((?:context|decision|consequences)):?\*\*:? +(?=\S)")


class AdrPart(NamedTuple):
    role: Role
    section: Section  # With only the headings below the one that gives the role.


def role_of(heading: str) -> Role | None:
    name = re.sub(r"^[\W\d_]+", "", plain(heading)).rstrip(":_ ").lower()
    return next((role for role, cue in _ROLES.items() if re.match(cue, name)), None)


def parts_of(nodes: Iterable[Node]) -> list[AdrPart]:
    return [_part(section) for section in sections_of(list(_with_labels_as_headings(nodes)))]


def blocks_for(parts: Iterable[AdrPart], *roles: Role) -> list[Node]:
    return [block for part in parts if part.role in roles for block in part.section.blocks]


def _with_labels_as_headings(nodes: Iterable[Node]) -> Iterator[Node]:
    """Some records write `**Decision:**` or `Rationale:` where others have a heading."""
    level = 1
    for node in nodes:
        level = node.level or level
        text = node.text if node.kind == "paragraph" else ""
        if _LABEL.fullmatch(text) and len(text.split()) < 4 and role_of(text):
            yield node._replace(kind="heading", level=level + 1)
        elif level == 1 and (found := _LABELLED.match(text)):
            yield node._replace(kind="heading", text=found[1], level=2)
            yield node._replace(text=text[found.end() :])
        else:
            yield node


def _part(section: Section) -> AdrPart:
    """The outermost heading with a role decides, but a Decision may hold sections of any role."""
    role: Role = "other" if section.headings else "opening"
    depth = 0
    for position, heading in enumerate(section.headings, 1):
        if (not depth or role == "decision") and (named := role_of(heading.text)):
            role, depth = named, position
    blocks = section.blocks
    if depth and depth == len(section.headings) and role in ("status", "decision"):
        heading = section.headings[-1]
        if value := plain(heading.text).partition(": ")[2]:
            blocks = [heading._replace(kind="paragraph", text=value), *blocks]
    return AdrPart(role, Section(section.headings[depth:], blocks))
