"""Checks for what must not stand at the top level of a module: a heavy import, or any logic."""

import re
from collections.abc import Iterator

from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.limits import path_globs
from actual_rules.enforcing.offline.structure.libraries import is_library, spelt_for
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT

_LATE = r"(?:laz(?:y|ily)|dynamic(?:ally)?|deferred|(?:inside|within) (?:the |a )?function)"
_EARLY = r"(?:module[- ](?:level|scope|top)|top[- ]level|the top\b|statically|eagerly|import time)"
_IS_LAZY = re.compile(
    rf"(?i)\b(?:import|load)\w*\b[^.;]{{0,40}}\b{_LATE}|\b(?:lazy|lazily)[- ](?:import|load)"
    rf"|\b(?:{NOT}|no|not)\b[^.;]{{0,60}}\b{_EARLY}"
)
_IS_EAGER = re.compile(
    rf"(?i)\b(?:{NOT}|no|not)\b[^.;,]{{0,40}}\b{_LATE}|\b(?:unless|except|only)\b"
)
_STATIC_IMPORTS = {
    "python": r"^(?:import|from) (?:{})\b",
    "typescript": r"""^import (?:[^t'"]|t[^y])[^'"]*['"](?:{})['"/]""",
}
_ONLY = r"(?<!-)\b(?:only|just|nothing but|purely)\b"
_REEXPORTS = re.compile(
    rf"(?i){_ONLY}[^.;]{{0,40}}\bre-?export|\bre-?exports? only"
    r"|\bno (?:logic|code|implementations?)\b"
)
_NO_BARRELS = re.compile(rf"(?i)\b(?:{NOT}|no)\b[^.;]{{0,60}}\b(?:barrel|that|which)\b")
_TYPES_ONLY = re.compile(rf"(?i){_ONLY} (?:types|type decl)|\btypes?[- ]only\b|\bno runtime code")
_LOGIC = {
    "index.ts": r"^(?:export |default |async )*(?:(?:function|class)\b|const .*=>)",
    "lib.rs": r"^(?:pub(?:\(\w+\))? )?(?:async )?(?:fn|struct|enum|impl|trait)\b",
}
_LOGIC["mod.rs"] = _LOGIC["lib.rs"]
_VALUES = r"^(?:export )?(?:default )?(?:async )?(?:function|class|const|let|enum)\b"


def top_level_checks(passage: Passage) -> Iterator[Found]:
    blanked = masked(passage.text)
    if "import" in blanked.lower() and _IS_LAZY.search(blanked) and not _IS_EAGER.search(blanked):
        yield from _eager_imports(passage)
    for sentence in passage.sentences:
        code = code_in(sentence)
        if code and _REEXPORTS.search(masked(sentence)) and not _NO_BARRELS.search(blanked):
            for name in (each for each in _LOGIC if each in code):
                yield Found({"forbid": {"text": _LOGIC[name]}, "paths": [f"**/{name}"]})
        if code and "import" not in sentence.lower() and _TYPES_ONLY.search(masked(sentence)):
            globs = path_globs(code[0], passage.area) if re.search(r"/|\.ts$", code[0]) else []
            if globs and passage.area.within(globs).among(["typescript"]):
                yield Found({"forbid": {"text": _VALUES}, "paths": globs, "tests": False})


def _eager_imports(passage: Passage) -> Iterator[Found]:
    names = [each for each in code_in(passage.text) if re.fullmatch(r"@?\w[\w./-]*", each)]
    names = [each for each in names if is_library(each, passage.area.repository)]
    for language in passage.area.among(_STATIC_IMPORTS)[:1] if names else ():
        if modules := [re.escape(name) for each in names if (name := spelt_for(each, language))]:
            text = _STATIC_IMPORTS[language].format("|".join(modules))
            yield Found({"forbid": {"text": text, "language": language}, "tests": False})
