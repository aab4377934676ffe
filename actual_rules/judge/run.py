"""Having a judge decide rules: from the cache where it can, and else in one call if they fit."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.judge.batches import Batch, batches_of
from actual_rules.judge.evidence import MAX_CHARS
from actual_rules.judge.model_judge import JudgeSession, ModelJudge, own_session
from actual_rules.judge.questions import Claim, JudgeItem, Question, questions_of
from actual_rules.judge.relevance import choose
from actual_rules.judge.verdict_cache import VerdictCache
from actual_rules.judge.verdicts import Outcome, outcomes, placed
from actual_rules.model.errors import ActualError
from actual_rules.model.verdicts import OVER_HOOK_BUDGET, Gap, Judge, JudgeUse
from actual_rules.runners.protocol import PromptTooLongError, RunnerUnavailableError

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

# Told how many rules are decided, and of how many.
Progress = Callable[[int, int], None]
_Answers = dict[Question, list[Claim | Gap]]

# What a context holds of rules and text, given the instructions and room for the answer.
_CHARS_PER_TOKEN = 2.4
_RESERVED_TOKENS = 1_200
_SMALLEST_CALL_CHARS = 1_500
_UNANSWERED = Gap("the judge gave no verdict")


class Budget(NamedTuple):
    """The most that one run sends, and what is reported of the rules that it cuts short."""

    calls: int
    chars: int
    rule_chars: int | None
    exceeded: Gap


COMMAND_BUDGET = Budget(
    calls=200,
    chars=MAX_CHARS,
    rule_chars=None,
    exceeded=Gap(
        "the change is too large for a judge", fix="Check it in parts, or use --no-judge."
    ),
)
HOOK_BUDGET = Budget(
    calls=3,
    chars=100_000,
    rule_chars=12_000,
    exceeded=Gap(
        "the change is too large for a hook, so only its first part was judged",
        fix="`actual impl-check` judges all of it.",
    ),
)


class Judged(NamedTuple):
    outcomes: list[Outcome]
    left_out: list[tuple[JudgeItem, Gap]]
    use: JudgeUse


def judge_all(
    items: Sequence[JudgeItem],
    judge: Judge | ModelJudge,
    budget: Budget,
    progress: Progress | None,
    *,
    reuse: bool,
) -> Judged:
    """A failure leaves the rules of its own call undecided, and no others."""
    started = time.monotonic()
    questions, left_out, unsent = choose(questions_of(items), budget.rule_chars)
    answers: _Answers = {question: [OVER_HOOK_BUDGET] for question in unsent}
    if not questions:
        return Judged(outcomes(answers), left_out, JudgeUse())
    # The session ends first, so that Ctrl-C does not wait for the calls that are under way.
    with ExitStack() as pools, ExitStack() as sessions:
        try:
            session = (
                sessions.enter_context(judge.session())
                if isinstance(judge, ModelJudge)
                else own_session(judge)
            )
        except RunnerUnavailableError as error:
            answers = {question: [_gap(error)] for question in (*questions, *unsent)}
            return Judged(outcomes(answers), left_out, JudgeUse())
        from concurrent.futures import ThreadPoolExecutor  # A hook with no model is spared it.

        pool = ThreadPoolExecutor(session.concurrency)
        pools.callback(pool.shutdown, cancel_futures=True)
        run = _JudgeRun(session, budget, pool, progress)
        answers |= run.answers_to(questions, reuse=reuse)
    return Judged(outcomes(answers), left_out, run.use(time.monotonic() - started))


class _JudgeRun:
    def __init__(
        self,
        session: JudgeSession,
        budget: Budget,
        pool: "ThreadPoolExecutor",
        progress: Progress | None,
    ) -> None:
        self._session, self._budget, self._pool = session, budget, pool
        self._progress = progress or (lambda *_: None)
        self._refusal: ActualError | None = None
        self._call_chars = min(session.call_chars, budget.chars)
        self._calls = self._cached = 0

    def answers_to(self, questions: Sequence[Question], *, reuse: bool) -> _Answers:
        cache = VerdictCache(self._session.identity) if self._session.identity else None
        known = {q: claims for q in questions if cache and reuse and (claims := cache.get(q))}
        self._cached = sum(len(question.items) for question in known)
        answers = self._ask_all([question for question in questions if question not in known])
        if cache:
            whole = {q: [a for a in each if isinstance(a, Claim)] for q, each in answers.items()}
            cache.put({q: claims for q, claims in whole.items() if claims == answers[q]})
        return {q: list(known[q]) if q in known else answers[q] for q in questions}

    def use(self, seconds: float) -> JudgeUse:
        usages = self._session.usages or []
        costs = [usage.cost_usd for usage in usages if usage.cost_usd is not None]
        tokens = (sum(u.input_tokens for u in usages), sum(u.output_tokens for u in usages))
        cost = sum(costs) if costs else None
        return JudgeUse(self._session.name, self._calls, self._cached, seconds, *tokens, cost)

    def _ask_all(self, questions: Sequence[Question]) -> _Answers:
        """What a server finds too long is asked again, in calls that fit its context."""
        batches = batches_of(questions, self._call_chars, by_scope=self._session.by_scope)
        sent = list(self._affordable(batches))
        answers: _Answers = {question: [] for question in questions}
        too_long: set[Question] = set()
        waiting = Counter(question for batch in sent for question in batch.questions)
        for batch, answer in zip(sent, self._pool.map(self._ask, sent), strict=True):
            if isinstance(answer, PromptTooLongError):
                too_long.update(batch.questions)
                self._shrink(batch, answer)
            for question, said in _by_question(batch, answer).items():
                answers[question] += said
            waiting.subtract(batch.questions)
            self._progress(len(questions) - len(+waiting), len(questions))
        for question in (each for batch in batches[len(sent) :] for each in batch.questions):
            answers[question].append(self._budget.exceeded)
        if too_long and self._call_chars >= _SMALLEST_CALL_CHARS:
            for question, again in self._ask_all([q for q in questions if q in too_long]).items():
                # A fault that another call found stands, whatever becomes of the new ones.
                answers[question] = [a for a in answers[question] if isinstance(a, Claim)] + again
        return answers

    def _affordable(self, batches: Sequence[Batch]) -> Iterator[Batch]:
        chars = 0
        for batch in batches[: self._budget.calls]:
            if chars and chars + batch.size > self._budget.chars:
                return
            chars += batch.size
            self._calls += 1
            yield batch

    def _ask(self, batch: Batch) -> list[tuple[Question, Claim]] | ActualError:
        try:
            return self._refusal or list(self._session.ask(batch))
        except RunnerUnavailableError as error:
            self._refusal = error  # Every other call would be refused too.
            return error
        except ActualError as error:
            return error

    def _shrink(self, batch: Batch, error: PromptTooLongError) -> None:
        fitting = batch.size // 2
        if error.context_tokens:
            fitting = int((error.context_tokens - _RESERVED_TOKENS) * _CHARS_PER_TOKEN)
        self._call_chars = min(self._call_chars, fitting, batch.size * 2 // 3)


def _by_question(batch: Batch, answer: list[tuple[Question, Claim]] | ActualError) -> _Answers:
    if isinstance(answer, ActualError):
        return {question: [_gap(answer)] for question in batch.questions}
    said: _Answers = {question: [] for question in batch.questions}
    for question, claim in answer:
        said[question].append(placed(claim, question))
    return {question: each or [_UNANSWERED] for question, each in said.items()}


def _gap(error: ActualError) -> Gap:
    return Gap(error.message, fix=error.fix)
