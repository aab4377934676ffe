"""Which rules a team's own linters enforce, read from their config files. Nothing is run.

A rule that is left to a linter is never judged, so anything doubtful counts as not enforced:
a warning, a rule that some override turns off, and what a preset brings in only some versions.
"""

import posixpath
import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from actual_rules.enforcing.area import Area, Repository, endings_of

_RUFF_DEFAULTS = ("E4", "E7", "E9", "F")
_SCRIPTS = ("typescript", "javascript")
_MOST_FILES_OUTSIDE = 0.1
_COMMENTS = re.compile(r"(?ms)^[ \t]*(?://|#(?!!))[^\n]*|^[ \t]*/\*.*?\*/")


class _Linter(NamedTuple):
    config: str  # An expression for the names of its config files.
    languages: tuple[str, ...]
    # Whether a config's text turns a rule on. `None` if the file is not a config of this linter.
    enforces: Callable[[str, str], bool | None]


_toml = lru_cache(maxsize=64)(tomllib.loads)


def _table(text: str, *keys: str) -> Any:
    value: Any = _toml(text)
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _ruff(text: str, rule: str) -> bool | None:
    is_project = re.search(r"(?m)^\[(?:project|tool|build-system)\b", text)
    settings = _table(text, "tool", "ruff") if is_project else _table(text)
    if not isinstance(settings, dict):
        return None
    settings = settings | settings.get("lint", {})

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
        code = _COMMENTS.sub("", text) if rule in text else ""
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
# Errors in every version of a recommended preset, by how a config names that preset.
_ESLINT_PRESETS = {
    r"eslint:recommended|\b(?:js|eslint|pluginJs)\.configs\.recommended\b": (
        *("no-debugger", "no-async-promise-executor", "no-useless-catch", "no-cond-assign"),
        *("no-prototype-builtins", "no-fallthrough", "no-unsafe-finally"),
    ),
    r"\b(?:tseslint|ts)\.configs\.(?:recommended|strict)": (
        *("@typescript-eslint/no-explicit-any", "@typescript-eslint/no-namespace"),
        *("@typescript-eslint/no-this-alias", "@typescript-eslint/triple-slash-reference"),
        *("@typescript-eslint/ban-ts-comment", "no-var", "prefer-const"),
    ),
}
_BIOME_RECOMMENDED = (
    *("noDebugger", "noDoubleEquals", "noAsyncPromiseExecutor", "noGlobalEval", "useAltText"),
    *("noAccessKey", "useButtonType", "noDistractingElements", "noPositiveTabindex"),
)


def _eslint(text: str, rule: str) -> bool | None:
    code = _COMMENTS.sub("", text)
    presets = (names for sign, names in _ESLINT_PRESETS.items() if re.search(sign, code))
    return _or_preset(_IN_OBJECT(text, rule), any(rule in names for names in presets))


def _biome(text: str, rule: str) -> bool | None:
    is_on = re.search(
        r'"recommended"\s*:\s*true|"preset"\s*:\s*"recommended"', text
    ) and not re.search(
        r'"recommended"\s*:\s*false|"linter"\s*:\s*\{\s*"enabled"\s*:\s*false|"a11y"\s*:\s*"', text
    )
    return _or_preset(_IN_OBJECT(text, rule), bool(is_on) and rule in _BIOME_RECOMMENDED)


def _or_preset(state: bool | None, is_in_preset: bool) -> bool | None:
    return True if state is None and is_in_preset else state


def _ruff_bans(text: str, name: str) -> bool | None:
    if not (is_on := _ruff(text, "TID251")):
        return is_on
    key = rf"""(?m)^\s*["']?{re.escape(name)}["']?(?:\.msg)?\s*="""
    return re.search(key, text.partition("banned-api")[2]) is not None


def _eslint_bans(text: str, name: str) -> bool | None:
    """A module counts only if all of it is banned, and not some of its names."""
    if not (is_on := _IN_OBJECT(text, "no-restricted-imports")):
        return is_on
    options = _COMMENTS.sub("", text).partition("no-restricted-imports")[2]
    quoted = rf"""["']{re.escape(name)}["']"""
    listed = re.search(
        rf"\{{[^{{}}]*\bname\W+{quoted}[^{{}}]*\}}|[\[,]\s*{quoted}\s*[,\]]", options
    )
    return listed is not None and "mportNames" not in listed[0]


def _clippy_bans(text: str, name: str) -> bool:
    return f'"{name}"' in _COMMENTS.sub("", text).partition("disallowed-")[2]


def _dotnet_bans(text: str, name: str) -> bool:
    return re.search(rf"(?m)^[TPFN]:(?:[\w.]+\.)?{re.escape(name)}(?:;|$)", text) is not None


_LINTERS = {
    "ruff": _Linter(r"pyproject\.toml|\.?ruff\.toml", ("python",), _ruff),
    "mypy": _Linter(r"pyproject\.toml|\.?mypy\.ini|setup\.cfg", ("python",), _mypy),
    "eslint": _Linter(
        r"\.eslintrc(?:\.\w+)?|eslint\.config\.\w+|\.oxlintrc\.json", _SCRIPTS, _eslint
    ),
    "biome": _Linter(r"biome\.jsonc?", _SCRIPTS, _biome),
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
# The rules whose own settings list banned names. Each stands for a linter that has those as rules.
_BAN_LISTS = {
    "ruff TID251": _LINTERS["ruff"]._replace(enforces=_ruff_bans),
    "eslint no-restricted-imports": _LINTERS["eslint"]._replace(enforces=_eslint_bans),
    "clippy disallowed_*": _Linter(r"\.?clippy\.toml", ("rust",), _clippy_bans),
    "dotnet RS0030": _Linter(r"BannedSymbols\.txt", ("csharp",), _dotnet_bans),
}


_is_off = _by_level(r"(?<![\w/-])", r"[\"']?\s*[:=]\s*\[?\s*[\"']?", "off|allow|0")


class Linters:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._is_on = cache(self._find_out)

    def enforcing(self, candidates: Iterable[str], area: Area) -> str | None:
        """The first of some rules, such as `ruff T201`, that is on for nearly all of an area."""
        for candidate in candidates:
            name, rule = candidate.split(" ", 1)
            if self._is_on(_LINTERS[name], rule, area):
                return candidate
        return None

    def turn_off(self, candidates: Iterable[str]) -> bool:
        """Whether a config names one of some rules only to turn it off."""
        for name, rule in (each.split(" ", 1) for each in candidates):
            texts = (t for t in self._configs[_LINTERS[name].config].values() if rule in t)
            if any(_is_off(text, rule) for text in texts):
                return True
        return False

    def banning(self, term: str, area: Area) -> str | None:
        """The rule, if any, whose list of banned names has a function, a type or a module."""
        name = term.partition("(")[0].rstrip("!")
        return next(
            (key for key, each in _BAN_LISTS.items() if self._is_on(each, name, area)), None
        )

    def _find_out(self, linter: _Linter, rule: str, area: Area) -> bool:
        states: dict[str, bool] = {}
        for path, text in self._configs[linter.config].items():
            try:
                state = linter.enforces(text, rule)
            except (ValueError, TypeError, RecursionError):
                state = False  # The linter could not read it either.
            if state is not None:
                states[posixpath.dirname(path)] = state
        if not any(states.values()):
            return False
        endings = endings_of(linter.languages)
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
            linter.config: {
                path: repository.text_of(path).replace("\r\n", "\n")
                for file in filter(re.compile(linter.config).fullmatch, repository.by_name)
                for path in repository.by_name[file]
            }
            for linter in (*_LINTERS.values(), *_BAN_LISTS.values())
        }
