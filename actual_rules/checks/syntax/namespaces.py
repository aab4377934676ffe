"""How each language qualifies names: what needs no import, and what a module may be called."""

import posixpath
import re
import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from actual_rules.checks.syntax.dotted import Words

_SCRIPT_ENDING = re.compile(r"(/index)?(\.[cm]?[jt]sx?|\.vue|\.svelte)?$")
_MAX_FOLDERS = 16


def split_name(name: str) -> Words:
    """The words of a qualified name. Every language's separators count alike."""
    return tuple(filter(None, re.split(r"::|[./]", name.removeprefix("node:"))))


def _as_written(module: str, path: str, within: str) -> list[Words]:
    return [split_name(module)]


def _go_package(module: str, path: str, within: str) -> list[Words]:
    return [split_name(module), split_name(re.sub(r"[./]v\d+\b", "", module))]


def _python_module(module: str, path: str, within: str) -> list[Words]:
    """Any folder above a relative import may be the top package."""
    words = split_name(module)
    if not (dots := len(module) - len(module.lstrip("."))):
        return [words]
    package = path.split("/")[:-dots][-_MAX_FOLDERS:]
    return [(*package[start:], *words) for start in range(len(package))] or [(".", *words)]


def _script_module(module: str, path: str, within: str) -> list[Words]:
    """`../db`, `@/db` and `src/db` are usually one module, so each answers to the others."""
    module = _SCRIPT_ENDING.sub("", module, 1) if "/" in module else module
    folder = posixpath.dirname(path)
    folders, words = split_name(folder)[:_MAX_FOLDERS], split_name(module)
    if module.startswith("."):
        words = split_name(posixpath.normpath(posixpath.join(folder, module))) or (".",)
        shared = [n for n in range(len(folders) + 1) if words[:n] == folders[:n]]
        aliased = [(mark, *words[n:]) for n in shared for mark in "@~"]
        whole = words if words[1:] else (".", *words)  # One word would name a package.
        return [whole, *(words[n:] for n in range(1, len(words) - 1)), *aliased]
    if not module.startswith(("@/", "~/")):
        return [words]
    ranges = ((first, stop) for stop in range(1, len(folders) + 1) for first in range(stop))
    below = [(*folders[first:stop], *words[1:]) for first, stop in ranges]
    return [words, *below, *([words[1:]] if words[2:] else [])]


def _rust_path(module: str, path: str, within: str) -> list[Words]:
    words = split_name(module)
    if words[:1] not in (("self",), ("super",)):
        return [words]
    own = split_name(f"/{path}".rpartition("/src/")[2].removesuffix(".rs"))
    found = [*(own[:-1] if own[-1:] in (("mod",), ("lib",), ("main",)) else own)]
    for word in (*split_name(within), *words):
        found = found[:-1] if word == "super" else found if word == "self" else [*found, word]
    return [("crate", *found)]


class Namespaces(NamedTuple):
    """One language's conventions."""

    # The names of a module, from how a file imports it, that file's path and the inline module.
    module_names: Callable[[str, str, str], list[Words]] = _as_written
    implicit: tuple[str, ...] = ()  # Namespaces whose members need no import.
    roots: frozenset[str] = frozenset()  # The first words of names that people shorten.
    has_types: bool = False  # Whether a capitalised word is a type, which people name on its own.


SCRIPT = Namespaces(_script_module, ("globalThis", "window", "self", "global"))
_GO_PACKAGES = (
    "bufio bytes cmp context crypto database encoding errors flag fmt hash html io log maps math"
    " net os path reflect regexp runtime slices sort strconv strings sync testing time unsafe"
)
_JVM_ROOTS = frozenset(("java", "javax", "jakarta", "kotlin", "kotlinx", "android", "org", "com"))
_KOTLIN = ("io", "collections", "text", "sequences", "ranges", "jvm", "annotation")
_DOTNET = ("IO", "Linq", "Net.Http", "Threading", "Threading.Tasks", "Collections.Generic")
_ASP_NET = (
    *(f"Microsoft.AspNetCore.{each}" for each in ("Builder", "Hosting", "Http", "Routing")),
    *(f"Microsoft.Extensions.{each}" for each in ("Configuration", "Hosting", "Logging")),
    "Microsoft.Extensions.DependencyInjection",
)
NAMESPACES = {
    "python": Namespaces(_python_module, ("builtins",), sys.stdlib_module_names),
    "javascript": SCRIPT,
    "typescript": SCRIPT,
    "tsx": SCRIPT,
    "go": Namespaces(_go_package, roots=frozenset(_GO_PACKAGES.split())),
    "rust": Namespaces(_rust_path, ("std",), frozenset(("std", "core", "alloc")), has_types=True),
    "java": Namespaces(implicit=("java.lang",), roots=_JVM_ROOTS, has_types=True),
    "kotlin": Namespaces(
        implicit=("java.lang", "kotlin", *(f"kotlin.{each}" for each in _KOTLIN)),
        roots=_JVM_ROOTS,
        has_types=True,
    ),
    "csharp": Namespaces(
        implicit=("System", *(f"System.{each}" for each in _DOTNET), *_ASP_NET),
        roots=frozenset(("System", "Microsoft")),
        has_types=True,
    ),
}


@cache
def implicit_words(grammar: str) -> frozenset[str]:
    """The words of a qualified name that a file which uses it need not have."""
    implicit = NAMESPACES.get(grammar, Namespaces()).implicit
    return frozenset(("crate", *split_name(".".join(implicit))))
