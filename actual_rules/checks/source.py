"""One version of one file, as checks read it."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from actual_rules.model.errors import ActualError
from actual_rules.parsing.scripts import COMPONENT_ENDINGS, NOTEBOOK_ENDING, FileCode, script_of

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from actual_rules.checks.syntax.names import NameResolver
    from actual_rules.checks.syntax.tree import SyntaxTree

# The languages that ast-grep bundles. It panics on any other name.
GRAMMARS = {
    **{name: name for name in ("c", "cpp", "csharp", "css", "dart", "elixir", "go", "haskell")},
    **{name: name for name in ("html", "java", "javascript", "json", "kotlin", "lua", "nix")},
    **{name: name for name in ("php", "python", "ruby", "rust", "scala", "solidity", "swift")},
    **{name: name for name in ("tsx", "typescript", "yaml", "zig")},
    "jsx": "javascript",
    "shell": "bash",
    "terraform": "hcl",
}
MAX_QUOTED = 2_000
MAX_SECONDS_PER_FILE = 5
# Parsing garbage can take quadratic time, which is a matter of seconds only up to this size.
_ALWAYS_PARSED_CHARS = 64_000
# Up to this size it takes text far more repetitive than code, which compresses some five times.
_LARGE_CHARS = 256_000
_REPETITIVE = 16
_BLOCK_MACRO_MARK = re.compile(r"(?<=\w)!(?= ?\{)")  # `select! { ... }` is read as a block.
_MACRO_MARK = re.compile(r"(?<=\w)!(?=[(\[])")

_Parsed = TypeVar("_Parsed")


class CheckError(ActualError):
    """A check cannot be decided, because of its pattern or of a file.

    `at` is the key at fault, from the entry or from its `forbid` or `require`.
    """

    def __init__(self, message: str, fix: str | None = None, at: tuple[str | int, ...] = ()):
        super().__init__(message, fix)
        self.at = at


class Match(NamedTuple):
    """`name` is what makes two matches the same fault: a resolved module, or else the text."""

    line: int
    last_line: int
    text: str
    name: str
    span: tuple[int, int] | None = None  # Its start and end, in any one unit.
    reason: str = ""  # What a finding says, where that is more than the kind's own words.


class Source:
    """A file's text, with each parse made at most once."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self._is_too_slow = False
        # By pattern, since teams state a rule in several files and each copy has its own check.
        self.matches: dict[object, list[Match]] = {}
        self.may_match: dict[object, bool] = {}

    @cached_property
    def data(self) -> bytes:
        return self.text.encode(errors="replace")

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def script(self) -> FileCode | None:
        """The file's code, which in a component or a notebook is only part of its text."""
        try:
            return script_of(self.path, self.text)
        except ValueError as error:
            raise CheckError(f"{self.path} cannot be read: {error}") from None

    @property
    def embeds_code(self) -> bool:
        return self.path.lower().endswith((*COMPONENT_ENDINGS, NOTEBOOK_ENDING))

    @cached_property
    def grammar(self) -> str | None:
        """The grammar of a file that is all code."""
        return None if self.embeds_code or not self.script else GRAMMARS.get(self.script.language)

    @cached_property
    def syntax(self) -> "SyntaxTree":
        """The syntax tree of `script`."""
        from actual_rules.checks.syntax.tree import SyntaxTree

        assert self.script
        parse = partial(SyntaxTree, self.script.text, GRAMMARS[self.script.language])
        if _may_parse_slowly(self.script.text):
            self._in_time(lambda: bool(parse()))  # Only a trial: a tree cannot leave its process.
        return parse()

    @property
    def tree(self) -> "SgNode":
        return self.syntax.root.native

    @cached_property
    def names(self) -> "NameResolver":
        from actual_rules.checks.syntax.names import NameResolver

        return NameResolver(self.syntax, self.path)

    @cached_property
    def macros_as_calls(self) -> "Source":
        """Rust's grammar leaves a macro's arguments unparsed, but not those of `println_(...)`."""
        return Source(self.path, _BLOCK_MACRO_MARK.sub(";", _MACRO_MARK.sub("_", self.text)))

    def forget_parses(self) -> None:
        """Free the syntax trees, which are many times the size of the text."""
        if "syntax" in vars(self):
            self.syntax.root.release()
        self.matches.clear()
        for name in ("syntax", "names", "macros_as_calls"):
            vars(self).pop(name, None)

    @cached_property
    def is_secret(self) -> bool:
        from actual_rules.system.secrets import looks_like_secret

        return looks_like_secret(self.path, self.text)

    def line_at(self, offset: int) -> int:
        """The line that holds a byte of `data`."""
        return bisect_right(self._line_starts, offset)

    def _in_time(self, parse: Callable[[], _Parsed]) -> _Parsed:
        from actual_rules.checks.time_limit import within

        if not self._is_too_slow:
            with suppress(TimeoutError):
                return within(MAX_SECONDS_PER_FILE, parse)
        self._is_too_slow = True
        raise CheckError(f"{self.path} cannot be parsed in {MAX_SECONDS_PER_FILE} s")

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.data.split(b"\n")), initial=0))


def _may_parse_slowly(text: str) -> bool:
    if not _ALWAYS_PARSED_CHARS < len(text) <= _LARGE_CHARS:
        return len(text) > _LARGE_CHARS
    return len(zlib.compress(text.encode(errors="replace"), 1)) * _REPETITIVE < len(text)
