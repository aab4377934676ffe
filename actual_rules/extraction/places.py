"""Which tool a file belongs to, told from its path alone."""

import posixpath
import re
from typing import NamedTuple

MARKDOWN = (".md", ".markdown", ".mdx", ".mdc")
OTHER_MARKUP = (".rst", ".adoc", ".asciidoc")


class Place(NamedTuple):
    kind: str
    folder: str  # Where the file's scope starts.
    name: str  # Its path below the tool's folder, without the ending.
    glob: str = ""  # Matches the files of this kind that serve the same folder.


# Each tool's folder, and the endings of the rule files in it.
_RULE_FOLDERS = {
    ".cursor/rules/": ("cursor", ("/RULE.mdc", "/RULE.md", ".mdc")),
    ".claude/rules/": ("claude", (".md",)),
    ".github/instructions/": ("copilot", (".instructions.md",)),
    ".kiro/steering/": ("kiro", (".md",)),
    ".windsurf/rules/": ("windsurf", (".md",)),
    ".devin/rules/": ("windsurf", (".md",)),
    ".clinerules/": ("cline", (".md",)),
    ".rulesync/rules/": ("rulesync", (".md",)),
    ".agents/rules/": ("agents", (".md", ".mdc")),
    ".agent/rules/": ("agents", (".md",)),
}
# Cline keeps more than rules in its folder.
_NOT_RULES = (".clinerules/workflows/", ".clinerules/hooks/", ".clinerules/skills/")
# Longer paths first, since `CLAUDE.md` also ends `.claude/CLAUDE.md`.
_SINGLE_FILES = {
    ".specify/memory/constitution.md": ("speckit", "constitution"),
    ".github/copilot-instructions.md": ("context", "copilot-instructions"),
    ".claude/CLAUDE.md": ("context", "CLAUDE"),
    **{f"{name}.md": ("context", name) for name in ("AGENTS", "CLAUDE", "GEMINI")},
    **{f".{name}": ("context", name) for name in ("cursorrules", "windsurfrules", "clinerules")},
}
_ADR_PLACE = (
    r"(?i)(?:^|/)(?:[._]?(?:adrs?|madr|agdrs?|decisions|(?:[\w-]+[-_])?decision[-_]?(?:records?|logs?)"
    r"|(?:architectur\w+|arch|design|tech\w*)[-_](?:decisions?|adrs?))/|adr[-_]?\d[^/]*$)"
)
_NOT_A_RECORD = (
    r"(?i)(?:^|/)(?:readme|_?index|toc|summary|agents|claude|skill|(?:[\dx]+[-_]|adr[-_\dx]*|_)?template[\w-]*)\.\w+$"
    r"|(?:^|/)(?:\.actual|templates?|fixtures?|testdata|critiques?|memories|(?:[\w-]+[-_])?tests?|__\w+__)/"
)


def place_of(path: str) -> Place | None:
    """Nothing for a file that no tool would load from where it lies."""
    if not path.endswith((".md", ".mdc", "rules")):
        return None
    rooted = f"/{path}"
    for folder, (kind, endings) in _RULE_FOLDERS.items() if "/." in rooted else ():
        above, found, below = rooted.partition(f"/{folder}")
        ending = next((each for each in endings if found and below.endswith(each)), None)
        if ending and not (folder + below).startswith(_NOT_RULES):
            files = ending[1:] if ending[0] == "/" and ending.endswith(".md") else f"*{ending}"
            glob = f"{above}/{folder}**/{files.replace('*/RULE', '*')}"[1:]
            return Place(kind, above[1:], below.removesuffix(ending), glob)
    for file, (kind, name) in _SINGLE_FILES.items():
        if rooted.endswith(f"/{file}"):
            return Place(kind, path.removesuffix(file).rstrip("/"), name, path)
    return None


def is_adr_path(path: str, folders: tuple[str, ...] = ()) -> bool:
    """Whether it lies where records are kept, or in `folders`, and is no index or template."""
    return (
        path.lower().endswith((*MARKDOWN, *OTHER_MARKUP))
        and bool(path.startswith(folders) or re.search(_ADR_PLACE, path))
        and not re.search(_NOT_A_RECORD, path)
    )


def may_hold_contracts(path: str) -> bool:
    """Whether import-linter would look for its contracts in a file of this name."""
    return f"/{path}".endswith(("/.importlinter", "/setup.cfg", "/pyproject.toml"))


def is_template(path: str) -> bool:
    return re.search(_NOT_A_RECORD, posixpath.basename(path)) is not None


def is_readable(path: str) -> bool:
    """Whether the name is that of prose, or of a tool's `.rules` file."""
    name = posixpath.basename(path.replace("\\", "/")).lower()
    return name.endswith((*MARKDOWN, *OTHER_MARKUP)) or (name[:1] == "." and name.endswith("rules"))
