"""Drafts against the library behind a module that a rule says to use.

"Format dates with `@/lib/dates`" does not name the library, but that module's imports do.
"""

import posixpath
import re
from collections.abc import Iterator

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.graph.languages import imports_of, language_of
from actual_rules.graph.manifests import declares

_SENDS_THROUGH = re.compile(
    r"(?i)(?:^|: )(?:always )?(?:use|import|get|call)\b|\b(?:through|via|comes? from|wrappers?)\b"
)
_MODULE_PATH = re.compile(r"[@~#]?[\w.-]*(?:(?:/|\.|::)[\w.-]+)+")
_FILES = ("", ".ts", ".tsx", ".js", ".py", ".rs", "/index.ts", "/__init__.py", "/mod.rs")
_PACKAGE = re.compile(r"@[^/]+/[^/]+|[^/.:]+")


def wrapped_libraries(area: Area, clause: Clause) -> Iterator[Entry]:
    """A guess for each: it holds if no other file of the product imports the library."""
    if clause.role != "ask" or not _SENDS_THROUGH.search(masked(clause.text)):
        return
    repository, words = area.repository, re.sub(r"[\W_]", "", clause.text.lower())
    for path in filter(None, (_file_named(each, area) for each in code_in(clause.text))):
        imports = imports_of(path, repository.text_of(path))
        named = (_PACKAGE.match(each.module) for each in imports if not each.types_only)
        packages = {
            each[0]
            for each in named
            if each
            and declares(repository.dependencies, each[0])
            and each[0].replace("_", "-") not in repository.members
        }
        # Among several, only its name tells which is the one that the module is there for.
        akin = {each for each in packages if re.findall(r"[a-z\d]+", each)[-1] in words}
        language, own = language_of(path), area.glob_for(path)
        for package in sorted(akin if len(packages) > 1 else packages):
            if language and package not in code_in(clause.text):
                entry = {"forbid": {"import": package}, "bad": language.statement.format(package)}
                yield entry | {"tests": False} | ({"except": [own]} if own else {})


def _file_named(written: str, area: Area) -> str | None:
    if not _MODULE_PATH.fullmatch(written):
        return None
    is_path = "/" in written or posixpath.splitext(written)[1] in _FILES
    path = written if is_path else re.sub(r"\.|::", "/", written.removeprefix("crate::"))
    found = [each for ending in _FILES for each in area.locate(path + ending)]
    files = [each for each in found if each not in area.repository.folders]
    return files[0] if len(files) == 1 else None
