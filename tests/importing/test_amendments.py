"""`actual rules amend`, and the files that it and `plan_edits` write."""

import random
import re

import pytest

from actual_rules import brief, load
from actual_rules.importing.amend import find_rule
from actual_rules.importing.editing import RuleEdit, plan_edits
from actual_rules.index.rule_ids import find_quoted
from actual_rules.model.records import Rule
from tests.importing.support import documents, edit, imported
from tests.support.repo import document

SOURCE = """# Shop

## Logging

- Never use `print` in services.
- Prefer structured log fields.

## Money

- Always hold amounts as integer cents.
- Never round before the total.
"""
PRINT = {"forbid": {"code": "print($$$)", "language": "python"}}
TEXT = {"forbid": {"text": "round\\("}}


@pytest.fixture
def shop(repo):
    imported(repo, {"CLAUDE.md": SOURCE, "src/a.py": ""})
    repo.commit()
    return repo


def amend(repo, *arguments):
    result = repo.run("rules", "amend", *arguments)
    assert result.code == 0, result.err
    return result


def apply(repo, edits):
    """`edits` gives each rule's `RuleEdit` fields, by its name."""
    rules = load(repo.root)
    planned = [RuleEdit(*find_rule(rules, name), **fields) for name, fields in edits.items()]
    rules.tree.apply(changes := plan_edits(rules, planned))
    return changes


def rule_with(repo, words):
    [found] = [(d, r) for d in load(repo.root).documents for r in d.rules if words in r.statement]
    return found


def findings(repo):
    found = repo.run("rules", "validate", "--json").json["findings"]
    return [(each["kind"], each["path"], each["line"]) for each in found]


def test_an_amendment_quotes_one_rule_and_the_source_stays(shop):
    name = rule_with(shop, "print")[1].id
    amend(shop, name, "--level", "should")
    assert shop.read(f".actual/rules/claude-md.{name}.md") == (
        f"---\namends: CLAUDE.md\n---\n\n- **{name}** SHOULD NOT: "
        '"Logging: Never use `print` in services."\n'
    )
    assert rule_with(shop, "print")[1][:2] == (name, "SHOULD_NOT")
    assert (shop.read("CLAUDE.md"), findings(shop)) == (SOURCE, [])


def test_a_scope_applies_to_that_rule_alone(shop):
    amend(shop, "CLAUDE.md:5", "--path", "src/**", "--path", "!src/a.py")
    rules = load(shop.root)
    told = [brief(rules, file).text for file in ("src/b.py", "src/a.py", "b.py")]
    assert [("print" in text, "cents" in text) for text in told] == [(1, 1), (0, 1), (0, 1)]
    assert [kind for kind, _, _ in findings(shop)] == ["empty_scope"]
    assert findings(shop)[0][1].startswith(".actual/rules/")


def test_a_rule_that_is_off_is_neither_told_nor_checked_until_it_is_on(shop):
    apply(shop, {"CLAUDE.md:5": {"checks": [PRINT]}})
    amend(shop, "CLAUDE.md:5", "--off")
    shop.commit()
    shop.write({"src/a.py": "print(1)\n"})
    assert "print" not in brief(load(shop.root), "src/a.py").text
    assert shop.run("impl-check", "--no-judge").code == 0
    amend(shop, "CLAUDE.md:5", "--on")
    assert shop.run("impl-check", "--no-judge").code == 1


def test_what_an_amendment_does_not_say_follows_the_source(shop):
    apply(shop, {"CLAUDE.md:6": {"checks": [TEXT]}})
    edit(shop, "CLAUDE.md", "Prefer structured", "Always use structured")
    found, rule = rule_with(shop, "structured")
    assert (rule.level, len(found.checks_of(rule))) == ("MUST", 1)


def test_a_reworded_rule_keeps_its_id_and_is_quoted_afresh_on_request(shop):
    name = amend(shop, "CLAUDE.md:5", "--level", "SHOULD", "--json").json["rules"][0]["id"]
    edit(
        shop,
        "CLAUDE.md",
        "Never use `print` in services",
        "Do not call `print` in our services, ever",
    )
    edit(shop, "CLAUDE.md", "in our services", "in backend services")
    assert rule_with(shop, "print")[1][:2] == (name, "SHOULD_NOT")
    assert [kind for kind, _, _ in findings(shop)] == ["stale_quote"]
    assert shop.run("sync").code == shop.run("rules", "validate", "--strict").code == 0
    amend(shop, name)
    assert findings(shop) == []


@pytest.mark.parametrize(
    ("quoted", "now", "is_same"),
    [
        ("Never use `moment` for dates.", "Don't use `moment` for dates or times.", True),
        ("Logs: Never print secrets", "Output: never print secrets!", True),
        (
            "Validate every request body with the schema",
            "Validate request bodies with a schema",
            True,
        ),
        ("Never use `moment` for dates.", "Never use `dayjs` for dates.", False),
        ("Never use `moment` for dates.", "Always use `moment` for dates.", False),
        (
            "Never log tokens in the billing service",
            "Never log emails in the billing service",
            False,
        ),
        (
            "Database access and migrations: Never nest",
            "Database access and migrations: Never shout",
            False,
        ),
    ],
)
def test_only_a_light_rewording_is_the_same_rule(quoted, now, is_same):
    rule = Rule("R-NEW", "MUST", now, 1, context_length=now.find(": ") + 2 if ": " in now else 0)
    assert find_quoted([("R-OLD", quoted)], [rule]) == [rule if is_same else None]


def test_the_check_of_a_rule_that_is_gone_blocks_nothing(shop):
    [change] = apply(shop, {"CLAUDE.md:5": {"checks": [PRINT]}})
    edit(shop, "CLAUDE.md", "`print`", "`sleep`")
    assert documents(shop, warnings=["missing_rule"])["claude-md"].checks == ()
    assert findings(shop) == [("missing_rule", change.path, 5)]


def test_an_amendment_follows_a_renamed_source_once_sync_has_run(shop):
    apply(shop, {"CLAUDE.md:5": {"checks": [PRINT]}, "CLAUDE.md:6": {"level": "MUST"}})
    name = rule_with(shop, "print")[1].id
    shop.git("mv", "CLAUDE.md", "AGENTS.md")
    assert [kind for kind, _, _ in findings(shop)] == ["missing_source"]
    assert shop.run("sync").code == 0
    assert (documents(shop)["agents-md"].checks[0].rule, findings(shop)) == (name, [])


@pytest.mark.parametrize("seed", range(8))
def test_an_amendment_survives_any_edit_elsewhere_in_its_source(shop, seed):
    name = rule_with(shop, "print")[1].id
    apply(shop, {name: {"level": "SHOULD", "checks": [PRINT]}, "CLAUDE.md:11": {"off": True}})
    chance, lines = random.Random(seed), SOURCE.split("\n")
    others = ["- Never use `eval` in services.", "- Never use `print` in tests.", "", "## Other"]
    others += ["- Never round after the tax.", "Some prose.", "```py\nprint(1)\n```", "- Be kind."]
    for _ in range(12):
        free = [n for n, line in enumerate(lines) if not re.search("`print` in s|before the", line)]
        at = chance.choice(free)
        match chance.randrange(4):
            case 0:
                lines[at] = "## Renamed" if lines[at].startswith("#") else ""
            case 1:
                lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
            case _:
                lines.insert(at, chance.choice(others))
        text = "\n\n".join(lines).replace("\n- ", chance.choice(["\n- ", "\n* "]))
        shop.write({"CLAUDE.md": text.replace("\n", chance.choice(["\n", "\r\n"]))})
        found, rule = rule_with(shop, "`print` in services")
        assert (rule[:2], [c.rule for c in found.checks]) == ((name, "SHOULD_NOT"), [name])
        assert [each.own_words for each in found.disabled] == ["Never round before the total."]


TYPED = """---
amends: CLAUDE.md
---

- **R-1** SHOULD NOT (paths: `src/**`): "Never use `print` in services."

  ```yaml
  - rule: R-1
    forbid: {text: print}
  ```
"""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        TYPED.replace("\n", "  \n").replace("amends: ", "Amends: ./"),
        f"\n# Our changes\n\n{TYPED}\nWe agreed on this in March.",
        TYPED.replace('"Never', "\u201cNever").replace('."', ".\u201d").replace("- **", "* **"),
        TYPED.replace('"', "").replace("SHOULD NOT (paths:", "should not (Paths"),
        TYPED.replace(" in services", "\n  in services").replace("- **", "1. **"),
        TYPED.replace("\n  ", "\n").replace("\n```yaml", "\n### Checks\n\n```"),
        TYPED.replace("SHOULD NOT (", "**SHOULD** (").replace("- **", "\u2022 **"),
        TYPED.replace("amends: CLAUDE.md", "metadata: {actual: {source: {path: CLAUDE.md}}}")
        .replace("- **", "### Rules\n\n- **")
        .replace('"', "")
        .replace("\n  ", "\n")
        .replace("\n```yaml", "\n### Checks\n\n```yaml"),
    ],
)
def test_an_amendment_as_people_type_and_save_it(shop, text):
    shop.write({".actual/rules/ours.md": text})
    found, rule = rule_with(shop, "print")
    assert (rule[:2], rule.line, found.scope.summary) == (("R-1", "SHOULD_NOT"), 5, "src/**")
    assert (len(found.checks), findings(shop)) == (1, [])
    apply(shop, {"R-1": {"level": "MUST", "checks": [PRINT]}})
    found, rule = rule_with(shop, "print")
    assert (rule.level, [check.kind for check in found.checks]) == ("MUST_NOT", ["code"])


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("paths:", "path is", "malformed_rule", 5),
        ("SHOULD NOT (paths: `src/**`)", "SHUOLD", "malformed_rule", 5),
        ("src/**", "../x", "bad_glob", 5),
        ("text: print", "text: (", "bad_check", 9),
        ("amends", "amend", "misspelt_key", 2),
        ("in services", "in\u202e services", "hidden_text", 5),
    ],
)
def test_a_fault_is_named_at_the_amendment_s_line(shop, old, new, kind, line):
    shop.write({".actual/rules/ours.md": TYPED.replace(old, new)})
    assert (kind, ".actual/rules/ours.md", line) in findings(shop)


def test_no_garbled_amendment_crashes_a_load(shop):
    chance = random.Random(0)
    pieces = [*re.findall(r"\W|\w+", TYPED.partition("md\n---\n")[2]), "(off)", "(added)", "\n\n"]
    for _ in range(60):
        body = [each if chance.random() < 0.93 else chance.choice(pieces) for each in pieces]
        shop.write({".actual/rules/ours.md": "---\namends: CLAUDE.md\n---\n" + "".join(body)})
        assert any(
            "cents" in rule.statement for rule in load(shop.root).document("CLAUDE.md").rules
        )


def test_many_rules_share_a_file_in_the_source_s_order(shop):
    apply(shop, {"CLAUDE.md:11": {"checks": [TEXT]}, "CLAUDE.md:6": {"level": "MUST"}})
    [change] = apply(shop, {"CLAUDE.md:5": {"checks": [PRINT]}, "CLAUDE.md:10": {"off": True}})
    quoted = re.findall("print`|structured|cents|the total", shop.read(change.path))
    assert quoted == ["print`", "structured", "cents", "the total"]
    apply(
        shop,
        {"CLAUDE.md:5": {"checks": [TEXT], "keep_checks": True}, "CLAUDE.md:11": {"checks": []}},
    )
    assert [check.kind for check in documents(shop)["claude-md"].checks] == ["code", "text"]
    assert "the total" not in shop.read(change.path)


def test_an_amendment_with_nothing_left_to_say_is_removed(shop):
    amend(shop, "CLAUDE.md:5", "--off")
    amend(shop, "CLAUDE.md:5", "--on")
    assert shop.git("status", "--porcelain") == ""


def test_two_branches_that_amend_different_rules_merge(shop):
    for branch, line in (("one", 5), ("two", 6)):
        shop.git("checkout", "-qb", branch, "main")
        amend(shop, f"CLAUDE.md:{line}", "--off")
        shop.commit()
    shop.git("merge", "-q", "one", "-m", "merge")
    assert len(documents(shop)["claude-md"].disabled) == 2


def test_twins_change_together_unless_one_governs_more(shop):
    line = "- Never use `print` in services.\n"
    shop.write({"AGENTS.md": line, "web/AGENTS.md": line})
    assert "AGENTS.md:1 says the same" in amend(shop, "web/AGENTS.md:1", "--level", "MAY").err
    amend(shop, "CLAUDE.md:5", "--off")
    assert [each.slug for each in load(shop.root).documents if each.disabled] == [
        "agents-md",
        "claude-md",
    ]


def test_a_nested_source_s_globs_and_checks_stay_in_its_folder(shop):
    shop.write({"web/AGENTS.md": "- Never shout.\n", "web/ui/a.py": ""})
    apply(shop, {"web/AGENTS.md:1": {"paths": ["web/ui/**"], "checks": [PRINT]}})
    assert rule_with(shop, "shout")[0].scope.summary == "web/ui/**"
    assert shop.run("rules", "amend", "web/AGENTS.md:1", "--path", "src/**").code == 2


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_team_s_own_document_is_edited_where_it_lies(repo, newline):
    checks = "\n### Checks\n\n```yaml\n- rule: R-1\n  forbid: {text: a}\n"
    checks += "# Two.\n- rule: R-2\n  forbid: {text: b}\n```\n"
    text = document(
        "Own", "must not:  Print,\n  ever.", "SHOULD: Round.", more=checks, paths=["**"]
    )
    repo.write({".actual/rules/own.md": "\ufeff" + text.replace("\n", newline)})
    apply(repo, {"R-1": {"level": "SHOULD", "checks": [TEXT]}, "R-2": {"paths": ["src/**"]}})
    for old, new in (
        ("must not:  ", "SHOULD NOT: "),
        ("SHOULD: Round", "SHOULD (paths: `src/**`): Round"),
        ("- rule: R-1\n  forbid: {text: a}\n", ""),
        ("b}\n", "b}\n- rule: R-1\n  forbid: {text: round\\(}\n"),
    ):
        text = text.replace(old, new)
    assert repo.read(".actual/rules/own.md") == "\ufeff" + text.replace("\n", newline)
    found, rule = rule_with(repo, "Round")
    assert (rule.statement, found.scope.summary, len(found.checks)) == ("Round.", "src/**", 1)


@pytest.mark.parametrize(
    "arguments",
    [
        ("R-NONE",),
        ("CLAUDE.md:1",),
        ("CLAUDE.md:5", "--level", "loud"),
        ("CLAUDE.md:5", "--path", "../x"),
    ],
)
def test_a_bad_request_writes_nothing(shop, arguments):
    assert shop.run("rules", "amend", *arguments).code == 2
    assert shop.git("status", "--porcelain") == ""
