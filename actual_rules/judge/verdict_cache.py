"""A judge's earlier opinions, so that a second round pays only for what changed."""

import hashlib
import json
import os
from contextlib import suppress

from actual_rules.model.verdicts import AskedRule, Opinion
from actual_rules.system.files import write_private
from actual_rules.system.locations import cached_data_folder
from actual_rules.system.pruning import prune_daily

_KEPT_DAYS = 30
_RULINGS = ("conforming", "conflicting", "requires_decision")


class OpinionCache:
    """One file for each opinion, so concurrent gates need no lock.

    `judge` stands for the model and its instructions.
    """

    def __init__(self, judge: str) -> None:
        self._judge = judge
        self._folder = os.path.join(cached_data_folder(), "verdicts")
        prune_daily(self._folder, _KEPT_DAYS)

    def get(self, rule: AskedRule, evidence: str) -> Opinion | None:
        try:
            with open(self._file(rule, evidence), "rb") as file:
                ruling, span, reason = json.load(file)
        except (OSError, ValueError, TypeError):
            return None
        opinion = Opinion(rule.doc_slug, rule.rule_id, ruling, str(span), str(reason))
        return opinion if ruling in _RULINGS else None

    def put(self, rule: AskedRule, evidence: str, opinion: Opinion) -> None:
        stored = json.dumps([opinion.ruling, opinion.span, opinion.reason])
        with suppress(OSError):
            write_private(self._file(rule, evidence), stored.encode())

    def _file(self, rule: AskedRule, evidence: str) -> str:
        key = json.dumps([self._judge, rule.level, rule.statement, rule.context, evidence])
        return os.path.join(self._folder, hashlib.sha256(key.encode()).hexdigest())
