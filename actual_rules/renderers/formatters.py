"""Living with Markdown formatters, which respell a file without changing what it says."""

import re

_IGNORE_START = "<!-- prettier-ignore-start -->"
_IGNORE_END = "<!-- prettier-ignore-end -->"
_CODE = r"(?<!`)(?P<ticks>`++)(?:[^`]++|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)"
_CODE_OR_OURS = re.compile(rf"{_CODE}|(?m:^- \*\*[A-Za-z0-9.-]+\*\*)|(?<=[^\W_])_(?=[^\W_])")
# Emphasis, escapes, links, tables and HTML. A formatter would turn `__init__` into bold.
_RESPELT = re.compile(r"[*_\\\[\]<|~$&]|[^\S\n]{2}|(?m:^(?:[-#]+ )?(?:[-+>#]|\d+[.)])\s+[-+>#\d])")
_CODE_OR_PROSE = re.compile(rf"(?P<code>{_CODE})|[^`]+")
_HEADER = re.compile(r"\ufeff?---\r?\n.*?\n---", re.DOTALL)
_MARKS = str.maketrans({"*": "-", "_": "-", "+": "-", "\\": None})


def set_off(text: str) -> str:
    """A block's text with the blank lines that Prettier wants, and shielded if it would change."""
    is_safe = not _RESPELT.search(_CODE_OR_OURS.sub("x", text))
    return f"\n{text}\n" if is_safe else f"\n{_IGNORE_START}\n{text}\n{_IGNORE_END}\n"


def says_the_same(one: str, other: str) -> bool:
    """Whether two versions of a file differ only as a formatter would make them."""
    return _meaning(one) == _meaning(other)


def _meaning(text: str) -> str:
    header = _HEADER.match(text)
    globs, body = (header[0], text[header.end() :]) if header else ("", text)
    body = body.replace(_IGNORE_START, "").replace(_IGNORE_END, "")
    body = _CODE_OR_PROSE.sub(lambda found: found["code"] or found[0].translate(_MARKS), body)
    return " ".join([*globs.replace("'", '"').split(), *body.split()])
