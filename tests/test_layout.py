from actual_rules import load, try_check
from tests.support.repo import PROJECT


def test_the_source_has_no_import_cycle():
    check = {"forbid": {"cycle": "actual_rules/**", "types": False}}
    (trial,) = try_check(load(PROJECT), check)
    assert [(each.path, each.reason) for each in trial.findings] == []
