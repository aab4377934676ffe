"""Checks for tests that are kept beside their code, or in the same file, or apart from it."""

import posixpath
import re
from collections.abc import Iterator

from actual_rules.enforcing.offline.clauses import masked
from actual_rules.enforcing.offline.structure.layout import one_of
from actual_rules.enforcing.offline.structure.passage import Found, Passage

_TESTS = r"\b(?:tests?|specs?)\b"
_BESIDE = r"(?:next to|alongside|beside|adjacent to|co-?locat\w+|same (?:directory|folder))"
_COLOCATED = re.compile(
    rf"(?i)\b(?:test(?:s|ing)?|specs?)\b[^.]{{0,50}}\b{_BESIDE}|\bco-?locat\w+ (?:\w+ )?{_TESTS}"
)
_INLINE = r"(?:inline|same file|bottom of the (?:\w+ )?file|`#\[cfg\(test\)\]`)"
_IS_INLINE = re.compile(rf"(?i){_TESTS}.{{0,60}}{_INLINE}|\binline (?:\w+ )?{_TESTS}")
_IS_APART = re.compile(
    rf"(?i){_TESTS}.{{0,40}}(?:\b(?:separate|sibling|own|dedicated) (?:\w+ )?(?:file|`)"
    r"|`[\w*<>{}/]*tests?\.rs`)"
)
_NEGATED = r"(?i)\b(?:not|never|no|don't|avoid|instead of|rather than)\b[^,;:.]{{0,40}}{}"
_AGAINST_BESIDE = re.compile(_NEGATED.format(_BESIDE))
_AGAINST_INLINE = re.compile(_NEGATED.format(_INLINE))
_NAMES = ("*.test.{ts,tsx,js,jsx}", "*.spec.{ts,tsx,js,jsx}", "test_*.py", "*_test.py")
_FOLDERS = ("__tests__", "tests", "test")
_OF_THE_WHOLE = "**/{e2e,integration,playwright,cypress}/**"
_MOST_ASTRAY = 0.2


def is_colocated(passage: Passage) -> bool:
    blanked = masked(passage.text)
    return bool(_COLOCATED.search(blanked)) and not _AGAINST_BESIDE.search(blanked)


def colocation_checks(passage: Passage) -> Iterator[Found]:
    text = passage.text
    if is_colocated(passage):
        yield from _beside(passage)
    if not passage.area.among(["rust"]):
        return
    is_against = _AGAINST_INLINE.search(text)
    if _IS_INLINE.search(text) and not is_against and not _IS_APART.search(text):
        yield Found(
            {"forbid": {"path": "**/src/**/{tests,*_tests,*_test}.rs", "change": ["added"]}}
        )
    elif _IS_APART.search(text) and (is_against or not _IS_INLINE.search(text)):
        entry = {"forbid": {"text": r"^[ \t]*mod tests? \{"}, "paths": ["**/src/**/*.rs"]}
        yield Found(entry)


def _beside(passage: Passage) -> Iterator[Found]:
    """A folder of tests that the rule names, and does not ban, is a home for some of them."""
    area, text = passage.area, passage.text
    spared = [
        folder
        for folder in _FOLDERS
        if re.search(spelt := rf"(?:`|/){folder}[`/]", text)
        and not re.search(_NEGATED.format(spelt), text)
    ]
    for name in _NAMES:
        tests = set(area.matching(name)) - set(area.matching(_OF_THE_WHOLE))
        for folder in spared if tests else ():
            inside = tests.intersection(area.matching(f"**/{folder}/**"))
            # Then "beside the code" means in such a folder there.
            if len(inside) >= (1 - _MOST_ASTRAY) * len(tests):
                homes = [f"**/{folder}/**", _OF_THE_WHOLE]
                yield Found({"forbid": {"path": name, "change": ["added"]}, "except": homes})
        glob = posixpath.join("**", one_of(e for e in _FOLDERS if e not in spared), "**", name)
        if (
            tests
            and not spared
            and len(tests & set(area.matching(glob))) <= _MOST_ASTRAY * len(tests)
        ):
            yield Found({"forbid": {"path": glob, "change": ["added"]}, "except": [_OF_THE_WHOLE]})
