"""The same rule in two files, and two rules that cannot both be kept."""

import pytest

from actual_rules.extraction.twin_pairs import find_twins
from tests.extraction.support import document_of


def relation(one, other, other_path="AGENTS.md"):
    twins = find_twins([document_of(one, "CLAUDE.md"), document_of(other, other_path)])
    return [twin.agree for twin in twins]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("- Never use `eval`.", "- **Don't** use `eval`"),
        ("## Safety\n- Do not log the tokens of users", "## Never\n- Log tokens of users"),
        ("- Always pin versions.", "- Pin versions"),
        ("- Follow `.cursor/rules/api.mdc`", "- Follow `.claude/rules/api.md`"),
    ],
)
def test_the_same_rule(one, other):
    assert relation(one, other) == [True]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("- Import icons from `@a/icons`", "- Import icons from `@b/icons`"),
        ("- Always use semicolons", "- Never use semicolons"),
        ("- Use tabs, not spaces", "- Use spaces instead of tabs"),
        ("- Use tabs for indentation", "- Use 2 spaces for indentation"),
        ("- Keep lines under 80 characters", "- Keep lines under 120 characters"),
        ("- Run `npm test` before pushing", "- Run `pnpm test` before pushing"),
        ("- Use `dayjs` for dates", "- Use `luxon` for dates"),
        ("- Put tests in `tests/`", "- Put tests in `spec/`"),
    ],
)
def test_rules_that_disagree(one, other):
    assert relation(one, other) == [False]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("- Never import from `a`", "- Never import from `b`"),
        ("- Run `pnpm lint` before pushing", "- Run `pnpm test` before pushing"),
        ("- Use `Decimal` for `price`", "- Use `Decimal` for `tax`"),
        ("## Python\n- Indent with 4 spaces", "## Ruby\n- Indent with 2 spaces"),
        ("- Use `Map` here", "- Use `map` here"),
        ("**In tests:**\n- Use the fake clock", "**In jobs:**\n- Use the fake clock"),
        ("- Import icons from `@a/ui`", "- Import icons from `@a/ui/icons`"),
    ],
)
def test_rules_that_can_both_be_kept(one, other):
    assert relation(one, other) == []


def test_a_folder_may_overrule_the_repository():
    assert relation("- Use `dayjs` for dates", "- Use `luxon` for dates", "web/AGENTS.md") == []
