"""The languages whose imports are read. A new one is one module here, which defines `LANGUAGE`.

The module is named as in `model/languages.py`, and is loaded when a file of its language is met.
"""

import os
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.graph.imports import EVERY_MEMBER, Dependency, Import, Outline
from actual_rules.model.languages import ENDINGS

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

# Languages whose files import one another share a module.
_SHARED = {
    **dict.fromkeys(("typescript", "tsx", "jsx", "vue", "svelte", "astro"), "javascript"),
    "kotlin": "java",
}
_OTHER_ENDINGS = {".csproj": "csharp", ".ipynb": "python"}
_EMBEDDING = (".vue", ".svelte", ".astro", ".ipynb")


class Resolver:
    """Finds the files that one language's imports lead to, in one version of a repository."""

    def __init__(self, sources: "Sources") -> None:
        self.sources = sources

    def resolve(self, path: str, imports: list[Import]) -> Iterable[Dependency]:
        """The dependencies of one file."""
        raise NotImplementedError

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterable[str]:
        """What else a pattern may call the module. A long pattern can be matched `loosely`."""
        return ()


class Language(NamedTuple):
    name: str
    separator: str  # Between the parts of a module's name.
    statement: str  # Imports the module `{}`, in the examples of drafted checks.
    read: Callable[[str, str], Outline]  # From a path and its text.
    resolver: Callable[["Sources"], Resolver]


def spelling(found: Import, separator: str) -> str:
    """The module as written, with the `*` of a wildcard import."""
    is_wildcard = (EVERY_MEMBER, "") in found.bindings
    return f"{found.module}{separator}{EVERY_MEMBER}" if is_wildcard else found.module


def imports_of(path: str, text: str) -> list[Import]:
    """What a file imports, in order of line. Nothing for a language that is not read."""
    return [each for each in outline_of(path, text).imports if each.form != "mention"]


def outline_of(path: str, text: str) -> Outline:
    text, language = text.removeprefix("\ufeff").replace("\r\n", "\n"), language_of(path)
    if has_no_ending(path) or path.lower().endswith(_EMBEDDING):
        return _embedded_outline(path, text)
    return _outline(language, path, text) if language else Outline([])


def language_of(path: str) -> Language | None:
    """By a file's ending. A file with none may still be a script, which only its text tells."""
    name = _modules_by_ending().get(path[path.rfind(".") :].lower())
    return language_named(name) if name else None


def may_have_imports(path: str) -> bool:
    return path[path.rfind(".") :].lower() in _modules_by_ending() or has_no_ending(path)


def has_no_ending(path: str) -> bool:
    return path.rfind(".") <= path.rfind("/")


@cache
def language_named(name: str) -> Language:
    language: Language = import_module(f"{__name__}.{_SHARED.get(name, name)}").LANGUAGE
    return language


def names_read_as(language: Language) -> list[str]:
    """The names that a scope has for the files of a language."""
    return [name for name in readable_names() if _SHARED.get(name, name) == language.name]


@cache
def readable_names() -> list[str]:
    modules = {file.removesuffix(".py") for folder in __path__ for file in os.listdir(folder)}
    return [name for name in ENDINGS if _SHARED.get(name, name) in modules]


@cache
def _modules_by_ending() -> dict[str, str]:
    own = {end: _SHARED.get(name, name) for name in readable_names() for end in ENDINGS[name]}
    return own | _OTHER_ENDINGS


def _outline(language: Language, path: str, text: str) -> Outline:
    imports, declarations, *_ = language.read(path, text)
    return Outline(sorted(imports, key=lambda each: each.line), declarations, language.name)


def _embedded_outline(path: str, text: str) -> Outline:
    from actual_rules.parsing.scripts import script_of  # Most reads by a hook never need it.

    try:
        script = script_of(path, text)
    except ValueError as error:
        return Outline([], problem=str(error))
    if not script or script.language not in readable_names():
        return Outline([])
    outline = _outline(language_named(script.language), path, script.text)
    imports = [
        each._replace(line=script.file_line(each.line), last_line=script.file_line(each.last_line))
        for each in outline.imports
    ]
    return outline._replace(imports=imports)
