import re

import pytest

from actual_rules.model.errors import ParseError
from actual_rules.parsing.body.sections import parse_body
from actual_rules.parsing.document import parse_document
from tests.support.corpus import needs_corpus, sets_of

FULL = """\
# Keep Money Exact: Invoice Totals

These rules are ALWAYS ACTIVE for
invoice arithmetic.

### Rules

- **R-1** MUST: Hold amounts as cents.
- **R-2** SHOULD NOT: Round early.

### Verify

```bash
# not a heading
grep -rn "float(" billing/
```

**Accept when:**
- No amount is a float.
- Totals add up.

<enforcement>Reviewers reject
floats.</enforcement>"""


def parse(text):
    return parse_document(text if isinstance(text, bytes) else text.encode(), "r/doc.md")


def rules_of(section):
    document = parse(f"# T\n\n### Rules\n\n{section}")
    assert document.warnings == ()
    return [(rule.id, rule.level, rule.statement) for rule in document.rules]


def test_every_part_is_read_with_its_line():
    document = parse(FULL)
    assert (document.slug, document.decision_title) == ("doc", "Keep Money Exact")
    assert document.lead == "These rules are ALWAYS ACTIVE for invoice arithmetic."
    assert tuple(rule[:4] for rule in document.rules) == (
        ("R-1", "MUST", "Hold amounts as cents.", 8),
        ("R-2", "SHOULD_NOT", "Round early.", 9),
    )
    assert document.verify == (("bash", '# not a heading\ngrep -rn "float(" billing/', 13),)
    assert document.accept_when == ("No amount is a float.", "Totals add up.")
    assert document.enforcement == "Reviewers reject\nfloats."
    assert document.warnings == ()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: f"\ufeff{text}",
        lambda text: f"{text}\n\n\n",
        lambda text: text.replace("### Rules", "## RULES:").replace("MUST", "must"),
        lambda text: text.replace("### Rules", "**Rules**"),
        lambda text: text.replace("- **", "    * **"),
        lambda text: text.replace("** ", "**\u00a0"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save):
    assert parse(save(FULL))._replace(digest="") == parse(FULL)._replace(digest="")


@pytest.mark.parametrize(
    ("written", "level", "statement"),
    [
        ("MUST_NOT: x", "MUST_NOT", "x"),
        ("shall not x", "MUST_NOT", "x"),
        ("MUST NOT apply to: x", "MUST_NOT", "apply to: x"),
        ("MUST notify x", "MUST", "notify x"),
        ("MUST: not x", "MUST", "not x"),
        ("REQUIRED: x", "MUST", "x"),
        ("NOT RECOMMENDED: x", "SHOULD_NOT", "x"),
        ("Optional x", "MAY", "x"),
        ("**MUST NOT**: x", "MUST_NOT", "x"),
        ("MUST: **Always** x", "MUST", "**Always** x"),
    ],
)
def test_levels(written, level, statement):
    assert rules_of(f"- **R-1** {written}") == [("R-1", level, statement)]


@pytest.mark.parametrize(
    "section",
    [
        "1. **A** MUST: one\n2. **B** MAY: two",
        "**A** MUST: one\n**B** MAY: two",
        "+ **A:** MUST: one\n\n\n+ **B**: MAY two",
        "- **A** MUST: one\n  - **B** MAY: two",
        "- Group\n  - **A** MUST: one\n  - **B** MAY: two",
        "- **A** MUST: one\n\n#### More\n\nSome prose.\n\n- **B** MAY: two",
        "**First**\n\n- **A** MUST: one\n\n**Second**\n- **B** MAY: two",
        "- **A** MUST: one\n**Second**\n- **B** MAY: two",
        "**First**\n**A** MUST: one\n**B** MAY: two",
        "- **A** MUST: one\n<!--\n- **X** MUST: off\n-->\n- **B** MAY: two",
        "- **A** MUST: one\n- **B** MAY: two\n**Accept when:**\n- fine",
        "- **A** MUST: one\n- **B** MAY: two\n---\n",
        "- **A** MUST: one\n<enforcement>\n# x\n</enforcement>\n### Rules\n- **B** MAY: two",
        "- **A** MUST: one\n\n```\n- **X** MUST: an example\n```\n\n- **B** MAY: two",
    ],
)
def test_ways_of_listing_rules(section):
    assert rules_of(section) == [("A", "MUST", "one"), ("B", "MAY", "two")]


@pytest.mark.parametrize(
    ("section", "statement"),
    [
        ("- **A** MUST: one\n  two\nthree", "one two three"),
        ("- **A** MUST: use:\n  - a\n  - b\n    1. c", "use: a; b; c"),
        ("- **A** MUST:\n  - a\n  - b", "a; b"),
        ("- **A** MUST: one.\n\n  Second paragraph.", "one. Second paragraph."),
        ("- **A** MUST: call\n  ```py\n  f(x)\n  ```", "call `f(x)`"),
        ("**A** MUST: use:\n- a\n- b", "use: a; b"),
        (
            "- **A** MUST: go through\n  **the gateway**\n  always",
            "go through **the gateway** always",
        ),
        ("- **A** MUST: note that\n  **it** may fail", "note that **it** may fail"),
        (
            "- **A** MUST: set:\n  - **name** required\n  - **age** optional",
            "set: **name** required; **age** optional",
        ),
    ],
)
def test_a_rule_is_read_whole(section, statement):
    assert rules_of(section) == [("A", "MUST", statement)]


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("- **R-2** MUSST: x", "unknown_level", 3),
        ("- **R-2** MUSTN'T x", "unknown_level", 3),
        ("**R-2** MUSST: x", "unknown_level", 3),
        ("  - **R-2** MUSST: x", "unknown_level", 3),
        ("- **R-2** MUST:", "empty_statement", 3),
        ("- R-2 MUST: x", "malformed_rule", 3),
        ("\nSome prose.", "ignored_text", 4),
        ("### Notes\n- **R-2** MUST: x", "rule_outside_section", 4),
        ("### Verify\n- **R-2** MUST: x", "rule_outside_section", 4),
        ("### Verify\n```\nx", "unterminated_fence", 4),
        ("<enforcement>\nx", "unterminated_enforcement", 3),
        ("### Checks\n```yaml\n- rule: R-9\n  forbid: {text: x}\n```", "bad_check", 5),
        ("### Checks\n```yaml\n- rule: R-1\n  forbid: {txt: x}\n```", "bad_check", 6),
    ],
)
def test_nothing_is_dropped_silently(text, kind, line):
    document = parse(f"### Rules\n- **R-1** MUST: kept\n{text}\n")
    assert [rule.statement for rule in document.rules] == ["kept"]
    assert [(warning.kind, warning.line) for warning in document.warnings] == [(kind, line)]


@pytest.mark.parametrize(
    ("data", "kind", "line"),
    [
        (b" \n\n", "empty", 1),
        (b"# T\n\ncaf\xe9", "not_utf8", 3),
        ("# T".encode("utf-16"), "not_utf8", 1),
        (b"# T\n- **A** MUST: x", "missing_rules_section", 1),
        (b"# T\n### Rules\n", "no_rules", 2),
        (b"# T\n```\n### Rules\n- **A** MUST: x", "unterminated_fence", 2),
        (b"### Rules\n" + b"- " * 200 + b"x", "too_large", 2),
    ],
)
def test_files_that_govern_nothing(data, kind, line):
    with pytest.raises(ParseError) as raised:
        parse(data)
    assert (raised.value.kind, raised.value.line) == (kind, line)


@needs_corpus
@pytest.mark.parametrize("folder", sets_of("actual"))
def test_every_real_rule_is_read_whole(folder):
    for path in (folder / "rules").iterdir():
        section = path.read_text().partition("### Rules\n")[2].partition("\n#")[0]
        written = [
            re.split(r"\*\* |: ", line[4:], maxsplit=2) for line in section.split("\n") if line
        ]
        expected = [
            (name, level.replace(" ", "_"), " ".join(text.split())) for name, level, text in written
        ]
        document = parse(path.read_bytes())
        assert [rule[:3] for rule in document.rules] == expected
        assert document.warnings == ()


@pytest.mark.parametrize("bullet", ["-", "-\xa0", "\u2022 ", "\u2022\t", "\u2013 "])
def test_an_odd_bullet_does_not_join_a_rule_to_the_one_above(bullet):
    odd = parse_document(FULL.replace("- **R-2", f"{bullet}**R-2").encode(), "a.md")
    assert odd.rules == parse_document(FULL.encode(), "a.md").rules


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("MUST NOT: Log tokens.", "MUST NOT: Log tokens."),
        ("MUST NOT: Never log tokens.", "MUST: Never log tokens."),
        ("SHOULD NOT: Tests should not sleep.", "SHOULD: Tests should not sleep."),
        ("MUST NOT: Merge code that must not ship.", "MUST NOT: Merge code that must not ship."),
        ("MUST NOT: Use `never`.", "MUST NOT: Use `never`."),
    ],
)
def test_a_level_never_doubles_a_ban(written, said):
    (rule,) = parse_body(f"### Rules\n\n- **R-1** {written}\n").rules
    assert rule.wording == said


def test_a_rule_keeps_its_headings_subject_and_examples():
    text = (
        "# Style\n\n### Rules\n\n- **R-1** MUST NOT: Run `git push --force`.\n\n#### Python\n\n"
        "- **R-2** MUST NOT: Print.\n\n  ```py\n  # Bad\n  print(1)\n  ```\n"
    )
    push, prints = parse_body(text).rules
    assert (push.about, prints.about, prints.languages) == ("commands", "code", ("python",))
    assert (prints.headings, prints.examples) == (
        ("Style", "Python"),
        ((False, "python", "print(1)"),),
    )
