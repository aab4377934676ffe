"""Choosing the rules for a plan, for files, or for both."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet, StrPath, errors_of
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Problem
from actual_rules.selectors.by_file import ContentOf, covering, inferred
from actual_rules.selectors.decisions import DecisionHit, DecisionMatch, by_decisions
from actual_rules.selectors.lexical.closeness import closeness
from actual_rules.selectors.matches import (
    DEFAULT_MIN_SCORE,
    DocumentMatch,
)
from actual_rules.selectors.ranking.stage import Ranker, Ranking, rank
from actual_rules.selectors.weights import WEIGHTS, Weights, without
from actual_rules.system.files import MEBIBYTE

# How far a decision's least relevant document may fall behind its best.
_SIBLING_SPREAD = 0.2


class Selection(NamedTuple):
    """`omitted` counts what `limit` cut; `errors` are the rule files that could not be asked."""

    matches: tuple[DocumentMatch, ...]
    files: tuple[str, ...]
    min_score: float
    omitted: int
    indexed_documents: int
    errors: tuple[Problem, ...]
    ranking: Ranking = Ranking("not-requested")

    @property
    def decisions(self) -> list[DecisionMatch]:
        return by_decisions(self.matches)


def select(
    rules: RuleSet,
    plan: str = "",
    files: Iterable[StrPath] = (),
    *,
    limit: int = 10,
    min_score: float | None = None,
    by_decision: bool = False,
    ranker: Ranker | None = None,
    candidates: int = 30,
    weights: Weights = WEIGHTS,
) -> Selection:
    """The best `limit` documents, or decisions, for a plan and for paths as a user types them.

    A folder stands for the files in it. A `ranker` gives a second opinion on the best `candidates`
    documents when they exceed `limit`; unless `min_score` is given, it may add some from below
    the floor.
    """
    typed = [os.fspath(file) for file in files]
    rules, paths = _placed(rules, typed)
    if not plan.strip() and not paths:
        raise UsageError("there is nothing to select for", "Give a plan, or a file with --file.")
    if len(plan.encode(errors="replace")) > MEBIBYTE:
        raise UsageError("the plan is longer than 1 MiB", "Give its summary and its files.")
    candidates = max(candidates, limit)
    spare = candidates if min_score is None and not by_decision else 0
    members = list(dict.fromkeys(file for path in paths for file in _files_of(rules, path)))
    search = _Search(rules, plan, members, min_score, weights=weights, spare=spare)
    if by_decision:
        decisions = by_decisions(search.matches)
        kept = [match for decision in decisions[:limit] for match in decision.matches]
        return search.result(kept, len(decisions[limit:]), paths, Ranking("not-requested"))
    matches, ranking = rank(search.matches, search.doubtful, plan, paths, limit, candidates, ranker)
    return search.result(matches[:limit], len(matches[limit:]), paths, ranking)


def governing(
    rules: RuleSet,
    plan: str = "",
    files: Sequence[str] = (),
    *,
    limit: int = 20,
    min_score: float | None = None,
    content_of: ContentOf | None = None,
    ranker: Ranker | None = None,
    candidates: int = 30,
) -> Selection:
    """What a gate must decide, for a plan and for repository-relative changed files.

    `limit` and `ranker` touch only documents with inferred scope. Each match has the `files` that
    it governs, and reference decisions, which oblige nobody, are left out.
    """
    files = list(dict.fromkeys(files))
    search = _Search(rules, plan, files, min_score, content_of=content_of)
    binding = [match for match in search.matches if not match.document.is_reference]
    declared = [match for match in binding if match.document.scope.includes]
    others = [match for match in binding if not match.document.scope.includes]
    ranked, ranking = rank(others, (), plan, files, limit, max(candidates, limit), ranker)
    return search.result([*declared, *ranked[:limit]], len(ranked[limit:]), files, ranking)


def _placed(rules: RuleSet, typed: list[str]) -> tuple[RuleSet, list[str]]:
    """The rules that govern the paths, which a nested worktree has of its own, and the paths."""
    owners = {owner.root: owner for owner, _ in map(rules.place, typed)}
    if len(owners) > 1:
        raise UsageError("the files lie in different worktrees", "Select for one at a time.")
    paths = (rules.relative(path) + ("/" if path.endswith("/") else "") for path in typed)
    return next(iter(owners.values()), rules), list(dict.fromkeys(paths))


def _files_of(rules: RuleSet, path: str) -> list[str]:
    if not path.endswith("/") and not os.path.isdir(os.path.join(rules.root, path)):
        return [path]
    prefix = f"{path.rstrip('/')}/".lstrip("/")
    return [file for file in rules.files if file.startswith(prefix)] or [f"{prefix}*"]


class _Search:
    """Every match, the best first; and as `doubtful`, about `spare` documents that fell short."""

    def __init__(
        self,
        rules: RuleSet,
        plan: str,
        files: Sequence[str],
        min_score: float | None,
        *,
        content_of: ContentOf | None = None,
        weights: Weights = WEIGHTS,
        spare: int = 0,
    ) -> None:
        self._floor = floor = DEFAULT_MIN_SCORE if min_score is None else min_score
        if plan.strip() and not files:
            from actual_rules.selectors.lexical.content_index import look_for_edits

            look_for_edits(rules)
        self._folders = rules.folders if plan.strip() else rules.folders_for(files)
        self._best: dict[str, tuple[DocumentMatch, DecisionHit | None]] = {
            match.document.path: (match, None) for match in covering(rules, files)
        }
        # A plan says what a change is about better than a file's name does.
        file_weights = without(("name", "phrase"), weights) if plan.strip() else weights
        hits = inferred(rules, files, floor, content_of, file_weights)
        if plan.strip():
            from actual_rules.selectors.by_plan import hits_for_plan

            hits += hits_for_plan(rules, plan, files, floor, weights, spare)
        for hit in hits:
            for match in _members(rules, hit):
                self._add(match, hit)
        found = [match for match, _ in self._best.values()]
        found.sort(key=lambda match: (-match.score, match.document.path))
        self.matches = [match for match in found if match.is_settled or match.score >= floor]
        self.doubtful = [m for m in found if spare and not m.is_settled and m.score < floor]

    def result(
        self, matches: Sequence[DocumentMatch], omitted: int, files: Sequence[str], ranking: Ranking
    ) -> Selection:
        indexed = sum(folder.count("active") for folder in self._folders)
        errors = tuple(errors_of(self._folders))
        explained = tuple(map(self._explained, matches))
        return Selection(explained, tuple(files), self._floor, omitted, indexed, errors, ranking)

    def _add(self, match: DocumentMatch, hit: DecisionHit) -> None:
        """A document found twice keeps its better score, and all its files."""
        first, source = self._best.get(match.document.path, (match, hit))
        files = (
            tuple(dict.fromkeys(first.files + match.files)) if first is not match else match.files
        )
        if match.score > first.score:
            first, source = match, hit
        self._best[match.document.path] = (first._replace(files=files), source)

    def _explained(self, match: DocumentMatch) -> DocumentMatch:
        hit = self._best[match.document.path][1]
        return match._replace(evidence=hit.explain(match.score)) if hit else match


def _members(rules: RuleSet, hit: DecisionHit) -> list[DocumentMatch]:
    """A match for each of a finding's documents. Those that say more about the subject lead."""
    if len(hit.paths) == 1:
        return [hit.match]
    documents = list(filter(None, map(rules.document, hit.paths)))
    texts = [" ".join([d.title, d.lead, *(rule.statement for rule in d.rules)]) for d in documents]
    near = closeness(texts, hit.subject)
    best = max(near) or 1
    return [
        hit.match._replace(document=document).demoted(
            1 - _SIBLING_SPREAD * (max(near) - value) / best
        )
        for document, value in zip(documents, near, strict=True)
    ]
