"""Rules that parse, or nearly do, and still cannot be used as written."""

from collections.abc import Iterator

from actual_rules.briefing.brief import BriefLimits
from actual_rules.model.records import Document, Problem


def duplicate_ids(document: Document, _text: str) -> Iterator[Problem]:
    first_lines: dict[str, int] = {}
    for rule in document.rules:
        if rule.id in first_lines:
            detail = f"rule id {rule.id} is already used on line {first_lines[rule.id]}"
            yield Problem(document.file, rule.line, "duplicate_rule_id", detail)
        first_lines.setdefault(rule.id, rule.line)


def swallowed_rules(document: Document, text: str) -> Iterator[Problem]:
    """An unclosed fence is harmless at the end of a file, and not above a rule."""
    for fence in document.warnings:
        if fence.kind == "unterminated_fence":
            from actual_rules.parsing.body.rules import is_rule
            from actual_rules.parsing.markdown import Node

            read = {rule.line for rule in document.rules}
            for number, line in enumerate(text.split("\n")[fence.line :], fence.line + 1):
                bare = line.lstrip(" \t-+.0123456789").removeprefix("* ")
                if number not in read and is_rule(Node("paragraph", number, number, bare)):
                    detail = f"this rule is not used: the fence on line {fence.line} never closes"
                    yield Problem(document.file, number, "swallowed_rule", detail)
            return


def too_large_to_brief(document: Document, _text: str) -> Iterator[Problem]:
    limit = BriefLimits().max_chars
    size = sum(len(rule.statement) for rule in document.rules)
    if document.active and not document.is_followed and size > limit:
        longest = max(document.rules, key=lambda rule: len(rule.statement))
        if len(longest.statement) > limit:
            detail = f"rule {longest.id} has {len(longest.statement):,} characters"
            line, fix = longest.line, "Shorten it, and move its examples out of the Rules section."
        else:
            detail = f"the {len(document.rules)} rules have {size:,} characters"
            line, fix = document.rules[0].line, None
        detail += f", and a brief holds {limit:,}"
        yield Problem(document.file, line, "too_large_to_brief", detail, fix)


def bad_checks(document: Document, _text: str) -> Iterator[Problem]:
    if document.checks:
        from actual_rules.checks.validation import check_problems

        yield from check_problems(document)


def reworded_rules(document: Document, _text: str) -> Iterator[Problem]:
    for rule in document.rules if document.checks else ():
        for check in document.checks_of(rule):
            if check.wording and check.wording != rule.digest:
                detail = f"{rule.id} has been reworded since this check was accepted"
                fix = f'If the check still fits the rule, write `wording: "{rule.digest}"`.'
                yield Problem(document.file_of(rule.id), check.line, "reworded_rule", detail, fix)
