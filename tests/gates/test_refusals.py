"""Commands and writes that are refused before they happen."""

import pytest

from actual_rules import check_diff, load
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.validation import fails_example
from actual_rules.gates.refusals import refuse_command, refuse_write
from actual_rules.gates.turn.loop import check_written
from actual_rules.gates.turn.session import Session
from tests.checks.support import checks_section, forbid, parsed, require
from tests.support.repo import document


@pytest.mark.parametrize(
    ("pattern", "command", "is_refused"),
    [
        ("git commit --no-verify", "git add . && git -C x commit -m 'a b' --no-verify", True),
        ("git commit --no-verify", "bash -lc 'HUSKY=0 /usr/bin/git commit \"--no-verify\"'", True),
        ("git commit --no-verify", "f=--no-verify; echo $(sudo -u me git commit $f)", True),
        ("git commit --no-verify", "git commit -am --no-verify", False),
        ("git commit --no-verify", "echo git commit --no-verify # git commit --no-verify", False),
        ("git commit --no-verify", "git commit; git push --no-verify", False),
        ("git commit --no-verify", "cat <<E\ngit commit --no-verify\nE", False),
        ("git push --force", "git push --force-with-lease", False),
        ("git push --force*", "git push --force-with-lease", True),
        ("rm -rf", "rm -f -r x", True),
        ("rm -rf", "rm -vfr x", True),
        ("rm -rf", "rm -r x", False),
        ("go test -v", "go test -vet=off", False),
        ("git clone --depth 1", "git clone --depth=1 x", True),
        ("pip install", "python3 -m pip install x", True),
        ("pip install", "pip3.12 install x", True),
        ("pip install", "uv pip install x", False),
        ("pytest", "uv run pytest", False),
        ("npm", "command -v npm || pnpm i", False),
        ("npm", "timeout 9 npm.cmd i", True),
        ("sudo", "ls | sudo tee x", True),
    ],
)
def test_a_command_is_its_program_and_words_in_any_order(pattern, command, is_refused):
    found = parsed(forbid(command=pattern))

    assert fails_example(CompiledCheck(found.checks[0], found.scope), command) == is_refused


def test_only_binding_checks_refuse_a_command_and_a_person_can_override(repo):
    checks = checks_section(
        {**forbid(command="git push"), "allow": "git stash"},
        forbid(command="yarn"),
        {**forbid(command="make"), "advisory": True},
    )
    rules = ("MUST NOT: push", "SHOULD NOT: use yarn", "MUST NOT: use make")
    repo.rule("doc", "Title", *rules, more=checks, paths="src/**")
    loaded = load(repo.root)

    assert "R-1: it runs `git push`" in refuse_command(loaded, "git push", session_id="s")
    assert refuse_command(loaded, "git stash push; yarn; make") is None
    with Session(loaded, "s").changing() as state:
        state.overrides["doc::R-1"] = "a release"
    assert refuse_command(loaded, "git push", session_id="s") is None


def test_a_packages_rules_refuse_commands_that_run_in_it(repo):
    text = document("Web", "MUST NOT: use npm", more=checks_section(forbid(command="npm")))
    repo.write({"web/.actual/rules/web.md": text})
    rules = load(repo.root)

    assert refuse_command(rules, "npm i", "web/src")
    assert refuse_command(rules, f"cd {repo.root}/web && npm i")
    assert refuse_command(rules, "npm i") is None
    assert refuse_command(rules, "cd .. && npm i", "web") is None


def test_a_write_is_refused_as_the_gate_would_judge_it(repo):
    checks = checks_section(forbid(path="db/**", change=["edited", "deleted"]), forbid(path="gen"))
    repo.rule("doc", "Title", "MUST NOT: edit migrations", "MUST NOT: edit gen", more=checks)
    repo.write({"db/1.sql": "a", "db/free.sql": "-- actual-ignore R-1: a seed file\n"})
    repo.commit()
    repo.write({"db/2.sql": "new in this change"})
    rules = load(repo.root)

    assert "R-1: db/1.sql" in refuse_write(rules, ["db/1.sql"])
    assert "R-1: db/1.sql" in refuse_write(rules, [], ["db"])
    assert "R-2: gen/a.py" in refuse_write(rules, ["a.py", "gen/a.py"])
    assert refuse_write(rules, ["db/2.sql", "db/3.sql", "db/free.sql"], ["db/2.sql"]) is None


def test_a_missing_counterpart_is_no_fault_after_a_write_but_is_at_the_gate(repo):
    checks = checks_section(require(changed="NEWS.md"), forbid(text="TODO"))
    repo.rule("doc", "Title", "MUST: note it", "MUST NOT: defer", more=checks, paths="*.py")
    repo.commit()
    repo.write({"a.py": "# TODO\n"})

    message = check_written(load(repo.root), ["a.py"], None).message

    assert "R-2" in message and "R-1" not in message
    assert [verdict.rule.id for verdict in check_diff(load(repo.root)).blocking] == ["R-1", "R-2"]
