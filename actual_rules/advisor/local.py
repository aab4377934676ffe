"""Answering a question from the repository's own decisions."""

from collections.abc import Callable, Sequence

from actual_rules.advisor.decision_index import DecisionIndex
from actual_rules.advisor.excerpts import PassagePicker
from actual_rules.advisor.records import Answer, RecordedDecision, checked_question
from actual_rules.advisor.retrieval import QuestionSearch, ScoredDecision
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.text import counted
from actual_rules.runners.protocol import Runner, RunnerError, RunnerUnavailableError

# With no model, a decision must account for this share of the question, and of the best score.
_COVERS = 0.3
_NEAR_THE_BEST = 0.7
# A model sees decisions from this score up, since it can tell a paraphrase from a coincidence.
_WORTH_A_LOOK = 0.1
_WORTH_NAMING = 0.2
_MAX_FINDINGS = 5
_MAX_NEAREST = 3
_MAX_CONSULTED = 8


def ask(
    rules: RuleSet,
    question: str,
    *,
    runner: Callable[[], Runner] | None = None,
    progress: Callable[[str], None] = lambda _message: None,
) -> Answer:
    """Answer from the rule documents and ADRs alone, or say that nothing covers the question.

    `runner` gives the model, and is called only if there is something to show it. Without one,
    or if it fails, the answer holds the relevant decisions and rules.
    """
    question = checked_question(question)
    index = DecisionIndex(rules)
    search = QuestionSearch(rules, index, question)
    excerpts = PassagePicker(rules, search)
    candidates = [hit for hit in search.hits() if hit.score >= _WORTH_A_LOOK]
    relevant = _relevant(candidates)
    answer = Answer(
        question,
        "retrieved" if relevant else "not_covered",
        index.size,
        tuple(map(excerpts.finding, _with_successors(index, relevant))),
        () if relevant else _nearest(candidates),
        search.unknown_words,
        errors=tuple(index.errors),
    )
    if not (runner and candidates):
        return answer
    try:
        model = runner()
    except RunnerUnavailableError as error:
        return answer._replace(notices=(f"no model was asked: {error.message}",))
    hits = _with_successors(index, candidates[:_MAX_CONSULTED])
    progress(f"Asking {model.name} about {counted(len(hits), 'decision')} of {index.size}")
    try:
        return _consulted(answer._replace(runner=model.name), model, hits, excerpts)
    except RunnerError as error:
        return answer._replace(runner=model.name, failure=error)


def _relevant(hits: Sequence[ScoredDecision]) -> list[ScoredDecision]:
    """A decision that is out of force never crowds out one that is in force."""
    best = max((hit.score for hit in hits if hit.subject.in_force), default=0)
    floor = max(_COVERS, _NEAR_THE_BEST * best)
    return [hit for hit in hits if hit.score >= floor][:_MAX_FINDINGS]


def _nearest(hits: Sequence[ScoredDecision]) -> tuple[RecordedDecision, ...]:
    return tuple(hit.subject for hit in hits if hit.score >= _WORTH_NAMING)[:_MAX_NEAREST]


def _consulted(
    answer: Answer, model: Runner, hits: Sequence[ScoredDecision], excerpts: PassagePicker
) -> Answer:
    from actual_rules.advisor.consult import consult

    readings = {hit.subject: excerpts.for_model(hit.subject) for hit in hits}
    covered, points, withheld = consult(model, answer.question, readings)
    if not covered:
        return answer._replace(outcome="not_covered", findings=(), nearest=_nearest(hits))
    if not points:
        notice = "the model's answer was withheld: it rests on no quotation from the decisions"
        return answer._replace(notices=(notice,))
    if withheld:
        notice = f"withheld {counted(withheld, 'statement')} that the decisions do not bear out"
        answer = answer._replace(notices=(notice,))
    cited = {citation.subject for point in points for citation in point.citations}
    findings = tuple(excerpts.finding(hit) for hit in hits if hit.subject in cited)
    return answer._replace(outcome="answered", points=points, findings=findings, nearest=())


def _with_successors(index: DecisionIndex, hits: Sequence[ScoredDecision]) -> list[ScoredDecision]:
    """Add what replaced each superseded decision, and put the decisions in force first."""
    found: dict[RecordedDecision, ScoredDecision] = {}
    waiting = list(hits)
    for hit in waiting:
        if found.setdefault(hit.subject, hit) is hit:
            numbers = (n for path in hit.subject.superseded_by for n in index.named(path))
            waiting += [ScoredDecision(index.subject(number), hit.score) for number in numbers]
    return sorted(found.values(), key=lambda hit: (not hit.subject.in_force, -hit.score))
