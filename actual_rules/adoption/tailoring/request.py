"""Describing a repository and its decisions to a tailor."""

from collections import Counter
from collections.abc import Mapping, Sequence

from actual_rules.adoption.analysis.projects import Project, files_by_project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate
from actual_rules.adoption.tailoring.excerpts import Excerpts
from actual_rules.adoption.tailoring.protocol import (
    DecisionToTailor,
    ProjectSummary,
    TailoredRule,
    TailorRequest,
)
from actual_rules.graph.file_roles import is_product
from actual_rules.model.records import Document
from actual_rules.system.repository import folders_above

_MOST_PROJECTS = 40
_MOST_FOLDERS = 200  # For all projects together.


def build_request(
    workspace: Workspace,
    projects: Sequence[Project],
    new: Mapping[str, Candidate],
    existing: Mapping[str, Document],
) -> TailorRequest:
    excerpts = Excerpts(workspace)
    documents = {key: candidate.document() for key, candidate in new.items()} | dict(existing)
    decisions = [
        DecisionToTailor(
            key=key,
            existing=key in existing,
            title=document.title,
            reason=document.lead,
            paths=[glob.text for glob in document.scope.includes],
            rules=[TailoredRule(**rule._asdict()) for rule in document.rules],
            checked_rules=sorted({check.rule for check in document.checks}),
            excerpts=excerpts.for_document(document, new[key].modules if key in new else ()),
        )
        for key, document in documents.items()
    ]
    return TailorRequest(projects=_summaries(workspace, projects), decisions=decisions)


def _summaries(workspace: Workspace, projects: Sequence[Project]) -> list[ProjectSummary]:
    owned = files_by_project(filter(is_product, workspace.imports), (p.path for p in projects))
    largest = sorted(projects, key=lambda each: -sum(each.languages.values()))[:_MOST_PROJECTS]
    return [
        ProjectSummary(
            path=project.shown_path,
            name=project.name,
            languages=sorted(project.languages),
            frameworks=list(project.frameworks),
            folders=_largest_folders(project, owned[project.path], _MOST_FOLDERS // len(largest)),
        )
        for project in sorted(largest, key=lambda each: each.path)
    ]


def _largest_folders(project: Project, files: Sequence[str], limit: int) -> list[str]:
    inner = (f for path in files for f in folders_above(path) if len(f) > len(project.path))
    return sorted(folder for folder, _ in Counter(inner).most_common(limit))
