"""A sync target: the context files of one agent, and which of them it loads by itself.

Hooks import this on every read, so these are plain classes, which cost less than named tuples.
"""

import posixpath
import re
from collections.abc import Callable, Sequence
from zlib import crc32

from actual_rules.agents.common.context import (
    AGENTS_FILE,
    NEW_FILE_TITLE,
    ContextFiles,
    governed_folder,
)
from actual_rules.model.records import Document, Scope

ANY_AGENTS_FILE = r"(.*/)?AGENTS\.md"


class RootFile:
    """A file that the agent always loads. `opening` is what a new one starts with."""

    def __init__(self, path: str, opening: str = NEW_FILE_TITLE) -> None:
        self.path, self.opening = path, opening


class ScopedFormat:
    """A folder of rule files, each of which the agent loads for the paths in its front matter."""

    def __init__(self, folder: str, suffix: str, front_matter: Callable[[Scope], str]) -> None:
        self.folder, self.suffix, self.front_matter = folder, suffix, front_matter

    def files_for(self, document: Document) -> list[str]:
        """The files in this format that state a document: its source, or what `sync` wrote."""
        source, scope = document.source_path or "", document.scope
        own = [source] if f"/{self.folder}/" in f"/{source}" else []
        return [*own, self.path_for(scope)] if scope.kind == "declared" else own

    def path_for(self, scope: Scope) -> str:
        """Each distinct scope has a file, whose name no other rule's edit can change."""
        includes = sorted({glob.text for glob in scope.includes})
        excludes = sorted({glob.text for glob in scope.excludes})
        digest = crc32(repr((includes, excludes, scope.languages)).encode())
        words = re.findall("[a-z0-9]+", includes[0].lower()) or scope.languages or ["most"]
        return f"{self.folder}/actual-{'-'.join(words)[:48].rstrip('-')}-{digest:08x}{self.suffix}"


class Placement:
    """Where a target's root block goes in one repository, and what the agent loads there."""

    def __init__(
        self,
        root_file: RootFile,
        loads: Callable[[str], bool],
        scoped: ScopedFormat | None,
        *,
        reads_agents_file: bool,
        max_bytes: int | None = None,
        limit: str = "",
        notices: Sequence[str] = (),
    ) -> None:
        self.root_file, self.scoped = root_file, scoped
        self.loads = loads  # Whether the agent loads a file of the team's by itself.
        self.reads_agents_file = reads_agents_file  # It loads the root AGENTS.md too.
        self.max_bytes = max_bytes  # For the whole root file.
        self.limit = limit  # Where `max_bytes` comes from, in words.
        self.notices = notices


class Target:
    """Extend it only where the root file's place depends on what a repository holds."""

    def __init__(
        self,
        name: str,
        *root_files: RootFile,
        scoped: Sequence[ScopedFormat] = (),
        signs: Sequence[str],
        own_sources: str,
        context_names: Sequence[str] = (AGENTS_FILE,),
    ) -> None:
        self.name = name
        self.root_files = root_files  # Every place the root block can be; the first is usual.
        self.scoped = scoped  # Likewise for the scoped files.
        self.signs = signs  # One of these exists in a repository that uses the agent.
        self.own_sources = own_sources  # A regular expression for the files that it loads.
        self.context_names = context_names  # Those of them that a team may link to, or copy.

    def loads(self, path: str) -> bool:
        """Whether this is one of the agent's own context files."""
        return re.fullmatch(self.own_sources, path) is not None

    def possible_copies(self, source: str) -> list[str]:
        """`source`, and where a team may have put a link to it or a copy, for this agent."""
        folder = governed_folder(source)
        beside = (posixpath.join(at, name) for name in self.context_names for at in (folder, ""))
        return list(dict.fromkeys([source, *beside]))

    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """`files` are all the repository's."""
        scoped, reads = next(iter(self.scoped), None), self.loads(AGENTS_FILE)
        return Placement(self.root_files[0], self.loads, scoped, reads_agents_file=reads)
