"""Telling the matches that a change adds from those that it only reformats, edits or moves.

Each old match accounts for at most one new match. The surest kind of sameness is tried first.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import TypeVar

from actual_rules.checks.comparing.revision import Revision, letters, words
from actual_rules.checks.source import MAX_QUOTED, Match
from actual_rules.model.verdicts import Exemption

_Item = TypeVar("_Item")
_CONTEXT_CHARS = 400
_CONTEXT_LETTERS = 24
_MOST_CANDIDATES = 50
_DISTINCTIVE_LINE_WORDS = 3
_LARGE_MATCH_WORDS = 12
_ALIKE = 0.75


class Occurrence:
    """A match in one version of a changed file. It keeps no parse tree alive."""

    def __init__(self, revision: Revision, is_new: bool, match: Match, column: int) -> None:
        self.revision = revision
        self.is_new = is_new
        self.match = match
        self.position = match.line, column

    @cached_property
    def text(self) -> str:
        """The start of the match. A very long one is cut, at a point that depends on layout."""
        return letters(self.match.text)[: MAX_QUOTED // 10]

    @cached_property
    def surroundings(self) -> tuple[str, str]:
        source = self.revision.source(self.is_new)
        start = self.revision.offset(self.is_new, self.position)
        end = start + len(self.match.text)
        before = letters(source.text[max(start - _CONTEXT_CHARS, 0) : start])
        after = "" if self.match.text[MAX_QUOTED - 1 :] else source.text[end : end + _CONTEXT_CHARS]
        return before[-_CONTEXT_LETTERS:], letters(after)[:_CONTEXT_LETTERS]

    @cached_property
    def line(self) -> str:
        line, column = self.position
        text = self.revision.source(self.is_new).lines[line - 1]
        return text[max(column - _CONTEXT_CHARS, 0) : column + _CONTEXT_CHARS]

    @cached_property
    def statement(self) -> tuple[str, int]:
        """The function that it is in, and a digest of its statement."""
        found = self.revision.outline(self.is_new).statement_at(self.position)
        rest = self.text if found.last_line < self.match.last_line else ""
        return found.function, hash((letters(found.code), rest))

    @cached_property
    def expression(self) -> set[str]:
        """Its words, with those next to it if it is a fragment such as `any` or `print(`."""
        own = set(words(self.match.text))
        for code in self.revision.outline(self.is_new).expressions_at(self.position):
            if code == self.match.text and len(own) > 1:
                break
            if len(code) > len(self.match.text) and (wider := set(words(code[:MAX_QUOTED]))) - own:
                return wider
        return own


def occurrences(revision: Revision, is_new: bool, matches: Iterable[Match]) -> list[Occurrence]:
    """A span may be in another unit, and then equal matches on a line go from left to right."""
    found, source = [], revision.source(is_new)
    placed: dict[tuple[int, str], int] = {}
    for match in matches:
        line, line_start = source.lines[match.line - 1], revision.offset(is_new, (match.line, 0))
        start = match.span[0] if match.span else -1
        if not (0 <= start - line_start < len(line) and source.text.startswith(match.text, start)):
            after = placed.get((match.line, match.text), line_start - 1) + 1
            start = source.text.find(match.text, after, line_start + len(line) + len(match.text))
        placed[match.line, match.text] = max(start, line_start - 1)
        column = len(line) - len(line.lstrip()) if start < 0 else start - line_start
        found.append(Occurrence(revision, is_new, match, column))
    return found


class Pairing:
    """`old` and `new` are the occurrences that have no partner yet, and `pairs` the others."""

    def __init__(self, old: Sequence[Occurrence], new: Sequence[Occurrence], by_name: bool) -> None:
        """`by_name` is for things such as imports, which a file has or has not, wherever it is."""
        self.old, self.new = list(old), list(new)
        self.pairs: list[tuple[Occurrence, Occurrence]] = []
        self._by_name = by_name

    def within_file(self) -> None:
        self._pair(lambda each: (each.text, each.surroundings))
        self._pair(lambda each: each.match.name if self._by_name else None)
        self._pair(lambda each: each.statement, _share_a_word)
        self._pair(lambda each: each.surroundings, _share_a_word)
        self._pair(_anchor_and_opening_line)
        self._pair(lambda each: each.statement[1], _share_a_word)
        self._pair(lambda each: each.revision.anchor(each.is_new, each.match.line), _is_edit)

    def between_files(self) -> None:
        """Code that was moved. A file's occurrences must be next to each other."""
        for revision, group in groupby([*self.old, *self.new], lambda each: each.revision):
            for each in group if self.old and self.new else ():
                _ = each.statement, each.line
            revision.release()
        self._pair(lambda each: each.statement[1], _share_a_word)
        self._pair(_distinctive_line)
        self._pair(lambda each: letters(each.match.name) if self._by_name else None, _same_names)
        self._pair(_large_matchs_first_word, _are_alike)

    def _pair(
        self,
        key: Callable[[Occurrence], Hashable],
        test: Callable[[Occurrence, Occurrence], bool] = lambda old, new: True,
    ) -> None:
        """Pair those with equal keys that pass the test. A key of `None` equals nothing."""
        if not (self.old and self.new):
            return
        waiting: dict[Hashable, dict[Occurrence, None]] = defaultdict(dict)
        for old in self.old:
            waiting[key(old)][old] = None
        waiting.pop(None, None)
        for new in self.new if waiting else ():
            group = waiting.get(key(new), {})
            if found := next((o for o in islice(group, _MOST_CANDIDATES) if test(o, new)), None):
                del group[found]
                self.pairs.append((found, new))
        paired = {each for pair in self.pairs for each in pair}
        self.old = [each for each in self.old if each not in paired]
        self.new = [each for each in self.new if each not in paired]


def _share_a_word(old: Occurrence, new: Occurrence) -> bool:
    """`eval(` in place of `exec(` is another fault, and `print(b)` for `print(a)` is not."""
    return old.text == new.text or not set(words(old.match.name)).isdisjoint(words(new.match.name))


def _anchor_and_opening_line(each: Occurrence) -> Hashable:
    """What an edit inside a match of several lines leaves as it was."""
    opening, _, rest = each.match.text.partition("\n")
    anchor = each.revision.anchor(each.is_new, each.match.line)
    return (anchor, each.statement[0], letters(opening)) if rest else None


def _is_edit(old: Occurrence, new: Occurrence) -> bool:
    """Whether one match became the other, and was not fixed while the other was added near it.

    A fix leaves the old match's own words in the file, as `log(a)` does for `print(a)`.
    """
    function, removes = old.statement[0], old.revision.removes
    is_renamed = any(map(removes, words(function)))
    if not (_share_a_word(old, new) and (function == new.statement[0] or is_renamed)):
        return False
    lost = old.expression - new.expression
    return not lost or any(map(removes, lost))


def _distinctive_line(each: Occurrence) -> Hashable:
    is_distinctive = len(words(each.line)) - len(words(each.match.text)) >= _DISTINCTIVE_LINE_WORDS
    return (each.text, letters(each.line)) if is_distinctive else None


def _same_names(old: Occurrence, new: Occurrence) -> bool:
    """A relative import is spelt anew when it moves, but the rest of its line stays."""
    one, other = (letters(each.line.replace(each.match.text, "")) for each in (old, new))
    return one == other


def _large_matchs_first_word(each: Occurrence) -> Hashable:
    found = words(each.match.text) if "\n" in each.match.text else []
    return found[0] if len(found) >= _LARGE_MATCH_WORDS else None


def _are_alike(old: Occurrence, new: Occurrence) -> bool:
    one, other = (Counter(words(each.match.text)) for each in (old, new))
    return 2 * (one & other).total() >= _ALIKE * (one.total() + other.total())


def added_exemptions(revisions: Iterable[Revision]) -> list[Exemption]:
    """An old exemption may move with its statement, or stay while that is edited."""
    old: list[tuple[Hashable, Hashable, Exemption]] = []
    new: list[tuple[Hashable, Hashable, Exemption]] = []
    for revision in revisions:
        old += (_identities(revision, False, each) for each in revision.old_exemptions)
        new += (_identities(revision, True, each) for each in revision.exemptions)
        revision.release()
    for index in (0, 1):
        shared = Counter(each[index] for each in old) & Counter(each[index] for each in new)
        old, new = (_less(side, [each[index] for each in side], shared) for side in (old, new))
    return [exemption for _, _, exemption in new]


def _identities(
    revision: Revision, is_new: bool, each: Exemption
) -> tuple[Hashable, Hashable, Exemption]:
    """By the code that it covers, and by its place, so moving it onto other code makes it new."""
    lines = revision.source(is_new).lines[each.first_line - 1 : each.last_line]
    code = hash(tuple(sorted(letters("".join(lines)))))  # Wrapping moves the comment within it.
    place = revision, revision.anchor(is_new, each.last_line)
    return (each.rule, each.reason, code), (each.rule, each.reason, place), each


def _less(items: list[_Item], keys: list[Hashable], counts: Counter[Hashable]) -> list[_Item]:
    """The items, without the first so many of each key."""
    seen: Counter[Hashable] = Counter()
    kept = []
    for item, key in zip(items, keys, strict=True):
        seen[key] += 1
        if seen[key] > counts[key]:
            kept.append(item)
    return kept
