"""The few pieces of source code that a tailor sees."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.tailoring.protocol import Excerpt
from actual_rules.graph.file_roles import is_product
from actual_rules.model.records import Document
from actual_rules.selectors.lexical.inverted_index import IndexBuilder, InvertedIndex
from actual_rules.selectors.lexical.words import terms
from actual_rules.system.secrets import looks_like_secret, masked

PER_DECISION = 2
MAX_CHARS = 1_500
_MOST_FILES_PER_WORD = 2_000


class Excerpts:
    """Only the team's own source files are ever read: no config, data or environment file."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._paths = [p for p in workspace.imports if is_product(p)]
        builder = IndexBuilder()
        for number, path in enumerate(self._paths):
            imports = workspace.imports[path]
            # A file that imports everything shares words with every decision.
            strength = (1 + len(imports) / 10) ** -0.5
            builder.add(number, dict.fromkeys(terms(" ".join((path, *imports))), strength))
        self._index = InvertedIndex(builder.table().get)
        self._excerpt = cache(self._read)

    def for_document(self, document: Document, modules: Sequence[str] = ()) -> list[Excerpt]:
        """Files in its scope whose path or imports share the rarest words with it."""
        found = filter(None, map(self._excerpt, self._likeliest(document, modules)))
        return list(islice(found, PER_DECISION))

    def _likeliest(self, document: Document, modules: Sequence[str]) -> Iterator[str]:
        text = " ".join((document.title, document.lead, *(r.statement for r in document.rules)))
        holders = {term: self._index.count(term) for term in terms(" ".join(modules) or text)}
        weights = {term: n**-0.5 for term, n in holders.items() if 0 < n <= _MOST_FILES_PER_WORD}
        scores = self._index.scores(weights)
        ranked = [self._paths[n] for n in sorted(scores, key=lambda n: (-scores[n], n))]
        if document.scope.kind == "inferred":
            return filter(document.scope.admits, ranked)
        return filter(document.scope.covers, dict.fromkeys([*ranked, *self._paths]))

    def _read(self, path: str) -> Excerpt | None:
        text = self._workspace.read(path).decode(errors="replace")
        if not text.strip() or looks_like_secret(path, text):
            return None
        whole_lines = text[:MAX_CHARS].rpartition("\n")[0] if text[MAX_CHARS:] else text
        return Excerpt(path=path, text=masked(text, path, within=(0, len(whole_lines))))
