"""GitHub Copilot."""

from actual_rules.agents.common.context import AGENTS_FILE
from actual_rules.agents.common.target import ANY_AGENTS_FILE, RootFile, ScopedFormat, Target
from actual_rules.model.records import Scope

_ROOT_FILE = ".github/copilot-instructions.md"


def _front_matter(scope: Scope) -> str:
    from actual_rules.agents.common.globs import plain_globs, quoted

    return f"---\napplyTo: {quoted(','.join(plain_globs(scope)))}\n---\n"


TARGET = Target(
    "copilot",
    RootFile(_ROOT_FILE),
    scoped=ScopedFormat(".github/instructions", ".instructions.md", _front_matter),
    signs=(_ROOT_FILE, ".github/instructions"),
    own_sources=rf"\.github/(copilot-instructions\.md|instructions/.*)|{ANY_AGENTS_FILE}",
    context_names=(AGENTS_FILE, _ROOT_FILE),
)
