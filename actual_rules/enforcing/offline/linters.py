"""Which rules a team's own linters enforce, read from their config files. Nothing is run.

A rule that is left to a linter is never judged, so anything doubtful counts as not enforced:
a warning, a rule that some override turns off, and whatever a preset may bring.
"""

import posixpath
import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from actual_rules.enforcing.area import Area, Repository, endings_of

_RUFF_DEFAULTS = ("E4", "E7", "E9", "F")
_SCRIPTS = ("typescript", "javascript")
_MOST_FILES_OUTSIDE = 0.1


class _Linter(NamedTuple):
    config: str  # An expression for the names of its config files.
    languages: tuple[str, ...]
    # Whether a config's text turns a rule on. `None` if the file is not a config of this linter.
    enforces: Callable[[str, str], bool | None]


def _table(text: str, *keys: str) -> Any:
    value: Any = tomllib.loads(text)
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _ruff(text: str, rule: str) -> bool | None:
    is_project = re.search(r"(?m)^\[(?:project|tool|build-system)\b", text)
    settings = _table(text, "tool", "ruff") if is_project else _table(text)
    if not isinstance(settings, dict):
        return None
    settings |= settings.get("lint", {})

    def closeness(*prefixes: str) -> int:
        """The most specific selector wins. `T2` selects T201, and `T` does not select TID251."""
        fits = (
            p
            for p in prefixes
            if re.fullmatch(rf"{re.escape(p)}{'[CERW]?' * (p == 'PL')}\d*", rule)
        )
        return max(map(len, fits), default=0 if "ALL" in prefixes else -1)

    selected = closeness(
        *settings.get("select", _RUFF_DEFAULTS), *settings.get("extend-select", ())
    )
    return selected > closeness(*settings.get("ignore", ()), *settings.get("extend-ignore", ()))


def _by_level(before: str, between: str, errors: str) -> Callable[[str, str], bool | None]:
    """For configs that give each rule a level. Every level that the file gives must be an error."""

    def enforces(text: str, rule: str) -> bool | None:
        code = re.sub(r"(?ms)^\s*(?://|#(?!!))[^\n]*|^\s*/\*.*?\*/", "", text)
        levels = re.findall(rf"{before}{re.escape(rule)}{between}(\w+)", code)
        return all(re.fullmatch(errors, level) for level in levels) if levels else None

    return enforces


def _clippy(text: str, rule: str) -> bool | None:
    in_source = re.search(rf"(?m)^#!\[(?:deny|forbid)\([^)]*\bclippy::{re.escape(rule)}\b", text)
    in_manifest = _by_level(r"(?m)^", r"\s*=\s*(?:\{\s*level\s*=\s*)?[\"']", "deny|forbid")
    return bool(in_source) or in_manifest(text, rule)


def _golangci(text: str, rule: str) -> bool | None:
    enabled = re.search(r"(?m)^linters:\n(?:[ #].*\n|\n)*?\s+enable:\n((?:\s*[-#].*\n)+)", text)
    return bool(enabled and re.search(rf"(?m)^\s*- {re.escape(rule)}\b", enabled[1]))


def _mypy(text: str, rule: str) -> bool | None:
    return _by_level(r"(?m)^", r"\s*=\s*", "[Tt]rue")(text, rule) if "mypy]" in text else None


_IN_OBJECT = _by_level(
    r"(?<![\w/-])", r"[\"']?\s*:\s*[\[{-]?\s*(?:\"level\"\s*:\s*)?[\"']?", "error|deny|2"
)
_LINTERS = {
    "ruff": _Linter(r"pyproject\.toml|\.?ruff\.toml", ("python",), _ruff),
    "mypy": _Linter(r"pyproject\.toml|\.?mypy\.ini|setup\.cfg", ("python",), _mypy),
    "eslint": _Linter(
        r"\.eslintrc(?:\.\w+)?|eslint\.config\.\w+|\.oxlintrc\.json", _SCRIPTS, _IN_OBJECT
    ),
    "biome": _Linter(r"biome\.jsonc?", _SCRIPTS, _IN_OBJECT),
    "clippy": _Linter(r"Cargo\.toml|(?:lib|main)\.rs", ("rust",), _clippy),
    "golangci": _Linter(r"\.golangci\.ya?ml", ("go",), _golangci),
    "dotnet": _Linter(
        r"\.editorconfig|.*\.globalconfig",
        ("csharp",),
        _by_level(r"dotnet_diagnostic\.", r"\.severity\s*=\s*", "error"),
    ),
    "rubocop": _Linter(
        r"\.rubocop\.yml", ("ruby",), _by_level(r"(?m)^", r":\n\s+Enabled: ", "true")
    ),
}
LINTER_NAMES = tuple(_LINTERS)


class Linters:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository

    def enforcing(self, candidates: Iterable[str], area: Area) -> str | None:
        """The first of some rules, such as `ruff T201`, that is on for nearly all of an area."""
        return next((each for each in candidates if self._is_on(each, area)), None)

    def _is_on(self, candidate: str, area: Area) -> bool:
        name, rule = candidate.split(" ", 1)
        states: dict[str, bool] = {}
        for path, text in self._configs[name].items():
            try:
                state = _LINTERS[name].enforces(text, rule)
            except (ValueError, TypeError, RecursionError):
                state = False  # The linter could not read it either.
            if state is not None:
                states[posixpath.dirname(path)] = state
        if not any(states.values()):
            return False
        endings = endings_of(_LINTERS[name].languages)
        files = [path for ending in endings for path in area.by_ending.get(ending, ())]
        nearest_first = sorted(states, key=len, reverse=True)
        outside = sum(
            not next(
                (states[f] for f in nearest_first if path.startswith(f"{f}/".lstrip("/"))), False
            )
            for path in files
        )
        return bool(files) and outside <= _MOST_FILES_OUTSIDE * len(files)

    @cached_property
    def _configs(self) -> dict[str, dict[str, str]]:
        repository = self._repository
        return {
            name: {
                path: repository.text_of(path).replace("\r\n", "\n")
                for file in filter(re.compile(linter.config).fullmatch, repository.by_name)
                for path in repository.by_name[file]
            }
            for name, linter in _LINTERS.items()
        }
