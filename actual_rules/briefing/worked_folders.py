"""The areas that a session has worked in, and which of them no decision governs."""

import posixpath
import re
from collections.abc import Mapping

from actual_rules.briefing.brief import brief
from actual_rules.briefing.session import Session
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.languages import languages_of
from actual_rules.system.files import is_path
from actual_rules.system.repository import FOREIGN_FOLDERS

_NOT_CODE = {"json", "markdown", "toml", "xml", "yaml", "dockerfile", "makefile"}
_NOT_CODE_FOLDERS = FOREIGN_FOLDERS | {
    *("doc", "docs", "build", "dist", "out", "target", "coverage", "generated", "__generated__")
}
_NOT_CODE_NAMES = (".config.", ".generated.", ".gen.", ".min.", ".pb.", "_pb2.")
_PATH = re.compile(r"[\w./@-]+")
_MAX_PLANNED_FILES = 40


def note_plan(rules: RuleSet, session_id: str | None, plan: str) -> None:
    """The files that a plan names count as worked on."""
    words = dict.fromkeys(word.rstrip(".") for word in _PATH.findall(plan) if "/" in word)
    paths = [word for word in words if is_path(word) and "//" not in word and languages_of(word)]
    planned = [brief(rules, path) for path in paths[:_MAX_PLANNED_FILES]]
    with Session(session_id) as session:
        session.files.update({each.file: bool(each.governing) for each in planned if each.file})
        session.save()


def areas(files: Mapping[str, bool]) -> dict[str, bool]:
    """Each folder of code, sorted. It is governed once any of its files is."""
    governed = {_folder_of(path) for path, is_governed in files.items() if is_governed}
    folders = sorted({_folder_of(path) for path in files if _is_code(path)})
    return {folder: folder in governed for folder in folders}


def _folder_of(path: str) -> str:
    return posixpath.dirname(path) or "."


def _is_code(path: str) -> bool:
    *folders, name = segments = path.split("/")
    return not (
        any(segment.startswith(".") for segment in segments)
        or _NOT_CODE_FOLDERS.intersection(folders)
        or any(key in name for key in _NOT_CODE_NAMES)
        or _NOT_CODE.issuperset(languages_of(name))
    )
