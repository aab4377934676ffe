"""Hints that cannot be read, or that the rules and the files have left behind."""

from collections.abc import Iterator

from actual_rules.index.coverage import FileIndex
from actual_rules.index.ruleset import HINTS_FILE, RuleSet
from actual_rules.model.records import Glob, Problem
from actual_rules.parsing.spelling import nearest
from actual_rules.selectors.hints.reading import Hint, read_hints

_MOST_COMPARISONS = 20_000  # Of titles, to guess what an entry meant.


def hint_problems(rules: RuleSet) -> Iterator[Problem]:
    hints = read_hints(rules)
    yield from hints.problems
    if not hints.by_key:
        return
    kinds: dict[str, set[str]] = {}
    for document in rules.documents:
        if hint := hints.of(document):
            kinds.setdefault(hint.title, set()).add(document.scope.kind)
    titles = list(dict.fromkeys(document.decision_title for document in rules.documents))
    if (len(hints.by_key) - len(kinds)) * len(titles) > _MOST_COMPARISONS:
        titles = []
    files = FileIndex(rules.files)
    for hint in hints.by_key.values():
        if "inferred" in kinds.get(hint.title, ()):
            yield from _unmatched_paths(hint, files)
        elif hint.title in kinds:
            yield _stale(hint.line, f"`{hint.title}` declares its scope, so its hint is not used")
        elif rules.follows_config:  # A folder that is used alone may have other decisions.
            meant = nearest(hint.title, titles)
            fix = f"If it is now `{meant}`, rename the entry." if meant else None
            yield _stale(hint.line, f"no decision is called `{hint.title}`", fix)


def _unmatched_paths(hint: Hint, files: FileIndex) -> Iterator[Problem]:
    entries: dict[tuple[str, int], list[Glob]] = {}
    for glob in hint.scope.includes:
        entries.setdefault((glob.written, glob.line), []).append(glob)
    for (written, line), globs in entries.items():
        if not any(map(files.matching, globs)):
            fix = "Correct it, or remove the entry and run `actual rules enforce`."
            yield _stale(line, f"the hinted path `{written}` matches no file", fix)


def _stale(line: int, detail: str, fix: str | None = None) -> Problem:
    return Problem(HINTS_FILE, line, "stale_hint", detail, fix)
