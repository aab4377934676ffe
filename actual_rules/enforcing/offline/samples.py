"""Telling the made-up parts of quoted code from the parts that a rule is about.

In "never write `items.count() > 0`", `items` stands for any value.
"""

import keyword
import re

# Where the author means "anything".
GAP = re.compile(
    r"\.\.\.|…|(?<![\w.)])\.\.(?![\w./=])|(?<!\w)<[a-z_ -]+>|#{3,}"
    r"|\b(?:foo|bar|baz|xxx|Foo|Bar|Xxx|[A-Z]|[xy])\b|(?<=[\w.:/-])\*|\*(?=[\w.-])"
    r"""|(?<=["'])[abc](?=["'])"""
)
_ELLIPSES = ("...", "…", "..")
_STRING = r""""[^"]*"|'[^']*'"""
_ANY_STRING = re.compile(r"""(?i)(["'])(?:(?:some |error )?(?:message|msg|text)|name|key)\1""")
_VARIABLE = re.compile(rf"{_STRING}|(?<![\w.$:@#])(?P<name>[a-z]\w*)\b(?![(!:\"']| ?=[^=])")
_ANY_VALUE = re.compile(
    r"[a-z]|(?:my|some)[A-Z_]\w*|arr(?:ay)?|items?|list|vec|obj|val(?:ue)?s?|str|text|data|name"
    r"|res(?:ult)?|opt(?:ion)?|collection|iter|err|count|num"
)
_KEYWORDS = frozenset(keyword.kwlist) | {
    *("true", "false", "null", "nil", "undefined", "new", "throw", "typeof", "instanceof", "void"),
    *("self", "this", "let", "const", "var", "mut", "ref", "out", "default", "any", "object"),
    *("int", "float", "bool", "string", "bytes", "dict", "tuple", "set", "delete", "move"),
}


def as_pattern(code: str) -> str:
    """A `code` pattern with a placeholder for each gap and each variable."""

    def variable(word: re.Match[str]) -> str:
        name = word["name"]
        if not name:
            return "$_" if _ANY_STRING.fullmatch(word[0]) else word[0]
        # Before a dot, most names are modules and well-known objects.
        is_receiver = word.string.startswith((".", "?."), word.end())
        is_kept = name in _KEYWORDS or (is_receiver and not _ANY_VALUE.fullmatch(name))
        return name if is_kept else "$_"

    general = _VARIABLE.sub(variable, code)
    general = general.replace("()", "(...)") if re.fullmatch(r"(?:\.\w+\(\))+", code) else general
    # With nothing left of it, the variables were the point.
    return with_gaps(general if re.search("[A-Za-z]", general) else code)


def with_gaps(code: str) -> str:
    """A `code` pattern with a placeholder for each gap alone."""
    receiver = "$_" if code.startswith(".") else ""
    return receiver + GAP.sub(lambda gap: "$$$" if gap[0] in _ELLIPSES else "$_", code)
