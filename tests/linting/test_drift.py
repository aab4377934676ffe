"""Rules that the repository has moved on from."""

import subprocess

import pytest

from tests.linting.findings import findings

FILES = {
    "src/lib/http.ts": "export function fetchJson() {}\n",
    "shop/__init__.py": "",
    "shop/money.py": "def cents(): ...\n",
    "package.json": '{"scripts": {"lint": "x"}, "devDependencies": {"vitest": "1"}}',
    "Makefile": "check test: a\n\ttrue\n",
    ".gitignore": "src/built/\n",
}


def rule_file(*statements):
    rules = "".join(f"- **R-{n}** MUST: {each}\n" for n, each in enumerate(statements, 1))
    return f"# A\n\n### Rules\n\n{rules}"


def commit(repo):
    for command in (
        ["add", "-A"],
        ["-c", "user.name=T", "-c", "user.email=t@t", "commit", "-qm", "c"],
    ):
        subprocess.run(["git", *command], cwd=repo.root, check=True)


def drift(repo):
    return [(each["kind"], each["line"]) for each in findings(repo) if each["code"][:3] == "DRF"]


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("Get the client from `src/lib/db.ts`.", "stale_path"),
        ("Import it from `@/lib/db`.", "stale_module"),
        ("Round with `shop.prices`.", "stale_module"),
        ("Round with `shop.money.dollars`.", "stale_module"),
        ("Run `npm run typecheck`.", "stale_script"),
        ("Run `make docs`.", "stale_script"),
        ("Call our `fetchText`.", "stale_symbol"),
        ("Use `fetchText()` from `src/lib/http.ts`.", "stale_symbol"),
    ],
)
def test_a_name_that_is_gone(repo, statement, kind):
    repo.write({**FILES, ".actual/rules/a.md": rule_file(statement)})
    assert drift(repo) == [(kind, 5)]


def test_names_that_are_there_or_need_not_be(repo):
    text = rule_file(
        "Use `lib/http.ts`, `@/lib/http`, `shop.money.cents` and our `fetchJson`.",
        "Run `npm run lint`, `pnpm run vitest` and `make test`.",
        "Use `src/lib/http.ts`, not `src/lib/old.ts`.",
        "Create `src/lib/cache.ts` first.",
        "Group by feature, e.g. `src/cart/`.",
        "Serve `src/built/app.js` as `text/javascript`.",
        "Use `useMemo` from `react`, and `os.path`.",
    )
    repo.write({**FILES, ".actual/rules/a.md": text})
    assert drift(repo) == []


def test_history_shows_that_a_name_was_the_repositorys(repo):
    text = rule_file(
        "Use `formatPrice` for money.", "Follow `legacy2/guide.txt`.", "Use `useMemo`."
    )
    old = {"src/price.ts": "function formatPrice() {}\n", "legacy2/guide.txt": "x\n"}
    repo.write({**FILES, **old, ".actual/rules/a.md": text})
    commit(repo)
    assert drift(repo) == []
    subprocess.run(["git", "rm", "-q", *old], cwd=repo.root, check=True)
    commit(repo)
    assert drift(repo) == [("stale_symbol", 5), ("stale_path", 6)]


def test_two_rules_that_disagree_are_named_together(repo):
    files = {"a": rule_file("Use `dayjs` for dates."), "b": rule_file("Use `luxon` for dates.")}
    repo.write({f".actual/rules/{name}.md": text for name, text in files.items()})
    (finding,) = findings(repo)
    assert (finding["code"], finding["path"]) == ("DRF001", ".actual/rules/b.md")
    assert ".actual/rules/a.md:5" in finding["message"]


def test_a_followed_source_gets_one_warning_for_a_scope_that_matches_nothing(repo):
    rule = "---\nglobs: {}\n---\n- Never sleep.\n"
    files = {"live": rule.format("*.ts,*.jsx,*.vue"), "dead": rule.format("*.cs,*.razor")}
    repo.write({**FILES, **{f".cursor/rules/{name}.mdc": text for name, text in files.items()}})
    repo.run("rules", "import")
    assert [(each["code"], each["path"]) for each in findings(repo)] == [
        ("SCP006", ".cursor/rules/dead.mdc")
    ]
