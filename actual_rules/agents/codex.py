"""Codex. Its target, AGENTS.md, is read by most other agents too."""

import os
import posixpath
from collections.abc import Sequence

from actual_rules.agents.common.context import AGENTS_FILE, ContextFiles
from actual_rules.agents.common.target import ANY_AGENTS_FILE, Placement, RootFile, Target
from actual_rules.system.repository import folders_above

MAX_CONTEXT_FILE_BYTES = 32_768
_OVERRIDE_FILE = "AGENTS.override.md"
_SEPARATOR_BYTES = 2
_OVERRIDDEN = f"Codex reads {_OVERRIDE_FILE} in place of AGENTS.md, and so misses our block"


class _AgentsTarget(Target):
    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """Codex cuts off the AGENTS.md files from the root to its working folder at one limit."""
        nested = {
            posixpath.dirname(path): os.path.getsize(location) + _SEPARATOR_BYTES
            for name in (AGENTS_FILE, _OVERRIDE_FILE)
            for path in files
            if path.endswith(f"/{name}")
            and os.path.isfile(location := os.path.join(context.root, path))
        }
        chains = (sum(nested.get(above, 0) for above in folders_above(f"{at}/")) for at in nested)
        return Placement(
            self.root_files[0],
            self.loads,
            reads_agents_file=False,
            max_bytes=MAX_CONTEXT_FILE_BYTES - max(chains, default=0),
            limit=f"the {MAX_CONTEXT_FILE_BYTES:,} bytes that Codex reads of {AGENTS_FILE} files",
            notices=[_OVERRIDDEN] if context.exists(_OVERRIDE_FILE) else [],
        )


TARGET = _AgentsTarget(
    "agents-md", RootFile(AGENTS_FILE), signs=(AGENTS_FILE,), own_sources=ANY_AGENTS_FILE
)
