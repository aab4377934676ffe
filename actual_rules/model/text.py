"""Small text operations that every layer needs."""

# C0 and C1 controls drive terminals; the bidirectional ones reorder what a reader sees.
CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_UNPRINTABLE = {code: "\ufffd" for code in CONTROLS if chr(code) not in "\n\t"}


def printable(text: str) -> str:
    """Replace every character that a terminal would obey instead of show."""
    return text if text.isprintable() else text.translate(_UNPRINTABLE)


def one_line(text: str) -> str:
    return " ".join(text.split())


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 rule`, `2 rules`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def listed(items: "list[str] | tuple[str, ...]", separator: str = ", ", most: int = 8) -> str:
    """The first few items on one line, and how many more there are."""
    more = f" and {len(items) - most} more" if items[most:] else ""
    return one_line(separator.join(items[:most]) + more)


def blanking(marks: str) -> dict[int, str]:
    """A table with which `str.translate` turns these marks into spaces.

    It lists all of ASCII, because each character that it lacks costs an exception.
    """
    return {code: chr(code) for code in range(128)} | dict.fromkeys(map(ord, marks), " ")
