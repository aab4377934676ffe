"""Editing single rules in a rule document or an amendment. Every other byte stays."""

import re
import textwrap
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from actual_rules.importing.writing.writer import fenced
from actual_rules.model.errors import ActualError
from actual_rules.parsing.amendment import OPENING, Quote, holds_checks, parse_quote
from actual_rules.parsing.body.dialect import parse_blocks
from actual_rules.parsing.body.sections import parse_body
from actual_rules.parsing.data.yaml_entries import dump_checks
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.markdown import Node, walk
from actual_rules.system.files import decode

Entries = Sequence[Mapping[str, Any]]


class _Splice(NamedTuple):
    start: int  # Lines count from 0 here.
    stop: int
    text: str


class RuleText:
    """Collects edits against the file as it was, and applies them together."""

    def __init__(self, path: str, data: bytes, *, is_amendment: bool) -> None:
        self._path = path
        self._lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", data.decode())
        self._newline = "\r\n" if b"\r\n" in data else "\n"
        self._splices: list[_Splice] = []
        body = split_front_matter(decode(data)).body
        self._nodes = list(walk(parse_blocks(body)))
        own = () if is_amendment else {block.line for block in parse_body(body).checks}
        self._fences = [
            node
            for node in self._nodes
            if node.kind == "code" and (holds_checks(node) if is_amendment else node.line in own)
        ]

    def quote_at(self, line: int) -> Quote:
        """What an amendment says on the bullet at a line."""
        quote = parse_quote(self._paragraph(line).text, line)
        assert quote is not None
        return quote

    def options_at(self, line: int) -> Quote:
        """The id and the options of the rule at a line of a rule document."""
        opening = self._opening(line)
        return Quote(opening["id"], "", line).with_options(opening["options"] or "")

    def has_checks(self, rule_id: str) -> bool:
        return any(rule_id in fence.text for fence in self._fences)

    def set_opening(self, quote: Quote) -> None:
        """Give the rule at the quote's line its level and options."""
        opening, text = self._opening(quote.line), self._lines[quote.line - 1].rstrip("\r\n")
        new = f"{text[: opening.start()]}{quote.opening}{text[opening.end() :]}"
        self._splices.append(_Splice(quote.line - 1, quote.line, f"{new.rstrip()}\n"))

    def set_quote(self, quote: Quote) -> None:
        """Replace the words too."""
        paragraph, text = self._paragraph(quote.line), self._lines[quote.line - 1]
        new = f"{text[: text.index('**')]}{quote.bullet.removeprefix('- ')}\n"
        self._splices.append(_Splice(paragraph.line - 1, paragraph.end, new))

    def remove_quote(self, line: int) -> None:
        """A comment or a check under the bullet is left."""
        paragraph = self._paragraph(line)
        self._splices.append(_Splice(paragraph.line - 1, paragraph.end, ""))

    def add_quote(self, quote: Quote, entries: Entries, before_line: int | None) -> None:
        text = f"{quote.bullet}\n{_under_bullet(entries)}"
        if before_line:
            self._splices.append(_Splice(before_line - 1, before_line - 1, f"{text}\n"))
        else:
            self._append(f"\n{text}")

    def add_checks_under(self, line: int, entries: Entries) -> None:
        """Put checks below an amendment's bullet, after all that it holds."""
        item = next((n for n in self._nodes if n.kind == "item" and n.line == line), None)
        end = max(node.end for node in walk(item.children)) if item else self._paragraph(line).end
        margin = self._lines[line - 1].index("**") if item else 0
        self._splices.append(_Splice(end, end, _under_bullet(entries, " " * margin)))

    def add_checks(self, entries: Entries) -> None:
        """Put checks in a rule document's Checks section, which is added if there is none."""
        text = dump_checks(entries)
        last = self._fences[-1] if self._fences else None
        if last and self._takes_entries(last) and "```" not in text:
            self._splices.append(_Splice(last.end - 1, last.end - 1, text))
            self._fences[-1] = last._replace(info="extended")
        elif last:
            self._splices.append(_Splice(last.end, last.end, f"\n{fenced(text, 'yaml')}\n"))
        else:
            self._append(f"\n### Checks\n\n{fenced(text, 'yaml')}\n")

    def remove_checks(self, rule_ids: Collection[str]) -> None:
        """Call this after `add_checks`, so that a block which gains entries stays."""
        for fence in self._fences if rule_ids else ():
            try:
                root = yaml.compose(fence.text, Loader=yaml.SafeLoader)
            except yaml.YAMLError:
                message = f"{self._path}:{fence.line}: this block of checks is not valid YAML"
                raise ActualError(message, "Repair it first.") from None
            entries: list[yaml.Node] = (
                root.value if isinstance(root, yaml.SequenceNode) else [root] if root else []
            )
            kept = [entry for entry in entries if _rule_of(entry) not in rule_ids]
            if root and len(kept) < len(entries):
                self._remove_entries(fence, root, kept)

    def result(self) -> bytes:
        lines = list(self._lines)
        if self._splices and lines and not lines[-1].endswith(("\n", "\r")):
            lines[-1] += self._newline
        # Of two insertions at one place, the first stays first.
        for _, (start, stop, text) in sorted(
            enumerate(self._splices), key=lambda each: (*each[1][:2], each[0]), reverse=True
        ):
            if not text and start and not lines[start - 1].strip() and _is_gap(lines, stop):
                lines[start - 1] = ""
            lines[start:stop] = [text.replace("\n", self._newline)] if text else []
        return "".join(lines).encode()

    def _remove_entries(self, fence: Node, root: yaml.Node, kept: list[yaml.Node]) -> None:
        if not kept and fence.info != "extended":
            self._splices.append(_Splice(fence.line - 1, fence.end, ""))
        elif getattr(root, "flow_style", False):
            margin = re.match(r"\s*", self._lines[fence.line - 1])
            text = yaml.serialize(yaml.SequenceNode(root.tag, kept), allow_unicode=True)
            indented = textwrap.indent(text, margin[0] if margin else "")
            self._splices.append(_Splice(fence.line, fence.end - 1, indented))
        else:
            starts = [fence.line + entry.start_mark.line for entry in root.value]
            for entry, start, stop in zip(
                root.value, starts, [*starts[1:], fence.end - 1], strict=True
            ):
                while self._lines[stop - 1].lstrip().startswith("#"):
                    stop -= 1  # It is about the next entry.
                if entry not in kept:
                    self._splices.append(_Splice(start, stop, ""))

    def _takes_entries(self, fence: Node) -> bool:
        first = re.search(r"(?m)^[^#\n].*", fence.text)
        is_at_margin = not self._lines[fence.line - 1][0].isspace()
        return fence.closed and is_at_margin and bool(first and first[0].startswith("- "))

    def _append(self, text: str) -> None:
        end = len(self._lines)
        while end and not self._lines[end - 1].strip():
            end -= 1
        self._splices.append(_Splice(end, end, text))

    def _paragraph(self, line: int) -> Node:
        return next(node for node in self._nodes if node.kind == "paragraph" and node.line >= line)

    def _opening(self, line: int) -> re.Match[str]:
        opening = OPENING.search(self._lines[line - 1].rstrip("\r\n"))
        if not (opening and opening["level"]):
            message = f"{self._path}:{line}: the rule's id and level are not on one line"
            raise ActualError(message, "Join the lines, or edit the rule by hand.")
        return opening


def _is_gap(lines: Sequence[str], position: int) -> bool:
    return position >= len(lines) or not lines[position].strip()


def _under_bullet(entries: Entries, margin: str = "  ") -> str:
    block = fenced(dump_checks(entries), "yaml")
    return f"\n{textwrap.indent(block, margin)}\n" if entries else ""


def _rule_of(entry: yaml.Node | None) -> str | None:
    pairs = entry.value if isinstance(entry, yaml.MappingNode) else ()
    return next(
        (str(value.value) for key, value in pairs if str(key.value).lower() == "rule"), None
    )
