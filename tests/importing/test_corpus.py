"""Real repositories' files. Git's own matcher says which files each scope should cover."""

import re
import subprocess

import bracex
import pytest

from actual_rules import load
from actual_rules.parsing.front_matter import parse_tool_file
from actual_rules.parsing.globs import split_patterns
from tests.support.corpus import needs_corpus, sets_of

pytestmark = needs_corpus
KINDS = ("adr", "cursor", "claude", "copilot", "agents", "actual-v0", "managed")
EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"


def real_layout(folder):
    """The corpus renames files so that no tool loads them."""
    files = {}
    for file in folder.rglob("*.*"):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and name not in ("files.txt", "cases.json"):
            name = re.sub("^(?=claude/|cursor/|github/|windsurf)", ".", name.removesuffix(".txt"))
            name = re.sub("^rules/", ".claude/rules/", name)
            is_loose_record = folder.parent.name == "adr" and "/" not in name
            files[f"adr/{name}" if is_loose_record else name] = file.read_bytes()
    return files


def track(repo, names):
    entries = "".join(f"100644 {EMPTY_BLOB}\t{name}\n" for name in names)
    command = ["git", "-C", repo.root, "update-index", "--index-info"]
    subprocess.run(command, input=entries, text=True, check=True, capture_output=True)


def covered_in_own_tool(repo, kind, text):
    file = parse_tool_file(text)
    entry = file.entries.get({"cursor": "globs", "claude": "paths", "copilot": "applyto"}[kind])
    if not entry or not entry.patterns or (kind, file.text("alwaysapply")) == ("cursor", "true"):
        return None
    patterns = [each for glob in entry.patterns for each in bracex.expand(glob)]
    assert all(split_patterns(each) == [each] and each[0] not in "\"'[" for each in patterns)
    if kind == "claude":
        options = [f"--exclude={each.removesuffix('/**')}" for each in patterns]
        listing = repo.git("-c", "core.ignorecase=true", "ls-files", "-zci", *options)
    else:
        floats = [p for p in patterns if "/" not in p and (kind == "cursor" or "*" in p)]
        specs = [f":(glob){'**/' if each in floats else ''}{each}" for each in patterns]
        listing = repo.git("ls-files", "-z", "--", *specs)
    return set(listing.split("\0")[:-1])


@pytest.mark.parametrize("folder", [folder for kind in KINDS for folder in sets_of(kind)])
def test_import(repo, folder):
    kind, files = folder.parent.name, real_layout(folder)
    has_globs = kind in ("cursor", "claude", "copilot")
    if has_globs:
        track(repo, (folder / "files.txt").read_text().splitlines())
    repo.write(files)
    assert repo.run("rules", "import").code == 0
    rules = load(repo.root)
    found = {document.path: document for document in rules.documents}
    assert rules.errors == []
    assert {name: repo.read(name).encode() for name in files} == files
    if kind not in ("adr", "managed"):
        assert {document.source_path for document in found.values()} == set(files)
    tracked = repo.git("ls-files", "-z").split("\0")[:-1]
    for document in found.values():
        text = repo.read(document.source_path)
        assert all(0 < rule.line <= text.count("\n") + 1 for rule in document.rules)
        assert kind != "adr" or document.scope.kind != "repository"
        expected = covered_in_own_tool(repo, kind, text) if has_globs else None
        if expected is not None:
            assert set(filter(document.scope.covers, tracked)) == expected, document.source_path
    report = repo.run("rules", "import", "--json").json["files"]
    assert {entry["outcome"] for entry in report} <= {"keep", "skip"}
