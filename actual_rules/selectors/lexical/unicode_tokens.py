"""Words and stems of text that is not ASCII."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise

from Stemmer import Stemmer

_NOT_ASCII = re.compile(r"([^\x00-\x7f]+)")
# These leave no space between words, or attach their particles, so pairs of letters stand in.
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")
_STEMMERS = {"CYRILLIC": "russian", "GREEK": "greek", "ARABIC": "arabic", "DEVANAGARI": "hindi"}


def split_any_script(text: str, split_ascii: Callable[[str], list[str]]) -> list[str]:
    """The words of a text. Latin letters lose their accents and go to `split_ascii`."""
    plain = _NOT_ASCII.sub(lambda run: _folded(run[0]), text)
    found: list[str] = []
    for part in _NOT_ASCII.split(plain):
        if part.isascii():
            found += split_ascii(part)
            continue
        for script, letters in groupby(part, _script):
            word = "".join(letters)
            is_cut = script in _UNSPACED and len(word) > 1
            found += map("".join, pairwise(word)) if is_cut else [word]
    return found


def stem_any_script(word: str) -> str:
    language = _STEMMERS.get(_script(word[0]))
    return str(_stemmer(language).stemWord(word)) if language else word


def _folded(run: str) -> str:
    return "".join(map(_folded_letter, unicodedata.normalize("NFKC", run)))


@cache
def _folded_letter(letter: str) -> str:
    if unicodedata.category(letter)[0] not in "LM":
        return " "
    if _script(letter) not in ("LATIN", "COMBINING"):
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() else letter.casefold().encode("ascii", "ignore").decode()


@cache
def _script(letter: str) -> str:
    return unicodedata.name(letter, "").replace("-", " ").partition(" ")[0]


@cache
def _stemmer(language: str) -> Stemmer:
    return Stemmer(language, 0)
