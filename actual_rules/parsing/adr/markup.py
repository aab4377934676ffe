"""reStructuredText, AsciiDoc and MDX as Markdown, line for line.

Only what decision records use is converted: headings, fields, lists, code, links and comments.
Full parsers of these formats do not keep line numbers, and would run a file's include directives.
"""

import re
from collections.abc import Iterator

_UNDERLINE = re.compile(r"""([=~^"'`#*+_:.-])\1{2,}[ \t]*""")
_FIELD = re.compile(r"^:([\w -]+):[ \t]+(?=\S)")
_DIRECTIVE = re.compile(r"\s*\.\. (?:(?P<name>[\w-]+)::(?P<rest>.*))?|\s*\.\.$")
_ADMONITIONS = ("note", "warning", "important", "attention", "caution", "admonition")
_RST_INLINE = re.compile(
    r"``(?P<code>[^`]+)``|(?::\w{1,20}+:)?`(?P<words>[^`<]*+)<(?P<target>[^<>`]+)>`_{0,2}"
    r"|:(?:doc|ref):`(?P<page>[^`]+)`"
)
_ADOC_LINK = re.compile(
    r"(?:\b(?:link|xref):|(?=\bhttps?:))([^\s\[]++)\[([^\[\]]*+)\]|<<([^,<>]++)(?:,([^<>]*+))?>>"
)
_ADOC_BLOCK = re.compile(r"-{4,}|\.{4,}|/{4,}|\|={3,}")


def as_markdown(text: str, path: str) -> str:
    name = path.lower()
    if name.endswith(".rst"):
        return "\n".join(_from_rst(text.split("\n")))
    if name.endswith((".adoc", ".asciidoc")):
        return "\n".join(_from_asciidoc(text.split("\n")))
    return _from_mdx(text) if name.endswith(".mdx") else text


def _from_mdx(text: str) -> str:
    text = re.sub(r"(?m)^(?:import [^\n]*['\"];?|export (?:const|default) [^\n]*)$", "", text)
    text = re.sub(r"(?s)\{/\*((?:(?!\{/\*).)*?)\*/\}", r"<!--\1-->", text)
    # A component such as `<Badge>Accepted</Badge>` may hold the status.
    return re.sub(r"(`[^`\n]*`)|</?[A-Z]\w*+(?: [^<>\n]*+)?(?<!/)>", r"\1", text)


def _from_rst(lines: list[str]) -> Iterator[str]:
    styles: list[tuple[str, bool]] = []  # A heading's level is the order in which its style came.
    hidden_below: int | None = None  # The indent of the comment or code block that is being read.
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        indent = len(line) - len(line.lstrip())
        if hidden_below is not None and (indent > hidden_below or not line.strip()):
            yield ""
            continue
        hidden_below = None
        if _UNDERLINE.fullmatch(line):
            yield ""
        elif directive := _DIRECTIVE.match(line):
            is_prose = directive["name"] in _ADMONITIONS
            hidden_below = None if is_prose else indent
            yield _rst_inline(directive["rest"].strip()) if is_prose else ""
        elif line.strip() and _UNDERLINE.fullmatch(after):
            style = (after[0], before.strip() == after.strip())
            styles += [] if style in styles else [style]
            yield f"{'#' * min(styles.index(style) + 1, 6)} {_rst_inline(line.strip())}"
        else:
            if line.endswith("::"):
                hidden_below, line = indent, line[:-1]
            yield _rst_inline(re.sub(r"^(\s*)#\. ", r"\g<1>1. ", _FIELD.sub(r"- \1: ", line)))


def _rst_inline(line: str) -> str:
    def converted(found: re.Match[str]) -> str:
        if found["code"]:
            return f"`{found['code']}`"
        words, target = found["words"] or found["page"] or "", found["target"] or found["page"]
        return f"[{words.strip()}]({target})"

    return _RST_INLINE.sub(converted, line)


def _from_asciidoc(lines: list[str]) -> Iterator[str]:
    block, language = "", ""  # The delimiter of the block that is being read.
    for line in lines:
        if _ADOC_BLOCK.fullmatch(line.rstrip()) and block in ("", line.rstrip()):
            block = "" if block else line.rstrip()
            yield f"```{language if block else ''}" if line[0] in "-." else ""
        elif block.startswith("|"):
            yield "- " + ": ".join(filter(None, map(str.strip, line.split("|")))) if line else ""
        elif block:
            yield "" if block.startswith("/") else line
        elif re.fullmatch(r"\[.*\]\s*|//.*|[=*_]{4,}|\+|\w+::\S*\[.*\]", line):
            language = line.strip("[] ").partition("source,")[2].partition(",")[0].strip()
            yield ""
        else:
            yield _asciidoc_line(line)


def _asciidoc_line(line: str) -> str:
    line = re.sub(r"^(={1,6}) ", lambda found: "#" * len(found[1]) + " ", line)
    line = re.sub(r"^([*.]{1,5}) ", lambda found: "  " * (len(found[1]) - 1) + "- ", line)
    line = re.sub(r"^([\w ]{1,40}):: ", r"- \1: ", _FIELD.sub(r"- \1: ", line))
    line = re.sub(r"`\+([^`]+)\+`", r"`\1`", line)
    return _ADOC_LINK.sub(lambda m: f"[{m[2] or m[4] or m[1] or m[3]}]({m[1] or m[3]})", line)
