import json
import random

import pytest

from actual_rules.parsing.scripts import may_hold, script_of


def code_lines(path, text):
    script = script_of(path, text)
    lines = enumerate(script.text.split("\n"), 1)
    return {script.file_line(number): line.strip(" ;") for number, line in lines if line.strip(";")}


def notebook(*cells, language="python", indent=1):
    listed = [{"cell_type": kind, "source": source} for kind, source in cells]
    metadata = {"kernelspec": {"language": language}}
    return json.dumps({"cells": listed, "metadata": metadata}, indent=indent)


def test_a_component_keeps_its_scripts_on_their_lines():
    text = (
        "<!-- <script>old()</script> -->\n<p>text()</p>\n"
        '<script setup lang="ts" generic="T extends Map<K, V>">\nfirst()\n</script>\n'
        '<script type="application/ld+json">{"a": 1}</script>\n<script src="a.js" />\n'
        "<script>second()</script>\n"
    )
    assert code_lines("A.vue", text) == {4: "first()", 8: "second()"}
    assert script_of("A.vue", text).language == "typescript"
    assert script_of("A.svelte", "<script>a()</script>").language == "javascript"


def test_astro_has_front_matter_as_well():
    text = "---\nfirst()\n---\n<p>---</p>\n<script>\nsecond()\n</script>\n"
    assert code_lines("a.astro", text) == {2: "first()", 6: "second()"}


def test_a_notebook_gives_its_code_cells_at_their_lines_in_the_file():
    text = notebook(
        ("markdown", ["prose()"]),
        ("code", ["%pip install a\n", 'first("a: \\"b")\n']),
        ("code", ["%%bash\n", "shell()"]),
        ("code", "second()"),
    )
    found = code_lines("a.ipynb", text)
    assert list(found.values()) == ["pass", 'first("a: \\"b")', "second()"]
    lines = text.split("\n")
    assert all(code[:5] in lines[at - 1] for at, code in found.items() if code != "pass")


def test_a_notebook_on_one_line_and_one_in_another_language():
    script = script_of("a.ipynb", notebook(("code", "a()\nb()"), indent=None))
    assert (script.text, script.file_line(2)) == ("a()\nb()", 1)
    assert script_of("a.ipynb", notebook(("code", "a()"), language="R")) is None


@pytest.mark.parametrize("text", ["{", "[]", '{"cells": [1]}', '{"cells": 1}', "[" * 100_000])
def test_a_broken_notebook_is_refused(text):
    with pytest.raises(ValueError, match="not a valid notebook"):
        script_of("a.ipynb", text)


@pytest.mark.parametrize(
    ("first_line", "language"),
    [
        ("#!/usr/bin/env python3.12", "python"),
        ("#!/usr/bin/env -S uv run --script", "python"),
        ("#!/usr/bin/env -S npx tsx", "typescript"),
        ("#! /bin/bash -e", "shell"),
        ("#!/usr/bin/awk -f", None),
        ("python", None),
    ],
)
def test_a_shebang_names_the_language(first_line, language):
    script = script_of("bin/tool", f"{first_line}\nrun()\n")
    assert (script and script.language) == language


def test_a_name_tells_which_languages_a_file_may_hold():
    assert all(may_hold(path, "python") for path in ("a.py", "a.ipynb", "bin/tool"))
    assert not any(may_hold(path, "python") for path in ("a.vue", "a.txt"))


def test_damaged_components_never_move_a_line():
    pieces = ["<script>", "</script>", "<!--", "-->", "\n", "---\n", '"', "<script ", ">", "a"]
    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=12))
        lines = text.split("\n")
        for number, code in code_lines("a.astro", text).items():
            assert all(part in lines[number - 1] for part in code.split(";"))
