"""Comments that lift a rule from a statement: `# actual-ignore R-DB-001: the reason`."""

import re

from actual_rules.checks.comparing.statements import StatementFinder, comments_in
from actual_rules.checks.source import Source
from actual_rules.model.verdicts import Exemption
from actual_rules.system.secrets import masked

MARKER = "actual-ignore"
_LONGEST_COMMENT = 1_000
_ID = r"[^\s,:]+(?:::[^\s,:]+)?"
_EXEMPTION = re.compile(
    rf":?[ \t]+(?P<rules>{_ID}(?:[ \t]*,[ \t]*{_ID})*)[ \t:\u2013\u2014-]*(?P<reason>.*)"
)
_OPENERS = r"(?:#|//|--|/\*|<!--|;|%|\*|\{#|\{/\*)"
_OPENER = re.compile(rf"(?:^|[\s;]){_OPENERS}")
_ONLY_COMMENT = re.compile(rf"\s*(?!#\[|#include|#import|#define){_OPENERS}")
_CLOSER = re.compile(rf"(?:\*/|-->|#\}}).*|\s{_OPENERS}\s*$")


def exemptions_in(source: Source, outline: StatementFinder | None = None) -> list[Exemption]:
    """A comment after code covers that statement, and one on a line of its own covers the next."""
    if MARKER not in source.text:
        return []
    outline = outline or StatementFinder(source)
    comments = _comment_columns(source, outline)
    exemptions = []
    for number, line in enumerate(source.lines, 1):
        # Where there is a parser, a marker inside a string exempts nothing.
        if MARKER not in line or number not in comments:
            continue
        first, last = _covered_lines(source, outline, comments, number)
        for text in line[comments[number] :].split(MARKER)[1:]:
            found = _EXEMPTION.match(text[:_LONGEST_COMMENT])
            reason = _CLOSER.sub("", found["reason"]).strip() if found else ""
            if found and any(map(str.isalnum, reason)):
                reason = masked(reason)  # Reports quote it.
                rules = (rule.strip() for rule in found["rules"].split(","))
                exemptions += [
                    Exemption(source.path, number, last, r, reason, first) for r in rules
                ]
    return exemptions


def lifts(exemption: Exemption, rule_key: str) -> bool:
    """A comment names a rule by its id, or by its whole key."""
    return exemption.rule.casefold() in (rule_key.casefold(), rule_key.casefold().split("::", 1)[1])


def _comment_columns(source: Source, outline: StatementFinder) -> dict[int, int]:
    """For each line with a comment, where the first one starts."""
    parsed = outline.root.text().split("\n") if outline.root else []
    start = outline.root.range().start.line + 1 if outline.root else 1
    columns: dict[int, int] = {}
    for number, line in enumerate(source.lines, 1):
        # The markup around a component's script has no parser either.
        is_parsed = 0 <= number - start < len(parsed) and parsed[number - start].strip(" ;")
        if not is_parsed and (opener := _ONLY_COMMENT.match(line) or _OPENER.search(line)):
            columns[number] = opener.start()
    for comment in comments_in(outline.root) if outline.root else ():
        first, column = comment.range().start.line + 1, comment.range().start.column
        columns[first] = min(column, columns.get(first, column))
        columns |= dict.fromkeys(
            range(first + 1, first + comment.text().rstrip().count("\n") + 1), 0
        )
    return columns


def _covered_lines(
    source: Source, outline: StatementFinder, comments: dict[int, int], number: int
) -> tuple[int, int]:
    """Other comments may stand between an exemption and its statement, but no blank line."""
    line = number
    while line < len(source.lines) and not _code_on(source, comments, line):
        if not source.lines[line - 1].strip():
            return number, number
        line += 1
    code = _code_on(source, comments, line)
    ends = (source.lines[line - 1].find(code), source.lines[line - 1].find(code) + len(code) - 1)
    statements = [outline.statement_at((line, column)) for column in ends] if code else []
    first = min([number, *(each.first_line for each in statements)])
    return first, max([line, *(each.last_line for each in statements)])


def _code_on(source: Source, comments: dict[int, int], number: int) -> str:
    line = source.lines[number - 1]
    code = line[: comments.get(number, len(line))].strip()
    if code in ("", "{") and (closer := re.search(r"(?:\*/\}?|-->)(.*)", line)):
        return "" if _ONLY_COMMENT.match(closer[1]) else closer[1].strip()
    return code
