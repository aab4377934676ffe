"""Asks a model to rank documents. It needs pydantic, so it is imported only to ask."""

import json
from collections.abc import Sequence

from pydantic import BaseModel

from actual_rules.model.records import LEVEL_RANK, Document
from actual_rules.model.text import one_line, shortened
from actual_rules.runners.protocol import Deadline, Runner
from actual_rules.selectors.ranking.stage import RankOpinion, Relevance
from actual_rules.system.secrets import masked
from actual_rules.templates.engine import render

_RULES_SHOWN = 6
_TEXT_CHARS = 300
_REASON_CHARS = 240


class RankedDocument(BaseModel):
    slug: str
    verdict: Relevance
    reason: str


class RankAnswer(BaseModel):
    verdicts: list[RankedDocument]


def ask_for_ranking(
    runner: Runner, plan: str, files: Sequence[str], documents: Sequence[Document], seconds: float
) -> dict[str, RankOpinion]:
    """The model's opinions, by document path."""
    names = _names(documents)
    candidates = list(map(_described, names, documents))
    question = {"plan": masked(plan), "files": list(files), "candidates": candidates}
    prompt = json.dumps(question, indent=1, ensure_ascii=False)
    answer = runner.ask(render("rank.md.j2"), prompt, RankAnswer, Deadline(seconds)).answer
    paths = dict(zip(names, (each.path for each in documents), strict=True))
    return {
        paths[each.slug]: RankOpinion(each.verdict, shortened(one_line(each.reason), _REASON_CHARS))
        for each in answer.verdicts
        if each.slug in paths
    }


def _names(documents: Sequence[Document]) -> list[str]:
    """Slugs, or paths where two folders use the same slug."""
    slugs = [document.slug for document in documents]
    return [each.slug if slugs.count(each.slug) == 1 else each.path for each in documents]


def _described(name: str, document: Document) -> dict[str, object]:
    rules = sorted(document.rules, key=lambda rule: LEVEL_RANK[rule.level])[:_RULES_SHOWN]
    return {
        "slug": name,
        "title": shortened(document.title, _TEXT_CHARS),
        "paths": document.scope.summary,
        "scope": shortened(document.lead, _TEXT_CHARS),
        "rules": [shortened(f"{rule.label} {rule.statement}", _TEXT_CHARS) for rule in rules],
    }
