"""The rules that an agent has put in its context by itself, from context files."""

import os
from collections.abc import Iterator

from actual_rules import Rule, RuleSet
from actual_rules.agents.common.context import ContextFiles
from actual_rules.briefing.statements import fingerprint
from actual_rules.hooks.call import HookCall
from actual_rules.model.managed import SIGNATURE
from actual_rules.system.files import is_within
from actual_rules.system.repository import find_root


class LoadedRules:
    """`since_ns` is when the agent read its context files; it has not seen later edits."""

    def __init__(self, call: HookCall, since_ns: int) -> None:
        self._agent, self._event = call.agent, call.event
        self._start = root = call.rules.root
        if os.path.isdir(start := call.agent.start_folder()):
            self._start = os.path.realpath(start)
            if not is_within(self._start, root):  # The agent has moved into a worktree.
                root = find_root(start)
        self._context = ContextFiles(root, since_ns)
        self._at_start = call.agent.loaded_at_start(call.event, self._context)

    def for_file(self, rules: RuleSet, path: str) -> Iterator[tuple[str, str]]:
        """For each loaded rule of a file: its fingerprint, and its decision's key."""
        context = self._context
        # A tool loads files only below the folder where the agent started.
        is_below = rules.root == context.root and is_within(
            os.path.normpath(os.path.join(rules.root, path)), self._start
        )
        for document in rules.covering(path):
            texts = dict(self._at_start)
            if is_below and not self._event.has_failed:
                loaded = self._agent.loaded_for(self._event, context, path, document)
                texts |= {file: context.text(file) for file in loaded}
            whole = (file for file, text in texts.items() if text == context.text(file))
            has_source = document.source_path and context.any_holds(whole, document.source_path)
            blocks = [text[text.find(SIGNATURE) :] for text in texts.values() if SIGNATURE in text]
            for rule in document.rules if has_source or blocks else ():
                if has_source or any(_states(text, rule) for text in blocks):
                    yield fingerprint(rule), document.decision_key


def _states(text: str, rule: Rule) -> bool:
    """A stale file, or one that a budget cut short, lacks the rule as it reads today."""
    statement = rule.statement
    if f"** {rule.label}: {statement}\n" in text:
        return True
    if f"**{rule.id}**" not in text:
        return False
    from actual_rules.renderers.escaping import escape_markdown

    return f"** {rule.label}: {escape_markdown(statement)}\n" in text
