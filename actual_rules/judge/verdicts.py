"""From a judge's claims to verdicts: only with evidence, and each fault once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from actual_rules.judge.questions import Claim, JudgeItem, Question
from actual_rules.model.text import one_line, shortened
from actual_rules.model.verdicts import Finding, Gap, Verdict

Outcome = tuple[JudgeItem, Verdict | Gap]

_SHOWN_CHARS = 600
_UNFOUNDED = Gap("the judge saw a conflict, but quoted nothing from the change", is_fault=False)


def placed(claim: Claim, question: Question) -> Claim | Gap:
    """The claim with the file and line that it quotes, which must be changed and in scope.

    Only an `Opinion` may call for a decision without a quotation.
    """
    if claim.ruling == "conforming":
        return claim
    named = [each for each in question.passages if each.is_plan or each.is_named_by(claim.path)]
    passages = named if claim.path else question.passages
    for passage in passages:
        if lines := passage.lines_with(claim.span):
            line = min(lines, key=lambda number: abs(number - claim.line))
            return claim._replace(path=passage.path, line=line)
    for passage in passages:
        if passage.is_named_by(claim.span):
            return claim._replace(path=passage.path, line=1)
    is_decision = claim.ruling == "requires_decision" and claim.rank is None
    return claim._replace(span="") if is_decision else _UNFOUNDED


def outcomes(answers: Mapping[Question, Sequence[Claim | Gap]]) -> list[Outcome]:
    """A fault that breaks several rules is reported under the closest, if that is binding."""

    def precedence(pair: tuple[JudgeItem, Sequence[Claim | Gap]]) -> tuple[object, ...]:
        (document, rule, *_), said = pair
        faults = (each for each in said if isinstance(each, Claim) and each.path)
        ranks = ((each.is_doubtful, each.rank or 0) for each in faults)
        return not rule.binding, min(ranks, default=()), document.path, rule.line

    pairs = [(item, said) for question, said in answers.items() for item in question.items]
    found = ((item, _outcome(item, said)) for item, said in sorted(pairs, key=precedence))
    return list(_each_fault_once(found))


def _outcome(item: JudgeItem, answers: Sequence[Claim | Gap]) -> Verdict | Gap:
    """A conflict stands whatever else went wrong, and a pass only if nothing did."""
    paths = {"", *(passage.path for passage in item.passages)}
    claims = [a for a in answers if isinstance(a, Claim) and a.ruling != "conforming"]
    claims = [claim for claim in claims if claim.path in paths]
    gap = next((each for each in answers if isinstance(each, Gap)), item.unseen)
    gravest = min(map(_gravity, claims), default=None)
    claims = [claim for claim in claims if _gravity(claim) == gravest]
    if not claims or (gap and gap.is_fault and claims[0].is_doubtful):
        return gap or Verdict(item.document, item.rule, "conforming", "judge")
    findings = {(c.path, c.line): _finding(c) for c in reversed(claims) if c.path}
    ordered = tuple(sorted(findings.values()))
    _, _, span, reason = ordered[0] if ordered else _finding(claims[0])
    ruling, is_doubtful = claims[0].ruling, claims[0].is_doubtful
    return Verdict(item.document, item.rule, ruling, "judge", span, reason, ordered, is_doubtful)


def _gravity(claim: Claim) -> tuple[bool, bool]:
    return claim.is_doubtful, claim.ruling != "conflicting"


def _finding(claim: Claim) -> Finding:
    span, reason = (shortened(one_line(t), _SHOWN_CHARS) for t in (claim.span, claim.reason))
    return Finding(claim.path, claim.line, span, reason)


def _each_fault_once(found: Iterable[Outcome]) -> Iterator[Outcome]:
    reported: dict[Finding, str] = {}
    for item, outcome in found:
        if isinstance(outcome, Gap) or not outcome.findings:
            yield item, outcome
        elif new := tuple(each for each in outcome.findings if each not in reported):
            reported |= dict.fromkeys(new, outcome.key)
            yield item, outcome._replace(findings=new, span=new[0].text, reason=new[0].reason)
        else:
            yield item, outcome._replace(findings=(), repeats=reported[outcome.findings[0]])
