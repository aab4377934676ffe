"""The rules folder that new documents go to."""

import posixpath
from collections.abc import Sequence
from contextlib import suppress

from actual_rules.importing.naming import free_slug
from actual_rules.importing.sources.conversion import Conversion
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError
from actual_rules.system.changes import WorkTree
from actual_rules.system.repository import RULES_FOLDER

# On a disk that ignores case, a host would load `claude.md` as its own context file.
_CONTEXT_NAMES = ("agents", "claude", "gemini")


class Destination:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._folder = rules.relative(rules.rules_dir) if rules.rules_dir else RULES_FOLDER
        unread = [*rules.errors, *(each for folder in rules.folders for each in folder.skipped)]
        paths = [each.path for each in rules.documents] + [each.path for each in unread]
        self._taken = {"readme", *(posixpath.basename(path)[:-3].lower() for path in paths)}
        self._by_source = {each.source_path: each.path for each in rules.documents}
        unlinked = [each for each in rules.documents if not each.source_path]
        self._by_adr = {(each.adr_id, each.scope.root): each.path for each in unlinked}
        # A generated v1 document has its record's title, and the start of its id ends the slug.
        self._by_title = {
            (each.title, each.slug.rpartition("-")[2][:4]): each.path for each in unlinked
        }

    def claim(self, slugs: Sequence[str]) -> str:
        """The path of a new document, which no other has."""
        wanted = [f"{slug}-md" if slug.lower() in _CONTEXT_NAMES else slug for slug in slugs]
        slug = free_slug(wanted, self._taken)
        self._taken.add(slug.lower())
        return posixpath.join(self._folder, f"{slug}.md")

    def holder_of(self, source: str, conversion: Conversion) -> str | None:
        """Says which document stands for this source already, though we did not link it."""
        draft = conversion.draft
        # A number is shared by unrelated records; a generated id is not.
        is_unique = len(draft.adr_id or "") > 30 or conversion.section
        holder = self._by_adr.get((draft.adr_id, draft.root.strip("."))) if is_unique else None
        if conversion.kind == "adr":
            generated = self._by_title.get((draft.title, (draft.adr_id or "")[:4]))
            holder = holder or self._by_source.get(source) or generated
        if holder:
            return f"{holder} holds its rules already"
        broken = next(
            (each.path for each in self._rules.errors if self._names(each.path, source)), None
        )
        return broken and f"its document {broken} does not load; repair or delete that first"

    def _names(self, path: str, source: str) -> bool:
        with suppress(ActualError, OSError):
            return f"path: {source}".encode() in (WorkTree(self._rules.root).read(path) or b"")
        return False
