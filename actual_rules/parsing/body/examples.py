"""Good and bad examples in code blocks, told apart by a label above or by comments inside."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Example
from actual_rules.parsing.markdown import Node, walk

MAX_EXAMPLE = 2_000
CROSSES = "\u274c\u2717\u2718\u26d4\U0001f6ab\U0001f44e"
_TICKS = "\u2705\u2713\u2714\U0001f44d"

_LABEL = re.compile(
    rf"[\s*_]*+(?:(?P<cross>[{CROSSES}])|[{_TICKS}]"
    r"|(?:(?P<bad>bad|wrong|incorrect|avoid|don.?t|do not|never|anti-?pattern|instead of|not this"
    r"|forbidden|not allowed|discouraged)"
    r"|good|correct|right|better|best|prefer(?:red)?|recommended|do|instead)"
    r"(?: (?:examples?|this|usage|code|pattern|do this|way|approach|practice))?[*_]*+ ?"
    rf"(?:$|[:(!\u2013\u2014{CROSSES}{_TICKS}-]))",
    re.IGNORECASE,
)
_INLINE = re.compile(r"[^`]{1,24}`([^`]+)`[^`]*")
_COMMENT = re.compile(r"(?P<code>.*?)(?:^|\s)(?://|#|--|/\*|<!--|\{/\*)(?P<words>.*)")
_MARKED = re.compile(rf"\s*(?P<words>[{CROSSES}{_TICKS}])\ufe0f? (?P<code>.*[(=;.<].*)")


def is_good(label: str) -> bool | None:
    """What a label such as `Bad:` says of the code below it, if it says anything."""
    found = _LABEL.match(label)
    return not (found["cross"] or found["bad"]) if found else None


def labelled_examples(blocks: Sequence[Node], good: bool | None = None) -> Iterator[Example]:
    """The examples among some blocks, each judged by the paragraph above it or else by `good`."""
    label = good
    for block in walk(blocks):
        if block.kind == "paragraph":
            said = is_good(block.text)
            label = good if said is None else said
            if said is not None and (inline := _INLINE.fullmatch(block.text)):
                yield Example(said, None, inline[1])
        elif block.kind == "code":
            yield from _examples_in(block, label)


def _examples_in(block: Node, good: bool | None) -> Iterator[Example]:
    """`good` is what the block's label says. Code that nothing calls good or bad is left out."""
    language = LANGUAGE_NAMES.get(block.info.partition(" ")[0].lower())
    parts: list[tuple[bool | None, list[str]]] = [(good, [])]
    for line in block.text.split("\n"):
        comment = _MARKED.match(line[:300]) or _COMMENT.match(line[:300])
        verdict = is_good(comment["words"]) if comment else None
        if not comment or verdict is None:
            parts[-1][1].append(line)
        elif comment["code"].strip():
            parts += [(verdict, [comment["code"].strip()]), (parts[-1][0], [])]
        else:
            parts.append((verdict, []))
    for verdict, lines in parts:
        code = "\n".join(lines).strip("\n").rstrip()
        if verdict is not None and 0 < len(code) <= MAX_EXAMPLE:
            yield Example(verdict, language, code)
