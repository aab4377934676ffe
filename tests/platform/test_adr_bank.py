import pytest

from actual_rules.model.errors import ApiError
from actual_rules.platform.adr_bank import BankFramework, BankProject, MatchOptions, match_adrs
from tests.platform.hosted import refusal

WEB = BankProject(
    path=".",
    name="web",
    languages=["python"],
    frameworks=[BankFramework(name="flask", category="web")],
)
ADR = {
    "id": "a-1",
    "title": "Use Blueprints",
    "context": None,
    "policies": ["Use blueprints."],
    "instructions": None,
    "category": {"id": "c", "name": "Web", "path": "Web"},
    "applies_to": {"languages": ["python"], "frameworks": []},
    "matched_projects": ["."],
}
MATCHED = {"matched_adrs": [ADR], "metadata": {"total_matched": 1}}


def test_matching_sends_the_stack_and_no_credentials(hosted):
    hosted.sign_in()
    hosted.scripted["/adrs/match"] = [MATCHED]
    (adr,) = match_adrs(hosted.url, [WEB], MatchOptions(include_general=False))
    assert (adr.title, adr.policies) == ("Use Blueprints", ["Use blueprints."])
    (request,) = hosted.requests
    assert request.authorization is None
    assert request.json["options"] == {"include_general": False}
    assert request.json["projects"][0]["frameworks"] == [{"name": "flask", "category": "web"}]


def test_a_503_is_retried_with_notice(hosted, waits):
    hosted.scripted["/adrs/match"] = [refusal(503)] * 3 + [MATCHED]
    notices = []
    assert len(match_adrs(hosted.url, [WEB], progress=notices.append)) == 1
    assert (waits, len(notices)) == ([10, 30, 60], 3)


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([refusal(503)] * 4, "503"),
        ([refusal(500, "it broke")], "it broke"),
        ([{"matched_adrs": [{"id": "a-1"}]}], "matched_adrs.0.title"),
    ],
)
def test_other_failures_end_it(hosted, waits, replies, message):
    hosted.scripted["/adrs/match"] = list(replies)
    with pytest.raises(ApiError, match=message):
        match_adrs(hosted.url, [WEB])
    assert len(hosted.requests) == len(replies)
