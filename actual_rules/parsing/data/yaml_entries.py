"""The top-level entries of a YAML mapping, each as its own lines.

One entry can be read or replaced while the others, comments included, stay as they were typed.
ruamel.yaml cannot promise that: it indents and respells the other entries, and drops the comment
that follows a removed one.
"""

import re
import sys
from collections.abc import Container, Iterable, Mapping
from io import StringIO

import yaml

from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.yaml_text import parse_yaml

_MOST_FOLDED_CHARS = 120


class YamlEntries:
    def __init__(self, text: str, kind: str) -> None:
        self._kind = kind
        root = _compose(text, kind)
        if root is None:
            text = "".join(line for line in text.splitlines(True) if line.startswith("#"))
        elif root.flow_style or root.start_mark.column:
            root.flow_style = False
            text = yaml.serialize(root, allow_unicode=True) if root.value else ""
            root = _compose(text, kind)
        self._lines = text.splitlines(keepends=True)
        if not text.endswith("\n") and self._lines:
            self._lines[-1] += "\n"
        self._spans = self._spans_of(root) if root else {}
        self._end = max((span.stop for span in self._spans.values()), default=len(self._lines))

    def __contains__(self, key: str) -> bool:
        return key in self._spans

    def only(self, keys: Container[str]) -> str:
        """The text with every other entry blanked, so that line numbers still hold."""
        lines = list(self._lines)
        for key, span in self._spans.items():
            if key not in keys:
                lines[span] = "\n" * (span.stop - span.start)
        return "".join(lines)

    def replaced(self, key: str, value: object, *, keep_comments: bool = False) -> str:
        """The text with one entry added, changed or, for `None`, removed."""
        lines = list(self._lines)
        entry = dump_yaml({key: value})
        span = self._spans.get(key, slice(self._end, self._end))
        inner = map(str.lstrip, lines[span] if keep_comments else ())
        comments = [line for line in inner if line.startswith("#")]
        lines[span] = comments if value is None else [*comments, entry]
        text = "".join(lines)
        try:
            _compose(text, self._kind)
        except ParseError:
            message = f"another entry refers to `{key}`, so change it by hand"
            raise ParseError(self._kind, span.start + 1, message) from None
        return text

    def _spans_of(self, root: yaml.MappingNode) -> dict[str, slice]:
        starts = [key.start_mark.line for key, _ in root.value]
        last = root.end_mark.line + bool(root.end_mark.column)
        spans: dict[str, slice] = {}
        for (key, _), start, stop in zip(root.value, starts, [*starts[1:], last], strict=True):
            if (name := str(key.value)) in spans:
                message = f"this key was already given on line {spans[name].start + 1}"
                raise ParseError(self._kind, start + 1, message)
            stop = min(stop, len(self._lines))
            while self._lines[stop - 1].startswith(("#", "\n")):
                stop -= 1
            spans[name] = slice(start, stop)
        return spans


def dump_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)


def dump_checks(entries: Iterable[Mapping[str, object]]) -> str:
    """Check entries as the manual writes them, with each key's value on one line if it fits."""
    root = _Dumper(StringIO(), sort_keys=False).represent_data([dict(each) for each in entries])
    for entry in root.value:
        _fold_values(entry)
    return _serialized(root)


def _fold_values(node: yaml.Node) -> None:
    is_mapping = isinstance(node, yaml.MappingNode)
    for child in (value for _, value in node.value) if is_mapping else node.value:
        if isinstance(child, yaml.CollectionNode):
            child.flow_style = True
            if len(_serialized(child)) > _MOST_FOLDED_CHARS:
                child.flow_style = False
                _fold_values(child)


def _serialized(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=sys.maxsize))


class _Dumper(yaml.SafeDumper):
    """Indents lists, and quotes as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        is_number = str(getattr(self.event, "value", "")).isdigit()
        is_text = str(getattr(self.event, "tag", "")).endswith(":str")
        style = super().choose_scalar_style()
        # Single quotes leave a regular expression's backslashes as they are.
        if style == "'" and re.fullmatch(r"[^'\n]*\\[^'\n]*", getattr(self.event, "value", "")):
            return style
        return '"' if style or (is_number and is_text) else ""

    def ignore_aliases(self, data: object) -> bool:
        return True


def _compose(text: str, kind: str) -> yaml.MappingNode | None:
    try:
        root = yaml.compose(text, Loader=yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError):
        parse_yaml(text, kind)  # It names the line, and quotes none of the text.
        raise ParseError(kind, 1, "invalid YAML") from None
    if root is None or root.tag == "tag:yaml.org,2002:null":
        return None
    if not isinstance(root, yaml.MappingNode):
        raise ParseError(kind, root.start_mark.line + 1, "expected `key: value` lines")
    return root
