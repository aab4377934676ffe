"""Finds the repository's files that a plan names, or that its words point to."""

import heapq
import math
import os
import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from zlib import crc32

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.languages import languages_of
from actual_rules.selectors.file_kinds import ending_of, family_of
from actual_rules.selectors.lexical.words import Bag, squashed, stem, terms
from actual_rules.system.cache import Content, Tables, cached_tables
from actual_rules.system.repository import relative_to

# Route folders such as `(shop)` and `[id]` are part of a path; other brackets surround one.
_TOKEN = re.compile(r"(?:/\([\w.-]+\)(?=/)|[\w.@$+/\\\[\]-])++")
_LIKELY_FILES = 100
_OPENING_TERMS = 10  # A plan, like a commit message, says first what it is about.
_FOLDER_WEIGHT = 0.6
_MOST_READINGS = 20
_LONGEST_PATH = 1024
_MOST_NAMESAKES = 5000  # A word in more file names than this points to none of them.


class PlanFiles:
    def __init__(self, rules: RuleSet) -> None:
        self._root = rules.root
        # Rule files are named after their subject, and no plan about that subject edits them.
        self.files = [file for file in rules.files if ".actual/" not in file]

    @cached_property
    def _listing(self) -> str:
        return "\n".join(self.files)

    @cached_property
    def version(self) -> tuple[int, int]:
        return len(self._listing), crc32(os.fsencode(self._listing))

    @cached_property
    def _tables(self) -> Tables:
        return cached_tables(f"tree\0{self._root}", self.version, lambda: _build(self.files))

    def named_in(self, plan: str) -> list[list[str]]:
        """For each file or folder that the plan names, the paths that it may mean."""
        tokens = dict.fromkeys(token.rstrip(".") for token in _TOKEN.findall(plan))
        found = (
            self._readings(token) if "/" in token or "." in token else self._at_the_top(token)
            for token in tokens
        )
        return [readings for readings in found if readings]

    def called(self, name: str) -> list[str]:
        """The files whose name, less its ending, is a `Bag`'s name."""
        return self._files_at("names", name)[:_MOST_READINGS]

    def likely(self, bag: Bag) -> dict[str, float]:
        """The files whose paths a text's words fit best, with weights that add up to at most 1."""
        by_name: dict[int, float] = defaultdict(float)
        matched: dict[int, float] = defaultdict(float)
        by_folder: dict[int, float] = defaultdict(float)
        opening = bag.sequence[:_OPENING_TERMS]
        for term, count in bag.terms.items():
            if entry := self._tables.get("terms", term):
                rarity, files, folders = entry
                weight = rarity * (1 + math.log(count) / 2 + (term in opening))
                for file in array("I", files):
                    by_name[file] += weight
                    matched[file] += rarity
                for folder in array("I", folders):
                    by_folder[folder] += _FOLDER_WEIGHT * weight
        if not by_name and not by_folder:
            return {}
        folder_of = array("I", self._tables.get("files", "folders"))
        lengths = array("f", self._tables.get("files", "lengths"))
        scores = {
            file: score * math.sqrt(matched[file] / lengths[file])
            + by_folder.get(folder_of[file], 0)
            for file, score in by_name.items()
        }
        for folder in heapq.nlargest(_LIKELY_FILES, by_folder, key=by_folder.__getitem__):
            for file in array("I", self._tables.get("folders", str(folder)))[:_LIKELY_FILES]:
                scores.setdefault(file, by_folder[folder])
        best = heapq.nlargest(_LIKELY_FILES, scores, key=scores.__getitem__)
        # One shared word is weak evidence, even where no file fits better.
        total = sum(scores[file] ** 4 for file in best) + (1.5 * math.log(1 + len(self.files))) ** 4
        return {self.files[file]: scores[file] ** 4 / total for file in best}

    def may_hold(self, literals: Iterable[tuple[str, str]]) -> bool:
        """Whether any file has the prefix of one of a scope's globs, or else its needle."""
        return any(
            self._has_prefix(prefix) if prefix else needle in self._listing
            for prefix, needle in literals
        )

    def _has_prefix(self, prefix: str) -> bool:
        at = bisect_left(self.files, prefix)
        return at < len(self.files) and self.files[at].startswith(prefix)

    def _at_the_top(self, word: str) -> list[str]:
        """`README` and `Dockerfile` name files, but only as the files spell them."""
        if not word[:1].isupper():
            return []
        at = bisect_left(self.files, word)
        near = self.files[at : at + _MOST_READINGS]
        return [file for file in near if "/" not in file and file.partition(".")[0] == word][:1]

    def _readings(self, token: str) -> list[str]:
        path = token.replace("\\", "/").removeprefix("./")
        if "[" not in path or "]" not in path or (path[0], path[-1]) == ("[", "]"):
            path = path.strip("[]")
        path = relative_to(path, self._root) or path
        segments = path.removesuffix("/").split("/")
        if len(path) > _LONGEST_PATH or not all(segment.strip(".") for segment in segments):
            return []
        folder = "/".join(segments) + "/"
        if self._has_prefix(folder):
            return [folder + "*"]
        namesakes = self._files_at("names", _name_key(segments[-1]))
        if path in namesakes:
            return [path]
        found = [file for file in namesakes if file.lower().endswith(f"/{path.lower()}")]
        return found[:_MOST_READINGS] or self._new(path)

    def _new(self, path: str) -> list[str]:
        """A path that does not exist yet, if it is one: `and/or` and `Node.js` are not."""
        if path.endswith("/"):
            return [f"{path}*"]
        if "/" in path:
            is_path = bool(languages_of(path)) or self._has_prefix(path[: path.index("/") + 1])
        else:
            is_path = path[0].islower() and len(ending_of(path)) > 1 and bool(family_of(path))
        return [path] if is_path else []

    def _files_at(self, table: str, key: str) -> list[str]:
        return [self.files[file] for file in array("I", self._tables.get(table, key) or b"")]


def _name_key(name: str) -> str:
    return stem(squashed(name.lstrip(".").partition(".")[0]) or name)


def _build(files: list[str]) -> Content:
    terms_of = cache(lambda name: tuple(dict.fromkeys(terms(name))))
    key_of = cache(_name_key)
    in_name: dict[str, array[int]] = defaultdict(lambda: array("I"))
    names: dict[str, array[int]] = defaultdict(lambda: array("I"))
    folders: dict[str, array[int]] = defaultdict(lambda: array("I"))
    name_terms = []
    for number, file in enumerate(files):
        folder, _, name = file.rpartition("/")
        folders[folder].append(number)
        names[key_of(name)].append(number)
        name_terms.append(terms_of(name.rpartition(".")[0] or name))
        for term in name_terms[-1]:
            in_name[term].append(number)
    holders = defaultdict(int, {term: len(found) for term, found in in_name.items()})
    in_folder: dict[str, array[int]] = defaultdict(lambda: array("I"))
    folder_of = array("I", bytes(4 * len(files)))
    for number, (folder, members) in enumerate(folders.items()):
        for term in dict.fromkeys(t for segment in folder.split("/") for t in terms_of(segment)):
            in_folder[term].append(number)
            holders[term] += len(members)
        for member in members:
            folder_of[member] = number
    rarity = {term: math.log(1 + len(files) / count) for term, count in holders.items()}
    lengths = array("f", (sum(map(rarity.__getitem__, found)) for found in name_terms))
    return {
        "terms": {
            term: (rarity[term], bytes(in_name[term]), bytes(in_folder[term]))
            for term in rarity
            if len(in_name[term]) <= _MOST_NAMESAKES
        },
        "names": {key: bytes(found) for key, found in names.items()},
        "folders": {str(number): bytes(found) for number, found in enumerate(folders.values())},
        "files": {"folders": bytes(folder_of), "lengths": bytes(lengths)},
    }
