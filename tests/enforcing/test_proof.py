import pytest

from actual_rules import load
from actual_rules.enforcing.offline.drafter import OfflineDrafter
from tests.enforcing.support import effect_of, enforced, grades, modules, with_rules

RULE = "- Never call `freeze()`."
RUFF_BANS = '[lint]\nselect = ["TID"]\n[lint.flake8-tidy-imports.banned-api]\n'
ESLINT_BANS = '{"rules": {"no-restricted-imports": ["error", {"paths": [%s]}]}}'


@pytest.mark.parametrize(
    ("old", "grade", "effect"),
    [
        (0, "blocks", "blocks"),
        (1, "blocks", "blocks"),
        (5, "advises", "advises"),
        (30, "unfollowed", None),
    ],
)
def test_the_old_matches_decide_what_a_check_may_do(repo, old, grade, effect):
    result = enforced(with_rules(repo, RULE, modules(40) | modules(old, "freeze()\n")))
    assert (grades(result), effect_of(repo, "app/new.py", "freeze()\n")) == ([grade], effect)


def test_a_check_that_would_have_stopped_merged_work_only_advises(repo):
    with_rules(repo, RULE, modules(9))
    repo.write({"app/part0.py": "freeze()\n"})
    repo.commit("Freeze the cart")
    ((proposal, _),) = enforced(repo).decided
    assert proposal.grade == "advises"
    assert [commit.subject for commit, _ in proposal.proofs[0].stopped] == ["Freeze the cart"]


def test_the_helper_that_wraps_a_banned_call_is_excepted(repo):
    files = modules(3) | {"app/timing.py": "import time\ndef now_utc(): return time.time()\n"}
    enforced(with_rules(repo, "- Use `now_utc()`, never `time.time()`.", files))
    assert (
        effect_of(repo, "app/timing.py", "import time\na = time.time()\nb = time.time()\n") is None
    )
    assert effect_of(repo, "app/new.py", "import time\ntime.time()\n") == "blocks"


def test_rules_for_languages_that_have_no_file_yet_each_get_their_check(repo):
    rule = "---\napplyTo: '**/*.{}'\n---\n# Guide\n\n- Never call `{}`.\n"
    files = {
        ".github/instructions/a.instructions.md": rule.format("cs", "Freeze()"),
        ".github/instructions/b.instructions.md": rule.format("rs", "unwrap()"),
    }
    enforced(with_rules(repo, RULE, modules(3) | files))
    assert effect_of(repo, "A.cs", "class A { void B() { Freeze(); } }\n") == "blocks"
    assert effect_of(repo, "a.rs", "fn a() { b().unwrap(); }\n") == "blocks"


def test_a_path_that_is_protected_only_on_a_condition_is_not_recorded(repo):
    enforced(with_rules(repo, "- If the user refuses, do not change `app/`.", modules(3)))
    assert effect_of(repo, "app/part0.py", "total = 2\n") is None


def test_scripts_and_tests_that_never_kept_a_rule_are_left_out(repo):
    habits = modules(4, "freeze()\n", "scripts/job{}.py") | modules(
        4, "freeze()\n", "tests/test_{}.py"
    )
    enforced(with_rules(repo, RULE, modules(9) | habits))
    effects = [
        effect_of(repo, path, "freeze()\n")
        for path in ("app/a.py", "scripts/a.py", "tests/test_a.py")
    ]
    assert effects == ["blocks", None, None]


@pytest.mark.parametrize(
    ("config", "is_on"),
    [
        ({"pyproject.toml": '[tool.ruff.lint]\nselect = ["T20"]\n'}, True),
        ({"ruff.toml": '\ufeff[lint]\r\nselect = ["ALL"]\r\n'}, True),
        ({"ruff.toml": '[lint]\nselect = ["ALL"]\nignore = ["T2"]\n'}, False),
        ({"ruff.toml": '[lint]\nselect = ["TID"]\n'}, False),
        ({"tools/ruff.toml": 'select = ["T"]\n'}, False),
        ({"ruff.toml": "select = ["}, False),
    ],
)
def test_a_rule_that_the_linter_enforces_is_left_to_it(repo, config, is_on):
    result = enforced(with_rules(repo, "- Never use `print()`.", modules(3) | config))
    assert len(result.scorecard.by("other_tools")) == is_on
    assert effect_of(repo, "app/a.py", "print(1)\n") == ("advises" if is_on else "blocks")


@pytest.mark.parametrize(
    ("level", "is_on"), [('"error"', True), ("['error', {}]", True), ('"warn"', False)]
)
def test_only_an_error_in_eslint_counts(repo, level, is_on):
    config = (
        f"export default [{{rules: {{\n// 'no-console': 'error',\n'no-console': {level}}}}}];\n"
    )
    files = modules(3, "export {};\n", "src/a{}.ts") | {"eslint.config.mjs": config}
    assert (
        len(enforced(with_rules(repo, "- Never use `console`.", files)).scorecard.by("other_tools"))
        == is_on
    )


def test_a_rule_that_is_checked_in_part_says_so(repo):
    enforced(with_rules(repo, "- Never call `freeze()`, and keep every module small.", modules(2)))
    assert [check.partial for check in load(repo.root).active[0].checks] == [True]


@pytest.mark.parametrize(
    ("rule", "config", "is_on"),
    [
        ("`jobs.wait()`", {"ruff.toml": f'{RUFF_BANS}"jobs.wait".msg = "No"'}, True),
        ("`jobs.wait()`", {"ruff.toml": f'{RUFF_BANS}"jobs.wait_all".msg = "No"'}, False),
        ("`jobs::wait()`", {"clippy.toml": 'disallowed-methods = ["jobs::wait"]'}, True),
        ("`Wall.Time`", {"BannedSymbols.txt": "P:Shop.Wall.Time;Use the clock\r\n"}, True),
        ("the `kit` package", {".eslintrc": ESLINT_BANS % '{"name": "kit"}'}, True),
        (
            "the `kit` package",
            {".eslintrc": ESLINT_BANS % '{"name": "kit", "importNames": ["a"]}'},
            False,
        ),
        ("`debugger`", {".eslintrc": '{"extends": "eslint:recommended"}'}, True),
        (
            "`debugger`",
            {".eslintrc": '{"extends": "eslint:recommended", "rules": {"no-debugger": 0}}'},
            False,
        ),
    ],
)
def test_a_linters_own_lists_and_presets_count(repo, rule, config, is_on):
    files = dict.fromkeys(("a.py", "a.rs", "a.cs", "a.ts"), "") | config
    result = enforced(with_rules(repo, f"- Never use {rule}.", files), history=0)
    assert len(result.scorecard.by("other_tools")) == is_on


@pytest.mark.parametrize(("kept", "grade"), [(20, "advises"), (3, "doubtful"), (0, "failed")])
def test_a_requirement_is_weighed_against_the_places_that_it_governs(repo, kept, grade):
    files = modules(60) | modules(3, "class OldView: pass\n", "app/old{}.py")
    files |= modules(kept, "class CartView(BaseView): pass\n", "app/new{}.py")
    result = enforced(with_rules(repo, "- Views must inherit from `BaseView`.", files), history=0)
    assert grades(result) == [grade]


def test_near_twins_do_not_each_get_the_same_check(repo):
    reasons = ("it is slow", "it leaks", "it blocks", "it is old")
    with_rules(repo, "\n".join(f"- Never call `freeze()`, since {r}." for r in reasons), modules(2))
    assert grades(enforced(repo, history=0)).count("blocks") == 2
    assert enforced(repo, history=0).changes == []


def test_the_folder_that_wraps_a_banned_package_is_excepted(repo):
    text = 'import { Item } from "rawkit";\n'
    files = modules(9, "", "src/page{}.ts") | modules(6, text, "src/kit/part{}.ts")
    enforced(with_rules(repo, "- Import from `@/kit`, never from `rawkit`.", files), history=0)
    assert [effect_of(repo, path, text) for path in ("src/a.ts", "src/kit/a.ts")] == [
        "blocks",
        None,
    ]


def test_a_rule_that_the_linter_turns_off_never_blocks(repo):
    config = {"biome.json": '{"linter": {"rules": {"suspicious": {"noConsole": "off"}}}}'}
    files = modules(3, "export {};\n", "src/a{}.ts") | config
    assert grades(enforced(with_rules(repo, "- Never use `console`.", files))) == ["advises"]


def test_checks_that_each_have_a_few_old_matches_do_not_all_block(repo):
    names = [f"legacy_{letter}" for letter in "abcdefg"]
    old = {path: f"{name}()\n" for name in names for path in modules(2, name=f"app/{name}{{}}.py")}
    text = "".join(f"- Never call `{name}()`.\n" for name in names)
    assert (
        grades(enforced(with_rules(repo, text, modules(20) | old)))
        == ["blocks"] * 5 + ["advises"] * 2
    )


def test_a_naming_convention_that_the_files_do_not_keep_is_unfollowed(repo):
    files = modules(9, "export {};\n", "src/CartRow{}.ts")
    assert grades(enforced(with_rules(repo, "- Use kebab-case for file names.", files))) == [
        "unfollowed"
    ]


def test_a_second_run_adds_no_check_that_the_first_left_out_as_a_repeat(repo):
    reasons = ("It hides faults.", "Reviewers miss it.", "Logs get nothing.")
    text = "".join(f"- Never use a bare `except:`. {each}\n" for each in reasons)
    with_rules(
        repo, text + text.replace("a bare `except:`", "f-strings in logging calls"), modules(3)
    )
    assert enforced(repo).changes
    assert enforced(repo).changes == []


def test_a_folder_in_which_every_file_matches_is_the_teams_exception(repo):
    enforced(with_rules(repo, RULE, modules(40) | modules(6, "freeze()\n", "app/old/job{}.py")))
    effects = [effect_of(repo, path, "freeze()\n") for path in ("app/a.py", "app/old/a.py")]
    assert effects == ["blocks", None]


def test_a_ban_under_a_heading_is_for_the_files_that_the_heading_names(repo):
    files = modules(4, "commit_all()\n", "app/jobs/part{}.py") | modules(4, name="app/views/v{}.py")
    enforced(with_rules(repo, "## Views\n\n- Never call `commit_all()`.", files), history=0)
    assert effect_of(repo, "app/views/new.py", "commit_all()\n") == "advises"
    assert effect_of(repo, "app/jobs/new.py", "commit_all()\n") is None


@pytest.mark.parametrize(("code", "effect"), [("total = 1\n", "advises"), ("clock.nap(1)\n", None)])
def test_an_implied_ban_holds_only_if_the_code_bears_it_out(repo, code, effect):
    rule = "- Never wait for a job with `clock.nap()`."
    enforced(with_rules(repo, rule, modules(3) | {"app/old.py": code}), history=0)
    assert effect_of(repo, "app/new.py", "clock.nap(2)\n") == effect


@pytest.mark.parametrize(("other", "effect"), [("", "advises"), ("import 'tinydate';\n", None)])
def test_a_library_that_only_the_named_helper_imports_is_the_helpers(repo, other, effect):
    files = {
        "package.json": '{"dependencies": {"tinydate": "1"}}',
        "src/lib/days.ts": "import tiny from 'tinydate';\n",
        "src/cart.ts": other,
    }
    enforced(with_rules(repo, "- Always use the helpers in `@/lib/days`.", files), history=0)
    assert effect_of(repo, "src/new.ts", "import a from 'tinydate';\n") == effect


def test_a_rule_that_trips_the_drafter_is_named_and_stops_no_other(repo, monkeypatch):
    draft = OfflineDrafter.__call__
    monkeypatch.setattr(
        OfflineDrafter,
        "__call__",
        lambda self, target: [][0] if "old_max" in target.rule.statement else draft(self, target),
    )
    rules = "- Never call `old_max()`.\n- Never call `old_sum()`."
    result = enforced(with_rules(repo, rules, modules(2)), history=0)
    assert grades(result) == ["blocks"]
    assert [each.partition(": ")[0] for each in result.notices] == ["AGENTS.md:3"]
