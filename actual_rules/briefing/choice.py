"""Which of a decision's rules a brief shows, and in what order."""

from collections.abc import Callable, Collection, Iterable

from actual_rules.briefing.layout import BriefedRule
from actual_rules.briefing.statements import NormalizedRule, fingerprint
from actual_rules.model.records import LEVEL_RANK, Document


class RulePicker:
    """Tracks which rules the agent has seen, so that none is shown twice."""

    def __init__(self, known: Collection[str], subject: Callable[[], str]) -> None:
        self._known = known
        self._subject = subject  # The file's path and text, read only if rules must be left out.
        self._seen: dict[str, BriefedRule] = {}
        self._normalized_rules: dict[str, NormalizedRule] = {}

    def deduplicate(self, documents: Iterable[Document]) -> dict[str, BriefedRule]:
        """The distinct rules of some documents by fingerprint, noting those that are known."""
        distinct: dict[str, BriefedRule] = {}
        for document in documents:
            for rule in document.rules:
                key = fingerprint(rule)
                briefed = distinct.setdefault(key, BriefedRule(document, rule))
                if any(
                    name in self._known for name in (key, document.rule_key(rule), document.path)
                ):
                    self._seen[key] = briefed
        return distinct

    def unseen(self, rules: dict[str, BriefedRule]) -> dict[str, BriefedRule]:
        return {key: briefed for key, briefed in rules.items() if key not in self._seen}

    def choose(self, rules: dict[str, BriefedRule], most: int) -> tuple[list[BriefedRule], int]:
        """Up to `most` new rules, binding ones first, and how many there were to choose from."""
        unseen = self.unseen(rules)
        is_cut = len(unseen) > most
        keys = self._by_relevance(unseen) if is_cut else list(unseen)
        chosen: list[BriefedRule] = []
        total = len(unseen)
        for rank in sorted(set(LEVEL_RANK.values())):
            # A rule that resembles one already chosen goes to the end of the queue.
            queue = [(key, is_cut) for key in keys if LEVEL_RANK[unseen[key].rule.level] == rank]
            for key, may_wait in queue:
                if len(chosen) == most:
                    return chosen, total
                normalized = self._normalized(key, unseen[key])
                said = [self._normalized(*each) for each in self._seen.items()]
                if any(map(normalized.repeats, said)):
                    total -= 1
                elif may_wait and any(map(normalized.resembles, said)):
                    queue.append((key, False))
                else:
                    self._seen[key] = unseen[key]
                    chosen.append(unseen[key])
        return chosen, total

    def _by_relevance(self, unseen: dict[str, BriefedRule]) -> list[str]:
        from actual_rules.selectors.lexical.closeness import closeness

        statements = [briefed.rule.statement for briefed in unseen.values()]
        near = dict(zip(unseen, closeness(statements, self._subject()), strict=True))
        return sorted(unseen, key=lambda key: -near[key])

    def _normalized(self, key: str, briefed: BriefedRule) -> NormalizedRule:
        if key not in self._normalized_rules:
            self._normalized_rules[key] = NormalizedRule(briefed.rule)
        return self._normalized_rules[key]
