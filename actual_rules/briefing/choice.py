"""Which of a decision's rules a brief shows, and in what order."""

from collections.abc import Callable, Collection, Iterable, Sequence

from actual_rules.briefing.layout import BriefedRule
from actual_rules.briefing.statements import NormalizedRule, fingerprint
from actual_rules.model.languages import is_program, languages_of
from actual_rules.model.records import LEVEL_RANK, Document, Rule


class RulePicker:
    """Tracks which rules the agent has seen, so that none is shown twice."""

    def __init__(self, known: Collection[str], path: str, subject: Callable[[], str]) -> None:
        self._known = known
        self._languages = set(languages_of(path)) if is_program(path) else None
        self._subject = subject  # The file's path and text, read only if rules must be left out.
        self._seen: dict[str, BriefedRule] = {}
        self._had: set[str] = set()  # What the agent had before this brief.
        self._normalized_rules: dict[str, NormalizedRule] = {}

    def deduplicate(self, documents: Iterable[Document], most: int) -> dict[str, BriefedRule]:
        """The distinct rules that bear on the file, by fingerprint. Known ones are noted."""
        distinct: dict[str, BriefedRule] = {}
        for document in documents:
            is_known = document.path in self._known
            for rule in self._bearing(document, most):
                key = fingerprint(rule)
                briefed = distinct.setdefault(key, BriefedRule(document, rule))
                if is_known or key in self._known or document.rule_key(rule) in self._known:
                    self._seen[key] = briefed
                    self._had.add(key)
        return distinct

    def _bearing(self, document: Document, most: int) -> Sequence[Rule]:
        """A source mixes rules for several languages, and for commands and conduct, with code's."""
        if not document.is_followed:
            return document.rules
        rules = [
            rule
            for rule in document.rules
            if not (rule.languages and self._languages) or self._languages & set(rule.languages)
        ]
        is_general = len(rules) > most and document.scope.kind == "repository"
        return [rule for rule in rules if rule.about == "code"] if is_general else rules

    def unseen(self, rules: dict[str, BriefedRule]) -> dict[str, BriefedRule]:
        return {key: briefed for key, briefed in rules.items() if key not in self._seen}

    def choose(self, rules: dict[str, BriefedRule], most: int) -> tuple[list[BriefedRule], int]:
        """Up to `most` new rules, binding ones first, and how many there were to choose from."""
        unseen = self.unseen(rules)
        is_cut = len(unseen) > most
        keys = self._by_relevance(unseen) if is_cut else list(unseen)
        chosen: list[BriefedRule] = []
        total = len(unseen)
        seen = {key: self._normalized(key, each) for key, each in self._seen.items() if unseen}
        for rank in sorted(set(LEVEL_RANK.values())):
            # A rule that resembles one already chosen goes to the end of the queue.
            queue = [(key, is_cut) for key in keys if LEVEL_RANK[unseen[key].rule.level] == rank]
            for key, may_wait in queue:
                if len(chosen) == most:
                    return chosen, total
                normalized = self._normalized(key, unseen[key])
                alike = normalized.resembling(seen)
                if any(self._stands_for(other, key, unseen[key]) for other in alike):
                    total -= 1
                elif may_wait and alike:
                    queue.append((key, False))
                else:
                    self._seen[key], seen[key] = unseen[key], normalized
                    chosen.append(unseen[key])
        return chosen, total

    def _stands_for(self, seen: str, key: str, new: BriefedRule) -> bool:
        """Whether a new rule repeats a seen one, or is a source's rival to one the agent had."""
        if self._normalized_rules[key].repeats(self._normalized_rules[seen]):
            return True
        if not (new.document.is_followed and seen in self._had):
            return False
        from actual_rules.extraction.twin_pairs import find_twins

        pair = (document._replace(rules=(rule,)) for document, rule in (new, self._seen[seen]))
        return any(not twin.agree for twin in find_twins(pair))

    def _by_relevance(self, unseen: dict[str, BriefedRule]) -> list[str]:
        from actual_rules.selectors.lexical.closeness import closeness

        statements = [briefed.rule.statement for briefed in unseen.values()]
        near = dict(zip(unseen, closeness(statements, self._subject()), strict=True))
        return sorted(unseen, key=lambda key: (unseen[key].rule.about != "code", -near[key]))

    def _normalized(self, key: str, briefed: BriefedRule) -> NormalizedRule:
        if key not in self._normalized_rules:
            self._normalized_rules[key] = NormalizedRule(briefed.rule)
        return self._normalized_rules[key]
