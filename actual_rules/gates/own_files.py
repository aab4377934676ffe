"""The files that state the rules. They quote what is forbidden, so no rule reads them."""

from actual_rules.checks.scope import covers
from actual_rules.extraction.places import may_hold_contracts
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import FileChange
from actual_rules.model.errors import ParseError
from actual_rules.model.languages import is_program
from actual_rules.system.repository import relative_to

_MANAGED = "managed:actual-start"


class OwnFiles:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        named = relative_to(rules.rules_dir, rules.root) if rules.rules_dir else None
        self._named = f"{named}/" if named else None

    def holds_rules(self, path: str) -> bool:
        """Whether a file is a rule document or the config, which no check sees at all."""
        if self._named and path.startswith(self._named) and path.lower().endswith(".md"):
            return True
        return "/.actual/rules/" in f"/{path}" or path == ".actual/config.yaml"

    def without_rule_text(self, file: FileChange) -> FileChange:
        """A file as checks see it. A followed source has no text, unless some is required of it."""
        is_prose = not (is_program(file.path) or may_hold_contracts(file.path))
        if is_prose and self._rules.is_followed(file.path):
            documents = self._rules.covering(file.path)
            checks = ((check, each.scope) for each in documents for check in each.checks)
            if not any(c.mode == "require" and covers(c, scope, file.path) for c, scope in checks):
                return file.replace(before=None, after=None, hunks=())
        return _without_synced_text(file)


def _without_synced_text(file: FileChange) -> FileChange:
    """A context file with its managed sections blank, and its lines where they were."""
    if not file.path.endswith((".md", ".mdc")):
        return file
    before, after = _blanked(file.before), _blanked(file.after)
    is_only_synced = (before or "").split() == (after or "").split() and after != file.after
    return file.replace(before=before, after=after, hunks=() if is_only_synced else file.hunks)


def _blanked(text: str | None) -> str | None:
    if not text or _MANAGED not in text:
        return text
    from actual_rules.parsing.managed import find_sections

    try:
        sections = find_sections(text)
    except ParseError:
        return text
    for section in reversed(sections):
        blank = "\n" * text.count("\n", section.start, section.end)
        text = text[: section.start] + blank + text[section.end :]
    return text
