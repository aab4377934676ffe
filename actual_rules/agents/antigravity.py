"""Antigravity."""

from actual_rules.agents.common.globs import plain_globs, quoted
from actual_rules.agents.common.target import RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

ALWAYS = "---\ntrigger: always_on\n---\n"


def front_matter(scope: Scope) -> str:
    return f"---\ntrigger: glob\nglobs: {quoted(','.join(plain_globs(scope)))}\n---\n"


TARGET = Target(
    "antigravity",
    RootFile(".agents/rules/actual-policies.md", ALWAYS),
    scoped=[ScopedFormat(".agents/rules", ".md", front_matter)],
    signs=(".agents/rules", ".agent/rules"),
    own_sources=r"\.agents?/rules/.*\.md|AGENTS\.md",
)
