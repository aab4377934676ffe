"""The line of a brief that says what a file may import. It reads no file, and starts no git."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from actual_rules.checks.scope import covers
from actual_rules.graph.languages import language_of
from actual_rules.graph.parts import LayerOrder, Parts, as_list
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Document
from actual_rules.model.text import one_line, printable, shortened

_MAX_CHARS = 400

# What a check permits, forbids, or asks in its own words.
_Limits = Iterator[tuple[str, str]]
_MAY, _NOT, _OTHER = "may import", "must not import", ""


def imports_line(documents: Iterable[Document], path: str) -> str:
    """Nothing if no binding check limits the file's imports."""
    limits: dict[str, list[str]] = {_MAY: [], _NOT: [], _OTHER: []}
    for document in documents:
        binding = {rule.id for rule in document.rules if rule.binding}
        for check in document.checks:
            is_limit = check.kind in _KINDS and check.rule in binding and not check.advisory
            if is_limit and covers(check, document.scope, path):
                with suppress(ParseError):  # `validate` reports a bad glob.
                    for verb, text in _KINDS[check.kind](check, document.scope.root, path):
                        limits[verb].append(text)
    limits[_MAY] = [text for text in limits[_MAY] if text not in limits[_NOT]]
    listed = (f"{verb} {', '.join(dict.fromkeys(t))}" for verb, t in limits.items() if verb and t)
    line = "; ".join((*listed, *dict.fromkeys(limits[_OTHER])))
    text = shortened(printable(one_line(f"This file {line}.")), _MAX_CHARS)
    return text if line and language_of(path) else ""


def _forbidden(check: Check, root: str, path: str) -> _Limits:
    if check.mode == "forbid":
        notes = [
            "even indirectly" * check.watches_all,
            "types aside" * (check.options.get("types") is False),
            *(f"except {each.pattern}" for each in check.allowed() if "->" not in each.pattern),
        ]
        note = ", ".join(filter(None, notes))
        yield _NOT, f"{check.pattern} ({note})" if note else check.pattern


def _layers(check: Check, root: str, path: str) -> _Limits:
    order = LayerOrder(check.options, root)
    own = order.layer_of(path)
    for layer in order.layers if own else ():
        if own and layer.name != own.name:
            yield _MAY if layer.rank > own.rank else _NOT, layer.name


def _independent(check: Check, root: str, path: str) -> _Limits:
    patterns = as_list(check.value)
    for pattern in patterns if Parts(patterns, root).holding(path) else ():
        if not Parts([pattern], root).holding(path):
            yield _NOT, pattern
        elif "*" in pattern.removesuffix("/**") or "{" in pattern:
            yield _NOT, f"the others of {pattern}"


def _entry(check: Check, root: str, path: str) -> _Limits:
    yield _OTHER, f"enters other folders only by {', '.join(as_list(check.value))}"


def _cycle(check: Check, root: str, path: str) -> _Limits:
    if Parts(as_list(check.value), root).holding(path):
        yield _OTHER, "must close no import cycle"


_KINDS: dict[str, Callable[[Check, str, str], _Limits]] = {
    "import": _forbidden,
    "layers": _layers,
    "independent": _independent,
    "entry": _entry,
    "cycle": _cycle,
}
