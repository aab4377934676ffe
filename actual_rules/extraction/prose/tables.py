"""The rows of a table that are rules. Most tables only list things."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.extraction.prose.context import Context, unmarked
from actual_rules.extraction.prose.conventions import restricts
from actual_rules.extraction.prose.statements import portrays
from actual_rules.extraction.prose.wording import is_instruction, level_of, masked
from actual_rules.model.records import Level
from actual_rules.parsing.body.examples import CROSSES

_BAD_COLUMN = re.compile(
    # Under `Instead of a dash`, the cells are occasions and not what is wrong.
    rf"(?i)[{CROSSES}]|\W*(?:instead of(?=\W*$| th(?:is|ese)\b| \w+ing\b)"
    r"|don.?t|do not|never|avoid|bad|wrong|incorrect|not|forbidden"
    r"|banned|anti-?pattern|deprecated|legacy|old(?=$| way| api| pattern| syntax| style))\b"
)
_GOOD_COLUMN = re.compile(
    r"(?i)\u2705|\W*(?:use|do|always|prefer\w*|better|recommended|good|right|correct|instead"
    r"|replacement|alternative|fix|modern|new(?=$| way| api| pattern| syntax| style))\b"
)
_RULE_COLUMN = re.compile(
    r"(?i)(?:\w+ )?(?:rules?|conventions?|requirements?|constraints?|naming)$"
)
_FACT_COLUMN = re.compile(
    r"(?i)purpose|description|contents?|meaning|why|example|when|symptom|cause"
)
_REPLACED_COLUMN = re.compile(r"(?i)(?:use (?:it )?instead of|use in place of)$")
_BANNED_COLUMN = re.compile(
    r"(?i)\W*(?:(?:don.?t|do not|never)(?: use| do)?|avoid|not allowed|anti-?patterns?"
    r"|(?:forbidden|banned)(?: \w+)?)\W*"
)
_USES = r"(?:imports?|depends?|dependenc(?:y|ies)|references?)(?: on| from)?"
# `Depends on` alone only describes.
_IMPORTS_COLUMN = re.compile(
    r"(?i)\W*(?:(?P<ban>(?:must|may|should|can) ?(?:not|never)|can't|never|forbidden|disallowed)"
    rf"|(?:may|can)(?: only)?|allowed(?: to)?) {_USES}\W*"
)
_PATH_COLUMN = re.compile(r"(?i)path|folder|directory|location")
_UNITS = ("package", "crate", "module", "project")
_NOTHING = re.compile(r"(?i)\W*(?:nothing|none|n/a)\W*(?:\([^()]*\))?")
# A cell that names nothing in particular.
_ANYTHING = re.compile(r"(?i)\W*+(?:(?:any|every|all)(?:thing| \w+)?|yes|no)?\W*")
_FORM_COLUMN = re.compile(r"(?i)pattern|format|style|cas(?:e|ing)|name")
_REMARK_COLUMN = re.compile(r"(?i)notes?|remarks?|comments?|purpose|description|responsibilit\w+")
_NEVER = re.compile(r"(?i)\b(?:must (?:not|never)|do not (?:edit|modify|import)|never edit)\b")
_CHOICE = re.compile(r"`,? (?:not|instead of|rather than) `")
_RULE_HEADING = re.compile(r"(?i)\b(?:conventions|naming)$")

Row = Sequence[tuple[str, str]]  # Each cell that is filled, after its column's heading.


def row_rules(
    names: Sequence[str], cells: Sequence[str], context: Context
) -> Iterator[tuple[Level, str]]:
    """The rule that a row states, if it states one. `names` are the columns' headings."""
    row = [(name, cell) for name, cell in zip(names, cells, strict=False) if cell.strip("-\u2014 ")]
    bad = next((pair for pair in row if _BAD_COLUMN.match(pair[0])), None)
    good = next((pair for pair in row if pair != bad and _GOOD_COLUMN.match(pair[0])), None)
    if replaced := next((pair for pair in row[1:] if _REPLACED_COLUMN.match(pair[0])), None):
        bad, good = replaced, row[0]
    is_in_force = context.role != "given up"
    if is_in_force and (limits := list(_import_limits(row, context))):
        yield from limits
    elif bad and good:
        yield _replacement(row, bad, good, context)
    elif bad and _is_ban(*bad) and is_in_force:
        yield _ban(row, bad, context)
    elif not (context.role in ("bad", "mistakes", "given up") or bad or len(row) < 2):
        rule = _stated_rule(row, context)
        yield from [rule] if rule else _remarks(row)


def _stated_rule(row: Row, context: Context) -> tuple[Level, str] | None:
    """A row that its heading, a column's heading or a word such as `must` makes a rule."""
    named = "; ".join(f"{name}: {cell}".lstrip(": ") for name, cell in row)
    if len(row) == 2 and (context.role == "rules" or _RULE_COLUMN.match(row[1][0])):
        named = f"{row[0][1]}: {row[1][1]}"
    if context.level:
        return context.level, named
    if portrays(row[-1][1]) and len(row) == 2 and not is_instruction(row[-1][1]):
        return None
    if ruled := [cell for name, cell in row[1:] if _RULE_COLUMN.match(name)]:
        return level_of(ruled[0], context.order) or context.order, named
    if len(row) == 2 and context.headings and _RULE_HEADING.search(context.headings[-1]):
        return level_of(row[1][1], context.order) or context.order, named
    if level := _level_in_cells(row, context):
        return level, named
    form = _name_form(row, context)
    return (context.order if context.role == "rules" else "SHOULD", form) if form else None


def _level_in_cells(row: Row, context: Context) -> Level | None:
    cells = (cell for name, cell in row if cell.count(" ") > 1 and not _FACT_COLUMN.match(name))
    levels = map(_level_in_cell, cells if context.role not in ("facts", "steps") else ())
    return next(filter(None, levels), None)


def _level_in_cell(cell: str) -> Level | None:
    is_choice = is_instruction(cell) and _CHOICE.search(cell)
    return level_of(cell) or ("SHOULD" if is_choice else None)


def _name_form(row: Row, context: Context) -> str | None:
    """A row of a table of naming conventions: what is named, how, and perhaps an example."""
    is_naming = context.headings and re.search(r"(?i)\bnaming\b", context.headings[-1])
    if not (is_naming and _FORM_COLUMN.fullmatch(row[1][0])):
        return None
    examples = (f" (e.g. {cell})" for name, cell in row[2:] if name.lower().startswith("example"))
    return f"{row[0][1]}: {row[1][1]}{next(examples, '')}"


def _remarks(row: Row) -> Iterator[tuple[Level, str]]:
    """A table that lists the folders may say in passing what one of them must keep away from."""
    for name, cell in row[1:] if row[0][1].startswith("`") else ():
        if _REMARK_COLUMN.fullmatch(name) and (restricts(cell) or _NEVER.search(masked(cell))):
            yield level_of(cell) or "SHOULD", f"{row[0][1]}: {cell}"


def _import_limits(row: Row, context: Context) -> Iterator[tuple[Level, str]]:
    """A row of a table of layers, with what its layer may and may not import."""
    for name, cell in row[1:]:
        column = _IMPORTS_COLUMN.fullmatch(name)
        is_nothing = _NOTHING.fullmatch(cell)
        if not column or _ANYTHING.fullmatch(cell) or (column["ban"] and is_nothing):
            continue
        paths = (f" ({path})" for title, path in row[1:] if _PATH_COLUMN.fullmatch(title))
        layer = row[0][1] + next(paths, "")
        if column["ban"]:
            yield "MUST_NOT", f"{layer} must not import {cell}"
        elif is_nothing:
            others = row[0][0].lower() if row[0][0].lower() in _UNITS else "layer"
            yield "MUST_NOT", f"{layer} must not import any other {others}"
        else:
            yield context.order, f"{layer} may only import {cell}"


def _is_ban(name: str, cell: str) -> bool:
    is_empty = _ANYTHING.fullmatch(cell) or _NOTHING.fullmatch(cell)
    return _BANNED_COLUMN.fullmatch(name) is not None and not is_empty


def _ban(row: Row, bad: tuple[str, str], context: Context) -> tuple[Level, str]:
    """A row that names a wrong way and no right one."""
    is_soft = re.search(r"(?i)avoid|anti|bad", bad[0]) or context.order != "MUST"
    wrong = unmarked(bad[1]).removeprefix("Avoid: ")
    words = f"{'Avoid' if is_soft else 'Forbidden'}: {wrong}"
    if (own := level_of(wrong)) and own.endswith("NOT"):
        words = wrong
    place = f"{row[0][1]}: " if row[0] != bad else ""
    rest = "; ".join(f"{name}: {cell}" for name, cell in row[1:] if (name, cell) != bad)
    return "SHOULD_NOT" if is_soft else "MUST_NOT", place + words + (f" ({rest})" if rest else "")


def _replacement(
    row: Row, bad: tuple[str, str], good: tuple[str, str], context: Context
) -> tuple[Level, str]:
    is_soft = re.search(r"(?i)prefer|better|recommend|avoid|legacy|\bold\b", f"{bad[0]} {good[0]}")
    level: Level = "SHOULD" if is_soft else context.order
    wrong, right = (re.sub(r"^Avoid: ", "", unmarked(pair[1])).rstrip(".") for pair in (bad, good))
    if is_instruction(right) or is_instruction(wrong):
        statement = f"{right}. Not this: {wrong}"
    else:
        statement = f"Prefer {right} to {wrong}" if is_soft else f"Use {right}, not {wrong}"
    rest = "; ".join(
        f"{name}: {cell}".lstrip(": ") for name, cell in row if (name, cell) not in (bad, good)
    )
    return level, f"{statement} ({rest})" if rest else statement
