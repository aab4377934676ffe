"""The prefilter that all checks share."""

from actual_rules.checks.prefilter import SharedPrefilter, Trigger

TRIGGERS = {
    1: Trigger([["new", "Date"]], ["Date"]),
    2: Trigger([["eval"], ["exec", "shell"]]),
    3: Trigger(expression=r"(?i)todo\b|fix.?me"),
    4: Trigger([["größe"]], ["größe"]),
    5: Trigger([["never"], []]),
}


def test_a_check_is_a_candidate_where_a_text_has_one_of_its_lists_or_its_expressions_words():
    prefilter = SharedPrefilter(TRIGGERS)
    texts = ("renew(Date)", "new updateDate", "evaluate", "exec", "shell exec", "TODO", "(größe)")

    found = [prefilter.candidates("a.py", text.encode()) - {5} for text in texts]

    assert found == [{1}, set(), {2}, set(), {2}, {3}, {4}]
    assert prefilter.candidates("shell/a.py", b"exec") == {2, 5}
