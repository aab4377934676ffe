"""The state of every context file in a repository, ours or not."""

import os

from actual_rules.agents import all_targets
from actual_rules.index.ruleset import RuleSet
from actual_rules.renderers.files import ContextFile
from actual_rules.renderers.sync import SyncPlan

_HINTS = ("AGENTS.md", "CLAUDE.md", ".claude/", ".cursor", ".github/")


def context_files(rules: RuleSet, plan: SyncPlan) -> list[ContextFile]:
    """The planned files, then the others that some host loads, by path."""
    planned = {file.path: file for file in plan.files}
    by_location = {_location(rules, path): file for path, file in planned.items()}
    targets = all_targets().values()
    for path in rules.files:
        if path in planned or not any(hint in path for hint in _HINTS):
            continue
        location = _location(rules, path)
        if os.path.isfile(location) and any(target.loads(path) for target in targets):
            linked = by_location.get(location)
            planned[path] = ContextFile(path, linked.state if linked else "unmanaged")
    return [planned[path] for path in sorted(planned)]


def _location(rules: RuleSet, path: str) -> str:
    return os.path.realpath(os.path.join(rules.root, path))
