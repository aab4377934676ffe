"""The measure of what checks can say: real rules, each with a change that breaks it and a twin."""

import json
from pathlib import Path

import pytest
import yaml

from tests.checks.support import checks_section
from tests.support.corpus import CORPUS, needs_corpus

CHECKS = yaml.safe_load(Path(__file__).with_name("violation_checks.yaml").read_text())
# What a case's change relies on in its repository.
BESIDE = {
    "api/src/backend/api/models.py": "from django.db import models\n",
    "packages/model-serving/src/concepts/modelUtils.ts": "",
}


@pytest.fixture(scope="module")
def cases():
    def key(case):
        return f"{Path(case['repository']).name}/{Path(case['source']).name}:{case['line']}"

    return {key(case): case for case in json.loads((CORPUS / "violations.json").read_text())}


@needs_corpus
def test_every_rule_has_a_check(cases):
    assert cases.keys() == CHECKS.keys()


@needs_corpus
@pytest.mark.parametrize("rule", CHECKS)
def test_the_check_stops_the_violation_and_passes_its_twin(rule, cases, repo):
    checks = checks_section(*({**entry, "rule": "R-1"} for entry in CHECKS[rule]))
    repo.rule("rule", "Rule", "MUST: Keep the rule.", paths=["**"], more=checks)
    repo.write(BESIDE)
    repo.commit()
    for side, status in (("breaks", "conflicting"), ("keeps", "conforming")):
        path = cases[rule][side]["path"]
        repo.write({path: BESIDE.get(path, "") + cases[rule][side]["append"]})
        assert repo.run("impl-check", "--no-judge", "--json").json["status"] == status
        (repo.root / path).unlink()
