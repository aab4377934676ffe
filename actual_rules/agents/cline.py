"""Cline. Its editor extension honours `paths`, and its command-line client loads every file."""

import os
from collections.abc import Sequence

from actual_rules.agents.common.context import AGENTS_FILE, ContextFiles
from actual_rules.agents.common.globs import plain_globs, yaml_list
from actual_rules.agents.common.target import Placement, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

_FOLDER = ".clinerules"


def _front_matter(scope: Scope) -> str:
    return f"---\npaths:\n{yaml_list(plain_globs(scope))}---\n"


class _ClineTarget(Target):
    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """A team may have one file in the folder's place."""
        if os.path.isfile(os.path.join(context.root, _FOLDER)):
            return Placement(self.root_files[1], self.loads, None, reads_agents_file=True)
        return super().place(context, files)


TARGET = _ClineTarget(
    "cline",
    RootFile(f"{_FOLDER}/actual-policies.md"),
    RootFile(_FOLDER),
    scoped=[ScopedFormat(_FOLDER, ".md", _front_matter)],
    signs=(_FOLDER,),
    own_sources=r"\.clinerules(/(?!hooks/|workflows/|skills/).*\.md)?|AGENTS\.md",
    context_names=(AGENTS_FILE, _FOLDER),
)
