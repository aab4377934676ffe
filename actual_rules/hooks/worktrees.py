"""Following an agent into a worktree that lies beside its repository."""

import os

from actual_rules.index.ruleset import RuleSet
from actual_rules.system.repository import root_of_file


def rules_of_worktree(rules: RuleSet, path: str) -> RuleSet:
    """The rules of another checkout of the same repository that holds `path`, else `rules`.

    Any other repository is a stranger's, and its rules are not put into the agent's context.
    """
    root = root_of_file(os.path.realpath(path), os.sep)
    if rules.rules_dir or not os.path.isdir(os.path.join(root, ".actual")):
        return rules
    from actual_rules.system.git import GitError, git

    question = ("rev-parse", "--path-format=absolute", "--git-common-dir")
    try:
        is_same = git(root, *question) == git(rules.root, *question)
    except GitError:
        return rules
    return RuleSet(root) if is_same else rules
