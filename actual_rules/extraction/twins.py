"""What rules that say the same thing have in common.

A hook calls `twin_key` on every file that an agent reads, so it compiles no pattern.
"""

from zlib import adler32, crc32

from actual_rules.model.records import Document, Rule
from actual_rules.model.text import blanking

_PUNCTUATION = blanking('"*,;:()!\u2013\u2014\u201c\u201d') | {ord("\u2019"): "'"}
_FILLER = frozenset("a an the always must shall should please do you we - not".split())  # noqa: SIM905
_BANS = frozenset({"never", "don't", "avoid", "no"})
# After these, a name says where a rule applies, so another name makes another rule.
CONDITIONS = frozenset(
    {"for", "in", "when", "if", "on", "under", "inside", "within", "before", "after"}
)
_TOOL_FOLDERS = (".cursor/", ".claude/", ".windsurf/", ".kiro/", ".agent/", ".agents/", ".roo/")
PlacedRule = tuple[Document, Rule]


def twin_key(rule: Rule) -> str:
    """Equal for rules that say the same, whatever their strength, case and punctuation.

    A heading in front is left out, unless the rule is too short to mean the same without it.
    """
    opening = rule.own_words[:7].casefold().partition(" ")[0]
    is_ban = rule.level.endswith("NOT") or opening in _BANS or rule.own_words[:7] == "Do not "
    return " ".join(["-" if is_ban else "+", *_words(rule)])


def twin_digest(rule: Rule) -> str:
    """A short stand-in for `twin_key`."""
    key = twin_key(rule).encode(errors="surrogatepass")
    return f"{crc32(key):08x}{adler32(key):08x}"


def _words(rule: Rule) -> list[str]:
    context = rule.statement[: rule.context_length].casefold()
    words = _normalised(rule.own_words)
    # `Never:` in front of a list item is part of what the item says, and so is a condition.
    is_needed = len(words) < 3 or any(word in CONDITIONS for word in context.split())
    return _normalised(rule.statement) if context and is_needed else words


def _normalised(text: str) -> list[str]:
    """Code keeps its backticks and its letter case. The first ban is left to the level."""
    words: list[str] = []
    for position, part in enumerate(text.split("`")):
        if position % 2:
            words.append(_code(part))
        else:
            words += (word.rstrip(".") for word in part.casefold().translate(_PUNCTUATION).split())
    words = [word for word in words if word]
    start = next(
        (n for n, word in enumerate(words) if word not in _FILLER and word not in _BANS), 0
    )
    return [word for word in words[start:] if word == "not" or word not in _FILLER]


def _code(span: str) -> str:
    """Each tool's copy of a rule names that tool's folder."""
    if span.startswith(_TOOL_FOLDERS):
        span = "".join(span.split("/", 2)[2:]).partition(".")[0]
    return "`" + span.replace(" ", "\t") + "`"
