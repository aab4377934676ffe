"""Finding the checks that a text may break, in one pass for all of them."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import re2  # type: ignore[import-untyped]

_OPTIONS = re2.Options()
_OPTIONS.max_mem = 64 << 20
_OPTIONS.log_errors = False


class Trigger(NamedTuple):
    """What a file must hold for one check to match."""

    words: Sequence[Sequence[str]] = ()  # Every word of one list, in its text or its path.
    whole_words: Collection[str] = ()  # Those of them that are never part of a longer one.
    expression: str | None = None  # Or else a match of this RE2 expression.


class SharedPrefilter:
    """Checks go by any number. One with no usable trigger is always a candidate."""

    def __init__(self, triggers: Mapping[int, Trigger]) -> None:
        self._words, self._expressions = re2.Set.SearchSet(_OPTIONS), re2.Filter()
        self._word_numbers: dict[str, int] = {}
        # By a word's number: the checks for which it is the longest of a list, with that list.
        self._lists: dict[int, list[tuple[int, frozenset[int]]]] = {}
        self._with_expression: list[int] = []
        try:
            self._always = {check for check, each in triggers.items() if not self._add(check, each)}
            if self._lists:
                self._words.Compile()
            if self._with_expression:
                self._expressions.Compile()
        except re2.error:  # They do not fit in RE2's memory.
            self._always, self._lists, self._with_expression = set(triggers), {}, []

    def candidates(self, path: str, text: bytes) -> set[int]:
        found = set(self._always)
        present = (
            set(self._words.Match(b"%b\n%b" % (text, os.fsencode(path))) or ())
            if self._lists
            else set()
        )
        for word in present:
            found.update([check for check, words in self._lists.get(word, ()) if words <= present])
        if self._with_expression:
            # RE2 works out which words each expression needs, and looks for those.
            positions = self._expressions.Match(text, potential=True) or ()
            found.update([self._with_expression[position] for position in positions])
        return found

    def _add(self, check: int, trigger: Trigger) -> bool:
        if trigger.expression:
            self._expressions.Add(trigger.expression.encode(errors="replace"), _OPTIONS)
            self._with_expression.append(check)
            return True
        if not (trigger.words and all(trigger.words)):
            return False
        for words in trigger.words:
            ordered = sorted(words, key=len)
            numbers = [self._number(word, word in trigger.whole_words) for word in ordered]
            self._lists.setdefault(numbers[-1], []).append((check, frozenset(numbers)))
        return True

    def _number(self, word: str, is_whole: bool) -> int:
        expression = re2.escape(word)
        if is_whole and word.isascii():
            expression = rf"\b{expression}\b"
        if expression not in self._word_numbers:
            self._word_numbers[expression] = self._words.Add(expression.encode(errors="replace"))
        return self._word_numbers[expression]
