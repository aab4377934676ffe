"""The few pieces of source code that a tailor sees."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.tailoring.protocol import Excerpt
from actual_rules.graph.file_roles import is_product
from actual_rules.model.records import Document
from actual_rules.system.secrets import looks_like_secret, masked

PER_DECISION = 2
MAX_CHARS = 1_500
_WORD = re.compile(r"[a-z]{3,}")
_MOST_FILES_PER_WORD = 2_000


class Excerpts:
    """Only the team's own source files are ever read: no config, data or environment file."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._paths = [p for p in workspace.imports if is_product(p)]
        self._by_word = defaultdict(list)
        for path in self._paths:
            for word in _words(" ".join((path, *workspace.imports[path]))):
                self._by_word[word].append(path)
        self._excerpt = cache(self._read)

    def for_document(self, document: Document, modules: Sequence[str] = ()) -> list[Excerpt]:
        """Files in its scope whose path or imports share the most telling words with it."""
        found = filter(None, map(self._excerpt, self._likeliest(document, modules)))
        return list(islice(found, PER_DECISION))

    def _likeliest(self, document: Document, modules: Sequence[str]) -> Iterator[str]:
        text = " ".join((document.title, document.lead, *(r.statement for r in document.rules)))
        scores: dict[str, float] = defaultdict(float)
        for word in sorted(_words(" ".join(modules) or text)):
            paths = self._by_word.get(word, [])
            for path in paths if len(paths) <= _MOST_FILES_PER_WORD else ():
                scores[path] += len(paths) ** -0.5
        # A file that imports everything shares words with every decision.
        imports = self._workspace.imports
        ranked = sorted(scores, key=lambda p: (-scores[p] / (len(imports[p]) + 10) ** 0.5, p))
        if document.scope.kind == "inferred":
            return filter(document.scope.admits, ranked)
        return filter(document.scope.covers, dict.fromkeys([*ranked, *self._paths]))

    def _read(self, path: str) -> Excerpt | None:
        text = self._workspace.read(path).decode(errors="replace")
        if not text.strip() or looks_like_secret(path, text):
            return None
        whole_lines = text[:MAX_CHARS].rpartition("\n")[0] if text[MAX_CHARS:] else text
        return Excerpt(path=path, text=masked(text, path, within=(0, len(whole_lines))))


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))
