"""Claude Code."""

import posixpath
from collections.abc import Sequence

from actual_rules.agents.common.context import AGENTS_FILE, ContextFiles
from actual_rules.agents.common.target import Placement, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

_CONTEXT_NAMES = ("CLAUDE.md", ".claude/CLAUDE.md")
_HIDES_AGENTS_FILE = (
    "CLAUDE.md holds only our block, and keeps Claude Code from reading what you wrote in "
    "AGENTS.md; delete it, or add an `@` line for each such file, as in `@AGENTS.md`"
)


def _front_matter(scope: Scope) -> str:
    from actual_rules.agents.common.globs import gitignore_globs, yaml_list

    return f"---\npaths:\n{yaml_list(gitignore_globs(scope))}---\n"


class _ClaudeTarget(Target):
    def place(self, context: ContextFiles, files: Sequence[str]) -> Placement:
        """Claude Code reads AGENTS.md files only while there is no CLAUDE.md, or through one."""
        usual, tucked_away, always_loaded_rule = self.root_files
        existing = [file for file in (usual, tucked_away) if context.exists(file.path)]
        nested = (path for path in files if path.endswith(f"/{AGENTS_FILE}"))
        would_hide = any(map(context.exists, nested)) or (
            context.exists(AGENTS_FILE) and not context.is_generated(AGENTS_FILE)
        )
        falls_back = not existing and would_hide

        def loads(path: str) -> bool:
            if self.loads(path) or (falls_back and posixpath.basename(path) == AGENTS_FILE):
                return True
            beside = posixpath.join(posixpath.dirname(path), usual.path)
            return path in context.with_imports([beside, *_CONTEXT_NAMES])

        we_hide = would_hide and existing == [usual] and context.is_generated(usual.path)
        is_linked = any(context.is_link_to(name, AGENTS_FILE) for name in _CONTEXT_NAMES)
        return Placement(
            always_loaded_rule if falls_back else next(iter(existing), usual),
            loads,
            reads_agents_file=is_linked or loads(AGENTS_FILE),
            notices=[_HIDES_AGENTS_FILE] if we_hide and not is_linked else [],
        )


TARGET = _ClaudeTarget(
    "claude-md",
    *map(RootFile, (*_CONTEXT_NAMES, ".claude/rules/actual-policies.md")),
    scoped=ScopedFormat(".claude/rules", ".md", _front_matter),
    signs=(*_CONTEXT_NAMES, ".claude/rules"),
    own_sources=r"(.*/)?(CLAUDE\.md|\.claude/rules/.*)",
    context_names=(*_CONTEXT_NAMES, AGENTS_FILE),
)
