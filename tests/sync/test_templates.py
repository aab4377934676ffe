import pytest

from actual_rules.model.managed import END
from actual_rules.renderers.blocks import TEMPLATE_NAMES
from actual_rules.templates.engine import bundled_source

ROOT = ".actual/templates/root.md.j2"


@pytest.fixture(autouse=True)
def rules(repo):
    repo.rule("a", "Log Safely", "MUST: Hide secrets.", root=".")
    repo.rule("b", "Thin Handlers", "MUST: Call a service.", paths=["api/**", "!api/gen"])


def test_a_project_can_override_a_template(repo):
    repo.run("sync")
    repo.write(
        {
            ROOT: "{% for d in decisions %}{{ d.title | upper }}: "
            "{{ d.rules | map(attribute='id') | join('+') }}{% endfor %}"
        }
    )
    repo.run("sync")
    assert f"-->\n\nLOG SAFELY: R-1\n\n{END}" in repo.read("CLAUDE.md")


def test_the_bundled_templates_work_as_overrides(repo):
    repo.run("sync")
    repo.write({f".actual/templates/{name}": bundled_source(name) for name in TEMPLATE_NAMES})
    assert repo.run("sync", "--check").code == 0


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{% include '/etc/passwd' %}",
        "{{ missing }}",
        "{% if %}",
        "{{ 'a' * 10000000000 }}",
        "{{ 'a'.ljust(10000000000) }}",
        "{{ 'a' | center(10000000000) }}",
        "{% set a = 'aaaaaaaa' %}" + "{% set a = a ~ a %}" * 60,
        "{% for a in 'aaaaaaaaaa' %}" * 12 + "{% endfor %}" * 12,
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    ],
    ids=lambda source: source[:30],
)
def test_a_template_can_neither_run_code_nor_run_away(repo, source):
    repo.write({ROOT: f"fine\n{source}"})
    result = repo.run("sync")
    assert result.code == 1
    assert f"{ROOT}:2: " in result.err


def test_a_template_cannot_write_a_marker(repo):
    repo.write({ROOT: END})
    assert "writes a managed marker" in repo.run("sync").err
