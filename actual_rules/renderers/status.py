"""The state of every context file in a repository, ours or not."""

import os
import re

from actual_rules.agents import all_targets
from actual_rules.index.ruleset import RuleSet
from actual_rules.renderers.files import ContextFile
from actual_rules.renderers.sync import SyncPlan


def context_files(rules: RuleSet, plan: SyncPlan) -> list[ContextFile]:
    """The planned files, then the others that some host loads, by path."""
    planned = {file.path: file for file in plan.files}
    by_location = {_location(rules, path): file for path, file in planned.items()}
    loaded = re.compile("|".join(target.own_sources for target in all_targets().values()))
    for path in rules.files:
        if path in planned or not loaded.fullmatch(path):
            continue
        location = _location(rules, path)
        if os.path.isfile(location):
            linked = by_location.get(location)
            planned[path] = ContextFile(path, linked.state if linked else "unmanaged")
    return [planned[path] for path in sorted(planned)]


def _location(rules: RuleSet, path: str) -> str:
    return os.path.realpath(os.path.join(rules.root, path))
