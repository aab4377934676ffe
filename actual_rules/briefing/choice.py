"""Which of a decision's rules a brief says, and in what order."""

from collections.abc import Callable, Collection, Iterable

from actual_rules.briefing.layout import BriefedRule
from actual_rules.briefing.statements import NormalizedRule, fingerprint
from actual_rules.model.records import LEVEL_RANK, Document


class RulePicker:
    """Keeps track of what the reader has, so that nothing is said twice."""

    def __init__(self, known: Collection[str], subject: Callable[[], str]) -> None:
        self._known = known
        self._subject = subject  # The file's path and text, read only if rules must be left out.
        self._said: dict[str, BriefedRule] = {}
        self._gists: dict[str, NormalizedRule] = {}

    def deduplicate(self, documents: Iterable[Document]) -> dict[str, BriefedRule]:
        """The distinct rules of some documents by fingerprint, noting those that are known."""
        distinct: dict[str, BriefedRule] = {}
        for document in documents:
            for rule in document.rules:
                mark = fingerprint(rule)
                told = distinct.setdefault(mark, BriefedRule(document, rule))
                if any(
                    name in self._known for name in (mark, document.rule_key(rule), document.path)
                ):
                    self._said[mark] = told
        return distinct

    def news(self, rules: dict[str, BriefedRule]) -> dict[str, BriefedRule]:
        return {mark: told for mark, told in rules.items() if mark not in self._said}

    def choose(self, rules: dict[str, BriefedRule], most: int) -> tuple[list[BriefedRule], int]:
        """Up to `most` new rules, binding ones first, and how many there were to choose from."""
        news = self.news(rules)
        is_cut = len(news) > most
        marks = self._by_relevance(news) if is_cut else list(news)
        chosen: list[BriefedRule] = []
        total = len(news)
        for rank in sorted(set(LEVEL_RANK.values())):
            # A rule much like one just said waits until those that add more have had their turn.
            queue = [(mark, is_cut) for mark in marks if LEVEL_RANK[news[mark].rule.level] == rank]
            for mark, may_wait in queue:
                if len(chosen) == most:
                    return chosen, total
                gist = self._gist(mark, news[mark])
                said = [self._gist(*each) for each in self._said.items()]
                if any(map(gist.repeats, said)):
                    total -= 1
                elif may_wait and any(map(gist.resembles, said)):
                    queue.append((mark, False))
                else:
                    self._said[mark] = news[mark]
                    chosen.append(news[mark])
        return chosen, total

    def _by_relevance(self, news: dict[str, BriefedRule]) -> list[str]:
        from actual_rules.selectors.lexical.closeness import closeness

        statements = [told.rule.statement for told in news.values()]
        near = dict(zip(news, closeness(statements, self._subject()), strict=True))
        return sorted(news, key=lambda mark: -near[mark])

    def _gist(self, mark: str, told: BriefedRule) -> NormalizedRule:
        if mark not in self._gists:
            self._gists[mark] = NormalizedRule(told.rule)
        return self._gists[mark]
