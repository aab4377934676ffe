"""Hints: reading them as people save them, what they select, going stale, and writing them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules import ActualError, ask, load, select
from actual_rules.model.errors import ParseError
from actual_rules.selectors.hints.reading import MAX_BYTES, MAX_WORDS, key_of, parse_hints
from actual_rules.selectors.hints.writing import HintAnswer, hint_requests, plan_hints
from actual_rules.system.changes import Change
from tests.selection.support import add_headerless, selection, slugs
from tests.support.repo import Link

FILE = ".actual/hints.yaml"
HINTS = """\
version: 1
decisions:
  "Hold Money in Cents":
    paths: ["ledger/**"]
    words: [refund, credit note, VAT]
"""
PLAN = "Show the refund on the credit note"


@pytest.fixture
def shop(repo):
    add_headerless(
        repo, "money", "Hold Money in Cents: Types", "amounts", "MUST: Use Python integers."
    )
    add_headerless(repo, "logs", "Log as JSON", "all logging", "MUST: Emit one object a line.")
    repo.write({"ledger/post.py": "total = integers(amounts)", "web/home.py": ""})
    return repo


def findings(repo):
    found = repo.run("rules", "validate", "--json").json["findings"]
    return [(each["kind"], each["line"]) for each in found if each["path"] == FILE]


def written(repo, *answers):
    rules = load(repo.root)
    planned = plan_hints(rules, [HintAnswer(decision=d, paths=p, words=w) for d, p, w in answers])
    rules.tree.apply([planned.change])
    return planned


def test_a_hint_finds_what_the_decisions_own_words_do_not(shop):
    assert slugs(shop, PLAN) == slugs(shop, "--file", "ledger/new.py") == []
    shop.write({FILE: HINTS})
    assert slugs(shop, PLAN) == slugs(shop, "--file", "ledger/new.py") == ["money"]
    assert slugs(shop, "Tidy ledger/post.py") == ["money"]
    assert "`credit note`" in selection(shop, PLAN)["selected"][0]["reason"]
    assert "Python integers" in shop.run("rules", "brief", "--file", "ledger/new.py").out


def test_a_hint_is_evidence_and_never_a_scope(shop):
    shop.write({FILE: HINTS})
    assert slugs(shop, "--file", "ledger/logo.png") == []
    assert slugs(shop, "--file", "ledger/new.py", "--min-score", "5") == []
    assert slugs(shop, "Give credit to the authors in a note of thanks") == []
    shop.rule("money", "Hold Money in Cents", "MUST: Use integers.", paths=["web/**"])
    assert slugs(shop, "--file", "ledger/new.py") == slugs(shop, PLAN) == []


@pytest.mark.parametrize("hint", ["paths: [ledger/**]", "words: [refund]", ""])
def test_half_a_hint_loses_nothing(shop, hint):
    def score():
        return select(load(shop.root), "Hold amounts in cents").matches[0].score

    before = score()
    shop.write({FILE: f"decisions:\n  Hold Money in Cents:\n    {hint}\n"})
    assert score() >= before


def test_a_gate_can_select_by_the_hints_of_an_earlier_version(shop):
    earlier = load(shop.root).with_changes([Change(FILE, None, HINTS.encode())])
    assert earlier.states_rules(FILE)
    assert [match.document.slug for match in select(earlier, PLAN).matches] == ["money"]


def test_the_advisor_uses_hints(shop):
    assert not ask(load(shop.root), "How do we handle a credit note?").findings
    shop.write({FILE: HINTS})
    (finding,) = ask(load(shop.root), "How do we handle a credit note?").findings
    assert finding.subject.title.startswith("Hold Money in Cents")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + HINTS.replace("\n", "\r\n"),
        "# Hints\n\n---\n" + HINTS.replace("\n", "  \n\n"),
        HINTS.replace("version: 1\n", ""),
        HINTS.replace("paths", "Paths").replace("decisions", "Decisions"),
        HINTS.replace("Hold Money in Cents", "hold  `money` in cents."),
        HINTS.replace("Hold Money in Cents", "Hold Money in Cents: Types"),
        HINTS.replace("Hold Money in Cents", "money"),
        HINTS.replace('["ledger/**"]', "./ledger/").replace("[", "").replace("]", ""),
        HINTS.replace('["ledger/**"]', "\n    - ledger\\*.py\n    - '!ledger/old.py'"),
        json.dumps({"decisions": {"money": {"paths": "ledger", "words": "refund\ncredit note"}}}),
    ],
)
def test_hints_are_read_as_people_save_them(shop, text):
    shop.write({FILE: text})
    assert slugs(shop, PLAN) == slugs(shop, "--file", "ledger/new.py") == ["money"]
    assert findings(shop) == []


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        ("Log as JSON:\n    word: [a]", 7),
        ("Log as JSON: [a]", 6),
        ("Log as JSON:\n    paths: ['{a']", 7),
        ("Log as JSON:\n    words: [[a]]", 7),
        ("Log as JSON:\n    words: " + "a," * (MAX_WORDS + 1), 7),
        ("hold money in cents:", 6),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_entry_is_named_and_the_others_stand(shop, entry, line):
    shop.write({FILE: f"{HINTS}  {entry}\n"})
    assert findings(shop) == [("bad_hint", line)]
    result = shop.run("rules", "select", "--no-rank", PLAN)
    assert "money" in result.out
    assert f"{FILE}:{line}:" in result.err


@pytest.mark.parametrize(
    "content",
    [HINTS + "  [", HINTS.replace("1", "2"), "- a", b"\xff", "#" * (MAX_BYTES + 1), Link("../..")],
    ids=["yaml", "version", "list", "encoding", "size", "link"],
)
def test_an_unreadable_file_is_reported_and_never_overwritten(shop, content):
    shop.write({FILE: content})
    assert [kind for kind, _ in findings(shop)] == ["bad_hint"]
    assert slugs(shop, "Hold amounts in cents") == ["money"]
    with pytest.raises(ActualError, match="hints"):
        written(shop, ("Log as JSON", [], ["logger"]))


@given(st.lists(st.sampled_from([*HINTS.split(" "), "\n", "  ", "*", "&a", "*a", "{", "~", ":"])))
def test_any_text_is_parsed_or_refused(pieces):
    try:
        hints = parse_hints(" ".join(pieces).encode())
    except ParseError as error:
        assert error.line >= 1
    else:
        assert all(each.line >= 1 for each in (*hints.by_key.values(), *hints.problems))


def test_stale_hints_are_reported(shop):
    shop.rule("ui", "Use Tokens", "MUST: Use tokens.", paths=["web/**"])
    more = "  Log in JSON:\n    words: [a]\n  Use Tokens:\n    words: [b]\n"
    shop.write({FILE: HINTS.replace('"ledger/**"', '"ledger/*.{py,go}", "gone/**"') + more})
    assert findings(shop) == [("stale_hint", 4), ("stale_hint", 6), ("stale_hint", 8)]
    assert "If it is now `Log as JSON`" in shop.run("rules", "validate").out


def test_a_writer_is_asked_once_about_each_decision_with_no_scope(shop):
    shop.rule("ui", "Use Tokens", "MUST: Use tokens.", paths=["web/**"])
    add_headerless(shop, "round", "Hold Money in Cents: Rounding", "totals", "MUST: Round once.")
    logs, money = hint_requests(load(shop.root))
    assert (logs.decision, money.decision) == ("Log as JSON", "Hold Money in Cents")
    assert money.rules == ["MUST: Round once.", "MUST: Use Python integers."]
    assert money.similar_files == ["ledger/post.py"]
    written(shop, (logs.decision, [], ["logger"]), (money.decision, ["ledger/**"], ["refund"]))
    assert hint_requests(load(shop.root)) == []
    (shop.root / "ledger").rename(shop.root / "books")
    assert [each.decision for each in hint_requests(load(shop.root))] == [money.decision]


def test_what_is_wrong_in_an_answer_is_left_out(shop):
    paths = ["ledger/**", "gone/**", "../outside", "{a"]
    planned = written(shop, ("Other", [], ["a"]), ("hold money in cents", paths, ["VAT", "VAT"]))
    assert (planned.written, len(planned.faults)) == (("Hold Money in Cents",), 4)
    assert shop.read(FILE) == HINTS.replace("refund, credit note, VAT", '"VAT"')


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_writing_keeps_the_rest_of_the_file_as_it_was_typed(shop, newline):
    head = "# Ours.\ndecisions:\n    # Checked.\n"
    old = "    log as json:\n        words:\n        - old\n"
    kept = "    # Keep.\n    Gone: {words: [a]}  # Really.\n"
    shop.write({FILE: f"{head}{old}{kept}version: 1".replace("\n", newline)})
    written(shop, ("Log as JSON", [], ["new"]), ("Hold Money in Cents", [], ["VAT"]))
    entry = '    "{}":\n      paths: []\n      words: ["{}"]\n'.format
    expected = f"{head}{entry('Log as JSON', 'new')}{kept}{entry('Hold Money in Cents', 'VAT')}"
    assert shop.read(FILE) == f"{expected}version: 1\n".replace("\n", newline)


@pytest.mark.parametrize(
    "before",
    ["", "# None yet.", "version: 1", "decisions:", "decisions: {}", '{"decisions": {"A": {}}}'],
)
def test_any_words_are_written_into_any_file_and_read_back(shop, before):
    shop.write({FILE: before})
    rules, kept = load(shop.root), set(parse_hints(before.encode()).by_key)

    @given(st.lists(st.text(max_size=8), max_size=3))
    def holds(words):
        answer = HintAnswer(decision="Log as JSON", paths=[], words=["logger", *words])
        hints = parse_hints(plan_hints(rules, [answer]).change.after)
        assert (set(hints.by_key), hints.problems) == ({*kept, key_of(answer.decision)}, ())

    holds()
