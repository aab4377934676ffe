"""The documents that govern files. Hooks call this on every read, so it imports little."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document, Glob

if TYPE_CHECKING:
    from actual_rules.selectors.decisions import DecisionHit
    from actual_rules.selectors.matches import DocumentMatch
    from actual_rules.selectors.weights import Weights

# How much of a file is read. Imports and first definitions come early.
TEXT_CHARS = 4000

# Gives a repository-relative file's text, or `None` to read the file from the working tree.
ContentOf = Callable[[str], str | None]


def documents_covering(rules: RuleSet, file: str) -> list[Document]:
    """The documents of `covering` for one file, without the reasons."""
    return sorted(rules.covering(file), key=lambda each: (-_closest(each, file)[0], each.path))


def covering(rules: RuleSet, files: Sequence[str]) -> "list[DocumentMatch]":
    """Every document whose header covers one of the files, the most specific first."""
    governed: dict[str, list[str]] = {}
    for file in files:
        for folder in rules.folders_for([file]):
            for path in folder.covering(file):
                governed.setdefault(path, []).append(file)
    documents = filter(None, map(rules.document, governed))
    matches = [_covered(document, governed[document.path]) for document in documents]
    return sorted(matches, key=lambda match: (-match.score, match.document.path))


def inferred(
    rules: RuleSet,
    files: Sequence[str],
    floor: float | None,
    content_of: ContentOf | None = None,
    weights: "Weights | None" = None,
) -> "list[DecisionHit]":
    """The decisions with inferred scope that score at least `floor` for a file, the best first."""
    if not any(folder.count("inferred") for folder in rules.folders_for(files)):
        return []
    from actual_rules.selectors.file_signals import hits_for_files
    from actual_rules.selectors.matches import DEFAULT_MIN_SCORE

    def text_of(file: str) -> str:
        return opening_of(rules, file, content_of(file) if content_of else None)

    floor = DEFAULT_MIN_SCORE if floor is None else floor
    return hits_for_files(rules, files, floor, text_of, weights)


def opening_of(rules: RuleSet, file: str, content: str | None = None) -> str:
    """The start of a file's text. A link, a binary or a missing file has none."""
    if content is None:
        path = os.path.join(rules.root, file)
        try:
            if os.path.realpath(path) != os.path.normpath(path) or not os.path.isfile(path):
                return ""
            with open(path, encoding="utf-8", errors="ignore") as opened:
                content = opened.read(TEXT_CHARS)
        except OSError:
            return ""
    content = content[:TEXT_CHARS]
    return "" if "\0" in content else content


def _covered(document: Document, files: list[str]) -> "DocumentMatch":
    from actual_rules.selectors.matches import CERTAIN, Contribution, Cover, DocumentMatch

    points, glob = _closest(document, files[0])
    evidence = (Contribution("glob", 1, CERTAIN + points, (glob.text,)),)
    return DocumentMatch(document, CERTAIN + points, evidence, tuple(files), Cover(files[0], glob))


def _closest(document: Document, file: str) -> tuple[float, Glob]:
    """How specific a scope is about a file that it covers, and the glob that makes it so."""
    scope = document.scope
    glob = max((glob for glob in scope.includes if glob.matches(file)), key=_specificity)
    return _specificity(glob) + (0.25 if scope.endings else 0), glob


def _specificity(glob: Glob) -> float:
    """A point for each literal segment, and half for one such as `*.py`."""
    segments = [segment for segment in glob.text.split("/") if segment.strip("*")]
    return sum(0.5 if "*" in segment else 1.0 for segment in segments)
