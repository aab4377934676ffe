import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from actual_rules.model.errors import ParseError
from actual_rules.model.managed import END, SIGNATURE, START
from actual_rules.renderers.escaping import escape_markdown
from actual_rules.renderers.merge import with_block, without_block


def block(text):
    return f"{START}\n{SIGNATURE} -->\n{text}\n{END}"


PIECES = [
    "Ask first.",
    "\n",
    "\r\n",
    "```",
    "~~~",
    " ",
    "\ufeff",
    "\udce9",
    "<!-- other:start -->",
    f"see {START}",
]
people_text = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(people_text)
def test_adding_updating_and_removing_a_block_changes_no_other_byte(text):
    first = with_block(text, block("one")).text
    second = with_block(first, block("two")).text
    assert first.startswith(text)
    assert second == first.replace("one", "two")
    assert without_block(second) == text


def test_a_block_stays_where_it_was_moved():
    assert with_block(f"a\n{block('1')}\nb", block("2")).text == f"a\n{block('2')}\nb"


def test_markers_quoted_in_a_fence_are_prose():
    text = f"```\n{START}\nan example\n{END}\n```\n"
    assert with_block(text, block("1")).text == f"{text}\n{block('1')}\n"


def test_two_blocks_from_a_git_merge_become_one():
    assert with_block(f"{block('1')}\na\n{block('2')}\n", block("3")).text == f"{block('3')}\na\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"a\n{START}\nNever drop tables.\n", 2),
        (f"a\n\n{END}\n", 3),
        (f"{START}\nx\n{block('1')}\n", 1),
    ],
)
def test_half_a_pair_is_refused(text, line):
    with pytest.raises(ParseError) as raised:
        with_block(text, block("1"))
    assert raised.value.line == line


@given(
    st.lists(
        st.sampled_from(["@", "a/b", "`", "``", " ", "\\", "*", "\n", "(", ".", START, END]),
        max_size=12,
    )
)
def test_rule_text_can_forge_no_marker_and_import_no_file(pieces):
    line = f"- **R** MUST: {escape_markdown(''.join(pieces))}"
    assert "\n" not in line
    assert START not in line
    assert END not in line
    for token in MarkdownIt().parseInline(line)[0].children:
        assert token.type != "html_inline"
        if token.type == "text":
            assert not any(word.startswith("@") for word in token.content.split())


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("Use @types/node.", "Use `@types/node`."),
        ("Use `@types/node` and `<!-- x -->`.", "Use `@types/node` and `<!-- x -->`."),
        ("Write to ops@acme.com", "Write to ops@acme.com"),
    ],
)
def test_ordinary_text_stays_readable(text, safe):
    assert escape_markdown(text) == safe
