"""Each tool's rule files, and the files that they govern."""

import pytest

from actual_rules.extraction.places import place_of
from actual_rules.extraction.source import extract
from actual_rules.parsing.globs import compile_globs
from tests.extraction.support import document_of

SCOPES = [
    (".kiro/steering/a.md", "", "repository-wide"),
    (".kiro/steering/a.md", "inclusion: manual", "inferred"),
    (
        ".kiro/steering/a.md",
        "inclusion: fileMatch\nfileMatchPattern: ['a/**', '*.css']",
        "a/**, **/*.css",
    ),
    (".windsurf/rules/a.md", "trigger: glob\nglobs: *.ts, db/**", "**/*.ts, db/**"),
    (".windsurf/rules/a.md", "trigger: always_on\nglobs: db/**", "repository-wide"),
    (".devin/rules/a.md", "trigger: model_decision", "inferred"),
    (".clinerules/a.md", "paths:\n  - src/**", "src/**"),
    (".clinerules", "", "repository-wide"),
    (".rulesync/rules/a.md", "root: false\ntargets: ['*']\nglobs: ['web/**']", "web/**"),
    (".rulesync/rules/a.md", "root: true", "repository-wide"),
    (".agents/rules/a.md", "paths: [api/**]", "api/**"),
    ("web/.agents/rules/a.md", "", "web/**"),
    (".specify/memory/constitution.md", "", "repository-wide"),
    (".cursor/rules/a/RULE.md", "globs: package.json", "**/package.json"),
]


@pytest.mark.parametrize(("path", "header", "scope"), SCOPES)
def test_scope(path, header, scope):
    document = document_of(f"---\n{header}\n---\n- Never sleep.\n", path)
    assert document.scope.summary == scope
    assert [rule.level for rule in document.rules] == ["MUST_NOT"]
    assert any(glob.matches(path) for glob in compile_globs(place_of(path).glob))


@pytest.mark.parametrize("path", [".clinerules/workflows/a.md", ".kiro/specs/a.md", "MYCLAUDE.md"])
def test_other_files_are_no_sources(path):
    assert place_of(path) is None


def test_another_tools_scope_key_is_reported():
    document = document_of("---\nglobs: src/**\n---\n- Never sleep.\n")
    assert document.scope.kind == "repository"
    assert [(each.kind, each.line) for each in document.warnings] == [("unread_text", 2)]


def test_an_unfilled_constitution_has_no_rules():
    text = "# [PROJECT_NAME] Constitution\n\n### [PRINCIPLE_1_NAME]\n[PRINCIPLE_1_DESCRIPTION]\n"
    assert extract(text.encode(), ".specify/memory/constitution.md") == []


def test_a_managed_section_has_the_lines_of_its_file():
    text = "- Be brief\n\n<!-- adr:7 start -->\n## Money\n\n- Never round.\n<!-- adr:7 end -->\n"
    _, section = extract(text.encode(), "CLAUDE.md")
    assert (section.section, section.document.rules[0].line) == ("7", 6)


def test_notes_leave_out_what_the_rules_repeat():
    text = "# API\n\nIt is REST.\n\n## Rules\n- Use nouns\n\n## Calls\n```py\n# get\nget()\n```\n"
    (found,) = extract(text.encode(), "AGENTS.md")
    assert found.notes == "# API\n\nIt is REST.\n\n## Calls\n```py\n# get\nget()\n```"
