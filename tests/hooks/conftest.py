import pytest

from tests.hooks.agent import Agent, add_job_rules


@pytest.fixture
def agent(repo):
    add_job_rules(repo)
    return Agent(repo)
