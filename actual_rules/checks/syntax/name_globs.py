"""A glob of qualified names, such as `os.{system,exec*}`."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from actual_rules.checks.source import CheckError
from actual_rules.checks.syntax.dotted import Words
from actual_rules.checks.syntax.names import Meaning
from actual_rules.checks.syntax.namespaces import implicit_words, split_name
from actual_rules.checks.syntax.prefilter import Needs, Prefilter
from actual_rules.parsing.globs import expand_braces

MAX_NAME_CHARS = 500
_SAME_MODULE = (("react", "React"), ("react-dom", "ReactDOM"), ("std", "core", "alloc"))
_WORD = re.compile(r"[\w$@~*?#-]+")


class NameGlob:
    def __init__(self, pattern: str, at: tuple[str | int, ...]) -> None:
        """Raises `CheckError` at the key `at`."""
        if len(pattern) > MAX_NAME_CHARS:
            raise CheckError(f"the name is over {MAX_NAME_CHARS} characters", at=at)
        try:
            globs = [_words(each) for each in expand_braces(pattern.strip())]
        except ValueError as error:
            fix = "Write it as `module.member`. For arguments or any receiver, use a pattern."
            raise CheckError(f"`{pattern.strip()}` is not a name: {error}", fix, at) from None
        others = (
            (first, *glob[1:])
            for glob in globs
            for same in _SAME_MODULE
            if glob[0] in same and glob[1:]
            for first in same
        )
        self._globs = list(dict.fromkeys([*globs, *others]))
        # Each of these stands at a use, or else in the import that gives it another name.
        self.anchors = {_literal_words(glob)[-1] for glob in self._globs}

    def prefilter(self, grammar: str) -> Prefilter:
        literal = map(_literal_words, self._globs)
        implicit = implicit_words(grammar)
        return [Needs(frozenset(each[-1:]), frozenset(each) - implicit) for each in literal]

    def names(self, meaning: Meaning) -> bool:
        return len(meaning.words) in self._lengths(meaning)

    def covers(self, meaning: Meaning) -> bool:
        """A name covers its members too: `process.env` covers `process.env.HOME`."""
        return any(length > meaning.implied for length in self._lengths(meaning))

    def _lengths(self, meaning: Meaning) -> Iterator[int]:
        """How many of a name's first words the glob can match."""
        for glob in self._globs:
            lengths = {0}
            for wanted in glob:
                if wanted == "**" and lengths:
                    lengths = set(range(min(lengths), len(meaning.words) + 1))
                else:
                    words = ((n, meaning.words[n]) for n in lengths if n < len(meaning.words))
                    lengths = {n + 1 for n, word in words if fnmatchcase(word, wanted)}
            yield from lengths


def _words(name: str) -> Words:
    # People write a function as `f()`, a macro as `m!` and an annotation as `@A`.
    name = name.removesuffix("()").removesuffix("!").removeprefix("global::")
    words = split_name(name if "/" in name else name.removeprefix("@"))
    if name.startswith("."):
        raise ValueError("it starts with a dot")
    if not all(map(_WORD.fullmatch, words)):
        raise ValueError("it has more than words and separators")
    if not _literal_words(words):
        raise ValueError("it has only wildcards")
    return words


def _literal_words(glob: Words) -> list[str]:
    runs = (max(re.findall(r"[\w$]+", word), key=len, default="") for word in glob)
    return [run.removesuffix("Attribute") or run for run in runs if run]  # C# may leave that out.
