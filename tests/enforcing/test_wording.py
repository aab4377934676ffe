"""From a rule's words to what the gate does, with no model."""

import pytest

from tests.enforcing.support import effect_of, enforced, modules, with_rules

FILES = {
    ".py": modules(3) | {"app/db/rows.py": "", "app/views/cart.py": "", "tests/test_cart.py": ""},
    ".ts": modules(3, "export const total = 1;\n", "src/ui/part{}.tsx")
    | {
        "src/db/rows.ts": "",
        "src/lib/money.ts": "",
        "package.json": '{"dependencies": {"@acme-kit/react": "1"}}',
    },
    ".rs": {"src/lib.rs": "pub fn total() {}\n", "src/cart.rs": ""},
    ".cs": {"Shop/Cart.cs": "class Cart {}\n", "Shop/Controllers/CartController.cs": ""},
    ".rb": modules(2, name="app/part{}.rb"),
    ".scss": modules(2, "a { margin: 0; }\n", "styles/part{}.scss"),
}
FILES[".tsx"] = FILES[".ts"]


def adopted(repo, rule, path):
    enforced(with_rules(repo, f"- {rule}", FILES["." + path.rpartition(".")[2]]), history=0)
    return repo


@pytest.mark.parametrize(
    ("rule", "path", "breaks", "keeps"),
    [
        ("Never call `legacy_total()`.", "app/a.py", "cart.legacy_total(1)", "# legacy_total()"),
        (
            "Use `clock.now()`, not `time.time()`.",
            "app/a.py",
            "from time import time\ntime()",
            "clock.now()",
        ),
        (
            "Use `read_text()` instead of `slurp()` or `inhale()`.",
            "app/a.py",
            "inhale(a)",
            "read_text(a)",
        ),
        ("`shelve` is forbidden.", "app/a.py", "import shelve", "shelved = 1"),
        ("Use `a_one()` not `a_two()`, `b_one()` not `b_two()`.", "app/a.py", "b_two()", "b_one()"),
        ("Never use `wait_for(seconds)`.", "app/a.py", "wait_for(3)", "wait_until(3)"),
        ("Replace `old_api()` with `new_api()`.", "app/a.py", "old_api()", "new_api()"),
        (
            "Do not use makeRequest; use the client.",
            "src/a.ts",
            "makeRequest(1);",
            "client.get(1);",
        ),
        (
            "Never import from AcmeKit directly.",
            "src/a.ts",
            'import a from "@acme-kit/react/a";',
            'import a from "./a";',
        ),
        (
            "Don't use loud elements like `<blink>` or `<marquee>`.",
            "src/a.tsx",
            "const a = <marquee>a</marquee>;",
            "const a = <p>marquee</p>;",
        ),
        (
            "Use `text-muted` rather than `text-gray-500`.",
            "src/a.tsx",
            'const a = <p className="m-1 text-gray-500" />;',
            'const a = <p className="text-muted" />;',
        ),
        ("Never use `dbg_line!`.", "src/a.rs", "fn a() { dbg_line!(1); }", "fn a() { line!(); }"),
        (
            "Never call `FlushAsync()` directly.",
            "Shop/A.cs",
            "class A { void F() { db.FlushAsync(); } }",
            "class A { void FlushAll() {} }",
        ),
        ("Never use `@at-root`.", "styles/a.scss", "a { @at-root b; }", "// no @at-root here"),
        (
            "Interfaces: PascalCase, no `I` prefix.",
            "src/a.ts",
            "interface ICart {}",
            "interface Item {}",
        ),
        (
            "Use snake_case for functions and PascalCase for classes.",
            "app/a.py",
            "def addUp(): pass",
            "class AddUp: pass",
        ),
        (
            "Never use a `get_` prefix on methods.",
            "src/a.rs",
            "fn get_total() {}",
            "fn getaway() {}",
        ),
        (
            "`src/ui` must not import from `src/db`.",
            "src/ui/a.ts",
            'import "../db/rows";',
            'import "../lib/money";',
        ),
    ],
)
def test_a_plain_rule_blocks_its_violation_and_not_the_twin(repo, rule, path, breaks, keeps):
    adopted(repo, rule, path)
    assert (effect_of(repo, path, f"{breaks}\n"), effect_of(repo, path, f"{keeps}\n")) == (
        "blocks",
        None,
    )


@pytest.mark.parametrize(
    ("rule", "text", "inside", "outside"),
    [
        ("Never call `freeze()` in production code.", "freeze()", "app/a.py", "tests/test_a.py"),
        ("Never call `freeze()` in tests.", "freeze()", "tests/test_a.py", "app/a.py"),
        ("Never call `freeze()` in `app/views/`.", "freeze()", "app/views/a.py", "app/a.py"),
        ("Never call `freeze()`, except in `app/db/`.", "freeze()", "app/a.py", "app/db/a.py"),
        (
            "Never call `freeze()`.\n- Exception: it is fine in tests.",
            "freeze()",
            "app/a.py",
            "tests/test_a.py",
        ),
        ("Only `app/db/` may call `connect_raw()`.", "connect_raw()", "app/a.py", "app/db/a.py"),
        ("Views must not call `run_query()`.", "run_query()", "app/views/a.py", "app/db/a.py"),
        ("Use kebab-case for file names.", "", "src/ui/CartRow.tsx", "src/ui/cart-row.tsx"),
        ("Never edit `app/db/`.", "", "app/db/rows.py", "app/a.py"),
    ],
)
def test_a_rule_holds_only_where_it_says(repo, rule, text, inside, outside):
    adopted(repo, rule, inside)
    assert effect_of(repo, inside, f"{text}\n") in ("blocks", "advises")
    assert effect_of(repo, outside, f"{text}\n") is None


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("Always use `clock.now()`.", "clock.now()"),
        ("Never forget to call `commit_all()`.", "commit_all()"),
        ("Do not mock `load_cart()`.", "load_cart()"),
        ("Never log secrets; use `redact()`.", "redact()"),
        ("Pass an id, not `CartRow`.", "CartRow"),
        ("Never use short names (e.g. `count`, not `cnt_x`).", "cnt_x = 1"),
        ("Never call `start_job()` without `await`.", "async def a(): await start_job()"),
        ("Never use `open_db()` and `open_cache()` together.", "open_db()"),
        ("Never call `load_cart()` inside `render_row()`.", "render_row()"),
    ],
)
def test_a_trap_in_the_wording_blocks_nothing(repo, rule, text):
    assert effect_of(adopted(repo, rule, "a.py"), "app/a.py", f"{text}\n") != "blocks"


def test_a_ban_for_one_purpose_is_dropped_when_the_code_has_other_uses(repo):
    files = modules(9) | {"app/timer.py": "measure()\n"}
    result = enforced(with_rules(repo, "- Never use `measure()` for billing.", files))
    assert [(each.grade, choice) for each, choice in result.decided] == [("doubtful", "skipped")]


def test_a_required_argument_advises(repo):
    files = modules(3, "queue.send(a, deadline=1)\n")
    enforced(with_rules(repo, "- Always pass `deadline` to `queue.send()`.", files))
    assert effect_of(repo, "app/a.py", "queue.send(a)\n") == "advises"
    assert effect_of(repo, "app/a.py", "queue.send(a, deadline=3)\n") is None


def test_examples_give_a_check_when_the_words_name_nothing(repo):
    rule = (
        "- Never sleep to wait for a job.\n\n```python\n#"
        " Bad\njobs.sleep(3)\n\n# Good\njobs.join()\n```"
    )
    enforced(with_rules(repo, rule, modules(3)))
    assert effect_of(repo, "app/a.py", "jobs.sleep(1)\n") == "advises"


def test_a_command_is_refused_only_if_the_rule_binds(repo):
    text = "- Never run `git stash`.\n- Use `pnpm`, not `npm`.\n- Avoid running `git gc`."
    result = enforced(with_rules(repo, text, modules(1)))
    commands = {e["forbid"].get("command") for each, _ in result.decided for e in each.entries}
    assert {"git stash", "npm"} <= commands and "git gc" not in commands


def test_a_ban_on_files_that_the_team_keeps_writing_is_not_recorded(repo):
    enforced(with_rules(repo, "- Never create `.py` files.", modules(9)), history=0)
    assert effect_of(repo, "app/a.py", "\n") is None


@pytest.mark.parametrize(
    ("rule", "effect"),
    [
        ("Never read from `vault.lookup()`.", "blocks"),
        ("Tenant keys must be passed as arguments, never read from `vault.lookup()`.", "advises"),
        ("Always forward the key. Never fall back to `vault.lookup()`.", "advises"),
    ],
)
def test_a_ban_that_is_about_some_values_only_advises(repo, rule, effect):
    assert effect_of(adopted(repo, rule, "a.py"), "app/a.py", "vault.lookup('a')") == effect


@pytest.mark.parametrize(
    ("rule", "text", "effect"),
    [
        ("Never use the `raw_badge` helper.", "raw_badge(1)", "blocks"),
        ("Never use the `raw_badge` helper.", "helpers.raw_badge 1", "blocks"),
        ("Never use the `raw_badge` helper.", "order.raw_badge", None),
        ("Use the `badge` helper, never `raw_badge`.", "raw_badge(1)", "blocks"),
        ("Use the `badge` helper, never `raw_badge`.", "order.raw_badge", "advises"),
        ("Never use `raw_badge`.", "order.raw_badge", "blocks"),
    ],
)
def test_a_ruby_helper_is_not_a_method_of_another_object(repo, rule, text, effect):
    assert effect_of(adopted(repo, rule, "a.rb"), "app/a.rb", text) == effect
