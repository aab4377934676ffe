"""A rule document's header: its YAML, its keys and its status."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from actual_rules.model.errors import ParseError
from actual_rules.model.header import STATUSES, Header
from actual_rules.parsing.data.yaml_text import YamlText, parse_yaml
from actual_rules.parsing.spelling import nearest

_KIND = "malformed_frontmatter"
# Overlooking one of these would make the document govern what its author ruled out.
_DECISIVE_KEYS = {
    "metadata": "metadata",
    "actual": "metadata.actual",
    "status": "metadata.actual.status",
    "scope": "metadata.scope",
    "root": "metadata.scope.root",
    "paths": "metadata.scope.paths",
    "languages": "metadata.scope.languages",
    **dict.fromkeys(("globs", "applyto", "files", "includes", "excludes"), "metadata.scope.paths"),
}
_OPEN_ENDED = ("metadata", "actual", "source")  # Generators name its keys as they like.


class ParsedHeader(NamedTuple):
    header: Header
    yaml: YamlText
    warnings: list[ParseError]


def parse_header(text: str, first_line: int) -> ParsedHeader:
    yaml = parse_yaml(text, _KIND, first_line, fold_keys=True)
    try:
        header = Header.model_validate({} if yaml.value is None else yaml.value)
    except ValidationError as error:
        raise yaml.invalid(error, _KIND) from None
    warnings = list(_unknown_keys(yaml.value, Header, (), yaml))
    _check_status(header.metadata.actual.status, yaml)
    version = header.version or header.metadata.actual.version
    if version not in (None, "2"):
        line = yaml.line_of(*(() if header.version else ("metadata", "actual")), "version")
        message = f"header version `{version}` is unknown; it is read as version 2"
        warnings.append(ParseError("unknown_version", line, message, "Write `version: 2`."))
    return ParsedHeader(header, yaml, warnings)


def _check_status(status: str | None, yaml: YamlText) -> None:
    if status is None or status in STATUSES:
        return
    meant = nearest(status, STATUSES)
    fix = f"Did you mean `{meant}`?" if meant else f"Use one of: {', '.join(STATUSES)}."
    line = yaml.line_of("metadata", "actual", "status")
    raise ParseError("unknown_status", line, f"unknown status `{status}`", fix)


@cache
def _sections_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    kinds = {name: field.annotation for name, field in model.model_fields.items()}
    return {
        name: kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None
        for name, kind in kinds.items()
    }


def _unknown_keys(
    mapping: object, model: type[BaseModel], location: tuple[str, ...], yaml: YamlText
) -> Iterator[ParseError]:
    if not isinstance(mapping, dict) or location == _OPEN_ENDED:
        return
    sections = _sections_of(model)
    for key, value in mapping.items():
        if key not in sections:
            yield _unknown_key((*location, key), list(sections), yaml)
        elif section := sections[key]:
            yield from _unknown_keys(value, section, (*location, key), yaml)


def _unknown_key(location: tuple[str, ...], siblings: Sequence[str], yaml: YamlText) -> ParseError:
    """A warning for a harmless key. A misspelt or misplaced decisive one breaks the header."""
    key, name, line = location[-1], ".".join(location), yaml.line_of(*location)
    word = key.rpartition(".")[2]
    meant = nearest(word, siblings) or nearest(word, _DECISIVE_KEYS, likeness=0.8)
    if meant in _DECISIVE_KEYS:
        right = _DECISIVE_KEYS[meant]
        fix = f"Write it as `{right}`, each key indented under the one before."
        if right.endswith("paths"):
            fix += " An exclude is an entry there that starts with `!`."
        raise ParseError(
            "misspelt_key", line, f"unknown key `{name}`; did you mean `{right}`?", fix
        )
    hint = f"; did you mean `{meant}`?" if meant else ""
    return ParseError("unknown_key", line, f"unknown key `{name}` is ignored{hint}")
