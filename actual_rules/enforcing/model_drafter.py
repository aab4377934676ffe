"""The drafter that asks a model, and asks again with the counterexamples when a proof fails."""

import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from actual_rules.enforcing.drafts import Draft, Target
from actual_rules.enforcing.proof import Prover
from actual_rules.enforcing.report import proof_data
from actual_rules.enforcing.todo import describe
from actual_rules.enforcing.written_drafts import draft_of, parse_drafts
from actual_rules.extraction.twins import twin_key
from actual_rules.model.errors import ParseError
from actual_rules.runners.calls import ModelCalls
from actual_rules.system.cache import keep, recall
from actual_rules.templates.engine import render

MOST_ROUNDS = 3
_RULES_PER_CALL = 50


class _RuleChecks(BaseModel):
    rule: str
    checks: str  # JSON, because a strict schema cannot hold a check's free-form keys.


class _Answer(BaseModel):
    drafts: list[_RuleChecks]


class ModelDrafter:
    """Answers are cached by rule, so no question is paid for twice."""

    def __init__(self, calls: ModelCalls, prover: Prover, targets: Sequence[Target]) -> None:
        self._calls = calls
        self._prover = prover
        self._system = render("enforce.md.j2", by_runner=True)
        # Twins are asked about once. Their roots must agree, since globs start there.
        groups: dict[object, list[Target]] = {}
        for each in targets:
            groups.setdefault((twin_key(each.rule), each.document.scope.root), []).append(each)
        self._twins = {group[0].key: group for group in groups.values()}

    @property
    def first_calls(self) -> int:
        """How many calls the first round takes. No later round takes more."""
        unknown = sum(recall(self._cache_name(key, [])) is None for key in self._twins)
        return math.ceil(unknown / _RULES_PER_CALL)

    def drafts(self) -> list[Draft]:
        latest: dict[str, list[Draft]] = {}
        earlier: dict[str, list[str]] = {key: [] for key in self._twins}
        feedback: dict[str, list[dict[str, Any]]] = {key: [] for key in self._twins}
        for number in range(1, MOST_ROUNDS + 1):
            self._prover.progress(f"Drafting checks with {self._calls.runner.name}: round {number}")
            answers = self._answers(feedback, earlier)
            # A model that repeats itself stands by its check.
            revised = {key: text for key, text in answers.items() if [text] != earlier[key][-1:]}
            feedback = {}
            for key, text in revised.items():
                earlier[key].append(text)
                try:
                    entries = parse_drafts(text).checks
                except ParseError as error:
                    feedback[key], entries = [{"checks": text, "reason": error.message}], ()
                latest[key] = [draft_of(t, e, "model") for t in self._twins[key] for e in entries]
            proofs = self._prover.prove([each for key in revised for each in latest[key]])
            failed = {each.draft.target.key for each in proofs if not each.is_proven}
            for proof in (
                each for each in proofs if each.draft.target.key in failed & revised.keys()
            ):
                feedback.setdefault(proof.draft.target.key, []).append(proof_data(proof))
            if not feedback:
                break
        return [each for drafts in latest.values() for each in drafts]

    def _answers(
        self, feedback: Mapping[str, list[dict[str, Any]]], earlier: Mapping[str, list[str]]
    ) -> dict[str, str]:
        names = {key: self._cache_name(key, earlier[key]) for key in feedback}
        answers = {key: text for key in names if (text := recall(names[key])) is not None}
        asked = [key for key in names if key not in answers]
        batches = [asked[n : n + _RULES_PER_CALL] for n in range(0, len(asked), _RULES_PER_CALL)]
        documents = describe([self._twins[key][0] for key in asked], self._prover.repository)
        prompts = [_prompt(documents, {key: feedback[key] for key in batch}) for batch in batches]
        replies = self._calls.ask_each(self._system, prompts, _Answer)
        for batch, reply in zip(batches, replies, strict=True):
            given = {each.rule: each.checks for each in reply.drafts} if reply else {}
            for key in batch if reply else ():
                # Silence about a rule is an answer too: no check can decide it.
                answers[key] = given.get(key, "")
                keep(names[key], answers[key])
        return {key: answers[key] for key in names if key in answers}

    def _cache_name(self, key: str, earlier: Sequence[str]) -> str:
        document, rule = self._twins[key][0]
        runner = self._calls.runner
        asked = (
            self._prover.repository.tree.root,
            rule.wording,
            document.scope.root,
            document.scope.summary,
        )
        question = repr((runner.name, runner.model, self._system, asked, earlier))
        return f"drafts\0{hashlib.sha256(question.encode(errors='replace')).hexdigest()}"


def _prompt(
    documents: Sequence[dict[str, Any]], feedback: Mapping[str, list[dict[str, Any]]]
) -> str:
    asked = []
    for document in documents:
        rules = [each for each in document["rules"] if each["rule"] in feedback]
        rules = [
            each | {"proofs": feedback[each["rule"]]} if feedback[each["rule"]] else each
            for each in rules
        ]
        asked += [document | {"rules": rules}] if rules else []
    return json.dumps({"documents": asked}, ensure_ascii=False)
