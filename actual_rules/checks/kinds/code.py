"""`code` checks: ast-grep patterns, which match syntax and so never a comment or a string."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from ast_grep_py import SgNode, SgRoot

from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import GRAMMARS, MAX_QUOTED, CheckError, Match, Source
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Check, Scope

_METAVARIABLE = re.compile(r"\$\$\$[A-Z_0-9]*|\$\$?[A-Z_][A-Z_0-9]*")
_BODY = ("void f() { ", "; }")
_MEMBER = ("class C { ", " }")
_SCRIPT = (("", ""), ("try {} ", ""), _MEMBER, ("x = { ", " }"), ("", " class C {}"))
# What a pattern is parsed inside, tried in order. Alone, Go's `fmt.Println(x)` reads as a
# conversion and C's `gets(x)` as a declaration, and neither would ever match a call.
_CONTEXTS = {
    "go": (("func f() {\n", "\n}"), ("", "")),
    "c": (_BODY, ("", "")),
    "java": (("", ""), ("class C { void f() { ", "; } }"), ("", " class C {}"), _MEMBER),
    "csharp": (("", ""), ("class C { void f() { x = ", "; } }"), ("", " class C {}"), _MEMBER),
    "python": (("", ""), ("", "\ndef f(): pass"), ("try: pass\n", ""), ("f(", ")")),
    "css": (("a { ", " }"), ("", "")),
    "php": (("<?php ", ";"),),
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
    "tsx": _SCRIPT,
}
# Stand-ins for `$A` and `$$$`, one pair of which usually makes a pattern plain code.
_FILLINGS = (("x", "x"), ("x", ""), ('"x"', "x"), ("x", "x;"), ("$x", "$x"))
_STRING = re.compile(r"""(["'`])(?:\\.|(?!\1).)*\1""")
_PLAIN_CALL = re.compile(r"(?!import\b|super\b)(?:new )?[\w$.]+\([^()]*\)")
_TYPED = ("typescript", "tsx")
_EITHER_QUOTE = (*_TYPED, "javascript", "python")


class CodeMatcher(Matcher):
    keys = {
        "code": Key(str, "An ast-grep pattern."),
        "language": Key(str, "The pattern's language.", required=True),
    }
    reason = "has forbidden code"
    pairing = "syntax"

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        language = LANGUAGE_NAMES.get(check.language or "", "")
        if language not in GRAMMARS:
            fix = f"Use a `text` check, or one of: {', '.join(sorted(GRAMMARS))}."
            raise CheckError(f"`code` checks cannot parse `{check.language}`", fix)
        self._pattern = check.pattern.strip()
        self._grammar = GRAMMARS[language]
        self.words = [re.findall(r"\w+", _METAVARIABLE.sub(" ", self._pattern))]
        if not _rule(self._pattern, self._grammar):
            fix = "Write one whole expression, statement or declaration, with `$A` and `$$$` in it."
            raise CheckError(f"the pattern is not one piece of {language} code", fix)

    def reads(self, source: Source) -> bool:
        return source.grammar is not None

    def find(self, source: Source) -> Iterator[Match]:
        rule = _rule(self._pattern, source.grammar) or _rule(self._pattern, self._grammar)
        trees = [reading.tree for reading in (source, source.macros_as_calls) if reading]
        try:
            nodes = [node for tree in trees for node in tree.find_all({"rule": rule})]
        except RuntimeError:
            raise CheckError(f"the pattern is not valid in {source.path}") from None
        seen = set()
        for place in map(SgNode.range, nodes):
            start, end = extent = place.start.index, place.end.index
            if extent not in seen:
                seen.add(extent)
                text = source.text[start : min(end, start + MAX_QUOTED)]
                yield Match(place.start.line + 1, place.end.line + 1, text, text, extent)

    def example_files(self, example: str) -> list[Source]:
        """An example may be a fragment, and is then read in the first context that suits it."""
        texts = [*(a + example + b for a, b in contexts_of(self._grammar)), example]
        files = [file for text in texts for file in Matcher.example_files(self, text)]
        return [file for file in files if not file.tree.find(kind="ERROR")][:1] or files


MATCHER = CodeMatcher


@cache
def _rule(pattern: str, grammar: str) -> Any:
    """The ast-grep rule for a pattern, or `None` if it is not one sound piece of syntax."""
    # ast-grep takes `foo(((` without complaint, and then matches nothing.
    bare = _STRING.sub("", pattern)
    if _METAVARIABLE.fullmatch(pattern):
        return None
    if any(bare.count(opening) != bare.count(closing) for opening, closing in ("()", "[]", "{}")):
        return None
    spellings = _spellings(pattern, grammar)
    for before, after, kind in _readings(pattern, grammar):
        choices = [{"context": before + text + after, "selector": kind} for text in spellings]
        if grammar in _TYPED and pattern.isidentifier():
            choices += _as_type(pattern, grammar)
        if _compiles(rule := {"any": [{"pattern": choice} for choice in choices]}, grammar):
            return rule
    as_written = {"any": [{"pattern": text} for text in spellings]}
    return as_written if _compiles(as_written, grammar) else None


def contexts_of(grammar: str) -> tuple[tuple[str, str], ...]:
    """What a fragment of code may need before and after it, to parse as its author means."""
    return _CONTEXTS.get(grammar, (("", ""), ("", ";")))


def _spellings(pattern: str, grammar: str) -> list[str]:
    """`get("a")` is also meant to find `get('a')` and `get<T>("a")`."""
    spellings = [pattern]
    if grammar in _EITHER_QUOTE and ('"' in pattern) != ("'" in pattern):
        spellings.append(pattern.translate(str.maketrans("'\"", "\"'")))
    if grammar in _TYPED and _PLAIN_CALL.fullmatch(pattern):
        generic = [text.replace("(", "<$$$>(", 1) for text in spellings]
        # The grammar takes the `await` in `await f<T>()` for part of the function's name.
        spellings += [*generic, *(f"await {text}" for text in generic if text[:4] != "new ")]
    return spellings


def _readings(pattern: str, grammar: str) -> Iterator[tuple[str, str, str]]:
    """Each context in which the pattern is one node, with that node's kind."""
    pieces, holes = _METAVARIABLE.split(pattern), _METAVARIABLE.findall(pattern)
    for before, after in contexts_of(grammar):
        for one, many in _FILLINGS:
            filled = [many if hole.startswith("$$$") else one for hole in holes]
            plain = "".join(map(str.__add__, pieces, [*filled, ""])).rstrip()
            if kind := _kind_in_context(before, plain, after, grammar):
                yield before, after, kind
                break


def _as_type(name: str, grammar: str) -> list[dict[str, str]]:
    """A lone name, such as `any`, also stands for the type."""
    kind = _kind_in_context("let x: ", name, "", grammar)
    return [{"context": f"let x: {name}", "selector": kind}] if kind else []


def _kind_in_context(before: str, code: str, after: str, grammar: str) -> str | None:
    """The kind of the innermost node that is exactly `code`, if that parses."""
    node = SgRoot(before + code + after, grammar).root()
    start, end = len(before), len(before) + len(code)
    kind = None
    while inner := next((child for child in node.children() if _holds(child, start, end)), None):
        node = inner
        if node.kind() == "ERROR":
            return None
        if _extent(node) == (start, end) and node.is_named():
            kind = None if node.find(kind="ERROR") else node.kind()
    return kind


def _extent(node: SgNode) -> tuple[int, int]:
    start = node.range().start.index
    return start, start + len(node.text().rstrip())


def _holds(node: SgNode, start: int, end: int) -> bool:
    first, last = _extent(node)
    return first <= start and end <= last


def _compiles(rule: Any, grammar: str) -> bool:
    try:
        SgRoot("", grammar).root().find({"rule": rule})
    except RuntimeError:
        return False
    return True
