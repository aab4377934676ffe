"""What a shell command runs, reads and writes, found by parsing it. Nothing is run."""

import os
import re
import time
from itertools import dropwhile
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.parsing.shell.programs import PROGRAMS, Use, Uses, split_options, unwrapped
from actual_rules.parsing.shell.syntax import (
    MAX_COMMAND_BYTES,
    input_of,
    parse,
    plain_commands,
    text_of,
    words_of,
)
from actual_rules.system.files import is_path, native_path

if TYPE_CHECKING:
    from tree_sitter import Node

# Stands for text that only running the command would tell.
_UNKNOWN = "\0"
# Stands for the absolute path of the folder where the command starts.
_START = "\1"
_MAX_SECONDS = 1
_MAX_USES = 200
_MAX_VALUES = 64
_SHELLS = ("bash", "sh", "zsh", "dash", "ksh")
_POWERSHELLS = ("pwsh", "powershell")
_INTERPRETERS = ("python", "node", "ruby")
_QUOTED_FILE = r"""(?<=['"])[\w./@-]+\.\w+(?=['"])"""
# A `cd` in one of these moves nothing that follows it.
_OWN_FOLDER = ("subshell", "command_substitution", "process_substitution", "function_definition")
_REDIRECTIONS: dict[str, Use] = {
    "<": "read",
    **dict.fromkeys((">", ">>", ">|", "&>", "&>>"), "write"),
}


class Command(NamedTuple):
    """One program's call, with variables and quotes resolved, and the folder that it runs in."""

    words: list[str]
    folder: str


class Script:
    """`uses` and `folder`, where the command ends up, are relative to where it starts.

    A word that only running the command would tell holds a NUL. Wildcards are left in the paths.
    `top` is the repository's, for a command that asks git for it.
    Of a command that is too long or too deeply nested, `uses` holds what was found by then.
    """

    def __init__(self, command: str, top: str = _UNKNOWN) -> None:
        self.uses: Uses = []
        self.commands: list[Command] = []
        self.folder = "."
        self._top = top
        self._previous_folder = _UNKNOWN
        self._pushed_folders: list[str] = []
        self._listed: list[str] = []  # The places that the last `find` looked in.
        self._variables: dict[str, list[str]] = {"HOME": ["~"]}
        self._deadline = time.monotonic() + _MAX_SECONDS
        try:
            self._parse(command)
        except (RecursionError, TimeoutError):
            self.folder = "."

    def _parse(self, command: str) -> None:
        command = command.replace(_UNKNOWN, "${_}")
        plain = plain_commands(command)
        # Any other first word may be a keyword, or a program that reads a script.
        if plain and all(words[0] in PROGRAMS or words[0] == "cd" for words in plain):
            for words in plain:
                self._run(words, None)
        else:
            self._visit(parse(command, self._deadline))

    def _visit(self, node: "Node") -> None:
        folder = self.folder
        if node.type in ("variable_assignment", "for_statement"):
            values = node.children_by_field_name("value")
            self._variables[text_of(node.named_children[0])] = self._all_words(values)
        for child in node.named_children:
            self._visit(child)
        if node.type == "command":
            self._run(self._all_words(words_of(node)), node)
        elif node.type == "file_redirect":
            self._redirect(node)
        elif node.type in _OWN_FOLDER:
            self.folder = folder

    def _run(self, words: list[str], command: "Node | None") -> None:
        if words:
            self.commands.append(Command(words, self.folder))
        name, *arguments = unwrapped(words) or [""]
        name = os.path.basename(name)
        if name in ("cd", "pushd", "popd"):
            self._change_folder(name, arguments[-1] if arguments else "~")
        elif name == "eval":
            self._parse(" ".join(arguments))
        elif name in _SHELLS:
            self._run_shell(arguments, command)
        elif name.removesuffix(".exe") in _POWERSHELLS:
            self._run_powershell(arguments)
        elif name.rstrip("0123456789.") in _INTERPRETERS:
            for path in re.findall(_QUOTED_FILE, " ".join([*arguments, self._input(command)])):
                self._add("mention", path)
        elif name == "find":
            self._run_find(arguments, command)
        elif name in PROGRAMS:
            for use, path in PROGRAMS[name](arguments):
                self._add(use, path)
            for place in self._listed if words[0] == "xargs" else ():
                self._add("search", place)

    def _change_folder(self, program: str, target: str) -> None:
        if program == "popd":
            folder = self._pushed_folders.pop() if self._pushed_folders else _UNKNOWN
        else:
            folder = self._previous_folder if target == "-" else self._path(target)
        if program == "pushd":
            self._pushed_folders.append(self.folder)
        self._previous_folder, self.folder = self.folder, folder

    def _run_shell(self, arguments: list[str], command: "Node | None") -> None:
        folder = self.folder
        options, operands = split_options(arguments, "-o -O")
        if "-c" in options and operands:
            self._variables |= {str(number): [word] for number, word in enumerate(operands[1:])}
            self._parse(operands[0])
        elif not operands:
            self._parse(self._input(command))
        self.folder = folder

    def _run_powershell(self, arguments: list[str]) -> None:
        from actual_rules.parsing.shell.powershell import as_posix

        folder = self.folder
        words = dropwhile(lambda word: word.lower() not in ("-c", "-command"), arguments)
        self._parse(as_posix(" ".join(list(words)[1:])))
        self.folder = folder

    def _run_find(self, arguments: list[str], command: "Node | None") -> None:
        """With `-exec`, it is as if its places were piped to `xargs`."""
        end = next((n for n, word in enumerate(arguments) if word[:1] in "-(!"), None)
        self._listed = arguments[:end]
        if "-exec" in arguments:
            action = arguments[arguments.index("-exec") + 1 :]
            self._run(["xargs", *action[: action.index("{}") if "{}" in action else 0]], command)

    def _input(self, command: "Node | None") -> str:
        node = command and input_of(command)
        if node is None:
            return ""
        return text_of(node) if node.type == "heredoc_body" else " ".join(self._words(node))

    def _redirect(self, node: "Node") -> None:
        operator = next((child.type for child in node.children if not child.is_named), "")
        destination = node.child_by_field_name("destination")
        if operator in _REDIRECTIONS and destination:
            for path in self._words(destination):
                self._add(_REDIRECTIONS[operator], path)

    def _add(self, use: Use, word: str) -> None:
        path = self._path(word)
        is_file = is_path(path) and not path.startswith(f"{os.sep}dev{os.sep}")
        if is_file and len(self.uses) < _MAX_USES and (use, path) not in self.uses:
            self.uses.append((use, path))

    def _path(self, word: str) -> str:
        if not is_path(word):
            return _UNKNOWN
        if word.startswith(_START):
            return os.path.normpath(word.replace(_START, "."))
        path = os.path.join(self.folder, native_path(os.path.expanduser(word)))
        return os.path.normpath(path) if is_path(path) else _UNKNOWN

    def _all_words(self, nodes: "list[Node]") -> list[str]:
        return [word for node in nodes[:_MAX_USES] for word in self._words(node)][:_MAX_USES]

    def _words(self, node: "Node") -> list[str]:
        """What one word of the command expands to, as far as can be told."""
        words = self._values(node)
        if node.type == "concatenation" and any(text_of(part) == "{" for part in node.children):
            return [each for word in words for each in _without_braces(word)][:_MAX_VALUES]
        if node.type in ("simple_expansion", "expansion"):
            return [each for word in words for each in word.split()[:_MAX_VALUES]]
        return words

    def _values(self, node: "Node") -> list[str]:
        # The parser may have used all the time, and what it did get through is still worth having.
        if time.monotonic() > self._deadline + _MAX_SECONDS:
            raise TimeoutError
        kind, text = node.type, text_of(node)
        if kind in ("word", "number"):
            return [re.sub(r"\\(.)", r"\1", text) if "\\" in text else text]
        if kind in ("raw_string", "ansi_c_string"):
            return [text.removeprefix("$")[1:-1]]
        if kind == "string" and not any(mark in text for mark in "$`"):
            return [_unescaped(text[1:-1])]
        if kind == "string_content":
            return [_unescaped(text)]
        if kind in ("simple_expansion", "expansion", "command_substitution"):
            return self._expansion(text)
        if kind == "array":
            return self._all_words(node.named_children)
        return (
            self._joined(node)
            if kind in ("string", "concatenation", "command_name")
            else [_UNKNOWN]
        )

    def _expansion(self, text: str) -> list[str]:
        name = text.strip("${}").removesuffix("[@]")
        if name in ("PWD", "(pwd)", "`pwd`"):
            return [os.path.join(_START, self.folder)]
        if name == "(git rev-parse --show-toplevel)":
            return [self._top]
        return self._variables.get(name, [_UNKNOWN])

    def _joined(self, node: "Node") -> list[str]:
        words = [""]
        for part in node.named_children:
            ends = self._values(part)[:_MAX_VALUES]
            # `a=$a$a` doubles each time.
            if sum(map(len, words + ends)) > MAX_COMMAND_BYTES // _MAX_VALUES:
                return [_UNKNOWN]
            words = [start + end for start in words for end in ends][:_MAX_VALUES]
        return words


def _without_braces(word: str) -> list[str]:
    import bracex

    try:
        return bracex.expand(word, limit=_MAX_VALUES) if is_path(word) else [_UNKNOWN]
    except bracex.ExpansionLimitException:
        return [_UNKNOWN]


def _unescaped(text: str) -> str:
    return re.sub(r'\\([$`"\\])', r"\1", text) if "\\" in text else text
