"""Rules that give no order, and the descriptions that look like them."""

import pytest

from actual_rules.extraction.prose.wording import level_of
from tests.extraction.support import rules_of

RESTRICTIONS = [
    "We use `uv`, not `pip`.",
    "This repo does not use `jquery`.",
    "Views don't build queries.",
    "Library crates never print.",
    "All disk access goes through `store.py`.",
    "Billing has no dependency on `web`.",
    "`model` knows nothing about `cli`.",
    "`ui` may import from `core` but not from `server`.",
    "`domain/` imports only from the standard library.",
    "Applied migrations are never edited.",
    "Settings are read only in `config.ts`.",
    "Tests use `tmp_path`, not `mkdtemp`.",
    "`unwrap()` is only for tests.",
    "`assertEquals` is deprecated.",
    "`Thread.Sleep` has no place in tests.",
    "Only `main.rs` calls `exit`.",
    "A bare `except:` will not be merged.",
    "Queues: `deque`. \u274c `list.pop(0)`",
]
CONVENTIONS = [
    "Handlers return `Result`.",
    "Files are kebab-case.",
    "Async methods end in `Async`.",
    "Every `unsafe` block needs a `// SAFETY:` comment.",
    "Public functions have docstrings.",
    "Tests that open a socket need `#[serial]`.",
    "Errors inherit from `AppError`.",
    "We use `structlog` for all logging.",
    "Every route has to call `guard()`.",
]
FRAGMENTS = [
    "Max 300 lines per file",
    "Functions under 40 lines",
    "Named exports for components",
    "File naming: `*.spec.ts`",
    "Inside reducers: no side effects",
]
DESCRIPTIONS = [
    "The server uses `tokio` for I/O.",
    "`parse` returns `None`, not an empty list.",
    "`flush` doesn't wait for the disk.",
    "The scheduler does not persist state.",
    "Invoices have a `status`.",
    "Users need a `token` to comment.",
    "Some modules use `requests`.",
    "Routes are automatically wrapped in `guard`.",
    "We use Postgres.",
    "There are no tests for this yet.",
    "Do handlers return `Result`?",
]


def found(text):
    return [(rule.level, rule.own_words) for rule in rules_of(f"Be brief.\n\n{text}\n")[1:]]


@pytest.mark.parametrize("sentence", RESTRICTIONS)
def test_a_restriction_advises_anywhere_and_binds_among_rules(sentence):
    for place in ("## Architecture\n- ", "## Storage\n", "## Adding a page\n1. "):
        assert found(place + sentence) == [("SHOULD", sentence)]
    assert found(f"## Rules\n{sentence}") == [("MUST", sentence)]
    assert found(f"## Old rules\n{sentence}") == []


@pytest.mark.parametrize("sentence", CONVENTIONS)
def test_a_convention_advises_except_among_descriptions(sentence):
    assert found(f"## Storage\n{sentence}") == [("SHOULD", sentence)]
    assert found(f"## Overview\n{sentence}") == []


@pytest.mark.parametrize("bullet", FRAGMENTS)
def test_a_fragment_is_a_rule_in_a_list(bullet):
    assert found(f"## Storage\n- {bullet}\n- It is old\n- It is big") == [("SHOULD", bullet)]


@pytest.mark.parametrize("sentence", DESCRIPTIONS)
def test_a_description_is_no_rule(sentence):
    assert found(f"## Storage\n{sentence}") == []


@pytest.mark.parametrize(
    ("sentence", "level"),
    [
        ("For dates use `arrow`.", "MUST"),
        ("In reducers do not call `fetch`.", "MUST_NOT"),
        ("If you need the time use `clock`.", "MUST"),
        ("If you use `clock` it ticks.", None),
        ("In tests that use `clock` it stands still.", None),
        ("No other casts are acceptable.", "MUST_NOT"),
    ],
)
def test_an_order_without_its_comma(sentence, level):
    assert level_of(sentence, "MUST") == level


def test_conduct_that_bans_code_is_about_code():
    rules = rules_of("- Ask before adding `unsafe`\n- Ask before you read `PLAN.md`\n")
    assert [rule.about for rule in rules] == ["code", "conduct"]


@pytest.mark.parametrize(
    ("bullet", "level"),
    [
        ("You may cast only in tests.", "MUST"),
        ("Casts are allowed in tests but not in `src/`.", "MUST"),
        ("Read-only casts are allowed.", "MAY"),
    ],
)
def test_a_permission_with_a_limit_binds(bullet, level):
    assert found(f"- {bullet}") == [(level, bullet)]


def test_such_a_permission_stays_with_the_ban_that_it_limits():
    whole = "Never use `any`. `any` is allowed only in tests."
    for text in (whole, "- Never use `any`.\n- `any` is allowed only in tests."):
        assert found(text) == [("MUST_NOT", whole)]


def test_names_that_share_a_prefix_do_not_make_an_exception():
    text = "- `app-core` must not log.\n- `app-ui` may use `app-net`, and no other crate."
    assert [level for level, _ in found(text)] == ["MUST_NOT", "MUST"]


def test_a_remedy_after_its_reason_is_a_rule_among_descriptions():
    bullet = "`sleep` blocks the loop; use `pause`."
    assert found(f"## Overview\n- {bullet}") == [("SHOULD", bullet)]
