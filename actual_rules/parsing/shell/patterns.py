"""Matching shell commands against a pattern such as `git commit --no-verify`."""

import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from actual_rules.model.records import Check
from actual_rules.parsing.shell.programs import wrapped_commands
from actual_rules.parsing.shell.script import Command

# For these, `-name` is one option and not four.
_ONE_DASH_PROGRAMS = (
    *("find", "go", "java", "javac", "terraform", "tofu", "gcc", "clang", "ffmpeg", "openssl"),
    *("dotnet", "msbuild", "xcodebuild", "pwsh", "powershell"),
)
_SHORT_OPTIONS = re.compile(r"-[A-Za-z]{1,5}")
_MESSAGE_OPTION = re.compile(r"-[a-z]*m|--message")


class CommandPattern:
    def __init__(self, pattern: str) -> None:
        """Raises `ValueError` unless it is one simple command."""
        lexer = shlex.shlex(pattern, posix=True, punctuation_chars=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        program, *words = list(lexer) or [""]
        if not program or program.startswith("-") or "=" in program:
            raise ValueError("it does not start with a program")
        if operator := next((word for word in words if not word.strip(";&|<>()")), None):
            raise ValueError(f"`{operator}` is shell syntax, and no word of a command")
        if not {"$$$", "..."}.isdisjoint(words):
            raise ValueError("other words may always be there, so it takes no placeholder")
        self._program = _program_name(program)
        self._words = [self._spellings(word)[-1] for word in words]

    def matches(self, words: Sequence[str]) -> bool:
        name = _program_name(words[0])
        if not any(fnmatchcase(n, self._program) for n in (name, name.rstrip("0123456789."))):
            return False
        given = {
            part
            for word in _without_messages(name, words[1:])
            for spelling in self._spellings(word)
            for part in spelling
        }
        wanted = (part for word in self._words for part in word)
        return all(w in given or any(fnmatchcase(each, w) for each in given) for w in wanted)

    def _spellings(self, word: str) -> list[list[str]]:
        """The word itself, and its parts: `-rf` is `-r -f`, and `--depth=1` is `--depth 1`."""
        if _SHORT_OPTIONS.fullmatch(word) and self._program not in _ONE_DASH_PROGRAMS:
            return [[word], [f"-{letter}" for letter in word[1:]]]
        return [[word], word.split("=", 1)] if word.startswith("-") else [[word]]


def forbidden_commands(check: Check, commands: Iterable[Command]) -> Iterator[Command]:
    """Those that match a `command` check, and none of its `allow` patterns."""
    pattern = CommandPattern(check.pattern)
    allowed = [CommandPattern(each.pattern) for each in check.allowed()]
    for command in commands:
        layers = list(wrapped_commands(command.words))
        if any(map(pattern.matches, layers)) and not any(
            a.matches(w) for a in allowed for w in layers
        ):
            yield command


def _program_name(word: str) -> str:
    return re.sub(r"(?i)\.(?:exe|cmd|bat)$", "", re.split(r"[/\\]", word)[-1])


def _without_messages(program: str, words: Sequence[str]) -> Sequence[str]:
    """A commit's message may well name what is forbidden."""
    if program != "git" or {"commit", "tag", "merge", "stash"}.isdisjoint(words):
        return words
    return [
        w
        for before, w in zip(["", *words], words, strict=False)
        if not _MESSAGE_OPTION.fullmatch(before)
    ]
