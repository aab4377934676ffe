"""The tailoring step: ask once about all decisions, and use each answer that holds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate, Omitted
from actual_rules.adoption.proposals import Proposal
from actual_rules.adoption.tailoring.protocol import Tailor
from actual_rules.adoption.tailoring.request import build_request
from actual_rules.adoption.tailoring.scopes import amendment, amendment_key, could_be_amended
from actual_rules.adoption.tailoring.validation import UnusableAnswerError, tailored
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document


class Tailoring(NamedTuple):
    candidates: list[Candidate]
    amendments: list[Proposal]
    omitted: list[Omitted]
    notices: list[str]


def apply_tailor(
    tailor: Tailor,
    rules: RuleSet,
    workspace: Workspace,
    projects: Sequence[Project],
    candidates: Sequence[Candidate],
    documents: Sequence[Document],
    rejected: Collection[str],
) -> Tailoring:
    """`documents` are the team's own."""
    own = {amendment_key(each): each for each in documents if could_be_amended(each)}
    own = {key: each for key, each in own.items() if key not in rejected}
    new = {each.key: each for each in candidates if each.origin != "convention"}
    answers = tailor(build_request(workspace, projects, new, own)).decisions if new or own else []
    kept = {candidate.key: candidate for candidate in candidates}
    done = Tailoring([], [], [], [])
    for key, answer in {each.key: each for each in answers}.items():
        try:
            if key in new and not answer.applies:
                reason = f"the tailor found it not applicable: {answer.reason}".rstrip(": ")
                done.omitted.append(Omitted(key, kept.pop(key).draft.title, reason))
            elif key in new:
                kept[key] = tailored(workspace, kept[key], answer)
            elif key in own and answer.applies:
                proposal = amendment(rules, workspace, own[key], answer)
                done.amendments.extend([proposal] if proposal else [])
        except (UnusableAnswerError, ParseError) as error:
            title = new[key].draft.title if key in new else own[key].title
            done.notices.append(f"the tailor's answer for `{title}` was ignored: {error}")
    return done._replace(candidates=list(kept.values()))
