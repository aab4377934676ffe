"""The agents' modules, as tests use them."""

from actual_rules.agents import claude, copilot, cursor

FRONT_MATTER = {
    "claude": claude.TARGET.scoped.front_matter,
    "copilot": copilot.TARGET.scoped.front_matter,
    "cursor": cursor.TARGET.scoped.front_matter,
}
