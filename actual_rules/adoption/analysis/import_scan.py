"""A file's imports, quickly.

Parsing whole files would take most of a run. A pattern cuts out the import statements instead,
and tree-sitter reads each distinct one once. The result can be wrong about an import inside a
string, so whatever a proposal rests on is confirmed by parsing the files concerned in full.
"""

import posixpath
import re
import sys
from functools import lru_cache
from typing import NamedTuple

from actual_rules.graph.extraction import dialect_of, imports_of
from actual_rules.model.languages import ENDINGS

# Marks a name that starts at the repository's top.
ABSOLUTE = "/"


class Family(NamedTuple):
    """Languages whose files import one another."""

    languages: tuple[str, ...]
    separator: str
    statement: re.Pattern[bytes]  # Its one group holds what is imported.
    frame: bytes = b"%s"  # Makes a statement of that group.


FAMILIES = {
    "python": Family(
        ("python",),
        ".",
        re.compile(
            rb"\n[ \t]*+(import [^\n]++|from [^\s#]++ import (?:\((?:[^()#]++|#.*+)*+\)|[^\n]++))"
        ),
    ),
    "script": Family(
        ("typescript", "javascript"),
        "/",
        re.compile(rb"""(?:from|import\(?|require\()\s*+(["'][^"'\s]++["'])"""),
        b"import %s",
    ),
    "go": Family(("go",), "/", re.compile(rb"\n(import ?(?:\((?:[^()/]++|//.*+|/)*+\)|[^\n]++))")),
    "rust": Family(("rust",), "::", re.compile(rb"\n[ \t]*+(?:pub\S*+ )?(use [\w\s:{},*]++;)")),
    "java": Family(("java",), ".", re.compile(rb"\n(import [^\n;]++;)")),
}
_FAMILY_BY_ENDING = {
    ending: name
    for name, family in FAMILIES.items()
    for language in family.languages
    for ending in ENDINGS[language]
}
_RELATIVE = re.compile(rb"""from \.|["']\.|use (?:self|super)\b""")


def family_of(path: str) -> str | None:
    return _FAMILY_BY_ENDING.get(path[path.rfind(".") :])


def scan_imports(path: str, data: bytes) -> tuple[str, ...]:
    """Module names with `/` between their parts. `path` must be of a family."""
    family = FAMILIES[family_of(path) or ""]
    folder, ending = posixpath.dirname(path), posixpath.splitext(path)[1]
    # Only a relative import depends on where it stands, and in Rust on the file's own name.
    place = path if ending == ".rs" else f"{folder}/_{ending}".lstrip("/")
    names: dict[str, None] = {}
    for cut in family.statement.findall(b"\n" + data.removeprefix(b"\xef\xbb\xbf")):
        where = place if _RELATIVE.match(cut) else f"_{ending}"
        names.update(dict.fromkeys(_statement_imports(where, family.frame % cut)))
    return tuple(names)


def parsed_imports(path: str, data: bytes) -> tuple[str, ...]:
    """The same names, from a parse of all of `data`."""
    dialect = dialect_of(path)
    assert dialect
    starts_at_top = dialect.separator != "::"
    return tuple(
        sys.intern(
            (ABSOLUTE if found.is_relative and starts_at_top else "")
            + found.name.removeprefix("node:").replace(dialect.separator, "/")
        )
        for found in imports_of(path, data)
    )


_statement_imports = lru_cache(maxsize=50_000)(parsed_imports)
