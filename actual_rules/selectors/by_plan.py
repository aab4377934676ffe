"""The decisions that bear on a plan."""

from collections.abc import Callable, Sequence
from functools import partial

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Scope
from actual_rules.selectors.by_file import covering
from actual_rules.selectors.decisions import DecisionHit
from actual_rules.selectors.matches import (
    CERTAIN,
    DEFAULT_MIN_SCORE,
    Contribution,
    DocumentMatch,
)
from actual_rules.selectors.plan_signals import PlanQuery
from actual_rules.selectors.signals import Signals, as_score
from actual_rules.selectors.weights import PRIOR, Formula, Weights, formulas_for, mixed

# Where scopes are declared, most plans fall in one, so the best guess is raised towards this score.
_LIKELY = 2.5
_MOST_LIFT = 14


def hits_for_plan(
    rules: RuleSet, plan: str, files: Sequence[str], floor: float, weights: Weights, spare: int = 0
) -> list[DecisionHit]:
    """What scores at least `floor` or is settled by its header, and the next `spare` documents.

    `files` are known to be in the change, so with any, declared scopes are not guessed at.
    """
    if not any(folder.count("active") for folder in rules.folders):
        return []
    query = PlanQuery(rules, plan, files)
    signals = query.signals()
    formulas = _formulas(query, weights)
    scores = _scores(query, signals, formulas)
    named = covering(rules, query.named_files)
    covers = {
        match.document.path: match for match in named if match.document.scope.kind == "declared"
    }
    hits = []
    for number in sorted(range(len(query.index.units)), key=lambda n: -scores.get(n, 0)):
        unit, score = query.index.units[number], scores.get(number, 0)
        covered = covers.get(unit.paths[0])
        is_guess = not covered and unit.kind != "repository"
        if is_guess and (not score or (score < floor and spare <= 0)):
            continue
        document = query.index.document(number)
        if is_guess and _is_ruled_out(document.scope, files, query.named_files):
            continue
        if is_guess and score < floor:
            spare -= len(unit.paths)
        match = DocumentMatch(document, score)
        explain = partial(signals.evidence, number, formulas[number])
        if not is_guess:
            match = _settled(match, covered)
            explain = partial(_header_and, explain, score, covered)
        match = match.demoted(_narrowness(query, number))
        hits.append(DecisionHit(match, unit.paths, unit.rules, plan, explain))
    return hits


def _formulas(query: PlanQuery, weights: Weights) -> list[tuple[Formula, ...]]:
    """The formulas that score each unit."""
    by_hint, share = formulas_for("plan", weights), query.scoped_share
    blend = mixed((weights["plan"], 1 - share), (weights["scoped plan"], share))
    declared = (Formula(blend, weights["plan bounds"]),)
    units = query.index.units
    return [declared if unit.kind == "declared" else by_hint[unit.hinted] for unit in units]


def _scores(
    query: PlanQuery, signals: Signals, formulas: Sequence[tuple[Formula, ...]]
) -> dict[int, float]:
    units = query.index.units
    scores = {number: signals.score(number, formulas[number]) for number in signals.units()}
    declared = [number for number in scores if units[number].kind == "declared"]
    if not declared:
        return scores
    # Only what evidence added is lifted, so that a plan with none stays ungoverned.
    least = as_score(formulas[declared[0]][0].weights[PRIOR])
    gains = {number: max(0, scores[number] - least) for number in declared}
    rivals = [gain * _narrowness(query, number) for number, gain in gains.items()]
    # Where many scopes are inferred, one of those may be the plan's, and then nothing is missing.
    doubt = 1 - query.scoped_share
    rivals += [doubt * score for n, score in scores.items() if units[n].kind == "inferred"]
    if best := max(rivals, default=0):
        lift = min((_LIKELY - least) / best, 1 + _MOST_LIFT * query.scoped_share)
        for number, gain in gains.items():
            scores[number] = max(scores[number], min(least + gain * lift, _LIKELY) if gain else 0)
    return scores


def _narrowness(query: PlanQuery, unit: int) -> float:
    """Near 0 for a scope that covers much of the repository, and so says little of one plan."""
    return max((1 - query.breadth(unit)) ** 8, 0.01)


def _is_ruled_out(scope: Scope, files: Sequence[str], named: Sequence[str]) -> bool:
    """Whether the files at hand leave no room for a guess. None of the named ones is covered."""
    if files:
        return scope.kind == "declared" or not any(map(scope.admits, [*files, *named]))
    placed = [file for file in named if "/" in file]
    if scope.root and placed and not any(file.startswith(f"{scope.root}/") for file in placed):
        return True
    return any(glob.matches(file) for file in named for glob in scope.includes)


def _settled(match: DocumentMatch, covered: DocumentMatch | None) -> DocumentMatch:
    """Raise a match to what its header warrants. A plan may name a file without changing it."""
    if not covered:
        return match._replace(score=max(match.score, DEFAULT_MIN_SCORE))
    return covered._replace(score=max(match.score, (DEFAULT_MIN_SCORE + CERTAIN) / 2), evidence=())


def _header_and(
    explain: Callable[[float], tuple[Contribution, ...]],
    earned: float,
    covered: DocumentMatch | None,
    score: float,
) -> tuple[Contribution, ...]:
    """The evidence for a settled match: its header, for whatever the signals did not earn."""
    earned = min(earned, score)
    glob = covered.evidence[0].matched if covered else ("**",)
    header = (Contribution("glob", 1, score - earned, glob),) if score > earned else ()
    return (*header, *(explain(earned) if earned else ()))
