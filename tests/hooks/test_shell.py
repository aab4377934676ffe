"""Which files a shell command reads and writes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actual_rules.parsing.shell.script import Script
from actual_rules.parsing.shell.syntax import plain_commands
from tests.hooks.agent import RETRIES

CASES = {
    "cat a.py \"b c.py\" 'd.py' e\\ f.py": "read a.py, read b c.py, read d.py, read e f.py",
    "head -n 20 a.py; tail -5 b.py; tail -n +3 -- -c.py": "read a.py, read b.py, read -c.py",
    "cd src && sed -n '1,40p' a.py | head -n 5": "read src/a.py",
    "(cd x; cat a.py); cat b.py": "read x/a.py, read b.py",
    "cd a/b && cd .. && cat ./c.py /etc/d.conf": "read a/c.py, read /etc/d.conf",
    'bash -lc "cd y && cat \\"a b.py\\" $X/c"; cat d.py': "read y/a b.py, read d.py",
    "/bin/sh -c 'sh -c \"cat a.py\"'": "read a.py",
    'for f in a.py b.py; do cat "src/$f"; done': "read src/a.py, read src/b.py",
    "f=a.py; cat $f ${PWD}/b.py $unknown $(which c)": "read a.py, read b.py",
    "cat src/{a,b}.py 'app/(g)/[id].ts'": "read src/a.py, read src/b.py, read app/(g)/[id].ts",
    "cat 2>/dev/null a.py >out.txt b.py 2>&1": "read a.py, read b.py, write out.txt",
    "cd a && cat > n.py <<'EOF'\ncat z.py\nEOF": "write a/n.py",
    "cat <<EOF | tee -a n.py\nhello\nEOF": "write n.py",
    "while read line; do :; done < in.txt; echo x >> log.txt": "read in.txt, write log.txt",
    "grep -rn -e foo --include '*.py' -A 3 src lib": "search src, search lib",
    "rg -n 'a.py|b' -g '*.ts' -t py": "search .",
    "grep -c foo a.py; rg --files; ls src; wc -l b.py": "read a.py",
    "cd a; cd -; cat b.py; pushd c; cat d.py; popd; cat e.py": "read b.py, read c/d.py, read e.py",
    'cd a && cat "$PWD/b.py" "$(pwd)/c.py"': "read a/b.py, read a/c.py",
    "f() { cd a; }; cat b.py": "read b.py",
    "cd a && cat 2>/dev/null b.py; ls | grep 2>&1 x c.py": "read a/b.py, search a/c.py",
    "tee <<EOF n.py\nx\nEOF": "write n.py",
    "sudo -u bob cat a.py; timeout -s KILL 5 uv run head b.py": "read a.py, read b.py",
    "eval 'cat a.py'; bash -eo pipefail -c 'cat \"$1\"' _ b.py": "read a.py, read b.py",
    "bash <<'EOF'\ncat a.py\nEOF\nsh <<< 'cat b.py'; bash c.sh": "read a.py, read b.py",
    'fs=(a b); g="c d"; cat "${fs[@]}" $g': "read a, read b, read c, read d",
    "find a -name '*.py' -exec cat {} +; find b | xargs -n 1 head; find c": "search a, search b",
    "perl -i.bake -pe s/a/b/ a.py; cp -t b c.py; dd of=d": "write a.py, write b/c.py, write d",
    "git log -p a.py; git log b.py; awk 1 x=1.a c.py": "read a.py, read c.py",
    "python3 - <<'PY'\nopen('a/b.py').read()\nPY": "mention a/b.py",
    "x=$(cat v.txt); timeout 5 head a.py; A=1 env B=2 nl -ba b.py": (
        "read v.txt, read a.py, read b.py"
    ),
    "sed -i '' s/a/b/ a.py; sed -i.bak -e s/a/b/ b.py": "write a.py, write b.py",
    "perl -pi -e s/a/b/ a.py; perl b.pl; awk -F, '{print $1}' c.csv": "write a.py, read c.csv",
    "git -C sub show HEAD:a.py; git diff main...HEAD -- b.py": "read sub/a.py, read b.py",
    "cp a.py b/; mv a.py c/d.py": "write b/a.py, write c/d.py, delete a.py",
    "touch e.py; rm -rf f; git rm --cached g.py": "create e.py, delete f",
    "diff <(cat a.py) b.py": "read a.py, read b.py",
    'echo "cat a.py" # cat b.py': "",
    "cd $SOMEWHERE && cat a.py": "",
    "cat größe.py": "read größe.py",
    "cat \\\n  a.py": "read a.py",
}


@pytest.mark.parametrize(("command", "expected"), CASES.items())
def test_a_command_names_its_files(command, expected):
    assert ", ".join(map(" ".join, Script(command).uses)) == expected


WORDS = (
    "cat ",
    "cd ",
    "bash -c ",
    "git ",
    "a",
    "eval ",
    "find ",
    "-exec ",
    "<<E\n",
    "popd",
    "$PWD",
)


@given(st.lists(st.sampled_from([*"'\"`$(){}<>|&;\\\n *=,-\0é", *WORDS])))
def test_any_text_is_parsed(pieces):
    assert all("\0" not in path for _, path in Script("".join(pieces)).uses)


def test_variables_cannot_grow_without_end():
    assert Script("a=x; " + "a=$a$a; " * 100 + "cat $a b.py").uses == [("read", "b.py")]


@pytest.mark.parametrize(
    "rest",
    ["(" * 2000 + "x" + ")" * 2000, "a=(" * 50_000, "cat " + "a " * 50_000, "x" * (2 << 20)],
    ids=["deep", "slow to parse", "wide", "long"],
)
def test_what_comes_before_a_limit_is_kept(rest):
    assert Script(f"cat first.py\n{rest}").uses[0] == ("read", "first.py")


@pytest.mark.parametrize(
    ("command", "is_briefed"),
    [
        ('cd "$(git rev-parse --show-toplevel)" && cat jobs/old.py', True),
        ("python -c \"print(open('../jobs/old.py').read())\"", True),
        ("python -c \"print('../jobs/missing.py')\"", False),
        ("grep -rl run ../jobs", False),
        ("cat <<E\n*** Begin Patch\n*** Add File: ../jobs/a.py\nE", False),
        ("apply_patch <<E\n*** Begin Patch\n*** Add File: ../jobs/a.py\nE", True),
    ],
)
def test_files_that_are_named_indirectly(agent, command, is_briefed):
    assert (RETRIES in agent.but(host="codex", cwd="web").shell(command)) == is_briefed


def test_nothing_is_run(agent):
    assert RETRIES in agent.shell("cat jobs/old.py $(touch ran) `touch ran`")
    assert not (agent.repo.root / "ran").exists()


@pytest.mark.parametrize(
    ("cwd", "command"),
    [
        (".", "cd jobs && cat old.py"),
        ("jobs", "cd jobs && cat old.py"),
        ("jobs", "cd ../jobs && cat old.py"),
        (".", "cd .. && cat jobs/old.py"),
        ("web", "cat jobs/old.py; cd web"),
        ("web", "cat ../jobs/old.py"),
    ],
)
def test_claude_codes_folder_may_be_the_one_after_the_command(agent, cwd, command):
    assert "`jobs/old.py`" in agent.but(cwd=cwd).shell(command)


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_a_folder_before_the_command_is_understood_too(agent, host):
    assert "`jobs/old.py`" in agent.but(host=host, cwd="web").shell("cd .. && cat jobs/old.py")


def test_wildcards_are_expanded(agent):
    assert "`jobs/old.py`" in agent.shell("head */old.*")


def test_a_search_briefs_the_files_that_it_shows(agent):
    assert not agent.shell("rg page", tool_response={"stdout": "web/page.py:1:page = 1"})
    assert not agent.shell("ps aux | grep jobs", tool_response={"stdout": "root 1 jobs"})
    assert RETRIES in agent.shell("rg run", tool_response={"stdout": "jobs/old.py:1:def run():"})


def test_a_word_that_is_no_file_gets_no_brief(agent):
    agent.repo.rule("all", "Everywhere", "MUST: Write in English.", paths=["**"])
    assert not agent.shell("git show HEAD; git diff origin/main v1.2; make test 2>/dev/null")
    assert not agent.shell("cat missing.py", event="PostToolUseFailure")


_PLAIN_PIECES = (
    "cat ",
    "sed -n 1,4p ",
    "git ",
    "cd ",
    "rm ",
    "a.py",
    " b/*.py",
    " -i",
    "'c d'",
    '"e"',
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*_PLAIN_PIECES, " ", "|", " && ", "; ", "'", "&", "\n"])))
def test_a_plain_command_reads_the_same_without_the_grammar(pieces):
    command = "cat " + "".join(pieces)
    if plain_commands(command):
        quick, parsed = Script(command), Script(f"{command}\n")
        assert (quick.uses, quick.commands) == (parsed.uses, parsed.commands)
