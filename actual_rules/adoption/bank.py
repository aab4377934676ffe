"""Candidates from the hosted bank of general decisions. It is told the stack, and sees no code."""

from collections.abc import Callable, Iterator, Sequence

from actual_rules.adoption.analysis.frameworks import FRAMEWORKS
from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.scoping import scoped_to
from actual_rules.config.user import load_user_config
from actual_rules.extraction.prose.wording import level_of
from actual_rules.extraction.result import slugify
from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.naming import id_prefix, with_ids
from actual_rules.index.coverage import FileIndex
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.text import one_line
from actual_rules.platform import adr_bank


def bank_candidates(
    api_url: str,
    everything: Sequence[Project],
    projects: Sequence[Project],
    index: FileIndex,
    progress: Callable[[str], None],
) -> Iterator[Candidate]:
    """The decisions for `projects`, which `--project` may have picked from `everything`."""
    config = load_user_config()
    options = adr_bank.MatchOptions(
        include_general=config.include_general,
        categories=config.include_categories,
        exclude_categories=config.exclude_categories,
        max_per_framework=config.max_per_framework,
    )
    matched = adr_bank.match_adrs(api_url, list(map(_described, projects)), options, progress)
    for adr in {adr.id: adr for adr in matched}.values():
        chosen = [each for each in projects if each.shown_path in adr.matched_projects] or projects
        others = [each for each in everything if each not in chosen]
        slug = slugify(adr.title)
        if draft := scoped_to(_draft(adr, slug, chosen), chosen, others, index):
            yield Candidate(adr.id, "bank", "bank", slug, draft, "Matched to this stack.")


def _described(project: Project) -> adr_bank.BankProject:
    return adr_bank.BankProject(
        path=project.shown_path,
        name=project.name,
        languages=list(project.languages),
        frameworks=[
            adr_bank.BankFramework(name=name, category=FRAMEWORKS[name].category)
            for name in project.frameworks
        ],
    )


def _draft(adr: adr_bank.MatchedAdr, slug: str, projects: Sequence[Project]) -> DocumentDraft:
    present = {language for project in projects for language in project.languages}
    named = {LANGUAGE_NAMES.get(name.lower(), "") for name in adr.applies_to.languages}
    policies = filter(None, map(one_line, adr.policies))
    rules = [DraftRule(level_of(policy) or "SHOULD", policy) for policy in policies]
    return DocumentDraft(
        adr.title,
        with_ids(rules, id_prefix(slug)),
        adr.context or "",
        languages=tuple(sorted(present & named)),
        adr_id=adr.id,
        notes=adr.content_md or "\n".join(f"- {one_line(each)}" for each in adr.instructions or ()),
    )
