"""Whatever a draft holds, the document reads back as the draft says."""

from hypothesis import example, given
from hypothesis import strategies as st

from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.writer import write_document
from actual_rules.model.records import LEVEL_RANK, CodeBlock
from actual_rules.model.text import one_line, printable
from actual_rules.parsing.document import parse_document

PIECES = [
    *("\n", "\n\n", "\r", " ", "    ", "#", "# ", "### ", "Rules", "Checks", "Verify", ":", "- "),
    *("```", "~~~", "---", "**", "**R-1** MUST: x", "**Accept when:**", "1. ", "NOT", "word"),
    *("<enforcement>", "</enforcement>", "<!--", "-->", "{{ x }}", "\x1b", "\u2028", "é", '"'),
]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
worded = texts.filter(str.strip)
rules = st.builds(DraftRule, st.sampled_from(list(LEVEL_RANK)), worded, st.none() | texts)


def read_back(draft):
    return parse_document(write_document(draft, "money").encode(), ".actual/rules/money.md")


@given(worded, texts, st.lists(rules, max_size=3), texts, texts)
@example("Money", "", [], "", "**R-1** MUST: x")
def test_any_text_stays_text(title, lead, rules, notes, more):
    verify = (CodeBlock("bash", more, 0),)
    draft = DocumentDraft(title, tuple(rules), lead, notes=notes, verify=verify, enforcement=more)
    document = read_back(draft._replace(accept_when=(more,)))
    assert document.warnings == ()
    assert document.title == printable(one_line(title))
    assert document.lead.removeprefix("\\") == printable(one_line(lead))
    assert [(rule.level, rule.statement) for rule in document.rules] == [
        (rule.level, printable(one_line(rule.statement))) for rule in rules
    ]
    assert len({rule.id for rule in document.rules}) == len(rules)
    assert (len(document.verify), document.checks) == (1, ())
    assert document.is_reference == (not rules)


def test_header_scope_and_checks():
    check = {"rule": "R-MONEY-001", "forbid": {"text": "float\\("}, "bad": "```\nfloat(x)\n"}
    draft = DocumentDraft(
        "Money",
        (DraftRule("MUST_NOT", "Use floats."),),
        root="billing",
        paths=("*.py", "!gen/**"),
        status="draft",
        adr_id="0010",
        moved_from="a.md",
        checks=(check,),
    )
    document = read_back(draft)
    assert (document.adr_id, document.status, document.moved_from) == ("0010", "draft", "a.md")
    assert document.scope.covers("billing/a/b.py")
    assert not document.scope.covers("billing/gen/b.py")
    assert [(each.pattern, each.bad) for each in document.checks] == [("float\\(", check["bad"])]
    assert document.warnings == ()


def test_notes_keep_their_markdown_below_the_sections():
    text = write_document(
        DocumentDraft("Money", notes="## Why\n\n```sh\n# sum\n```\n\n## Rules\n"), "m"
    )
    assert text.endswith("### Notes\n\n#### Why\n\n```sh\n# sum\n```\n\n#### Rules (notes)\n")
