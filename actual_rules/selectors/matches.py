"""What selection finds, and why. Some hooks import this, so it holds light records only."""

from typing import NamedTuple

from actual_rules.model.records import Document, Glob

# A score is the chance that a document governs, times this. Covering a given file scores more.
CERTAIN = 5.0
DEFAULT_MIN_SCORE = 1.5

_SHOWN = 3
_SENTENCES = {
    "glob": "its header declares {}",
    "name": "it uses {} from the file's name",
    "phrase": "it names {} as the file does",
    "folder": "it uses {} from the folder's name",
    "path": "it mentions the path {}",
    "scope": "its scope sentence takes in {}",
    "verify": "its Verify block looks at {}",
    "kind": "its title's subject, {}, is this kind of work",
    "file-kind": "its title's subject, {}, is this kind of file",
    "content": "it shares {} with the file's text",
    "imports": "the file imports {}, which its scope sentence names",
    "subject": "its scope sentence names {}, as the plan does",
    "outside": "the file lies outside the folders that its scope sentence names",
    "role": "only one of it and the file is about tests",
    "language": "it names other kinds of file than {}",
    "not-code": "it is about source code, and {} files are not",
    "length": "the file has text to go by, so its path counts for less",
    "words": "it shares {} with the plan",
    "lead": "it is among the decisions most like the plan",
    "title": "its title has {}",
    "tree": "the plan's words point to {}, in its scope",
    "named": "the plan mentions {}, in its scope",
    "held": "it holds every word of the query: {}",
    "lone": "it shares at most one word with the plan",
    "hint-path": "its hint points to {}",
    "hint-text": "the file's text has {}, from its hint",
    "hint-file": "the plan names {}, which its hint covers",
    "hint-lead": "its hint fits the plan best",
    "hint-words": "the plan has {}, from its hint",
}


class Contribution(NamedTuple):
    """One signal's part in a score. `matched` is what it found, as the query spells it."""

    signal: str
    strength: float
    points: float
    matched: tuple[str, ...]


class Cover(NamedTuple):
    """A file, and the most specific of a document's globs that covers it."""

    file: str
    glob: Glob


class DocumentMatch(NamedTuple):
    """A selected document. `files` are the named files that it governs."""

    document: Document
    score: float
    evidence: tuple[Contribution, ...] = ()
    files: tuple[str, ...] = ()
    cover: Cover | None = None  # Set when the header covers a named file.
    verdict: str | None = None  # A model's: `governs` or `related`.
    model_reason: str | None = None

    @property
    def is_settled(self) -> bool:
        """Whether the header decides, so that no floor and no model can drop the document."""
        return self.cover is not None or self.document.scope.kind == "repository"

    @property
    def reason(self) -> str:
        return self.model_reason or _reason_for(self)

    def demoted(self, factor: float) -> "DocumentMatch":
        """Keep a share of the score above the default floor: a later place, but still a place."""
        if self.score <= DEFAULT_MIN_SCORE or factor >= 1:
            return self
        return self._replace(score=DEFAULT_MIN_SCORE + (self.score - DEFAULT_MIN_SCORE) * factor)


def _reason_for(match: DocumentMatch) -> str:
    if match.document.scope.kind == "repository":
        return "it is repository-wide"
    if match.cover:
        return f"its scope `{match.cover.glob.text}` covers `{match.cover.file}`"
    gains = [each for each in match.evidence if each.points > 0]
    # These come from the same words as another signal, which names them.
    specific = [each for each in gains if each.signal not in ("lead", "held", "hint-lead")] or gains
    return "; ".join(map(sentence_for, specific[:2]))


def sentence_for(evidence: Contribution) -> str:
    quoted = ", ".join(f"`{text}`" for text in evidence.matched[:_SHOWN])
    return _SENTENCES[evidence.signal].format(quoted)
