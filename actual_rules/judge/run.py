"""Having a judge decide rules: in concurrent batches, from the cache where it can."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import NamedTuple

from actual_rules.judge.batches import Batch, JudgeItem, Question, batches_of, questions_of
from actual_rules.judge.model_judge import JudgeSession, ModelJudge
from actual_rules.judge.verdict_cache import OpinionCache
from actual_rules.model.errors import ActualError
from actual_rules.model.text import one_line, shortened
from actual_rules.model.verdicts import Finding, Gap, Judge, JudgeUse, Opinion, Verdict
from actual_rules.runners.protocol import RunnerUnavailableError

# Told how many rules are decided, and of how many.
Progress = Callable[[int, int], None]

MAX_PIECES = 200
_SHOWN_CHARS = 600
_UNANSWERED = Gap("the judge gave no verdict")
_UNFOUNDED = Gap("the judge saw a conflict, but quoted nothing from the change", is_fault=False)
_TOO_LONG = Gap("the change is too large for a judge", fix="Check it in parts, or use --no-judge.")
_SEVERITY = {"conflicting": 0, "requires_decision": 2, "conforming": 3}
_GAP_SEVERITY = 1


class Judged(NamedTuple):
    outcomes: list[tuple[JudgeItem, Verdict | Gap]]
    use: JudgeUse


def judge_all(
    matters: Sequence[JudgeItem],
    judge: Judge | ModelJudge,
    progress: Progress | None,
    *,
    reuse: bool,
) -> Judged:
    """A failure leaves the rules of its own batch undecided, and no others."""
    started = time.monotonic()
    # The sitting ends first, so that Ctrl-C does not wait for the calls that are under way.
    with ExitStack() as pools, ExitStack() as sittings:
        try:
            judge_session = sittings.enter_context(_judge_session(judge))
        except RunnerUnavailableError as error:
            return Judged([(matter, _gap(error)) for matter in matters], JudgeUse())
        judge_run = _JudgeRun(judge_session, questions_of(matters), reuse)
        pool = ThreadPoolExecutor(judge_session.concurrency)
        pools.callback(pool.shutdown, cancel_futures=True)
        for decided in judge_run.run(pool):
            if progress:
                progress(decided, len(matters))
    return Judged(list(judge_run.outcomes()), judge_run.use(time.monotonic() - started))


def _judge_session(judge: Judge | ModelJudge) -> AbstractContextManager[JudgeSession]:
    return (
        judge.judge_session() if isinstance(judge, ModelJudge) else nullcontext(JudgeSession(judge))
    )


class _JudgeRun:
    def __init__(self, judge_session: JudgeSession, questions: list[Question], reuse: bool) -> None:
        self._judge_session = judge_session
        self._cache = OpinionCache(judge_session.identity) if judge_session.identity else None
        self._answers: dict[Question, Opinion | Gap] = {}
        self._refusal: Gap | None = None
        self._questions = questions
        self._calls = self._cached = 0
        for question in questions:
            if len(question.evidence.pieces) > MAX_PIECES:
                self._answers[question] = _TOO_LONG
            elif reuse and (opinion := self._remembered(question)):
                self._answers[question] = opinion
                self._cached += len(question.matters)

    def run(self, pool: ThreadPoolExecutor) -> Iterator[int]:
        """Yields the number of rules that are settled, each time it grows."""
        waiting = [question for question in self._questions if question not in self._answers]
        parts: dict[Question, list[Opinion | Gap]] = {question: [] for question in waiting}
        batches = batches_of(waiting, self._judge_session.concurrency)
        settled = sum(len(question.matters) for question in self._answers)
        self._calls = len(batches)
        yield settled
        for future in as_completed([pool.submit(self._ask, batch) for batch in batches]):
            for question, answer in future.result():
                parts[question].append(answer)
                if len(parts[question]) == len(question.evidence.pieces):
                    self._settle(question, min(parts[question], key=_severity))
                    settled += len(question.matters)
            yield settled

    def outcomes(self) -> Iterator[tuple[JudgeItem, Verdict | Gap]]:
        for question, answer in self._answers.items():
            for matter in question.matters:
                yield matter, answer if isinstance(answer, Gap) else _verdict(matter, answer)

    def use(self, seconds: float) -> JudgeUse:
        usages = self._judge_session.usages or []
        costs = [usage.cost_usd for usage in usages if usage.cost_usd is not None]
        tokens = (sum(u.input_tokens for u in usages), sum(u.output_tokens for u in usages))
        cost = sum(costs) if costs else None
        return JudgeUse(self._judge_session.name, self._calls, self._cached, seconds, *tokens, cost)

    def _ask(self, batch: Batch) -> list[tuple[Question, Opinion | Gap]]:
        gap, opinions = self._refusal or _UNANSWERED, []
        try:
            opinions = [] if self._refusal else list(self._judge_session.judge(batch.case))
        except ActualError as error:
            gap = _gap(error)
            if isinstance(error, RunnerUnavailableError):
                self._refusal = gap  # Every other call would be refused too.
        return [(question, _answer(question, opinions) or gap) for question in batch.questions]

    def _remembered(self, question: Question) -> Opinion | None:
        return self._cache.get(question.asked, question.evidence.digest) if self._cache else None

    def _settle(self, question: Question, answer: Opinion | Gap) -> None:
        self._answers[question] = answer
        if self._cache and isinstance(answer, Opinion):
            self._cache.put(question.asked, question.evidence.digest, answer)


def _answer(question: Question, opinions: list[Opinion]) -> Opinion | Gap | None:
    given = [each for each in opinions if (each.doc_slug, each.rule_id) == question.name]
    return min((_founded(each, question) for each in given), key=_severity, default=None)


def _founded(opinion: Opinion, question: Question) -> Opinion | Gap:
    is_sound = opinion.ruling != "conflicting" or question.evidence.locate(opinion.span)
    return opinion if is_sound else _UNFOUNDED


def _severity(answer: Opinion | Gap) -> int:
    return _GAP_SEVERITY if isinstance(answer, Gap) else _SEVERITY[answer.ruling]


def _gap(error: ActualError) -> Gap:
    return Gap(error.message, fix=error.fix)


def _verdict(matter: JudgeItem, opinion: Opinion) -> Verdict:
    span, reason = (shortened(one_line(t), _SHOWN_CHARS) for t in (opinion.span, opinion.reason))
    place = None if opinion.ruling == "conforming" else matter.evidence.locate(opinion.span)
    findings = (Finding(*place, span, reason),) if place else ()
    document, rule, _ = matter
    return Verdict(document, rule, opinion.ruling, "judge", span if place else "", reason, findings)
