"""The rules folder that new documents go to."""

import posixpath
from collections.abc import Sequence

from actual_rules.index.relations import free_slug
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.system.repository import RULES_FOLDER


class Destination:
    def __init__(self, rules: RuleSet) -> None:
        self._folder = rules.relative(rules.rules_dir) if rules.rules_dir else RULES_FOLDER
        self._files = {name.lower() for folder in rules.folders for name in folder.names}
        stems = (posixpath.splitext(posixpath.basename(name))[0] for name in self._files)
        slugs = (slug for folder in rules.folders for slug in folder.source_slugs())
        self._taken = {"readme", *stems, *map(str.lower, slugs)}

    def claim(self, slugs: Sequence[str]) -> str:
        """The path of a new document, whose slug no other has."""
        slug = free_slug(slugs, self._taken)
        self._taken.add(slug.lower())
        return posixpath.join(self._folder, f"{slug}.md")

    def claim_in_place_of(self, source: Document) -> str:
        """The path that keeps a followed source's slug, unless another's file lies there."""
        path = posixpath.join(self._folder, f"{source.slug}.md")
        is_own = any(file == path for _, file, _ in source.amendments)
        if not is_own and f"{source.slug}.md".lower() in self._files:
            return self.claim([source.slug])
        self._taken.add(source.slug.lower())
        return path
