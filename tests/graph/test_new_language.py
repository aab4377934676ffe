"""One new file adds a language, for checks, the drawing and adr-bot alike."""

import sys

import pytest

from actual_rules import adopt, load
from actual_rules.graph import languages
from tests.checks.support import forbid
from tests.graph.support import governed, places

LUA = """
import re

from actual_rules.graph.imports import Dependency, Import, Lines, Outline
from actual_rules.graph.languages import Language, Resolver


def read(path, text):
    lines = Lines(text)
    found = re.finditer(r'require "([\\w.]+)"', text)
    return Outline([Import(match[1], *lines.of(match)) for match in found])


class LuaResolver(Resolver):
    def resolve(self, path, imports):
        for found in imports:
            files = {found.module.replace(".", "/") + ".lua"} & self.sources.files
            yield Dependency(found, found.module, found.module, tuple(files))


LANGUAGE = Language("lua", ".", 'require "{}"', read, LuaResolver)
"""


@pytest.fixture(autouse=True)
def lua(tmp_path, monkeypatch):
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/lua.py").write_text(LUA)
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(tmp_path / "languages")])
    languages.readable_names.cache_clear()
    languages._modules_by_ending.cache_clear()
    yield
    languages.readable_names.cache_clear()
    languages._modules_by_ending.cache_clear()
    sys.modules.pop(f"{languages.__name__}.lua", None)


def test_a_check_and_the_drawing_read_it(repo):
    governed(repo, forbid(import_="store", language="lua"), {"store/rows.lua": ""})
    assert places(repo, {"web/page.lua": '\nrequire "store.rows"'}) == ["web/page.lua:2"]
    assert repo.run("graph", "--json").json["violations"][0]["to"] == "store/rows.lua"


def test_adr_bot_mines_a_convention_in_it_that_the_gate_then_enforces(repo):
    for number in range(6):
        repo.write({f"store/m{number}.lua": "", f"web/m{number}.lua": 'require "store.m0"'})
    adopt(load(repo.root), review=lambda proposals: {each.key: True for each in proposals})
    repo.commit()
    assert places(repo, {"store/m1.lua": 'require "web.m0"'}) == ["store/m1.lua:1"]
