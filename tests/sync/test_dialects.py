"""Each host must match the files that the scope does. Git itself stands for gitignore matching."""

import fnmatch
import random
import subprocess

import pytest
import yaml

from actual_rules.parsing.document import parse_document
from tests.support.agents import FRONT_MATTER
from tests.support.repo import document

FOLDERS = [
    "",
    "api/",
    "src/",
    "src/api/",
    "src/api/gen/",
    "src/gen/",
    "app/[id]/",
    "app/i/",
    "x/src/",
]
FILES = [folder + name for folder in FOLDERS for name in ("a.py", "b.ts", "b.test.ts", "NOTES")]
INCLUDES = [
    "api/**",
    "src",
    "src/*",
    "src/*/*",
    "*.py",
    "/*.ts",
    "src/**/*.{py,ts}",
    "app/[id]/**",
    "**",
]
INCLUDES += ["**/gen/**", "src/api/a.py", "b.*", "*/api"]
EXCLUDES = ["!src/api/gen/**", "!**/gen", "!*.test.ts", "!src/*", "!src/api"]


def scope_of(**keys):
    return parse_document(document("T", "MUST: x", **keys).encode(), "d.md").scope


def random_scope(seed, excludes):
    chance = random.Random(seed)
    paths = chance.sample(INCLUDES, chance.randint(1, 3)) + chance.sample(
        EXCLUDES, chance.randint(0, excludes)
    )
    return scope_of(paths=paths, languages=chance.choice([[], [], ["python"], ["typescript"]]))


def test_claude_code(repo):
    repo.write(dict.fromkeys(FILES, ""))
    for seed in range(300):
        scope = random_scope(seed, excludes=2)
        patterns = yaml.safe_load(FRONT_MATTER["claude"](scope).strip("-\n"))["paths"] or []
        repo.write({".gitignore": "".join(f"{each.removesuffix('/**')}\n" for each in patterns)})
        ignored = subprocess.run(
            ["git", "check-ignore", "--", *FILES], cwd=repo.root, capture_output=True, text=True
        )
        assert ignored.stdout.split() == list(filter(scope.covers, FILES)), (
            scope.summary,
            patterns,
        )


def test_many_folders_are_not_multiplied_by_many_endings():
    folders = [f"app{number}/**" for number in range(6)]
    scope = scope_of(paths=folders, languages=["javascript", "typescript"])
    patterns = yaml.safe_load(FRONT_MATTER["claude"](scope).strip("-\n"))["paths"]
    assert patterns == [f"/{each}" for each in folders]


def globstar_matches(segments, parts):
    if not segments or not parts:
        return not segments and not parts
    if segments[0] == "**":
        return not segments[1:] or any(
            globstar_matches(segments[1:], parts[n:]) for n in range(len(parts))
        )
    return fnmatch.fnmatchcase(parts[0], segments[0]) and globstar_matches(segments[1:], parts[1:])


@pytest.mark.parametrize(("host", "key"), [("cursor", "globs: "), ("copilot", "applyTo: ")])
def test_cursor_and_copilot(host, key):
    for seed in range(300):
        scope = random_scope(seed, excludes=0)
        value = FRONT_MATTER[host](scope).partition(key)[2].partition("\n")[0]
        globs = [glob.split("/") for glob in value.strip('"').split(",")]
        matched = [
            file for file in FILES if any(globstar_matches(g, file.split("/")) for g in globs)
        ]
        assert matched == list(filter(scope.covers, FILES)), (scope.summary, value)


def test_each_host_gets_its_usual_form():
    scope = scope_of(paths=["api/**", "web/**/*.{js,jsx}"])
    assert '  - "/api/**"\n  - "/web/**/*.js"\n' in FRONT_MATTER["claude"](scope)
    assert "\nglobs: api/**,web/**/*.js,web/**/*.jsx\n" in FRONT_MATTER["cursor"](scope)
    assert '\napplyTo: "api/**,web/**/*.js,web/**/*.jsx"\n' in FRONT_MATTER["copilot"](scope)
