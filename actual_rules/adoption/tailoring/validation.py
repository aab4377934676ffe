"""Taking from a tailor's answer only what holds in the repository."""

from collections.abc import Iterable

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.compliance import followed_part
from actual_rules.adoption.scoping import files_matching, with_paths
from actual_rules.adoption.tailoring.protocol import TailoredDecision
from actual_rules.adoption.trial import try_checks
from actual_rules.checks.check_set import scoped_checks
from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.naming import id_prefix, with_ids
from actual_rules.index.coverage import FileIndex
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Level

MOST_RULES = 8
_ADVISORY: dict[Level, Level] = {"MUST": "SHOULD", "MUST_NOT": "SHOULD_NOT"}


class UnusableAnswerError(Exception):
    """Why an answer is ignored."""


def tailored(workspace: Workspace, candidate: Candidate, answer: TailoredDecision) -> Candidate:
    """The candidate in the answer's words and scope, if the repository follows that too."""
    draft = _with_rules(candidate, answer)
    if includes := real_paths(answer.paths, draft.root, workspace.index):
        excludes = [path for path in draft.paths if path.startswith("!")]
        draft = with_paths(draft, includes, excludes, workspace.index)
    result = candidate._replace(draft=draft)
    if not workspace.index.covered(result.document().scope) and includes:
        raise UnusableAnswerError("its scope covers no file that the rules are about")
    result = result._replace(draft=_softened(draft) if candidate.origin == "pack" else draft)
    followed = followed_part(result, try_checks(workspace, scoped_checks([result.document()])))
    if not followed:
        raise UnusableAnswerError("the repository does not follow its checks")
    return followed._replace(evidence=f"Tailored. {answer.reason}".strip())


def real_paths(paths: Iterable[str], root: str, index: FileIndex) -> list[str]:
    """Globs from the top, as globs from `root`. Each must match a file."""
    relative = []
    for path in dict.fromkeys(path.strip().removeprefix("./") for path in paths):
        inside = "**" if path.rstrip("/") == root else path.removeprefix(f"{root}/" if root else "")
        try:
            matches = not path.startswith("!") and files_matching([inside], root, index)
        except ParseError as error:
            raise UnusableAnswerError(error.message) from None
        if not matches:
            raise UnusableAnswerError(f"`{path}` matches no file that it could govern")
        relative.append(inside)
    return relative


def _with_rules(candidate: Candidate, answer: TailoredDecision) -> DocumentDraft:
    """A rule that keeps its id keeps its checks."""
    draft = candidate.draft
    given = [DraftRule(r.level, r.statement, r.id) for r in answer.rules if r.statement.strip()]
    if len(given) > max(MOST_RULES, len(draft.rules)):
        raise UnusableAnswerError(f"it has more than {MOST_RULES} rules")
    rules = with_ids(given, id_prefix(candidate.slug)) or draft.rules
    ids = {rule.id for rule in rules}
    return draft._replace(rules=rules, checks=tuple(c for c in draft.checks if c["rule"] in ids))


def _softened(draft: DocumentDraft) -> DocumentDraft:
    """In a pack's decision, only a rule with a check may block."""
    checked = {check["rule"] for check in draft.checks}
    rules = (
        rule if rule.id in checked else rule._replace(level=_ADVISORY.get(rule.level, rule.level))
        for rule in draft.rules
    )
    return draft._replace(rules=tuple(rules))
