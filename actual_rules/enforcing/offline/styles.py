"""The letter cases that rules ask of names."""

import re
from typing import NamedTuple

# In a string, a placeholder such as `{userId}` keeps the case of its own language.
_TEXT = r"""^\w?["'`](?:{}|[0-9./: ?=&*]|\$?\{{[^}}]*\}}|<[^>]*>|/:\w+)*["'`]$"""


class Style(NamedTuple):
    spelling: str  # How rules write it.
    name: str  # What a name in it matches.
    bad: str  # A name that does not.
    word: str  # What a word of a string in it matches.
    bad_file: str = ""  # A glob for the names of files that are not in it.

    @property
    def text(self) -> str:
        return _TEXT.format(self.word)


STYLES = {
    "upper": Style(
        r"(?:upper(?:case)?|screaming|all|constant)[_ -]?(?:snake[_ -]?)?(?:case|caps|snake)"
        r"(?: with underscores)?",
        r"_*[A-Z][A-Z0-9_]*",
        "maxSize",
        "[A-Z_]",
    ),
    "pascal": Style(
        r"(?:pascal|upper ?camel)[ _-]?cas(?:ed?|ing)|capwords|(?-i:CamelCase)",
        r"_*[A-Z][A-Za-z0-9]*",
        "max_size",
        "[A-Z][a-z]*",
        "[a-z]*",
    ),
    "_camel": Style(r"_camel ?case", r"(?:[st]?_)[a-z][A-Za-z0-9]*", "maxSize", "_[A-Za-z]+"),
    "camel": Style(
        r"(?:lower ?)?camel[ _-]?cas(?:ed?|ing)",
        r"[_#$]*[a-z][A-Za-z0-9]*\$?",
        "max_size",
        "[a-z][A-Za-z0-9]*",
        "{[A-Z]*,[a-z]*[-_]*}",
    ),
    "snake": Style(
        r"(?:lower[_ ]?)?snake[_ -]?cased?|lower[_ ]?case[ _]with[ _]underscores",
        r"[a-z0-9_]+",
        "maxSize",
        "[a-z_]",
        "*[A-Z-]*",
    ),
    "kebab": Style(
        r"(?:kebab|dash)[_ -]?cased?|lower-?case,?[ -](?:with|and)[ -](?:hyphens|dashes)"
        r"|(?:lower-?case,? (?:and )?)?(?:hyphenated|(?:hyphen|dash)-separated)",
        r"[a-z0-9-]+",
        "maxSize",
        "[a-z-]",
        "{*[A-Z]*,[a-z]*[a-z]_*}",
    ),
    "lower": Style(
        r"lower-?case(?![ ,-]+(?:kebab|snake|camel|dash))",
        "[a-z0-9_]+",
        "maxSize",
        "[a-z_-]",
        "*[A-Z]*",
    ),
}
STYLE_WORDS = "|".join(f"(?P<{name}>{each.spelling})" for name, each in STYLES.items())
STYLE = re.compile(rf"(?i)(?<![\w.])(?:{STYLE_WORDS})\b")
_QUOTED = re.compile(rf"(?i)`((?:{'|'.join(each.spelling for each in STYLES.values())}))`")


def unquoted(text: str) -> str:
    """The name of a style is prose, even in backticks."""
    return _QUOTED.sub(r"\1", text)
