"""`command` checks: a program with some words, in an agent's shell command."""

from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import CheckError, Source
from actual_rules.model.records import Check, Scope
from actual_rules.parsing.shell.patterns import CommandPattern, forbidden_commands
from actual_rules.parsing.shell.script import Script


class CommandMatcher(Matcher):
    keys = {"command": Key(str, "A program, and words that it is given in any order.")}
    modes = ("forbid",)
    needs_text = False

    def __init__(self, check: Check, scope: Scope) -> None:
        super().__init__(check, scope)
        try:
            CommandPattern(check.pattern)
        except ValueError as error:
            fix = "Give one program and its words, such as `git push --force`."
            raise CheckError(f"the command is not valid: {error}", fix, ("command",)) from None

    def reads(self, source: Source) -> bool:
        """No file can break the check. gates/refusals.py runs it."""
        return False

    def fails_example(self, example: str) -> bool:
        return any(forbidden_commands(self.check, Script(example).commands))


MATCHER = CommandMatcher
