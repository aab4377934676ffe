"""Graphs of files that are given as text, and repositories with one architecture rule."""

import json

from actual_rules.graph.graph import ImportGraph
from actual_rules.system.file_tree import FileTree
from tests.checks.support import checks_section


def graph_of(files):
    """A value may be text, bytes, or data to be written as JSON."""
    texts = {p: json.dumps(each) if isinstance(each, dict) else each for p, each in files.items()}
    data = {path: each.encode() if isinstance(each, str) else each for path, each in texts.items()}
    return ImportGraph(FileTree(data))


def resolved(files, path, text):
    """What one more file imports: the files, with `?` for an import that is missing."""
    dependencies = graph_of(files | {path: text}).dependencies(path)
    found = (file for each in dependencies for file in (["?"] if each.is_missing else each.files))
    return " ".join(dict.fromkeys(found))


def empty(paths):
    return dict.fromkeys(paths.split(), "")


def importing(*names):
    return "".join(f"import x from '{name}'\n" for name in names)


def governed(repo, entry, files, paths=("**",)):
    repo.rule("shape", "Shape", "MUST: Keep the shape.", more=checks_section(entry), paths=paths)
    repo.write(files)
    repo.commit()


def faults(repo, files=None, *options):
    """Write the files, and return each finding of the gate as `path:line reason`."""
    repo.write(files or {})
    result = repo.run("impl-check", "--no-judge", "--strict", "--json", *options)
    found = [
        f"{each['path']}:{each['line']} {each['reason']}"
        for verdict in result.json["verdicts"]
        for each in verdict.get("findings", ())
    ]
    assert result.code == (1 if found else 0), result.out + result.err
    return found


def places(repo, files=None, *options):
    return [each.split()[0] for each in faults(repo, files, *options)]
