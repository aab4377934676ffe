"""Rules in tables, code samples, headings and lines without bullets."""

import pytest

from tests.extraction.support import rules_of, stated

PAIR = "```py\n# Bad\ndef f():\n    print(x)\n# Good\ndef f():\n    log(x)\n```\n"
LONG_PAIR = "```py\n# Bad: two passes\na()\nb()\n# Good: one pass\nc()\nd()\n```\n"
LAYERS = "| Layer | May import | Must not import |\n|-|-|-|\n"

CASES = {
    "a table of layers": (
        f"{LAYERS}| `app` | `model` | `cli` |\n| `model` | none | |\n| `cli` | anything | none |\n",
        [
            "MUST: `app` may only import `model`",
            "MUST NOT: `app` must not import `cli`",
            "MUST NOT: `model` must not import any other layer",
        ],
    ),
    "a layer keeps its folder": (
        "| Layer | Path | Can depend on |\n|-|-|-|\n| App | `app/` | Model |\n",
        ["MUST: App (`app/`) may only import Model"],
    ),
    "today's dependencies are facts": ("| Layer | Depends on |\n|-|-|\n| `app` | `model` |\n", []),
    "a table of bans": (
        "| Banned | Why |\n|-|-|\n| `eval` | unsafe |\n",
        ["MUST NOT: Forbidden: `eval` (Why: unsafe)"],
    ),
    "a cell that says no bans nothing": ("| Call | Banned |\n|-|-|\n| `eval` | No |\n", []),
    "a table of old and new": (
        "| Old | New |\n|-|-|\n| `a()` | `b()` |\n",
        ["SHOULD: Prefer `b()` to `a()`"],
    ),
    "a table of wrappers": (
        "| Wrapper | Use instead of |\n|-|-|\n| `Link` | `a` |\n",
        ["MUST: Use `Link`, not `a`"],
    ),
    "a table of names": (
        "## Naming\n| Kind | Pattern | Example |\n|-|-|-|\n| Job | `*_job` | `mail_job` |\n",
        ["MUST: Naming: Job: `*_job` (e.g. `mail_job`)"],
    ),
    "a ban in a table of folders": (
        "## Layout\n| Path | Notes |\n|-|-|\n| `ui/` | No `sqlx` here |\n| `db/` | Queries |\n",
        ["MUST NOT: Layout: `ui/`: No `sqlx` here"],
    ),
    "a sample gives the line that differs": (PAIR, ["SHOULD: Prefer `log(x)` to `print(x)`"]),
    "or its heading's order": (f"## Merge the loops\n{LONG_PAIR}", ["SHOULD: Merge the loops"]),
    "or several lines": (LONG_PAIR, ["SHOULD: Prefer `c() ... d()` to `a() ... b()`"]),
    "a heading that names the fault is no order": (
        f"## Anti-patterns\n### Use the console\n{PAIR}",
        ["SHOULD: Prefer `log(x)` to `print(x)`"],
    ),
    "a sample in two sections": (
        "## Output\n### Bad\n```py\nprint(x)\n```\n### Good\n```py\nlog(x)\n```\n",
        ["SHOULD: Output: Prefer `log(x)` to `print(x)`"],
    ),
    "a sample with bare marks": (
        "```\n\u2705 log(x)\n\u274c print(x)\n```\n",
        ["SHOULD: Prefer `log(x)` to `print(x)`"],
    ),
    "a rule's own sample is no second rule": (f"Never print.\n{PAIR}", ["MUST NOT: Never print."]),
    "nor is a retired one": (f"## Old rules\n{PAIR}", []),
    "a marked ban in a comment": (
        "## Output\n```py\n# \u274c never print a token\nprint(t)\n# never mind the rest\nb()\n```",
        ["MUST NOT: Output: Never print a token"],
    ),
    "bad code that illustrates nothing": (
        "- Good: `import os`\n- Bad: `from os import *`\n",
        ["SHOULD NOT: Avoid: `from os import *`"],
    ),
    "lines without bullets": (
        "Use strict mode\nNo enums\nPrefer `type`\n",
        ["MUST: Use strict mode", "MUST NOT: No enums", "SHOULD: Prefer `type`"],
    ),
    "dashes without spaces": (
        "Never:\n-Use `var`\n-Call `eval`\n",
        ["MUST NOT: Do not use `var`", "MUST NOT: Do not call `eval`"],
    ),
    "a wrapped sentence stays whole": (
        "Never press the\nUse Defaults button.\n",
        ["MUST NOT: Never press the Use Defaults button."],
    ),
    "so does one that wraps before a quotation": (
        'Never fail with words like\n"It should work".\n',
        ['MUST NOT: Never fail with words like "It should work".'],
    ),
    "names under a ban": ("## Banned\n`imp`, `cgi`\n", ["MUST NOT: Banned: `imp`, `cgi`"]),
    "a heading that names code": (
        "## No `any`\nIt hides bugs.\n",
        ["MUST NOT: No `any`. It hides bugs."],
    ),
    "a standard among steps": (
        "## Steps\n1. Open `app.py`\n2. Put fixtures in `data/`\n",
        ["SHOULD: Put fixtures in `data/`"],
    ),
    "a heading that names parts may head their conventions": (
        "## Commands\n- `make` - Build it\n- Commands return `Result`\n",
        ["SHOULD: Commands return `Result`"],
    ),
    "a complaint is no rule": ("## Known issues\n- Handlers don't log errors\n", []),
    "nor is a ground for refusal": ("A change is at fault if:\n- Tests don't use `clock`\n", []),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_rules_found(text, expected):
    assert stated(rules_of(f"Be brief.\n\n## Notes\n{text}")[1:]) == expected


def test_a_rule_from_a_sample_has_its_examples_and_its_lines():
    (rule,) = rules_of(PAIR)
    assert [(each.good, each.code.split()[-1]) for each in rule.examples] == [
        (False, "print(x)"),
        (True, "log(x)"),
    ]
    assert (rule.line, rule.last_line) == (3, 10)


def test_each_line_without_a_bullet_keeps_its_number():
    assert [rule.line for rule in rules_of("Use strict mode\nNo enums\n")] == [3, 4]
