"""Windsurf, now Devin Desktop. Its rule files have Antigravity's front matter."""

from collections.abc import Sequence

from actual_rules.agents.antigravity import ALWAYS, front_matter
from actual_rules.agents.common.context import AGENTS_FILE, ContextFiles
from actual_rules.agents.common.target import (
    ANY_AGENTS_FILE,
    Placement,
    RootFile,
    ScopedFormat,
    Target,
)

_FOLDERS = (".devin/rules", ".windsurf/rules")


class _WindsurfTarget(Target):
    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """A team that has only the folder's earlier name keeps it."""
        at = next((at for at, folder in enumerate(_FOLDERS) if context.exists(folder)), 0)
        return Placement(self.root_files[at], self.loads, self.scoped[at], reads_agents_file=True)


TARGET = _WindsurfTarget(
    "windsurf",
    *(RootFile(f"{folder}/actual-policies.md", ALWAYS) for folder in _FOLDERS),
    scoped=[ScopedFormat(folder, ".md", front_matter) for folder in _FOLDERS],
    signs=(*_FOLDERS, ".windsurfrules"),
    own_sources=rf"(.*/)?\.(devin|windsurf)/rules/.*\.md|\.windsurfrules|{ANY_AGENTS_FILE}",
    context_names=(AGENTS_FILE, ".windsurfrules"),
)
