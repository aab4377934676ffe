"""Writing a candidate's scope so that each of its globs does something in this repository."""

import posixpath
from collections.abc import Iterable, Sequence

from actual_rules.adoption.analysis.projects import Project
from actual_rules.graph.paths import is_under
from actual_rules.importing.writing.draft import DocumentDraft
from actual_rules.index.coverage import FileIndex
from actual_rules.model.records import Scope
from actual_rules.parsing.globs import compile_globs

_SPECIAL = str.maketrans({character: f"\\{character}" for character in "[]{},!"})


def literal(path: str, root: str = "") -> str:
    """A glob for one file or folder below `root`."""
    return path.removeprefix(f"{root}/" if root else "").translate(_SPECIAL)


def scoped_to(
    draft: DocumentDraft, chosen: Sequence[Project], others: Sequence[Project], index: FileIndex
) -> DocumentDraft | None:
    """The draft with its paths below each chosen project, and `others` inside those left out.

    `None` if it would cover no file.
    """
    folders = [project.path for project in chosen]
    includes = [path for path in draft.paths if not path.startswith("!")] or ["**"]
    if all(path.startswith("**") for path in includes):
        folders = [f for f in folders if not any(f != top and is_under(f, top) for top in folders)]
        # One folder is shorter than a list, and covers the packages that are yet to come.
        common = posixpath.commonpath(folders)
        if not any(is_under(each.path, common) for each in others):
            folders = [common]
    root = folders[0] if len(folders) == 1 else ""
    placed = (
        f"{literal(folder)}/{path}" if folder != root else path
        for folder in folders
        for path in includes
    )
    paths = [path for path in placed if files_matching([path], root, index)]
    if not paths:
        return None
    reached = files_matching(paths, root, index)
    outside = [
        f"!{literal(each.path, root)}/**"
        for each in others
        if not any(is_under(project.path, each.path) for project in chosen)
        and not reached.isdisjoint(index.under(each.path))
    ]
    excludes = [path for path in draft.paths if path.startswith("!")]
    return with_paths(draft._replace(root=root), paths, [*outside, *excludes], index)


def files_matching(paths: Iterable[str], root: str, index: FileIndex) -> frozenset[str]:
    globs = tuple(glob for path in paths for glob in compile_globs(path, root))
    return index.covered(Scope(includes=globs))


def with_paths(
    draft: DocumentDraft, includes: Sequence[str], excludes: Iterable[str], index: FileIndex
) -> DocumentDraft:
    """An exclude whose files all lie outside the scope goes to the checks, for files to come."""
    draft, reached = draft._replace(paths=(*includes,)), files_matching(includes, draft.root, index)
    for exclude in excludes:
        matched = files_matching([exclude], draft.root, index)
        if matched and matched.isdisjoint(reached):
            draft = with_exceptions(draft, [[exclude[1:]]] * len(draft.checks))
        else:
            draft = draft._replace(paths=(*draft.paths, exclude))
    return draft


def with_exceptions(draft: DocumentDraft, exceptions: Sequence[Sequence[str]]) -> DocumentDraft:
    """The draft with more under `except`, for each check in turn."""
    checks = []
    for check, more in zip(draft.checks, exceptions, strict=True):
        own = check.get("except")
        joined = [*(own if isinstance(own, list) else ()), *more]
        checks.append({**check, "except": joined} if joined else check)
    return draft._replace(checks=tuple(checks))
