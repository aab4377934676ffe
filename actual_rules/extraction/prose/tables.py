"""The rows of a table that are rules. Most tables only list things."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.extraction.prose.context import Context, unmarked
from actual_rules.extraction.prose.statements import portrays
from actual_rules.extraction.prose.wording import is_instruction, level_of
from actual_rules.model.records import Level
from actual_rules.parsing.body.examples import CROSSES

_BAD_COLUMN = re.compile(
    # Under `Instead of a dash`, the cells are occasions and not what is wrong.
    rf"(?i)[{CROSSES}]|\W*(?:instead of(?=\W*$| th(?:is|ese)\b| \w+ing\b)"
    r"|don.?t|do not|never|avoid|bad|wrong|incorrect|not|forbidden"
    r"|banned|anti-?pattern|deprecated)\b"
)
_GOOD_COLUMN = re.compile(
    r"(?i)\u2705|\W*(?:use|do|always|prefer\w*|better|recommended|good|right|correct|instead"
    r"|replacement|alternative|fix)\b"
)
_RULE_COLUMN = re.compile(
    r"(?i)(?:\w+ )?(?:rules?|conventions?|requirements?|constraints?|naming)$"
)
_FACT_COLUMN = re.compile(
    r"(?i)purpose|description|contents?|meaning|why|example|when|symptom|cause"
)
_RULE_HEADING = re.compile(r"(?i)\b(?:conventions|naming)$")


def row_rules(
    names: Sequence[str], cells: Sequence[str], context: Context
) -> Iterator[tuple[Level, str]]:
    """The rule that a row states, if it states one. `names` are the columns' headings."""
    row = [(name, cell) for name, cell in zip(names, cells, strict=False) if cell.strip("-\u2014 ")]
    named = "; ".join(f"{name}: {cell}".lstrip(": ") for name, cell in row)
    if len(row) == 2 and (context.role == "rules" or _RULE_COLUMN.match(row[1][0])):
        named = f"{row[0][1]}: {row[1][1]}"
    bad = next((pair for pair in row if _BAD_COLUMN.match(pair[0])), None)
    good = next((pair for pair in row if pair != bad and _GOOD_COLUMN.match(pair[0])), None)
    if bad and good:
        yield _replacement(row, bad, good, context)
    elif context.role in ("bad", "mistakes", "given up") or bad or len(row) < 2:
        return
    elif context.level:
        yield context.level, named
    elif portrays(row[-1][1]) and len(row) == 2 and not is_instruction(row[-1][1]):
        return
    elif ruled := [cell for name, cell in row[1:] if _RULE_COLUMN.match(name)]:
        yield level_of(ruled[0], context.order) or context.order, named
    elif len(row) == 2 and context.headings and _RULE_HEADING.search(context.headings[-1]):
        yield level_of(row[1][1], context.order) or context.order, named
    elif context.role not in ("facts", "steps"):
        levels = (
            level_of(cell)
            for name, cell in row
            if cell.count(" ") > 1 and not _FACT_COLUMN.match(name)
        )
        if level := next(filter(None, levels), None):
            yield level, named


def _replacement(
    row: Sequence[tuple[str, str]], bad: tuple[str, str], good: tuple[str, str], context: Context
) -> tuple[Level, str]:
    is_soft = re.search(r"(?i)prefer|better|recommend|avoid", f"{bad[0]} {good[0]}")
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
