"""`elsewhere`: another tool, such as the team's linter, decides the rule."""

from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import Source


class ElsewhereMatcher(Matcher):
    keys = {"elsewhere": Key(str, "The tool and its rule, such as `ruff T201`.")}
    modes = ("elsewhere",)
    needs_text = False

    def reads(self, source: Source) -> bool:
        return False

    def fails_example(self, example: str) -> bool:
        """The other tool is taken at its word."""
        return example == self.check.bad


MATCHER = ElsewhereMatcher
