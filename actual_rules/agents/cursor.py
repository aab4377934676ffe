"""Cursor."""

from actual_rules.agents.common.context import AGENTS_FILE
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

_ALWAYS = "---\ndescription: actual.ai ADR policies for this project\nalwaysApply: true\n---\n"


def _front_matter(scope: Scope) -> str:
    """Cursor's header is not YAML: the globs go without quotes."""
    from actual_rules.agents.common.globs import plain_globs

    globs = ",".join(plain_globs(scope, bare=True))
    description = "description: Architecture rules for these files"
    return f"---\n{description}\nglobs: {globs}\nalwaysApply: false\n---\n"


TARGET = Target(
    "cursor-rules",
    RootFile(".cursor/rules/actual-policies.mdc", _ALWAYS),
    scoped=ScopedFormat(".cursor/rules", ".mdc", _front_matter),
    signs=(".cursor/rules", ".cursorrules"),
    own_sources=rf"(.*/)?\.cursor/rules/.*|\.cursorrules|{ANY_AGENTS_FILE}",
    context_names=(AGENTS_FILE, ".cursorrules"),
)
