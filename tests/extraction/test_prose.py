"""Which text becomes a rule, at what level, and with what context."""

import pytest

from actual_rules.extraction.prose.wording import level_of
from tests.extraction.support import document_of, rules_of, stated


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
        ("The probes run locally and never block.", None),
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
        ("Controllers cannot call repositories.", "MUST_NOT"),
        ("We cannot use the old cluster.", None),
        ("Only repositories may access the database.", "MUST"),
        ("No default exports in pages", "MUST_NOT"),
        ("No tests are needed for docs.", None),
        ("No job reads the table.", None),
        ("Don't forget to bump the version.", "MUST"),
        ("Consider a cache.", "SHOULD"),
        ("Nunca uses `var`.", "MUST_NOT"),
        ("Components never call `fetch`.", "MUST_NOT"),
        ("The domain does not import the web layer.", "MUST_NOT"),
        ("Never mind the warnings.", None),
        ("Avoid keywords: never use one as a name.", "MUST_NOT"),
        ("A retry is covered by MUST 12.", None),
    ],
)
def test_the_wording_gives_the_level(sentence, level):
    assert level_of(sentence) == level


LEVELS = {
    "Use tabs, not spaces": "MUST",
    "Keep imports at module scope.": "MUST",
    "Named exports only": "MUST",
    "No `any` in public types": "MUST_NOT",
    "Use hooks where possible": "SHOULD",
    "Avoid globals": "SHOULD_NOT",
    "Avoid nested ternaries. Use `switch`.": "SHOULD_NOT",
    "Every fix has a test. Do not delete it.": "MUST",
    "`dist/` is generated. Never edit it.": "MUST_NOT",
    "Handlers return JSON": "SHOULD",
    "Where tabs are allowed, put them first": "MUST",
    "Give each public page a title \u2014 readers usually find a page by searching for it": "MUST",
    "Add titles \u2014 ideally a few words that a reader would search for": "SHOULD",
    "Describe real use cases": "MUST",
    "Catch errors narrowly. Prefer one type to a tuple.": "MUST",
}


@pytest.mark.parametrize(("bullet", "level"), LEVELS.items())
def test_a_bullet_is_one_rule(bullet, level):
    (rule,) = rules_of(f"- {bullet}\n")
    assert (rule.level, rule.own_words) == (level, bullet)
    assert "NOT" not in rule.label


CASES = {
    "a wrapped bullet is whole": ("* Keep lines\n  short.\n", ["MUST: Keep lines short."]),
    "a heading is carried": (
        "## Migrations\n- Never edit after merge\n- Keep migrations small\n",
        ["MUST NOT: Migrations: Never edit after merge", "MUST: Keep migrations small"],
    ),
    "a generic heading is not": ("## Best practices\n- Use UTC\n", ["MUST: Use UTC"]),
    "tips advise": ("## Tips\n- Use UTC\n", ["SHOULD: Use UTC"]),
    "a pronoun takes the title": ("- Keep them small\n", ["MUST: Widgets: Keep them small"]),
    "a parent is carried": (
        "- **In tests**:\n  - Avoid sleeping\n  - Use the fake clock\n",
        ["SHOULD NOT: In tests: Avoid sleeping", "MUST: In tests: Use the fake clock"],
    ),
    "a detail binds no more than its rule": (
        "- Prefer small modules:\n  - Split by feature\n",
        ["SHOULD: Prefer small modules", "SHOULD: Prefer small modules: Split by feature"],
    ),
    "fragments complete their lead-in": (
        "Every event must contain:\n- an id\n- a time\n",
        ["MUST: Every event must contain: an id; a time"],
    ),
    "orders under a ban are banned": (
        "## What not to do\n- Use `eval`\n- Don't sleep\n",
        ["MUST NOT: Do not use `eval`", "MUST NOT: Don't sleep"],
    ),
    "names under a ban are banned": (
        "## Never edit generated files\n- `dist/`\n\n## Do not import\n- `moment` - too large\n",
        [
            "MUST NOT: Never edit generated files: `dist/`",
            "MUST NOT: Do not import: `moment` - too large",
        ],
    ),
    "a ban reaches its sub-headings": (
        "## Forbidden\n### Libraries\n- moment\n",
        ["MUST NOT: Libraries: Forbidden: moment"],
    ),
    "a lead-in that points at its list still bans it": (
        "Avoid the following:\n- Use of globals\n",
        ["SHOULD NOT: Avoid the following: Use of globals"],
    ),
    "an order under a whole ban is its remedy": (
        "## Never guess\n- Check the schema\n",
        ["MUST: Check the schema"],
    ),
    "a ban with only remedies below it is a rule too": (
        "## Never commit any secrets\n- Prefer the vault\n",
        ["MUST NOT: Never commit any secrets", "SHOULD: Prefer the vault"],
    ),
    "a remedy after a banned item does not turn it": (
        "## DON'T \u274c\n- Skip the review\u2014always wait for it\n",
        ["MUST NOT: Do not skip the review\u2014always wait for it"],
    ),
    "nor after a bad practice": (
        "## Anti-patterns\n- Shared state. Use a store.\n- Own threads: always use the pool\n",
        [
            "SHOULD NOT: Avoid: Shared state. Use a store.",
            "MUST NOT: Forbidden: Own threads: always use the pool",
        ],
    ),
    "a word deep in a banned item does not turn it": (
        "## Forbidden\n- caches seen as fresh and always right\n",
        ["MUST NOT: Forbidden: caches seen as fresh and always right"],
    ),
    "a heading alone is no rule": (
        "- Be brief\n## Never edit generated files\n",
        ["MUST: Be brief"],
    ),
    "a heading with its reason is one": (
        "## Never edit generated files\nEach build overwrites them.\n",
        ["MUST NOT: Never edit generated files. Each build overwrites them."],
    ),
    "bad practices are not requirements": (
        "## Anti-patterns\n- Always retry forever\n\n## Common mistakes\n- Skipping the lock\n",
        [
            "SHOULD NOT: Avoid: Always retry forever",
            "SHOULD NOT: Common mistakes: Avoid: Skipping the lock",
        ],
    ),
    "anti-patterns may speak in their own voice": (
        "## Anti-patterns\n- NEVER block\n- ALWAYS pass the lock\n",
        ["MUST NOT: NEVER block", "MUST: ALWAYS pass the lock"],
    ),
    "a cross is not an order": ("- \u274c Use `var`\n", ["SHOULD NOT: Avoid: Use `var`"]),
    "advice does not block with its neighbour": (
        "- Prefer hooks. Never mutate props.\n- Prefer the pool; never open a socket.\n",
        [
            "SHOULD: Prefer hooks.",
            "MUST NOT: Never mutate props.",
            "SHOULD: Prefer the pool.",
            "MUST NOT: Never open a socket.",
        ],
    ),
    "an exception in the next bullet": (
        "- Never use `any`.\n- Exception: test files.\n- No `print`\n"
        "- `print` is fine in scripts.\n",
        [
            "MUST NOT: Never use `any`. Exception: test files.",
            "MUST NOT: No `print`. `print` is fine in scripts.",
        ],
    ),
    "an exception in the next sentence": (
        "Never query from a view. The only exception is the health check.\n",
        ["MUST NOT: Never query from a view. The only exception is the health check."],
    ),
    "a list of exceptions": (
        "- Never catch everything, except in:\n  - Background tasks\n  - Use of plug-ins\n",
        ["MUST NOT: Never catch everything, except in: Background tasks; Use of plug-ins"],
    ),
    "handling exceptions is no exception": (
        "- Never sleep\n- Exceptions: raise only typed errors\n",
        ["MUST NOT: Never sleep", "MUST: Exceptions: raise only typed errors"],
    ),
    "prose gives only its instructions": (
        "The app is old. Pin every version. This keeps builds stable.\n",
        ["MUST: Pin every version. This keeps builds stable."],
    ),
    "a short command is part of its rule": (
        "Before pushing, run:\n\n```sh\nmake check\n```\n",
        ["MUST: Before pushing, run: `make check`"],
    ),
    "a keyword is not said twice": ("- MUST NOT edit the log\n", ["MUST NOT: Do not edit the log"]),
    "a tag hides nothing": ("<important>\n- Never push\n</important>\n", ["MUST NOT: Never push"]),
    "a table's row may oblige": (
        "| Layer | Rule |\n|--|--|\n| UI | Must not query |\n",
        ["MUST NOT: UI: Must not query"],
    ),
    "a table of replacements": (
        "| Instead of | Use |\n|--|--|\n| `var` | `const` |\n",
        ["MUST: Use `const`, not `var`"],
    ),
    "a ban in an example's comment": (
        "## Examples\n```cs\nGet([FromBody] x); // DON'T: Use the body attribute\n```\n",
        ["MUST NOT: Widgets: Do not use the body attribute"],
    ),
    "any script will do": (
        "- 使用函数组件\n- 禁止使用类组件\n",
        ["SHOULD: 使用函数组件", "MUST NOT: 禁止使用类组件"],
    ),
    "pasted bullets are bullets": (
        "• Be brief\n-\xa0Use UTC\n",
        ["MUST: Be brief", "MUST: Use UTC"],
    ),
    "an order keeps the sentence that it speaks of": (
        "Old shims live in `compat/`. Do not add new helpers there.\n",
        ["MUST NOT: Old shims live in `compat/`. Do not add new helpers there."],
    ),
    "and the rule that it builds on": (
        "Each release must get an audit. Record the result of that audit in the log.\n",
        ["MUST: Each release must get an audit. Record the result of that audit in the log."],
    ),
    "but an order does not sink into advice": (
        "Prefer a queue. Name the queue after its job.\n",
        ["SHOULD: Prefer a queue.", "MUST: Name the queue after its job."],
    ),
    "a list without a colon is still carried": (
        "Mock these calls in tests. They are slow.\n\n- `send`\n- `charge`\n",
        ["MUST: Mock these calls in tests: `send`; `charge`. They are slow."],
    ),
    "so are names in the next paragraph, and their remedy": (
        "Never import these modules.\n\n`imp`, `cgi`\n\nInstead, use `importlib`.\n",
        ["MUST NOT: Never import these modules: `imp`, `cgi`. Instead, use `importlib`."],
    ),
    "alternatives are one rule": (
        "Every page must do one of the following:\n- Set a title\n- Set `noindex`\n",
        ["MUST: Every page must do one of the following: Set a title; Set `noindex`"],
    ),
    "a lead-in that only groups is carried by its items": (
        "- Use suitable types:\n  - Store money as `Decimal`\n",
        ["MUST: Use suitable types: Store money as `Decimal`"],
    ),
    "bare code keeps its heading": (
        "## Types\n- NEVER: `type A = any`\n",
        ["MUST NOT: Types: NEVER: `type A = any`"],
    ),
    "an illustration is no rule of its own": (
        '- Name the role. "The reviewer" is preferred to "Sam".\n',
        ['MUST: Name the role. "The reviewer" is preferred to "Sam".'],
    ),
    "a recommended way advises": (
        "## Way 1: one job for both halves (recommended)\nKeep the cache warm.\n",
        ["SHOULD: Way 1: one job for both halves (recommended): Keep the cache warm."],
    ),
    "a gate binds": (
        "## Definition of done\n- All calls go in `api/`\n",
        ["MUST: Definition of done: All calls go in `api/`"],
    ),
    "what is to be removed is banned": (
        "Remove these on sight:\n- Unused flags\n",
        ["MUST NOT: Remove these on sight: Unused flags"],
    ),
    "a ban keeps its force in a list of advice": (
        "## SHOULD\n- Scripts. SHOULD use Python. Never add Perl.\n",
        ["SHOULD: Scripts. SHOULD use Python.", "MUST NOT: Never add Perl."],
    ),
    "a ban on trying is no hedge": (
        "- Do not try to parse HTML\n",
        ["MUST NOT: Do not try to parse HTML"],
    ),
    "crossed-out code with no rule above it is one": (
        "- \u274c `os.system()`\n- \u274c `eval()`\n",
        ["SHOULD NOT: Avoid: `os.system()`", "SHOULD NOT: Avoid: `eval()`"],
    ),
    "details with their own occasions are not remedies of advice": (
        "- Avoid globals:\n  - When caching, use `lru_cache`\n  - Use `Final` to mark constants\n",
        [
            "SHOULD NOT: Avoid globals",
            "MUST: When caching, use `lru_cache`",
            "MUST: Use `Final` to mark constants",
        ],
    ),
    "a remedy of advice is advice": (
        "- Avoid globals:\n  - Use a parameter\n",
        ["SHOULD NOT: Avoid globals", "SHOULD: Avoid globals: Use a parameter"],
    ),
    "what is to be rejected is banned": (
        "## Patterns to reject\n- Bare `except`\n### Instead\n- Catch one type\n",
        ["MUST NOT: Patterns to reject: Bare `except`", "MUST: Catch one type"],
    ),
    "a heading may ban in a remark": (
        "## Globals (never use)\n- `event` - The last event\n",
        ["MUST NOT: Globals (never use): `event` - The last event"],
    ),
    "an order keeps the list that explains it": (
        "Give each bug a rank.\n\n- `1`: data loss\n- `2`: a typo\n",
        ["MUST: Give each bug a rank: `1`: data loss; `2`: a typo"],
    ),
    "and the table that it points at": (
        "Never retry in these cases.\n\n| Code | Cause |\n|--|--|\n| 400 | Bad input |\n",
        ["MUST NOT: Never retry in these cases: (Code | Cause); (400 | Bad input)"],
    ),
    "a ban does not take in names that it does not point at": (
        "Never use `os.path`.\n\n| Task | Call |\n|--|--|\n| Join | `Path` |\n",
        ["MUST NOT: Never use `os.path`."],
    ),
    "a bold title is carried by its items": (
        "- **Keep each view focused on its job**\n  - Move queries to the model\n",
        ["MUST: Keep each view focused on its job: Move queries to the model"],
    ),
    "a few words stay with the order before them": (
        "Explain a term in one line. Do not lecture.\n",
        ["MUST: Explain a term in one line. Do not lecture."],
    ),
    "a label that names nothing takes the title": (
        "- **Best practices:**\n  - Use bullets\n",
        ["MUST: Widgets: Use bullets"],
    ),
    "a tiny file means its sentences": ("Money is in cents.\n", ["SHOULD: Money is in cents."]),
}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_rules_found(text, expected):
    assert stated(rules_of(text)) == expected


NOT_RULES = {
    "an inventory": "## Project structure\n- `src/` - the code\n- Built on Flask and Redis\n",
    "a table of things": "| Folder | Purpose |\n|--|--|\n| `src/` | Code that must build |\n",
    "commands": "## Commands\n- `make` - Build it\n",
    "a tutorial": "## Setup\n1. Install the tools\n2. Copy `.env.example` to `.env`\n",
    "examples": "## Examples\n- Never do it so\n",
    "code and comments": "```md\n- Never this\n```\n<!--\n- Nor this\n-->\n",
    "retired rules": "## Old conventions\n- Never use hooks\n### Tabs\n- Always use tabs\n",
    "a struck-out rule": "- ~~Always use tabs~~\n- DEPRECATED: Always use moment\n",
    "a section that says so": "## Style\nThese rules no longer apply.\n\n- Always use tabs\n",
    "an old way": "## Deprecated\n- Always use tabs\n",
    "when the file applies": "Skip this file when:\n- You must hotfix\n",
    "where it does not": "## Does not apply to\n- Never mind\n",
    "a table of occasions": "| Instead of a dash | Use |\n|--|--|\n| Asides | Brackets |\n",
    "a preamble": "Carefully follow these instructions when you write a handler, a job or a view, "
    "including their names, their errors, their logs and their tests.\n",
    "when to load the file": "Load this when adding a flag.\n",
    "a definition": "## Definition\nA bug is something that should work and does not.\n",
    "a downside": "Downsides:\n- Users should not need it\n",
    "what a part does": "## Conventions\n- `parse` returns a tree\n- Some calls are stubs\n",
    "how to use a tool": "## Tasks\n- Use `todo add --id=<id>` to add one\n",
    "a pointer to a manual": "## Tags\n- Tags are cheap. Refer to the manual.\n",
    "a step in bold": "## Style\n**Step 2: the rest**\n- Click save\n- Open the log\n",
    "a lead-in with no list": "## Modules\nMove code to a module when:\n### Size\n",
    "a glossary below a warning": "## Names to avoid\n### Other names\n- `A`, `B` - Paths\n",
    "what a failure means": "## Failed \u2717\n**What it means**:\n- A value was wrong\n",
    "a row that describes": "| Topic | Convention |\n|--|--|\n| Alias | `~` maps to `src` |\n",
    "a reassurance": "## Plug-ins\nNo setup needed - just add a folder.\n",
    "a hope": "## Troubleshooting\nRestart it and it should work.\n",
    "a command with a remark": "## Tests\n- Run: `npm test` (starts a server)\n",
    "a command with a limit": "## Commands\n- `make cov` - Generate a report (Linux only)\n",
    "a warning": "## Tags\nBe aware of slow remotes.\n",
    "a fact to know": "## Tags\n- Understand that tags come from the remote\n",
    "what is left out": "**Do not apply when:**\n- Always on call\n",
}


@pytest.mark.parametrize("text", NOT_RULES.values(), ids=NOT_RULES)
def test_not_rules(text):
    assert stated(rules_of(f"Be brief.\n\n{text}")) == ["MUST: Be brief."]


def test_a_file_that_explains_a_system_gives_only_what_obliges():
    parts = "".join(f"- Part {number} talks to its neighbour\n" for number in range(40))
    text = f"## Parts\n{parts}## Loading\n- Sessions: Defer until needed\n\nNever block.\n"
    assert stated(document_of(f"# Kernel architecture\n{text}").rules) == [
        "MUST NOT: Loading: Never block."
    ]
    assert len(document_of(f"# Kernel\n{text}").rules) == 2


def test_a_title_that_names_rules_makes_its_conventions_bind():
    (rule,) = document_of("# Handler rules\n- Handlers return JSON\n").rules
    assert rule.level == "MUST"


def test_a_rule_repeated_on_the_next_line_covers_both():
    (rule,) = rules_of("- Never sleep\n- Never sleep\n")
    assert (rule.line, rule.last_line) == (3, 4)


def test_each_sentence_of_a_paragraph_has_its_own_line():
    rules = rules_of("The app is old.\nNever sleep in a\nhandler. Always close files.\n")
    assert [(rule.line, rule.last_line) for rule in rules] == [(4, 5), (5, 5)]


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("[the table](../../docs/codes.md#top)", "the table (`docs/codes.md`)"),
        ("[codes.md](/docs/codes.md)", "`docs/codes.md`"),
        ("[the helper](mdc:app/a.rb)", "the helper (`app/a.rb`)"),
        ("[PEP 8](https://peps.python.org/8)", "PEP 8 (https://peps.python.org/8)"),
        ("[the table][t]", "the table (`docs/t.md`)"),
        ("[the style](#style)", "the style"),
    ],
)
def test_a_link_keeps_its_target(link, words):
    (rule,) = rules_of(f"- Always follow {link}.\n\n[t]: /docs/t.md\n")
    assert rule.statement == f"Always follow {words}."


@pytest.mark.parametrize(
    "examples",
    [
        "```js\n// bad\nvar a\n// good\nlet a\n```",
        "```js\nvar a // \u274c\nlet a // \u2705\n```",
        "Bad:\n```js\nvar a\n```\n**Good:**\n```js\nlet a\n```",
        "### Bad\n```js\nvar a\n```\n### Good\n```js\nlet a\n```",
    ],
)
def test_examples_stay_with_their_rule(examples):
    (rule,) = rules_of(f"## Variables\nNever use `var`.\n\n{examples}\n")
    assert rule.examples == ((False, "javascript", "var a"), (True, "javascript", "let a"))
    assert rule.headings == ("Widgets", "Variables")


def test_code_under_a_single_order_shows_how():
    (rule,) = rules_of("Implement the interface.\n```go\nfunc A() {\n}\n```\n")
    assert rule.examples == ((True, "go", "func A() {\n}"),)


def test_code_under_a_ban_is_not_taken_for_good():
    (rule,) = rules_of("Never nest callbacks:\n```js\na(() =>\n  b())\n```\n")
    assert rule.examples == ()


@pytest.mark.parametrize(
    ("text", "about", "languages"),
    [
        ("- Never push to main", "commands", ()),
        ("- Use `pnpm`, not `npm`", "commands", ()),
        ("- Run the tests before you finish", "commands", ()),
        ("- Ask before deleting files", "conduct", ()),
        ("- Never commit secrets", "code", ()),
        ("- In a Dockerfile, use `npm ci`", "code", ()),
        ("- Use `pytest`, not `unittest`", "code", ()),
        ("## Python style\n- Use pathlib", "code", ("python",)),
        ("- In Rust, never unwrap", "code", ("rust",)),
        ("- Use TypeScript for new files", "code", ()),
        ("## SQL\n- Never select every column", "code", ()),
    ],
)
def test_what_a_rule_is_about(text, about, languages):
    (rule,) = rules_of(text)
    assert (rule.about, rule.languages) == (about, languages)


def test_the_title_and_the_lead():
    document = document_of(
        "# API (v2: beta)\n\nIt is REST.\n\n## Rules\n- Use nouns\n", "AGENTS.md"
    )
    assert (document.decision_title, document.lead) == ("API (v2: beta)", "It is REST.")
