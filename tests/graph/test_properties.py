"""Seeded random repositories and edits, and text that is nearly code."""

import json
import random

import pytest

from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.graph import sources
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.search import ordered
from actual_rules.model.diffs import FileChange
from actual_rules.system.file_tree import DiskTree
from tests.graph.support import graph_of

FOLDERS = ("", "a/", "b/", "a/src/", "a/src/b/")
STATEMENTS = {
    "ts": ("import './{0}'", "import '../{0}/{1}'", "import type T from '@/{0}'", "import '{0}'"),
    "py": ("import {0}.{1}", "from . import {0}", "from ..{0} import {1}", "import {0}"),
    "go": ('import "m/{0}"', 'import "m/{0}/src"'),
    "rs": ("mod {0};", "use crate::{0}::{1};", "fn f() {{ {0}::{1}::g() }}", "use super::{0};"),
    "java": ("package {0};", "import {0}.*;", "class {2} {{ {3} x; }}", "import {0}.{2};"),
    "cs": ("namespace {2};", "global using {2};", "class {2} {{ {3} x; }}", "using {2};"),
}
MANIFESTS = {
    "tsconfig.json": ('{{"compilerOptions": {{"paths": {{"@/*": ["{0}/*"]}}}}}}', "{{"),
    "package.json": ('{{"name": "{0}", "main": "{1}.js"}}',),
    "go.mod": ("module m", "module {0}"),
    "Cargo.toml": ('[package]\nname = "{0}"',),
    "pyproject.toml": ('[project]\ndependencies = ["{0}"]',),
    "p.csproj": ('<ProjectReference Include="../{0}/p.csproj"/>',),
}


def random_file(rng):
    def filled(template):
        return template.format(*rng.choices("ab", k=2), *rng.choices("AB", k=2))

    if rng.random() < 0.2:
        name = rng.choice(list(MANIFESTS))
        return rng.choice(FOLDERS) + name, filled(rng.choice(MANIFESTS[name]))
    ending = rng.choice(list(STATEMENTS))
    stem = rng.choice(("a", "b", {"py": "__init__", "rs": "lib", "ts": "index"}.get(ending, "c")))
    lines = map(filled, rng.choices(STATEMENTS[ending], k=3))
    return f"{rng.choice(FOLDERS)}{stem}.{ending}", "\n".join(lines)


def edited(rng, files):
    """Some files are added, rewritten, removed or moved."""
    files = files | dict(random_file(rng) for _ in range(rng.randrange(4)))
    for path in rng.sample(sorted(files), rng.randrange(3)):
        text = files.pop(path)
        if rng.random() < 0.5:
            files[rng.choice(FOLDERS) + path.rpartition("/")[2]] = text
    return files


def everything(graph):
    return list(graph.edges()), [graph.dependencies(path) for path in graph.paths]


@pytest.mark.parametrize("seed", range(6))
def test_an_incremental_graph_equals_a_fresh_one_after_any_edits(repo, seed, monkeypatch):
    monkeypatch.setattr(sources, "_WORTH_SAVING", 1)
    rng, old = random.Random(seed), {}
    new = dict(random_file(rng) for _ in range(70))
    for _ in range(12):
        repo.write({path: text for path, text in new.items() if old.get(path) != text})
        for path in old.keys() - new.keys():
            (repo.root / path).unlink()
        disk = DiskTree(str(repo.root), sorted(new).copy)
        fresh = everything(graph_of(new))
        assert fresh[0] and everything(ImportGraph(disk)) == fresh
        changed = (path for path in {*old, *new} if old.get(path) != new.get(path))
        files = (
            FileChange(p if p in old else None, p if p in new else None, old.get(p), new.get(p))
            for p in changed
        )
        change = TreeChange(list(map(Revision, files)), disk)
        assert everything(ImportGraph(change.before)) == everything(graph_of(old))
        assert everything(ImportGraph(change.after)) == fresh
        old, new = new, edited(rng, new)


WORDS = (
    *("import", "from", "export", "require", "use", "mod", "using", "namespace", "package"),
    *("class", "type", "as", "self", "super", "crate", "static", "global", "fun", "path", "é"),
    *("a", "A", "b", " ", " ", "\n", "\0", "::", "..", "//", "/*", "*/", "${", '"""', "r#"),
    *"{}()[]<>\"'`\\/.,;:*#=@!?~$",
)
KEYS = (
    *("compilerOptions", "paths", "baseUrl", "extends", "references", "path", "include", "name"),
    *("exports", "imports", "main", "dependencies", "rootDirs", "outDir", "*", ".", "./*", "#*"),
    *("package", "lib", "bin", "workspace", "target", "tool", "poetry", "packages", "project", "a"),
)
PLACES = ("a", "", ".", "..", "/etc", "./a", "../../a", "*", "./*", "\0", "file:.", "#a", "a/a")


def random_value(rng, depth=0):
    if depth > 3 or (depth and rng.random() < 0.4):
        return rng.choice((*PLACES, 1, True))
    if depth and rng.random() < 0.3:
        return [random_value(rng, depth + 1) for _ in range(2)]
    return {key: random_value(rng, depth + 1) for key in rng.sample(KEYS, 7 - depth)}


def as_toml(data):
    return "\n".join(
        f'"{key}" = {json.dumps(value, separators=(",", "="))}' for key, value in data.items()
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_text_or_manifest_makes_a_resolver_fail_or_leave_the_repository(seed):
    rng = random.Random(seed)
    for _ in range(25):
        files = dict(random_file(rng) for _ in range(30))
        for folder in rng.sample(FOLDERS, 2):
            for ending in (*STATEMENTS, "kt", "vue", "csproj", "ipynb", "mod"):
                noise = "".join(rng.choices(WORDS, k=60))
                statement = rng.choice(STATEMENTS.get(ending, ("",))).format(
                    *rng.choices(PLACES, k=4)
                )
                files[f"{folder}go.{ending}"] = f"{statement}\n{noise}"
            files |= {
                folder + name: random_value(rng) for name in ("tsconfig.json", "package.json")
            }
            for name in ("Cargo.toml", "pyproject.toml"):
                files[folder + name] = as_toml(random_value(rng))
        graph = graph_of(files)
        for path in graph.paths:
            for each in graph.dependencies(path):
                assert set(each.files) <= files.keys()
                assert 1 <= each.found.line <= files[path].count("\n") + 1
                list(graph.other_names(path, each, loosely=True))


@pytest.mark.parametrize("seed", range(5))
def test_an_order_points_no_edge_backwards_unless_there_is_a_cycle(seed):
    rng = random.Random(seed)
    nodes = rng.sample("abcdefghijkl", 12)
    weights = {
        node: {later: rng.randint(1, 9) for later in nodes[n + 1 :] if rng.random() < 0.3}
        for n, node in enumerate(nodes)
    }
    order = ordered(weights)
    assert sorted(order) == sorted(nodes)
    assert all(order.index(a) < order.index(b) for a in weights for b in weights[a])
