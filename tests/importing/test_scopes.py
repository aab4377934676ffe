"""A document governs the files that its source did in its own tool."""

import pytest

from tests.importing.support import documents, imported
from tests.support.agents import FRONT_MATTER

FILES = (
    *("a.py", "api/a.py", "api/v1/a.py", "src/api/a.py", "src/a.ts", "src/gen/a.ts"),
    *("web/x/b.jsx", "web/a.css", "Tests/a.cs", "app/[id]/page.tsx", "app/i/page.tsx"),
)
CURSOR, CLAUDE = ".cursor/rules/x.mdc", ".claude/rules/x.md"
COPILOT = ".github/instructions/x.instructions.md"
PYTHON = "a.py api/a.py api/v1/a.py src/api/a.py"


def scope_of(repo, path, header):
    text = f"---\n{header}\n---\n- Use UTC\n"
    [document] = imported(repo, {**dict.fromkeys(FILES, ""), path: text}).values()
    return document.scope


@pytest.mark.parametrize(
    ("path", "header", "covered"),
    [
        (CURSOR, "globs: *.jsx, web/**/*.css", "web/x/b.jsx web/a.css"),
        (CURSOR, "description: Note: no YAML\nglobs: [*.css, api/*]", "api/a.py web/a.css"),
        (CURSOR, 'globs: "*.css", "api/*"  # two', "api/a.py web/a.css"),
        (CURSOR, "globs:\n- **/*.css\n- 'api/*'\nalwaysApply: false", "api/a.py web/a.css"),
        (CURSOR, "globs: a.py", PYTHON),
        (CURSOR, "globs: src/**, !src/gen/**", "src/api/a.py src/a.ts"),
        (CURSOR, "globs: app/[id]/**", "app/[id]/page.tsx"),
        (f"src/{CURSOR}", "globs: *.py", "src/api/a.py"),
        (f"web/{CURSOR}", "alwaysApply: true", "web/x/b.jsx web/a.css"),
        (CLAUDE, "paths: api/**", "api/a.py api/v1/a.py src/api/a.py"),
        (CLAUDE, "paths:\n  - /api/**", "api/a.py api/v1/a.py"),
        (CLAUDE, "paths: src/*", "src/api/a.py src/a.ts src/gen/a.ts"),
        (CLAUDE, "paths: src/*.ts,**/tests/*.cs", "src/a.ts Tests/a.cs"),
        (CLAUDE, 'paths: ["{a.py,web/*.css}"]', f"{PYTHON} web/a.css"),
        (COPILOT, 'applyTo: "api/**, web/**/*.{js,jsx}"', "api/a.py api/v1/a.py web/x/b.jsx"),
        (COPILOT, 'applyTo: "{**/*.css,**/*.cs}"', "web/a.css Tests/a.cs"),
        (COPILOT, "applyTo: [tT]ests/*.[cv]s", "Tests/a.cs"),
        (COPILOT, "applyTo: web/**/*.@(css|jsx)", "web/x/b.jsx web/a.css"),
        ("api/AGENTS.md", "", "api/a.py api/v1/a.py"),
        ("app/[id]/CLAUDE.md", "", "app/[id]/page.tsx"),
    ],
)
def test_covered_files(repo, path, header, covered):
    assert " ".join(filter(scope_of(repo, path, header).covers, FILES)) == covered


@pytest.mark.parametrize(
    ("path", "header", "kind"),
    [
        (CURSOR, "globs: api/**\nalwaysApply: true", "repository"),
        (CURSOR, "description: For APIs\nglobs:\nalwaysApply: false", "inferred"),
        (CURSOR, "globs: []", "inferred"),
        (CLAUDE, "globs: api/**", "repository"),
        (COPILOT, "applyTo: '**'", "repository"),
        (COPILOT, "description: For APIs", "inferred"),
        (".github/copilot-instructions.md", "", "repository"),
        (".claude/CLAUDE.md", "", "repository"),
        (".cursorrules", "", "repository"),
    ],
)
def test_kind_of_scope(repo, path, header, kind):
    assert scope_of(repo, path, header).kind == kind


def test_a_scope_that_cannot_be_expressed_is_never_widened(repo):
    repo.write({CURSOR: "---\nglobs: ../a/**, ../b/**\n---\n- Use UTC\n"})
    result = repo.run("rules", "import")
    assert (result.code, documents(repo)) == (1, {})
    assert f"{CURSOR}:2: glob `../a/**`" in result.err


@pytest.mark.parametrize(
    ("dialect", "path"), [("cursor", CURSOR), ("claude", CLAUDE), ("copilot", COPILOT)]
)
@pytest.mark.parametrize(
    "paths",
    [["api"], ["api/*"], ["*.py"], ["app/[id]/**"], ["web/**/*.{css,jsx}", "src/*.ts"]],
    ids=str,
)
def test_an_exported_scope_comes_back(repo, dialect, path, paths):
    repo.rule("own", "Own", "MUST: x", paths=paths)
    scope = documents(repo)["own"].scope
    back = imported(repo, {path: f"{FRONT_MATTER[dialect](scope)}- Use UTC\n"})["x"].scope
    assert list(filter(back.covers, FILES)) == list(filter(scope.covers, FILES))


def test_excludes_come_back_from_claude(repo):
    repo.rule("own", "Own", "MUST: x", paths=["src/**", "!src/gen/**"])
    header = FRONT_MATTER["claude"](documents(repo)["own"].scope)
    back = imported(repo, {CLAUDE: f"{header}- Use UTC\n"})["x"].scope
    assert list(filter(back.covers, FILES)) == ["src/api/a.py", "src/a.ts"]
