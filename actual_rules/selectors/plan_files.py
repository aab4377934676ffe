"""Finds the repository's files that a plan names, or that its words point to."""

import math
import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container
from functools import cache, cached_property, lru_cache

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.languages import languages_of
from actual_rules.selectors.file_kinds import ending_of, family_of
from actual_rules.selectors.lexical.content_index import ContentIndex, checksum, searchable
from actual_rules.selectors.lexical.words import Bag, squashed, stem
from actual_rules.system.cache import Content, Tables, cached_tables
from actual_rules.system.repository import relative_to

# Route folders such as `(shop)` and `[id]` are part of a path; other brackets surround one.
_TOKEN = re.compile(r"(?:/\([\w.-]+\)(?=/)|[\w.@$+/\\\[\]-])++")
_SHARPNESS = 6  # A file with nine tenths of the best score gets about half its weight.
_MODEST_SCORE = 0.5
_MOST_READINGS = 20
_LONGEST_PATH = 1024


class PlanFiles:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._root = rules.root
        self.files = searchable(rules.files)
        self.version = checksum(os.fsencode("\0".join(self.files)))

    @cached_property
    def _tables(self) -> Tables:
        return cached_tables(
            f"file names\0{self._root}", self.version, lambda: _by_name(self.files)
        )

    @cached_property
    def _contents(self) -> ContentIndex:
        return ContentIndex(self._rules)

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
        return self._named(name)[:_MOST_READINGS]

    def likely(self, bag: Bag, without: Container[str]) -> dict[str, float]:
        """The files that a text is most like, with weights that add up to at most 1."""
        found = self._contents.search(bag, without)
        # One shared word is weak evidence, even where no file fits better.
        modest = _MODEST_SCORE * math.log(2 + len(self.files))
        total = sum(score**_SHARPNESS for score in (*found.values(), modest))
        return {file: score**_SHARPNESS / total for file, score in found.items()}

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
        namesakes = self._named(_name_key(segments[-1]))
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

    def _named(self, key: str) -> list[str]:
        return [self.files[file] for file in self._tables.get("names", key) or ()]


@lru_cache(maxsize=1)
def plan_files(rules: RuleSet) -> PlanFiles:
    """Plans that are put to one snapshot of the rules share one look at the working tree."""
    return PlanFiles(rules)


def _name_key(name: str) -> str:
    return stem(squashed(name.lstrip(".").partition(".")[0]) or name)


def _by_name(files: list[str]) -> Content:
    key_of = cache(_name_key)
    names: dict[str, list[int]] = defaultdict(list)
    for number, file in enumerate(files):
        names[key_of(file.rpartition("/")[2])].append(number)
    return {"names": names}
