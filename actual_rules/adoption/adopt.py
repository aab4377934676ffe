"""`adopt`: from a repository as it is to a few rules that fit it, written and synced."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.adoption import rejections, writing
from actual_rules.adoption.analysis.projects import Project, analyse
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Omitted
from actual_rules.adoption.gathering import Gatherer, concerns
from actual_rules.adoption.proposals import Proposal, Review, Verdict
from actual_rules.config.team import load_settings
from actual_rules.config.team_edit import plan_rejections
from actual_rules.enforcing.enforce import Consent, Enforcement, enforce
from actual_rules.enforcing.proposals import CheckReview
from actual_rules.graph.paths import is_under
from actual_rules.index.ruleset import RuleSet, StrPath
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Document
from actual_rules.renderers.sync import SyncPlan
from actual_rules.system.changes import Change, combined

if TYPE_CHECKING:
    from actual_rules.adoption.tailoring.protocol import Tailor
    from actual_rules.runners.calls import ModelCalls


class Adoption(NamedTuple):
    """What a run did, or with `dry_run` would do."""

    projects: Sequence[Project]
    decided: Sequence[tuple[Proposal, Verdict]]
    omitted: Sequence[Omitted]
    changes: Sequence[Change]  # To rule documents, the team's config and the lock file.
    sync: SyncPlan
    notices: Sequence[str]
    enforcement: Enforcement  # Its changes are among `changes`.


def adopt(
    rules: RuleSet,
    *,
    tailor: "Tailor | None" = None,
    review: Review | None = None,
    model: "ModelCalls | None" = None,
    consent: Consent = lambda _least, _most: True,
    review_checks: CheckReview | None = None,
    projects: Sequence[StrPath] = (),
    bank_url: str | None = None,
    targets: Sequence[str] = (),
    reset_rejections: bool = False,
    dry_run: bool = False,
    analysed: Callable[[Sequence[Project]], None] = lambda _projects: None,
    progress: Callable[[str], None] = lambda _message: None,
) -> Adoption:
    """Propose decisions, write those that `review` accepts, and sync, all in one write.

    With no `review`, imports, packs and tailored rules are accepted, and conventions are written
    as suggestions. `model`, `consent` and `review_checks` are passed on to `enforce`; a caller who
    reviews proposals but not checks gets no checks. `analysed` is called before anything is sent to
    a model or the bank, and may raise to stop the run.
    """
    progress("Analysing the repository")
    workspace = Workspace(rules.root, rules.files)
    analysis = analyse(workspace)
    folders = [rules.relative(path) for path in projects]
    chosen = _chosen(analysis.projects, folders)
    analysed(chosen)

    progress("Reading ADRs and rule files")
    rejected = set() if reset_rejections else set(load_settings(rules.root).rejected)
    closed = (
        rejected if reset_rejections else {*rejected, *rejections.personal_rejections(rules.root)}
    )
    gatherer = Gatherer(rules, workspace, closed)
    imports, team = list(gatherer.imports(folders)), list(gatherer.team_documents())
    if tailor or review:
        # A fault that will stop the write should cost nobody's money or patience.
        writing.sync_after(rules, (), targets)
    candidates = gatherer.candidates(analysis.projects, chosen, bank_url, progress)
    notices, amendments = [*analysis.notices, *gatherer.notices], []
    if tailor:
        from actual_rules.adoption.tailoring.step import apply_tailor

        progress("Tailoring")
        own = _own_documents(rules, gatherer, imports, folders)
        done = apply_tailor(
            tailor, gatherer.with_imports, workspace, chosen, candidates, own, closed
        )
        candidates, new = done.candidates, {each.source: each.source for each in imports}
        amendments = [each._replace(needs=new.get(each.document.file)) for each in done.amendments]
        gatherer.omitted += done.omitted
        notices += done.notices

    proposals = [*imports, *team, *map(gatherer.proposal, candidates), *amendments]
    decided = list(_decide(proposals, review))
    rejected |= {proposal.key for proposal, verdict in decided if verdict == "rejected"}

    progress("Planning the changes")
    changes = gatherer.following(writing.accepted_sources(decided))
    changes += writing.document_changes(decided)
    changes += writing.lock_changes(workspace.tree, decided)
    planned = rules.with_changes(changes).tree
    changes = combined(changes, plan_rejections(planned, rules.settings.rejected, rejected))
    future = rules.with_changes(changes)
    enforcement = enforce(
        future,
        documents=[each for each in future.active if concerns(each, folders)],
        model=model,
        consent=consent,
        review=review_checks or ((lambda _proposals: {}) if review else None),
        dry_run=True,
        progress=progress,
    )
    changes, notices = combined(changes, enforcement.changes), [*notices, *enforcement.notices]
    sync = writing.sync_after(rules, changes, targets)
    if not dry_run:
        with writing.uninterrupted():
            workspace.tree.apply(combined(changes, sync.changes))
            if reset_rejections:
                rejections.forget_personal_rejections(rules.root)
    return Adoption(chosen, decided, gatherer.omitted, changes, sync, notices, enforcement)


def _chosen(projects: Sequence[Project], folders: Sequence[str]) -> list[Project]:
    for folder in folders:
        if not any(is_under(project.path, folder) for project in projects):
            known = ", ".join(project.shown_path for project in projects[:20]) or "none"
            raise UsageError(f"there is no project in `{folder}`", f"The projects here: {known}.")
    return [each for each in projects if any(is_under(each.path, f) for f in folders or [""])]


def _own_documents(
    rules: RuleSet, gatherer: Gatherer, imports: Sequence[Proposal], folders: Sequence[str]
) -> list[Document]:
    """The team's own documents, those about to be followed included."""
    own = (each for each in rules.documents if each.adr_id not in gatherer.keys)
    return [*(each for each in own if concerns(each, folders)), *(e.document for e in imports)]


def _decide(
    proposals: Sequence[Proposal], review: Review | None
) -> Iterator[tuple[Proposal, Verdict]]:
    answers = review(proposals) if review and proposals else {}
    for proposal in proposals:
        if proposal.key in answers:
            yield proposal, "accepted" if answers[proposal.key] else "rejected"
        else:
            yield proposal, "skipped" if review else proposal.unattended
