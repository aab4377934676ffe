"""Reading `.actual/config.yaml`."""

import os
from collections.abc import Mapping
from typing import Any

from actual_rules.agents import all_targets
from actual_rules.model.errors import ParseError
from actual_rules.model.packing import pack
from actual_rules.model.records import Scope
from actual_rules.model.settings import Budgets, GateSettings, TeamSettings
from actual_rules.system.cache import cached
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE, decode
from actual_rules.system.repository import SETTINGS_FILE

MIN_ROOT_CHARS = 1_000
MAX_SOURCES = 2_000
_KIND = "bad_config"
_SECTIONS = {"budgets": Budgets, "gates": GateSettings}


def load_settings(root: str, planned: Mapping[str, bytes | None] | None = None) -> TeamSettings:
    """The team's settings. The file is validated once per change, and cached."""
    try:
        return read_settings(root, planned)
    except ParseError as error:
        raise error.in_file(SETTINGS_FILE) from None


def read_settings(root: str, planned: Mapping[str, bytes | None] | None = None) -> TeamSettings:
    """As `load_settings`, but a fault in the file is a `ParseError`."""
    data = WorkTree(root, planned).read(SETTINGS_FILE, MEBIBYTE)
    if data is None:
        if os.path.exists(os.path.join(root, ".actual/config.yml")):
            raise ParseError(_KIND, 1, "the settings are in config.yml", "Rename it config.yaml.")
        return TeamSettings()
    targets, budgets, gates, *rest = cached(f"settings\0{root}", data, lambda: pack(_parse(data)))
    return TeamSettings(targets, Budgets(*budgets), GateSettings(*gates), *rest)


def followed_sources(tree: WorkTree) -> list[tuple[str, int]]:
    """The entries of `sources`, with their lines. Another setting's fault does not hide them."""
    data = tree.read(SETTINGS_FILE, MEBIBYTE) or b""
    if b"sources" not in data.lower():
        return []
    from actual_rules.parsing.data.yaml_text import parse_yaml

    return _sources(parse_yaml(decode(data), _KIND, fold_keys=True))


def followed_globs(tree: WorkTree) -> Scope:
    """The files that `sources` covers. A fault in the file is a `ParseError`."""
    if not (entries := followed_sources(tree)):
        return Scope()
    from actual_rules.parsing.globs import compile_globs

    globs = [glob for entry, line in entries for glob in compile_globs(entry, "", line)]
    includes = tuple(glob for glob in globs if not glob.written.startswith("!"))
    return Scope("declared", "", includes, tuple(g for g in globs if g.written.startswith("!")))


def _sources(yaml: Any) -> list[tuple[str, int]]:
    from actual_rules.parsing.globs import split_patterns

    written = yaml.value.get("sources") if isinstance(yaml.value, dict) else None
    entries = split_patterns(written) if isinstance(written, str) else written or []
    if not isinstance(entries, list) or not all(isinstance(each, str) for each in entries):
        fix = 'Write one glob on each line, as in `- "docs/adr/*.md"`.'
        raise ParseError(_KIND, yaml.line_of("sources"), "`sources` is not a list of globs", fix)
    if len(entries) > MAX_SOURCES:
        message = f"`sources` may have at most {MAX_SOURCES:,} entries"
        raise ParseError(_KIND, yaml.line_of("sources"), message, "Use wildcards.")
    return [(entry.strip(), yaml.line_of("sources", n)) for n, entry in enumerate(entries)]


def _parse(data: bytes) -> TeamSettings:
    from pydantic import TypeAdapter, ValidationError

    from actual_rules.parsing.data.yaml_text import parse_yaml

    yaml = parse_yaml(decode(data), _KIND, fold_keys=True)
    try:
        settings = TypeAdapter(TeamSettings).validate_python(_tidied(yaml, (), TeamSettings))
    except ValidationError as error:
        raise yaml.invalid(error, _KIND) from None
    for index, name in enumerate(settings.targets or ()):
        if name not in all_targets():
            line, fix = yaml.line_of("targets", index), f"Use {', '.join(all_targets())}."
            raise ParseError(_KIND, line, f"`targets` has the unknown target `{name}`", fix)
    if settings.budgets.root_chars < MIN_ROOT_CHARS:
        message = f"`budgets.root_chars` must be at least {MIN_ROOT_CHARS}"
        raise ParseError(_KIND, yaml.line_of("budgets", "root_chars"), message)
    return settings


def _tidied(yaml: Any, location: tuple[str, ...], record: Any) -> dict[str, object]:
    """A section with empty keys dropped, choices in lower case, and a misspelt key named."""
    from actual_rules.parsing.spelling import nearest

    section = yaml.value[location[0]] if location else yaml.value or {}
    if not isinstance(section, dict):
        raise ParseError(_KIND, yaml.line_of(*location), "expected `key: value` lines")
    tidy: dict[str, object] = {}
    for key, value in section.items():
        if key not in record._fields:
            meant = nearest(key, record._fields)
            fix = f"Did you mean `{meant}`?" if meant else f"Use {', '.join(record._fields)}."
            raise ParseError(_KIND, yaml.line_of(*location, key), f"unknown key `{key}`", fix)
        if value is None:
            continue
        if key in _SECTIONS:
            value = _tidied(yaml, (key,), _SECTIONS[key])
        elif key == "targets":
            names = value.split(",") if isinstance(value, str) else value
            value = [str(name).strip().lower() for name in names]
        elif key == "sources":
            value = [entry for entry, _ in _sources(yaml)]
        elif key == "judge":
            value = str(value).lower()
        tidy[key] = value
    return tidy
