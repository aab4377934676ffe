"""Agents' rule files and context files, to documents."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.extraction import globs
from actual_rules.extraction.places import Place
from actual_rules.extraction.prose.context import (
    Context,
    is_description,
    is_procedure,
    list_level,
    role_of,
)
from actual_rules.extraction.prose.statements import level_in
from actual_rules.extraction.prose.vocabulary import RETIRED
from actual_rules.extraction.prose.wording import masked
from actual_rules.extraction.result import (
    Extracted,
    compiled_scope,
    finder_for,
    new_document,
    slugify,
    slugs_for,
)
from actual_rules.model.records import Document, Level, Problem, Rule, Scope
from actual_rules.parsing.front_matter import ToolFile, parse_tool_file
from actual_rules.parsing.markdown import (
    Node,
    Section,
    paragraphs_in,
    parse_markdown,
    plain,
    sections_of,
)
from actual_rules.parsing.own_text import OwnText

MAX_PLAIN_FILE = 500
INCLUDE = re.compile(r"^@[\w.~/-]+[ \t]*$", re.MULTILINE)

_FILE_NAME_TITLE = re.compile(r"(?i)(?:agents|claude|gemini)(?:\.md)?$")
_TRUE = ("true", "yes", "on")
_ANY_KEY = ("paths", "globs", "applyto", "filematchpattern")
_SCOPE_KEYS = (*_ANY_KEY, "path", "glob", "files", "include", "includes", "exclude", "excludes")
# The slots of a spec-kit template that nobody has filled in.
_PLACEHOLDER = re.compile(r"^[# ]*\[[A-Z][A-Z0-9_]+\].*$", re.MULTILINE)

Files = Callable[[], Sequence[str]]

_COMMON_ENGLISH = re.compile(
    r"\b(?:the|and|to|use|for|with|is|are|of|not|must|never|when|from|only|by|this|or|each)\b"
)


class Tool(NamedTuple):
    keys: tuple[str, ...] = ()  # The header keys that hold its globs.
    dialect: globs.Dialect = globs.anchored
    loads_unscoped: bool = True  # Whether a file with no globs is always in the agent's context.
    mode_key: str = ""  # The header key that says when the file is loaded.
    always: tuple[str, ...] = ()  # Its values that load the file whatever the globs.
    on_request: tuple[str, ...] = ()  # Those that leave it to the user or the model.
    ignores_case: bool = False


_WINDSURF = Tool(
    ("globs",), globs.cursor, True, "trigger", ("always_on",), ("manual", "model_decision")
)
TOOLS = {
    "cursor": Tool(("globs",), globs.cursor, False, "alwaysapply", _TRUE),
    "claude": Tool(("paths",), globs.claude, ignores_case=True),
    "copilot": Tool(("applyto",), loads_unscoped=False),
    "kiro": Tool(
        ("filematchpattern",), globs.cursor, True, "inclusion", ("always",), ("manual", "auto")
    ),
    "windsurf": _WINDSURF,
    "agents": _WINDSURF._replace(keys=_ANY_KEY),
    "cline": Tool(("paths", "globs")),
    "rulesync": Tool(("globs",), globs.cursor, True, "root", _TRUE),
    "speckit": Tool(),
    "context": Tool(),
    "markdown": Tool(_ANY_KEY, loads_unscoped=False),
}


class Declared(NamedTuple):
    """What a header says about the files that are governed."""

    paths: tuple[str, ...]
    scope: Scope
    warnings: tuple[Problem, ...]


def from_tool_file(source: OwnText, path: str, place: Place, files: Files) -> Iterator[Extracted]:
    """One document for the file's own text, and one for each of the reference CLI's sections."""
    file = parse_tool_file(source.text)
    paths, scope, warnings = declared_in(file, TOOLS[place.kind], path, place.folder, files)
    body = _PLACEHOLDER.sub("", file.body) if place.kind == "speckit" else file.body
    if INCLUDE.sub("", body).strip() and (nodes := parse_markdown(body)):
        document = _document(
            nodes, path, place, _title(file, path, place), file.text("description")
        )
        document = document._replace(scope=scope, warnings=(*warnings, *_includes(nodes, path)))
        yield Extracted(place.kind, document, slugs_for(place), "", paths, body)
    for name, adr in source.adrs.items():
        text = "\n" * (adr.line - 1) + adr.text
        if nodes := parse_markdown(text):
            document = _document(nodes, path, place, name, "")._replace(scope=scope, adr_id=name)
            slugs = (slugify(document.title), slugify(f"{place.folder} {document.title}"))
            yield Extracted("managed", document, slugs, name, paths, text)


def declared_in(file: ToolFile, tool: Tool, path: str, root: str, files: Files) -> Declared:
    """The files that a rule file governs in its own tool, and the entries that are not read."""
    scoped = next((file.entries[key] for key in tool.keys if key in file.entries), None)
    patterns, line = (scoped.patterns, scoped.line) if scoped else ([], 1)
    unread = [
        (entry.line, f"header key `{key}` is not one that this tool reads, so it sets no scope")
        for key, entry in file.entries.items()
        if key in _SCOPE_KEYS and not patterns and entry.patterns
    ]
    mode = file.text(tool.mode_key).lower()
    if mode in tool.always:
        paths = ["**"]
        if set(patterns) - {"*", "**", "**/*"}:
            unread.append((line, "the file is always loaded, so these globs do not narrow it"))
    elif not patterns:
        is_loaded = tool.loads_unscoped and mode not in (*tool.on_request, "glob", "filematch")
        paths = ["**"] if is_loaded else []
    else:
        paths, faults = globs.translate_all(patterns, tool.dialect, line)
        unread += [(fault.line, f"left out of the scope: {fault.message}") for fault in faults]
        if tool.ignores_case:
            listed = files()
            paths += [
                other for each in paths for other in globs.other_spellings(each, root, listed)
            ]
    distinct = tuple(dict.fromkeys(paths))
    warnings = tuple(Problem(path, line, "unread_text", detail) for line, detail in unread)
    return Declared(distinct, compiled_scope(root, distinct, line), warnings)


def _document(nodes: Sequence[Node], path: str, place: Place, title: str, lead: str) -> Document:
    """`title` is used if no heading stands over the whole file."""
    top = _title_heading(nodes)
    written = plain(top.text) if top else ""
    title = written if written and not _FILE_NAME_TITLE.match(written) else title
    sections = sections_of([node for node in nodes if node is not top])
    rules = _rules_in(sections, path, place, title)
    ruled = {rule.line for rule in rules}
    opening = [n for n in sections[0].blocks[:1] if n.kind == "paragraph" and n.line not in ruled]
    leads = [lead, *(INCLUDE.sub("", plain(node.text)) for node in opening)]
    return new_document(path, title, leads, rules)


def _rules_in(sections: Sequence[Section], path: str, place: Place, title: str) -> list[Rule]:
    prose = [node.text for section in sections for node in paragraphs_in(section.blocks)]
    finder = finder_for(path, place, level_in if _is_english(" ".join(prose)) else _any_bullet)
    context = Context(title, "rules" if place.kind == "speckit" else "guidance")
    if is_procedure(
        path, title, [plain(each.headings[-1].text) for each in sections if each.headings]
    ):
        context = context._replace(role="steps")
    elif is_description(title, prose):
        context = context._replace(usual_role="facts")
    for section in sections:
        is_titled = not section.headings and context.role != "steps" and role_of(title) == "rules"
        finder.read(section, context._replace(role="rules") if is_titled else context)
    if not finder.rules and sum(map(len, prose)) <= MAX_PLAIN_FILE:
        finder = finder_for(path, place, _any_sentence)
        finder.read(sections[0], context)
    return finder.rules


def _any_bullet(text: str, context: Context, is_bullet: bool) -> Level | None:
    """In another language we cannot tell an instruction from a fact, so each bullet advises."""
    is_rule = is_bullet and text and context.role in ("rules", "guidance", "neutral")
    return level_in(text, context, is_bullet) or ("SHOULD" if is_rule else None)


def _any_sentence(text: str, context: Context, _is_bullet: bool) -> Level | None:
    """A rule file of a few plain sentences, such as `Money is in cents.`, means them as rules."""
    return level_in(text, context, True) if not INCLUDE.match(text) else None


def _is_english(text: str) -> bool:
    prose = masked(text[:5_000]).lower()
    words = re.findall(r"\w+", prose)
    return len(_COMMON_ENGLISH.findall(prose)) * 40 > len(words) or (
        len(words) < 40 and prose.isascii()
    )


def _title_heading(nodes: Sequence[Node]) -> Node | None:
    """The first heading, if it stands over the whole file and says nothing about how to read it."""
    headings = [node for node in nodes if node.kind == "heading"]
    if not headings:
        return None
    first, *rest = headings
    is_alone = all(heading.level > first.level for heading in rest)
    name = plain(first.text)
    is_title = sum((first.level == 1, is_alone, first is nodes[0])) > 1
    turns = (
        list_level(name)
        or role_of(name) == "bad"
        or (role_of(name) == "ignored" and first.level > 1)
    )
    return first if is_title and not turns and not RETIRED.search(name) else None


def _title(file: ToolFile, path: str, place: Place) -> str:
    if place.kind == "context":
        return f"Guidelines for {place.folder or 'the repository'}"
    words = re.sub(r"[-_/ ]+", " ", place.name).strip() or path
    return file.text("title") or file.text("name") or words[0].upper() + words[1:]


def _includes(nodes: Sequence[Node], path: str) -> Iterator[Problem]:
    for paragraph in paragraphs_in(nodes):
        for found in re.finditer(r"(?:^|\s)(@[\w.~/-]+\.mdc?)\b", masked(paragraph.text)):
            detail = f"`{found[1]}` is not followed; name that file to import it too"
            yield Problem(path, paragraph.line, "unread_text", detail)
