"""The agents' modules, as tests use them."""

from actual_rules.agents import claude, copilot, cursor

FRONT_MATTER = {
    "claude": claude.TARGET.scoped[0].front_matter,
    "copilot": copilot.TARGET.scoped[0].front_matter,
    "cursor": cursor.TARGET.scoped[0].front_matter,
}
