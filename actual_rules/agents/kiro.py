"""Kiro."""

from actual_rules.agents.common.globs import plain_globs, yaml_list
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope


def _front_matter(scope: Scope) -> str:
    return f"---\ninclusion: fileMatch\nfileMatchPattern:\n{yaml_list(plain_globs(scope))}---\n"


TARGET = Target(
    "kiro",
    RootFile(".kiro/steering/actual-policies.md", "---\ninclusion: always\n---\n"),
    scoped=[ScopedFormat(".kiro/steering", ".md", _front_matter)],
    signs=(".kiro/steering",),
    own_sources=rf"\.kiro/steering/.*\.md|{ANY_AGENTS_FILE}",
)
