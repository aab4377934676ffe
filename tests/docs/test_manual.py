"""The manual's commands, code and links work as they are written."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import click
import pytest

from actual_rules.cli.app import actual
from tests.support.repo import ACTUAL, PROJECT

PAGES = [*sorted(PROJECT.glob("*.md")), *sorted(PROJECT.glob("docs/*.md"))]
# These need a server, an account, a person or a given rule. Here they are only parsed.
PARSED_ONLY = re.compile(
    r"actual (login|mint-token|auth create-token|advisor --org|packs (add|remove)"
    r"|check-override --session|adr-bot$|rules enforce$|rules enforce --drafts|rules amend)"
)
BESIDE_THE_EXAMPLE = {
    "plan.md": "Add a route in apps/web/src/routes/gift.ts.\n",
    "docs/style.md": "# Style\n\n- Never log a token.\n",
    "docs/adr/0001-use-queues.md": "# Use queues\n\n## Decision\n\nJobs must go on the queue.\n",
    "cases.json": '[{"name": "a", "plan": "Add a migration", "expected": ["migrations"]}]',
    "CLAUDE.md": "Ask first.\n",
}


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)
    return [text for language, text in found if language in languages]


def commands(page):
    scripts = [text.replace("\\\n", " ") for text in blocks(page, "sh", "bash")]
    lines = [line for text in scripts for line in text.splitlines()]
    lines += re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.MULTILINE)
    bare = (re.sub(r"\s+# .*", "", line) for line in lines)
    return [line for line in bare if re.search(r"(^| )actual ", line)]


def parse(line):
    words = shlex.split(line)
    arguments, command = words[words.index("actual") + 1 :], actual
    while isinstance(command, click.Group):
        command = command.get_command(click.Context(command), arguments.pop(0))
    command.make_parser(click.Context(command)).parse_args(arguments)


@pytest.fixture
def example(repo):
    shutil.copytree(PROJECT / "rules-examples/storefront", repo.root, dirs_exist_ok=True)
    repo.write(BESIDE_THE_EXAMPLE)
    repo.commit()
    return repo


def shell(line, repo):
    path = os.pathsep.join([os.path.dirname(ACTUAL), os.environ["PATH"]])
    return subprocess.run(
        ["bash", "-c", line],
        cwd=repo.root,
        env={**os.environ, "PATH": path},
        input="a-typed-value\n" if line.endswith(" -") else "",
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_commands(page, example):
    for line in commands(page):
        if PARSED_ONLY.search(line):
            parse(line)
        else:
            done = shell(line, example)
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


PROGRAMS = [code for page in PAGES for code in blocks(page, "python") if "actual_rules" in code]


@pytest.mark.parametrize("code", PROGRAMS, ids=range(len(PROGRAMS)))
def test_python(code, example):
    done = subprocess.run([sys.executable, "-c", code], cwd=example.root, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_command_reference_is_current():
    # In a process of its own, because click keeps what earlier calls made of a command's options.
    program = "from write_command_reference import reference; print(reference(), end='')"
    fresh = subprocess.check_output([sys.executable, "-c", program], cwd=PROJECT / "scripts")
    page = (PROJECT / "docs/commands.md").read_bytes()
    assert page == fresh, "run scripts/write_command_reference.py"


def test_shell_completion(repo):
    line = (
        'eval "$(_ACTUAL_COMPLETE=bash_source actual)"; COMP_WORDS=(actual rules va); '
        'COMP_CWORD=2; _actual_completion actual; echo "${COMPREPLY[@]}"'
    )
    assert shell(line, repo).stdout == "validate\n"


def test_the_invoicing_example_briefs_only_what_it_governs(repo):
    example = PROJECT / "rules-examples/invoicing"

    def brief(file):
        return repo.run("rules", "brief", "--repo", example, "--file", file).out

    assert "integer cents" in brief("billing/invoices/total.py")
    assert "record the event id; ignore an id" in brief("billing/webhooks/signature.py")
    assert brief("tools/banner.py") == ""
