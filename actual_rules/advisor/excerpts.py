"""What to show of a decision: a few passages for a person, and more for a model."""

from collections.abc import Sequence

from actual_rules.advisor.passages import read_passages
from actual_rules.advisor.records import DecisionPassage, RecordedDecision, RelevantDecision
from actual_rules.advisor.retrieval import QuestionSearch, ScoredDecision
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import LEVEL_RANK, Document
from actual_rules.model.text import shortened
from actual_rules.parsing.markdown import plain

MODEL_CHARS = 10_000
_DOCUMENTS_READ = 4
_RULES_SHOWN = 5
_MATCHES_SHOWN = 3
_SHOWN_CHARS = 500
_WORTH_SHOWING = 0.3
_DECISION_PASSAGES = 4


class PassagePicker:
    def __init__(self, rules: RuleSet, search: QuestionSearch) -> None:
        self._rules = rules
        self._search = search

    def finding(self, hit: ScoredDecision) -> RelevantDecision:
        """What was decided, the nearest rules, and the passages that match the question best."""
        subject = hit.subject
        passages = self._passages(subject)
        rules = self._rules_of(subject)
        decided = _decided(subject, passages)
        others = (p for p in passages if p.section not in ("", "Rules") and p not in decided)
        matching = [passage for passage in others if self._share(passage) >= _WORTH_SHOWING]
        best = sorted(matching, key=self._share, reverse=True)[:_MATCHES_SHOWN]
        prose = [*decided, *sorted(best)] or ([] if rules else passages[:2])
        shown = (each._replace(text=shortened(plain(each.text), _SHOWN_CHARS)) for each in prose)
        left_out = max(len(rules) - _RULES_SHOWN, 0)
        return RelevantDecision(subject, hit.score, (*shown, *rules[:_RULES_SHOWN]), left_out)

    def for_model(self, subject: RecordedDecision) -> list[DecisionPassage]:
        """All of a decision if it fits, else its outcome and what is nearest to the question."""
        passages = self._passages(subject)
        decided = _decided(subject, passages)
        kept, room = set(), MODEL_CHARS
        for passage in sorted(passages, key=lambda p: (p not in decided, -self._share(p))):
            if room > 0:
                kept.add(passage._replace(text=passage.text[: max(room, MODEL_CHARS // 4)]))
                room -= len(passage.text)
        return sorted(kept, key=lambda passage: (passage.path != subject.adr, passage))

    def _share(self, passage: DecisionPassage) -> float:
        return self._search.share_in(f"{passage.section} {passage.text}")

    def _documents(self, subject: RecordedDecision) -> list[Document]:
        return list(filter(None, map(self._rules.document, subject.documents)))

    def _passages(self, subject: RecordedDecision) -> list[DecisionPassage]:
        def share(document: Document) -> float:
            rules = (f"{rule.id} {rule.statement}" for rule in document.rules)
            return self._search.share_in(" ".join([document.title, document.lead, *rules]))

        nearest = sorted(self._documents(subject), key=share, reverse=True)[:_DOCUMENTS_READ]
        paths = dict.fromkeys(filter(None, [subject.adr, *(each.file for each in nearest)]))
        return [each for path in paths for each in read_passages(self._rules.root, subject, path)]

    def _rules_of(self, subject: RecordedDecision) -> list[DecisionPassage]:
        """Each distinct rule, the nearest to the question first, and then the binding ones."""
        ranked: dict[tuple[str, str], tuple[float, int, DecisionPassage]] = {}
        for document in self._documents(subject):
            for rule in document.rules:
                text = f"{rule.id} {rule.wording}"
                passage = DecisionPassage(document.file, rule.line, "Rules", text)
                entry = (-self._share(passage), LEVEL_RANK[rule.level], passage)
                key = (rule.level, rule.statement)
                ranked[key] = min(entry, ranked.get(key, entry))
        return [passage for _, _, passage in sorted(ranked.values())]


def _decided(
    subject: RecordedDecision, passages: Sequence[DecisionPassage]
) -> list[DecisionPassage]:
    """The passage that states an ADR's outcome, with the list that it may introduce."""
    own = (passage for passage in passages if passage.path == subject.adr)
    rest = [passage for passage in own if passage.line >= subject.decision_line > 0]
    section = [passage for passage in rest if passage.section == rest[0].section]
    introduces = section and section[0].text.endswith((":", "because"))
    return section[: _DECISION_PASSAGES if introduces else 1]
