"""A PowerShell command as a POSIX one that runs the same programs on the same files."""

import re
import shlex
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<comment> <\#.*?(?:\#>|\Z) | \#[^\n]* | `\r?\n | [\d*]>&\d )
    | (?P<text> @(?P<quote>['"])\r?\n.*?(?:\n(?P=quote)@|\Z) )
    | (?P<redirection> [\d*]?>>? )
    | (?P<end> [;|&\n(){}] )
    | (?P<word> (?: '[^']*+' | "(?:[^"`]|`.)*+" | `. | \$\{[^}\s$]*+\} | [^\s;|&(){}>,'"] )++ )""",
    re.VERBOSE | re.DOTALL,
)
_PIECE = re.compile(r"""'((?:[^']|'')*+)'|`(.)|([^'"`]+)|"((?:[^"`]|`.)*+)\"""", re.DOTALL)
_UNKNOWN = '"${_}"'
# The parameters that take no value.
_SWITCHES = (
    *("allmatches", "append", "asbytestream", "casesensitive", "confirm", "debug", "force", "list"),
    *("noclobber", "nonewline", "notmatch", "passthru", "quiet", "raw", "recurse", "simplematch"),
    *("verbose", "wait", "whatif"),
)
_PATH_PARAMETERS = ("literalpath", "filepath")


class _Cmdlet(NamedTuple):
    name: str
    aliases: str
    program: str  # The POSIX program that does the same to its operands.
    operands: tuple[str, ...] = ("path",)  # The parameters that these come from, in order.


_CMDLETS = (
    _Cmdlet("Get-Content", "gc cat type", "cat"),
    _Cmdlet("Select-String", "sls", "grep", ("pattern", "path")),
    _Cmdlet("Set-Content", "", "tee"),
    _Cmdlet("Add-Content", "ac", "tee"),
    _Cmdlet("Clear-Content", "clc", "tee"),
    _Cmdlet("Out-File", "", "tee"),
    _Cmdlet("Tee-Object", "tee", "tee"),
    _Cmdlet("New-Item", "ni", "touch"),
    _Cmdlet("Copy-Item", "cpi copy cp", "cp", ("path", "destination")),
    _Cmdlet("Move-Item", "mi move mv", "mv", ("path", "destination")),
    _Cmdlet("Remove-Item", "ri rm rmdir rd del erase", "rm"),
    _Cmdlet("Set-Location", "sl cd chdir", "cd"),
    _Cmdlet("Push-Location", "pushd", "pushd"),
    _Cmdlet("Pop-Location", "popd", "popd"),
)
_BY_NAME = {name: each for each in _CMDLETS for name in (each.name.lower(), *each.aliases.split())}


def as_posix(command: str) -> str:
    """Blocks and pipelines become a list of their commands, and a variable an unknown word."""
    tokens = (token for token in _TOKEN.finditer(command) if not token["comment"])
    groups = groupby(tokens, key=lambda token: bool(token["end"]))
    return "\n".join(line for is_end, group in groups if not is_end for line in _lines(group))


def _lines(tokens: Iterator[re.Match[str]]) -> Iterator[str]:
    words: list[list[str]] = []  # Each is a list of the items that commas join.
    for token in tokens:
        if not token["redirection"]:
            if not (words and "," in token.string[max(token.start() - 2, 0) : token.start()]):
                words.append([])
            words[-1].append(token["word"] or "$text")
        elif target := next(tokens, None):
            yield f": > {_posix(target[0])}"
    if words[1:2] == [["="]]:
        del words[:2]
    if not words:
        return
    program = re.sub(r"(?i)\.(exe|cmd|bat)$", "", _text(words[0][0]))
    cmdlet = _BY_NAME.get(program.lower())
    arguments = (_posix(item) for items in words[1:] for item in items)
    yield " ".join([_posix(f"'{cmdlet.name if cmdlet else program}'"), *arguments])
    if cmdlet:
        yield from _equivalent(cmdlet, words[1:])


def _equivalent(cmdlet: _Cmdlet, words: list[list[str]]) -> Iterator[str]:
    named: dict[str, list[str]] = {}
    positional = []
    remaining = iter(words)
    for items in remaining:
        if not items[0].startswith("-"):
            positional.append(items)
            continue
        # A parameter's name may be cut short, and joined to its value with a colon.
        short, colon, value = items[0][1:].partition(":")
        known = (*cmdlet.operands, *_SWITCHES, *_PATH_PARAMETERS, "itemtype", "type")
        name = next((each for each in known if each.startswith(short.lower())), short)
        values = [value] if colon or name in _SWITCHES else next(remaining, [])
        named["path" if name in _PATH_PARAMETERS else name] = values
    kind = named.get("itemtype") or named.get("type") or ["file"]
    if "whatif" in named or _text(kind[0]).lower() != "file":
        return
    rest = iter(positional)
    operands = (item for name in cmdlet.operands for item in named.get(name) or next(rest, []))
    yield " ".join([cmdlet.program, "--", *map(_posix, operands)])


def _posix(word: str) -> str:
    has_variable = "$" in re.sub(r"""^'.*'$|`.""", "", word, flags=re.DOTALL)
    return _UNKNOWN if has_variable else shlex.quote(_text(word))


def _text(word: str) -> str:
    """Without quotes and escapes, and with `/` between folders."""
    pieces = (
        single.replace("''", "'") + escaped + bare + re.sub("`(.)", r"\1", double)
        for single, escaped, bare, double in _PIECE.findall(word)
    )
    return "".join(pieces).replace("\\", "/")
