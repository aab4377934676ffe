"""`key` checks, and the reading of JSON, YAML, TOML and XML with lines."""

import json
import random
import tomllib
from contextlib import suppress

import pytest
import yaml

from actual_rules.checks.source import CheckError
from actual_rules.checks.validation import check_problems
from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.keys import DATA_FORMATS, parse_data
from tests.checks.support import edit, forbid, new, parsed, places, require

FILES = {
    "package.json": """{
  // Comments and trailing commas are common in such files.
  "dependencies": {
    "left-pad": "latest",
    "lodash.merge": "*",
    "@types\\/node": "^22",
  },
  "files": ["dist",
            "src"],
  "private": true
}
""",
    "ci.yml": """base: &base
  image: node:latest
jobs:
  build:
    <<: *base
    steps:
      - uses: actions/checkout@main
      - run: make
  pinned:
    <<: *base
    image: node:22
---
on: push
""",
    "pyproject.toml": '''[project]
description = """
[tool.fake]
"""
dependencies = [
  "httpx",  # a comment, with ]
  "requests>=2",
]
[tool.ruff]
lint.ignore = ["T201"]
"a.b" = {c = 1979-05-27 07:32:00}
[[tool.index]]
url = "https://a"
[[tool.index]]
url = "http://b"
[tool.index.auth]
user = "me"
''',
    "App.csproj": """<?xml version="1.0" encoding="utf-16"?>
<Project xmlns="urn:build">
  <PropertyGroup><Nullable>
    disable
  </Nullable></PropertyGroup>
  <ItemGroup>
    <!-- <PackageReference Include="Moq" /> -->
    <PackageReference Include="Moq" Version="4" />
  </ItemGroup>
</Project>
""",
}


@pytest.mark.parametrize(
    ("path", "key", "value", "lines"),
    [
        ("package.json", "dependencies.*", "^(latest|[*])$", [4, 5]),
        ("package.json", "dependencies.lodash.merge", None, [5]),
        ("package.json", 'dependencies."lodash.merge"', None, [5]),
        ("package.json", "dependencies.lodash", None, []),
        ("package.json", "{dev,}dependencies.@types/*", None, [6]),
        ("package.json", "files", "^src$", [9]),
        ("package.json", "files.*", "^src$", [9]),
        ("package.json", "files", None, [8]),
        ("package.json", "private", "true", [10]),
        ("package.json", "left-pad", None, []),
        ("package.json", "**.left-pad", None, [4]),
        ("ci.yml", "jobs.*.steps.*.uses", "@main$", [7]),
        ("ci.yml", "jobs.*.steps.uses", "@main$", [7]),
        ("ci.yml", "jobs.*.steps[*].uses", "@main$", [7]),
        ("ci.yml", "jobs.*.steps[1].uses", None, []),
        ("ci.yml", "jobs.build.image", "latest", [2]),
        ("ci.yml", "jobs.pinned.image", "latest", []),
        ("ci.yml", "on", "push", [13]),
        ("pyproject.toml", "tool.fake", None, []),
        ("pyproject.toml", "project.dependencies", "^requests", [7]),
        ("pyproject.toml", "tool.ruff.lint.ignore", "T201", [10]),
        ("pyproject.toml", "tool.ruff.a.b.c", "07:32", [11]),
        ("pyproject.toml", "tool.index.url", "^http:", [15]),
        ("pyproject.toml", "tool.index.1.auth.user", None, [17]),
        ("App.csproj", "Project.PropertyGroup.Nullable", "^disable$", [3]),
        ("App.csproj", "**.PackageReference.Include", "^Moq$", [8]),
        ("App.csproj", "**.PackageReference.@Version", None, [8]),
    ],
)
def test_a_key_is_found_at_its_line(path, key, value, lines):
    found = places(forbid(key=key, value=value), new(path, FILES[path]))

    assert found == [f"{path}:{line}" for line in lines]


def test_an_old_key_stays_old_when_its_value_or_layout_changes():
    before, after = '{"deps": {"a": "1"}}', '{\n"deps": {\n"b": "1",\n"a": "2"}}'

    assert places(forbid(key="deps.*"), edit("p.json", before, after)) == ["p.json:3"]


def test_allow_excuses_keys_even_on_one_line():
    check = {**forbid(key="deps.*"), "allow": ["deps.react*"]}

    assert places(check, new("p.json", '{"deps": {"react-dom": "1"}}')) == []
    assert places(check, new("p.json", '{"deps": {"react": "1", "vue": "3"}}')) == ["p.json:1"]


def test_a_required_value_may_not_be_changed():
    check = require(key="options.strict", value="^true$")
    strict, lax = '{"options": {"strict": true}}', '{"options": {"strict": false}}'

    assert places(check, edit("t.json", strict, lax)) == ["t.json:1"]
    assert places(check, new("t.json", strict), new("README.md", "text")) == []


def test_the_language_xml_covers_project_files():
    check = forbid(key="**.Nullable", language="xml")

    assert places(check, new("App.csproj", FILES["App.csproj"])) == ["App.csproj:3"]


LAUGHS = "k0: &k0 [x, x]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("a.json", '{"k": 1\n"b": 2}', "not valid JSON at line 2"),
        ("a.toml", "k = 1\nb = ", "not valid TOML at line 2"),
        ("a.yaml", "k: 1\n b: [", "not valid YAML at line 2"),
        ("a.xml", "<k>\n</b>", "not valid XML at line 2"),
        ("a.xml", '<!DOCTYPE k [<!ENTITY e "x">]><k/>', "declares an XML entity"),
        ("a.json", "[" * 200 + '"k"', "nested more than"),
        ("a.yaml", LAUGHS, "expands to over"),
    ],
)
def test_a_file_that_cannot_be_read_never_passes(path, text, message):
    with pytest.raises(CheckError, match=message):
        places(forbid(key="**.k"), new(path, text))


@pytest.mark.parametrize(
    "bad", ['"a": {"b": 1}', '{"a": {"b": 1}}', "a:\n  b: 1", "[a]\nb = 1", '<a b="1"/>']
)
def test_an_example_may_be_in_any_format(bad):
    assert check_problems(parsed({**forbid(key="a.b"), "bad": bad, "good": "a: {c: 1}"})) == []


def plain(nodes):
    def value(node):
        return plain(node.children) if node.text is None else node.text

    return {node.key: value(node) for node in nodes}


def as_text(value):
    if isinstance(value, str):
        return value
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: as_text(item) for key, item in pairs}


def random_value(pick, depth):
    def word():
        return "".join(pick.choices("ab .#\"'\\/[]{},:=é\n", k=pick.randrange(1, 5)))

    kind = pick.randrange(3) if depth else 1
    if depth > 3 or kind == 0:
        return word()
    items = [random_value(pick, depth + 1) for _ in range(pick.randrange(4))]
    return {word(): item for item in items} if kind == 1 else items


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def test_the_readers_agree_with_the_standard_parsers():
    pick = random.Random(1)
    for _ in range(150):
        value = random_value(pick, 0)
        toml = "".join(f"{json.dumps(key)} = {as_toml(item)}\n" for key, item in value.items())
        assert tomllib.loads(toml) == value
        texts = {"json": json.dumps(value, indent=1), "yaml": yaml.safe_dump(value), "toml": toml}
        for name, text in texts.items():
            assert plain(parse_data(name, text)) == as_text(value), text


def test_damaged_files_raise_nothing_but_a_parse_error():
    pick = random.Random(2)
    for name, text in zip(DATA_FORMATS, FILES.values(), strict=True):
        for _ in range(300):
            start, length = pick.randrange(len(text)), pick.randrange(6)
            damaged = text[:start] + pick.choice("[]{}\"'*&<>=.,:#\n\0") + text[start + length :]
            with suppress(ParseError):
                assert isinstance(parse_data(name, damaged), list)


def test_a_range_stands_for_one_letter():
    examples = {"bad": "a: {Health: 1}", "good": "a: {baseHealth: 1}"}
    assert check_problems(parsed({**forbid(key="a.[A-Z]*"), **examples})) == []
