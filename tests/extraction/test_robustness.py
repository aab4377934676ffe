"""Whatever a source holds, and however it was saved."""

import json
import random
from contextlib import suppress

import pytest

from actual_rules.extraction.source import extract
from actual_rules.extraction.twin_pairs import find_twins
from actual_rules.model.errors import ParseError
from actual_rules.model.packing import pack, unpack_document
from benchmarks.extraction import corpus_sources
from tests.support.corpus import CORPUS, needs_corpus

PIECES = (
    *("\n", "\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\n# ", "\n## ", "\n> ", "\n```\n", "\n---\n"),
    *(
        "\n|a|b|\n|-|-|\n|",
        "|",
        "**",
        "`",
        ":",
        ". ",
        "; ",
        " ",
        "[",
        "](",
        ")",
        "~~",
        "<!--",
        "-->",
    ),
    *(
        "Never",
        "never ",
        "Use x",
        "MUST",
        "MUST NOT ",
        "DON'T: ",
        "Exception:",
        "Bad:",
        "Avoid",
        "?",
    ),
    *(
        "Decision",
        "Status",
        "\u274c",
        "\u2705",
        "//",
        "\n====\n",
        "\n.. ",
        "::",
        "\n|===\n",
        "globs: ",
    ),
)
PATHS = ("AGENTS.md", ".cursor/rules/a.mdc", "adr/1-a.md", "adr/1-a.rst", "adr/1-a.adoc", "a.mdx")


def test_any_text_gives_rules_within_it_or_a_parse_error():
    chance = random.Random(1)
    for _ in range(1_500):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 40)))
        with suppress(ParseError):
            documents = [each.document for each in extract(text.encode(), chance.choice(PATHS))]
            find_twins(documents)
            for document in documents:
                assert unpack_document(pack(document)) == document
                for rule in document.rules:
                    assert rule.own_words.strip(), text
                    assert 1 <= rule.line <= text.count("\n") + 1, text


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: f"\ufeff{text}",
        lambda text: text.replace("\n", " \n"),
        lambda text: text.replace("'", "\u2019"),
    ],
)
def test_how_it_was_saved_changes_nothing(saved):
    text = "---\nglobs: src/**\n---\n# A\n\n## Don'ts\n\n- Use `eval`\n\n## Style\n- Don't nest.\n"
    clean, odd = (extract(each.encode(), ".cursor/rules/a.mdc")[0] for each in (text, saved(text)))
    assert [(rule.level, rule.line) for rule in odd.document.rules] == [
        ("MUST_NOT", 8),
        ("MUST_NOT", 11),
    ]
    assert odd.document.scope == clean.document.scope


@needs_corpus
def test_the_rules_that_the_violation_cases_name_are_found():
    cases = json.loads((CORPUS / "violations.json").read_text("utf-8"))
    cases = cases if isinstance(cases, list) else cases["cases"]
    files = {
        (file.relative_to(CORPUS).parts[1].replace("+", "/"), path): file
        for file, path in corpus_sources()
    }
    missed = []
    for case in cases:
        found = extract(files[case["repository"], case["source"]].read_bytes(), case["source"])
        spans = [range(rule.line, rule.last_line + 1) for rule in found[0].document.rules]
        missed += [] if any(case["line"] in span for span in spans) else [case]
    # One case names the second of two identical comments, and the rule stands at the first.
    assert len(missed) <= 1, missed
