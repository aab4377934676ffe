"""Which text becomes a rule, at what level, and with what context."""

import pytest

from actual_rules.importing.extraction.wording import level_of
from tests.importing.support import imported, worded


@pytest.mark.parametrize(
    ("sentence", "level"),
    [
        ("Handlers must validate their input.", "MUST"),
        ("Always close the file.", "MUST"),
        ("Use the pool, never a raw connection.", "MUST"),
        ("Never log tokens.", "MUST_NOT"),
        ("Secrets: never commit them", "MUST_NOT"),
        ("When retrying, do not sleep.", "MUST_NOT"),
        ("Don’t edit `dist/`.", "MUST_NOT"),
        ("Floating tags are prohibited.", "MUST_NOT"),
        ("Prefer composition.", "SHOULD"),
        ("Prefer the pool; never open a socket.", "SHOULD"),
        ("Always use types where possible.", "SHOULD"),
        ("The probes run locally and never block.", "SHOULD"),
        ("Avoid globals.", "SHOULD_NOT"),
        ("Tests should never sleep.", "SHOULD_NOT"),
        ("You may skip the changelog.", "MAY"),
        ("Keep functions small.", None),
        ("The cache never expires.", None),
        ("Toasts: always visible", None),
        ("If you must cast, say why.", None),
        ("Return `never` from `mustFail`.", None),
        ('Word errors as "you must sign in".', None),
        ("Remove imports that do not resolve.", None),
        ("Don't hesitate to ask.", None),
        ("Must we ship this?", None),
        ("Secrets may not be logged.", "MUST_NOT"),
        ("A lock may not be needed.", None),
        ("Under no circumstances should tokens be stored.", "MUST_NOT"),
        ("Controllers cannot call repositories.", "SHOULD_NOT"),
        ("We cannot use the old cluster.", None),
        ("Only repositories may access the database.", "SHOULD"),
        ("Never mind the warnings.", None),
    ],
)
def test_the_wording_gives_the_level(sentence, level):
    assert level_of(sentence) == level


CASES = {
    "a plain bullet advises": ("- Handlers return JSON\n", ["SHOULD: Handlers return JSON"]),
    "a wrapped bullet is whole": ("* Keep it\n  short.\n", ["SHOULD: Keep it short."]),
    "a heading is carried": (
        "## Migrations\n- Never edit after merge\n- Keep migrations small\n",
        ["MUST NOT: Migrations: Never edit after merge", "SHOULD: Keep migrations small"],
    ),
    "a generic heading is not": ("## Best practices\n- Use UTC\n", ["SHOULD: Use UTC"]),
    "a pronoun takes the title": ("- Keep them small\n", ["SHOULD: Widgets: Keep them small"]),
    "a parent is carried": (
        "- **In tests**:\n  - Avoid sleeping\n  - Use the fake clock\n",
        ["SHOULD NOT: In tests: Avoid sleeping", "SHOULD: In tests: Use the fake clock"],
    ),
    "fragments complete their lead-in": (
        "Every event must contain:\n- an id\n- a time\n",
        ["MUST: Every event must contain: an id; a time"],
    ),
    "a list takes its label's level": (
        "## Never\n- Use `eval`\n\n## Anti-patterns\n- Side effects. Imports must be pure.\n",
        [
            "MUST NOT: Never: Use `eval`",
            "SHOULD NOT: Anti-patterns: Side effects. Imports must be pure.",
        ],
    ),
    "a cross is not an order": ("- ❌ Use `var`\n", ["SHOULD NOT: Avoid: Use `var`"]),
    "advice does not block with its neighbour": (
        "- Prefer hooks. Never mutate props.\n",
        ["SHOULD: Prefer hooks.", "MUST NOT: Never mutate props."],
    ),
    "prose gives only its instructions": (
        "The app is old. Pin every version. This keeps builds stable.\n",
        ["SHOULD: Pin every version. This keeps builds stable."],
    ),
    "a short command is part of its rule": (
        "Before pushing, run:\n\n```sh\nmake check\n```\n",
        ["SHOULD: Before pushing, run: `make check`"],
    ),
    "facts, examples, code and comments are not rules": (
        "- Use UTC\n\n## Project structure\n- `src/` - the code\n- Built on Flask and Redis\n\n"
        "## Examples\n- Never do it so\n\n## More\n```md\n- Never this\n```\n"
        "<!--\n- Nor this\n-->\n",
        ["SHOULD: Use UTC"],
    ),
    "a tag hides nothing": ("<important>\n- Never push\n</important>\n", ["MUST NOT: Never push"]),
    "a table's row may oblige": (
        "| Layer | Rule |\n|--|--|\n| UI | Must not query |\n| API | Serves JSON |\n",
        ["MUST NOT: Layer: UI; Rule: Must not query"],
    ),
    "any script will do": (
        "- 使用函数组件\n- Be brief\n",
        ["SHOULD: 使用函数组件", "SHOULD: Be brief"],
    ),
    "pasted bullets are bullets": (
        "• Be brief\n-\xa0Use UTC\n",
        ["SHOULD: Be brief", "SHOULD: Use UTC"],
    ),
    "a list of commands is not": (
        "- Be brief\n## Commands\n- `make` - Build it\n",
        ["SHOULD: Be brief"],
    ),
    "a tiny file means its sentences": ("Money is in cents.\n", ["SHOULD: Money is in cents."]),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_rules_found(repo, text, expected):
    assert worded(imported(repo, {".claude/rules/w.md": f"# Widgets\n\n{text}"})["w"]) == expected


def test_prose_and_examples_stay_in_the_document(repo):
    source = (
        "# API\n\nIt is REST.\n\n## Rules\n- Use nouns\n\n## Verify\n```py\nget('/users')\n```\n"
    )
    document = imported(repo, {"AGENTS.md": source})["agents-md"]
    assert (document.title, document.lead, document.verify) == ("API", "It is REST.", ())
    text = repo.read(document.path)
    assert "```py\nget('/users')\n```" in text
    assert text.count("Use nouns") == 1
